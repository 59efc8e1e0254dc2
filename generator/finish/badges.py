"""Icons and small pictures with something written on them, which low ink must not leave dark."""

from __future__ import annotations

from generator.frame import Emblem, Frame, Picture, Text
from generator.geometry import Rect
from generator.walk import walk

_MOST = 400  # marks of one face that are tried as grounds


def badges_of(frame: Frame, largest_picture: float) -> frozenset[int]:
    """By identity."""
    grounds: list[tuple[Rect, int]] = []
    found: set[int] = set()
    for item, at in walk(frame):
        if isinstance(item, Picture):
            box = at.matrix.box(item.crop or item.box)
            if max(box.width, box.height) <= largest_picture and not item.is_template:
                grounds.append((box, id(item)))
            continue
        if isinstance(item, Emblem):
            box = at.matrix.box(Rect(item.x, item.y, item.size, item.size))
        elif isinstance(item, Text):
            box = at.matrix.box(item.box)
        else:
            continue
        x, y = box.x + box.width / 2, box.y + box.height / 2
        for (left, top, width, height), identity in grounds[-_MOST:]:
            is_on = abs(left + width / 2 - x) < width / 3 and abs(top + height / 2 - y) < height / 3
            if is_on and box.height < height:
                found.add(identity)
        if isinstance(item, Emblem):
            grounds.append((box, id(item)))
    return frozenset(found)
