"""CSV and its relatives, whatever their encoding and separator."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from itertools import islice

from generator import limits
from generator.problems import InputError, Place, Problems
from generator.source.files import decode, is_utf
from generator.source.table.header import familiar, find_header
from generator.source.table.sheet import Sheet, filled, shown

SEPARATORS = ",;\t|"
_SAMPLE_ROWS, _SAMPLE_SIZE = 40, 30_000
_SEP_LINE = re.compile(r'"?sep=(\\t|[^\w\n"])"?[,;\t ]*\n', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*+"')
_MUST_BE_QUOTED = re.compile(r'"(?=.*[,"].*")(?:[^"]|"")*+"|""')
_IN_A_SENTENCE = re.compile(r"\b\w{1,20} \w{1,20}, [a-z]+ \w+")
_ROW_START = re.compile(r"\n[^\n]*[^\W\d][,;\t]\S[^\n]*$")
# What Windows-1252 makes of text in another old encoding: signs and capitals inside words.
_GARBLED = r"[a-z][À-ÞŽŠŒŸ]|[^\W\d_][‡ˆ‰‹›ƒ¡¢£¤¥¦§¨¬¯±³¶¸¹¼½¾¿˜†][a-zà-ÿ]|[^\0-\x7f]{5}|[\x80-\x9f]"


def read_delimited(data: bytes, label: str, expected: Collection[str], problems: Problems) -> Sheet:
    grid = Sheet(label)
    text = _text(data, label, problems)
    if declared := _SEP_LINE.match(text):
        grid.separator = declared[1].replace("\\t", "\t")
        text = text[declared.end() - 1 :]  # its line stays, blank, so that rows keep their numbers
    else:
        grid.separator = _separator(text, expected)
    end = len(text.rstrip(grid.separator + "\n \x1a"))
    text = text[:end] + grid.separator * text[end:].partition("\n")[0].count(grid.separator)
    if len(text) > limits.CELLS.most:
        limits.CELLS.check(text.count(grid.separator) + text.count("\n"), label, Place(label))
    reader = csv.reader(
        io.StringIO(text),
        delimiter=grid.separator,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_NONE if has_plain_quotes(text, grid.separator) else csv.QUOTE_MINIMAL,
    )
    try:
        grid.rows = list(reader)
    except csv.Error:
        _read_loose_quotes(text, grid)
    if len(grid.rows) != reader.line_num and _warn_of_swallowed_rows(grid, problems):
        return grid
    if not _warn_of_long_row(grid, problems) and grid.separator == "," and ", " in text:
        _warn_of_split_text(text, grid, problems)
    _warn_of_short_row(grid, problems)
    return grid


def has_plain_quotes(text: str, separator: str) -> bool:
    """Google Sheets writes a TSV so. Others quote the header too, or only where they must."""
    if separator != "\t" or '"' not in text or '"' in text.lstrip("\n").partition("\n")[0]:
        return False
    cells = [it for it in re.split("[\t\n]", text) if '"' in it]
    if any(it[0] == '"' and it.count('"') % 2 for it in cells):
        return False  # it may hold a line break
    return not all(_MUST_BE_QUOTED.fullmatch(it) for it in cells)


def _warn_of_short_row(grid: Sheet, problems: Problems) -> None:
    """A forgotten separator moves a row's words into the column of numbers before them."""
    width = len(next(filter(filled, grid.rows), ()))
    short = [n for n, it in enumerate(grid.rows) if len(it) == width - 1 > 1 and " " in it[-1]]
    above = [it[-2] for it in grid.rows if len(it) == width][1:] if short else []
    if len(above) > len(short) and all(it.isdigit() for it in above):
        row = short[0]
        message = f"{grid.row(row)} lacks a cell, so {shown(grid.rows[row][-1])} is among numbers"
        hint = f"add the `{grid.separator}` that is missing"
        problems.warn("split-cell", message, grid.place(row), hint)


def _warn_of_long_row(grid: Sheet, problems: Problems) -> bool:
    """A stray separator moves the cells after it, and only a blank falls off the end."""
    lengths = Counter(map(len, filter(None, grid.rows)))
    width = len(next(filter(filled, grid.rows), ()))
    longer = sum(count for length, count in lengths.items() if length > width)
    if not longer or longer >= lengths[width]:
        return False
    rows = (n for n, it in enumerate(grid.rows) if len(it) > width and len(filled(it)) > 1)
    for number in (n for n in rows if not filled(grid.rows[n][width:])):
        message = f"{grid.row(number)} has {len(grid.rows[number])} cells, and the others {width}"
        hint = f'put " at both ends of a text that holds `{grid.separator}`,'
        problems.warn("split-cell", message, grid.place(number), f"{hint} or delete the last one")
        return True
    return False


def _warn_of_split_text(text: str, grid: Sheet, problems: Problems) -> None:
    """`Draw 1, then discard` with no quotes fills two cells, and may still fit the header."""
    bare = _QUOTED.sub('""', text)
    is_spaced = bare.count(", ") * 3 > bare.count(",")  # as its every cell may be
    if not is_spaced and (found := _IN_A_SENTENCE.search(bare)):
        row = bare.count("\n", 0, found.start())
        if row < len(grid.rows) and not filled(grid.rows[row][len(grid.rows[0]) :]):
            message = f"the comma in {shown(found[0])} starts a new cell"
            hint = 'put " at both ends of the text; if it is meant, leave out the space'
            problems.warn("split-cell", message, grid.place(row), hint)


def _text(data: bytes, label: str, problems: Problems) -> str:
    text = decode(data, label)
    if (zero := text.find("\0")) >= 0:
        message = f"{label} holds a zero byte, which is not text"
        hint = "delete that character, or export the table again as CSV or xlsx"
        raise InputError("bad-table", message, hint, Place(label, text.count("\n", 0, zero) + 1))
    if re.match(r"\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table)", text, re.IGNORECASE):
        hint = "open it in a spreadsheet program, and save it as CSV or xlsx"
        raise InputError("bad-table", f"{label} is a document, not a table", hint, Place(label))
    if not is_utf(data) and (odd := re.search(_GARBLED, text)):
        text = _doubt_encoding(data, text, odd.start(), label, problems)
    text = text.replace("\r\n", "\n")
    if "\r" in text:  # from an old Mac, or doubled by a script
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.replace("\ufeff", ""))
    return text


def _doubt_encoding(data: bytes, text: str, at: int, label: str, problems: Problems) -> str:
    """Old encodings cannot be told apart for sure, so show the designer what was read."""
    line = len(text[: at + 1].splitlines())
    if not re.search(_GARBLED, from_a_mac := data.decode("mac_roman")):
        text = from_a_mac
    sample = shown(text[max(0, at - 10) : at + 12])
    message = f"this file is not in UTF-8, so some letters may be misread, as in {sample}"
    problems.warn("guessed-encoding", message, Place(label, line), 'save it as "CSV UTF-8"')
    return text


def _separator(text: str, expected: Collection[str]) -> str:
    """The one that gives the most familiar header, and then the most even rows."""

    sample = text[:_SAMPLE_SIZE]

    def merit(separator: str) -> tuple[int, bool, float, int]:
        reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
        rows = list(islice(filter(filled, reader), _SAMPLE_ROWS))
        if not rows:
            return 1, False, 0, 0  # the file is nothing but this separator
        top = find_header(rows, expected)
        header = rows[top]
        fits = sum(1 < len(row) <= len(header) for row in rows[top:]) / len(rows)
        even = sum(len(row) == len(header) for row in rows[top:]) / len(rows)
        is_prose = top > 0 and sample.count(separator) == sample.count(separator + " ")
        return familiar(header, expected), fits >= 0.3 and not is_prose, even, len(header)

    return max(SEPARATORS, key=merit)


def _read_loose_quotes(text: str, grid: Sheet) -> None:
    """For what the csv module refuses: `"Run," she said` is text, and a lone quote is an error."""
    mark = re.escape(grid.separator)
    cell = re.compile(rf' *+(?:"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}|\n|\Z)')
    row: list[str] = []
    for match in cell.finditer(text):
        quoted, bare, end = match.groups()
        if bare and bare.startswith('"') and bare.count('"') % 2:
            where = grid.cell(len(grid.rows), len(row))
            message = f"{where} opens a quote that is not closed at its end: {shown(bare)}"
            hint = 'put " at both ends of the cell, and write each quote inside it twice ("")'
            raise InputError("unclosed-quote", message, hint, grid.place(len(grid.rows)))
        row.append(bare if quoted is None else quoted.replace('""', '"'))
        if end != grid.separator:
            grid.rows.append(row)
            row = []
        if not end:
            return


def _warn_of_swallowed_rows(grid: Sheet, problems: Problems) -> bool:
    """Two stray quotes make one valid cell of all the rows between them."""
    width = max(map(len, grid.rows[:_SAMPLE_ROWS]), default=0)
    usual = Counter(map(len, grid.rows[:_SAMPLE_ROWS] or [[]])).most_common(1)[0][0]
    tight = re.compile(re.escape(grid.separator) + "(?! )")  # in prose, a space follows a comma
    is_found = False
    for number, row in enumerate(grid.rows):
        for column, cell in enumerate(row):
            held = len(tight.findall(cell)) if "\n" in cell else 0
            is_two_rows = len(row) > usual > 1 and len(row) + held == 2 * usual - 1
            is_inches = held and cell[-1].isdigit() and _ROW_START.search(cell)  # `Gun,Range 12"`
            if held >= max(2, width - 1) or (held and is_two_rows) or is_inches:
                message = f"{grid.cell(number, column)} seems to hold the rows after it"
                hint = 'look for a " at its start that is closed only on a later line'
                problems.warn("unclosed-quote", message, grid.place(number), hint)
                is_found = True
    return is_found
