"""Markdown files, through Jinja, to blocks."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from generator.compose.book.blocks import Block
from generator.compose.book.references import Manuscript
from generator.compose.book.theme import book_settings
from generator.expressions.values import Scope
from generator.model.game import Game
from generator.model.kinds import FILE, ListOf
from generator.problems import InputError, Place

if TYPE_CHECKING:
    from generator.compose.studio import Studio

_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)


class Reading:
    """Reads Markdown, and keeps its links to sections until all of it is known."""

    def __init__(self, studio: Studio):
        self.studio = studio
        self.links: list[tuple[str, Place]] = []

    def blocks(self, source: str, place: Place, scope: Scope) -> list[Block]:
        from generator.compose.book.functions import Functions
        from generator.compose.book.markdown import Inserts, Parser
        from generator.expressions.document import DocumentTemplate

        studio, inserts = self.studio, Inserts()
        source = _COMMENT.sub(lambda it: "{#" + "\n" * it[0].count("\n") + " #}", source)
        template = DocumentTemplate(source, place, studio.problems)
        rendered = template.render(Scope(Functions(studio).by_name(), scope), inserts.mark)
        studio.game.reader.mentions |= rendered.mentions
        places = [Place(place.file, line) for line in rendered.lines]
        return Parser(studio, inserts, places, self.links).parse(rendered.text)

    def check_links(self, book: Manuscript) -> None:
        for name, place in self.links if book.complete else ():
            with self.studio.problems.catching(place):
                book.find(name)


def rulebook_files(game: Game) -> tuple[list[str], Place]:
    """Those of this edition, and where they are named."""
    edition = game.settings["translations"].get(game.words.language)
    if game.words.translating and (node := edition["rulebook"]):
        return ListOf(FILE).read(node, game.reader), node.place
    settings = book_settings(game)
    return list(settings["files"]), settings.at("files")


def read_rulebook(studio: Studio) -> Manuscript:
    game, reading = studio.game, Reading(studio)
    names, place = rulebook_files(game)
    files, blocks, complete = game.reader.files, [], True
    for name in names:
        try:
            path = files.find(name, place)
            blocks += reading.blocks(files.read_text(path), Place(files.label(path)), game.scope)
        except InputError as error:
            studio.problems.add(error.problem(place))
            complete = False
    book = Manuscript(blocks, complete)
    reading.check_links(book)
    return book
