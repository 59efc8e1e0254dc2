"""`check`: everything that a build would find, for every player count, without the printing."""

from __future__ import annotations

from collections.abc import Sequence

from generator.model.game import Game, PieceSet
from generator.model.load import GameSource, load_game
from generator.pipeline.bounds import bounded
from generator.pipeline.garbage import no_garbage_collection
from generator.pipeline.options import Options, Progress, no_progress
from generator.pipeline.proofing import Proof
from generator.pipeline.runs import set_run
from generator.problems import Problems, counted
from generator.rules.design import check_design
from generator.sheets.pieces import fits
from generator.sheets.setup import Printer


@no_garbage_collection()
def check(
    path: GameSource,
    problems: Problems,
    options: Options,
    solve: bool = False,
    progress: Progress = no_progress,
) -> Game | None:
    game = _checked(path, problems, options, progress)
    if game and solve and not problems.error_count:
        from generator.rules.decks.solve import check_solvable

        check_solvable(game, problems)
    return game


@bounded
def _checked(
    path: GameSource, problems: Problems, options: Options, progress: Progress
) -> Game | None:
    from generator.pipeline.kit import check_cover

    game = load_game(path, problems, options.players, options.root, options.language, options.trust)
    if game is None:
        return None
    check_design(game, problems, every_count=options.players is None)
    first = Proof(game, progress)
    _lay_out(first, options, list(game.sets.values()), game.books)
    check_cover(first, options.setup(game).page)
    for count in game.player_counts if options.players is None else ():
        if count != game.players:
            other = game.for_players(count)
            sets = [it for it in other.sets.values() if _varies(it, first)]
            _lay_out(
                Proof(other, progress, like=first),
                options,
                sets,
                ["rulebook", *game.settings.documents],
            )
    first.check_whole()
    for owner in game.sets.values() if game.words.translating else ():
        for text in (owner.title, *(it.name for it in owner.pieces if owner.kind.is_dealt)):
            game.words(text)  # the sheets' labels and the reference print these
    report_untranslated(game)
    return game


def _lay_out(proof: Proof, options: Options, sets: list[PieceSet], books: Sequence[str]) -> None:
    setup = options.setup(proof.game)
    for owner in sets:
        for artwork in proof.artworks(owner)[:1]:
            is_large = not owner.kind.is_tiled and not fits(artwork.front.size, setup)
            if is_large or owner.settings.get("per_sheet"):
                printer = Printer(setup, proof.game.title, proof.engine.assets.typesetter.label)
                set_run(owner, [artwork], printer, proof.problems)  # which says why not
    proof.documents(setup.page, books)


def _varies(owner: PieceSet, proof: Proof) -> bool:
    """Whether a set could look different at another player count."""
    if owner.varies or not owner.kind.is_dealt:
        return True
    changing = {"players", *(proof.game.scope.lazy or ())}
    return bool((proof.fields.names(owner) & changing) - owner.fields.keys())


def report_untranslated(game: Game) -> None:
    """What is missing is one warning, whose notes are ready to paste into the translation."""
    import json

    for text, lost in game.words.slips():
        words = game.settings.translations[game.words.language]["words"]
        message = f'the translation of "{text[:60]}" does not have its {lost}'
        hint = "put it in, so that both editions play alike"
        game.reader.problems.warn("mistranslated", message, words.at(text), hint)
    if missing := game.words.missing:
        language = game.words.language
        message = f"{counted(len(missing), 'text has', 'texts have')} no `{language}` translation"
        lines = [f'{json.dumps(text, ensure_ascii=False)}: ""' for text in missing]
        place = game.settings.translations[language].at("words")
        hint = "copy these lines under `words`, and fill them in"
        game.reader.problems.warn("untranslated", message, place, hint, *lines)
