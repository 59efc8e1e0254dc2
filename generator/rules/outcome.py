"""What one copy gives to a rule, and what the rule comes to."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from generator.expressions.values import Scope, show
from generator.problems import InputError
from generator.rules import allotment, ranges
from generator.rules.pool import Entry, cited
from generator.rules.rule import Rule, Tally, hashable, members, number

Kind = Literal["amount", "kinds", "claim", "other"]


class Share(NamedTuple):
    """What one copy of a card gives to a rule."""

    groups: tuple[Any, ...]
    matches: bool = False
    value: Any = None  # its weight; or, for `distinct`, its values
    marks: tuple[Any, ...] = ()  # its values for `unique`
    range: ranges.Range | None = None
    holds: bool = True  # the `assert` about each card
    options: allotment.Options = ()


class Failure(NamedTuple):
    found: str
    wanted: str
    cards: Sequence[Entry] = ()
    group: str = ""
    said: str = ""  # the designer's own message
    kind: Kind = "other"
    gap: float = 1  # how far over its bound it is; below 0 if it falls short
    amount: float = 0
    key: Any = None
    parts: Sequence[tuple[Any, float]] = ()  # each kind or group, with its copies or its total

    def __str__(self) -> str:
        return self.headline + (f": {cited(self.cards)}" if self.cards else "")

    @property
    def headline(self) -> str:
        facts = f"for {self.group}, " * bool(self.group)
        facts += f"found {self.found}, wanted {self.wanted}"
        return f"{self.said} ({facts})" if self.said else facts


class Outcome:
    """One rule's result. With `per` or `for`, its total is a Tally and it has no one bound."""

    def __init__(self, rule: Rule):
        self.rule = rule
        self.total: Any = Tally() if rule.keyed else 0
        self.applies = False
        self.matched = False  # some card passed its filter
        self.forbids = False  # its bound is 0, so that matching nothing is the point
        self.low: float | None = None
        self.high: float | None = None
        self.failures: list[Failure] = []
        self.error: InputError | None = None


def share_of(rule: Rule, scope: Scope) -> Share:
    spec = rule.spec
    groups = tuple(members(spec["per"], scope)) if spec["per"] else (None,)
    if spec["groups"]:  # a blank is no kind, as under `distinct`
        groups = tuple(it for it in groups if it is not None)
    if spec["where"] and not spec["where"](scope):
        return Share(groups)
    value: Any = 1
    if rule.value and rule.measure == "distinct":
        value = tuple(it for it in members([rule.value], scope) if it is not None)
    elif rule.value:
        value = number(rule.value, scope)
    marks = members(spec["unique"], scope) if spec["unique"] else ()
    ends = [end(scope) for end in spec["covers"]["range"]] if spec["covers"] else None
    return Share(
        groups,
        True,
        value,
        tuple(mark for mark in marks if mark is not None),
        ranges.read_range(ends) if ends else None,
        rule.each is None or bool(rule.each(scope)),
        allotment.open_to(spec["allot"], scope),
    )


def total_key(rule: Rule, loop: Mapping[str, Any], group: Any) -> Any:
    parts = [*map(hashable, loop.values()), *([group] if rule.spec["per"] else [])]
    return parts[0] if len(parts) == 1 else tuple(parts) or None


def wanted(low: float | None, high: float | None) -> str:
    if high == 0 and not low:
        return "none"
    if low is None or high is None:
        return f"at most {show(high)}" if low is None else f"at least {show(low)}"
    return f"exactly {show(low)}" if low == high else f"{show(low)} to {show(high)}"
