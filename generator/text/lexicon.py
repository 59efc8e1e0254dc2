"""Every word is shaped once: the lexicon keeps them, and splits them at the end of a line."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.frame import Fault
from generator.ink.art import Icon
from generator.ink.words import Inline, Word
from generator.problems import listed
from generator.text import miniature, shaping
from generator.text.marking import ICON_START, MARKS, STYLE_MARKS
from generator.text.runs import Run, RunStyle, gap
from generator.text.shaping import Shaper, is_mark
from generator.text.style import TextStyle
from generator.text.symbols import Parts

ICON = "\ufffc"  # stands for an icon among the characters
ICON_SIZE = 1.0
_WIDE_ICON, _WIDEST_ICON = 1.6, 8.0  # such a badge is as tall as other icons, and so wider
_ICON_MARGIN = 0.03
SOFT_HYPHEN = "\xad"
LONGEST_WORD = 100  # characters; a longer one is cut up first, to keep line breaking linear

_BREAK = re.compile(r"[^\W\d_][-/–\u2010](?=[^\W\d_])|.[—\xad\u200b](?=[\w\ufffc])")
_HYPHENATED = re.compile(r"[^\W\d_]{6,}")
_ADDRESS = re.compile(r"[@#_]\w|\w\.\w\w|://")  # a hyphen would make it another

Flaw = Fault | str  # an icon's fault, or a character that no font has


class LongWord(Exception):
    """A key is longer than LONGEST_WORD."""


class CharacterStyle(NamedTuple):
    """How one character is set."""

    bold: bool = False
    italic: bool = False
    icon: str = ""
    link: str = ""
    look: RunStyle | None = None  # if tags change it
    level: int = 0  # of the bidirectional algorithm: odd runs from right to left


_MARK_LOOKS = {mark: CharacterStyle(bool(n & 1), bool(n & 2)) for n, mark in enumerate(STYLE_MARKS)}
_PLAIN = CharacterStyle()


class Unit(Word):
    """A word as the line breaker sees it."""

    __slots__ = ("bare", "breaks", "flaws", "looks", "runs", "source", "trail")

    def __init__(
        self, source: str, looks: tuple[CharacterStyle, ...], runs: Sequence[tuple[int, Word]]
    ):
        if runs:
            first = runs[0][1]
            self.text, self.code, self.advance = first.text, first.code, first.advance
            self.depth, self.letters = first.depth, first.letters
            self.icons, self.links = first.icons, first.links
        else:
            super().__init__()
        self.source = source
        self.looks = looks
        self.runs = runs  # in reading order, each with its level
        self.bare: Unit | None = self  # `without_space`, once it is known
        self.trail = 0.0  # the part of its advance that does not count at the end of a line
        self.breaks: Sequence[int] = ()  # where in `source` it may be split
        self.flaws: tuple[Flaw, ...] = ()
        for _, run in runs[1:]:
            self._append(run)

    def without_space(self) -> Unit:
        """For the end of a line, where few words ever stand."""
        if self.bare is None:
            self.bare = Unit(self.source[:-1], self.looks[:-1], self.runs[:-1])
            self.bare.trail = self.trail - self.runs[-1][1].advance
            self.bare.breaks = self.breaks
        return self.bare

    def _append(self, run: Word) -> None:
        x = self.advance
        self.text += run.text
        self.code += run.code
        self.advance += run.advance
        if run.depth > self.depth:
            self.depth = run.depth
        self.letters += run.letters
        if run.icons or run.links:
            self.icons += tuple(it._replace(x=x + it.x) for it in run.icons)
            self.links += tuple((x + at, width, target) for at, width, target in run.links)


class Lexicon(dict[str, Unit]):
    """Words with a space after them, by their marked spelling, in one Shaper's font."""

    def __init__(
        self,
        shaper: Shaper,
        find_icon: Callable[[str], Icon | Parts | Fault],
        shaper_for: Callable[[TextStyle], Shaper],
        syllables: Callable[[str], Sequence[int]] | None,
    ):
        self.shaper = shaper
        self.faulty = False  # whether any word so far has a fault
        self._find_icon = find_icon
        self._shaper_for = shaper_for
        self._space: tuple[int, Word] | None = None
        self._trail = shaper.tracking("") / 1000
        self._syllables = syllables
        self._units: dict[tuple[str, tuple[CharacterStyle, ...]], Unit] = {}

    def __missing__(self, key: str) -> Unit:
        if len(key) > LONGEST_WORD:
            raise LongWord
        if unit := self._everyday(key):
            self[key] = unit
            return unit
        text, looks = "", []
        look = _PLAIN
        for part in filter(None, MARKS.split(key)):
            if part in _MARK_LOOKS:
                look = _MARK_LOOKS[part]
            elif part[0] == ICON_START:
                text += ICON
                looks.append(look._replace(icon=part[1:-1]))
            else:
                text += part
                looks += [look] * len(part)
        unit = self[key] = self.unit(text + " ", (*looks, _PLAIN)) if text else self.unit("", ())
        return unit

    def _everyday(self, key: str) -> Unit | None:
        """A short cut for most words: one style, no icon, and all in the text's own font."""
        look = _MARK_LOOKS.get(key[:1])
        text = key.removesuffix(STYLE_MARKS[0])[1:] if look else key
        look = look or _PLAIN
        face, everyday = self.shaper.own(look.bold, look.italic)
        if not text or not everyday.issuperset(text):
            return None
        word = self.shaper.shape_everyday(text, face)
        space = self._space = self._space or self.unit(" ", (_PLAIN,)).runs[0]
        unit = Unit(text + " ", (look,) * len(text) + (_PLAIN,), ((0, word), space))
        unit.bare, unit.trail = None, space[1].advance + self._trail
        if self._syllables or not text.isalnum():
            unit.breaks = self._breaks(text)
        return unit

    def unit(self, text: str, looks: tuple[CharacterStyle, ...]) -> Unit:
        """The word `text`, which may end in a space, with a Look for each character."""
        unit = self._units.get((text, looks))
        if unit is None:
            spaced = len(text) > 1 and text[-1] == " "
            unit = self._spaced(text, looks) if spaced else self._shaped(text, looks)
            self._units[text, looks] = unit
        return unit

    def split(self, unit: Unit, at: int, hyphen: bool) -> tuple[Unit, Unit]:
        """The two parts of a word that is broken before character `at`."""
        head, looks = unit.source[:at], unit.looks[:at]
        if hyphen and (head[-1].isalpha() or head[-1] == SOFT_HYPHEN):
            head, looks = head + "-", (*looks, looks[-1])
        return self.unit(head, looks), self.unit(unit.source[at:], unit.looks[at:])

    def _spaced(self, text: str, looks: tuple[CharacterStyle, ...]) -> Unit:
        bare = self.unit(text[:-1], looks[:-1])
        unit = Unit(text, looks, [*bare.runs, *self.unit(" ", looks[-1:]).runs])
        unit.bare, unit.breaks, unit.flaws = bare, bare.breaks, bare.flaws
        unit.trail = unit.advance - bare.advance + bare.trail
        return unit

    def _shaped(self, text: str, looks: tuple[CharacterStyle, ...]) -> Unit:
        flaws: list[Flaw] = []
        runs: list[tuple[int, Word]] = []
        start = 0
        for look, group in groupby(looks):
            end = start + len(list(group))
            if look.icon:
                words = [word for _ in range(start, end) for word in self._icon(look, flaws)]
            else:
                words = list(self._words(text, range(start, end), look, flaws))
            for word in words:
                word.links = ((0.0, word.advance, look.link),) if look.link else ()
                drawn = Run(word, look.look, self._shaper(look).base) if look.look else word
                runs.append((look.level, drawn))
            start = end
        unit = Unit(text, looks, runs)
        if runs and runs[-1][1].text:
            unit.trail = self._shaper(looks[-1]).tracking(runs[-1][1].text) / 1000
        unit.breaks = self._breaks(text)
        unit.flaws = tuple(flaws)
        self.faulty = self.faulty or bool(flaws)
        return unit

    def _shaper(self, look: CharacterStyle) -> Shaper:
        return self._shaper_for(look.look.style) if look.look else self.shaper

    def _words(
        self, text: str, part: range, look: CharacterStyle, flaws: list[Flaw]
    ) -> Iterator[Word]:
        start, shaper = part.start, self._shaper(look)
        for length, face in shaper.stretches(text[start : part.stop], look.bold, look.italic):
            end = start + length
            if face is None:
                missing = [each for each in text[start:end] if not shaper.face_for(each)]
                flaws += missing or text[start]
                face = shaper.face(look.bold, look.italic)
            yield shaper.shape(shaping.Run(text, start, end, face, look.level % 2 == 1))
            start = end

    def _icon(self, look: CharacterStyle, flaws: list[Flaw]) -> list[Word]:
        icon = self._find_icon(look.icon)
        if isinstance(icon, Fault):
            flaws.append(icon)
            tag = f"<{look.icon}>"
            return list(self._words(tag, range(len(tag)), look._replace(level=0), flaws))
        width = miniature.HEIGHT * icon.ratio if type(icon) is miniature.Miniature else ICON_SIZE
        is_wide = type(icon) is Icon and icon.ratio > _WIDE_ICON
        if type(icon) is Icon and is_wide:
            width *= min(icon.ratio, _WIDEST_ICON)
        elif not isinstance(icon, Icon):
            width = max([width, *(box.x + box.width for _, box in icon)])
        word = gap(width + 2 * _ICON_MARGIN)
        if isinstance(icon, Icon) and is_wide:  # it lies in the middle of its square
            top = (self._shaper(look).base.cap_height + width) / 2
            word.icons = (Inline(_ICON_MARGIN, icon, width, top),)
        elif isinstance(icon, Icon):
            word.icons = (Inline(_ICON_MARGIN, icon, ICON_SIZE),)
        else:
            top = (self._shaper(look).base.cap_height + ICON_SIZE) / 2
            word.icons = tuple(
                Inline(_ICON_MARGIN + box.x, part, box.width, top - box.y) for part, box in icon
            )
        return [word]

    def _breaks(self, text: str) -> Sequence[int]:
        found = [] if text.isalpha() else [match.end() for match in _BREAK.finditer(text)]
        if self._syllables and SOFT_HYPHEN not in text and not _ADDRESS.search(text):
            for word in _HYPHENATED.finditer(text):
                found += [word.start() + at for at in self._syllables(word[0])]
        return sorted(at for at in found if not is_mark(text[at])) if found else ()


def faults_of(units: Iterable[Unit]) -> tuple[Fault, ...]:
    """Each fault once, and one for all the characters that no font has."""
    flaws = dict.fromkeys(flaw for unit in units for flaw in unit.flaws)
    faults = [flaw for flaw in flaws if isinstance(flaw, Fault)]
    if missing := [_named(flaw) for flaw in flaws if isinstance(flaw, str)]:
        message = f" has {listed(missing, most=4)}, which no font can draw"
        hint = "use an icon or another character, or add a font that has it under `fonts`"
        faults.append(Fault("error", "missing-glyph", message, hint))
    return tuple(faults)


def _named(character: str) -> str:
    number = f"U+{ord(character):04X}"
    return f'"{character}" ({number})' if character.isprintable() else number
