"""A deck list is counted as it was meant, or says how it was read."""

import json

import openpyxl
import pytest

from generator.model.load import load_game
from generator.problems import Problems
from generator.rules.decks.verdict import judge_list
from generator.rules.decks.words import rule_sentences
from tests.proof.misprints.small_games import DECK, codes, drawn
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
        ("Name,Qty,Main,Side\nAnt,4.0,3.0,1.0\nBee,2.0,,2.0", 3, False),
        ("Name,Qty,Sideboard\nAnt,4,1\nBee,2,2", 6, False),
        ("Name,Qty,In deck\nAnt,3,yes\nBee,3,no", 3, True),
        ("Name,Qty,In deck?\nAnt,3,\nBee,2,x", 2, True),
        ("Name,Qty,Deck\nAnt,3,\nBee,2,", 5, False),
        ("Zone,Name,Qty\nSideboard,Ant,3\n,Bee,2", 2, True),
        ("Zone,Name,Qty\nDeck,Ant,3\n,Bee,2", 5, False),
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
        ("Bee (was x2)", "read as the copies"),
        ("Bee *4*", "*4*"),
        ("- 1 Bee", "dash"),
        ("Bee (4?)", "4?"),
        ("Bee (Bone, 4)", "Bone, 4"),
    ],
)
def test_a_comment_that_may_be_more_is_noted(tmp_path, line, said):
    assert said in str(verdict(tmp_path, "l.txt", f"3 Ant\n{line}")["notes"])


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("where: card.cost is none, max: 2", "at most 2 cards whose cost is blank"),
        ("where: card.cost != none, min: 2", "cards whose cost is not blank"),
        ("where: not card.cost, max: 2", "cards whose cost is blank or 0"),
        (
            "where: card.house and card.house != 'Red', max: 2",
            "house is not blank and house is not Red",
        ),
        (
            "where: not (card.rare or card.cost > 1), max: 2",
            "rare is blank or no and cost is at most 1",
        ),
        ("where: card.rare or card.cost and card.house, max: 2", "rare is yes or (cost is neither"),
        ("where: not (1 < card.cost < 5), max: 2", "(cost is at most 1 or cost is at least 5)"),
        ("where: card.name in facts.banned, max: 0", "no cards whose name is one of Ant, Bee"),
        ("where: card.name.startswith('A'), max: 2", "whose name starts with A"),
        (
            "per: card.name, where: card.rare, min: 0, max: 1",
            "at most 1 copy of each card marked rare",
        ),
        (
            "per: card.name, max: none if card.rare else 3",
            "any number if rare is yes, otherwise at most 3",
        ),
        ("per: card.name, max: card.cost or 3", "at most its cost (or else 3)"),
        ("sum: (card.cost + 1) * 2, max: 9", "(cost + 1) × 2"),
        ("where: 1 <= card.cost <= 5, max: 2", "whose cost is from 1 to 5"),
        ("""where: "'Re' in card.house", max: 2""", "whose house mentions Re"),
        ("sum: 9 - (card.cost - 1), max: 9", "9 - (cost - 1)"),
        ("distinct: card.name, min: 5", "must have at least 5 different cards."),
        ("distinct: card.house, max: 1", "may have at most 1 kind of house."),
        ("per: card.tags, max: 2", "at most 2 cards of each tag."),
    ],
)
def test_a_rule_is_worded_as_it_is_judged(tmp_path, rule, said):
    body = DECK + "    cards: [{name: Ant, cost: 1, house: Red, rare: yes, tags: [a]}]\n"
    body += f"facts: {{banned: [Ant, Bee]}}\ndeckbuilding: {{s: {{rules: {{r: {{{rule}}}}}}}}}"
    assert said in rule_sentences(load_game(game(tmp_path, body), Problems()))["s"][0]


def judged(folder, table, rule, more=""):
    body = f"{more}\n{DECK}    cards: c.csv\n    more_fields: yes\n    fields: {{tags: list}}\n"
    body += f"deckbuilding: {{s: {{rules: {{r: {{{rule}}}}}}}}}"
    folder = game(folder, body, {"c.csv": table, "l.txt": "3 Ant"})
    result = run("deck", folder, folder / "l.txt")
    return result.out + result.err


@pytest.mark.parametrize(("yes", "no"), [("✅", "❌"), ("✔️", "✖️"), ("x", "o"), ("Banned", "-")])
def test_a_sign_for_no_is_warned_of_with_the_verdict(tmp_path, yes, no):
    table = f"name,tags,banned\nAnt,,{no}\nBee,,{yes}"
    assert "stray-answer" in judged(tmp_path, table, "where: card.banned, max: 0")


@pytest.mark.parametrize(
    ("cell", "is_missed"),
    [
        ('"Fly\nLegend"', False),
        ("Fly / Legend", True),
        ("Legend.", True),
        ("Legend 2", True),
        ("Old Legend", False),
    ],
)
def test_a_keyword_that_is_joined_to_another(tmp_path, cell, is_missed):
    said = judged(
        tmp_path, f"name,tags\nAnt,{cell}\nBee,Legend", """where: "'Legend' in card.tags", max: 1"""
    )
    assert ("no-match" in said) == is_missed


@pytest.mark.parametrize("cost", ["5R+", "5r", "5R or 6", "5 <fire>"])
def test_a_cost_that_cannot_be_added_up(tmp_path, cost):
    rule = "sum: symbols(card.cost), max: 4"
    said = judged(tmp_path, f"name,tags,cost\nAnt,,{cost}", rule, "symbols: {R: fire}")
    assert "is not made of symbols" in said


@pytest.mark.parametrize("name", ["Ant +", "Ant+"])
@pytest.mark.parametrize("line", ["2 Ant (+)", "2 Ant [+]"])
def test_a_sign_in_brackets_may_name_another_card(tmp_path, name, line):
    folder = game(tmp_path, GAME.replace("Bee", name))
    assert [it.name for it in judge_list(load_game(folder, Problems()), line).deck["deck"]] == [
        name
    ]


def test_a_starter_with_a_cut_card_is_warned_of(tmp_path):
    body = DECK + "    cards: [{name: Ant}, {name: Bee, count: 0}]\n"
    body += "deckbuilding: {standard: {rules: {size: {exactly: 2}}}}\nstarters: {one: one.txt}\n"
    assert codes(tmp_path, body, {"one.txt": "1 Ant\n1 Bee\n"}) == ["cut-card"]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("Attack\n2 Plan", "is read as one card"),
        ("1 Plan #3", "#3"),
        ("Bee 3\nPlan 2", "is read as one card"),
        ("3 Plan (Sideboard: 2)", "the remark"),
        ("4 Plan\nSideboard: 1 Bee\n2 Plan", "only this line"),
    ],
)
def test_a_line_that_may_be_read_two_ways_has_a_note(tmp_path, lines, said):
    cards = "{name: Attack, type: Attack}, {name: Plan}, {name: 'Plan #1'}, {name: Plan 2}"
    folder = game(tmp_path, GAME.replace("{name: Ant}", cards), {"l.txt": lines})
    result = run("deck", folder, folder / "l.txt")
    assert said in result.out + result.err


def test_a_title_straight_above_a_zones_card(tmp_path):
    folder = game(tmp_path, GAME, {"l.txt": "My fen list\nSideboard: 1 Bee\n6 Ant"})
    assert run("deck", folder, folder / "l.txt").code == 0


def test_a_limit_that_depends_on_the_players_says_so(tmp_path):
    body = "players: [2, 4]\n" + GAME.replace("exactly: 6", "max: players * 5")
    folder = game(tmp_path, body, {"l.txt": "15 Ant"})
    assert "the number of players × 5" in rule_sentences(load_game(folder, Problems()))["s"][0]
    result = run("deck", folder, folder / "l.txt")
    assert "judged for 4 players" in result.out + result.err


@pytest.mark.parametrize("tags", ["(Elite, foil)", "(foil) (Elite)", "[Elite v2]"])
def test_a_variant_among_other_tags(tmp_path, tags):
    loaded = load_game(game(tmp_path, GAME.replace("Bee", "Ant (Elite)")), Problems())
    assert [it.name for it in judge_list(loaded, f"2 Ant {tags}").deck["deck"]] == ["Ant (Elite)"]


def test_a_starter_that_the_kit_cannot_make_is_named(tmp_path):
    folder = game(tmp_path, GAME + "starters: {one: one.txt}", {"one.txt": "5 Ant\n1 Bee"})
    assert 'needs more of "Ant" than' in run("build", folder, "-o", tmp_path / "o").out


def test_a_card_in_a_comment_is_noted(tmp_path):
    found = verdict(tmp_path, "l.txt", "2 Ant // 3 Bee\n4 Bee // 2 too many")
    assert found["totals"]["size"] == 6
    assert len(found["notes"]) == 1 and "3 Bee" in str(found["notes"])


def test_a_name_that_is_also_a_count_of_another_card_is_noted(tmp_path):
    loaded = load_game(game(tmp_path, GAME.replace("Bee", "3 Ant")), Problems())
    assert "3x Ant" in str(judge_list(loaded, "3 Ant").notes)
    assert not judge_list(loaded, "3x Ant\n2 3 Ant").notes


def test_a_number_in_angle_brackets_is_noted(tmp_path):
    assert "<3>" in str(verdict(tmp_path, "l.txt", "Ant <3>")["notes"])


def test_a_rule_says_that_a_zero_among_words_counts_as_blank(tmp_path):
    body = GAME.replace("Ant}", "Ant, atk: 0}").replace("Bee}", "Bee, atk: X}")
    body = body.replace("exactly: 6", "where: not card.atk, max: 2")
    assert (
        "atk is blank or 0" in rule_sentences(load_game(game(tmp_path, body), Problems()))["s"][0]
    )


def test_copies_after_a_tag(tmp_path):
    assert verdict(tmp_path, "l.txt", "Ant (Rare, 2 copies)")["totals"]["size"] == 2


@pytest.mark.parametrize(
    ("name", "code", "said"), [("Sideboard", 1, "several"), ("Ideas", 0, "Ideas")]
)
def test_a_second_sheet_of_a_list_is_reported(tmp_path, name, code, said):
    book, folder = openpyxl.Workbook(), game(tmp_path, GAME)
    book.active.append(["Name", "Count"])
    book.active.append(["Ant", 6])
    book.create_sheet(name).append(["3 Bee"])
    book.save(folder / "l.xlsx")
    result = run("deck", folder, folder / "l.xlsx")
    assert (result.code, said in result.out + result.err) == (code, True)


@pytest.mark.parametrize("text", ["Ant [upgraded]", "2 Ant\n# Cut\n1 Ant"])
def test_words_that_may_change_the_list_are_noted(tmp_path, text):
    assert judge_list(
        load_game(game(tmp_path, GAME.replace("Bee", "Ant+")), Problems()), text
    ).notes


@pytest.mark.parametrize("line", ["Ant # x4", "Ant // 2 copies", "Ant (pair)", "1 Ant (3)"])
def test_what_looks_like_a_count_and_is_not_read_is_noted(tmp_path, line):
    found = verdict(tmp_path, "l.txt", line)
    assert (found["totals"]["size"], bool(found["notes"])) == (1, True)


CLANS = DECK + "    cards: [{name: A, clan: Red}, {name: B, clan: Blue}, {name: C}]\n"
CLANS += "deckbuilding: {s: {rules: {clans: {per: card.clan, groups: {min: 3}}}}}\n"


def test_the_cards_with_no_clan_are_not_one_more_clan(tmp_path):
    folder = game(tmp_path, CLANS, {"l.txt": "A\nB\nC"})
    assert run("deck", folder, folder / "l.txt").code == 1


def test_a_build_says_that_the_cards_do_not_show_what_a_deck_rule_counts(tmp_path):
    said = run("build", game(tmp_path, CLANS), "-o", tmp_path / "out").out
    assert "go by `clan`, which the cards of `d` do not show" in said


def test_a_cap_on_groups_is_not_worded_as_a_demand(tmp_path):
    body = CLANS.replace("groups: {min: 3}", "min: 3, groups: {max: 1}")
    assert rule_sentences(load_game(game(tmp_path, body), Problems()))["s"] == [
        "In your deck, at most 1 kind of clan may have at least 3 cards."
    ]


def test_a_count_that_may_be_a_roman_sequel_is_noted(tmp_path):
    loaded = load_game(game(tmp_path, GAME.replace("Bee", "Ant II")), Problems())
    assert "Ant II" in str(judge_list(loaded, "Ant 2").notes)
    assert not judge_list(loaded, "2 Ant").notes


@pytest.mark.parametrize("leader", ["Hero: Bee\n", "Hero: Bee\n\n", "Bee\n"])
def test_a_blank_line_starts_the_sideboard_under_a_leader_too(tmp_path, leader):
    folder = game(
        tmp_path, GAME.replace("[deck,", "[hero, deck,"), {"l.txt": f"{leader}4 Ant\n\n2 Ant"}
    )
    (found,) = json.loads(run("deck", folder, folder / "l.txt", "--json").out)["decks"]
    assert found["totals"]["size"] < 6 and "sideboard" in str(found["notes"])


def test_a_card_named_like_a_zone_is_noted_as_a_heading(tmp_path):
    folder = game(tmp_path, GAME.replace("Bee", "Deck"), {"l.txt": "Ant\nDeck\nAnt\n"})
    assert 'for the card, write "1 Deck"' in run("deck", folder, folder / "l.txt").out


@pytest.mark.parametrize(
    ("name", "said"), [("Toad", "not legal"), ("Big Toad", 'another card than "Toad"')]
)
def test_an_id_beside_a_name_is_heeded(tmp_path, name, said):
    body = (
        DECK
        + f"    cards: [{{id: B02, name: Toad, cost: 1}}, {{id: B06, name: {name}, cost: 5}}]\n"
    )
    body += "deckbuilding: {s: {rules: {cheap: {sum: card.cost, max: 4}}}}\n"
    folder = game(tmp_path, body, {"l.txt": "2 Toad (B06)"})
    found = run("deck", folder, folder / "l.txt").out
    assert said in found and "could be" not in found


def test_a_split_card_is_no_heading(tmp_path):
    cards = "[{name: Fire, type: Fire}, {name: Fire // Ice, type: Ice}, {name: Ant, type: Ice}]"
    body = DECK + f"    cards: {cards}\ndeckbuilding: {{s: {{rules: {{size: {{min: 1}}}}}}}}\n"
    folder = game(tmp_path, body, {"l.txt": "Fire // Ice x2\nAnt x1\n"})
    (found,) = json.loads(run("deck", folder, folder / "l.txt", "--json").out)["decks"]
    assert found["totals"]["size"] == 3 and not found["notes"]


def test_a_build_tells_how_a_starter_was_read(tmp_path):
    body = DECK + "    cards: [{name: Hex, count: 3}, {name: Hex 2}]\nstarters: {a: l.txt}\n"
    body += "deckbuilding: {s: {rules: {size: {min: 1}}}}\n"
    folder = game(tmp_path, body, {"l.txt": "Hex 2\n"})
    assert "In the starter `a`, at " in run("build", folder, "-o", tmp_path / "o").out


def test_a_zone_is_worded_by_its_own_name(tmp_path):
    rules = "{a: {in: hero, exactly: 1}, b: {if: hero | length > 0, min: 5}}"
    body = drawn("basic") + f"deckbuilding: {{s: {{zones: [deck, hero], rules: {rules}}}}}"
    one, other = rule_sentences(load_game(game(tmp_path, body), Problems()))["s"]
    assert one == "Your hero must be a single card." and "the size of your hero" in other


@pytest.mark.parametrize("other", ["Giant Ant", "Giant"])
def test_a_tag_from_another_cards_name_is_noted(tmp_path, other):
    folder = game(tmp_path, GAME.replace("Bee", other), {"l.txt": "6 Ant (Giant)\n"})
    assert "Giant" in run("deck", folder, folder / "l.txt").out


@pytest.mark.parametrize(
    "text", ["- 3 Ant\n<!--\n- 3 Bee\n-->\n", "/*\n3 Bee\n*/\n3 Ant", "<!-- 3 Bee -->\n3 Ant\n"]
)
def test_the_cards_in_a_block_comment_are_not_counted(tmp_path, text):
    folder = game(tmp_path, GAME, {"l.md": text})
    said = run("deck", folder, folder / "l.md").out
    assert "not legal" in said and '3 Bee"' in said


@pytest.mark.parametrize(
    "text",
    [
        "1 Bee (Hero)\n4 Ant\n",
        "Hero\n1 Bee\n4 Ant [Deck]\n",
        "1 Bee [Hero]\n2 Ant\nSideboard\n1 Bee\n2 Ant (Main)\n",
    ],
)
def test_a_lines_own_zone_is_heeded(tmp_path, text):
    rules = "{a: {in: hero, exactly: 1}, b: {in: deck, exactly: 4}}"
    body = drawn("basic", "{name: Ant}, {name: Bee}")
    body += f"deckbuilding: {{s: {{zones: [deck, hero], rules: {rules}}}}}"
    folder = game(tmp_path, body, {"l.txt": text})
    assert run("deck", folder, folder / "l.txt").code == 0
