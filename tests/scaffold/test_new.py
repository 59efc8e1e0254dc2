import json
import re
from pathlib import Path

import pytest

from generator.scaffold.examples import shipped_games
from tests.support import build, pdf_text, run, write


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_starter_passes_a_strict_check_and_prints(tmp_path):
    folder = tmp_path / "sea-lanes"
    made = run("new", folder)
    assert made.code == 0
    assert "punchboard build" in made.out
    checked = run("check", folder, "--strict")
    assert (checked.code, checked.out) == (0, "Sea Lanes: no problems in 27 pieces.\n")
    assert "Tar Barrel" in pdf_text(build(folder) / "harbour.pdf")


def test_the_starters_suggested_edit_fails_its_check(tmp_path):
    run("new", tmp_path)
    text = (tmp_path / "game.yaml").read_text(encoding="utf-8")
    write(tmp_path, {"game.yaml": text.replace("  hand: 4", "  hand: 9")})
    assert "enough_to_deal" in run("check", tmp_path).err


def test_each_schema_line_leads_to_a_schema(tmp_path):
    run("new", tmp_path)
    titles = {}
    for path in tmp_path.rglob("*.yaml"):
        line = re.match(r"# yaml-language-server: \$schema=(.+)", path.read_text(encoding="utf-8"))
        titles[path.name] = json.loads((path.parent / line[1]).read_bytes())["title"]
    assert titles == {"game.yaml": "A Punchboard game", "card.yaml": "A Punchboard layout"}


@pytest.mark.parametrize("name", ["game.yaml", "game.yml", "rules.md", "layouts/card.yaml"])
def test_nothing_is_overwritten_or_left_behind(tmp_path, name):
    before = files_in(write(tmp_path, {name: "mine"}))
    result = run("new", tmp_path)
    assert result.code == 1
    assert name in result.err
    assert files_in(tmp_path) == before


def test_a_folder_with_other_files_will_do(tmp_path):
    write(tmp_path, {"notes.txt": "mine"})
    assert run("new", tmp_path).code == 0
    assert (tmp_path / "notes.txt").read_text(encoding="utf-8") == "mine"


def test_a_failure_halfway_is_undone(tmp_path):
    write(tmp_path, {"layouts": "a file, where a folder is needed"})
    result = run("new", tmp_path)
    assert result.code == 1
    assert "cannot-write" in result.err
    assert [path.name for path in tmp_path.iterdir()] == ["layouts"]


@pytest.mark.parametrize("name", ["No", "1984", "A # B", "{{ 7 }}", "'Tis [So]", "Café & Co"])
def test_a_folders_name_stays_text(tmp_path, name):
    run("new", tmp_path / name)
    assert run("check", tmp_path / name).out.startswith(f"{name}: no problems")


@pytest.mark.parametrize("name", shipped_games())
def test_like_copies_a_shipped_game(tmp_path, name):
    assert run("new", tmp_path, "--like", name.title()).code == 0
    copy, original = (run("list", it, "--json").json for it in (tmp_path, shipped_games()[name]))
    assert copy["sets"] == original["sets"] != {}
    for path in tmp_path.rglob("*.yaml"):
        for target in re.findall(r"\$schema=(.+)", path.read_text(encoding="utf-8")):
            assert (path.parent / target).is_file()
    assert "did you mean" in run("new", tmp_path / "other", "--like", name[:-1]).err


def test_like_reads_nothing_but_shipped_games(tmp_path):
    result = run("new", tmp_path / "game", "--like", Path("..", "layouts"))
    assert result.code == 1
    assert not (tmp_path / "game").exists()


def test_from_and_like_exclude_each_other(tmp_path):
    assert run("new", tmp_path, "--from", "a.csv", "--like", "b").code == 2
