"""A picture that is added after `new --from` prints, with no other change."""

import pytest

from tests.scaffold.test_from_table import png
from tests.support import build, page_picture, page_texts, problems, run, write

OF_ITS_SHAPE = ("low-resolution", "cropped-picture")
RUBY = {"art/ruby.png": png("blue")}


def has_red(folder):
    pages = (page_picture(build(folder) / "cards.pdf", page, dpi=30) for page in (0, 1))
    colors = (it for page in pages for it in page.getcolors(100_000))
    return any(count > 500 and color == (255, 0, 0) for count, color in colors)


@pytest.mark.parametrize(
    ("table", "art", "warnings"),
    [
        ("name,art\nRuby,ruby.png\nLate,late.png\n", RUBY, 1),
        ("name,art\nLate,late.png\n", {}, 1),
        ("name,art\nLate,C:\\Users\\me\\late.png\n", {}, 1),
        ("name,back art\nRuby,ruby.png\nLate,late.png\n", RUBY, 1),
        ("name,text\nRuby,Shine.\nLate,Wait.\n", RUBY, 1),
        ("name,text\nEither/or: ../?,Choose.\nLate,Wait.\n", {}, 0),
    ],
)
def test_late_art_prints(tmp_path, table, art, warnings):
    write(tmp_path / "desk", {"cards.csv": table, **art})
    folder = tmp_path / "game"
    assert run("new", folder, "--from", tmp_path / "desk/cards.csv").code == 0
    found = [(it["severity"], it["code"]) for it in problems(folder)]
    cropped = [("warning", "cropped-picture")] * ("back art" in table)  # the picture is square
    assert found == [("warning", "missing-picture")] * warnings + cropped
    assert not has_red(folder)
    write(folder, {"art/late.png": png("#ff0000")})
    assert has_red(folder)
    assert [it for it in problems(folder) if it["code"] not in OF_ITS_SHAPE] == []


def test_an_empty_column_of_art_is_for_art(tmp_path):
    write(tmp_path, {"cards.csv": "Name,Text,Art\nBow,Shoot.,\nAxe,Chop.,\n"})
    folder = tmp_path / "game"
    assert run("new", folder, "--from", tmp_path / "cards.csv").code == 0
    write(folder, {"cards.csv": "Name,Text,Art\nAxe,Chop.,a.png\n", "art/a.png": png("#ff0000")})
    assert has_red(folder)


def test_a_card_with_no_picture_for_its_back_still_has_one(tmp_path):
    write(tmp_path / "desk", {"cards.csv": "name,back art\nRuby,ruby.png\nBare,\n", **RUBY})
    assert run("new", tmp_path / "game", "--from", tmp_path / "desk/cards.csv").code == 0
    assert "Cards" in page_texts(build(tmp_path / "game") / "cards.pdf")[1].splitlines()


def test_the_designers_own_icons_come_along(tmp_path):
    files = {
        "cards.csv": "Name,Text\nWell,Gain 1 <water> and 1 <fire>.\n",
        "art/fire.png": png("red"),
    }
    write(tmp_path / "desk", {**files, "icons/water.png": png("blue")})
    assert run("new", tmp_path / "game", "--from", tmp_path / "desk/cards.csv").code == 0
    assert [it.name for it in (tmp_path / "game").rglob("*.png")] == ["water.png"]
    assert (tmp_path / "game/icons/water.png").exists()
