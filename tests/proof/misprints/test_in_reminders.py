"""A reminder says what its keyword says."""

import pytest

from tests.proof.misprints.small_games import DECK, TABLE, drawn, printed
from tests.support import game, run


def test_a_reminder_takes_the_whole_amount(tmp_path):
    amounts = ["2", "1,000", "2.5", "1-3", "2d6+1", "X", "50%", "1/2", "2 - 4", "1 or 2"]
    amounts += ["2 + your level", "1 1/2", "2 x 3", "1~3"]
    cards = "".join(f"      - {{name: C{it}, text: 'Bounty {it}.'}}\n" for it in amounts)
    cards = cards.replace("C1,000", "C") + "      - {name: Z, text: 'Bounty 7, then draw.'}\n"
    terms = "glossary:\n  Bounty N: Gain {N} gold.\nreminders: yes\n"
    text = printed(tmp_path, f"{terms}{DECK}    cards:\n{cards}")
    assert [it for it in [*amounts, "7"] if f"(Gain {it} gold.)" not in text] == []


def test_each_amount_has_its_reminder(tmp_path):
    terms = "glossary: {Ward N: Costs N more.}\nreminders: yes\n"
    text = printed(tmp_path, terms + drawn("basic", "{name: A, text: Ward 2. Ward 3. Ward 2.}"))
    assert (text.count("Costs 2 more"), text.count("Costs 3 more")) == (1, 1)


def test_a_reminder_follows_the_whole_sentence(tmp_path):
    terms = "glossary: {Drain N: Steal N life.}\nreminders: yes\n"
    text = printed(
        tmp_path, terms + drawn("basic", "{name: A, text: Drain 2 a turn (max. 6). Draw.}")
    )
    assert "(max. 6). (Steal 2 life.) Draw." in text


def test_reminders_reach_a_column_of_rules_by_another_name(tmp_path):
    body = "glossary: {Guard: Blocks.}\nreminders: yes\n" + TABLE
    body += "    layout: {padding: 6, column: [$rules_text, $flavor_text]}"
    text = printed(tmp_path, body, {"c.csv": "Name,Rules Text,Flavor Text\nA,Guard.,On guard."})
    assert text.count("(Blocks.)") == 1


def test_a_hyphened_keyword_gets_no_other_keywords_reminder(tmp_path):
    terms = "glossary: {Armor: Blocks., Armor Piercing: Pierces.}\nreminders: yes\n"
    text = printed(tmp_path, terms + drawn("basic", "{name: A, text: Armor-piercing. Armor-like.}"))
    assert "Armor-piercing. (Pierces.) Armor-like." in text and "Blocks" not in text


def test_a_reminder_multiplies_its_amount(tmp_path):
    terms = "glossary: {Heal X: 'Mend X, or 2X at rest.'}\nreminders: yes\n"
    text = printed(tmp_path, terms + drawn("basic", "{text: Give Heal 3 to 2 units.}"))
    assert "(Mend 3, or 2×3 at rest.)" in text


def test_an_x_ray_is_no_amount(tmp_path):
    terms = "glossary: {Burn X: X-rays hit X-sided dice.}\nreminders: yes\n"
    text = printed(tmp_path, terms + drawn("basic", "{text: Burn 4}"))
    assert "X-rays hit 4-sided" in text


def test_an_altered_keyword_gets_no_reminder(tmp_path):
    terms = "glossary: {Drain N: Steal N life., Strike: Attack once.}\nreminders: yes\n"
    text = printed(tmp_path, terms + drawn("basic", "{text: Drain 2 per Goblin. Double Strike.}"))
    assert (
        "Drain 2 per Goblin. Double Strike." in text and "(" not in text.partition("Strike")[2][:3]
    )


def test_a_keyword_that_is_denied_gets_no_reminder(tmp_path):
    terms = "glossary: {Lurk: Hides.}\nreminders: yes\n"
    assert "Hides" not in printed(tmp_path, terms + drawn("basic", "{text: Can't lurk.}"))


def test_a_plain_noun_is_no_keyword(tmp_path):
    terms = "glossary: {Rest: Skip a move.}\nreminders: yes\n"
    assert "Skip" not in printed(tmp_path, terms + drawn("basic", "{text: Keep the rest of them.}"))


def test_no_reminder_gives_part_of_an_amount(tmp_path):
    terms = "glossary: {Burn N: Deal N.}\nreminders: yes\n"
    assert "Deal" not in printed(
        tmp_path,
        terms
        + drawn(
            "basic",
            "{text: 'Burn 3, 4 or 5. Burn 2×. Burn 2 + level. Burn 2 foes. Burn 2 of them. Burn 2 <fire>.'}",
        ),
    )


def test_a_sentence_may_start_with_a_figure(tmp_path):
    terms = "glossary: {Flying: Hard to block.}\nreminders: yes\n"
    text = printed(tmp_path, terms + drawn("basic", "{text: 'Flying, max. 2 turns. 1 Rat joins.'}"))
    assert "max. 2 turns. (Hard to block.) 1 Rat joins." in text


def test_a_keyword_in_a_cards_name_is_only_a_word(tmp_path):
    terms = "glossary: {Flying: Hard to block.}\nreminders: yes\n"
    cards = "{name: Flying Pig, text: Flying.}, {name: Farmer, text: Find a Flying Pig.}"
    assert printed(tmp_path, terms + drawn("basic", cards)).count("Hard to block") == 1


@pytest.mark.parametrize("text", ["Has no Flying.", "Cannot be given Flying.", "Loses Flying."])
def test_a_denied_keyword_has_no_reminder(tmp_path, text):
    terms = "glossary: {Flying: Hard to block.}\nreminders: yes\n"
    assert "Hard" not in printed(tmp_path, terms + drawn("basic", f"{{text: {text}}}"))


def test_a_reminder_names_a_keyword_that_the_card_does_not_have(tmp_path):
    terms = "glossary: {Guard: Blocks.}\nreminders: yes\n"
    text = printed(tmp_path, terms + drawn("basic", "{text: Ignores Guard.}, {text: Has Guard.}"))
    assert "Ignores Guard. (Guard: Blocks.)" in text and "Has Guard. (Blocks.)" in text


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Foes lose Flying and Guard.", "Foes lose Flying and Guard. "),
        ("Ignores Flying or Guard.", "(Flying: Soars. Guard: Blocks.)"),
        ("Immune to: Flying.", "(Flying: Soars.)"),
        ("Flying enemies get -1.", "(Flying: Soars.)"),
        ("Gains Flying and Guard until dawn.", "(Soars. Blocks.)"),
    ],
)
def test_keywords_in_a_list_share_their_verb(tmp_path, text, said):
    terms = "glossary: {Flying: Soars., Guard: Blocks.}\nreminders: yes\n"
    found = printed(tmp_path, terms + drawn("basic", f"{{text: '{text}'}}"))
    assert said in found and found.count("(") == said.count("(")


def test_a_reminder_keeps_an_inch_mark_and_not_a_quote(tmp_path):
    terms = "glossary: {Range N: Hits within N.}\nreminders: yes\n"
    cards = """{name: A, text: 'Range 12".'}, {name: B, text: 'It has "Range 3".'}"""
    text = printed(tmp_path, terms + drawn("basic", cards))
    assert 'within 12".' in text.replace("”", '"') and "within 3." in text


@pytest.mark.parametrize(
    "text", ["Anti-Flying.", "+2 vs. Flying.", "Hits Ground, Flying.", "Draw if a foe has Flying."]
)
def test_a_keyword_that_the_card_lacks_is_named(tmp_path, text):
    terms = "glossary: {Flying: Soars.}\nreminders: yes\n"
    assert "(Flying: Soars.)" in printed(tmp_path, terms + drawn("basic", f"{{text: '{text}'}}"))


def test_one_of_two_amounts_in_a_sentence_is_named(tmp_path):
    terms = "glossary: {Armor N: Stop N.}\nreminders: yes\n"
    card = "{text: 'Has Armor 2 if red, or else Armor 3.'}"
    assert "(Armor 2: Stop 2." in printed(tmp_path / "a", terms + drawn("basic", card))
    card = card.replace("if red", "per Elf")
    assert "(Armor 3: Stop 3." in printed(tmp_path / "b", terms + drawn("basic", card))


@pytest.mark.parametrize(
    "text", ["Draw 2 fewer cards.", "Draw 2 or 3 cards.", "Draw 1, or 3 at night."]
)
def test_no_reminder_for_an_amount_that_goes_on(tmp_path, text):
    terms = "glossary: {Draw N: Take N.}\nreminders: yes\n"
    assert "Take" not in printed(tmp_path, terms + drawn("basic", f"{{text: '{text}'}}"))


def test_an_amount_of_dice_and_a_compass_point(tmp_path):
    terms = "glossary: {Dash N: 'Go Nd6 N, S or E.'}\nreminders: yes\n"
    assert "Go 2d6 N, S" in printed(tmp_path, terms + drawn("basic", "{text: Dash 2.}"))


def test_a_keyword_with_an_amount_and_without_one_has_two_meanings(tmp_path):
    body = "reminders: yes\nglossary: {Pierce: Ignore all., Pierce N: 'Ignore N, N or S, N/A.'}\n"
    cards = "{name: A, text: Pierce 2}, {name: B, text: Pierce}"
    text = printed(tmp_path, body + drawn("basic", cards))
    assert "Pierce 2 (Ignore 2, N or S, N/A.)" in text and "Pierce (Ignore all.)" in text


@pytest.mark.parametrize(
    "verb", ["never gains", "never has", "no longer has", "doesn't have", "lost"]
)
def test_a_keyword_that_is_denied_in_any_tense_is_not_explained(tmp_path, verb):
    body = "reminders: yes\nglossary: {Flying: Hard to block.}\n"
    text = printed(tmp_path, body + drawn("basic", f"{{name: A, text: This {verb} Flying.}}"))
    assert "Flying" in text and "block" not in text


@pytest.mark.parametrize(
    "words", ["Remove a charge counter.", "It ends in a charge.", "Take it free of charge."]
)
def test_a_keyword_used_as_a_plain_noun_is_not_explained(tmp_path, words):
    body = "reminders: yes\nglossary: {Charge: Attack at once.}\n"
    text = printed(tmp_path, body + drawn("basic", f"{{name: A, text: {words}}}"))
    assert words in text and "once" not in text


def test_a_letter_that_is_a_shape_or_a_direction_stays(tmp_path):
    body = "reminders: yes\nglossary: {Blast X: Hit X in an X-shaped area., "
    body += "Drift N: Go N to the N edge., Range N: Hit N away.}\n"
    cards = "{name: A, text: Blast 3}, {name: B, text: Drift 2}, {name: C, text: Range +1}"
    text = printed(tmp_path, body + drawn("basic", cards))
    assert "Hit 3 in an X-shaped" in text and "Go 2 to the N edge" in text and "away" not in text


@pytest.mark.parametrize("words", ["2 D6", "1/2 your life"])
def test_a_part_of_an_amount_is_not_explained_as_the_whole(tmp_path, words):
    body = "reminders: yes\nglossary: {Poison N: Deals N damage.}\n"
    assert "damage" not in printed(tmp_path, body + drawn("basic", f"{{text: Poison {words}.}}"))


def test_a_build_names_the_cards_that_lost_a_reminder(tmp_path):
    terms = "glossary: {Flying: Hard to block.}\nreminders: yes\n"
    cards = "{name: Bat, text: Flying.}, {name: Heron, text: Flying. Draw two cards and a fish.}"
    layout = "{padding: 5, column: [text: $name, {text: $text, lines: 1, size: 8}]}"
    said = run("build", game(tmp_path, terms + drawn(layout, cards)), "-o", tmp_path / "o").out
    assert 'lack of room on "Heron".' in said
    folder = game(tmp_path, terms + drawn(layout, cards.replace("two", "six")))
    assert 'lack of room on "Heron".' in run("build", folder, "-o", tmp_path / "o", "--changed").out


@pytest.mark.parametrize(
    ("rest", "is_explained"), [("life", False), ("gold", True), ("instead", True)]
)
def test_an_amount_of_something_else_has_no_reminder(tmp_path, rest, is_explained):
    terms = "glossary: {Ward N: Pay N gold to target it.}\nreminders: yes\n"
    text = printed(tmp_path, terms + drawn("basic", f"{{text: Ward 2 {rest}.}}"))
    assert ("Pay 2 gold" in text) == is_explained


def test_a_range_is_multiplied_whole(tmp_path):
    terms = "glossary: {Range X: Hits at most 2X away.}\nreminders: yes\n"
    assert "2×(2-3)" in printed(tmp_path, terms + drawn("basic", "{text: Range 2-3.}"))


@pytest.mark.parametrize(
    "more", [" × Level", " x Level", " + STR", " + Level", " + <star>", ", 3 if hid"]
)
def test_an_amount_that_goes_on_has_no_reminder(tmp_path, more):
    terms = "glossary: {Armor N: Prevent N damage.}\nreminders: yes\n"
    assert "Prevent" not in printed(tmp_path, terms + drawn("basic", f"{{text: 'Armor 2{more}.'}}"))
