"""Finding a pool's cards by the names that people type."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from itertools import islice

from generator.expressions.expression import Expression
from generator.expressions.values import Scope, show
from generator.model.game import PieceSet
from generator.problems import InputError, listed
from generator.rules.pool import Entry, entries_of
from generator.source.deck_list.line import unaccented
from generator.source.names import folded

_LONGEST_GROUPING = 30
_MOST_SUGGESTIONS = 300  # each searches the whole pool, and the wrong file has thousands of lines
_MOST_WORDS = 16
_FACES = re.compile(r" ?/{1,3} ?")
_NAME_END = re.compile(r"(?<=\S)(?:[ :,|(\[])")
_WORD = re.compile(r"[^\W_]+")


class Catalogue:
    """`printings` tell apart cards of one name, and `names` are others that a card goes by.

    `telling` are the fields that the rules read: printings that agree in them are as one.
    """

    def __init__(
        self,
        sets: Sequence[PieceSet],
        scope: Scope,
        printings: Sequence[Expression] = (),
        names: Sequence[Expression] = (),
        telling: Collection[str] = (),
    ):
        self.sets, self.entries = sets, entries_of(sets)
        self.printing_fields = {word for each in printings for word in each.mentions}
        self._scope, self._printings, self._names, self._telling = scope, printings, names, telling
        self._near: dict[tuple[str, float], str | None] = {}
        self._marked: dict[int, list[str]] = {}
        self._named: dict[str, list[Entry]] = {}
        for entry in self.entries:
            for name in {folded(entry.name), folded(entry.card["id"])}:
                self._named.setdefault(name, []).append(entry)

    def has(self, name: str) -> bool:
        return bool(self._matches(name))

    def agree(self, code: str, name: str) -> bool:
        return any(it.card is other.card for it in self._matches(code) for other in self._all(name))

    def find(self, name: str, extras: str = "", belongs: Callable[[Entry], bool] = bool) -> Entry:
        """`extras` came with the name, such as a set. Of namesakes, one that `belongs` is meant."""
        found = self._matches(name)
        if not found:
            near = self.nearest(name)
            hint = f'did you mean "{near}"?' if near else "if it is a note, start the line with #"
            raise InputError("unknown-card", f'no card is called "{name}"', hint)
        if extras.strip() and self._printings:
            found = self._printed_as(name, extras) or found
        if len(found) > 1:
            found = list(filter(belongs, found)) or found
        if len(found := self._likeliest(found, name)) > 1:
            raise self._ambiguous(name, found)
        return found[0]

    def reference(self, entry: Entry) -> str:
        """The plainest way for a list to name this card and no other."""
        assert entry.piece is not None
        marks = [f"({mark})" for mark in self._marks(entry)]
        forms = [" ".join([entry.name, *marks[:n]]) for n in range(len(marks) + 1)]
        for name in (*forms, entry.piece.id, f"{entry.piece.set_name}/{entry.piece.id}"):
            found = self._likeliest(self._matches(name), name, merge=False)
            if len(found) == 1 and found[0].card is entry.card:
                return name
        return entry.name

    def nearest(self, name: str, likeness: float = 0.6) -> str | None:
        from difflib import get_close_matches

        key = folded(name[:100])
        if (key, likeness) not in self._near and len(self._near) < _MOST_SUGGESTIONS:
            close = get_close_matches(key, self._named, n=1, cutoff=max(likeness, 0.85))
            if not close and likeness < 0.85:
                close = [it for it in self._named if len(key) > 3 and it.startswith(key)]
                close = close or get_close_matches(key, self._named, n=1, cutoff=likeness)
            self._near[key, likeness] = self._named[close[0]][0].name if close else None
        return self._near.get((key, likeness))

    def is_slip(self, name: str) -> bool:
        return self.nearest(name, 0.85) is not None

    def subtitles(self, name: str) -> dict[str, str]:
        return self._subtitles.get(folded(name), {})

    @cached_property
    def _subtitles(self) -> dict[str, dict[str, str]]:
        found: dict[str, dict[str, str]] = {}
        for name, (entry, *_) in self._named.items():
            if parts := re.fullmatch(r"(.+?)(?:[,:] | - | [(\[])(.+?)[)\]]?", name[:200]):
                found.setdefault(parts[1], {})[parts[2]] = entry.name
        return found

    def is_value(self, word: str) -> bool:
        return word in self._values

    def _matches(self, name: str) -> list[Entry]:
        key = folded(name)
        if key in self._named:
            return self._named[key]
        owner, slash, rest = key.partition("/")
        inside = self._named.get(rest, []) if slash else []
        found = [it for it in inside if it.piece and folded(it.piece.set_name) == owner]
        return found or self._others.get(_loose(key)) or self._with_marks(key)

    def _all(self, name: str) -> list[Entry]:
        """Every card that goes by this name, as its own or as another."""
        key = folded(name)
        found = [*self._named.get(key, ()), *self._others.get(_loose(key), ())]
        return list({id(it.card): it for it in found}.values())

    def _with_marks(self, text: str) -> list[Entry]:
        """The cards that `Name - Subtitle [3]` or `Name SET 12` could be."""
        ends = islice(_NAME_END.finditer(text), _MOST_WORDS) if self._printings else ()
        for end in reversed([match.start() for match in ends]):
            rest = text[end:]
            if re.fullmatch(r"[^\w(\[#]*\d*\W*", rest):
                continue  # a bare number is a count
            cards = self._all(text[:end])
            if found := [it for it in cards if not self._unexplained(it, rest).strip()]:
                return self._plainest(found, rest)
        return []

    def _unexplained(self, entry: Entry, text: str) -> str:
        rest = _words(text)
        for mark in sorted(map(_words, self._marks(entry, zeros=True)), key=len, reverse=True):
            rest = rest.replace(mark, " ", 1)
        return rest

    def _printed_as(self, name: str, extras: str) -> list[Entry]:
        """The cards that the extras pick out, if they say anything that the pool knows."""
        cards = self._all(name) or self._matches(name)
        pips = f"{extras} {extras.count('•') or ''}"
        left = [self._unexplained(it, pips) for it in cards]
        least = min(left, key=len)
        if least != _words(pips):
            return self._plainest(
                [it for it, rest in zip(cards, left, strict=True) if rest == least], pips
            )
        parts = re.split(r"[()\[\]]", extras)
        if self._all(name) and not self._every_mark.isdisjoint(map(_words, parts)):
            message = f'the pool has no printing "{name} {extras.strip()}"'
            raise InputError("unknown-card", message, f"it has {self._offered(cards)}")
        return []

    def _plainest(self, cards: list[Entry], text: str) -> list[Entry]:
        """A level or a subtitle that is not mentioned is taken to be blank, if one card's is."""
        said = _words(text)
        marks = [{it for it in self._marks(card) if _words(it) not in said} for card in cards]
        least = min(marks, key=len)
        if not all(least <= each for each in marks):
            return cards
        return [card for card, each in zip(cards, marks, strict=True) if each == least]

    def _likeliest(self, found: list[Entry], name: str, merge: bool = True) -> list[Entry]:
        if len(found) > 1 and self._printings:
            found = self._plainest(found, name)
        for key in ("id", "name"):
            found = [entry for entry in found if entry.card[key] == name] or found
        if len(found) > 1 and self._printings and merge:
            kinds = {repr([it.name, *map(it.card.get, self._telling)]) for it in found}
            return found[:1] if len(kinds) == 1 else found
        return found

    def _ambiguous(self, name: str, found: list[Entry]) -> InputError:
        if len({self.reference(it) for it in found}) == len(found):
            message = f'"{name}" could be {self._offered(found, "or")}'
            return InputError("ambiguous-card", message, "write the one that you mean")
        message = f'"{name}" could be {listed([str(entry.place) for entry in found])}'
        hint = "say what tells them apart under `printings`, or give each its own `id`"
        return InputError("ambiguous-card", message, hint)

    def _offered(self, cards: list[Entry], word: str = "and") -> str:
        *names, last = [f'"{self.reference(it)}"' for it in cards]
        return f"{', '.join(names)} {word} {last}" if names else last

    def _marks(self, entry: Entry, zeros: bool = False) -> list[str]:
        if id(entry.card) not in self._marked:
            self._marked[id(entry.card)] = list(self._texts(self._printings, entry))
        return [it for it in self._marked[id(entry.card)] if zeros or it != "0"]

    def _texts(self, expressions: Sequence[Expression], entry: Entry) -> Iterator[str]:
        scope = Scope({"card": entry.card}, self._scope)
        for value in (each(scope) for each in expressions):
            yield from filter(None, map(show, value if isinstance(value, list) else [value]))

    @cached_property
    def _every_mark(self) -> set[str]:
        return {_words(mark) for entry in self.entries for mark in self._marks(entry)} - {"  "}

    @cached_property
    def _others(self) -> dict[str, list[Entry]]:
        """By looser names: a face of `A // B`, no accents, a code, and the game's own `names`."""
        others: dict[str, list[Entry]] = {}
        for entry in self.entries:
            names = [entry.name, entry.card["id"], *self._texts(self._names, entry)]
            names += [show(entry.card.get("code"))]
            names += [show(entry.card.get("title"))] * (not entry.card.get("name"))
            names += entry.name.split(" // ") if " // " in entry.name else []
            for name in {_loose(folded(it)) for it in names if it}:
                others.setdefault(name, []).append(entry)
        return others

    @cached_property
    def _values(self) -> set[str]:
        words = {name for it in self.sets for name in (it.name, it.title)}
        for entry in self.entries:
            for field, value in entry.card.items():
                if field not in ("name", "id", "text", "flavor", "art", "title", "subtitle"):
                    items = value if isinstance(value, list) else [value]
                    words.update(item for item in items if isinstance(item, str))
        return {folded(word) for word in words if len(word) <= _LONGEST_GROUPING}


def _loose(key: str) -> str:
    if key.isdigit():
        return key.lstrip("0") or key
    key = key if key.isascii() else unaccented(key)
    return _FACES.sub("/", key) if "/" in key else key


def _words(text: str) -> str:
    """With a space at each end, so that one is found in another only as whole words."""
    return f" {' '.join(map(_loose, _WORD.findall(folded(text))))} "
