"""The stock layouts `trading-card`, `double-faced` and `pips`."""

import pytest
from PIL import ImageDraw

from tests.support import ROOT, build, game, page_picture, page_texts, problems

SIZES = ["poker", "bridge", "japanese", "tarot", "square", "mini-euro", "mini-us"]
FULL = """name: Warden of the Drowned Gate, cost: 10RR, type: Legendary Sea Serpent, power: 12,
  toughness: "*", rarity: Mythic, artist: Maximiliana Featherstonehaugh, set_code: SEA,
  text: "When it arrives, draw two cards, then discard one.", flavor: It waits., color: gold,
  second_color: black, back_name: Gate, back_power: 0, back_text: Draw a card."""
FILES = {"frame.svg": (ROOT / "docs/recipes/art/card-frame.svg").read_text(encoding="utf-8")}


def decks(sizes, keys):
    return "decks:\n" + "".join(f"  {it}: {{size: {it}, {keys}}}\n" for it in sizes)


def test_trading_cards_are_clean_with_long_short_and_blank_values(tmp_path):
    full = " ".join(FULL.split())
    cards = f"[{{{full}}}, {{name: X}}, {{name: F, frame: frame.svg, text: Go., power: 1}}]"
    body = decks(SIZES, f"layout: trading-card, back: double-faced, cards: {cards}")
    # A mini card has no room for so long a credit: it says so, and drops nothing.
    [credit] = problems(game(tmp_path, "symbols: {R: fire}\nsilence: [blank-back]\n" + body, FILES))
    assert credit["message"].startswith("the artist of")
    assert credit["message"].endswith("(on 2 pieces in all)")
    *large, mini_euro, mini_us = body.splitlines()
    minis = [
        it.replace("Maximiliana Featherstonehaugh", "Annabel Leighton")
        for it in (mini_euro, mini_us)
    ]
    body = "\n".join(["symbols: {R: fire}", "silence: [blank-back]", *large, *minis])
    assert problems(game(tmp_path, body, FILES)) == []


def test_pips_are_clean_with_any_rank_and_suit(tmp_path):
    cards = """[{name: a, rank: 10, suit: Hearts}, {name: b, rank: Queen, suit: ♣}, {name: Joker},
      {name: c, rank: 13, suit: anchor, color: teal}, {name: d, rank: 3}]"""
    body = decks(SIZES, f"layout: pips, cards: {' '.join(cards.split())}")
    found = {it["message"] for it in problems(game(tmp_path, body))}
    assert found == {'"d" has no `suit`, so it prints with stars'}


def test_the_other_face_names_itself_and_explains_its_keywords(tmp_path):
    body = """own_name: "~"
reminders: yes
glossary: {Swift: It acts at once.}
decks:
  cards:
    layout: trading-card
    back: double-faced
    cards: [{name: Pup, type: Beast, text: ~ naps., back_name: Wolf, back_text: ~ is swift.}]
"""
    front, back = page_texts(build(game(tmp_path, body), "--only", "cards") / "cards.pdf")
    assert "Pup naps." in front and "Wolf" not in front
    assert "Wolf is swift" in back and "at once" in back and "Beast" in back and "Pup" not in back


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_card_has_as_many_pips_as_its_rank(tmp_path, rank):
    card = f"{{name: a, rank: {rank}, suit: hearts}}"
    body = f"decks: {{cards: {{layout: pips, back: none, cards: [{card}]}}}}"
    page = page_picture(build(game(tmp_path, body), "--only", "cards") / "cards.pdf", dpi=40)
    red = page.convert("HSV").getchannel("S").point(lambda it: 255 * (it > 150))
    large = 0
    while (at := red.tobytes().find(255)) >= 0:
        before = red.histogram()[255]
        ImageDraw.floodfill(red, (at % red.width, at // red.width), 0)
        large += before - red.histogram()[255] > 150
    assert large == rank


@pytest.mark.parametrize("start", ["", "extends: pips\n"])
def test_a_games_own_layout_keeps_its_name(tmp_path, start):
    body = "decks: {cards: {layout: pips, back: none, cards: [{name: a}]}}"
    folder = game(tmp_path, body, {"layouts/pips.yaml": start + "padding: 9\ncolumn: [Mine]"})
    assert "Mine" in page_texts(build(folder, "--only", "cards") / "cards.pdf")[0]


def test_a_keyword_in_a_cards_own_name_is_not_explained(tmp_path):
    body = """own_name: "~"
reminders: yes
glossary: {Swift: It acts at once., Ward N: It costs N more.}
decks: {cards: {cards: [{name: Swift Ward, text: ~ naps., flavor: ~ dreams.}]}}
"""
    out = build(game(tmp_path, body))
    front = page_texts(out / "cards.pdf")[0]
    assert "Swift Ward naps." in front and "Swift Ward dreams." in front and "at once" not in front
    assert "\\" not in "".join(page_texts(out / "reference.pdf"))
