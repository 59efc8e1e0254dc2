"""The page's pictures, which are files, and its icons, which it holds."""

from __future__ import annotations

from collections.abc import Iterator

from generator.color import Color
from generator.export.faces import canvas, framed, pixels
from generator.export.request import Png
from generator.export.web.elements import Html, joined, tag
from generator.frame import Frame, Picture, Text
from generator.geometry import Path, Rect, Size
from generator.ink.art import Bitmap, Layer
from generator.reprints.fingerprint import Fingerprints
from generator.text.symbols import Parts
from generator.walk import walk

_DPI = 220.0  # a poker card fills a phone's screen
_LEAST, _MOST = 160, 2600  # pixels along a picture's longer side
_MARGIN = 0.2  # millimetres, for the line round a piece


class Media:
    """Shared by every player count, so that what looks the same is the same file."""

    def __init__(self) -> None:
        self.pngs: dict[str, Png] = {}
        self.look = Fingerprints().of
        self._symbols: dict[Html, str] = {}

    def file(self, frame: Frame, dpi: float = _DPI) -> tuple[str, tuple[int, int]]:
        """Its address, and its size in pixels."""
        inches = max(frame.size) / 25.4 + 1e-3
        dpi = round(min(max(dpi, _LEAST / inches), _MOST / inches), 2)
        size = pixels(Size(*(it + 2 * _MARGIN for it in frame.size)), dpi, "a picture")
        name = f"pictures/{self.look(frame)[:16]}-{size[0]}.png"
        if name not in self.pngs:
            self.pngs[name] = Png([name], framed(frame, canvas(size, dpi)), dpi)
        return name, size

    def image(self, frame: Frame, alt: str, kind: str | None = None, dpi: float = _DPI) -> Html:
        name, (width, height) = self.file(frame, dpi)
        return tag(
            "img", src=name, alt=alt, width=width, height=height, loading="lazy", class_=kind
        )

    def enlargeable(self, frame: Frame, alt: str, dpi: float = _DPI) -> Html:
        address = self.file(frame, dpi)[0]
        return tag("a", self.image(frame, alt, dpi=dpi), href=address, class_="picture")

    def icon(self, parts: Parts, label: str) -> Html:
        """Without a label, a screen reader passes over it."""
        shapes = joined(self._shapes(parts))
        name = self._symbols.setdefault(shapes, f"_icon{len(self._symbols)}")
        ratio = max(1.0, parts[0][0].ratio) if len(parts) == 1 else 1.0
        width = max(1.0, *(box.x + box.width for _, box in parts))
        return tag(
            "svg",
            tag("title", label) if label else "",
            tag("use", href=f"#{name}"),
            viewBox=f"0 {(1 - 1 / ratio) / 2:.3g} {width:.3g} {1 / ratio:.3g}",
            class_="icon painted" if any(icon.bitmap for icon, _ in parts) else "icon",
            role="img" if label else None,
            aria_hidden=None if label else "true",
        )

    def icon_shapes(self) -> Html:
        groups = (tag("g", shapes, id=name) for shapes, name in self._symbols.items())
        return tag("svg", tag("defs", *groups), class_="unseen", aria_hidden="true")

    def _shapes(self, parts: Parts) -> Iterator[Html]:
        for icon, (x, y, width, height) in parts:
            drawn = [_layer(layer, icon.color) for layer in icon.layers]
            if icon.bitmap and not drawn:
                address = self.file(bitmap_frame(icon.bitmap, 12.0))[0]
                drawn = [tag("image", href=address, width=1, height=1)]
            yield tag("g", *drawn, transform=f"matrix({width:g} 0 0 {height:g} {x:g} {y:g})")


def bitmap_frame(bitmap: Bitmap, width: float) -> Frame:
    height = width * bitmap.height / bitmap.width
    return Frame(width, height, [Picture(bitmap, Rect(0, 0, width, height))])


def words_in(frame: Frame, of_pieces: bool = True) -> str:
    """What a drawing says, in the order that it was set."""
    found = walk(frame, pieces=of_pieces)
    texts = (it for it, _ in found if isinstance(it, Text) and it.paints != "halo")
    lines = (" ".join(word.text for word in line.words) for it in texts for line in it.lines)
    return " ".join(" ".join(lines).split())


def css_color(color: Color) -> str:
    return "#" + "".join(f"{round(part * 255):02x}" for part in color)


def _layer(layer: Layer, usual: Color | None) -> Html:
    color = layer.color or usual
    paint = css_color(color) if color else "currentColor"
    look: dict[str, object] = {"fill": paint, "fill_rule": "evenodd" if layer.even_odd else None}
    if pen := layer.pen:
        look = {"fill": "none", "stroke": paint, "stroke_width": f"{pen.width:.4f}"}
        look["stroke_linecap"] = ("butt", "round", "square")[pen.cap]
        look["stroke_linejoin"] = ("miter", "round", "bevel")[pen.join]
        look["stroke_dasharray"] = " ".join(f"{it:.4f}" for it in pen.dash) or None
    opacity = layer.opacity if layer.opacity < 1 else None
    return tag("path", d=_data(layer.path), opacity=opacity, **look)


def _data(path: Path) -> str:
    return "".join(verb + " ".join(f"{it:.4g}" for it in numbers) for verb, numbers in path)
