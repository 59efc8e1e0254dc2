"""A deck list as a table: a row for each card, under a header."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from generator.problems import InputError, Place, listed
from generator.source.deck_list.contents import (
    MAYBEBOARD,
    SIDEBOARD,
    Contents,
    Listed,
    Note,
    count_of,
    is_spare,
)
from generator.source.deck_list.line import readings
from generator.source.names import field_name, folded

NAME_COLUMNS = (
    "name",
    "card",
    "card_name",
    "cardname",
    "cards",
    "title",
    "card_title",
    "id",
    "code",
)
_COUNT_COLUMNS = ("count", "amount", "quantity_x", "number", "num", "n", "x")
_COUNT_WORDS = re.compile(r"(?:^|_)(?:count|qty|quantity|copies|amount)(?:_|$)")
_ZONE_COLUMNS = ("zone", "board", "section")
_CATEGORY_COLUMNS = ("category", "categories")
_PRINTING_COLUMNS = re.compile(r"(?:set|edition)(?:_?code)?|collector(?:_?number)?|number")
_ANSWERS = {
    "yes": True,
    "true": True,
    "y": True,
    "x": True,
    "no": False,
    "false": False,
    "n": False,
}
_HEADER_ROWS = 12
_LONGEST_HEADER = 4000


def read_rows(lines: list[str], label: str, contents: Contents) -> bool:
    """Whether the lines are a table. The header of a table of one column is blanked."""
    for start, line in enumerate(lines[:_HEADER_ROWS]):
        for delimiter in ",;\t|" if len(line) < _LONGEST_HEADER else ():
            header = [field_name(it) for it in next(csv.reader([line], delimiter=delimiter), [])]
            if len(header) > 1 and set(header) & set(NAME_COLUMNS):
                _above_header(lines[:start], delimiter, label, contents)
                _rows(lines[start + 1 :], header, delimiter, Place(label, start + 1), contents)
                return True
    if field_name(lines[0]) in NAME_COLUMNS and not contents.words.cards.has(lines[0].strip()):
        lines[0] = ""
    return False


def _above_header(lines: list[str], delimiter: str, label: str, contents: Contents) -> None:
    for number, line in enumerate(lines, 1):
        text, place = line.strip(f' "{delimiter}')[:400], Place(label, number)
        if any(it.copies and contents.words.cards.has(it.name) for it in readings(text)):
            hint = "move it under the header"
            contents.problems.error("bad-list", "this card is above the table", place, hint)
        elif re.search(r"\w", text) and not text.startswith(("#", "//", "sep=")):
            contents.pass_over(place, "the title", text)


def _rows(
    lines: list[str], header: list[str], delimiter: str, top: Place, contents: Contents
) -> None:
    if twice := [it for it in (*NAME_COLUMNS, "count") if header.count(it) > 1]:
        message, hint = f"there are two columns `{twice[0]}`", "list one card in each row"
        raise InputError("bad-list", message, hint, top)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows = Rows(contents)
    with suppress(csv.Error):  # it is reported below, at its row
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            pairs = zip(header, cells, strict=False)
            rows.marked.update(column for column, cell in pairs if _is_mark(folded(cell)))
    try:
        for cells in reader:
            place = Place(top.file, top.line + reader.line_num)
            if re.search(r"\w", "".join(cells)) and not cells[0].startswith(("# ", "//")):
                if any(cell.strip() for cell in cells[len(header) :]):
                    raise csv.Error("it has more cells than the header")
                with contents.problems.catching(place):
                    cells += [""] * (len(header) - len(cells))
                    rows.add(dict(zip(header, map(str.strip, cells), strict=False)), place)
    except csv.Error as error:
        hint = f'put a name that holds `{delimiter}` in "quotes"'
        place = Place(top.file, top.line + reader.line_num)
        raise InputError("bad-list", f"cannot read this row: {error}", hint, place) from None
    rows.finish(top)
    if rows.unused and not rows.counted:
        contents.notes.append(Note(top, "there is no column `count`, so each row is one copy"))


class Rows:
    """Reads rows, from a table or from YAML, and remembers the columns that it had no use for."""

    def __init__(self, contents: Contents):
        self.contents = contents
        self.words = contents.words
        self.unused: dict[str, None] = {}
        self.counted = False
        self.marked: set[str] = set()  # columns of ticks or counts, in which a blank is a no
        self.above = ""  # the zone of the last row, which may be written once for a group
        self.section = ""  # from a row that only names a zone

    def add(
        self, row: Mapping[str, str], place: Place, zone: str = "", host: int | None = None
    ) -> int | None:
        """The card's index, if the row has one."""
        cells, cards = dict(row), self.words.cards
        code = cells.get("id") or cells.get("code") or ""
        name = _take(cells, NAME_COLUMNS) or code
        if cards.has(code) and (cards.agree(code, name) or not cards.has(name)):
            name = code
        counts = [it for it in cells if _COUNT_WORDS.search(it)]
        count = _take(cells, ["count", *counts, *_COUNT_COLUMNS])
        if not cards.has(name):
            if field_name(name) in ("total", "totals", *NAME_COLUMNS) or not (name or count):
                self.contents.pass_over(place, "the row", " ".join(filter(None, row.values())))
                return None
            if not name:
                raise InputError("unknown-card", "this row names no card", "fill it in", place)
            if heading := self.words.zone(name):
                self.section = heading
                return None
        fields = cards.printing_fields
        marks = [it for it in cells if it in fields or _PRINTING_COLUMNS.fullmatch(it)]
        extras = " ".join(cells.pop(it).partition("/")[0] for it in marks)
        has_zones, own = not cells.keys().isdisjoint(_ZONE_COLUMNS), self._zone(cells)
        if has_zones and not (own or _take(dict(row), _ZONE_COLUMNS)) and self.above:
            text = f'"{name}" has no zone, and is not counted in `{self.above}` with the row above'
            self.contents.notes.append(Note(place, text))
        self.above = own if is_spare(own) else ""
        card = Listed(name, 1, own or zone or self.section, place, extras, host)
        by_zone = self._zone_columns(cells)
        self.unused |= dict.fromkeys(it for it in cells if cells[it] and it not in NAME_COLUMNS)
        self.counted |= count is not None or any(it[:1].isdigit() for it in by_zone.values())
        index, in_zones, main = None, 0, by_zone.get(self.words.main)
        is_left_out = main is not None and not _ANSWERS.get(main) and not card.zone
        for where, text in by_zone.items():
            where = card.zone if card.zone and where == self.words.main else where
            if _ANSWERS.get(text):
                card, is_left_out = card._replace(zone=where), False
            elif text and text not in _ANSWERS:  # a column of counts for each zone
                in_zones += (copies := count_of(text, name, place))
                index = self.contents.add(card._replace(zone=where, copies=copies))
        if index is not None and not count:
            return index
        if index is not None and main is not None and not _ANSWERS.get(main):
            if count_of(count or "", name, place) != in_zones:  # or else it is their total
                message = f'"{name}" has a count of {count}, but {in_zones} under its zones'
                hint = "delete or rename the column that does not give this deck's copies"
                raise InputError("bad-list", message, hint, place)
            return index
        if is_left_out:
            self.contents.notes.append(Note(place, f'"{name}" is not marked as in the deck'))
            return None
        if count == "":
            self.contents.notes.append(Note(place, f'"{name}" has no count, and is read as 1'))
        return self.contents.add(card._replace(copies=count_of(count or "", name, place)))

    def finish(self, place: Place) -> None:
        if self.unused:
            names = listed([f"`{name}`" for name in self.unused], 12)
            self.contents.pass_over(place, f"the column{'s' * (len(self.unused) > 1)} {names}")

    def _zone(self, cells: dict[str, str]) -> str:
        if text := _take(cells, _ZONE_COLUMNS):
            return self.words.zone(text) or ("" if self.words.is_grouping(text) else text)
        for column, text in cells.items():
            if folded(text) in (SIDEBOARD, MAYBEBOARD) and column not in _CATEGORY_COLUMNS:
                return self.words.zone(cells.pop(column)) or ""
        tags = (_take(cells, _CATEGORY_COLUMNS) or "").split(",")
        zones = (self.words.zone(tag.partition("{")[0].strip()) for tag in tags)
        zone = next((it for it in zones if it and (it in self.words.zones or is_spare(it))), "")
        return zone or MAYBEBOARD * ("{noDeck}" in tags[0])

    def _zone_columns(self, cells: dict[str, str]) -> dict[str, str]:
        """What the columns that are named after zones say: a count, or yes or no."""
        found = {}
        for column in list(cells):
            word = re.sub(r"^(?:is|in)_|(?<=board)ed$", "", column)
            text = folded(cells[column])
            if word != column:
                text = {"1": "yes", "0": "no"}.get(text, text)
            is_given = _is_mark(text) or (not text and column in self.marked)
            if is_given and (zone := self.words.zone(word)):
                found[zone] = text
                del cells[column]
        return found


def _is_mark(text: str) -> bool:
    return text in _ANSWERS or bool(re.fullmatch(r"\d+(?:[.,]0+)?", text))


def _take(cells: dict[str, str], columns: Iterable[str]) -> str | None:
    return next((cells.pop(column) for column in columns if column in cells), None)
