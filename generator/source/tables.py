"""Tables as people save them, to rows of text that remember their cell."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from itertools import repeat
from pathlib import Path

from generator.problems import InputError, Place, Problems, listed
from generator.source.files import Files
from generator.source.nodes import Entries, Items, Node
from generator.source.table.header import Column, familiar, find_header, read_header, usual_name
from generator.source.table.sheet import Cell, Sheet, filled, letters

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a file's ending may be wrong


def is_workbook(data: bytes) -> bool:
    return data.startswith(_WORKBOOK_STARTS)


def read_table(
    path: Path, files: Files, sheet: str | None = None, expected: Collection[str] = ()
) -> Items:
    """One `Entries` a row, keyed by field name. `expected` is the columns that the game names.

    As a mapping, it says whether each has a declared type; otherwise they all do.
    """
    label, data = files.label(path), files.read_bytes(path)
    if is_workbook(data):
        grid = _one_sheet(data, label, sheet, expected)
    elif sheet is not None:
        message = f'{label} is a single table, so it has no sheet "{sheet}"'
        raise InputError("unknown-sheet", message, "leave out the sheet's name")
    else:
        from generator.source.table.delimited import read_delimited

        grid = read_delimited(data, label, expected, files.problems)
    if not any(map(filled, grid.rows)):
        what = f'the sheet "{grid.name}" of {label}' if grid.name else label
        hint = "give it a row of column names, such as name, count, text, and rows below that"
        raise InputError("empty-table", f"{what} is empty", hint, Place(label))
    _offer_quotes(grid, files.problems)
    return _entries(grid, expected, files.problems)


def card_sheets(path: Path, files: Files) -> list[str]:
    """The names of a workbook's sheets that hold cards. A text file has no sheets."""
    data = files.read_bytes(path)
    if not is_workbook(data):
        return []
    from generator.source.table.workbook import read_workbook

    return [grid.name for grid in _likeliest(read_workbook(data, files.label(path), None), ())]


def list_sheets(path: Path, files: Files, expected: Collection[str]) -> list[str]:
    """The names of the sheets that hold anything, the likeliest first."""
    data = files.read_bytes(path)
    if not is_workbook(data):
        return []
    from generator.source.table.workbook import read_workbook

    grids = read_workbook(data, files.label(path), None)
    shown = [it for it in grids if not it.hidden and any(map(filled, it.rows))]
    return [it.name for it in dict.fromkeys([*_likeliest(grids, expected), *shown])]


def _one_sheet(data: bytes, label: str, sheet: str | None, expected: Collection[str]) -> Sheet:
    from generator.source.table.workbook import read_workbook

    grids = _likeliest(read_workbook(data, label, sheet), expected)
    if len(grids) > 1:
        names = listed([f'"{grid.name}"' for grid in grids], most=12)
        message = f"{label} has several sheets that could be meant: {names}"
        first = grids[0].name
        hint = f"name one, as in `sheet: {first}`; in a fact, add `#{first}` to the file's name"
        raise InputError("several-sheets", message, hint)
    return grids[0] if grids else Sheet(label)


def _likeliest(grids: list[Sheet], expected: Collection[str]) -> list[Sheet]:
    """The sheets that look most like a list of pieces."""

    def likeness(grid: Sheet) -> tuple[bool, bool, bool, bool, bool]:
        top = find_header(grid.rows, expected)
        header = filled(grid.rows[top])
        names = set(map(usual_name, header))
        has_rows = any(map(filled, grid.rows[top + 1 :]))
        has_fields = bool(expected) and names >= set(expected) - {"id", "count", "layout", "back"}
        of_pieces = "name" in names or familiar(header, expected) > 1
        return has_rows, not grid.hidden, has_fields, of_pieces, of_pieces or len(header) > 1

    scored = [(likeness(grid), grid) for grid in grids if any(map(filled, grid.rows))]
    best = max((score for score, _ in scored), default=None)
    return [grid for score, grid in scored if score == best]


class _Quoter:
    def __init__(self, sheet: Sheet | None):
        self.sheet = sheet

    def __call__(self, line: int) -> str:
        return self.sheet.quote(line) if self.sheet else ""


def _offer_quotes(grid: Sheet, problems: Problems) -> None:
    """A place names no sheet, so once two sheets of a file are read, neither can be quoted."""
    earlier = problems.quoters.get(grid.label)
    is_second = isinstance(earlier, _Quoter) and (
        not earlier.sheet or earlier.sheet.name != grid.name
    )
    problems.quoters[grid.label] = _Quoter(None if is_second else grid)


def _entries(grid: Sheet, expected: Collection[str], problems: Problems) -> Items:
    from generator.source.table.rows import Body
    from generator.source.table.values import Values, settle_count

    header, columns = read_header(grid, expected, problems)
    rows = Body(grid, header, columns, problems).select()
    _warn_of_looks(grid, rows, columns, problems)
    cells = _by_column([grid.rows[row] for row in rows], columns)
    table = [Values(grid, column, rows, each) for column, each in zip(columns, cells, strict=True)]
    settle_count(table, header, expected, problems)
    decimal_commas = any(values.has_decimal_commas() for values in table)
    for values in table:
        name = values.column.field
        is_typed = expected.get(name) if isinstance(expected, Mapping) else name in expected
        values.tidy(bool(is_typed), decimal_commas, problems)
    fields = [values.column.field for values in table]
    key_lines = dict.fromkeys(fields, header + 1)
    label, lines = grid.label, [row + 1 for row in rows]
    scalars = [values.scalars() for values in table]
    by_field = map(dict, map(zip, repeat(fields), zip(*scalars, strict=True)))
    places = map(Place, repeat(label), lines)
    items: list[Node] = list(map(Entries, by_field, places, repeat(key_lines)))
    return Items(items, grid.place(header))


def _warn_of_looks(grid: Sheet, rows: list[int], columns: list[Column], problems: Problems) -> None:
    """Where the sheet shows something else than its cells hold."""
    if not (grid.looks or grid.merges):
        return
    kept, named = set(rows), {column.position for column in columns}

    def read(cells: Iterable[Cell]) -> list[Cell]:
        inside = (cell for cell in cells if cell[0] in kept and cell[1] in named)
        return sorted((row, at) for row, at in inside if filled(grid.rows[row][at : at + 1]))

    wide = (it for it in grid.merges if it.right > it.left and it.left + 1 in named)
    for code, cells, fault, hint in (
        (
            "struck-out",
            read(grid.looks.get("struck", ())),
            "is struck out, wholly or in part, but all of it is read",
            "to leave a piece out, give it a count of 0; to drop a value, delete it",
        ),
        (
            "raised-figure",
            read(grid.looks.get("raised", ())),
            "has a raised or lowered figure, which prints on the line: 2³ as 23",
            "write it as <sup>3</sup> or <sub>3</sub>",
        ),
        (
            "dingbat-font",
            read(grid.looks.get("dingbat", ())),
            "is in a font such as Wingdings, whose signs print as the letters that stand for them",
            "paste the sign itself, such as ✓, or write an icon, such as <check>",
        ),
        (
            "conditional-format",
            read(grid.looks.get("conditional", ())),
            "may be shown otherwise by a conditional format, which is not read",
            "give the cell that format itself",
        ),
        (
            "merged-cell",
            read((merge.top, merge.left) for merge in wide),
            "is merged across columns, and is read in the first of them only",
            "unmerge it, and type the value in each column that should have it",
        ),
    ):
        if cells:
            others = [f"{letters(column)}{row + 1}" for row, column in cells[1:]]
            notes = [f"cells like it: {listed(others)}"] if others else []
            message = f"{grid.cell(*cells[0])} {fault}"
            problems.warn(code, message, grid.place(cells[0][0]), hint, *notes)


def _by_column(rows: list[list[str]], columns: list[Column]) -> list[list[str]]:
    width = columns[-1].position + 1
    if min(map(len, rows), default=0) < width:
        rows = [row + [""] * (width - len(row)) for row in rows]
    return [[row[position].strip() for row in rows] for position, _, _ in columns]
