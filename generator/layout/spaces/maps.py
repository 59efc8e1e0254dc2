"""Point-to-point maps."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from generator import limits
from generator.expressions.values import Scope, show
from generator.frame import Group
from generator.geometry import Point, Rect, Size, parse_length
from generator.layout.box import Area, Box, fault_of
from generator.layout.compiler import Compiler
from generator.layout.keys import CHILDREN, LIST_OR_TEXT
from generator.layout.layers import Layers
from generator.layout.node_kind import Make, NodeKind
from generator.layout.props import Props
from generator.layout.spaces import ground
from generator.layout.spaces.area_maps import AreaMap
from generator.layout.spaces.keys import (
    ROOM,
    SHAPE_KEYS,
    SPACE_KEYS,
)
from generator.layout.spaces.links import link_items
from generator.layout.spaces.members import Members, Source, own_size, put_space
from generator.layout.spaces.nudge import Crowd, spread
from generator.layout.spaces.plot import Plot, link_ends
from generator.layout.spaces.regions import region_items
from generator.model.kinds import COLOR, DATA, EXPRESSION, FLAG, TEXT, Key, ListOf, Value, choice
from generator.model.scalars import parse_number
from generator.model.space_shapes import Plane, page_of, plane_for
from generator.model.spaces import axes
from generator.problems import InputError
from generator.source.maps.features import ShapeFile
from generator.source.nodes import Entries, Items, Scalar
from generator.walk import Matrix

_USUAL_CELL = Size(24, 13)
_USUAL_GAP = 4.0  # between spread spaces: enough to see a link


def map_of(node: Entries, compiler: Compiler) -> Make:
    sources = [Source("map", node, compiler)]
    also = node.values.get("also", Items([], node.place))
    for name in also.items if isinstance(also, Items) else [also]:
        sources.append(Source("map", Entries({"map": name}, node.place), compiler))
    content = compiler.children(node.values.get("content", Items([], node.place)))
    colors = compiler.data(node.values.get("region_colors", Scalar("", "", 1)))

    def make(scope: Scope, props: Props) -> Box | None:
        sets = [source.members(scope, props) for source in sources]
        has_areas = bool(sets[0].owner.chart)
        placed = () if has_areas else (_is_placed(each, axes(sets[0].owner)) for each in sets)
        if not sets[0].spaces or not all(placed):
            return None
        limits.MAP.check(sum(len(each.spaces) for each in sets), "this map")
        for each in sets:
            compiler.reader.mention_of(each.owner.name, [props.values.get("regions", "")])
        plain = Props({}, props.inherited, compiler.engine.inheritance, props.origin)
        panels, under = Layers(plain, content(scope, props.inherited)), None
        if file := props.values.get("under"):
            engine, place = compiler.engine, node.values["under"].place
            read = ShapeFile, file, place.file
            under = engine.cached(read, lambda: ground.shapes_under(engine.game, file, place))
        if not has_areas:
            return Map(props, sets, panels, colors(scope), under)
        if sets[1:] or props.values.get("spread"):
            key = "also" if sets[1:] else "spread"
            message = f"`{key}` is for point-to-point maps, and these spaces are areas"
            raise InputError("bad-layout", message, "remove it", node.key_place(key))
        return AreaMap(props, sets[0], panels, colors(scope), under)

    return make


def _is_placed(members: Members, fields: tuple[str, ...]) -> bool:
    """A blank place was reported when it was read."""
    if members.spaces and (not fields or axes(members.owner) != fields):
        wanted = "`{}` and `{}`".format(*fields) if fields else "`x` and `y`, or `lon` and `lat`"
        message, place = "these spaces have no places on the map", members.source.place
        raise InputError("missing-value", message, f"give each space {wanted}", place)
    return all(it.fields[axis] is not None for it in members.spaces for axis in fields)


class Map(Box):
    __slots__ = (
        "boxes",
        "colors",
        "content",
        "fit",
        "members",
        "places",
        "sizes",
        "squeeze",
        "under",
    )

    def __init__(
        self, props: Props, sets: list[Members], content: Box, colors: Any, under: ShapeFile | None
    ):
        Box.__init__(self, props)
        members = sets[0]._replace(spaces=[space for each in sets for space in each.spaces])
        self.members, self.content, self.colors = members, content, colors
        self.under = under
        cell = members.cell or _USUAL_CELL
        self.boxes = [it.box(n, cell, props) for it in sets for n in range(len(it.spaces))]
        self.sizes = [own_size(box, cell) for box in self.boxes]
        across, down = axes(members.owner)
        self.places = [(it.fields[across], it.fields[down]) for it in members.spaces]
        self.fit: str = props.values.get("fit", "contain" if across == "lon" else "none")
        self.squeeze = 1.0, 1.0
        if across == "lon":  # true to scale at the middle latitude, with north up
            lats = [lat for _, lat in self.places]
            self.squeeze = max(0.05, math.cos(math.radians((min(lats) + max(lats)) / 2))), -1.0
            self.fit = self.fit.replace("none", "contain")
            if not (under and under.page):  # a drawing has its own edges
                self.places = ground.across_date_line(self.places, props.values.get("extent"))

    def _border(self) -> Size:
        """From the edge of the box to the centres of the outermost spaces."""
        values = self.props.values
        margin = values.get("region_margin", 7.0) + 1 if "regions" in values else 0.0
        return Size(*(max(axis) / 2 + margin for axis in zip(*self.sizes, strict=True)))

    def _flattened(self, places: Sequence[Point] = ()) -> tuple[list[Point], Size]:
        """These places from the top left of the spaces, and how far the spaces reach."""
        across, down = self.squeeze
        points = [(x * across, y * down) for x, y in places]
        xs, ys = zip(*[(x * across, y * down) for x, y in self.places], strict=True)
        left, top = min(xs), min(ys)
        return [(x - left, y - top) for x, y in points], Size(max(xs) - left, max(ys) - top)

    def _projected(self, room: Size, places: list[Point]) -> list[Point]:
        if extent := self.props.values.get("extent"):
            left, top, right, bottom = extent
            if self.squeeze[1] < 0 and right < 0 < left:  # across the date line
                right += 360
            return [
                ((x - left) / (right - left) * room.width, (y - top) / (bottom - top) * room.height)
                for x, y in places
            ]
        if self.fit == "none":
            return places
        points, reach = self._flattened(places)
        border = self._border()
        scales = [
            max(0.0, room[n] - 2 * border[n]) / reach[n] if reach[n] > 1e-9 else math.inf
            for n in (0, 1)
        ]
        scales = [min(scales)] * 2 if self.fit == "contain" else scales
        across, down = (0.0 if scale == math.inf else scale for scale in scales)
        x0, y0 = (room.width - reach.width * across) / 2, (room.height - reach.height * down) / 2
        return [(x0 + x * across, y0 + y * down) for x, y in points]

    def content_width(self) -> float:
        if self.fit == "none":
            return float(max(x for x, _ in self.places) + self._border().width)
        return math.sqrt(len(self.places)) * 4 * self._border().width

    def least_content_width(self) -> float:
        return self.content_width() if self.fit == "none" else 2 * self._border().width

    def content_height(self, width: float) -> float:
        border, reach = self._border(), self._flattened()[1]
        if self.props.grow:
            return 0.0
        if self.fit == "none" and "extent" not in self.props.values:
            return float(max(y for _, y in self.places) + border.height)
        ratio = min(3.0, reach.height / reach.width) if reach.width else 1.0
        return max(0.0, width - 2 * border.width) * ratio + 2 * border.height

    def least_content_height(self, width: float) -> float:
        return min(self.content_height(width), 2 * self._border().height)

    def draw(self, area: Area) -> None:
        try:
            self._draw(area)
        except InputError as error:
            if error.code == "limit":
                raise
            area.faults += (fault_of(error, self.props.origin),)

    def _draw(self, area: Area) -> None:
        props, members = self.props, self.members
        content = self.content.frame(area.width, area.height)
        inner = [
            Rect(item.x, item.y, *item.frame.size) for item in content.items if type(item) is Group
        ]
        cells = self._cells(Size(area.width, area.height), inner)
        panels = [box._replace(x=box.x + area.x, y=box.y + area.y) for box in inner]
        plot = Plot(members, self.boxes, cells, area)
        way_out = "add `spread: yes` to the map"
        if props.values.get("spread"):
            way_out = "give `spread` more room: a larger map, or a smaller `cell` or `gap`"
        area.faults += (*plot.faults(panels, way_out), *content.faults)
        area.items += [self._land(self.under, area)] if self.under else []
        labels: Sequence[Group] = ()
        if "regions" in props.values:
            shapes, labels = region_items(plot, props, panels, self.colors)
            area.items += shapes
        area.items += [*link_items(plot, props, area), *labels]
        area.faults += tuple(fault for label in labels for fault in label.frame.faults)
        for space, box, cell in zip(members.spaces, self.boxes, cells, strict=True):
            put_space(area, space, box, cell)
        area.items.append(Group(content, area.x, area.y))

    def _land(self, file: ShapeFile, area: Area) -> Group:
        """A drawing's page fills the box, as a picture would; GeoJSON is placed as spaces are."""
        room, plane = Size(area.width, area.height), plane_for(file, ())
        if file.page:
            to = ground.onto(page_of(file, plane, ()), room, self.fit == "stretch")
        elif file.is_globe and axes(self.members.owner)[0] != "lon":
            message = f"{file.label} is in longitude and latitude, but the spaces are not"
            raise InputError(
                "bad-shapes", message, "give each space `lon` and `lat`, or use an SVG"
            )
        else:
            plane = Plane(1.0, 1.0)
            (x, y), (right, bottom) = self._projected(room, [(0.0, 0.0), (1.0, -1.0)])
            to = Matrix(right - x, 0, 0, bottom - y, x, y)
        shapes = ground.file_shapes(file, plane, to, area, self.props.bleed + 1)
        if file.is_globe and max(x for x, _ in self.places) > 180:
            to = Matrix(to.a, 0, 0, to.d, to.e + 360 * to.a, to.f)
            shapes += ground.file_shapes(file, plane, to, area, self.props.bleed + 1)
        items = ground.land_items(shapes, self.props, self.members.source.game)
        return ground.clipped(items, self.props, area)

    def _cells(self, room: Size, panels: list[Rect]) -> list[Rect]:
        centres = self._projected(room, self.places)
        if self.props.values.get("spread"):
            gap = self.props.values.get("gap", _USUAL_GAP)
            rim = 3.0 if "regions" in self.props.values else 0.0  # room for their outlines
            homes = tuple((x - rim, y - rim) for x, y in centres)
            fixed = tuple(box._replace(x=box.x - rim, y=box.y - rim) for box in panels)
            inside = Size(room.width - 2 * rim, room.height - 2 * rim)
            links = tuple(link_ends(self.members))
            field = self.props.values.get("regions")
            regions = tuple(show(space.fields.get(field)) for space in self.members.spaces)
            seams = tuple(
                tuple(at - rim for at in self.props.values.get(key, ()))
                for key in ("seams_x", "seams_y")
            )
            sizes = tuple(self.sizes)
            moved = spread(Crowd(homes, sizes, links, fixed, inside, gap, regions, seams))
            centres = [(x + rim, y + rim) for x, y in moved]
        return [
            Rect(x - size.width / 2, y - size.height / 2, *size)
            for (x, y), size in zip(centres, self.sizes, strict=True)
        ]


def _edges(text: str) -> tuple[float, ...]:
    edges = tuple(map(parse_number, text.replace(",", " ").split()))
    if len(edges) != 4 or edges[0] == edges[2] or edges[1] == edges[3]:
        hint = "write four numbers: `[left, top, right, bottom]`"
        raise InputError("bad-extent", f'"{text}" is not the four edges of a map', hint)
    return edges


def _lengths(text: str) -> tuple[float, ...]:
    return tuple(map(parse_length, text.replace(",", " ").split()))


_SEAMS = Value("lengths", _lengths, LIST_OR_TEXT)
_MAP = {
    "fit": Key(
        choice("none", "contain", "stretch"),
        "How places are scaled to the box. By default x and y are millimetres, "
        "and longitude and latitude keep their proportions.",
    ),
    "extent": Key(
        Value("four numbers", _edges, LIST_OR_TEXT),
        "The places at the box's left, top, right and bottom edges, to match a picture.",
    ),
    "also": Key(ListOf(TEXT), "More sets of spaces to place, each drawn by its own `layout`."),
    "spread": Key(FLAG, "Nudge spaces apart, off links and clear of `content`.", False),
    "seams_x": Key(
        _SEAMS,
        "Folds or joins that `spread` keeps spaces off, from the map's left.",
        needs="spread",
    ),
    "seams_y": Key(_SEAMS, "Likewise, from its top.", needs="spread"),
    "regions": Key(TEXT, "The field whose values group spaces into tinted regions."),
    "region_colors": Key(DATA, "Each region's colour, by its name."),
    "region_labels": Key(FLAG, "Print each region's name in it.", True),
    "region_margin": Key(ROOM, "How far a region reaches past its spaces.", 7.0),
    "under": Key(TEXT, "A GeoJSON or SVG file of coasts and borders, to draw under the map."),
    "land_color": Key(COLOR, "Of the land in `under`, and of areas that are left out."),
    "coast_color": Key(COLOR, "Of that land's outlines."),
    "area_color": Key(COLOR, "One fill for all areas; `none` lets a picture show through."),
    "border_color": Key(COLOR, "Of the line round each area."),
    "border_width": Key(ROOM, "Of the line round each area.", 0.35),
    "content": Key(
        CHILDREN, "Nodes placed as in `layers`, which spaces and regions keep clear of."
    ),
}


MAP_NODE = NodeKind(
    Key(
        EXPRESSION,
        "A set of spaces with `x` and `y`, `lon` and `lat`, or `shapes`, and their links.",
    ),
    map_of,
    SPACE_KEYS | SHAPE_KEYS | _MAP,
)
