"""Lists that are tested as texts: `Fly;Swift` not declared as one, or a list compared with `==`."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence

from generator.expressions.values import show
from generator.model.fields import ALWAYS_TEXT, list_items
from generator.model.game import Field, PieceSet
from generator.problems import Place, Problems

_ITEM = re.compile(r"[^\s.:!?]+( [^\s.:!?]+){0,2}")  # a few words, and no sentence
_AS_A_LIST = re.compile(r"\b(\w+)(?: *\| *(?:length|count|join|first|last|sort)\b|\.count\()")
_JOINT = re.compile(r"\s*(?:[\n./|&+•·*]|<br>| and | [-–—] | \d+$| ?\()\s*")


def warn_of_list(
    name: str, searched: str | None, sets: Iterable[PieceSet], problems: Problems
) -> None:
    """For a field that a rule groups by, or in which it looks for the text `searched`."""
    for each in sets:
        field = each.fields.get(name)
        if not field or field.type != "text" or name in ALWAYS_TEXT or each.declares(name):
            continue
        texts = dict.fromkeys(show(piece.fields[name]) for piece in each.pieces)
        cells = {text: list_items(text) for text in texts if text}
        if searched and not any(len(items) > 1 for items in cells.values()):
            _warn_of_part(field, searched, cells, problems)
        several = [text for text, items in cells.items() if len(items) > 1]
        if not several or not all(_ITEM.fullmatch(it) for of in cells.values() for it in of):
            continue
        if searched is None:  # "Paris, France" is no list, unless France is a value too
            firsts = {items[0] for items in cells.values() if items}
            matters = any(";" in text or firsts.intersection(cells[text][1:]) for text in several)
        else:
            sought = searched.casefold()
            found = (text for text in cells if sought in text.casefold())
            matters = any(sought not in map(str.casefold, cells[text]) for text in found)
        if matters:
            message = f'`{name}` is not declared a list, so "{several[0]}" is read as one text'
            hint = f"add `{name}: list` to the `fields` of `{each.name}`, with its other fields"
            problems.warn("undeclared-list", message, field.place, hint)


def warn_of_letters(source: str, sets: Sequence[PieceSet], problems: Problems) -> None:
    """`tags | length` of a text counts its letters."""
    for name in _AS_A_LIST.findall(source):
        warn_of_list(name, None, sets, problems)


def warn_of_search(
    name: str, searched: str, source: str, sets: Sequence[PieceSet], problems: Problems
) -> None:
    """For `searched in name`, in a rule or a layout."""
    _warn_of_joined_items(name, searched, sets, problems)
    _warn_of_case(name, searched, source, sets, problems)
    warn_of_list(name, searched, sets, problems)


def _warn_of_joined_items(
    name: str, searched: str, sets: Iterable[PieceSet], problems: Problems
) -> None:
    """`'Legend' in card.keywords` misses `Flying / Legend`, `Legend.` and `Legend 2`."""
    for piece in (it for each in sets for it in each.pieces):
        items = piece.fields.get(name)
        for item in items if isinstance(items, list) and searched not in items else ():
            if isinstance(item, str) and searched in item and searched in _JOINT.split(item):
                message = f'the {name} of "{piece.name}" have "{" ".join(item.split())}" as one'
                message += f" item, in which '{searched}' is not found"
                hint = "part the items with `;` or `,`, and put nothing else beside them"
                problems.warn("no-match", message, piece.place_of(name), hint)
                return


def _warn_of_case(
    name: str, searched: str, source: str, sets: Iterable[PieceSet], problems: Problems
) -> None:
    """`'Swarm' in card.text` misses a `swarm`, which the glossary takes for the keyword."""
    if len(searched) < 3 or re.search(r"\b(?:lower|upper)\b", source):
        return
    word = re.compile(rf"(?<!\w){re.escape(searched)}(?!\w)", re.IGNORECASE)
    for piece in (it for each in sets for it in each.pieces):
        text = piece.fields.get(name)
        found = isinstance(text, str) and searched not in text and word.search(text)
        if found and found[0] not in source:
            message = f"'{searched}' does not match the '{found[0]}' of \"{piece.name}\""
            hint = f"capitals count: spell it one way, or search `{name} | lower`"
            problems.warn("mixed-spelling", message, piece.place_of(name), hint)
            return


def warn_of_equal_list(name: str, text: str, place: Place, problems: Problems) -> None:
    """`name` is as the expression would write it."""
    message = f"`{name}` is a list, so it never equals '{text}'"
    hint = f"write `'{text}' in {name}`" if text else f"for an empty one, write `not {name}`"
    problems.warn("no-match", message, place, hint)


def _warn_of_part(field: Field, searched: str, texts: Collection[str], problems: Problems) -> None:
    """`'Elf' in card.tribe` is true of Elfbane and Anti-Elf too."""
    whole = re.compile(rf"(?<!\w){re.escape(searched)}(?:e?s)?(?!\w)")
    parts = [text for text in texts if searched in text and not whole.search(text)]
    parts += [it for it in texts if re.fullmatch(rf"\w+-{re.escape(searched)}", it)]
    if parts and len(searched) > 2 and any(map(whole.search, texts)):
        message = f"'{searched}' is also found in \"{parts[0]}\", as part of a word"
        hint = f"compare with `==`, or declare `{field.name}: list` under `fields`"
        problems.warn("undeclared-list", message, field.place, hint)
