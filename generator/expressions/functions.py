"""Functions that every expression may call."""

from __future__ import annotations

import math
from collections.abc import Callable, Sized
from typing import TYPE_CHECKING, Any

from generator.expressions.budget import allow, spend
from generator.expressions.numbers import LONG_DECIMAL, as_typed, counted_as, number_in, tidy
from generator.expressions.values import NotANumber, show
from generator.problems import InputError, counted

if TYPE_CHECKING:
    from fractions import Fraction

_LARGEST_DRAW = 1000


def exact_chance(at_least: int, matching: int, deck: int, hand: int) -> Fraction:
    """The chance that a hand from a shuffled deck holds `at_least` of the matching cards."""
    from fractions import Fraction

    if not (0 <= matching <= deck <= 1_000_000 and 0 <= hand <= min(deck, _LARGEST_DRAW)):
        message = f"cannot draw {hand} cards, with {matching} matching, from a deck of {deck}"
        hint = f"the hand (at most {_LARGEST_DRAW}) and the matching cards must fit in the deck"
        raise InputError("bad-draw", message, hint)
    spend(hand * hand // 10)
    ways = sum(
        math.comb(matching, hits) * math.comb(deck - matching, hand - hits)
        for hits in range(max(0, at_least), hand + 1)
    )
    return Fraction(ways, math.comb(deck, hand))


def chance(at_least: int, matching: int | Sized, deck: int | Sized, hand: int) -> float:
    """As `exact_chance`; the matching cards and the deck may be numbers or lists."""
    given = map(counted_as, (at_least, matching, deck, hand))
    return float(exact_chance(*(len(it) if isinstance(it, Sized) else it for it in given)))


def bounded_range(*bounds: int) -> list[int]:
    numbers = range(*bounds)
    allow(len(numbers))
    spend(len(numbers))
    return list(numbers)


def numeric(value: Any) -> Any:
    """Text as the number that it must look like; any other value as it is."""
    if not isinstance(value, str):
        return value
    if (number := number_in(value)) is None:
        raise NotANumber(value)
    return number


def rounded(value: Any, precision: int = 0, method: str = "common") -> float:
    """As a spreadsheet rounds: a half goes away from zero."""
    import decimal

    ways = {"common": "ROUND_HALF_UP", "ceil": "ROUND_CEILING", "floor": "ROUND_FLOOR"}
    if method not in ways:
        hint = "write `round`, `round(1)`, `round(0, 'ceil')` or `round(0, 'floor')`"
        raise InputError("bad-expression", f"`round` has no method `{show(method)}`", hint)
    number = numeric(value) + 0
    step = decimal.Decimal(1).scaleb(-max(-20, min(20, numeric(precision))))
    result = decimal.Decimal(str(tidy(number))).quantize(step, ways[method], decimal.Context(2000))
    return int(result) if isinstance(number, int) and method == "common" else float(result)


def shortened(value: Any) -> Any:
    """A formula's long result prints short, and still counts in full."""
    number = counted_as(value)
    if not isinstance(number, float) or not LONG_DECIMAL.fullmatch(show(value)):
        return value
    places = max(1, 1 - math.floor(math.log10(abs(number) or 1)))
    return as_typed(number, show(rounded(number, places)))


def signed(value: Any) -> str:
    """`+1`, `0` or `−1`; and `+25%`."""
    number = numeric(value)
    text = show(value if "%" in show(value) else abs(number)).lstrip("+-−")
    return ("+" if number > 0 else "−" if number < 0 else "") + text


def mean(numbers: list[Any]) -> float:
    return float(sum(map(numeric, numbers)) / len(numbers))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "chance": chance,
    "counted": lambda number, noun, plural="": counted(numeric(number), noun, plural),
    "range": bounded_range,
}
FILTERS: dict[str, Callable[..., Any]] = {
    "ceil": lambda value: math.ceil(tidy(numeric(value))),
    "floor": lambda value: math.floor(tidy(numeric(value))),
    "mean": mean,
    "round": rounded,
    "shorten": shortened,
    "signed": signed,
}
