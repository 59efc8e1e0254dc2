"""A rule's expression, read aloud."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Mapping
from typing import Any

from jinja2 import nodes
from jinja2.parser import Parser

from generator.expressions.expression import Expression
from generator.expressions.sandbox import environment
from generator.expressions.values import show
from generator.model.game import Field
from generator.problems import listed

_CARDS = ("card", "piece", "row", "space")
_MOST_LISTED = 30
_SUMS = (nodes.Add, nodes.Sub, nodes.Concat)
_SIGNS = {"*": "×", "/": "÷", "//": "÷", "%": "modulo", "**": "to the power of"}
_OPPOSITES = {"eq": "ne", "lt": "gteq", "gt": "lteq", "in": "notin"}
_OPPOSITES |= {other: one for one, other in _OPPOSITES.items()}
_FLIPPED = {"lt": "gt", "gt": "lt", "lteq": "gteq", "gteq": "lteq"}
_COMPARISONS = {
    "eq": "is",
    "ne": "is not",
    "lt": "is under",
    "lteq": "is at most",
    "gt": "is over",
    "gteq": "is at least",
    "in": "is one of",
    "notin": "is none of",
}
_TESTS = {"none": "blank", "number": "a number", "divisibleby": "a multiple of"}
_FILTERS = {
    "length": "the number of {}",
    "count": "the number of {}",
    "sum": "the total of {}",
    "min": "the least of {}",
    "max": "the greatest of {}",
    "unique": "different {}",
    "first": "{}",
    "list": "{}",
    "int": "{} as a whole number",
    "round": "{}, rounded",
}


class Speaker:
    """`fields` are those of the cards, whose types say what a bare `card.x` tests."""

    def __init__(
        self,
        facts: Mapping[str, Any],
        fields: Mapping[str, Field],
        with_zeros: Container[str],
        zones: Iterable[str],
    ):
        self._facts, self._fields, self._with_zeros = facts, fields, with_zeros
        self._zones = set(map(_spaced, zones))

    def value(self, expression: Expression) -> str:
        return self._value(_parsed(expression))

    def item(self, expression: Expression) -> str:
        """As it reads after "each": of `card.tags`, "tag"."""
        words = self.value(expression)
        if self._type(_parsed(expression)) != "list":
            return words
        return re.sub(r"(?<=ss)es$|(?<![siu])(?<!ie)s$", "", re.sub(r"(?<=[lrt])ies$", "y", words))

    def amount(self, expression: Expression) -> str:
        """As it reads after "the total"."""
        return self._inner(_parsed(expression), nodes.BinExpr).removeprefix("the ")

    def condition(self, expression: Expression) -> str:
        return self._condition(_parsed(expression))

    def cards(self, expression: Expression) -> str:
        """The words that follow "cards" for those of which it is true, with a space in front."""
        parts = _parts(_parsed(expression), nodes.And)
        tests = [it for it in parts if not _is_named(it, "first")]
        once = " (counting each name once)" * (len(tests) < len(parts))
        if len(tests) == 1 and self._type(tests[0]) in ("yes/no", "answer"):
            return f" marked {self._value(tests[0])}{once}"
        words = self._joined(tests, "and")
        is_own = any(words.startswith(f"{_spaced(it)} ") for it in (*self._fields, "name", "id"))
        return (f" {'whose' if is_own else 'for which'} {words}" if tests else "") + once

    def bound(self, expression: Expression, limit: str) -> str:
        """With `limit`, such as "at most", before each number that it may be."""
        return self._bound(_parsed(expression), limit)

    def _bound(self, node: nodes.Node, limit: str) -> str:
        if isinstance(node, nodes.CondExpr) and node.expr2:
            one, other = self._bound(node.expr1, limit), self._bound(node.expr2, limit)
            return f"{one} if {self._condition(node.test)}, otherwise {other}"
        if isinstance(node, nodes.Const) and node.value is None:
            return "any number"
        is_own = _field(_parts(node, nodes.Or)[0])
        return f"{limit} {'its ' * bool(is_own)}{self._value(node)}".lstrip()

    def _type(self, node: nodes.Node) -> str:
        field = self._fields.get(_field(node))
        return field.type if field else ""

    def _joined(self, parts: list[nodes.Node], word: str, holds: bool = True) -> str:
        said = [(self._condition(it, holds), len(parts) > 1 and _is_joint(it)) for it in parts]
        return f" {word} ".join(f"({it})" if is_joint else it for it, is_joint in said)

    def _condition(self, node: nodes.Node, holds: bool = True) -> str:
        if isinstance(node, nodes.Not):
            return self._condition(node.node, not holds)
        if isinstance(node, nodes.And | nodes.Or):
            word = "and" if isinstance(node, nodes.And) == holds else "or"
            return self._joined(_parts(node, type(node)), word, holds)
        if isinstance(node, nodes.Compare):
            sides = [node.expr, *(it.expr for it in node.ops)]
            if [it.op for it in node.ops] == ["lteq", "lteq"]:
                least, value, most = map(self._inner, sides)
                return f"{value} is {'not ' * (not holds)}from {least} to {most}"
            each = zip(sides, node.ops, sides[1:], strict=False)
            said = [
                self._compared(a, it.op if holds else _OPPOSITES[it.op], b) for a, it, b in each
            ]
            return " and ".join(said) if holds or len(said) < 2 else f"({' or '.join(said)})"
        if isinstance(node, nodes.Test):
            what = " ".join([_TESTS.get(node.name, node.name), *map(self._value, node.args)])
            return f"{self._value(node.node)} is {'not ' * (not holds)}{what}"
        words = self._value(node)
        if _is_named(node, "first"):
            return f"it is {'not ' * (not holds)}the first copy of its name"
        if isinstance(node, nodes.CondExpr | nodes.Call):
            return words if holds else f"it is not so that ({words})"
        if (kind := self._type(node)) in ("yes/no", "answer"):
            return f"{words} is {'yes' if holds else 'blank or no'}"
        if kind in ("text", "choice", "list") and _field(node) not in self._with_zeros:
            return f"{words} is {'not ' * holds}blank"
        if kind:
            return f"{words} is {'neither blank nor 0' if holds else 'blank or 0'}"
        if isinstance(node, nodes.Name):
            return f"{words} {'holds' if holds else 'does not hold'}"
        return f"{words} is {'given' if holds else 'blank, 0 or no'}"

    def _compared(self, left: nodes.Node, how: str, right: nodes.Node) -> str:
        if isinstance(left, nodes.Const) and how in _FLIPPED:
            left, how, right = right, _FLIPPED[how], left
        one, other = self._inner(left, nodes.CondExpr), self._inner(right, nodes.CondExpr)
        bare = _parts(right, nodes.Or)[0]
        field = self._fields.get(_field(bare) or getattr(bare, "name", ""))
        if how in ("in", "notin") and field and field.type == "text":
            return f"{other} {'does not mention' if how == 'notin' else 'mentions'} {one}"
        if how in ("in", "notin") and (field or _field(right)):
            return f"{other} {'do not ' * (how == 'notin')}include {one}"
        if how in ("in", "notin") and isinstance(right, nodes.List) and len(right.items) == 2:
            first, second = map(self._inner, right.items)
            return (
                f"{one} is {first} or {second}"
                if how == "in"
                else f"{one} is neither {first} nor {second}"
            )
        return f"{one} {_COMPARISONS[how]} {other}"

    def _inner(self, node: nodes.Node, *weaker: type[nodes.Node]) -> str:
        is_weaker = isinstance(node, (*weaker, nodes.CondExpr, nodes.Compare, nodes.And, nodes.Or))
        return f"({self._value(node)})" if is_weaker and not _is_padded(node) else self._value(node)

    def _value(self, node: nodes.Node) -> str:
        if isinstance(node, nodes.Const):
            is_answer = isinstance(node.value, bool)
            return ("no", "yes")[node.value] if is_answer else show(node.value) or "blank"
        if isinstance(node, nodes.Name):
            if node.name == "players":
                return "the number of players"
            return "the card" if node.name in _CARDS else _spaced(node.name)
        if isinstance(node, nodes.Getattr):
            return self._attribute(node)
        if isinstance(node, nodes.Getitem):
            return f"{self._subject(node.node)} for {self._inner(node.arg, nodes.BinExpr)}"
        if isinstance(node, nodes.List | nodes.Tuple):
            return ", ".join(self._inner(it) for it in node.items) or "nothing"
        if isinstance(node, nodes.Dict):
            pairs = (f"{self._value(it.value)} for {self._value(it.key)}" for it in node.items)
            return f"({', '.join(pairs)})"
        if isinstance(node, nodes.CondExpr):
            other = f", otherwise {self._value(node.expr2)}" if node.expr2 else ""
            return f"{self._inner(node.expr1)} if {self._condition(node.test)}{other}"
        if isinstance(node, nodes.Or) and not isinstance(node.left, nodes.Compare | nodes.Test):
            other = "" if _is_padded(node) else f" (or else {self._value(node.right)})"
            return self._value(node.left) + other
        if isinstance(node, nodes.And | nodes.Or | nodes.Not | nodes.Compare | nodes.Test):
            return self._condition(node)
        if isinstance(node, nodes.BinExpr):
            return self._sum(node)
        if isinstance(node, nodes.UnaryExpr):
            return node.operator + self._inner(node.node, nodes.BinExpr)
        if isinstance(node, nodes.Concat):
            return " followed by ".join(map(self._inner, node.nodes))
        if isinstance(node, nodes.Filter | nodes.Call) and node.node:
            return self._applied(node, node.node)
        return ", ".join(map(self._value, node.iter_child_nodes()))

    def _subject(self, node: nodes.Node) -> str:
        """A fact that is counted or looked up goes by its name."""
        if isinstance(node, nodes.Getattr) and _is_named(node.node, "facts"):
            return _spaced(node.attr)
        return self._inner(node, nodes.BinExpr)

    def _attribute(self, node: nodes.Getattr) -> str:
        name, owner = _spaced(node.attr), node.node
        if _is_named(owner, "facts"):
            fact = self._facts.get(node.attr)
            items = fact if isinstance(fact, list) else [fact]
            is_plain = all(isinstance(it, str | int | float) for it in items)
            return show(fact) or "nothing" if is_plain and len(items) <= _MOST_LISTED else name
        if _field(node):
            return name
        if _is_named(owner, "total"):
            return f"the {name} total"
        return f"your {name}" if _is_named(owner, "me") else f"{self._inner(owner)}’s {name}"

    def _sum(self, node: nodes.BinExpr) -> str:
        is_sum = isinstance(node, _SUMS)
        left = self._inner(node.left, *(() if is_sum else _SUMS))
        right = self._inner(node.right, *(_SUMS if is_sum else (nodes.BinExpr,)))
        words = f"{left} {_SIGNS.get(node.operator, node.operator)} {right}"
        return f"({words}, rounded down)" if node.operator == "//" else words

    def _applied(self, node: nodes.Filter | nodes.Call, first: nodes.Node) -> str:
        subject = self._subject(first)
        given = [self._inner(it) for it in (*node.args, *(it.value for it in node.kwargs))]
        if isinstance(node, nodes.Filter):
            if node.name == "length" and subject in self._zones:
                return f"the size of your {subject}"
            if node.name in _FILTERS and not given:
                return _FILTERS[node.name].format(subject)
            return f"{subject} ({' '.join([_spaced(node.name), *given])})"
        if _is_named(first, "symbols") and given:
            return f"the {listed(given[1:])} symbols in {given[0]}" if given[1:] else given[0]
        if isinstance(first, nodes.Getattr) and first.attr in ("startswith", "endswith") and given:
            return f"{self._inner(first.node)} {first.attr[:-4]} with {given[0]}"
        if isinstance(first, nodes.Getattr) and first.attr == "get" and given:
            other = f" (or else {given[1]})" if given[1:] else ""
            return f"{self._inner(first.node)} for {given[0]}{other}"
        return f"{subject}({', '.join(given)})"


def _parsed(expression: Expression) -> nodes.Node:
    return Parser(environment(), expression.source, state="variable").parse_expression()


def _parts(node: nodes.Node, joint: type[nodes.BinExpr]) -> list[nodes.Node]:
    if not isinstance(node, joint):
        return [node]
    return [*_parts(node.left, joint), *_parts(node.right, joint)]


def _is_joint(node: nodes.Node) -> bool:
    return (
        _is_joint(node.node)
        if isinstance(node, nodes.Not)
        else isinstance(node, nodes.And | nodes.Or)
    )


def _is_named(node: nodes.Node, *names: str) -> bool:
    return isinstance(node, nodes.Name) and node.name in names


def _field(node: nodes.Node) -> str:
    return node.attr if isinstance(node, nodes.Getattr) and _is_named(node.node, *_CARDS) else ""


def _is_padded(node: nodes.Node) -> bool:
    """`cost or 0`, which a reader takes for granted."""
    if not isinstance(node, nodes.Or):
        return False
    right = node.right
    return getattr(right, "value", None) in (0, "") or getattr(right, "items", None) == []


def _spaced(name: str) -> str:
    return name.replace("_", " ")
