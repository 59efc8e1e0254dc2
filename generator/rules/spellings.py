"""A field that a layout or a book tests for one spelling, where pieces have another."""

from __future__ import annotations

import re
from collections.abc import Collection

from generator.model.game import PieceSet
from generator.problems import Place, Problems
from generator.rules.stray_answers import same_answer
from generator.rules.typos import comparisons
from generator.rules.undeclared_lists import warn_of_equal_list, warn_of_search
from generator.source.names import miscased

_LOOKED_UP = re.compile(r"\.get\(\(?(\w+)(?= ?[,)]| or )")
_SELECTED = re.compile(r"""(?:select|reject)attr\(['"](\w+)['"], *['"](\w+|[=!]=)['"],""")
_TEXT_OR_NAME = re.compile(r"""'[^']*'|"[^"]*"|(?<![\w.])(\w+)""")
_ONE_WAY = "capitals count: spell it one way, here and on every piece"


def warn_of_spellings(
    source: str, place: Place, owner: PieceSet, sources: Collection[str], problems: Problems
) -> None:
    """A spelling that one of the `sources` has in quotes is allowed for."""
    for name in owner.fields.keys() & _LOOKED_UP.findall(source):
        for held, other in miscased(_texts(owner, name)):
            message = f"the `{name}` '{held}' is looked up apart from '{other}'"
            problems.warn("mixed-spelling", message, place, _ONE_WAY)
    spelt = _TEXT_OR_NAME.sub(lambda it: "card." * (it[1] in owner.fields) + it[0], source)
    spelt = _SELECTED.sub(lambda it: f" card.{it[1]} {'in' if it[2] == 'in' else '=='}", spelt)
    for name, text, is_search in comparisons(spelt):
        if name not in owner.fields:
            continue
        if is_search:
            warn_of_search(name, text, source, [owner], problems)
        if is_search and owner.fields[name].type != "list":
            continue
        if not is_search and owner.fields[name].type == "list":
            warn_of_equal_list(name, text, place, problems)
            continue
        slips = [it for it in _texts(owner, name) if it != text and text[1:]]
        slips = [it for it in slips if it.casefold() == text.casefold()]
        answer = same_answer(text, (it.fields.get(name) for it in owner.pieces))
        for held in slips or filter(None, [answer]):
            if not any(re.search(f"['\"]{re.escape(held)}['\"]", it) for it in sources):
                message = f"'{text}' does not match the `{name}` '{held}' in `{owner.name}`"
                problems.warn("mixed-spelling", message, place, _ONE_WAY)


def _texts(owner: PieceSet, name: str) -> list[str]:
    values = (piece.fields.get(name) for piece in owner.pieces)
    items = (it for one in values for it in (one if isinstance(one, list) else [one]))
    return sorted({it for it in items if isinstance(it, str)})
