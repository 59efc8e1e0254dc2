"""From a game's folder to the checked artworks and books that a build or an export asks for."""

from __future__ import annotations

from typing import NamedTuple

from generator.books.document import Document
from generator.frame import Artwork
from generator.layout.engine import Engine
from generator.model.game import Game, Piece, PieceSet
from generator.model.load import GameSource, load_game
from generator.pipeline.checking import report_untranslated
from generator.pipeline.options import Options, Progress
from generator.pipeline.proofing import Copies, Proof
from generator.pipeline.selection import selected
from generator.pipeline.slices import Slicing, drawn_in_slices, is_sliced
from generator.problems import Problems
from generator.rules.design import check_design
from generator.sheets.setup import Printer


class Drawn(NamedTuple):
    """Pieces of one set, and the artwork of each."""

    owner: PieceSet
    pieces: list[Piece]
    artworks: list[Artwork]


class Prepared(NamedTuple):
    proof: Proof
    printer: Printer
    sets: list[Drawn]  # as they are to be printed: stamped, low in ink, or marked as a draft
    books: list[Document]
    inked_books: list[Document]  # with all their ink, whatever the options

    @property
    def game(self) -> Game:
        return self.proof.game

    @property
    def engine(self) -> Engine:
        return self.proof.engine


def loaded(path: GameSource, problems: Problems, options: Options) -> Game | None:
    game = load_game(path, problems, options.players, options.root, options.language, options.trust)
    if game is not None:
        check_design(game, problems, every_count=False)
    return game


def prepare(
    game: Game,
    options: Options,
    progress: Progress,
    reference: bool = True,
    slicing: Slicing | None = None,
) -> Prepared:
    """Faults go to the game's problems. Without `reference`, that book must be asked for.

    With `slicing`, other processes may draw a large deck, which then can only be printed.
    """
    usual = game.books if reference else [it for it in game.books if it != "reference"]
    setup = options.setup(game)
    proof = Proof(game, progress, setup.bleed)
    sets = [
        _drawn(proof, game.sets[name], copies, options, slicing)
        for name, copies in selected(game, options, proof.problems).items()
        if copies
    ]
    inked_books = books = proof.documents(
        setup.page, usual if options.is_whole else [it for it in game.books if it in options.only]
    )
    if options.is_whole or not (
        game.settings.rulebook
        or game.settings.documents
        or options.picks_pieces
        or game.sets.keys() - {*options.only}
    ):
        proof.check_whole()
    else:
        proof.check_part([each.owner for each in sets])
    if options.low_ink:
        sets, books = _low_in_ink(sets, books)
        for each in sets:
            proof.check_redrawn(zip(each.pieces, each.artworks, strict=True))
    if options.stamps(game):
        sets = [_stamped(proof.engine, each) for each in sets]
    if options.draft:
        sets = [_with_faults_marked(proof, each) for each in sets]
    report_untranslated(game)
    printer = Printer(setup, game.title, proof.engine.assets.typesetter.label, game.words.own)
    return Prepared(proof, printer, sets, books, inked_books)


def _drawn(
    proof: Proof, owner: PieceSet, copies: Copies, options: Options, slicing: Slicing | None
) -> Drawn:
    if slicing and is_sliced(proof, owner, copies, options):
        drawn = drawn_in_slices(slicing, proof, owner, copies, options)
    else:
        drawn = proof.drawn(owner, copies)
    owner = owner._replace(title=proof.game.words(owner.title))
    return Drawn(owner, [piece for piece, _ in drawn], [artwork for _, artwork in drawn])


def _low_in_ink(sets: list[Drawn], books: list[Document]) -> tuple[list[Drawn], list[Document]]:
    from generator.finish.low_ink import LowInk

    saver = LowInk(artwork for it in sets for artwork in it.artworks)
    return (
        [it._replace(artworks=list(map(saver.artwork, it.artworks))) for it in sets],
        [it._replace(pages=list(map(saver.page, it.pages))) for it in books],
    )


def _stamped(engine: Engine, drawn: Drawn) -> Drawn:
    from generator.finish.stamp import Stamps
    from generator.reprints.digests import Digests

    if not drawn.owner.kind.is_dealt:
        return drawn
    stamps, digests = Stamps(engine.assets.typesetter), Digests(engine)
    version = engine.game.settings.version
    artworks = [
        stamps.on(artwork, version or digests.stamp(piece))
        for piece, artwork in zip(drawn.pieces, drawn.artworks, strict=True)
    ]
    return drawn._replace(artworks=artworks)


def _with_faults_marked(proof: Proof, drawn: Drawn) -> Drawn:
    from generator.finish.draft import marked

    codes: dict[object, list[str]] = {}
    for problem in proof.problems.of_pieces():
        if problem.severity == "error":
            codes.setdefault(problem.piece, []).append(problem.code)
    artworks = []
    for piece, artwork in zip(drawn.pieces, drawn.artworks, strict=True):
        own = codes.get((piece.set_name, piece.id), []) + proof.log.codes.get(piece, [])
        artworks.append(marked(artwork, own, proof.engine.assets.typesetter) if own else artwork)
    return drawn._replace(artworks=artworks)
