"""A path as straight edges, and whether a point is inside them."""

from __future__ import annotations

from itertools import pairwise

from generator.geometry import Path, Point

_CURVE_STEPS = (0.25, 0.5, 0.75, 1.0)

Edge = tuple[Point, Point]


def is_inside(edges: list[Edge], x: float, y: float, even_odd: bool = False) -> bool:
    winding = 0
    for (x1, y1), (x2, y2) in edges:
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            winding += 1 if y2 > y1 else -1
    return bool(winding % 2 if even_odd else winding)


def rings_of(path: Path) -> list[list[Point]]:
    rings: list[list[Point]] = []
    for verb, numbers in path:
        points = list(zip(numbers[0::2], numbers[1::2], strict=True))
        if verb == "M" or not rings:
            rings.append([])
        if len(points) == 3 and rings[-1]:
            points = [_on_curve([rings[-1][-1], *points], step) for step in _CURVE_STEPS]
        rings[-1] += rings[-1][:1] if verb == "Z" else points
    return rings


def edges_of(path: Path) -> list[Edge]:
    edges = (edge for ring in rings_of(path) for edge in pairwise([*ring, *ring[:1]]))
    return [(start, end) for start, end in edges if start[1] != end[1]]


def _on_curve(points: list[Point], share: float) -> Point:
    while len(points) > 1:
        points = [(a + (c - a) * share, b + (d - b) * share) for (a, b), (c, d) in pairwise(points)]
    return points[0]
