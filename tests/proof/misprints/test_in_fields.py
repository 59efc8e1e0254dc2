"""A field that is not printed, or is misread by a test, gets a problem."""

import pytest

from tests.proof.misprints.small_games import TABLE, codes, drawn, printed
from tests.support import build, game, pdf_text, problems, run

MORE = "    fields: {name: text}\n    more_fields: yes\n"

TWO_DECKS = """decks:
  heroes: {cards: [{name: Ann, attack: 3}]}
  foes: {cards: [{name: Rat, attack: 1}]}
"""


def test_a_stray_answer(tmp_path):
    body = TABLE + "    layout: {padding: 6, column: [{text: $name}, {if: rare, text: RARE}]}\n"
    table = "name,rare\nA,yes\nB,no\nC,"
    assert printed(tmp_path, body, {"c.csv": table + "x"}).count("RARE") == 2
    assert codes(tmp_path, body, {"c.csv": table + "yse"}) == ["stray-answer"]


@pytest.mark.parametrize(
    ("rule", "found"),
    [
        ("where: card.type == 'Ship'", ["mixed-spelling"]),
        ("per: card.type", ["mixed-spelling"]),
        ("where: \"card.type in ['Ship', 'ship']\"", []),
        ("where: card.type == 'Crew'", []),
    ],
)
def test_two_spellings_of_a_value(tmp_path, rule, found):
    body = f"{TABLE}checks:\n  k: {{{rule}, max: 3}}\n"
    assert codes(tmp_path, body, {"c.csv": "name,type\nA,Ship\nB,ship\nC,Crew"}) == found


def test_a_cost_that_the_stock_token_does_not_draw(tmp_path):
    body = "tokens:\n  t:\n    pieces: [{name: Wood, cost: 3%s}]\n"
    assert codes(tmp_path, body % ", value: 1") == ["unused-field"]
    assert codes(tmp_path, body % "") == []


@pytest.mark.parametrize(("text", "found"), [(", text: Draw two", ["unused-field"]), ("", [])])
def test_a_field_that_only_another_cards_layout_prints(tmp_path, text, found):
    cards = (
        f"{{name: Seven, rank: 7, suit: hearts{text}}}, {{name: Joker, layout: basic, text: Wild}}"
    )
    assert codes(tmp_path, drawn("pips", cards)) == found


def test_supplies_for_each_player(tmp_path):
    body = "players: 2-3\nsupplies: {meeples: players * 2, beans: a handful}\n" + drawn("basic")
    text = pdf_text(build(game(tmp_path, body)) / "kit.pdf")
    assert "6 × meeples" in text and "beans (a handful)" in text


@pytest.mark.parametrize(
    "where",
    [
        "'Poison' in (card.keywords or [])",
        "'Poison' in (card.keywords or '')",
        "'poison' in (card.keywords or '') | lower",
    ],
)
def test_a_search_in_an_undeclared_list_that_allows_for_blanks(tmp_path, where):
    files = {"c.csv": 'name,keywords\nA,"Poison, Swim"\nB,Poison Immune\nC,'}
    body = TABLE + f'checks: {{toxic: {{where: "{where}", min: 2}}}}'
    assert codes(tmp_path, body, files) == ["undeclared-list"]


def test_a_dies_faces_are_no_use_of_another_sets_text(tmp_path):
    body = drawn("pips", "{name: A, rank: 7, suit: hearts, text: Skip a turn}")
    assert codes(tmp_path, body + "tokens: {die: {shape: d6}}") == ["unused-field"]
    dial = "tokens: {hull: {shape: dial, faces: 0-5, text: Sink at 0}}"
    assert codes(tmp_path, dial) == ["unused-field"]


@pytest.mark.parametrize("more", ["", MORE])
@pytest.mark.parametrize("answers", ["Yes,No,N/A", "TRUE,FALSE,1,0", "Ja,Nein", "✓,✗", "Yes,-"])
def test_a_no_that_would_pass_an_if(tmp_path, answers, more):
    layout = "    layout: {padding: 6, column: [$name, {if: night, text: NIGHT}]}\n"
    table = "name,night\n" + "".join(f"C{n},{it}\n" for n, it in enumerate(answers.split(",")))
    assert codes(tmp_path, TABLE + more + layout, {"c.csv": table}) == ["stray-answer"]


def test_an_undeclared_list_beside_declared_fields(tmp_path):
    body = TABLE + MORE + "checks: {few: {per: card.keywords, max: 1}}"
    files = {"c.csv": "name,keywords\nHawk,Fly;Swift\nOwl,Fly"}
    assert codes(tmp_path, body, files) == ["undeclared-list"]


def test_a_table_of_one_set_is_no_use_of_anothers_field(tmp_path):
    body = """
    decks:
      ships: {cards: [{name: Scout, attack: 1}]}
      monsters: {cards: [{name: Kraken, attack: 7}]}
    rulebook: r.md
    """
    (found,) = problems(game(tmp_path, body, {"r.md": "{{ table(ships) }}"}))
    assert found["message"] == "nothing uses the field `attack` of `monsters`"


def test_a_set_named_as_a_stock_layouts_own_word_silences_nothing(tmp_path):
    body = "tokens: {die: {shape: d6}, corner: {shape: tile, text: Pay 2, pieces: [{name: A, edges: [road, road, field, field]}]}}"
    assert codes(tmp_path, body) == ["unused-field"]


def test_a_question_with_no_answer_on_its_back(tmp_path):
    table = "text,back_text\nPeru?,Lima\nItaly?,Rome\nWho?,"
    body = "decks: {d: {cards: c.csv}}"
    assert codes(tmp_path, body, {"c.csv": table}) == ["blank-back"]
    assert codes(tmp_path, body, {"c.csv": table.replace("Rome", "Lima")}) == []


@pytest.mark.parametrize(
    ("reader", "rules", "unused"),
    [
        ("checks: {strong: {in: heroes, sum: card.attack, min: 1}}", "", ["foes"]),
        ("checks: {strong: {sum: card.attack, min: 1}}", "", []),
        ("checks: {even: {in: heroes, min: foes | sum(attribute='attack')}}", "", []),
        ("deckbuilding: {a: {from: foes, rules: {b: {sum: card.attack, max: 9}}}}", "", ["heroes"]),
        ("rulebook: r.md", "{% for it in foes %}{{ it.attack }}{% endfor %}", ["heroes"]),
        ("rulebook: r.md\nfacts: {attack: 2}", "Add {{ facts.attack }}.", ["heroes", "foes"]),
    ],
)
def test_a_field_that_is_read_in_one_set_is_still_unused_in_another(
    tmp_path, reader, rules, unused
):
    found = problems(game(tmp_path, TWO_DECKS + reader, {"r.md": rules}))
    assert [it["message"] for it in found] == [
        f"nothing uses the field `attack` of `{name}`" for name in unused
    ]


@pytest.mark.parametrize(
    "test",
    [
        "    layout: {padding: 6, column: [$unique, {if: unique, text: ONE}]}",
        "    layout: {padding: 6, column: [$unique, \"{{ 'ONE' if unique }}\"]}",
        "    layout: {padding: 6, text: $unique}\nchecks: {few: {where: card.unique, min: 1}}",
    ],
)
def test_a_no_that_is_printed_as_well_as_tested(tmp_path, test):
    files = {"c.csv": "name,unique\nKing,yes\nSerf,no\nDog,-"}
    assert codes(tmp_path, TABLE + test, files) == ["stray-answer"]


def test_a_field_that_only_a_layouts_markdown_reads_is_used(tmp_path):
    layout = "{padding: 6, markdown: 'Pay {{ cost }} for {{ gain }}.'}"
    assert codes(tmp_path, drawn(layout, "{cost: 1, gain: 2}")) == []


def test_a_no_among_many_other_words(tmp_path):
    layout = "    layout: {padding: 6, column: [$name, {if: again, text: AGAIN}]}"
    files = {"c.csv": "name,again\nA,Yes\nB,No\nC,Twice\nD,Once"}
    assert codes(tmp_path, TABLE + layout, files) == ["stray-answer"]


@pytest.mark.parametrize("cost", ["7+", "2-4", "3*"])
def test_an_open_ended_number_is_not_zero(tmp_path, cost):
    body = drawn("{padding: 6, text: '{{ cost | int }}'}", f"{{cost: {cost}}}")
    assert codes(tmp_path, body) == ["bad-expression"]


@pytest.mark.parametrize(("other", "found"), [("Elfbane", 1), ("Elf Scout", 0)])
def test_a_search_that_finds_part_of_a_word(tmp_path, other, found):
    body = TABLE + "checks: {elves: {where: \"'Elf' in card.tribe\", min: 1}}"
    files = {"c.csv": f"name,tribe\nA,Elf\nB,{other}"}
    assert codes(tmp_path, body, files) == ["undeclared-list"] * found


@pytest.mark.parametrize(
    ("test", "found"),
    [("%s == 'Legend'", 2), ("%s != ''", 2), ("%s in ['Legend']", 2), ("'Legend' in %s", 0)],
)
def test_a_list_compared_with_a_text(tmp_path, test, found):
    layout = f"""{{padding: 6, column: [$name, $tags, {{if: "{test % "tags"}", text: One}}]}}"""
    body = TABLE + f"    fields: {{tags: list}}\n    layout: {layout}\n"
    body += f"""checks: {{few: {{where: "{test % "card.tags"}", max: 2}}}}"""
    table = "name,tags\nA,Legend\nB,Fire;Small"
    assert codes(tmp_path, body, {"c.csv": table}) == ["no-match"] * found


@pytest.mark.parametrize(
    ("rule", "found"),
    [
        ("where: card.clan != facts.home, max: 9", 1),
        ("where: facts.home == card.clan, max: 9", 1),
        ("where: card.clan in facts.allies, max: 9", 1),
        ("distinct: card.clan, min: 1", 1),
        ("where: card.clan | lower == facts.home | lower, max: 9", 0),
    ],
)
def test_two_spellings_matched_with_another_value(tmp_path, rule, found):
    body = drawn(
        "{padding: 6, column: [$name, $clan]}", "{name: A, clan: Mud}, {name: B, clan: mud}"
    )
    body += f"facts: {{home: Mud, allies: [Mud]}}\nchecks: {{clans: {{{rule}}}}}"
    assert codes(tmp_path, body) == ["mixed-spelling"] * found


def test_a_verdict_comes_with_the_warnings_that_sway_it(tmp_path):
    body = drawn("basic", "{name: A, type: Mud}, {name: B, type: mud}")
    body += "deckbuilding: {standard: {rules: {mud: {where: card.type == 'Mud', max: 3}}}}"
    result = run("deck", game(tmp_path, body), "-", stdin="2 A\n2 B")
    assert "legal" in result.out and "mixed-spelling" in result.err


def test_one_number_typed_in_two_ways(tmp_path):
    body = TABLE + "checks: {costs: {unique: card.cost}}"
    assert codes(tmp_path, body, {"c.csv": "name,cost\nA,2\nB,+2\nC,07"}) == ["mixed-spelling"]


def test_a_comment_for_a_heading_under_the_sideboard(tmp_path):
    body = drawn("basic", "{name: Wolf, type: Unit}, {name: Bolt, type: Spell}")
    body += "deckbuilding: {standard: {zones: [deck, sideboard], rules: {size: {max: 4}}}}"
    result = run(
        "deck", game(tmp_path, body), "-", stdin="3 Wolf\n# Sideboard\n1 Wolf\n# Spells\n3 Bolt"
    )
    assert "still counted in `sideboard`" in result.out


def test_a_named_space_keeps_its_number(tmp_path):
    body = "spaces: {road: {from: 71, to: 74, list: [{at: 73, name: Inn}]}}\n"
    body += "boards: {d: {size: 120x40, layout: {padding: 5, track: road}}}"
    assert {"72", "73", "Inn"} <= set(printed(tmp_path, body).split())


def test_a_cards_own_name_takes_a_plural(tmp_path):
    body = "own_name: '~'\n" + drawn("basic", "{name: Drone, text: 'Other ~s get ~six.'}")
    assert "Other Drones get ~six." in printed(tmp_path, body)


def test_a_value_in_two_spellings_that_a_layout_looks_up(tmp_path):
    layout = "{let: {tint: \"{'Boon': 'red'}.get(type, 'white')\"}, fill: $tint}"
    body = drawn(layout, "{name: A, type: Boon}, {name: B, type: boon}")
    assert "mixed-spelling" in codes(tmp_path, body)


def test_a_double_faced_card_with_one_face(tmp_path):
    body = "decks: {d: {layout: trading-card, back: double-faced, cards: c.csv}}"
    table = "name,text,back_name,back_text\nA,Day.,B,Night.\nC,Noon.,,"
    assert codes(tmp_path, body, {"c.csv": table}) == ["blank-back"]


def test_scene_ten_is_not_scene_one(tmp_path):
    body = 'facts: {titles: {"1.1": Gate, "1.10": Crypt}}\n' + TABLE
    body += "    layout: {padding: 9, text: '{{ scene }} {{ facts.titles[scene] }}'}\n"
    files = {"c.csv": "name,scene\nA,1.1\nB,1.10"}
    assert "1.1 Gate 1.10 Crypt" in printed(tmp_path, body, files)
    checks = "{a: {where: card.scene == '1.1', exactly: 1}, b: {distinct: card.scene, min: 2}"
    checks += ", c: {per: card.scene, max: 1}, d: {sum: card.scene * 10, exactly: 22}}"
    assert codes(tmp_path, f"{body}checks: {checks}", files) == []
    unquoted = "checks: {a: {where: card.scene == 1.1, min: 1}}"
    assert codes(tmp_path, body + unquoted, files) == ["bad-expression"]
    assert codes(tmp_path, f"{body}    fields: {{scene: text}}\nchecks: {checks}", files) == []


def test_a_reference_is_no_cost(tmp_path):
    typed = "Read 3B. A guard on 3B, in 2B games. Steal $5B."
    assert typed in printed(
        tmp_path, "symbols: {B: skull}\n" + drawn("basic", f"{{text: '{typed}'}}")
    )


def test_a_table_in_the_rules_does_not_print_a_tokens_cost(tmp_path):
    body = "tokens: {t: {pieces: [{name: Wool, cost: 2, value: 6}]}}\nrulebook: r.md"
    assert codes(tmp_path, body, {"r.md": "{{ table(t) }}"}) == ["unused-field"]


def test_figures_with_an_x_and_a_dash_are_no_answers(tmp_path):
    body = TABLE + "    layout: {padding: 9, if: armor, text: $armor}"
    assert codes(tmp_path, body, {"c.csv": "name,armor\nA,3\nB,X\nC,-"}) == []


def test_a_hint_names_the_expressions_own_field(tmp_path):
    body = drawn("{padding: 9, text: '{{ power * 2 }}'}", "{name: A, power: 1}, {name: B}")
    assert "`(power or 0)`" in run("check", game(tmp_path, body)).err


def test_a_shortened_decimal_counts_in_full(tmp_path):
    body = drawn(
        "{padding: 9, text: 'is {{ w }} kg'}", "{w: 0.333333333, count: 3}, {w: 0.0416666}"
    )
    body += "    computed: {w: w | shorten}\nchecks: {heavy: {sum: card.w, min: 1.04}}\n"
    text = printed(tmp_path, body)
    assert "is 0.33 kg" in text and "is 0.042 kg" in text


@pytest.mark.parametrize(
    ("key", "found"),
    [
        ("if: card.players <= players", ["hidden-name"]),
        ("count: players", ["hidden-name"]),
        ("if: card.players < 9", []),
    ],
)
def test_a_column_that_hides_the_number_of_players(tmp_path, key, found):
    body = "players: [2, 3]\n" + drawn("{padding: 9, text: $players}", "{players: 2}, {players: 3}")
    assert codes(tmp_path, f"{body}    {key}\n") == found


@pytest.mark.parametrize("weight", ["1/2", "2 kg", "1-2"])
def test_float_refuses_an_amount_that_it_cannot_read(tmp_path, weight):
    layout = "{padding: 9, text: '{{ cost }} {{ weight | float * 2 }}'}"
    (found,) = problems(game(tmp_path, drawn(layout, f"{{name: A, cost: 1, weight: {weight}}}")))
    assert found["message"].startswith('the weight of "A": `float` cannot tell')


@pytest.mark.parametrize(
    ("said", "is_wrong"),
    [
        ("Zahle 1.000, nimm ein <fire>", False),
        ("Zahle 1000, nimm 2 <fire>", True),
        ("Zahle 1000, nimm 1", True),
    ],
)
def test_a_translation_keeps_its_numbers_and_icons(tmp_path, said, is_wrong):
    text = "Pay 1,000, take 1 <fire>"
    body = drawn("{padding: 9, text: $text}", f"{{text: '{text}'}}")
    body += f"translations: {{de: {{words: {{'{text}': '{said}'}}}}}}"
    assert ("mistranslated" in run("check", game(tmp_path, body), "--lang", "de").err) == is_wrong


def test_a_piece_that_only_a_smaller_game_has_is_named(tmp_path):
    body = "players: [1, 2]\n" + drawn("basic", "{name: A}, {name: Robot, count: 2 - players}")
    assert (
        '`--players 1`: 1 × "Robot"' in run("build", game(tmp_path, body), "-o", tmp_path / "o").out
    )


@pytest.mark.parametrize(("text", "found"), [("Draw.", ["unused-field"]), ("Flying.", [])])
def test_keywords_that_only_a_rule_reads(tmp_path, text, found):
    body = drawn("basic", f"{{name: A, text: {text}, keywords: [Flying]}}")
    assert (
        codes(tmp_path, body + "deckbuilding: {s: {rules: {r: {per: card.keywords, max: 3}}}}")
        == found
    )


@pytest.mark.parametrize(
    "dearest", ["d | map(attribute='cost') | max", "(d | max(attribute='cost')).name"]
)
def test_the_greatest_of_numbers_and_a_word(tmp_path, dearest):
    body = drawn("basic", "{cost: 2}, {cost: 10}, {cost: 1-3}") + "rulebook: r.md"
    (found,) = problems(game(tmp_path, body, {"r.md": f"{{{{ {dearest} }}}}"}))
    assert '"1-3" is not a number' in found["message"]


@pytest.mark.parametrize("kinds", ["'Unit' or 'Spell'", "('Unit' or 'Spell')"])
def test_an_or_that_compares_nothing(tmp_path, kinds):
    check = f"checks: {{c: {{where: card.type == {kinds}, min: 1}}}}"
    assert codes(tmp_path, drawn("basic", "{type: Unit}") + check) == ["always-true"]


def test_a_dash_from_a_word_processor_is_a_minus(tmp_path):
    check = "checks: {c: {where: card.cost is number and card.cost < 0, exactly: 2}}"
    assert codes(tmp_path, drawn("basic", "{cost: –1}, {cost: -1}, {cost: X}") + check) == []


def test_a_fault_at_another_count_does_not_stop_a_build(tmp_path):
    body = "players: [2, 4]\n" + drawn("basic", "{name: Oar, count: players - 3}")
    assert "Oar" in pdf_text(build(game(tmp_path, body)) / "d.pdf")


def test_a_translation_keeps_a_numbers_sign(tmp_path):
    body = drawn("basic", "{text: Get -1}") + "translations: {de: {words: {Get -1: Nimm +1}}}"
    assert "mistranslated" in run("check", game(tmp_path, body), "--lang", "de").err


@pytest.mark.parametrize("price", ["6g", "10gp", "2k"])
def test_int_does_not_read_an_amount_as_nothing(tmp_path, price):
    body = drawn("{padding: 9, text: '{{ price | int }}'}", f"{{name: A, price: {price}}}")
    assert codes(tmp_path, body) == ["bad-expression"]


def test_a_decimal_comma_in_a_list_with_semicolons(tmp_path):
    layout = (
        "    fields: {loot: list}\n    layout: {padding: 9, text: '{{ loot | join(\"|\") }}'}\n"
    )
    files = {"c.csv": 'name,loot\nA,"1,5 kg; Rope (a; b), Map"'}
    assert "1,5 kg|Rope (a; b)|Map" in printed(tmp_path, TABLE + layout, files)


@pytest.mark.parametrize("yes", ["Y", "x"])
def test_two_spellings_of_yes_in_a_check(tmp_path, yes):
    body = TABLE + "checks: {few: {where: card.rare == 'Yes', max: 1}}"
    assert codes(tmp_path, body, {"c.csv": f"name,rare\nA,Yes\nB,{yes}\nC,No"}) == [
        "mixed-spelling"
    ]


def test_a_card_whose_name_starts_with_total(tmp_path):
    files = {"c.csv": "name,count,text\nA,1,a\nB,1,b\nTotal Darkness,2,"}
    assert printed(tmp_path, TABLE, files).count("Total Darkness") == 2


def test_a_check_does_not_excuse_a_layouts_test(tmp_path):
    body = TABLE + "    layout: {padding: 6, column: [$name, {if: rare, text: RARE}]}\n"
    body += "checks: {commons: {where: card.rare == 'No', min: 1}}"
    assert codes(tmp_path, body, {"c.csv": "name,rare\nA,Yes\nB,No\nC,-"}) == ["stray-answer"]


def test_a_half_is_a_number_and_prints_as_typed(tmp_path):
    files = {"c.csv": "name,cost\nA,½\nB,3\nC,X"}
    body = TABLE + "checks: {dear: {where: card.cost is number and card.cost < 1, max: 0}}"
    assert len(codes(tmp_path / "a", body, files)) == 1
    layout = "    layout: {padding: 9, text: '{{ cost }} {{ cost * 3 if cost is number }}'}"
    assert "½ 1.5" in printed(tmp_path / "b", TABLE + layout, files)


@pytest.mark.parametrize(
    ("rule", "code"),
    [("min: 40-60", "bad-expression"), ("assert: card.cost == 1 or 2", "always-true")],
)
def test_a_check_that_could_never_fail(tmp_path, rule, code):
    assert codes(tmp_path, drawn("basic", "{cost: 9}") + f"checks: {{c: {{{rule}}}}}") == [code]


def test_a_kit_with_too_few_for_a_smaller_game(tmp_path):
    folder = game(tmp_path, "players: [2, 4]\n" + drawn("basic", "{name: A, count: 5 - players}"))
    assert '`--players 2`: 2 × "A"' in run("build", folder, "-o", tmp_path / "o").out


@pytest.mark.parametrize("use", ["length", "join(' / ')", "first"])
def test_a_list_that_would_be_read_letter_by_letter(tmp_path, use):
    body = TABLE + f'    layout: {{padding: 9, text: "{{{{ tags | {use} }}}}"}}'
    assert codes(tmp_path, body, {"c.csv": "name,tags\nA,Big; Red\nB,Small"}) == ["undeclared-list"]


def test_a_check_that_would_count_a_lists_letters(tmp_path):
    body = TABLE + "checks: {c: {assert: card.tags | length >= 2}}"
    assert codes(tmp_path, body, {"c.csv": "name,tags\nA,Big; Red\nB,Small"}) == ["undeclared-list"]


@pytest.mark.parametrize("test", ["type == 'B' or 'C'", "type == 1 or 2"])
def test_a_layouts_test_that_is_always_true(tmp_path, test):
    body = drawn(f'{{padding: 9, column: [{{if: "{test}", text: hi}}]}}', "{type: A}")
    assert codes(tmp_path, body) == ["always-true"]


@pytest.mark.parametrize(("no", "yes"), [("FALSE", "TRUE"), ("N", "Y"), ("no", "x"), ("0", "1")])
def test_a_test_for_yes_in_a_column_that_spells_it_otherwise(tmp_path, no, yes):
    files = {"c.csv": f"name,banned\nA,{no}\nB,{yes}"}
    check = "checks: {c: {where: card.banned == 'yes', max: 0}}"
    layout = "    layout: {padding: 9, column: [{if: banned == 'yes', text: BANNED}]}"
    assert codes(tmp_path / "a", TABLE + check, files) == ["no-match"]
    assert codes(tmp_path / "b", TABLE + layout, files) == ["mixed-spelling"]
    declared = TABLE + "    fields: {banned: yes/no}\n" + layout
    assert codes(tmp_path / "c", declared, files) == []


@pytest.mark.parametrize(
    ("weight", "found"),
    [
        ("card.count", ["counted-twice"]),
        ("card.cost * card.count", ["counted-twice"]),
        ("card.cost / card.count", []),
        ("card.cost * card.count if first else 0", []),
    ],
)
def test_a_sum_that_multiplies_by_the_copies_again(tmp_path, weight, found):
    body = TABLE + f"checks: {{c: {{sum: {weight}, min: 1}}}}"
    assert codes(tmp_path, body, {"c.csv": "name,cost,qty\nA,2,3"}) == found


@pytest.mark.parametrize(
    ("test", "other", "found"),
    [("hp", "", ["hidden-zero"]), ("hp", "3", []), ("hp is not none", "", [])],
)
def test_a_zero_that_is_left_out_as_a_blank_is(tmp_path, test, other, found):
    body = TABLE + f"    layout: {{padding: 9, column: [text: $name, {{if: {test}, text: $hp}}]}}"
    assert codes(tmp_path, body, {"c.csv": f"name,hp\nA,0\nB,{other}\nC,2"}) == found


def test_the_way_out_for_a_blank_text_is_no_zero(tmp_path):
    body = TABLE + "checks: {c: {where: \"'Draw' in card.text\", max: 1}}"
    (problem,) = problems(game(tmp_path, body, {"c.csv": "name,text\nA,Draw\nB,"}))
    assert "(card.text or '')" in problem["hint"]


@pytest.mark.parametrize(
    ("test", "found"),
    [("'Swarm' in card.text", ["mixed-spelling"]), ("'swarm' in card.text | lower", [])],
)
def test_a_search_that_misses_a_word_for_its_capital(tmp_path, test, found):
    body = TABLE + f'checks: {{c: {{where: "{test}", max: 9}}}}'
    assert codes(tmp_path, body, {"c.csv": "name,text\nA,Swarm\nB,Fly and swarm"}) == found


@pytest.mark.parametrize(
    ("more", "found"),
    [
        ("computed: {color: \"'green'\"}", ["unused-field"]),
        ("back: {fill: red}", ["unused-field"]),
        ("computed: {type: keywords | first}", []),
    ],
)
def test_keywords_that_no_card_shows_whatever_else_the_deck_has(tmp_path, more, found):
    body = f"decks: {{d: {{cards: [{{name: A, keywords: [Legend]}}], {more}}}}}\n"
    body += "deckbuilding: {s: {rules: {one: {where: \"'Legend' in card.keywords\", max: 1}}}}"
    assert codes(tmp_path, body) == found


def test_words_for_a_back_that_the_card_does_not_have(tmp_path):
    files = {"c.csv": "name,back_text,back\nA,One,\nB,Two,none"}
    assert codes(tmp_path, "decks: {d: {cards: c.csv}}", files) == ["unused-field"]


@pytest.mark.parametrize(("cell", "found"), [("1;;3", 1), (";1;3", 1), ("1;3;", 0), ("1;-;3", 0)])
def test_a_blank_item_that_would_move_the_others_up(tmp_path, cell, found):
    body = TABLE + "    fields: {pay: list}\n    layout: {padding: 9, text: $pay}"
    assert codes(tmp_path, body, {"c.csv": f"name,pay\nA,{cell}"}) == ["blank-item"] * found


def test_a_cards_own_if_is_reported_though_a_table_shows_it(tmp_path):
    body = "rulebook: r.md\n" + drawn("basic", "{name: A, if: players == 2}")
    assert codes(tmp_path, body, {"r.md": "# R\n\n{{ table(d) }}\n"}) == ["unused-field"]


@pytest.mark.parametrize(("first", "found"), [("1", ["bad-faces"]), ("75%", [])])
def test_weights_are_all_percentages_or_none(tmp_path, first, found):
    body = f"tokens: {{s: {{shape: spinner, faces: {{Lose: {first}, Win: 25%}}}}}}\n"
    assert codes(tmp_path, body) == found


@pytest.mark.parametrize("part", [("--only", "d"), ("--card", "Wall")])
def test_a_part_of_a_game_is_checked_as_it_is_printed(tmp_path, part):
    layout = "{padding: 5, column: [{text: $name}, {if: hp, text: $hp}]}"
    body = drawn(layout, "{name: Wall, hp: 0, power: Guard}, {name: Bolt}, {name: Ant, hp: 1}")
    said = run(
        "build", game(tmp_path, body + "tokens: {t: {count: 1}}\n"), *part, "-o", tmp_path / "o"
    )
    assert "hidden-zero" in said.err and "do not show `power`" in said.out


def test_a_zero_is_not_hidden_by_a_test_of_two_fields(tmp_path):
    layout = "{padding: 5, column: [{if: atk and hp, text: '{{ atk }}/{{ hp }}'}]}"
    assert codes(tmp_path, drawn(layout, "{atk: 0, hp: 5}, {name: Bolt}")) == ["hidden-zero"]


@pytest.mark.parametrize(
    ("sum_", "found"), [("cost / 2 | round", ["idle-filter"]), ("(cost / 2) | round", [])]
)
def test_a_filter_that_takes_only_the_last_number_of_a_sum(tmp_path, sum_, found):
    assert codes(tmp_path, drawn(f"{{padding: 5, text: '{{{{ {sum_} }}}}'}}", "{cost: 7}")) == found


@pytest.mark.parametrize(("first", "found"), [("", ["duplicate-id"]), (", id: a", [])])
def test_a_name_that_only_one_of_two_cards_answers_to(tmp_path, first, found):
    cards = f"{{name: Scout, cost: 1{first}}}, {{name: Scout, id: b, cost: 2}}"
    assert codes(tmp_path, drawn("basic", cards)) == found


@pytest.mark.parametrize(("rank", "found"), [("5", ["blank-value"]), ("Joker", [])])
def test_a_forgotten_suit(tmp_path, rank, found):
    assert codes(tmp_path, drawn("pips", f"{{rank: 4, suit: hearts}}, {{rank: {rank}}}")) == found


def test_a_repeated_id_is_found_on_a_card_that_is_named_like_another_id(tmp_path):
    cards = "{name: Ant, id: Bee}, {name: Cat, id: x}, {name: Bee, id: x}"
    assert codes(tmp_path, drawn("basic", cards)) == ["duplicate-id"]


@pytest.mark.parametrize(
    ("node", "is_hidden"),
    [
        ("{each: [$hp], draw: {if: item, text: $item}}", True),
        ("{each: [hp], draw: {if: 'card[item]', text: '{{ card[item] }}'}}", True),
        ("{let: {v: hp}, if: v, text: $v}", True),
        ("{use: stat, with: {v: $hp}}", True),
        ("{if: hp, use: bare, with: {v: $hp}}", True),
        ("text: \"{{ hp if hp else '' }}\"", True),
        ("text: \"{{ hp or '-' }}\"", True),
        ("text: '{% if hp %}{{ hp }} HP{% endif %}'", True),
        ("text: '{{ hp or 0 }}'", False),
        ("text: \"{{ 'Tough' if hp }}\"", False),
        ("{each: [$hp], draw: {if: item, text: Tough}}", False),
    ],
)
def test_a_zero_is_left_out_under_any_name(tmp_path, node, is_hidden):
    parts = "{stat: {params: {v: 1}, if: v, text: $v}, bare: {params: {v: 1}, text: $v}}"
    layout = f"{{parts: {parts}, padding: 9, column: [text: $name, {node}]}}"
    body = drawn(layout, "{name: A, hp: 0}, {name: B}, {name: C, hp: 2}")
    assert ("hidden-zero" in codes(tmp_path, body)) == is_hidden


@pytest.mark.parametrize(
    ("said", "is_wrong"), [("Bei 4+: 50 %", False), ("Bei 4: 50 %", True), ("Bei 4+: 50", True)]
)
def test_a_translation_keeps_the_signs_after_its_numbers(tmp_path, said, is_wrong):
    body = drawn("{padding: 9, text: $text}", "{text: 'On 4+: 50%'}")
    body += f"translations: {{de: {{words: {{'On 4+: 50%': '{said}'}}}}}}"
    assert ("mistranslated" in run("check", game(tmp_path, body), "--lang", "de").err) == is_wrong


@pytest.mark.parametrize(("atk", "found"), [(0, ["hidden-zero"]), (1, [])])
def test_two_zeros_fail_a_test_of_either(tmp_path, atk, found):
    layout = "{padding: 5, column: [{if: atk or hp, text: '{{ atk }}/{{ hp }}'}]}"
    assert codes(tmp_path, drawn(layout, f"{{atk: {atk}, hp: 0}}, {{name: Bolt}}")) == found


def test_a_keyword_is_found_in_its_opposite(tmp_path):
    body = TABLE + """checks: {c: {where: "'Flying' in card.keywords", min: 2}}"""
    table = "name,keywords\nBat,Flying\nNet,Anti-Flying"
    assert "undeclared-list" in codes(tmp_path, body, {"c.csv": table})


def test_a_limit_on_copies_meets_one_name_in_two_spellings(tmp_path):
    body = TABLE + "checks: {c: {per: card.name, max: 2}}"
    table = "name,count\nGiant Ant,2\nGiant ant,1"
    assert codes(tmp_path, body, {"c.csv": table}) == ["mixed-spelling"]


@pytest.mark.parametrize(
    ("cells", "test", "is_doubted"),
    [
        ("3 2 -", "armour", True),
        ("3 2 —", "armour", True),
        ("3 2 -", "armour is number", False),
        ("3  -", "armour", False),
    ],
)
def test_a_dash_for_none_passes_a_test(tmp_path, cells, test, is_doubted):
    table = "name,armour" + "".join(f"\nC{n},{it}" for n, it in enumerate(cells.split(" ")))
    body = (
        TABLE + f"    layout: {{padding: 5, column: [text: $name, {{if: {test}, text: Armoured}}]}}"
    )
    assert codes(tmp_path, body, {"c.csv": table}) == ["stray-answer"] * is_doubted


def test_a_dash_for_none_is_counted_by_a_check(tmp_path):
    body = TABLE + "checks: {c: {where: card.cost, min: 3}}"
    assert codes(tmp_path, body, {"c.csv": "name,cost\nA,3\nB,2\nC,-"}) == ["stray-answer"]


@pytest.mark.parametrize(
    ("kinds", "is_one"),
    [("'Crewman, Ship'", True), ("('Crewman, Ship')", True), ("['Crewman', 'Ship']", False)],
)
def test_several_values_in_one_pair_of_quotes(tmp_path, kinds, is_one):
    body = TABLE + f"""checks: {{c: {{where: "card.type in {kinds}", min: 1}}}}"""
    table = "name,type\nA,Crew\nB,Crewman\nC,Ship"
    assert codes(tmp_path, body, {"c.csv": table}) == ["undeclared-list"] * is_one


@pytest.mark.parametrize(
    ("test", "cells", "marked", "found"),
    [
        ("rare != ''", ("2", ""), 1, []),
        ("rare in ['', 3]", ("2", ""), 1, []),
        ("rare is true", ("TRUE", "FALSE"), 1, []),
        ("rare is false", ("yes", "no"), 1, []),
        ("rare == true", ("x", "no"), 1, []),
        ("rare == true", ("✓", ""), 1, []),
        ("rare == true", ("ja", ""), 0, ["no-match"]),
        ("rare == false", ("yes", ""), 0, ["no-match"]),
    ],
)
def test_a_spreadsheets_way_to_test_a_cell(tmp_path, test, cells, marked, found):
    layout = f'{{padding: 6, column: [{{text: $name}}, {{if: "{test}", text: RARE}}]}}'
    body, files = (
        f"{TABLE}    layout: {layout}\n",
        {"c.csv": "name,rare\nA,{}\nB,{}".format(*cells)},
    )
    assert codes(tmp_path, body, files) == found
    assert printed(tmp_path, body, files).count("RARE") == marked


@pytest.mark.parametrize("test", ["card.rare == ''", "card.rare == true"])
def test_a_check_that_forbids_blanks_or_ticks_fails(tmp_path, test):
    body = f'{TABLE}checks: {{none: {{where: "{test}", max: 0}}}}\n'
    assert codes(tmp_path, body, {"c.csv": "name,rare\nA,x\nB,"}) == ["check-failed"]


def test_two_spellings_do_not_get_two_dividers_in_silence(tmp_path):
    body = drawn("basic", "{name: Rat, type: Unit}, {name: Bat, type: unit}")
    body += "aids: {tabs: {shape: divider, divides: d, by: type}}"
    assert codes(tmp_path, body) == ["mixed-spelling"]


def test_a_search_in_names_is_no_slip(tmp_path):
    check = """checks: {rats: {where: "'rat' in card.name | lower", min: 1}}"""
    assert codes(tmp_path, drawn("basic", "{name: Rat}") + check) == []


@pytest.mark.parametrize(
    ("sum", "text"),
    [
        ("hold // crate", "3"),
        ("hold % crate", "0"),
        ("0.7 % crate", "0.1"),
        ("-hold // crate", "-3"),
        ("hold is divisibleby(crate)", "yes"),
        ("hold - 3 * crate < 0", "no"),
        ("100.2 - 100 == crate", "yes"),
    ],
)
def test_decimals_divide_and_subtract_as_on_paper(tmp_path, sum, text):
    body = drawn(f"{{padding: 5, text: 'is {{{{ {sum} }}}};'}}", "{hold: 0.6, crate: 0.2}")
    assert f"is {text};" in printed(tmp_path, body)


def test_a_no_among_a_quizs_answers_is_no_flag(tmp_path):
    rows = "".join(f"Q{n},{it}\n" for n, it in enumerate(["No", "TRUE", *"abcdeg"]))
    body = TABLE + "checks: {once: {unique: card.answer}}"
    assert codes(tmp_path, body, {"c.csv": "name,answer\n" + rows}) == []
