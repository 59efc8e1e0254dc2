"""Which row is the header, and which field each column holds."""

from __future__ import annotations

import re
from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from generator.problems import InputError, Problems
from generator.source.names import field_name
from generator.source.table.sheet import Sheet, filled, letters, shown

NUMBER = re.compile(r"[-+−]?\d[\d.,]*%?")
_NAME = re.compile(r"(card|token|tile|piece)_?(name|title)|name_of_(the_)?card")
_COUNT = re.compile(
    r"((number|num|no|nr|amount)_)?of_(copies|cards)(_in_(the_)?deck)?|(number|num|no|nr|n)_?copies"
    r"|num_?cards|(card|copy|deck|print)_?(count|qty|quantity|copies)|how_many"
    r"|(count|qty|quantity|copies|amount|number)_(in_(the_)?deck|per_deck|to_print)"
    r"|qnty|qte|qté|cnt|anzahl|aantal|antal|quantité|quantite|cantidad|quantidade|quantità"
)
MAYBE_COUNT = ("amount", "amt", "number", "num", "no", "nr", "n", "#", "frequency", "freq")
_USUAL = {
    *("name", "id", "count", "cost", "type", "text", "flavor", "art", "color", "layout", "back"),
    *("title", "description", "effect", "image", "icon", "value", "amount", "rank", "suit"),
    *("keywords", "notes", "from", "to", "players", "prompt", "question", "answer", "word"),
}
_SEARCHED_ROWS = 40


class Column(NamedTuple):
    position: int
    header: str  # as typed
    field: str


def usual_name(header: str) -> str:
    """The field name, with the longer ways to say `name` and `count` understood."""
    name = field_name(header)
    if _NAME.fullmatch(name):
        return "name"
    return (
        "count" if _COUNT.fullmatch(name) or field_name(name.removeprefix("#")) == "count" else name
    )


def familiar(cells: list[str], expected: Collection[str]) -> int:
    """How many different field names, declared or usual, a row holds."""
    names = {usual_name(cell) for cell in cells[:200] if 0 < len(cell) < 60}
    return sum(name in _USUAL or name in expected for name in names)


def find_header(rows: list[list[str]], expected: Collection[str]) -> int:
    """The row that names fields; failing that, the first that is as wide as the table."""
    with_text = ((number, cells) for number, row in enumerate(rows) if (cells := filled(row)))
    top = dict(islice(with_text, _SEARCHED_ROWS))
    top = {n: cells for n, cells in top.items() if not cells[0].startswith(("# ", "//"))
           or usual_name(cells[0]) == "count"} or top  # fmt: skip
    width = max(map(len, top.values()))
    first_wide = next(number for number, cells in top.items() if len(cells) * 2 > width)
    scores = {number: familiar(cells, expected) for number, cells in top.items()}
    best = max(scores, key=scores.__getitem__)
    names = [usual_name(cell) for cell in top[best]]
    if best < first_wide:
        return best if scores[best] > 1 or names == ["name"] else first_wide
    if width == 1:
        return best if names == ["name"] or names[0] in expected else first_wide
    convincing = "name" in names or (scores[best] > 1 and scores[best] * 2 > len(names))
    like_data = any(map(NUMBER.fullmatch, top[best])) and len(names) <= len(top[first_wide])
    return best if convincing and not like_data else first_wide


def _is_scale(headers: list[str], below: list[list[str]]) -> bool:
    """`Roll, 1, 2-3, 4+`, where no row under it ends likewise."""
    last = next((at for at, it in enumerate(headers) if re.fullmatch(r"\d+\+", it)), 0)
    steps = " ".join(it for it in headers[: last + 1] if re.fullmatch(r"[\d –+-]+", it))
    numbers = [int(it) for it in re.findall(r"\d{1,6}", steps)]
    is_rising = len(numbers) > 2 and numbers == sorted(set(numbers))
    return is_rising and not any(it.endswith("+") for row in below for it in row[last : last + 1])


def _heads_numbers(headers: list[str], below: list[list[str]]) -> bool:
    """Whether a word stands over a column of numbers, as no piece's value would."""
    for at, header in enumerate(headers):
        cells = filled([row[at] for row in below if at < len(row)])
        if len(header) > 3 and header.isalpha() and cells[1:] and all(map(NUMBER.fullmatch, cells)):
            return True
    return False


def read_header(
    grid: Sheet, expected: Collection[str], problems: Problems
) -> tuple[int, list[Column]]:
    """The header's row, and the columns that it names."""
    row = find_header(grid.rows, expected)
    top, row = _stack(grid, row)
    _join_stack(grid, top, row)
    _warn_of_rows_above(grid, top, row, problems)
    headers = [" ".join(cell.split()) for cell in grid.as_shown(row)]
    below = grid.rows[row + 1 : row + _SEARCHED_ROWS]
    has_numbers = any(map(NUMBER.fullmatch, headers))
    has_numbers = has_numbers and not (_is_scale(headers, below) or _heads_numbers(headers, below))
    if has_numbers and not familiar(headers, expected):
        message = f"{grid.row(row)} is read as the header, but it looks like data"
        hint = "add a first row that names the columns, such as name, count, text"
        problems.warn("no-header", message, grid.place(row), hint)
    columns = [Column(n, header, field_name(header)) for n, header in enumerate(headers) if header]
    _refuse_twins(grid, row, columns)
    taken = {column.field for column in columns}
    for index, column in enumerate(columns):
        usual = usual_name(column.header)
        if usual not in taken and column.field not in expected:
            columns[index] = column._replace(field=usual)
            taken.add(usual)
    return row, columns


def _warn_of_rows_above(grid: Sheet, top: int, header: int, problems: Problems) -> None:
    """A title is passed over in silence, but not a row full enough to be a piece."""
    width = len(filled(grid.rows[header]))
    for number, row in enumerate(grid.rows[:top]):
        cells = filled(row)
        if len(cells) * 2 > width and not cells[0].startswith(("#", "//")):
            message = f"{grid.row(number)} is left out: it is above the header, in row {header + 1}"
            hint = "move it below the header if it belongs to the table, or else delete it"
            problems.warn("skipped-row", message, grid.place(number), hint)
    groups = [it for it in grid.merges if top - 1 <= it.top == it.bottom < header and it.left]
    for top, left, _, _ in groups[:1]:
        if group := "".join(filled(grid.rows[top][left : left + 1])):
            message = f"{shown(group)}, over several columns in {grid.row(top)}, is left out"
            hint = f"to keep it, write it in each of their headers; or else delete {grid.row(top)}"
            problems.warn("skipped-row", message, grid.place(top), hint)


def _stack(grid: Sheet, row: int) -> tuple[int, int]:
    """The header's first and last rows: its first cell may be merged down over two or three."""
    first = next(column for column, cell in enumerate(grid.rows[row]) if cell.strip())
    for top, left, bottom, _ in grid.merges:
        if left <= first and top <= row <= bottom < min(top + 3, len(grid.rows)):
            return top, bottom
    return row, row


def _join_stack(grid: Sheet, top: int, bottom: int) -> None:
    """The lowest name in each column is the finest."""
    for above in reversed(grid.rows[top:bottom]):
        for column, text in enumerate(above):
            if not filled(grid.rows[bottom][column : column + 1]):
                grid.put(bottom, column, text)


def _refuse_twins(grid: Sheet, row: int, columns: list[Column]) -> None:
    seen: dict[str, Column] = {}
    for column in columns:
        first = seen.setdefault(column.field, column)
        if first is column:
            continue
        both = f"two columns ({letters(first.position)} and {letters(column.position)})"
        if first.header.lower() == column.header.lower():
            fault = f"are both headed {shown(column.header)}"
        else:
            fault = f"both mean `{column.field}`: {shown(first.header)} and {shown(column.header)}"
        message = f"{both}{grid.of_sheet} {fault}"
        raise InputError("duplicate-column", message, "rename or delete one", grid.place(row))
