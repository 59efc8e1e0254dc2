"""Deck lists as people paste them: lines of text, a CSV table, or YAML names and counts."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from generator import limits
from generator.problems import InputError, Place, Problems
from generator.source.deck_list_lines import folded, likeliest, readings, uncommented
from generator.source.files import Files
from generator.source.names import field_name
from generator.source.nodes import Entries, Items, Node, Scalar
from generator.source.yaml_file import SUFFIXES, parse_yaml

_LONGEST_LINE = 400
_HEADER_ROWS = 12
_NAME_COLUMNS = ("name", "card", "card_name", "cardname", "cards", "title", "card_title", "id")
_COUNT_COLUMNS = ("count", "amount", "quantity_x", "number", "num", "n", "x")
_ZONE_COLUMNS = ("zone", "board", "section")
_MAIN_ZONE = frozenset({"deck", "main", "main deck", "maindeck", "mainboard", "main board", "md"})
_SIDE_ZONE = frozenset({"sideboard", "side board", "side deck", "side", "sb"})
_SPARE_ZONES = _SIDE_ZONE | {"maybeboard", "maybe", "considering"}
_HEADING = re.compile(
    r"[-=*_\[ ]*([^\W\d_].*?)[*_ ]*"
    r"(:?[*_]* ?(?:\(\d{1,6}(?: ?/ ?\d+| cards?)?\)|\[\d{1,6}\]|[:–-] ?\d{1,6}(?: cards?)?)?:?)"
    r"[-=*_\] ]*"
)
_WRAPPING = re.compile(r"(?m)^```\w*$|\x1b\[[0-9;]*m")  # from a chat, or from a terminal
_FLOW_YAML = re.compile(r"\s*\{|(?:.*\n){0,20}?[\w -]+: *[{\[][^\n]*(?:[}\]] *)?(?:\n|$)")


class Listed(NamedTuple):
    name: str  # as typed, without its count or extras
    copies: int
    zone: str  # one of the vocabulary's, or else as typed
    place: Place


class Vocabulary(NamedTuple):
    """What a list may name. A line cannot be read without it: `15 Minutes` may be one card."""

    is_card: Callable[[str], bool]
    is_grouping: Callable[[str], bool]  # a word such as `Events`
    is_slip: Callable[[str], bool]  # very nearly a card's name
    zones: Sequence[str]
    main: str

    def zone(self, heading: str) -> str | None:
        word = folded(heading.replace("_", " ")).rstrip(".:")
        known = {folded(zone.replace("_", " ")): zone for zone in self.zones}
        for spelling in (word, word.removesuffix("s"), word + "s"):
            if spelling in known:
                return known[spelling]
        if word in _SIDE_ZONE and (side := sorted(_SIDE_ZONE & known.keys())):
            return known[side[0]]
        return self.main if word in _MAIN_ZONE else heading if word in _SPARE_ZONES else None

    def near_zone(self, heading: str) -> str | None:
        from difflib import get_close_matches

        zones = {folded(zone): zone for zone in self.zones}
        close = get_close_matches(folded(heading), zones, n=1, cutoff=0.8)
        return zones[close[0]] if close else None


def read_list(text: str, label: str, words: Vocabulary, files: Files) -> list[Listed]:
    """Raises InputError if the text cannot be read at all."""
    limits.FILE_SIZE.check(len(text), label)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = _WRAPPING.sub("", text)
    if "\0" in text:
        hint = "save the list as plain text, CSV or YAML"
        raise InputError("bad-list", f"{label} is not a deck list", hint, Place(label))
    if label.lower().endswith((*SUFFIXES, ".json")):
        return read_node(parse_yaml(text, label, files), words, files.problems)
    if _FLOW_YAML.match(text[:4000]) and (node := _as_yaml(text, label, files)):
        return read_node(node, words, files.problems)
    lines = text.split("\n")
    limits.COPIES.check(len(lines), f"the length of {label}", Place(label))
    table = _table(lines, label)
    if table is not None:
        return read_node(table, words, files.problems)
    if field_name(lines[0]) in _NAME_COLUMNS and not words.is_card(lines[0].strip()):
        lines[0] = ""  # the header of a table of one column
    return _Lines(words).read((line, Place(label, n)) for n, line in enumerate(lines, 1))


def _as_yaml(text: str, label: str, files: Files) -> Node | None:
    try:
        return parse_yaml(text, label, Files(files.folder, Problems()))
    except InputError:
        return None


def _table(lines: list[str], label: str) -> Items | None:
    """The rows under a header that names the cards' column, if there is one."""
    for start, line in enumerate(lines[:_HEADER_ROWS]):
        if len(line) > _LONGEST_LINE * 10:
            continue
        for delimiter in ",;\t|":
            header = [
                field_name(cell) for cell in next(csv.reader([line], delimiter=delimiter), [])
            ]
            if len(header) > 1 and set(header) & set(_NAME_COLUMNS):
                return _rows(lines, start + 1, header, delimiter, label)
    return None


def _rows(lines: list[str], skip: int, header: list[str], delimiter: str, label: str) -> Items:
    reader = csv.reader(lines[skip:], delimiter=delimiter, skipinitialspace=True)
    rows: list[Node] = []
    try:
        for cells in reader:
            line = skip + reader.line_num
            if re.search(r"\w", "".join(cells)) and not cells[0].startswith(("# ", "//")):
                if any(cell.strip() for cell in cells[len(header) :]):
                    raise csv.Error("it has more cells than the header")
                values = zip(
                    header, (Scalar(it.strip(), label, line) for it in cells), strict=False
                )
                rows.append(Entries(dict(values), Place(label, line)))
    except csv.Error as error:
        hint = f'put a name that holds `{delimiter}` in "quotes"'
        place = Place(label, skip + reader.line_num)
        raise InputError("bad-list", f"cannot read this row: {error}", hint, place) from None
    return Items(rows, Place(label))


def read_node(node: Node, words: Vocabulary, problems: Problems) -> list[Listed]:
    """A list in YAML, or a table's rows."""
    if isinstance(node, Scalar):
        lines = enumerate(node.text.split("\n"), node.line + ("\n" in node.text))
        return _Lines(words).read((line, Place(node.file, n)) for n, line in lines)
    found: list[Listed] = []
    for key, value in _parts(node):
        with problems.catching(value.place):
            place = node.key_place(key) if key and isinstance(node, Entries) else value.place
            found += _part(key, value, place, words, problems)
    return found


def _parts(node: Items | Entries) -> list[tuple[str, Node]]:
    if isinstance(node, Items):
        return [("", item) for item in node.items]
    return list(node.values.items())


def _part(
    key: str, node: Node, place: Place, words: Vocabulary, problems: Problems
) -> list[Listed]:
    if not key:
        row = _row(node, words) if isinstance(node, Entries) else None
        return read_node(node, words, problems) if row is None else row
    zone = words.zone(key)
    if isinstance(node, Scalar) and (zone is None or node.text.isdigit()):
        if key in ("name", "title") and not node.text.isdigit():
            return []  # the deck's own name
        return [Listed(key, _count(node, key), words.main, place)]
    if isinstance(node, Entries) and words.is_card(key) and zone is None:
        values = {field_name(name): value for name, value in node.values.items()}
        if "count" in values:
            return [Listed(key, _count(values["count"], key), words.main, place)]
    inner = read_node(node, words, problems)
    return [each._replace(zone=zone) for each in inner] if zone else inner


def _row(row: Entries, words: Vocabulary) -> list[Listed] | None:
    cells = {field_name(key): node for key, node in row.values.items() if isinstance(node, Scalar)}
    name, count, zone = (
        next((cells[column] for column in columns if column in cells), None)
        for columns in (_NAME_COLUMNS, _COUNT_COLUMNS, _ZONE_COLUMNS)
    )
    if name is None:
        return None
    text = cells["id"].text if "id" in cells and words.is_card(cells["id"].text) else name.text
    if not words.is_card(text) and (
        field_name(text) in ("total", "totals", *_NAME_COLUMNS)
        or not (text or (count and count.text))
    ):
        return []  # a sum, or the header again
    where = words.main
    if zone and zone.text:
        where = words.zone(zone.text) or (where if words.is_grouping(zone.text) else zone.text)
    return [Listed(text, _count(count, text) if count else 1, where, row.place)]


def _count(node: Node, name: str) -> int:
    text = folded(node.text) if isinstance(node, Scalar) else "…"
    if match := re.fullmatch(r"[x×]? ?([-+]?[0-9]{1,18})(?:[.,]00?)? ?[x×]?", text or "1"):
        return int(match[1])
    message = f'the count of "{name}" is "{text}", which is not a whole number'
    raise InputError("bad-count", message, "write how many copies, such as 3", node.place)


class _Lines:
    """Reads text line by line, keeping track of the zone."""

    def __init__(self, words: Vocabulary):
        self.words = words
        self.zone = words.main
        self.grouped = False  # this zone has grouping headings of its own
        self.filled = False
        self.found: list[Listed] = []

    def read(self, lines: Iterator[tuple[str, Place]]) -> list[Listed]:
        for raw, place in lines:
            line = " ".join(raw.split())[:_LONGEST_LINE]
            if self.words.is_card(line) or re.search(r"[^\W_]", uncommented(line)):
                self._line(line, place)
        return self.found

    def _line(self, line: str, place: Place) -> None:
        if self._heading(line):
            return
        label, colon, rest = (part.strip() for part in line.partition(":"))
        zone = self.words.zone(label) if colon and rest else None
        card = self._card(line)
        if card is None and zone:  # `SB: 2 Ash Hound`
            line, card = rest, self._card(rest)
        else:
            zone, self.filled = self.zone, True
        count, name = card or likeliest(line)
        self.found.append(Listed(name, 1 if count is None else count, zone, place))

    def _card(self, line: str) -> tuple[int, str] | None:
        return next((it for it in readings(line) if self.words.is_card(it[1])), None)

    def _heading(self, line: str) -> bool:
        """Take the line as a heading, if it is one."""
        match = _HEADING.fullmatch(uncommented(line))
        if match is None:
            return False
        word, mark = match[1], match[2]
        is_card = self.words.is_card(word)
        zone = self.words.zone(word)
        if zone and not (is_card and (folded(word) != folded(zone) or re.match(r": ?\d", mark))):
            self.zone, self.grouped, self.filled = zone, False, False
            return True
        sized = "(" in mark or "[" in mark
        if is_card:
            is_grouping = bool(mark) and self.words.is_grouping(word) and (sized or mark == ":")
        elif self._card(line):
            is_grouping = False
        else:
            marked = sized or mark.endswith(":")
            is_grouping = self.words.is_grouping(word) or (
                marked and not self.words.near_zone(word) and not self.words.is_slip(word)
            )
        if is_grouping:
            # After a leader's zone, `Event (12)` starts the deck itself.
            if self.filled and not self.grouped and folded(self.zone) not in _SPARE_ZONES:
                self.zone = self.words.main
            self.grouped = True
        return is_grouping
