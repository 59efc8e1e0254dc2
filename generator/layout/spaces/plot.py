"""The outlines of placed spaces and the courses of their links, and what is wrong with them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any

import shapely

from generator.expressions.values import show
from generator.frame import Fault
from generator.geometry import Point, Rect, Size, outline, parse_length
from generator.layout.box import Area, Box
from generator.layout.spaces.members import Members, space_fault
from generator.layout.spaces.nudge import course
from generator.model.game import Piece
from generator.problems import InputError

Geometry = Any  # of shapely's, or an array of them
_TOUCH = 0.05  # spaces may share an edge
_MOST_FAULTS = 12  # more misplaced spaces have one cause: the map is too small for them
_MOST_LINKS = 40  # finding the bend that clears each takes time


@lru_cache(maxsize=256)
def _corners(shape: str, width: float, height: float, radius: tuple[float, ...]) -> list[Point]:
    points: list[Point] = []
    for verb, numbers in outline(shape, Rect(0, 0, width, height), radius):
        given = list(zip(numbers[0::2], numbers[1::2], strict=True))
        if verb == "C":
            controls = [points[-1], *given]
            steps = 8 if shape == "circle" else 3
            given = [_on_curve(controls, (n + 1) / steps) for n in range(steps)]
        points += given
    # The points of a corner with no radius differ by rounding alone, and would cross the outline.
    apart = (it for before, it in pairwise([points[-1], *points]) if math.dist(before, it) > 1e-9)
    return [(round(x, 6), round(y, 6)) for x, y in apart]


def _on_curve(controls: list[Point], t: float) -> Point:
    weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    x, y = (
        sum(weight * at for weight, at in zip(weights, axis, strict=True))
        for axis in zip(*controls, strict=True)
    )
    return x, y


def bend_of(link: Piece) -> float:
    """Raises InputError at the link's row."""
    text = show(link.fields.get("bend"))
    try:
        return parse_length(text) if text else 0.0
    except InputError as error:
        raise error.placed(link.place_of("bend")) from None


def link_ends(members: Members) -> list[tuple[int, int, float]]:
    """Each link as the indices of its ends, and its bend."""
    name = members.owner.name
    index = {space.id: n for n, space in enumerate(members.spaces) if space.set_name == name}
    return [(index[it.fields["from"]], index[it.fields["to"]], bend_of(it)) for it in members.links]


def as_polygon(box: Rect) -> Geometry:
    return shapely.box(box.x, box.y, box.x + box.width, box.y + box.height)


class Plot:
    """Everything is measured from the top left of the node, padding included."""

    usual_style = ""  # of a link

    def __init__(self, members: Members, boxes: Sequence[Box], cells: Sequence[Rect], area: Area):
        self.members = members
        self.size = Size(*area.outer)
        self.cells = [cell._replace(x=cell.x + area.x, y=cell.y + area.y) for cell in cells]
        self.ends = link_ends(members)
        self.outlines = [
            shapely.polygons(
                [(x + dx, y + dy) for dx, dy in _corners(it.shape, width, height, it.radius)]
            )
            for it, (x, y, width, height) in zip(
                (box.props for box in boxes), self.cells, strict=True
            )
        ]
        self.tree = shapely.STRtree(self.outlines)
        centres = [(x + width / 2, y + height / 2) for x, y, width, height in self.cells]
        self.courses = [
            shapely.linestrings(course(centres[start], centres[end], bend, 24))
            for start, end, bend in self.ends
        ]

    def visible(self) -> list[list[Point]]:
        """Each link from the edge of its first space to the edge of its last."""
        if not self.ends:
            return []
        lines = self.courses
        for end in (0, 1):
            lines = shapely.difference(lines, [self.outlines[link[:2][end]] for link in self.ends])
        return [
            list((line if line.geom_type == "LineString" else _longest(line)).coords)
            for line in lines
        ]

    def faults(self, kept_clear: Sequence[Rect], way_out: str) -> list[Fault]:
        misplaced = self.misplaced(kept_clear, way_out)
        if misplaced and misplaced[0].note:  # one that stands for all
            return misplaced
        return [*misplaced, *islice(self._crossings(way_out), _MOST_LINKS), *self._strays()]

    def misplaced(self, kept_clear: Sequence[Rect], way_out: str) -> list[Fault]:
        misplaced = [*self._outside(way_out), *self._overlaps(way_out)]
        misplaced += self._covered(kept_clear, way_out)
        if len(misplaced) > _MOST_FAULTS:
            first, cell = misplaced[0], Size(*max(cell[2:] for cell in self.cells))
            message = f"{first.message} (and {len(misplaced) - 1:,} more spaces are in the way)"
            note = f"the widest space is {cell}, and the map is {self.size}"
            return [first._replace(message=message, hint=way_out, note=note)]
        return misplaced

    def _outside(self, way_out: str) -> Iterator[Fault]:
        for space, (x, y, width, height) in zip(self.members.spaces, self.cells, strict=True):
            past = {"left": -x, "top": -y, "right": x + width - self.size.width}
            past["bottom"] = y + height - self.size.height
            edge = max(past, key=past.__getitem__)
            if past[edge] > _TOUCH:
                message = (
                    f'"{space.name}" is off the board: it reaches {past[edge]:.1f} mm past the '
                    f"{edge} of its map, which is {self.size}"
                )
                yield space_fault("space-off-board", message, f"move it, or {way_out}", space)

    def _strays(self) -> Iterator[Fault]:
        """Links whose bend takes them out of the map."""
        whole = as_polygon(Rect(0, 0, *self.size))
        for link, line, ends in zip(self.members.links, self.courses, self.ends, strict=True):
            if ends[2] and not whole.covers(line) and whole.covers(line.boundary):
                message = f'the link "{link.name}" bends off the board'
                yield space_fault("link-off-board", message, "make its `bend` smaller", link)

    def _overlaps(self, way_out: str) -> Iterator[Fault]:
        spaces = self.members.spaces
        for later, inner in enumerate(shapely.buffer(self.outlines, -_TOUCH)):
            if (first := min(self.tree.query(inner, "intersects"), default=later)) < later:
                left, top, right, bottom = (self.outlines[first] & self.outlines[later]).bounds
                message = (
                    f'"{spaces[later].name}" overlaps "{spaces[first].name}" '
                    f"({spaces[first].place}) by {min(right - left, bottom - top):.1f} mm"
                )
                yield space_fault(
                    "space-overlap", message, f"move one, or {way_out}", spaces[later]
                )

    def _crossings(self, way_out: str) -> Iterator[Fault]:
        hits = self.tree.query(self.courses, "intersects").T.tolist() if self.ends else []
        for number, crossed in sorted(hits):
            start, end, _ = self.ends[number]
            if crossed not in (start, end):
                names = [self.members.spaces[n].name for n in (start, end, crossed)]
                message = 'the link from "{}" to "{}" passes through "{}"'.format(*names)
                hint = f"give the link a `bend`, such as {self._clearing(number, crossed)}"
                link = self.members.links[number]
                yield space_fault("link-through-space", message, f"{hint}, or {way_out}", link)

    def _clearing(self, number: int, crossed: int) -> int:
        """The least bend that takes a link past every space, or else past this one."""
        start, end, _ = self.ends[number]
        points = self.courses[number].coords
        bends = [size * way for size in range(4, 100, 2) for way in (1, -1)]
        tries = [shapely.linestrings(course(points[0], points[-1], bend, 24)) for bend in bends]
        for bend, line in zip(bends, tries, strict=True):
            if set(self.tree.query(line, "dwithin", 1.0).tolist()) <= {start, end}:
                return bend
        return math.ceil(max(self.cells[crossed][2:]))

    def _covered(self, kept_clear: Sequence[Rect], way_out: str) -> Iterator[Fault]:
        for box in kept_clear:
            for number in sorted(self.tree.query(as_polygon(box).buffer(-_TOUCH), "intersects")):
                space = self.members.spaces[number]
                message = f'"{space.name}" lies under the map\'s `content`'
                yield space_fault("space-overlap", message, f"move one, or {way_out}", space)


def _longest(lines: Geometry) -> Geometry:
    return max(lines.geoms, key=lambda line: line.length)
