"""Spaces in regular cells, as tracks, grids and hexes have."""

from __future__ import annotations

from collections.abc import Sequence

from generator.frame import Emblem, Fault, Frame, Origin, Text
from generator.geometry import Rect, Size
from generator.layout.box import SHARES, Area, Box
from generator.layout.props import Props
from generator.layout.spaces.members import Members, put_space
from generator.problems import counted
from generator.walk import icon_box, walk

SMALLEST_CELL = 5.0  # a smaller one holds neither a number nor a cube


class CellBox(Box):
    __slots__ = ("members",)

    def __init__(self, props: Props, members: Members):
        Box.__init__(self, props)
        self.members = members

    def refuse(self, area: Area, needed: Size, cell: Size, way_out: str) -> None:
        """Report that the spaces need more room than there is."""
        members, kind = self.members, self.members.source.kind
        spaces = f"{counted(len(members.spaces), 'space')} of {cell}"
        message = f": {spaces} need {needed}, but their box is {Size(area.width, area.height)}"
        smaller = "a smaller `cell`, " if members.cell else ""
        hint = f"{way_out}{smaller}fewer spaces, or a larger box or board"
        code = "track-too-long" if kind == "track" else "grid-too-large"
        area.faults += (Fault("error", code, message, f"use {hint}", Origin(members.source.place)),)

    def aligned(self, area: Area, cells: Sequence[Rect], used: Size, lead: float) -> list[Rect]:
        """Cells that cover `used`, moved to where `align` and `valign` say, or else to `lead`."""
        props = self.props
        across = SHARES.get(props.inherited.style.align, 0.0 if "align" in props.values else lead)
        down = SHARES.get(props.valign, 0.0) if props.valign else lead
        x, y = (area.width - used.width) * across, (area.height - used.height) * down
        return [cell._replace(x=cell.x + x, y=cell.y + y) for cell in cells]

    def fill(self, area: Area, cells: Sequence[Rect], shape: str | None = None) -> None:
        members = self.members
        boxes = [members.box(n, Size(*cell[2:]), self.props, shape) for n, cell in enumerate(cells)]
        for space, box, cell in zip(members.spaces, boxes, cells, strict=True):
            put_space(area, space, box, cell)
        if members.links:  # short cuts, over the cells that they pass, but not over their words
            from generator.layout.spaces.links import link_items
            from generator.layout.spaces.plot import Plot

            hearts = [
                Rect(x + width / 8, y + height / 8, width * 0.75, height * 0.75)
                for x, y, width, height in cells
            ]
            plot = Plot(members, boxes, hearts, area)
            area.items += link_items(plot, self.props, area, _written(area))


def _written(area: Area) -> list[Rect]:
    """The boxes of the words and icons drawn so far."""
    return [
        at.matrix.box(icon_box(item) if isinstance(item, Emblem) else item.box)
        for item, at in walk(Frame(0, 0, area.items))
        if type(item) is Text or type(item) is Emblem
    ]


def span(count: float, length: float, gap: float) -> float:
    """How far so many cells reach."""
    return max(0.0, count * (length + gap) - gap)


def share(count: float, room: float, gap: float) -> float:
    """The length of each of so many cells that fill `room`."""
    return (room + gap) / count - gap
