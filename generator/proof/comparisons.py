"""A layout's tests that go wrong in silence: `Ship` for `ship`, a part of a word, or a 0."""

from __future__ import annotations

from collections.abc import Iterable

from generator.layout.findings import LeftOut, Usage
from generator.layout.library import STOCK_FOLDER
from generator.model.game import Game, PieceSet
from generator.problems import Problems
from generator.rules.spellings import warn_of_spellings
from generator.rules.stray_answers import warn_of_dashes, warn_of_true_or_false
from generator.rules.undeclared_lists import warn_of_letters


def check_comparisons(game: Game, owner: PieceSet, usages: Iterable[Usage]) -> None:
    problems = game.reader.problems
    tests = dict.fromkeys(it for usage in usages for it in usage.comparisons)
    sources = [source for source, _ in tests]
    for source, place in tests:
        game.reader.check_grouping(source, place)
        warn_of_letters(source, [owner], problems)
        warn_of_true_or_false(source, [owner], place, problems)
        is_own = source in owner.fields and not place.file.startswith(STOCK_FOLDER)
        if is_own and all(it.fields[source] is not None for it in owner.pieces):
            warn_of_dashes(owner, source, (), place, problems)  # beside blanks, it is to be printed
        warn_of_spellings(source, place, owner, sources, problems)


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
