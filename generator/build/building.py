"""`build`: a game to PDFs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.build.checking import report_untranslated
from generator.build.kit import Printed, kit_run
from generator.build.options import Built, Options, Progress, Written, no_progress
from generator.build.output import write_files
from generator.build.proof import BOOKS, Proof
from generator.build.runs import contents, set_run
from generator.build.selection import Copies, selected
from generator.build.speed import no_garbage_collection
from generator.check.design import check_design
from generator.compose.book.documents import Document
from generator.compose.studio import Studio
from generator.frame import Artwork
from generator.model.game import Game, PieceSet
from generator.model.load import game_file, load_game
from generator.problems import Problems, counted
from generator.sheets.setup import Press, Run


class Job(NamedTuple):
    """One file to write."""

    name: str
    title: str
    run: Run
    what: str


def default_folder(path: Path, parent: Path = Path("output")) -> Path:
    """`output/<game>`, named after the game's folder, or its file if that is not game.yaml."""
    file = game_file(path).resolve()
    return parent / (file.parent.name if file.stem == "game" else file.stem)


@no_garbage_collection()
def build(
    path: Path, folder: Path, problems: Problems, options: Options, progress: Progress = no_progress
) -> Built | None:
    """None if errors stopped it; then nothing was written."""
    game = load_game(path, problems, options.players, options.root, options.language)
    if game is None:
        return None
    check_design(game, problems, every_count=False)
    setup = options.setup(game)
    proof = Proof(Studio(game, setup.bleed), progress)
    press = Press(setup, game.title, proof.studio.typesetter.label)
    printed = [
        _printed(proof, game.sets[name], copies, press, options)
        for name, copies in selected(game, options, problems).items()
        if copies
    ]
    books = proof.documents(
        setup.page, [it for it in BOOKS if options.is_whole or it in options.only]
    )
    if options.is_whole or not (
        game.settings["rulebook"] or options.picks_pieces or game.sets.keys() - {*options.only}
    ):
        proof.check_whole()
    report_untranslated(game)
    if problems.error_count and not options.draft:
        return None
    with problems.catching():
        jobs = [*_set_jobs(printed), *_book_jobs(books, press)]
        if options.is_whole:
            jobs.append(Job("kit", "", kit_run(proof.studio, printed, books, press), "everything"))
        return _write(game, [job for job in jobs if job.run.pages], folder, press, progress)
    return None


def _printed(
    proof: Proof, owner: PieceSet, copies: Copies, press: Press, options: Options
) -> Printed:
    drawn = proof.artworks(owner, [piece for piece, _ in copies])
    artworks = [
        artwork if artwork.count == wanted else replace(artwork, count=wanted)
        for artwork, (_, wanted) in zip(drawn, copies, strict=False)
    ]
    if options.draft:
        artworks = _with_faults_marked(proof, artworks, copies)
    owner = owner._replace(title=proof.game.words(owner.title))
    return Printed(owner, artworks, set_run(owner, artworks, press, proof.problems))


def _with_faults_marked(proof: Proof, artworks: list[Artwork], copies: Copies) -> list[Artwork]:
    from generator.compose.draft import marked

    codes: dict[object, list[str]] = {}
    for problem in proof.problems:
        if problem.severity == "error":
            codes.setdefault(problem.piece, []).append(problem.code)
    result = []
    for artwork, (piece, _) in zip(artworks, copies, strict=False):
        own = codes.get((piece.set_name, piece.id), []) + proof.log.codes.get(piece, [])
        result.append(marked(artwork, own, proof.studio.typesetter) if own else artwork)
    return result


def _set_jobs(printed: list[Printed]) -> Iterator[Job]:
    for owner, artworks, run in printed:
        yield Job(owner.name, owner.title, run, contents(owner, artworks))
        if owner.kind == "board":
            from generator.sheets.tiles import full_page

            pages = [page for artwork in artworks for page in full_page(artwork)]
            what = f"{owner.size}, for a print shop"
            yield Job(f"{owner.name}-full", owner.title, Run(pages, 0, duplex=False), what)


def _book_jobs(books: list[Document], press: Press) -> Iterator[Job]:
    for book in books:
        pages = counted(len(book.pages), "page")
        yield Job(book.name, book.title, Run(book.pages, len(book.pages), duplex=False), pages)
        if book.booklet:
            from generator.sheets.booklet import booklet

            run = booklet(book.pages, book.title, press)
            yield Job(f"{book.name}-booklet", book.title, run, f"{pages}, to fold and staple")


def _write(game: Game, jobs: list[Job], folder: Path, press: Press, progress: Progress) -> Built:
    from generator.render.pdf import Renderer

    renderer = Renderer()
    total, done = sum(len(job.run.pages) for job in jobs), count(1)
    files, written = {}, []
    for name, title, run, what in jobs:
        files[f"{name}.pdf"] = renderer.pdf(
            run.pages,
            f"{game.title}: {title}" if title else game.title,
            language=game.words.language,
            duplex=press.setup.flip if run.duplex else None,
            tick=lambda: progress("Writing PDFs", next(done), total),
        )
        written.append(
            Written(folder / f"{name}.pdf", len(run.pages), run.sheets, run.duplex, what)
        )
    notes = write_files(folder, files) if files else ["There is nothing to print."]
    return Built(game.title, written, press.setup, notes)
