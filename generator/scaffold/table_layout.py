"""Writes a layout that shows a table's columns, for the designer to go on editing."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import cycle

from generator.scaffold.columns import Column
from generator.scaffold.writing import label, literal, scalar

_TINTS = ("#27506b", "#9c3d1e", "#2f6b4f", "#6a3d7c", "#80620f", "#1f6f78", "#8f2d56", "#4a4f59")
_MOST_TINTED = 24

_INTRODUCTION = """\
# How each card looks. `$name` is the card's value in the column `name`; a blank draws nothing.
# Lengths are millimetres and text sizes are points. Text shrinks to fit its room.
# Run `punchboard preview` on this game to watch the cards change as you edit."""

_PARTS = {
    "stat": """\
  stat:  # a number over its label
    params: {label: , value: }
    if: value is not none
    fill: "{{ tint }} 10%"
    radius: 1.5
    padding: [1, 0.6]
    align: center
    column:
      - {text: $value, size: 13, bold: yes, lines: 1, line_height: 1.1, color: "{{ tint }} legible"}
      - {text: $label, size: 7, lines: 2, line_height: 1.05}""",
    "line": """\
  line:  # a label and its value, side by side
    params: {label: , value: }
    if: value not in [none, []]
    gap: 1.5
    size: 8
    row:
      - {text: $label, width: 36%, weight: semibold, color: "{{ tint }} legible"}
      - {text: $value, grow: 1}""",
    "paragraph": """\
  paragraph:  # longer text, under its label
    params: {label: , value: }
    if: value not in [none, []]
    column:
      - {text: $label, size: 7, weight: semibold, color: "{{ tint }} legible"}
      - {text: $value, size: 8.5}""",
}


class TableLayout:
    def __init__(self, columns: Sequence[Column]):
        self._roles: dict[str, list[Column]] = {}
        for column in columns:
            self._roles.setdefault(column.role, []).append(column)

    def text(self) -> str:
        parts = [text for role, text in _PARTS.items() if role in self._roles]
        sections = [
            [_INTRODUCTION],
            [*self._defaults()],
            ["let:", f"  tint: {self._tint()}  # the card's colour"],
            ["column:  # top to bottom", *self._heading(), *self._body(), *self._foot()],
            ["parts:  # drawn wherever `use` names them", *parts] if parts else [],
        ]
        return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"

    def _all(self, role: str) -> list[Column]:
        return self._roles.get(role, [])

    def _tinted(self) -> Column | None:
        """The column whose values choose the colour."""
        types = self._all("type")
        if types and not self._all("color") and 1 < len(_kinds(types[0])) <= _MOST_TINTED:
            return types[0]
        return None

    def _tint(self) -> str:
        for column in self._all("color"):
            return f"{column.name} or 'accent'"
        if tinted := self._tinted():
            kind = f"({tinted.name} or [none])[0]" if tinted.type == "list" else tinted.name
            return f"tints.get({kind}, 'accent')"
        return "\"'accent'\""

    def _defaults(self) -> Iterator[str]:
        missing = [
            name for it in self._all("art") for name in it.distinct if name not in it.pictures
        ]
        tinted = self._tinted()
        if tinted or missing:
            yield "defaults:"
        if tinted:
            yield "  tints:  # a colour for each value; any other gets the game's `accent`"
            for value, tint in zip(_kinds(tinted), cycle(_TINTS)):
                yield f'    {scalar(value)}: "{tint}"'
        if missing:
            yield "  missing_art:  # not found: add each picture to the game, then delete its line"
            yield from (f"    - {literal(name)}" for name in missing)

    def _heading(self) -> Iterator[str]:
        name = "name" if self._all("name") else "set_title"
        yield "  - fill: $tint"
        yield "    padding: [3.4, 3.8, 2.2]"
        yield "    min_height: 13.5"
        yield "    gap: 1.8"
        yield "    valign: middle"
        yield "    row:"
        yield f"      - {{text: ${name}, grow: 1, font: heading, size: 12, bold: yes, lines: 3}}"
        for cost in self._all("cost"):
            yield f"      - {{text: ${cost.name}, width: fit, min_width: 8, height: 8, radius: 4,"
            yield "         padding: [0, 1.3], align: center, valign: middle, fill: white,"
            yield '         size: 13, bold: yes, line_height: 1, color: "{{ tint }} legible"}'
        for art in self._all("art"):
            whole = len(art.pictures) == len(art.distinct)
            test = "" if whole else f'if: "{art.name} not in (missing_art or [])", '
            yield f"  - {{{test}image: ${art.name}, grow: 3, min_height: 16}}"
        for kind in self._all("type"):
            yield f"  - {{text: ${kind.name}, size: 8, weight: semibold, padding: [1.2, 3.8],"
            yield '     fill: "{{ tint }} 14%", color: "{{ tint }} legible"}'

    def _body(self) -> Iterator[str]:
        yield "  - grow: 1"
        yield "    padding: [2.4, 3.8]"
        yield "    gap: 2"
        yield "    column:"
        if stats := self._all("stat"):
            across = 4 if len(stats) > 3 and all(len(it.header) < 9 for it in stats) else 3
            yield f"      - columns: {across}"
            yield "        gap: 1.2"
            yield "        row:"
            yield from (f"          - {_use(it)}" for it in stats)
        yield from self._middle()
        if lines := self._all("line"):
            yield "      - gap: 0.4"
            yield "        column:"
            yield from (f"          - {_use(it)}" for it in lines)

    def _middle(self) -> Iterator[str]:
        yield "      - grow: 1"
        yield "        gap: 2"
        yield "        align: center"
        yield "        valign: middle"
        yield "        column:"
        for icon in self._all("icon"):
            yield f"          - {{icon: ${icon.name}, grow: 1, max_height: 24, color: $tint}}"
        for text in self._all("text"):
            size = 10 if self._all("name") else 14
            yield f"          - {{text: ${text.name}, size: {size}, line_height: 1.22}}"
        yield from (f"          - {_use(it)}" for it in self._all("paragraph"))
        for flavor in self._all("flavor"):
            yield f"          - {{text: ${flavor.name}, font: PT Serif, italic: yes, size: 8}}"

    def _foot(self) -> Iterator[str]:
        if self._all("id"):
            yield "  - {text: $id, size: 7, align: right, fill: $tint, padding: [0.8, 3.8, 3.2]}"
        else:
            yield "  - {height: 2.6, fill: $tint}"


def _kinds(column: Column) -> list[str]:
    """Its different values; of lists, their first items."""
    if column.type != "list":
        return column.distinct
    return list(dict.fromkeys(re.split("[;,]", value)[0].strip() for value in column.distinct))


def _use(column: Column) -> str:
    words = column.header.replace("_", " ")
    words = words[:1].upper() + words[1:]
    return f"{{use: {column.role}, with: {{label: {label(words)}, value: ${column.name}}}}}"
