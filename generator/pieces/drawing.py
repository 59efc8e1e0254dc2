"""A piece to its Artwork, in the way that suits its kind."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from generator.frame import Artwork, Frame
from generator.geometry import Path, Rect, Size, outline, rectangle
from generator.layout.engine import Engine
from generator.layout.faces import NUMBERS_COPIES
from generator.layout.findings import Findings, Shown, Usage
from generator.model.game import Piece, PieceSet
from generator.model.piece_kinds import SPACE
from generator.model.token_shapes import token_shape, token_size
from generator.pieces.net import draw_net
from generator.pieces.sides import Sides
from generator.pieces.stands import standee
from generator.pieces.tuck_box import tuck_box
from generator.problems import InputError, suggest

_AID_BACK = ("back_text", "back_sections", "back_tables", "back_diagrams")
_FIGURES = ("value", "cost", "label", "name", "back_value")
_BACK_FIELDS = ("back_text", "back_icon", "back_value", "back_color", "back_art")
_TOKEN_FORMS = ("", "shaped", "net", "tile")


class Drawing(NamedTuple):
    artwork: Artwork
    findings: Findings


def draw_piece(engine: Engine, piece: Piece) -> Drawing:
    """Raises InputError if the piece's set cannot be drawn."""
    drawing = engine.nested(piece, lambda: Drawing(*engine.journal.apart(_artwork, engine, piece)))
    if drawing is None:
        hint = "show another piece, or its back"
        raise InputError("circular-picture", f'"{piece.name}" would show itself', hint)
    return drawing


def numbers_copies(drawing: Drawing) -> bool:
    """Whether each of its copies looks different, and so must be drawn by itself."""
    return any(
        type(it) is Usage and "deck" in it.names and not NUMBERS_COPIES.isdisjoint(it.mentions)
        for it in drawing.findings
    )


def pictured(engine: Engine, piece: Piece) -> Artwork:
    """For showing on another piece or in a book."""
    artwork = draw_piece(engine, piece).artwork
    engine.journal.notes.append(Shown(piece))
    return artwork


def _artwork(engine: Engine, piece: Piece) -> Artwork:
    owner = engine.game.sets[piece.set_name]
    if owner.kind.is_card:
        return _card(engine, owner, piece)
    if owner.kind.is_tiled:
        return _board(engine, owner, piece)
    if (form := owner.kind.form) in _TOKEN_FORMS:
        return _token(engine, owner, piece)
    sides = Sides(engine, owner, piece, owner.kind.front)
    if form in ("standee", "box"):
        return draw_net(sides, tuck_box(sides) if form == "box" else standee(sides))
    from generator.pieces.stock import stock_net

    return draw_net(sides, stock_net(sides, lambda it: draw_piece(engine, it).artwork))


def _card(engine: Engine, owner: PieceSet, piece: Piece) -> Artwork:
    kind, size = owner.kind, owner.size
    assert size is not None
    sides = Sides(engine, owner, piece, kind.front)
    has_reverse = not kind.is_dealt and any(map(piece.fields.get, _AID_BACK))
    front = sides.draw("layout", size, kind.front) or Frame(*size)
    back = sides.draw("back", size, "aid-back" if has_reverse else kind.back)
    details = owner.name, piece.id, piece.name, piece.count
    return Artwork(*details, front, back, _trim(size), bleed=engine.bleed)


@lru_cache(maxsize=64)
def _trim(size: Size) -> Path:
    return rectangle(0, 0, *size)


def _token(engine: Engine, owner: PieceSet, piece: Piece) -> Artwork:
    shape, size = token_shape(owner), token_size(owner)
    stock = owner.kind.front
    sides = Sides(engine, owner, piece, stock, token_shape=shape)
    sides.extra |= engine.cached((_token, owner.name), lambda: _differences(owner))
    reverse = any(piece.fields.get(name) is not None for name in _BACK_FIELDS)
    settings = owner.settings
    if owner.kind.form == "tile":
        from generator.pieces.tile_edges import features

        sides.extra["features"] = features(sides, shape, size)
    elif owner.kind.form or any(
        settings[it] or piece.fields.get(it) for it in ("outline", "cells")
    ):
        from generator.pieces.outlines import own_net

        if net := own_net(sides, reverse):
            return draw_net(sides, net)
    front = sides.draw("layout", size, stock) or Frame(*size)
    back = sides.draw("back", size, "token-back" if reverse else owner.kind.back)
    cut = outline(shape, Rect(0, 0, *size))
    details = owner.name, piece.id, piece.name, piece.count
    return Artwork(*details, front, back, cut, shape == "rectangle", engine.bleed, lined=True)


def _differences(owner: PieceSet) -> dict[str, bool]:
    """What tells the tokens of a set apart, and must therefore show."""
    shown = (it.fields.get(name) for it in owner.pieces for name in _FIGURES)
    colors = {str(it.fields.get("color")) for it in owner.pieces}
    return {
        "token_six_and_nine": {"6", "9"} <= set(map(str, shown)),
        "token_colors_differ": len(colors) > 1 or "back_color" in owner.fields,
    }


def _board(engine: Engine, owner: PieceSet, piece: Piece) -> Artwork:
    if (size := owner.size) is None:
        hint = "add `size:`, such as `size: 400x280mm` or `size: a3 landscape`"
        raise InputError("missing-key", f"the board `{owner.name}` has no size", hint, owner.place)
    name = owner.settings.spaces
    extra = {
        "board_spaces": name,
        "arrangement": _arrangement(engine, owner, name) if name else None,
    }
    sides = Sides(engine, owner, piece, "board", **extra)
    start = len(engine.journal.notes)
    front = sides.draw("layout", size, "board") or Frame(*size)
    back = sides.draw("back", size, "none")
    if name in engine.game.spaces:
        usages = [it for it in engine.journal.notes[start:] if type(it) is Usage]
        ways = {name, "board_spaces"}
        if not any(it.is_broken or ways & (it.names | it.mentions) for it in usages):
            message = f"the layout of `{owner.name}` does not draw the spaces `{name}`"
            hint = f"draw them with a node such as `map: {name}` or `track: {name}`"
            engine.problems.warn("unused-spaces", message, owner.settings.at("spaces"), hint)
    cut = outline("rectangle", Rect(0, 0, *size))
    details = owner.name, piece.id, piece.name, piece.count
    return Artwork(*details, front, back, cut, bleed=engine.bleed)


def _arrangement(engine: Engine, owner: PieceSet, name: str) -> str | None:
    """How the stock layout draws the board's spaces."""
    from generator.model.spaces import arrangement, axes

    every = engine.game.spaces
    if name not in every and name in engine.game.settings.spaces:
        return None  # they could not be read, which has been said
    if name not in every or every[name].kind is not SPACE:
        known = [key for key, it in every.items() if it.kind is SPACE]
        hint = suggest(name, known) or "add it under `spaces:`, at the top level"
        place = owner.settings.at("spaces")
        raise InputError("unknown-set", f"there are no spaces `{name}`", hint, place)
    kind = arrangement(every[name])
    if kind == "track" and every[name].settings.loop:
        return "loop"
    return "globe" if kind == "map" and "lon" in axes(every[name]) else kind
