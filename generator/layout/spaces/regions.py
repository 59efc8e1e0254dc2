"""Regions: a smooth, tinted shape round each group of a map's spaces, and its name."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

import shapely

from generator.color import WHITE, Color
from generator.expressions.values import show
from generator.frame import Frame, Group, Item, Shape, Stroke
from generator.geometry import Path, Rect, polygon
from generator.layout.paints import color_of, legible
from generator.layout.props import Props
from generator.layout.spaces.links import words_frame
from generator.layout.spaces.members import Members
from generator.layout.spaces.plot import Geometry, Plot, as_polygon
from generator.problems import InputError, suggest

COLORS = ("#3f7fb5", "#d9822b", "#4c9a5f", "#c2504f", "#8a68b3", "#b39b25", "#2f9c9c", "#c2679f")
_PLAIN_COLORS = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black")
_SITES = 6000  # about how many points stand for the spaces' outlines and the links
_FINEST_STEP, _COARSEST_STEP = 1.0, 10.0  # between them
_BORDER = 0.5  # each of two regions stops this far short of the line between them
_ROUNDING = 3.0
_TINT = 0.2


def region_items(
    plot: Plot, props: Props, panels: Sequence[Rect], colors: Any
) -> tuple[list[Item], list[Group]]:
    """The shapes, which go under the links, and the labels, which go over them."""
    groups = groups_of(plot.members, props.values["regions"])
    paints = paints_of(plot.members, list(groups), colors)
    shapes = _shapes(plot, groups, props.values.get("region_margin", 7.0), panels)
    under: list[Item] = []
    labels: list[Group] = []
    taken = [*plot.outlines, *map(as_polygon, panels)]
    for name, shape in shapes.items():
        color = paints[name]
        tint = color if color.alpha < 1 else WHITE.mix(color, _TINT)
        under.append(Shape(_path(shape), tint, Stroke(color._replace(alpha=1.0), 0.5, round=True)))
        if props.values.get("region_labels", True) and not shape.is_empty:
            labels.append(region_label(plot, name, color, props, shape, taken))
    return under, labels


def region_label(
    plot: Plot,
    name: str,
    color: Color,
    props: Props,
    shape: Geometry,
    taken: list[Geometry],
    lines: Sequence[Geometry] = (),
) -> Group:
    """It is added to `taken`, and keeps off the links and these `lines` if it can."""
    frame = _name(plot, name, color, props)
    label = _placed(frame, shape, plot, taken, [*plot.courses, *lines])
    taken.append(as_polygon(Rect(label.x, label.y, frame.width, frame.height)))
    return label


def groups_of(members: Members, field: str) -> dict[str, list[int]]:
    owner = members.owner
    if field not in owner.fields:
        message = f"`{owner.name}` has no field `{field}` to make regions from"
        raise InputError("unknown-field", message, suggest(field, owner.fields))
    groups: dict[str, list[int]] = {}
    for number, space in enumerate(members.spaces):
        if name := show(space.fields.get(field)):
            groups.setdefault(name, []).append(number)
    return groups


def paints_of(members: Members, names: list[str], given: Any) -> dict[str, Color]:
    if not isinstance(given or {}, Mapping):
        hint = "write `region_colors: {North: teal, South: orange}`"
        raise InputError("wrong-type", "`region_colors` needs names with colours", hint)
    chosen = {
        show(name): show(value.get("color") if isinstance(value, Mapping) else value)
        for name, value in (given or {}).items()
    }
    palette = members.source.game.palette
    return {
        name: color_of(chosen.get(name) or _color_in(name) or COLORS[n % len(COLORS)], palette)
        for n, name in enumerate(names)
    }


def _color_in(name: str) -> str:
    """Of a region called `Red`, or `Blue Zone`."""
    return next((it for it in name.lower().split() if it in _PLAIN_COLORS), "")


def _shapes(
    plot: Plot, groups: dict[str, list[int]], margin: float, panels: Sequence[Rect]
) -> dict[str, Geometry]:
    """What is near a region's spaces and inner links, and nearer to them than to any other's."""
    region_of = {number: name for name, numbers in groups.items() for number in numbers}
    parts: dict[str, list[Geometry]] = {"": []} | {name: [] for name in groups}
    for number, cell in enumerate(plot.cells):
        parts[region_of.get(number, "")].append(as_polygon(cell))
    for (start, end, _), line in zip(plot.ends, plot.courses, strict=True):
        if line.length and start in region_of and region_of[start] == region_of.get(end):
            parts[region_of[start]].append(line)
    whole = as_polygon(Rect(0, 0, *plot.size))
    free = whole.difference(shapely.union_all([as_polygon(it).buffer(1.5) for it in panels]))
    shapes = {}
    for name, territory in _territories(parts, whole).items():
        if name:
            # Growing further and then shrinking fills the bays between spaces.
            near = shapely.union_all(shapely.buffer(parts[name], margin * 3 + 0.5, quad_segs=6))
            solid = shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(near)))
            shape = shapely.union_all(solid).buffer(-margin * 2) & territory & free
            # Only shrinking comes after the territory is cut out, so regions cannot overlap.
            shapes[name] = shape.buffer(-_ROUNDING - _BORDER).buffer(_ROUNDING).simplify(0.02)
    return shapes


def _territories(parts: dict[str, list[Geometry]], whole: Geometry) -> dict[str, Geometry]:
    """The ground that is nearest to each group's parts, with smooth borders."""
    length = sum(shapely.length(shapes).sum() for shapes in parts.values() if shapes)
    step = min(max(length / _SITES, _FINEST_STEP), _COARSEST_STEP)
    # Far corners keep the real sites off the hull, where those in a line get broken cells.
    far = shapely.box(*shapely.total_bounds([whole, *chain(*parts.values())])).buffer(
        whole.length, join_style="mitre"
    )
    sites: dict[tuple[float, ...], str] = dict.fromkeys(far.exterior.coords, "")
    for name, shapes in parts.items():
        for point in shapely.get_coordinates(shapely.segmentize(shapes, step)).round(2).tolist():
            sites.setdefault(tuple(point), name)
    points = shapely.multipoints(list(sites))
    diagram = shapely.voronoi_polygons(points, extend_to=whole, ordered=True)
    cells: dict[str, list[Geometry]] = {}
    for name, cell in zip(sites.values(), shapely.get_parts(diagram), strict=True):
        cells.setdefault(name, []).append(cell)
    # Growing by a hair closes the cracks that rounding leaves between cells.
    return {
        name: shapely.union_all(shapely.make_valid(own)).buffer(0.02, quad_segs=1)
        for name, own in cells.items()
    }


def _path(shape: Geometry) -> Path:
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape)))
    return tuple(segment for ring in rings for segment in polygon(list(ring.coords)[:-1]))


def _name(plot: Plot, name: str, color: Color, props: Props) -> Frame:
    engine = plot.members.source.engine
    ground = color.over(WHITE) if color.alpha < 1 else WHITE.mix(color, _TINT)
    ink = legible(color._replace(alpha=1.0).mix(Color(0, 0, 0), 0.25), ground)
    keys = {"font": "heading", "bold": True, "case": "upper", "tracking": 0.08, "size": 12.0}
    keys |= {"color": str(ink), "halo": str(ground), "line_height": 1.0}
    return words_frame(engine, engine.game.words(name), keys, props, props.origin)


def _placed(
    frame: Frame, shape: Geometry, plot: Plot, taken: list[Geometry], lines: list[Geometry]
) -> Group:
    """Off the spaces, in the region, off the links, and near its middle: in that order."""
    import numpy

    left, top, right, bottom = shape.buffer(frame.height).bounds
    step = max(2.0, ((right - left) * (bottom - top) / 4000) ** 0.5)
    xs, ys = numpy.meshgrid(numpy.arange(left, right, step), numpy.arange(top, bottom, step))
    half_x, half_y = frame.width / 2 + 1, frame.height / 2 + 1
    xs = xs.ravel().clip(half_x + 3, max(half_x + 3, plot.size.width - half_x - 3))
    ys = ys.ravel().clip(half_y + 3, max(half_y + 3, plot.size.height - half_y - 3))
    spots = shapely.box(xs - half_x, ys - half_y, xs + half_x, ys + half_y)
    cost = numpy.hypot(xs - shape.centroid.x, ys - shape.centroid.y)
    for things, price in ((taken, 100_000), (lines, 250)):
        numpy.add.at(cost, shapely.STRtree(things).query(spots, "intersects")[0], price)
    shapely.prepare(shape)
    for dx in (-half_x, -half_x / 2, 0, half_x / 2, half_x):
        for dy in (-half_y, half_y):
            cost += 200 * ~shapely.contains_xy(shape, xs + dx, ys + dy)
    best = cost.argmin()
    return Group(frame, float(xs[best]) - frame.width / 2, float(ys[best]) - frame.height / 2)
