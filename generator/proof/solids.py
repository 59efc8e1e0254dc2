"""Whether a shape, an icon or a picture has ink at a point."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from generator.frame import Emblem
from generator.geometry import Path, Point, Rect, Size
from generator.ink.art import Bitmap
from generator.ink.edges import Edge, edges_of, is_inside, rings_of
from generator.problems import InputError
from generator.proof.marks import Mark
from generator.walk import Placement, icon_box

if TYPE_CHECKING:
    from PIL.Image import Image

_MASK_SIDE = 400  # pixels


class Solids:
    def __init__(self) -> None:
        self._edges: dict[int, tuple[Path, list[Edge]]] = {}  # by identity: paths are shared
        self._lines: dict[int, tuple[Path, list[Edge]]] = {}
        self._masks: dict[Bitmap, Image | float] = {}

    def holds(self, path: Path, x: float, y: float, even_odd: bool = False) -> bool:
        if (known := self._edges.get(id(path))) is None:
            known = self._edges[id(path)] = path, edges_of(path)
        return is_inside(known[1], x, y, even_odd)

    def shows(self, at: Placement, x: float, y: float) -> bool:
        return all(self.holds(path, *to.inverse().point(x, y)) for path, to in at.clips)

    def within(self, mark: Mark, x: float, y: float) -> Point | None:
        """The point in the mark's own terms, unless it is outside its box or its clips."""
        left, top, right, bottom, _, _, _, at = mark
        is_within = left <= x <= right and top <= y <= bottom and self.shows(at, x, y)
        return at.matrix.inverse().point(x, y) if is_within else None

    def near(self, path: Path, box: Rect) -> list[Edge]:
        """The stretches of a stroked path whose bounds meet the box."""
        if (known := self._lines.get(id(path))) is None:
            known = self._lines[id(path)] = path, [e for it in rings_of(path) for e in pairwise(it)]
        left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
        return [
            ((x1, y1), (x2, y2))
            for (x1, y1), (x2, y2) in known[1]
            if (x1 >= left or x2 >= left) and (x1 <= right or x2 <= right)
            if (y1 >= top or y2 >= top) and (y1 <= bottom or y2 <= bottom)
        ]

    def on_line(self, path: Path, reach: float, x: float, y: float) -> bool:
        for start, end in self.near(path, Rect(x, y, 0, 0).grown(reach)):
            along, to = complex(*end) - complex(*start), complex(x, y) - complex(*start)
            if along and abs(to - along * min(max((to / along).real, 0), 1)) <= reach:
                return True
        return False

    def ink(self, emblem: Emblem, x: float, y: float) -> float:
        """How solid an icon is there. Its strokes are too thin to count."""
        if emblem.icon.bitmap:
            return self.opacity(emblem.icon.bitmap, icon_box(emblem), x, y)
        x, y = (x - emblem.x) / emblem.size, (y - emblem.y) / emblem.size
        layers = (it for it in emblem.icon.layers if not it.pen)
        inked = (it for it in layers if self.holds(it.path, x, y, it.even_odd))
        return max(((it.color or emblem.color).alpha for it in inked), default=0.0)

    def opacity(self, bitmap: Bitmap, box: Rect, x: float, y: float) -> float:
        across, down = (x - box.x) / box.width, (y - box.y) / box.height
        if not (0 <= across < 1 and 0 <= down < 1):
            return 0.0
        if bitmap not in self._masks:
            self._masks[bitmap] = _mask(bitmap, Size(box.width, box.height))
        if isinstance(mask := self._masks[bitmap], float):
            return mask
        value = mask.getpixel((int(across * mask.width), int(down * mask.height)))
        return value / 255 if isinstance(value, int) else 0.0


def _mask(bitmap: Bitmap, shown: Size) -> Image | float:
    from generator.assets.pixels import decoded

    try:
        pixels = bitmap.pixels(shown)
    except InputError:
        return 0.0  # printing it says why
    if pixels.alpha is None:
        return 1.0
    mask = decoded(pixels).getchannel("A")
    mask.thumbnail((_MASK_SIDE, _MASK_SIDE))
    return mask
