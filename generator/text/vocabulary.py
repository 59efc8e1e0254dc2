"""What a game adds to the markup of its texts: icons' names, symbols and keywords."""

from __future__ import annotations

import re
from collections.abc import Callable, Container
from functools import partial

from generator.assets.fonts import Fonts
from generator.color import Color, parse_color
from generator.expressions.expression import Template
from generator.frame import Fault
from generator.ink.art import Icon
from generator.model.game import Game
from generator.model.symbols import Notation
from generator.problems import InputError
from generator.text import written_symbols
from generator.text.keywords import KEYWORD_STYLES, Keywords
from generator.text.markup import Block, parse
from generator.text.style import TextStyle
from generator.text.symbols import Parts, SymbolPainter, SymbolSpec
from generator.text.tags import Names


class Vocabulary:
    def __init__(self) -> None:
        self.has_symbols = False
        self.icons: Container[str] = ()
        self._symbols: tuple[Notation, SymbolPainter] | None = None
        self._names: list[str] = []  # that stay as typed, though they look like symbols
        self._keywords: Keywords | None = None
        self.has_escapes = False  # `\Flying` loses its backslash even where keywords are plain
        self._drawn: dict[str, Parts] = {}

    @classmethod
    def of(cls, game: Game, fonts: Fonts, find_icon: Callable[[str], Icon]) -> Vocabulary:
        made, settings = cls(), game.settings
        made.icons = frozenset(settings.icons)
        if settings.symbols:
            face = partial(fonts.typeface, "Fira Sans", 700)
            painter = SymbolPainter(_specs(game, find_icon), face)
            made._symbols = Notation(settings.symbols), painter
            sets = *game.sets.values(), *game.spaces.values()
            names = [game.title, *(it.name for owner in sets for it in owner.pieces)]
            made._names = written_symbols.like_symbols(names)
        if settings.glossary:
            notation = made._symbols[0] if made._symbols else None
            made._keywords = Keywords(partial(meanings, game), notation, game.piece_names)
            made.has_escapes = bool(game.settings.keyword_style or game.settings.reminders)
        made.has_symbols = bool(made._symbols)
        return made

    def occur_in(self, markup: str, style: TextStyle, reminders: int, is_cost: bool) -> bool:
        if self._symbols and (is_cost or written_symbols.may_have_symbols(markup)):
            return True
        wanted = reminders or style.keyword_style != "none" or (self.has_escapes and "\\" in markup)
        return bool(wanted and self._keywords and self._keywords.occur_in(markup))

    def cost(self, markup: str, slips: list[Fault]) -> list[Block] | None:
        return (
            written_symbols.as_cost(markup.strip(), self._symbols[0], slips)
            if self._symbols
            else None
        )

    def found(
        self, blocks: list[Block], style: TextStyle, names: Names, most: int, slips: list[Fault]
    ) -> tuple[list[Block], int]:
        """With symbols drawn, keywords styled and at `most` so many explained; and how many."""
        count = 0
        if self._keywords and (most or self.has_escapes or style.keyword_style != "none"):
            read, tag = partial(parse, names=names), style.keyword_style.lower()
            tag = tag if tag in KEYWORD_STYLES or tag in names.styles else "bold"
            blocks, count = self._keywords.marked(blocks, tag, most, read)
        if self._symbols:
            blocks = written_symbols.with_symbols(blocks, self._symbols[0], self._names, slips)
        return blocks, count

    def symbol(self, written: str) -> Parts:
        if written not in self._drawn:
            assert self._symbols
            notation, painter = self._symbols
            self._drawn[written] = painter.parts((notation.read(written) or [])[0])
        return self._drawn[written]


def meanings(game: Game) -> dict[str, str]:
    """The glossary in the edition's language, with its `{{ }}` worked out."""
    glossary, words, found = game.settings.glossary, game.words, {}
    for term, given in glossary.items():
        meaning, place = words(given or ""), glossary.at(term)
        if "{{" in meaning or "{%" in meaning:
            with game.reader.problems.catching(place):
                meaning = game.reader.noted(Template(meaning, place, words.show))(game.scope)
        found[words(term)] = meaning
    return found


def _specs(game: Game, find_icon: Callable[[str], Icon]) -> dict[str, SymbolSpec]:
    def color(text: str | None) -> Color | None:
        return parse_color(text, game.palette) if text else None

    given, specs = game.settings.symbols, {}
    for name, spec in given.items():
        specs[name] = SymbolSpec()
        with game.reader.problems.catching(given.at(name)):
            if not re.fullmatch(r"[^\s{}\[\]:]{1,20}", name):
                hint = "name it by its letters alone, such as `T`, with no spaces or brackets"
                raise InputError("bad-symbol", f"a symbol cannot be called `{name}`", hint)
            if spec is None or isinstance(spec, str):
                specs[name] = SymbolSpec(find_icon(spec) if spec else None)
            else:
                icon = find_icon(spec["icon"]) if spec["icon"] else None
                specs[name] = SymbolSpec(
                    icon, color(spec["fill"]), color(spec["color"]), spec["shape"]
                )
    return specs
