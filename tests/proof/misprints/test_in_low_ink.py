"""`--low-ink` keeps whatever tells one piece from another."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.proof.misprints.small_games import drawn
from tests.support import build, game, page_picture, pdf_text, run


def low_ink_page(folder, body, name="d"):
    return page_picture(build(game(folder, body), "--low-ink") / f"{name}.pdf").convert("RGB")


def ink_on(page):
    return sum(n for n, shade in page.convert("L").getcolors() if shade < 200)


def test_a_back_that_is_only_a_picture_is_not_blank_in_low_ink(tmp_path):
    Image.new("RGB", (750, 1050), "red").save(tmp_path / "b.png")
    body = "decks: {d: {back: {image: b.png}, cards: [{name: A}]}}"
    page = page_picture(build(game(tmp_path, body), "--low-ink") / "d.pdf", 1, dpi=127)
    reds = sum(n for n, it in page.convert("RGB").getcolors(1 << 20) if it[0] > it[1] + 100)
    assert reds / 25 == pytest.approx(63.5 * 88.9 * 0.4**2, rel=0.1)


@pytest.mark.parametrize("size", [2.5, 4])
def test_full_and_empty_pips_differ_in_low_ink(tmp_path, size):
    def darkness(fill):
        pip = f"{{size: {size}, shape: circle, fill: {fill}}}"
        page = low_ink_page(tmp_path, drawn(f"{{fill: navy, padding: 9, row: [{pip}]}}"))
        return sum((255 - shade) * n for n, shade in page.convert("L").getcolors())

    assert darkness("white") - darkness("gray") > 1500


def test_wedges_and_small_pictures_keep_their_colours_in_low_ink(tmp_path):
    def reds(page):
        return sum(n for n, it in page.getcolors(1 << 20) if it[0] > it[1] + 150)

    body = "tokens: {d: {shape: spinner, faces: [{color: red}, {color: blue}, {color: gold}]}}"
    assert reds(low_ink_page(tmp_path, body)) > 1000
    Image.new("RGB", (99, 99), "red").save(tmp_path / "coin.png")
    layout = "{padding: 6, row: [$name, {image: coin, width: 5, height: 5}]}"
    assert reds(low_ink_page(tmp_path, drawn(layout))) == pytest.approx(387, rel=0.2)


@pytest.mark.parametrize(
    "node", ["icon: snow, size: 6", "image: icons/snow.png, width: 6, height: 6"]
)
def test_a_white_picture_icon_shows_in_low_ink(tmp_path, node):
    snow, file = Image.new("RGBA", (200, 200), (255, 255, 255, 0)), io.BytesIO()
    snow.paste("white", (20, 20, 180, 180))
    snow.save(file, "PNG")
    game(tmp_path, "", {"icons/snow.png": file.getvalue()})
    layout = "{fill: navy, padding: 9, row: [$name, {%s}]}"
    bare, full = (ink_on(low_ink_page(tmp_path, drawn(layout % it))) for it in ("size: 6", node))
    assert full - bare == pytest.approx(144, rel=0.2)  # its outline; filled, it would be 357


@pytest.mark.parametrize("ground", ["tan", "steelblue"])
def test_black_pips_stay_darker_than_white_ones_in_low_ink(tmp_path, ground):
    def darkness(fill):
        pip = f"{{size: 5, shape: circle, fill: {fill}}}"
        page = low_ink_page(tmp_path, drawn(f"{{fill: {ground}, padding: 9, row: [{pip}]}}"))
        return sum((255 - shade) * n for n, shade in page.convert("L").getcolors())

    assert darkness("black") > darkness("white") * 1.01


@pytest.mark.parametrize("pip", ["shape: circle, fill", "icon: circle, color"])
@pytest.mark.parametrize(
    ("full", "empty"), [("white", "white 25% opacity"), ("white", "black"), ("gold", "white")]
)
def test_full_and_empty_pips_are_left_as_drawn(tmp_path, pip, full, empty):
    paint = f"{{{{ '{full}' if index <= hp else '{empty}' }}}}"
    row = f'{{gap: 1, row: [{{each: 3, draw: {{size: 5, {pip}: "{paint}"}}}}]}}'
    layout = f"{{fill: teal, padding: 10, column: [{row}, $name]}}"
    game(tmp_path, drawn(layout, "{name: Rat, hp: 0}, {name: Ogre, hp: 2}"))
    for name, flags in ("all", []), ("low", ["--low-ink"]):
        assert run("export", tmp_path, "--to", "png", "-o", tmp_path / name, *flags).code == 0
    for card in "Rat.png", "Ogre.png":
        one, other = (
            Image.open(tmp_path / it / "d" / card).convert("RGB") for it in ("all", "low")
        )
        pips = 120, 120, 315, 175  # pixels
        assert max(ImageStat.Stat(ImageChops.difference(one, other).crop(pips)).mean) < 2
        assert other.getpixel((375, 700)) == (255, 255, 255)
    assert pdf_text(build(tmp_path, "--low-ink") / "d.pdf").count("Ogre") == 1


def test_a_white_die_keeps_its_black_pip_in_low_ink(tmp_path):
    def blacks(pip):
        die, file = Image.new("RGBA", (200, 200)), io.BytesIO()
        die.paste("white", (10, 10, 190, 190))
        die.paste(pip, (80, 80, 120, 120))
        die.save(file, "PNG")
        game(tmp_path, "", {"icons/die.png": file.getvalue()})
        page = low_ink_page(
            tmp_path, drawn("{fill: navy, padding: 9, row: [{icon: die, size: 10}]}")
        )
        return sum(n for n, it in page.getcolors(1 << 20) if max(it) < 40)

    assert blacks("black") - blacks("white") > 40


def reds_on(page):
    return sum(n for n, it in page.convert("RGB").getcolors(1 << 20) if it[0] > it[1] + 60)


@pytest.mark.parametrize("shape", ["d6", "dial", "spinner"])
def test_a_face_that_is_only_a_picture_is_not_blank_in_low_ink(tmp_path, shape):
    Image.new("RGB", (600, 600), "red").save(tmp_path / "a.png")
    body = f"tokens: {{d: {{shape: {shape}, faces: [{{art: a}}, {{art: a}}, {{art: a}}]}}}}"
    assert reds_on(low_ink_page(tmp_path, body)) > 1000


def test_a_rulebook_keeps_its_figures_in_low_ink(tmp_path):
    Image.new("RGB", (600, 600), "red").save(tmp_path / "a.png")
    (tmp_path / "r.md").write_text("# Setup\n\n![The table](a.png)\n")
    assert reds_on(low_ink_page(tmp_path, drawn("basic") + "rulebook: r.md", "rulebook")) > 10_000


@pytest.mark.parametrize("size", [6, 25])
def test_a_white_and_a_black_piece_differ_in_low_ink(tmp_path, size):
    layout = (
        f"{{fill: tan, padding: 9, column: [{{icon: chess-king, size: {size}, color: $side}}]}}"
    )
    pages = [
        low_ink_page(tmp_path / it, drawn(layout, f"{{side: black}}, {{side: {it}}}"))
        for it in ("black", "white")
    ]
    assert ink_on(ImageChops.invert(ImageChops.difference(*pages))) > size * size


@pytest.mark.parametrize("badge", ["icon: shield, color: black", "image: gem.png"])
def test_a_number_on_a_dark_badge_is_read_in_low_ink(tmp_path, badge):
    Image.new("RGB", (200, 200), "navy").save(tmp_path / "gem.png")
    number = "{text: $cost, color: white, size: 14, align: center, valign: middle}"
    layout = f"{{padding: 9, row: [{{width: 10, height: 10, layers: [{{{badge}}}, {number}]}}]}}"
    pages = [low_ink_page(tmp_path, drawn(layout, f"{{cost: {it}}}")) for it in (4, 7)]
    assert ImageChops.difference(*pages).convert("L").getextrema()[1] > 100


def test_a_picture_on_a_pale_disc_is_no_blob_in_low_ink(tmp_path):
    ring = Image.new("RGBA", (99, 99))
    ring.paste("black", (40, 0, 60, 99))
    ring.save(tmp_path / "bar.png")
    body = drawn("{padding: 9, text: $text, size: 40}", "{text: '{A}'}")
    pale, gold = (
        ink_on(low_ink_page(tmp_path, f"symbols: {{A: {{icon: bar.png, fill: {it}}}}}\n{body}"))
        for it in ("ivory", "yellow")
    )
    assert pale == pytest.approx(gold, rel=0.2)


def test_what_low_ink_loses_is_warned_of(tmp_path):
    band = "{fill: navy, y: 11, height: 1.2}"
    text = "{text: '- - -', color: white, size: 6, x: 9, y: 10.2}"
    folder = game(tmp_path, drawn(f"{{layers: [{band}, {text}]}}", "{}"))
    assert "this is in low ink" in run("build", folder, "-o", tmp_path / "o", "--low-ink").err


def test_a_lone_black_cube_stays_black_where_there_are_white_ones(tmp_path):
    layout = "{padding: 9, row: [{size: 7, fill: $cube, stroke: black}]}"
    page = low_ink_page(tmp_path, drawn(layout, "{cube: black}, {cube: white}"))
    black = sum(n for n, shade in page.convert("L").getcolors() if shade < 20)
    assert black > (7 * 100 / 25.4) ** 2


def test_a_solid_shape_is_not_an_open_one_in_low_ink(tmp_path):
    layout = "{padding: 8, column: [{shape: diamond, height: 20, fill: $shade, stroke: purple}]}"
    page = low_ink_page(tmp_path, drawn(layout, "{shade: purple}"))
    assert sum(n for n, it in page.getcolors(1 << 20) if it[0] > it[1] + 25) > 5000


def test_cards_that_low_ink_makes_alike_are_warned_of(tmp_path):
    for name in ("red", "blue"):
        Image.new("RGB", (800, 800), name).save(tmp_path / f"{name}.png")
    cards = "{name: Match, id: a, art: red}, {name: Match, id: b, art: blue}"
    result = run("build", game(tmp_path, drawn("basic", cards)), "-o", tmp_path / "o", "--low-ink")
    assert 'in low ink, "b" prints just as "a" does' in result.err


def test_a_band_leaves_room_for_words_at_its_edge(tmp_path):
    def ink(padding):
        layout = (
            f"{{padding: 5, column: [{{text: '-1', fill: black, padding: {padding}, height: 9}}]}}"
        )
        return ink_on(low_ink_page(tmp_path / str(padding), drawn(layout)))

    assert ink(0) < ink(2) * 0.8


def test_a_tiles_edges_keep_their_own_terrain(tmp_path):
    def orange(folder, edges):
        terrains = "{desert: {draw: area, color: orange}}"
        body = (
            f"tokens: {{d: {{shape: tile, terrains: {terrains}, pieces: [{{edges: [{edges}]}}]}}}}"
        )
        colors = low_ink_page(folder, body).getcolors(99999)
        return sum(n for n, (red, _, blue) in colors if red - blue > 150)

    half, whole = "desert, desert, field, field", "desert, desert, desert, desert"
    assert orange(tmp_path / "a", half) < orange(tmp_path / "b", whole) * 0.8


@pytest.mark.parametrize(("one", "other"), [("color: white", "color: black"), ("", "style: thick")])
def test_links_of_two_kinds_differ_in_low_ink(tmp_path, one, other):
    def ink(name, keys):
        ends = "[{name: A, x: 20, y: 15}, {name: B, x: 130, y: 15}]"
        body = f"spaces: {{s: {{list: {ends}, links: [{{from: A, to: B, {keys}}}]}}}}\n"
        body += "boards: {b: {size: 150x30mm, layout: {map: s, cell: 20x12mm, fill: tan}}}\n"
        page = low_ink_page(tmp_path / name, body, "b-full").convert("L")
        return (
            255
            - ImageStat.Stat(page.crop((page.width // 3, 0, page.width // 2, page.height))).mean[0]
        )

    assert ink("other", other) > ink("one", one) * 1.15


HEXES = """spaces: {moor: {hexes: 3, list: [{at: C3, %s}]}}
boards: {d: {size: 120x120mm, layout: {padding: 5, hexes: moor, coordinates: no}}}
"""


def test_a_hole_a_plain_space_and_one_with_art_differ_in_low_ink(tmp_path):
    def middle(space):
        Image.new("RGB", (400, 400), "green").save(tmp_path / "forest.png")
        page = low_ink_page(tmp_path, HEXES % space, "d-full")
        return page.getpixel((page.width // 2, page.height // 2))

    assert middle("count: 0") == (255, 255, 255)
    assert max(middle("count: 1")) < 250
    red, green, _ = middle("art: forest")
    assert green - red > 30
