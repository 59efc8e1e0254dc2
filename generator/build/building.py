"""`build`: a game to PDFs."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.build import record
from generator.build.kit import Printed, kit_run
from generator.build.options import Built, Options, Progress, Written, no_progress
from generator.build.output import write_files
from generator.build.preparing import Prepared, loaded, prepare
from generator.build.runs import contents, set_run
from generator.build.speed import no_garbage_collection
from generator.compose.book.documents import Document
from generator.model.load import game_file
from generator.problems import Problems, counted
from generator.sheets.setup import Press, Run


class Job(NamedTuple):
    """One PDF to write."""

    name: str
    title: str
    run: Run
    what: str


class Plan(NamedTuple):
    jobs: list[Job]
    files: dict[str, bytes | None]  # others; None removes one, unless a job makes it
    notes: list[str]


def default_folder(path: Path, parent: Path = Path("output")) -> Path:
    """`output/<game>`, named after the game's folder, or its file if that is not game.yaml."""
    file = game_file(path).resolve()
    return parent / (file.parent.name if file.stem == "game" else file.stem)


@no_garbage_collection()
def build(
    path: Path, folder: Path, problems: Problems, options: Options, progress: Progress = no_progress
) -> Built | None:
    """None if errors stopped it; then nothing was written."""
    if (game := loaded(path, problems, options)) is None:
        return None
    prepared = prepare(game, options, progress, reference=not options.changed)
    printed = [
        Printed(owner, artworks, set_run(owner, artworks, prepared.press, problems))
        for owner, _, artworks in prepared.sets
    ]
    if problems.error_count and not options.draft:
        return None
    with problems.catching():
        if options.changed:
            plan = _changes(prepared, folder, options)
        else:
            plan = _everything(prepared, printed, folder, options)
        return _write(prepared, plan, folder, progress)
    return None


def _everything(prepared: Prepared, printed: list[Printed], folder: Path, options: Options) -> Plan:
    studio, press, books = prepared.studio, prepared.press, prepared.books
    plan = Plan([*_set_jobs(printed), *_book_jobs(books, press)], {}, [])
    if options.is_whole:
        plan.jobs.append(
            Job("kit", "", kit_run(studio, printed, books, press, options.low_ink), "everything")
        )
    if options.is_whole and not options.draft:
        plan.files.update(record.full_build_files(record.record_of(prepared), folder))
        if (folder / record.PINNED).is_file():
            plan.notes.append("If you print this, `punchboard pin` it: an earlier print is pinned.")
    if options.picks_pieces and (folder / record.BUILT).is_file():  # spare the whole sets' files
        return plan._replace(jobs=[job._replace(name=f"{job.name}.picked") for job in plan.jobs])
    return plan


def _changes(prepared: Prepared, folder: Path, options: Options) -> Plan:
    from generator.build.reprint import reprint

    run, copies, files, notes = reprint(prepared, folder, options)
    return Plan([Job("changes", "Changes", run, counted(copies, "piece"))], files, notes)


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


def _write(prepared: Prepared, plan: Plan, folder: Path, progress: Progress) -> Built:
    from generator.render.pdf import Renderer

    game, setup, renderer = prepared.studio.game, prepared.press.setup, Renderer()
    jobs = [job for job in plan.jobs if job.run.pages]
    total, done = sum(len(job.run.pages) for job in jobs), count(1)
    files, written = dict(plan.files), []
    for name, title, run, what in jobs:
        files[f"{name}.pdf"] = renderer.pdf(
            run.pages,
            f"{game.title}: {title}" if title else game.title,
            language=game.words.language,
            duplex=setup.flip if run.duplex else None,
            tick=lambda: progress("Writing PDFs", next(done), total),
        )
        written.append(
            Written(folder / f"{name}.pdf", len(run.pages), run.sheets, run.duplex, what)
        )
    notes = [*(write_files(folder, files) if files else []), *plan.notes]
    return Built(game.title, written, setup, notes + ["There is nothing to print."] * (not jobs))
