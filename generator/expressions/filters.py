"""The filters and tests that expressions may use: Jinja's, some of them mended, and our own."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any

from jinja2 import Environment, Undefined, pass_context, pass_environment
from jinja2.filters import FILTERS as JINJA_FILTERS
from jinja2.filters import do_float, do_int, make_attrgetter
from jinja2.runtime import Context
from jinja2.tests import TESTS as JINJA_TESTS

from generator.expressions.budget import allow, spend, weighed, weight
from generator.expressions.comparing import COMPARISONS, is_word, same
from generator.expressions.constant_list import ConstantList
from generator.expressions.functions import FILTERS, numeric, rounded
from generator.expressions.numbers import (
    Numeral,
    Word,
    counted_as,
    divided,
    number_in,
    starts_with_amount,
    tidy,
)
from generator.expressions.values import Fields, NotANumber, UnknownName, show
from generator.problems import InputError

Filter = Callable[..., Any]

# Left out: those that pad to any width, give HTML, or are not repeatable.
_AS_IN_JINJA = (
    "abs d default dictsort first groupby items last list max min reject reverse select sort unique"
)
_OF_TEXT = ("capitalize", "lower", "title", "trim", "upper", "wordcount")
_BUILDERS = ("format", "join", "map", "replace", "string", "sum", "upper")
MAY_FIND_NOTHING = ("first", "last", "max", "min")
_TEST_NAMES = {
    "eq": "eq equalto ==",
    "ne": "ne !=",
    "lt": "lt lessthan <",
    "lteq": "le <=",
    "gt": "gt greaterthan >",
    "gteq": "ge >=",
    "in": "in",
}
_EQUALS = [(name,) for name in _TEST_NAMES["eq"].split()]
_PLACEHOLDER = re.compile(r"%[-+ #0]*\d*(?:\.(\d*))?(.|$)")


def join(items: Any, separator: Any = "") -> str:
    separator = show(separator)
    allow(weight(items) + len(separator) * len(items))
    return str(separator.join(map(show, items)))


def replace(text: Any, old: Any, new: Any, count: int = -1) -> str:
    text, old, new = show(text), show(old), show(new)
    allow(len(text) + text.count(old) * len(new))
    return str(text.replace(old, new, count))


def formatted(pattern: Any, *values: Any) -> str:
    pattern = show(pattern)
    if re.search(r"%[-+ #0]*(?:\d{0,3}\.)?(?:\*|\d{4})|%\(", pattern):
        allow(float("inf"))
    allow(pattern.count("%") * 1000 + weight(values))
    places = [found for found in _PLACEHOLDER.findall(pattern) if found[1] != "%"]
    if len(places) != len(values) or any(kind not in [*"sdifFeEgGxXo"] for _, kind in places):
        message = f"the pattern '{pattern[:40]}' does not fit its values"
        hint = "give it one `%s`, `%d` or `%.1f` for each value, and write a % sign as `%%`"
        raise InputError("bad-expression", message, hint)
    return str(pattern % tuple(map(_for_placeholder, values, places)))


def _for_placeholder(value: Any, placeholder: tuple[str, str]) -> Any:
    decimals, kind = placeholder
    if kind == "s":
        return show(value)
    return rounded(value, int(decimals or 6)) if kind in "fF" else tidy(numeric(value))


def _column(sandbox: Environment, items: Any, attribute: str | int | None) -> Any:
    return items if attribute is None else list(map(make_attrgetter(sandbox, attribute), items))


@pass_environment
def _join(sandbox: Environment, items: Any, d: Any = "", attribute: str | None = None) -> str:
    return join(_column(sandbox, items, attribute), d)


@pass_environment
def _sum(sandbox: Environment, items: Any, attribute: str | None = None, start: Any = 0) -> Any:
    """Jinja's `sum`, but a blank is 0, and lists are joined in linear time."""
    if attribute == "count" and isinstance(items, list):
        pieces = [id(it) for it in items if isinstance(it, Fields)]
        if len(set(pieces)) < len(pieces):
            message = "this adds up `count` for every copy, so a card with 3 copies counts as 9"
            raise InputError("bad-expression", message, "for the number of cards, write `| length`")
    items = _column(sandbox, items, attribute)
    if isinstance(start, list):
        allow(weight(items))
        return [*start, *(each for item in items for each in item or ())]
    return sum((numeric(item) for item in items if item), numeric(start))


def _int(value: Any, default: Any = Undefined, base: int = 10) -> int:
    default = _for_text("int", value if base == 10 else None, default)
    number = number_in(value) if base == 10 else None
    return do_int(value, default, base) if number is None else math.trunc(tidy(number))


def _float(value: Any, default: Any = Undefined) -> float:
    default, number = _for_text("float", value, default), number_in(value)
    return do_float(value, default) if number is None else float(number)


def _for_text(name: str, value: Any, default: Any) -> Any:
    """What text counts as: 0, unless it starts with an amount."""
    is_text = isinstance(value, str) and number_in(value) is None
    if default is Undefined and is_text and starts_with_amount(value):
        message = f'`{name}` cannot tell which number "{value[:40]}" is'
        hint = f"write it in digits only, such as 1200 or 0.5; `| {name}(0)` counts such text as 0"
        raise InputError("bad-expression", message, hint)
    return 0 if default is Undefined else default


def _batch(items: Any, linecount: int, fill_with: Any = None) -> list[Any]:
    allow(size := numeric(linecount))
    return list(JINJA_FILTERS["batch"](items, size, fill_with))


@pass_environment
def _truncate(sandbox: Environment, text: Any, *args: Any, **kwargs: Any) -> Any:
    return JINJA_FILTERS["truncate"](sandbox, show(text), *args, **kwargs)


def _by_attribute(name: str) -> Filter:
    """`map(attribute=…, default=…)` and `selectattr(…, 'defined')` allow for a missing field."""
    plain: Any = JINJA_FILTERS[name]

    @pass_context
    def run(context: Context, items: Any, *args: Any, **kwargs: Any) -> Any:
        def read(item: Any, attribute: str) -> Any:
            try:
                return make_attrgetter(context.environment, attribute)(item)
            except UnknownName:
                return kwargs.get("default", Undefined)

        if name == "map" and kwargs.keys() == {"attribute", "default"}:
            return [read(item, kwargs["attribute"]) for item in items]
        if name != "map" and args[1:] in (("defined",), ("undefined",)):
            keeps = (args[1] == "defined") == (name == "selectattr")
            return [item for item in items if (read(item, args[0]) is not Undefined) == keeps]
        return plain(context, items, *args, **kwargs)

    return run


def _metered(name: str, function: Filter) -> Filter:
    """Charges a filter for its input, and gives a list where Jinja would give a generator."""
    at = int(hasattr(function, "jinja_pass_arg"))  # where its value is, after any context

    def work(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        spend(1 + sum(len(each) for each in args if isinstance(each, list | str)) // 4)
        result = function(*args, **kwargs)
        if isinstance(result, Iterator):
            result = list(result)
        return weighed(result) if name in _BUILDERS and not isinstance(result, Fields) else result

    @wraps(function)  # which keeps Jinja's mark for passing the context
    def run(*args: Any, **kwargs: Any) -> Any:
        if type(items := args[at]) is not ConstantList:
            return work(args, kwargs)
        if name == "selectattr" and args[3:4] in _EQUALS and len(args) == 5 and is_word(args[4]):
            # Each card may ask for another word, such as its own name.
            index = items.remembered(
                lambda: _by_word(args[0].environment, items, args[2]), "by word", args[2]
            )
            return items.remembered(lambda: [*index.get(args[4], ())], "word", *args[2:])
        details = *args[at + 1 :], *kwargs, *kwargs.values()
        return items.remembered(lambda: work(args, kwargs), name, len(kwargs), *details)

    return run


def _by_word(sandbox: Environment, items: list[Any], attribute: Any) -> dict[str, list[Any]]:
    spend(len(items) // 4)
    index: dict[str, list[Any]] = {}
    for item, value in zip(items, _column(sandbox, items, attribute), strict=True):
        if isinstance(value, str):
            index.setdefault(value, []).append(item)
    return index


def _or_blank(function: Filter) -> Filter:
    """The first, least or greatest of nothing is a blank."""

    @wraps(function)
    def run(*args: Any, **kwargs: Any) -> Any:
        result = function(*args, **kwargs)
        return None if isinstance(result, Undefined) else result

    return run


def _of_one_kind(function: Filter) -> Filter:
    """An X among numbers is neither the least nor the greatest."""

    @wraps(function)
    def run(sandbox: Environment, items: Any, *args: Any, **kwargs: Any) -> Any:
        values = _column(sandbox, items, kwargs.get("attribute"))
        word = next((it for it in values if type(it) is Word), None)
        if word is not None and any(isinstance(it, Numeral) for it in values):
            raise NotANumber(word)
        return function(sandbox, items, *args, **kwargs)

    return run


def _of_text(function: Any) -> Filter:
    return lambda value, *args, **kwargs: function(show(value), *args, **kwargs)


def _of_number(test: Any) -> Filter:
    return lambda *values: test(*map(numeric, values))


def _of_kind(test: Any) -> Filter:
    return lambda value: test(counted_as(value))


def all_filters() -> dict[str, Filter]:
    """With `_max` for a `max` that `default` follows, which leaves nothing undefined."""
    filters: dict[str, Any] = {name: JINJA_FILTERS[name] for name in _AS_IN_JINJA.split()}
    filters |= {name: _of_text(JINJA_FILTERS[name]) for name in _OF_TEXT}
    filters |= {name: _by_attribute(name) for name in ("map", "selectattr", "rejectattr")}
    filters |= {name: _of_one_kind(filters[name]) for name in ("min", "max")}
    filters |= FILTERS | {
        "batch": _batch,
        "int": _int,
        "float": _float,
        "sum": _sum,
        "string": show,
    }
    filters |= {"format": formatted, "join": _join, "replace": replace, "truncate": _truncate}
    filters = {name: _metered(name, each) for name, each in filters.items()}
    for name in MAY_FIND_NOTHING:
        filters[f"_{name}"], filters[name] = filters[name], _or_blank(filters[name])
    return filters | {"length": len, "count": len}


def all_tests() -> dict[str, Filter]:
    tests: dict[str, Any] = dict(JINJA_TESTS)
    tests["divisibleby"] = lambda value, by: not divided(value, by)[1]
    tests |= {name: _of_number(tests[name]) for name in ("even", "odd", "divisibleby")}
    tests |= {name: _of_kind(tests[name]) for name in ("number", "integer", "float")}
    tests |= {"true": lambda it: same(it, True), "false": lambda it: same(it, False)}
    for comparison, names in _TEST_NAMES.items():
        tests |= dict.fromkeys(names.split(), COMPARISONS[comparison])
    return tests
