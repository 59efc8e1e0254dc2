"""Everything that `check` verifies without drawing. What a game does not use is never imported."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from generator.expressions.values import show
from generator.model.game import Field, Game, Piece, PieceSet
from generator.problems import InputError, Problem, Problems, suggest

_MOST_HINTS = 100  # each searches every name


def check_design(game: Game, problems: Problems, every_count: bool = True) -> None:
    counts = game.player_counts if every_count else ()
    games = [game.for_players(count) for count in counts] or [game]
    checked: set[int] = set()
    for each in games:
        for pieces in (*each.sets.values(), *each.spaces.values()):
            if id(pieces) not in checked:
                checked.add(id(pieces))
                _check_ids(pieces, problems)
                _check_references(each, pieces, problems)
    if game.settings["deckbuilding"] or game.settings["starters"]:
        from generator.rules.decks.starters import check_deck_building

        check_deck_building(games, problems)
    if game.settings["boosters"]:
        from generator.rules.boosters import check_boosters

        check_boosters(game, problems)
    if game.settings["checks"]:
        from generator.rules.checks import run_checks

        run_checks(games, problems, _starter_cards)


def _starter_cards(game: Game) -> object:
    from generator.rules.decks.starters import starter_cards

    return starter_cards(game)


def _check_ids(pieces: PieceSet, problems: Problems) -> None:
    first = {piece.id: piece for piece in reversed(pieces.pieces)}
    for piece in pieces.pieces:
        # A name that is another's id would mean that one alone.
        namesake = first.get(piece.name)
        word = piece.name if namesake and namesake.name == piece.name else piece.id
        if (earlier := first[word]) is not piece:
            message = f'"{word}" is in `{pieces.name}` twice: it is also at {earlier.place}'
            hint = "give each its own `id`; for more copies of one piece, raise its `count`"
            if pieces.kind.name == "space":
                hint = "give each its own `id`, or write `label` in place of `name`"
            owner = pieces.name, piece.id
            problems.add(Problem("warning", "duplicate-id", message, piece.place, hint, (), owner))


def _check_references(game: Game, pieces: PieceSet, problems: Problems) -> None:
    for field in pieces.fields.values():
        if field.refers_to:
            with problems.catching(field.place):
                known = _targets(game, field.refers_to)
                for number, (piece, name) in enumerate(_strays(pieces, field, known)):
                    hint = suggest(name, known) if number < _MOST_HINTS else ""
                    problems.add(_unknown_reference(piece, field, name, hint))


def _strays(pieces: PieceSet, field: Field, known: Collection[str]) -> Iterator[tuple[Piece, str]]:
    for piece in pieces.pieces:
        value = piece.fields.get(field.name)
        names = map(show, value if isinstance(value, list | dict) else [value])
        yield from ((piece, name) for name in names if name and name not in known)


def _unknown_reference(piece: Piece, field: Field, name: str, hint: str) -> Problem:
    message = f'the {field.name} of "{piece.name}" is "{name}", which is not in `{field.refers_to}`'
    place, notes = piece.place_of(field.name), (f"`{field.name}` is declared at {field.place}",)
    owner = piece.set_name, piece.id
    return Problem("error", "unknown-reference", message, place, hint, notes, owner)


def _targets(game: Game, targets: str) -> dict[str, None]:
    """The names in sets or facts, which commas separate."""
    sets = {**game.sets, **game.spaces}
    names: list[Any] = []
    for target in map(str.strip, targets.split(",")):
        owner, _, field = target.partition(".")
        if target in sets:
            names += [name for piece in sets[target].pieces for name in (piece.name, piece.id)]
        elif owner in sets and field in {*sets[owner].fields, "name", "id"}:
            names += [piece.fields[field] for piece in sets[owner].pieces]
        elif target == "glossary":
            names += game.settings["glossary"]
        elif owner == "facts":
            names += _fact_names(game.facts, target)
        else:
            hint = suggest(target, [*sets, *(f"facts.{name}" for name in game.facts)])
            raise InputError("unknown-set", f"there is no `{target}` to refer to", hint)
    return dict.fromkeys(map(show, names))


def _fact_names(value: Any, path: str) -> list[Any]:
    for key in path.split(".")[1:]:
        if isinstance(value, list) and value and all(isinstance(row, dict) for row in value):
            value = {name: [row.get(name) for row in value] for name in value[0]}
        known = {show(name): it for name, it in value.items()} if isinstance(value, dict) else {}
        if key not in known:
            raise InputError("unknown-name", f"there is no `{path}`", suggest(key, known))
        value = known[key]
    if not isinstance(value, list | dict):
        hint = "refer to a list, or to names with values"
        raise InputError("bad-field", f"`{path}` has no names to refer to", hint)
    return [it.get("name", it.get("id")) if isinstance(it, dict) else it for it in value]
