"""What would print badly: text that is tiny, faint or near the cut, and blurred art."""

from __future__ import annotations

import math
from itertools import pairwise

from generator.color import WHITE, Color, contrast, luminance
from generator.expressions.expression import is_computed
from generator.frame import Emblem, Fault, Frame, Gradient, Group, Picture, Shadow, Shape, Text
from generator.geometry import Path, Rect, bounds
from generator.layout.props import SMALLEST_TEXT
from generator.proof.badges import BadgeChecker
from generator.proof.covering import CoverChecker
from generator.proof.frames import FrameChecker
from generator.proof.marks import PIP, WATERMARK, Mark, color_at, is_icon_node
from generator.proof.solids import Solids
from generator.proof.vanishing import VanishingChecker
from generator.source.nodes import Entries
from generator.walk import Placement, icon_box, walk

LEAST_DPI = 150
_PAST = 4.0  # millimetres from the cut, where any bleed has ended
_CARDS = 40.0, 110.0  # millimetres across; tokens, boards and covers have their own limits
_LEAST_OF_FACE = 0.92  # which lets 2:3 fill a poker card
_THICK = 0.55  # millimetres; any text can be read through a thinner line


class PrintChecker:
    def __init__(self) -> None:
        self._boxes: dict[int, tuple[Path, Rect]] = {}  # by identity: paths are shared, and long
        solids = Solids()
        self._covers = CoverChecker(solids)
        self._vanishing = VanishingChecker(solids, _ground)
        self._frames = FrameChecker(self._vanishing.inks, _ground, solids)
        self._badges = BadgeChecker(solids, _ground, self._frames.color)
        self._legible: dict[tuple[Color, Color, bool], bool] = {}

    def faults(self, frame: Frame, margin: float, covers: bool = True) -> list[Fault]:
        """Without `covers`, what is hidden by later things is no fault."""
        faults = []
        near = margin - 0.1
        far_x, far_y = frame.width - near, frame.height - near
        past_x, past_y = frame.width + _PAST, frame.height + _PAST
        grounds: list[Mark] = []
        marks, has_art, has_gradient = self._marks(frame), False, False
        for mark in marks:
            left, top, right, bottom, item, opacity, _, at = mark
            if type(item) is Shape and not item.fill:
                continue  # a thick line may cover text, but is no ground
            is_off = left > past_x or top > past_y or right < -_PAST or bottom < -_PAST
            is_over = left < 0 or top < 0 or right > frame.width or bottom > frame.height
            is_long = (right > past_x or bottom > past_y) and _is_bar(mark)
            if (is_off or is_long or (is_over and _is_trimmed_away(mark, frame))) and not at.clips:
                message = (
                    " lies outside the piece, and is not printed"
                    if is_off
                    else " is cut away at the edge"
                )
                hint = "check its `x` and `y`: a bare number is millimetres, and `40px` is pixels"
                faults.append(Fault("warning", "off-piece", message, hint, at.origin))
                continue
            if type(item) is not Text:
                if type(item) is Emblem and not at.is_mixed and is_icon_node(mark):
                    unseen = self._vanishing.icon(item, mark, grounds)
                    faults += filter(None, [unseen or self._badges.icon(item, mark, grounds)])
                    if any(type(it[4]) is Picture for it in grounds):
                        faults += self._frames.icon(item, mark, grounds)
                elif type(item) is Shape and has_art and not at.is_mixed:
                    faults += self._frames.pip(item, mark, grounds, marks)
                elif type(item) is Picture:
                    has_art = True
                    unseen = None if at.is_mixed else self._vanishing.art(item, mark, grounds)
                    faults += filter(None, [_blurred(item), unseen])
                has_gradient = has_gradient or (type(item) is Shape and type(item.fill) is Gradient)
                grounds.append(mark)
                continue
            if (item.read_as or item.size) < SMALLEST_TEXT - 0.01:
                message = f" is set at {item.read_as or item.size:.3g} pt, too small to read"
                hint = f"use {SMALLEST_TEXT:g} pt or more for `size` and `min_size`"
                faults.append(Fault("warning", "small-text", message, hint, item.origin))
            if left < near or top < near or right > far_x or bottom > far_y:
                gap = max(0.0, min(left, top, frame.width - right, frame.height - bottom))
                message = f" is {gap:.1f} mm from the edge, where a cut may go through it"
                hint = f"keep text {margin:g} mm in, with `padding` or `margin`"
                faults.append(Fault("warning", "cut-margin", message, hint, item.origin))
            x, y = (left + right) / 2, (top + bottom) / 2
            ground = item.halo.color if item.halo else _ground(grounds, len(grounds), x, y)
            if at.is_mixed or opacity <= WATERMARK:
                continue  # its colour is unknown, or it is not meant to be read
            if not ground:
                lost = self._frames.faults(item, mark, grounds) or self._on_badges(
                    item, mark, grounds
                )
                faults += lost if lost and not _glows(at, grounds, x, y) else ()
                continue
            if (fault := self._faint(item, ground, opacity)) and all(
                self._faint(item, it.over(ground), opacity) for it in _glows(at, grounds, x, y)
            ):
                faults.append(fault)
            elif not fault and not item.halo:
                lost = self._vanishing.in_text(item, mark, grounds, self._frames.lost_on)
                if not lost:
                    lost = self._frames.faults(item, mark, grounds) if has_gradient else []
                    lost = lost or self._on_badges(item, mark, grounds)
                    lost = [] if lost and _glows(at, grounds, x, y) else lost
                faults += lost
        if len(marks) == 1 and not frame.faults:
            faults += _cut_face(marks[0][4], frame)
        return faults + self._covers.faults(marks) if covers else faults

    def _on_badges(self, text: Text, mark: Mark, grounds: list[Mark]) -> list[Fault]:
        return [fault] if (fault := self._badges.fault(text, mark, grounds)) else []

    def _faint(self, text: Text, ground: Color, opacity: float) -> Fault | None:
        large = text.size >= (14 if text.bold else 18)
        color = (
            text.color if opacity == 1 else text.color._replace(alpha=text.color.alpha * opacity)
        )
        if self._legible.get((color, ground, large)):
            return None
        ratio, wanted = contrast(color.over(ground), ground), 3.0 if large else 4.5
        if ratio >= wanted - 0.005:
            self._legible[color, ground, large] = True
            return None
        behind = f"its halo, {ground}" if text.halo else ground
        message = f" has a contrast of {math.floor(ratio * 10) / 10}:1 ({text.color} on {behind})"
        hint = f"it should reach {wanted:g}:1: change a colour, or write `legible` after the text's"
        if text.halo:
            hint = f"it should reach {wanted:g}:1: change its `color`, or change or remove `halo`"
        return Fault("warning", "low-contrast", message, hint, text.origin)

    def _marks(self, frame: Frame) -> list[Mark]:
        marks: list[Mark] = []
        for item, at in walk(frame, pieces=False):
            if type(item) is Group:
                continue
            if type(item) is Text:
                left, top, width, height = item.x, item.y, item.width, item.height
            elif type(item) is Shape:
                if (pen := item.stroke) and pen.width >= _THICK and not pen.dash and item.path:
                    x, y, width, height = at.matrix.box(self._bounds(item.path).grown(pen.width))
                    line = item._replace(fill=None)
                    marks.append((x, y, x + width, y + height, line, at.opacity, None, at))
                if not item.fill:
                    continue
                left, top, width, height = self._bounds(item.path)
            elif type(item) is Picture:
                left, top, width, height = item.crop or item.box
            elif type(item) is Emblem:
                left, top, width, height = icon_box(item)
            else:
                continue
            a, b, _, d, x, y = at.matrix
            if a == d == 1 and not b:
                left, top, origin = left + x, top + y, (x, y)
            else:
                left, top, width, height = at.matrix.box(Rect(left, top, width, height))
                origin = None
            right, bottom = left + width, top + height
            if at.clips and type(item) is not Text:  # what is clipped away is no ground
                for path, to in at.clips:
                    x, y, width, height = to.box(self._bounds(path))
                    left, top = max(left, x), max(top, y)
                    right, bottom = min(right, x + width), min(bottom, y + height)
            marks.append((left, top, right, bottom, item, at.opacity, origin, at))
        return marks

    def _bounds(self, path: Path) -> Rect:
        if (known := self._boxes.get(id(path))) is None:
            known = self._boxes[id(path)] = path, bounds(path)
        return known[1]


def _is_trimmed_away(mark: Mark, frame: Frame) -> bool:
    """An icon or a pip that lies in the bleed."""
    left, top, right, bottom, item = mark[:5]
    is_sign = (type(item) is Emblem and is_icon_node(mark)) or (
        type(item) is Shape and max(right - left, bottom - top) <= PIP
    )
    inside = min(frame.width - left, frame.height - top, right, bottom)
    side = min(right - left, bottom - top)
    return is_sign and inside < side * (0.6 if type(item) is Emblem and side <= PIP else 0.25)


def _is_bar(mark: Mark) -> bool:
    """A plain fill whose length is worked out from a piece's value."""
    origin = mark[7].origin
    if type(mark[4]) is not Shape or not origin or not isinstance(origin.node, Entries):
        return False
    sides = (getattr(origin.node.values.get(it), "text", "") for it in ("width", "height"))
    return any(is_computed(it) and "deck." not in it for it in sides)


def _glows(at: Placement | None, grounds: list[Mark], x: float, y: float) -> list[Color]:
    """The colours of the shadows that lie right behind text, with no fill between."""
    filled = set()
    for left, top, right, bottom, _, _, _, own in grounds:
        outer = own if left <= x <= right and top <= y <= bottom else None
        while outer:
            filled.add(outer)
            outer = outer.outer
    colors = []
    while at and at not in filled:
        colors += [item.color for item in at.frame.items if type(item) is Shadow]
        at = at.outer
    return colors


def _ground(grounds: list[Mark], below: int, x: float, y: float) -> Color | None:
    """The colour at a point, under the mark `below`; None on art, where it may be any."""
    for index in range(below - 1, -1, -1):
        left, top, right, bottom, item, opacity, origin, at = grounds[index]
        if not (left <= x <= right and top <= y <= bottom):
            continue
        if isinstance(item, Emblem) and item.color.alpha * opacity < 0.5:
            continue  # a watermark
        if isinstance(item, Emblem) and luminance(item.color.over(WHITE)) > 0.6:
            under = _ground(grounds, index, x, y)
            return under if under and luminance(under) > 0.4 else None  # or else it is a badge
        if not isinstance(item, Shape) or at.is_mixed:
            return None
        if origin and not _covers(item.path, x - origin[0], y - origin[1]):
            continue
        if isinstance(item.fill, Color):
            color = item.fill
        elif item.fill and origin:
            color = color_at(item.fill, x - origin[0], y - origin[1])
        else:
            return None
        if color.alpha * opacity >= 1:
            return color
        under = _ground(grounds, index, x, y) if color.alpha * opacity < 0.75 else WHITE
        return color._replace(alpha=color.alpha * opacity).over(under) if under else None
    return WHITE


def _fills_its_box(path: Path) -> bool:
    """Near enough: a rectangle, rounded or not, or an ellipse."""
    if len(path) == 5:
        return path[0][1][:1] == path[3][1][:1] and path[0][1][1:] == path[1][1][1:]
    return len(path) in (6, 10) and path[2][0] == path[-2][0] == "C"


def _covers(path: Path, x: float, y: float) -> bool:
    """Whether a point within the path's bounds is inside its control polygon."""
    if _fills_its_box(path):
        return True
    inside = False
    points: list[tuple[float, float]] = []
    for command, numbers in (*path, ("M", ())):
        if command == "M":
            for (x1, y1), (x2, y2) in pairwise([*points, *points[:1]]):
                if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                    inside = not inside
            points = []
        points += zip(numbers[0::2], numbers[1::2], strict=True)
    return inside


def _cut_face(picture: object, frame: Frame) -> list[Fault]:
    """A picture with nothing on it is a finished card or back, and may have words to its edges."""
    is_card = _CARDS[0] <= min(frame.width, frame.height) <= _CARDS[1]
    if type(picture) is not Picture or not (origin := picture.origin) or not is_card:
        return []
    if isinstance(origin.node, Entries) and origin.node.values.keys() & {"fit", "focus", "slice"}:
        return []
    across, down = frame.width / picture.box.width, frame.height / picture.box.height
    if max(across, down) > 1.01 or min(across / down, down / across) > _LEAST_OF_FACE:
        return []
    ends = "sides" if across < down else "top and bottom"
    message = f" has another shape than the piece, so its {ends} are cut off"
    hint = "change the `size`, or add `fit: contain`; `focus: center` says that it is meant"
    return [Fault("warning", "cropped-picture", message, hint, origin)]


def _blurred(picture: Picture) -> Fault | None:
    bitmap, box = picture.bitmap, picture.box
    dpi = min(bitmap.width / box.width, bitmap.height / box.height) * 25.4
    if bitmap.scalable or dpi >= LEAST_DPI - 0.5:
        return None
    message = f" prints at {dpi:.0f} dpi, and will look blurred"
    hint = f"use a picture at least {math.ceil(box.width / 25.4 * LEAST_DPI)} pixels wide"
    note = f"{bitmap.name} is {bitmap.width} × {bitmap.height} pixels"
    return Fault("warning", "low-resolution", message, hint, picture.origin, note)
