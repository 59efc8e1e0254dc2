"""Dice that fold up, and stickers for blank ones."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from generator import areas
from generator.expressions.values import Table
from generator.geometry import Point, polygon
from generator.pieces.faces import faces_of, faces_place
from generator.pieces.hinges import Leaf, oblong, tab, together, unfolded
from generator.pieces.net import Net, PanelLayout
from generator.pieces.outlines import flat
from generator.pieces.sides import Sides
from generator.problems import InputError

_FACE = PanelLayout("layout", "nets/face")
_STICKER_INSET, _STICKER_RADIUS = 1.0, 1.0
_TAB = 0.3  # of an edge


class _Solid(NamedTuple):
    """Faces are numbered so that opposite ones add up alike, and their edges are lettered."""

    corners: Sequence[Point]  # of a face whose longest edge is 1
    hinges: str  # `5b6d`: on edge b of face 5 hangs face 6, by its edge d
    tabs: str  # the last face has none, so that it closes the die
    slope: float  # of a tab's sides
    turn: float  # at which the net takes least paper


def _regular(count: int) -> list[Point]:
    radius, step = 0.5 / math.sin(math.pi / count), 2 * math.pi / count
    return [(radius * math.sin(n * step), -radius * math.cos(n * step)) for n in range(count)]


_KITE = [(0.0, 0.0), (0.437016, 0.8994537), (0.0, 1.1117859), (-0.437016, 0.8994537)]
SOLIDS = {
    "d4": _Solid(_regular(3), "1a2c 2b3b 3c4b", "3a 1c 2a", 30, 180),
    "d6": _Solid(oblong(1, 1), "5b6d 6c4b 6b2c 2a1c 6a3c", "5a 4a 5d 4d 1d 2d 2b", 45, 0),
    "d8": _Solid(_regular(3), "1a7c 1c6a 6b2c 2a5b 5a3c 3b8c 7a4c", "5c 3a 6c 8a 2b", 30, 30),
    "d10": _Solid(
        _KITE,
        "9d1a 1d8a 8c2c 2d7a 7d6a 2a10d 10a3d 9a4d 4a5d",
        "9b 9c 6d 3c 1b 10b 1c 10c 8b 2b 8d",
        40,
        150,
    ),
    "d12": _Solid(
        _regular(5),
        "8c3e 3c4a 4b12d 8e1a 1c7e 1e9a 9b10e 12c5d 3d11b 3a6d 12b2d",
        "8a 8b 8d 9c 6a 11e 1d 6b 6c 11c 11d 3b 7d 5a 10d 5e 4d 5b 4c",
        36,
        108,
    ),
    "d20": _Solid(
        _regular(3),
        "10a3c 3a14c 14a13c 14b6a 6b2c 13a9c 9b4c 4a15c 2a20b 15a19b 15b7c 7a8c 4b5a 8b12c "
        "12b11c 12a17b 17c16b 16c1a 7b18a",
        "19c 9a 3b 13b 19a 8a 6c 5c 5b 11a 11b",
        40,
        0,
    ),
}
# A d4 is read at its top corner, which shows the face that lies on the table.
_D4_CORNERS = {1: (3, 4, 2), 2: (3, 1, 4), 3: (2, 4, 1), 4: (3, 2, 1)}


def die(sides: Sides) -> Net:
    """Its faces are the panels `1`, `2` and so on, in that order."""
    solid, corners, values = _about(sides)
    hinges = re.findall(r"(\d+)([a-e])(\d+)([a-e])", solid.hinges)
    root = hinges[0][0]
    leaves, at = [Leaf(root, corners, _FACE, values=values[root])], {root: 0}
    for parent, edge, name, own in hinges:
        at[name] = len(leaves)
        hinge = at[parent], _index(edge), _index(own)
        leaves.append(Leaf(name, corners, _FACE, *hinge, values[name]))
    depth = min(8.0, _TAB * sides.size.width)
    leaves += [
        tab(leaves, at[it[:-1]], _index(it[-1]), depth, solid.slope) for it in solid.tabs.split()
    ]
    net = unfolded(leaves, solid.turn)
    return net._replace(
        panels=sorted(net.panels, key=lambda it: 0 if it.is_glued else int(it.name))
    )


def stickers(sides: Sides) -> Net:
    settings = sides.owner.settings
    if settings.shape != "d6" and "size" not in settings.places:
        message = f"stickers for a {settings.shape} need its `size`, since such dice differ"
        hint = "measure the longest edge of a face, and add it: `size: 14mm`"
        raise InputError("missing-key", message, hint, settings.at("stickers"))
    _, corners, values = _about(sides)
    core = areas.area_of(polygon(corners)).buffer(-_STICKER_INSET - _STICKER_RADIUS)
    if core.is_empty:
        message = f"a die with edges of {sides.size.width:g} mm is too small for stickers"
        hint = "make `size` the length of its longest edge"
        raise InputError("out-of-range", message, hint, settings.at("size"))
    shape = areas.at_origin(core.buffer(_STICKER_RADIUS))
    each = [flat(shape, _FACE, name, **own) for name, own in values.items()]
    return together(each, len(each) if len(each) <= 6 else math.ceil(len(each) / 2))


def _about(sides: Sides) -> tuple[_Solid, list[Point], dict[str, dict[str, Any]]]:
    shape, edge = sides.owner.settings.shape or "", sides.size.width
    solid, count = SOLIDS[shape], int(shape[1:])
    faces = faces_of(sides, range(1, count + 1))
    if any(it["weight"] != 1 for it in faces):
        hint = "list a face as often as it is on the die"
        raise InputError("bad-faces", "a die's faces have no weights", hint, faces_place(sides))
    if count % len(faces):
        message = f"a {shape} has {count} faces, and {len(faces)} are given"
        hint = f'give {count}, or a number that divides it, to repeat them; "" is a blank face'
        raise InputError("bad-faces", message, hint, faces_place(sides))
    is_unclear = {"6", "9"} <= {it["text"] for it in faces}
    faces = [
        Table(it, number=number, underline=is_unclear and it["text"] in ("6", "9"))
        for number, it in enumerate(faces * (count // len(faces)), 1)
    ]
    values: dict[str, dict[str, Any]] = {str(it["number"]): {"face": it} for it in faces}
    for number, others in _D4_CORNERS.items() if count == 4 else ():
        values[str(number)]["corners"] = [faces[it - 1] for it in others]
    return solid, [(x * edge, y * edge) for x, y in solid.corners], values


def _index(letter: str) -> int:
    return "abcde".index(letter)
