"""kit.pdf: the whole box in one file."""

from __future__ import annotations

from typing import NamedTuple

from generator.compose.book.documents import Document
from generator.compose.studio import Studio
from generator.frame import Artwork
from generator.model.game import PieceSet
from generator.sheets.booklet import booklet, document
from generator.sheets.kit import in_step, is_duplex, sheets_in_kit
from generator.sheets.pieces import piece_sheets
from generator.sheets.setup import Press, Run


class Printed(NamedTuple):
    owner: PieceSet
    artworks: list[Artwork]
    run: Run


def kit_run(studio: Studio, printed: list[Printed], books: list[Document], press: Press) -> Run:
    runs = [each.run for each in printed if each.owner.kind != "token"]
    if tokens := [it for each in printed if each.owner.kind == "token" for it in each.artworks]:
        runs.append(piece_sheets(tokens, "Tokens", press))
    runs += [(booklet if it.booklet else document)(it.pages, it.title, press) for it in books]
    duplex = is_duplex(runs, press.setup)
    return Run(in_step(runs, press), sum(sheets_in_kit(run, duplex) for run in runs), duplex)
