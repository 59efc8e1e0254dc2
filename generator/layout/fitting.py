"""Where a picture goes in its box. Bleed never moves it: what it lacks there is mirrored."""

from __future__ import annotations

from generator.geometry import EPSILON, Point, Rect, Size
from generator.ink.art import Bitmap

USUAL_BLEED = 3.175  # as in print shops' templates, to within two pixels
LEAST_OF_PAINTING = 0.8  # what must show of a board or a cover, which is painted to its edges
WHOLE = Rect(0.0, 0.0, 1.0, 1.0)
_TOUCHING = 0.3  # a picture this near the cut is meant to reach it


def includes_bleed(bitmap: Bitmap, size: Size) -> bool:
    """Whether it has the shape of a piece of this size with bleed, and not of the piece alone."""
    width, height = (side + 2 * USUAL_BLEED for side in size)
    shape = bitmap.width / bitmap.height
    error = abs(shape * height / width - 1)
    difference = abs(size.width / size.height * height / width - 1)
    pixel = 1 / min(bitmap.width, bitmap.height)
    # Bleed hardly changes the shape of a page: A4 with it is nearly 5:7.
    leeway = min(0.005, difference / 4) if difference > 0.01 else max(pixel, 0.001)
    if error < leeway and difference > 4 * pixel:
        return True
    # A square has the same shape with bleed, but a template's count of pixels still tells.
    return error < 0.005 and any(
        abs(bitmap.width / dpi * 25.4 - width) < 0.5 and not bitmap.scalable for dpi in (300, 600)
    )


def fitted(bitmap: Bitmap, room: Rect, fit: str, focus: Point, part: Rect = WHOLE) -> Rect:
    """The box of the whole bitmap, when that `part` of it, in shares, is fitted to the room."""
    width, height = room.width, room.height
    if fit != "stretch":
        across, down = bitmap.width * part.width, bitmap.height * part.height
        scale = (max if fit == "cover" else min)(width / across, height / down)
        width, height = across * scale, down * scale
    x = room.x + _start(room.width, width, focus[0])
    y = room.y + _start(room.height, height, focus[1])
    width, height = width / part.width, height / part.height
    return Rect(x - part.x * width, y - part.y * height, width, height)


def part_of(box: Rect, part: Rect) -> Rect:
    x, y, width, height = box
    return Rect(x + part.x * width, y + part.y * height, part.width * width, part.height * height)


def carried_on(box: Rect, room: Rect, bled: Rect) -> Rect:
    """A box inside the room, carried out to `bled` on each side where it reaches the room's."""
    left, top, right, bottom = (
        far if abs(far - near) > EPSILON and abs(own - near) < _TOUCHING else own
        for own, near, far in zip(_sides(box), _sides(room), _sides(bled), strict=True)
    )
    return Rect(left, top, right - left, bottom - top)


def covers(box: Rect, other: Rect) -> bool:
    gaps = [own - others for own, others in zip(_sides(box), _sides(other), strict=True)]
    return max(gaps[0], gaps[1], -gaps[2], -gaps[3]) < EPSILON


def _sides(box: Rect) -> tuple[float, float, float, float]:
    return box.x, box.y, box.x + box.width, box.y + box.height


def _start(room: float, size: float, focus: float) -> float:
    """Where a picture starts: with its focus as near the middle as leaves no gap."""
    if size <= room:
        return (room - size) * focus
    return min(0.0, max(room - size, room / 2 - size * focus))
