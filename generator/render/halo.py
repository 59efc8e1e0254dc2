"""The outline behind letters. It is drawn as paths, so that the text copies out only once."""

from __future__ import annotations

from generator.frame import Stroke, Text
from generator.geometry import PT, Point, Rect, Segment
from generator.ink.art import Icon
from generator.ink.words import Glyph, Typeface
from generator.render.operators import path_operators
from generator.render.resources import Resources

_BOX = Rect(-10, -10, 20, 20)  # ems


class Halos:
    """Keeps a form for each glyph or icon with each stroke, one em in size."""

    def __init__(self, resources: Resources):
        self._resources = resources
        self._forms: dict[tuple[tuple[Typeface, Glyph] | Icon, Stroke], str] = {}

    def behind(self, text: Text, halo: Stroke) -> str:
        em = text.size * PT
        if em <= 0 or halo.width <= 0:
            return ""
        stroke = Stroke(halo.color, round(halo.width / em, 3), round=True)
        placed = [(self._form(each.icon, stroke), each.x, each.y) for each in text.emblems]
        for x, y, _, words in text.lines:
            for word in words:
                for at, face, glyph in word.glyphs:
                    if not glyph.text.isspace():
                        placed.append((self._form((face, glyph), stroke), x + at * em, y))
                x += word.advance * em
        scale = f"{em:.4f} 0 0 {em:.4f}"
        return "".join([f"q {scale} {x:.2f} {y:.2f} cm/{name} Do Q\n" for name, x, y in placed])

    def _form(self, sign: tuple[Typeface, Glyph] | Icon, stroke: Stroke) -> str:
        if (sign, stroke) not in self._forms:
            if isinstance(sign, Icon):
                path = tuple(segment for layer in sign.layers for segment in layer.path)
            else:
                path = _Tracer(*sign).path
            operators = f"{self._resources.stroking(stroke)}{path_operators(path, 4)} S"
            self._forms[sign, stroke] = self._resources.form(operators if path else "", _BOX)
        return self._forms[sign, stroke]


class _Tracer:
    """A glyph's outline in ems, y downwards. HarfBuzz calls the methods, as a fontTools pen's."""

    def __init__(self, face: Typeface, glyph: Glyph):
        self._segments: list[Segment] = []
        self._upem = face.font.face.upem
        self._at: Point = (0, 0)
        for number, self._x, self._y in glyph.parts:
            face.font.draw_glyph_with_pen(number, self)
        self.path = tuple(self._segments)

    def _add(self, verb: str, *points: Point) -> None:
        pairs = [((x + self._x) / self._upem, -(y + self._y) / self._upem) for x, y in points]
        self._segments.append((verb, tuple(value for pair in pairs for value in pair)))
        self._at = points[-1] if points else self._at

    def moveTo(self, point: Point) -> None:
        self._add("M", point)

    def lineTo(self, point: Point) -> None:
        self._add("L", point)

    def curveTo(self, *points: Point) -> None:
        self._add("C", *points)

    def qCurveTo(self, control: Point, end: Point) -> None:
        handles = [((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end)]
        self._add("C", *handles, end)

    def closePath(self) -> None:
        self._add("Z")
