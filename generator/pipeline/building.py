"""`build`: a game to PDFs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.books.document import Document
from generator.model.load import GameSource, game_file
from generator.pipeline.bounds import bounded
from generator.pipeline.build_notes import for_fewer_players, notes_on
from generator.pipeline.garbage import no_garbage_collection
from generator.pipeline.manifest import Source, edition
from generator.pipeline.options import Built, Options, Progress, Written, no_progress
from generator.pipeline.output import Data, File, Output
from generator.pipeline.preparing import Prepared, loaded, prepare
from generator.pipeline.runs import Printed, contents, set_run
from generator.pipeline.saving import Job, Saver
from generator.pipeline.slices import ready_to_slice
from generator.problems import InputError, Problems, counted, listed
from generator.reprints import record
from generator.sheets.setup import Printer, Run


class Outputs(NamedTuple):
    jobs: list[Job]
    files: dict[str, bytes | None]  # others; None removes one, unless a job makes it
    notes: list[str]
    maker: str = "build"
    is_complete: bool = False  # so the other files of earlier builds are out of date


def default_folder(path: Path, parent: Path = Path("output")) -> Path:
    """`output/<game>`, named after the game's folder, or its file if that is not game.yaml."""
    file = game_file(path).resolve()
    return parent / (file.parent.name if file.stem == "game" else file.stem)


@bounded
@no_garbage_collection()
def build(
    path: GameSource,
    folder: Path,
    problems: Problems,
    options: Options,
    progress: Progress = no_progress,
) -> Built | None:
    """None if errors stopped it; then nothing was written."""
    with ready_to_slice(path, options) if isinstance(path, Path) else nullcontext() as slicing:
        if (game := loaded(path, problems, options)) is None:
            return None
        prepared = prepare(game, options, progress, not options.changed, slicing)
    printed = [
        Printed(owner, artworks, set_run(owner, artworks, prepared.printer, problems))
        for owner, _, artworks in prepared.sets
    ]
    if problems.error_count and not options.draft:
        return None
    with problems.catching(), Output(folder) as output:
        _adopt_older_build(output)
        if options.changed:
            outputs = _changes(prepared, printed, folder, options)
        else:
            outputs = _everything(prepared, printed, folder, options)
        if problems.error_count and not options.draft:  # on the kit's cover
            return None
        return _write(prepared, outputs, output, options, progress)
    return None


def _adopt_older_build(output: Output) -> None:
    """A folder of release 1.0 has only its record to say what was built there."""
    if record.BUILT in output.manifest.sources():
        return
    with suppress(InputError):
        old = record.read_record(output.folder / record.BUILT)
        parts = [*old.sets, *old.books, "reference", "kit"]
        names = [f"{part}{end}.pdf" for part in parts for end in ("", "-full", "-booklet")]
        source = Source("build", edition=edition(old.title, old.language))
        output.manifest.adopt([*names, record.BUILT], source)


def _everything(
    prepared: Prepared, printed: list[Printed], folder: Path, options: Options
) -> Outputs:
    proof, printer, books = prepared.proof, prepared.printer, prepared.books
    outputs = Outputs([*_set_jobs(printed), *_book_jobs(books, printer)], {}, [])
    books = [it for it in books if it.name not in proof.game.settings.documents]  # not in the box
    if options.is_whole:
        from generator.pipeline.kit import kit_run

        outputs.jobs.append(
            Job("kit", "", kit_run(proof, printed, books, printer, options.low_ink), "everything")
        )
        outputs.notes.extend(for_fewer_players(proof.game) if not options.players else ())
    outputs.notes.extend(notes_on(proof, printed, with_starters=options.is_whole))
    if options.is_whole and not options.draft:
        from generator.pipeline.recording import record_of

        outputs = outputs._replace(is_complete=True)
        outputs.files.update(record.full_build_files(record_of(prepared), folder))
        if (folder / record.PINNED).is_file():
            outputs.notes.append(
                "If you print this, `punchboard pin` it: an earlier print is pinned."
            )
    if options.picks_pieces and (folder / record.BUILT).is_file():  # spare the whole sets' files
        jobs = [job._replace(name=f"{job.name}.picked") for job in outputs.jobs]
        return outputs._replace(jobs=jobs, maker="picked")
    return outputs


def _changes(prepared: Prepared, printed: list[Printed], folder: Path, options: Options) -> Outputs:
    from generator.pipeline.reprint import reprint

    run, copies, files, notes = reprint(prepared, folder, options)
    notes += notes_on(prepared.proof, printed, with_starters=not options.only) if copies else ()
    jobs = [Job("changes", "Changes", run, counted(copies, "piece"))]
    return Outputs(jobs, files, notes, "reprint")


def _set_jobs(printed: list[Printed]) -> Iterator[Job]:
    for owner, artworks, run in printed:
        yield Job(owner.name, owner.title, run, contents(owner, artworks))
        if owner.kind.is_tiled:
            from generator.sheets.tiles import full_page

            pages = [page for artwork in artworks for page in full_page(artwork)]
            what = f"{owner.size}, for a print shop"
            yield Job(f"{owner.name}-full", owner.title, Run(pages, 0, duplex=False), what)


def _book_jobs(books: list[Document], printer: Printer) -> Iterator[Job]:
    for book in books:
        pages = counted(len(book.pages), "page")
        yield Job(book.name, book.title, Run(book.pages, len(book.pages), duplex=False), pages)
        if book.booklet:
            from generator.sheets.booklet import booklet

            run = booklet(book.pages, book.title, printer)
            yield Job(f"{book.name}-booklet", book.title, run, f"{pages}, to fold and staple")


def _write(
    prepared: Prepared, outputs: Outputs, output: Output, options: Options, progress: Progress
) -> Built:
    game, setup, folder = prepared.game, prepared.printer.setup, output.folder
    jobs = [job for job in outputs.jobs if job.run.pages]
    saver = Saver(prepared, sum(len(job.run.pages) for job in jobs), options.max_size, progress)
    files: dict[str, Data | None] = {
        **outputs.files,
        **{f"{job.name}.pdf": partial(saver.save, job) for job in jobs},
    }
    written = [
        Written(folder / f"{name}.pdf", len(run.pages), run.sheets, run.duplex, what)
        for name, _, run, what in jobs
    ]
    source = Source(outputs.maker, edition=edition(game.title, game.words.language))
    earlier = [name for name, it in output.manifest.sources().items() if it == source]
    unwanted = [name for name in earlier if name not in files and (folder / name).exists()]
    notes = []
    if files:
        # An old record would be pinned if it stayed.
        wanted = [File(name, it, source, name == record.REPRINTED) for name, it in files.items()]
        notes = output.write(wanted, lambda old: outputs.is_complete and old == source)
    if removed := [name for name in unwanted if not (folder / name).exists()]:
        notes.append(f"Removed {listed(removed)}, which the game no longer has.")
    notes += saver.notes + outputs.notes
    return Built(game.title, written, setup, notes + ["There is nothing to print."] * (not jobs))
