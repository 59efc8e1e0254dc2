"""Ink with the colour of its ground: icons, line art, and letters that run off their shape."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import permutations
from typing import TYPE_CHECKING

from generator.color import Color, contrast, luminance
from generator.frame import Emblem, Fault, Picture, Shape, Text
from generator.geometry import Path, Point, Size, bounds
from generator.ink.art import Bitmap, Icon
from generator.problems import InputError
from generator.proof.covering import letters_of, samples
from generator.proof.marks import Mark, called, channel_gap
from generator.proof.solids import Solids
from generator.walk import bare_icons, icon_box

if TYPE_CHECKING:
    from PIL.Image import Image

_UNSEEN_ICON, _UNSEEN_LETTER = 1.15, 2.0  # contrasts
_DARK = 0.02  # a luminance: on paper, black, navy and charcoal are one
_DEEP, _PALE = 0.3, 0.9
_RINGING = 40  # of 255: how far resizing may tint the edge of one colour
_SMALL_RADIUS = 2.5  # millimetres
_SPECK = 0.3  # of an icon's size: a highlight, which does not show what it is
_LEAST_SHARE, _LEAST_SIZE = 0.16, 1.5  # of its canvas; and millimetres
_MEANT_BLANK = re.compile("blank|empty|none|clear|transparent|spacer", re.IGNORECASE)

Ground = Callable[[list[Mark], int, float, float], Color | None]
LostOnArt = Callable[[Color, list[Point], list[Mark], float], str]


class VanishingChecker:
    def __init__(self, solids: Solids, ground: Ground) -> None:
        self._solids, self._ground = solids, ground
        self._inks: dict[Bitmap, list[Color]] = {}
        self._line_inks: dict[Bitmap, list[Color] | None] = {}
        self._shares: dict[Icon, float] = {}
        self._on_shape: dict[object, Shape] = {}  # by the shape's identity, and both places
        self._seen: dict[tuple[object, Color, Color, bool], bool] = {}

    def icon(self, emblem: Emblem, mark: Mark, grounds: list[Mark]) -> Fault | None:
        """`mark` is the icon's own, or that of the text that it is in."""
        at, half = mark[7], emblem.size / 2
        origin = mark[4].origin if type(mark[4]) is Text else at.origin
        if self._is_speck(emblem):
            message = f" has the icon `{emblem.icon.name}`, which is a speck on an empty canvas"
            hint = "crop its file to the drawing"
            return Fault("warning", "hidden-icon", message, hint, origin)
        centre = at.matrix.point(emblem.x + half, emblem.y + half)  # which nearly always settles it
        ground = self._ground(grounds, len(grounds), *centre)
        is_read = type(mark[4]) is Text
        if not ground or self._shows(emblem, ground, is_read):
            return None
        for point in samples(icon_box(emblem), at):
            ground = self._ground(grounds, len(grounds), *point)
            if not ground or self._shows(emblem, ground, is_read):
                return None
        message = f" has {called(emblem, mark)}, which cannot be seen on its ground"
        hint = "change the ground; or give an icon another `color` under `icons`"
        return Fault("warning", "hidden-icon", message, hint, origin, f"both are near {ground}")

    def art(self, picture: Picture, mark: Mark, grounds: list[Mark]) -> Fault | None:
        """A piece's own line art. Paintings are slow to open, and have no one colour."""
        if not (picture.bitmap.is_flat and picture.origin and picture.origin.field):
            return None
        if (bitmap := picture.bitmap) not in self._line_inks:
            self._line_inks[bitmap] = _inks(bitmap, on_clear=True)
        inks = self._line_inks[bitmap]
        is_blank = inks is None and not bitmap.scalable  # SVG says so itself
        if is_blank and not _MEANT_BLANK.search(bitmap.name):
            message = f" has the picture {bitmap.name}, which is wholly transparent"
            hint = "export it again with its layers shown"
            return Fault("warning", "blank-picture", message, hint, picture.origin)
        if not inks:
            return None
        for point in samples(picture.crop or picture.box, mark[7]):
            ground = self._ground(grounds, len(grounds), *point)
            if not ground or any(is_seen(ink, ground) for ink in inks):
                return None
        message = f" has the picture {bitmap.name}, which cannot be seen on its ground"
        hint = "change the colour behind it, or draw it in another"
        note = f"both are near {ground}"
        return Fault("warning", "covered-picture", message, hint, picture.origin, note)

    def in_text(
        self, text: Text, mark: Mark, grounds: list[Mark], on_art: LostOnArt
    ) -> list[Fault]:
        found = [fault] if (fault := self.off_shape(text, mark, grounds, on_art)) else []
        if text.emblems:
            found += filter(None, (self.icon(it, mark, grounds) for it in bare_icons(text)))
            found += _filled_alike(text)
        return found

    def _is_speck(self, emblem: Emblem) -> bool:
        """Whether so little of its canvas is drawn on that it prints too small to make out."""
        if (icon := emblem.icon) not in self._shares:
            self._shares[icon] = _share(icon)
        return 0 < self._shares[icon] < min(_LEAST_SHARE, _LEAST_SIZE / max(emblem.size, 0.01))

    def _shows(self, emblem: Emblem, ground: Color, is_read: bool) -> bool:
        """One that `is_read` among words must be clearer than one that may be a watermark."""
        if (key := (emblem.icon, emblem.color, ground, is_read)) not in self._seen:
            inks = self.inks(emblem)
            test = _is_legible if is_read and luminance(ground) < _DEEP else is_seen
            self._seen[key] = not inks or any(test(ink, ground) for ink in inks)
        return self._seen[key]

    def inks(self, emblem: Emblem) -> list[Color]:
        icon = emblem.icon
        if icon.bitmap:
            return self._bitmap_inks(emblem, icon.bitmap)
        main = [it for it in icon.layers if it.path and max(bounds(it.path)[2:]) > _SPECK]
        return [layer.color or emblem.color for layer in main or icon.layers]

    def _bitmap_inks(self, emblem: Emblem, bitmap: Bitmap) -> list[Color]:
        try:
            bitmap = emblem.icon.in_color(emblem.color) if emblem.icon.in_color else bitmap
        except InputError:
            return []  # printing it says why
        if bitmap not in self._inks:
            self._inks[bitmap] = _inks(bitmap) or []
        return self._inks[bitmap]

    def off_shape(
        self, text: Text, mark: Mark, grounds: list[Mark], on_art: LostOnArt
    ) -> Fault | None:
        left, top, right, bottom, _, _, _, at = mark
        x, y = (left + right) / 2, (top + bottom) / 2
        for index in range(len(grounds) - 1, -1, -1):
            x1, y1, x2, y2, shape, _, _, own = grounds[index]
            if x1 <= x <= x2 and y1 <= y <= y2:
                break
        else:
            return None
        is_within = x1 <= left and right <= x2 and y1 <= top and bottom <= y2
        if type(shape) is not Shape or (is_within and _has_corners(shape)):
            return None
        if (key := (id(shape), own.matrix, mark[:4])) in self._on_shape:
            return None
        into, holds = own.matrix.inverse(), self._solids.holds
        corners = [(x, y) for x in (left, right) for y in (top, bottom)]
        if all(holds(shape.path, *into.point(*corner)) for corner in corners):
            self._on_shape[key] = shape  # cards share their badges
            return None
        others = grounds[:index] + grounds[index + 1 :]

        def is_lost(x: float, y: float) -> bool:
            if holds(shape.path, *into.point(x, y)):
                return False
            if ground := self._ground(others, len(others), x, y):
                return contrast(text.color.over(ground), ground) < _UNSEEN_LETTER
            return bool(on_art(text.color, [(x, y)], others, _UNSEEN_LETTER))

        if not any(is_lost(*corner) for corner in corners):
            return None
        for word, box in letters_of(text):
            if word[:1] != "<" and sum(is_lost(*point) for point in samples(box, at)) > 1:
                message = " runs off its shape, onto a colour where it cannot be read"
                hint = "give the text more `padding` or a smaller `size`, or enlarge the shape"
                note = f'the first word hit is "{word}"'
                return Fault("warning", "off-shape", message, hint, text.origin, note)
        return None


def is_seen(ink: Color, ground: Color) -> bool:
    """Red on green is seen, however like in lightness, and so is a pale tint on white."""
    if max(luminance(ink), luminance(ground)) < _DARK:
        return False
    if min(luminance(ink), luminance(ground)) > _PALE and contrast(ink, ground) < 1.06:
        return False  # the eye barely parts cream from white
    apart = channel_gap(ink, ground)
    return apart > 0.08 or contrast(ink._replace(alpha=1.0), ground) >= _UNSEEN_ICON


def _is_legible(ink: Color, ground: Color) -> bool:
    ink = ink.over(ground)
    apart = channel_gap(ink, ground)
    return is_seen(ink, ground) and (apart > 0.3 or apart * contrast(ink, ground) > 0.5)


def _filled_alike(text: Text) -> list[Fault]:
    """A black pip takes the colour of white text, and is then its white, outlined twin."""
    for one, other in permutations({it.icon: it for it in text.emblems}.values(), 2):
        if len(one.icon.layers) != 1 or (solid := one.icon.layers[0]).color or solid.pen:
            continue
        fills = [it for it in other.icon.layers if not it.pen]
        if len(fills) != 1 or not (fill := fills[0].color) or is_seen(fill, one.color):
            continue
        if luminance(fill) > _PALE and _steps(fills[0].path) == _steps(solid.path):
            message = f" has <{one.icon.name}>, which takes the pale colour of its letters"
            message += f" and so looks like <{other.icon.name}>"
            hint = f"give `{one.icon.name}` a `color` under `icons`, or set the text on a pale fill"
            return [Fault("warning", "same-look", message, hint, text.origin)]
    return []


def _steps(path: Path) -> list[str]:
    return [command for command, _ in path]


def _has_corners(shape: Shape) -> bool:
    """A rectangle, rounded too little to lose a letter."""
    path = shape.path
    if len(path) == 5:
        return path[0][1][:1] == path[3][1][:1] and path[0][1][1:] == path[1][1][1:]
    is_rounded = len(path) == 10 and path[2][0] == path[-2][0] == "C"
    return is_rounded and path[0][1][0] - path[7][1][0] <= _SMALL_RADIUS


def _share(icon: Icon) -> float:
    """The longer side of its drawing, over that of its canvas. 0 if it is blank or unreadable."""
    if not icon.bitmap:
        path = tuple(segment for layer in icon.layers for segment in layer.path)
        pen = max((layer.pen.width for layer in icon.layers if layer.pen), default=0)
        return max(bounds(path)[2:]) + pen if path else 0
    from generator.assets.pixels import decoded

    try:
        picture = decoded(icon.bitmap.pixels(Size(5, 5))).convert("RGBA")
    except InputError:
        return 0
    drawn = picture.getchannel("A").point(lambda alpha: alpha > 24)  # resizing leaves a faint ring
    left, top, right, bottom = drawn.getbbox() or (0, 0, 0, 0)
    return max(right - left, bottom - top) / max(picture.size)


def _inks(bitmap: Bitmap, on_clear: bool = False) -> list[Color] | None:
    """The darkest and the lightest of its solid colours; `on_clear`, only if it is partly clear.

    None if all of it is clear.
    """
    from PIL import ImageStat

    from generator.assets.pixels import decoded

    try:
        picture = decoded(bitmap.pixels(Size(5, 5))).convert("RGBA")
    except InputError:
        return []  # printing it says why
    opacity = picture.getchannel("A")
    least, most = ImageStat.Stat(opacity).extrema[0]  # thin lines are faint at this size
    solid = opacity.point(lambda alpha: 255 * (alpha > most / 2))
    if not most:
        return None
    if on_clear and least:
        return []
    main = _without_specks(picture.convert("L"), solid)
    colors = ImageStat.Stat(picture.convert("RGB"), main)
    is_even = all(high - low <= _RINGING for low, high in colors.extrema)
    ends = [colors.median] if is_even else zip(*colors.extrema, strict=True)
    return [Color(red / 255, green / 255, blue / 255) for red, green, blue in ends]


def _without_specks(shades: Image, solid: Image) -> Image:
    """The solid part, less the place of any few marks of another shade, such as a skull's eyes."""
    from PIL import ImageChops, ImageDraw, ImageStat

    [usual] = ImageStat.Stat(shades, solid).median
    other = ImageChops.darker(solid, shades.point(lambda it: 255 * (abs(it - usual) > 12)))
    left, top, right, bottom = other.getbbox() or (0, 0, 0, 0)
    if not right or min(right - left, bottom - top) > _SPECK * max(solid.size):
        return solid
    main = solid.copy()
    ImageDraw.Draw(main).rectangle((left - 2, top - 2, right + 1, bottom + 1), 0)
    return main if ImageStat.Stat(main).sum[0] * 2 > ImageStat.Stat(solid).sum[0] else solid
