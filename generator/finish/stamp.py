"""A small label on a card's front, which tells one printing from another."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from generator.assets.miniature import miniature
from generator.color import BLACK, WHITE
from generator.frame import Artwork, Emblem, Frame, Group, Picture, Shape, Text
from generator.geometry import Rect, Size, bounds, rectangle
from generator.layout.props import SMALLEST_TEXT
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter
from generator.walk import walk

# It lies in the 3 mm margin that text keeps out of, and clear of a rounded corner.
_HEIGHT, _FROM_BOTTOM, _FROM_RIGHT, _PADDING = 2.3, 0.7, 3.5, 0.8
_PIP = 8.0  # a shape so small may be counted
_PLAIN = 80  # of 255, from the darkest shade to the lightest
_STYLE = TextStyle(weight=500, color=BLACK)


class Stamps:
    def __init__(self, typesetter: Typesetter):
        self._typesetter = typesetter
        self._labels: dict[str, Frame] = {}
        self._miniature = lru_cache(8)(miniature)

    def on(self, artwork: Artwork, text: str) -> Artwork:
        label = self._labels.get(text) or self._labels.setdefault(text, self._label(text))
        width, height = artwork.front.size
        scale = min(1.0, max(width - 2 * _FROM_RIGHT, width / 2) / label.width)
        x = max(0.0, width - _FROM_RIGHT - label.width * scale)
        wide, high = label.width * scale, _HEIGHT * scale
        spots = [
            Rect(left, top, wide, high)
            for top in (height - _FROM_BOTTOM - high, _FROM_BOTTOM)
            for left in (x, width - x - wide)
        ]
        taken = list(_marks(artwork.front))
        free = [it for it in spots if not any(_overlap(it, box) for box in taken)] or spots[:1]
        spot = next((it for it in free if self._is_plain(artwork.front, it)), free[0])
        stamp = Group(label, spot.x, spot.y, scale=scale)
        return replace(artwork, front=Frame(width, height, [Group(artwork.front), stamp]))

    def _is_plain(self, front: Frame, spot: Rect) -> bool:
        """A finished card has its words and numbers painted in."""
        for item, at in walk(front):
            if not isinstance(item, Picture) or not _overlap(
                spot, at.matrix.box(item.crop or item.box)
            ):
                continue
            x, y, width, height = at.matrix.box(item.box)
            if image := self._miniature(item.bitmap, Size(*item.box[2:])):
                across, down = image.width / width, image.height / height
                left, top = (spot.x - x) * across, (spot.y - y) * down
                part = image.crop((left, top, left + spot.width * across, top + spot.height * down))
                counts = part.convert("L").histogram()
                shades = [shade for shade, count in enumerate(counts) if count]
                if shades and shades[-1] - shades[0] > _PLAIN:
                    return False
        return True

    def _label(self, text: str) -> Frame:
        """Black on a white ground of its own, so that it reads on any card."""
        words = self._typesetter.label(text, SMALLEST_TEXT, _STYLE)
        width = words.width + 2 * _PADDING
        ground = Shape(rectangle(0, 0, width, _HEIGHT, _PADDING), WHITE)
        return Frame(width, _HEIGHT, [ground, Group(words, _PADDING, (_HEIGHT - words.height) / 2)])


def _marks(frame: Frame) -> Iterator[Rect]:
    """The boxes of what a stamp must not hide."""
    for item, at in walk(frame):
        if isinstance(item, Emblem):
            yield at.matrix.box(Rect(item.x, item.y, item.size, item.size))
        elif isinstance(item, Text):
            yield at.matrix.box(Rect(item.x, item.y, item.width, item.height))
        elif isinstance(item, Shape) and item.path and max((box := bounds(item.path))[2:]) <= _PIP:
            yield at.matrix.box(box)


def _overlap(one: Rect, other: Rect) -> bool:
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return min(across, down) > 0.5
