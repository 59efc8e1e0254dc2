"""`build --changed`: the sheets and the list that bring a printed box up to date."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.frame import Artwork
from generator.model.game import Game
from generator.pipeline.options import Options
from generator.pipeline.preparing import Prepared
from generator.pipeline.recording import record_of, upgraded
from generator.pipeline.runs import needs_own_sheets, set_run
from generator.problems import listed
from generator.reprints.changes import Change, Changes, compare, words_of
from generator.reprints.record import (
    CHANGES_LIST,
    CHANGES_PDF,
    PINNED,
    REPRINTED,
    Record,
    baseline,
    read_record,
)
from generator.sheets.kit import in_step, is_duplex, sheets_in_kit
from generator.sheets.pieces import piece_sheets
from generator.sheets.setup import Run

_MOST_SHOWN = 40  # lines of the list, on the terminal


class Reprint(NamedTuple):
    run: Run
    copies: int
    files: dict[str, bytes | None]  # beside the PDF; None removes one
    notes: list[str]


def reprint(prepared: Prepared, folder: Path, options: Options) -> Reprint:
    source = baseline(folder)
    whole = read_record(source)
    old = _part(whole, options.only) if options.only else whole
    new = record_of(prepared, old.paper)
    old = upgraded(old, new, prepared)
    changes = compare(old, new)
    since = "the pinned print" if source.name == PINNED else "the last full build"
    since += f" (version {old.version})" if old.version else ""
    steps = [*_piece_lines(changes, old, new, prepared), *_book_lines(old, new)]
    heading = f"Changes since {since}:" if steps else f"Nothing has changed since {since}."
    lines = [heading, *_other_edition(old, new), *steps]
    if any(it.why == "the old version" and it.entry.fields is None for it in changes.to_pull):
        lines.append("That print's record is of an older kind, which cannot say what changed.")
    text = "\n".join([f"{new.title}: a reprint list from Punchboard", "", *lines, ""])
    files = {CHANGES_PDF: None, CHANGES_LIST: text.encode() if steps else None}
    others: list[str] = []
    if not options.draft:
        # Reprints of different sets add up, until they are pinned.
        before = read_record(folder / REPRINTED) if _follows_a_reprint(folder, options) else whole
        after = _updated(before, new, options.only) if options.only else new
        others = [name for name, it in after.sets.items() if it != whole.sets.get(name)]
        others = [name for name in others if options.only and name not in options.only]
        files[REPRINTED] = after.as_bytes()
    if len(lines) > _MOST_SHOWN:
        lines[_MOST_SHOWN:] = ["  …"]
    if not options.only and _has_own_rules(prepared.game):
        lines.append("The reference is not compared: `--only reference` prints it as it now is.")
    if steps:
        lines.append(f"The list is in {folder / CHANGES_LIST}.")
    if steps and not options.draft:
        lines.append("When the box is up to date, `punchboard pin` starts the next list from here.")
    if others:
        lines.append(f"`punchboard pin` will also count your earlier reprint of {listed(others)}.")
    copies = sum(change.copies for change in changes.to_print)
    return Reprint(_sheets(changes.to_print, prepared), copies, files, lines)


def _has_own_rules(game: Game) -> bool:
    """Whether the reference says more than the cards do."""
    has_rulings = any("rulings" in it.fields for it in game.sets.values())
    return bool(game.settings["glossary"] or game.settings["deckbuilding"] or has_rulings)


def _follows_a_reprint(folder: Path, options: Options) -> bool:
    return bool(options.only) and (folder / REPRINTED).is_file()


def _part(record: Record, names: Sequence[str]) -> Record:
    return record._replace(
        sets={name: entries for name, entries in record.sets.items() if name in names},
        books={name: look for name, look in record.books.items() if name in names},
    )


def _updated(whole: Record, part: Record, names: Sequence[str]) -> Record:
    rest = _part(whole, [name for name in (*whole.sets, *whole.books) if name not in names])
    return whole._replace(sets=rest.sets | part.sets, books=rest.books | part.books)


def _sheets(to_print: list[Change], prepared: Prepared) -> Run:
    drawn, printer = {each.owner.name: each for each in prepared.sets}, prepared.printer
    pieces: list[Artwork] = []
    boards: list[Artwork] = []
    large: list[Run] = []
    for change in to_print:
        owner, _, artworks = drawn[change.set_name]
        artwork = replace(artworks[change.row], count=change.copies)
        if needs_own_sheets(owner, [artwork], printer.setup):
            large.append(set_run(owner, [artwork], printer, prepared.proof.problems))
        else:
            (boards if owner.kind.is_tiled else pieces).append(artwork)
    runs = [piece_sheets(pieces, "Changes", printer), *large]
    if boards:
        from generator.sheets.tiles import board_sheets

        runs += [board_sheets(board, board.name, printer) for board in boards]
    duplex = is_duplex(runs, printer.setup)
    return Run(in_step(runs, printer), sum(sheets_in_kit(run, duplex) for run in runs), duplex)


def _piece_lines(changes: Changes, old: Record, new: Record, prepared: Prepared) -> Iterator[str]:
    pieces = {each.owner.name: each.pieces for each in prepared.sets}
    if changes.to_print:
        yield "Print, and put in the box:"
    names = _name_counts(new)
    for change in changes.to_print:
        is_twin = names[change.set_name, change.entry.name] > 1
        place = pieces[change.set_name][change.row].place
        yield _line(change, f"; the one at {place}" * is_twin)
    if changes.to_pull:
        yield "Pull from the box:"
    names = _name_counts(old)
    for change in changes.to_pull:
        twins = names[change.set_name, change.entry.name]
        which = f"; number {change.row + 1} in the set as printed, of {twins} with that name"
        yield _line(change, which * (twins > 1))


def _name_counts(record: Record) -> Counter[tuple[str, str]]:
    return Counter((name, it.name) for name, entries in record.sets.items() for it in entries)


def _line(change: Change, which: str) -> str:
    what = f" ({change.what})" if change.what else ""
    line = f"  {change.copies} × {_called(change)} ({change.set_name}): {change.why}{what}{which}"
    return "".join(each if each.isprintable() else " " for each in line)


def _book_lines(old: Record, new: Record) -> Iterator[str]:
    for name in old.books | new.books:
        if name not in new.books:
            yield f"The {name} is no longer in the game."
        elif new.books[name] != old.books.get(name):
            state = "has changed" if name in old.books else "is new"
            yield f"The {name} {state}: build with `--only {name}` to print it."


def _other_edition(old: Record, new: Record) -> Iterator[str]:
    if old.players and new.players and old.players != new.players:
        yield f"That was for {old.players} players, and this is for {new.players} (--players)."
    if old.language != new.language:
        yield f"That was in `{old.language}`, and this is in `{new.language}` (--lang)."


def _called(change: Change) -> str:
    if words := " ".join(words_of(change.set_name, change.entry).split()):
        return f'"{words if len(words) < 50 else words[:47] + "…"}"'
    return change.entry.name
