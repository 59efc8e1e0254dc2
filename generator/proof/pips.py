"""Shapes and icons that a player counts, where the count that shows is wrong."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, permutations
from math import dist

from generator.frame import Emblem, Fault, Origin, Picture, Shape, Text
from generator.geometry import Point
from generator.proof.marks import SAMPLES, WATERMARK, Mark, is_icon_node, shared_area
from generator.proof.solids import Solids
from generator.source.nodes import Entries

_PIP, _MOST_PIPS = 10.0, 100  # the size of a shape that may be counted; more are a pattern
_ALIGNED, _IN_STEP = 0.15, 0.8  # millimetres

Rows = list[tuple[Origin, list[Mark]]]
Paints = Callable[[Mark, float, float], bool]


def pip_faults(marks: Sequence[Mark], paints: Paints, solids: Solids) -> Iterator[Fault]:
    small = [n for n, it in enumerate(marks) if it[2] - it[0] <= _PIP >= it[3] - it[1]]
    yield from _buried(marks, small, paints)
    yield from _stacked(marks)
    yield from _sharing_a_spot([it for it in marks if _is_icon(it)])
    if 3 < len(small) < _MOST_PIPS:
        rows = _rows([marks[n] for n in small])
        yield from _colliding(rows)
        yield from _merged(rows)
        yield from _under_words([it for it in rows if _is_icon(it[1][0])], marks)
        yield from _clipped([marks[n] for n in small if marks[n][7].clips], solids)


def _buried(marks: Sequence[Mark], small: list[int], paints: Paints) -> Iterator[Fault]:
    """Where some copies of a small shape show and others do not, the count is wrong."""
    pips: dict[Origin | None, list[Mark | None]] = {}
    shapes = [n for n in small if type(marks[n][4]) is Shape or _is_icon(marks[n])]
    if not 0 < len(shapes) < _MOST_PIPS:
        return
    copies = Counter(marks[n][7].origin for n in shapes)
    widest = max(
        (marks[n][2] - marks[n][0] for n in shapes if copies[marks[n][7].origin] > 2), default=_PIP
    )
    skipped = {n for n in small if marks[n][2] - marks[n][0] < widest * 1.5}  # a marker is no panel
    panels = [
        (n, it)
        for n, it in enumerate(marks[shapes[0] :], shapes[0])
        if n not in skipped and type(it[4]) in (Shape, Picture) and not it[7].is_mixed
    ]
    for index in shapes if panels else ():
        left, top, right, bottom, _, _, _, at = marks[index]
        points = [(left + (right - left) * x, top + (bottom - top) * y) for x, y in SAMPLES]
        later = (it for n, it in panels if n > index and paints(it, *points[0]))
        over = next((it for it in later if sum(paints(it, *each) for each in points) > 2), None)
        pips.setdefault(at.origin, []).append(over)
    for origin, covers in pips.items():
        lost = [it[4] for it in covers if it]
        if lost and (
            len(lost) < len(covers) or (type(lost[0]) is Picture and _has_own_color(origin))
        ):
            which = f"has {len(lost)} of {len(covers)} pips" if covers[1:] else "is"
            message = f" {which} hidden under what is drawn later"
            hint = "move one of them, or list it after the other"
            yield Fault("warning", "hidden-icon", message, hint, origin)


def _has_own_color(origin: Origin | None) -> bool:
    """A piece's own colour tells something; a fixed one may stand in for art."""
    node = origin.node if origin else None
    fill = getattr(node.values.get("fill"), "text", "") if isinstance(node, Entries) else ""
    return "$" in fill or "{{" in fill


def _is_icon(mark: Mark) -> bool:
    return type(mark[4]) is Emblem and is_icon_node(mark)


def _stacked(marks: Sequence[Mark]) -> Iterator[Fault]:
    """The copies that `each` makes directly in `layers` all land on one spot."""
    for one, other in pairwise(marks):
        if (
            one[0] == other[0]
            and one[:4] == other[:4]
            and type(one[4]) is type(other[4]) is not Text
        ):
            at, origin = one[7], one[7].origin
            is_copy = origin and origin.node and origin == other[7].origin and at is not other[7]
            is_copy = is_copy and _outline(one) == _outline(other)
            if is_copy and at.matrix == other[7].matrix and one[2] - one[0] <= 2 * _PIP:
                message = " is repeated on one spot, so that its copies hide each other"
                hint = "put the `each` in a `row`, or give each copy its own `x`"
                yield Fault("warning", "hidden-icon", message, hint, origin)
                return


def _sharing_a_spot(icons: list[Mark]) -> Iterator[Fault]:
    """Icons that each have their own `if` or field are not parts of one drawing."""
    tests: dict[tuple[float, ...], str] = {}
    for mark in icons if icons[1:] else ():
        node = origin.node if (origin := mark[7].origin) else None
        keys = node.values if isinstance(node, Entries) else {}
        name = getattr(keys.get("icon"), "text", "")
        test = getattr(keys.get("if"), "text", "") or name * name.startswith("$")
        if test and tests.setdefault(mark[:4], test) != test:
            message = f" hides the icon that `{tests[mark[:4]]}` puts on the same spot"
            yield Fault("warning", "hidden-icon", message, "put both in one `row`", origin)


def _outline(mark: Mark) -> object:
    """Icons of different shapes may be parts of one drawing."""
    if type(emblem := mark[4]) is not Emblem:
        return None
    return emblem.icon.bitmap, [it._replace(color=None) for it in emblem.icon.layers]


def _rows(small: list[Mark]) -> Rows:
    copies: dict[Origin, list[Mark]] = {}
    for mark in small:
        if type(mark[4]) is not Text and mark[5] > WATERMARK and (origin := mark[7].origin):
            copies.setdefault(origin, []).append(mark)
    return [(origin, row) for origin, row in copies.items() if _is_row(row)]


def _clipped(small: list[Mark], solids: Solids) -> Iterator[Fault]:
    for origin, row in _rows(small):
        shown = sum(solids.shows(it[7], *_middle(it)) for it in row)
        if 0 < shown < len(row) and len({it[7] for it in row}) > 1:  # a pattern's share a place
            message = f" has icons or shapes cut off by a `clip`, which leaves {shown} to count"
            yield Fault("warning", "hidden-icon", message, "make them smaller", origin)


def _colliding(rows: Rows) -> Iterator[Fault]:
    """Two rows that run into each other. One that lies pip for pip on the other is a gauge."""
    for (origin, one), (_, other) in permutations(rows, 2):
        hit, above = _overlapping(one, other), _overlapping(other, one)
        if 0 < hit < len(one) and (above < len(other) or not _is_in_step(one, other)):
            message = f" has a row of {len(one)} icons or shapes that runs into another"
            hint = "put the two in one `column`, or make them smaller"
            yield Fault("warning", "hidden-icon", message, hint, origin)
            return


def _merged(rows: Rows) -> Iterator[Fault]:
    """Squares of one colour, with no gap and no outline."""
    for origin, row in rows:
        keys = origin.node.values if isinstance(origin.node, Entries) else {}
        fills = {
            it[4].fill if type(it[4]) is Shape and len(it[4].path) == 5 else None for it in row
        }
        gaps = (max(two[0] - one[2], two[1] - one[3]) for one, two in pairwise(row))
        is_plain = "fill" in keys and keys.keys().isdisjoint(("stroke", "text", "icon"))
        if is_plain and len(fills) == 1 and all(fills) and all(abs(it) < 0.01 for it in gaps):
            message = f" has {len(row)} pips that touch, and so print as one bar"
            hint = "give their row a `gap`; for a bar, draw one box and work out its `width`"
            yield Fault("warning", "hidden-icon", message, hint, origin)


def _under_words(rows: Rows, marks: Sequence[Mark]) -> Iterator[Fault]:
    """A long row that reaches the text. A number on a pip is no wider than it."""
    for origin, row in rows:
        width = row[0][2] - row[0][0]
        texts = [it for it in marks if type(it[4]) is Text and it[2] - it[0] > 3 * width > 6]
        if 0 < _overlapping(row, texts, 0.15) < len(row):
            message = f" has a row of {len(row)} icons that runs into a text"
            yield Fault("warning", "hidden-icon", message, "move it, or make them smaller", origin)


def _is_row(marks: list[Mark]) -> bool:
    """Across, or down."""
    left, top = marks[0][:2]
    is_level = all(abs(it[1] - top) < _ALIGNED for it in marks)
    return is_level != all(abs(it[0] - left) < _ALIGNED for it in marks)


def _middle(mark: Mark) -> Point:
    return (mark[0] + mark[2]) / 2, (mark[1] + mark[3]) / 2


def _is_in_step(row: list[Mark], other: list[Mark]) -> bool:
    return all(any(dist(_middle(it), _middle(one)) < _IN_STEP for one in row) for it in other)


def _overlapping(row: list[Mark], other: list[Mark], least: float = 1 / 3) -> int:
    """How many have that share of their box under or over one of the other row."""

    def share(one: Mark, two: Mark) -> float:
        area = min((it[2] - it[0]) * (it[3] - it[1]) for it in (one, two))
        return shared / area if (shared := shared_area(one, two)) else 0

    return sum(any(share(one, two) > least for two in other) for one in row)
