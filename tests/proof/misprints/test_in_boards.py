"""A board shows how its spaces are joined."""

import io
import itertools

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from tests.proof.misprints.small_games import codes, drawn
from tests.support import build, game, page_picture, pdf_text, run

CELLS = [f"{column}{row}" for column in "ABCDE" for row in range(1, 6)]


def boards(folder, spaces, layout):
    """The pixels of a board for each set of spaces, at 1 to the millimetre."""
    body = "spaces:\n" + "".join(f"  s{n}: {it}\n" for n, it in enumerate(spaces)) + "boards:\n"
    for n in range(len(spaces)):
        body += f"  b{n}: {{title: B, size: 180x180mm, {layout % f's{n}'}}}\n"
    out = build(game(folder, body))
    pages = (page_picture(out / f"b{n}-full.pdf", dpi=25.4) for n in range(len(spaces)))
    return [np.asarray(it.convert("RGB")).astype(int) for it in pages]


def test_a_link_across_a_grid_is_drawn_whole(tmp_path):
    pairs = [("A1", "C1"), ("E1", "E3"), ("A2", "D4"), ("A1", "E2"), ("E5", "B4"), ("A1", "C3")]
    pairs += list(itertools.combinations(CELLS, 2))[::37]
    spaces = [f"{{grid: 5x5, links: [{one} - {other}]}}" for one, other in pairs]
    plain, *pages = boards(
        tmp_path, ["{grid: 5x5}", *spaces], "layout: {grid: %s, coordinates: no}"
    )
    for (one, other), page in zip(pairs, pages, strict=True):
        line = np.argwhere(np.abs(page - plain).max(axis=2) > 20)
        apart = np.abs(np.subtract(*(divmod(CELLS.index(it), 5) for it in (one, other)))).max()
        assert np.ptp(line, axis=0).max() > 30 * (apart - 0.8), (one, other)


@pytest.mark.parametrize("count", [4, 5, 6, 7])
def test_a_short_loop_is_closed(tmp_path, count):
    layout = "layout: {padding: 5, track: %s, path: edge, draw: {fill: red}}"
    (page,) = boards(tmp_path, [f"{{from: 1, to: {count}, loop: yes}}"], layout)
    red = page[..., 0] - page[..., 1] > 150
    middle = len(red) // 2
    assert red[20, middle] and red[-20, middle] and red[middle, 20] and red[middle, -20]


def test_a_links_label_is_not_on_a_crossing(tmp_path):
    corners = zip("ABCD", (20, 100, 20, 100), (20, 20, 80, 80), strict=True)
    spaces = ", ".join(f"{{name: {name}, x: {x}, y: {y}}}" for name, x, y in corners)
    board = "boards: {b: {size: 130x110mm, layout: {padding: 5, map: m, cell: 20x12mm}}}"

    def left_of_label(more):
        body = f"spaces: {{m: {{list: [{spaces}], links: [{{from: A, to: D, label: 7}}{more}]}}}}"
        page = pypdfium2.PdfDocument(build(game(tmp_path, f"{body}\n{board}")) / "b-full.pdf")[0]
        text = page.get_textpage()
        return text.get_charbox(text.search("7").get_next()[0])[0]

    assert left_of_label("") - left_of_label(", B - C") > 20


def track(folder, spaces):
    body = f"spaces: {{t: {{from: 1, to: 3, {spaces}}}}}\n"
    body += "boards: {b: {size: 70x30mm, layout: {padding: 5, track: t, gap: 1}}}"
    return build(game(folder, body)) / "b-full.pdf"


def test_a_short_cut_passes_behind_words(tmp_path):
    def middle(more):
        page = page_picture(track(tmp_path, f"list: [{{at: 2, name: '-2'}}]{more}"), dpi=127)
        x, y = page.width // 2, page.height // 2
        return page.crop((x - 18, y - 18, x + 18, y + 18)).tobytes(), page.tobytes()

    bare, linked = middle(""), middle(", links: [{from: 1, to: 3}]")
    assert bare[0] == linked[0] and bare[1] != linked[1]


def test_a_labelled_space_keeps_its_number(tmp_path):
    assert "2" in pdf_text(track(tmp_path, "list: [{at: 2, label: Jail}]")).split()


def test_a_spaces_value_is_on_a_badge_under_its_number(tmp_path):
    pdf = track(tmp_path, "list: [{at: 2, value: 7}]")
    text = pypdfium2.PdfDocument(pdf.read_bytes())[0].get_textpage()
    page = page_picture(pdf, dpi=288).convert("L")

    def ground(figure):
        left, bottom, _, top = text.get_charbox(text.search(figure).get_next()[0])
        return page.getpixel((left * 4 - 5, page.height - (bottom + top) * 2))

    assert ground("7") < 100 < ground("2")


def test_a_box_that_says_more_than_it_holds_is_noted(tmp_path):
    body = drawn("basic", "{name: A, count: 9}") + "boxes: {b: {capacity: 40}}"
    said = run("build", game(tmp_path, body), "-o", tmp_path / "o").out
    assert '"40 cards", its `capacity`, for 9' in said


def test_an_icon_on_a_dark_painting_has_a_pale_ground(tmp_path):
    file = io.BytesIO()
    Image.new("RGB", (900, 600), "#0c1c34").save(file, "PNG")

    def dark(folder, space):
        body = f"spaces: {{s: {{grid: 2x1, list: [{space}]}}}}\n"
        body += "boards: {b: {size: 150x100mm, spaces: s, art: sea}}"
        page = page_picture(build(game(folder, body, {"sea.png": file.getvalue()})) / "b.pdf")
        return sum(n for n, shade in page.convert("L").getcolors() if shade < 128)

    assert dark(tmp_path / "a", "{at: B1, icon: skull}") < dark(tmp_path / "b", "{at: B1}") * 0.99


def test_a_sentence_keeps_inside_its_hex(tmp_path):
    space = (
        "{at: B2, name: Town, value: 4, icon: home, text: Lose a turn unless you pay the ferry 1}"
    )
    body = f"spaces: {{s: {{hexes: 4x3, list: [{space}]}}}}\nboards: {{b: {{size: 150x130mm, spaces: s}}}}"
    pdf = (build(game(tmp_path, body)) / "b.pdf").read_bytes()
    lines = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range().splitlines()
    assert "the ferry 1" in [it[:11] for it in lines]


def test_a_stock_tile_hides_nothing_of_its_own(tmp_path):
    body = "tokens: {t: {shape: tile, pieces: [{name: Gate, edges: [city, field, road, field], value: 2}]}}"
    assert codes(tmp_path, body) == []


@pytest.mark.parametrize(("bend", "found"), [("", ["hidden-link"]), (", bend: 8", [])])
def test_two_short_cuts_on_one_line(tmp_path, bend, found):
    body = f"spaces: {{p: {{from: 1, to: 20, links: [{{from: 4, to: 17}}, {{from: 7, to: 14{bend}}}]}}}}\n"
    body += (
        "boards: {b: {size: 180x120mm, layout: {padding: 5, track: p, path: snake, per_line: 5}}}"
    )
    assert codes(tmp_path, body) == found


def red_on(folder, spaces, size):
    body = f"spaces: {{s: {spaces}}}\nboards: {{b: {{size: {size}, spaces: s}}}}"
    pixels = np.array(page_picture(build(game(folder, body)) / "b-full.pdf").convert("RGB"), int)
    return (pixels[..., 0] - pixels[..., 1] > 120).any(axis=0).mean()


def test_a_link_with_a_point_on_its_spaces_edge_is_whole(tmp_path):
    assert (
        red_on(tmp_path, "{grid: 8x8, links: [{from: A3, to: H3, color: red}]}", "160x170mm") > 0.5
    )


def test_a_label_does_not_hide_all_of_its_link(tmp_path):
    link = "{from: A1, to: B1, label: A long door, color: red}"
    assert red_on(tmp_path, f"{{grid: 3x3, links: [{link}]}}", "120x120mm") > 0.03


def test_a_label_keeps_off_the_space_that_its_link_passes(tmp_path):
    body = "spaces: {s: {from: 1, to: 20, links: [{from: 3, to: 13, label: Pay 2 fuel}]}}\n"
    body += (
        "boards: {b: {size: 180x120mm, layout: {padding: 5, track: s, path: snake, per_line: 5}}}"
    )
    assert codes(tmp_path, body) == []


def test_an_arrow_that_starts_on_the_line_of_another(tmp_path):
    links = "[{from: 27, to: 1, style: arrow}, {from: 11, to: 13, style: arrow}]"
    body = f"spaces: {{p: {{from: 1, to: 30, links: {links}}}}}\n"
    assert codes(tmp_path, body + "boards: {b: {size: 150x160mm, spaces: p}}") == ["hidden-link"]


@pytest.mark.parametrize("column", ["From", "Label", "Zone", "Move", "X"])
def test_a_cards_column_is_not_used_by_a_map_or_a_table_with_one_of_that_name(tmp_path, column):
    stops = "[{name: A, x: 30, y: 30, zone: N}, {name: B, x: 99, y: 30, zone: S}]"
    body = f"decks: {{d: {{cards: c.csv}}}}\nspaces: {{s: {{list: {stops}, links: [A - B]}}}}\n"
    body += "boards: {b: {size: 180x100mm, layout: {map: s, regions: zone}}}\n"
    body += "facts: {rolls: [{roll: 1, move: 2}]}\nrulebook: r.md"
    files = {"c.csv": f"Name,{column}\nRun,Depot", "r.md": "{{ table(facts.rolls) }}"}
    assert codes(tmp_path, body, files) == ["unused-field"]


def test_a_region_that_is_called_red_is_red(tmp_path):
    spaces = "[{name: A, x: 30, y: 30, zone: Red}, {name: B, x: 60, y: 30, zone: Red}]"
    body = f"spaces: {{s: {{list: {spaces}}}}}\n"
    body += "boards: {b: {size: 90x60mm, layout: {map: s, cell: 8, regions: zone}}}\n"
    page = page_picture(build(game(tmp_path, body), "--only", "b") / "b-full.pdf").convert("RGB")
    red, _, blue = np.asarray(page).mean(axis=(0, 1))
    assert red > blue


def test_a_space_that_says_how_far_to_move_keeps_its_number(tmp_path):
    body = "spaces: {t: {from: 1, to: 8, list: [{at: 5, label: '+3'}]}}\n"
    body += "boards: {b: {size: 180x120mm, spaces: t}}\n"
    text = pdf_text(build(game(tmp_path, body), "--only", "b") / "b-full.pdf")
    assert "5" in text and "+3" in text


def test_a_label_lies_on_its_own_link_and_not_on_one_that_crosses(tmp_path):
    links = "[{from: 12, to: 9, style: arrow, label: Snake}, {from: 6, to: 15, style: arrow}]"
    body = f"spaces: {{p: {{from: 1, to: 20, links: {links}}}}}\n"
    out = build(game(tmp_path, body + "boards: {b: {size: 100x110mm, spaces: p}}"), "--only", "b")
    page = pypdfium2.PdfDocument(out / "b-full.pdf")[0].get_textpage()
    snake, eleven = (page.get_charbox(page.search(it).get_next()[0]) for it in ("Snake", "11"))
    assert snake[0] > eleven[2] and eleven[1] < (snake[1] + snake[3]) / 2 < eleven[3]


def test_an_arrow_ends_before_a_coordinate(tmp_path):
    def coordinate(name, links):
        body = f"spaces: {{r: {{grid: 3x3, links: [{links}]}}}}\n"
        body += "boards: {b: {size: 100x110mm, spaces: r}}"
        pdf = build(game(tmp_path / name, body), "--only", "b") / "b-full.pdf"
        page = pypdfium2.PdfDocument(pdf)[0]
        text = page.get_textpage()
        left, bottom, right, top = text.get_charbox(text.search("C2").get_next()[0])
        crop = left, bottom, page.get_width() - right, page.get_height() - top
        return page.render(4, crop=crop).to_pil().tobytes()

    assert coordinate("a", "{from: C1, to: C2, style: arrow}") == coordinate("b", "")


def test_two_spaces_in_one_cell_are_no_decimal(tmp_path):
    body = "spaces: {t: {from: 1, to: 9, list: s.csv}}\nboards: {b: {size: a4, spaces: t}}"
    assert codes(tmp_path, body, {"s.csv": 'at,label\n2,Inn\n"5,6",Bog\n'}) == []
