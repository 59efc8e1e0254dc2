"""A plain SVG (filled paths and basic shapes) as the layers of an icon."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.assets.svg import Svg
from generator.assets.svg_path import NUMBER, parse_path
from generator.color import BLACK, parse_color
from generator.geometry import Path, bounds, ellipse, polygon, rectangle
from generator.ink.art import Layer
from generator.problems import InputError

Matrix = tuple[float, float, float, float, float, float]
Style = dict[str, str]

_UNSEEN = ("title", "desc", "metadata", "defs", "clipPath", "linearGradient", "radialGradient")
_EFFECTS = ("clip-path", "mask", "filter", "mix-blend-mode", "marker-start", "marker-mid",
            "marker-end", "transform-origin", "systemLanguage")  # fmt: skip
_INHERITED = ("fill", "fill-rule", "fill-opacity", "stroke", "stroke-width", "color", "visibility")
_OVERHANG = 0.02  # of the icon; more than this must be clipped, which layers cannot say


def plain_layers(svg: Svg) -> tuple[Layer, ...] | None:
    """None if it takes more than fills to draw."""
    x, y, width, height = svg.view
    if any(element.tag == "style" for element in svg.root.iter()):
        return None
    scale = 1 / max(width, height)
    centred = (scale, 0, 0, scale, 0.5 - (x + width / 2) * scale, 0.5 - (y + height / 2) * scale)
    try:
        layers = tuple(_layers(svg.root, centred, {}, is_root=True))
    except (ValueError, ArithmeticError, InputError):
        return None
    if not layers or any(_overhangs(each.path, width * scale, height * scale) for each in layers):
        return None
    if all(layer.color in (None, BLACK) for layer in layers):
        return tuple(layer._replace(color=None) for layer in layers)
    return layers


def _overhangs(path: Path, width: float, height: float) -> bool:
    if not all(abs(number) < 100 for _, numbers in path for number in numbers):
        return True
    box = bounds(tuple((kind, numbers[-2:]) for kind, numbers in path))
    across = max(0.5 - box.x, box.x + box.width - 0.5) - width / 2
    down = max(0.5 - box.y, box.y + box.height - 0.5) - height / 2
    return max(across, down) > _OVERHANG


def _layers(
    element: Element, matrix: Matrix, above: Style, is_root: bool = False
) -> Iterator[Layer]:
    tag, own = element.tag, _own_style(element)
    if tag in _UNSEEN or own.get("display") == "none":
        return
    if any(own.get(effect, "none") not in ("none", "normal") for effect in _EFFECTS):
        raise ValueError("an effect")
    style = above | {key: own[key] for key in _INHERITED if own.get(key, "inherit") != "inherit"}
    matrix = _transformed(matrix, own.get("transform", ""))
    opacity = float(own.get("opacity", 1))
    if tag in ("g", "a") or is_root:
        if opacity < 1:
            raise ValueError("a group that fades as one")
        for child in element:
            yield from _layers(child, matrix, style)
    elif style.get("visibility", "visible") == "visible":
        if style.get("stroke", "none") != "none" and style.get("stroke-width") != "0":
            raise ValueError("a stroke")
        path = _outline(tag, element)
        if path and (layer := _filled(_moved(path, matrix), style, opacity)):
            yield layer


def _own_style(element: Element) -> Style:
    declarations = (part.partition(":") for part in element.get("style", "").split(";"))
    return element.attrib | {key.strip(): value.strip() for key, _, value in declarations}


def _filled(path: Path, style: Style, opacity: float) -> Layer | None:
    fill = style.get("fill", "#000").lower()
    fill = style.get("color", fill).lower() if fill == "currentcolor" else fill
    opacity *= float(style.get("fill-opacity", 1))
    even_odd = style.get("fill-rule") == "evenodd"
    if fill in ("none", "transparent") or opacity <= 0:
        return None
    if fill == "currentcolor" and opacity >= 1:
        return Layer(path, None, even_odd)
    color = parse_color(fill)
    return Layer(path, color._replace(alpha=color.alpha * min(1.0, opacity)), even_odd)


def _outline(tag: str, element: Element) -> Path:
    def length(name: str, otherwise: str = "") -> float:
        return float(element.get(name, element.get(otherwise, "0")).removesuffix("px"))

    if tag == "path":
        return parse_path(element.get("d", ""))
    if tag == "rect" and length("rx", "ry") == length("ry", "rx"):
        size = length("width"), length("height")
        return rectangle(length("x"), length("y"), *size, length("rx", "ry"))
    if tag in ("circle", "ellipse"):
        rx, ry = length("rx", "r"), length("ry", "r")
        return ellipse(length("cx") - rx, length("cy") - ry, 2 * rx, 2 * ry)
    if tag in ("polygon", "polyline"):
        numbers = _numbers(element.get("points", ""))
        return polygon(zip(numbers[::2], numbers[1::2], strict=True)) if numbers else ()
    raise ValueError(f"a {tag}")


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def _moved(path: Path, matrix: Matrix) -> Path:
    a, b, c, d, e, f = matrix

    def moved(numbers: tuple[float, ...]) -> Iterator[float]:
        for x, y in zip(numbers[::2], numbers[1::2], strict=True):
            yield from (a * x + c * y + e, b * x + d * y + f)

    return tuple((kind, tuple(moved(numbers))) for kind, numbers in path)


def _transformed(matrix: Matrix, transform: str) -> Matrix:
    for step in transform.split(")")[:-1]:
        name, _, arguments = step.partition("(")
        if re.search("[a-df-z%]", arguments):
            raise ValueError("a transform with units")
        a, b, c, d, e, f = matrix
        g, h, i, j, k, m = _matrix(name.strip(", \t\r\n"), _numbers(arguments))
        turned = a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j
        matrix = (*turned, a * k + c * m + e, b * k + d * m + f)
    return matrix


def _matrix(name: str, numbers: list[float]) -> Matrix:
    match name, numbers:
        case "matrix", [a, b, c, d, e, f]:
            return a, b, c, d, e, f
        case "translate", [x, *rest]:
            return 1, 0, 0, 1, x, rest[0] if rest else 0
        case "scale", [x, *rest]:
            return x, 0, 0, rest[0] if rest else x, 0, 0
        case "rotate", [degrees, *centre]:
            x, y = centre or (0, 0)
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            return cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos
        case "skewX", [degrees]:
            return 1, 0, math.tan(math.radians(degrees)), 1, 0, 0
        case "skewY", [degrees]:
            return 1, math.tan(math.radians(degrees)), 0, 1, 0, 0
    raise ValueError(f"the transform {name}")
