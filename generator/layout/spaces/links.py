"""Draws links, in their styles and with their labels."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

import shapely

from generator.color import Color, contrast
from generator.expressions.values import show
from generator.frame import Fault, Frame, Group, Item, Origin, Shape, Stroke
from generator.geometry import Point, Rect, Segment, polygon
from generator.layout.box import Area, fault_of
from generator.layout.engine import Engine
from generator.layout.nodes.text import TextBox
from generator.layout.paints import color_of
from generator.layout.props import Props
from generator.layout.spaces.plot import Plot, as_polygon
from generator.model.game import Piece
from generator.problems import InputError, suggest

_STOCK_STYLES: dict[str, Mapping[str, Any]] = {
    **{line: {"line": line} for line in ("solid", "dashed", "dotted", "double")},
    "thick": {"width": 2.0},
    "arrow": {"arrow": True},
}
_CASING, _CASING_WIDTH, _LOST = Color(0.45, 0.45, 0.45), 0.25, 1.2  # the last is a contrast
_SHORTEST = 1.0  # millimetres
_ALONG, _LEAST_SHARED = 0.3, 5.0  # millimetres apart, and for so long
_FORK = 0.9
_GAP, _LEAST_LEFT = 1.2, 0.25
_LABEL = {"size": 8.0, "bold": True, "fill": "white", "stroke": "ink 60%", "align": "center"}
_LABEL_SHIFTS = (0, -0.5, 0.5, -1, 1)
_LABEL_BOX = {"padding": (0.6, 1.6, 0.6, 1.6), "radius": (2.0,) * 4}


class _LinkStyle(NamedTuple):
    color: Color
    width: float
    line: str
    arrow: bool
    is_cased: bool  # it has the colour of its ground, as a white route does on paper


def link_items(plot: Plot, props: Props, area: Area, clear: Sequence[Rect] = ()) -> list[Item]:
    """Links of one style are one path. They break off where they pass a box in `clear`."""
    gaps = shapely.union_all([as_polygon(it.grown(_GAP)) for it in clear]) if clear else None
    paths: dict[_LinkStyle, list[Segment]] = {}
    pens: dict[tuple[str, str], _LinkStyle] = {}
    over: list[Item] = []
    engine = plot.members.source.engine
    members = plot.members
    routes = list(plot.visible())
    tree = shapely.STRtree([shapely.linestrings(it) for it in routes if it[1:]])
    for link, (start, end, _), points in zip(members.links, plot.ends, routes, strict=True):
        try:
            ends = members.spaces[start], members.spaces[end]
            style = members.source.link_style(members.scope, link, *ends) or plot.usual_style
            key = style, show(link.fields.get("color"))
            stroke_style = pens[key] = pens.get(key) or _pen(plot, props, *key)
        except InputError as error:
            area.faults += (fault_of(error, Origin(link.place)),)
            continue
        is_short = sum(map(math.dist, points, points[1:])) < _SHORTEST
        if is_short and not any(it.code == "space-overlap" for it in area.faults):
            message = f' has no room to show the link from "{ends[0].name}" to "{ends[1].name}"'
            hint = "move the two apart, or make the spaces smaller"
            area.faults += (Fault("warning", "hidden-link", message, hint, Origin(link.place)),)
        if len(points) < 2:
            continue
        if label := engine.game.words.show(link.fields.get("label")):
            over.append(
                badge := _label(engine, label, link, points, props, tree, clear, stroke_style)
            )
            area.faults += badge.frame.faults
        if stroke_style.arrow:
            points, head = _with_arrowhead(_short_of(points, clear), stroke_style.width)
            edge = Stroke(_CASING, _CASING_WIDTH) if stroke_style.is_cased else None
            over.append(Shape(polygon(head), stroke_style.color, edge))
        for line in _broken(_strands(points, stroke_style), gaps):
            paths.setdefault(stroke_style, []).extend(polygon(line, closed=False))
    area.faults += tuple(islice(_merged(plot, routes, tree), 1))
    items: list[Item] = []
    for stroke_style, segments in paths.items():
        path, stroke = tuple(segments), _stroke(stroke_style)
        if stroke_style.is_cased:
            wider = stroke.width + 2 * _CASING_WIDTH
            items.append(Shape(path, None, stroke._replace(color=_CASING, width=wider)))
        items.append(Shape(path, None, stroke))
    return [*items, *over]


def _merged(plot: Plot, routes: list[list[Point]], tree: shapely.STRtree) -> Iterator[Fault]:
    """Links that lie along each other, as two short cuts in one column of a track do, or fork."""
    drawn = [n for n, it in enumerate(routes) if it[1:]]
    lines, hint = tree.geometries, "give one of them a `bend`, such as 8"
    near = tree.query(lines, "dwithin", _ALONG).T if drawn[1:] else ()
    for a, b in near:
        if a < b and {*plot.ends[drawn[a]][:2]} != {*plot.ends[drawn[b]][:2]}:
            shared = lines[a].intersection(lines[b].buffer(_ALONG)).length
            if shared > max(_LEAST_SHARED, min(lines[a].length, lines[b].length) / 3):
                one, other = (plot.members.links[drawn[it]] for it in (a, b))
                message = f' draws the links "{one.name}" and "{other.name}" along one line'
                yield Fault("warning", "hidden-link", message, hint, Origin(other.place))
    for end in (0, -1) if drawn[1:] else ():
        for a, b in tree.query(shapely.get_point(lines, end), "dwithin", _FORK).T:
            if plot.ends[drawn[a]][:2][end] not in plot.ends[drawn[b]][:2]:
                one, other = (plot.members.links[drawn[it]] for it in (a, b))
                message = f' ends the link "{one.name}" on the line of "{other.name}", like a fork'
                yield Fault("warning", "hidden-link", message, hint, Origin(other.place))


def _pen(plot: Plot, props: Props, name: str, color: str) -> _LinkStyle:
    source = plot.members.source
    styles = {**_STOCK_STYLES, **(source.styles or {})}
    if name and name not in styles:
        hint = f"{suggest(name, styles).rstrip('?')}, or add it to the map's `link_styles`"
        raise InputError("unknown-style", f"there is no link style `{name}`", hint)
    style = styles.get(name, {})
    own = color or style.get("color")
    color = own or props.values.get("link_color", "ink 70%")
    width = style.get("width") or props.values.get("link_width", 0.8)
    ground = props.inherited.ground
    paint = color_of(color, source.game.palette, ground)
    is_cased = bool(own) and paint.alpha == 1 and contrast(paint, ground) < _LOST
    return _LinkStyle(paint, width, style.get("line", "solid"), style.get("arrow", False), is_cased)


def _stroke(stroke_style: _LinkStyle) -> Stroke:
    width = max(stroke_style.width, 0.05)
    if stroke_style.line == "dotted":
        return Stroke(stroke_style.color, width * 1.2, (0.01, width * 2.4), round=True)
    if stroke_style.line == "dashed":
        return Stroke(stroke_style.color, width, (width * 2.8, width * 1.6))
    return Stroke(
        stroke_style.color,
        width * (0.6 if stroke_style.line == "double" else 1.0),
        round=not stroke_style.arrow,
    )


def _strands(points: list[Point], stroke_style: _LinkStyle) -> list[list[Point]]:
    if stroke_style.line != "double":
        return [points]
    line = shapely.linestrings(points)
    sides = shapely.get_parts(
        [line.offset_curve(stroke_style.width * way) for way in (0.75, -0.75)]
    )
    return [list(side.coords) for side in sides]


def _broken(lines: list[list[Point]], gaps: shapely.Geometry | None) -> list[list[Point]]:
    """Whole, where too little would be left to follow."""
    if not (gaps and lines):
        return lines
    whole = shapely.multilinestrings([shapely.linestrings(it) for it in lines])
    if (left := whole.difference(gaps)).length < whole.length * _LEAST_LEFT:
        return lines
    return [list(it.coords) for it in shapely.get_parts(left)]


def _short_of(points: list[Point], written: Sequence[Rect]) -> list[Point]:
    """An arrow that would end on words ends before them."""
    last, tip = shapely.linestrings(points[-2:]), shapely.points(points[-1])
    for box in (as_polygon(it.grown(0.3)) for it in written):
        if box.intersects(tip) and not box.intersects(shapely.points(points[-2])):
            return [*points[:-1], last.intersection(box).coords[0]]
    return points


def _with_arrowhead(points: list[Point], width: float) -> tuple[list[Point], list[Point]]:
    """The line, stopping short; and the head, whose tip is where it ended."""
    line, tip = shapely.linestrings(points), points[-1]
    length = min(1.5 + width * 2.5, line.length * 0.8)
    x, y = line.interpolate(line.length - length).coords[0]
    dx, dy = (tip[0] - x) * 0.45, (tip[1] - y) * 0.45
    shaft = [points[0], *(point for point in points[1:] if math.dist(point, tip) > length), (x, y)]
    return shaft, [tip, (x - dy, y + dx), (x + dy, y - dx)]


def _label(
    engine: Engine,
    text: str,
    link: Piece,
    points: list[Point],
    props: Props,
    links: shapely.STRtree,
    written: Sequence[Rect],
    style: _LinkStyle,
) -> Group:
    """As near the middle as it can be without lying on words, another link or all of its own."""
    frame = words_frame(engine, text, _LABEL | _LABEL_BOX, props, Origin(link.place_of("label")))
    line, (width, height) = shapely.linestrings(points), frame.size
    clear = max(0.0, line.length / 2 - max(width, height))  # of the spaces at its ends
    middles = [line.interpolate(line.length / 2 + clear * it).coords[0] for it in _LABEL_SHIFTS]
    middles += [line.interpolate(it, normalized=True).coords[0] for it in (0.2, 0.8)]
    (x1, y1), (x2, y2) = points[0], points[-1]
    aside = (
        (0.0, height / 2 + 2 * style.width)
        if abs(x2 - x1) > abs(y2 - y1)
        else (width / 2 + 3 * style.width, 0.0)
    )
    middles += [(x + aside[0] * way, y + aside[1] * way) for x, y in middles for way in (-1, 1)]
    middles += [line.interpolate(it / 20, normalized=True).coords[0] for it in range(1, 20)]
    head = shapely.polygons(_with_arrowhead(points, style.width)[1]) if style.arrow else None

    def harm(corners: tuple[float, float, float, float]) -> tuple[int, int]:
        box = shapely.box(*corners)
        hidden = sum(box.intersects(as_polygon(it)) for it in written)
        hidden += box.intersects(head) + (line.difference(box).length < _SHORTEST)
        is_on_own = box.intersects(line)
        others = len(links.query(box, "intersects")) - is_on_own
        return hidden + 2 * (others > 0 and not is_on_own), others  # or it would name another

    boxes = [(x - width / 2, y - height / 2, x + width / 2, y + height / 2) for x, y in middles]
    x, y, _, _ = min(boxes, key=harm)
    return Group(frame, x, y)


def words_frame(
    engine: Engine, text: str, keys: Mapping[str, Any], within: Props, origin: Origin
) -> Frame:
    """Text at its natural size."""
    props = Props(keys, within.inherited, engine.inheritance, origin)
    box = TextBox(props, engine.assets.typesetter.passage(text, props.inherited.style))
    width = box.natural_width()
    return box.frame(width, box.height(width))
