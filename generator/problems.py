"""What is wrong with a designer's input: where it is, and the way out."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]
_MOST_CHOICES = 150  # more than any list of keys or options; only cards and icons run longer


class Place(NamedTuple):
    """A line of a file. In a table the line is the row, and `column` is its header."""

    file: str
    line: int = 1
    column: str = ""

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}"
        return f"{where} (column {self.column})" if self.column else where


class Problem(NamedTuple):
    severity: Severity
    code: str
    message: str
    place: Place | None = None
    hint: str = ""
    notes: tuple[str, ...] = ()
    piece: tuple[str, str] | None = None  # the set and id of the piece at fault
    quote: str = ""  # the source line, filled in by `Problems`
    cause: Hashable = None  # pieces' problems with one code and cause are shown as one

    @property
    def file(self) -> str | None:
        return self.place.file if self.place else None

    @property
    def line(self) -> int | None:
        return self.place.line if self.place else None


class InputError(Exception):
    """One fault that ends one step. Whoever catches it adds it to the other problems."""

    def __init__(self, code: str, message: str, hint: str = "", place: Place | None = None):
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint
        self.place = place

    def __reduce__(self) -> tuple[type[InputError], tuple[str, str, str, Place | None]]:
        return InputError, (self.code, self.message, self.hint, self.place)

    def placed(self, place: Place) -> InputError:
        """This error, at `place` unless it knows its own."""
        self.place = self.place or place
        return self

    def problem(self, place: Place | None = None) -> Problem:
        """As a Problem, at `place` unless it knows its own."""
        return Problem("error", self.code, self.message, self.place or place, self.hint)


class Problems:
    """Everything found so far, each problem once."""

    def __init__(self) -> None:
        self._found: dict[Hashable, Problem] = {}
        self.silenced: frozenset[str] = frozenset()  # only warnings can be silenced
        self.quoters: dict[str, Callable[[int], str]] = {}  # by file: line number to its text

    def __iter__(self) -> Iterator[Problem]:
        for problem in self._by_cause():
            if problem.severity == "error" or problem.code not in self.silenced:
                yield self._quoted(problem)

    def add(self, problem: Problem) -> None:
        piece = problem.cause and problem.piece
        self._found.setdefault((problem.code, problem.message, problem.place, piece), problem)

    def of_pieces(self) -> list[Problem]:
        """Each piece's own, even where many have one cause."""
        return [problem for problem in self._found.values() if problem.piece]

    def _by_cause(self) -> Iterator[Problem]:
        groups: dict[Hashable, list[Problem]] = {}
        for key, it in self._found.items():
            groups.setdefault((it.code, it.cause) if it.cause else key, []).append(it)
        for first, *others in groups.values():
            if more := len({it.piece for it in others} - {first.piece}):
                first = first._replace(message=f"{first.message} (on {more + 1:,} pieces in all)")
            elif more := len({it.message for it in others} - {first.message}):
                first = first._replace(message=f"{first.message} (and {more:,} more like it)")
            places = dict.fromkeys(
                it.place[:2] for it in others if it.place != first.place and it.place
            )
            if lines := [f"{file}:{line}" for file, line in places]:
                first = first._replace(notes=(*first.notes, f"also at {listed(lines, most=4)}"))
            yield first

    def error(
        self, code: str, message: str, place: Place | None, hint: str = "", *notes: str
    ) -> None:
        self.add(Problem("error", code, message, place, hint, notes))

    def warn(
        self, code: str, message: str, place: Place | None, hint: str = "", *notes: str
    ) -> None:
        self.add(Problem("warning", code, message, place, hint, notes))

    @contextmanager
    def catching(self, place: Place | None = None) -> Iterator[None]:
        """Collect an InputError from the block, and carry on after it."""
        try:
            yield
        except InputError as error:
            self.add(error.problem(place))

    @contextmanager
    def ignoring(self) -> Iterator[None]:
        """Forget whatever the block finds or raises."""
        before = dict(self._found)
        with self.catching():
            yield
        self._found = before

    def has(self, *codes: str) -> bool:
        return any(problem.code in codes for problem in self._found.values())

    @property
    def error_count(self) -> int:
        return sum(problem.severity == "error" for problem in self._by_cause())

    def _quoted(self, problem: Problem) -> Problem:
        place = problem.place
        if place is None or place.file not in self.quoters:
            return problem
        return problem._replace(quote=self.quoters[place.file](place.line))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` is most likely a slip for."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    close = get_close_matches(word[:200].casefold(), by_folded, n=1, cutoff=0.65)
    return by_folded[close[0]] if close else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for an unknown name: the near one, or else the choices."""
    names = list(known)
    if near := nearest(word, names):
        return f"did you mean `{near}`?"
    if not names:
        return ""
    if len(names) <= _MOST_CHOICES:
        return "choose from " + listed([f"`{name}`" for name in names], most=_MOST_CHOICES)
    some = listed([f"`{name}`" for name in names[:12]], most=12)
    return f"none of the {len(names):,} choices is like it; they start with {some}"


def listed(words: list[str], most: int = 6) -> str:
    """`a, b and c`, cut short after `most`."""
    if len(words) > most:
        return f"{', '.join(words[:most])} and {len(words) - most} more"
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 sheet`, `2 sheets`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
