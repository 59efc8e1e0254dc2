"""An ods workbook. Not read by calamine, which unrolls repeated rows before they can be counted."""

from __future__ import annotations

import re
from collections.abc import Iterator
from unicodedata import normalize

from generator import limits
from generator.problems import Place
from generator.source.table.archive import Attributes, scan
from generator.source.table.sheet import (
    Look,
    Merge,
    Oddity,
    Sheet,
    is_dingbat_font,
    letters,
    number_text,
)

_CELLS = ("table-cell", "covered-table-cell")
_NOT_CELL_TEXT = ("annotation", "frame", "custom-shape", "shapes")
_NUMBERS = ("float", "currency", "percentage")
_ERROR = re.compile(r"#[^#\d\s]\S*|Err:\d+")


def read_ods(content: bytes, label: str) -> list[Sheet]:
    reader = _Reader(label)
    scan(content, reader.start, reader.text, reader.end)
    return reader.sheets


class _Reader:
    def __init__(self, label: str):
        self.sheets: list[Sheet] = []
        self._label = label
        self._row = self._column = 0
        self._row_attributes: Attributes = {}
        self._cell: Attributes = {}
        self._paragraphs: list[list[str]] = []
        self._in_paragraph = self._is_raised = False
        self._looks: set[Look] = set()  # of the cell
        self._skipping = 0
        self._style = ""
        self._hidden_styles: set[str] = set()
        self._style_looks: dict[str, set[Look]] = {}
        self._cells = self._characters = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if self._skipping or tag in _NOT_CELL_TEXT:
            self._skipping += 1
        elif tag in _CELLS:
            self._cell, self._paragraphs = attributes, []
            looks = self._style_looks.get(attributes.get("table:style-name", ""), set())
            self._looks = looks - {"raised"}
        elif tag == "span":
            looks = self._style_looks.get(attributes.get("text:style-name", ""), set())
            self._is_raised = "raised" in looks  # which matters only if it has a figure
            self._looks |= looks - {"raised"}
        elif tag == "p":
            self._paragraphs.append([])
            self._in_paragraph = True
        elif tag in ("s", "tab", "line-break"):
            spaces = min(int(attributes.get("text:c", 1)), 20)
            self.text("\n" if tag == "line-break" else " " * spaces)
        elif tag == "table-row":
            self._row_attributes, self._column = attributes, 0
        elif tag == "table":
            self.sheets.append(Sheet(self._label, attributes.get("table:name", "Sheet")))
            self.sheets[-1].hidden = attributes.get("table:style-name") in self._hidden_styles
            self._row = 0
        elif tag == "style":
            self._style = attributes.get("style:name", "")
        elif attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style)
        else:
            self._style_looks.setdefault(self._style, set()).update(_looks(attributes))

    def text(self, text: str) -> None:
        if self._in_paragraph and not self._skipping:
            self._paragraphs[-1].append(text)
            if self._is_raised and any(map(str.isdigit, text)):
                self._looks.add("raised")

    def end(self, tag: str) -> None:
        if self._skipping:
            self._skipping -= 1
        elif tag == "span":
            self._is_raised = False
        elif tag == "p":
            self._in_paragraph = False
        elif tag in _CELLS:
            across = _times(self._cell, "columns-repeated")
            displayed = normalize("NFC", "\n".join(map("".join, self._paragraphs)))
            text, oddity = _value(self._cell, displayed, bool(self._paragraphs))
            if text and tag == "table-cell":
                is_number = self._cell.get("office:value-type") in _NUMBERS and not oddity
                is_shown = is_number and displayed.strip("# ")  # ### is a column too narrow
                is_hidden = self._paragraphs and not displayed  # by its format
                self._store(
                    text, displayed.strip() if is_shown or is_hidden else text, oddity, across
                )
            self._column += across
        elif tag == "table-row":
            self._row += _times(self._row_attributes, "rows-repeated")

    def _store(self, text: str, displayed: str, oddity: Oddity | None, across: int) -> None:
        grid, down = self.sheets[-1], _times(self._row_attributes, "rows-repeated")
        bottom, right = self._row + down, self._column + across
        width = len(grid.rows[self._row]) if self._row < len(grid.rows) else 0
        self._cells += (right - width) * down + max(0, self._row - len(grid.rows))
        self._characters += max(len(text), len(displayed)) * across * down
        if max(self._cells, bottom * right) > limits.CELLS.most:
            what = f"a table that reaches {letters(right - 1)}{bottom}{grid.of_sheet}"
            raise limits.CELLS.error(what, grid.place(self._row))
        limits.WORKBOOK.check(self._characters, self._label, Place(self._label))
        for row in range(self._row, bottom):
            if self._row_attributes.get("table:visibility", "visible") != "visible":
                grid.hidden_rows.add(row)
            for column in range(self._column, right):
                grid.put(row, column, text)
                if displayed != text:
                    grid.formatted[row, column] = displayed
                grid.note_looks((row, column), self._looks)
                if oddity:
                    grid.oddities[row, column] = oddity
        rows, columns = _times(self._cell, "rows-spanned"), _times(self._cell, "columns-spanned")
        if rows * columns > 1:
            last = self._row + rows - 1, self._column + columns - 1
            grid.merges.append(Merge(self._row, self._column, *last))


def _looks(attributes: Attributes) -> Iterator[Look]:
    if attributes.get("style:text-line-through-style", "none") != "none":
        yield "struck"
    if not attributes.get("style:text-position", "0").startswith("0"):
        yield "raised"
    if is_dingbat_font(attributes.get("style:font-name", "")):
        yield "dingbat"


def _times(attributes: Attributes, what: str) -> int:
    return max(1, int(attributes.get(f"table:number-{what}", "1")[:12]))


def _value(cell: Attributes, displayed: str, has_text: bool) -> tuple[str, Oddity | None]:
    kind = cell.get("office:value-type")
    if "error" in (kind, cell.get("calcext:value-type")):
        return displayed or "#N/A", "error"
    if kind not in (None, "string") and _ERROR.fullmatch(displayed):  # Excel saves it as a 0
        return displayed, "error"
    if kind in _NUMBERS:
        return number_text(float(cell["office:value"])), None
    if kind == "boolean":
        return cell["office:boolean-value"].upper(), None
    if kind in ("date", "time"):
        return displayed or cell[f"office:{kind}-value"], "date"
    if kind is None and "table:formula" in cell and not has_text:
        return cell["table:formula"].removeprefix("of:"), "formula"
    typed = cell.get("office:string-value") or displayed
    return displayed if typed in displayed else typed, None  # its format may add words
