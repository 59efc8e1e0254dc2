"""The rulebook, or a further document: its manuscript, in the design that the game asks for."""

from __future__ import annotations

from collections.abc import Sequence

from generator.books.blocks import Block, Paragraph
from generator.books.contents import Contents
from generator.books.document import Document
from generator.books.manuscript import book_files, manuscript
from generator.books.page_design import Design, design_of
from generator.books.page_layouts import draw_sheet
from generator.books.pages import Book, tightened
from generator.books.sidebars import is_sidebar
from generator.books.theme import book_settings, theme_of
from generator.books.title import title_block
from generator.frame import Bookmark, Frame, Page, Picture
from generator.geometry import Size
from generator.layout.engine import Engine
from generator.layout.fitting import LEAST_OF_PAINTING
from generator.model.settings import BookSettings
from generator.problems import counted
from generator.source.nodes import Node, Scalar
from generator.text.markup import escape
from generator.walk import walk

_PAGES_FOR_CONTENTS = 5
_SURELY_LONG = 300  # blocks, which fill that many pages at any usual size
_SIZE_STEP = 0.1


def written_document(engine: Engine, paper: Size, name: str) -> Document | None:
    game, settings = engine.game, book_settings(engine.game, name)
    files = book_files(game, name)[0]
    if not files and not settings.cover:
        if name == "rulebook":
            return None
        message, hint = f"the document `{name}` is empty", "give it `files` or a `cover`"
        engine.problems.error("missing-key", message, settings.place, hint)
        return Document(name, name, [])
    has_sidebars = any(map(is_sidebar, manuscript(engine, name).blocks))
    design = design_of(game, name, settings, paper, has_sidebars)
    pages = _body(engine, design, settings).drawn() if files else []
    before, after = (
        [Page(Frame(*design.size)) for _ in range(n)] for n in design.blanks(len(pages))
    )
    pages = [*before, *pages, *after]
    count = len(pages) + sum(design.covers)

    def cover(layout: Node, number: int) -> Page:
        about = {"number": number, "count": count, "section": "", "margin": 0}
        frame = draw_sheet(engine, layout, design.title, design.size, **about).frame
        if isinstance(layout, Scalar):
            _warn_of_crop(engine, layout, frame)
        return Page(frame, (Bookmark(design.title),) * (number == 1))

    pages = [cover(settings.cover, 1), *pages] if settings.cover else pages
    pages += [cover(settings.back_cover, count)] if settings.back_cover else []
    bleeds = bool(
        any(design.covers) or design.page or theme_of(engine, name).style("page").get("fill")
    )
    return Document(name, design.title, pages, settings.booklet, bleeds=bleeds)


def _body(engine: Engine, design: Design, settings: BookSettings) -> Book:
    game, text = engine.game, manuscript(engine, design.name)
    subtitle = "" if design.name == "rulebook" or text.title else escape(design.title)
    is_titled = not settings.cover if settings.title_block is None else settings.title_block
    title = [title_block(game, text.title.text if text.title else "", subtitle)] * is_titled
    blocks = text.blocks
    wanted = settings.contents
    if not text.headings or any(isinstance(block, Contents) for block in blocks):
        wanted = False
    if wanted is None and not design.single and len(blocks) > _SURELY_LONG:
        wanted = True

    def opening() -> list[Block]:
        heading = Paragraph(settings.place, game.words.own("Contents"), "heading1", keeps=True)
        return [*title, heading, Contents(settings.place)]

    front = opening() if wanted else title
    if design.single:
        book = _one_page(engine, design, [*front, *blocks], settings)
    else:
        book = Book(engine, design, [*front, *blocks])
        if wanted is None and len(book.pages) >= _PAGES_FOR_CONTENTS:
            front = opening()
            book = Book(engine, design, [*front, *blocks])
        if not settings.text_size:
            book = tightened(book, [*front, *blocks])
    return book


def _one_page(
    engine: Engine, design: Design, blocks: Sequence[Block], settings: BookSettings
) -> Book:
    """At the largest size that fits."""
    if len((book := Book(engine, design, blocks)).pages) == 1:
        return book
    low, high = min(settings.min_text_size, design.text_size), design.text_size
    book = Book(engine, design._replace(text_size=low), blocks)
    if len(book.pages) > 1:
        lines = counted(book.excess_lines(), "line")
        message = f"the rules are about {lines} too long for one page, even at {low:g} pt"
        hint = "cut some text, lower `min_text_size`, or remove `one_page`"
        engine.problems.error("text-overflow", message, settings.at("one_page"), hint)
        return book
    while high - low > 1.5 * _SIZE_STEP:
        size = round((low + high) / 2, 1)
        if len((tried := Book(engine, design._replace(text_size=size), blocks)).pages) == 1:
            book, low = tried, size
        else:
            high = size
    return book


def _warn_of_crop(engine: Engine, cover: Scalar, frame: Frame) -> None:
    """Of a cover that is one picture, whose title may be painted to its edges."""
    for art, _ in walk(frame):
        if isinstance(art, Picture) and art.origin and art.origin.place == cover.place:
            shown = min(frame.width / art.box.width, frame.height / art.box.height)
            if shown < LEAST_OF_PAINTING:
                message = (
                    f"the cover shows only {shown:.0%} of its picture, which has another shape"
                )
                hint = f"write `{{image: {cover.text}, fit: contain}}`, or `fit: cover` to crop it"
                engine.problems.warn("cropped-picture", message, cover.place, hint)
