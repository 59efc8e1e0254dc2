"""Spaces that are counted out, not listed: numbered tracks, grids and hexes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product
from typing import Any

from generator import limits
from generator.expressions.values import Scope, show
from generator.model.scalars import parse_integer, plain
from generator.model.settings import SetSettings
from generator.problems import InputError, Problems, suggest
from generator.source.nodes import Entries, Scalar

HEX_STEPS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))  # in q and r
Cell = dict[str, Any]


def cells(settings: SetSettings, scope: Scope, problems: Problems) -> list[Cell] | None:
    """The fields of each space; None if the spaces are only listed."""
    given = [key for key in ("to", "grid", "hexes") if settings[key]]
    if len(given) > 1:
        message = f"one set of spaces cannot have both `{given[0]}` and `{given[1]}`"
        raise InputError("bad-spaces", message, "make two sets", settings.at(given[1]))
    if not settings.to and {"from", "to"} & settings.places.keys():
        hint = "add `to:` with its last number"
        raise InputError("missing-key", "this track has no end", hint, settings.place)
    if not given:
        return None
    if settings.to:
        return _numbered(settings, scope, problems)
    counts = settings[given[0]]
    limits.SPACES.check(counts[0] * counts[-1], "this grid", settings.at(given[0]))
    if settings.grid:
        return [_cell(*at) for at in _rectangle(counts[0], counts[-1])]
    return list(_hexes(counts, settings.orientation == "flat"))


def _numbered(settings: SetSettings, scope: Scope, problems: Problems) -> list[Cell]:
    def end(key: str) -> int:
        try:
            return parse_integer(show(settings[key](scope))) if settings[key] else 1
        except InputError as error:
            raise error.placed(settings.at(key)) from None

    first, last = end("from"), end("to")
    limits.SPACES.check(abs(last - first) // settings.step, "this track", settings.at("to"))
    way = 1 if last >= first else -1
    numbers = range(first, last + way, settings.step * way)
    if last not in numbers:
        message = f"in steps of {settings.step} from {first}, this track ends at {numbers[-1]}"
        hint = f"to reach {last}, change `from` or `step`"
        problems.warn("short-track", message, settings.at("to"), hint)
    return [{"id": n, "number": n} for n in numbers]


def _rectangle(columns: int, rows: int) -> list[tuple[int, int]]:
    return [(column, row) for row in range(1, rows + 1) for column in range(1, columns + 1)]


def _cell(column: int, row: int) -> Cell:
    letters, rest = "", column
    while rest:
        rest, letter = divmod(rest - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return {"id": f"{letters}{row}", "column": column, "row": row}


def _hexes(counts: tuple[int, ...], flat: bool) -> Iterator[Cell]:
    """Even rows are set half a hex to the right; with flat tops, even columns half a hex down."""

    def axial(column: int, row: int) -> tuple[int, int]:
        x, y = column - 1, row - 1
        return (x, y - x // 2) if flat else (x - y // 2, y)

    side = counts[0]
    whole = len(counts) == 2
    middle = (0, 0) if whole else axial(side, side)
    for column, row in _rectangle(*(counts if whole else (2 * side - 1,) * 2)):
        q, r = (at - zero for at, zero in zip(axial(column, row), middle, strict=True))
        if whole or max(abs(q), abs(r), abs(q + r)) < side:
            yield _cell(column, row) | {"q": q, "r": r}


def with_changes(
    made: list[Cell], changes: list[Entries], settings: SetSettings, problems: Problems
) -> list[Entries]:
    """The rows of `made`, with the fields of each change added at the spaces that it names."""
    place = settings.place
    rows: dict[str, Entries] = {}
    for cell in made:
        named = {"name": cell["id"], **cell}
        row = Entries(
            {k: Scalar(str(it), place.file, place.line) for k, it in named.items()}, place
        )
        rows[str(cell["id"])] = row
    setters: dict[tuple[str, str], tuple[Entries, set[str]]] = {}  # by space and field
    for change in changes:
        with problems.catching(change.place):
            fixed = ("at", *made[0])
            given = {key: node for key, node in change.values.items() if key not in fixed}
            given = {key: node for key, node in given.items() if getattr(node, "text", True)}
            chosen = _chosen(change, made)
            setter, lost = (change, set(chosen)), {}
            for key, name in product(chosen, given):
                if (earlier := setters.get((key, name))) and _undoes(setter, earlier, name):
                    lost[earlier[0].place] = key, name
                setters[key, name] = setter
            for before, (key, name) in lost.items():
                message = f"space {key} already has its `{name}` from {before}, which this replaces"
                hint = "join the two rows, or correct the `at` of one"
                problems.warn("space-twice", message, change.place, hint)
            for key in chosen:
                rows[key] = Entries(rows[key].values | given, change.place, change.key_lines)
    return list(rows.values())


def _undoes(later: tuple[Entries, set[str]], earlier: tuple[Entries, set[str]], name: str) -> bool:
    """An exception to a wider row is meant, and so are blocks that cross."""
    (new, spaces), (old, before) = later, earlier
    if len(spaces) < len(before) or plain(new.values[name]) == plain(old.values[name]):
        return False
    return ":" not in show(plain(old.values["at"])) or before <= spaces


def _chosen(change: Entries, made: list[Cell]) -> list[str]:
    """`at` is one space, a list, or a block such as `A1:C2` or `3:7`."""
    known = {str(cell["id"]): cell for cell in made}
    at = plain(change.values["at"]) if "at" in change.values else None
    if at is None:
        hint = f"add `at: {made[0]['id']}`, or the like"
        raise InputError("missing-key", "this row does not say which space it is for", hint)
    axes = ("number",) if "number" in made[0] else ("column", "row")
    chosen = []
    for word in filter(str.strip, re.split("[;,]", show(at).upper())):
        corners = [corner.strip() for corner in word.split(":")]
        for corner in corners:
            if corner not in known:
                hint = f"they run from {made[0]['id']} to {made[-1]['id']}"
                hint += f"; write a range as {corner.replace('-', ':')}" * ("-" in corner[1:])
                hint = hint if "q" not in made[0] else suggest(corner, known)
                place = change.values["at"].place
                raise InputError("unknown-space", f"there is no space {corner}", hint, place)
        spans = {axis: sorted(known[corner][axis] for corner in corners) for axis in axes}
        chosen += [
            key
            for key in (known if corners[1:] else corners)
            if all(span[0] <= known[key][axis] <= span[-1] for axis, span in spans.items())
        ]
    return chosen
