"""Draws a game's pieces and books, and notes everything that would print wrongly."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeGuard

from generator.books.document import Document
from generator.books.typesetting import documents
from generator.expressions.budget import spend_on_build
from generator.frame import Artwork, Fault, Frame
from generator.geometry import Size
from generator.layout.engine import BLEED, Engine
from generator.layout.findings import (
    Finding,
    Fitted,
    LeftOut,
    Mention,
    MentionGroup,
    Shown,
    Unexplained,
    Untranslated,
    Usage,
)
from generator.layout.library import STOCK_FOLDER
from generator.model.game import Game, Piece, PieceSet
from generator.pieces.drawing import Drawing, draw_piece, numbers_copies
from generator.pipeline.options import Progress, no_progress
from generator.problems import InputError, Problem
from generator.proof.color_vision import check_icon_colors
from generator.proof.edges import near_the_edge
from generator.proof.faults import FaultLog
from generator.proof.print_checks import PrintChecker
from generator.proof.twins import check_redrawn_twins, check_twins
from generator.proof.usage import FieldUse
from generator.registry import NODES
from generator.source.nodes import Scalar

Copies = list[tuple[Piece, int]]

_STEPS_A_BOX = 10
_MOST_COMPARED = 500  # tokens of one set
_OF_ONE_PIECE = ("bad-outline", "bad-edges", "bad-faces", "missing-picture")
_OF_ROOM = (
    "text-overflow",
    "layout-overflow",
    "cut-margin",
    "off-piece",
    "covered-text",
    "low-contrast",
)


class Proof:
    """`like` is a proof of the same game at another player count, whose assets are shared."""

    def __init__(
        self,
        game: Game,
        progress: Progress = no_progress,
        bleed: float = BLEED,
        like: Proof | None = None,
    ):
        self.engine: Engine = Engine(game, NODES, bleed, like.engine if like else None)
        self.game = game
        self.problems = game.reader.problems
        self.progress = progress
        self.log = FaultLog(self.problems)
        self.fields = FieldUse(game)
        self.unexplained: dict[Piece, None] = {}  # those with no room for a reminder
        self._checker = PrintChecker()
        self._backs: dict[Frame, list[Fault]] = {}
        self._noted: set[Finding] = set()
        self._checked: set[Piece] = set()
        self._shown: list[Piece] = []  # pictured somewhere, and perhaps not checked yet

    def artworks(self, owner: PieceSet) -> list[Artwork]:
        """Of all the pieces that have copies."""
        copies = [(piece, piece.count) for piece in owner.pieces if piece.count]
        return [artwork for _, artwork in self.drawn(owner, copies)]

    def drawn(
        self, owner: PieceSet, copies: Copies, ready: Iterator[Artwork | None] | None = None
    ) -> list[tuple[Piece, Artwork]]:
        """So many of each of these pieces. Copies that are numbered come one by one.

        `ready` gives, for each piece, its artwork if that was drawn and checked elsewhere.
        """
        found = []
        with self.problems.catching(owner.place):
            for done, (piece, count) in enumerate(copies):
                if not done % 64:
                    self.progress(f"Laying out {owner.name}", done, len(copies))
                if ready and (artwork := next(ready)):
                    found.append((piece, artwork))
                    continue
                try:
                    artwork = self._artwork(owner, piece)
                except InputError as error:
                    if error.code not in _OF_ONE_PIECE:
                        raise
                    self.problems.add(
                        error.problem(piece.place)._replace(cause=error.code + str(error.place))
                    )
                    continue
                if count > 1 and numbers_copies(draw_piece(self.engine, piece)):
                    each = [piece.as_copy(number + 1) for number in range(count)]
                    found += [(copy, self._artwork(owner, copy)) for copy in each]
                else:
                    is_all = artwork.count == count
                    found.append((piece, artwork if is_all else replace(artwork, count=count)))
        self.log.close()
        self.fields.check_colors(owner)
        return found

    def faultless(self, piece: Piece) -> Drawing | None:
        """A card's drawing, if it would print well and its copies are alike."""
        drawing = draw_piece(self.engine, piece)
        self._spend(piece)
        margin = self.game.sets[piece.set_name].kind.safe_margin
        front, back = drawing.artwork.front, drawing.artwork.back
        if back and back not in self._backs:
            self._backs[back] = self._faults(back, margin)
        if self._faults(front, margin) or (back and self._backs[back]) or drawing.artwork.panels:
            return None
        return None if piece.count > 1 and numbers_copies(drawing) else drawing

    def check_redrawn(self, drawn: Iterable[tuple[Piece, Artwork]]) -> None:
        """Low ink changes colours, and may lose what could be read before."""
        each = [(piece, draw_piece(self.engine, piece).artwork, low) for piece, low in drawn]
        check_redrawn_twins(each, self.problems)
        for piece, inked, artwork in each:
            if lost := self._unseen(artwork):
                said = {it.origin for it in self._unseen(inked)}
                hint = "this is in low ink: print these pieces without it"
                self.log.add(
                    piece, [it._replace(hint=hint) for it in lost if it.origin not in said]
                )
        self.log.close()

    def _unseen(self, artwork: Artwork) -> list[Fault]:
        faces = filter(None, (artwork.front, artwork.back))
        faults = (it for face in faces for it in self._checker.faults(face, -math.inf, False))
        return [it for it in faults if it.code in ("low-contrast", "hidden-icon")]

    def documents(self, paper: Size, names: Collection[str] | None = None) -> list[Document]:
        names = self.game.books if names is None else names
        books = []
        if names:
            self.progress("Laying out the rules", 0, 1)
            with self.problems.catching(self.game.settings.at("rulebook")):
                books = documents(self.engine, paper, names)
        self.check_documents(books)
        return books

    def check_documents(self, books: Sequence[Document]) -> None:
        """Their pages, and every piece that is pictured in them or on another piece."""
        for book in books:
            unasked = (
                (Untranslated,) if book.is_generated else ()
            )  # it is translated where it can be
            self._note(it for it in book.findings if not isinstance(it, unasked))
        while self._shown:
            if (piece := self._shown.pop(0)) not in self._checked:
                self._artwork(self.game.sets[piece.set_name], piece)
        self.log.close()
        for book in books:
            faults = [
                fault
                for page in book.pages
                for fault in self._faults(page.frame, 3.0 * book.bleeds)
            ]
            place = self.game.settings.at("title" if book.is_generated else "rulebook")
            if book.name in (further := self.game.settings.documents):
                place = further.at(book.name)
            self.log.add_pages(faults, place, book.is_generated)

    def check_whole(self) -> None:
        """What can be known only once everything is laid out."""
        check_icon_colors(self.game)
        self._check_sets(self.game.sets.values())
        self.fields.check([*self.game.sets.values(), *self.game.spaces.values()], is_whole=True)

    def check_part(self, sets: Sequence[PieceSet]) -> None:
        """As much of that as these sets tell by themselves."""
        self._check_sets(sets)
        self.fields.check(sets, is_whole=False)

    def _check_sets(self, sets: Iterable[PieceSet]) -> None:
        for owner in sets:
            for piece in owner.pieces:
                if not piece.count:  # the fields that its layouts read count as used
                    with suppress(InputError):
                        findings = draw_piece(self.engine, piece).findings
                        self._note(filter(_matters_unprinted, findings))
            with suppress(InputError):
                self.fields.check_layouts(owner, self._usages)
                if owner.kind.is_shaped and 1 < len(owner.pieces) <= _MOST_COMPARED:
                    printed = (it for it in owner.pieces if it.count)
                    drawn = ((it, draw_piece(self.engine, it).artwork) for it in printed)
                    check_twins(drawn, self.problems)

    def _usages(self, piece: Piece) -> list[Usage]:
        findings = draw_piece(self.engine, piece).findings
        return [it for it in findings if type(it) is Usage and it.owner.name == piece.set_name]

    def _artwork(self, owner: PieceSet, piece: Piece) -> Artwork:
        artwork, findings = draw_piece(self.engine, piece)
        self._spend(piece)
        if not self._noted.issuperset(findings):
            self._note(findings, piece)
        self._checked.add(piece)
        margin = owner.kind.safe_margin
        faults = self._faults(artwork.front, margin)
        if back := artwork.back:
            if back not in self._backs:
                self._backs[back] = self._faults(back, margin)
            faults += self._backs[back]
        if not artwork.rectangular and not any(it.severity == "error" for it in faults):
            faults += self._of_outline(artwork, margin, faults)
        if faults and (files := {it.file for it in findings if _is_error(it)}):
            faults = [it for it in faults if not _may_follow(it, files)]
        self.log.add(piece, faults)
        return artwork

    def _spend(self, piece: Piece) -> None:
        boxes, self.engine.journal.made = self.engine.journal.made, 0
        spend_on_build(boxes * _STEPS_A_BOX, piece.place)

    def _of_outline(self, artwork: Artwork, margin: float, known: list[Fault]) -> list[Fault]:
        """Each shaped panel is checked by itself, and a round or six-sided token as a whole."""
        faults = []
        for _, group, outline, *_ in artwork.panels:
            if group.is_piece:
                faults += self._checker.faults(group.frame, -math.inf)
                faults += near_the_edge(group.frame, outline, margin)
        said = {it.origin for it in known if it.code == "cut-margin"}
        for side in () if artwork.panels else filter(None, (artwork.front, artwork.back)):
            near = near_the_edge(side, artwork.outline, margin / 2, is_round=True)
            faults += [it for it in near if it.origin not in said]
        return faults

    def _faults(self, face: Frame, margin: float) -> list[Fault]:
        """What overflows is also near the edge and small: say only the first."""
        if any(fault.severity == "error" for fault in face.faults):
            return [*face.faults]
        return [*face.faults, *self._checker.faults(face, margin)]

    def _note(self, findings: Iterable[Finding], piece: Piece | None = None) -> None:
        for finding in findings:
            if isinstance(finding, Unexplained):
                self.unexplained |= {piece: None} if piece else {}
                continue
            if finding in self._noted:
                continue
            self._noted.add(finding)
            if isinstance(finding, Usage):
                self.fields.add(finding)
            elif isinstance(finding, Mention):
                self.fields.mentions.add(finding.word)
            elif isinstance(finding, MentionGroup):
                self.fields.mention_groups.add(finding.words)
            elif isinstance(finding, Untranslated):
                self.game.words.missing[finding.text] = None
            elif isinstance(finding, Shown):
                self._shown.append(finding.piece)
            elif isinstance(finding, LeftOut):
                self.fields.left_out[finding] = piece.set_name if piece else ""
            elif isinstance(finding, Fitted):
                continue
            elif piece and _is_in_row(finding, piece):
                owner = piece.set_name, piece.id  # many rows may name one missing layout
                self.problems.add(finding._replace(piece=owner, cause=finding.message))
            elif piece and _is_stock_art(finding):
                self.problems.add(finding._replace(place=piece.place_of("art")))
            else:
                self.problems.add(finding)


def _is_stock_art(problem: Problem) -> bool:
    """Which the designer mends in the piece's row."""
    file = problem.place.file if problem.place else ""
    return problem.code == "missing-picture" and file.startswith(STOCK_FOLDER)


def _is_in_row(problem: Problem, piece: Piece) -> bool:
    named = (piece.row.values.get(key) for key in ("layout", "back"))
    return any(isinstance(it, Scalar) and it.place == problem.place for it in named)


def _is_error(finding: Finding) -> TypeGuard[Problem]:
    return isinstance(finding, Problem) and finding.severity == "error"


def _may_follow(fault: Fault, broken_files: Collection[str | None]) -> bool:
    """A key that could not be read is left out, which moves and resizes what is round it."""
    return fault.code in _OF_ROOM and bool(fault.origin and fault.origin.place.file in broken_files)


def _matters_unprinted(finding: Finding) -> bool:
    is_art_to_come = isinstance(finding, Problem) and finding.code == "missing-picture"
    return not (is_art_to_come or isinstance(finding, Shown | Untranslated | LeftOut))
