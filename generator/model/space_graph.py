"""What expressions may ask about spaces: neighbours, distance and connectedness."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any

from generator.expressions.budget import spend
from generator.expressions.values import Fields, show
from generator.model.game import PieceSet
from generator.problems import InputError, listed, suggest


class Atlas:
    """Every space of a game. A space is given as itself, by id or name, or as `set/id`."""

    def __init__(self) -> None:
        self._near: dict[Fields, list[Fields]] = {}
        self._homes: dict[Fields, str] = {}
        self._named: dict[str, list[Fields]] = {}
        self._steps: dict[Fields, dict[Fields, int]] = {}

    def add(self, owner: PieceSet) -> None:
        by_id = {space.id: space.fields for space in owner.pieces}
        for space in owner.pieces:
            self._near[space.fields] = [by_id[key] for key in space.fields["neighbours"]]
            self._homes[space.fields] = owner.name
            for name in dict.fromkeys([space.id, space.name]):
                for key in (name, f"{owner.name}/{name}"):
                    self._named.setdefault(key, []).append(space.fields)

    def neighbours(self, space: Any) -> list[Fields]:
        near = self._near[self._find(space)]
        spend(len(near))
        return list(near)

    def distance(self, start: Any, end: Any) -> int | None:
        """The fewest steps; a blank if there is no way."""
        known = next((it for it in (start, end) if isinstance(it, Fields)), None)
        home = self._homes.get(known) if known else None
        first, last = self._find(start, home), self._find(end, home)
        if last in self._steps:
            first, last = last, first
        if first not in self._steps:
            self._steps[first] = self._walk(first, self._near)
        return self._steps[first].get(last)

    def connected(self, spaces: Any) -> bool:
        """Whether each can be reached from the others, without leaving them."""
        if isinstance(spaces, str | Fields) or not isinstance(spaces, Iterable):
            hint = "give it a set of spaces, or a list: `connected(towns)`"
            raise InputError("wrong-type", f'`connected` cannot go through "{show(spaces)}"', hint)
        chosen = dict.fromkeys(map(self._find, spaces))
        return not chosen or len(self._walk(next(iter(chosen)), chosen)) == len(chosen)

    def _walk(self, start: Fields, within: Collection[Fields]) -> dict[Fields, int]:
        steps, queue = {start: 0}, [start]
        for space in queue:
            spend(1 + len(self._near[space]) // 8)
            for other in self._near[space]:
                if other not in steps and other in within:
                    steps[other] = steps[space] + 1
                    queue.append(other)
        return steps

    def _find(self, space: Any, home: str | None = None) -> Fields:
        spend(1)
        if isinstance(space, Fields) and space in self._near:
            return space
        name = show(space)
        found = self._named.get(f"{home}/{name}") or self._named.get(name, [])
        if not found:
            hint = suggest(name, (key for key in self._named if "/" not in key))
            raise InputError("unknown-space", f'no space is called "{name}"', hint)
        if len(found) > 1:
            choices = [f"`{self._homes[each]}/{each['id']}`" for each in found]
            message = f'"{name}" could be {listed(choices)}'
            raise InputError("ambiguous-piece", message, "write the one that you mean")
        return found[0]
