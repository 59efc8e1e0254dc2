"""Which rows under the header are data, and which are blanks, notes and totals."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from functools import cached_property

from generator import limits
from generator.problems import Problems, counted, listed
from generator.source.table.header import NUMBER, Column, familiar, usual_name
from generator.source.table.sheet import Sheet, filled, letters, shown
from generator.source.table.tallies import warn_of_tally_below, warn_of_tally_beside

_TOTAL = re.compile(
    r"((grand|sub|deck|cards?)[ -]?)?(totals?|sum|summe|gesamt|totale|totaal|average|σ)"
    r"( (cards|copies|count|tokens))?\s*+[:=]?\s*+\d*",
    re.IGNORECASE,
)
_TOTAL_WORD = re.compile(  # in a longer label, which is a total only if it adds up
    r"\b(?:(?:sub)?totals?|sum|summe|gesamt|in (?:the )?deck|deck size|card count"
    r"|(?:all|of) cards)\b",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"#+(\s|$)|//")
_NOTE = re.compile(r"#\D|(notes?|nb|todo|source|comments?)\s*:|[-=_`]{2}|\*+ ", re.IGNORECASE)
_REMARK = re.compile(r":|\d[-/.]\d|(\S+\s+){3}|^(end|exported|generated|page \d)", re.IGNORECASE)
_BRACKETED = re.compile(r"\([^()]*\)")
_RULE = re.compile(r":?[-=]{2,}:?")
_SUSPECT_START = re.compile(
    r"$|[-\s#/=:Σ(]|(?i:tot|su[bm]|grand|gesamt|average|(?:deck|cards?).?t)"
)


class Body:
    """The rows under a header. Each is looked at closely only if it stands out."""

    def __init__(self, grid: Sheet, header: int, columns: list[Column], problems: Problems):
        self.grid = grid
        self.header = header
        self.columns = columns
        self.problems = problems
        self.kept: list[int] = []
        self._positions = {column.field: column.position for column in columns}
        self._lone: list[int] = []
        self._headings = filled(grid.rows[header])
        self._banners = {merge.top for merge in grid.merges if merge.right - merge.left > 1}
        self._sums: defaultdict[int, float] = defaultdict(float)  # by column, of `kept[:_summed]`
        self._sums_at_total = self._sums.copy()
        self._summed = 0
        self._last = next(n for n in reversed(range(len(grid.rows))) if filled(grid.rows[n]))
        full = (n for n in range(self._last, header, -1) if len(filled(grid.rows[n])) > 1)
        self._last_full = next(full, None)

    def select(self) -> list[int]:
        """The numbers, from 0, of the rows that are data."""
        self._fill_merged_cells()
        first = self.columns[0].position
        name = self._positions.get("name", first)
        headings, is_suspect = {it.lower() for it in self._headings}, _SUSPECT_START.match
        below = self.grid.rows[self.header + 1 : self._last + 1]
        limits.CELLS.check(len(below) * (self.columns[-1].position + 1), self.grid.label)
        limits.COPIES.check(sum(map(any, below)), f"the number of rows in {self.grid.label}")
        for number, row in enumerate(below, self.header + 1):
            plain = (
                len(row) > max(first + 1, name)
                and number != self._last_full
                and (row[first + 1].strip() or len(filled(row)) > 1)
                and row[first].lower() not in headings
                and row[name].lower() not in headings
                and not _TOTAL_WORD.search(row[name] or row[first])
                and not is_suspect(row[first])
                and (name == first or not is_suspect(row[name]))
            )
            if plain or self._is_data(number):
                self.kept.append(number)
        if not self._report_likely_totals():
            warn_of_tally_below(self.grid, self.kept, self.columns, self.problems)
        warn_of_tally_beside(self.grid, self.kept, self.columns, self.problems)
        self._report_second_tables()
        self._report_lone_cells()
        self._report_unheaded_cells()
        self._report_hidden_rows()
        return self.kept

    def _fill_merged_cells(self) -> None:
        """A cell merged down over several rows belongs to each of them."""
        rows = self.grid.rows
        merges = [m for m in self.grid.merges if self.header < m.top < min(m.bottom, self._last)]
        spans = [range(merge.top + 1, min(merge.bottom, self._last) + 1) for merge in merges]
        limits.CELLS.check(sum(map(len, spans)), self.grid.label)
        in_use = {n for n, row in enumerate(rows) if any(row)} if merges else set()
        for merge, span in zip(merges, spans, strict=True):
            if text := "".join(rows[merge.top][merge.left : merge.left + 1]):
                for number in in_use.intersection(span):
                    self.grid.put(number, merge.left, text)
                    self.grid.formatted.pop((number, merge.left), None)
                    if formatted := self.grid.formatted.get((merge.top, merge.left)):
                        self.grid.formatted[number, merge.left] = formatted

    def _is_data(self, number: int) -> bool:
        cells = filled(self.grid.rows[number])
        if all(map(_RULE.fullmatch, cells)) or (len(cells) > 1 and cells == self._headings):
            return False
        if self._repeats_header(number, cells):
            return False
        if self._is_total(number, cells):
            return self._skip(number, "a total", cells)
        if self._is_note(number, cells):
            return self._skip(number, "a note", cells)
        if self._is_second_header(number, cells):
            return self._skip(number, "part of the header", cells)
        if len(cells) == 1 and self._may_be_heading(number):
            self._lone.append(number)
        return True

    def _repeats_header(self, number: int, cells: list[str]) -> bool:
        """Whether it heads a second table. Other columns there would be read as the first's."""
        if len(cells) < 2:
            return False
        known = {usual_name(it.header): it.position for it in self.columns}
        row = self.grid.rows[number]
        named = {usual_name(cell): at for at, cell in enumerate(row) if cell.strip()}
        shared = named.keys() & known.keys()
        key = "name" if "name" in known else next(iter(known))
        if key not in shared or len(shared) < 2 or 2 * len(shared) < len(cells):
            return False
        if not named.items() <= known.items():
            message = f"{self.grid.row(number)} is a second header, with other columns"
            hint = f"put the rows below it in the columns of row {self.header + 1}, or in a file"
            hint += " of their own"
            self.problems.error("second-header", message, self.grid.place(number), hint)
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
        if labels:
            if not _TOTAL.fullmatch(labels[0]):
                is_bare = any(len(filled(self.grid.rows[n])) > len(cells) for n in self.kept[-20:])
                # With so few copies it is a card, such as `Total Eclipse`.
                is_named = _TOTAL_WORD.search(labels[0]) and not 0 < self._copies(number) < 3
                return bool(is_named) and is_bare and self._adds_up(number)
            is_stale = self._copies(number) > 2 and not any(
                map(filled, self.grid.rows[number + 1 :])
            )
            return self._adds_up(number) or "total" in labels[0].lower() or is_stale
        if number < (self._last_full or 0) or len(self.kept) < 2:
            return False
        has_words = not all(map(NUMBER.fullmatch, filled(self.grid.rows[self.kept[0]])))
        return has_words and self._adds_up(number)

    def _copies(self, number: int) -> float:
        at = self._positions.get("count")
        return 0 if at is None else _amount("".join(self.grid.rows[number][at : at + 1]))

    def _report_likely_totals(self) -> bool:
        """Whatever their labels: if every row with only a label and a count is a sum."""
        rows, at = self.grid.rows, self._positions.get("count")
        if at is None or len(self.columns) < 3:
            return False
        totals, counts, start = [], [], 0
        for number in self.kept:
            own = self._copies(number)
            if len(cells := filled(rows[number])) > 2 or not own:
                counts.append(own)
            elif len(counts) > 1 and own > 2 and own in (sum(counts), sum(counts[start:])):
                totals.append((number, cells[0]))
                start = len(counts)
            else:
                return False
        for number, label in totals:
            message = f"{self.grid.row(number)} ({shown(label)}) holds only the sum of the"
            message += " counts above it, and is read as data"
            hint = "if it is a total, start it with `# `; if not, fill in another cell"
            self.problems.warn("lone-cell", message, self.grid.place(number), hint)
        return bool(totals)

    def _adds_up(self, number: int) -> bool:
        """Whether a cell is the sum of its column so far, or since the last total."""
        for above in self.kept[self._summed :]:
            for column, cell in enumerate(self.grid.rows[above]):
                self._sums[column] += _amount(cell)
        self._summed = len(self.kept)
        for column, cell in enumerate(self.grid.rows[number]):
            sums = self._sums[column], self._sums[column] - self._sums_at_total[column]
            if cell.startswith("=") or any(s and math.isclose(_amount(cell), s) for s in sums):
                self._sums_at_total = self._sums.copy()
                return True
        return False

    def _is_note(self, number: int, cells: list[str]) -> bool:
        if _COMMENT.match(cells[0]) and len(cells) < len(self.columns):
            return cells[0] != "#" or len(cells) == 1
        if len(cells) > 1 or self._last_full is None:
            return False
        if self._in_prose_column(number):
            return self._is_under_the_table(number)
        if _NOTE.match(cells[0]) or number in self._banners:
            return True
        below_a_gap = number > self._last_full and self._gap_since(self._last_full, number)
        return bool(below_a_gap and _REMARK.search(cells[0][:200])) or len(cells[0].split()) > 8

    def _is_under_the_table(self, number: int) -> bool:
        """Below a gap after the last full row, and with no first cell where every piece has one."""
        rows, first, end = self.grid.rows, self.columns[0].position, self._last_full or 0
        if number < end or filled(rows[number][first : first + 1]):
            return False
        above = (filled(rows[n][first : first + 1]) for n in self.kept[-50:])
        return not all(map(filled, rows[end:number])) and all(above)

    def _is_second_header(self, number: int, cells: list[str]) -> bool:
        """Units or finer headings: no name and no figure, over a row that has both."""
        if number != self.header + 1 or number == self._last or "name" not in self._positions:
            return False
        at, (row, below) = self._positions["name"], self.grid.rows[number : number + 2]
        if len(cells) > 1 and all(map(_BRACKETED.fullmatch, cells)):
            return True
        is_like_data = filled(row[at : at + 1]) or any(map(NUMBER.search, cells))
        is_terse = len(cells) > 1 and all(len(cell.split()) < 3 for cell in cells)
        return is_terse and not is_like_data and bool(filled(below[at : at + 1]))

    def _gap_since(self, start: int, number: int) -> bool:
        return not all(map(filled, self.grid.rows[max(start, number - 10) : number]))

    def _in_prose_column(self, number: int) -> bool:
        """A row with only its text is a piece, where other rows have sentences in that column."""
        row = self.grid.rows[number]
        return next(n for n, cell in enumerate(row) if cell.strip()) in self._prose_columns

    @cached_property
    def _prose_columns(self) -> set[int]:
        sample = self.grid.rows[self.header + 1 : self.header + 30]
        full = [row for row in sample if len(filled(row)) > 1]
        wordy = {n for row in full for n, cell in enumerate(row) if len(cell.split()) > 4}
        return wordy - {self._positions.get("name", -1)}

    def _may_be_heading(self, number: int) -> bool:
        if self._last_full is None or self._in_prose_column(number):
            return False
        lacks_much = "count" in self._positions and len(self.columns) > 2
        return lacks_much or self._gap_since(number - 1, number)

    def _report_second_tables(self) -> None:
        """After a gap: a row of short words, which name fields or stand amid figures."""
        rows, kept = self.grid.rows, self.kept
        for above, number, below in zip(kept, kept[1:], kept[2:], strict=False):
            if number == above + 1 or len(cells := filled(rows[number])) < 2:
                continue
            if any(len(cell.split()) > 3 or re.search(r"\d|[.!?]$", cell) for cell in cells):
                continue
            columns = zip(rows[above], rows[number], rows[below], strict=False)
            if familiar(cells, ()) > 1 or any(
                len(own) > 2 and NUMBER.fullmatch(over) and NUMBER.fullmatch(under)
                for over, own, under in columns
            ):
                message = f"{self.grid.row(number)} ({shown(cells[0])}) looks like the header of"
                message += " a second table, but is read as data"
                hint = "give each table a sheet or a file; or else delete the blank row above it"
                self.problems.warn("second-header", message, self.grid.place(number), hint)

    def _report_lone_cells(self) -> None:
        if self._lone:
            number, *others = self._lone
            text = shown(filled(self.grid.rows[number])[0])
            message = f"{self.grid.row(number)} holds only {text}, and is read as data"
            hint = "if it is a heading or a note, start it with `# `; if not, fill in another cell"
            notes = [f"rows like it: {listed([str(n + 1) for n in others])}"] if others else []
            self.problems.warn("lone-cell", message, self.grid.place(number), hint, *notes)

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
