"""Text and icons that cannot be read because of what is painted later, or of a `clip`.

Boxes are compared first, and nearly always settle it. Only then are letters looked at.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, permutations

from generator.color import Color, contrast
from generator.frame import Emblem, Fault, Picture, Shape, Text
from generator.geometry import PT, Point, Rect
from generator.proof.marks import (
    PIP,
    SAMPLES,
    SOLID,
    WATERMARK,
    Mark,
    color_at,
    is_icon_node,
    shared_area,
)
from generator.proof.pips import pip_faults
from generator.proof.solids import Solids
from generator.walk import Placement, icon_box

_TOUCH = 0.15  # millimetres by which boxes may overlap
_THICK = 1.2  # millimetres: a line that spoils text of any size
_CLASH = 0.2  # of the smaller of two letters
_MOST_OF_ART = 0.75
_BEYOND = 5.0  # millimetres by which a panel reaches past art that is not its ground
_JOINED = 0.12  # ems between two numbers that read as one
_WORD_GAP = 0.7  # ems: a label so near a line of prose reads as a part of it
_SHADOW_REACH = 0.5  # ems
_GRID = [(x / 10, y / 10) for y in (3, 5, 2, 4, 6, 7, 1, 8, 9) for x in (5, 3, 7, 1, 9)]
_FEW_MARKS, _BAND = 48, 12.0  # more marks are sorted into bands of this height

Letter = tuple[str, Rect]  # its word, and the box of its ink


class CoverChecker:
    def __init__(self, solids: Solids) -> None:
        self._solids = solids

    def faults(self, marks: Sequence[Mark]) -> list[Fault]:
        found: dict[int, Fault] = {}
        for index, over in _overlaps(marks):
            if index not in found and (fault := self._covered(marks[index], over)):
                found[index] = fault
        for index, mark in enumerate(marks):
            if mark[7].clips and type(text := mark[4]) is Text and (fault := self._cut(text, mark)):
                found.setdefault(index, fault)
            elif type(art := mark[4]) is Picture and (fault := self._lost_art(art, index, marks)):
                found[index] = fault
        told = {it.origin for it in found.values() if it.code == "hidden-icon"}
        pips = (it for it in pip_faults(marks, self._paints, self._solids) if it.origin not in told)
        return [*found.values(), *pips, *_joined_numbers(marks)]

    def _lost_art(self, art: Picture, index: int, marks: Sequence[Mark]) -> Fault | None:
        """Under a panel, or a frame that was saved without its clear window."""
        field = art.origin.field if art.origin else ""
        left, top, right, bottom = marks[index][:4]
        is_emblem = max(right - left, bottom - top) <= 2 * PIP  # a larger one may be a stand-in
        if not (field or is_emblem) or "frame" in field or "ground" in field:
            return None
        for over in marks[index + 1 :]:
            if type(frame := over[4]) not in (Picture, Shape) or over[7].is_mixed:
                continue
            is_apart = max(top - over[1], over[3] - bottom) > _BEYOND and not is_emblem
            most = 1 if type(frame) is Picture or is_emblem else 0.5 if is_apart else _MOST_OF_ART
            if shared_area(marks[index], over) < min(most, 0.85) * (right - left) * (bottom - top):
                continue
            points = ((left + (right - left) * x, top + (bottom - top) * y) for x, y in _GRID)
            seen = (point for point in points if not self._paints(over, *point))
            if not next(islice(seen, max(1, int(len(_GRID) * (1 - most))), None), None):
                message = " is covered by a later `fill`"
                hint = "give that node a `height`, or list the art after it"
                if type(frame) is Picture:
                    message = f" is covered by the picture {frame.bitmap.name}"
                    hint = "save that as a PNG with a transparent window, or put the art on top"
                return Fault("warning", "covered-picture", message, hint, art.origin)
        return None

    def _covered(self, under: Mark, over: Mark) -> Fault | None:
        text, item, at = under[4], over[4], over[7]
        if type(text) is Emblem:
            return self._buried(text, under, over)
        assert type(text) is Text
        if _is_watermark(text, under[7]):
            return None
        if type(item) is Text:
            if not (word := _clash(text, under[7], item, at)):
                return None
            message, origin = f' runs into the text "{_start(item)}"', item.origin
        else:
            is_line = type(item) is Shape and not item.fill
            if (is_line and not self._is_near_line(under, over)) or (
                at.is_mixed
                or at.opacity < SOLID
                or not (word := self._hidden(text, under[7], over))
            ):
                return None
            what = "the icon" if type(item) is Emblem else "the line" if is_line else "the panel"
            what = f"the picture {item.bitmap.name}" if type(item) is Picture else what
            message, origin = f" is covered by {what}", at.origin
        if origin and origin.place.file:
            message += f" at {origin.place}"
        hint = "move one of them, or give the text a `width` and a `height` that keep it clear"
        return Fault(
            "warning", "covered-text", message, hint, text.origin, f'the first word hit is "{word}"'
        )

    def _is_near_line(self, under: Mark, over: Mark) -> bool:
        """A border's box holds every text, so this spares looking at their letters."""
        line, (left, top, right, bottom) = over[4], under[:4]
        assert type(line) is Shape and line.stroke
        if type(text := under[4]) is Text and line.stroke.width < min(_THICK, text.size * PT / 6):
            return False
        box = over[7].matrix.inverse().box(Rect(left, top, right - left, bottom - top))
        return bool(self._solids.near(line.path, box.grown(line.stroke.width / 2)))

    def _buried(self, emblem: Emblem, under: Mark, over: Mark) -> Fault | None:
        """An icon may well be partly covered, but not wholly."""
        at, box = over[7], icon_box(emblem)
        if type(over[4]) is Text or at.is_mixed:
            return None
        if type(other := over[4]) is Emblem:
            if other.icon is emblem.icon or not self._hides_own_icon(over, under):
                return None
        elif not all(self._paints(over, *point) for point in samples(box, under[7])):
            return None
        where = f" at {at.origin.place}" if at.origin and at.origin.place.file else ""
        message = f" has the icon `{emblem.icon.name}` hidden under what is drawn later{where}"
        hint = "move one of them, or list the icon after it"
        return Fault("warning", "hidden-icon", message, hint, under[7].origin)

    def _hides_own_icon(self, over: Mark, under: Mark) -> bool:
        """One that a piece's field chooses; a fixed one may be a part of a drawing."""
        left, top, right, bottom, _, _, _, at = under
        if not (at.origin and at.origin.field) or over[:4] == under[:4]:
            return False  # `pip_faults` tells of icons that share a spot
        if shared_area(under, over) < (right - left) * (bottom - top) / 2:
            return False
        points = [(left + (right - left) * x, top + (bottom - top) * y) for x, y in _GRID]
        inked = [point for point in points if self._paints(under, *point)]
        return sum(self._paints(over, *point) for point in inked) > _MOST_OF_ART * len(inked)

    def _hidden(self, text: Text, at: Placement, over: Mark) -> str:
        left, top, right, bottom = over[:4]
        is_line = type(over[4]) is Shape and not over[4].fill
        for word, box in letters_of(text):
            x, y, width, height = at.matrix.box(box)
            is_near = x < right and x + width > left and y < bottom and y + height > top
            if is_near:
                middle, *others = (self._paints(over, *point) for point in samples(box, at))
                if middle + sum(others) > 1 or (middle and is_line):
                    return word
        return ""

    def _paints(self, mark: Mark, x: float, y: float) -> bool:
        if not (point := self._solids.within(mark, x, y)):
            return False
        (x, y), (item, opacity) = point, mark[4:6]
        if type(item) is Shape and item.fill:
            color = item.fill if isinstance(item.fill, Color) else color_at(item.fill, x, y)
            return color.alpha * opacity >= SOLID and self._solids.holds(item.path, x, y)
        if type(item) is Shape and (pen := item.stroke):
            is_solid = pen.color.alpha * opacity >= SOLID
            return is_solid and self._solids.on_line(item.path, pen.width / 2, x, y)
        if type(item) is Picture:
            return self._solids.opacity(item.bitmap, item.box, x, y) * opacity >= SOLID
        return type(item) is Emblem and self._solids.ink(item, x, y) * opacity >= SOLID

    def _cut(self, text: Text, mark: Mark) -> Fault | None:
        left, top, right, bottom, _, _, _, at = mark
        corners = (self._solids.shows(at, x, y) for x in (left, right) for y in (top, bottom))
        if all(corners) or _is_watermark(text, at):
            return None
        for word, box in letters_of(text):
            if sum(not self._solids.shows(at, *point) for point in samples(box, at)) > 1:
                message = " is cut off by the `clip` of a box round it"
                note = f'the first word cut is "{word}"'
                hint = "move it further in, or give the box more `padding`"
                return Fault("warning", "covered-text", message, hint, text.origin, note)
        return None


def _overlaps(marks: Sequence[Mark]) -> Iterator[tuple[int, Mark]]:
    """The index of each text and icon, with each later mark whose box is over it."""
    is_crowded = len(marks) > _FEW_MARKS
    count = _band(max([mark[3] for mark in marks])) + 1 if is_crowded else 1
    bands: list[list[tuple[int, float, float, float, float]]] = [[] for _ in range(count)]
    for index, mark in enumerate(marks):
        left, top, right, bottom, item, _, _, _ = mark
        reached = bands[_band(top) : _band(bottom) + 1] if is_crowded else bands
        for texts in reached:
            for under, x1, y1, x2, y2 in texts:
                if top < y2 and bottom > y1 and left < x2 and right > x1:
                    yield under, mark
            if type(item) is Text or (type(item) is Emblem and is_icon_node(mark)):
                texts.append((index, left + _TOUCH, top + _TOUCH, right - _TOUCH, bottom - _TOUCH))


def _joined_numbers(marks: Sequence[Mark]) -> Iterator[Fault]:
    """An attack of 10 that reaches a defence of 2 reads as 102."""
    numbers = [
        (mark, text, words)
        for mark in marks
        if type(text := mark[4]) is Text and mark[6] and len(text.lines) == 1 and not text.emblems
        if (words := text.lines[0].text.strip()).lstrip("+-−").isdigit()
    ]
    for (one, text, first), (other, after, second) in permutations(numbers[:_FEW_MARKS], 2):
        em = text.size * PT
        is_next = (
            -_TOUCH * 2 <= other[0] - one[2] < _JOINED * em and abs(one[3] - other[3]) < em / 5
        )
        is_alike = (text.size, text.color) == (after.size, after.color)
        if is_next and is_alike and second[0].isdigit() and text.origin != after.origin:
            message = f" runs into the number beside it, and reads as {first}{second}"
            hint = "move them apart, or put a sign between them"
            yield Fault("warning", "covered-text", message, hint, text.origin)


def _band(y: float) -> int:
    return int(min(max(y / _BAND, 0), 200))


def _is_watermark(text: Text, at: Placement) -> bool:
    return text.color.alpha * at.opacity <= WATERMARK


def _start(text: Text) -> str:
    words = text.lines[0].text.strip() or "".join(f"<{it.icon.name}>" for it in text.emblems[:1])
    return words if len(words) <= 24 else words[:23].rstrip() + "…"


def _clash(under: Text, under_at: Placement, over: Text, over_at: Placement) -> str:
    """The first word that the other text is printed on."""
    if under.origin == over.origin and (under_at is over_at or not under_at.frame.width):
        return ""  # runs of one passage, or letters of one curve
    if _is_watermark(over, over_at):
        return ""
    if under.size > 2.5 * over.size and contrast(under.color, over.color) >= 3:
        return ""  # a large sign is the ground of the words on it
    if [line.text for line in under.lines] == [line.text for line in over.lines]:
        one, other = under_at.matrix.box(under.box), over_at.matrix.box(over.box)
        if max(abs(one.x - other.x), abs(one.y - other.y)) <= _SHADOW_REACH * over.size * PT:
            return ""  # its shadow, or its outline
    between = under_at.matrix.inverse().after(over_at.matrix)
    is_alike = under.color == over.color and abs(under.size - over.size) <= over.size / 4
    is_prose = max(len(under.lines), len(over.lines)) > 1
    reach = over.size * PT * _WORD_GAP * (is_alike and is_prose)
    boxes = (between.box(box) for _, box in letters_of(over))
    above = [(x - reach, y, width + 2 * reach, height) for x, y, width, height in boxes]
    for word, (x, y, width, height) in letters_of(under):
        for left, top, across, down in above:
            if (tall := min(y + height, top + down) - max(y, top)) > 0:
                wide = min(x + width, left + across) - max(x, left)
                if wide * tall > _CLASH * min(width * height, across * down):
                    return word
    return ""


def samples(letter: Rect, at: Placement) -> Iterator[Point]:
    x, y, width, height = letter
    for across, down in SAMPLES:
        yield at.matrix.point(x + width * across, y + height * down)


def letters_of(text: Text) -> Iterator[Letter]:
    em = text.size * PT
    for x, y, _, words in text.lines:
        for word in words:
            for start, face, glyph in word.glyphs:
                ink = face.font.get_glyph_extents(glyph.parts[0][0]) if glyph.parts else None
                if ink and ink.width and ink.height:
                    unit = em / face.font.scale[0]
                    left, top = x + start * em + ink.x_bearing * unit, y - ink.y_bearing * unit
                    box = Rect(left, top, ink.width * unit, -ink.height * unit)
                    yield word.text.strip(), box
            x += word.advance * em
    for emblem in text.emblems:
        box = icon_box(emblem)
        yield f"<{emblem.icon.name}>", box.grown(-min(box.width, box.height) / 8)
