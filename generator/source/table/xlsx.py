"""An xlsx workbook. calamine gives its values; its XML tells what calamine leaves out."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from generator import limits
from generator.source.table import excel
from generator.source.table.archive import Attributes, elements, pack, scan
from generator.source.table.formats import BUILT_IN
from generator.source.table.sheet import Cell, Look, Merge, Sheet, is_dingbat_font

_REFERENCE = re.compile(r"\$?([A-Z]{1,3})\$?(\d{1,9})")
_PICTURE_FORMULA = re.compile(r"(_xlfn\.)?(IMAGE|DISPIMG)\(", re.IGNORECASE)
_MOST_NOTED = 40  # rows and columns of a range, which is enough for a warning
_OF_RUNS = ("r", "rFont", "strike", "vertAlign")


class _Style(NamedTuple):
    code: str  # its number format
    looks: Collection[Look]


class _Strings(NamedTuple):
    """The texts that cells share."""

    lengths: list[int]  # each is stored once, but takes its room again in each cell that shows it
    looks: dict[int, _Looks]  # of those with parts in other fonts


class _Looks:
    """What the fonts within one cell show, and its bare text does not."""

    def __init__(self) -> None:
        self.found: set[Look] = set()
        self._is_raised = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if look := _look(tag, attributes):
            self.found.add(look)
        if tag in ("r", "vertAlign"):
            self._is_raised = attributes.get("val", "baseline") != "baseline"

    def text(self, text: str) -> None:
        if self._is_raised and any(map(str.isdigit, text)):
            self.found.add("raised")


class Xlsx:
    def __init__(self, parts: dict[str, bytes], label: str):
        self._parts = {name.lower(): part for name, part in parts.items()}
        if len(self._parts) < len(parts):
            raise ValueError("two parts have one name")
        links = elements(self._parts["xl/_rels/workbook.xml.rels"], "Relationship")
        targets = {link["Id"]: posixpath.join("/xl", link["Target"]).lower()[1:] for link in links}
        self.sheets: list[Sheet] = []
        self._paths: dict[str, str] = {}
        for sheet in elements(self._parts["xl/workbook.xml"], "sheet"):
            path = targets[next(value for key, value in sheet.items() if key.endswith(":id"))]
            if sheet["name"] in self._paths or path in self._paths.values():
                raise ValueError("two sheets are one")
            self._paths[sheet["name"]] = path
            if "worksheets/" in path:
                self.sheets.append(Sheet(label, sheet["name"]))
                self.sheets[-1].hidden = sheet.get("state", "visible") != "visible"
        self._strings = _strings(self._parts.get("xl/sharedstrings.xml", b"<none/>"))
        self._styles = _styles(self._parts.get("xl/styles.xml", b"<none/>"))
        self._book = excel.open_workbook(pack(parts))
        self._cells = self._characters = 0

    def load(self, grid: Sheet) -> None:
        survey = _Survey(grid, self._strings, self._styles)
        scan(self._parts[self._paths[grid.name]], survey.start, survey.text, survey.end)
        self._cells += excel.check_extent(grid, (survey.bottom, survey.right))
        self._characters += survey.characters
        limits.CELLS.check(self._cells, grid.label, grid.place(0))
        limits.WORKBOOK.check(self._characters, grid.label, grid.place(0))
        for (row, column), text in survey.lost.items():
            grid.put(row, column, text)
        excel.fill(grid, self._book, survey.formats)


class _Survey:
    """A sheet's extent, hidden rows, merges, number formats, and cells that have lost a value."""

    def __init__(self, grid: Sheet, strings: _Strings, styles: dict[str, _Style]):
        self.bottom = self.right = self.characters = 0
        self.formats: dict[Cell, str] = {}
        self.lost: dict[Cell, str] = {}
        self._grid = grid
        self._strings = strings
        self._styles = styles
        self._row = self._column = -1
        self._cell: Attributes = {}
        self._texts: dict[str, str] = {}  # of the cell's children, by tag
        self._looks: _Looks | None = None
        self._tag = self._conditional = ""

    def start(self, tag: str, attributes: Attributes) -> None:
        self._tag = tag
        if tag == "c":
            self._cell, self._texts, self._looks = attributes, {}, None
            following = (self._row, self._column + 1)
            self._row, self._column = _cell(attributes["r"]) if "r" in attributes else following
        elif tag in ("v", "f", "is"):
            self._texts[tag] = ""
        elif tag in _OF_RUNS and "is" in self._texts:
            self._looks = self._looks or _Looks()
            self._looks.start(tag, attributes)
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
            if attributes.get("hidden") in ("1", "true"):
                self._grid.hidden_rows.add(self._row)
        elif tag == "mergeCell":
            self._grid.merges.append(_range(attributes["ref"]))
        elif tag == "conditionalFormatting":
            self._conditional = attributes.get("sqref", "")
        elif tag == "cfRule" and f"dxf{attributes.get('dxfId')}" in self._styles:
            for reference in re.findall(r"[A-Z]+\d+(?::[A-Z]+\d+)?", self._conditional)[:9]:
                top, left, bottom, right = _range(reference)
                for row in range(top, min(bottom, self.bottom, top + _MOST_NOTED) + 1):
                    for column in range(left, min(right, self.right, left + _MOST_NOTED) + 1):
                        self._grid.note_looks((row, column), ["conditional"])
            self._conditional = ""

    def text(self, text: str) -> None:
        if self._tag in self._texts:
            self._texts[self._tag] += text
        elif self._looks:
            self._looks.text(text)

    def end(self, tag: str) -> None:
        self._tag = ""
        if tag != "c" or not self._texts:
            return
        cell = self._row, self._column
        self.bottom, self.right = max(self.bottom, self._row), max(self.right, self._column)
        kind, value = self._cell.get("t"), self._texts.get("v")
        is_given = value or (value == "" and kind == "str")  # a formula may give an empty text
        has_no_value = not is_given and "is" not in self._texts
        style = self._styles.get(self._cell.get("s", "0"))
        if style and style.looks:
            self._grid.note_looks(cell, style.looks)
        if kind == "s" and value:
            self.characters += self._strings.lengths[int(value)]
            if looks := self._strings.looks.get(int(value)):
                self._grid.note_looks(cell, looks.found)
        elif self._looks:
            self._grid.note_looks(cell, self._looks.found)
        elif (value == "#VALUE!" and "vm" in self._cell) or _PICTURE_FORMULA.match(
            self._texts.get("f", "")
        ):
            self._grid.oddities[cell], self.lost[cell] = "picture", "(picture)"
        elif kind == "e":
            self._grid.oddities[cell], self.lost[cell] = "error", value or "#N/A"
        elif "f" in self._texts and has_no_value:
            self._grid.oddities[cell], self.lost[cell] = "formula", "=" + self._texts["f"]
        if style and style.code and cell not in self.lost:
            self.formats[cell] = style.code


def _range(reference: str) -> Merge:
    first, _, last = reference.partition(":")
    return Merge(*_cell(first), *_cell(last or first))


def _cell(reference: str) -> Cell:
    match = _REFERENCE.fullmatch(reference.upper())
    if not match or not int(match[2]):
        raise ValueError(f"{reference} is not a cell")
    return int(match[2]) - 1, _column(match[1])


@lru_cache(maxsize=256)
def _column(name: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(name[::-1])) - 1


def _look(tag: str, attributes: Attributes) -> Look | None:
    """Of one property of a font: a cell's, or a run's."""
    value = attributes.get("val", "")
    if tag == "strike" and value not in ("0", "false"):
        return "struck"
    return "dingbat" if tag in ("name", "rFont") and is_dingbat_font(value) else None


def _strings(part: bytes) -> _Strings:
    lengths, looks = [0], dict[int, _Looks]()

    def start(tag: str, attributes: Attributes) -> None:
        if tag == "si":
            lengths.append(0)
        elif tag in _OF_RUNS:
            looks.setdefault(len(lengths) - 2, _Looks()).start(tag, attributes)

    def add(text: str) -> None:
        lengths[-1] += len(text)
        if own := looks.get(len(lengths) - 2):
            own.text(text)

    scan(part, start, add)
    return _Strings(lengths[1:], looks)


def _styles(part: bytes) -> dict[str, _Style]:
    """Each cell style, by its number; as `dxf0`, each conditional one that changes the words."""
    codes = {str(number): code for number, code in BUILT_IN.items()}
    font_looks: dict[str, set[Look]] = {}
    styles: dict[str, _Style] = {}
    section, font, conditional = "", -1, -1

    def start(tag: str, attributes: Attributes) -> None:
        nonlocal section, font, conditional
        if tag in ("numFmts", "fonts", "cellStyleXfs", "cellXfs", "dxfs"):
            section = tag
        elif (section, tag) == ("numFmts", "numFmt"):
            codes[attributes["numFmtId"]] = attributes.get("formatCode", "")
        elif (section, tag) == ("fonts", "font"):
            font += 1
        elif section == "fonts" and (look := _look(tag, attributes)):
            font_looks.setdefault(str(font), set()).add(look)
        elif (section, tag) == ("dxfs", "dxf"):
            conditional += 1
        elif section == "dxfs" and (
            _look(tag, attributes) or attributes.get("formatCode", "General") != "General"
        ):
            styles[f"dxf{conditional}"] = _Style("", ())
        elif (section, tag) == ("cellXfs", "xf"):
            code = codes.get(attributes.get("numFmtId", ""), "")
            looks = font_looks.get(attributes.get("fontId", ""), ())
            styles[str(len(styles))] = _Style("" if code == "General" else code, looks)

    scan(part, start)
    return styles
