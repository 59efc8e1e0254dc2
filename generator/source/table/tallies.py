"""A designer's own sums, under the pieces or beside them, which would be read as pieces."""

from __future__ import annotations

import re

from generator.problems import Problems, counted
from generator.source.table.header import NUMBER, Column
from generator.source.table.sheet import Sheet, filled, letters, shown

_TOTAL = re.compile(r"(?i)(grand |sub)?(totals?|sum):?")
_WAY_OUT = "if it is a tally, move it to a sheet of its own"


def warn_of_tally_below(
    grid: Sheet, kept: list[int], columns: list[Column], problems: Problems
) -> None:
    """Labels and figures at the end, which lack what every piece has."""
    start = len(kept)
    while start and _is_label_and_figures(grid.rows[kept[start - 1]]):
        start -= 1
    if not 1 < start < len(kept):
        return
    above = kept[max(0, start - 200) : start]
    usual = [it for it in columns if all(_cell(grid, row, it.position) for row in above)]
    for before, row in zip(kept[start - 1 :], kept[start:], strict=False):
        lacks = [it for it in usual if not _cell(grid, row, it.position)]
        label = filled(grid.rows[row])[0]
        kinds = {_singular(_cell(grid, n, it.position)) for it in lacks for n in above}
        if lacks and (row > before + 1 or _singular(label) in kinds):
            rest = counted(len(kept) - kept.index(row), "row")
            message = f"{grid.row(row)} ({shown(label)}) starts what looks like a tally, of {rest},"
            message += " but is read as data"
            hint = f"{_WAY_OUT}; if not, fill in its `{lacks[0].header}`"
            hint += ", or delete the blank row above it" * (row > before + 1)
            problems.warn("second-table", message, grid.place(row), hint)
            return


def warn_of_tally_beside(
    grid: Sheet, kept: list[int], columns: list[Column], problems: Problems
) -> None:
    """Past an empty column: a table that has a total, or another length than the pieces'."""
    for index, first in enumerate(columns[1:], 1):
        if first.position == columns[index - 1].position + 1:
            continue
        left, right = (
            [row for row in kept if any(_cell(grid, row, it.position) for it in side)]
            for side in (columns[:index], columns[index:])
        )
        cells = [_cell(grid, row, it.position) for row in right for it in columns[index:]]
        is_counted = any(it.field == "count" for it in columns[index:])
        is_table = is_counted or (columns[index + 1 :] and any(map(NUMBER.fullmatch, cells)))
        is_apart = right != left and right == kept[: len(right)]
        if right and (any(map(_TOTAL.fullmatch, cells)) or (is_table and is_apart)):
            message = f"column {letters(first.position)}{grid.of_sheet} ({shown(first.header)})"
            message += " starts what looks like a second table, but is read with the pieces"
            hint = f"{_WAY_OUT}; if not, delete the empty column before it"
            problems.warn("second-table", message, grid.place(right[0]), hint)
            return


def _cell(grid: Sheet, row: int, column: int) -> str:
    return "".join(grid.rows[row][column : column + 1]).strip()


def _is_label_and_figures(row: list[str]) -> bool:
    cells = filled(row)
    return len(cells) > 1 and all(map(NUMBER.fullmatch, cells[1:]))


def _singular(label: str) -> str:
    return label.lower().rstrip(":").removesuffix(" cards").removesuffix("s")
