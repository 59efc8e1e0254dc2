"""What a deck list may name, and what one was found to hold."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from generator.problems import InputError, Place, Problems
from generator.source.deck_list.line import unaccented
from generator.source.names import field_name, folded

SIDEBOARD, MAYBEBOARD = "sideboard", "maybeboard"

# What deck builders call the same zone, as `_stem` leaves it.
_MAIN = ("deck", "main", "md", "draw", "library", "r&d / stack")
_SIDE = ("side", "sb")
_MAYBE = ("maybe", "considering")
_SYNONYMS = (_SIDE, _MAYBE, ("commander", "command", "cmdr"), ("leader", "secondleader"))
_SPARE = (*_SIDE, *_MAYBE, "extra", "token", "companion")  # never part of the deck itself

# The headings under which deck builders sort a deck, whatever fields the game's own cards have.
_SORTED_UNDER = re.compile(
    r"other|misc|special|card|total|creature|land|instant|sorcery|artifact|enchantment|spell"
    r"|planeswalker|battle|monster|trap|pokemon|trainer|energy|asset|event|skill|treachery|enemy"
    r"|weakness|permanent|ally|support|upgrade|resource|character|location|attachment|unit"
)


class Cards(Protocol):
    """The pool, as far as reading needs it."""

    @property
    def printing_fields(self) -> Collection[str]: ...

    def has(self, name: str) -> bool: ...

    def is_value(self, word: str) -> bool:
        """Whether some card has it as its type, or the like."""

    def is_slip(self, name: str) -> bool:
        """Whether it is very nearly a card's name."""

    def subtitles(self, name: str) -> Mapping[str, str]:
        """The cards that add words to this name, as `Toad, Elder` does, by those words."""

    def agree(self, code: str, name: str) -> bool:
        """Whether one card goes by both."""


class Vocabulary:
    """What a list may name. A line cannot be read without it: `15 Minutes` may be one card."""

    def __init__(
        self,
        cards: Cards,
        zones: Mapping[str, Sequence[str]],  # each with its other headings
        main: str,
        choices: Collection[str] = (),
        attaches: bool = False,
    ):
        self.cards, self.zones, self.main, self.attaches = cards, zones, main, attaches
        self._choices = {field_name(name): name for name in choices}
        named = [(it, zone) for zone, others in zones.items() for it in others]
        named += [(zone, zone) for zone in zones]
        self._exact = {_plain(heading): zone for heading, zone in named}
        self._stems = {_stem(heading): zone for heading, zone in named}
        for words in _SYNONYMS:
            if zone := next((self._stems[it] for it in words if it in self._stems), None):
                self._stems = dict.fromkeys(words, zone) | self._stems
        self._stems = dict.fromkeys(_MAIN, main) | self._stems

    def zone(self, heading: str) -> str | None:
        """The game's zone; or the heading itself, for a sideboard or the like that it lacks."""
        found = self._exact.get(_plain(heading)) or self._stems.get(_stem(heading))
        return found or (heading if is_spare(heading) else None)

    def near_zone(self, heading: str) -> str | None:
        from difflib import get_close_matches

        zones = {SIDEBOARD: SIDEBOARD, MAYBEBOARD: MAYBEBOARD} | self._exact
        close = get_close_matches(_plain(heading[:100]), zones, n=1, cutoff=0.8)
        return self.zone(close[0]) if close else None

    def choice(self, label: str) -> str | None:
        return self._choices.get(field_name(label))

    def is_grouping(self, heading: str) -> bool:
        """Whether it is a word such as `Events`, which sorts cards and is no zone."""
        word = folded(heading).removesuffix(" cards")
        forms = {word, word.removesuffix("s"), word.removesuffix("es"), word[:-3] + "y"}
        forms |= {folded(heading), folded(heading).removesuffix("s")}  # a set called `Game cards`
        return any(
            _SORTED_UNDER.fullmatch(unaccented(it)) or self.cards.is_value(it) for it in forms
        )


def is_spare(heading: str) -> bool:
    return _stem(heading) in _SPARE


def _plain(heading: str) -> str:
    return folded(heading.replace("_", " ")).rstrip(".:")


def _stem(heading: str) -> str:
    """`Extra Deck` is `extra`, and `Plots` is `plot`."""
    word = re.sub(r"(?<=\w)[ -]?(?:deck|board| cards| zone|slots|list)$", "", _plain(heading))
    return re.sub("ies$", "y", word).removesuffix("s").replace("heroe", "hero")


class Listed(NamedTuple):
    name: str  # as typed, without its count or extras
    copies: int
    zone: str  # one of the vocabulary's; or else as typed; or blank under no zone's heading
    place: Place
    extras: str = ""  # its set and number, or whatever else came with the name
    host: int | None = None  # the index of the card that it is attached to
    counted: bool = True  # a hero's line has no count


class Chosen(NamedTuple):
    name: str
    value: str
    place: Place


class Note(NamedTuple):
    """Something that was passed over, or read in one of two ways."""

    place: Place
    text: str


class Contents:
    def __init__(self, words: Vocabulary, problems: Problems):
        self.words = words
        self.problems = problems
        self.cards: list[Listed] = []
        self.choices: list[Chosen] = []
        self.notes: list[Note] = []

    def add(self, card: Listed) -> int:
        self.cards.append(card)
        return len(self.cards) - 1

    def pass_over(self, place: Place, what: str, text: str = "") -> None:
        text = text if len(text) < 60 else text[:57] + "…"
        quoted = f' "{text}"' * bool(text)
        self.notes.append(Note(place, f"passed over {what}{quoted}"))

    def unknown_zone(self, heading: str, place: Place) -> None:
        near = self.words.near_zone(heading)
        hint = "the zones are " + ", ".join(f"`{zone}`" for zone in self.words.zones)
        hint = f"did you mean the zone `{near}`?" if near else hint
        self.problems.error("unknown-zone", f'no card or zone is called "{heading}"', place, hint)


def count_of(text: str, name: str, place: Place) -> int:
    """A cell's or a key's number of copies; a blank is one."""
    text = folded(text)
    if match := re.fullmatch(r"[x×]? ?([-+]?[0-9]{1,18})(?:[.,]00?)? ?[x×]?", text or "1"):
        return int(match[1])
    message = f'the count of "{name}" is "{text}", which is not a whole number'
    raise InputError("bad-count", message, "write how many copies, such as 3", place)
