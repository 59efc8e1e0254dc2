"""What the nodes that draw spaces share: finding the spaces, and making a box for each."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from generator import limits
from generator.expressions.numbers import counted_as
from generator.expressions.values import Fields, Scope, show
from generator.frame import Fault, Group, Origin, Region
from generator.geometry import Rect, Size
from generator.layout.binding import Bind, Getter, inner_scope
from generator.layout.box import Area, Box
from generator.layout.compiler import Compiler
from generator.layout.engine import Engine
from generator.layout.faces import Layout, face_box
from generator.layout.findings import Usage
from generator.layout.keys import FIT
from generator.layout.layers import Layers
from generator.layout.library import STOCK_FOLDER
from generator.layout.props import Props
from generator.layout.spaces.keys import SPACE_KEYS
from generator.layout.spaces.slots import room_for
from generator.model.game import Field, Piece, PieceSet
from generator.model.kinds import Values
from generator.model.piece_kinds import SPACE
from generator.model.scalars import is_blank
from generator.model.settings import SetSettings
from generator.model.space_links import links_name
from generator.problems import InputError, suggest
from generator.source.nodes import Entries, Node, Scalar

_A_WORD = re.compile(r"[^\W\d_IVX]{2}")
_SPACE_NAMES = (
    "space",
    "index",
    "cell_shape",
    "cell_width",
    "cell_height",
    "over_art",
    "coordinate",
)


class Members(NamedTuple):
    """The spaces of one node, ready to be drawn at any size."""

    owner: PieceSet
    spaces: Sequence[Piece]
    links: Sequence[Piece]
    cell: Size | None
    source: Source
    scope: Scope

    def _is_a_move(self, label: str, space: Piece) -> bool:
        """`+2` on a few spaces of a race; on most of them, it is how the track counts."""
        if not label.startswith(("+", "-", "−", "×", "?", "!")) or label[1:] == show(space.id):
            return False
        return sum(it.fields.get("label") is not None for it in self.spaces) * 2 < len(self.spaces)

    def box(self, index: int, size: Size, props: Props, shape: str | None = None) -> Box:
        space = self.spaces[index]
        label = show(space.fields.get("label"))
        has_words = _A_WORD.search(label) or self._is_a_move(label, space)  # `IV` is its number
        is_renamed = self.owner.settings.get("to") and (
            has_words or show(space.name) != show(space.id)
        )
        labelled = ("column" in space.fields or is_renamed) and props.values.get(
            "coordinates", True
        )
        fills_the_board = self.source.kind in ("grid", "hexes", "track")
        extra = {
            "space": space.fields,
            "index": index + 1,
            "cell_shape": shape or props.values.get("cell_shape", "rectangle"),
            "cell_width": round(size.width, 2),
            "cell_height": round(size.height, 2),
            "over_art": fills_the_board and "art" in self.scope and bool(self.scope["art"]),
            "coordinate": space.id if labelled else None,
        }
        return self.source.box(self, space, extra, props)


class Source:
    """Compiles the keys that say which spaces a node has, and what draws them."""

    def __init__(self, kind: str, node: Entries, compiler: Compiler):
        self.kind = kind
        self.node = node
        self.engine: Engine = compiler.engine
        self.game = compiler.engine.game
        self.place = node.values[kind].place
        self.styles: Values | None = None
        if "link_styles" in node.values:
            reading = SPACE_KEYS["link_styles"].kind
            self.styles = reading.read(node.values["link_styles"], compiler.reader)
        self._style_of: Getter | None = None
        if "link_style" in node.values:
            with compiler.knowing(dict.fromkeys(("link", "start", "end"), "")):
                self._style_of = compiler.name(node.values["link_style"])
        self._owner: PieceSet | None = None
        self._items = self._compile_items(node.values[kind], compiler)
        drawn = "draw" in node.values and self._items is not _no_spaces
        self._draw = self._compile_draw(compiler) if drawn else None

    def _compile_items(self, node: Node, compiler: Compiler) -> Getter:
        spaces = self.game.spaces
        name = node.text.strip() if isinstance(node, Scalar) else ""
        if name in spaces:
            self._owner = spaces[name]
            compiler.mentions.add(name)
            return lambda scope: name
        if name in self.game.settings.spaces:
            return _no_spaces  # they could not be read, which has been said
        if name.isidentifier() and name not in compiler.known and name not in self.game.scope:
            hint = suggest(name, spaces) or "add it under `spaces:` in game.yaml"
            raise InputError("unknown-set", f"there are no spaces `{name}`", hint, node.place)
        with compiler.tracking() as names:
            items = compiler.expression(node)
        if not names & compiler.known.keys():
            self._owner = self._resolved(items(self.game.scope))[0]
        else:  # it depends on the piece, so its fields can only be guessed from its names
            self._owner = next((spaces[it] for it in sorted(names) if it in spaces), None)
        return items

    def _compile_draw(self, compiler: Compiler) -> Bind:
        node = self.node.values["draw"]
        if self.kind == "hexes" and isinstance(node, Entries) and "each" not in node.values:
            shape = Scalar("$cell_shape", node.place.file, node.place.line)
            node = Entries({"shape": shape, **node.values}, node.place, node.key_lines)
        owner = self._owner
        fields = {*(owner.fields if owner else ["item"]), "name", "id"} - {"neighbours"}
        outer, compiler.shown = compiler.shown, set()
        known = dict.fromkeys(_SPACE_NAMES, "") | {name: name for name in fields}
        try:
            with compiler.knowing(known), compiler.tracking() as names:
                draw = compiler.children(node)
            if owner:
                usage = Usage(owner, frozenset(names), printed=frozenset(compiler.shown))
                self.engine.journal.notes.append(usage)
        finally:
            compiler.shown = outer
        compiler.mentions |= names & fields
        return draw

    def members(self, scope: Scope, props: Props) -> Members:
        if props.gap < 0:
            raise InputError(
                "bad-length", "the `gap` between spaces is negative", "write 0 or more"
            )
        owner, spaces = self._resolved(self._items(scope))
        self.engine.journal.spend_boxes(len(spaces))
        links = self.game.spaces.get(links_name(owner.name))
        here = {space.id for space in spaces}
        drawn = [
            link
            for link in (links.pieces if links else ())
            if link.count and link.fields["from"] in here and link.fields["to"] in here
        ]
        cell = None
        if given := props.values.get("cell"):
            try:
                cell = room_for(self.game, given, props.values)
            except InputError as error:
                raise error.placed(self.node.values.get("cell", self.node).place) from None
        return Members(owner, spaces, drawn, cell, self, scope)

    def link_style(self, scope: Scope, link: Piece, start: Piece, end: Piece) -> str:
        style = show(link.fields.get("style"))
        if style or not self._style_of:
            return style
        names = {"link": link.fields, "start": start.fields, "end": end.fields}
        return str(self._style_of(inner_scope(scope, names))).strip()

    def _resolved(self, items: Any) -> tuple[PieceSet, list[Piece]]:
        if isinstance(items, str) and items in self.game.spaces:
            owner = self.game.spaces[items]
            return owner, [space for space in owner.pieces if space.count]
        items = counted_as(items)
        if isinstance(items, int) and not isinstance(items, bool):
            limits.BOXES.check(items, f"this {self.kind}")
            items = list(range(1, items + 1))
        if not isinstance(items, list | tuple | dict):
            hint = "name a set under `spaces:`, or give a list such as `range(1, 11)`"
            message = f'`{self.kind}` cannot go through "{show(items)}"'
            raise InputError("wrong-type", message, hint, self.place)
        if items and all(isinstance(item, Fields) for item in items):
            for owner in self.game.spaces.values():
                pieces = {space.fields: space for space in owner.pieces}
                if all(item in pieces for item in items):
                    return owner, [pieces[item] for item in items]
        return self._improvised(items)

    def _improvised(self, items: Sequence[Any] | dict[Any, Any]) -> tuple[PieceSet, list[Piece]]:
        """A plain list or mapping, as a set of spaces."""
        limits.BOXES.check(len(items), f"this {self.kind}")
        records = [
            _record(item, items[item]) if isinstance(items, dict) else _record(item, item)
            for item in items
        ]
        names = [key for key in dict.fromkeys(k for it in records for k in it) if type(key) is str]
        name, row = f"{self.place} {names}", Entries({}, self.place)  # layouts are kept by name
        spaces = [Piece(name, Fields(dict.fromkeys(names) | it), row) for it in records]
        fields = {key: Field(key, "data", self.place) for key in names or ["item"]}
        owner = PieceSet(
            name, SPACE, "", None, tuple(spaces), fields, SetSettings(self.place), self.place
        )
        return owner, spaces

    def box(self, members: Members, space: Piece, extra: dict[str, Any], props: Props) -> Box:
        own = space.row.values.get("layout")
        own = None if own is None or is_blank(own) else own
        fields = {key: it for key, it in space.fields.items() if key != "neighbours"}
        if self._draw and not own:
            boxes = self._draw(inner_scope(members.scope, extra | fields), props.inherited)
            if len(boxes) == 1:
                return boxes[0]
            return Layers(Props({}, props.inherited, self.engine.inheritance, props.origin), boxes)
        owner = members.owner
        stock = "area-label" if owner.chart and self.kind == "map" else "space"
        reference = own or self.node.values.get("layout") or owner.settings.get("layout")
        reference = reference or Scalar(stock, self.place.file, self.place.line)
        return self._laid_out(owner, reference, extra | fields, props)

    def _laid_out(
        self, owner: PieceSet, reference: Node, values: dict[str, Any], props: Props
    ) -> Box:
        about = {
            "card": values["space"],
            "piece": values["space"],
            "set_title": owner.title,
            "is_small": True,
        }
        deck = {"name": owner.name, "title": owner.title, "total": len(owner.pieces)}
        deck |= {"width": values["cell_width"], "height": values["cell_height"]}
        layout = Layout(reference, owner, _SPACE_NAMES)
        return face_box(self.engine, layout, {**about, "deck": deck, **values}, props.inherited)


def _no_spaces(scope: Scope) -> list[Piece]:
    return []


def _record(key: Any, item: Any) -> dict[Any, Any]:
    own = dict(item) if isinstance(item, dict) else {}
    if key is item and own:
        key = own.get("name", next(iter(own.values())))
    elif key is not item and not own:
        own = {"value": item}
    return {**own, "item": item, "name": own.get("name", key), "id": show(key), "count": 1}


def own_size(box: Box, cell: Size) -> Size:
    """A space's node may have a width and a height of its own."""
    props = box.props
    width = cell.width if props.width is None else box.set_width(cell.width) or cell.width
    if props.width == FIT:
        width = box.natural_width()
    if props.height == FIT or (props.height is None and props.ratio):
        return Size(width, box.height(width) or cell.height)
    return Size(width, box.set_height(cell.height) or cell.height)


def put_space(area: Area, space: Piece, box: Box, at: Rect) -> None:
    """Draw a space, with its faults moved to its own row."""
    frame = box.frame(at.width, at.height)
    at = at._replace(x=area.x + at.x, y=area.y + at.y)
    area.items += [Group(frame, at.x, at.y), Region(show(space.name), at, "space")]
    area.faults += tuple(_at_space(fault, space) for fault in frame.faults)


def _at_space(fault: Fault, space: Piece) -> Fault:
    place, field, *_ = fault.origin or Origin(space.place)
    if field not in space.fields or fault.code == "unknown-name":
        if place.file.startswith(STOCK_FOLDER):
            place = space.place
        return fault._replace(origin=Origin(place))
    message = f': the {field} of the space "{space.name}"{fault.message}'
    note = f"{fault.note}, at {place}" if fault.note else f"it is used at {place}"
    own = show(space.fields[field]) if fault.code.endswith(("-overflow", "-text")) else ""
    origin, cause = Origin(space.place_of(field)), f"{place} {fault.message} {own}"
    return fault._replace(message=message, origin=origin, note=note, cause=cause)


def space_fault(code: str, message: str, hint: str, piece: Piece) -> Fault:
    """An error at the row of a space or a link."""
    return Fault("error", code, f": {message}", hint, Origin(piece.place))
