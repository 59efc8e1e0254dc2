"""A tuck box, and how much room the cards in any box need."""

from __future__ import annotations

import math
from typing import NamedTuple

from generator.geometry import Path, Point, Rect, Segment, Size, polygon
from generator.layout.box import BOTTOM, LEFT, RIGHT, TOP
from generator.layout.engine import Engine
from generator.model.game import PieceSet
from generator.pieces.net import GLUE, Net, PanelLayout, PanelPlace, covering, lines
from generator.pieces.sides import Sides
from generator.problems import InputError, suggest

SLEEVE_THICKNESS, SLEEVE_MARGIN = 0.2, 3.0
_LEAST_DEPTH = 5.0  # a thinner box cannot be folded
_TUCK, _GLUE, _DUST, _NOTCH = 14.0, 10.0, 14.0, 9.0
_LAYOUT_KEYS = ("ends", "sides", "layout", "back")
_CURVE = 0.55  # puts a Bézier curve on a quarter circle


class Inside(NamedTuple):
    width: float
    height: float
    depth: float
    cards: int


def inside(engine: Engine, owner: PieceSet) -> Inside:
    settings, sets = owner.settings, engine.game.sets
    holdable = [name for name, it in sets.items() if it.kind.is_card]
    names = settings.holds or [name for name in holdable if sets[name].kind.is_dealt]
    for name in names:
        if name not in holdable:
            hint = suggest(name, holdable) or "add the deck under `decks:`"
            message = f"there is no deck `{name}` for the box to hold"
            raise InputError("unknown-set", message, hint, settings.at("holds"))
    held = [sets[name] for name in dict.fromkeys(names)]
    sizes = [owner.size] if owner.size else [Size(*sorted(it.size)) for it in held if it.size]
    for deck in held if owner.size and not settings.capacity else ():
        if deck.size and (min(deck.size) > min(sizes[0]) + 1 or max(deck.size) > max(sizes[0]) + 1):
            message = f"the cards of `{deck.name}` are {deck.size}, and the box is for {owner.size}"
            hint = "remove `size`, so that it fits its cards; or say which decks it `holds`"
            raise InputError("too-large", message, hint, settings.at("size"))
    cards = settings.capacity or sum(deck.total for deck in held)
    if not sizes or not cards:
        hint = "add `holds:` with a deck's name, or give a card `size` and a `capacity`"
        raise InputError("missing-key", f"the box `{owner.name}` holds no cards", hint, owner.place)
    spare, sleeved = settings.clearance, settings.sleeved
    width, height = (max(it) + spare + SLEEVE_MARGIN * sleeved for it in zip(*sizes, strict=True))
    depth = cards * (settings.thickness + SLEEVE_THICKNESS * sleeved) + spare
    return Inside(width, height, max(depth, _LEAST_DEPTH), cards)


class _TuckBox:
    """From the left: a side, the front, a side, the back, and the glue flap.

    The top and bottom hinge on the back, and tuck in behind the front.
    """

    def __init__(self, inner: Inside):
        self.width, self.height, self.depth, _ = inner
        width, height, depth = inner[:3]
        self.tuck = min(_TUCK, height / 3, width / 2)
        self.glue = min(_GLUE, depth - 1)
        self.xs = 0.0, depth, depth + width, 2 * depth + width, 2 * (depth + width)
        self.top = self.tuck + depth
        self.bottom = self.top + height
        self.size = Size(self.xs[4] + self.glue, self.bottom + self.top)

    def panels(self) -> list[PanelPlace]:
        width, height, depth, top = self.width, self.height, self.depth, self.top
        left, front, right, back, flap = self.xs
        ends, sides, face, rear = (PanelLayout(it, "tuck-box") for it in _LAYOUT_KEYS)
        across = LEFT | RIGHT
        return [
            covering("glue", PanelLayout("", GLUE), Rect(flap, top + 4, self.glue, height - 8), 90),
            covering("top", ends, Rect(back, self.tuck, width, depth), 180, BOTTOM | across),
            covering("bottom", ends, Rect(back, self.bottom, width, depth), 180, TOP | across),
            covering("side", sides, Rect(left, top, depth, height), 90, BOTTOM | across),
            covering("side", sides, Rect(right, top, depth, height), 90, across),
            covering("front", face, Rect(front, top, width, height), 0, TOP | BOTTOM),
            covering("back", rear, Rect(back, top, width, height)),
        ]

    def folds(self) -> Path:
        left, front, right, back, flap = self.xs
        ends = [((x, self.top), (x, self.bottom)) for x in self.xs[1:]]
        for y, way in ((self.top, -1), (self.bottom, 1)):
            lid = y + way * self.depth
            ends += [((left, y), (front, y)), ((right, y), (flap, y)), ((back, lid), (flap, lid))]
        return lines(*ends)

    def outline(self) -> Path:
        """Clockwise. The lower edge is the upper one mirrored, without the thumb notch."""
        _, front, right, _, flap = self.xs
        middle, notch = (front + right) / 2, min(_NOTCH, self.width / 5, self.tuck * 0.65)
        curve, top = notch * _CURVE, self.top
        thumb: list[Segment] = [
            ("L", (middle - notch, top)),
            ("C", (middle - notch, top + curve, middle - curve, top + notch, middle, top + notch)),
            ("C", (middle + curve, top + notch, middle + notch, top + curve, middle + notch, top)),
        ]
        first, rest = self._dust_flap(0.0), [*self._dust_flap(right), *self._lid()]
        slant = min(4.0, self.height / 4)
        glue = [(flap + self.glue, top + slant), (flap + self.glue, self.bottom - slant)]
        lower = [(x, self.size.height - y) for x, y in reversed(first + rest)]
        after = tuple(("L", point) for point in rest + glue + lower)
        return (*polygon(first, closed=False), *thumb, *after, ("Z", ()))

    def _dust_flap(self, x: float) -> list[Point]:
        reach = min(_DUST, self.width / 2 - 1, self.top)
        slant, far = min(2.5, self.depth / 4), x + self.depth
        y = self.top - reach
        return [(x, self.top), (x + slant, y), (far - slant, y), (far, self.top)]

    def _lid(self) -> list[Point]:
        """The tuck is narrower than the lid, and rounded, so that it slides in."""
        back, flap = self.xs[3:]
        radius, inset = self.tuck * 0.7, 0.5
        turns = [math.radians(7.5 * n) for n in range(13)]
        corner = [(inset + radius * (1 - math.cos(a)), radius * (1 - math.sin(a))) for a in turns]
        edge = [(0.0, self.top), (0.0, self.tuck), (inset, self.tuck), *corner]
        return [(back + x, y) for x, y in edge[1:]] + [(flap - x, y) for x, y in reversed(edge)]


def tuck_box(sides: Sides) -> Net:
    inner = inside(sides.engine, sides.owner)
    sides.extra["cards"] = inner.cards
    box = _TuckBox(inner)
    return Net(box.size, box.outline(), box.panels(), box.folds(), nests=False)
