"""Whatever is drawn can be seen, or gets a problem."""

import io

import pytest
from PIL import Image

from tests.proof.misprints.small_games import DECK, codes, drawn, printed
from tests.support import build, game, page_picture, pdf_text, problems, run

LONG = "Draw two cards and then discard one of them now"


def svg(inside, root=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" {root}>{inside}</svg>'


def picture(color, window=False):
    image, file = Image.new("RGBA", (750, 1050), color), io.BytesIO()
    if window:
        image.paste((0, 0, 0, 0), (100, 150, 650, 400))
    image.save(file, "PNG")
    return file.getvalue()


CUBES = "icons: {brick: {icon: cube, color: red}, aqua: {icon: cube, color: deepskyblue}}\n"


@pytest.mark.parametrize(
    ("node", "code"),
    [
        (f"text: {LONG}, shape: triangle, width: 30, height: 25, fill: navy", "off-shape"),
        (f"text: {LONG}, shape: diamond, width: 25, height: 25, fill: navy", "off-shape"),
        (f"text: {LONG}, shape: triangle, width: 30, height: 25, fill: gold", None),
        ("text: 3, shape: star, width: 14, height: 14, fill: navy", None),
        ("text: 2 <hp>, fill: firebrick", "hidden-icon"),
        ("text: 2 <hp>, fill: darkgreen", None),
        ("text: 2 <snow>", "hidden-icon"),
        ("text: 2 <snow>, fill: navy", None),
        ("icon: heart, color: white, size: 8", "hidden-icon"),
        ("height: 20, layers: [{icon: fire, size: 8}, {fill: navy}]", "hidden-icon"),
        ("height: 20, layers: [{icon: fire, size: 18}, {fill: navy, height: 5}]", None),
        ("size: 16, ring: [{each: 12, draw: {icon: heart, size: 8}}]", "ring-overlap"),
        ("width: 40, height: 40, ring: [{each: 8, draw: {icon: heart, size: 8}}]", None),
    ],
)  # fmt: skip
def test_ink_that_cannot_be_seen(tmp_path, node, code):
    snow, file = Image.new("RGBA", (200, 200)), io.BytesIO()
    snow.paste("white", (50, 50, 150, 150))
    snow.save(file, "PNG")
    node = node.replace("size: 16,", "width: 16, height: 16,")
    body = "icons: {hp: {icon: heart, color: firebrick}}\n"
    body += drawn(f"{{padding: 6, column: [{{{node}}}]}}")
    assert codes(tmp_path, body, {"icons/snow.png": file.getvalue()}) == [code] * bool(code)


@pytest.mark.parametrize(
    ("attributes", "warns"),
    [
        ('style="transform:rotate(45deg)"', True),
        ('style="rotate:45deg"', True),
        ('style="clip-path:circle(40%)"', True),
        ('style="mask:linear-gradient(black,white)"', True),
        ('pathLength="8" stroke="red" stroke-dasharray="1 1"', True),
        ('transform="rotate(5)" style="text-transform:none;clip-path:none;width:5px"', False),
    ],
)
def test_css_that_is_not_drawn(tmp_path, attributes, warns):
    files = {"a.svg": svg(f'<circle cx="12" cy="12" r="9" {attributes}/>')}
    assert codes(tmp_path, drawn("{image: a.svg, fit: cover}"), files) == ["svg-left-out"] * warns


def test_the_background_of_an_svg(tmp_path):
    art = svg('<circle cx="12" cy="12" r="7" fill="#fff"/>', 'style="background-color:navy"')
    game(tmp_path, drawn("{padding: 6, column: [{icon: a, size: 40}]}"), {"icons/a.svg": art})
    page = page_picture(build(tmp_path, "--only", "d") / "d.pdf", dpi=25.4)
    navy = sum(count for count, color in page.getcolors(9999) if color == (0, 0, 128))
    assert 1100 < navy < 1250  # square millimetres, without the disc


@pytest.mark.parametrize(("hp", "found"), [(8, ["hidden-icon"]), (5, [])])
def test_pips_under_a_later_panel(tmp_path, hp, found):
    pips = "{x: 4, y: 14, gap: 1, row: [{each: hp, draw: {shape: circle, width: 5, height: 5, fill: red}}]}"
    panel = "{x: 34, y: 12, width: 27, height: 30, fill: navy}"
    assert (
        codes(tmp_path, drawn(f"{{layers: [{pips}, {panel}]}}", f"{{name: A, hp: {hp}}}")) == found
    )


def test_a_bar_of_no_width_leaves_no_line(tmp_path):
    bar = "{layers: [{x: 20, y: 20, width: 0%, height: 30, fill: red}]}"
    page = page_picture(build(game(tmp_path, drawn(bar)), "--only", "d") / "d.pdf")
    assert not [color for _, color in page.getcolors(10**6) if color[0] > color[1] + 20]


@pytest.mark.parametrize(("window", "found"), [(False, ["covered-picture"]), (True, [])])
def test_art_under_a_frame_with_no_window(tmp_path, window, found):
    files = {"a.png": picture("red"), "f.png": picture("tan", window)}
    layout = "{layers: [{image: $art}, {image: f.png}]}"
    assert codes(tmp_path, drawn(layout, "{name: A, art: a.png}"), files) == found


@pytest.mark.parametrize(("color", "found"), [("black", ["low-contrast"]), ("tan", [])])
def test_dark_words_on_a_cards_own_art(tmp_path, color, found):
    layout = "{layers: [{image: $art}, {text: $name, x: 9, y: 9}]}"
    assert (
        codes(tmp_path, drawn(layout, "{name: Tar, art: a.png}"), {"a.png": picture(color)})
        == found
    )


def test_a_short_cut_spares_small_words(tmp_path):
    road = "{from: 1, to: 20, list: [{at: 8, name: Inn, text: Pay 1 now}], links: [3 - 18]}"
    body = f"spaces: {{road: {road}}}\nboards: {{v: {{size: 150x150mm, spaces: road}}}}"
    assert codes(tmp_path, body) == []


def test_a_trading_card_keeps_its_whole_credit_and_an_unusual_rarity(tmp_path):
    card = "{name: A, rarity: Unique, artist: Jo Lee and Alexandra Montgomery}"
    assert "Unique Jo Lee and Alexandra Montgomery" in printed(
        tmp_path, drawn("trading-card", card)
    )


@pytest.mark.parametrize(("icon", "found"), [("sword", ["same-look"]), ("shield", [])])
def test_tokens_that_only_unprinted_names_tell_apart(tmp_path, icon, found):
    token = "{name: Reinforcements %s, value: 2, icon: %s}"
    pieces = f"{token % ('North', 'sword')}, {token % ('South', icon)}"
    assert codes(tmp_path, f"tokens: {{t: {{pieces: [{pieces}]}}}}") == found


def test_a_d4_shows_its_faces_colours_and_art(tmp_path):
    faces = "[{color: red}, {color: blue}, {color: lime}, {art: a.png}]"
    game(tmp_path, f"tokens: {{d: {{shape: d4, faces: {faces}}}}}", {"a.png": picture("yellow")})
    colors = page_picture(build(tmp_path, "--only", "d") / "d.pdf").getcolors(10**6)
    assert {(255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 255, 0)} <= {
        it for n, it in colors if n > 100
    }


@pytest.mark.parametrize("back", ["plain", "pattern"])
def test_a_small_card_keeps_its_back_icon(tmp_path, back):
    def printed_back(icon):
        body = f"decks: {{d: {{size: 32x45mm, back: {back}, cards: [{{name: A, back_icon: {icon}}}]}}}}"
        return page_picture(build(game(tmp_path, body), "--only", "d") / "d.pdf", 1).tobytes()

    assert printed_back("sword") != printed_back("skull")


def test_icons_that_only_colour_tells_apart(tmp_path):
    game(tmp_path, CUBES + "tokens: {d: {shape: d6, faces: [<brick>, <aqua>]}}")
    colors = page_picture(build(tmp_path, "--only", "d") / "d.pdf").getcolors(10**6)
    assert {(255, 0, 0), (0, 191, 255)} <= {it for n, it in colors if n > 100}
    tokens = "tokens: {t: {pieces: [{name: A, icon: brick}, {name: B, icon: aqua%s}]}}"
    assert codes(tmp_path, CUBES + tokens % "") == ["same-look"]
    assert "same-look" not in codes(tmp_path, CUBES + tokens % ", color: teal")


def test_a_white_icon_on_white_art(tmp_path):
    body = "tokens: {t: {pieces: [{name: A, icon: sword, art: a.png}]}}"
    assert codes(tmp_path, body, {"a.png": picture("white")}) == ["hidden-icon"]
    assert codes(tmp_path, body, {"a.png": picture("navy")}) == []


def test_one_word_lost_on_a_dark_patch_of_the_frame(tmp_path):
    frame, file = Image.new("RGB", (750, 1050), "white"), io.BytesIO()
    frame.paste("black", (0, 0, 260, 1050))
    frame.save(file, "PNG")
    layout = "{layers: [{image: f.png}, {text: Pay 10 life to keep this card in play, x: 9, y: 9}]}"
    assert codes(tmp_path, drawn(layout), {"f.png": file.getvalue()}) == ["low-contrast"]


def test_an_icon_of_which_only_a_highlight_shows(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><circle cx="12" cy="12" r="10" fill="#f00"/><circle cx="9" cy="9" r="2" fill="#fff"/></svg>'
    layout = "{fill: red, padding: 9, column: [{icon: drop, size: 20}]}"
    assert codes(tmp_path, drawn(layout), {"icons/drop.svg": svg}) == ["hidden-icon"]


def test_a_focus_in_words_has_a_way_out(tmp_path):
    body = drawn("{layers: [{image: a.png, focus: face}]}")
    (found,) = problems(game(tmp_path, body, {"a.png": picture("red")}))
    assert "`50% 20%`" in found["hint"]


@pytest.mark.parametrize(("icon", "found"), [("void", 1), ("night", 1), ("red", 0), ("sun", 0)])
def test_an_icon_in_a_text_is_lost_on_a_picture(tmp_path, icon, found):
    Image.new("RGB", (750, 1050), "#10141c").save(tmp_path / "sky.png")
    (tmp_path / "icons").mkdir()
    for name, color in (("void", "black"), ("sun", "gold")):
        Image.new("RGB", (99, 99), color).save(tmp_path / "icons" / f"{name}.png")
    body = "icons: {night: {icon: star, color: black}, red: {icon: star, color: '#800000'}}\n"
    text = "{text: $text, padding: 6, color: white}"
    body += drawn(f"{{layers: [{{image: sky}}, {text}]}}", f"{{text: Gain 2 <{icon}> now}}")
    assert codes(tmp_path, body) == ["hidden-icon"] * found


def test_a_card_does_not_borrow_the_art_of_one_with_a_longer_name(tmp_path):
    (tmp_path / "art").mkdir()
    for name in ("boss_final", "Rot", "Imp final"):
        Image.new("RGB", (750, 1050), "red").save(tmp_path / "art" / f"{name}.png")
    cards = "{name: Boss Final}, {name: Boss}, {name: Rot}, {name: Rot!}, {name: Imp}"
    found = problems(game(tmp_path, drawn("{image: $name}", cards)))
    assert [it["message"].split('"')[-2] for it in found] == ["Boss", "Rot!"]


@pytest.mark.parametrize(("icon", "found"), [("png", 1), ("svg", 1), ("circle-small", 0)])
def test_an_icon_left_on_a_large_canvas(tmp_path, icon, found):
    canvas, file = Image.new("RGBA", (1920, 1080)), io.BytesIO()
    canvas.paste("red", (50, 50, 170, 170))
    canvas.save(file, "PNG")
    page = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 297">'
    files = {"icons/png.png": file.getvalue()}
    files["icons/svg.svg"] = page + '<circle cx="20" cy="20" r="9"/></svg>'
    body = drawn("basic", f"{{name: A, text: Gain 2 <{icon}> now.}}")
    assert codes(tmp_path, body, files) == ["hidden-icon"] * found


@pytest.mark.parametrize("flags", [[], ["--low-ink"]])
def test_a_white_route_is_outlined(tmp_path, flags):
    body = """boards: {map: {size: 140x100mm, spaces: towns}}
spaces:
  towns:
    list: [{name: Ash, x: 20, y: 50}, {name: Bree, x: 120, y: 50}]
    links: [{from: Ash, to: Bree, color: white}]
"""
    page = page_picture(build(game(tmp_path, body), *flags) / "map-full.pdf", dpi=254).convert("L")
    middle = range(page.height // 4, page.height * 3 // 4)
    across = "".join(".#"[page.getpixel((page.width // 2, y)) < 170] for y in middle)
    assert len(across.replace(".", " ").split()) == 2


@pytest.mark.parametrize(("ink", "color", "found"), [("black", "black", 1), ("white", "black", 0)])
def test_line_art_in_the_colour_of_its_ground(tmp_path, ink, color, found):
    art = Image.new("RGBA", (600, 600))
    art.paste(ink, (100, 290, 500, 296))
    art.save(tmp_path / "a.png")
    body = f"tokens: {{t: {{size: 30mm, pieces: [{{name: Hex, art: a.png, color: {color}}}]}}}}"
    assert codes(tmp_path, body) == ["covered-picture"] * found


def test_a_last_line_that_runs_onto_a_dark_frame(tmp_path):
    frame = Image.new("RGB", (750, 1050), "#503820")
    frame.paste("ivory", (0, 0, 750, 290))
    frame.save(tmp_path / "frame.png")
    layout = "{layers: [{image: frame}, {text: $text, padding: 6, size: 11}]}"
    card = "{text: One<br>Two<br>Three<br>Four<br>Five<br>Six}"
    assert codes(tmp_path, drawn(layout, card)) == ["low-contrast"]


@pytest.mark.parametrize(
    ("layout", "found"),
    [
        ("row: [{each: vp, draw: {icon: star, size: 5}}]", ["negative-repeat"]),
        ("row: [{each: 1 - vp, draw: {icon: star, size: 5}}]", []),
        ("layers: [{each: 1 - vp, draw: {icon: star, size: 5}}]", ["hidden-icon"]),
        ("layers: [{each: 1 - vp, draw: {shape: circle, fill: red, size: 5}}]", ["hidden-icon"]),
    ],
)
def test_pips_that_cannot_be_counted(tmp_path, layout, found):
    assert codes(tmp_path, drawn(f"{{padding: 6, {layout}}}", "{vp: -2}, {vp: 1}")) == found


def test_art_under_a_later_fill(tmp_path):
    Image.new("RGB", (750, 1050), "red").save(tmp_path / "a.png")
    layout = "{layers: [{image: $art}, {fill: beige, padding: 6, text: $name}]}"
    assert codes(tmp_path, drawn(layout, "{name: A, art: a.png}")) == ["covered-picture"]


@pytest.mark.parametrize("text", ["-2 attack", "12 gold"])
def test_a_sign_or_a_digit_that_is_lost_on_a_frames_border(tmp_path, text):
    frame = Image.new("RGB", (750, 1050), "black")
    frame.paste("ivory", (72, 72, 678, 978))
    frame.save(tmp_path / "frame.png")
    layout = "{layers: [{image: frame}, {text: $text, x: %s, y: 40, width: 50, size: 10}]}"
    assert codes(tmp_path, drawn(layout % 4.5, f"{{text: '{text}'}}")) == ["low-contrast"]
    assert codes(tmp_path, drawn(layout % 6.2, f"{{text: '{text}'}}")) == []


@pytest.mark.parametrize("size", ["mini-us", "mini-euro"])
def test_a_small_trading_card_credits_its_artist(tmp_path, size):
    card = "{name: A, rarity: Rare, set_code: ABC, artist: Annabel Leighton}"
    body = drawn("trading-card", card) + f"    size: {size}"
    assert codes(tmp_path, body) == []
    assert "Annabel Leighton" in printed(tmp_path, body)


def test_a_stamp_hides_no_icon(tmp_path):
    star = "{icon: circle, color: red, size: 3, anchor: bottom-right, x: 4, y: 1}"
    folder = game(tmp_path, "version: playtest 3\n" + drawn(f"{{layers: [{star}]}}"))

    def reds(*flags):
        page = page_picture(build(folder, *flags) / "d.pdf").convert("RGB")
        return sum(n for n, it in page.getcolors(1 << 20) if it[0] > it[1] + 150)

    assert reds() == reds("--stamp") > 50
    assert "playtest 3" in pdf_text(tmp_path / "out" / "d.pdf")


def test_a_track_that_steps_over_its_end(tmp_path):
    body = "spaces: {score: {from: %s, to: 50, step: 5}}\nboards: {b: {size: a4, spaces: score}}"
    assert codes(tmp_path, body % 1) == ["short-track"]
    assert codes(tmp_path, body % 0) == []


@pytest.mark.parametrize(
    ("second", "count", "found"),
    [
        ("anchor: top-right", 4, ["hidden-icon"]),
        ("anchor: top-right", 2, []),
        ("anchor: top-left", 3, []),  # three of seven, filled in
    ],
)
def test_two_rows_of_pips(tmp_path, second, count, found):
    row = "x: 5, y: 15, gap: 1, row: [{each: %d, draw: {icon: %s, size: 5}}]"
    layout = f"{{layers: [{{{row % (7, 'heart')}}}, {{{second}, {row % (count, 'shield')}}}]}}"
    assert codes(tmp_path, drawn(layout)) == found


@pytest.mark.parametrize("file", ["w.png", "w.svg"])
@pytest.mark.parametrize(("keys", "ink"), [("", (255, 255, 255)), (", color: '#f00'", (255, 0, 0))])
def test_a_dark_icon_shows_on_a_dark_symbol(tmp_path, file, keys, ink):
    image, png = Image.new("RGBA", (200, 200)), io.BytesIO()
    image.paste((10, 10, 10, 255), (20, 20, 180, 180))
    image.save(png, "PNG")
    files = {"w.png": png.getvalue(), "w.svg": svg('<path fill="#123" d="M2 2H22V22H2z"/>')}
    layout = "{fill: gray, layers: [{text: '{W}', size: 60, align: center, valign: middle}]}"
    body = f"symbols: {{W: {{icon: {file}, fill: black{keys}}}}}\n" + drawn(layout)
    game(tmp_path, body, files)
    out = tmp_path / "out"
    assert run("export", tmp_path, "--to", "png", "-o", out / "png").code == 0
    [card] = (out / "png").rglob("*.png")
    with Image.open(card) as face:
        assert face.convert("RGB").getpixel((face.width // 2, face.height // 2)) == ink


@pytest.mark.parametrize(("ground", "found"), [("navy", 1), ("'#222'", 1), ("firebrick", 0)])
def test_a_black_icon_on_a_near_black(tmp_path, ground, found):
    layout = f"{{fill: {ground}, layers: [{{icon: star, color: black, size: 20, anchor: center}}]}}"
    assert codes(tmp_path, drawn(layout)) == ["hidden-icon"] * found


@pytest.mark.parametrize(("name", "found"), [("fox.png", ["blank-picture"]), ("blank.png", [])])
def test_art_that_is_wholly_transparent(tmp_path, name, found):
    body = drawn("basic", f"{{name: A, art: {name}}}")
    assert codes(tmp_path, body, {name: picture((0, 0, 0, 0))}) == found


def test_a_rounded_number_of_pips(tmp_path):
    layout = "{padding: 6, row: [{each: pips | round, draw: {text: o}}]}"
    assert "".join(printed(tmp_path, drawn(layout, "{pips: 2.7}")).split()).startswith("ooo")


@pytest.mark.parametrize(("x", "found"), [(48, ["hidden-link"]), (52, [])])
def test_a_link_between_spaces_that_touch(tmp_path, x, found):
    towns = f"[{{name: A, x: 20, y: 12}}, {{name: B, x: {x}, y: 12}}]"
    body = f"spaces: {{towns: {{list: {towns}, links: [{{from: A, to: B, style: arrow}}]}}}}\n"
    body += "boards: {m: {size: 80x35mm, layout: {padding: 5, map: towns, cell: 28x18mm}}}"
    assert codes(tmp_path, body) == found


@pytest.mark.parametrize("field", ["value", "name"])
def test_a_lone_six_is_underlined_in_a_set_with_a_nine(tmp_path, field):
    def first(other):
        pieces = f"[{{{field}: 6}}, {{{field}: {other}, count: 0}}]"
        folder = game(tmp_path / str(other), f"tokens:\n  t:\n    pieces: {pieces}\n")
        picture = page_picture(build(folder, "--only", "t") / "t.pdf").convert("L")
        return picture.crop((0, 0, picture.width, picture.height * 3 // 4)).tobytes()

    assert first(7) == first(8) != first(9)


@pytest.mark.parametrize(("attack", "expected"), [(1, []), (10, ["covered-text"])])
def test_two_numbers_that_read_as_one_are_warned_of(tmp_path, attack, expected):
    layout = "{layers: [{text: $a, x: 5, y: 5, size: 16}, {text: $b, x: 11, y: 5, size: 16}]}"
    assert codes(tmp_path, drawn(layout, f"{{a: {attack}, b: 2}}")) == expected


def test_dark_text_on_a_white_icon_on_a_dark_card_is_no_fault(tmp_path):
    number = "{text: $cost, color: black, size: 14, align: center, valign: middle}"
    badge = f"{{width: 14, height: 14, layers: [{{icon: shield, color: white}}, {number}]}}"
    assert codes(tmp_path, drawn(f"{{fill: navy, padding: 9, row: [{badge}]}}", "{cost: 4}")) == []


def test_a_problem_says_what_kind_of_thing_it_is_about(tmp_path):
    body = drawn("{padding: 9, column: [{text: Draw, size: 4}]}")
    assert problems(game(tmp_path, body))[0]["message"].startswith('a text on "A" is set at 4')


def test_a_reverse_with_only_a_colour_repeats_the_text(tmp_path):
    body = "tokens: {t: {size: 28mm, pieces: [{name: Curse, text: Lose 2 VP, back_color: pink}]}}"
    assert printed(tmp_path, body, name="t").count("Lose 2 VP") == 2


@pytest.mark.parametrize("other", ["white", "red"])
def test_an_icon_called_black_stays_black(tmp_path, other):
    body = drawn("{fill: teal, padding: 9, color: white, column: [{icon: black, size: 30}]}")
    stone = svg('<circle cx="12" cy="12" r="12"/>')
    folder = game(tmp_path, body, {"icons/black.svg": stone, f"icons/{other}.svg": stone})
    assert (0, 0, 0) in {
        it for n, it in page_picture(build(folder) / "d.pdf").getcolors(9999) if n > 99
    }


def test_a_face_prints_its_words_and_its_value(tmp_path):
    body = "tokens: {t: {shape: d6, faces: [{text: Hit, value: 7}, {value: 0}]}}"
    text = printed(tmp_path, body, name="t")
    assert text.count("Hit") == text.count("7") == 3


def test_a_gold_disc_that_a_token_would_print_black(tmp_path):
    body = "icons: {gold: {icon: circle, color: gold}}\n"
    body += "tokens: {t: {pieces: [{name: A, icon: gold}, {name: B, icon: skull}]}}"
    assert codes(tmp_path / "a", body) == ["same-look"]
    assert codes(tmp_path / "b", body.replace("icon: gold", "icon: gold, color: gold")) == []


@pytest.mark.parametrize("layout", ["", "    layout: full-art\n", "    layout: landscape\n"])
def test_cubes_that_a_stock_card_would_print_in_one_colour(tmp_path, layout):
    cards = "    cards: [{name: A, icon: brick}, {name: B, icon: %s}]"
    assert codes(tmp_path, CUBES + DECK + layout + cards % "aqua") == ["same-look"]
    assert codes(tmp_path, CUBES + DECK + layout + cards % "skull") == []


def test_a_wedge_too_thin_for_its_words_is_named(tmp_path):
    body = "tokens: {w: {shape: spinner, size: 60mm, faces: {Calm: 30, Gale warning today: 1}}}"
    assert "Gale warning today" in str(problems(game(tmp_path, body))[0]["notes"])


@pytest.mark.parametrize(("size", "found"), [(14, ["hidden-icon"]), (3, [])])
def test_a_cards_icon_under_another(tmp_path, size, found):
    icons = f"{{icon: $attack, size: 10, anchor: center}}, {{icon: shield, size: {size}, anchor: center}}"
    assert codes(tmp_path, drawn(f"{{layers: [{icons}]}}", "{attack: sword}")) == found


@pytest.mark.parametrize(("gap", "found"), [(0, ["hidden-icon"]), (1, [])])
def test_square_pips_that_touch_cannot_be_counted(tmp_path, gap, found):
    pips = "{each: range(hp), draw: {width: 3, height: 3, fill: red}}"
    assert codes(tmp_path, drawn(f"{{padding: 5, gap: {gap}, row: [{pips}]}}", "{hp: 4}")) == found


@pytest.mark.parametrize(("x", "found"), [(10.5, ["covered-text"]), (25, [])])
def test_a_label_does_not_join_a_line_of_prose(tmp_path, x, found):
    prose = "{text: 'Sacrifice this and gain three<br>life<br>at dawn.', x: 5, y: 50, size: 9}"
    label = f"{{text: 3 VP, x: {x}, y: 53.8, size: 9}}"
    assert codes(tmp_path, drawn(f"{{layers: [{prose}, {label}]}}")) == found
