"""A card's own art, and what lies on it, can be seen or gets a problem."""

import io

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageColor, ImageDraw

from tests.proof.misprints.small_games import DECK, codes, drawn
from tests.support import build, game, page_picture, pdf_text, problems, run, write


def png(width, height, paint=None):
    image, file = Image.new("RGB", (width, height), "green"), io.BytesIO()
    if paint:
        paint(ImageDraw.Draw(image))
    image.save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("size", "layout", "more", "found"),
    [
        ((800, 1200), "basic", "", ["cropped-picture"]),
        ((800, 1200), "trading-card", "", ["cropped-picture"]),
        ((800, 1200), "basic", ", crop_of_art: top", []),
        ((800, 1200), "trading-card", ", crop_of_art: center", []),
        ((800, 800), "trading-card", "", []),
        ((1600, 900), "full-art", "", []),
        ((2700, 900), "full-art", "", ["cropped-picture"]),
    ],
)
def test_art_that_loses_much_to_its_box(tmp_path, size, layout, more, found):
    body = drawn(layout, f"{{name: A, type: Ally, text: Draw., art: a{more}}}")
    assert codes(tmp_path, body, {"a.png": png(*size)}) == found


def test_a_stock_card_keeps_the_part_that_its_row_names(tmp_path):
    art = png(800, 1600, lambda it: it.rectangle((0, 0, 800, 200), "red"))
    for crop, is_seen in (("top", True), ("bottom", False)):
        body = drawn("basic", f"{{name: A, art: a, crop_of_art: {crop}}}")
        page = page_picture(build(game(tmp_path / crop, body, {"a.png": art})) / "d.pdf")
        assert ((255, 0, 0) in {it for _, it in page.convert("RGB").getcolors(1 << 20)}) == is_seen


@pytest.mark.parametrize("layout", ["basic", "full-art", "landscape", "trading-card", "standee"])
def test_a_stock_layout_prints_an_icon_beside_art(tmp_path, layout):
    pages = []
    for icon in ("fire", "anchor"):
        body = f"{DECK}    layout: {layout}\n    cards: [{{name: A, art: a, icon: {icon}}}]\n"
        folder = game(tmp_path / icon, body, {"a.png": png(800, 800)})
        pages.append(page_picture(build(folder, "--only", "d") / "d.pdf").convert("RGB"))
    assert ImageChops.difference(*pages).getbbox()


def test_an_icon_on_a_patch_of_its_own_colour(tmp_path):
    art = png(600, 600, lambda it: it.ellipse((200, 200, 400, 400), "white"))
    body = "tokens: {t: {pieces: [{name: Burn, icon: fire, art: a}]}}\n"
    assert codes(tmp_path, body, {"a.png": art}) == ["hidden-icon"]


def test_a_new_game_keeps_the_top_of_tall_pictures_and_says_so(tmp_path):
    art = png(800, 1600, lambda it: it.rectangle((0, 0, 800, 100), "red"))
    write(tmp_path, {"c.csv": "Name,Text\nOwl,Hoot.", "art/owl.png": art})
    result = run("new", tmp_path / "g", "--from", tmp_path / "c.csv")
    assert "cropped at the bottom" in result.out
    assert problems(tmp_path / "g") == []
    page = page_picture(build(tmp_path / "g") / "cards.pdf").convert("RGB")
    assert (255, 0, 0) in {it for _, it in page.getcolors(1 << 20)}


def painted(tmp_path, table, colors):
    """What `new` says, and the colours on its cards."""
    art = {
        name: png(900, 700, lambda it, c=c: it.rectangle((0, 0, 900, 700), c))
        for name, c in colors.items()
    }
    write(tmp_path / "mine", {"c.csv": table, **{f"art/{it}": data for it, data in art.items()}})
    result = run("new", tmp_path / "g", "--from", tmp_path / "mine" / "c.csv")
    page = page_picture(build(tmp_path / "g") / "cards.pdf").convert("RGB")
    seen = {it for count, it in page.getcolors(1 << 20) if count > 2000}
    return result.out, {it for it in colors.values() if ImageColor.getrgb(it) in seen}


@pytest.mark.parametrize(
    ("table", "colors", "printed"),
    [
        (
            "Name,Image\nA,C:\\g\\art\\x\\s.png\nB,C:\\g\\art\\y\\s.png",
            ("x/s", "y/s"),
            {"red", "blue"},
        ),
        ("Name,Image\nA,C:\\g\\art\\y\\s.png", ("x/s", "y/t"), set()),
        ("Name,Text\nWolf,Bite.", ("backs/Wolf", "fronts/Wolf"), {"blue"}),
        ("Name,Text\nWolf,Bite.", ("Archive/Wolf", "final/Wolf"), {"blue"}),
        ("Name,Text\nWolf,Bite.", ("Wolf", "x/Wolf"), {"red"}),
    ],
)
def test_a_new_game_tells_pictures_of_one_name_apart(tmp_path, table, colors, printed):
    files = {f"{name}.png": color for name, color in zip(colors, ("red", "blue"), strict=True)}
    assert painted(tmp_path, table, files)[1] == printed


def test_a_new_game_names_the_pictures_that_it_cannot_choose_between(tmp_path):
    files = {"heroes/Knight.png": "red", "villains/Knight.png": "blue"}
    said, printed = painted(tmp_path, "Name,Text\nKnight,Ride.", files)
    assert '"Knight" fits heroes/Knight.png and villains/Knight.png' in said
    assert not printed


@pytest.mark.parametrize(
    "piece", ["shape: standee, art: a", "shape: dial, faces: [{art: a}, 2, 3, 4]"]
)
def test_a_standee_and_a_dials_window_show_the_whole_picture(tmp_path, piece):
    def ends(pen):
        pen.rectangle((0, 0, 400, 150), "red")
        pen.rectangle((0, 750, 400, 900), "blue")

    folder = game(tmp_path, f"tokens: {{d: {{{piece}}}}}", {"a.png": png(400, 900, ends)})
    page = page_picture(build(folder) / "d.pdf", dpi=300).convert("RGB")
    seen = {it: count for count, it in page.getcolors(1 << 20)}
    assert seen[255, 0, 0] == pytest.approx(seen[0, 0, 255], rel=0.2)


def test_a_trading_card_shows_its_colour_on_a_frame(tmp_path):
    body = drawn("trading-card", "{name: A, type: Scout, frame: f, color: red}")
    page = page_picture(build(game(tmp_path, body, {"f.png": png(750, 1050)})) / "d.pdf")
    assert (255, 0, 0) in {it for _, it in page.convert("RGB").getcolors(1 << 20)}


def test_a_last_line_that_runs_off_its_plate(tmp_path):
    def plate(pen):
        pen.rectangle((0, 0, 750, 1050), "#30482a")
        pen.rectangle((0, 0, 750, 290), "ivory")

    layout = "{layers: [{image: f}, {x: 6, y: 6, size: 12, color: black, text: $text}]}"
    for lines, found in ((3, []), (5, ["low-contrast"])):
        body = drawn(layout, f"{{text: {'<br>'.join(['Draw a card.'] * lines)}}}")
        assert codes(tmp_path, body, {"f.png": png(750, 1050, plate)}) == found


@pytest.mark.parametrize(
    ("badge", "words", "found"),
    [
        ("icon: shield", "text: 3", ["low-contrast"]),
        ("icon: shield", "text: 3, color: white", []),
        ("icon: shield", "text: 3, halo: white", []),
        ("icon: shield-outline", "text: 3", []),
        ("icon: shield, opacity: 0.2", "text: 3", []),
        ("icon: b.png", "text: 3", ["low-contrast"]),
        ("icon: heart, color: crimson", "text: 5, color: white", []),
        ("icon: heart, color: crimson", "text: 10+X 10, color: white", ["low-contrast"]),
        ("fill: black", "text: Draw then discard, align: right", ["low-contrast"]),
        ("image: b.png", "text: Draw then discard, align: right", ["low-contrast"]),
        ("fill: gold", "text: Draw then discard, align: right", []),
    ],
)
def test_letters_on_an_icon_or_a_small_ground(tmp_path, badge, words, found):
    is_long = "Draw" in words
    text = f"{{x: {4 if is_long else 12}, y: 40, width: 40, height: 13, size: 14, valign: middle, "
    text += words + ("}" if is_long else ", align: center}")
    layout = f"{{layers: [{{{badge}, x: 25, y: 40, width: 14, height: 14}}, {text}]}}"
    black = png(300, 300, lambda it: it.rectangle((0, 0, 300, 300), "black"))
    assert codes(tmp_path, drawn(layout), {"b.png": black}) == found


def test_a_wide_icon_in_text_is_as_tall_as_a_square_one(tmp_path):
    def size(width):
        files = {"icons/tag.png": png(width, 200, lambda it: it.rectangle((0, 0, 900, 200), "red"))}
        body = drawn("{padding: 9, size: 14, text: <tag> Draw.}")
        page = page_picture(build(game(tmp_path / str(width), body, files)) / "d.pdf", dpi=200)
        left, top, right, bottom = ImageChops.subtract(*page.convert("RGB").split()[:2]).getbbox()
        return right - left, bottom - top

    side, _ = size(200)
    assert size(800) == pytest.approx((4 * side, side), rel=0.06)


@pytest.mark.parametrize("pip", ["icon: heart", "shape: circle, fill: red"])
@pytest.mark.parametrize(
    ("x", "found"), [(57, []), (59, []), (64, ["off-piece"]), (66, ["off-piece"])]
)
def test_a_pip_in_the_bleed(tmp_path, pip, x, found):
    assert codes(tmp_path, drawn(f"{{layers: [{{{pip}, x: {x}, y: 9, size: 6}}]}}")) == found


@pytest.mark.parametrize(
    ("pip", "found"),
    [
        ("fill: green", ["hidden-icon"]),
        ("fill: white", []),
        ("fill: green, stroke: white", []),
        ("fill: green, text: 3, align: center, valign: middle", []),
    ],
)
def test_a_pip_with_the_colour_of_its_art(tmp_path, pip, found):
    layout = (
        f"{{layers: [{{image: a}}, {{shape: circle, x: 9, y: 9, width: 6, height: 6, {pip}}}]}}"
    )
    assert codes(tmp_path, drawn(layout), {"a.png": png(750, 1050)}) == found


@pytest.mark.parametrize(("width", "found"), [(900, ["two-pictures"]), (800, [])])
def test_a_stray_copy_of_a_picture(tmp_path, width, found):
    files = {"elf.png": png(width, 800), "art/elf.png": png(800, 800)}
    assert codes(tmp_path, drawn("basic", "{name: A, art: elf}"), files) == found


@pytest.mark.parametrize("how", ["fit: contain", "focus: top"])
@pytest.mark.parametrize(("height", "found"), [(60, []), (79, ["cropped-picture"])])
def test_art_that_is_squeezed_out(tmp_path, how, height, found):
    layout = f"{{padding: 4, column: [{{image: $art, grow: 1, {how}}}, {{height: {height}, fill: tan}}]}}"
    assert codes(tmp_path, drawn(layout, "{name: A, art: a}"), {"a.png": png(800, 600)}) == found


@pytest.mark.parametrize(
    ("nodes", "found"),
    [
        (
            "{icon: shield, x: 9, y: 9, size: 30}, {icon: heart, x: 18, y: 18, size: 12}",
            ["hidden-icon"],
        ),
        (
            "{icon: shield, x: 9, y: 9, size: 30}, {icon: heart, x: 18, y: 18, size: 12, color: red}",
            [],
        ),
        ("{icon: shield-outline, x: 9, y: 9, size: 30}, {icon: heart, x: 18, y: 18, size: 12}", []),
        ("{icon: heart, x: 9, y: 9, size: 6, color: '#ffffcc'}", ["hidden-icon"]),
        ("{icon: heart, x: 60.5, y: 9, size: 6}", ["off-piece"]),
    ],
)
def test_an_icon_that_can_hardly_be_made_out(tmp_path, nodes, found):
    assert codes(tmp_path, drawn(f"{{layers: [{nodes}]}}")) == found


@pytest.mark.parametrize(("x", "found"), [(6, ["covered-picture"]), (15, [])])
def test_art_that_is_nearly_all_under_another_picture(tmp_path, x, found):
    box = "y: 20, width: 20, height: 20"
    layout = f"{{layers: [{{image: $art, x: 5, {box}}}, {{image: a.png, x: {x}, {box}}}]}}"
    assert codes(tmp_path, drawn(layout, "{name: A, art: a}"), {"a.png": png(300, 300)}) == found


def test_icons_that_run_off_a_frames_plate(tmp_path):
    def paint(pen):
        pen.rectangle((0, 0, 750, 1050), "#5a3a1e")
        pen.rectangle((0, 0, 750, 270), "ivory")

    layout = "{layers: [{image: f.png}, {text: $text, x: 5, y: 9.5, width: 50, size: 10}]}"
    body = drawn(layout, '{name: A, text: "Draw a card.\\nDraw a card.\\nGain a coin:\\n<sword>"}')
    assert codes(tmp_path, body, {"f.png": png(750, 1050, paint)}) == ["hidden-icon"]


def colors_of(folder, tokens, page=0):
    body = f"tokens: {{t: {{size: 14mm, art: a, pieces: [{tokens}]}}}}"
    picture = page_picture(build(game(folder, body, {"a.png": png(300, 300)})) / "t.pdf", page)
    return {it for n, it in picture.getcolors(1 << 20) if n > 100}


def test_a_tokens_colour_shows_round_its_art(tmp_path):
    assert colors_of(tmp_path, "{color: red}, {color: blue}") > {(255, 0, 0), (0, 0, 255)}
    assert (255, 0, 0) not in colors_of(tmp_path, "{color: red}")


@pytest.mark.parametrize(("y", "found"), [(19.2, ["low-contrast"]), (21.5, [])])
def test_a_line_that_is_half_on_a_frames_bar(tmp_path, y, found):
    def paint(pen):
        pen.rectangle((0, 0, 750, 1050), "ivory")
        pen.rectangle((0, 230, 750, 246), "#4a3020")

    layout = f"{{layers: [{{image: f.png}}, {{text: $type, x: 5, y: {y}, size: 8}}]}}"
    body = drawn(layout, "{type: Beast of the Moss}")
    assert codes(tmp_path, body, {"f.png": png(750, 1050, paint)}) == found


def test_a_boards_art_shows_through_its_hexes(tmp_path):
    body = "spaces: {s: {hexes: 2}}\nboards: {b: {size: 90x90mm, spaces: s, art: a}}"
    page = page_picture(build(game(tmp_path, body, {"a.png": png(600, 600)})) / "b-full.pdf")
    red, green, _ = page.getpixel((page.width // 2, page.height * 6 // 10))
    assert green > red + 80


def test_the_patterned_back_fits_a_small_card_on_its_side(tmp_path):
    body = "decks: {d: {size: mini-euro landscape, back: pattern, cards: [{name: A}]}}"
    assert codes(tmp_path, body) == []


@pytest.mark.parametrize(
    "node",
    [
        "row: [{image: a.png}, $name]",
        "row: [{each: 3, draw: {image: a.png}}]",
        "row: [{each: 3, draw: {shape: circle, fill: blue, width: 5}}]",
        "height: 5, column: [{fill: a.png, grow: 1}, {height: 5}]",
    ],
)
def test_a_picture_or_a_shape_with_no_size(tmp_path, node):
    body = drawn(f"{{padding: 9, column: [{{{node}}}]}}")
    assert codes(tmp_path, body, {"a.png": png(800, 800)}) == ["no-size"]


@pytest.mark.parametrize(("points", "found"), [(5, []), (120, ["low-contrast"])])
def test_a_number_that_is_wider_than_a_frames_disc(tmp_path, points, found):
    def paint(pen):
        pen.rectangle((0, 0, 750, 1050), "white")
        pen.ellipse((90, 60, 202, 172), "black")

    box = "x: 3.3, y: 4.8, width: 18, height: 10, align: center, valign: middle"
    layout = (
        f"{{layers: [{{image: f.png}}, {{text: $vp, {box}, color: white, size: 24, bold: yes}}]}}"
    )
    body = drawn(layout, f"{{vp: {points}}}")
    assert codes(tmp_path, body, {"f.png": png(750, 1050, paint)}) == found


def test_an_icon_of_which_only_the_eyes_show(tmp_path):
    image, file = Image.new("RGBA", (200, 200)), io.BytesIO()
    ImageDraw.Draw(image).ellipse((10, 10, 190, 190), "black")
    for x in (55, 115):
        ImageDraw.Draw(image).ellipse((x, 65, x + 30, 95), "white")
    image.save(file, "PNG")
    body, files = (
        "tokens: {t: {pieces: [{icon: bone, color: black}]}}",
        {"icons/bone.png": file.getvalue()},
    )
    assert codes(tmp_path / "a", body, files) == ["hidden-icon"]
    assert codes(tmp_path / "b", body.replace("black", "white"), files) == []


@pytest.mark.parametrize(("hp", "found"), [(10, []), (12, ["hidden-icon"])])
def test_pips_that_a_clip_cuts_off(tmp_path, hp, found):
    row = "{width: 60, row: [{each: hp, draw: {width: 4, height: 6, fill: red, radius: 1}}]}"
    layout = f"{{padding: 5, column: [{{clip: yes, width: 40, height: 6, layers: [{row}]}}]}}"
    assert codes(tmp_path, drawn(layout, f"{{name: A, hp: {hp}}}")) == found


def test_art_that_is_still_to_come_leaves_its_room(tmp_path):
    body = drawn("basic", "{name: A, text: Words, art: a.png, art_if_missing: warn}")

    def height(folder, files):
        pdf = (build(game(folder, body, files)) / "d.pdf").read_bytes()
        text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
        return text.get_charbox(text.search("Words").get_next()[0])[1]

    assert height(tmp_path / "a", {}) == height(tmp_path / "b", {"a.png": png(900, 900)})


@pytest.mark.parametrize("pip", ["{icon: heart, size: 6}", "{shape: circle, size: 6, fill: red}"])
@pytest.mark.parametrize(("hp", "found"), [(5, []), (7, ["hidden-icon"])])
def test_a_pip_under_a_round_badge(tmp_path, pip, hp, found):
    row = f"{{x: 5, y: 76, gap: 1, row: [{{each: hp, draw: {pip}}}]}}"
    badge = "{x: 47, y: 73, size: 12, shape: circle, fill: navy}"
    assert codes(tmp_path, drawn(f"{{layers: [{row}, {badge}]}}", f"{{hp: {hp}}}")) == found


def test_a_number_in_the_corner_that_a_radius_takes_away(tmp_path):
    badge = "{text: $cost, x: 4, y: 4, width: 20, height: 20, radius: 10, fill: navy, size: 14}"
    assert codes(tmp_path, drawn(f"{{layers: [{badge}]}}", "{cost: 12}")) == ["off-shape"]


@pytest.mark.parametrize(
    ("body", "found"),
    [
        ("boards: {b: {size: 120x120mm, art: a.png}}", ["cropped-picture"]),
        ("boards: {b: {size: 120x120mm, art: a.png, defaults: {crop_of_art: top}}}", []),
        ("boards: {b: {size: 150x105mm, art: a.png}}", []),
        (drawn("basic") + "rulebook: {files: r.md, cover: a.png}", ["cropped-picture"]),
        (drawn("basic") + "rulebook: {files: r.md, cover: {image: a.png, fit: cover}}", []),
    ],
)
def test_a_painted_board_or_cover_of_another_shape(tmp_path, body, found):
    assert codes(tmp_path, body, {"a.png": png(3600, 2400), "r.md": "Play."}) == found


@pytest.mark.parametrize(
    ("under", "found"),
    [
        ("{shape: circle, fill: $color, x: 6, y: 6, size: 8}", ["hidden-icon"]),
        ("{image: a.png, x: 6, y: 6, width: 10, height: 10}", ["covered-picture"]),
    ],
)
def test_a_mark_listed_before_the_art(tmp_path, under, found):
    body = drawn(f"{{layers: [{under}, {{image: a.png}}]}}", "{color: red}")
    assert found[0] in codes(tmp_path, body, {"a.png": png(750, 1050)})


def test_the_end_of_a_word_on_a_frames_badge(tmp_path):
    def paint(draw):
        draw.rectangle((0, 0, 750, 1050), "ivory")
        draw.rectangle((680, 0, 750, 1050), "black")

    layout = "{layers: [{image: a.png}, {text: It cannot, x: 5, y: 40, width: 54, align: right}]}"
    assert codes(tmp_path, drawn(layout), {"a.png": png(750, 1050, paint)}) == ["low-contrast"]


def test_an_icon_in_the_colour_of_its_ground(tmp_path):
    image, file = Image.new("RGBA", (128, 128)), io.BytesIO()
    ImageDraw.Draw(image).rectangle((10, 40, 118, 90), "saddlebrown")
    image.save(file, "PNG")
    body = "tokens: {t: {pieces: [{icon: wood, color: saddlebrown}]}}"
    assert codes(tmp_path, body, {"icons/wood.png": file.getvalue()}) == ["hidden-icon"]


@pytest.mark.parametrize(("crop", "found"), [("", ["cropped-picture"]), (", crop_of_art: top", [])])
def test_a_wide_picture_on_a_token(tmp_path, crop, found):
    body = f"tokens: {{t: {{pieces: [{{art: a.png{crop}}}]}}}}"
    assert codes(tmp_path, body, {"a.png": png(900, 450)}) == found


def test_a_trading_card_can_wait_for_its_art(tmp_path):
    body = drawn("trading-card", "{name: A, art: a.png, art_if_missing: skip}")
    assert codes(tmp_path, body) == []


def test_art_to_come_is_no_problem_on_a_cut_card_and_no_word_in_the_reference(tmp_path):
    body = drawn("basic", "{name: A, cost: 1}, {name: B, count: 0, art: b.png}")
    assert codes(tmp_path, body + "    defaults: {art_if_missing: warn}") == []
    assert "missing" not in pdf_text(build(tmp_path) / "reference.pdf")


@pytest.mark.parametrize(
    ("edges", "more", "found"),
    [
        ("city, city, forest, forest", "", ["covered-picture"]),
        ("city, city, road, road", ", terrains: {city: {draw: ground}}", []),
        ("city, field, road, field", "", []),
    ],
)
def test_a_tiles_art_under_its_terrain(tmp_path, edges, more, found):
    Image.new("RGB", (900, 900), "red").save(tmp_path / "lantern1.png")
    tile = f"{{name: A, edges: [{edges}], art: 'Lantern #1'}}"
    assert codes(tmp_path, f"tokens: {{t: {{shape: tile, pieces: [{tile}]{more}}}}}") == found


@pytest.mark.parametrize(("more", "is_said"), [("", True), (", back_color: navy", False)])
def test_face_down_tokens_that_their_colour_gives_away(tmp_path, more, is_said):
    pieces = "[{value: 6, color: teal}, {value: 1, color: red}]"
    game(tmp_path, f"tokens: {{t: {{defaults: {{back_icon: help{more}}}, pieces: {pieces}}}}}")
    assert ("differ in colour" in run("build", tmp_path, "-o", tmp_path / "o").out) == is_said


def test_a_sharp_does_not_take_the_picture_of_its_natural(tmp_path):
    Image.new("RGB", (900, 900), "red").save(tmp_path / "D.png")
    assert codes(tmp_path, drawn("basic", "{name: A, art: 'D#'}")) == ["missing-picture"]


@pytest.mark.parametrize(("shape", "share"), [("circle", 0.785), ("hexagon", 0.75)])
def test_a_picture_fills_its_shape(tmp_path, shape, share):
    def red_pixels(shape):
        layout = (
            f"{{layers: [{{image: a.png, x: 9, y: 9, width: 40, height: 40, shape: {shape}}}]}}"
        )
        page = page_picture(build(game(tmp_path, drawn(layout))) / "d.pdf")
        return sum(count for count, it in page.getcolors(10**6) if it[0] > 200 and it[1] < 99)

    Image.new("RGB", (900, 900), "red").save(tmp_path / "a.png")
    assert red_pixels(shape) / red_pixels("rectangle") == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize(("power", "found"), [(1, []), (1000, ["off-shape"])])
def test_a_number_that_runs_off_its_badge_onto_pale_art(tmp_path, power, found):
    Image.new("RGB", (750, 1050), "beige").save(tmp_path / "a.png")
    badge = (
        "{text: $power, x: 9, y: 9, width: 11, height: 11, shape: triangle, fill: black, size: 14}"
    )
    body = drawn(f"{{layers: [image: a.png, {badge}]}}", f"{{name: A, power: {power}}}")
    assert codes(tmp_path, body) == found


@pytest.mark.parametrize(("level", "found"), [(3, []), (9, ["off-piece"])])
def test_a_bar_that_is_longer_than_its_card(tmp_path, level, found):
    bar = "{layers: [{x: 5, y: 12, height: 4, width: '{{ level * 10 }}', fill: red}]}"
    assert codes(tmp_path, drawn(bar, f"{{name: A, level: {level}}}")) == found


def test_different_icons_on_one_spot_are_reported(tmp_path):
    layout = "{layers: [{each: needs, as: r, draw: {icon: $r, size: 8}}]}"
    body = "icons: {wood: {icon: cube, color: brown}, stone: {icon: cube, color: grey}}\n"
    assert "hidden-icon" in codes(tmp_path, body + drawn(layout, "{needs: [wood, stone]}"))


@pytest.mark.parametrize("end", ["Guard II", "Guard V", "Guardians"])
def test_the_end_of_a_name_that_runs_well_off_its_plate(tmp_path, end):
    frame, saved = Image.new("RGB", (750, 1050), "#4a3220"), io.BytesIO()
    ImageDraw.Draw(frame).rectangle((40, 40, 560, 150), "#f4ead0")
    frame.save(saved, "PNG")
    name = "{text: $name, x: 5, y: 5, width: 55, height: 6, size: 11, color: black}"
    body = drawn(f"{{layers: [{{image: f.png}}, {name}]}}", f"{{name: Captain of the Marsh {end}}}")
    assert codes(tmp_path, body, {"f.png": saved.getvalue()}) == ["low-contrast"]


def test_art_to_come_on_a_stock_layout_is_reported_at_its_rows(tmp_path):
    body = DECK + "    cards: c.csv\n    defaults: {art_if_missing: warn}\n"
    said = run("check", game(tmp_path, body, {"c.csv": "name,art\nA,a.png\nB,b.png\n"})).err
    assert "c.csv:2" in said and "c.csv:3" in said and "basic.yaml" not in said


def test_two_icons_whose_tests_both_hold_do_not_share_a_spot(tmp_path):
    nodes = "{if: fly, icon: feather, size: 8}, {if: guard, icon: shield, size: 8}"
    body = drawn(f"{{padding: 5, layers: [{nodes}]}}", "{fly: yes, guard: yes}")
    assert codes(tmp_path, body) == ["hidden-icon"]


@pytest.mark.parametrize(
    ("size", "keys", "found"),
    [("poker", "", []), ("tarot", "", ["cropped-picture"]), ("tarot", ", focus: top", [])],
)
@pytest.mark.parametrize("side", ["layout", "back"])
def test_a_finished_card_on_another_size_is_not_cut_in_silence(tmp_path, size, keys, found, side):
    body = f"decks: {{d: {{size: {size}, {side}: {{image: a.png{keys}}}, cards: [{{name: A}}]}}}}\n"
    assert codes(tmp_path, body, {"a.png": png(750, 1050)}) == found


def test_the_cells_of_a_track_let_a_painted_board_show(tmp_path):
    Image.new("RGB", (1800, 1200), "red").save(tmp_path / "a.png")
    body = "spaces: {t: {from: 1, to: 30}}\nboards: {b: {size: 180x120mm, spaces: t, art: a.png}}\n"
    page = page_picture(build(game(tmp_path, body), "--only", "b") / "b-full.pdf").convert("RGB")
    greens = page.getchannel("G").histogram()
    assert sum(greens[:100]) > 0.6 * sum(greens)


@pytest.mark.parametrize(("needs", "found"), [(5, []), (10, ["hidden-icon"])])
def test_a_column_of_icons_that_reaches_the_text(tmp_path, needs, found):
    icons = (
        "{x: 5, y: 14, gap: 0.5, width: 5, column: [{each: needs, draw: {icon: leaf, size: 4}}]}"
    )
    layout = f"{{layers: [{icons}, {{text: Draw a card and 2 gold., x: 5, y: 52, width: 53}}]}}"
    assert codes(tmp_path, drawn(layout, f"{{needs: {needs}}}")) == found


@pytest.mark.parametrize("each", ["hp or 0", "range(hp)", "(hp or 0)", "hp | int"])
def test_a_negative_number_of_pips_is_reported_however_it_is_asked_for(tmp_path, each):
    layout = f"{{padding: 5, row: [{{each: {each}, draw: {{icon: heart, size: 4}}}}]}}"
    assert codes(tmp_path, drawn(layout, "{hp: -1}")) == ["negative-repeat"]


def test_the_icons_of_two_fields_do_not_share_a_spot(tmp_path):
    layout = "{padding: 5, layers: [{icon: $hit, size: 8}, {icon: $block, size: 8}]}"
    assert codes(tmp_path, drawn(layout, "{hit: fire, block: shield}")) == ["hidden-icon"]


@pytest.mark.parametrize(
    ("behind", "window", "is_lost"),
    [
        ("{image: art.png}", (0, 0, 0, 0), True),
        ("{fill: black}", (0, 0, 0, 0), True),
        ("{image: art.png}", (255, 255, 255, 25), True),
        ("{image: art.png}", (255, 255, 255, 190), False),
        ("{fill: ivory}", (0, 0, 0, 0), False),
        ("{fill: ivory}", (0, 0, 0, 210), True),
    ],
)
def test_text_is_read_against_what_shows_through_a_frame(tmp_path, behind, window, is_lost):
    layout = f"{{layers: [{behind}, {{image: frame.png}}, {{text: $name, x: 9, y: 30}}]}}"
    folder = game(tmp_path, drawn(layout, "{name: Guardian}"))
    Image.new("RGB", (750, 1050), "#1a2036").save(folder / "art.png")
    frame = Image.new("RGBA", (750, 1050), "tan")
    ImageDraw.Draw(frame).rectangle((60, 150, 690, 600), window)
    frame.save(folder / "frame.png")
    assert [it["code"] for it in problems(folder)] == ["low-contrast"] * is_lost


@pytest.mark.parametrize(
    ("art", "fill", "color", "is_lost"),
    [
        ("snow", "[transparent, black, black]", "white", True),
        ("navy", "[transparent, black, black]", "white", False),
        ("snow", "'#00000020'", "white", True),
        ("snow", "'#000000a0'", "white", False),
        ("snow", "[wheat, wheat, '#301808']", "black", True),
        ("snow", "[wheat, tan]", "black", False),
    ],
)
def test_each_line_is_read_against_a_fade(tmp_path, art, fill, color, is_lost):
    panel = f"{{x: 5, y: 30, width: 50, fill: {fill}, column: [{{text: $text, color: {color}}}]}}"
    card = '{text: "Lose 2.\\nDraw.\\nMove back.\\nSkip.\\nPay 5."}'
    folder = game(tmp_path, drawn(f"{{layers: [{{image: art.png}}, {panel}]}}", card))
    Image.new("RGB", (750, 1050), art).save(folder / "art.png")
    assert [it["code"] for it in problems(folder)] == ["low-contrast"] * is_lost


@pytest.mark.parametrize(("last", "found"), [("", ["blank-back"]), ("a.png", [])])
def test_one_card_without_a_picture_on_its_back_is_marked(tmp_path, last, found):
    body = "decks: {d: {cards: c.csv, back: {layers: [{fill: red}, {image: $reverse}]}}}"
    table = f"name,reverse\nA,a.png\nB,a.png\nC,a.png\nD,{last}"
    assert codes(tmp_path, body, {"c.csv": table, "a.png": png(750, 1050)}) == found


@pytest.mark.parametrize(("field", "found"), [("name", ["same-look"]), ("text", [])])
def test_a_black_pip_in_white_text_is_like_an_empty_one(tmp_path, field, found):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><circle cx="12" cy="12" r="10"'
    )
    files = {
        "icons/full.svg": svg + "/></svg>",
        "icons/empty.svg": svg + ' fill="#fff" stroke="#000"/></svg>',
    }
    assert codes(tmp_path, drawn("basic", f"{{{field}: Imp <full><empty>}}"), files) == found


@pytest.mark.parametrize(
    ("file", "is_meant"),
    [("shield_final", True), ("Shield v2", True), ("shield", False), ("shield-wall", False)],
)
def test_a_stock_icon_is_not_taken_for_ones_own(tmp_path, file, is_meant):
    body = drawn("basic", "{text: Gain <shield>.}")
    assert codes(tmp_path, body, {f"icons/{file}.png": png(200, 200)}) == ["stock-icon"] * is_meant


@pytest.mark.parametrize(
    ("name", "file", "is_offered"),
    [
        ("Mud Imp II", "mud_imp", False),
        ("Attack -1", "attack+1", False),
        ("Mud Imq", "mud_imp", True),
    ],
)
def test_another_cards_art_is_not_offered(tmp_path, name, file, is_offered):
    folder = game(tmp_path, drawn("basic", f"{{art: {name}}}"), {f"art/{file}.png": png(900, 600)})
    assert (file in run("check", folder).err) == is_offered


def test_a_blank_card_back_is_marked_where_the_back_is_a_file(tmp_path):
    files = {
        "b.yaml": "{if: card_back, image: $card_back, else: {fill: red}}",
        "c.csv": "name,card_back\nA,a.png\nB,a.png\nC,a.png\nD,",
        "a.png": png(750, 1050),
    }
    assert codes(tmp_path, "decks: {d: {cards: c.csv, back: b.yaml}}", files) == ["blank-back"]


def test_a_stamp_hides_nothing_painted_on_a_finished_card(tmp_path):
    art = Image.new("RGB", (750, 1050), "white")
    art.paste("red", (620, 1020, 660, 1040))
    art.save(tmp_path / "a.png")
    folder = game(tmp_path, "version: playtest 3\n" + drawn("{image: a.png}"))

    def reds(*flags):
        page = page_picture(build(folder, *flags) / "d.pdf").convert("RGB")
        return sum(n for n, it in page.getcolors(1 << 20) if it[0] > it[1] + 150)

    assert reds() == reds("--stamp") > 20


def test_a_black_icon_is_lost_on_dark_red(tmp_path):
    Image.new("RGB", (750, 1050), (110, 0, 0)).save(tmp_path / "a.png")
    layout = "{layers: [{image: a.png}, {icon: star, color: '#111', size: 6, anchor: center}]}"
    assert codes(tmp_path, drawn(layout)) == ["hidden-icon"]


@pytest.mark.parametrize(
    ("art", "high", "is_lost"), [(35, 70, True), (35, 60, False), (88, 70, True), (88, 50, False)]
)
def test_a_panel_that_grows_over_most_of_the_art(tmp_path, art, high, is_lost):
    layers = (
        f"{{image: $art, y: 0, height: {art}}}, {{fill: white, anchor: bottom, height: {high + 5}}}"
    )
    body = drawn(f"{{layers: [{layers}]}}", "{art: a.png}")
    assert ("covered-picture" in codes(tmp_path, body, {"a.png": png(900, 900)})) == is_lost


def test_a_leaf_does_not_show_an_apple(tmp_path):
    shapes = '<circle cx="12" cy="14" r="9" fill="red"/><path d="M12 6 14 1 19 1z" fill="green"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{shapes}</svg>'
    body = "tokens: {t: {pieces: [{name: Ripe, icon: apple, color: red}]}}"
    assert codes(tmp_path, body, {"icons/apple.svg": svg}) == ["hidden-icon"]


@pytest.mark.parametrize(("gem", "found"), [(-0.7, ["low-contrast"]), (1, [])])
def test_the_last_digit_of_a_line_is_not_lost_on_an_ornament(tmp_path, gem, found):
    art = Image.new("RGB", (635, 889), "ivory")
    art.paste("black", (int((50 + gem) * 10), 0, 635, 889))
    art.save(tmp_path / "a.png", dpi=(300, 300))
    text = "{text: At dawn add 1/2, x: 5, y: 40, width: 45, align: right, size: 9}"
    said = codes(tmp_path, drawn(f"{{layers: [{{image: a.png}}, {text}]}}"))
    assert [it for it in said if it == "low-contrast"] == found


@pytest.mark.parametrize(("name", "is_lost"), [("Bog Witch<br>of Marshes", True), ("Bog", False)])
def test_a_names_second_line_on_the_rim_of_its_plate(tmp_path, name, is_lost):
    art = Image.new("RGB", (750, 1050), "ivory")
    art.paste("#2f4528", (0, 130, 750, 143))
    art.save(tmp_path / "a.png")
    layout = "{layers: [{image: a.png}, {text: $name, x: 5, y: 4.5, size: 12}]}"
    assert ("low-contrast" in codes(tmp_path, drawn(layout, f"{{name: {name}}}"))) == is_lost
