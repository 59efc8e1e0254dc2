"""The values of an Excel sheet, by calamine. Call it only once the sheet is known to be small."""

from __future__ import annotations

import io
import re
from collections.abc import Mapping
from unicodedata import normalize

from python_calamine import CalamineWorkbook

from generator import limits
from generator.source.table.formats import date_shown, number_shown, text_shown
from generator.source.table.sheet import Cell, Sheet, letters, number_text

_LINE_BREAK = re.compile(r"(?:\r|_x000D_)\n?")


def open_workbook(stream: io.BytesIO) -> CalamineWorkbook:
    return CalamineWorkbook.from_filelike(stream)


def check_extent(grid: Sheet, corner: Cell) -> int:
    """calamine fills in every blank up to the farthest cell, so a stray one can use all memory."""
    row, column = corner
    area = (row + 1) * (column + 1)
    what = f"a table that reaches {letters(column)}{row + 1}{grid.of_sheet}"
    limits.CELLS.check(area, what, grid.place(row))
    return area


def fill(grid: Sheet, book: CalamineWorkbook, formats: Mapping[Cell, str]) -> None:
    """Give `grid` its rows. What it holds already (errors and formulas) stays."""
    marked = grid.rows
    grid.rows = []
    sheet = book.get_sheet_by_name(grid.name, load_merged_cells=False)  # `grid` has its merges
    for row, values in enumerate(sheet.to_python(False)):
        cells = []
        for column, value in enumerate(values):
            if isinstance(value, str):
                text = normalize("NFC", _LINE_BREAK.sub("\n", value))
                if (code := formats.get((row, column))) == ";;;":
                    grid.formatted[row, column] = ""
                elif code and text.strip():
                    text = text_shown(text, code)
            elif isinstance(value, bool):
                text = str(value).upper()
            elif isinstance(value, int | float):
                text, code = number_text(value), formats.get((row, column))
                if code and (formatted := number_shown(value, code)) != text:
                    grid.formatted[row, column] = formatted
            else:
                text = date_shown(value, formats.get((row, column), ""))
                grid.oddities[row, column] = "date"
            cells.append(text)
        grid.rows.append(cells)
    for (row, column), oddity in grid.oddities.items():
        if oddity != "date":
            grid.put(row, column, marked[row][column])
