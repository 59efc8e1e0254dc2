"""Pieces that should differ, and print alike."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from generator.frame import Artwork, Emblem, Picture, Shape, Text
from generator.model.game import Piece
from generator.problems import Problems
from generator.walk import walk


def check_twins(drawn: Iterable[tuple[Piece, Artwork]], problems: Problems) -> None:
    seen: dict[Hashable, Piece] = {}
    for piece, artwork in drawn:
        first = seen.setdefault(_look(artwork), piece)
        if first.name != piece.name and piece.fields["name"]:
            message = f'"{piece.name}" prints just as "{first.name}" does'
            hint = "give it another icon or colour, or a name short enough to print"
            problems.warn("same-look", message, piece.place, hint)
            return


def check_redrawn_twins(
    drawn: Iterable[tuple[Piece, Artwork, Artwork]], problems: Problems
) -> None:
    """Each comes with its artwork in full ink, and in low ink."""
    seen: dict[Hashable, tuple[Piece, Artwork]] = {}
    for piece, inked, artwork in drawn:
        first, own = seen.setdefault(_look(artwork), (piece, inked))
        if first is not piece and _look(own) != _look(inked):
            message = f'in low ink, "{piece.id}" prints just as "{first.id}" does'
            hint = "print these pieces without it, or give each a word of its own"
            problems.warn("same-look", message, piece.place, hint)
            return


def _look(artwork: Artwork) -> Hashable:
    marks: list[Hashable] = [artwork.outline]
    for side in filter(None, (artwork.front, artwork.back)):
        for item, at in walk(side):
            if type(item) is Text:
                icons = [(it.icon, it.color) for it in item.emblems]
                marks.append((item.color, *(line.text for line in item.lines), *icons))
            elif type(item) is Picture:
                marks.append((item.bitmap, at.matrix))
            elif type(item) is Shape or type(item) is Emblem:
                marks.append((item, at.matrix))
    return tuple(marks)
