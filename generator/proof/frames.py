"""Text and icons that are lost on an uneven ground: a frame, a card's own art, or a gradient."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product

from generator.assets.miniature import miniature
from generator.color import WHITE, Color, contrast
from generator.frame import Emblem, Fault, Picture, Shape, Text
from generator.geometry import PT, Point, Size
from generator.proof.covering import letters_of, samples
from generator.proof.marks import PIP, UNREAD, Mark, called, channel_gap, color_at
from generator.proof.solids import Solids
from generator.proof.vanishing import Ground
from generator.walk import Placement, bare_icons, icon_box, walk

_LOST = 2.0  # a contrast; a painted plate is uneven, so only the plain cases are reported
_UNSEEN = 1.5  # for an icon
_CLEAR, _OFF_PLATE = 6.0, 2.6  # for text on a plain plate; for a word that has run off it
_OTHER_HUE = 0.35  # a red icon shows on a green that is just as dark
_BLACK = 0.2
_ACROSS = (0.1, 0.3, 0.5, 0.7, 0.9)
_MOST_OF_NINE = 6  # points of an icon: a speck of art does not save it
_ONE_SIDE, _SHORT = 2, 8  # points of a digit's five; and characters
_OPAQUE = 0.865
_KEPT = 32  # pictures

_Seen = tuple[Color | None, str]  # a colour, if it is known, and words for what has it


class FrameChecker:
    def __init__(
        self, inks: Callable[[Emblem], list[Color]], ground: Ground, solids: Solids
    ) -> None:
        self._ground, self._solids = ground, solids
        self._inks = lru_cache(_KEPT * 8)(inks)
        self._small = lru_cache(_KEPT)(miniature)

    def faults(self, text: Text, mark: Mark, grounds: list[Mark]) -> list[Fault]:
        left, top, right, bottom, _, _, _, at = mark
        near = (it for it in grounds if it[1] <= bottom and it[3] >= top)
        if not any(it[0] <= right and it[2] >= left and _is_uneven(it) for it in near):
            return []
        middle = [(left + (right - left) * share, (top + bottom) / 2) for share in _ACROSS]
        note = ""
        rows = middle, *_halves(text, at)
        lost = (self.lost_on(text.color, it, grounds, _LOST) for it in rows)
        if not (picture := next(filter(None, lost), "")):
            dim = [it for it in middle if self.lost_on(text.color, [it], grounds, _CLEAR)]
            least = _OFF_PLATE if len(dim) * 2 < len(middle) else UNREAD
            for word, points in _words(text, at):
                if picture := self.lost_on(text.color, points, grounds, least):
                    note = f'the first word lost is "{word}"'
                    break
            else:
                picture, word = self._lost_digit(text, at, grounds)
                note = f'a digit of "{word}" is lost'
            if not picture:
                each = (self.icon(it, mark, grounds, least) for it in bare_icons(text))
                return [it for faults in each for it in faults]
        message = f" is {text.color}, which hardly shows on {picture}"
        hint = "give it another `color`, or a `halo`"
        return [Fault("warning", "low-contrast", message, hint, text.origin, note)]

    def _lost_digit(self, text: Text, at: Placement, grounds: list[Mark]) -> tuple[str, str]:
        """Of a short text, or at a line's end. Without it, a number is another."""
        is_short = len(text.lines) == 1 and len(text.lines[0].text) <= _SHORT
        last = (it.words[-1].text.strip() for it in text.lines if it.words)
        ends = {it for it in last if it.rstrip(".,")[-1:].isdigit()}
        for word, box in letters_of(text) if is_short or ends else ():
            is_number = word in ends or (is_short and word.lstrip("+-−").rstrip("+").isdigit())
            points = samples(box, at) if is_number else ()
            each = (self.lost_on(text.color, [it], grounds, UNREAD) for it in points)
            if len(lost := list(filter(None, each))) >= _ONE_SIDE:
                return lost[0], word
        return "", ""

    def icon(
        self, emblem: Emblem, mark: Mark, grounds: list[Mark], least: float = _UNSEEN
    ) -> list[Fault]:
        """`mark` is the icon's own, or that of the text that it is in."""
        (x, y, width, height), picture = icon_box(emblem), ""
        grid = product(_ACROSS[1:4], repeat=2)
        points = [mark[7].matrix.point(x + width * a, y + height * b) for a, b in grid]
        for ink in self._inks(emblem._replace(x=0, y=0)):
            apart = _OTHER_HUE if max(ink[:3]) > _BLACK else 1  # black has no hue to show by
            each = (self.lost_on(ink, [it], grounds, least, apart) for it in points)
            lost = list(filter(None, each))
            if not (picture := lost[0] if len(lost) >= _MOST_OF_NINE else ""):
                break
        if not picture:
            return []
        message = f" has {called(emblem, mark)}, which hardly shows on {picture}"
        hint = "leave out one of them, or give the icon another `color`"
        origin = mark[4].origin if type(mark[4]) is Text else mark[7].origin
        return [Fault("warning", "hidden-icon", message, hint, origin)]

    def pip(self, shape: Shape, mark: Mark, grounds: list[Mark], marks: list[Mark]) -> list[Fault]:
        """A small shape with no outline, and nothing on it."""
        left, top, right, bottom, _, opacity, _, at = mark
        width, height, ink = right - left, bottom - top, shape.fill
        if max(width, height) > PIP or min(width, height) < 1 or not isinstance(ink, Color):
            return []
        points = [(left + width * share, top + height * share) for share in _ACROSS[1:4]]
        picture = self.lost_on(ink, points, grounds, _UNSEEN, _OTHER_HUE)
        if not picture or ink.alpha * opacity < 0.9:
            return []
        if any(type(it) is Shape and it.stroke for it, _ in walk((at.outer or at).frame)):
            return []
        x, y = points[1]
        there = (it[4] for it in marks if it[0] <= x <= it[2] and it[1] <= y <= it[3])
        if any(type(it) in (Text, Emblem) for it in there):
            return []
        message = f" has a shape in {ink}, which hardly shows on {picture}"
        hint = "give it a `stroke`, or another `fill`"
        return [Fault("warning", "hidden-icon", message, hint, at.origin)]

    def lost_on(
        self, ink: Color, points: list[Point], grounds: list[Mark], least: float, apart: float = 1
    ) -> str:
        """The picture on which `ink` has less contrast than `least` at every point, and differs
        by no more than `apart` in red, green or blue.
        """
        top, name = _top(grounds, len(grounds), *points[len(points) // 2]), ""
        if top is None or not _is_uneven(grounds[top]):
            return ""
        for point in points:
            ground, name = self._seen(grounds, top + 1, *point)
            if not name or not ground or contrast(ink.over(ground), ground) >= least:
                return ""
            if channel_gap(ink, ground) > apart:
                return ""
        return name

    def _seen(self, grounds: list[Mark], below: int, x: float, y: float) -> _Seen:
        """The colour at a point, through a frame's window too."""
        if (top := _top(grounds, below, x, y)) is None:
            return WHITE, ""
        picture, opacity, origin, at = grounds[top][4:]
        if type(picture) is not Picture:
            return self._on_fill(grounds, top, x, y)
        if picture.is_template or origin is None or opacity < 1 or at.is_mixed:
            return None, ""
        color, name = self._pixel(picture, x - origin[0], y - origin[1]), picture.bitmap.name
        if not color or color.alpha == 1:
            return color, name
        behind, other = self._seen(grounds, top, x, y)
        if color.alpha < 0.5:
            name = other or f"what lies behind {name}"
        return behind and color.over(behind), name

    def _on_fill(self, grounds: list[Mark], top: int, x: float, y: float) -> _Seen:
        shape, opacity, origin, at = grounds[top][4:]
        color = self._ground(grounds, top + 1, x, y)
        if type(shape) is not Shape or not (fill := shape.fill) or not origin or at.is_mixed:
            return color, ""
        if color:
            return color, "" if isinstance(fill, Color) else "its gradient"
        point = x - origin[0], y - origin[1]
        behind, name = self._seen(grounds, top, x, y)
        if not behind or not self._solids.holds(shape.path, *point):
            return behind, name
        veil = fill if isinstance(fill, Color) else color_at(fill, *point)
        return veil._replace(alpha=veil.alpha * opacity).over(behind), name

    def color(self, picture: Picture, x: float, y: float) -> Color | None:
        """None where what is behind shows through."""
        color = self._pixel(picture, x, y)
        return color if color and color.alpha == 1 else None

    def _pixel(self, picture: Picture, x: float, y: float) -> Color | None:
        bitmap, box = picture.bitmap, picture.box
        image = self._small(bitmap, Size(box.width, box.height))
        across, down = (x - box.x) / box.width, (y - box.y) / box.height
        if not image or not (0 <= across < 1 and 0 <= down < 1):
            return None
        pixel = image.getpixel((int(across * image.width), int(down * image.height)))
        assert isinstance(pixel, tuple)
        red, green, blue, alpha = (part / 255 for part in pixel)
        return Color(red, green, blue, 1.0 if alpha > _OPAQUE else alpha)


def _is_uneven(ground: Mark) -> bool:
    """A picture, a gradient, or a fill that one of them may show through."""
    item = ground[4]
    if type(item) is not Shape:
        return type(item) is Picture
    return not isinstance(item.fill, Color) or item.fill.alpha * ground[5] < 1


def _top(grounds: list[Mark], below: int, x: float, y: float) -> int | None:
    for index in range(below - 1, -1, -1):
        left, top, right, bottom = grounds[index][:4]
        if left <= x <= right and top <= y <= bottom:
            return index
    return None


def _halves(text: Text, at: Placement) -> Iterator[list[Point]]:
    """Points along the top of the first and last lines' small letters, and the last's foot."""
    em = text.size * PT
    rows = [(text.lines[0], 0.45), (text.lines[-1], 0.12), (text.lines[-1], 0.45)]
    for (x, y, _, words), rise in rows[: len(text.lines) + 1]:
        width = sum(word.advance for word in words) * em
        if any(word.glyphs for word in words):
            yield [at.matrix.point(x + width * share, y - rise * em) for share in _ACROSS]


def _words(text: Text, at: Placement) -> Iterator[tuple[str, list[Point]]]:
    """Each with three points along it; again at either end of a line."""
    em = text.size * PT
    for x, y, _, words in text.lines:
        for word in words:
            if typed := word.text.strip():
                across = [x + word.advance * em * share for share in (0.15, 0.4, 0.65)]
                for rise in (0.3, 0.15) if len(text.lines) < 3 else (0.3,):
                    yield typed, [at.matrix.point(it, y - rise * em) for it in across]
                ends = [x + 0.1 * em] * (word is words[0])
                ends += [x + (word.advance - 0.4) * em] * (word is words[-1])
                for start in ends:  # without its end, a number or a word is another
                    along = (start + em * share for share in (0, 0.1, 0.2))
                    yield typed, [at.matrix.point(it, y - 0.3 * em) for it in along]
            x += word.advance * em
