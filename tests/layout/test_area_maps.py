"""Maps of areas, from files as drawing programs write them."""

import json
import math
import random

import pypdfium2
import pytest
import shapely

from generator.model.load import load_game
from generator.model.space_borders import borders, uncovered
from generator.problems import InputError, Problems
from tests.editor.editing import Tab
from tests.support import build, game, page_picture, problems, run

BODY = """
spaces:
  lands:
    shapes: {file}
    {more}
boards:
  map: {{size: 200x100mm, layout: {{map: lands, {keys}}}}}
"""
INKSCAPE = """<?xml version="1.0"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
  width="200mm" height="100mm" viewBox="0 0 200 100">
  <g inkscape:groupmode="layer" inkscape:label="Sea" id="layer1"><rect id="rect1" width="200" height="100"/></g>
  <g inkscape:groupmode="layer" inkscape:label="Land" id="layer2" transform="translate(10,10)">
    <g id="g5" inkscape:label="West">
      <path id="path12-3" inkscape:label="Ashford" style="fill:#ffcc00" d="M0,0 H49.6 V39.7 H0 Z"/>
      <path id="path13" inkscape:label="Côte Sud" style="fill:none;stroke:#000" d="M0,40.3 H50.5 V80 H0 V41"/>
    </g>
    <rect id="Bexley" x="50.2" width="50" height="40.4" fill="#203060"/>
    <path id="path14" d="m50,40 h50 v40 h-50"><title>Dunmore</title></path>
    <g id="g9" inkscape:label="Far Isles"><circle id="path2" cx="150" cy="20" r="18"/><circle id="path3" cx="160" cy="60" r="6"/></g>
    <path inkscape:label="River" fill="none" stroke="blue" d="M5,5 L90,70"/>
    <rect inkscape:label="Old" style="display:none" width="30" height="30"/>
  </g>
</svg>"""
ILLUSTRATOR = """<svg xmlns="http://www.w3.org/2000/svg" id="Layer_1" viewBox="0 0 400 200">
<style>.st0{fill:#E6B422;}</style><g id="Layer_2"><g id="West_1_">
<polygon id="New_x20_Ash" class="st0" points="0,0 100,0 100,200 0,200"/>
<rect id="King_x27_s_Lynn_00000123456789012345678901234567890123_" x="100" width="100" height="200"/></g>
<rect id="St_Ives" data-name="St. Ives" x="200" width="100" height="200"/></g></svg>"""
FIGMA = """<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200" fill="none">
<g id="My map" clip-path="url(#c)"><rect width="400" height="200" fill="white"/><g id="Group 4">
<g id="Z&#195;&#188;rich"><mask id="path-1-inside-1"><path d="M0 0H100V200H0Z"/></mask>
<path id="Vector" d="M0 0H100V200H0Z" fill="#D9D9D9"/><path d="M-9 -9H300V209H-9Z" fill="black" mask="url(#path-1-inside-1)"/></g>
<path id="Bern" d="M100 0H200V200H100Z" fill="red"/><path id="Bern_2" d="M300 0H400V90H300Z" fill="red"/>
<path id="Uri" d="M300 90H400V200H300Z" fill="red"/></g></g></svg>"""


def square(x, y, side=2):
    return [[x, y], [x + side, y], [x + side, y + side], [x, y + side], [x, y]]


def geojson(*features):
    lines = [
        json.dumps(
            {
                "type": "Feature",
                "properties": about,
                "geometry": {"type": "Polygon", "coordinates": rings},
            }
        )
        for about, *rings in features
    ]
    return '{"type": "FeatureCollection", "features": [\n' + ",\n".join(lines) + "]}"


def made(folder, content=INKSCAPE, more="", keys="", file="map.svg", rest=""):
    return game(folder, BODY.format(file=file, more=more, keys=keys) + rest, {file: content})


def lands(folder):

    found = Problems()
    spaces = load_game(folder, found).spaces["lands"].pieces
    assert not found.error_count
    return {it.name: it.fields for it in spaces if it.count}


def neighbours(folder):
    return {name: sorted(it["neighbours"]) for name, it in lands(folder).items()}


def middle_of(pdf, words):
    page = pypdfium2.PdfDocument(pdf)[0]
    text = page.get_textpage()
    text.count_rects(*text.search(words).get_next())
    left, bottom, right, top = (it * 25.4 / 72 for it in text.get_rect(0))
    return (left + right) / 2, page.get_height() * 25.4 / 72 - (top + bottom) / 2


def test_a_drawing_by_hand_gives_areas_and_their_neighbours(tmp_path):
    made(
        tmp_path,
        more="links: [Bexley - Far Isles]",
        rest="checks: {far: {assert: \"distance('Côte Sud', 'Far Isles') == 3\"}}",
    )
    assert neighbours(tmp_path) == {
        "Ashford": ["Bexley", "Côte Sud"],
        "Côte Sud": ["Ashford", "Dunmore"],
        "Bexley": ["Ashford", "Dunmore", "Far Isles"],
        "Dunmore": ["Bexley", "Côte Sud"],
        "Far Isles": ["Bexley"],
    }
    assert [it["group"] for it in lands(tmp_path).values()][:3] == ["West", "West", "Land"]
    assert problems(tmp_path, "--strict") == []
    pdf = build(tmp_path) / "map-full.pdf"
    assert middle_of(pdf, "Ashford") == pytest.approx((35, 30), abs=2)
    assert middle_of(pdf, "Far Isles") == pytest.approx((160, 30), abs=2)
    picture = page_picture(pdf, dpi=254 / 2).convert("RGB")
    assert picture.getpixel((15 * 5, 15 * 5)) == (255, 204, 0)
    assert picture.crop((115 * 5, 20 * 5, 135 * 5, 40 * 5)).getextrema()[0][0] < 150  # the link


def test_names_as_illustrator_and_figma_write_them(tmp_path):
    found = lands(made(tmp_path, ILLUSTRATOR))
    assert list(found) == ["New Ash", "King's Lynn", "St. Ives"]
    assert (found["New Ash"]["fill"], found["New Ash"]["group"]) == ("#e6b422", "West")
    assert list(lands(made(tmp_path, ILLUSTRATOR, "layer: west"))) == ["New Ash", "King's Lynn"]
    expected = {"Zürich": ["Bern"], "Bern": ["Uri", "Zürich"], "Uri": ["Bern"]}
    assert neighbours(made(tmp_path, FIGMA)) == expected


def test_rows_barriers_and_gaps_change_the_map(tmp_path):
    more = "barriers: [Ashford - Bexley]\n    list: [{name: dunmore, id: d, count: 0}, {at: Ashford, value: 3, x: 30, y: 20}]"
    made(tmp_path, more=more)
    assert neighbours(tmp_path)["Bexley"] == [] and lands(tmp_path)["Ashford"]["value"] == 3
    assert middle_of(build(tmp_path) / "map-full.pdf", "Ashford") == pytest.approx((30, 18), abs=2)
    assert neighbours(made(tmp_path, more="max_gap: 0.1%"))["Ashford"] == []


def test_geojson_with_an_enclave_and_across_the_date_line(tmp_path):
    content = geojson(
        ({"NAME_1": "West", "Pop Est": 12, "count": 7}, square(178, 10), square(179, 11, 0.05)),
        ({"NAME_1": "Tiny Republic"}, square(179, 11, 0.05)),
        ({"NAME_1": "East"}, square(-180, 10)),
        ({"NAME_1": "Corner"}, square(-178, 12)),
    )
    made(tmp_path, content, "columns: {NAME_1: name}", file="map.geojson")
    expected = {
        "West": ["East", "Tiny Republic"],
        "Tiny Republic": ["West"],
        "East": ["West"],
        "Corner": [],
    }
    assert neighbours(tmp_path) == expected and lands(tmp_path)["West"]["pop_est"] == 12
    assert problems(tmp_path, "--strict") == []
    pdf = build(tmp_path) / "map-full.pdf"
    (west, low), (corner, high) = middle_of(pdf, "West"), middle_of(pdf, "Corner")
    assert west < corner and high < low


@pytest.mark.parametrize("seed", range(6))
def test_unsteady_grids_and_pies_meet_only_along_their_sides(seed):
    rng = random.Random(seed)

    def unsteady(points):
        return shapely.Polygon(
            [(x + rng.uniform(-0.8, 0.8), y + rng.uniform(-0.8, 0.8)) for x, y in points]
        )

    cells = [(x, y) for x in range(4) for y in range(4) if rng.random() < 0.8]
    areas = uncovered([unsteady(square(x * 50, y * 50, 50)[:4]) for x, y in cells])
    sides = {
        (a, b) for b in range(len(cells)) for a in range(b) if math.dist(cells[a], cells[b]) == 1
    }
    assert set(borders(areas, 2.5)) == sides
    count = 6 + seed
    rim = [
        (100 * math.cos(n * math.tau / count), 100 * math.sin(n * math.tau / count))
        for n in range(count)
    ]
    slices = uncovered([unsteady([(0, 0), rim[n - 1], rim[n]]) for n in range(count)])
    assert set(borders(slices, 2.5)) == {(0, count - 1), *((n, n + 1) for n in range(count - 1))}


def test_land_lies_under_the_towns_that_are_on_it(tmp_path):
    body = """
    spaces:
      towns: {list: [{name: Inland, lon: 1, lat: 51}, {name: Buoy, lon: 7, lat: 52}], links: [Inland - Buoy]}
    boards:
      map: {size: 200x100mm, layout: {map: towns, under: coast.json, fill: "#0000ff", land_color: "#00ff00", padding: 15}}
    """
    game(tmp_path, body, {"coast.json": geojson(({}, square(-1, 49, 5)))})
    pdf = build(tmp_path) / "map-full.pdf"
    picture = page_picture(pdf, dpi=25.4).convert("RGB")
    coast = (middle_of(pdf, "Inland")[0] + middle_of(pdf, "Buoy")[0]) / 2  # at 4° east
    assert [picture.getpixel((round(coast) + it, 90)) for it in (-2, 2)] == [
        (0, 255, 0),
        (0, 0, 255),
    ]


def test_a_diagram_and_a_card_name_areas_as_any_spaces(tmp_path):
    rest = """rulebook: rules.md
decks: {orders: {fields: {text: {type: text, refers_to: lands}}, cards: [{name: Raid, text: Bexly}]}}
diagrams: {start: {things: [{piece: map}, {icon: star, on: Dunmoor}]}}
"""
    made(tmp_path, rest=rest).joinpath("rules.md").write_text('{{ diagram("start") }}')
    assert [it["line"] for it in problems(tmp_path)] == [10, 11]
    made(tmp_path, rest=rest.replace("Bexly", "Bexley").replace("Dunmoor", "Dunmore"))
    assert problems(tmp_path) == []


SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 50">\n{}</svg>'
ONE = '<rect id="Ash" width="40" height="40"/>\n'


@pytest.mark.parametrize(
    ("file", "content", "more", "code", "where"),
    [
        (
            "a.svg",
            SVG.format('<rect id="rect1" width="9" height="9"/>'),
            "",
            "bad-shapes",
            "game.yaml:5",
        ),
        ("a.svg", SVG.format(ONE + '<path id="Elm" d="M1 2 L x"/>'), "", "bad-shapes", "a.svg:3"),
        (
            "a.svg",
            SVG.format(ONE + '<rect x="40" width="40" height="40"/>'),
            "",
            "unnamed-shape",
            "a.svg:3",
        ),
        ("a.svg", SVG.format(ONE + ONE.replace("Ash", "Elm")), "", "space-overlap", "a.svg:2"),
        (
            "a.svg",
            SVG.format(ONE + '<rect id="Elm" x="900" width="40" height="40"/>'),
            "",
            "space-off-board",
            "a.svg:3",
        ),
        ("a.svg", SVG.format('<g id="Ash"><use href="#Ash"/></g>'), "", "limit", "a.svg:2"),
        ("a.svg", "<svg", "", "bad-picture", "game.yaml:5"),
        ("a.svg", INKSCAPE, "layer: Lnad", "unknown-layer", "game.yaml:6"),
        ("a.svg", INKSCAPE, "list: [{name: Bexly}]", "unknown-space", "game.yaml:6"),
        ("a.svg", INKSCAPE, "barriers: [Ashford - Dunmore]", "no-effect", "game.yaml:6"),
        ("a.svg", INKSCAPE, "grid: 2x2", "bad-spaces", "game.yaml:6"),
        ("a.png", "x", "", "bad-shapes", "game.yaml:5"),
        ("a.json", '{"type":\n oops}', "", "bad-shapes", "a.json:2"),
        ("a.json", '{"type": "Topology"}', "", "bad-shapes", "game.yaml:5"),
        (
            "a.json",
            geojson(({"name": "A"}, square(0, 0)), ({"name": "B"}, [[1]])),
            "",
            "bad-shapes",
            "a.json:3",
        ),
        ("a.json", geojson(({"name": "A"}, square(math.nan, 0))), "", "bad-shapes", "a.json:2"),
        ("a.json", "[" * 100_000, "", "limit", "game.yaml:5"),
    ],
    ids=lambda it: it[:14],
)
def test_a_bad_file_is_one_clear_problem(tmp_path, file, content, more, code, where):
    [found] = run("check", made(tmp_path, content, more, file=file), "--json").json["problems"]
    assert found["code"] == code and f"{found['file']}:{found['line']}".endswith(where)


def test_the_editor_moves_a_label_and_leaves_the_drawing_alone(tmp_path):
    made(tmp_path, more="list: [{name: Bexley}]", keys="padding: 5")
    tab = Tab(tmp_path, set="map", row=0, side="layout")
    spaces = {it["name"]: it for it in tab.view["spaces"]}
    row, (x, y) = spaces["Bexley"]["row"], spaces["Bexley"]["place"].values()
    tab.edit(
        {
            "do": "cells",
            "set": "lands",
            "cells": [[row, "x", f"{x + 4:.1f}"], [row, "y", f"{y:.1f}"]],
        }
    )
    [moved] = (it for it in tab.view["spaces"] if it["name"] == "Bexley")
    assert (moved["x"] - 4, moved["y"]) == pytest.approx(
        (spaces["Bexley"]["x"], spaces["Bexley"]["y"]), abs=0.1
    )
    with pytest.raises(InputError, match="add its name to `list`"):
        tab.edit({"do": "cells", "set": "lands", "cells": [[spaces["Ashford"]["row"], "x", "5"]]})
    assert (tmp_path / "map.svg").read_text() == INKSCAPE


@pytest.mark.parametrize(("label", "found"), [("Circle", []), ("path12", ["unnamed-shape"])])
def test_an_island_is_printed_or_reported(tmp_path, label, found):
    island = f'<circle inkscape:label="{label}" cx="125" cy="68" r="15"/>'
    files = {
        "a.svg": INKSCAPE.replace(
            '<path inkscape:label="River', island + '<path inkscape:label="River'
        )
    }
    folder = game(tmp_path, BODY.format(file="a.svg", more="", keys=""), files)
    assert [it["code"] for it in problems(folder)] == found
    names = [it.name for it in load_game(folder, Problems()).spaces["lands"].pieces]
    assert (label in names) == (not found)
