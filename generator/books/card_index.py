"""Every card with its text and rulings. It is in every full build, so it has to be quick."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from generator import limits
from generator.books.blocks import Block, Drawn, Heading, Paragraph
from generator.books.lists import sort_key
from generator.books.printed_fields import fields_of_back, printed_fields, says_nothing
from generator.books.printed_figures import PrintedFigures
from generator.books.theme import Styler
from generator.expressions.expression import Template
from generator.expressions.values import Scope
from generator.expressions.values import show as as_text
from generator.frame import Origin
from generator.layout.engine import Engine
from generator.layout.flow import Clumps, Laid, Stack, spaced
from generator.layout.nodes.table_data import column_title
from generator.model.game import Game, Piece, PieceSet
from generator.model.symbols import Notation, is_cost
from generator.problems import Place
from generator.text.markup import TAG_NAME, closed, escape
from generator.text.passage import Passage

_TAG = re.compile(f"<{TAG_NAME}>")
_LONG_FIELD = 32  # characters; a field with a longer value is prose, and has a line of its own
_SHORT_FACT = 20  # characters; a longer one may be a part of the text
_DASHES = ("-", "–", "—")
_NOTHING = ("0", "+0", *_DASHES)
_RULES_TEXT = ("rules_text", "card_text", "rules", "effect_text")  # as `text`, they need no label
_INITIALS = ("Vp", "Hp", "Xp", "Mp", "Ap")
_ANSWERS = ("yes", "true", "y", "no", "false", "n")
_TIDY = re.compile(r" +(?=[ ,]|\.(?!\d))")  # the gap that a blank leaves
# A dash is a bullet or a minus by the lines round it, so those stay together.
_NEW_PARAGRAPH = re.compile(r"\n(?! *[-+−*•])")


class _Column(NamedTuple):
    name: str
    label: str
    is_prose: bool
    is_flag: bool  # it holds only yes and no


class CardEntries(Drawn):
    owner: PieceSet


def card_index(
    game: Game, place: Place, chosen: Sequence[PieceSet] = (), listed: bool = False
) -> list[Block]:
    """Each deck's cards by name. If `listed`, the decks' headings are bookmarks."""
    decks = [
        it for it in chosen or game.sets.values() if it.pieces and (chosen or it.kind.is_dealt)
    ]
    blocks: list[Block] = []
    if any(map(_has_zeros, decks)):
        note = game.words.own("A number that is not given is 0 or blank.")
        blocks.append(Paragraph(place, f"*{note}*", "index", keeps=True))
    for owner in decks:
        if len(decks) > 1 and not owner.settings.entry and says_nothing(owner):
            continue
        title = escape(game.words(owner.title))
        if len(decks) > 1 and listed:
            blocks.append(Heading(place, title, 2))
        elif len(decks) > 1:
            blocks.append(Paragraph(place, title, "heading3", keeps=True))
        blocks.append(_entries(game, owner))
    return blocks


def _has_zeros(owner: PieceSet) -> bool:
    names = [name for name in owner.fields if not owner.settings.entry]
    return any(as_text(it.fields[name]) == "0" for name in names for it in owner.pieces)


def _entries(game: Game, owner: PieceSet) -> Block:
    words = game.words
    pieces = sorted(owner.pieces, key=lambda piece: sort_key(words(piece.name)))

    def make(styler: Styler, width: float) -> Laid:
        props, set_text = styler.props("index"), styler.engine.assets.typesetter.passage
        describe = describer(styler.engine, owner)
        style, inner, entries = props.inherited.style, width - props.across, []
        for piece in pieces:
            # One at a time, simple lines take the typesetter's short cut.
            texts = _entry(game, piece, describe(piece))
            passage = _joined([set_text(text[: limits.TEXT.most], style) for text in texts])
            lines = Clumps(passage, props.inherited.size, inner, Origin(piece.place))
            entries.append(spaced(lines, props, width))
        return Stack(entries)

    block = CardEntries(owner.place, make)
    block.owner = owner
    return block


def describer(engine: Engine, owner: PieceSet) -> Callable[[Piece], list[str]]:
    """Gives what a piece says, as lines of markup. The first, which may be empty, sums it up."""
    game, own = engine.game, owner.settings.entry
    words = game.words
    if own and words.translating:
        own = Template(words(own.source), own.place, words.show)
    columns = [
        _column(game, owner, name) for name in (() if own else printed_fields(engine, owner))
    ]
    show = words.show if words.translating else as_text
    figures = None if own else PrintedFigures(engine, owner)
    has_reverse = "back_name" in owner.fields or owner.has_answers()

    backs = fields_of_back(owner)

    def describe(piece: Piece) -> list[str]:
        fields = _with_symbols(game, piece.fields)
        if not own:
            assert figures
            fields = figures.fields(piece, fields)
            lines = _described(fields, columns, show, words.language[:2] == "en")
            return (
                lines + _reverse(fields, backs, show, words.own("Back")) if has_reverse else lines
            )
        scope = Scope({"card": piece.fields, "piece": piece.fields, **fields}, game.scope)
        lines = _NEW_PARAGRAPH.split(_TIDY.sub("", as_text(own(scope))).strip().lstrip(",;. "))
        return ["", *lines] if "\n" in lines[0] else lines

    return describe


def _reverse(
    fields: Mapping[str, Any], names: list[str], show: Callable[[Any], str], label: str
) -> list[str]:
    """A second face, or a question's answer."""
    given = ((it[5:].replace("_", " "), show(fields[it])) for it in names)
    figures = ", ".join(f"{name} {it}".removeprefix("type ") for name, it in given if it)
    said = [show(fields.get("back_name")), figures, show(fields.get("back_text"))]
    return [f"*{label}:* " + " – ".join(filter(None, said))] if said[0] or said[2] else []


def rulings_of(piece: Piece) -> Sequence[Any]:
    rulings = piece.fields.get("rulings") or ()
    return rulings if isinstance(rulings, list | tuple) else [rulings]


def _joined(parts: list[Passage]) -> Passage:
    whole = parts[0]
    for part in parts[1:]:
        if part.paragraphs:
            part.paragraphs[0].gap = whole.style.paragraph_gap
        whole.paragraphs += part.paragraphs
        whole.decorated |= part.decorated
        whole.styled |= part.styled
        whole.faults += part.faults
    return whole


def _column(game: Game, owner: PieceSet, name: str) -> _Column:
    values = (piece.fields.get(name) for piece in owner.pieces)
    is_prose = name not in ("type", "keywords") and any(
        isinstance(it, str) and len(it) > _LONG_FIELD and len(_TAG.sub("x", it)) > _LONG_FIELD
        for it in values
    )
    distinct = {as_text(piece.fields.get(name)).lower() for piece in owner.pieces}
    is_flag = not is_prose and distinct <= {*_ANSWERS, "x", "", *_NOTHING}
    label = game.words(column_title(name, owner.pieces[0].row))
    return _Column(name, label.upper() if label in _INITIALS else label, is_prose, is_flag)


@lru_cache(maxsize=4)
def _notation(names: tuple[str, ...]) -> Notation:
    return Notation(names)


def _with_symbols(game: Game, fields: Mapping[str, Any]) -> Mapping[str, Any]:
    """A cost is drawn as it is on its card."""
    if not game.settings.symbols:
        return fields
    braced = _notation(tuple(game.settings.symbols)).in_braces
    costs = {name: it for name, it in fields.items() if it and is_cost(name)}
    return {**fields, **{name: braced(as_text(it)) for name, it in costs.items()}}


def _entry(game: Game, piece: Piece, described: list[str]) -> list[str]:
    words = game.words
    show = words.show if words.translating else as_text
    name = closed(show(piece.name).strip())
    if not piece.fields["name"] and "id" not in piece.row.values:  # as in a quiz
        text = closed(show(piece.fields.get("text") or piece.fields.get("question")))
        text = text or max((it.partition(": ")[2] for it in described[1:]), key=len, default="")
        text = "" if re.match(r"[-*•] ", text) else text  # a list is no name
        if line := text and next((it for it in described[1:] if closed(it).endswith(text)), ""):
            name, described = text, [it for it in described if it is not line]
    name = f"**{name}**" if name and "*" not in name and "\n" not in name else f"<b>{name}</b>"
    name += f" (×{piece.count})" if piece.count != 1 else ""
    first, *lines = described or [""]
    for each in rulings_of(piece):
        lines.append(f"*{words.own('Ruling')}:* {show(each)}")
    return [f"{name} – {first}" if first else name, *filter(None, lines)]


def _described(
    fields: Mapping[str, Any], columns: list[_Column], show: Callable[[Any], str], in_english: bool
) -> list[str]:
    """A sentence, `Ship, with cost 3 and speed 2.`; then the longer fields, and the text."""
    get = fields.get
    kinds, facts, named, lines = (list[str]() for _ in range(4))
    body = show(get("text"))
    for name, label, is_prose, is_flag in columns:
        text = closed(show(value := get(name)))
        word = label[0].lower() + label[1:] if in_english and label[1:2].islower() else label
        if len(name) == 1 and text and "\n" not in text and (text in _DASHES or not is_flag):
            # A quiz's A, B and C stay in order, and a 0 or a dash may be the right one.
            option = f"{label}: {escape(text) if text in _DASHES else text}"
            is_line = bool(lines) or is_prose
            is_ended = is_line or text in _DASHES or text[-1] in ".?!…"
            (lines if is_line else named).append(option + "." * (not is_ended))
            continue
        if text == "0" and (is_cost(name) or (isinstance(value, str) and not is_flag)):
            facts.append(f"{word} 0")  # it is free; or among words, as a quiz's answer is
        is_answer = text.lower() in _ANSWERS
        if text in _NOTHING or not (value or (is_answer and not is_flag)):
            continue
        if is_flag and text.lower() in ("no", "false", "n"):
            continue
        if len(text) > _SHORT_FACT and text in body:
            continue  # the text was built from it
        if name in ("type", "keywords"):
            kinds.append(text)
        elif not body and name in _RULES_TEXT:
            body = text
        elif "\n" in text:  # its first line may be a bullet, or say that the others are not
            lines.append(f"{label}:\n{text}")
        elif is_prose or (lines and " " in text):  # a phrase keeps its place after the prose
            lines.append(f"{label}: {text}")
        elif is_flag and (value is True or is_answer):
            kinds.append(word.removesuffix("?"))
        elif (text[0] in "0123456789+-−{" and " " not in text) or text == "X":
            facts.append(f"{word} {text}")
        else:
            named.append(f"{label}: {text}" + "." * (text[-1:] not in ".?!…"))
    if in_english and len(facts) > 1:
        facts[-2:] = [" and ".join(facts[-2:])]
    if in_english and kinds and facts:
        facts[0] = f"with {facts[0]}"
    sentence = ", ".join(kinds + facts)
    sentence = sentence and sentence[0].upper() + sentence[1:].removesuffix(".") + "."
    return [" ".join([sentence, *named]).lstrip(), *lines, body]
