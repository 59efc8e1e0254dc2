"""A deck list as lines of text: cards under headings, with a title and a footer."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import islice, takewhile
from typing import NamedTuple

from generator.problems import Place
from generator.source.deck_list import asides
from generator.source.deck_list.card_lines import CardLines
from generator.source.deck_list.contents import (
    SIDEBOARD,
    Chosen,
    Contents,
    Listed,
    Note,
    is_spare,
)
from generator.source.deck_list.line import Reading, likeliest, uncommented, unlinked
from generator.source.names import folded

_LONGEST_LINE = 400
_MOST_UNDER_A_HEADING = 200
_MOST_COPIES = 4  # of a card, in most games
_HEADING = re.compile(
    r"[-=*_!\[ ]*+([^\W\d_].*?)[*_ ]*+"
    r"(:?[*_]*+ ?(?:\(\d{1,6}(?: ?/ ?\d+| cards?)?\)|\[\d{1,6}\]|[:–-] ?\d{1,6}(?: cards?)?)?:?)"
    r"[-=*_\] ]*+"
)
_CUTS = re.compile(r"(?i)(?:cuts?|removed|dropped|unused|out|old)\b")
_COMMENT = re.compile(r"(#+|//+) ?(?:\d{1,4} )?(.*)")
_COSTED = re.compile(r"#( +)(\d{1,3})x \(\d{1,3}\) (.+)")  # Hearthstone's cards are comments
_LIKE_A_ZONE = re.compile(r"deck|board|side|zone|reserve|bench|pile", re.IGNORECASE)


class _Line(NamedTuple):
    text: str
    place: Place
    indent: int
    after_blank: bool


def read_lines(
    lines: Sequence[str], start: Place, contents: Contents, zone: str = "", host: int | None = None
) -> None:
    found: list[_Line] = []
    after_blank = False
    for number, raw in enumerate(lines, start.line):
        text, place = " ".join(raw.split()), Place(start.file, number)
        if costed := _COSTED.fullmatch(raw.strip()):
            text = f"{SIDEBOARD}: " * (len(costed[1]) > 1) + f"{costed[2]} {costed[3]}"
        text = unlinked(text) if len(text) < _LONGEST_LINE * 2 else text
        if len(text) > _LONGEST_LINE and len(uncommented(text)) > _LONGEST_LINE:
            contents.problems.error(
                "bad-list", "this line is too long", place, "write a card a line"
            )
        elif re.search(r"[^\W_]", text) or (text and contents.words.cards.has(text)):
            indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
            found.append(_Line(text[:_LONGEST_LINE], place, indent, after_blank and bool(found)))
        after_blank = not text
    _Lines(found, contents, zone, host).read()


class _Lines:
    """Reads line by line, keeping track of the zone."""

    def __init__(self, lines: list[_Line], contents: Contents, zone: str, host: int | None):
        self.lines = lines
        self.contents = contents
        self.words = contents.words
        self.zone = zone
        self.grouped = False  # this zone has grouping headings of its own
        self.filled = False
        self.numbered = 0  # the last of a numbered list
        self.hosts: list[tuple[int, int | None]] = [(-1, host)]  # each with its indent
        self.reader = CardLines(contents)
        self.card = cache(self.reader.card)

    def read(self) -> None:
        first, is_whole = len(self.contents.cards), not self.zone
        for index in range(self._title() if is_whole else 0, len(self.lines)):
            self._line(index)
        if is_whole:
            self._after_blank(first)

    def _title(self) -> int:
        """How many lines the list's title takes."""
        if len(self.lines) < 2:
            return 0
        first, second = self.lines[:2]
        if folded(first.text) == "about" and second.text.startswith("Name "):
            self.contents.pass_over(second.place, "the title", second.text[5:])
            return 2
        if not self._is_title(first, second):
            return 0
        self.contents.pass_over(first.place, "the title", first.text.lstrip("# "))
        return 1

    def _is_title(self, first: _Line, second: _Line) -> bool:
        text, below = first.text, self.card(second.text)
        above_a_hero = below is not None and below.copies is None
        label = text.partition(":")[0]
        if self.words.choice(label):
            return False
        if above_a_hero and second.after_blank and self._is_export():
            return True  # even if it is named after a card
        heading = _HEADING.fullmatch(text.lstrip("#/ "))
        word = heading[1] if heading else text
        if self.words.zone(label) or self.words.zone(word) or self.words.near_zone(word):
            return False
        if self.words.is_grouping(word) or asides.ABOUT.fullmatch(text):
            return False
        if text.startswith(("#", "//")):
            return text.startswith("##")
        count, name, _ = likeliest(text)
        if text.endswith(":") and not self.card(text) and not _LIKE_A_ZONE.search(text):
            return all(
                self.card(it.text) for it in self.lines[1:]
            ) and not self.words.cards.is_slip(name)
        if self.card(text) or self.words.cards.is_slip(name) or (count or 100) < 100:
            return False
        rest = (self.card(line.text) for line in self.lines[1:_MOST_UNDER_A_HEADING])
        under = _HEADING.fullmatch(second.text.lstrip("#/ "))
        above_a_heading = under and (self.words.zone(under[1]) or self.words.is_grouping(under[1]))
        above_a_heading = above_a_heading or self.words.zone(second.text.partition(":")[0])
        stands_apart = second.after_blank or above_a_heading or self._is_export()
        return stands_apart and any(card and card.copies for card in rest)

    def _is_export(self) -> bool:
        return any(asides.EXPORT_MARK.match(line.text) for line in self.lines)

    def _line(self, index: int) -> None:
        line = self.lines[index]
        text, card = line.text, self.card(line.text)
        if card is None and (comment := _COMMENT.fullmatch(text)):
            self._comment(line, comment[1], comment[2])
            return
        label, colon, rest = (part.strip(" *") for part in text.partition(":"))
        if card is None and colon and (name := self.words.choice(label)):
            self.contents.choices.append(Chosen(name, uncommented(rest), line.place))
        elif self._heading(index):
            self.hosts = self.hosts[:1]
        elif card is None and rest and (zone := self.words.zone(label)):  # `SB: 2 Ash Hound`
            self._add(line, self.card(rest) or likeliest(rest), zone)
            is_heading = is_spare(zone) and zone != self.zone and label.upper() != "SB"
            if is_heading and self._under(index):
                text = f'only this line is in `{zone}`; for those below, put "{label}:" on its own'
                self.contents.notes.append(Note(line.place, text))
        elif card or not self._aside(line):
            self.filled = True
            self._add(line, card or likeliest(text), self.zone)

    def _add(self, line: _Line, card: Reading, zone: str) -> None:
        while self.hosts[-1][0] >= line.indent:
            self.hosts.pop()
        zone = self.reader.remarks(line.text, line.place, card) or zone
        if card.copies is None and (number := re.match(r"(\d{1,3})[.)] ", line.text)):
            if int(number[1]) not in (1, self.numbered + 1):  # it may be meant as a count
                self.contents.pass_over(line.place, "the number", number[0].strip())
            self.numbered = int(number[1])
        is_noted = any(it.place == line.place for it in self.contents.notes[-1:])
        if (
            card.copies is None
            and not is_noted
            and self._may_end_in_count(card.name)
            and self._counts_last
        ):
            text = f'"{card.name}" is read as one card, and its number as no count'
            self.contents.notes.append(Note(line.place, text))
        if re.match(r"[-–] \d", line.text) and not self._is_bulleted:
            self.contents.pass_over(line.place, "the dash, which takes nothing away, in", line.text)
        copies = 1 if card.copies is None else card.copies
        listed = Listed(card.name, copies, zone, line.place, card.extras, self.hosts[-1][1])
        index = self.contents.add(listed._replace(counted=card.copies is not None))
        if self.words.attaches:
            self.hosts.append((line.indent, index))

    def _aside(self, line: _Line) -> bool:
        """Pass the line over, if it only says something about the deck."""
        text = line.text.replace("*", "").strip("_ ")
        if asides.DECK_CODE.fullmatch(text) and not self.contents.cards:
            hint = "copy the whole deck, with its lines of cards"
            self.contents.problems.error("bad-list", "a deck code names no cards", line.place, hint)
            return True
        if kind := asides.kind_of(text):
            self.contents.pass_over(line.place, kind, text)
        return kind is not None

    def _comment(self, line: _Line, mark: str, text: str) -> None:
        """Exports write their headings as comments: `#extra`, `//Sideboard`, `### Events`."""
        label, _, value = (part.strip() for part in text.partition(":"))
        heading = _HEADING.fullmatch(text)
        if value and (name := self.words.choice(label)):
            self.contents.choices.append(Chosen(name, value, line.place))
        elif heading and (zone := self.words.zone(heading[1])):
            self._enter(zone)
        elif re.search(r"(?i)(?:side|maybe) ?board|(?:side|extra) deck", text):
            self.contents.pass_over(line.place, "the comment, which starts no zone,", text)
        elif heading is None:
            return
        elif self.words.is_grouping(heading[1]):
            self._group_under(heading[1], line)
        elif len(heading[1]) > 6 and self.words.near_zone(heading[1]):
            self.contents.unknown_zone(heading[1], line.place)
        elif mark.startswith("##") or re.match(r"//\w", line.text):
            self._group_under(heading[1], line)
            self.contents.pass_over(line.place, "the heading", text)
        elif (
            (line.after_blank or _CUTS.match(text)) and self.filled and len(text.split()) < 5
        ):  # such as `# Cuts`
            self.contents.pass_over(line.place, "the comment, which starts no zone,", text)

    def _heading(self, index: int) -> bool:
        """Take the line as a heading, if it is one."""
        line = self.lines[index]
        match = _HEADING.fullmatch(uncommented(line.text))
        if match is None or ((card := self.card(line.text)) and "//" in card.name):
            return False
        word, mark = match[1], match[2]
        is_card = self.words.cards.has(word)
        zone = self.words.zone(word)
        if zone and not (is_card and (folded(word) != folded(zone) or re.match(r": ?\d", mark))):
            if is_card and not mark:
                text = f'"{word}" is read as a heading; for the card, write "1 {word}"'
                self.contents.notes.append(Note(line.place, text))
            self._enter(zone)
            return True
        if is_card:
            sized = "(" in mark or "[" in mark
            is_grouping = (sized or mark == ":") and self.words.is_grouping(word)
            if is_grouping := is_grouping and self._heads_cards(index, sized):
                self.contents.pass_over(line.place, "the heading", line.text)
            elif not mark and self.words.is_grouping(word) and self._is_above_counts(index):
                text = f'"{word}" is read as one card; for a heading, write "{word}:"'
                self.contents.notes.append(Note(line.place, text))
        elif self.card(line.text) or asides.SUMMARY.fullmatch(line.text):
            return False
        elif is_grouping := self.words.is_grouping(word):
            if index + 1 == len(self.lines) and re.search("[1-9]", mark):
                return False  # more likely a card that the pool lacks
            if not self._under(index):
                self.contents.pass_over(line.place, "the heading", line.text)
        elif is_grouping := self._adds_up(index, word, mark):
            self.contents.pass_over(line.place, "the heading", line.text)
        if is_grouping:
            self._group_under(word, line)
        return is_grouping

    def _group_under(self, word: str, line: _Line) -> None:
        if is_spare(self.zone) and self.filled and not self.grouped:
            text = f'the cards under "{word}" are still counted in `{self.zone}`'
            self.contents.notes.append(Note(line.place, text))
        self._group()

    def _heads_cards(self, index: int, sized: bool) -> bool:
        """`Curse (4)` may name a card or its kind. Among lines like it, it is the card."""
        if not self._under(index) or (sized and index and self._is_amid_cards(index)):
            return False
        return not (sized and re.search(r"[(\[]\d+[)\]]$", self.lines[index + 1].text))

    def _is_above_counts(self, index: int) -> bool:
        return any(re.search(r"\d", it.text) for it in self.lines[index + 1 : index + 2])

    def _is_amid_cards(self, index: int) -> bool:
        line = self.lines[index]
        size = int(re.findall(r"\d+", line.text)[-1])
        is_run_on = self.card(self.lines[index - 1].text) is not None and not line.after_blank
        return is_run_on and size != sum(self._under(index))

    def _may_end_in_count(self, name: str) -> bool:
        stem, _, last = name.rpartition(" ")
        return last.isdigit() and self.words.cards.has(stem)

    @cached_property
    def _counts_last(self) -> bool:
        cards = (self.card(it.text) for it in self.lines if re.fullmatch(r"\D.* \d+", it.text))
        return any(card and card.copies for card in cards)

    @cached_property
    def _is_bulleted(self) -> bool:
        return all(it.text[0] in "-–" for it in self.lines if re.match(r"[-–+]? ?\d", it.text))

    @cached_property
    def _sized(self) -> int:
        """How many lines look like `Removal (4)`."""
        return sum(bool(re.fullmatch(r"\D+[(:] ?\d+\)?", line.text)) for line in self.lines)

    def _under(self, index: int) -> list[int]:
        """The counts of the cards straight after a line."""
        after = islice(self.lines, index + 1, index + _MOST_UNDER_A_HEADING)
        cards = takewhile(bool, (self.card(line.text) for line in after))
        return [card.copies or 1 for card in cards if card]

    def _adds_up(self, index: int, word: str, mark: str) -> bool:
        """`Removal (4)` is a heading if four cards follow, each with its count in front."""
        size = re.search(r"\d+", mark)
        counts = self._under(index) if size else []
        if not self.lines[index].after_blank and sum(counts) < 10 and (index or self._sized < 2):
            return False  # so few may be a card's own count
        if not (size and counts and re.match(r"\W*\d", self.lines[index + 1].text)):
            return False
        if _LIKE_A_ZONE.search(word) or self.words.near_zone(word):
            return False
        # A list that was edited has stale counts. Few cards come in so many copies.
        opens = self.lines[index].after_blank or not self.contents.cards
        is_edited = (self.lines[index].after_blank and self._is_export()) or (
            opens and int(size[0]) > _MOST_COPIES
        )
        return (
            is_edited or int(size[0]) in (sum(counts), len(counts))
        ) and not self.words.cards.is_slip(word)

    def _enter(self, zone: str) -> None:
        self.zone, self.grouped, self.filled = zone, False, False

    def _group(self) -> None:
        """After a leader's zone, `Event (12)` starts the deck itself."""
        leaves = self.zone != self.words.main and not is_spare(self.zone)
        if leaves and self.filled and not self.grouped:
            self.zone = ""
        self.grouped = True

    def _after_blank(self, first: int) -> None:
        """With no headings at all, one blank line parts the deck from a smaller sideboard."""
        cards = self.contents.cards
        lines = {line.place: line for line in self.lines}
        leaders = takewhile(lambda it: it.zone or not it.counted, cards[first:])  # `Hero: Baron`
        first += len(list(leaders))
        own = cards[first:]
        breaks = [at for at, it in enumerate(own) if at and lines[it.place].after_blank]
        if len(breaks) != 1 or self.grouped or any(it.zone or it.host is not None for it in own):
            return
        above, below = own[: breaks[0]], own[breaks[0] :]
        if sum(it.copies for it in below) >= sum(it.copies for it in above):
            return
        if self.zone or not re.match(r"\d", lines[own[0].place].text):
            return
        zone = self.words.zone(SIDEBOARD) or ""
        text = "the cards after the blank line are counted in the deck: the rules have no sideboard"
        if zone in self.words.zones:
            cards[first + len(above) :] = [it._replace(zone=zone) for it in below]
            text = (
                f"the cards after the blank line are read as `{zone}`; if they are not, remove it"
            )
        self.contents.notes.append(Note(below[0].place, text))
