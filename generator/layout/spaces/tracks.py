"""Tracks: straight, snaking, and round the edge."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from generator.expressions.values import Scope
from generator.frame import Shape, Stroke
from generator.geometry import EPSILON, Rect, Segment, Size, polygon
from generator.layout.box import Area, Box
from generator.layout.compiler import Compiler
from generator.layout.keys import CHILDREN
from generator.layout.layers import Layers
from generator.layout.node_kind import Make, NodeKind
from generator.layout.paints import color_of
from generator.layout.props import Props
from generator.layout.spaces.cells import SMALLEST_CELL, CellBox, share, span
from generator.layout.spaces.keys import (
    COUNT,
    SHAPE_KEYS,
    SPACE_KEYS,
)
from generator.layout.spaces.members import Members, Source
from generator.model.kinds import (
    EXPRESSION,
    Key,
    choice,
)
from generator.problems import InputError
from generator.source.nodes import Entries, Items

_USUAL = 14.0  # the side of a cell that nothing else decides
_SNAKE_GAP = 2.0  # shows the ribbon, and so the way that it runs
_DEEPEST_EDGE = 32.0
_SMALLEST = Size(SMALLEST_CELL, SMALLEST_CELL)


def track(node: Entries, compiler: Compiler) -> Make:
    source = Source("track", node, compiler)
    content = compiler.children(node.values.get("content", Items([], node.place)))

    def make(scope: Scope, props: Props) -> Box | None:
        members = source.members(scope, props)
        if props.values.get("path") == "edge":
            plain = Props({}, props.inherited, compiler.engine.inheritance, props.origin)
            return Ring(props, members, Layers(plain, content(scope, props.inherited)))
        if "content" in node.values:
            hint = "add `path: edge`, or put the content beside the track"
            raise InputError("bad-layout", "only a track round the edge has `content`", hint)
        return Lines(props, members) if members.spaces else None

    return make


class Lines(CellBox):
    """A straight track is a snake of one line. Sizes inside are along it, then across it."""

    __slots__ = ("gap", "snakes", "upright")

    def __init__(self, props: Props, members: Members):
        super().__init__(props, members)
        self.upright = props.values.get("direction") in ("down", "up")
        self.snakes = props.values.get("path") == "snake" or "per_line" in props.values
        self.gap: float = props.values.get("gap", _SNAKE_GAP if self.snakes else 0.0)

    def _turned(self, size: Size) -> Size:
        return size.turned() if self.upright else size

    def _counts(self, along: float, across: float | None) -> tuple[int, int]:
        """The spaces in a line, and the lines."""
        count, gap, cell = len(self.members.spaces), self.gap, self.members.cell
        if not self.snakes:
            return count, 1
        if not (per_line := self.props.values.get("per_line")):
            if cell or across is None or across <= 0:
                length = self._turned(cell).width if cell else _USUAL
                per_line = max(1, int(min(count, (along + gap + EPSILON) / (length + gap))))
            else:
                per_line = max(
                    range(1, count + 1),
                    key=lambda n: min(share(n, along, gap), share(-(-count // n), across, gap)),
                )
        return min(per_line, count), math.ceil(count / per_line)

    def _natural(self, width: float | None) -> Size:
        members = self.members
        along = math.sqrt(len(members.spaces)) * 1.5 * (_USUAL + self.gap)
        per_line, lines = self._counts(along if width is None or self.upright else width, None)
        columns, rows = (lines, per_line) if self.upright else (per_line, lines)
        if (cell := members.cell) is None:
            side = _USUAL if width is None else max(SMALLEST_CELL, share(columns, width, self.gap))
            cell = Size(side, min(side, _USUAL))
            boxes = [members.box(n, cell, self.props) for n in range(len(members.spaces))]
            if width is None:
                cell = Size(max(side, *(box.natural_width() for box in boxes)), side)
            else:
                cell = Size(side, max(cell.height, *(box.height(side) for box in boxes)))
        return Size(span(columns, cell.width, self.gap), span(rows, cell.height, self.gap))

    def content_width(self) -> float:
        return self._natural(None).width

    def least_content_width(self) -> float:
        return self.content_width() * (1.0 if self.members.cell else 0.5)

    def content_height(self, width: float) -> float:
        return self._natural(width).height

    def least_content_height(self, width: float) -> float:
        return self.content_height(width) * (1.0 if self.members.cell else 0.6)

    def draw(self, area: Area) -> None:
        gap, given = self.gap, self.members.cell
        room = self._turned(Size(area.width, area.height))
        per_line, lines = self._counts(*room)
        least = self._turned(given or _SMALLEST)
        needed = Size(span(per_line, least.width, gap), span(lines, least.height, gap))
        if needed.width > room.width + 0.05 or needed.height > room.height + 0.05:
            way_out = "" if self.snakes else "`path: snake`, "
            self.refuse(area, self._turned(needed), self._turned(least), way_out)
            return
        cell = least
        if not given:
            cell = Size(share(per_line, room.width, gap), share(lines, room.height, gap))
        backward = self.props.values.get("direction") in ("left", "up")
        cells = []
        for index in range(len(self.members.spaces)):
            line, at = divmod(index, per_line)
            at = per_line - 1 - at if bool(line % 2) != backward else at
            x, y = at * (cell.width + gap), line * (cell.height + gap)
            cells.append(Rect(y, x, *cell.turned()) if self.upright else Rect(x, y, *cell))
        if given:
            cells = self.aligned(area, cells, self._turned(needed), 0.0)
        if self.snakes:
            self._join(area, cells)
        self.fill(area, cells)

    def _join(self, area: Area, cells: Sequence[Rect]) -> None:
        """A short ribbon across the gap from each space to the next."""
        palette = self.members.source.game.palette
        color = color_of(self.props.values.get("link_color", "accent 70%"), palette)
        width = self.props.values.get("link_width", min(cells[0][2:]) * 0.3)
        reach = 0.0 if self.props.values.get("cell_shape", "rectangle") == "rectangle" else 0.2
        path: list[Segment] = []
        for one, other in pairwise(cells):
            x, y = area.x + (one.x + other.x + one.width) / 2, (one.y + other.y + one.height) / 2
            half = self.gap / 2 + reach * min(one[2:]) + 0.1
            dx, dy = (half, 0.0) if abs(one.y - other.y) < EPSILON else (0.0, half)
            path += polygon([(x - dx, area.y + y - dy), (x + dx, area.y + y + dy)], closed=False)
        if path:
            area.items.append(Shape(tuple(path), None, Stroke(color, width)))


class Ring(CellBox):
    """Square corners, with the other spaces stretched evenly between them."""

    __slots__ = ("middle",)

    def __init__(self, props: Props, members: Members, middle: Box):
        super().__init__(props, members)
        self.middle = middle

    def content_width(self) -> float:
        cell = self.members.cell
        return span(len(self.members.spaces) / 4 + 2, max(cell or [_USUAL]), self.props.gap)

    def content_height(self, width: float) -> float:
        return 0.0 if self.props.grow else width * 0.7

    def draw(self, area: Area) -> None:
        count, gap, given = len(self.members.spaces), self.props.gap, self.members.cell
        width, height = area.width, area.height
        even = 2 * (width + height) / (count + 4) - gap
        deep = given.height if given else min(even, min(width, height) / 4, _DEEPEST_EDGE)
        deep = max(deep, SMALLEST_CELL)
        runs = width - 2 * (deep + gap), height - 2 * (deep + gap)
        sides = _between_corners(count, runs, gap)
        least = Size(given.width if given else SMALLEST_CELL, deep)
        across, down = max(sides[0::2]), max(sides[1::2])
        needed = Size(*(2 * deep + gap + n * (least.width + gap) for n in (across, down)))
        if needed.width > width + 0.05 or needed.height > height + 0.05:
            self.refuse(area, needed, least, "")
            return
        first = ("right", "down", "left", "up").index(self.props.values.get("direction", "right"))
        cells = []
        for side in range(first, first + 4):
            cells += _side(side % 4, sides[side % 4], Size(width, height), deep, gap, not given)
        self.fill(area, cells[:count])
        area.put(self.middle, deep + gap, deep + gap, *runs)


def _between_corners(count: int, runs: tuple[float, float], gap: float) -> list[int]:
    """How many spaces the top, right, bottom and left have, so that the shortest is longest."""
    sides = [0, 0, 0, 0]
    for _ in range(count - 4):
        side = max(range(4), key=lambda n: share(sides[n] + 1, runs[n % 2], gap))
        sides[side] += 1
    return sides


def _side(side: int, count: int, room: Size, deep: float, gap: float, closes: bool) -> list[Rect]:
    """A corner, and the spaces that follow it clockwise. With none, it `closes` the gap itself."""
    whole = room[side % 2]
    length = share(count, whole - 2 * (deep + gap), gap) if count else 0.0
    corner = whole - deep - gap if closes and not count else deep
    runs = [(0.0, corner), *((deep + gap + n * (length + gap), length) for n in range(count))]
    if side > 1:
        runs = [(whole - start - size, size) for start, size in runs]
    if side % 2:
        return [Rect(room.width - deep if side == 1 else 0.0, y, deep, size) for y, size in runs]
    return [Rect(x, room.height - deep if side else 0.0, size, deep) for x, size in runs]


_TRACK = {
    "path": Key(choice("straight", "snake", "edge"), "How it runs.", "straight"),
    "direction": Key(
        choice("right", "left", "down", "up"),
        "The way it sets off. Round the edge it runs clockwise, so this picks its first corner.",
        "right",
    ),
    "per_line": Key(COUNT, "How many spaces a snake has before it turns."),
    "content": Key(CHILDREN, "Nodes for the middle of a track that runs round the edge."),
}


TRACK_NODE = NodeKind(
    Key(EXPRESSION, "A set of spaces, or any list, in a line."),
    track,
    SPACE_KEYS | SHAPE_KEYS | _TRACK,
)
