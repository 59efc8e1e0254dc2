"""The lists that a game's data makes: its glossary, icons, deck-building rules and cards."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from generator.compose.book.blocks import Block, Drawn, Heading, Listing, Paragraph, laid
from generator.compose.book.theme import Pen
from generator.compose.flow import Laid, Stack, Whole, unbroken
from generator.compose.leaves import IconBox, TextBox
from generator.compose.stacks import Cells, Row
from generator.compose.table_data import title_of
from generator.expressions.expression import Template
from generator.frame import Anchor, Origin
from generator.geometry import PT
from generator.ink.art import Icon
from generator.model.game import Game, Piece, PieceSet
from generator.problems import InputError, Place
from generator.text.markup import STYLE_TAGS, TAG_NAME, escape

if TYPE_CHECKING:
    from generator.compose.studio import Studio

_NOT_INDEXED = ("text", "rulings", "flavor", "art", "image", "icon", "color", "artist", "notes")
_MOST_FIELDS = 9
_LONG_FIELD = 32  # characters; a longer value is text, and has a line of its own
_SHORT_ENTRY = 6  # lines; an entry this short is not broken
_DIGITS = re.compile("[0-9]+")


def sort_key(name: str) -> str:
    """Without case or accents, and with numbers in their order."""
    if not name.isascii():
        name = "".join(
            [it for it in unicodedata.normalize("NFKD", name) if not unicodedata.combining(it)]
        )
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), name.casefold().lstrip("\"'“‘*"))


def keyword_anchor(term: str) -> str:
    return f"keyword {term}"


class Entry(Paragraph):
    """A short paragraph in a list, which links may lead to."""

    name = ""

    def lay(self, pen: Pen, width: float) -> Laid:
        result = super().lay(pen, width)
        if self.name and pen.pages and result.steps:
            result.steps[0].anchor = Anchor(pen.pages.anchor(self.name))
        return unbroken(result) if len(result.steps) <= _SHORT_ENTRY else result


def glossary(game: Game, place: Place) -> list[Block]:
    terms, words = game.settings["glossary"], game.words
    blocks: list[Block] = []
    for term in sorted(terms, key=lambda term: sort_key(words(term))):
        meaning, place = words(terms[term]), terms.at(term)
        if "{{" in meaning or "{%" in meaning:
            with game.reader.problems.catching(place):
                meaning = game.reader.noted(Template(meaning, place, words.show))(game.scope)
        blocks.append(entry := Entry(place, f"<b>{words(term)}.</b> {meaning}", "entry"))
        entry.name = keyword_anchor(term)
    return blocks


def legend(studio: Studio, place: Place, names: Sequence[str] = ()) -> list[Block]:
    """The icons named; or those with labels; or else all that the game names or its cards use."""
    game = studio.game
    declared = game.settings["icons"]
    labels = {name: it["label"] for name, it in declared.items() if not isinstance(it, str)}
    labelled = [name for name, label in labels.items() if label]
    icons: dict[Icon, str] = {}
    for name in names or labelled or dict.fromkeys([*declared, *_icons_in_text(game)]):
        with suppress(InputError):
            label = labels.get(name) or title_of(name.replace("-", "_"))
            icons.setdefault(studio.icons.find(name), game.words(label))
    return [Drawn(place, lambda pen, width: _meanings(icons, pen, width, place))] if icons else []


def _icons_in_text(game: Game) -> list[str]:
    texts = [it.fields.get("text") or "" for owner in game.sets.values() for it in owner.pieces]
    found = set(re.findall(f"<({TAG_NAME})>", " ".join(map(str, texts))))
    return sorted(name for name in found if name.lower() not in STYLE_TAGS)


def _meanings(icons: dict[Icon, str], pen: Pen, width: float, place: Place) -> Laid:
    """Short labels stand abreast."""
    style = pen.props("entry")
    pen, side = pen.inside(style), style.look.size * PT * 1.45
    words, setter = pen.props_at(place, grow=1), pen.studio.typesetter
    labels = [TextBox(words, setter.passage(it, style.look.style)) for it in icons.values()]
    square = pen.props_at(place, width=side, height=side)
    line = pen.props_at(place, gap=side * 0.35, valign="middle")
    cells = [
        Row(line, [IconBox(square, it), label]) for it, label in zip(icons, labels, strict=True)
    ]
    widths = sorted(cell.natural_width() for cell in cells)
    count = max(1, min(4, int(width / (widths[len(widths) * 3 // 4] + side / 2))))
    abreast = pen.props_at(place, columns=count, gap=side / 2, valign="middle")
    rows = [Cells(abreast, cells[at : at + count]) for at in range(0, len(cells), count)]
    result = Stack([Whole(row, width, Origin(place)) for row in rows], style.margin[2] * 0.8)
    result.before = result.after = 2 * style.margin[2]
    return result


def deck_rules(game: Game, place: Place, name: str | None = None) -> list[Block]:
    if not game.settings["deckbuilding"]:
        return []
    from generator.check.words import rule_sentences

    told = {key: it for key, it in rule_sentences(game).items() if it and name in (None, key)}
    blocks: list[Block] = []
    for key, sentences in told.items():
        if len(told) > 1:
            blocks.append(Paragraph(place, game.words(title_of(key)), "heading3", keeps=True))
        blocks.append(Listing(place, [[Paragraph(place, text, "entry")] for text in sentences]))
    return blocks


def deck_lists(game: Game, place: Place, names: Sequence[str] = ()) -> list[Block]:
    """Each starter deck, as its counts and names."""
    if not game.settings["starters"]:
        return []
    from generator.check.starters import starter_cards

    blocks: list[Block] = []
    for name, copies in starter_cards(game).items():
        counts = Counter(game.words.show(card) for card in copies)
        if counts and (name in names or not names):
            title = f"{game.words(title_of(name))} ({len(copies)})"
            text = ", ".join(f"<b>{counts[it]}</b>\xa0{it}" for it in sorted(counts, key=sort_key))
            blocks += [Paragraph(place, title, "heading3", keeps=True), Entry(place, text, "entry")]
    return blocks


def card_index(
    game: Game, place: Place, chosen: Sequence[PieceSet] = (), listed: bool = False
) -> list[Block]:
    """Each deck's cards by name. If `listed`, the decks' headings are bookmarks."""
    decks = [
        it for it in chosen or game.sets.values() if it.pieces and (chosen or it.kind == "deck")
    ]
    blocks: list[Block] = []
    for owner in decks:
        title = escape(game.words(owner.title))
        if len(decks) > 1 and listed:
            blocks.append(Heading(place, title, 2))
        elif len(decks) > 1:
            blocks.append(Paragraph(place, title, "heading3", keeps=True))
        blocks.append(_entries(game, owner))
    return blocks


def _entries(game: Game, owner: PieceSet) -> Block:
    words = game.words
    fields = list(_main_fields(game, owner))[:_MOST_FIELDS]
    labels = {name: words(title_of(name)) for name in fields}
    ruling = words("Ruling")
    pieces = sorted(owner.pieces, key=lambda piece: sort_key(words(piece.name)))
    entries = [Entry(it.place, _entry(game, it, labels, ruling), "index") for it in pieces]
    return Drawn(owner.place, lambda pen, width: Stack([laid(it, pen, width) for it in entries]))


def _main_fields(game: Game, owner: PieceSet) -> Iterator[str]:
    """Those that say something about a card, not about how it is drawn."""
    for name, field in owner.fields.items():
        last = name.rpartition("_")[2]
        if last in _NOT_INDEXED[2:] or name in _NOT_INDEXED or name.startswith("back_"):
            continue
        is_computed = name in owner.settings["computed"]
        if field.type not in ("color", "picture") and not is_computed:
            yield name


def _entry(game: Game, piece: Piece, labels: dict[str, str], ruling: str) -> str:
    show, get = game.words.show, piece.fields.get
    facts, lines = [f"×{piece.count}"] if piece.count != 1 else [], []
    body = show(get("text"))
    for name, label in labels.items():
        if (value := get(name)) or (value == 0 and value is not False):
            text = show(value)
            if " " in text and text in body:
                continue  # the text was built from it
            if len(text) > _LONG_FIELD:
                lines.append(f"{label}: {text}")
            elif value is True or text.lower() in ("yes", "true"):
                facts.append(label)
            else:
                facts.append(text if name in ("type", "keywords") else f"{label}\xa0{text}")
    if body:
        lines.append(body)
    rulings = get("rulings") or ()
    for each in rulings if isinstance(rulings, list | tuple) else [rulings]:
        lines.append(f"*{ruling}:* {show(each)}")
    name = show(piece.name).strip()
    name = f"**{name}**" if name and "*" not in name and "\n" not in name else f"<b>{name}</b>"
    return "\n".join([" · ".join([name, *facts]), *lines])
