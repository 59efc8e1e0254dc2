"""What a build says at its end: things that may be meant, and so are no warnings."""

from __future__ import annotations

from collections.abc import Iterator

from generator.expressions.values import show
from generator.model.game import Game, Piece
from generator.pipeline.proofing import Proof
from generator.pipeline.runs import Printed
from generator.problems import listed

_ON_A_REVERSE = ("back_value", "back_icon", "back_text", "back_art")


def notes_on(proof: Proof, printed: list[Printed], with_starters: bool) -> Iterator[str]:
    yield from _roomy_boxes(proof.game, printed)
    yield from _unread_in_a_part(proof)
    yield from _dropped_reminders(proof)
    yield from _telltale_backs(printed)
    yield from _unseen_by_builders(proof, printed)
    if with_starters and proof.game.settings.starters:
        from generator.rules.decks.starters import starter_notes

        yield from starter_notes(proof.game)


def _roomy_boxes(game: Game, printed: list[Printed]) -> Iterator[str]:
    for owner, _, _ in printed:
        room, holds = owner.settings.get("capacity"), owner.settings.get("holds")
        if room and not owner.settings.get("back"):
            decks = (
                it for it in game.sets.values() if (it.name in holds if holds else it.kind.is_dealt)
            )
            if 0 < (total := sum(it.total for it in decks)) < room:
                yield f'`{owner.name}` says "{room} cards", its `capacity`, for {total}.'


def for_fewer_players(game: Game) -> Iterator[str]:
    """The largest game's kit may lack pieces that a smaller one needs."""
    varied = [it for it in game.sets.values() if it.varies]
    printed = {(it.set_name, it.id): it.count for owner in varied for it in owner.pieces}
    for count in game.player_counts[:-1] if varied else ():
        pieces: list[Piece] = []
        with game.reader.problems.ignoring():  # faults at other counts are for `check`
            sets = game.for_players(count).sets.values()
            pieces = [it for owner in sets if owner.varies for it in owner.pieces if it.count]
        short = ((it.name, it.count - printed.get((it.set_name, it.id), 0)) for it in pieces)
        if lacking := [f'{more} × "{name}"' for name, more in short if more > 0]:
            yield f"Not printed, and needed with `--players {count}`: {listed(lacking, 3)}."
            return


def _unseen_by_builders(proof: Proof, printed: list[Printed]) -> Iterator[str]:
    """A player cannot keep to a rule about a faction that the cards do not show."""
    if not (formats := proof.game.settings["deckbuilding"]):
        return
    from generator.rules.rule import expressions_of

    specs = (spec for each in formats.values() for spec in each["rules"].values())
    read = {word for spec in specs for _, it in expressions_of(spec) for word in it.mentions}
    for owner, _, _ in printed:
        unseen = (read & owner.fields.keys()) - owner.with_sources(proof.fields.names(owner))
        if unseen and owner.kind.is_dealt:
            fields = listed([f"`{it}`" for it in sorted(unseen)])
            yield f"The deck rules go by {fields}, which the cards of `{owner.name}` do not show."


def _unread_in_a_part(proof: Proof) -> Iterator[str]:
    for name, fields in proof.fields.unread.items():
        names = listed([f"`{it}`" for it in fields], 6)
        yield f"These pieces of `{name}` do not show {names}; `check` tells if that is a slip."


def _dropped_reminders(proof: Proof) -> Iterator[str]:
    if names := [f'"{it}"' for it in dict.fromkeys(it.name for it in proof.unexplained)]:
        yield f"Reminders were left out for lack of room on {listed(names, 4)}."


def _telltale_backs(printed: list[Printed]) -> Iterator[str]:
    """The stock reverse keeps a token's colour, which suits a player's tokens but no secret."""
    for owner, _, _ in printed:
        if owner.kind.is_shaped and not owner.settings.get("back"):
            pieces = [it.fields for it in owner.pieces if it.count]
            signs = {tuple(show(it.get(key)) for key in _ON_A_REVERSE) for it in pieces}
            colors = {show(it.get("back_color") or it.get("color")) for it in pieces}
            if len(signs) == 1 and any(*signs) and len(colors) > 1:
                way = "if they lie face down, give them one `back_color`"
                yield f"The backs of `{owner.name}` differ in colour: {way}."
