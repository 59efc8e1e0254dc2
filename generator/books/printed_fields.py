"""Which fields of a set say something on its cards."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from generator.frame import Frame, Picture, Text
from generator.layout.engine import Engine
from generator.layout.findings import Usage
from generator.model.game import PieceSet
from generator.pieces.drawing import draw_piece
from generator.problems import InputError
from generator.walk import walk

_NO_RULES = ("flavor", "artist")
_SELDOM_RULES = ("art", "image", "icon", "color", "notes", "missing")  # `art_if_missing`
_SIDES = ("layout", "back")
_SAMPLES = 3  # cards that are looked at, to see whether a field is printed


def printed_fields(engine: Engine, owner: PieceSet) -> Iterator[str]:
    """Besides the text, and what only repeats the name."""
    read = _read_by_layouts(engine, owner) | {"type", "keywords"}
    for name in _candidates(owner):
        is_shown = name in read
        if _is_doubtful(owner, name) or (is_shown and _names_a_picture(engine, owner, name)):
            is_shown = _is_printed(engine, owner, name)
        if is_shown and not _repeats_name(owner, name):
            yield name


def fields_of_back(owner: PieceSet) -> list[str]:
    """What a second face says, besides its name and text."""
    names = (it for it in _candidates(owner) if it.startswith("back_"))
    return [it for it in names if not _is_about_looks(owner, it)]


def says_nothing(owner: PieceSet) -> bool:
    """Whether a set is one card, of which its title tells all."""
    piece, *others = owner.pieces
    if others or not re.search(rf"(?i)(?<!\w){re.escape(piece.name)}(?:e?s)?(?!\w)", owner.title):
        return False
    names = [name for name in _candidates(owner) if not _is_doubtful(owner, name)]
    return not any(map(piece.fields.get, ["text", "rulings", *names]))


def _candidates(owner: PieceSet) -> Iterator[str]:
    for name in owner.fields:
        is_rule = name.rpartition("_")[2] not in _NO_RULES
        if is_rule and name not in ("text", "rulings", "back_text", "back_name"):
            yield name


def _is_doubtful(owner: PieceSet, name: str) -> bool:
    """Such a field mostly says how a card is drawn or checked."""
    is_indirect = name.startswith("back_") or name in owner.settings.computed
    return is_indirect or _is_about_looks(owner, name)


def _is_about_looks(owner: PieceSet, name: str) -> bool:
    is_art = owner.fields[name].type in ("color", "picture")
    is_frame = name.removeprefix("back_").startswith("frame")
    return is_art or is_frame or name.rpartition("_")[2] in _SELDOM_RULES


def _read_by_layouts(engine: Engine, owner: PieceSet) -> set[str]:
    """Directly, or by way of computed fields."""
    read: set[str] = set()
    samples = {
        tuple(getattr(node := it.row.values.get(side), "text", node) for side in _SIDES): it
        for it in owner.pieces
    }
    for piece in samples.values():
        try:
            findings = draw_piece(engine, piece).findings
        except InputError:  # it shows its own set's index
            return set(owner.fields)
        for usage in findings:
            if isinstance(usage, Usage) and usage.owner.name == owner.name:
                read.update(owner.fields if usage.is_broken else usage.names | usage.mentions)
    return owner.with_sources(read)


def _repeats_name(owner: PieceSet, name: str) -> bool:
    """On every card that has it, as the suit and rank of "Blue Archer" do."""
    return all(
        isinstance(value, str) and f" {value} ".casefold() in f" {piece.name} ".casefold()
        for piece in owner.pieces
        if (value := piece.fields.get(name)) not in (None, "")
    )


def _names_a_picture(engine: Engine, owner: PieceSet, name: str) -> bool:
    holder = next((it for it in owner.pieces if it.fields.get(name)), None)
    with suppress(InputError):  # a piece that shows its own set's index
        items = walk(draw_piece(engine, holder).artwork.front) if holder else []
        return any(type(it) is Picture and it.origin and it.origin.field == name for it, _ in items)
    return False


def _is_printed(engine: Engine, owner: PieceSet, name: str) -> bool:
    holders = islice((it for it in owner.pieces if it.fields.get(name)), _SAMPLES)
    with suppress(InputError):  # a piece that shows its own set's index
        return any(_prints(draw_piece(engine, piece).artwork.front, name) for piece in holders)
    return False


def _prints(frame: Frame, name: str) -> bool:
    origins = (item.origin for item, _ in walk(frame) if isinstance(item, Text))
    return any(origin and origin.field == name for origin in origins)
