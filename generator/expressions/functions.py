"""Functions that every expression may call."""

from __future__ import annotations

import math
from collections.abc import Callable, Sized
from typing import TYPE_CHECKING, Any

from generator.expressions.budget import allow, spend
from generator.expressions.values import show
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
    sizes = [each if isinstance(each, int) else len(each) for each in (matching, deck)]
    return float(exact_chance(at_least, sizes[0], sizes[1], hand))


def bounded_range(*bounds: int) -> list[int]:
    numbers = range(*bounds)
    allow(len(numbers))
    spend(len(numbers))
    return list(numbers)


def signed(number: float) -> str:
    """`+1`, `0` or `−1`."""
    return ("+" if number > 0 else "−" if number < 0 else "") + show(abs(number))


def mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "chance": chance,
    "counted": counted,
    "range": bounded_range,
}
FILTERS: dict[str, Callable[..., Any]] = {
    "ceil": math.ceil,
    "floor": math.floor,
    "mean": mean,
    "signed": signed,
}
