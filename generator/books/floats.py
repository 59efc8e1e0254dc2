"""A picture at one side of a column, with text round it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.books.blocks import Block, laid
from generator.books.figures import Image, Showing
from generator.books.miniatures import inline
from generator.books.theme import Obstacle, Styler
from generator.frame import Origin
from generator.geometry import parse_length
from generator.ink.art import Bitmap
from generator.layout.box import Area
from generator.layout.flow import Laid, Stack, Step, extent
from generator.problems import Place, Problems, nearest, suggest
from generator.text.markup import Span

_USUAL_SHARE = 0.4  # of the column
_SMALL = 6.0  # millimetres; a picture this narrow among words stays in their line
_LENGTH = re.compile(r"\d ?(?:mm|cm|pt|px)\b|\din\b|^[\d.]+,? +\w+$")
_WAYS = ("left", "right", "inline")
_NARROWEST = 20.0  # millimetres of text that are worth setting beside it


class Float(Block):
    """`figure` goes to the `left` or `right` of the paragraphs and lists that follow it."""

    def __init__(self, place: Place, figure: Block, side: str, width: float = 0.0):
        self.place, self.figure, self.side, self.width = place, figure, side, width

    @property
    def parts(self) -> Sequence[Block]:
        return [self.figure]

    def leading(self, text: list[Block]) -> Block:
        return _Wrapping(self, text)

    def lay(self, styler: Styler, width: float) -> Laid:
        return self.figure.lay(styler, width)


def placed_file(
    place: Place,
    bitmap: Bitmap,
    caption: list[Span],
    how: str,
    among_words: bool,
    problems: Problems,
) -> Span | Block:
    """`how` is what follows a picture's file in Markdown: `30mm left`. It may be a mere title."""
    words = [word.rstrip(",") for word in how.split()]
    others = [it for it in words if it not in (*_WAYS, "wide", "mm") and not it[:1].isdigit()]
    is_title = bool(others) and not _LENGTH.search(how)  # `2 player setup`
    lengths = (parse_length(word) for word in words if word[:1].isdigit() and not is_title)
    width = next(lengths, 0.0)
    way = "" if others else next((it for it in words if it in _WAYS), "")
    if width and len(others) == 1 and nearest(others[0], _WAYS):
        message = f"a picture cannot be `{others[0]}`, so it stands by itself"
        problems.warn("bad-choice", message, place, suggest(others[0], _WAYS))
    if way == "inline" or (not way and among_words and 0 < width <= _SMALL):
        return inline(bitmap)
    if is_title and how.casefold() not in "".join(it.text for it in caption).casefold():
        caption = [*caption, Span(" – " * bool(caption) + how)]
    image = Image(place, bitmap, caption, Showing(width=width, wide="wide" in words))
    return Float(place, image, way, width) if way else image


class _Wrapping(Block):
    def __init__(self, floated: Float, text: list[Block]):
        self.place, self.floated, self.text = floated.place, floated, text

    def lay(self, styler: Styler, width: float) -> Laid:
        floated, gap = self.floated, styler.props("figure").gap * 1.5
        own = floated.width or floated.figure.usual_width(styler, width * _USUAL_SHARE)
        own = own if styler.pages else own * min(1.0, styler.scale)
        if width - own - gap < _NARROWEST:
            return Stack([laid(it, styler, width) for it in (floated.figure, *self.text)])
        figure = laid(floated.figure, styler, own)
        drop = 0.8 * styler.scale  # to the top of the first line's letters
        depth = drop + extent(figure.steps, 0, len(figure.steps))
        is_left, parts, y = floated.side == "left", list[Laid](), 0.0
        for block in self.text:
            y += parts[-1].after if parts else 0.0
            left = depth + gap / 3 - y
            obstacle = Obstacle(is_left, own + gap, left) if left > 0 else None
            parts.append(part := laid(block, styler._replace(obstacle=obstacle), width))
            y += extent(part.steps, 0, len(part.steps))
        at = 0.0 if is_left else width - own
        return _Beside(figure, Stack(parts), (at, drop), depth, Origin(self.place))


class _Beside(Laid):
    """The lines beside the figure stay in its column."""

    __slots__ = ("at", "count", "figure", "spare", "text")

    def __init__(
        self, figure: Laid, text: Stack, at: tuple[float, float], depth: float, origin: Origin
    ):
        Laid.__init__(self, list(text.steps))
        self.figure, self.text, self.at, self.count = figure, text, at, len(text.steps)
        self.before, self.after, self.cramped = text.before, text.after, text.cramped
        y = 0.0
        for index, step in enumerate(self.steps):
            step.glued |= index > 0 and y < depth + 1
            y += step.gap + step.height
        self.spare = max(0.0, depth - y)
        if self.spare:
            self.steps.append(Step(self.spare, origin, glued=bool(self.count)))
            self.after = figure.after
        else:
            self.keeps = text.keeps

    def draw(self, area: Area, span: range, x: float, y: float) -> float:
        if not span.start:
            self.figure.draw(area, range(len(self.figure.steps)), x + self.at[0], y + self.at[1])
        below = self.text.draw(area, range(span.start, min(span.stop, self.count)), x, y)
        return below + self.spare * (span.stop > self.count)


def last_start(content: Laid) -> int:
    """The step at which its last block starts."""
    return content.text.starts[-1] if isinstance(content, _Beside) and content.count else 0
