"""A deck list in a workbook: one sheet is read, and the others are reported."""

from __future__ import annotations

from pathlib import Path

from generator.problems import InputError, Place, listed
from generator.source.deck_list import read_node
from generator.source.deck_list.contents import Contents, Vocabulary
from generator.source.files import Files
from generator.source.tables import list_sheets, read_table

_COLUMNS = ("name", "card", "count", "zone")


def read_sheets(path: Path, words: Vocabulary, files: Files) -> Contents:
    label, names = files.label(path), list_sheets(path, files, _COLUMNS)
    if names[1:] and any(words.zone(it) not in (None, words.main) for it in names):
        message = f"{label} has several sheets: {listed(names)}, and a list is read from one"
        hint = "put all its cards on one sheet, with a column `zone`"
        raise InputError("several-sheets", message, hint, Place(label))
    contents = read_node(read_table(path, files, None, _COLUMNS), words, files.problems)
    for name in names[1:]:
        contents.pass_over(Place(label), "the sheet", name)
    return contents
