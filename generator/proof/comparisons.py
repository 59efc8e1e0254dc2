"""A layout's tests that go wrong in silence: `Ship` for `ship`, a part of a word, or a 0."""

from __future__ import annotations

import re
from collections.abc import Iterable

from generator.layout.findings import LeftOut, Usage
from generator.layout.library import STOCK_FOLDER
from generator.model.game import Game, PieceSet
from generator.problems import Problems
from generator.rules.stray_answers import same_answer, warn_of_dashes, warn_of_true_or_false
from generator.rules.typos import comparisons
from generator.rules.undeclared_lists import warn_of_equal_list, warn_of_letters, warn_of_search

_TEXT_OR_NAME = re.compile(r"""'[^']*'|"[^"]*"|(?<![\w.])(\w+)""")
_LOOKED_UP = re.compile(r"\.get\(\(?(\w+)(?= ?[,)]| or )")
_ONE_WAY = "capitals count: spell it one way, here and on every piece"


def check_comparisons(game: Game, owner: PieceSet, usages: Iterable[Usage]) -> None:
    problems = game.reader.problems
    tests = dict.fromkeys(it for usage in usages for it in usage.comparisons)
    for source, place in tests:
        game.reader.check_grouping(source, place)
        warn_of_letters(source, [owner], problems)
        warn_of_true_or_false(source, [owner], place, problems)
        is_own = source in owner.fields and not place.file.startswith(STOCK_FOLDER)
        if is_own and all(it.fields[source] is not None for it in owner.pieces):
            warn_of_dashes(owner, source, (), place, problems)  # beside blanks, it is to be printed
        for name in owner.fields.keys() & _LOOKED_UP.findall(source):
            spellings: dict[str, str] = {}
            for held in _texts(owner, name):
                if (other := spellings.setdefault(held.casefold(), held)) != held and held[1:]:
                    message = f"the `{name}` '{held}' is looked up apart from '{other}'"
                    problems.warn("mixed-spelling", message, place, _ONE_WAY)
        spelt = _TEXT_OR_NAME.sub(lambda it: "card." * (it[1] in owner.fields) + it[0], source)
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
                if not any(re.search(_quoted(held), it) for it, _ in tests):
                    message = f"'{text}' does not match the `{name}` '{held}' in `{owner.name}`"
                    problems.warn("mixed-spelling", message, place, _ONE_WAY)


def check_zeros(owner: PieceSet, tests: Iterable[LeftOut], problems: Problems) -> None:
    """Where other cells are left blank, a 0 was typed to be printed."""
    for test in tests:
        for name in [test.field] if test.field else owner.fields:
            values = [(it, it.fields.get(name)) for it in owner.pieces if it.count]
            zeros = [it for it, value in values if value == 0 and value is not False]
            if zeros and any(value is None for _, value in values):
                message = f'testing `{test.source}` leaves out the 0 of "{zeros[0].name}"'
                hint = f"to print it, test `{test.source} is not none`; or else clear the cell"
                problems.warn("hidden-zero", message + ", as it does a blank", test.place, hint)
                break


def _texts(owner: PieceSet, name: str) -> list[str]:
    values = (piece.fields.get(name) for piece in owner.pieces)
    items = (it for one in values for it in (one if isinstance(one, list) else [one]))
    return sorted({it for it in items if isinstance(it, str)})


def _quoted(text: str) -> str:
    return f"['\"]{re.escape(text)}['\"]"
