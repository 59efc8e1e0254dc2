"""The reference's functions and filters. Each example's result is worked out as it is written."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from generator.expressions.expression import Expression
from generator.expressions.functions import FUNCTIONS
from generator.expressions.sandbox import environment
from generator.expressions.values import Scope, show
from generator.manual.markdown import codes, table
from generator.problems import Place

_EXAMPLES = {
    "chance(1, 8, 40, 5)": "The chance of at least 1 of 8 cards, in a deck of 40, in a hand of 5.",
    "counted(2, 'card')": "A number with its noun. A third value gives an irregular plural.",
    "range(1, 4)": "Whole numbers, up to but not including the last.",
    "2.2 | ceil": "Rounded up.",
    "2.8 | floor": "Rounded down.",
    "2.46 | round(1)": "Rounded to so many decimals. A half goes away from zero.",
    "(1 / 3) | shorten": "A long decimal prints short, and still counts in full.",
    "2 | signed": "With its sign.",
    "[1, 2, 6] | sum": "The total.",
    "[1, 2, 6] | mean": "The average.",
    "[1, 2, 6] | length": "How many items.",
    "[1, 2, 6] | select('even') | list": "The items that pass a test.",
    "['Ship', 'Crew'] | join(' or ')": "A list as text.",
    "'%02d' | format(7)": "A number in a set form.",
}


def expressions() -> Iterator[str]:
    yield "## Expressions"
    yield (
        "Expressions are Jinja. They see `facts`, `players`, `game`, the names under `let`, and"
        " each set as a list of its copies. A layout also sees the piece's fields, `card` and"
        " `deck`. [Checks](checks.md) and [rulebooks](rulebooks.md) have more names of their own."
    )
    rows = [(f"`{source}`", _result(source), meaning) for source, meaning in _EXAMPLES.items()]
    yield table(("example", "result", "meaning"), rows)
    yield f"Every function: {codes(sorted(FUNCTIONS))}."
    sandbox = environment()
    yield f"Every filter, after `|`: {_names(sandbox.filters)}."
    yield f"Every test, after `is`: {_names(sandbox.tests)}."


def _result(source: str) -> str:
    return show(Expression(source, Place("reference"))(Scope(FUNCTIONS)))


def _names(names: Iterable[str]) -> str:
    return codes(sorted(name for name in names if re.match("[a-z]", name)))
