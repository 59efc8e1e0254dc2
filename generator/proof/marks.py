"""What is painted on a face, as the print checks see it."""

from __future__ import annotations

import math

from generator.color import Color
from generator.frame import Emblem, Gradient, Picture, Shape, Text
from generator.geometry import Point
from generator.source.nodes import Entries
from generator.walk import Placement

WATERMARK = 0.4  # text no more solid than this is not meant to be read
SOLID = 0.85  # text shows through anything less
UNREAD = 1.7  # the contrast under which a word is lost
PIP = 10.0  # millimetres: a shape so small is there to be seen, and is no ground
SAMPLES = ((0.5, 0.5), (0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8))  # two hide a letter

# Left, top, right and bottom on the piece, what is there, how solid it is, where its own
# coordinates start (None if it is turned), and how it is placed.
Mark = tuple[
    float, float, float, float, Shape | Text | Picture | Emblem, float, Point | None, Placement
]


def is_icon_node(mark: Mark) -> bool:
    """Whether an emblem is there to be seen, unlike those of a pattern or a watermark."""
    origin = mark[7].origin
    if not origin or mark[5] <= WATERMARK:
        return False
    node = origin.node  # a legend's icons have none
    return "icon" in node.values if isinstance(node, Entries) else node is None


def color_at(gradient: Gradient, x: float, y: float) -> Color:
    (x1, y1), (x2, y2), stops = gradient.start, gradient.end, gradient.colors
    span = math.dist(gradient.start, gradient.end) or 1
    along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / span
    share = (math.dist((x, y), gradient.start) if gradient.kind == "radial" else along) / span
    at = min(max(share, 0.0), 0.999) * (len(stops) - 1)
    return stops[int(at)].mix(stops[int(at) + 1], at % 1)


def called(emblem: Emblem, mark: Mark) -> str:
    """An icon by its name; but an emoji has none."""
    for line in text.lines if type(text := mark[4]) is Text else ():
        for word in line.words:
            is_emoji = any(face.picture for _, face, _ in word.glyphs)
            if is_emoji and any(it.icon is emblem.icon for it in word.icons):
                return f'an emoji, in "{word.text.strip()}"'
    return f"the icon `{emblem.icon.name}`"


def shared_area(one: Mark, other: Mark) -> float:
    wide = min(one[2], other[2]) - max(one[0], other[0])
    tall = min(one[3], other[3]) - max(one[1], other[1])
    return wide * tall if wide > 0 and tall > 0 else 0


def channel_gap(one: Color, other: Color) -> float:
    """The most that they differ in red, green or blue."""
    return max(abs(first - second) for first, second in zip(one[:3], other[:3], strict=True))
