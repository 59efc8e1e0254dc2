"""A rulebook prints as it was meant, or gets a problem."""

import pypdfium2
import pytest
from PIL import Image
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from generator.books.markdown_syntax import markdown
from tests.proof.misprints.small_games import DECK, TABLE, codes, drawn, printed
from tests.support import build, game, page_picture, page_texts, pdf_text, problems, run


def fonts_of(pdf):
    import pikepdf

    with pikepdf.open(pdf) as file:
        fonts = [it for it in file.objects if isinstance(it, pikepdf.Dictionary)]
        return b" ".join(bytes(it.BaseFont) for it in fonts if "/BaseFont" in it)


def test_signs_in_rules_print_as_typed(tmp_path):
    typed = [">5 cards: stop.", ">=10 lose.", "(*) or (*), (_) or (_)", "2. Ann\n2. Bob"]
    typed += ["Draw* one.", "* Once a turn"]
    rules = "## Player #\n\n" + "\n\n".join(typed) + "\n\n## Shut ##\n\n>Boxed\n\n```\ni . W\n```"
    body = DECK + "    cards: [{name: A}]\nrulebook: r.md\n"
    text = printed(tmp_path, body, {"r.md": rules}, "rulebook")
    assert [it for it in ["Player #", *typed] if " ".join(it.split()) not in text] == []
    assert "Shut Boxed" in text
    assert b"FiraMono" in fonts_of(tmp_path / "out" / "rulebook.pdf")
    assert codes(tmp_path, body, {"r.md": "\n"}) == ["empty-file"]


def test_the_reference_says_that_it_leaves_out_zeros(tmp_path):
    out = build(game(tmp_path, drawn("basic", "{name: A, type: Crew, cost: 0}")))
    said = "A number that is not given is 0 or blank. A – Crew, with cost 0."
    assert pdf_text(out / "reference.pdf").endswith(said)


@pytest.mark.parametrize(
    ("rules", "found"), [("Coins\n- debts\n+ goods", ["minus-or-bullet"]), ("- a\n  + b\n- c", [])]
)
def test_a_sum_in_words_in_the_rules(tmp_path, rules, found):
    assert codes(tmp_path, "rulebook: r.md", {"r.md": rules}) == found


def test_the_reference_has_second_faces_and_fields_that_only_sound_like_backs(tmp_path):
    body = """
    decks:
      d:
        layout: {padding: 6, column: [$name, $back_pay]}
        back: {padding: 6, column: [$back_name, $back_text]}
        cards: [{name: Man, back_pay: 2, back_name: Wolf, back_text: Howl.}]
    """
    text = pdf_text(build(game(tmp_path, body)) / "reference.pdf")
    assert text.endswith("Man – Back pay 2. Back: Wolf – pay 2 – Howl.")


def test_yes_and_no_among_other_answers_are_words_in_the_reference(tmp_path):
    body = TABLE + "    layout: {padding: 6, column: [$name, $left, $right]}"
    out = build(game(tmp_path, body, {"c.csv": "name,left,right\nQ1,Lima,Quito\nQ2,Yes,No"}))
    assert pdf_text(out / "reference.pdf").endswith("Q2 – Left: Yes. Right: No.")


def test_braces_that_make_a_comment_by_chance(tmp_path):
    rules = "Take {# of players} coins.\n\nHold {round #} cards. {# true #}"
    assert codes(tmp_path, "rulebook: r.md", {"r.md": rules}) == ["long-comment"]


def test_stars_of_two_values_do_not_pair_in_the_reference(tmp_path):
    body = TABLE + "    layout: {padding: 6, column: [$name, $word]}"
    out = build(game(tmp_path, body, {"c.csv": "name,word\nd**n,h**k"}))
    assert pdf_text(out / "reference.pdf").endswith("d**n – Word: h**k.")


def test_the_reference_says_so_of_a_zero_among_words(tmp_path):
    body = TABLE + "    layout: {padding: 6, column: [$name, $answer]}"
    out = build(game(tmp_path, body, {"c.csv": "name,answer\nQ1,Lima\nQ2,0"}))
    assert "A number that is not given is 0" in pdf_text(out / "reference.pdf")


def test_an_indented_grid_in_the_rules(tmp_path):
    rules = "Lay out:\n\n    A B C\n    D   F\n\n- one\n    two\n    three"
    assert codes(tmp_path, "rulebook: r.md", {"r.md": rules}) == ["indented-block"]


def test_every_cost_in_a_table_is_symbols(tmp_path):
    body = "symbols: {R: fire}\nrulebook: r.md\n" + drawn("basic", "{name: Imp, cost: RR}")
    game(tmp_path, body, {"r.md": "{{ table(d, columns=['name', 'cost']) }}"})
    assert pdf_text(build(tmp_path) / "rulebook.pdf").endswith("Name Cost Imp")


@pytest.mark.parametrize(
    ("above", "found"),
    [("Your score is your gold", 1), ("You score as follows:", 0), ("## How you score", 0)],
)
def test_a_minus_under_an_unfinished_sentence(tmp_path, above, found):
    rules = f"{above}\n- 2 for each curse\n- 1 per wound"
    assert codes(tmp_path, "rulebook: r.md", {"r.md": rules}) == ["minus-or-bullet"] * found


def test_front_matter_and_a_keywords_braces_are_not_printed(tmp_path):
    body = "rulebook: r.md\nglossary: {Haul N: 'Carry {N} goods.'}"
    rules = "---\ntitle: Draft\ntags:\n  - wip\n---\n# Play\n\n{{ glossary() }}"
    text = printed(tmp_path, body, {"r.md": rules}, "rulebook")
    assert "Carry N goods." in text
    assert "Draft" not in text and "wip" not in text
    assert "Players: 2" in printed(tmp_path, body, {"r.md": "---\nPlayers: 2\n---\n"}, "rulebook")


@pytest.mark.parametrize("rules", ["Players\tCards\n2\t7\n3\t6", "Phase A\n    Draw\n    Play"])
def test_rows_that_run_together_in_the_rules(tmp_path, rules):
    assert codes(tmp_path, "rulebook: r.md", {"r.md": rules}) == ["indented-block"]
    assert codes(tmp_path, "rulebook: r.md", {"r.md": "•\tDraw\n•\tPlay"}) == []


def test_a_comment_that_is_closed_by_an_arrow(tmp_path):
    rules = "<!-- check this\n\nDeal 5.\n\nDraw --> play."
    assert codes(tmp_path, "rulebook: r.md", {"r.md": rules}) == ["long-comment"]
    assert (
        codes(tmp_path, "rulebook: r.md", {"r.md": "<!-- one\ntwo -->\nDeal <!-- a --> 5."}) == []
    )


def test_an_html_picture_in_the_rules(tmp_path):
    rules = 'See <img src="a.png" width="300"> here.'
    assert codes(tmp_path, "rulebook: r.md", {"r.md": rules}) == ["stray-tag"]


@pytest.mark.parametrize(
    ("rules", "found"),
    [
        ('A {{ card("A").name }} costs {{ card("A").cost }} coins.', 1),
        ('A costs {{ card("A").cost or "no" }} coins.', 0),
        ("{% for it in d %}{{ it.name }} {{ it.cost }}{% endfor %}", 0),
    ],
)
def test_a_blank_that_the_rules_quote(tmp_path, rules, found):
    body = "decks: {d: {cards: [{name: A, cost: }, {name: B, cost: 2}]}}\nrulebook: r.md"
    assert codes(tmp_path, body, {"r.md": rules}) == ["blank-value"] * found


@pytest.mark.parametrize("label", ["# of coins", "> 5 cards", "- 1 coin", "1. place"])
def test_a_tables_row_that_starts_like_a_block(tmp_path, label):
    rules = f"Players | 2 | 3\n---|---|---\n{label} | 4 | 5\nCards | 6 | 7\n"
    text = printed(tmp_path, "rulebook: r.md", {"r.md": rules}, "rulebook")
    assert f"{label} 4 5 Cards 6 7" in text


def test_markdown_as_people_type_it(tmp_path):
    rules = "# R\n\n**Note:**each one.\n\nA. First\nB. Second\n\n"
    rules += "Score:\n2 players: 20 VP\n3 players: 18 VP\n\n| a | b |\n|-|-|\n| 1 | 2 |\n"
    rules += "Then every player passes a card.\n"
    body = DECK + "    cards: [{name: A}]\nrulebook: r.md\n"
    (text,) = page_texts(build(game(tmp_path, body, {"r.md": rules})) / "rulebook.pdf")
    lines = [it.strip() for it in text.splitlines()]
    assert {
        "Note:each one.",
        "A. First",
        "B. Second",
        "2 players: 20 VP",
        rules.splitlines()[-1],
    } <= set(lines)
    tokens = markdown().parse(rules)
    assert [it.type for it in tokens[-4::3]] == ["table_close", "paragraph_close"]


@pytest.mark.parametrize(
    ("typed", "code"),
    [("| a | b |\n| 1 | 2 |", "indented-block"), ("![[setup.png|300]]", "file-as-text")],
)
def test_markdown_that_would_print_as_typed(tmp_path, typed, code):
    body = DECK + "    cards: [{name: A}]\nrulebook: r.md\n"
    assert codes(tmp_path, body, {"r.md": f"# R\n\n{typed}\n"}) == [code]


def test_the_reference_lists_a_nameless_card_by_its_text(tmp_path):
    folder = game(tmp_path, TABLE, {"c.csv": "text,cost\nCapital of Peru?,2"})
    assert "Capital of Peru? – Cost 2." in pdf_text(build(folder) / "reference.pdf")


def test_a_quoted_cost_is_drawn_as_on_its_card(tmp_path):
    body = "symbols: {R: fire}\nrulebook: r.md\n" + drawn("basic", "{name: A, cost: RR}")
    text = printed(tmp_path, body, {"r.md": 'It costs {{ card("A").cost }} today.'}, "rulebook")
    assert "today" in text and "RR" not in text


@pytest.mark.parametrize("typed", ["Date: __/__/__", "Score ___/___ at __:__", "From ____-____"])
def test_blanks_to_write_in(tmp_path, typed):
    assert typed in printed(
        tmp_path, drawn("basic") + "rulebook: r.md", {"r.md": typed}, "rulebook"
    )


def test_a_call_out_for_the_second_field_of_a_text(tmp_path):
    body = drawn("{padding: 9, text: '{{ atk }}/{{ hp }}'}", "{name: A, atk: 1, hp: 2}")
    rules = '{{ anatomy("A", {"hp": "What it can take."}) }}'
    assert "What it can take." in printed(
        tmp_path, body + "rulebook: r.md", {"r.md": rules}, "rulebook"
    )


def test_the_reference_keeps_a_zero_among_words(tmp_path):
    layout = "{padding: 9, column: [$name, $guess]}"
    body = drawn(layout, "{name: Moons, guess: 0}, {name: Capital, guess: Paris}")
    assert "Guess 0" in pdf_text(build(game(tmp_path, body)) / "reference.pdf")


def test_a_card_is_found_whatever_its_apostrophe(tmp_path):
    body = drawn("basic", "{name: Heron’s Vigil, cost: 7}") + "rulebook: r.md"
    rules = """Pay {{ card("Heron's Vigil").cost }}."""
    assert "Pay 7." in printed(tmp_path, body, {"r.md": rules}, "rulebook")


def test_call_outs_to_one_text_end_at_its_two_sides(tmp_path):
    def page(first, second):
        layout = (
            "{padding: 9, align: right, column: [$name, {text: '{{ power }}/{{ toughness }}'}]}"
        )
        body = drawn(layout, "{name: A, power: 3, toughness: 7}") + "rulebook: r.md"
        rules = f'{{{{ anatomy("A", {{"{first}": "**A**", "{second}": "**B**"}}) }}}}'
        folder = build(game(tmp_path, body, {"r.md": rules}))
        text = pypdfium2.PdfDocument((folder / "rulebook.pdf").read_bytes())[0].get_textpage()
        return [text.get_charbox(text.search(it).get_next()[0])[0] for it in ("3/7", "1")]

    figures, number = page("power", "toughness")
    assert number < figures
    figures, number = page("power", "name")
    assert number < figures
    figures, number = page("toughness", "power")
    assert number > figures


def test_a_list_of_zeros_does_not_count_up(tmp_path):
    rules = {"r.md": "0. None\n0. Spoilt"}
    assert "0. Spoilt" in printed(tmp_path, drawn("basic") + "rulebook: r.md", rules, "rulebook")


def test_a_comment_does_not_close_a_stray_brace_above_it(tmp_path):
    rules = {"r.md": "Take card {#1}.\n\nPlay.\n\n<!-- later -->\n\nWin."}
    assert codes(tmp_path, drawn("basic") + "rulebook: r.md", rules) == []
    assert "{#" in printed(tmp_path, drawn("basic") + "rulebook: r.md", rules, "rulebook")


@pytest.mark.parametrize("anchor", ["setup", "1.-who-wins?", "setup .unnumbered"])
def test_a_headings_id_is_left_out(tmp_path, anchor):
    rules = {"r.md": f"# Setup {{#{anchor}}}\n\nDeal.\n\n<!-- later -->"}
    text = printed(tmp_path, drawn("basic") + "rulebook: r.md", rules, "rulebook")
    assert "Setup Deal." in text


def test_places_under_a_line_keep_their_lines(tmp_path):
    assert "<br" in markdown().render("Scoring:\n5. gets 1\n3. gets 3")


def test_a_nameless_card_goes_by_its_longest_words_in_the_reference(tmp_path):
    prompt = "Which river is the longest in all of Europe, from its source?"
    body = drawn("{padding: 9, text: $prompt}", f"{{prompt: '{prompt}'}}, {{prompt: Why so}}")
    text = pdf_text(build(game(tmp_path, body)) / "reference.pdf")
    assert prompt in text and "d-1" not in text


def test_a_number_sign_in_braces_is_no_comment(tmp_path):
    rules = "Roll {#} dice and keep {#} of them."
    assert rules in printed(
        tmp_path, drawn("basic") + "rulebook: r.md", {"r.md": rules}, "rulebook"
    )


@pytest.mark.parametrize("field", ["cost", "back_text"])
def test_a_fact_does_not_excuse_a_spaces_unused_field(tmp_path, field):
    body = (
        drawn("basic")
        + f"facts: {{cost: 3}}\nspaces: {{s: {{list: [{{name: F, {field}: 60}}]}}}}\n"
    )
    body += "boards: {b: {size: a5, spaces: s}}\nrulebook: r.md"
    rules = {"r.md": "{{ facts.cost }}\n\n{{ table(d) }}"}
    assert codes(tmp_path, body, rules) == ["unused-field"]


def call_out_to_atk(tmp_path, body, figures):
    """The boxes of the first of the figures, and of the call-out's number."""
    folder = build(game(tmp_path, body, {"r.md": '{{ anatomy("A", {"atk": "**B**"}) }}'}))
    text = pypdfium2.PdfDocument((folder / "rulebook.pdf").read_bytes())[0].get_textpage()
    return [text.get_charbox(text.search(it).get_next()[0]) for it in (figures, "1")]


def test_a_call_out_keeps_clear_of_the_words_beside_its_part(tmp_path):
    stats = "{text: '{{ atk }}/{{ hp }}', x: 45, y: 70, width: 14, height: 5, align: right}"
    layout = f"{{layers: [{{text: $tags, x: 5, y: 70, width: 39, height: 5}}, {stats}]}}"
    body = drawn(layout, "{name: A, tags: Flying, atk: 3, hp: 7}") + "rulebook: r.md"
    figures, number = call_out_to_atk(tmp_path, body, "3/7")
    assert number[0] > figures[0] and number[1] < figures[1]


def test_a_row_that_slides_left(tmp_path):
    body, table = drawn("basic") + "rulebook: r.md", "A | B | C\n--|--|--\n1 | 2 | 3\n"
    assert codes(tmp_path / "a", body, {"r.md": table + "  | 5 | 6"}) == ["bad-table"]
    assert codes(tmp_path / "b", body, {"r.md": table + "| | 5 | 6\n| Note |"}) == []


def test_html_is_no_icon(tmp_path):
    files = {"r.md": "<details>\n\nMore.\n\n</details>"}
    assert "<details>" in printed(tmp_path, drawn("basic") + "rulebook: r.md", files, "rulebook")


def test_a_header_in_another_order_than_its_columns(tmp_path):
    body = drawn("basic") + "facts: {costs: [{brick: 0, wood: 3}]}\nrulebook: r.md"
    files = {"r.md": '{{ table(facts.costs, header=["Wood", "Brick"]) }}'}
    assert codes(tmp_path, body, files) == ["bad-table"]


def test_numbered_clauses_keep_their_lines(tmp_path):
    files = {"r.md": "1. Turn\n1.1 Draw\n1.2 Play\n"}
    folder = build(game(tmp_path, drawn("basic") + "rulebook: r.md", files))
    text = pypdfium2.PdfDocument((folder / "rulebook.pdf").read_bytes())[0].get_textpage()
    assert "1.1 Draw" in text.get_text_range().splitlines()


def test_an_inner_bullet_is_no_footnote_and_scores_keep_their_lines(tmp_path):
    files = {"r.md": "Take Gold*.\n\n* Melee\n  * Twice\n* Bow\n\n-1 a debt\n+2 a set"}
    folder = build(game(tmp_path, drawn("basic") + "rulebook: r.md", files))
    text = pypdfium2.PdfDocument((folder / "rulebook.pdf").read_bytes())[0].get_textpage()
    assert "* Twice" not in text.get_text_range()
    assert "+2 a set" in text.get_text_range().splitlines()


def test_the_reference_gives_the_figures_of_the_card(tmp_path):
    texts = "'{{ cost * facts.rate }}', 'Lose -{{ vp }}', '{{ rent }},000', '1-{{ range }}', '{{ hit }}d6'"
    card = "{name: A, cost: 2, vp: 3, rent: 5, range: 4, hit: 2}"
    folder = build(
        game(tmp_path, drawn(f"{{padding: 9, column: [{texts}]}}", card) + "facts: {rate: 100}")
    )
    assert "Cost 200, VP -3, rent 5,000, range 1-4 and hit 2d6" in pdf_text(
        folder / "reference.pdf"
    )


def test_a_starter_tells_namesakes_apart(tmp_path):
    body = drawn("basic", "{id: l, name: Road, text: Left}, {id: r, name: Road, text: Right}")
    text = pdf_text(
        build(game(tmp_path, body + "starters: {a: {cards: {l: 1, r: 1}}}")) / "reference.pdf"
    )
    assert "Road (Left)" in text and "Road (Right)" in text


def test_the_reference_follows_each_cards_own_figures(tmp_path):
    vp = "{if: \"type == 'Curse'\", text: '-{{ vp }}', else: {text: '+{{ vp }}'}}"
    attack = "{if: \"type == 'Unit'\", text: $atk}"
    layout = f"{{padding: 9, column: [{vp}, '{{{{ 10 + hp }}}}', {attack}]}}"
    cards = (
        "{name: A, type: Unit, vp: 3, hp: 1, atk: 2}, {name: B, type: Curse, vp: 3, hp: 0, atk: 5}"
    )
    text = pdf_text(build(game(tmp_path, drawn(layout, cards))) / "reference.pdf")
    assert "VP 3, HP 11 and atk 2." in text and "VP -3 and HP 10." in text


def test_a_call_out_for_a_name_that_also_finds_the_art(tmp_path):
    layout = "{layers: [{image: $name, height: 40}, {text: $name, x: 5, y: 75}]}"
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
    files = {"r.md": '{{ anatomy("Bat", {"name": "**N**"}) }}', "bat.svg": art}
    folder = build(game(tmp_path, drawn(layout, "{name: Bat}") + "rulebook: r.md", files))
    text = pypdfium2.PdfDocument((folder / "rulebook.pdf").read_bytes())[0].get_textpage()
    name, number = (text.get_charbox(text.search(it).get_next()[0])[1] for it in ("Bat", "1"))
    assert number == pytest.approx(name, abs=4)


@pytest.mark.parametrize(("title", "width"), [("2 player setup", 50.8), ("20mm, the map", 20)])
def test_a_number_in_a_pictures_title_is_no_width(tmp_path, title, width):
    body = DECK + "    cards: [{name: A}]\nrulebook: r.md\n"
    folder = game(tmp_path, body, {"r.md": f'# Setup\n\n![](a.png "{title}")'})
    Image.new("RGB", (300, 300), "red").save(folder / "a.png")
    book = pypdfium2.PdfDocument(build(folder, "--only", "rulebook") / "rulebook.pdf")
    (picture,) = (it for page in book for it in page.get_objects([FPDF_PAGEOBJ_IMAGE]))
    left, _, right, _ = picture.get_bounds()
    assert (right - left) * 25.4 / 72 == pytest.approx(width, abs=0.2)


def test_the_reference_keeps_a_quizs_options_in_order(tmp_path):
    body = TABLE + '    layout: {padding: 9, text: "{{ name }} {{ a }} {{ b }} {{ c }}"}'
    files = {"c.csv": "name,A,B,C\nSum,none,-0,7\nCity,Rome,Oslo,Bern"}
    assert "A: none. B: -0. C: 7." in pdf_text(build(game(tmp_path, body, files)) / "reference.pdf")


@pytest.mark.parametrize(
    ("nodes", "hp"),
    [
        ("'Flees at {{ hp - 2 }} HP'", 6),
        ("Flees at, '{{ hp // 2 }}'", 6),
        ("{row: [{each: hp, draw: {icon: heart}}]}, '{{ hp - 2 }}'", 6),
        ("'HP {{ hp + 1 }}'", 7),
        ("'Hitpoints {{ hp + 1 }}'", 7),
    ],
)
def test_a_figure_about_something_else_does_not_take_the_fields_name(tmp_path, nodes, hp):
    body = drawn(f"{{padding: 9, column: [{nodes}]}}", "{name: A, hp: 6}")
    assert f"HP {hp}." in pdf_text(build(game(tmp_path, body)) / "reference.pdf")


@pytest.mark.parametrize(
    "words",
    [
        "Score = Coins + Goods\n- Debts",
        "Your score is jobs\n- debts.",
        "Then roll 2d6\n- 1 and go.",
    ],
)
def test_a_sum_that_goes_on_with_a_minus_on_the_next_line(tmp_path, words):
    files = {"r.md": f"# End\n\n{words}"}
    assert codes(tmp_path, drawn("basic") + "rulebook: r.md", files) == ["minus-or-bullet"]


def test_a_white_icon_in_the_legend_gets_a_dark_ground_or_a_warning(tmp_path):
    body = drawn("basic") + "rulebook: r.md\nicons: {moon: {icon: %s, label: Night}}"
    files = {"r.md": "{{ legend() }}"}
    assert codes(tmp_path, body % "circle, color: white", files) == []
    page = page_picture(build(tmp_path, "--only", "rulebook") / "rulebook.pdf")
    assert any(count > 20 and it[:3] == (105, 105, 105) for count, it in page.getcolors(10**6))
    Image.new("RGB", (99, 99), "white").save(tmp_path / "m.png")
    assert "hidden-icon" in codes(tmp_path, body % "m.png", files)


def test_the_reference_gives_the_cost_and_type_of_a_second_face(tmp_path):
    card = "{name: Egg, back_name: Wasp, back_cost: 3, back_type: Adult, back_icon: bee}"
    body = drawn("trading-card", card).replace("none", "double-faced") + "symbols: {R: fire}"
    text = pdf_text(build(game(tmp_path, body)) / "reference.pdf")
    assert "Wasp – cost , Adult" in text and "bee" not in text  # the 3 is drawn, as a symbol


def test_a_rulebooks_index_says_what_it_leaves_out_and_keeps_a_free_cost(tmp_path):
    body = drawn("basic", "{name: A, cost: 0}") + "rulebook: r.md\nlanguage: de"
    text = printed(tmp_path, body, {"r.md": "{{ card_index() }}"}, "rulebook")
    assert "Cost 0" in text and text.count(" 0") == 2


def test_words_that_only_look_like_a_link_or_a_comment(tmp_path):
    files = {"r.md": "Read [Note] at {#1}.\n\n[Note]: see.below\n\n{% raw %}{#2}{% endraw %}"}
    text = printed(tmp_path, drawn("basic") + "rulebook: r.md", files, "rulebook")
    assert "Read [Note] at {#1}. [Note]: see.below {#2}" in text


def test_a_table_keeps_a_header_that_is_read_as_another(tmp_path):
    body = drawn("basic") + "rulebook: r.md\nfacts: {t: t.csv}"
    files = {"r.md": "{{ table(facts.t) }}", "t.csv": "Item,Qty,Colour\nRope,2,red"}
    assert "Item Qty Colour" in printed(tmp_path, body, files, "rulebook")


def test_a_setup_table_does_not_guess_between_two_cards_of_one_name(tmp_path):
    body = "players: [2, 3]\nrulebook: r.md\n" + drawn(
        "basic", "{name: Farm}, {name: Farm, cost: 1}"
    )
    rules = '# R\n\n{{ setup_table({"Farms": "Farm"}) }}\n'
    assert "ambiguous-piece" in codes(tmp_path, body, {"r.md": rules})


def test_counts_are_not_added_up_once_for_every_copy(tmp_path):
    body = "rulebook: r.md\n" + drawn("basic", "{name: Farm, count: 3}")
    rules = "# R\n\nThere are {{ d | sum(attribute='count') }} cards.\n"
    assert codes(tmp_path, body, {"r.md": rules}) == ["bad-expression"]


def test_the_reference_leaves_out_words_that_a_card_hides(tmp_path):
    layout = "{padding: 5, column: [{text: $name}, {if: armed, text: $weapon}]}"
    cards = "{name: Wall, armed: no, weapon: Pike}, {name: Knight, armed: yes, weapon: Sword}"
    text = printed(tmp_path, drawn(layout, cards), name="reference")
    assert "Sword" in text and "Pike" not in text


def test_a_pair_of_html_tags_is_called_html(tmp_path):
    folder = game(tmp_path, "rulebook: r.md\n", {"r.md": "# R\n\n<center>Words</center>\n"})
    assert any("</center>, which is HTML" in it["message"] for it in problems(folder))


@pytest.mark.parametrize(("pixels", "has_border"), [((1500, 2100), True), ((1278, 1791), False)])
def test_a_cover_of_five_by_seven_is_not_taken_to_have_bleed(tmp_path, pixels, has_border):
    cover = Image.new("RGB", pixels, "red")
    cover.paste("blue", (16, 16, pixels[0] - 16, pixels[1] - 16))
    cover.save(tmp_path / "c.png")
    folder = game(tmp_path, "rulebook: {files: [r.md], cover: c.png}\n", {"r.md": "# R"})
    page = page_picture(build(folder, "--only", "rulebook") / "rulebook.pdf").convert("RGB")
    assert (page.getpixel((page.width // 2, 1))[0] > 200) == has_border


def test_a_reprint_says_that_it_does_not_cover_the_glossary(tmp_path):
    folder = game(tmp_path, "glossary: {Toll: Pay 1.}\n" + drawn("basic"))
    run("build", folder, "-o", tmp_path / "out")
    assert "--only reference" in run("build", folder, "-o", tmp_path / "out", "--changed").out


@pytest.mark.parametrize(
    "text", ["{{ hp if type == 'Unit' else '' }}", "{% if type == 'Unit' %}HP {{ hp }}{% endif %}"]
)
def test_the_reference_leaves_out_what_an_if_in_a_text_passes_over(tmp_path, text):
    layout = f'{{padding: 5, column: [{{text: $name}}, {{text: "{text}"}}]}}'
    cards = "{name: Bolt, type: Spell, hp: 44}, {name: Ant, type: Unit, hp: 33}"
    said = printed(tmp_path, drawn(layout, cards), name="reference")
    assert "33" in said and "44" not in said


def test_a_sum_that_wraps_within_a_step_keeps_its_minus_or_is_reported(tmp_path):
    rules = "# R\n\n1. Score = parcels * 2 + coins * 3\n   - 1 per Delay.\n"
    assert codes(tmp_path, "rulebook: r.md\n", {"r.md": rules}) == ["minus-or-bullet"]


def test_a_wide_text_map_keeps_its_rows(tmp_path):
    rows = [" ".join(f"[{name}{n}]" for n in range(9)) for name in ("Hill", "Port")]
    rules = "# R\n\nLay them so:\n\n```\n" + "\n".join(rows) + "\n```\n\nThen play.\n"
    out = build(game(tmp_path, "rulebook: r.md\n", {"r.md": rules}), "--only", "rulebook")
    page = pypdfium2.PdfDocument(out / "rulebook.pdf")[0].get_textpage()
    assert set(rows) <= set(page.get_text_range().splitlines())


def test_the_reference_says_a_symbol_once_and_asks_no_questions(tmp_path):
    body = "symbols: {F: {icon: fire, label: Heat}}\nicons: {heat: fire}\n" + TABLE
    body += "    layout: {padding: 5, column: [{text: $name}, {if: rush, text: Fast}]}\n"
    text = printed(tmp_path, body, {"c.csv": "name,Rush?\nAnt,yes\n"}, name="reference")
    assert text.count("Heat") == 1 and "Ant – Rush." in text


@pytest.mark.parametrize(("cell", "found"), [("[Hill] ", ["wide-block"]), ("a word ", [])])
def test_a_text_map_too_wide_for_the_page_is_reported(tmp_path, cell, found):
    rules = f"# R\n\n```\n{cell * 30}\n{cell * 30}\n```\n"
    assert codes(tmp_path, "rulebook: r.md\n", {"r.md": rules}) == found


def test_the_index_lists_a_card_whose_letters_are_in_its_decks_name(tmp_path):
    body = drawn("basic") + "  pirates: {cards: [{name: Rat, count: 3}]}\n"
    assert "Rat (×3)" in printed(tmp_path, body, name="reference")


@pytest.mark.parametrize(("above", "is_a_sum"), [("Score = your coins", True), ("You get:", False)])
def test_a_product_that_wraps_is_reported(tmp_path, above, is_a_sum):
    rules = f"# R\n\n{above}\n* 2 if you lead\n"
    assert codes(tmp_path, "rulebook: r.md\n", {"r.md": rules}) == ["minus-or-bullet"] * is_a_sum


def test_the_reference_follows_a_figure_by_players_and_a_loss(tmp_path):
    layout = "{padding: 5, column: [text: '{{ gold * players }} gold', text: 'Lose {{ vp }} VP']}"
    body = "players: [4]\n" + drawn(layout, "{name: Tax, gold: 3, vp: 2}")
    assert "Gold 12. VP: Lose 2." in printed(tmp_path, body, name="reference")


@pytest.mark.parametrize("caption", ["", "The table"])
def test_a_pictures_title_joins_its_caption(tmp_path, caption):
    Image.new("RGB", (900, 600), "green").save(tmp_path / "a.png")
    files = {"r.md": f'# R\n\n![{caption}](a.png "Setup for 3 players")\n'}
    assert "Setup for 3 players" in printed(tmp_path, "rulebook: r.md\n", files, "rulebook")


def test_a_keywords_amount_is_not_drawn_as_the_symbol_of_its_letter(tmp_path):
    body = "symbols: {N: leaf}\nglossary: {Ward N: 'Spells cost {N} more.'}\n"
    body += drawn("basic", "{name: A, text: Ward 2}")
    assert "Spells cost N more." in printed(tmp_path, body, name="reference")


@pytest.mark.parametrize("header", ["Sell 2P", "Plan B", "Soil pH"])
def test_a_capital_within_a_header_is_kept(tmp_path, header):
    files = {"r.md": "# R\n\n{{ table(facts.t) }}\n", "t.csv": f"Good,{header}\nSalt,2\n"}
    assert header in printed(tmp_path, "facts: {t: t.csv}\nrulebook: r.md\n", files, "rulebook")


@pytest.mark.parametrize("name", ["d", "rulebook"])
def test_bold_that_is_never_closed_takes_no_stars_from_numbers(tmp_path, name):
    text = "**Note: **Elites cost 5* or 6*."
    body = "rulebook: r.md\n" + drawn("basic", f"{{text: '{text}'}}")
    assert "5* or 6*." in printed(tmp_path, body, {"r.md": f"# R\n\n{text}\n"}, name)


@pytest.mark.parametrize(("value", "how"), [("-1", "abs"), ("1.25", "round")])
def test_the_reference_follows_a_figure_through_a_filter(tmp_path, value, how):
    layout = f"{{padding: 5, text: 'Upkeep {{{{ upkeep | {how} }}}}'}}"
    text = printed(tmp_path, drawn(layout, f"{{name: Ant, upkeep: {value}}}"), name="reference")
    assert text.endswith("Upkeep 1.") or "Upkeep 1. " in text


@pytest.mark.parametrize(("second", "found"), [("unit", ["mixed-spelling"]), ("Unit", [])])
@pytest.mark.parametrize(
    "rules",
    [
        "{{ d | selectattr('type', 'eq', 'Unit') | length }} units.",
        "{% for it in d if it.type == 'Unit' %}{{ it.name }} {% endfor %}",
    ],
)
def test_a_count_in_the_rules_misses_no_spelling_in_silence(tmp_path, rules, second, found):
    body = drawn("basic", f"{{name: Rat, type: Unit}}, {{name: Bat, type: {second}}}")
    assert codes(tmp_path, "rulebook: r.md\n" + body, {"r.md": f"# R\n\n{rules}\n"}) == found


def test_a_bar_between_backticks_splits_no_cell_in_silence(tmp_path):
    rules = "# R\n\n| Roll | Effect | Note |\n|---|---|---|\n| 1 | Gain `1|2` |\n"
    assert codes(tmp_path, "rulebook: r.md\n", {"r.md": rules}) == ["bad-table"]


def test_a_call_out_does_not_cross_a_row_of_icons(tmp_path):
    hearts = "{x: 5, y: 78, row: [{each: hp, draw: {icon: heart, size: 4}}]}"
    layout = f"{{layers: [{hearts}, {{text: '{{{{ atk }}}}/{{{{ hp }}}}', x: 48, y: 78}}]}}"
    body = drawn(layout, "{name: A, atk: 3, hp: 6}") + "rulebook: r.md"
    figures, number = call_out_to_atk(tmp_path, body, "3/6")
    assert number[0] > figures[0]
