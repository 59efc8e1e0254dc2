"""A compiled node. Given data it makes boxes, and makes them once for equal data."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import repeat
from typing import Any

from generator import limits
from generator.expressions.expression import Expression
from generator.expressions.numbers import counted_as
from generator.expressions.values import Fields, Lazy, Scope, Table, show
from generator.frame import Origin
from generator.layout.box import Box, Faulty
from generator.layout.engine import Engine
from generator.layout.findings import Journal, Learned, LeftOut
from generator.layout.props import Inherited, Props
from generator.problems import InputError, Place, Problems

Getter = Callable[[Scope], Any]
Bind = Callable[[Scope, Inherited], Sequence[Box]]

_TRIAL = 300  # misses after which a node that is different on every card stops remembering
_ABSENT = repeat(object())
_PLAIN = frozenset([str, int, type(None), Table, Fields, object])  # equal only if they print alike


class Memo:
    """Remembers results by the values, exactly as typed, of the names that they depend on."""

    __slots__ = ("credit", "instead", "journal", "known", "names", "work")

    def __init__(
        self,
        names: Iterable[str],
        work: Callable[[Scope, Any], Any],
        journal: Journal,
        instead: Callable[[InputError, Any], Any] | None = None,
    ):
        self.names = tuple(sorted(names))
        self.work = work
        self.instead = instead  # gives the result where `work` fails
        self.journal = journal
        self.known: dict[tuple[Any, ...], tuple[Any, Learned]] = {}
        self.credit = _TRIAL

    def get(self, scope: Scope, extra: Any) -> Any:
        key, journal = None, self.journal
        if self.credit >= 0 and not scope.lazy:  # a `let` that failed has no value to go by
            # Layout scopes are flat, so a name that `get` misses is one of the game's constants.
            values = tuple(map(scope.get, self.names, _ABSENT))
            try:
                is_plain = _PLAIN.issuperset(map(type, values))
                key = extra, values if is_plain else tuple(map(_as_typed, values))
                found = self.known.get(key)
            except TypeError:  # a list, or a mapping that an expression made
                key = found = None
            if found:  # `Journal.cached`, spelt out for speed
                self.credit += 1
                if found[1]:
                    journal.replay(found[1])
                return found[0]
        start = len(journal.notes)
        try:
            result = self.work(scope, extra)
        except InputError as error:
            if not self.instead:
                raise
            result = self.instead(error, extra)
        if key:
            self.credit -= 1
            self.known[key] = result, journal.since(start) if len(journal.notes) > start else ()
        return result


def _as_typed(value: Any) -> Any:
    """To Python, 1, 1.0, 1.00 and true are one key; on a card they differ."""
    kind = type(value)
    if kind in _PLAIN or callable(value):
        return value
    if isinstance(value, tuple):
        return kind, *map(_as_typed, value)
    hash(value)  # before the work of showing it
    return kind, value, show(value)


def inner_scope(scope: Scope, values: Mapping[str, Any]) -> Scope:
    """A flat copy of `scope` with more names."""
    inner = Scope(scope, scope.parent, scope.lazy)
    inner.update(values)
    return inner


def with_names(scope: Scope, getters: Mapping[str, Getter]) -> Scope:
    """A scope with `let` worked out in order. One that fails does so only if it is used."""
    inner = inner_scope(scope, {})
    for name, getter in getters.items():
        try:
            inner[name] = getter(inner)
        except InputError as error:
            inner.pop(name, None)
            inner.lazy = {**(inner.lazy or {}), name: _failing(error)}
    return inner


def _failing(error: InputError) -> Lazy:
    def fail(scope: Scope) -> None:
        raise error

    return fail


def faulty(
    engine: Engine, origin: Origin, error: InputError, inherited: Inherited
) -> Sequence[Box]:
    """A box that carries an error to the piece."""
    if error.code == "limit":
        raise error.placed(origin.place) from None
    field = getattr(error, "field", origin.field)
    props = Props({}, inherited, engine.inheritance, origin)
    return (Faulty(props, error, origin._replace(field=field)),)


def never_negative(items_of: Getter, name: str, place: Place, problems: Problems) -> Getter:
    """For a piece's own number. A worked-out one, such as `5 - level`, may well go under 0."""

    def count(scope: Scope) -> Any:
        if isinstance(number := counted_as(scope[name]), int) and number < 0:
            message = f"`{name}` is {number} on some piece, so `each` draws nothing, as for 0"
            hint = f"show that in an `if: {name} < 0`, and repeat `[{name}, 0] | max`"
            problems.warn("negative-repeat", message, place, hint)
        return items_of(scope)

    return count


def noting_zeros(getter: Getter, tested: Expression, field: str, journal: Journal) -> Getter:
    zero = LeftOut(tested.source, tested.place, field)

    def run(scope: Scope) -> Any:
        with suppress(InputError):  # `getter` may not reach it
            if (value := tested(scope)) == 0 and value is not False:
                journal.notes.append(zero)
        return getter(scope)

    return run


def repeated(items_of: Getter, names: list[str], draw: Bind, engine: Engine) -> Bind:
    def bind(scope: Scope, inherited: Inherited) -> Sequence[Box]:
        items = counted_as(items_of(scope))
        if isinstance(items, float):
            if not items.is_integer():
                hint = "make it whole, with `| round`"
                raise InputError("wrong-type", f"`each` cannot repeat {items:g} times", hint)
            items = int(items)
        if isinstance(items, int) and not isinstance(items, bool):
            limits.BOXES.check(items, "this repeat")
            items = range(1, items + 1)
        elif isinstance(items, dict) and len(names) > 1:
            items = list(items.items())
        if not isinstance(items or (), list | tuple | range | dict):
            hint = "give it a list or a number; declare the field as a `list`"
            raise InputError("wrong-type", "`each` cannot go through a single value", hint)
        boxes: list[Box] = []
        for index, item in enumerate(items or (), 1):
            parts = item if len(names) > 1 else [item]
            if not isinstance(parts, list | tuple) or len(parts) != len(names):
                message = f"an item does not have the {len(names)} parts that `as` names"
                raise InputError("wrong-type", message, "give `as` one name")
            values = dict(zip(names, parts, strict=True))
            drawn = draw(inner_scope(scope, {"index": index, **values}), inherited)
            engine.journal.spend_boxes(1 + len(drawn))
            boxes += drawn
        return boxes

    return bind
