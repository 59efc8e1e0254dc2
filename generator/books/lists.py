"""Lists from a game's data: its glossary, icons, deck-building rules and starter decks."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.books.blocks import Block, Drawn, Listing, Paragraph
from generator.books.theme import Styler
from generator.expressions.expression import Template
from generator.expressions.values import Fields
from generator.frame import Anchor, Origin
from generator.geometry import PT
from generator.ink.art import Icon
from generator.layout.engine import Engine
from generator.layout.flow import Laid, Stack, Whole, unbroken, without_strays
from generator.layout.nodes.icon import IconBox
from generator.layout.nodes.table_data import title_of
from generator.layout.nodes.text import TextBox
from generator.layout.stacks import Cells, Row
from generator.model.game import Game, Piece, PieceSet
from generator.model.symbols import NUMBER
from generator.problems import InputError, Place
from generator.text.markup import STYLE_TAGS, TAG_NAME

_SHORT_ENTRY = 6  # lines; an entry this short is not broken
_STROKED = str.maketrans("łøđħı", "lodhi")  # Unicode does not take these apart
_DIGITS = re.compile("[0-9]+")


def sort_key(name: str) -> str:
    """Without case or accents, and with numbers in their order."""
    if not name.isascii():
        name = name.casefold().translate(_STROKED)
        name = "".join(
            [it for it in unicodedata.normalize("NFKD", name) if not unicodedata.combining(it)]
        )
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), name.casefold().lstrip("\"'“‘*"))


def keyword_anchor(term: str) -> str:
    return f"keyword {term}"


class Entry(Paragraph):
    """A short paragraph in a list, which links may lead to."""

    name = ""

    def lay(self, styler: Styler, width: float) -> Laid:
        result = super().lay(styler, width)
        if self.name and styler.pages and result.steps:
            result.steps[0].anchor = Anchor(styler.pages.anchor(self.name))
        return unbroken(result) if len(result.steps) <= _SHORT_ENTRY else result


def glossary(game: Game, place: Place) -> list[Block]:
    terms, words = game.settings.glossary, game.words
    blocks: list[Block] = []
    for term in sorted(terms, key=lambda term: sort_key(words(term))):
        meaning, place = words(terms[term]), terms.at(term)
        if "{{" in meaning or "{%" in meaning:
            with game.reader.problems.catching(place):
                meaning = game.reader.noted(Template(meaning, place, words.show))(game.scope)
        symbols = game.settings.symbols  # one of them may have the amount's letter
        if term[-2:] in (" N", " X") and (not symbols or term[-1] in symbols):
            meaning = meaning.replace("{" + term[-1] + "}", term[-1])
        blocks.append(entry := Entry(place, f"<b>{words(term)}.</b> {meaning}", "entry"))
        entry.name = keyword_anchor(term)
    return blocks


class Legend(Drawn):
    def __init__(self, place: Place, icons: dict[Icon | str, str]):
        super().__init__(place, lambda styler, width: _meanings(icons, styler, width, place))
        self.icons = icons


def legend(engine: Engine, place: Place, names: Sequence[str] = ()) -> list[Block]:
    """The icons named; or those with labels; or else all that the game names or its cards use.
    Unless icons are named, symbols with labels come first."""
    game = engine.game
    declared = game.settings.icons
    labels = {name: it["label"] for name, it in declared.items() if not isinstance(it, str)}
    labelled = [name for name, label in labels.items() if label]
    icons: dict[Icon | str, str] = {}
    for name, symbol in game.settings.symbols.items():
        if symbol and not names and not isinstance(symbol, str) and symbol["label"]:
            icons["{1}" if name == NUMBER else f"{{{name}}}"] = game.words(symbol["label"])
    of_symbols = {it.casefold() for it in icons.values()}
    for name in names or labelled or dict.fromkeys([*declared, *_icons_in_text(game)]):
        with suppress(InputError):
            label = labels.get(name) or title_of(name.replace("-", "_"))
            if game.words(label).casefold() not in of_symbols:
                icons.setdefault(engine.assets.icons.find(name), game.words(label))
    return [Legend(place, icons)] if icons else []


def _icons_in_text(game: Game) -> list[str]:
    texts = [it.fields.get("text") or "" for owner in game.sets.values() for it in owner.pieces]
    found = set(re.findall(f"<({TAG_NAME})>", " ".join(map(str, texts))))
    return sorted(name for name in found if name.lower() not in STYLE_TAGS)


def _is_white(icon: Icon) -> bool:
    inks = [it.color or icon.color for it in icon.layers]
    return bool(inks) and all(it and min(it[:3]) > 0.88 for it in inks)


def _meanings(icons: dict[Icon | str, str], styler: Styler, width: float, place: Place) -> Laid:
    """Short labels stand abreast. A symbol is given as it is written in a text."""
    style = styler.props("entry")
    styler, side = styler.inside(style), style.inherited.size * PT * 1.45
    words, setter = styler.props_at(place, grow=1), styler.engine.assets.typesetter
    labels = [TextBox(words, setter.passage(it, style.inherited.style)) for it in icons.values()]
    square = styler.props_at(place, width=side, height=side)
    rim, bend = (side / 10,) * 4, (side / 5,) * 4
    dark = styler.props_at(place, width=side, height=side, fill="dimgray", padding=rim, radius=bend)
    line = styler.props_at(place, gap=side * 0.35, valign="middle")
    middle = styler.props_at(place, min_width=side, min_height=side, valign="middle")
    signs = [
        TextBox(middle, setter.passage(it, style.inherited.style))
        if isinstance(it, str)
        else IconBox(dark if _is_white(it) else square, it)
        for it in icons
    ]
    cells = [Row(line, [sign, label]) for sign, label in zip(signs, labels, strict=True)]
    widths = sorted(cell.natural_width() for cell in cells)
    longest_word = max(label.passage.min_width(style.inherited.size) for label in labels)
    wanted = max(widths[len(widths) * 3 // 4], longest_word + side * 1.35)
    count = max(1, min(4, int(width / (wanted + side / 2))))
    abreast = styler.props_at(place, columns=count, gap=side / 2, valign="middle")
    rows = [Cells(abreast, cells[at : at + count]) for at in range(0, len(cells), count)]
    result = Stack([Whole(row, width, Origin(place)) for row in rows], style.margin[2] * 0.8)
    result.before = result.after = 2 * style.margin[2]
    return unbroken(result) if len(rows) <= _SHORT_ENTRY else without_strays(result)


def deck_rules(game: Game, place: Place, name: str | None = None) -> list[Block]:
    if not game.settings.deckbuilding:
        return []
    from generator.rules.decks.words import rule_sentences

    told = {key: it for key, it in rule_sentences(game).items() if it and name in (None, key)}
    blocks: list[Block] = []
    for key, sentences in told.items():
        if len(told) > 1:
            blocks.append(Paragraph(place, game.words(title_of(key)), "heading3", keeps=True))
        blocks.append(Listing(place, [[Paragraph(place, text, "entry")] for text in sentences]))
    return blocks


def deck_lists(game: Game, place: Place, names: Sequence[str] = ()) -> list[Block]:
    """Each starter deck, as its counts and names, with a line for each zone, or else each set."""
    if not game.settings.starters:
        return []
    from generator.rules.decks.starters import starter_zones

    blocks: list[Block] = []
    for name in game.settings.starters:
        zones = starter_zones(game, name) if name in names or not names else {}
        title = game.words(title_of(name))
        if len(zones) > 1:
            blocks.append(Paragraph(place, title, "heading3", keeps=True))
        for zone, copies in zones.items():
            lines = [*_by_set(game, Counter(copies))]
            if len(zones) > 1:
                label = f"<i>{game.words(title_of(zone))} ({len(copies)}):</i>"
                lines = [f"{label} {', '.join(lines)}"]
            else:
                blocks.append(Paragraph(place, f"{title} ({len(copies)})", "heading3", keeps=True))
            blocks += [Entry(place, line, "entry") for line in lines]
    return blocks


def _told_apart(game: Game, owner: PieceSet, piece: Piece) -> str:
    """Its name; among namesakes, with the shortest value that only it has."""
    others = [it for it in owner.pieces if it.name == piece.name and it is not piece]
    own = (
        game.words.show(piece.fields[name])
        for name, field in (owner.fields.items() if others else ())
        if field.type not in ("picture", "color") and piece.fields[name] is not None
        if all(it.fields[name] != piece.fields[name] for it in others)
    )
    mark = min(own, key=lambda it: (it.isdigit(), len(it)), default="")
    return game.words(piece.name) + f" ({mark})" * bool(mark)


def _by_set(game: Game, counts: Counter[Fields]) -> Iterator[str]:
    for owner in game.sets.values():
        pieces = (it for it in owner.pieces if it.fields in counts)
        held = [(_told_apart(game, owner, it), counts[it.fields]) for it in pieces]
        held.sort(key=lambda each: sort_key(each[0]))
        if held:
            joint = "; " if any("," in name for name, _ in held) else ", "
            line = joint.join(f"<b>{count}</b>\xa0{name}" for name, count in held)
            yield re.sub(r" (?=\d)", "\xa0", line)  # alone, the 2 of `Swarm 2` is a count
