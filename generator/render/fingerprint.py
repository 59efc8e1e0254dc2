"""A digest of how a frame looks: the same in any build, whatever other cards there are."""

from __future__ import annotations

import hashlib

from generator.frame import Emblem, Frame, Group, Item, Picture, Shape, Text
from generator.ink.art import Icon
from generator.ink.words import Typeface, Word


def fingerprint(frame: Frame) -> str:
    """For one frame. For many, `Fingerprints` digests what they share only once."""
    return Fingerprints().of(frame)


class Fingerprints:
    """Remembers the digest of each frame, word, icon and typeface that it meets."""

    def __init__(self) -> None:
        self._known: dict[Frame | Word | Icon | Typeface, str] = {}

    def of(self, frame: Frame) -> str:
        if frame not in self._known:
            items = "".join([self._item(item) for item in frame.items])
            self._known[frame] = _digest(f"{_numbers(frame.size)}{items}")
        return self._known[frame]

    def _item(self, item: Item) -> str:
        if isinstance(item, Group):
            placing = (item.x, item.y, item.turn, item.scale, item.opacity, item.clip)
            return f"G{self.of(item.frame)}{_numbers(placing)}"
        if isinstance(item, Text):
            return self._text(item)
        if isinstance(item, Shape):
            return f"S{_numbers(item)}"
        if isinstance(item, Emblem):
            return f"E{self._icon(item.icon)}{_numbers(item[1:])}"
        if isinstance(item, Picture):
            return f"P{item.bitmap.digest}{_numbers((item.box, item.crop))}"
        return ""  # links, anchors and regions draw nothing

    def _text(self, text: Text) -> str:
        known = self._known
        lines = [
            f"{x:.3f} {y:.3f}{''.join([known.get(word) or self._word(word) for word in words])}"
            for x, y, _, words in text.lines
        ]
        emblems = [self._item(emblem) for emblem in text.emblems]
        return f"T{_numbers((text.size, text.color, text.halo))}{''.join(lines + emblems)}"

    def _word(self, word: Word) -> str:
        # Not its code, which depends on the order in which the build met its letters.
        glyphs = [(f"{x:.3f}", self._face(face), glyph.parts) for x, face, glyph in word.glyphs]
        self._known[word] = _digest(f"{word.advance:.3f}{glyphs}")
        return self._known[word]

    def _face(self, face: Typeface) -> str:
        if face not in self._known:
            source = face.font.face
            file = hashlib.sha256(source.blob.data).hexdigest()
            self._known[face] = _digest(f"{file} {source.index} {face.variant}")
        return self._known[face]

    def _icon(self, icon: Icon) -> str:
        if icon not in self._known:
            self._known[icon] = (
                icon.bitmap.digest if icon.bitmap else _digest(_numbers(icon.layers))
            )
        return self._known[icon]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _numbers(value: object) -> str:
    """Nested tuples as text, in which 1 and 1.0 and 1.0000001 are the same."""
    if isinstance(value, tuple):
        return f"({' '.join([_numbers(each) for each in value])})"
    return f"{value:z.3f}" if isinstance(value, int | float) else str(value)
