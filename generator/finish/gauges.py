"""Rows of full and empty pips, which low ink leaves as they were drawn, on their own ground.

Colours alone cannot say which pips are the full ones: white is full beside grey, and empty beside
gold. Any recolouring would turn some game's 1 of 5 into 4 of 5.
"""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from generator.color import WHITE, Color
from generator.frame import Emblem, Frame, Gradient, Group, Item, Picture, Shape, Text
from generator.geometry import Rect, bounds, rectangle
from generator.walk import Placement, walk

_SMALLEST, _LARGEST = 1.2, 10.0  # of a pip, in millimetres
_NEAR, _FAR = 0.6, 2.2  # from one pip's middle to the next, in pips
_WIDE = 1.5  # so wide an icon is no pip
_MOST = 40  # more are a pattern, or a board's cells
_MARGIN = 0.2  # of ground round each, in pips
_COLORFUL = 0.3  # between the most and the least of red, green and blue

Paint = Color | Gradient | None


class _Pip(NamedTuple):
    box: Rect
    paint: Paint
    opacity: float
    is_shape: bool


class Gauges:
    def __init__(self, faces: Iterable[Frame]) -> None:
        """It takes every face, since a card with 0 of 5 shows only one of the colours."""
        self._kinds: set[Hashable] = set()
        shades: dict[Hashable, set[bool]] = {}
        for kind, pips in (it for face in set(faces) for it in _alike(face).items()):
            if any(_may_be_confused(one, other) for one, other in combinations(pips, 2)):
                self._kinds.add(kind)
            paints = (it.paint for it in pips if isinstance(it.paint, Color) and it.is_shape)
            plain = (it for it in paints if it.alpha == 1 and (max(it[:3]) < 0.2 or it == WHITE))
            shades.setdefault(kind, set()).update(it == WHITE for it in plain)
        self._kinds |= {kind for kind, each in shades.items() if len(each) > 1}  # as cubes are

    def of(self, frame: Frame) -> list[Group]:
        """The parts of `frame` that are gauges, to be drawn over its low-ink self."""
        rows = _alike(frame) if self._kinds else {}
        boxes = [pip.box for kind, pips in rows.items() if kind in self._kinds for pip in pips]
        if not boxes:
            return []
        windows = [box.grown(_MARGIN * max(box.width, box.height)) for box in boxes]
        shown = {id(item) for item, at in walk(frame) if _is_in(item, at, windows)}
        clip = tuple(segment for window in windows for segment in rectangle(*window))
        return [Group(_with_only(frame, shown), clip=clip)]


def _alike(frame: Frame) -> dict[Hashable, list[_Pip]]:
    """Small shapes and icons by their form and size."""
    found: dict[Hashable, list[_Pip]] = {}
    for item, at in walk(frame):
        for form, box, paint in _marks(item):
            if min(box.width, box.height) > _SMALLEST and max(box.width, box.height) <= _LARGEST:
                kind = form, round(box.width, 1), round(box.height, 1)
                pip = _Pip(at.matrix.box(box), paint, at.opacity, isinstance(item, Shape))
                found.setdefault(kind, []).append(pip)
    return {kind: pips for kind, pips in found.items() if len(pips) <= _MOST}


def _marks(item: Item) -> list[tuple[Hashable, Rect, Paint]]:
    if isinstance(item, Shape) and item.path:
        return [(len(item.path), bounds(item.path), item.fill)]
    emblems = [item] if isinstance(item, Emblem) else getattr(item, "emblems", ())
    pips = (it for it in emblems if it.icon.ratio < _WIDE)
    return [(it.icon, Rect(it.x, it.y, it.size, it.size), it.color) for it in pips]


def _may_be_confused(one: _Pip, other: _Pip) -> bool:
    """Two strong colours stay themselves in low ink."""

    def is_strong(pip: _Pip) -> bool:
        if not isinstance(color := pip.paint, Color) or color.alpha * pip.opacity < 1:
            return False
        return max(color[:3]) - min(color[:3]) > _COLORFUL

    is_same_paint = one[1:] == other[1:]
    is_plain = is_same_paint or (is_strong(one) and is_strong(other))
    return not is_plain and _is_beside(one.box, other.box)


def _is_beside(one: Rect, other: Rect) -> bool:
    across, down = (one.x - other.x) / one.width, (one.y - other.y) / one.height
    return _NEAR < math.hypot(across, down) < _FAR


def _is_in(item: Item, at: Placement, windows: list[Rect]) -> bool:
    """Text and pictures that lie elsewhere are left out: they would be in the PDF, unseen."""
    if not isinstance(item, Text | Picture):
        return isinstance(item, Shape | Emblem)
    x, y, width, height = at.matrix.box(getattr(item, "crop", None) or item.box)
    return any(
        x < it.x + it.width and it.x < x + width and y < it.y + it.height and it.y < y + height
        for it in windows
    )


def _with_only(frame: Frame, shown: set[int]) -> Frame:
    items = [
        replace(item, frame=_with_only(item.frame, shown)) if isinstance(item, Group) else item
        for item in frame.items
        if isinstance(item, Group) or id(item) in shown
    ]
    return Frame(*frame.size, items)
