"""What is lost on an icon, or on a fill or a picture that only part of a text crosses."""

from __future__ import annotations

from collections.abc import Callable

from generator.color import Color, contrast
from generator.frame import Emblem, Fault, Picture, Shape, Text
from generator.proof.covering import letters_of, samples
from generator.proof.marks import SOLID, UNREAD, Mark, color_at, is_icon_node
from generator.proof.solids import Solids
from generator.proof.vanishing import Ground, is_seen
from generator.walk import icon_box

_TOUCH = 0.3  # millimetres by which boxes may overlap
_GRID = (0.2, 0.35, 0.5, 0.65, 0.8)
_MOST_OF_FIVE = 3  # points of a letter

PixelAt = Callable[[Picture, float, float], Color | None]


class BadgeChecker:
    def __init__(self, solids: Solids, ground: Ground, pixel_at: PixelAt) -> None:
        self._solids, self._ground, self._pixel_at = solids, ground, pixel_at

    def fault(self, text: Text, mark: Mark, grounds: list[Mark]) -> Fault | None:
        left, top, right, bottom, _, _, _, at = mark
        left, top, right, bottom = left + _TOUCH, top + _TOUCH, right - _TOUCH, bottom - _TOUCH
        badges, below = [], len(grounds)
        for ground in reversed(grounds):
            x1, y1, x2, y2, item, _, _, _ = ground
            if x1 < right and left < x2 and y1 < bottom and top < y2:
                if type(item) is Emblem:
                    badges += [ground] * is_icon_node(ground)
                elif x1 <= left and right <= x2 and y1 <= top and bottom <= y2:
                    break  # the ground of the whole text, which has its own checks
                else:
                    badges.append(ground)
            below -= 1
        for word, box in letters_of(text) if badges else ():
            colors = [self._color(badges, grounds, below, *it) for it in samples(box, at)]
            lost = [it for it in colors if it and contrast(text.color.over(it), it) < UNREAD]
            if len(lost) >= _MOST_OF_FIVE and word[:1] != "<":
                message = f" is {text.color}, and is lost where it lies on {lost[0]}"
                hint = "give it another `color` or a `halo`, or move or enlarge what is under it"
                note = f'the first word lost is "{word}"'
                return Fault("warning", "low-contrast", message, hint, text.origin, note)
        return None

    def icon(self, emblem: Emblem, mark: Mark, grounds: list[Mark]) -> Fault | None:
        """One that lies on a larger icon of its own colour."""
        left, top, right, bottom, _, _, _, at = mark
        for under in reversed(grounds):
            x1, y1, x2, y2, badge, _, _, own = under
            if x1 <= left and right <= x2 and y1 <= top and bottom <= y2:
                break
        else:
            return None
        if type(badge) is not Emblem or not is_icon_node(under):
            return None
        x, y, width, height = icon_box(emblem)
        points = [(x + width * across, y + height * down) for across in _GRID for down in _GRID]
        inked = [(ink, at.matrix.point(*it)) for it in points if (ink := self._paint(emblem, *it))]
        into = own.matrix.inverse()
        for ink, point in inked:
            ground = self._color([under], grounds, 0, *point)
            if not ground or is_seen(ink, ground) or not self._paint(badge, *into.point(*point)):
                return None
        if not inked:
            return None
        message = f" has the icon `{emblem.icon.name}` on `{badge.icon.name}`, in its colour"
        return Fault("warning", "hidden-icon", message, "give one another `color`", at.origin)

    def _color(
        self, badges: list[Mark], grounds: list[Mark], below: int, x: float, y: float
    ) -> Color | None:
        """None where it is not known."""
        for badge in badges:
            item, opacity, _, at = badge[4:]
            if (point := self._solids.within(badge, x, y)) and (color := self._paint(item, *point)):
                return color if color.alpha * opacity >= SOLID and not at.is_mixed else None
        return self._ground(grounds, below, x, y)

    def _paint(self, item: Shape | Text | Picture | Emblem, x: float, y: float) -> Color | None:
        if type(item) is Shape and item.fill and self._solids.holds(item.path, x, y):
            return item.fill if isinstance(item.fill, Color) else color_at(item.fill, x, y)
        if type(item) is Picture:
            return self._pixel_at(item, x, y)
        if type(item) is not Emblem:
            return None
        if bitmap := item.icon.bitmap:
            color = self._pixel_at(Picture(bitmap, icon_box(item)), x, y)
            return item.color if color and item.icon.in_color else color
        x, y = (x - item.x) / item.size, (y - item.y) / item.size
        for layer in reversed(item.icon.layers):
            if not layer.pen and self._solids.holds(layer.path, x, y, layer.even_odd):
                return layer.color or item.color._replace(alpha=item.color.alpha * layer.opacity)
        return None
