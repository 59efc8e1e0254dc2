"""The blocks of a book: what it says, before any width or size is known."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial

from generator.books.links import resolved
from generator.books.miniatures import Inline
from generator.books.theme import Styler
from generator.frame import Anchor, Origin
from generator.geometry import PT
from generator.layout.box import Box, Faulty
from generator.layout.flow import (
    Hanging,
    Laid,
    Lines,
    Stack,
    Step,
    Whole,
    extent,
    spaced,
    unbroken,
    without_strays,
)
from generator.layout.nodes.table import TableBox, set_cell
from generator.layout.nodes.table_data import Cell, TableData
from generator.layout.nodes.text import TextBox
from generator.layout.props import SMALLEST_TEXT, Props
from generator.problems import InputError, Place
from generator.text.markup import Span, plain

_FIXED_PITCH = 0.605  # ems a character
_SHORT_BOX = 7  # steps; a box or table this short is not broken


class Block:
    wraps = False  # it may run round a floating picture

    def __init__(self, place: Place):
        self.place = place

    def lay(self, styler: Styler, width: float) -> Laid:
        raise NotImplementedError

    def is_wide(self, styler: Styler, column: float) -> bool:
        """Whether it spans the columns."""
        return False

    def own_columns(self, width: float) -> int:
        """How many it runs through, if not the page's."""
        return 0

    def usual_width(self, styler: Styler, most: float) -> float:
        """When it floats."""
        return most

    @property
    def parts(self) -> Sequence[Block]:
        """Itself; or what it only holds."""
        return [self]

    def leading(self, text: list[Block]) -> Block | None:
        """If it floats: itself with `text` round it."""
        return None


def gathered(blocks: Sequence[Block]) -> list[Block]:
    """With each floating picture, and the text that follows it, as one block."""
    result: list[Block] = []
    text: list[Block] | None = None
    for block in blocks:
        if text is not None and block.wraps:
            text.append(block)
            continue
        floated = block.leading(text := [])
        result.append(floated or block)
        text = text if floated else None
    return result


def laid(block: Block, styler: Styler, width: float) -> Laid:
    """An error becomes a fault, which is reported where the block is drawn."""
    try:
        return block.lay(styler, max(width, 1.0))
    except InputError as error:
        origin = Origin(block.place)
        return Whole(Faulty(styler.props_at(block.place), error, origin), width, origin)


def stacked(blocks: Sequence[Block], styler: Styler, width: float) -> Stack:
    return Stack([laid(block, styler, width) for block in gathered(blocks)])


def words_of(text: Cell) -> str:
    if isinstance(text, str):
        return plain(text)
    return "".join([it.icon or it.text for it in text if type(it.icon) is not Inline])


def lines(text: Cell, props: Props, styler: Styler, width: float, place: Place) -> Lines:
    passage = set_cell(styler.engine, resolved(text, styler), props.inherited.style)
    room = styler.obstacle.room(width) if styler.obstacle else None
    return Lines(passage, props.inherited.size, max(width, 1.0), Origin(place), room)


class Paragraph(Block):
    def __init__(self, place: Place, text: Cell, style: str = "text", keeps: bool = False):
        self.place, self.text, self.style, self.keeps = place, text, style, keeps
        self.wraps, self.is_unbroken = style == "text", keeps

    def props(self, styler: Styler, width: float) -> Props:
        return styler.props(self.style)

    def lay(self, styler: Styler, width: float) -> Laid:
        props = self.props(styler, width)
        inner = width - props.across
        text = lines(self.text, props, styler, inner, self.place)
        for number, step in enumerate(text.steps):
            step.words = partial(text.wrapped.words, number)
        content: Laid = text
        if (rule := props.values.get("rule", "none")) != "none":
            line = Box(styler.props_at(self.place, height=0.35 * styler.scale, fill=rule))
            content = Stack([content, Whole(line, inner, Origin(self.place))], 0.7 * styler.scale)
            content.steps[-1].glued = True
        result = spaced(unbroken(content) if self.is_unbroken else content, props, width)
        result.keeps = self.keeps
        return result


class FixedWidth(Paragraph):
    """Lines that stay lined up: it spans the columns, and then shrinks, before it wraps."""

    def __init__(self, place: Place, text: str):
        Paragraph.__init__(self, place, [Span(text)], "code")
        self.is_unbroken = text.count("\n") < _SHORT_BOX
        self._longest = max(map(len, text.split("\n"))) if "\n" in text else 1
        self._is_lined_up = bool(re.search(r"\S  +\S|[|│\[#]", text))  # prose may wrap

    def _fitting_size(self, props: Props, width: float) -> float:
        return (width - props.across) / (self._longest * _FIXED_PITCH * PT)

    def is_wide(self, styler: Styler, column: float) -> bool:
        props = styler.props(self.style)
        return self._fitting_size(props, column) < props.inherited.size * 0.85

    def props(self, styler: Styler, width: float) -> Props:
        props = styler.props(self.style)
        if SMALLEST_TEXT <= (size := self._fitting_size(props, width)) < props.inherited.size:
            return styler.props_at(self.place, self.style, size=size)
        if size < SMALLEST_TEXT and self._is_lined_up:
            message = f"this block is {self._longest} characters wide, so its lines wrap"
            hint = f"keep them to {int(self._longest * size / SMALLEST_TEXT)}, or use a table"
            styler.engine.problems.warn("wide-block", message, self.place, hint)
        return props


class Heading(Block):
    """`level` counts from 1, and `name` is its anchor."""

    def __init__(self, place: Place, text: Cell, level: int, name: str = ""):
        self.place, self.text, self.level, self.name = place, text, level, name
        self.title = " ".join(words_of(text).split())

    def lay(self, styler: Styler, width: float) -> Laid:
        style = f"heading{min(self.level, 3)}"
        result = Paragraph(self.place, self.text, style, keeps=True).lay(styler, width)
        if styler.pages and self.name and result.steps:
            result.steps[0].anchor = Anchor(
                styler.pages.anchor(self.name), 0, self.title, self.level
            )
        return result


class Listing(Block):
    """A list, numbered from `start`; or with bullets."""

    wraps = True
    is_called_out = False  # a diagram points to its steps, so they are numbered alike

    def __init__(self, place: Place, items: Sequence[Sequence[Block]], start: int | None = None):
        self.place, self.items, self.start = place, items, start

    def lay(self, styler: Styler, width: float) -> Laid:
        props = styler.props("list")
        styler, inner = styler.inside(props), width - props.across
        height = styler.props("text").inherited.style.line_height
        last = "" if self.start is None else str(self.start + len(self.items) - 1)
        indent = styler.inherited.size * PT * (0.85 + 0.6 * len(last) if last else 1.0)
        marker = styler.props_at(self.place, "marker", line_height=height)
        disc = styler.props_at(self.place, "callout")
        indent = float(disc.width or 5.0) + 1.6 * styler.scale if self.is_called_out else indent
        gap = props.gap * (1.6 if self.is_called_out else 1)
        obstacle, styler = styler.obstacle, styler._replace(obstacle=None)
        parts, y = [], 0.0
        for index, item in enumerate(self.items):
            taken = obstacle.width if obstacle and y < obstacle.depth else 0.0
            sign = "\\•" if self.start is None else f"{self.start + index}."
            mark: Laid = lines(sign, marker, styler, 2 * indent, self.place)
            if self.is_called_out:
                number = set_cell(styler.engine, sign[:-1], disc.inherited.style)
                mark = Whole(TextBox(disc, number), float(disc.width or 5.0), Origin(self.place))
            content = [laid(block, styler, inner - indent - taken) for block in gathered(item)]
            for part in content:
                part.after = min(part.after, props.gap) if isinstance(part, Lines) else part.after
            parts.append(
                Hanging(
                    mark, Stack(content), indent, taken if obstacle and obstacle.is_left else 0.0
                )
            )
            y += extent(parts[-1].steps, 0, len(parts[-1].steps)) + gap if obstacle else 0.0
        return spaced(without_strays(Stack(parts, gap)), props, width)


class Boxed(Block):
    """Blocks in a style of their own: an example, a note, the title."""

    def __init__(self, place: Place, blocks: Sequence[Block], style: str, wide: bool = False):
        self.place, self.blocks, self.style, self.wide = place, blocks, style, wide

    @property
    def parts(self) -> Sequence[Block]:
        return [part for block in self.blocks for part in block.parts]

    def is_wide(self, styler: Styler, column: float) -> bool:
        return self.wide

    def lay(self, styler: Styler, width: float) -> Laid:
        props = styler.props(self.style)
        inner = stacked(self.blocks, styler.inside(props), width - props.across)
        return spaced(unbroken(inner) if len(inner.steps) <= _SHORT_BOX else inner, props, width)


class Tabular(Block):
    def __init__(self, place: Place, grid: TableData, caption: Cell = "", wide: bool | None = None):
        self.place, self.grid, self.caption, self.wide = place, grid, caption, wide

    def _box(self, styler: Styler) -> TableBox:
        rows = [[resolved(cell, styler) for cell in row] for row in self.grid.rows]
        props = styler.props_at(self.place, "table")
        return TableBox(props, self.grid._replace(rows=rows), styler.engine)

    def is_wide(self, styler: Styler, column: float) -> bool:
        if self.wide is not None or not self.grid.rows:
            return bool(self.wide)
        box = self._box(styler)
        return box.least_content_width() > column * (
            0.75 if box.content_width() > 2 * column else 1
        )

    def lay(self, styler: Styler, width: float) -> Laid:
        if not self.grid.rows:
            return Laid([])
        box = self._box(styler)
        # On a piece, everything shrinks together instead.
        rows = box.fitted(width, float("inf")) if styler.pages else box.rows(width)
        rows.before, _, rows.after, _ = box.props.margin
        for step, row in zip(rows.steps[::-1], self.grid.rows[::-1], strict=False):
            step.words = partial(_row_words, row)
        if len(rows.steps) <= _SHORT_BOX or not styler.pages:
            unbroken(rows)
        return captioned(rows, self.caption, styler, width, self.place)


def _row_words(row: Sequence[Cell]) -> str:
    return " | ".join(map(words_of, row)) + " | "


def captioned(content: Laid, caption: Cell, styler: Styler, width: float, place: Place) -> Laid:
    if not caption:
        return content
    words = unbroken(Paragraph(place, caption, "caption").lay(styler, width))
    content.keeps, content.after = True, words.before
    return Stack([content, words])


class Divider(Block):
    def lay(self, styler: Styler, width: float) -> Laid:
        return Whole(Box(styler.props_at(self.place, "line")), width, Origin(self.place))


class Break(Block):
    """`kind` is flow.NEW_COLUMN or NEW_PAGE. A piece has no use for either."""

    def __init__(self, place: Place, kind: int):
        self.place, self.kind = place, kind

    def lay(self, styler: Styler, width: float) -> Laid:
        step = Step(0.0, Origin(self.place))
        step.forced = self.kind
        result = Laid([step] if styler.pages else [])
        result.keeps = True
        return result


class WriteIn(Block):
    """Ruled lines, to write an answer on."""

    def __init__(self, place: Place, count: int):
        self.place, self.count = place, count

    def lay(self, styler: Styler, width: float) -> Laid:
        rule = Box(styler.props_at(self.place, "write_in"))
        result = Stack([Whole(rule, width, Origin(self.place)) for _ in range(self.count)])
        for step in result.steps:
            step.glued = True  # to the question too
        result.after = styler.props("figure").margin[2]
        return result


class Drawn(Block):
    """A block that a function lays out."""

    def __init__(self, place: Place, make: Callable[[Styler, float], Laid], wide: bool = False):
        self.place, self.make, self.wide = place, make, wide

    def is_wide(self, styler: Styler, column: float) -> bool:
        return self.wide

    def lay(self, styler: Styler, width: float) -> Laid:
        return self.make(styler, width)
