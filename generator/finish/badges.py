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
        if isinstance(item, Emblem):
            box = at.matrix.box(Rect(item.x, item.y, item.size, item.size))
        elif isinstance(item, Text | Picture):
            box = at.matrix.box(getattr(item, "crop", None) or item.box)
        else:
            continue
        x, y = box.x + box.width / 2, box.y + box.height / 2
        for (left, top, width, height), identity in grounds[-_MOST:]:
            is_on = abs(left + width / 2 - x) < width / 3 and abs(top + height / 2 - y) < height / 3
            if is_on and box.height < height and not isinstance(item, Picture):
                found.add(identity)
        is_sign = isinstance(item, Picture) and max(box[2:]) <= largest_picture
        if isinstance(item, Emblem) or (is_sign and not getattr(item, "is_template", False)):
            grounds.append((box, id(item)))
    return frozenset(found)
