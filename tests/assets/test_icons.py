import io
import json
import random

import pytest
import resvg_py
from material_design_icons_pack import get_icon
from PIL import Image, ImageChops

from generator.assets.icons import STOCK_CREDIT, Icons, IconSpec, stock_names
from generator.assets.pictures import Pictures
from generator.color import BLACK, WHITE, Color
from generator.frame import Emblem, Frame, Page
from generator.geometry import Size, bounds
from generator.problems import InputError, Place, Problems
from generator.render.pdf import Renderer
from generator.render.png import page_image
from generator.source.files import Files
from generator.source.svg.path import parse_path
from tests.assets.test_pictures import flag, saved
from tests.layout.drawing import Card
from tests.support import game, problems, write

GOLD = Color(1, 0.8, 0)
CORNER = '<path d="M0 0h12v6H0z"/>'


def svg(body, view="0 0 24 24"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{body}</svg>'


def icons(folder, files=None, sets=(), **declared):
    found = Files(write(folder, files or {}), Problems())
    place = Place(str(folder / "game.yaml"), 7)
    specs = {name: IconSpec(source, color, place) for name, (source, color) in declared.items()}
    return Icons(found, Pictures(found), specs, [(name, place) for name in sets])


def printed(icon, color=BLACK):
    page = Page(Frame(25.4, 25.4, [Emblem(icon, 0, 0, 25.4, color)]))
    return page_image(Renderer().pdf([page], ""), 0, 192)


def difference(icon, original):
    """The largest difference in any pixel, between the icon's PDF and resvg's view of its source."""
    right = Image.open(io.BytesIO(resvg_py.svg_to_bytes(original, None, "#fff", True, width=192)))
    one, other = (image.convert("RGB").reduce(4) for image in (printed(icon), right))
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


def test_stock_icons_are_drawn_as_resvg_draws_them(tmp_path):
    found = icons(tmp_path)
    for name in random.Random(1).sample(stock_names(), 80):
        assert difference(found.find(name), get_icon(name).svg) < 48, name
    assert found.credits() == [STOCK_CREDIT]


def test_a_stock_icon_that_its_makers_have_retired_prints_no_warning(tmp_path, capfd):
    assert icons(tmp_path).find("meteor").layers
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "body",
    [
        '<path d="m2 2 8 0 0 8zl2 9-2 .5.1-3zM12,12q5-9 8 0t-2 6T12 20s-4-1-3-4 1e0-3 3-4"/>',
        '<path d="M6 12a7 3 30 1012 0A1 1 0 016 12zM1 1a0 0 0 0 0 4 0v2"/>',
        '<path fill-rule="evenodd" d="M2 2H22V22H2ZM8 8H16V16H8Z"/>',
        '<rect x="2" y="3" width="12" height="9" rx="3"/><circle cx="18" cy="18" r="4" fill="red"/>',
        '<g style="fill:#08f" transform="translate(12 2) rotate(40)"><ellipse cx="6" cy="5" rx="5" ry="2"/></g>',
        '<polygon points="2,2 9,3 4,9" transform="rotate(90 12 12),scale(1.5,2) skewX(9)"/>',
        '<path d="M0 0h24v24H0z" fill="none"/><path d="M2 2h9v9z" fill="red" opacity=".5" transform="matrix(1 .2 0 1 3 3)"/>',
        f'<title>x</title><defs>{CORNER}</defs><g display="none">{CORNER}</g><circle cx="9" cy="19" r="3"/>',
        '<rect y="8" width="24" height="8" rx="12"/><rect width="9" height="6" rx="1" ry="3"/>',
        '<g fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"><polyline points="3 3 9 9 3 15"/><line x1="12" y1="4" x2="20" y2="4"/><path d="M18 18h.01"/></g>',
        '<path d="M4 4h5v5z" fill="gold" stroke="navy" stroke-width="1.5px" paint-order="stroke" transform="scale(2)"/>',
        '<path d="M2 12H22" stroke="red" stroke-width="3" stroke-dasharray="4,2" stroke-dashoffset="-1"/>',
        '<style>/* a */ path, #b {fill: red} .a.b {fill: blue} .a{fill:lime}</style><path class="b a" fill="gold" d="M0 0h9v9z"/><path d="M9 9h9v9z"/>',
        f'<defs><g id="a">{CORNER}</g></defs><use href="#a" y="9" fill="red"/><g opacity=".5"><use href="#a"/></g>',
        f'<mask id="m" style="mask-type:alpha"><rect width="24" height="24" fill="#ddd"/></mask><g mask="url(#m)">{CORNER}</g>',
        '<circle cx="12" cy="12" r="7" style="fill:gold;stroke:navy;stroke-width:8;paint-order:markers stroke"/>',
        '<rect width="100%" height="100%" fill="none"/><path d="M0 12H24M12 0V24" stroke="#000" stroke-width="3"/>',
        f'<g fill="currentColor"><circle cx="12" cy="12" r="9" opacity=".3"/>{CORNER}</g>',
    ],
    ids=range(18),
)
def test_a_plain_svg_becomes_layers(tmp_path, body):
    icon = icons(tmp_path, {"icons/a.svg": svg(body)}).find("a")
    assert icon.layers
    assert difference(icon, svg(body)) < 48


@pytest.mark.parametrize(
    "body",
    [
        '<path d="M2 2L9 9" stroke="red" transform="scale(2 1)"/>',
        "<style>svg > path {fill: red}</style>" + CORNER,
        f'<clipPath id="c"><rect width="5" height="5"/></clipPath><g clip-path="url(#c)">{CORNER}</g>',
        '<linearGradient id="g"/><path fill="url(#g)" d="M0 0h9v9z"/>',
        '<circle r="20"/>',
        '<text y="12">A</text>',
        '<path d="M0 0h9v9L3"/>',
    ],
    ids=["squashed stroke", "css", "clip", "gradient", "overhang", "text", "broken"],
)
def test_any_other_svg_becomes_a_bitmap(tmp_path, body):
    icon = icons(tmp_path, {"icons/a.svg": svg(body)}).find("a")
    assert not icon.layers
    assert icon.bitmap.pixels(Size(5, 5)).width > 100


@pytest.mark.parametrize(
    "data", ["1 2", "M1", "M1 2L3 4 5", "M1 2A1 1 0 2 0 3 3", "M1 2X", "M1 2z3"]
)
def test_broken_path_data(data):
    with pytest.raises(ValueError, match="command"):
        parse_path(data)


def test_a_wide_icon_is_centred_in_the_square(tmp_path):
    icon = icons(tmp_path, {"icons/a.svg": svg(CORNER, "0 0 12 6")}).find("a")
    assert bounds(icon.layers[0].path) == pytest.approx((0, 0.25, 1, 0.5))


def test_which_layers_take_the_colour_of_the_text(tmp_path):
    white = f'<g fill="#fff">{CORNER}</g>'
    files = {
        "icons/plain.svg": svg(CORNER),
        "icons/white.svg": svg(white),
        "icons/mixed.svg": svg(f'<g fill="currentColor">{CORNER}</g>{white}'),
    }
    found = icons(tmp_path, files, tinted=("white", GOLD))
    colors = {
        name: [layer.color for layer in found.find(name).layers]
        for name in ("plain", "white", "mixed", "tinted")
    }
    assert colors == {"plain": [None], "white": [WHITE], "mixed": [None, WHITE], "tinted": [None]}


def test_an_outline_icon_takes_the_colour_of_the_text(tmp_path):
    files = {
        "icons/line.svg": svg('<path d="M0 12H24" stroke="#000" stroke-width="9"/>', "-5 -5 34 34")
    }
    icon = icons(tmp_path, files).find("line")
    assert not icon.bitmap
    assert printed(icon, GOLD).getpixel((96, 96)) == (255, 204, 0)


def test_other_icons_that_follow_the_text(tmp_path):
    hole = '<mask id="m"><circle cx="12" cy="12" r="9" fill="#fff"/><rect width="24" height="9"/></mask>'
    files = {
        "icons/dark.svg": svg('<path d="M0 12H24" stroke="#1E1E1E" stroke-width="9"/>'),
        "icons/masked.svg": svg(
            f'{hole}<path d="M0 0h24v24H0z" fill="currentColor" mask="url(#m)"/>'
        ),
    }
    for name in ("dark", "masked"):
        image = printed(icons(tmp_path, files).find(name), GOLD)
        assert (image.getpixel((96, 96)), image.getpixel((96, 48))) == ((255, 204, 0), (255,) * 3)


@pytest.mark.parametrize("card", ["text: <a>", "art: icons/a.svg"])
@pytest.mark.parametrize("body", ["<g/>", '<circle cx="300" cy="9" r="5"/>'])
def test_a_drawing_that_shows_nothing_is_reported(tmp_path, card, body):
    deck = f"decks: {{d: {{cards: [{{name: A, {card}}}]}}}}"
    found = problems(game(tmp_path, deck, {"icons/a.svg": svg(body)}))
    assert [it["code"] for it in found] == ["blank-picture"]


@pytest.mark.parametrize(
    ("body", "color"),
    [
        ('<path d="M0 0h12v6H0z" fill="#231F20"/>', (255, 0, 0)),
        (f'<path d="M0 0h24v24H0z"/><g fill="#fff">{CORNER}</g>', (255, 0, 0)),
        ('<path d="M0 0h12v6H0z" fill="blue"/>', (0, 0, 255)),
    ],
)
def test_a_node_colours_an_icon_that_was_meant_as_black(tmp_path, body, color):
    layout = "layers: [{icon: a, color: red, x: 0, y: 0, width: 48, height: 48}]"
    card = Card(tmp_path, layout, files={"icons/a.svg": svg(body)})
    assert (card.color(9, 5), card.color(40, 40)) == (color, (255, 255, 255))


def blot():
    image = Image.new("RGBA", (24, 24))
    image.paste((30, 30, 30, 255), (0, 0, 12, 6))
    return saved(image)


@pytest.mark.parametrize(
    "content",
    [
        svg(f'<g clip-path="url(#c)">{CORNER}</g><clipPath id="c"><rect width="24" height="24"/></clipPath>'),
        svg('<style>.st0{fill:#231F20;}</style><path class="st0" d="M0 0h12v6H0z"/>'),
        svg(f'<path d="M0 0h24v24H0z"/><g fill="#fff">{CORNER}</g>'),
        svg('<clipPath id="c"><circle r="12"/></clipPath><path fill="navy" clip-path="url(#c)" d="M0 0h24v9H0z"/>'),
        blot(),
    ],
    ids=["frame", "sheet", "on black", "bitmap", "png"],
)  # fmt: skip
def test_an_icon_of_one_colour_takes_its_declared_colour(tmp_path, content):
    image = printed(icons(tmp_path, {"a.svg": content}, a=("a.svg", GOLD)).find("a"), GOLD)
    assert (image.getpixel((20, 20)), image.getpixel((150, 150))) == ((255, 204, 0), (255,) * 3)


@pytest.mark.parametrize(
    "content",
    [svg(f'{CORNER}<circle cx="9" cy="9" r="3" fill="red"/>'), saved(flag())],
    ids=["svg", "png"],
)
def test_a_colour_that_does_nothing_is_reported(tmp_path, content):
    body = "icons: {a: {icon: a.svg, color: red}}\ndecks: {d: {cards: [{name: A, text: <a>}]}}"
    found = problems(game(tmp_path, body, {"a.svg": content}))
    assert [(it["severity"], it["code"], it["line"]) for it in found] == [
        ("warning", "icon-color", 3)
    ]


def test_own_names_come_before_sets_and_sets_before_stock(tmp_path):
    files = {
        "set/by/ann/Sword.svg": svg(CORNER),
        "set/coin.svg": svg(CORNER),
        "art/ore.png": saved(flag()),
    }
    found = icons(
        tmp_path,
        files,
        ["set"],
        coin=("crown", GOLD),
        cash=("coin", None),
        fire=("fire", GOLD),
        ore=("ore", None),
    )
    assert found.find("coin").layers == found.find("crown").layers
    assert found.find("cash").color == found.find("fire").color == GOLD
    assert (
        len(found.find("sword").layers[0].path) == 5 < len(found.find("mdi:sword").layers[0].path)
    )
    assert found.find("ore").bitmap.width == 64
    assert found.find("Circle_Multiple") is found.find("circle-multiple")


def test_an_iconify_set(tmp_path):
    collection = {
        "prefix": "sea",
        "info": {"name": "Sea Icons", "author": {"name": "A Studio"}, "license": {"title": "CC0"}},
        "width": 24,
        "height": 24,
        "icons": {"flag": {"body": CORNER}},
        "aliases": {
            "turned": {"parent": "flag", "rotate": 1},
            "flipped": {"parent": "flag", "hFlip": True},
            "loop": {"parent": "loop"},
        },
    }
    found = icons(tmp_path, {"sea.json": json.dumps(collection)}, ["sea.json"])
    assert found.credits() == []
    boxes = {
        "sea:flag": (0, 0, 0.5, 0.25),
        "turned": (0.75, 0, 0.25, 0.5),
        "flipped": (0.5, 0, 0.5, 0.25),
    }
    for name, box in boxes.items():
        assert bounds(found.find(name).layers[0].path) == pytest.approx(box)
    assert found.credits() == ["Sea Icons by A Studio (CC0)"]
    with pytest.raises(InputError, match="nesting"):
        found.find("loop")


def test_a_bad_set_is_a_problem_at_its_line(tmp_path):
    files = Files(write(tmp_path, {"a.json": "[1]"}), Problems())
    place = Place(str(tmp_path / "game.yaml"), 4)
    Icons(files, Pictures(files), {}, [("a.json", place), ("gone", place), ("..", place)])
    assert [(each.code, each.line) for each in files.problems] == [
        ("bad-icon-set", 4),
        ("missing-file", 4),
        ("outside-game", 4),
    ]


@pytest.mark.parametrize(
    ("name", "near", "line"),
    [("swrod", "sword", None), ("coins", "coin", None), ("coin", "crown", 7)],
)
def test_an_unknown_icon_suggests_a_name(tmp_path, name, near, line):
    with pytest.raises(InputError) as caught:
        icons(tmp_path, coin=("crowm", None)).find(name)
    problem = caught.value.problem()
    assert (problem.code, problem.hint, problem.line) == (
        "unknown-icon",
        f"did you mean `{near}`?",
        line,
    )
