"""Every card with its text and rulings. It is in every full build, so it has to be quick."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator import limits
from generator.compose.book.blocks import Block, Drawn, Heading, Paragraph
from generator.compose.book.lists import SHORT_ENTRY, sort_key
from generator.compose.book.theme import Pen
from generator.compose.flow import Laid, Lines, Stack, spaced, unbroken
from generator.compose.table_data import title_of
from generator.expressions.values import show as as_text
from generator.frame import Origin
from generator.model.game import Game, Piece, PieceSet
from generator.problems import Place
from generator.text.markup import escape
from generator.text.passage import Passage

_NOT_INDEXED = ("text", "rulings", "flavor", "art", "image", "icon", "color", "artist", "notes")
_LONG_FIELD = 32  # characters; a longer value is text, and has a line of its own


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
    labels = [
        (name, words(title_of(name)), _has_default(owner, name)) for name in _main_fields(owner)
    ]
    ruling = words("Ruling")
    pieces = sorted(owner.pieces, key=lambda piece: sort_key(words(piece.name)))

    def make(pen: Pen, width: float) -> Laid:
        props, set_text = pen.props("index"), pen.studio.typesetter.passage
        style, inner, entries = props.look.style, width - props.across, []
        for piece in pieces:
            # One at a time, simple lines take the typesetter's short cut.
            texts = _entry(game, piece, labels, ruling)
            parts = [set_text(text[: limits.TEXT.most], style) for text in texts]
            for part in parts[1:]:
                for paragraph in part.paragraphs[:1]:
                    paragraph.gap = style.paragraph_gap
            passage = Passage(
                [it for part in parts for it in part.paragraphs], style, parts[0].lexicon
            )
            passage.decorated = any(part.decorated for part in parts)
            lines = Lines(passage, props.look.size, inner, Origin(piece.place))
            is_short = len(lines.steps) <= SHORT_ENTRY
            entries.append(spaced(unbroken(lines) if is_short else lines, props, width))
        return Stack(entries)

    return Drawn(owner.place, make)


def _has_default(owner: PieceSet, name: str) -> bool:
    return owner.fields[name].default is not None or name in owner.settings["defaults"]


def _main_fields(owner: PieceSet) -> Iterator[str]:
    """Those that say something about a card, not about how it is drawn."""
    for name, field in owner.fields.items():
        last = name.rpartition("_")[2]
        if last in _NOT_INDEXED[2:] or name in _NOT_INDEXED or name.startswith("back_"):
            continue
        is_computed = name in owner.settings["computed"]
        if field.type not in ("color", "picture") and not is_computed:
            yield name


def _entry(game: Game, piece: Piece, labels: list[tuple[str, str, bool]], ruling: str) -> list[str]:
    words, get = game.words, piece.fields.get
    show = words.show if words.translating else as_text
    facts, lines = [f"×{piece.count}"] if piece.count != 1 else [], []
    body = show(get("text"))
    for name, label, has_default in labels:
        if (value := get(name)) or (value == 0 and value is not False and not has_default):
            text = show(value)
            if " " in text and text in body:
                continue  # the text was built from it
            if len(text) > _LONG_FIELD:
                lines.append(f"{label}: {text}")
            elif value is True or text.lower() in ("yes", "true"):
                facts.append(label)
            else:
                colon = "" if text[:1].isdigit() else ":"
                facts.append(text if name in ("type", "keywords") else f"{label}{colon} {text}")
    if body:
        lines.append(body)
    rulings = get("rulings") or ()
    for each in rulings if isinstance(rulings, list | tuple) else [rulings]:
        lines.append(f"*{ruling}:* {show(each)}")
    name = show(piece.name).strip()
    name = f"**{name}**" if name and "*" not in name and "\n" not in name else f"<b>{name}</b>"
    return [" · ".join([name, *facts]), *lines]
