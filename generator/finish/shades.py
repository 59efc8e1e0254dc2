"""How low ink judges a colour, and what it makes of one."""

from __future__ import annotations

from functools import lru_cache

from generator.color import BLACK, WHITE, Color, contrast
from generator.frame import Gradient

_INK = Color(0.12, 0.12, 0.12)
ART = Color(0.3, 0.3, 0.3)  # stands for a picture, as a ground
GREY = Color(0.5, 0.5, 0.5)
SOLID = 0.5  # the opacity below which a fill is only shading


def strongest(fill: Color | Gradient | None) -> Color | None:
    """A gradient's darkest colour, as faint as its faintest."""
    if not isinstance(fill, Gradient):
        return fill
    darkest = max(fill.colors, key=lambda color: contrast(color.over(WHITE), WHITE))
    return darkest._replace(alpha=min(color.alpha for color in fill.colors))


def is_pale(color: Color) -> bool:
    return min(color[:3]) > 0.75


def is_grey(color: Color) -> bool:
    """And not black."""
    return min(color[:3]) > 0.2 and max(color[:3]) - min(color[:3]) < 0.15


def stands_out(color: Color) -> bool:
    """Whether it is more than the shade of a paper."""
    return not is_pale(color) or max(color[:3]) - min(color[:3]) > 0.12


def deepened(color: Color) -> Color:
    """A tint, made strong enough to see as a line."""
    if not is_pale(color):
        return color
    depth = 1 - min(color[:3])
    return Color(*(1 - (1 - part) * 0.5 / depth for part in color[:3])) if depth else GREY


def is_white(color: Color) -> bool:
    return min(color[:3]) > 0.85


@lru_cache(maxsize=1024)
def legible(color: Color, wanted: float) -> Color:
    """`color`, darkened until it has the `wanted` contrast with the paper."""
    solid = _INK if is_white(color) else color._replace(alpha=1.0)
    while contrast(solid, WHITE) < wanted:
        solid = solid.mix(BLACK, 0.06)
    return solid._replace(alpha=color.alpha) if color.alpha < SOLID else solid
