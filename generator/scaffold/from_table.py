"""A game from a spreadsheet: a deck and a layout for each sheet of cards."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.model.load import load_game
from generator.problems import InputError, Place, Problem, Problems, counted, listed
from generator.scaffold.card_sheets import card_tables
from generator.scaffold.columns import LEFT_OUT, Column
from generator.scaffold.folder import Contents
from generator.scaffold.guesses import guesses
from generator.scaffold.roles import survey
from generator.scaffold.table_layout import TableLayout
from generator.scaffold.trial import checked, moved, trial_folder
from generator.scaffold.writing import scalar, set_name
from generator.source import tables, yaml_file
from generator.source.files import Files
from generator.source.names import field_name
from generator.source.table.header import MAYBE_COUNT
from generator.text.markup import escape

# A size, and whether the layout is tight: a deck takes the first on which everything fits.
_FITS = (("poker", False), ("poker", True), ("tarot", True), ("jumbo", True), ("a5", True))


@dataclass
class Deck:
    name: str
    sheet: str | None
    columns: list[Column]
    fit: int = 0  # in _FITS
    total: int = 0

    @property
    def size(self) -> str:
        return _FITS[self.fit][0]

    @property
    def layout(self) -> TableLayout:
        return TableLayout(self.columns, tight=_FITS[self.fit][1])

    @property
    def layout_file(self) -> str:
        return f"layouts/{self.name}.yaml"


class TableGame:
    """Reads the table at once. If `problems` then holds an error, the table must be mended."""

    def __init__(
        self,
        table: Path,
        title: str,
        problems: Problems,
        sheets: Sequence[str] = (),
        url: str = "",
        look_around: bool = True,
    ):
        self.title = title
        self.problems = problems
        self.decks: list[Deck] = []
        self._url = url  # where the table was fetched from
        self._look_around = look_around and not url  # for pictures
        self._left_out: list[str] = []
        self._table = Path(os.path.realpath(table)) if table.is_symlink() else table
        self._files = Files(self._table.parent, problems)
        self._name = (
            "cards.yaml" if self._table.name in ("game.yaml", "game.yml") else self._table.name
        )
        with problems.catching(Place(self._files.label(table))):
            self._read(sheets)

    def _read(self, sheets: Sequence[str]) -> None:
        path = self._files.find(self._table.name)
        if not path.name.lower().endswith((*tables.SUFFIXES, *yaml_file.SUFFIXES)):
            hint = "save it as .csv, .xlsx or .ods; for card pictures, name their folder"
            raise InputError(
                "bad-table", f"{path.name} is not a kind of table that can be read", hint
            )
        found, self._left_out = card_tables(path, self._files, sheets)
        for sheet, rows in [] if self.problems.error_count else found:
            words = sheet if sheet and len(found) > 1 else "cards"
            name = set_name(words, [deck.name for deck in self.decks])
            columns = survey(rows, self._files, self._look_around)
            self.decks.append(Deck(name, sheet, columns))
        if not self.decks and not self.problems.error_count:
            hint = "give it a row of column names, such as name, count, text, and a row a card"
            raise InputError("empty-table", f"{path.name} has no cards", hint)

    def fit(self, folder: Path) -> list[Problem]:
        """Try the game out, and make room where cards overflow. Gives what `check` still says."""
        with trial_folder(self.contents()) as trial:
            problems = Problems()
            game = load_game(trial, problems)
            if game is None or problems.error_count:
                for problem in problems:
                    self.problems.add(moved(problem, trial, self._table.parent))
                return []
            for deck in self.decks:
                deck.total = game.sets[deck.name].total
            while self._make_room(found := checked(trial)[1]):
                for name, text in self._texts().items():
                    (trial / name).write_text(text, encoding="utf-8")
            return [moved(problem, trial, folder) for problem in found]

    def _make_room(self, problems: list[Problem]) -> bool:
        full = {it.piece[0] for it in problems if it.piece and it.code.endswith("-overflow")}
        decks = [deck for deck in self.decks if deck.name in full and deck.fit + 1 < len(_FITS)]
        for deck in decks:
            deck.fit += 1
        return bool(decks)

    def _texts(self) -> dict[str, str]:
        layouts = {deck.layout_file: deck.layout.text() for deck in self.decks}
        return {"game.yaml": self._game_text(), **layouts}

    def contents(self) -> Contents:
        contents: dict[str, str | Path] = {**self._texts(), self._name: self._table}
        for column in (column for deck in self.decks for column in deck.columns):
            for art in (*column.pictures.values(), *column.icons):
                contents.setdefault(art.target, art.source)
        for path in sorted(self._files.used - {self._table}):
            contents.setdefault(Path(os.path.relpath(path, self._table.parent)).as_posix(), path)
        return contents

    def notes(self) -> Iterator[str]:
        for deck in self.decks:
            larger = "" if deck.size == _FITS[0][0] else ", since the text needs the room"
            cards = counted(deck.total, "card")
            yield f"The deck `{deck.name}` has {cards} of {deck.size} size{larger}."
            yield from (f"  {line}" for line in guesses(deck.columns, deck.layout_file))
            if trimmed := deck.layout.trimmed():
                yield f"  Labels trimmed to fit: {listed(trimmed, 4)}."
        yield from self._left_out

    def _game_text(self) -> str:
        lines = ["format: 1", f"title: {scalar(self.title)}", ""]
        if self._url:
            lines += ["sources:  # `punchboard pull` fetches it again"]
            lines += [f"  {scalar(self._name)}: {scalar(self._url)}", ""]
        lines += ['colors: {accent: "#27506b"}  # tints the cards and their backs', "", "decks:"]
        for deck in self.decks:
            lines += self.deck_lines(deck)
        example = f"#   enough_cards: {{in: {self.decks[0].name}, min: 40}}"
        lines += ["", "# What must stay true as you edit. Remove each `# ` to try it."]
        return "\n".join([*lines, "# checks:", example, ""])

    def deck_lines(self, deck: Deck) -> Iterator[str]:
        yield f"  {scalar(deck.name)}:"
        remark = "" if self._url else "  # your copy: edit this one from now on"
        yield f"    cards: {scalar(self._name)}{remark}"
        if deck.sheet:
            yield f"    sheet: {scalar(deck.sheet)}"
        words = escape(deck.sheet if deck.sheet and len(self.decks) > 1 else self.title)
        if not any(column.role in ("name", "type") for column in deck.columns):
            yield f"    title: {scalar(words)}  # heads each card"
        yield f"    size: {deck.size}  # or bridge, tarot, mini-euro, square, 60x90mm…"
        yield f"    layout: {scalar(deck.layout_file)}"
        yield from _back_lines(deck, words)
        yield from _column_lines(deck.columns)


def _back_lines(deck: Deck, words: str) -> Iterator[str]:
    for column in deck.columns:
        if column.role == "back_art":
            yield f"    back: {{if: {column.name}, image: ${column.name}, if_missing: warn,"
            yield "           else: {text: $set_title, fill: accent, padding: 6, size: 18,"
            yield "                  bold: yes, align: center, valign: middle}}"
            return
    yield "    back: plain  # or pattern, a layout of your own, or none"
    yield f"    back_text: {scalar(words)}"


def _column_lines(columns: list[Column]) -> Iterator[str]:
    """Only lists are declared, so that the table can gain columns and values of any kind."""
    if named := [it for it in columns if _needs_naming(it)]:
        yield "    columns:  # the field that each of these columns fills; `none` leaves it out"
        for column in named:
            name = "none" if column.role in LEFT_OUT else column.name
            yield f"      {scalar(column.header)}: {name}"
    kept = [it for it in columns if it.role not in LEFT_OUT]
    if lists := [it for it in kept if it.is_list]:
        yield "    fields:"
        yield from (f"      {scalar(column.name)}: list" for column in lists)
        yield "    more_fields: yes  # the other columns need not be listed"
    if rounded := [it for it in kept if it.is_rounded]:
        yield "    computed:  # prints the long results of formulas rounded"
        yield from (f"      {scalar(it.name)}: {it.name} | shorten" for it in rounded)
    if changed := [it for it in kept if it.replace]:
        yield "    replace:  # text in these columns that is read as other text"
        for column in changed:
            pairs = (f"{scalar(old)}: {scalar(new)}" for old, new in column.replace.items())
            yield f"      {scalar(column.name)}: {{{', '.join(pairs)}}}"


def _needs_naming(column: Column) -> bool:
    """Naming an `Amount` or a `Number` also says whether it is the count."""
    is_unclear = field_name(column.header) in MAYBE_COUNT
    return column.name != column.key or column.role in LEFT_OUT or is_unclear
