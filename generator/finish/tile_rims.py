"""A tile of several terrains keeps a rim of their colours in low ink."""

from __future__ import annotations

from generator.color import WHITE
from generator.frame import Frame, Group, Item, Shape
from generator.geometry import EPSILON, Path, bounds, rectangle
from generator.walk import Matrix, walk

_RIM = 1.5  # of a tile, whose edges are matched


def is_divided(frame: Frame, cut: Path) -> bool:
    """As a tile is among terrains: a band of one would mislabel the edges of the others."""
    if len(cut) > 7 or max(frame.size) > 1.2 * min(frame.size):
        return False  # no square or hexagon
    fills: dict[object, bool] = {}
    for item, at in walk(frame, pieces=False):
        if isinstance(item, Shape) and item.fill and item.path:
            x, y, width, height = at.matrix.box(bounds(item.path))
            is_outer = min(x, y, frame.width - x - width, frame.height - y - height) < EPSILON
            if is_outer and max(width / frame.width, height / frame.height) > 0.45:
                fills[item.fill] = item.path != rectangle(*bounds(item.path))
    return len(fills) > 1 and any(fills.values())


def with_own_edges(frame: Frame, cut: Path, saved: list[Group]) -> list[Group]:
    """The `saved` items, within a rim of the shapes as they were drawn."""
    fills: list[Item] = [
        it._replace(path=at.matrix.path(it.path))
        for it, at in walk(frame, pieces=False)
        if isinstance(it, Shape)
    ]
    x, y = (1 - 2 * _RIM / side for side in frame.size)
    inner = Matrix(x, 0, 0, y, _RIM, _RIM).path(cut)
    inside = Frame(*frame.size, [Shape(inner, WHITE), *saved])
    return [Group(Frame(*frame.size, fills), clip=cut), Group(inside, clip=inner)]
