"""Pale icons redrawn to be seen on white, and still told from their dark twins."""

from __future__ import annotations

from functools import lru_cache

from generator.finish.shades import ART, is_pale, is_white, legible
from generator.frame import Emblem, Frame
from generator.ink.art import Bitmap, Icon, LineStyle
from generator.walk import walk

_OUTLINE = LineStyle(0.05, join=1)  # its width is a share of the icon's size
LARGE_ICON = 16.0  # from this size an icon reads as a tint


def two_toned(*frames: Frame, largest: float = LARGE_ICON) -> frozenset[Icon]:
    """As two sides' marks are. They must not both turn dark."""
    items = (it for frame in frames for it, _ in walk(frame))
    emblems = [it for it in items if isinstance(it, Emblem) and it.size < largest]
    white = {(it.icon, it.size) for it in emblems if is_white(it.color)}
    return frozenset(
        it.icon for it in emblems if not is_white(it.color) and (it.icon, it.size) in white
    )


def hollow(icon: Icon) -> Icon:
    if not icon.layers or any(it.color or it.pen for it in icon.layers):
        return darkened(icon)
    layers = tuple(it._replace(pen=_OUTLINE) for it in icon.layers)
    return Icon(icon.name, layers, icon.color)


def darkened(icon: Icon) -> Icon:
    """An icon whose own colours are all pale would vanish on white."""
    if icon.bitmap and not icon.in_color:
        return Icon(icon.name, color=icon.color, bitmap=seen_on_white(icon.bitmap))
    if not icon.layers or not all(it.color and is_pale(it.color) for it in icon.layers):
        return icon
    pen = _OUTLINE if "white" in icon.name.lower() else None
    layers = tuple(
        it._replace(color=it.color and legible(it.color, 3), pen=it.pen or pen)
        for it in icon.layers
    )
    return Icon(icon.name, layers, icon.color)


@lru_cache(maxsize=64)
def seen_on_white(bitmap: Bitmap) -> Bitmap:
    from generator.assets import retouch

    return retouch.outlined(bitmap, ART) if retouch.is_pale(bitmap) else bitmap
