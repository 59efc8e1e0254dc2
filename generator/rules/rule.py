"""A rule, and the names that its expressions see."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from generator import limits
from generator.expressions.explain import about_field
from generator.expressions.expression import Expression
from generator.expressions.numbers import Numeral, Section, number_in
from generator.expressions.values import Scope, Table
from generator.model.kinds import Values
from generator.model.scalars import plain_text
from generator.problems import InputError, Place, Severity
from generator.rules.pool import Entry

CARD_NAMES = frozenset({"card", "piece", "space", "row"})
ATTACHING = ("host", "attached")
MEASURES = ("sum", "mean", "highest", "distinct")
BOUNDS = ("min", "max", "exactly")
NO_TOTAL = "no-total"
_LARGEST = 1e18
_LOCAL_NAMES = CARD_NAMES | {"first", "total", "key", "group", "found"}


class Lets:
    """The names under `let`, split by how long a value lasts."""

    def __init__(self, every: Mapping[str, Expression], loop_names: Collection[str] = ()):
        self.every = every
        self.changing = changing = _LOCAL_NAMES | set(loop_names)
        self.local = {name: it for name, it in every.items() if self.reads([it]) & changing}
        self.lasting = {name: it for name, it in every.items() if name not in self.local}

    def reached(self, expressions: Iterable[Expression | None]) -> list[Expression]:
        """The expressions, and every `let` that they lead to."""
        found = [each for each in expressions if each]
        for expression in found:
            names = sorted(expression.names & self.every.keys())
            found.extend(self.every[name] for name in names if self.every[name] not in found)
        return found

    def reads(self, expressions: Iterable[Expression | None]) -> frozenset[str]:
        return frozenset(name for each in self.reached(expressions) for name in each.names)


class Rule(NamedTuple):
    name: str
    place: Place
    spec: Values  # its keys, as model.rule_format.RULE describes them
    measure: str  # one of MEASURES
    value: Expression | None  # what it measures; without one it counts
    each: Expression | None  # an `assert` about each card
    whole: Expression | None  # an `assert` about each group
    reads: frozenset[str]  # every name that decides its result, through `let` too

    @property
    def severity(self) -> Severity:
        return "warning" if self.spec["severity"] == "warning" else "error"

    @property
    def bounded(self) -> bool:
        return any(self.spec[key] for key in BOUNDS)

    @property
    def judges(self) -> bool:
        """Whether it can fail, or only measures."""
        keys = "assert", "unique", "covers", "groups", "allot"
        return self.bounded or any(self.spec[key] for key in keys)

    @property
    def keyed(self) -> bool:
        return bool(self.spec["per"] or self.spec["for"])


def expressions_of(spec: Values) -> Iterator[tuple[str, Expression]]:
    """Each expression of a rule, with the key that it is under."""
    for key, value in spec.items():
        if key == "covers" and value:
            yield from expressions_of(value)
            continue
        if key == "allot":
            yield from (pair for option in value for pair in expressions_of(option))
            continue
        many = value.values() if isinstance(value, dict) else value
        for each in many if isinstance(value, dict | list) else [value]:
            if isinstance(each, Expression):
                yield key, each


def read_rules(
    specs: Any, lets: Mapping[str, Expression], of_card: Collection[str] = ()
) -> tuple[list[Rule], Lets]:
    """`of_card` are further names that differ from card to card."""
    looped = [name for spec in specs.values() for name in spec["for"]]
    looped += ["option"] * any(spec["allot"] for spec in specs.values())
    names = Lets(lets, [*of_card, *looped])
    return [_rule(it, specs.at(it), spec, names, of_card) for it, spec in specs.items()], names


def _rule(name: str, place: Place, spec: Values, lets: Lets, of_card: Collection[str]) -> Rule:
    measure = next((key for key in MEASURES if spec[key]), "sum")
    claim = spec["assert"]
    asked = lets.reads([claim]) - spec["for"].keys()
    of_each = asked & {*CARD_NAMES, "first", *of_card} and not asked & {"group", "found"}
    each, whole = (claim, None) if of_each else (None, claim)
    reads = lets.reads(it for key, it in expressions_of(spec) if key not in ("message", "says"))
    return Rule(name, place, spec, measure, spec[measure], each, whole, reads)


class Tally(Table):
    """A total for each group."""

    __slots__ = ()

    def __missing__(self, key: object) -> int:
        return 0


class Totals(Table):
    """The results so far. `lost` names the rules that have none, because of a mistake."""

    __slots__ = ("lost",)

    def __init__(self) -> None:
        self.lost: set[object] = set()

    def __missing__(self, name: object) -> Any:
        if name in self.lost:
            raise InputError(NO_TOTAL, f"the rule `{name}` could not be worked out")
        raise KeyError(name)


class Context:
    """One run through some rules: their names, and the totals so far."""

    def __init__(self, parent: Scope, lets: Lets, values: Mapping[str, Any]):
        self.lets = lets
        self.totals = Totals()
        self.scope = Scope({**values, "total": self.totals}, parent, lets.lasting)
        self._links: Collection[str] = ()
        self._attached: dict[object, list[Any]] = {}

    def attach(self, names: Collection[str], entries: Iterable[Entry]) -> None:
        """Let each card's expressions see its `host` and what is `attached` to it."""
        self._links = names
        for entry in entries:
            if entry.host is not None:
                self._attached.setdefault(entry.host, []).extend([entry.card] * entry.copies)

    def at(self, values: Mapping[str, Any]) -> Scope:
        return Scope(values, self.scope, self.lets.local)

    def at_card(self, entry: Entry, first: bool, values: Mapping[str, Any]) -> Scope:
        card = entry.card
        if self._links:
            links = {"host": entry.host, "attached": self._attached.get(entry.own, [])}
            values = {**{name: links[name] for name in self._links}, **values}
        named = {"card": card, "piece": card, "space": card, "row": card, "first": first, **values}
        return Scope(named, self.scope, self.lets.local)

    def loops(self, rule: Rule) -> list[dict[str, Any]]:
        """The values of the names under `for`, in every combination."""
        lists = []
        for given in rule.spec["for"].values():
            items = given(self.at({})) if isinstance(given, Expression) else given
            if not isinstance(items, list | tuple | dict):
                hint = "write a list such as [red, blue], `facts.ranks` or `range(1, 11)`"
                raise InputError("bad-rule", "`for` needs a list to go through", hint, given.place)
            lists.append(list({hashable(item): item for item in items}.values()))
        limits.COPIES.check(math.prod(map(len, lists)), "this combination of lists")
        return [dict(zip(rule.spec["for"], it, strict=True)) for it in itertools.product(*lists)]


def hashable(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return tuple(map(hashable, value))
    if isinstance(value, Section):
        return str(value)
    if isinstance(value, Numeral):  # so that the 7 of one set is in a group with the 7 of another
        return plain_text(str(value))
    return hashable(list(value.items())) if type(value) is dict else value


def members(expressions: Sequence[Expression], scope: Scope) -> list[Any]:
    """A card's groups or values: one for each item of a list field, and `[a, b]` is a pair."""
    parts = []
    for expression in expressions:
        value = expression(scope)
        spread = isinstance(value, list) and not _is_pair(expression, scope)
        parts.append(list(dict.fromkeys(map(hashable, value))) if spread else [hashable(value)])
    if len(parts) == 1:
        return parts[0]
    limits.COPIES.check(math.prod(map(len, parts)), "this combination of lists")
    return list(itertools.product(*parts))


def _is_pair(expression: Expression, scope: Scope) -> bool:
    """Whether all of it, or of the `let` that it names, is one `[a, b]`."""
    source, seen = expression.source, set()
    while source not in seen and isinstance(named := scope.formula(source), Expression):
        seen.add(source)
        source = named.source
    if not source.startswith("["):
        return False
    bare = re.sub("'[^']*'|\"[^\"]*\"", "", source)
    return all(itertools.accumulate((mark == "[") - (mark == "]") for mark in bare[:-1]))


def number(expression: Expression | None, scope: Scope) -> float | None:
    """The expression's value, which must be a number or blank."""
    if expression is None or (value := expression(scope)) is None:
        return None
    if isinstance(value, str) and (read := number_in(value)) is not None:
        value = read
    if isinstance(value, int | float) and not abs(value) <= _LARGEST:
        message = f"`{expression.source}` is too large a number"
        raise InputError("bad-rule", message, "for no bound, write `none`", expression.place)
    if not isinstance(value, int | float):
        found = f'the text "{value[:40]}"' if isinstance(value, str) else "a list or a table"
        message = f"`{expression.source}` must be a number, but is {found}"
        hint = "leave text out with `where: card.cost is number`; count a list with `| length`"
        hint = about_field(hint, expression.source)
        raise InputError("bad-rule", message, hint, expression.place)
    return int(value) if isinstance(value, bool) else value


def bounds(spec: Values, scope: Scope) -> tuple[float | None, float | None]:
    low, high, exact = (number(spec[key], scope) for key in BOUNDS)
    if exact is None:
        return low, high
    return exact if low is None else max(low, exact), exact if high is None else min(high, exact)
