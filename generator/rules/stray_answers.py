"""Any word but yes and no makes a column text, in which a no passes an `if`."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from generator.expressions.comparing import ANSWERS, same
from generator.expressions.numbers import number_in
from generator.expressions.values import show
from generator.model.game import PieceSet
from generator.problems import Place, Problems

_YESES = {*"ytxj1✓✔☑✅👍●+", "yes", "true", "ja", "wahr", "oui", "vrai", "si", "sí", "sì", "sim"}
_NOES = {*"nfo✗✘✕✖❌❎🚫⛔👎☐-–—", "no", "false", "n/a", "none", "nein", "falsch", "non", "faux"}
_NOES |= {"nee", "não", "nope", "○"}
_NONES = {*"-–—", "n/a", "none"}
_WITH_ANSWER = re.compile(r"\b(\w+) *(?:[=!]=| is(?: not)?) *((?i:true|false))\b")


def same_answer(text: str, held: Iterable[object]) -> str | None:
    """How a column of yes and no spells the answer `text`, if it does so otherwise."""
    if text.lower() not in ANSWERS:
        return None
    typed = sorted(show(it) for it in held if type(it) is not bool)
    words = {it.lower(): it for it in typed if it}
    if not words.keys() <= {*_YESES, *_NOES, "0"}:
        return None
    meant = (it for word, it in words.items() if (word in _YESES) == ANSWERS[text.lower()])
    return next((it for it in meant if it != text), None)


def warn_of_answers(
    owner: PieceSet, name: str, mentioned: Collection[str], is_flag: bool, problems: Problems
) -> None:
    """`is_flag` if the field is tested and not printed. A `mentioned` word is allowed for."""
    if owner.fields[name].type != "text" or owner.declares(name):
        return
    given = [(it, show(value)) for it in owner.pieces if (value := it.fields.get(name))]
    words = [text.lower().rstrip("\ufe0f") for _, text in given]
    noes = [each for each, word in zip(given, words, strict=True) if word in _NOES]
    is_answers = sum(it in _NOES or it in _YESES for it in words) * 2 > len(words)
    is_answers &= not _YESES.isdisjoint(words) or "no" in words
    is_answers |= is_flag and len(set(words)) < (8 if "no" in words else 3)  # more are a quiz's
    is_answers &= "no" in words or not any(it.isdigit() and it != "1" for it in words)  # 3, X, -
    if not (is_answers and noes):
        return
    strays = [(piece, text) for piece, text in given if text.lower() not in ANSWERS]
    piece, text = (strays or noes)[0]
    if not any(it in mentioned for it in (text, *(no for _, no in noes))):
        why = "which is not yes or no" if strays else "in quotes"
        message = f'the {name} of "{piece.name}" is "{text}", {why}'
        message += f', so the column is text and "{noes[0][1]}" counts as true'
        hint = "write `yes` or `no` throughout" if strays else "leave out the quotes"
        problems.warn("stray-answer", message, piece.place_of(name), hint)


def warn_of_true_or_false(
    source: str, sets: Iterable[PieceSet], place: Place, problems: Problems
) -> None:
    """`ja` passes a bare test and a blank fails it, but neither equals `true` or `false`."""
    for name, word in _WITH_ANSWER.findall(source):
        answer = ANSWERS[word.lower()]
        for piece in (it for each in sets if name in each.fields for it in each.pieces):
            text = show(value := piece.fields.get(name))
            is_meant = text.lower().rstrip("\ufe0f") in (_YESES if answer else {*_NOES, ""})
            if is_meant and not same(value, answer) and "none" not in source:
                typed = f'"{text}"' if text else "blank"
                message = f'the {name} of "{piece.name}" is {typed}, which is not `{word}`'
                hint = f"leave out the comparison, or write `{show(answer)}` in the cell"
                hint = hint if answer or text else "write `not` before the field instead"
                problems.warn("no-match", message, place, hint)
                break


def warn_of_dashes(
    owner: PieceSet, name: str, mentioned: Collection[str], place: Place, problems: Problems
) -> None:
    """For a bare test of a column of numbers, in which `-` stands for none."""
    values = [(it, it.fields.get(name)) for it in owner.pieces]
    if not any(number_in(value) not in (None, 0, 1) for _, value in values):
        return  # a column of yes and no
    for piece, value in values:
        if isinstance(value, str) and value.lower() in _NONES and value not in mentioned:
            message = f'the {name} of "{piece.name}" is "{value}", which counts as true here'
            hint = f"clear the cell, or test `{name} is number`"
            problems.warn("stray-answer", message, place, hint)
            return
