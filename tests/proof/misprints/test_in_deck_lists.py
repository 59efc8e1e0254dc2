"""A deck list is counted as it was meant, or says how it was read."""

import json

import pytest

from tests.proof.misprints.small_games import DECK
from tests.support import game, run

GAME = DECK + "    cards: [{name: Ant}, {name: Bee}]\n"
GAME += "deckbuilding: {s: {zones: [deck, sideboard], rules: {size: {exactly: 6}}}}\n"


def verdict(folder, name, text):
    folder = game(folder, GAME, {name: text})
    return json.loads(run("deck", folder, folder / name, "--json").out)["decks"][0]


@pytest.mark.parametrize(
    ("table", "size", "is_noted"),
    [
        ("Name,Qty,Main,Side\nAnt,4,3,1\nBee,3,3,0", 6, False),
        ("Name,Qty,Main,Side\nAnt,4,4,\nBee,3,,3", 4, False),
        ("Name,Qty,Sideboard\nAnt,4,1\nBee,2,2", 6, False),
        ("Name,Qty,In deck\nAnt,3,yes\nBee,3,no", 3, True),
        ("Name,Qty,In deck?\nAnt,3,\nBee,2,x", 2, True),
        ("Name,Qty,Deck\nAnt,3,\nBee,2,", 5, False),
    ],
)
def test_a_column_for_the_deck_beside_a_count(tmp_path, table, size, is_noted):
    found = verdict(tmp_path, "l.csv", table)
    assert (found["totals"]["size"], bool(found["notes"])) == (size, is_noted)


def test_two_counts_that_disagree_are_refused(tmp_path):
    folder = game(tmp_path, GAME, {"l.csv": "Name,Qty,Deck\nAnt,2,1\nBee,2,1"})
    result = run("deck", folder, folder / "l.csv")
    assert result.code == 1
    assert '"Ant" has a count of 2, but 1 under its zones' in result.out


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("3 Bee # side", "sideboard"),
        ("Bee #3", "#3"),
        ("Bee *4*", "*4*"),
        ("- 1 Bee", "dash"),
        ("Bee (4?)", "4?"),
        ("Bee (Bone, 4)", "Bone, 4"),
    ],
)
def test_a_comment_that_may_be_more_is_noted(tmp_path, line, said):
    assert said in str(verdict(tmp_path, "l.txt", f"3 Ant\n{line}")["notes"])
