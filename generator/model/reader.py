"""What reading a game's files needs."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Any

from generator import limits
from generator.expressions.budget import meter, weight
from generator.expressions.expression import Expression
from generator.expressions.values import Table
from generator.problems import InputError, Place
from generator.source import yaml_file
from generator.source.files import Files
from generator.source.nodes import Entries, Node, Scalar

_TEXT = r"""(?:'[^']{1,80}'|"[^"]{1,80}")"""
_ROUNDS_A_NUMBER = re.compile(r"[\w)\]] ?[-+*/]{1,2} ?(\d[\d.]*) ?\| ?(round|int|abs)\b")
_SEARCHED = re.compile(rf"""\bin \(?({_TEXT})(?! ?[.|,~+])|'[^']*'|"[^"]*\"""")
_ALWAYS_TRUE = re.compile(
    rf"(?:[=!]=|\bin) *\(?({_TEXT}|\d+) or ({_TEXT}|[1-9]\d*)(?= *(?:$|\)|or |else ))"
)


class Reader:
    """What reading needs: the files, and a note of every word that an expression mentions."""

    def __init__(self, files: Files):
        self.files = files
        self.problems = files.problems
        self.mentions: set[str] = set()
        self.mention_groups: list[frozenset[str]] = []  # each bears on the sets that it names
        self.fact_rows: dict[Table, Entries] = {}  # each row of a spreadsheet of facts, as typed
        self._open: list[str] = []
        self._computed = 0

    def kept(self, value: Any) -> Any:
        """A computed value that the game will hold on to."""
        meter.spent = 0
        self._computed += 1 + weight(value)
        limits.COMPUTED.check(self._computed, "what this game computes")
        return value

    def noted(self, expression: Expression) -> Expression:
        self.mention(expression.names | expression.mentions)
        self.check_grouping(expression.source, expression.place)
        return expression

    def check_grouping(self, source: str, place: Place) -> None:
        if slip := _ROUNDS_A_NUMBER.search(source):
            message = f"`{slip[2]}` applies to the {slip[1]} alone, and not to the whole sum"
            hint = f"put the sum in brackets, as in `(cost / 2) | {slip[2]}`"
            self.problems.warn("idle-filter", message, place, hint)
        if slip := _ALWAYS_TRUE.search(source):
            message = f"`or {slip[2]}` is not compared with anything"
            hint = f"write `in [{slip[1]}, {slip[2]}]`"
            self.problems.warn("always-true", message, place, hint)
        for text in _SEARCHED.findall(source):
            items = [f"'{it.strip()}'" for it in re.split("[,;|]", text[1:-1]) if it[1:]]
            if len(items) > 1:
                message = f"{text} is one text, so `in` finds any part of it"
                hint = f"write `in [{', '.join(items)}]`"
                self.problems.warn("undeclared-list", message, place, hint)

    def mention(self, words: Iterable[str]) -> None:
        self.mentions.update(words)

    def mention_of(self, set_name: str, fields: Iterable[str]) -> None:
        """They count as used in that set alone."""
        self.mention(f"{set_name}.{it}" for it in fields)

    def mention_together(self, words: Iterable[str]) -> None:
        self.mention_groups.append(frozenset(words))

    def included(self, node: Scalar, read: Callable[[Node], Any]) -> Any:
        """`read` applied to the YAML file that `node` names."""
        path = self.files.find(node.text, node.place)
        if (real := str(path.resolve())) in self._open:
            hint = "remove the line that leads back to it"
            raise InputError("circular-file", f"{node.text} includes itself", hint, node.place)
        limits.NESTING.check(len(self._open) * 4, "this chain of files", node.place)
        self._open.append(real)
        try:
            return read(yaml_file.read_yaml(path, self.files))
        finally:
            self._open.pop()
