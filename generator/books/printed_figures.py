"""A card's values as its layout prints them, so that an index does not disagree with it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from generator.expressions.expression import Template
from generator.expressions.values import Scope
from generator.frame import Text
from generator.layout.engine import Engine
from generator.layout.findings import Usage
from generator.model.game import Piece, PieceSet
from generator.pieces.drawing import draw_piece
from generator.problems import InputError, Place
from generator.source.nodes import Entries, Scalar
from generator.walk import walk

_SUM = r"(?:[-+*/\d. ()\[\]]|players\b|facts(?:\.\w++)++)*+"
_FIGURE = (
    re.compile(  # `-{{ vp }}`, `Lose {{ vp }}`, `{{ 10 + hp }}`, `{{ rent }},000` or `{{ dice }}d6`
        r"((?<!\S)(?:\d*[-−–d]|[Ll]ose ))?"
        rf"\{{\{{({_SUM})([^\W\d]\w*+)({_SUM})"
        r"(\| *(?:abs|int|round)\b[(\d) ]*)?\}\}"
        r"([,.]?0+|d\d+|[+%](?!\S))?"
    )
)
_SORTS_CARDS = ("name", "type", "keywords")  # which a frame or a colour may show

_TEST = re.compile(r"\b(?:el)?if (.*?)(?: else |[%}]\})")
_template = lru_cache(maxsize=256)(Template)

Figures = dict[str, Template | None]  # by field; None where it is printed as it is


class PrintedFigures:
    def __init__(self, engine: Engine, owner: PieceSet) -> None:
        self._scope = engine.game.scope
        self._shown: dict[Piece, Figures] = {}
        self._optional: set[str] = set()  # which the layout keeps off a card for another's sake
        with suppress(InputError):  # a piece that shows its own set's index
            findings = (it for one in owner.pieces[:1] for it in draw_piece(engine, one).findings)
            usages = [it for it in findings if isinstance(it, Usage) and not it.is_stock]
            if usages:
                pips = dict.fromkeys(name for it in usages for name in it.repeated)
                optional: set[str] = set()
                self._shown = {it: _shown(engine, it, optional) | pips for it in owner.pieces}
                self._optional = {name for it in self._shown.values() for name in it}
                self._optional.difference_update(*(it.tested for it in usages))
                self._optional |= optional

    def fields(self, piece: Piece, fields: Mapping[str, Any]) -> Mapping[str, Any]:
        changed: dict[str, Any] = {}
        shown = self._shown.get(piece, {})
        for name in (*shown, *self._optional):
            value = fields.get(name)
            is_number = type(value) is not bool and isinstance(value, int | float)
            if name not in shown:
                if is_number or (isinstance(value, str) and name not in _SORTS_CARDS):
                    changed[name] = None
            elif (
                is_number and (figure := shown[name]) and (value or figure.source[0] == "{")
            ):  # no `-0`
                changed[name] = figure(Scope(piece.fields, self._scope))
        return {**fields, **changed} if changed else fields


def _shown(engine: Engine, piece: Piece, optional: set[str]) -> Figures:
    """Adds to `optional` what an `if` within a text may pass over."""
    artwork, figures = draw_piece(engine, piece).artwork, Figures()
    for side in filter(None, (artwork.front, artwork.back)):
        for item, _ in walk(side, pieces=False):
            if type(item) is Text and item.origin:
                node = item.origin.node
                text = node.values.get("text") if isinstance(node, Entries) else node
                found = _figures(text.text, text.place) if isinstance(text, Scalar) else ()
                for name, figure in found or [(item.origin.field, None)]:
                    if isinstance(text, Scalar) and _is_under_a_test(name, text.text):
                        optional.add(name)
                        if _is_skipped(name, text, piece, engine.game.scope):
                            continue
                    figures[name] = figure if figures.get(name, figure) else None
    return figures


@lru_cache(maxsize=256)
def _is_under_a_test(name: str, source: str) -> bool:
    """Whether the text has an `if`, and one that asks about other fields."""
    tests = " ".join(_TEST.findall(source))
    return bool(tests) and name not in re.findall(r"\w+", tests)


def _is_skipped(name: str, text: Scalar, piece: Piece, scope: Scope) -> bool:
    """Whether another value would print the same."""
    if isinstance(value := piece.fields.get(name), int | float | str):
        other = f"{value}?" if isinstance(value, str) else value * 2 + 7
        with suppress(InputError):  # it may read a `let`
            say = _template(text.text, text.place)
            changed = {**piece.fields, name: other}
            return bool(say(Scope(piece.fields, scope)) == say(Scope(changed, scope)))
    return False


def _is_about(name: str, source: str) -> bool:
    """`Flees at {{ hp // 2 }} HP` does not give the `hp`, and `HP {{ 10 + hp }}` does."""
    words = set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{\{.*?\}\}|<.*?>", "", source).lower()))
    spelt_out = re.compile("|".join(r"\w*".join(it) + r"\w*" for it in name.split("_")))
    return all(map(spelt_out.fullmatch, words))  # `Level` for `lvl`


@lru_cache(maxsize=256)
def _figures(source: str, place: Place) -> list[tuple[str, Template | None]]:
    found: list[tuple[str, Template | None]] = []
    for match in _FIGURE.finditer(source) if "{%" not in source else ():
        is_sum = any(it.strip(" ()") for it in match.group(2, 4))
        is_whole = "/" not in match[4] and _is_about(match[3], source)  # a half is something else
        is_changed = is_whole if is_sum else any(match.group(1, 5, 6))
        found.append((match[3], Template(match[0], place) if is_changed else None))
    rest = re.findall(r"\{\{.*?\}\}", _FIGURE.sub("", source) if found else source)
    return found + [(name, None) for name in re.findall(r"\w+", " ".join(rest))]
