"""A picture is fitted to its box, whatever the bleed, which comes from its spare or its mirror."""

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw

from tests.assets.test_pdf_page import frame_pdf, setting
from tests.assets.test_pictures import saved
from tests.support import build, game, run

BLACK, WHITE, RED, GREEN = (0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 255, 0)


def finished(size=(750, 1050), extra=(0, 0)):
    """A card with a border of 30 pixels and a red square; what lies round it is green."""
    card = Image.new("RGB", size, BLACK)
    ImageDraw.Draw(card).rectangle((30, 30, size[0] - 31, size[1] - 31), WHITE)
    card.paste(RED, (100, 100, 140, 140))
    whole = Image.new("RGB", (size[0] + extra[0], size[1] + extra[1]), GREEN)
    whole.paste(card, (extra[0] // 2, extra[1] // 2))
    return saved(whole)


def exported(folder, data, node, size="poker", bleed="5.08mm"):
    """With 60 pixels of bleed, which is more than any picture here has."""
    deck = f"{{size: {size}, back: none, layout: {{layers: [{node}]}}, cards: [{{name: A}}]}}"
    game(folder, f"decks: {{d: {deck}}}", {"a.png": data})
    result = run("export", folder, "--to", "png", "--bleed", bleed, "-o", folder / "out")
    assert (result.code, result.err) == (0, "")
    (path,) = (folder / "out").rglob("*.png")
    return Image.open(path).convert("RGB")


def box_of(color, image):
    difference = ImageChops.difference(image, Image.new("RGB", image.size, color))
    return difference.convert("L").point(lambda value: 255 * (value < 20)).getbbox()


@pytest.mark.parametrize(
    ("extra", "keys", "near_the_cut"),
    [
        ((0, 0), "", BLACK),
        ((0, 0), "fit: stretch", BLACK),
        ((0, 0), "fit: contain", BLACK),
        ((300, 0), "focus: center", GREEN),
        ((75, 75), "", GREEN),
        ((72, 72), "", GREEN),
        ((75, 75), "x: -3.175, y: -3.175, width: 69.85, height: 95.25", GREEN),
        ((120, 120), "bleed: 5.08mm", GREEN),
        ((75, 75), "bleed: yes, fit: contain", GREEN),
    ],
)
def test_a_finished_card_keeps_its_place_and_its_border(tmp_path, extra, keys, near_the_cut):
    image = exported(tmp_path, finished(extra=extra), f"{{image: a, {keys}}}")
    assert box_of(RED, image) == pytest.approx((160, 160, 200, 200), abs=2)
    assert box_of(WHITE, image.crop((60, 60, 810, 1110))) == pytest.approx(
        (30, 30, 720, 1020), abs=3
    )
    assert {image.getpixel((x, 500)) for x in (40, 55, 815, 830)} == {near_the_cut}


def test_bleed_is_a_mirror_image_without_a_seam(tmp_path):
    image = exported(tmp_path, finished(), "{image: a}")
    assert image.crop((0, 0, 87, 1170)).getcolors() == [(87 * 1170, BLACK)]
    ramp = Image.linear_gradient("L").resize((750, 40)).crop((0, 0, 750, 1050))
    image = exported(tmp_path, saved(ramp), "{image: a}")
    for depth in (5, 15, 25):
        outside, inside = (image.getpixel((400, y)) for y in (59 - depth, 60 + depth))
        assert outside == pytest.approx(inside, abs=14)


@pytest.mark.parametrize(
    ("pixels", "keys", "red"),
    [((600, 0), "", 100), ((600, 75), "", 100), ((600, 75), "bleed: no", 122)],
)
def test_a_square_is_told_by_its_pixels_or_by_the_key(tmp_path, pixels, keys, red):
    side, extra = pixels
    image = exported(tmp_path, finished((side,) * 2, (extra,) * 2), f"{{image: a, {keys}}}", "2in")
    assert box_of(RED, image)[0] - 60 == pytest.approx(red, abs=2)


def test_a_contained_picture_bleeds_only_where_it_reaches_the_cut(tmp_path):
    image = exported(tmp_path, saved(Image.new("RGB", (750, 400), RED)), "{image: a, fit: contain}")
    assert box_of(RED, image) == pytest.approx((0, 385, 870, 785), abs=1)


def test_a_pdf_is_fitted_by_its_trim_box(tmp_path):
    boxes = setting(
        MediaBox=[-30, -20, 220, 290], BleedBox=[-9, -9, 189, 261], TrimBox=[0, 0, 180, 252]
    )
    image = exported(tmp_path, frame_pdf(boxes), "{image: a}").crop((60, 60, 330, 400))
    assert box_of(BLACK, image) == pytest.approx((40, 48, 252, 219), abs=2)


def test_bleed_that_a_sheet_hides_is_not_drawn(tmp_path):
    deck = "decks: {d: {back: none, layout: {image: a}, cards: [{name: A, count: 9}]}}"
    pdf = build(game(tmp_path, deck, {"a.png": finished()}), "--only", "d") / "d.pdf"
    page = pypdfium2.PdfDocument(pdf.read_bytes())[0]
    copies = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    assert 9 + 12 + 4 <= len(copies) <= 9 + 2 * 12 + 4  # the cards, the outer sides, the corners
