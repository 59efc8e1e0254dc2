"""Edits a CSV file cell by cell, so that every other cell keeps its quotes and spaces."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass

from generator.editor.text_file import encoded_like, plain_ends
from generator.problems import InputError, Problems
from generator.source.files import decode
from generator.source.table.delimited import has_plain_quotes, read_delimited
from generator.source.table.header import Column, read_header


@dataclass
class _Row:
    cells: list[str]  # as typed, with their quotes
    end: str


class TableEdit:
    """Rows and columns count from 0. `expected` is the fields that the set declares."""

    def __init__(self, data: bytes, name: str, expected: Collection[str] = ()):
        self._data, self._name = data, name
        problems = Problems()
        sheet = read_delimited(data, name, expected, problems)
        self.header, columns = read_header(sheet, expected, problems)
        self.columns: list[Column] = columns
        self.is_doubtful = problems.has("guessed-encoding")
        self._separator = sheet.separator
        self._rows = _rows(text := decode(data, name), sheet.separator)
        if has_plain_quotes(plain_ends(text), sheet.separator):  # which an edit could undo
            for row in self._rows:
                row.cells = [_quoted(it) if '"' in it else it for it in row.cells]

    def saved(self) -> bytes:
        text = "".join(self._separator.join(row.cells) + row.end for row in self._rows)
        return encoded_like(self._data, text)

    def cell(self, row: int, column: int) -> str:
        typed = "".join(self._rows[row].cells[column : column + 1]).strip()
        if re.fullmatch(r'"(?:[^"]|"")*+"', typed):
            typed = typed[1:-1].replace('""', '"')
        return plain_ends(typed).strip()

    def set(self, row: int, column: int, text: str) -> None:
        if self.cell(row, column) == text:
            return
        if self.is_doubtful and not text.isascii():
            message = f"{self._name} is in an old encoding, so these letters could be misread"
            raise InputError("cannot-edit", message, 'save it as "CSV UTF-8" first')
        cells = self._rows[row].cells
        cells += [""] * (column + 1 - len(cells))
        old = cells[column]
        indent = old[: len(old) - len(old.lstrip(" "))]
        keeps_quotes = old.lstrip().startswith('"') and self._separator != "\t"
        if keeps_quotes or re.search(f'["\n\r{re.escape(self._separator)}]', text):
            text = _quoted(text)
        cells[column] = indent + text

    def add_row(self, after: int, copy: bool = False) -> None:
        above = self._rows[after]
        width = len(self._rows[self.header].cells)
        self._rows.insert(after + 1, _Row([*above.cells] if copy else [""] * width, above.end))
        above.end = above.end or self._rows[self.header].end or "\n"

    def remove_row(self, row: int) -> None:
        if not self._rows.pop(row).end:
            self._rows[row - 1].end = ""

    def add_column(self, header: str, field: str) -> Column:
        """After the last one that holds anything."""
        body = self._rows[self.header :]
        at = 1 + max(n for row in body for n, cell in enumerate(row.cells) if cell.strip())
        for row in body:
            if len(row.cells) == at and any(row.cells):
                row.cells.append("")
        self.set(self.header, at, header)
        self.columns.append(Column(at, header, field))
        return self.columns[-1]

    def remove_column(self, column: int) -> None:
        for row in self._rows[self.header :]:
            if len(row.cells) > 1:
                del row.cells[column : column + 1]
        self.columns = [
            it._replace(position=it.position - (it.position > column))
            for it in self.columns
            if it.position != column
        ]


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _rows(text: str, separator: str) -> list[_Row]:
    mark = re.escape(separator)
    ends = rf"{mark}|\r\r\n|\r\n|\r|\n|\Z"
    cell = re.compile(rf'( *+"(?:[^"]++|"")*+" *+|[^{mark}\r\n]*+)({ends})')
    rows, cells = [], []
    for match in cell.finditer(text):
        cells.append(match[1])
        if match[2] != separator:
            rows.append(_Row(cells, match[2]))
            cells = []
        if not match[2]:
            break
    return rows
