"""The shapes of an SVG, under the names that its editor shows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

from generator import limits
from generator.color import parse_color
from generator.geometry import Path
from generator.problems import InputError, Place, suggest
from generator.source.maps.features import Feature, ShapeFile
from generator.source.svg.elements import SHAPE_TAGS, UNSEEN, path_of_element
from generator.source.svg.style import Style, Styles, declarations
from generator.source.svg.transform import Matrix, composed, transformed
from generator.source.svg.tree import TreeReader

_UNNAMED = re.compile(
    r"(?:path|rect|rectangle|circle|ellipse|polygon|polyline|line|g|use|svg|layer|ebene|calque|capa"
    r"|group|vector|frame|union|subtract|intersect|exclude|star|shape|oval|artboard|page|xmlid|svgid"
    r"|(?:clip|clipping|mask|compound|combined|fill)(?:[ _-]?(?:path|group|shape))*|background|bg)"
    r"(?:[\d _-]|copy|\(stroke\))*",
    re.IGNORECASE,
)
# Inkscape's own names have a number, and are never labels.
_TYPED = re.compile(r"(?i)circle|star|oval|union|line|path|polygon|rectangle|ellipse")
_WAY_OUT = "name each area's shape or group in the drawing program's list of layers"


def read_svg_map(data: bytes, label: str, layer: str = "") -> ShapeFile:
    """Only what is in the `layer` of that name, if one is given."""
    reader = _Reader(label, data)
    try:
        features = reader.features(layer)
    except (ValueError, ArithmeticError, LookupError):
        message = f"cannot follow the lines of this shape in {label}"
        hint = "turn it into a path (in Inkscape: Path > Object to Path), and save it again"
        raise InputError("bad-shapes", message, hint, reader.place) from None
    return ShapeFile(label, features, reader.view(reader.root)[0], False, _WAY_OUT)


class _Reader(TreeReader):
    def __init__(self, label: str, data: bytes):
        super().__init__(label)
        self.root = self.parse(data)
        self.place = Place(label)  # of what is being read
        self._by_id = {it.get("id"): it for it in self.root.iter()}
        self._styles: Styles | None = None
        with suppress(ValueError):  # a complex sheet: the shapes are what matters
            self._styles = Styles(self.root)
        self._visits = self._points = 0
        self._names = {it: self._name(it) for it in self._seen(self.root)}
        taken = set(self._names.values())
        for element, name in self._names.items():  # Figma numbers the second of a name
            first = re.sub(r"_\d+$", "", name)
            self._names[element] = (first if first in taken else name).replace("_", " ").strip()
        self._top = self.root
        self._open: set[Element] = set()  # read even if they are hidden

    def features(self, layer: str) -> list[Feature]:
        if layer:
            groups = {it: self._name(it, True) for it in self._names if it.tag == "g"}
            groups = {it: name.replace("_", " ") for it, name in groups.items() if name}
            wanted = layer.replace("_", " ").casefold()
            found = [it for it, name in groups.items() if name.casefold() == wanted]
            if not found:
                message = f'{self.label} has no layer or group called "{layer}"'
                hint = suggest(layer, groups.values()) or "remove `layer`"
                raise InputError("unknown-layer", message, hint)
            self._top = found[0]
        parents = {child: it for it in self.root.iter() for child in it}
        node: Element | None = self._top
        while node is not None:
            self._open.add(node)
            node = parents.get(node)
        return list(self._read(self.root, (1, 0, 0, 1, 0, 0), {}, "", self._top is self.root))

    def _seen(self, node: Element) -> Iterator[Element]:
        for child in node:
            if child.tag in (*SHAPE_TAGS, "g", "a", "use", "switch", "svg"):
                yield child
                yield from self._seen(child)

    def _name(self, node: Element, of_layer: bool = False) -> str:
        """Inkscape has a label and Affinity an id of their own; Illustrator has `data-name`."""
        own = self.foreign.get(node, {})
        if _TYPED.fullmatch(label := own.get("label", "")):
            return label
        given = [label, own.get("id")]
        given += map(node.get, ("data-name", "name", "title", "aria-label"))
        given += [node.findtext("title"), _decoded(node.get("id", ""))]
        names = (" ".join(it.split()) for it in given if it)
        return next((it for it in names if of_layer or not _UNNAMED.fullmatch(it)), "")

    def _styled(self, node: Element, to: Matrix, above: Style) -> tuple[Matrix, Style] | None:
        self._visits += 1
        self.place = Place(self.label, self.lines[node])
        limits.BOXES.check(self._visits, self.label)
        own = node.attrib | declarations(node.get("style", ""))
        own = self._styles.of(node) if self._styles else own
        if node.tag in UNSEEN or (own.get("display") == "none" and node not in self._open):
            return None
        if "mask" in own and node.tag in SHAPE_TAGS:
            return None  # as Figma draws a line inside or outside a shape's edge
        to = composed(to, own.get("transform", ""))
        if node.tag == "use":
            to = composed(to, f"translate({own.get('x', 0)} {own.get('y', 0)})")
        return to, above | {key: it for key, it in own.items() if it != "inherit"}

    def _read(
        self, node: Element, to: Matrix, above: Style, group: str, is_wanted: bool
    ) -> Iterator[Feature]:
        """A named group is one area, unless it holds named things: then it is their `group`."""
        name, is_wanted = self._names.get(node, ""), is_wanted or node is self._top
        is_layer = self.foreign.get(node, {}).get("groupmode") == "layer"
        is_whole = name and not is_layer and not any(map(self._names.get, self._seen(node)))
        if is_wanted and node not in self._open and (is_whole or node.tag in (*SHAPE_TAGS, "use")):
            shapes = list(self._shapes(node, to, above, 0))
            place, fill = Place(self.label, self.lines[node]), ""
            for _, style in reversed(shapes):
                fill = _color(style.get("fill", "")) or fill
            fields = {key: it for key, it in (("group", group), ("fill", fill)) if it}
            even_odd = any(style.get("fill-rule") == "evenodd" for _, style in shapes)
            paths = [path for path, _ in shapes]
            yield from [Feature(name, paths, place, fields, node.get("id", ""), even_odd)][
                : len(paths)
            ]
        elif (is_wanted or node in self._open) and (styled := self._styled(node, to, above)):
            for child in node:
                if child in self._names:
                    inner = group if node in self._open else name or group
                    yield from self._read(child, *styled, inner, is_wanted)

    def _shapes(
        self, node: Element, to: Matrix, above: Style, depth: int
    ) -> Iterator[tuple[Path, Style]]:
        limits.NESTING.check(depth, self.label, self.place)
        if not (styled := self._styled(node, to, above)):
            return
        to, style = styled
        children = list(node)
        if node.tag == "use" and (used := self._by_id.get(node.get("href", "")[1:])) is not None:
            children = list(used) if used.tag == "symbol" else [used]
        if node.tag not in SHAPE_TAGS:
            for child in children:
                yield from self._shapes(child, to, style, depth + 1)
        elif path := transformed(path_of_element(node), to):
            self._points += sum(8 if verb == "C" else 1 for verb, _ in path)
            limits.POINTS.check(self._points, self.label)
            if not all(abs(it) < 1e9 for _, numbers in path for it in numbers):
                raise ValueError("an endless path")
            is_filled = style.get("fill") not in ("none", "transparent") and node.tag != "line"
            yield _closed(path) if is_filled else path, style


def _closed(path: Path) -> Path:
    """As filling it does."""
    ends = [*(verb for verb, _ in path[1:]), "M"]
    steps = ([it, ("Z", ())] if to == "M" else [it] for it, to in zip(path, ends, strict=True))
    return tuple(it for each in steps for it in each)


def _decoded(name: str) -> str:
    """Illustrator escapes signs and numbers its ids; Figma writes each byte as a character."""
    name = (
        re.sub(r"_(?:\d{1,3}|\d{20,})_$", "", name) if not re.search(r"_x\w{2,4}_$", name) else name
    )
    name = re.sub(r"_x([0-9A-C][0-9A-F]{1,3}|[D-F][0-9A-F])_", lambda it: chr(int(it[1], 16)), name)
    with suppress(UnicodeError):
        name = name.encode("latin-1").decode()
    return name


def _color(fill: str) -> str:
    """Black is what a shape has when nobody chose."""
    with suppress(InputError):
        if fill != "none" and (color := parse_color(fill)).alpha and any(color[:3]):
            return str(color)
    return ""
