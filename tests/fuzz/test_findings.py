"""Inputs that once broke a parser or came near to it. Each must end in a result or a message."""

import pytest

from tests.fuzz.targets import attempt

# The target, its input, and whether it is taken without an InputError.
FINDINGS = [
    ("lengths", b"9" * 400 + b"mm", True),
    ("expression", b"(" * 500, False),
    ("expression", b"T{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", False),
    ("markup", b"***<b>*<fire></i>\\", True),
    ("table", b'name,count\n"A,1\n', False),
    ("deck_list", b"9" * 400 + b" Ash", True),
    ("deck_list", b"Deck:#\xff\x9b\nSB:]\x8e 2\nSB:]\x8e Ash #-<<# c", True),
    ("game", b"decks: {d: {cards: [{? [a]: 1}]}}", True),
    ("layout", b"{use: a, parts: {a: 3}}", True),
    ("rulebook", b"{% for %}", True),
]


@pytest.mark.parametrize(("target", "data", "taken"), FINDINGS)
def test_finding(tmp_path, target, data, taken):
    assert attempt(target, data, tmp_path) == taken
