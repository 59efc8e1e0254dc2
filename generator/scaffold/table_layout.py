"""Writes a layout that shows a table's columns, for the designer to go on editing."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import cycle

from generator.scaffold.columns import Column, spaced
from generator.scaffold.writing import label, scalar

TINTS = ("#27506b", "#9c3d1e", "#2f6b4f", "#6a3d7c", "#80620f", "#1f6f78", "#8f2d56", "#4a4f59")
_NAMED_TINTS = {  # a suit called Blue must not be green
    "red": "#b3261e",
    "orange": "#b45309",
    "yellow": "#8a6d00",
    "green": "#2f6b4f",
    "blue": "#1f4fa3",
    "purple": "#6a3d7c",
    "pink": "#b0306f",
    "brown": "#6b4423",
    "black": "#1c1c1f",
    "grey": "#5c6068",
    "gray": "#5c6068",
}
_MOST_TINTED = 24
_LONGEST_LABEL = 22  # once trimmed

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
    "icon": """\
  emblem:  # an icon, or its name while it has no stand-in
    params: {value: }
    if: (stand_ins or {}).get(value, value)
    icon: "{{ (stand_ins or {}).get(value, value) }}"
    grow: 1
    min_height: 6
    max_height: 24
    color: "{{ tint }} legible"
    else: {text: $value, size: 7, color: "{{ tint }} legible"}""",
    "figure": """\
  figure:  # a number beside a long label
    params: {label: , value: }
    if: value is not none
    gap: 1.5
    valign: middle
    color: "{{ tint }} legible"
    row:
      - {text: $value, min_width: 7, width: fit, size: 13, bold: yes, align: center, line_height: 1}
      - {text: $label, grow: 1, size: 7, line_height: 1.05}""",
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
    """A `tight` one trims long labels and closes up its figures, to save the card's size."""

    def __init__(self, columns: Sequence[Column], tight: bool = False):
        self._tight = tight
        self._columns = columns
        self._roles: dict[str, list[Column]] = {}
        for column in columns:
            self._roles.setdefault(column.role, []).append(column)
        fillers = {"text", "flavor", "paragraph", "icon", "icon_art", "art", "figure"}
        has_filler = any(it.role in fillers or it.pictures for it in columns)
        self._labelled = [it for it in columns if it.role in ("stat", "figure", "line")]
        # With no text or picture, the few other values are drawn large, in the middle.
        self._is_sparse = not (tight or has_filler) and len(self._labelled) < 7

    def text(self) -> str:
        parts = [text for role, text in _PARTS.items() if role in self._roles]
        if not self._missing("icon"):
            parts = [text for text in parts if text != _PARTS["icon"]]
        if self._is_sparse:
            parts = [
                it.replace("size: 13", "size: 24").replace("size: 8\n", "size: 11\n")
                for it in parts
            ]
        elif self._tight:
            parts = [
                text.replace("size: 13", "size: 10").replace("[1, 0.6]", "0.4") for text in parts
            ]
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

    def trimmed(self) -> list[str]:
        """The headers that are not printed whole."""
        return [it.header for it in self._labelled if self._label(it) != _whole_label(it)]

    def _label(self, column: Column) -> str:
        whole = _whole_label(column)
        if not self._tight or column.role == "paragraph":
            return whole
        others = {_trimmed(_whole_label(it)) for it in self._columns if it is not column}
        short = _trimmed(whole)
        return short if short not in others else _trimmed_within(whole)

    def _use(self, column: Column) -> str:
        words = label(self._label(column))
        return f"{{use: {column.role}, with: {{label: {words}, value: ${column.name}}}}}"

    def _missing(self, *roles: str) -> list[str]:
        names = (name for role in roles for it in self._all(role) for name in it.missing)
        return list(dict.fromkeys(names))

    def _picture(self, column: Column, keys: str) -> str:
        if column.role == "icon_art" and _is_svg(column) and not column.missing:
            return f"{{icon: ${column.name}, {keys}}}"
        return f"{{image: ${column.name}, if_missing: {if_missing(column)}, {keys}}}"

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
            kind = f"({tinted.name} or [none])[0]" if tinted.is_list else tinted.name
            return f"tints.get({kind}, 'accent')"
        return "\"'accent'\""

    def _defaults(self) -> Iterator[str]:
        tinted, unknown = self._tinted(), self._missing("icon")
        if tinted or unknown:
            yield "defaults:"
        if unknown:
            yield "  # These are not stock icons. After each, write one that is; or take away the"
            yield "  # `#`, and `punchboard pull` fetches it, if game-icons.net has that name."
            yield "  stand_ins:"
            for name in unknown:
                slug = "-".join(re.findall("[a-z0-9]+", name.lower())) or "name"
                yield f"    {scalar(name)}:  # game-icons:{slug}"
        if tinted:
            yield "  tints:  # a colour for each value; any other gets the game's `accent`"
            for value, tint in zip(_kinds(tinted), cycle(TINTS[1:])):  # the first is `accent`
                own = _NAMED_TINTS.get(value.lower(), tint)
                yield f'    {scalar(value)}: "{own}"'

    def _title(self) -> str:
        titles = self._all("name") or self._all("type")
        return titles[0].name if titles else "set_title"

    def _heading(self) -> Iterator[str]:
        name = self._title()
        yield "  - fill: $tint"
        yield "    padding: [3.4, 3.8, 2.2]"
        yield "    min_height: 13.5"
        yield "    gap: 1.8"
        yield "    valign: middle"
        yield "    row:"
        yield f"      - {{text: ${name}, grow: 1, font: heading, size: 12, bold: yes, lines: 3}}"
        for cost in self._all("cost"):
            yield f"      - {{text: ${cost.name}, width: fit, min_width: 8, height: 8, radius: 4,"
            yield "         padding: [0.8, 1.3], align: center, valign: middle, fill: white,"
            yield '         size: 13, bold: yes, line_height: 1, color: "{{ tint }} legible"}'
        named = [it for it in self._all("name") if it.pictures or not self._all("back_art")]
        for art in self._all("art") or named:
            fit = ", fit: contain, margin: 2" if _is_svg(art) else ""
            fit = fit or ", focus: top" * keeps_top(art)
            yield f"  - {self._picture(art, f'grow: 3, min_height: 16{fit}')}"
        for kind in self._all("type") if self._all("name") else ():
            yield f"  - {{text: ${kind.name}, size: 8, weight: semibold, padding: [1.2, 3.8],"
            yield '     fill: "{{ tint }} 14%", color: "{{ tint }} legible"}'

    def _body(self) -> Iterator[str]:
        yield "  - grow: 1"
        yield "    padding: [2.4, 3.8]"
        yield "    gap: 2"
        if self._is_sparse:
            yield "    valign: middle"
        yield "    column:"
        if self._is_sparse and not self._labelled:
            yield f"      - {{text: ${self._title()}, size: 22, bold: yes, align: center}}"
        if stats := self._all("stat"):
            across = 4 if len(stats) > 3 and all(len(it.header) < 9 for it in stats) else 3
            across += self._tight and len(stats) > 8
            across = min(len(stats), 2) if self._is_sparse else across
            yield f"      - columns: {across}"
            yield "        gap: 1.2"
            yield "        row:"
            yield from (f"          - {self._use(it)}" for it in stats)
        yield from (f"      - {self._use(it)}" for it in self._all("figure"))
        if not self._is_sparse:
            yield from self._middle()
        if lines := self._all("line"):
            yield "      - gap: 0.4"
            yield "        column:"
            yield from (f"          - {self._use(it)}" for it in lines)

    def _middle(self) -> Iterator[str]:
        yield "      - grow: 1"
        yield "        gap: 2"
        yield "        align: center"
        yield "        valign: middle"
        yield "        column:"
        room = "grow: 1, min_height: 6, max_height: 24"
        for icon in self._all("icon"):
            name = "item" if icon.is_list else icon.name
            node = f"{{icon: ${name}, {room}, color: $tint}}"
            node = f"{{use: emblem, with: {{value: ${name}}}}}" if icon.missing else node
            if icon.is_list:
                node = f"{{gap: 1, row: [{{each: {icon.name}, draw: {node}}}]}}"
            yield f"          - {node}"
        for icon in self._all("icon_art"):
            yield f"          - {self._picture(icon, f'{room}, fit: contain')}"
        for text in self._all("text"):
            size = 10 if self._all("name") else 14
            yield f"          - {{text: ${text.name}, size: {size}, line_height: 1.22}}"
        yield from (f"          - {self._use(it)}" for it in self._all("paragraph"))
        for flavor in self._all("flavor"):
            yield f"          - {{text: ${flavor.name}, font: PT Serif, italic: yes, size: 8}}"

    def _foot(self) -> Iterator[str]:
        if codes := self._all("id"):
            keys = "size: 7, align: right, fill: $tint, padding: [0.8, 3.8, 3.2]"
            yield f"  - {{text: ${codes[0].name}, {keys}}}"
        else:
            yield "  - {height: 2.6, fill: $tint}"


def if_missing(column: Column) -> str:
    """Art often comes later. It is missed if a cell names it, or other cards have theirs."""
    return "skip" if column.role == "name" and not column.pictures else "warn"


def _kinds(column: Column) -> list[str]:
    """Its different values; of lists, their first items."""
    if not column.is_list:
        return column.distinct
    return list(dict.fromkeys(re.split("[;,]", value)[0].strip() for value in column.distinct))


def keeps_top(column: Column) -> bool:
    """Whether its pictures are cropped at the bottom only, so that a figure keeps its head."""
    tall = sum(art.is_tall for art in column.pictures.values())
    return (
        column.role in ("art", "name") and 2 * tall > len(column.pictures) and not _is_svg(column)
    )


def _is_svg(column: Column) -> bool:
    names = [art.target for art in column.pictures.values()]
    return bool(names) and all(it.lower().endswith(".svg") for it in names)


def _whole_label(column: Column) -> str:
    words = spaced(column.header)
    return words[:1].upper() + words[1:]


def _trimmed(words: str) -> str:
    """Without a remark in brackets, and cut at a word's end if there is one."""
    if len(words) > _LONGEST_LABEL:
        words = re.sub(r"\s*[(\[].*", "", words) or words
    if len(words) <= _LONGEST_LABEL:
        return words
    return (words[:_LONGEST_LABEL].rpartition(" ")[0] or words[: _LONGEST_LABEL - 6]) + "…"


def _trimmed_within(words: str) -> str:
    """For labels that start alike."""
    return words if len(words) <= _LONGEST_LABEL else f"{words[:9].strip()}… {words[-12:].strip()}"
