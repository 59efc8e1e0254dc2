"""Draws a game's symbols as icons: on a disc, split in two, or with a number on them."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from itertools import product
from typing import NamedTuple

from generator.color import WHITE, Color, contrast
from generator.geometry import Path, Rect, bounds, outline, polygon
from generator.ink.art import Icon, Layer, LineStyle
from generator.ink.edges import edges_of, is_inside
from generator.ink.outlines import glyph_outline
from generator.ink.words import Typeface
from generator.model.symbols import NUMBER, Symbol
from generator.walk import Matrix

_INK, _GREY = Color(0.1, 0.1, 0.11), Color(0.82, 0.8, 0.78)
_LOST = 2.0  # a contrast
_WHOLE = Rect(0, 0, 1, 1)
_INSIDE = Rect(0.12, 0.12, 0.76, 0.76)
_MIDDLE = Rect(0.19, 0.19, 0.62, 0.62)
_HALVES = Rect(0.12, 0.12, 0.42, 0.42), Rect(0.46, 0.46, 0.42, 0.42)

# Icons on top of each other, each in its part of the unit square.
Parts = tuple[tuple[Icon, Rect], ...]
Drawn = Layer | tuple[Icon, Rect]


class SymbolSpec(NamedTuple):
    icon: Icon | None = None
    fill: Color | None = None
    color: Color | None = None
    shape: str = "circle"


class SymbolPainter:
    def __init__(self, specs: Mapping[str, SymbolSpec], face: Callable[[], Typeface]):
        self._specs = specs
        self._face = face

    def parts(self, symbol: Symbol) -> Parts:
        """One icon; or several, where a picture lies between paths or a number stands before."""
        name, *others = symbol.names
        spec = self._spec(name)
        if symbol.amount and (others or not self._bears(symbol.amount, spec)):
            return self._after_number(symbol.amount, self._parts(Symbol(symbol.names)))
        if name not in self._specs and not others and not _has_room(name, spec):
            return self._after_number(name, self._parts(Symbol((NUMBER,))))
        return self._parts(symbol)

    def _spec(self, name: str) -> SymbolSpec:
        return _recolored(self._specs.get(name) or self._specs.get(NUMBER) or SymbolSpec())

    def _bears(self, number: str, spec: SymbolSpec) -> bool:
        """A number hides the icon on a fill, so then the fill must tell which symbol it is."""
        is_shared = spec.fill and [it.fill for it in self._specs.values()].count(spec.fill) > 1
        return _has_room(number, spec) and not is_shared

    def _after_number(self, number: str, parts: Parts) -> Parts:
        width = min(1.0, 0.52 * len(number))
        digits = Icon(number, (Layer(self._letters(number, Rect(0, 0.06, width, 0.88))),))
        return (digits, _WHOLE), *((it, box._replace(x=box.x + width)) for it, box in parts)

    def _parts(self, symbol: Symbol) -> Parts:
        drawn: list[Drawn] = []
        last = None
        for half, name in enumerate(symbol.names):
            spec = self._spec(name)
            is_split = len(symbol.names) > 1
            fill = spec.fill or (_GREY if is_split or not spec.icon else None)
            if half and fill and fill == last:
                fill = fill.mix(_INK, 0.2)  # or the two would run together
            last = fill
            box = _HALVES[half] if is_split else _INSIDE if fill else _WHOLE
            if fill:
                shape = "circle" if is_split else spec.shape
                drawn.append(Layer(_lower_half() if half else outline(shape, _WHOLE), fill))
            label = symbol.amount or (name if not spec.icon or name not in self._specs else "")
            color = spec.color or (_ink_on(fill) if fill else getattr(spec.icon, "color", None))
            if spec.icon and not (label and fill):
                drawn += _icon(spec.icon, box, color)
            elif spec.icon and fill and color and not spec.icon.bitmap:
                drawn += _icon(spec.icon, box, fill.mix(color, 0.22))
            if label and fill:
                drawn.append(Layer(self._letters(label, box), color))
            elif label and spec.icon:
                _write_on(drawn, self._letters(label, _MIDDLE), spec.icon, color)
        return _merged(str(symbol), drawn)

    def _letters(self, text: str, box: Rect) -> Path:
        face, x = self._face(), 0
        path: Path = ()
        for number in (face.font.get_nominal_glyph(ord(each)) or 0 for each in text):
            path += glyph_outline(face.font, number, (1, 0, 0, -1, x, 0))
            x += face.font.get_glyph_h_advance(number) * 0.94
        ink = bounds(path)
        scale = min(box.height * 0.8 / (ink.height or 1), box.width * 0.96 / (ink.width or 1))
        left = box.x + box.width / 2 - (ink.x + ink.width / 2) * scale
        top = box.y + box.height / 2 - (ink.y + ink.height / 2) * scale
        return Matrix(scale, 0, 0, scale, left, top).path(path)


def _recolored(spec: SymbolSpec) -> SymbolSpec:
    """An icon of one colour takes the symbol's `color`, or one that shows on its fill."""
    icon, fill = spec.icon, spec.fill
    color = spec.color or (fill and _ink_on(fill))
    if not icon or not color:
        return spec

    def must_change(own: Color) -> bool:
        return bool(spec.color or (fill and contrast(own, fill.over(WHITE)) < _LOST))

    if icon.bitmap:
        from generator.assets import retouch

        if retouch.is_one_color(icon.bitmap) and must_change(retouch.mean_ink(icon.bitmap)):
            icon = Icon(icon.name, bitmap=retouch.flat(icon.bitmap, color))
        elif icon.in_color:  # the text round the symbol has no say
            icon = Icon(icon.name, bitmap=icon.in_color(color))
    elif len(inks := {it.color for it in icon.layers}) == 1 and (own := inks.pop()):
        layers = tuple(it._replace(color=color) for it in icon.layers)
        icon = Icon(icon.name, layers, ratio=icon.ratio) if must_change(own) else icon
    return spec._replace(icon=icon)


def _has_room(number: str, spec: SymbolSpec) -> bool:
    """Whether it is solid where a number would lie."""
    if spec.fill or not spec.icon or not spec.icon.layers:
        return True
    filled = [(edges_of(it.path), it.even_odd) for it in spec.icon.layers if not it.pen]
    reach = 0.14 if len(number) == 1 else 0.27
    points = product((0.5 - reach, 0.5, 0.5 + reach), (0.32, 0.5, 0.68))
    return all(any(is_inside(it, x, y, rule) for it, rule in filled) for x, y in points)


def _write_on(drawn: list[Drawn], letters: Path, icon: Icon, color: Color | None) -> None:
    """`drawn` ends with the icon."""
    if icon.bitmap:  # which may be hollow, so the letters bring their own ground
        from generator.assets import retouch

        ground = retouch.mean_ink(icon.bitmap)
        drawn += [
            Layer(letters, ground, pen=LineStyle(0.12, 1, 1)),
            Layer(letters, _ink_on(ground)),
        ]
    elif (own := icon.layers[0].color or color) or len(icon.layers) > 1:
        drawn.append(Layer(letters, _ink_on(own or _INK)))
    elif isinstance(last := drawn[-1], Layer):  # it has the text's colour, which may be any
        drawn[-1] = last._replace(path=last.path + letters, even_odd=True)


def _icon(icon: Icon, box: Rect, color: Color | None) -> list[Drawn]:
    if not icon.layers:
        return [(icon, box)]
    into = Matrix(box.width, 0, 0, box.height, box.x, box.y)
    return [
        it._replace(
            path=into.path(it.path),
            color=it.color or color,
            pen=it.pen and it.pen.scaled(box.width),
        )
        for it in icon.layers
    ]


def _merged(name: str, drawn: list[Drawn]) -> Parts:
    parts: list[tuple[Icon, Rect]] = []
    layers: list[Layer] = []
    for each in (*drawn, None):
        if isinstance(each, Layer):
            layers.append(each)
            continue
        parts += [(Icon(name, tuple(layers)), _WHOLE)] if layers else []
        parts += [each] if each else []
        layers = []
    return tuple(parts)


def _lower_half() -> Path:
    angles = [math.radians(-45 + 7.5 * step) for step in range(25)]
    return polygon((0.5 + math.cos(it) / 2, 0.5 + math.sin(it) / 2) for it in angles)


def _ink_on(fill: Color) -> Color:
    return max(_INK, WHITE, key=lambda ink: contrast(ink, fill.over(WHITE)))
