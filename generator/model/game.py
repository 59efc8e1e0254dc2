"""A game, for one player count, as data that never changes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.color import Color
from generator.expressions.values import Fields, Scope, Table
from generator.geometry import Size
from generator.model.piece_kinds import PieceKind
from generator.model.reader import Reader
from generator.model.settings import GameSettings, SetSettings
from generator.model.words import Words
from generator.problems import InputError, Place, listed, suggest
from generator.source.names import field_name, folded
from generator.source.nodes import Entries, Node

if TYPE_CHECKING:
    from generator.model.space_shapes import Chart


class Field(NamedTuple):
    name: str
    type: str  # one of format.FIELD_TYPES
    place: Place
    choices: tuple[str, ...] = ()
    required: bool = False
    default: Node | None = None
    min: float | None = None
    max: float | None = None
    refers_to: str | None = None


class Piece:
    """A card, token, board, aid, box or space. Its `fields` include name, id and count."""

    __slots__ = ("copy", "count", "fields", "id", "name", "row", "set_name")

    def __init__(self, set_name: str, fields: Fields, row: Entries):
        self.set_name = set_name
        self.fields = fields
        self.row = row
        self.id: str = fields["id"]
        self.name: str = fields["name"] or self.id
        self.count: int = fields["count"]
        self.copy = 1

    def as_copy(self, number: int) -> Piece:
        """One of its copies by itself, for a layout that numbers them."""
        piece = Piece(self.set_name, self.fields, self.row)
        piece.count, piece.copy = 1, number
        return piece

    @property
    def place(self) -> Place:
        return self.row.place

    def place_of(self, field: str) -> Place:
        """Where a field's value was typed."""
        return self.row.values.get(field, self.row).place


class PieceSet(NamedTuple):
    name: str
    kind: PieceKind
    title: str
    size: Size | None  # a box's comes from its deck
    pieces: tuple[Piece, ...]
    fields: Mapping[
        str, Field
    ]  # declared, inferred and computed; not name, id, count, layout, back
    settings: SetSettings  # its keys in game.yaml
    place: Place
    varies: bool = False  # it may differ between player counts
    chart: Chart | None = None  # of spaces that are areas

    @property
    def total(self) -> int:
        return sum(piece.count for piece in self.pieces)

    def declares(self, field: str) -> bool:
        """Whether the designer gave its type, which is otherwise guessed from its values."""
        return field in map(field_name, self.settings.fields or ())

    def with_sources(self, names: Iterable[str]) -> set[str]:
        """These names, and all that the computed fields among them are made from."""
        read, sources = set(names), dict(self.settings.computed)
        while reached := read & sources.keys():
            for formula in map(sources.pop, reached):
                read.update(
                    getattr(formula, "names", self.fields), getattr(formula, "mentions", ())
                )
        return read

    def has_answers(self) -> bool:
        """Whether each back says its own thing, and not merely which pile the card is from."""
        typed = [it for piece in self.pieces if (it := piece.row.values.get("back_text"))]
        if typed and re.search("(?i)answer|solution|correct", typed[0].place.column):
            return True
        texts = {str(it.fields.get("back_text") or "") for it in self.pieces} - {""}
        return len(texts) > max(1, len(self.pieces) / 2)

    def copies(self) -> list[Fields]:
        return [piece.fields for piece in self.pieces for _ in range(piece.count)]


class Game(NamedTuple):
    title: str
    player_counts: tuple[int, ...]  # empty if the game names none
    players: int | None
    facts: Table
    palette: Mapping[str, Color]
    sets: Mapping[str, PieceSet]  # what is printed
    spaces: Mapping[str, PieceSet]  # tracks, grids and maps, which rules count as they do cards
    settings: GameSettings  # every key of game.yaml, read as format.GAME describes
    scope: Scope  # what every expression sees: facts, players, game, `let`, sets, functions
    words: Words
    reader: Reader  # its files and problems
    for_players: Callable[[int], Game]

    @property
    def books(self) -> tuple[str, ...]:
        """The names of all that it could have."""
        return "rulebook", "reference", *self.settings.documents

    def piece_names(self) -> list[str]:
        return [piece.name for each in self.sets.values() for piece in each.pieces]

    def find(self, reference: Any, among: str | None = None) -> Piece:
        """The piece with this id or name, in the set `among` or else in any; or `set/name`."""
        every = {**self.sets, **self.spaces}
        if among is not None and among not in every:
            raise InputError("unknown-set", f"there is no set `{among}`", suggest(among, every))
        sets = [every[among]] if among else list(self.sets.values())
        pieces = [piece for each in sets for piece in each.pieces]
        if isinstance(reference, Fields):
            for piece in pieces:
                if piece.fields is reference:
                    return piece
            reference = reference["id"]
        wanted = str(reference)
        tests: tuple[Callable[[Piece], bool], ...] = (
            lambda piece: piece.id == wanted,
            lambda piece: piece.name == wanted,
            lambda piece: folded(wanted) in (folded(piece.id), folded(piece.name)),
            lambda piece: wanted in (f"{piece.set_name}/{it}" for it in (piece.id, piece.name)),
            lambda piece: piece.set_name == wanted and len(every[wanted].pieces) == 1,
        )
        for test in tests:
            found = list(filter(test, pieces))
            if len(found) == 1:
                return found[0]
            if found:
                places = listed([f"{piece.place} in `{piece.set_name}`" for piece in found])
                hint = f"give each its own `id`, or write `{found[0].set_name}/{found[0].id}`"
                raise InputError("ambiguous-piece", f'"{wanted}" could be {places}', hint)
        hint = suggest(wanted, dict.fromkeys(piece.name for piece in pieces))
        raise InputError("unknown-piece", f'no piece is called "{wanted}"', hint)
