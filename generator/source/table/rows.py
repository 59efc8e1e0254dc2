"""Which rows under the header are data, and which are blanks, notes and totals."""

from __future__ import annotations

import math
import re

from generator.problems import Problems, counted, listed
from generator.source.table.grid import Grid, filled, letters, shown
from generator.source.table.header import NUMBER, Column

_TOTAL = re.compile(
    r"((grand|sub|deck|cards?)[ -]?)?(totals?|sum|summe|gesamt|totale|totaal|average|σ)"
    r"( (cards|copies|count|tokens))?\s*[:=]?\s*\d*",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"#+(\s|$)|//")
_NOTE = re.compile(r"#\D|(notes?|nb|todo|source|comments?)\s*:|[-=_]{2}|\*+ ", re.IGNORECASE)
_REMARK = re.compile(r":|\d[-/.]\d|(\S+\s+){3}|^(end|exported|generated|page \d)", re.IGNORECASE)
_SUSPECT_STARTS = frozenset(["", "#", "/"])


class Body:
    """The rows under a header. Each is looked at closely only if it stands out."""

    def __init__(self, grid: Grid, header: int, columns: list[Column], problems: Problems):
        self.grid = grid
        self.header = header
        self.columns = columns
        self.problems = problems
        self.kept: list[int] = []
        self._banners = {merge.top for merge in grid.merges if merge.right - merge.left > 1}
        self._sums: dict[int, float] = {}  # by column, over `kept[:_summed]`
        self._summed = 0
        self._last = next(n for n in reversed(range(len(grid.rows))) if filled(grid.rows[n]))
        full = (n for n in range(self._last, header, -1) if len(filled(grid.rows[n])) > 1)
        self._last_full = next(full, None)

    def select(self) -> list[int]:
        """The numbers, from 0, of the rows that are data."""
        self._fill_merged_cells()
        first = self.columns[0].position
        heading = self.grid.rows[self.header][first]
        for number in range(self.header + 1, self._last + 1):
            row = self.grid.rows[number]
            start = row[first] if first < len(row) else ""
            plain = (
                len(row) - row.count("") > 1
                and start[:1].strip() not in _SUSPECT_STARTS
                and start != heading
                and not _TOTAL.fullmatch(start)
            )
            if plain or self._is_data(number):
                self.kept.append(number)
        self._report_unheaded_cells()
        self._report_hidden_rows()
        return self.kept

    def _fill_merged_cells(self) -> None:
        """A cell merged down over several rows belongs to each of them."""
        rows = self.grid.rows
        in_use = {n for n, row in enumerate(rows) if any(row)} if self.grid.merges else set()
        for merge in self.grid.merges:
            if merge.top > self.header and merge.top in in_use:
                text = "".join(rows[merge.top][merge.left : merge.left + 1])
                for number in range(merge.top + 1, min(merge.bottom + 1, len(rows))):
                    if text and number in in_use:
                        self.grid.put(number, merge.left, text)

    def _is_data(self, number: int) -> bool:
        cells = filled(self.grid.rows[number])
        if not cells or (len(cells) > 1 and cells == filled(self.grid.rows[self.header])):
            return False
        if self._is_total(number, cells):
            return self._skip(number, "a total", cells)
        if self._is_note(number, cells):
            return self._skip(number, "a note", cells)
        if len(cells) == 1 and self._may_be_heading(number):
            message = f"{self.grid.row(number)} holds only {shown(cells[0])}, and is read as data"
            hint = "if it is a heading or a note, start it with `# `; if not, fill in another cell"
            self.problems.warn("lone-cell", message, self.grid.place(number), hint)
        return True

    def _skip(self, number: int, kind: str, cells: list[str]) -> bool:
        message = f"{self.grid.row(number)} ({shown(cells[0])}) looks like {kind}, and is left out"
        hint = "if it belongs to the table, fill in its other columns or reword its first cell"
        self.problems.warn("skipped-row", message, self.grid.place(number), hint)
        return False

    def _is_total(self, number: int, cells: list[str]) -> bool:
        labels = [cell for cell in cells if not _is_sum_like(cell)]
        if len(labels) > 1 or not self.kept or len(self.columns) < 2:
            return False
        at_end = number >= (self._last_full or 0)
        first_row = filled(self.grid.rows[self.kept[0]])
        wordier = sum(not NUMBER.fullmatch(cell) for cell in first_row) > len(labels)
        if labels:
            if not _TOTAL.fullmatch(labels[0]):
                return False
            return wordier or (at_end and "total" in labels[0].lower()) or self._adds_up(number)
        return at_end and wordier and len(self.kept) > 1 and self._adds_up(number)

    def _adds_up(self, number: int) -> bool:
        """Whether some cell of the row is the sum of the column above it."""
        for above in self.kept[self._summed :]:
            for column, cell in enumerate(self.grid.rows[above]):
                self._sums[column] = self._sums.get(column, 0) + _amount(cell)
        self._summed = len(self.kept)
        return any(
            self.grid.oddities.get((number, column)) == "formula"
            or (_amount(cell) and math.isclose(_amount(cell), self._sums.get(column, 0)))
            for column, cell in enumerate(self.grid.rows[number])
        )

    def _is_note(self, number: int, cells: list[str]) -> bool:
        if _COMMENT.match(cells[0]) and len(cells) < len(self.columns):
            return cells[0] != "#" or len(cells) == 1
        if len(cells) > 1 or self._last_full is None or self._in_prose_column(number):
            return False
        if _NOTE.match(cells[0]) or number in self._banners:
            return True
        below_a_gap = number > self._last_full and self._gap_since(self._last_full, number)
        return bool(below_a_gap and _REMARK.search(cells[0][:200])) or len(cells[0].split()) > 8

    def _gap_since(self, start: int, number: int) -> bool:
        return not all(map(filled, self.grid.rows[max(start, number - 10) : number]))

    def _in_prose_column(self, number: int) -> bool:
        """A row with only its text is a piece, where other rows have sentences in that column."""
        column = next(n for n, cell in enumerate(self.grid.rows[number]) if cell.strip())
        if any(each.position == column and each.field == "name" for each in self.columns):
            return False
        sample = self.grid.rows[self.header + 1 : self.header + 20]
        others = [row for row in sample if column < len(row) and row is not self.grid.rows[number]]
        return any(len(row[column].split()) > 4 for row in others)

    def _may_be_heading(self, number: int) -> bool:
        if self._last_full is None or self._in_prose_column(number):
            return False
        has_count = any(column.field == "count" for column in self.columns)
        return (has_count and len(self.columns) > 2) or self._gap_since(number - 1, number)

    def _report_unheaded_cells(self) -> None:
        grid, named = self.grid, {column.position for column in self.columns}
        width = len(grid.rows[self.header])
        gapless = len(named) == width
        strays: dict[int, list[int]] = {}
        for number in self.kept:
            row = grid.rows[number]
            if gapless and len(row) <= width:
                continue
            if grid.separator and filled(row[width:]):
                self._report_long_row(number, width)
                continue
            for column, cell in enumerate(row):
                if column not in named and cell.strip():
                    strays.setdefault(column, []).append(number)
        for column, (number, *_) in strays.items():
            message = (
                f"column {letters(column)} has no header, so it is left out, "
                f"with {shown(grid.rows[number][column])} in {grid.cell(number, column)}"
            )
            hint = f"name the column in row {self.header + 1} to use it"
            self.problems.warn("unnamed-column", message, grid.place(number), hint)
        self.kept = [n for n in self.kept if self._has_named_cell(n)] if strays else self.kept

    def _has_named_cell(self, number: int) -> bool:
        row = self.grid.rows[number]
        return any(row[each.position].strip() for each in self.columns if each.position < len(row))

    def _report_long_row(self, number: int, width: int) -> None:
        grid, row = self.grid, self.grid.rows[number]
        extra = next(column for column in range(width, len(row)) if row[column].strip())
        mark = "tab" if grid.separator == "\t" else f"`{grid.separator}`"
        message = (
            f"row {number + 1} has {len(row)} cells, but the header has {width}: "
            f"{shown(row[extra])} in {grid.cell(number, extra)} is under no column"
        )
        hint = f'put "quotes" round a cell that holds a {mark}, or add a header for the column'
        self.problems.error("long-row", message, grid.place(number), hint)

    def _report_hidden_rows(self) -> None:
        if hidden := sorted(self.grid.hidden_rows.intersection(self.kept)):
            numbers = listed([str(number + 1) for number in hidden])
            message = (
                f"{counted(len(hidden), 'hidden row')}{self.grid.of_sheet} ({numbers}) "
                f"{'is' if len(hidden) == 1 else 'are'} read like the others"
            )
            hint = "to leave a piece out, give it a count of 0"
            self.problems.warn("hidden-row", message, self.grid.place(hidden[0]), hint)


def _is_sum_like(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell)) or cell.startswith("=")


def _amount(cell: str) -> float:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return 0.0
