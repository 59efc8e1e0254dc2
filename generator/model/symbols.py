"""A game's symbols, and how a cost such as `2RR`, `{T}` or `[W/U]` is read."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from generator.expressions.values import show
from generator.geometry import SHAPES
from generator.model.kinds import COLOR, FLAG, TEXT, Either, Key, MapOf, Record, choice
from generator.problems import InputError, suggest

NUMBER = "number"  # the symbol that numbers are drawn on
_LIKE_A_COST = re.compile(  # `5R+`, `5r` or `5R or 6`, but not a sentence
    r"[A-Z0-9/{}\[\]]+|(?:\d|[A-Z]+\b)(?:<[\w-]{1,40}>|(?![a-z]{3})[^<]){0,16}"
)
_SYMBOL = Record(
    "a symbol",
    {
        "icon": Key(TEXT, "An icon or a picture file. Without one, it shows its own letters."),
        "fill": Key(COLOR, "The colour of a disc behind it."),
        "color": Key(COLOR, "Its own colour. By default, dark or white to suit the fill."),
        "shape": Key(choice(*SHAPES), "The shape of the fill.", "circle"),
        "label": Key(TEXT, "What it means, for the legend."),
    },
)
_DICE = re.compile(r"\d*D(?:4|6|8|10|12|20|100)")
TERM_KEYS = {
    "symbols": Key(
        MapOf(Either(TEXT, mapping=_SYMBOL)),
        "What `2RR`, `{T}` and `[W/U]` draw, by letter. Numbers go on the symbol `number`.",
        {},
    ),
    "keyword_style": Key(
        TEXT,
        "Styles the glossary's keywords: `bold`, `italic`, `underline`, `small-caps` or a style.",
    ),
    "reminders": Key(
        FLAG, "Explain keywords in each card's rules text, where there is room.", False
    ),
    "own_name": Key(TEXT, "What a card writes for its own name, such as `~`."),
}


def is_cost(field: str) -> bool:
    return "cost" in field.split("_")


def is_choice(cost: str) -> bool:
    """Whether its slash parts whole costs, as in `2G/3W` and `GG/WW`, and splits no symbol."""
    return not re.search(r"[{\[]", cost) and bool(
        re.search(r"[A-Z]/\d|\d/\d+[A-Z]|^\w\w+/[A-Z]{2,}$", cost)
    )


class Symbol(NamedTuple):
    names: tuple[str, ...]  # several, if it is either of them; a number is its digits, N or X
    amount: str = ""  # a number written on it

    def __str__(self) -> str:
        return "{" + "/".join(self.names) + f":{self.amount}" * bool(self.amount) + "}"


class Notation:
    def __init__(self, names: Iterable[str]):
        self.names = frozenset(name for name in names if name != NUMBER and not name.isdigit())
        longest_first = [re.escape(it) for it in sorted(self.names, key=lambda it: (-len(it), it))]
        one = "|".join([*longest_first, "[0-9]{1,3}(?![0-9])", "[NX]"])
        self._symbol = re.compile(rf"({one})(?:/({one}))?(?::([0-9]{{1,3}}(?![0-9])|X))?")

    def read(self, text: str) -> list[Symbol] | None:
        """The symbols that make up the whole of `text`; None if there is anything else in it."""
        if is_choice(text) or re.search(r"\d\s\d{3}", text):  # `1 500G` is not 1 and 500
            return None
        found = []
        for part in re.split(r",? |[\s{}\[\]]", text):
            at = 0
            while at < len(part):
                if not (match := self._symbol.match(part, at)) or not match[0]:
                    return None
                found.append(Symbol(tuple(filter(None, match.group(1, 2))), match[3] or ""))
                at = match.end()
        return found

    def read_cost(self, text: str) -> list[Symbol] | None:
        """With no braces, `3/5` and `N/A` are no split symbols."""
        is_number = re.fullmatch(r"\d+/\d+", text)
        return None if is_number or self.is_no_cost(text) else self.read(text)

    def is_no_cost(self, text: str) -> bool:
        is_word = text == "FREE" or (text == "N/A" and "N" not in self.names)
        return is_word or bool(_DICE.fullmatch(text))

    def in_braces(self, cost: str) -> str:
        """A cost as it is written in a sentence."""
        return "".join(map(str, self.read_cost(cost) or ())) or cost

    def counter(self) -> Callable[..., int]:
        """For expressions."""

        def symbols(cost: Any, *wanted: str) -> int:
            return self.count(cost, *wanted)

        return symbols

    def count(self, cost: Any, *wanted: str) -> int:
        """How many of the wanted symbols a cost has. With none wanted, its total: 4 for `2RR`."""
        for name in wanted:
            if name not in self.names and name != NUMBER:
                message = f"there is no symbol `{name}`"
                raise InputError("unknown-symbol", message, suggest(show(name), self.names))
        text = " ".join(map(show, cost)) if isinstance(cost, list) else show(cost)
        if self.is_no_cost(text):
            return 0
        symbols = self.read(text) if isinstance(cost, list) else self.read_cost(text)
        if symbols is None:  # a sentence, or a slip
            groups = [self.read(it) for it in re.findall(r"[{\[]([^{}\[\]]+)[}\]]", text)]
            has_amount = not wanted and re.match(r"[-(]?\d", text)  # `2 Green`, `(2)(G)`
            is_lower = len(text) < 4 and self.read(text.upper())
            is_like = has_amount or is_lower or _LIKE_A_COST.fullmatch(text)
            is_unread = not all(groups) and self.names & {*re.findall(r"\{(\w+):", text)}
            if is_unread or (is_like and not any(groups)):
                hint = "declare each of its letters under `symbols`, and write nothing else there"
                raise InputError("unknown-symbol", f'"{text}" is not made of symbols', hint)
            symbols = [symbol for group in groups for symbol in group or ()]
        return sum(max(self._worth(it, name, wanted) for name in it.names) for it in symbols)

    def _worth(self, symbol: Symbol, name: str, wanted: tuple[str, ...]) -> int:
        if name not in self.names:
            return int(name) if name.isdigit() and (not wanted or NUMBER in wanted) else 0
        if name not in wanted and (wanted or name == "X"):
            return 0
        return int(symbol.amount) if symbol.amount.isdigit() else int(not symbol.amount)
