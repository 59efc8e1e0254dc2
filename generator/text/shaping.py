"""Characters to glyphs: picks a font for each character, and shapes runs with HarfBuzz."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from generator.assets.fonts import Fonts
from generator.ink.words import Glyph, Typeface, Word
from generator.text.style import TextStyle

# Joiners, direction marks and variation selectors steer shaping, and need no glyph.
_UNSEEN = re.compile(
    "[\xad\u034f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\U000e0000-\U000e0fff]"
)
_JOINED_SCRIPT = re.compile("[\u0600-\u0dff\ufb50-\ufdff\ufe70-\ufefc]")  # tracking would break it
_STAND_INS = {"\u2010": "-", "\u2011": "-"}
_NO_LIGATURES = {"liga": False, "clig": False}
_MOST_PARTS = 24  # marks piled on one letter


class Run(NamedTuple):
    """`text[start:end]`, in one typeface and direction. The rest of the text is its context."""

    text: str
    start: int
    end: int
    face: Typeface
    right_to_left: bool


def is_mark(character: str) -> bool:
    """Whether it belongs with the character before it."""
    return unicodedata.category(character)[0] == "M" or bool(_UNSEEN.match(character))


def _draws(face: Typeface, letter: str) -> bool:
    letter = _UNSEEN.sub("", letter)
    return any(
        all(face.has(_STAND_INS.get(each, each)) or each.isspace() for each in form)
        for form in (letter, unicodedata.normalize("NFC", letter))
    )


class Shaper:
    """Shapes text in one family, weight, slant and tracking, and in its bold and italic."""

    def __init__(self, fonts: Fonts, style: TextStyle, language: str):
        import uharfbuzz

        self._harfbuzz = uharfbuzz
        self._fonts = fonts
        self._style = style
        self._language = language if language.isascii() else "en"
        self._tracking = round(style.tracking * 1000)
        self._fallbacks: dict[tuple[str, bool, bool], Typeface | None] = {}
        self._measures: dict[tuple[Typeface, int], tuple[int, int]] = {}
        self.base = self.face(False, False)  # every word starts and ends in it
        self.tracking = self._tracking / 1000

    def face(self, bold: bool, italic: bool) -> Typeface:
        return self._fonts.typeface(self._style.font, *self._cut(bold, italic))

    def _cut(self, bold: bool, italic: bool) -> tuple[int, bool]:
        weight = self._style.weight
        if bold:
            weight = 700 if weight < 600 else 900
        return weight, italic or self._style.italic

    def face_for(self, letter: str, bold: bool = False, italic: bool = False) -> Typeface | None:
        """The first typeface that draws a character and the marks on it."""
        key = (letter, bold, italic)
        if key not in self._fallbacks:
            own = self.face(bold, italic)
            others = self._fonts.fallbacks(*self._cut(bold, italic))
            self._fallbacks[key] = (
                own if _draws(own, letter) else next((f for f in others if _draws(f, letter)), None)
            )
        return self._fallbacks[key]

    def stretches(
        self, text: str, bold: bool, italic: bool
    ) -> Iterator[tuple[int, Typeface | None]]:
        """The length and typeface of each stretch of `text`; None where no font will do."""
        letters = list(text) if text.isascii() else _letters(text)
        keys = [(self.face_for(letter, bold, italic), _script(letter)) for letter in letters]
        for (face, _), group in groupby(zip(keys, letters, strict=True), lambda pair: pair[0]):
            yield sum([len(letter) for _, letter in group]), face

    def shape(self, run: Run) -> Word:
        face, text = run.face, run.text[run.start : run.end]
        tracking = 0 if _JOINED_SCRIPT.search(text) else self._tracking
        scale = 1000 / face.font.face.upem
        code, glyphs = [], []
        x = depth = 0
        for glyph, advance, reach in self._clusters(run, scale):
            if tracking:  # as part of the letter, or readers would copy it out as spaces
                glyph = glyph._replace(advance=glyph.advance + tracking)
            glyphs.append((x / 1000, face, glyph))
            code.append(face.code(glyph))
            if kern := glyph.advance - advance - tracking:
                code.append(f"){kern}(")
            x += advance + tracking
            depth = max(depth, reach)
        word = Word(text, "".join(code), x / 1000)
        word.glyphs, word.depth = tuple(glyphs), depth * scale / 1000
        if face is not self.base:
            back = self.base.resource
            word.code = f")]TJ/{face.resource} 1 Tf[({word.code})]TJ/{back} 1 Tf[("
        return word

    def _clusters(self, run: Run, scale: float) -> Iterator[tuple[Glyph, int, int]]:
        """Each letter or ligature from left to right, its kerned advance, and its depth.

        A letter with its marks becomes one Glyph, so that it copies out of the PDF in one piece.
        """
        buffer = self._shaped(run)
        clusters: dict[int, list[tuple[int, Any]]] = {}
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            clusters.setdefault(info.cluster, []).append((info.codepoint, position))
        starts = sorted(clusters)
        ends = dict(zip(starts, [*starts[1:], run.end], strict=False))
        for start, members in clusters.items():
            parts = []
            x = natural = depth = 0
            for number, position in members[:_MOST_PARTS]:
                width, reach = self._measure(run.face, number)
                parts.append((number, x + position.x_offset, position.y_offset))
                x += position.x_advance
                natural += width if position.x_advance else 0
                depth = max(depth, reach - position.y_offset)
            text = run.text[start : ends[start]][: 2 * _MOST_PARTS].replace("\xa0", " ")
            # Readers turn a right-to-left line round character by character, ligatures included.
            text = text[::-1] if run.right_to_left else text
            yield Glyph(tuple(parts), round(natural * scale), text), round(x * scale), depth

    def _shaped(self, run: Run) -> Any:
        text = run.text
        for character, stand_in in _STAND_INS.items():
            text = text.replace(character, stand_in)
        buffer = self._harfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, text)), run.start, run.end - run.start)
        buffer.flags = self._harfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.direction = "rtl" if run.right_to_left else "ltr"
        buffer.language = self._language or "en"
        buffer.guess_segment_properties()
        self._harfbuzz.shape(run.face.font, buffer, _NO_LIGATURES if self._tracking else None)
        return buffer

    def _measure(self, face: Typeface, number: int) -> tuple[int, int]:
        """A glyph's own advance, and its reach below the baseline, in font units."""
        measure = self._measures.get((face, number))
        if measure is None:
            ink = face.font.get_glyph_extents(number)
            depth = -ink.y_bearing - ink.height if ink else 0
            measure = self._measures[face, number] = (face.font.get_glyph_h_advance(number), depth)
        return measure


def _letters(text: str) -> list[str]:
    """Each character with the marks that follow it."""
    letters: list[str] = []
    for character in text:
        if letters and is_mark(character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _script(letter: str) -> int:
    """Tells apart the scripts from Devanagari to Lao, which each shape by their own rules."""
    return ord(letter[0]) >> 7 if "\u0900" <= letter < "\u0f00" else 0
