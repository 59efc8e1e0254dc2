"""Comparisons and look-ups, in which a value that looks like a number is one."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

from generator.expressions.budget import spend
from generator.expressions.constant_list import ConstantList
from generator.expressions.numbers import Section, number_in, tidy
from generator.expressions.values import NotANumber, show
from generator.problems import InputError

_TENTH = re.compile(r"\.\d0$")
ANSWERS = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
TICKS = dict.fromkeys("x✓✔", True)
_FLAGS = ANSWERS | TICKS


def same(left: Any, right: Any) -> bool:
    """`7` is `'7'`, `true` is `yes`, a blank is `''`. Two texts must match letter for letter."""
    if left == right:
        if type(left) is Section and type(right) is float and _TENTH.search(left):
            message = f"without quotes, {right} and {right}0 are one number, and both are in use"
            raise InputError("bad-expression", message, f"write '{right}' or '{right}0'")
        return True
    if isinstance(left, str):
        left, right = right, left
    if left is None:
        return bool(right == "")
    if isinstance(left, bool) and isinstance(right, str) and right.lower() in _FLAGS:
        return left is _FLAGS[right.lower()]
    if isinstance(left, list) and isinstance(right, list):
        spend(len(left))
        return len(left) == len(right) and all(map(same, left, right))
    return isinstance(left, int | float) and bool(tidy(left) == tidy(number_in(right)))


def _ordered(test: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    def run(left: Any, right: Any) -> bool:
        if type(left) is int and type(right) is int:
            return test(left, right)
        first, second = number_in(left), number_in(right)
        if first is not None and second is not None:
            return test(tidy(first), tidy(second))
        word = left if first is None else right
        if (first is not None or second is not None) and isinstance(word, str):
            raise NotANumber(word)
        return test(left, right)

    return run


def key_for(wanted: Any, mapping: Mapping[Any, Any]) -> Any:
    """The mapping's own spelling of a key; or `wanted`, if it has none."""
    if wanted in mapping or not _has_spellings(wanted):
        return wanted
    spend(len(mapping) // 4)
    keys = [key for key in mapping if same(key, wanted)]
    return next((key for key in keys if show(key) == show(wanted)), keys[0] if keys else wanted)


def within(wanted: Any, among: Any) -> bool:
    if isinstance(among, dict):
        return key_for(wanted, among) in among
    if isinstance(among, list | tuple | str):
        spend(len(among) // 50)
    if wanted in among:
        return True
    if isinstance(among, str) or not _has_spellings(wanted):
        return False

    def search() -> bool:
        spend(len(among) // 4)
        return any(same(wanted, item) for item in among)

    return among.remembered(search, "in", wanted) if type(among) is ConstantList else search()


def is_word(value: Any) -> bool:
    """Whether it equals only the very same text."""
    is_text = isinstance(value, str) and value != ""
    return is_text and number_in(value) is None and value.lower() not in _FLAGS


def _has_spellings(value: Any) -> bool:
    return value is None or number_in(value) is not None


def _equal(left: Any, right: Any) -> bool:
    if isinstance(right, list | tuple | str) and len(right) > 50:
        spend(len(right) // 50)
    return same(left, right)


# By the names that Jinja's parser gives them.
COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "eq": _equal,
    "ne": lambda left, right: not _equal(left, right),
    "lt": _ordered(operator.lt),
    "lteq": _ordered(operator.le),
    "gt": _ordered(operator.gt),
    "gteq": _ordered(operator.ge),
    "in": within,
    "notin": lambda wanted, among: not within(wanted, among),
}
