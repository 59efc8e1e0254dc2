import json

import pytest
import yaml
from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match

from generator.scaffold.editors import with_schemas
from generator.scaffold.examples import copy_of, shipped_games, starter
from generator.scaffold.schemas import game_schema, layout_schema
from tests.support import ROOT, run, shared, write

GAME, LAYOUT = Draft7Validator(game_schema()), Draft7Validator(layout_schema())


class EditorLoader(yaml.CSafeLoader):
    """Editors read YAML 1.2, in which `yes`, `no`, `on` and `off` are words."""


EditorLoader.yaml_implicit_resolvers = {
    first: [(tag, test) for tag, test in found if first not in "yYnNoO=" or "null" in tag]
    for first, found in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


def complaint(validator, text):
    data = json.loads(json.dumps(yaml.load(text, EditorLoader), default=str))
    error = best_match(validator.iter_errors(data))
    return error and f"{error.json_path}: {error.message[:200]}"


def complaints(texts):
    """About each file that names a schema."""
    found = {
        name: complaint(GAME if "game.schema" in text.partition("\n")[0] else LAYOUT, text)
        for name, text in texts.items()
        if isinstance(text, str) and text.startswith("# yaml-language-server")
    }
    assert "game.yaml" in found
    return {name: words for name, words in found.items() if words}


def test_the_schemas_are_schemas():
    for validator in (GAME, LAYOUT):
        Draft7Validator.check_schema(validator.schema)


@pytest.mark.parametrize("name", shipped_games())
def test_a_shipped_game_and_its_layouts_are_accepted(name):
    assert complaints(with_schemas(copy_of(name))) == {}


def test_new_games_are_accepted(tmp_path):
    assert complaints(with_schemas(starter("Harbour"))) == {}
    write(tmp_path, {"list.csv": "Title,Type,Cost,In,Notes\nA,Ship,1,2,hello\nB,Crew,2,3,\n"})
    run("new", tmp_path, "--from", tmp_path / "list.csv")
    texts = {path.name: path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.yaml")}
    assert complaints(texts) == {}


def test_the_stock_layouts_are_accepted():
    paths = sorted((ROOT / "layouts").rglob("*.yaml"))
    found = {path.name: complaint(LAYOUT, path.read_text(encoding="utf-8")) for path in paths}
    assert "basic.yaml" in found
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize("pool", ["commander", "netrunner"])
def test_outside_games_are_accepted(pool):
    assert not complaint(GAME, shared(f"decks/{pool}/game.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("decks: {}", "deks: {}"),
        ("colours: {sea: blue}", "colers: {sea: blue}"),
        ("players: [2]", "players: [two]"),
        ("decks: {a: {size: poker, back: }}", "decks: {a: {sise: poker}}"),
        ("decks: {a: {layout: {text: $name}}}", "decks: {a: {layout: {txt: $name}}}"),
        ("checks: {a: {min: 1}}", "checks: {a: {minimum: 1}}"),
        ("print: {backs: fold}", "print: {backs: folded}"),
    ],
)
def test_a_slip_in_a_game_is_refused(right, wrong):
    assert not complaint(GAME, f"format: 1\ntitle: A\n{right}")
    assert complaint(GAME, f"format: 1\ntitle: A\n{wrong}")


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("column: []", "colum: []"),
        ("row: [{row: [{text: a, colour: red}]}]", "row: [{row: [{text: a, colr: red}]}]"),
        ("{text: a, align: $side}", "{text: a, align: sideways}"),
        ("{grow: '{{ cost }}'}", "{grow: lots}"),
        ("parts: {a: {params: {b: 1}, fill: red}}", "parts: {a: {fil: red}}"),
        ("styles: {a: {bold: yes}}", "styles: {a: {bolt: yes}}"),
        ("{each: 3, draw: {icon: star}}", "{each: 3, draw: {icn: star}}"),
    ],
)
def test_a_slip_in_a_layout_is_refused(right, wrong):
    assert not complaint(LAYOUT, right)
    assert complaint(LAYOUT, wrong)
