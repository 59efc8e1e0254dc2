"""The drawing of a tile whose `edges` say what meets each of its sides."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from generator.areas import svg_text
from generator.expressions.values import Table, show
from generator.geometry import Path, Segment, Size, polygon
from generator.layout.findings import Mention
from generator.pieces.sides import Sides
from generator.problems import InputError, suggest

_GROUND = Table(draw="ground", color=None, icon=None, width=None)
# A line's width is a share of the tile's.
_TERRAINS = {
    **dict.fromkeys(("field", "grass", "plain", "none", "-"), _GROUND),
    "river": Table(draw="line", color="#5aa7d6", icon=None, width=0.17),
    "road": Table(draw="line", color="#f3e6c4", icon=None, width=0.1),
    "rail": Table(draw="line", color="#4a4440", icon=None, width=0.05),
    "city": Table(draw="area", color="#d19a66", icon="home-group", width=None),
    "forest": Table(draw="area", color="#4e8a52", icon="pine-tree", width=None),
    "mountain": Table(draw="area", color="#a39c94", icon="image-filter-hdr", width=None),
    "sea": Table(draw="area", color="#5aa7d6", icon="waves", width=None),
}
_CORNERS = {
    "rectangle": [0, 1, 1 + 1j, 1j],
    "hexagon": [0.5, 1 + 0.25j, 1 + 0.75j, 0.5 + 1j, 0.75j, 0.25j],
    "flat-hexagon": [0.25, 0.75, 1 + 0.5j, 0.75 + 1j, 0.25 + 1j, 0.5j],
}
_BLEED = 4.0


def features(sides: Sides, shape: str, size: Size) -> list[Table]:
    """Each stretch of one terrain, in the order of painting."""
    piece, terrains = sides.piece, _terrains(sides)
    sides.engine.journal.notes += [Mention(f"{sides.owner.name}.{it}") for it in ("edges", "apart")]
    edges, apart = (
        [show(it).lower() for it in piece.fields.get(key) or ()] for key in ("edges", "apart")
    )
    corners = [complex(it.real * size.width, it.imag * size.height) for it in _CORNERS[shape]]
    if len(edges) != len(corners):
        message = f'"{piece.name}" has {len(corners)} sides, and {len(edges)} `edges`'
        example = ", ".join(["road", *["field"] * (len(corners) - 1)])
        hint = f"list one for each side, clockwise from the top: `edges: [{example}]`"
        raise InputError("bad-edges", message, hint, piece.place_of("edges"))
    for key, names in (("edges", edges), ("apart", apart)):
        for name in names:
            if name not in terrains:
                hint = suggest(name, terrains).rstrip("?") + ", or add it under `terrains`"
                message = f'"{piece.name}" has `{name}` among its {key}, which is no terrain'
                raise InputError("bad-edges", message, hint, piece.place_of(key))
    joined = [it for it, kind in terrains.items() if kind["draw"] == "area" and it not in apart]
    _check_crossings(sides, edges, [it for it in joined if edges.count(it) > 1])
    _check_art(sides, edges, [it for it in edges if terrains[it]["draw"] == "area"])
    tile, found = _Tile(corners), []
    for name, terrain in terrains.items():
        own = [number for number, it in enumerate(edges) if it == name]
        if own and terrain["draw"] != "ground":
            for group in [[it] for it in own] if name in apart else [own]:
                is_line = terrain["draw"] == "line"
                drawn = tile.line(group, name in apart) if is_line else tile.area(group)
                layer = 1 if not is_line else 2 * (len(group) > 1)  # a dead end runs under a town
                found.append((layer, Table(terrain, name=name, **drawn)))
    return [it for _, it in sorted(found, key=lambda pair: pair[0])]


def _check_crossings(sides: Sides, edges: Sequence[str], joined: Sequence[str]) -> None:
    """Of two areas that alternate round a tile, the one painted later cuts through the other."""
    for under, over in combinations(joined, 2):
        ring = [it for it in edges if it in (under, over)]
        if sum(it != ring[n - 1] for n, it in enumerate(ring)) > 2:
            piece = sides.piece
            message = f'on "{piece.name}" the {over} cuts the {under} in two: both cannot be joined'
            hint = f"say which is not: `apart: {under}` or `apart: {over}`"
            problems = sides.engine.game.reader.problems
            problems.warn("crossed-edges", message, piece.place_of("edges"), hint)


def _check_art(sides: Sides, edges: Sequence[str], areas: Sequence[str]) -> None:
    """One terrain that hides all of it is found as any fill is."""
    piece, is_stock = sides.piece, not sides.owner.settings.layout
    if is_stock and piece.fields.get("art") and len(areas) * 2 >= len(edges) and len({*edges}) > 1:
        message = f'much of the art of "{piece.name}" lies under its {areas[0]}'
        hint = f"make it the `icon`; or write `terrains: {{{areas[0]}: {{draw: ground}}}}`"
        problems = sides.engine.game.reader.problems
        problems.warn("covered-picture", message, piece.place_of("art"), hint)


def _terrains(sides: Sides) -> dict[str, Table]:
    terrains = dict(_TERRAINS)
    for name, given in (sides.owner.settings.terrains or {}).items():
        name = name.lower()
        usual = terrains.get(name, Table(draw="area", color="accent", icon=None, width=None))
        terrains[name] = Table(usual | {key: it for key, it in given.items() if it is not None})
        if given["width"]:
            terrains[name]["width"] = given["width"] / sides.size.width
    return terrains


class _Tile:
    def __init__(self, corners: Sequence[complex]):
        self.count, self.corners = len(corners), [*corners, corners[0]]
        self.centre = sum(corners) / len(corners)

    def middle(self, edge: int) -> complex:
        return (self.corners[edge] + self.corners[edge + 1]) / 2

    def _beyond(self, point: complex) -> complex:
        return point + (point - self.centre) * _BLEED / abs(self.middle(0) - self.centre)

    def line(self, edges: Sequence[int], is_short: bool) -> dict[str, Any]:
        """Two ends join in a curve; one, or more than two, meet in the middle."""
        ends, centre = [self.middle(it) for it in edges], self.centre
        path: Path = ()
        if len(ends) == 2:
            first, last = ends
            bend = _curve(first + (centre - first) * 0.55, last + (centre - last) * 0.55, last)
            path = (*_through(self._beyond(first), first), bend, ("L", _xy(self._beyond(last))))
            return {"path": svg_text(path), "border": "", "spots": []}
        stop = (centre + ends[0]) / 2 if is_short else centre
        for end in ends:
            path += _through(self._beyond(end), stop)
        return {"path": svg_text(path), "border": "", "spots": [_spot(stop)] * (len(ends) == 1)}

    def area(self, edges: Sequence[int]) -> dict[str, Any]:
        """It takes in its sides from corner to corner, and curves inward between them."""
        heart = sum(map(self.middle, edges)) / len(edges)
        toward = self.centre + (heart - self.centre) * (0.35 if len(edges) > 1 else 0)
        path: list[Segment] = [("M", _xy(self.corners[edges[0]]))]
        border: list[Segment] = []
        for edge, following in zip(edges, [*edges[1:], edges[0]], strict=True):
            start, end, goal = (self.corners[it] for it in (edge, edge + 1, following))
            path += [("L", _xy(it)) for it in (self._beyond(start), self._beyond(end))]
            if following != (edge + 1) % self.count:
                curve = _curve(end + (toward - end) * 0.7, goal + (toward - goal) * 0.7, goal)
                path += [("L", _xy(end)), curve]
                border += [("M", _xy(end)), curve]
        spots = [_spot(it + (self.centre - it) * 0.27) for it in map(self.middle, edges)]
        whole = svg_text((*path, ("Z", ())))
        return {"path": whole, "border": svg_text(tuple(border)), "spots": spots}


def _xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def _spot(point: complex) -> Table:
    return Table(x=point.real, y=point.imag)


def _through(*points: complex) -> Path:
    return polygon(map(_xy, points), closed=False)


def _curve(*points: complex) -> Segment:
    return "C", tuple(number for it in points for number in _xy(it))
