"""What drawing learns besides frames. It is handed back with them, not written into the game."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from copy import copy
from dataclasses import dataclass
from typing import Any, TypeVar

from generator import limits
from generator.model.game import Game, Piece, PieceSet
from generator.model.reader import Reader
from generator.problems import Place, Problem, Problems

T = TypeVar("T")
SHARED_SIZES = "shared sizes"  # a layout is given the least size of each Fitted by this name


@dataclass(frozen=True, slots=True)
class Mention:
    """A word that may be a field's name, which then counts as used."""

    word: str


@dataclass(frozen=True, slots=True)
class MentionGroup:
    """Words that count as used only in the sets that are named among them."""

    words: frozenset[str]


@dataclass(frozen=True, slots=True)
class Untranslated:
    text: str


@dataclass(frozen=True, slots=True)
class Shown:
    """A piece is pictured, so it must be checked even if it has no copies."""

    piece: Piece


@dataclass(frozen=True, slots=True, eq=False)
class Usage:
    """What one layout reads of one set."""

    owner: PieceSet
    names: frozenset[str] = frozenset()
    mentions: frozenset[str] = frozenset()
    printed: frozenset[str] = frozenset()  # the fields that it shows as words or icons
    is_broken: bool = False  # so what it would have read is unknown
    stand_ins: tuple[tuple[str, str], ...] = ()  # a name read only by a default, and whose that is
    comparisons: tuple[tuple[str, Place], ...] = ()  # its tests for a text, and of a bare field
    tested: frozenset[str] = frozenset()  # the names that an `if` reads
    is_stock: bool = False  # so it knows no other set, whatever names it reads
    repeated: frozenset[str] = frozenset()  # the fields that an `each` draws


@dataclass(frozen=True, slots=True)
class Fitted:
    """The size at which a text fitted, where all the pieces of its set are to share one."""

    text: Hashable  # its field, or else its node
    size: float


@dataclass(frozen=True, slots=True, eq=False)
class LeftOut:
    """A value is printed only if it is true, and here it was 0."""

    source: str
    place: Place
    field: str  # where the value comes from, if that is known


@dataclass(frozen=True, slots=True)
class Unexplained:
    """A text had no room for all its reminders."""


Finding = (
    Problem | Mention | MentionGroup | Untranslated | Shown | Usage | Fitted | LeftOut | Unexplained
)
Findings = tuple[Finding, ...]
Learned = tuple[Finding | int, ...]  # a number is so many boxes made


class Journal:
    """The findings of the drawing in hand.

    Every cache keeps what was learned with each result, and replays it when the result is used
    again. So a piece has the same findings whatever was drawn before it.
    """

    __slots__ = ("_boxes", "made", "notes")

    def __init__(self) -> None:
        self.notes: list[Finding | int] = []
        self._boxes = 0
        self.made = 0  # boxes, for whoever bounds a whole build

    def spend_boxes(self, count: int) -> None:
        self.notes.append(count)
        self._boxes += count
        self.made += count
        limits.BOXES.check(self._boxes, "this piece")

    def since(self, start: int) -> Learned:
        """What was learned since `notes` had this length, each thing once."""
        notes = self.notes[start:]
        learned: list[Finding | int] = [*dict.fromkeys([it for it in notes if type(it) is not int])]
        if boxes := sum([it for it in notes if type(it) is int]):
            learned.append(boxes)
        self.notes[start:] = learned
        return tuple(learned)

    def replay(self, learned: Learned) -> None:
        if type(boxes := learned[-1]) is int:
            self.notes += learned[:-1]
            self.spend_boxes(boxes)
            self.made -= boxes
        else:
            self.notes += learned

    def cached(self, cache: dict[Any, Any], key: Hashable, make: Callable[[], T]) -> T:
        known: tuple[T, Learned] | None = cache.get(key)
        if known is None:
            start = len(self.notes)
            known = cache[key] = make(), self.since(start)
        elif known[1]:
            self.replay(known[1])
        return known[0]

    def apart(self, work: Callable[..., T], *args: Any) -> tuple[T, Findings]:
        """The result of `work` and its findings, which are not kept. It has its own budget."""
        outer = self.notes, self._boxes
        self.notes, self._boxes = [], 0
        try:
            result = work(*args)
            found = [it for it in self.notes if not isinstance(it, int)]
            return result, tuple(dict.fromkeys(found) if len(found) > 2 else found)
        finally:
            self.notes, self._boxes = outer

    def view_of(self, game: Game) -> Game:
        """The game, such that its problems, mentions and missing words come here instead."""
        files = copy(game.reader.files)
        files.problems = _NotedProblems(self, game.reader.problems)
        words = game.words.noting(lambda text: self.notes.append(Untranslated(text)))
        reader = _NotingReader(files)
        reader.journal, reader.fact_rows = self, game.reader.fact_rows
        return game._replace(reader=reader, words=words)


class _NotedProblems(Problems):
    def __init__(self, journal: Journal, real: Problems):
        super().__init__()
        self._journal = journal
        self.quoters = real.quoters

    def add(self, problem: Problem) -> None:
        self._journal.notes.append(problem)


class _NotingReader(Reader):
    journal: Journal

    def mention(self, words: Iterable[str]) -> None:
        self.journal.notes += map(Mention, words)

    def mention_together(self, words: Iterable[str]) -> None:
        self.journal.notes.append(MentionGroup(frozenset(words)))
