"""Text that shrinks to fit its box."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable

from generator import limits
from generator.expressions.values import Scope
from generator.frame import Fault, Origin
from generator.geometry import EPSILON, PT, Size
from generator.layout.box import SHARES, Area, Box
from generator.layout.compiler import Compiler
from generator.layout.findings import Fitted, Unexplained
from generator.layout.node_kind import Make, NodeKind
from generator.layout.obstacles import Flowing
from generator.layout.props import Props
from generator.model.kinds import FLAG, LENGTH, TEMPLATE, Key, within
from generator.model.symbols import is_cost
from generator.problems import InputError, counted
from generator.source.nodes import Entries
from generator.text.curve import Arc
from generator.text.passage import Passage, Wrapped
from generator.text.room import Room

_NO_KEYWORDS = ("name", "flavor", "artist")
_OF_RULES = ("text", "rules", "effect", "effects", "ability", "abilities", "description")
_MOST_REMINDERS = 12
_PLACES = 40
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".PNG", ".JPG")

_LONGEST_WHOLE_WORD = 24  # letters; a longer one, such as an address, is expected to break


def text(node: Entries, compiler: Compiler) -> Make:
    words = compiler.words(node.values["text"])
    typesetter, settings = compiler.engine.assets.typesetter, compiler.engine.game.settings
    passage = typesetter.passage

    def make(scope: Scope, props: Props) -> Box | None:
        markup = words(scope)
        if len(markup) > limits.TEXT.most:
            raise limits.TEXT.error("this text")
        if not markup.strip():
            return None
        is_file = markup.endswith(_PICTURE_ENDINGS) and markup.count(" ") < 3
        if is_file and props.origin.field not in ("", "name"):
            return _file_name(props, passage(markup, props.inherited.style), markup)
        if is_plain:
            return TextBox(props, passage(markup, props.inherited.style))
        given, field, style = props.values, props.origin.field, props.inherited.style
        if field in _NO_KEYWORDS and "keyword_style" not in given:
            style = style._replace(keyword_style="none")
        shared = props.inherited.sizes
        bare = given.get("symbols", is_cost(field))
        size = shared.get(_identity(props)) if shared and given.get("same_size") else None

        def explaining(reminders: int) -> TextBox:
            kind = CurvedText if given.get("curve") else TextBox
            return kind(props, passage(markup, style, reminders, bare), size)

        explains = given.get("reminders", settings.reminders and _is_rules(field))
        box = explaining(_MOST_REMINDERS if explains else 0)
        return ExplainedText(box, explaining) if box.passage.reminders else box

    has_terms = settings.symbols or settings.keyword_style or settings.reminders
    is_plain = not has_terms and node.values.keys().isdisjoint(_SPECIAL_KEYS)
    if "curve_radius" in node.values and "curve" not in node.values:
        raise InputError("missing-key", "`curve_radius` needs `curve`", "add `curve: 180`")
    return make


def _is_rules(field: str) -> bool:
    words = set(field.split("_"))
    return not words.isdisjoint(_OF_RULES) and words.isdisjoint(["flavor", "flavour", "name"])


def _file_name(props: Props, passage: Passage, markup: str) -> TextBox:
    message = f' prints as the words "{markup}", not as a picture'
    hint = f"to print the picture, the layout needs `image: ${props.origin.field}`"
    passage.faults += (Fault("warning", "file-as-text", message, hint),)
    return TextBox(props, passage)


def _identity(props: Props) -> Hashable:
    return props.origin.field or props.origin.node


class TextBox(Flowing):
    """A passage that shrinks to fit, and says how much to cut when it cannot."""

    __slots__ = ("_fitted", "passage", "size")
    explains_overflow = True

    def __init__(self, props: Props, passage: Passage, most: float | None = None):
        Box.__init__(self, props)
        self.passage = passage
        self.size = min(most, props.inherited.size) if most else props.inherited.size
        self._fitted: tuple[float, Wrapped] | None = None

    @property
    def floor(self) -> float:
        """Its smallest words, too, keep to `min_size`."""
        return min(self.props.inherited.min_size / self.passage.smallest, self.size)

    def _fit(self, width: float, height: float, room: Room | None = None) -> Wrapped:
        lines = self.props.values.get("lines", 0)
        return self.passage.fit(width, height, self.size, self.floor, lines, room)

    def wrapped(self, width: float) -> Wrapped:
        """Its lines when height is no object."""
        if self._fitted is None or self._fitted[0] != width:
            self._fitted = width, self._fit(width, math.inf)
        return self._fitted[1]

    def content_width(self) -> float:
        return self.passage.width(self.size) + EPSILON

    def least_content_width(self) -> float:
        return self.passage.min_width(self.size) + EPSILON

    def content_height(self, width: float) -> float:
        return self.wrapped(width).height

    def least_content_height(self, width: float) -> float:
        if self._fitted and self._fitted[0] == width and self._fitted[1].is_unbroken:
            return self._fitted[1].ems * self.floor * PT
        return self.passage.wrap(width, self.floor).height

    def height_in(self, width: float, room: Room, least: bool) -> float:
        if least:
            return self.passage.wrap(width, self.floor, room).height
        return self._fit(width, math.inf, room).height

    def draw(self, area: Area) -> None:
        wrapped = self.wrapped(area.width)
        if wrapped.height > area.height + EPSILON and wrapped.size > (floor := self.floor):
            lines = self.props.values.get("lines", 0)
            wrapped = self.passage.shrink(wrapped, area.height + EPSILON, floor, lines)
        spare = max(0.0, area.height - wrapped.height)
        self._show(wrapped, area, spare * SHARES.get(self.props.valign or "", 0.0))

    def draw_in(self, area: Area, room: Room) -> None:
        """Lines break differently further down, so `valign` tries several places."""
        best = first = self._fit(area.width, area.height + EPSILON, room)
        share, lines = SHARES.get(self.props.valign or "", 0.0), self.props.values.get("lines", 0)
        start, least = 0.0, math.inf
        for step in range(_PLACES + 1) if share else ():
            y = (area.height - first.leading) * step / _PLACES
            tried = self.passage.wrap(area.width, first.size, room.seen_from(0, y))
            above, below = y + tried.top, area.height - y - tried.height
            miss = abs(above - (above + below) * share)
            if miss < least and tried.fits(area.height - y, lines):
                best, start, least = tried, y, miss
        self._show(best, area, start)

    def _show(self, wrapped: Wrapped, area: Area, y: float) -> None:
        area.items += wrapped.items(area.x, area.y + y, self.props.origin)
        if self.passage.faults or "same_size" in self.props.values:
            self._report(wrapped, area)
        lines = self.props.values.get("lines") or wrapped.line_count
        spare = area.height - wrapped.height
        too_wide = wrapped.split_word and wrapped.width > area.width + 0.1
        if spare < -0.05 or wrapped.line_count > lines or too_wide:
            extra = max(math.ceil(-spare / wrapped.leading), wrapped.line_count - lines, 0)
            area.faults += (self._overflow(wrapped, extra, area),)
        elif wrapped.split_word:
            area.faults += self._broken_word()

    def _broken_word(self) -> tuple[Fault, ...]:
        units = (unit for paragraph in self.passage.paragraphs for unit in paragraph.units)
        word = max(units, key=lambda unit: unit.advance).text.strip()
        if not 0 < len(word) <= _LONGEST_WHOLE_WORD:
            return ()
        message = f' has "{word}", which is too wide for its box and is broken over two lines'
        hint = "make the box wider"
        return (Fault("warning", "broken-word", message, hint, self.props.origin),)

    def _report(self, wrapped: Wrapped, area: Area) -> None:
        props = self.props
        area.faults += tuple(fault._replace(origin=props.origin) for fault in self.passage.faults)
        if props.values.get("same_size"):
            props.journal.notes.append(Fitted(_identity(props), wrapped.size))

    def _overflow(self, wrapped: Wrapped, extra: int, area: Area) -> Fault:
        need = f"needs {counted(extra, 'more line')}" if extra else "is too wide"
        hint, origin = "make the box larger", self.props.origin
        if area.height < wrapped.leading:  # no text would fit, so it is not this card's fault
            origin = Origin(origin.place)
        if 0 < extra < wrapped.line_count:
            last = max(0.0, self.passage.width(wrapped.size) / max(area.width, 1.0))
            lines = max(wrapped.line_count - 0.5, min(last, wrapped.line_count))
            share = (lines - (wrapped.line_count - extra)) / lines
            characters = math.ceil(self.passage.length * share / 5) * 5
            way = "wider" if self.props.values.get("lines") else "taller"
            hint = f"cut about {characters} characters, or make the box {way}"
        note = f"its box is {Size(area.width, area.height)}"
        units = [it for paragraph in self.passage.paragraphs[:1] for it in paragraph.units[:4]]
        if start := " ".join(it.text.strip() for it in units).strip():
            note += f', and its words start "{start[:40]}"'
        message = f" {need}, even at {wrapped.size:g} pt"
        return Fault("error", "text-overflow", message, hint, origin, note)


class CurvedText(TextBox):
    """Its lines are never wrapped, and it shrinks until their arc fits."""

    __slots__ = ()

    def _bent(self, width: float, height: float, least: bool = False) -> tuple[Wrapped, Arc, bool]:
        degrees, radius = self.props.values["curve"], self.props.values.get("curve_radius")
        size = self.floor if least else self.size
        while True:
            lines = self.passage.wrap(math.inf, size)
            arc = Arc.of(Size(lines.width, lines.height), degrees, radius)
            fits = arc.size.width <= width + EPSILON and arc.size.height <= height + EPSILON
            if (fits := fits and arc.degrees <= abs(degrees) + 0.01) or size <= self.floor:
                return lines, arc, fits
            size = max(self.floor, size - max(0.25, size // 10 / 4))

    def content_width(self) -> float:
        return self._bent(math.inf, math.inf)[1].size.width + EPSILON

    def least_content_width(self) -> float:
        return self.content_width()

    def content_height(self, width: float) -> float:
        return self._bent(width, math.inf)[1].size.height

    def least_content_height(self, width: float) -> float:
        return self._bent(width, math.inf, least=True)[1].size.height

    def height_in(self, width: float, room: Room, least: bool) -> float:
        return self._bent(width, math.inf, least)[1].size.height

    def draw_in(self, area: Area, room: Room) -> None:
        self.draw(area)

    def draw(self, area: Area) -> None:
        props, (lines, arc, fits) = self.props, self._bent(area.width, area.height)
        across = SHARES.get(props.values.get("align", "center"), 0.0)
        down = SHARES.get(props.valign or ("top" if arc.up else "bottom"), 0.0)
        x = area.x + (area.width - arc.size.width) * across
        y = area.y + (area.height - arc.size.height) * down
        area.items += arc.bend(lines.items(0, 0, props.origin), x, y)
        self._report(lines, area)
        if not fits:
            message = f" is too long for its curve, even at {lines.size:g} pt"
            box = Size(area.width, area.height)
            note = f"it needs {arc.size} and {arc.degrees:.0f}°, and its box is {box}"
            hint = "shorten it, or make the box larger"
            area.faults += (Fault("error", "text-overflow", message, hint, props.origin, note),)


class ExplainedText(Flowing):
    """A text with reminders. It drops them, from the last, before it shrinks."""

    __slots__ = ("_boxes",)
    explains_overflow = True

    def __init__(self, full: TextBox, explaining: Callable[[int], TextBox]):
        Box.__init__(self, full.props)
        self._boxes = [full, *map(explaining, reversed(range(full.passage.reminders)))]

    def _fitting(self, area: Area, room: Room | None) -> TextBox:
        lines = self.props.values.get("lines", 0)
        for box in self._boxes:
            if box.passage.wrap(area.width, box.size, room).fits(area.height + EPSILON, lines):
                break
        if box is not self._boxes[0]:
            self.props.journal.notes.append(Unexplained())
        return box

    def content_width(self) -> float:
        return self._boxes[0].content_width()

    def least_content_width(self) -> float:
        return self._boxes[-1].least_content_width()

    def content_height(self, width: float) -> float:
        return self._boxes[0].content_height(width)

    def least_content_height(self, width: float) -> float:
        return self._boxes[-1].least_content_height(width)

    def height_in(self, width: float, room: Room, least: bool) -> float:
        return self._boxes[-least].height_in(width, room, least)

    def draw(self, area: Area) -> None:
        self._fitting(area, None).draw(area)

    def draw_in(self, area: Area, room: Room) -> None:
        self._fitting(area, room).draw_in(area, room)


_SPECIAL_KEYS = {
    "same_size": Key(FLAG, "Every piece of the set takes the size that fits on all.", False),
    "curve": Key(within(-360, 360), "Degrees of arc: an arch, or if negative a bowl.", 0),
    "curve_radius": Key(LENGTH, "Fixes the arc's radius. `curve` is then the most that it spans."),
    "symbols": Key(FLAG, "Its symbols need no braces. By default, so for a field `cost`."),
    "reminders": Key(FLAG, "Explain keywords, where there is room. By default, as the game says."),
}
TEXT_NODE = NodeKind(
    Key(TEMPLATE, "Text with markup. Blank text draws nothing, not even its fill."),
    text,
    {
        "lines": Key(within(1, 1000, whole=True), "Shrink until it takes at most this many.", 0),
        **_SPECIAL_KEYS,
    },
    shows_field=True,
)
