"""The known card that one line of a list names, and what else the line says of it."""

from __future__ import annotations

import re
from difflib import get_close_matches

from generator.problems import Place
from generator.source.deck_list.contents import MAYBEBOARD, SIDEBOARD, Contents, Note
from generator.source.deck_list.line import Reading, readings
from generator.source.names import folded

_TAGS = re.compile(r"\[([^\[\]]+)\]|# ?!(\w+)|\*(\w+)\*")
_ROMAN: dict[int | None, str] = {2: "II", 3: "III", 4: "IV", 5: "V"}
_SPARE_TAG = re.compile(r"(?i)board|^(?:side|maybe|extra deck)\b")
# In brackets, and more like words about the count than like a set.
_REMARK = re.compile(
    r"[(\[](?:[-+−] ?\d|\d+ ?[-+/ ]|[a-z]+ "
    r"|(?:one|two|three|four|five|six|twice|both|playset|pair)\b"
    r"|\d\d?(?=[)\]])|\d+ ?(?:pcs|pieces|times)\b|[x×]\d+[ ,;]|\d+[x×]?[,;] ?[a-z]"
    r"|\d+\?|[^()\[\]]*(?:, ?[1-9]| [x×]\d\d?)(?=[)\]])"
    r"|(?i:SB|side(?:board)?|cut|out|removed?|drop(?:ped)?|maybe(?:board)?"
    r"|reserves?|spares?|bench|unused|old)\b)"
    r"[^()\[\]]*[)\]]|[*<][x×]?\d+[x×]?[*>]"
)


class CardLines:
    def __init__(self, contents: Contents):
        self.contents, self.words = contents, contents.words

    def card(self, text: str) -> Reading | None:
        card = next((it for it in readings(text) if self.words.cards.has(it.name)), None)
        if card and (bracket := re.match(r" ?[(\[](?!\d+[)\]])([^()\[\]]+)[)\]]", card.extras)):
            # `Toad (Elder)` is not the plain Toad, nor is `Toad (Eldre)`.
            cards, words, rest = self.words.cards, bracket[1], card.extras[bracket.end() :]
            known = cards.subtitles(card.name)
            names = known.get(folded(words)), f"{card.name} {words}", card.name + words
            if cards.has(words) and cards.agree(words, card.name) and not cards.printing_fields:
                return Reading(card.copies, words, rest)  # `Toad (B06)`, of two called Toad
            if name := next((it for it in names if it and cards.has(it)), None):
                return Reading(card.copies, name, rest)
            if known and get_close_matches(folded(words), known, cutoff=0.8):
                return Reading(card.copies, f"{card.name} ({words})", rest)
        if card and card.extras and (variant := self._variant(card)):
            return card._replace(name=variant)
        if (
            card
            and (last := self._last_number(card))
            and re.search("[a-z]{3}.*[a-z]|[A-Z][a-z]", last[1])
        ):
            return Reading(int(last[2]), card.name, last[1])  # `Zap (foil) 4`, but not `(M10) 4`
        if card and (sequel := self._sequel(text, card)):
            is_count = card.copies == int(sequel[1]) and not re.search(
                r"\d", text.replace(sequel[0], "")
            )
            return (
                card
                if is_count and "#" not in sequel[0]
                else self.card(text.replace(sequel[0], f"{card.name} {sequel[1]}"))
            )
        return card

    def remarks(self, line: str, place: Place, card: Reading) -> str | None:
        """Notes what was guessed or passed over, and gives the zone that the line names."""
        rest = line.replace(card.name, "", 1)
        if zone := self._tagged(rest):
            if comment := re.search(r"(?:#(?! ?!)|//) ?[\w ]+$", rest):
                text = f'the comment "{comment[0]}" puts "{card.name}" in `{zone}`'
                self.contents.notes.append(Note(place, text))
        elif remark := _REMARK.search(card.extras):
            self.contents.pass_over(place, "the remark", remark[0])
        elif (
            code := re.match(r" ?[(\[](?!\d+\W)([^()\[\]]+)[)\]]", card.extras)
        ) and self._is_other(code[1], card.name):
            self.contents.pass_over(place, f'what names another card than "{card.name}":', code[1])
        elif (tag := re.search(r"[(\[][A-Za-z][a-z]{3,}[)\]]", card.extras)) and (
            self.words.cards.subtitles(card.name)
            or self.words.cards.has(f"{card.name}+")
            or self.words.cards.has(f"{tag[0][1:-1]} {card.name}")
        ):
            self.contents.pass_over(place, f'what names no version of "{card.name}":', tag[0])
        counted = (it for it in readings(card.name) if it.copies and self.words.cards.has(it.name))
        if card.copies is None and (other := next(counted, None)):
            text = f'"{card.name}" is read as one card; or write "{other.copies}x {other.name}"'
            self.contents.notes.append(Note(place, text))
        for comment in re.finditer(r"(?:#|//) ?([x×]?\d[^#/]*)", rest):
            is_count = re.fullmatch(r"[x×]\d+|\d+ ?(?:[x×]|cop(?:y|ies))", comment[1].strip())
            if is_count or ((other := self.card(comment[1].strip())) and other.copies):
                self.contents.pass_over(place, "the comment", comment[0].strip())
        inner = re.search(r"[(\[][^()\[\],]*[A-Za-z] ([x×]\d+)", rest)
        if inner and inner[1] not in card.extras:
            text = f'"{inner[1]}" is read as the copies of "{card.name}"'
            self.contents.notes.append(Note(place, text))
        if last := self._last_number(card):
            self.contents.pass_over(place, "the number", last[2])
        elif hashed := re.search(r" (# ?[1-9]\d?)$", rest):
            sequels = (f"{card.name} {it}" for it in ("#1", "#2", "1", "2"))
            if card.copies is None or any(map(self.words.cards.has, sequels)):
                self.contents.pass_over(place, "the number", hashed[1])
        roman = f"{card.name} {_ROMAN.get(card.copies)}"
        is_bare = card.copies in _ROMAN and line.strip() == f"{card.name} {card.copies}"
        if is_bare and self.words.cards.has(roman):
            text = f'"{line.strip()}" is read as a count, and not as "{roman}"'
            self.contents.notes.append(Note(place, text))
        if sequel := self._sequel(line, card):
            text = f'"{sequel[0]}" is read as a count, and not as "{card.name} {sequel[1]}"'
            self.contents.notes.append(Note(place, text))
        return zone

    def _is_other(self, code: str, name: str) -> bool:
        return self.words.cards.has(code) and not self.words.cards.agree(code, name)

    def _variant(self, card: Reading) -> str | None:
        """`Scout (Elite, foil)`, where there is a `Scout (Elite)`."""
        said = " ".join(["", *re.findall(r"\w+", folded(card.extras)), ""])
        known = self.words.cards.subtitles(card.name)
        found = [it for it in known if f" {it} " in said and not it.isdigit()]
        return known[max(found, key=len)] if found else None

    def _last_number(self, card: Reading) -> re.Match[str] | None:
        """Brackets and a small number, on a line with no other count."""
        if card.copies is not None or self.words.cards.printing_fields:
            return None
        return re.fullmatch(r"(.*[)\]]) ([1-9]\d?)", card.extras)

    def _sequel(self, text: str, card: Reading) -> re.Match[str] | None:
        """`Witch (2)` or `Witch #2`, where there is a card called `Witch 2`."""
        found = re.search(rf"{re.escape(card.name)} ?(?:[(\[]#?|#)(\d{{1,3}})\b[)\]]?", text)
        return found if found and self.words.cards.has(f"{card.name} {found[1]}") else None

    def _tagged(self, rest: str) -> str | None:
        """The zone that a card's own line names: `[Sideboard]`, `#!Commander`."""
        tags = [tag for found in _TAGS.findall(rest) for tag in "".join(found).split(",")]
        tags += re.findall(r"(?i)(?:\(|#|//) ?(?:in (?:the )?)?((?:side|maybe)board)(?:\)|$)", rest)
        if short := re.search(r"(?i)(?:\(|#|//) ?(side|sb|maybe)\)?$", rest):
            tags.append(MAYBEBOARD if short[1].lower() == "maybe" else SIDEBOARD)
        for words in re.findall(r"\(([^()]+)\)", rest):
            is_code = len(words) < 6 and words.isupper()  # of a set
            is_zone = self.words.zone(words) in self.words.zones and not is_code
            tags += [words] * (is_zone or words.lower().endswith(" deck"))
        main = None
        for tag in tags:
            zone = self.words.zone(tag.partition("{")[0].strip())
            if zone == self.words.main:
                main = zone
            elif zone and (zone in self.words.zones or _SPARE_TAG.search(tag)):
                return zone
        return MAYBEBOARD if tags and "{noDeck}" in tags[0] else main
