"""A column's cells as text that the model can type: counts, decimal commas and damaged cells."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from itertools import repeat

from generator.problems import Place, Problems, counted
from generator.source.nodes import Figure, Scalar
from generator.source.table.header import MAYBE_COUNT, Column
from generator.source.table.sheet import Sheet, shown

ERRORS = {
    *("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!"),
    *("#ERROR!", "#WERT!", "#BEZUG!", "#NV", "#VALEUR!", "#NOM?", "#ZAHL!", "#NOMBRE!", "#N/D"),
    *("#¡DIV/0!", "#¿NOMBRE?", "#¡VALOR!", "#¡REF!", "#VALOR!", "#NOME?", "#VALORE!", "#RIF!"),
    *("#NAAM?", "#WAARDE!", "#VERW!", "#DEEL/0!", "#N/B", "#FIELD!", "#BLOCKED!", "#UNKNOWN!"),
    *(f"Err:{number}" for number in range(501, 541)),
}
_ALWAYS_TEXT = ("name", "id", "text", "flavor")
_COUNT = re.compile(r"['x×*]?\s*(\d{1,9})(?:[.,]0{1,2})?\s*(?:[x×]|cop(?:y|ies)|cards?|pcs)?", re.I)
_COMMA_NUMBER = re.compile(r"[-+]?(\d+|[1-9]\d{0,2}([. \xa0\u202f]\d{3})+)(,\d+)?")
_DECIMAL_COMMA = re.compile(r"[-+]?\d{1,9},(\d{1,2}|\d{4,15})(\s?%)?")
_UNSIGNED = re.compile(r"(?=.*[1-9])[\d\s.,/%$€£¥]+")
_FIGURES = re.compile(r"[-+]?[\d., \xa0\u202f]+")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_SAVED_DATE = re.compile(rf"\d\d?-{_MONTH}|{_MONTH}-\d\d")  # how Excel saves a typed 1-2
_DATE_HEADER = re.compile(r"(^|_)(date|datum|day|time|duration|updated|created|modified)($|_)")
_STOPWATCH = re.compile(r"\d:\d\d:(?!00)\d\d")  # a typed 1:30 has no seconds
_AS_TEXT = "format the column as Text, and type the cell again"


class Values:
    """The cells of one column, in the rows that are data."""

    def __init__(self, grid: Sheet, column: Column, rows: list[int], cells: list[str]):
        self.grid = grid
        self.column = column
        self.rows = rows
        self.cells = cells
        self._numbers: dict[str, float] = {}  # for the texts that have a comma or a gap in them

    def scalars(self) -> list[Scalar]:
        grid, (position, header, field) = self.grid, self.column
        lines = [row + 1 for row in self.rows]
        found = [*map(Scalar, self.cells, repeat(grid.label), lines, repeat(False), repeat(header))]
        if field == "count" or not (grid.formatted or self._numbers):
            return found
        for index, (row, text) in enumerate(zip(self.rows, self.cells, strict=True)):
            formatted = grid.formatted.get((row, position))
            if text in self._numbers:
                found[index] = Figure.of(self._numbers[text], text, found[index].place)
            elif formatted or (formatted == "" and text == "0"):  # a hidden zero is a blank
                formatted = re.sub("^- +", "-\xa0", formatted)  # `- €` is no bullet
                found[index] = Figure.of(_number(text), formatted, found[index].place)
        return found

    def has_decimal_commas(self) -> bool:
        """Whether it shows, beyond doubt, that the table writes one and a half as 1,5."""
        return (
            self.grid.separator == ";"
            and self._is_numbers(self.cells)
            and any("," in text and not _THOUSANDS.fullmatch(text) for text in self.cells)
        )

    def tidy(self, declared: bool, decimal_commas: bool, problems: Problems) -> None:
        distinct = set(self.cells) - {""}
        short = [text for text in distinct if len(text) < 10]
        if self.grid.oddities or not ERRORS.isdisjoint(short):
            self._report_lost_values(problems)
        if self.grid.oddities or any(map(_SAVED_DATE.fullmatch, short)):
            self._report_dates(problems)
        if self.grid.formatted:
            self._report_hidden_values(problems)
        if self.column.field == "count":
            self._replace({t: str(int(m[1])) for t in distinct if (m := _COUNT.fullmatch(t))})
        elif self._is_numbers(distinct):
            self._read_numbers(distinct, declared, decimal_commas, problems)
        elif not declared and self.column.field not in _ALWAYS_TEXT:
            if self.grid.separator == ";":
                self._note_numbers(filter(_DECIMAL_COMMA.fullmatch, distinct))
            signs = {text for text in short if len(text) < 3 and not text.isdigit()}  # such as X
            if any(map(_THOUSANDS.fullmatch, short)):
                figures = {text for text in distinct if _FIGURES.fullmatch(text)}
                if len(figures) * 2 >= len(distinct - signs):
                    numbers = {text for text in figures if _COMMA_NUMBER.fullmatch(text)}
                    self._read_numbers(numbers, declared, decimal_commas, problems)

    def _note_numbers(self, texts: Iterable[str]) -> None:
        """1,5 is one and a half in sums. It prints as typed, since it may be two faces of a die."""
        for text in texts:
            digits = re.sub(r"[.\s]", "", text).replace(",", ".").replace("%", "e-2")
            if digits != text and len(digits) < 40:
                self._numbers[text] = _number(digits)

    def _is_numbers(self, texts: Iterable[str]) -> bool:
        is_text = self.column.field in _ALWAYS_TEXT
        return not is_text and all(map(_COMMA_NUMBER.fullmatch, filter(None, texts)))

    def _replace(self, changes: dict[str, str]) -> None:
        self.cells = [changes.get(cell, cell) for cell in self.cells]

    def _where(self, index: int) -> tuple[str, Place]:
        row = self.rows[index]
        return self.grid.cell(row, self.column.position), self.grid.place(row, self.column.header)

    def _report_lost_values(self, problems: Problems) -> None:
        for index, row in enumerate(self.rows):
            oddity = self.grid.oddities.get((row, self.column.position))
            text = self.cells[index]
            if oddity == "formula":
                code, fault = "unsaved-formula", "a formula with no saved value"
                hint = "open the file in a spreadsheet program and save it, or type the value"
            elif oddity == "picture":
                code, fault = "picture-in-cell", "a picture, which cannot be read from a workbook"
                hint = "save the picture in the game's folder, and type its file name in the cell"
            elif oddity == "error" or text in ERRORS:
                code, fault = "formula-error", f"the spreadsheet error {text}"
                hint = f"mend its formula; if it is text that starts with +, - or =, {_AS_TEXT}"
            else:
                continue
            cell, place = self._where(index)
            problems.error(code, f"{cell} holds {fault}", place, hint)
            self.cells[index] = ""

    def _report_hidden_values(self, problems: Problems) -> None:
        for index, (row, text) in enumerate(zip(self.rows, self.cells, strict=True)):
            formatted = self.grid.formatted.get((row, self.column.position))
            if text not in ("", "0") and formatted == "":
                fault = f"looks empty, but its format hides {shown(text)}, which is read"
                hint = "empty the cell, or give it the format General"
            elif formatted and text[:1] == "-" and _UNSIGNED.fullmatch(formatted):
                fault = f"holds {text}, but its format hides the minus, so it prints as {formatted}"
                hint = "a cell's colour is not printed: choose a format with a minus sign"
            else:
                continue
            cell, place = self._where(index)
            problems.warn("hidden-cell", f"{cell} {fault}", place, hint)
            return

    def _report_dates(self, problems: Problems) -> None:
        dates = [
            index
            for index, row in enumerate(self.rows)
            if self.grid.oddities.get((row, self.column.position)) == "date"
            or _SAVED_DATE.fullmatch(self.cells[index])
        ]
        dates = [it for it in dates if not _STOPWATCH.fullmatch(self.cells[it])]
        if dates and not _DATE_HEADER.search(self.column.field):
            cell, place = self._where(dates[0])
            message = f"{cell} holds a date or time, read as {shown(self.cells[dates[0]])}"
            if len(dates) > 1:
                message += f", like {counted(len(dates) - 1, 'more cell')} below it"
            hint = f"spreadsheets turn 1-2, 3/4 and 1:30 into dates and times: {_AS_TEXT}"
            problems.warn("date-cell", message, place, hint)

    def _read_numbers(
        self, distinct: set[str], declared: bool, decimal_commas: bool, problems: Problems
    ) -> None:
        """Only a file with semicolons is known to come from where 1,5 is one and a half."""
        semicolons = self.grid.separator == ";"
        marked = {text for text in distinct if "," in text or (semicolons and not _is_plain(text))}
        if not marked or (declared and all(_is_plain(text.replace(",", "")) for text in marked)):
            return  # a declared type says whether 2,3 is a number or a list
        if decimal_commas or (semicolons and not all(map(_THOUSANDS.fullmatch, marked))):
            self._note_numbers(distinct)
        elif self.column.field != "at":  # where `5,6` is two spaces, or a point
            self._report_ambiguous(
                next(n for n, t in enumerate(self.cells) if t in marked), problems
            )

    def _report_ambiguous(self, index: int, problems: Problems) -> None:
        (cell, place), text = self._where(index), self.cells[index]
        message = f"{cell} holds {shown(text)}, which can be read in more than one way"
        decimal = text.replace(".", "").replace(",", ".") if "," in text else f"{text}0"
        ways = f"{re.sub('[.,]', '', text)} or {decimal}" if _THOUSANDS.fullmatch(text) else decimal
        reading = "it is kept as text" if "," in text else "its point is read as a decimal point"
        hint = f"{reading}; to say which number it is, write {ways}"
        problems.warn("ambiguous-number", message, place, hint)


def settle_count(
    table: list[Values], header: int, expected: Collection[str], problems: Problems
) -> None:
    """With no `count`, an `Amount` or a `Number` may be one, or may be the game's own field."""
    fields = [values.column.field for values in table]
    if "count" in fields or "name" not in fields:
        return
    for values in table:
        column = values.column
        if column.field in expected or column.field not in MAYBE_COUNT or not _like_counts(values):
            continue
        what = f"the column {shown(column.header)} ({values.grid.cell(header, column.position)})"
        if column.field in ("amount", "amt"):
            values.column = column._replace(field="count")
            message = f"{what} is read as the number of copies"
        elif len(set(values.cells)) < len(values.cells):  # serial numbers never repeat
            message = f"{what} is not read as the number of copies, so there is one of each"
        else:
            continue
        hint = "head it `count` if it gives the copies; if not, declare it under `fields`"
        problems.warn("unclear-count", message, values.grid.place(header, column.header), hint)
        return


def _number(digits: str) -> float:
    return int(digits) if _is_plain(digits) else float(digits)


def _is_plain(number: str) -> bool:
    return number.lstrip("+-").isdigit()


def _like_counts(values: Values) -> bool:
    matches = [_COUNT.fullmatch(cell) for cell in values.cells if cell]
    return bool(matches) and all(match and int(match[1]) < 100 for match in matches)
