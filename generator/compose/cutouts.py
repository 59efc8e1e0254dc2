"""Pieces that are not plain cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.frame import Artwork
from generator.model.game import Piece, PieceSet
from generator.problems import InputError

if TYPE_CHECKING:
    from generator.compose.studio import Studio


def cutout(studio: Studio, owner: PieceSet, piece: Piece) -> Artwork:
    if owner.size is None:
        hint = "add `size:`, such as `size: 400x280mm`"
        raise InputError("missing-key", f"`{owner.name}` has no size", hint, owner.place)
    return studio.plain_artwork(owner, piece, owner.size)
