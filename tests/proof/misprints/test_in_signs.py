"""Signs, stars and costs print as they were typed."""

import pypdfium2
import pytest
from PIL import ImageChops

from tests.proof.misprints.small_games import DECK, TABLE, codes, drawn, printed
from tests.support import build, game, page_picture, pdf_text, problems


def test_signs_on_cards_print_as_typed(tmp_path):
    texts = [
        "Roll (*) or (*)(*).",
        "Pay [*] for [*].",
        "Is *nix f*** or s***?",
        "+ 1 Speed\n- 1 Attack\n- 2 Defence",
        "Draw* one\n* Once a turn",
    ]
    table = "name,text\n" + "".join(f'C{n},"{it}"\n' for n, it in enumerate(texts))
    table += 'L,"*Pick* one\n* Run"\n'
    text = printed(tmp_path, TABLE, {"c.csv": table})
    assert [it for it in texts if " ".join(it.split()) not in text] == []
    assert "Pick one • Run" in text
    assert [it["code"] for it in problems(tmp_path)] == ["minus-or-bullet"] * 2


def test_a_pictures_name_as_words(tmp_path):
    layout = "{padding: 5, column: [$name, $art]}"
    assert codes(tmp_path, drawn(layout, "{name: virus.png, art: axe.png}")) == ["file-as-text"]


def test_a_name_that_looks_like_a_cost_stays_a_name(tmp_path):
    cards = "{name: 3D Printer}, {name: Ink, text: 'Pay 3D for a 3D Printer.'}"
    text = printed(tmp_path, "symbols: {D: water}\n" + drawn("basic", cards))
    assert text.count("3D Printer") == 2 and "Pay 3D" not in text


def test_an_address_gets_no_hyphen(tmp_path):
    words = [
        f"{'a ' * n}playtesting@harbourmasters.com or https://harbourmasters.com" for n in range(30)
    ]
    game(tmp_path, "rulebook: rules.md", {"rules.md": "\n\n".join(words)})
    text = pdf_text(build(tmp_path, "--only", "rulebook") / "rulebook.pdf")
    assert text.count("playtesting@harbourmasters.com") == text.count("//harbourmasters.com") == 30


def test_an_icons_name_with_a_space(tmp_path):
    assert codes(tmp_path, drawn("basic", "{name: A, text: Gain <Gold Coin>.}")) == ["unknown-icon"]
    assert codes(tmp_path, drawn("basic", "{name: A, text: If a<b and c>d or 2 < 3 > 1.}")) == []


def test_levels_in_stars(tmp_path):
    assert "*/**/***" in printed(tmp_path, drawn("basic", "{name: A, text: 'Level */**/***'}"))


@pytest.mark.parametrize("answer", ["M*A*S*H", "Q*bert", "**", ""])
def test_stars_round_a_value_in_a_layout(tmp_path, answer):
    layout = "{padding: 6, column: ['Answer: **{{ answer }}** end']}"
    text = printed(tmp_path, drawn(layout, f"{{name: A, answer: '{answer}'}}"))
    assert " ".join(["Answer:", *answer.split(), "end"]) in text


def test_a_lone_star_that_may_be_a_footnote(tmp_path):
    card = "{name: A, text: '* ATK is the mist paid.'}"
    assert codes(tmp_path, drawn("basic", card)) == ["minus-or-bullet"]


def test_a_card_with_no_name_is_pulled_by_its_words(tmp_path):
    out = build(game(tmp_path, TABLE, {"c.csv": "text\nCapital of Peru?\nCapital of Itly?"}))
    build(game(tmp_path, TABLE, {"c.csv": "text\nNew?\nCapital of Peru?"}), "--changed")
    assert '1 × "Capital of Itly?" (d)' in (out / "changes.txt").read_text(encoding="utf-8")


def test_dice_and_places_are_not_taken_for_costs(tmp_path):
    body = "symbols: {D: shield, B: water}\n" + DECK
    body += "    cards: [{name: A, text: 'Roll 2D, go to room 3B, and pay 4B.'}]"
    text = printed(tmp_path, body)
    assert "Roll 2D, go to room 3B, and pay" in text
    assert "4B" not in text


def test_a_number_that_is_broken_over_two_lines(tmp_path):
    layout = "{padding: 6, column: [{text: $price, width: 7, height: 9}]}"
    assert codes(tmp_path, drawn(layout, "{price: 1250000}")) == ["broken-word"]


@pytest.mark.parametrize("cost", ["3/5", "N/A", "1 000"])
def test_a_cost_that_is_no_symbol(tmp_path, cost):
    body = "symbols: {A: rotate-right}\n" + drawn("basic", f"{{name: A, cost: {cost}}}")
    assert cost in printed(tmp_path, body)
    assert problems(tmp_path) == []


def test_stars_in_two_names_are_no_italics(tmp_path):
    body = drawn("basic", "{text: 'Who was in *NSYNC and A*Teens? *Be quick*, *un*less'}")
    assert "in *NSYNC and A*Teens? Be quick, unless" in printed(tmp_path, body)


def test_a_place_to_go_to_is_no_cost(tmp_path):
    card = "{name: Door, text: 'Go to 2A, or it advances to 3A.'}"
    assert "to 2A, or it advances to 3A" in printed(
        tmp_path, "symbols: {A: sword}\n" + drawn("basic", card)
    )


@pytest.mark.parametrize("text", ["{{ a }}/{{ b }}", "**{{ a }}/{{ b }}**", "*{{ a }}*/{{ b }}"])
@pytest.mark.parametrize(
    ("a", "b"), [("*+1", "1+*"), ("2*", "3"), ("X*", "*"), ("*2", "1*"), ("**", "f**k")]
)
def test_stars_of_two_values_do_not_pair(tmp_path, text, a, b):
    body = drawn(f"{{padding: 9, text: '{text}'}}", f"{{a: '{a}', b: '{b}'}}")
    assert f"{a}/{b}" in printed(tmp_path, body).replace(" ", "")


def test_stars_in_a_trading_cards_figures(tmp_path):
    body = drawn("trading-card", "{name: A, power: '*+1', toughness: '1+*', text: '- none -'}")
    text = printed(tmp_path, body)
    assert "*+1/1+*" in text and "- none -" in text


@pytest.mark.parametrize("typed", ["Holy s***, what a f***ing day", "F**k this 5* hotel."])
def test_stars_for_letters_do_not_pair_with_others(tmp_path, typed):
    assert typed in printed(tmp_path, drawn("basic", f"{{text: '{typed}'}}"))


@pytest.mark.parametrize(
    ("cost", "slashes"), [("2G/3W", 1), ("1G/2G/3G", 2), ("GG/WW", 1), ("2G/W", 0), ("2/G", 0)]
)
def test_a_slash_between_two_costs_is_printed(tmp_path, cost, slashes):
    body = "symbols: {G: leaf, W: water}\n" + drawn(
        "{padding: 9, text: $cost}", f"{{cost: {cost}}}"
    )
    assert codes(tmp_path, body) == []
    assert printed(tmp_path, body).count("/") == slashes


def test_the_micro_sign_has_no_capital(tmp_path):
    text = printed(tmp_path, drawn("{padding: 9, case: upper, text: $text}", "{text: 5 µm}"))
    assert "µM" in text or "μM" in text


def test_a_unit_whose_letters_are_symbols_is_warned_of(tmp_path):
    body = "symbols: {A: fire, P: water}\n" + DECK + "    cards: [{name: A, text: '%s'}]\n"
    assert codes(tmp_path / "a", body % "Spend 3AP.") == ["unknown-symbol"]
    assert codes(tmp_path / "b", body % r"Spend \3AP, {3AP} or 2AA.") == []


@pytest.mark.parametrize(("cost", "commas"), [("2R, 1G", 1), ("R, R, G", 0), ("1, 2, 3", 2)])
def test_a_comma_between_costs_is_kept(tmp_path, cost, commas):
    body = "symbols: {R: fire, G: leaf}\n" + drawn("basic", f"{{name: A, cost: '{cost}'}}")
    assert printed(tmp_path, body).split("Harbour")[0].count(",") == commas


@pytest.mark.parametrize(
    "text", ["Score *2 if a Relic*.", "Gain (*see back). Draw*.", "STR *2 or DEX *3. Cost* too"]
)
def test_a_star_that_multiplies_pairs_with_no_footnote(tmp_path, text):
    body = drawn("basic", f"{{text: '{text}'}}") + "rulebook: r.md"
    for name in ("d", "rulebook"):
        assert text in printed(tmp_path, body, {"r.md": text}, name)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Take exit 2B.", ["unknown-symbol"]),
        ("Pay an extra 2B.", []),
        ("2B pencils only.", ["unknown-symbol"]),
        ("Pay 2<Gold Coin>.", ["unknown-icon"]),
        ("Flying\\n* until dawn", ["minus-or-bullet"]),
        ("Choose:\\n* Draw", []),
        ("Choose:\\n- 1 VP\\n- 2 coins", []),
        ("At dusk:\\n- 1 VP\\n- 2 coins", ["minus-or-bullet"]),
        ("- Lose 1 apple\\n- 2 VP", ["minus-or-bullet"]),
    ],
)
def test_a_guess_at_a_sign_is_warned_of(tmp_path, text, found):
    assert codes(tmp_path, "symbols: {B: skull}\n" + drawn("basic", f'{{text: "{text}"}}')) == found


def test_a_star_that_is_explained_is_no_bullet(tmp_path):
    assert "* is your age" in printed(tmp_path, drawn("basic", '{text: "Fly\\n* is your age"}'))


def test_dice_as_a_cost_are_no_symbols(tmp_path):
    assert "1D6" in printed(tmp_path, "symbols: {D: skull}\n" + drawn("basic", "{cost: 1D6}"))


def test_dice_later_in_a_sentence_are_no_symbols(tmp_path):
    text = "Roll 2D to hit and 1D to wound."
    assert text in printed(tmp_path, "symbols: {D: skull}\n" + drawn("basic", f"{{text: {text}}}"))


def test_an_indented_bullet_is_inside_the_one_above(tmp_path):
    card = '{text: "Choose:\\n- Attack\\n  - deal\\n- Defend"}'
    pdf = build(game(tmp_path, drawn("{padding: 9, text: $text}", card))) / "d.pdf"
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    words = ("Attack", "deal", "Defend")
    attack, deal, defend = (text.get_charbox(text.search(it).get_next()[0])[0] for it in words)
    assert deal > attack + 3 and defend == pytest.approx(attack, abs=1)


def test_bullets_inside_the_first_line_are_nested_or_reported(tmp_path):
    body = drawn("{padding: 9, text: $text}", '{text: "- Attack:\\n  - deal\\n  - draw"}')
    text = pypdfium2.PdfDocument(build(game(tmp_path / "a", body)) / "d.pdf")[0].get_textpage()
    attack, deal = (text.get_charbox(text.search(it).get_next()[0])[0] for it in ("Attack", "deal"))
    assert deal > attack + 3
    assert codes(tmp_path / "b", body.replace("Attack:", "Attack")) == ["minus-or-bullet"]


@pytest.mark.parametrize("text", ["- $5", "- <heart>", "- d6 HP", "+ Wood\\n- Stone", "- Debts"])
def test_a_dash_that_may_take_away_is_reported(tmp_path, text):
    assert codes(tmp_path, drawn("basic", f'{{name: A, text: "{text}"}}')) == ["minus-or-bullet"]


def test_letters_that_are_no_symbols(tmp_path):
    body = "symbols: {S: skull, F: heart}\n" + drawn("basic", "{name: A, text: 'Go [S]mall.'}")
    assert "[S]mall" in printed(tmp_path / "a", body)
    assert codes(tmp_path / "b", body.replace("[S]mall", "to Floor 2F")) == ["unknown-symbol"]


def test_a_die_in_brackets_is_no_symbol(tmp_path):
    assert "[D6]" in printed(
        tmp_path, "symbols: {D: skull}\n" + drawn("basic", "{text: 'A [D6].'}")
    )


def test_a_footnote_about_a_rating(tmp_path):
    text = "Hire a hero*. *Not a 5* hero."
    assert text in printed(tmp_path, drawn("basic", f"{{text: '{text}'}}"))


@pytest.mark.parametrize("cost", ["g", "2 Green", "(2)(G)", "-1"])
def test_a_cost_that_cannot_be_read_is_not_nothing(tmp_path, cost):
    body = "symbols: {G: leaf}\n" + drawn("basic", f"{{cost: '{cost}'}}")
    assert "unknown-symbol" in codes(
        tmp_path, body + "checks: {c: {sum: symbols(card.cost), max: 2}}"
    )


@pytest.mark.parametrize("tag", ["Dragon's Egg", "+2", "atk+", "Gold (1)", "2 wood", "Bow & Axe"])
def test_a_tag_that_can_name_no_icon(tmp_path, tag):
    assert codes(tmp_path, drawn("basic", f'{{text: "Gain <{tag}>."}}')) == ["unknown-icon"]


def test_a_range_in_metres_is_no_cost(tmp_path):
    assert "10M" in printed(
        tmp_path, "symbols: {M: skull}\n" + drawn("basic", "{text: Range 10M.}")
    )


def test_a_cost_of_free_is_a_word(tmp_path):
    body = "symbols: {F: fire, R: heart, E: leaf}\n" + drawn("basic", "{cost: FREE}")
    assert "FREE" in printed(tmp_path, body)


def test_a_card_with_no_name_is_followed_to_another_row(tmp_path):
    out = build(game(tmp_path, TABLE, {"c.csv": "type,text\nGeography,Peru?"}))
    build(game(tmp_path, TABLE, {"c.csv": "type,text\nSport,Goal?\nPlaces,Peru?"}), "--changed")
    listed = (out / "changes.txt").read_text(encoding="utf-8")
    assert '"Peru?" (d): changed (type Geography → Places)' in listed
    assert '"Goal?" (d): new' in listed


def test_a_small_cards_cost_stands_apart_from_its_name(tmp_path):
    body = DECK + "    size: 30x40mm\n    cards: [%s]"
    cards = "{name: Draw, cost: 3}", "{name: Draw 3}"
    pdfs = [build(game(tmp_path / str(n), body % it)) / "d.pdf" for n, it in enumerate(cards)]
    assert page_picture(pdfs[0]).tobytes() != page_picture(pdfs[1]).tobytes()


@pytest.mark.parametrize("cost", ["1 000", "1/2"])
def test_a_cost_that_prints_as_one_number_is_not_counted_as_symbols(tmp_path, cost):
    body = drawn("basic", f"{{name: A, cost: {cost}}}") + "symbols: {R: fire}\n"
    assert codes(tmp_path, body + "checks: {c: {sum: symbols(card.cost)}}") == ["unknown-symbol"]


def test_a_list_of_room_codes_is_no_cost(tmp_path):
    typed = "Go to 2A, 3B or 4A. Grid 2A floods. Next card: 2B"
    body = "symbols: {A: sword, B: shield}\n" + drawn("basic", f"{{name: A, text: '{typed}'}}")
    assert typed in printed(tmp_path, body)


@pytest.mark.parametrize(
    "typed",
    [
        "Upgrade to ***. A 5* hotel pays.",
        "Power is *, toughness is 1+*.",
        "Power *+1, toughness 1+*.",
        "Score x**2 + y**2.",
        "Power is */*. Gain 2* gold.",
    ],
)
def test_a_star_that_is_a_value_starts_no_italics(tmp_path, typed):
    assert typed in printed(tmp_path, drawn("basic", f"{{name: A, text: '{typed}'}}"))


@pytest.mark.parametrize("ground", ["white", "navy"])
@pytest.mark.parametrize("name", ["H", "O", "W", "H/W"])
def test_the_number_of_a_symbol_shows(tmp_path, ground, name):
    def picture(number):
        layout = f"{{fill: {ground}, padding: 5, text: '{{{name}:{number}}}', size: 40}}"
        body = "symbols: {H: heart, O: heart-outline, W: sword}\n" + drawn(layout)
        return page_picture(build(game(tmp_path / number, body), "--only", "d") / "d.pdf")

    change = ImageChops.difference(picture("1"), picture("8")).convert("L").histogram()
    assert sum(change[128:]) > 60


def test_a_choice_of_costs_that_starts_with_a_number_keeps_its_slash(tmp_path):
    assert "4/" in printed(tmp_path, "symbols: {M: leaf}\n" + drawn("basic", "{cost: 4/2MM}"))


@pytest.mark.parametrize(("letter", "is_typed"), [("X", False), ("T", True)])
def test_an_x_in_square_brackets_is_a_symbol_once_declared(tmp_path, letter, is_typed):
    body = f"symbols: {{{letter}: {{icon: fire}}}}\n" + drawn("basic", "{text: 'Pay [X].'}")
    assert ("[X]" in printed(tmp_path, body)) == is_typed


def test_tiles_of_six_and_nine_are_underlined(tmp_path):
    def first_tile(other):
        edges = "edges: [sea, sea, sea, sea]"
        tiles = ", ".join(f"{{name: T{n}, {edges}, value: {n}}}" for n in (6, other))
        folder = game(tmp_path, f"tokens: {{d: {{shape: tile, pieces: [{tiles}]}}}}")
        page = page_picture(build(folder) / "d.pdf").convert("L")
        return sum(page.crop((0, 0, page.width // 4, page.height)).histogram()[:100])

    assert first_tile(9) > first_tile(8)


@pytest.mark.parametrize(
    ("sign", "color", "is_lost"),
    [("♠️", "darkslategray", True), ("➖", "dimgray", True), ("🔥", "dimgray", False)],
)
def test_an_emoji_in_the_shades_of_its_ground(tmp_path, sign, color, is_lost):
    found = problems(game(tmp_path, drawn("basic", f"{{name: Score {sign}, color: {color}}}")))
    assert [it["code"] for it in found] == ["hidden-icon"] * is_lost
    assert all("an emoji" in it["message"] for it in found)


@pytest.mark.parametrize(("cost", "slashes"), [("{2G/3U}", 1), ("{2/G}", 0), ("{2G/U}", 0)])
def test_a_choice_of_costs_in_braces_splits_no_symbol(tmp_path, cost, slashes):
    body = "symbols: {G: leaf, U: water}\n" + drawn("basic", f"{{name: A, text: 'Pay {cost}.'}}")
    assert printed(tmp_path, body).partition("Pay")[2].partition(".")[0].count("/") == slashes


def test_a_cost_with_or_is_no_label(tmp_path):
    body = "symbols: {G: leaf, U: water}\n" + drawn("basic", "{name: A, cost: 2G or 3U}")
    assert codes(tmp_path, body) == []


def test_a_lighter_blue_shows_among_words_on_navy(tmp_path):
    body = "icons: {salt: {icon: cube, color: steelblue}}\n" + drawn("basic", "{name: Get <salt>}")
    assert codes(tmp_path, body) == []


def test_the_gap_between_two_words_to_guess_is_kept(tmp_path):
    folder = build(game(tmp_path, drawn("{padding: 5, text: $text}", "{text: '_ _   _'}")))
    text = pypdfium2.PdfDocument((folder / "d.pdf").read_bytes())[0].get_textpage()
    blanks = [n for n in range(text.count_chars()) if text.get_text_range(n, 1) == "_"]
    first, second, third = (text.get_charbox(n)[0] for n in blanks)
    assert third - second > 1.5 * (second - first)


@pytest.mark.parametrize("amount", ["1500", "+2", "1.5", "1,000"])
def test_an_amount_that_no_symbol_holds_prints_as_typed(tmp_path, amount):
    body = "symbols: {G: leaf}\n" + drawn("basic", f"{{text: 'Gain {{G:{amount}}}.'}}")
    assert codes(tmp_path, body) == ["unknown-symbol"]
    assert f"{{G:{amount}}}" in printed(tmp_path, body)


@pytest.mark.parametrize("cost", ["{G:1500}", "1 500G"])
def test_a_cost_in_thousands_passes_no_check_as_less(tmp_path, cost):
    body = "symbols: {G: leaf}\nchecks: {cheap: {sum: symbols(card.cost), max: 1000}}\n"
    found = problems(game(tmp_path, body + drawn("basic", f"{{cost: '{cost}'}}")))
    assert "error" in [it["severity"] for it in found]
