"""Icons and bitmaps, ready to draw. Both are compared by identity, and stored once in a PDF."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from generator.color import Color
from generator.geometry import Path, Rect, Size

PDFIUM = threading.Lock()  # PDFium is not thread-safe, even across documents


class Pixels(NamedTuple):
    """A picture as a PDF holds it."""

    width: int
    height: int
    space: Literal["gray", "rgb"]
    encoding: Literal["jpeg", "flate"]  # flate is zlib over rows
    data: bytes
    alpha: bytes | None = None  # flate, one byte a pixel
    predicted: bool = False  # flate rows are filtered, as in a PNG
    bits: int = 8
    palette: bytes = b""  # the RGB colours that `data` counts in

    @property
    def weight(self) -> int:
        return len(self.data) + len(self.alpha or b"")


class PdfObject(NamedTuple):
    parts: Sequence[str | int]  # PDF syntax; a number refers to that object of the drawing
    data: bytes | None  # of a stream


class Drawing(NamedTuple):
    """A page of another PDF. Its first object is a form that fills the unit square."""

    objects: Sequence[PdfObject]
    layers: Mapping[int, bool]  # the objects that are layers, and whether each is shown


class Bitmap:
    """A picture file, upright. Its pixels are read only when it is printed."""

    __slots__ = (
        "digest",
        "drawing",
        "height",
        "is_flat",
        "name",
        "pixels",
        "scalable",
        "trim",
        "width",
    )

    def __init__(
        self,
        name: str,
        size: tuple[int, int],
        digest: str,
        pixels: Callable[[Size], Pixels],
        *,
        scalable: bool = False,
        is_flat: bool = False,
        drawing: Callable[[], Drawing] | None = None,
        trim: Rect | None = None,
    ):
        self.name = name
        self.width, self.height = size
        self.digest = digest  # of all that its pixels depend on, for the cache and for reprints
        self.pixels = pixels  # given the largest it is printed; any thread may call it
        self.scalable = scalable  # an SVG has no resolution to run out of
        self.is_flat = is_flat or scalable  # perhaps line art, and no painting
        self.drawing = drawing  # printed instead of its pixels
        self.trim = trim  # where the file says that it is cut, as shares of the whole

    @property
    def is_tall(self) -> bool:
        return self.height > 1.1 * self.width


class LineStyle(NamedTuple):
    """How a line is stroked. Caps and joins are numbered as in PDF."""

    width: float
    cap: int = 0
    join: int = 0
    miter: float = 4.0
    dash: tuple[float, ...] = ()
    phase: float = 0.0

    def scaled(self, factor: float) -> LineStyle:
        dash = tuple(length * factor for length in self.dash)
        return self._replace(width=self.width * factor, dash=dash, phase=self.phase * factor)


class Layer(NamedTuple):
    path: Path  # inside the unit square, from its top left
    color: Color | None = None  # None takes the colour of the text around it
    even_odd: bool = False
    pen: LineStyle | None = None  # with one, the path is stroked and not filled
    opacity: float = 1.0  # for one that takes the colour of the text


class Icon:
    """Paths in the unit square; or a bitmap, where paths cannot describe it."""

    __slots__ = ("bitmap", "color", "in_color", "layers", "name", "plain", "ratio")

    def __init__(
        self,
        name: str,
        layers: tuple[Layer, ...] = (),
        color: Color | None = None,
        bitmap: Bitmap | None = None,
        ratio: float = 1.0,
        in_color: Callable[[Color], Bitmap] | None = None,
        plain: Icon | None = None,
    ):
        self.name = name
        self.layers = layers
        self.color = color  # the game's colour for it: used unless a layout asks for another
        self.bitmap = bitmap
        self.plain = plain  # without its editor's black or its ground, for a node with a `color`
        self.in_color = in_color  # for a bitmap that takes the colour of the text
        # Its width over its height. One that is not square lies in the middle of the unit square.
        self.ratio = bitmap.width / bitmap.height if bitmap else ratio
