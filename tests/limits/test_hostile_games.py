import os

import pytest

from generator import limits
from tests.limits.hostile import CARD, PAST_A_LIMIT, REACHING_FOR_PYTHON, drawn
from tests.support import game, problems, run, write


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_past_a_limit_it_refuses_and_names_the_limit(tmp_path, name):
    body, files, limit = PAST_A_LIMIT[name]
    result = run("build", game(tmp_path, body, files), "-o", tmp_path / "out")
    assert result.code == 1 and not (tmp_path / "out").exists()
    assert "past the limit on" in result.err and limit in result.err
    assert ".yaml:" in result.err or ".md:" in result.err


def test_a_picture_or_font_file_past_its_limit(tmp_path):
    game(tmp_path, "fonts: {Huge: huge.ttf}\ndecks: {d: {cards: [{art: huge.png}]}}")
    for name in ("huge.ttf", "huge.png"):
        with (tmp_path / name).open("wb") as file:
            file.truncate(limits.ASSET_SIZE.most + 1)
    messages = [problem["message"] for problem in problems(tmp_path)]
    assert sum(limits.ASSET_SIZE.name in message for message in messages) == 2


@pytest.mark.parametrize("source", REACHING_FOR_PYTHON)
@pytest.mark.parametrize("form", ["{{ %s }}", "{%% if 1 %%}{{ %s }}{%% endif %%}"])
def test_templates_reach_no_python(tmp_path, source, form):
    found = problems(game(tmp_path, drawn(f'{{padding: 5, text: "{form % source}"}}')))
    assert [problem["severity"] for problem in found] == ["error"]
    assert "<class" not in found[0]["message"]


@pytest.mark.parametrize("tag", ["include 'game.yaml'", "import 'a' as b", "extends 'a'"])
def test_templates_open_no_files(tmp_path, tag):
    [problem] = problems(game(tmp_path, drawn(f'{{text: "{{% {tag} %}}"}}')))
    assert "cannot include" in problem["message"]


OUTSIDE = [
    "decks: {d: {cards: %s.csv}}",
    "decks: {d: {layout: %s.yaml, cards: [{name: A}]}}",
    "decks: {d: {cards: [{art: %s.png}]}}",
    CARD + "facts: %s.yaml",
    CARD + "rulebook: %s.md",
    CARD + "fonts: {F: %s.ttf}",
    CARD + "icons: {coin: %s.svg}",
]


@pytest.mark.parametrize("body", OUTSIDE)
@pytest.mark.parametrize("way", ["parent", "absolute", "link"])
def test_nothing_outside_the_game_is_read(tmp_path, body, way):
    suffixes = "csv", "yaml", "png", "md", "ttf", "svg"
    write(tmp_path, {f"secret.{suffix}": "name: hunter2\n" for suffix in suffixes})
    name = {"parent": "../secret", "absolute": (tmp_path / "secret").as_posix(), "link": "link"}
    folder = game(tmp_path / "game", body % name[way])
    for suffix in suffixes if way == "link" else ():
        try:
            os.symlink(tmp_path / f"secret.{suffix}", folder / f"link.{suffix}")
        except OSError:
            pytest.skip("this system does not let us make symbolic links")
    result = run("check", folder)
    assert result.code == 1 and "outside" in result.err and "hunter2" not in result.err


def test_root_widens_what_is_read(tmp_path):
    write(tmp_path, {"shared.csv": "name\nA\n"})
    folder = game(tmp_path / "game", "decks: {d: {cards: ../shared.csv}}")
    assert run("check", folder, "--root", tmp_path).code == 0


def test_a_corrupt_picture_or_font_leaves_the_earlier_output(tmp_path):
    assert run("build", game(tmp_path, CARD), "-o", tmp_path / "out").code == 0
    before = (tmp_path / "out/kit.pdf").read_bytes()
    files = {"a.png": b"\x89PNG\r\n\x1a\nbroken", "f.ttf": b"\0\1\0\0broken"}
    game(tmp_path, "fonts: {F: f.ttf}\nfont: F\ndecks: {goods: {cards: [{art: a.png}]}}", files)
    result = run("build", tmp_path, "-o", tmp_path / "out")
    assert result.code == 1 and "a.png" in result.err and "f.ttf" in result.err
    assert (tmp_path / "out/kit.pdf").read_bytes() == before
