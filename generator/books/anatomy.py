"""A piece with numbered call-outs to its parts."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping

from generator.books.blocks import Block, Paragraph, captioned
from generator.books.figures import Showing, figure, within
from generator.books.theme import Styler
from generator.color import WHITE
from generator.frame import Emblem, Frame, Origin, Picture, Region, Shape, Stroke, Text
from generator.geometry import Rect, ellipse, polygon
from generator.layout.box import Area, Box
from generator.layout.flow import Hanging, Laid, Stack, Whole, unbroken
from generator.layout.nodes.table_data import heading_of
from generator.layout.nodes.text import TextBox
from generator.layout.props import Props
from generator.model.game import Piece
from generator.pieces.drawing import pictured
from generator.pieces.picture import PieceBox
from generator.problems import InputError, Place, suggest
from generator.source.nodes import Entries
from generator.text.markup import escape
from generator.walk import icon_box, walk

_USUAL_WIDTH = 48.0
_LEADER = 3.0  # millimetres between a number and the piece
_PIP = 6.0  # millimetres: a line would hide much of so small an icon
_BELOW, _CLEAR = 1.2, 0.4  # millimetres under a text, and from any other

Part = tuple[Rect, bool | None]  # with whether it must be reached from the right, or the left


def parts_of(frame: Frame) -> Iterator[tuple[str, Rect, bool]]:
    """Each named part and each shown field, with its box and whether it is named."""
    # Art may be found by the card's name, which is still the words.
    for item, at in sorted(walk(frame), key=lambda it: isinstance(it[0], Picture)):
        if isinstance(item, Region):
            yield item.name, at.matrix.box(item.box), item.kind == "part"
        elif isinstance(item, Text) and item.origin and item.origin.field:
            yield item.origin.field, at.matrix.box(item.box), False
        elif isinstance(item, Picture) and item.origin and item.origin.field:
            yield item.origin.field, at.matrix.box(item.crop or item.box), False
        elif isinstance(item, Emblem) and at.origin and at.origin.field:
            yield at.origin.field, at.matrix.box(Rect(item.x, item.y, item.size, item.size)), False


def _shares(frame: Frame, fields: Container[str]) -> Iterator[tuple[str, Rect, bool | None]]:
    """Each field of a text such as `{{ atk }}/{{ hp }}`: where it is, and if from the right."""
    for item, at in walk(frame):
        if not (isinstance(item, Text) and item.origin and isinstance(item.origin.node, Entries)):
            continue
        typed = getattr(item.origin.node.values.get("text"), "text", "")
        words = re.findall(r"\w+", " ".join(re.findall(r"\{\{(.*?)\}\}", typed)))
        names = [it for it in dict.fromkeys(words) if it in fields]
        if len(names) < 2:
            continue
        box = at.matrix.box(item.box)
        for index, name in enumerate(names):
            if len(item.lines) > 1:
                yield name, box, None
            elif index in (0, len(names) - 1):
                yield name, box, bool(index)
            else:  # from below, since its neighbours are in the way
                x = box.x + box.width * (index + 0.5) / len(names)
                yield name, Rect(x, box.y + box.height + _BELOW, 0, 0), None


def _clear_of(words: list[Rect], box: Rect, on_right: bool | None) -> Part:
    """The part as a line can reach it without striking out the words beside it."""
    level = [it for it in words if it.y < box.y + box.height / 2 < it.y + it.height]
    left = any(it.x + it.width <= box.x for it in level)
    right = any(it.x >= box.x + box.width for it in level)
    if on_right is None and left != right:
        return box, left
    if not (right if on_right else left):
        return box, on_right
    x = box.x + box.width * (0.5 if on_right is None else 0.8 if on_right else 0.2)
    heights = box.y + box.height + _BELOW, box.y - _BELOW
    y = min(
        heights, key=lambda y: sum(it.y - _CLEAR < y < it.y + it.height + _CLEAR for it in words)
    )
    return Rect(x, y, 0, 0), None


class Anatomy(Block):
    def __init__(self, place: Place, piece: Piece, notes: Mapping[str, str], how: Showing):
        self.place, self.piece, self.notes, self.how = place, piece, notes, how

    def is_wide(self, styler: Styler, column: float) -> bool:
        is_board = styler.engine.game.sets[self.piece.set_name].kind.is_tiled
        return is_board if self.how.wide is None else bool(self.how.wide)

    def _parts(self, face: Frame) -> dict[str, Part]:
        found = list(parts_of(face))[::-1]  # so that the first of a name wins
        named = {name: box for name, box, is_named in found if is_named}
        every: dict[str, Part] = {name: (box, None) for name, box, _ in found}
        for name, box, on_right in _shares(face, self.piece.fields):
            if (name not in every and name in self.notes) or every.get(name, (None,))[0] == box:
                every[name] = box, on_right
        every |= {name: (box, None) for name, box in named.items()}
        for name in self.notes:
            if name not in every:
                hint = suggest(name, every) or "give a node of its layout a `name`"
                raise InputError("unknown-part", f'"{self.piece.name}" has no part `{name}`', hint)
        names = self.notes or sorted(
            named or every, key=lambda it: (every[it][0].y, every[it][0].x)
        )
        words = [at.matrix.box(it.box) for it, at in walk(face) if isinstance(it, Text)]
        icons = (at.matrix.box(icon_box(it)) for it, at in walk(face) if isinstance(it, Emblem))
        words += [it for it in icons if it.height <= _PIP]
        return {name: _clear_of(words, *every[name]) for name in names}

    def drawing(self, styler: Styler, width: float) -> tuple[Box, list[tuple[TextBox, str]]]:
        """The piece with its call-outs; and each one's number, with the markup that explains it."""
        place, artwork = self.place, pictured(styler.engine, self.piece)
        picture = PieceBox(styler.props_at(place), artwork, self.how.side)
        face, disc = picture.face, styler.props_at(place, "callout")
        parts, side = self._parts(face), disc.width or 5.0
        usual = face.width if self.is_wide(styler, width) else _USUAL_WIDTH * min(1.0, styler.scale)
        room = max(1.0, width - 2 * (side + _LEADER))
        shown = within(face.size, self.how.width or usual, room, styler)
        numbers = [
            TextBox(
                disc, styler.engine.assets.typesetter.passage(str(number), disc.inherited.style)
            )
            for number in range(1, len(parts) + 1)
        ]
        props = styler.props_at(place, width=shown + 2 * (side + _LEADER))
        diagram = _Diagram(props, picture, list(zip(numbers, parts.values(), strict=True)), side)
        keys = []
        for number, name in zip(numbers, parts, strict=True):
            title = escape(heading_of(styler.engine.game, name.replace("-", "_")))
            note = self.notes.get(name, "")
            text = note if note.startswith("**") else f"<b>{title}{'.' * bool(note)}</b> {note}"
            keys.append((number, text))
        return diagram, keys

    def lay(self, styler: Styler, width: float) -> Laid:
        place, (diagram, notes) = self.place, self.drawing(styler, width)
        top = captioned(
            figure([[diagram]], styler, width, place), self.how.caption, styler, width, place
        )
        side = styler.props_at(place, "callout").width or 5.0
        indent = side + 1.5 * styler.scale
        keys = []
        for number, text in notes:
            words = Paragraph(place, text, "entry").lay(styler, width - indent)
            keys.append(Hanging(Whole(number, side, Origin(place)), words, indent))
        result = unbroken(Stack([top, Stack(keys, 1.4 * styler.scale)]))
        result.after = styler.props("figure").margin[2]
        return result


class _Diagram(Box):
    """Each number sits beside the piece, on the side nearer to its part."""

    __slots__ = ("callouts", "picture", "side")

    def __init__(
        self, props: Props, picture: PieceBox, callouts: list[tuple[TextBox, Part]], side: float
    ):
        Box.__init__(self, props)
        self.picture, self.callouts, self.side = picture, callouts, side

    def _scale(self, width: float) -> float:
        return (width - 2 * (self.side + _LEADER)) / self.picture.face.width

    def _sides(self) -> tuple[list[tuple[TextBox, Rect]], ...]:
        sides: tuple[list[tuple[TextBox, Rect]], ...] = ([], [])
        width = self.picture.face.width
        in_order = sorted(self.callouts, key=lambda it: it[1][0].y + it[1][0].height / 2)
        for number, (box, on_right) in in_order:
            lean = (2 * box.x + box.width - width) / width
            lean = lean if on_right is None else on_right - 0.5
            sides[lean > 0 if abs(lean) > 0.1 else len(sides[1]) < len(sides[0])].append(
                (number, box)
            )
        return sides

    def content_height(self, width: float) -> float:
        stacked = max(map(len, self._sides())) * self.side * 1.1
        return max(stacked, self.picture.face.height * self._scale(width))

    def draw(self, area: Area) -> None:
        scale, side, face = self._scale(area.width), self.side, self.picture.face
        left, pitch = side + _LEADER, side * 1.1
        area.put(self.picture, left, 0.0, face.width * scale, face.height * scale)
        for on_right, callouts in enumerate(self._sides()):
            y = -pitch / 2
            for index, (number, box) in enumerate(callouts):
                to_x = left + (box.x + box.width * on_right) * scale
                to_x = min(
                    max(to_x + (1.1 if on_right else -1.1) * bool(box.width), left + 1),
                    area.width - left - 1,
                )
                to_y = (box.y + box.height / 2) * scale
                y = min(max(to_y, y + pitch), area.height - (len(callouts) - index - 0.5) * pitch)
                x = area.width - side / 2 if on_right else side / 2
                line = polygon([(x, y), (to_x, to_y)], closed=False)
                color = (
                    number.props.fill[0]
                    if number.props.fill
                    else number.props.inherited.style.color
                )
                dot = ellipse(to_x - 0.65, to_y - 0.65, 1.3, 1.3)
                area.items += [Shape(line, None, Stroke(WHITE, 0.7))]
                area.items += [Shape(dot, color, Stroke(WHITE, 0.25))]
                area.items += [Shape(line, None, Stroke(color, 0.3))]
                area.put(number, x - side / 2, y - side / 2, side, side)
