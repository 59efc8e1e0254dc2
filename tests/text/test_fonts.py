import pytest
import uharfbuzz
from fontTools.ttLib import TTCollection

from generator.assets import font_sources
from generator.geometry import PT
from generator.problems import InputError
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter
from tests.text.setting import copied, fonts, ink_amount, ink_box, print_text, typesetter
from tests.text.tiny_fonts import tiny_font

MINE = TextStyle(font="Mine")


def own(folder, **files):
    return {"folder": folder, "declared": {"Mine": files}}


@pytest.mark.parametrize("family", font_sources.STOCK)
def test_every_stock_family_opens(family):
    assert fonts().typeface(family.upper()).font.face.glyph_count > 100


@pytest.mark.parametrize(
    ("family", "weight", "italic", "name"),
    [
        ("Fira Sans", 600, False, "FiraSans-SemiBold"),
        ("fira-sans-condensed", 940, True, "FiraSansCondensed-BlackItalic"),
        ("PT Serif", 500, False, "PTSerif-Regular"),
        ("ptserif", 600, True, "PTSerif-BoldItalic"),
        ("Alegreya Sans", 600, False, "AlegreyaSans-Bold"),
    ],
)
def test_the_nearest_weight_wins(family, weight, italic, name):
    face = fonts().typeface(family, weight, italic)
    assert (face.name, face.variant) == (name, "")


def test_an_unknown_font_gets_a_suggestion():
    with pytest.raises(InputError) as caught:
        fonts().require("Fira Snas")
    assert (caught.value.code, caught.value.hint) == ("unknown-font", "did you mean `Fira Sans`?")


@pytest.mark.parametrize("kind", ["ttf", "otf", "woff", "woff2", "ttc"])
def test_each_format_prints(tmp_path, kind):
    font = tiny_font(cff=kind == "otf")
    if kind == "ttc":
        collection = TTCollection()
        collection.fonts = [font, tiny_font("A")]
        font = collection
    elif kind.startswith("woff"):
        font.flavor = kind
    font.save(tmp_path / f"a.{kind}")
    pdf = print_text(typesetter(**own(tmp_path, regular=f"a.{kind}")), "H H", MINE, 10 / PT)
    assert copied(pdf) == "H H"
    assert ink_box(pdf) == pytest.approx([6, 7.5, 34, 14.5], abs=0.1)


def test_a_variable_font_is_set_to_each_weight():
    setter = typesetter()
    light, regular, bold = (
        ink_amount(print_text(setter, "Hill", TextStyle("Noto Sans Devanagari", weight), 30))
        for weight in (200, 400, 700)
    )
    assert light * 1.3 < regular < bold / 1.3


def test_a_missing_bold_or_italic_is_imitated(tmp_path):
    tiny_font().save(tmp_path / "a.ttf")
    setter = typesetter(**own(tmp_path, regular="a.ttf"))
    regular, bold, italic = (print_text(setter, each, MINE, 40) for each in ("H", "**H**", "*H*"))
    assert ink_amount(bold) > ink_amount(regular) * 1.04
    assert ink_box(italic)[2] > ink_box(regular)[2] + 1


def test_two_fonts_with_one_name_stay_apart(tmp_path):
    tiny_font("H").save(tmp_path / "a.ttf")
    tiny_font("AH", weight=700).save(tmp_path / "b.ttf")
    pdf = print_text(typesetter(**own(tmp_path, regular="a.ttf", bold="b.ttf")), "H**AH**", MINE)
    assert copied(pdf) == "HAH"
    assert ink_box(pdf)[2] == pytest.approx(5 + 2.9 * 10 * PT, abs=0.1)


@pytest.mark.parametrize("damage", ["empty", "text", "cut short", "woff2"])
def test_a_damaged_font_is_a_clear_error(tmp_path, damage):
    path = tmp_path / "a.ttf"
    tiny_font().save(path)
    data = {"empty": b"", "text": b"<html>", "woff2": b"wOF2" + bytes(60)}
    path.write_bytes(data.get(damage, path.read_bytes()[:-40]))
    with pytest.raises(InputError, match=r"a\.ttf is damaged") as caught:
        fonts(**own(tmp_path, regular="a.ttf")).require("mine")
    assert caught.value.place.line == 3


def test_harfbuzz_accepts_bytes_that_are_no_font():
    assert uharfbuzz.Face(b"<html>").glyph_count == 0


@pytest.mark.parametrize(
    ("name", "code"), [("b.ttf", "missing-file"), ("../a.ttf", "outside-game")]
)
def test_a_font_file_must_be_in_the_game(tmp_path, name, code):
    with pytest.raises(InputError) as caught:
        fonts(**own(tmp_path, regular=name)).require("Mine")
    assert caught.value.code == code


def test_an_installed_font_is_found_by_family(tmp_path, monkeypatch):
    tiny_font(family="House Style").save(tmp_path / "x.ttf")
    tiny_font("HB", family="House Style", weight=700).save(tmp_path / "y.TTF")
    (tmp_path / "junk.ttf").write_bytes(b"junk")
    (tmp_path / "folder.ttf").mkdir()
    monkeypatch.setattr(font_sources, "system_folders", lambda: [tmp_path, tmp_path / "none"])
    assert not fonts().typeface("house style").has("B")
    assert fonts().typeface("house style", 700).has("B")


def test_a_games_fallback_comes_before_the_stock_ones(tmp_path):
    tiny_font("★你").save(tmp_path / "a.ttf")

    def face(character, fallback):
        setter = typesetter(**own(tmp_path, regular="a.ttf"), fallback=fallback)
        [text] = setter.label(character, 9).items
        return text.lines[0].words[0].glyphs[0][1].name

    assert face("★", ["Mine"]) == face("你", []) == "Tiny"
    assert face("★", []) == "NotoSansSymbols2-Regular"


def test_credits_name_the_families_that_drew_something():
    library = fonts()
    Typesetter(library, {}.get).passage("a ★", TextStyle(font="PT Serif"))
    assert library.credits() == ["Noto Sans Symbols 2 (OFL-1.1)", "PT Serif (OFL-1.1)"]
