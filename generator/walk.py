"""The one way through a frame: every item in the order of painting, with where it lands."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple, NoReturn, get_args

from generator.frame import Emblem, Frame, Group, Item, Origin, Text
from generator.geometry import Path, Point, Rect

_KNOWN = frozenset(get_args(Item))


class Matrix(NamedTuple):
    """As in PDF: (x, y) goes to (a x + c y + e, b x + d y + f)."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    @staticmethod
    def turning(degrees: float) -> Matrix:
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return Matrix(cos, sin, -sin, cos)

    @property
    def scale(self) -> float:
        return math.hypot(self.a, self.b)

    def point(self, x: float, y: float) -> Point:
        a, b, c, d, e, f = self
        return a * x + c * y + e, b * x + d * y + f

    def corners(self, box: Rect) -> list[Point]:
        x, y, width, height = box
        points = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
        return [self.point(*point) for point in points]

    def box(self, box: Rect) -> Rect:
        """The upright box round where `box` lands."""
        a, b, c, d, e, f = self
        if a == d == 1 and b == c == 0:
            return Rect(box.x + e, box.y + f, box.width, box.height)
        xs, ys = zip(*self.corners(box), strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def path(self, path: Path) -> Path:
        a, b, c, d, e, f = self
        moved = []
        for verb, numbers in path:
            points: tuple[float, ...] = ()
            for x, y in zip(numbers[::2], numbers[1::2], strict=False):
                points += a * x + c * y + e, b * x + d * y + f
            moved.append((verb, points))
        return tuple(moved)

    def after(self, inner: Matrix) -> Matrix:
        """`inner` first, and then this."""
        a, b, c, d, _, _ = self
        g, h, i, j, x, y = inner
        return Matrix(a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, *self.point(x, y))

    def inverse(self) -> Matrix:
        a, b, c, d, e, f = self
        area = a * d - b * c
        return Matrix(*(part / area for part in (d, -b, -c, a, c * f - d * e, b * e - a * f)))


IDENTITY = Matrix()


def matrix(group: Group) -> Matrix:
    """From the coordinates of a group's frame to those round it."""
    angle, scale = math.radians(group.turn), group.scale
    cos, sin = math.cos(angle) * scale, math.sin(angle) * scale
    half_x, half_y = group.frame.width / 2, group.frame.height / 2
    a, b = (-cos, -sin) if group.effect and group.effect.is_mirrored else (cos, sin)
    x = group.x + half_x * scale - half_x * a + half_y * sin
    y = group.y + half_y * scale - half_x * b - half_y * cos
    return Matrix(a, b, -sin, cos, x, y)


def mirrored(path: Path, width: float) -> Path:
    """As it is seen from the other side of a piece so wide."""
    return Matrix(a=-1.0, e=width).path(path)


class Placement:
    """Where the items of one frame land in the frame that is walked."""

    __slots__ = ("clips", "frame", "group", "is_mixed", "matrix", "opacity", "outer")

    def __init__(self, frame: Frame, group: Group | None = None, outer: Placement | None = None):
        self.frame, self.group, self.outer = frame, group, outer
        if group is None or outer is None:
            self.matrix: Matrix = IDENTITY
            self.opacity: float = 1.0
            self.is_mixed: bool = False  # with what is under them, by a mask or a blend
            self.clips: tuple[tuple[Path, Matrix], ...] = ()  # the outermost first
            return
        self.is_mixed = outer.is_mixed
        if group.turn or group.scale != 1 or group.effect:
            self.is_mixed |= bool(group.effect and group.effect.mixes)
            self.matrix = outer.matrix.after(matrix(group))
        elif group.x or group.y:  # most, so it is spelt out
            a, b, c, d, e, f = outer.matrix
            x, y = group.x, group.y
            self.matrix = tuple.__new__(Matrix, (a, b, c, d, a * x + c * y + e, b * x + d * y + f))
        else:
            self.matrix = outer.matrix
        self.opacity = outer.opacity * group.opacity
        self.clips = outer.clips
        if group.clip is not None:
            self.clips += ((group.clip, self.matrix),)

    @property
    def origin(self) -> Origin | None:
        """The innermost layout node round these items."""
        return self.frame.origin or (self.outer.origin if self.outer else None)


def walk(
    frame: Frame, enters: Callable[[Group], bool] | None = None, *, pieces: bool = True
) -> list[tuple[Item, Placement]]:
    """A group comes before its own items, which are left out unless it `enters`.

    Without `pieces`, so are those of the pieces that it pictures.
    """
    found: list[tuple[Item, Placement]] = []
    _walk(Placement(frame), enters, pieces, found)
    return found


def _walk(
    at: Placement,
    enters: Callable[[Group], bool] | None,
    pieces: bool,
    found: list[tuple[Item, Placement]],
) -> None:
    for item in at.frame.items:
        found.append((item, at))
        if type(item) is Group:
            is_open = item.scale and item.frame.items and (pieces or not item.is_piece)
            if is_open and (enters is None or enters(item)):
                _walk(Placement(item.frame, item, at), enters, pieces, found)
        elif type(item) not in _KNOWN:
            unknown_item(item)


def unknown_item(item: object) -> NoReturn:
    """For the stages that keep a frame's nesting. Passing an item over would misprint it."""
    raise TypeError(f"nothing knows what to do with a frame's {type(item).__name__}")


def icon_box(emblem: Emblem) -> Rect:
    size, ratio = emblem.size, emblem.icon.ratio
    width, height = size * min(1, ratio), size / max(1, ratio)
    return Rect(emblem.x + (size - width) / 2, emblem.y + (size - height) / 2, width, height)


def bare_icons(text: Text) -> Iterator[Emblem]:
    """Those that are neither a disc with something on it, nor on one."""
    stacks: list[list[Emblem]] = []
    for emblem in text.emblems:
        x, y = emblem.x + emblem.size / 2, emblem.y + emblem.size / 2
        box = icon_box(stacks[-1][0]) if stacks else None
        if box and 0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height:
            stacks[-1].append(emblem)
        else:
            stacks.append([emblem])
    return (stack[0] for stack in stacks if len(stack) == 1)
