"""Any shape of data, as the rows and columns of a table."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from generator import limits
from generator.expressions.values import Fields, Table, UnknownName, show
from generator.model.game import Game, Piece
from generator.model.symbols import Notation, is_cost
from generator.problems import InputError, counted, suggest
from generator.source.names import field_name
from generator.source.nodes import Entries
from generator.text.markup import Span

Cell = str | list[Span]  # a card's markup, or spans that may hold links
KEY = "key"  # the column of a mapping's own keys
_UNLISTED = ("id", "layout", "back", "back_text", "art", "color", "flavor", "rulings")
_IDENTIFIER = re.compile(r"[^\W\d]\w*")
_NOT_IN_A_NAME = re.compile(r"[^\w ]|^\d|\B[A-Z]| [A-Z]\b")


class TableData(NamedTuple):
    rows: list[list[Cell]]  # all of one length
    headed: bool = True  # the first row is the header
    keyed: bool = False  # the first column names the rows
    aligns: Sequence[str] = ()  # "" leaves a column's to its content
    widths: Sequence[float] = ()


def title_of(key: object) -> str:
    """`victory_points` is `Victory points`. Anything but a plain lower-case name is as typed."""
    text = show(key)
    is_name = _IDENTIFIER.fullmatch(text) and text.islower()
    return text.replace("_", " ").capitalize() if is_name else text


def column_title(key: object, row: Entries | None) -> str:
    """A spreadsheet's own header, where its field's name has lost something: `Roll 5+`, `VP`."""
    header = row.values.get(show(key), row).place.column if row else ""
    is_alias = field_name(header) == key and header.lower().replace(" ", "_") != key  # `Qty`
    return header if is_alias or _NOT_IN_A_NAME.search(header) else title_of(key)


def _row_of(game: Game, record: Any) -> Entries | None:
    if not isinstance(record, Fields):
        return game.reader.fact_rows.get(record) if isinstance(record, Table) else None
    return next((piece.row for piece in _pieces_of(game, [record])), None)


def _pieces_of(game: Game, records: list[Any]) -> Iterator[Piece]:
    sets, wanted = (*game.sets.values(), *game.spaces.values()), set(map(id, records))
    return (piece for owner in sets for piece in owner.pieces if id(piece.fields) in wanted)


def named_table(game: Game, name: str) -> Any:
    """The fact or set that `tolls`, `facts.taxes.income` or `goods` names."""
    every = {**game.sets, **game.spaces}
    if name in every and name not in game.facts:
        return [piece.fields for piece in every[name].pieces if piece.count]
    value: Any = game.facts
    for part in name.removeprefix("facts.").split("."):
        known = {show(key): key for key in value} if isinstance(value, dict) else {}
        if part not in known:
            choices = [*known, *(every if value is game.facts else ())]
            raise UnknownName(f"there is no table `{name}`", part, choices)
        value = value[known[part]]
    return value


def heading_of(game: Game, key: str) -> str:
    """A key's title, translated. Those that every game has are Punchboard's own words."""
    return (game.words.own if key in ("name", "text") else game.words)(title_of(key))


def table_of(game: Game, data: Any, options: Mapping[str, Any]) -> TableData:
    """`options` may hold columns, header, transpose, aligns and widths."""
    data = named_table(game, data) if isinstance(data, str) else data
    if not isinstance(data, dict | list | tuple):
        hint = "give it a list of rows, a mapping or a set"
        raise InputError("bad-table", f'"{show(data)}" is not a table', hint)
    header = options.get("header")
    header = {"no": False, "yes": True}.get(header, [header]) if isinstance(header, str) else header
    titles, body = _rows(game, data, options.get("columns"), header)
    count = max(map(len, [titles or [], *body]))
    if isinstance(header, list | tuple):
        _refuse_reordered(header, titles or [])
        titles = _one_each("header", header, count if body else len(header))
    rows = body if header is False or titles is None else [titles, *body]
    limits.BOXES.check(len(rows) * count, "this table")
    cells: list[list[Cell]] = [
        [*map(game.words.show, row), *[""] * (count - len(row))] for row in rows if body
    ]
    headed, keyed = rows is not body, isinstance(data, dict)
    if options.get("transpose"):
        cells = [list(column) for column in zip(*cells, strict=True)]
        headed, keyed, count = header is not False and (headed or keyed), headed, len(rows)
    return TableData(cells, headed, keyed, _aligns(options, count), _widths(options, count))


def _refuse_reordered(header: Sequence[Any], titles: list[Any]) -> None:
    """A header only renames, so the values would stand under each other's titles."""
    given, own = ([show(it).casefold() for it in each] for each in (header, titles))
    if sum(one != other and one in own for one, other in zip(given, own, strict=False)) > 1:
        message = f"`header` names the columns in another order than theirs: {show(titles)}"
        raise InputError("bad-table", message, "to choose their order, use `columns`")


def _rows(
    game: Game, data: Any, columns: Any, header: Any
) -> tuple[list[Any] | None, list[list[Any]]]:
    """The titles, if the data has any, and the values."""
    values = list(data.values() if isinstance(data, dict) else data)
    if values and all(isinstance(value, dict) for value in values):
        if isinstance(data, dict):
            values = [{KEY: title_of(key), **value} for key, value in data.items()]
        return _records(game, values, columns, isinstance(data, dict))
    rows = [list(value) if isinstance(value, list | tuple) else [value] for value in values]
    titles = None
    if isinstance(data, dict):
        rows = [[title_of(key), *row] for key, row in zip(data, rows, strict=True)]
    elif header in (None, True) and len(rows) > 1 and isinstance(values[0], list | tuple):
        titles, rows = rows[0], rows[1:]
    if columns and titles:
        titles = _keys(titles)
        return _records(game, [dict(zip(titles, row, strict=False)) for row in rows], columns)
    if columns and rows:
        titles = list(columns.values()) if isinstance(columns, dict) else _listed(columns)
        titles = _one_each("columns", titles, max(map(len, rows)))
    return titles, rows


def _records(
    game: Game, records: list[Any], columns: Any, keyed: bool = False
) -> tuple[list[Any], list[list[Any]]]:
    is_set = isinstance(records[0], Fields)
    records = list({id(record): record for record in records}.values()) if is_set else records
    known = list(dict.fromkeys(key for record in records for key in record))
    if isinstance(columns, dict):
        titles = dict(columns)
    else:
        names = _keys(_listed(columns)) or [
            key for key in known if not (is_set and key in _UNLISTED)
        ]
        row = _row_of(game, records[0])
        titles = {name: "" if keyed and name == KEY else column_title(name, row) for name in names}
    for name in titles:
        if name not in known:
            hint = suggest(show(name), map(show, known))
            raise InputError("unknown-column", f"the table has no column `{name}`", hint)
    if keyed and KEY not in titles:
        titles = {KEY: "", **titles}
    if is_set:  # it uses its own sets' fields, and not those of the same name in others
        for owner in {piece.set_name for piece in _pieces_of(game, records)}:
            game.reader.mention_of(owner, map(show, titles))
    rows = [[record.get(name) for name in titles] for record in records]
    if is_set and game.settings.symbols:  # a cost is drawn as it is on its card
        braced = Notation(game.settings.symbols).in_braces
        for at in (at for at, name in enumerate(titles) if is_cost(show(name))):
            for cells in rows:
                cells[at] = braced(show(cells[at]))
    return list(titles.values()), rows


def _keys(names: list[Any]) -> list[Any]:
    """A list or mapping that is given as a column's name is only its text."""
    return [show(name) if isinstance(name, list | tuple | dict) else name for name in names]


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def _one_each(key: str, values: Sequence[Any], count: int) -> list[Any]:
    if len(values) != count:
        message = f"`{key}` has {counted(len(values), 'value')} for {counted(count, 'column')}"
        raise InputError("bad-table", message, "give one for each column")
    return list(values)


def _aligns(options: Mapping[str, Any], count: int) -> list[str]:
    aligns = [show(it).replace("centre", "center") for it in _listed(options.get("aligns"))]
    for align in aligns:
        if align not in (known := ("left", "center", "right")):
            raise InputError("bad-choice", f"a column cannot be `{align}`", suggest(align, known))
    return aligns * count if len(aligns) < 2 else _one_each("aligns", aligns, count)


def _widths(options: Mapping[str, Any], count: int) -> list[float]:
    widths = _listed(options.get("widths"))
    if not all(isinstance(width, int | float) and 0 < width < 1e6 for width in widths):
        raise InputError("bad-table", "`widths` needs numbers above 0", "write `widths: [1, 3]`")
    return widths and _one_each("widths", widths, count)
