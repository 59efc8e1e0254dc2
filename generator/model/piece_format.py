"""The keys that tokens, aids and boxes add to a set."""

from generator.model.kinds import (
    COLOR,
    FLAG,
    NODE,
    SIZE,
    TEXT,
    Key,
    ListOf,
    MapOf,
    Record,
    choice,
    within,
)
from generator.model.piece_kinds import shapes_of
from generator.model.space_format import FIELD_KEYS, length_within

# Each way to write a plain token's shape, with its outline.
TOKEN_SHAPES = {
    "round": "circle",
    "circle": "circle",
    "square": "rectangle",
    "rectangle": "rectangle",
    "hex": "hexagon",
    "hexagon": "hexagon",
    "flat-hex": "flat-hexagon",
    "flat-hexagon": "flat-hexagon",
    "tile": "rectangle",
    "hex-tile": "hexagon",
    "flat-hex-tile": "flat-hexagon",
}

_PANEL = Record(
    "a panel",
    {
        "on": Key(TEXT, "The earlier panel and edge that it hangs on: `front top`."),
        "by": Key(TEXT, "Its own edge there. By default, the opposite one.", needs="on"),
        "size": Key(SIZE, "As it is read. By default, that of the panel it hangs on."),
        "depth": Key(length_within(1, 5000), "How far it reaches from its hinge.", needs="on"),
        "shape": Key(TEXT, "Any shape of a layout. By default, a rectangle."),
        "turn": Key(within(-360, 360), "For a shape in an SVG: degrees clockwise.", 0),
        "glue": Key(FLAG, "It is a tab to glue.", False),
        "layout": Key(NODE, "What fills it."),
        "back": Key(NODE, "What fills its other side."),
    },
)
_TERRAIN = Record(
    "a terrain",
    {
        "draw": Key(choice("line", "area", "ground"), "How it is drawn. By default, as an area."),
        "color": Key(COLOR, "Its colour."),
        "icon": Key(TEXT, "Marks each side of an area."),
        "width": Key(length_within(0.2, 100), "How wide a line is."),
    },
)
_ASSEMBLY = {"assembly": Key(TEXT, "How to put it together, for the kit's first page.")}
TOKEN_KEYS = {
    "shape": Key(
        choice(*dict.fromkeys([*TOKEN_SHAPES, *shapes_of("token")])),
        "By default round, or a rectangle if `size` is one.",
    ),
    "outline": Key(NODE, "Cut round an SVG's lines, a picture, its `art`, or a layout's shape."),
    "cells": Key(NODE, 'Cut round cells, each of `size`: `["##", "#."]`.'),
    "border": Key(length_within(0, 50), "Round a picture that is an `outline`. By default 1.5 mm."),
    "panels": Key(MapOf(_PANEL), "A net: panels hinged on each other, or ids in its `outline`."),
    "faces": Key(NODE, "Of a die, a dial or a spinner: a list, or a range such as `0-10`."),
    "stickers": Key(FLAG, "Print a die as stickers for a blank one.", False),
    "wheel": Key(NODE, "The layout of each face of a dial.", needs="shape: dial"),
    "edges": Key(NODE, "The `edges` of each tile that gives none."),
    "terrains": Key(MapOf(_TERRAIN), "What a tile's `edges` may be, besides the stock ones."),
    **_ASSEMBLY,
    "denominations": Key(MapOf(NODE), "Each `value` with its count: `{1: 10, 5: 4}`."),
    "base": Key(length_within(3, 200), "How deep a standee's base is.", needs="shape: standee"),
    **FIELD_KEYS,
}
AID_KEYS = {
    "shape": Key(choice(*shapes_of("aid")), "By default, a plain sheet."),
    "per_sheet": Key(within(1, 100, whole=True), "Reduce it, if need be, so that so many fit."),
    "scores": Key(NODE, "The rows of a score pad.", needs="shape: score-pad"),
    "wings": Key(length_within(10, 500), "How wide a screen's sides are.", needs="shape: screen"),
    "sides": Key(NODE, "The layout of a screen's sides.", needs="shape: screen"),
    "divides": Key(ListOf(TEXT), "The decks to divide. By default, all.", needs="shape: divider"),
    "by": Key(TEXT, "The field that groups them. By default, their deck.", needs="shape: divider"),
    "tabs": Key(within(1, 8, whole=True), "How many tabs fit across.", needs="shape: divider"),
    **_ASSEMBLY,
    **FIELD_KEYS,
}
BOX_KEYS = {
    "shape": Key(choice(*shapes_of("box")), "By default, a tuck box."),
    "depth": Key(length_within(5, 500), "The inside depth of a tray or a two-piece box."),
    **_ASSEMBLY,
    "holds": Key(ListOf(TEXT), "The sets that go in it. A tuck box holds only cards."),
    "capacity": Key(within(1, 10_000, whole=True), "Size and label it for so many cards."),
    "thickness": Key(length_within(0.01, 10), "The thickness of one card.", 0.3),
    "sleeved": Key(FLAG, "The cards are in sleeves.", False),
    "clearance": Key(length_within(0, 50), "Spare room inside, each way.", 1.0),
    "sides": Key(NODE, "The layout of the two long sides."),
    "ends": Key(NODE, "The layout of the top and the bottom."),
    **FIELD_KEYS,
}
