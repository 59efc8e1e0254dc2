"""An Excel 97 workbook. calamine gives its values; its records tell what calamine leaves out."""

from __future__ import annotations

import io
import struct
from bisect import bisect_left
from collections.abc import Collection, Iterator
from itertools import accumulate, dropwhile, takewhile
from typing import NamedTuple

from generator import limits
from generator.problems import Place
from generator.source.table import excel
from generator.source.table.formats import BUILT_IN
from generator.source.table.sheet import Cell, Look, Merge, Sheet, is_dingbat_font, locked

# Record types, from Microsoft's [MS-XLS].
_SHEET, _END, _PASSWORD, _ROW, _FORMULA, _BOOL_OR_ERROR = 0x85, 0x0A, 0x2F, 0x208, 0x06, 0x205
_RUN_OF_NUMBERS, _DIMENSIONS, _STYLE, _FORMAT, _MERGES = 0xBD, 0x200, 0xE0, 0x41E, 0xE5
_STRINGS, _CONTINUED, _SHARED_TEXT, _START = 0xFC, 0x3C, 0xFD, 0x809
_FONT = 0x31
_VALUES = (0x203, 0x27E, _FORMULA, _RUN_OF_NUMBERS, _BOOL_OR_ERROR, 0x204, 0xD6, _SHARED_TEXT)
_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}


class _Style(NamedTuple):
    code: str  # its number format
    looks: Collection[Look]


def read_xls(data: bytes, label: str) -> list[Sheet]:
    stream = _workbook_stream(data, label)
    starts, styles = _read_globals(stream, label)
    if len(set(starts)) < len(starts):
        raise ValueError("two sheets are one")
    surveys, cells = [], 0
    for start in starts:
        grid = Sheet(label)
        formats: dict[Cell, str] = {}
        cells += 1000 + _survey(_records(stream, start), grid, styles, formats)  # sheets cost too
        limits.CELLS.check(cells, label, Place(label))
        surveys.append((grid, formats))
    limits.WORKBOOK.check(_characters(stream, starts), label, Place(label))
    book = excel.open_workbook(io.BytesIO(data))
    for sheet, (grid, formats) in zip(book.sheets_metadata, surveys, strict=True):
        grid.name, grid.hidden = sheet.name, not str(sheet.visible).endswith("Visible")
        excel.fill(grid, book, formats)
    return [grid for grid, _ in surveys]


def _read_globals(stream: bytes, label: str) -> tuple[list[int], list[_Style]]:
    """Where each sheet starts, and the cells' styles."""
    starts, styles, codes = [], [], dict(BUILT_IN)
    fonts, looks = 0, dict[int, set[Look]]()
    for kind, body in _records(stream, 0):
        if kind == _PASSWORD:
            raise locked(label)
        if kind == _SHEET:
            starts.append(int.from_bytes(body[:4], "little"))
        elif kind == _FORMAT:
            code = body[5:].decode("utf-16-le" if body[4] & 1 else "latin-1", "replace")
            codes[int.from_bytes(body[:2], "little")] = code
        elif kind == _FONT:
            looks[fonts] = {"struck"} if body[2] & 8 else set()
            if is_dingbat_font(body[16:].replace(b"\0", b"").decode("latin-1")):
                looks[fonts].add("dingbat")
            fonts += 2 if fonts == 3 else 1  # no font has the number 4
        elif kind == _STYLE:
            font, code_number = struct.unpack_from("<HH", body)
            styles.append(_Style(codes.get(code_number, ""), looks.get(font, ())))
    return starts, styles


def _survey(
    records: Iterator[tuple[int, bytes]],
    grid: Sheet,
    styles: list[_Style],
    formats: dict[Cell, str],
) -> int:
    """Note a sheet's errors, hidden rows, merges and formats. Returns its number of cells."""
    bottom = right = 0
    for kind, body in records:
        if kind in _VALUES:
            row, column = struct.unpack_from("<HH", body)
            count = (len(body) - 6) // 6 if kind == _RUN_OF_NUMBERS else 1
            if row > bottom or column + count - 1 > right:
                bottom, right = max(bottom, row), max(right, column + count - 1)
                excel.check_extent(grid, (bottom, right))
            for n in range(count):
                style = styles[struct.unpack_from("<H", body, 4 + 6 * n)[0]]
                if style.code:
                    formats[row, column + n] = style.code
                grid.note_looks((row, column + n), style.looks)
            if (error := _error(kind, body)) is not None:
                grid.oddities[row, column] = "error"
                grid.put(row, column, _ERRORS.get(error, "#N/A"))
        elif kind == _ROW and body[12] & 0x20:
            grid.hidden_rows.add(int.from_bytes(body[:2], "little"))
        elif kind == _MERGES:
            spans = struct.iter_unpack("<4H", body[2:])
            grid.merges += [Merge(top, left, last, end) for top, last, left, end in spans]
        elif kind == _DIMENSIONS and len(body) == 14:  # calamine reserves room by it
            first, after, left, past = struct.unpack_from("<IIHH", body)
            if not (first <= after <= 65536 and left <= past <= 257):
                raise ValueError("a sheet is larger than the format allows")
    return (bottom + 1) * (right + 1)


def _characters(stream: bytes, starts: list[int]) -> int:
    """A long shared text is stored once, but takes its room again in each cell that shows it."""
    rest = dropwhile(lambda record: record[0] != _STRINGS, _records(stream, 0))
    pieces = [body for _, body in takewhile(lambda r: r[0] in (_STRINGS, _CONTINUED), rest)]
    lengths = list(_string_lengths(pieces))
    return sum(
        lengths[int.from_bytes(body[6:10], "little")]
        for start in starts
        for kind, body in _records(stream, start)
        if kind == _SHARED_TEXT
    )


def _string_lengths(pieces: list[bytes]) -> Iterator[int]:
    """A text that runs on into the next record says there again how wide its letters are."""
    data, ends = b"".join(pieces), list(accumulate(map(len, pieces)))
    at = 8
    while at + 3 <= len(data):
        length, flags = struct.unpack_from("<HB", data, at)
        yield length
        styles, sounds = 2 * bool(flags & 8), 4 * bool(flags & 4)
        at += 3 + styles + sounds
        trailer = 4 * int.from_bytes(data[at - sounds - styles : at - sounds], "little")
        trailer += int.from_bytes(data[at - sounds : at], "little")
        while (room := (ends[bisect_left(ends, at)] - at) >> (flags & 1)) < length:
            at = ends[bisect_left(ends, at)] + 1
            length, flags = length - room, data[at - 1]
        at += (length << (flags & 1)) + trailer


def _error(kind: int, body: bytes) -> int | None:
    if kind == _BOOL_OR_ERROR and body[7]:
        return body[6]
    if kind == _FORMULA and body[12:14] == b"\xff\xff" and body[6] == 2:
        return body[8]
    return None


def _records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    """Those of one sheet, without the charts in it, each of which has its own start and end."""
    depth = 0
    while True:
        kind, size = struct.unpack_from("<HH", stream, at)
        depth += (kind == _START) - (kind == _END)
        if kind == _END and depth <= 0:
            return
        if depth <= 1:
            yield kind, stream[at + 4 : at + 4 + size]
        at += 4 + size


def _workbook_stream(data: bytes, label: str) -> bytes:
    """The workbook's records, out of the compound file ([MS-CFB]) that holds them."""
    size = {9: 512, 12: 4096}[data[30]]
    sectors = [data[at : at + size] for at in range(size, len(data), size)]
    table_length, directory_start, _, _, small_table_start, _, more, _ = _numbers(data[44:76])
    index = _numbers(data[76:512])
    while len(index) < min(table_length, len(sectors)):
        *listed, more = _numbers(sectors[more])
        index += listed
    table = _numbers(b"".join(sectors[number] for number in index[:table_length]))
    directory = _chain(sectors, table, directory_start)
    entries = {
        name[: max(0, length - 2)].decode("utf-16-le", "replace"): (start, stream_size)
        for name, length, start, stream_size in struct.iter_unpack("<64sH50xII4x", directory)
    }
    if "EncryptedPackage" in entries:
        raise locked(label)
    start, length = entries.get("Workbook") or entries["Book"]
    if length >= 4096:
        return _chain(sectors, table, start)
    pool = _chain(sectors, table, entries["Root Entry"][0])
    small_sectors = [pool[at : at + 64] for at in range(0, len(pool), 64)]
    return _chain(small_sectors, _numbers(_chain(sectors, table, small_table_start)), start)


def _chain(sectors: list[bytes], table: list[int], number: int) -> bytes:
    found: list[bytes] = []
    while number < len(table):
        if len(found) > len(sectors):
            raise ValueError("its sectors form a loop")
        found.append(sectors[number])
        number = table[number]
    return b"".join(found)


def _numbers(data: bytes) -> list[int]:
    return list(struct.unpack(f"<{len(data) // 4}I", data))
