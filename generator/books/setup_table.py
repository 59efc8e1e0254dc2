"""What changes with the number of players, as a table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generator.expressions.expression import Expression
from generator.expressions.values import Fields, show
from generator.layout.nodes.table_data import Cell, TableData
from generator.model.game import Game
from generator.problems import InputError, Place
from generator.text.markup import escape


def setup_grid(game: Game, rows: Sequence[Any], place: Place) -> TableData:
    """A row is a set or a piece to count, or a mapping of labels to expressions."""
    if not game.player_counts:
        hint = "add `players: [2, 3, 4]` to game.yaml"
        raise InputError("missing-key", "a setup table needs the game's `players`", hint)
    games = [game.for_players(it)._replace(reader=game.reader) for it in game.player_counts]
    if not rows:
        totals = {name: {_count(each, name) for each in games} for name in game.sets}
        rows = [name for name in game.sets if len(totals[name]) > 1] or list(game.sets)
    cells: list[list[Cell]] = [[game.words.own("Players"), *map(str, game.player_counts)]]
    for row in rows:
        if isinstance(row, dict) and not isinstance(row, Fields):
            for label, value in row.items():
                values = [_value(each, value, place) for each in games]
                cells.append([game.words.show(it) for it in (label, *values)])
        else:
            label = game.sets[row].title if row in game.sets else game.find(row).name
            cells.append([escape(game.words(label)), *[str(_count(it, row)) for it in games]])
    return TableData(cells, aligns=["left", *["center"] * len(games)])


def _count(game: Game, name: Any) -> int:
    if name in game.sets:
        return game.sets[name].total
    try:
        return game.find(name).count
    except InputError as error:
        if error.code != "unknown-piece":
            raise
        return 0  # it is generated only for other player counts


def _value(game: Game, given: Any, place: Place) -> Any:
    if isinstance(given, dict):  # already by player count
        return given.get(game.players, "–")
    if not isinstance(given, str):
        return given
    if given in game.sets or any(it.name == given for s in game.sets.values() for it in s.pieces):
        return _count(game, given)
    value = game.reader.noted(Expression(given, place))(game.scope)
    return "–" if show(value) == "" else value
