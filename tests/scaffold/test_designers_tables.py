"""`new --from` on tables as designers keep them, with their notes, scraps and other tools' signs."""

import openpyxl
import pytest

from tests.scaffold.test_from_table import made, pieces, png, printed
from tests.support import build, game, page_picture, page_texts, pdf_text, problems, run, write


def new(tmp_path, files, *flags, table=None):
    write(tmp_path / "desk", files)
    table = tmp_path / "desk" / (table or next(iter(files)))
    return run("new", tmp_path / "game", "--from", table, *flags)


def workbook(tmp_path, sheets, *flags):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    (tmp_path / "desk").mkdir()
    book.save(tmp_path / "desk/all.xlsx")
    return new(tmp_path, {}, *flags, table="all.xlsx")


def totals(folder):
    sets = run("list", folder, "--json").json["sets"]
    return {name: sum(it["count"] for it in deck["pieces"]) for name, deck in sets.items()}


def has_color(folder, color):
    colors = page_picture(build(folder) / "cards.pdf", dpi=30).getcolors(100_000)
    return any(count > 200 and found == color for count, found in colors)


def test_notes_under_the_table_are_not_cards(tmp_path):
    table = """
        Title,Sort,How to play
        Oar,Kit,Row two spaces along the river and then rest.
        Net,Kit,Catch any one fish that is next to your boat.
        Oar,Kit,Row two spaces along the river and then rest.
        ,,
        ,,more nets
        ,,try six
        """
    result = new(tmp_path, {"list.csv": table})
    assert [card["name"] for card in pieces(tmp_path / "game")] == ["Oar", "Net", "Oar"]
    assert all(words in result.err for words in ("row 6", "row 7"))
    assert "The name: Title." in result.out


@pytest.mark.parametrize(
    "table",
    [
        "3,B,Oar,1,Row\n2,B,Net,2,Fish\n",
        "2,Oar,2\n3,Net,1\n",
        "Oar,Kit\nNet,Kit\nEel,Fish\n",
        "Oar,Row two spaces.\nNet,Catch one fish.\n",
    ],
)
def test_a_table_with_no_header_is_refused(tmp_path, table):
    result = new(tmp_path, {"list.csv": table})
    assert (result.code, (tmp_path / "game").exists()) == (1, False)
    assert "has no header" in result.err


def test_headers_may_be_numbers(tmp_path):
    assert new(tmp_path, {"list.csv": "Card,2,3,4\nOar,1,1,2\nNet,0,2,2\n"}).code == 0


GEAR = [["Name", "Qty", "Text"], ["Oar", 2, "Row."], ["Net", 3, "Fish."]]
SHEETS = {
    "Gear": GEAR,
    "Folk": [["DayName", "Qty", "NightName"], ["Miller", 4, "Wolf"]],
    "Sheet3": [["Name", "Wins", "Wins"], ["oar", 1, 2], ["net", 3, 4]],
    "To do": [["Name", "Description"], ["Kim", "Buy sleeves"]],
    "Rates": [["Good", "Worth"], ["Eel", 1.5]],
}


def test_every_sheet_is_a_deck_or_is_named(tmp_path):
    result = workbook(tmp_path, SHEETS)
    assert totals(tmp_path / "game") == {"gear": 5, "folk": 4}
    assert all(f'"{name}" is left out' in result.out for name in ("Sheet3", "To do", "Rates"))
    assert pieces(tmp_path / "game", "folk")[0]["name"] == "Miller"


def test_sheets_can_be_picked(tmp_path):
    result = workbook(tmp_path, SHEETS, "--sheet", "rates", "--sheet", "Gear")
    assert totals(tmp_path / "game") == {"gear": 5, "rates": 1}
    assert '"Folk" is left out' in result.out


def test_an_unknown_sheet_gets_a_suggestion(tmp_path):
    result = workbook(tmp_path, SHEETS, "--sheet", "Gears")
    assert result.code == 1
    assert "did you mean `Gear`" in result.err


@pytest.mark.parametrize(
    "text", ["seats: [N, S]\nhands:\n  N: {1: Oar}\n", "Red:\n  2: Row.\nBlue:\n  2: Fish.\n"]
)
def test_nested_yaml_is_refused(tmp_path, text):
    result = new(tmp_path, {"list.yaml": text})
    assert result.code == 1
    assert "not a list of cards" in result.err


def test_yaml_cards_may_hold_lists(tmp_path):
    new(tmp_path, {"list.yaml": "- {name: Oar, tags: [wood, long]}\n- {name: Net, tags: [rope]}\n"})
    assert "wood, long" in printed(tmp_path / "game")


@pytest.mark.parametrize(
    "typed", ["assets/oar.png", "../assets/oar.png", "oar", r"C:\Users\kim\assets\oar.png"]
)
def test_art_is_found_beside_the_data_folder(tmp_path, typed):
    new(tmp_path, {"data/list.csv": f"name,art\nOar,{typed}\n", "assets/oar.png": png("red")})
    assert problems(tmp_path / "game") == []
    assert has_color(tmp_path / "game", (255, 0, 0))


def test_pictures_named_after_the_cards_are_drawn(tmp_path):
    new(tmp_path, {"list.csv": "name\nOld Oar\nNet\n", "art/old-oar.png": png("red")})
    assert has_color(tmp_path / "game", (255, 0, 0))
    (missing,) = problems(tmp_path / "game")
    assert missing["message"] == 'there is no picture "Net", so it is left out'


def test_long_decimals_are_rounded_and_short_ones_kept(tmp_path):
    folder = made(tmp_path, "name,odds\nOar,6.66666666666667\nNet,1.25\nEel,\n")
    text = pdf_text(build(folder) / "kit.pdf")
    assert "Oar 6.7 Odds Net 1.25 Odds" in text
    assert "6.66" not in text


def test_a_column_added_later_is_only_a_warning(tmp_path):
    folder = made(tmp_path, "name,cost,tags\nOar,1,a;b\n")
    write(folder, {"list.csv": "name,cost,tags,Playtest notes\nOar,X,a;b,too good\n"})
    assert [(it["severity"], it["code"]) for it in problems(folder)] == [
        ("warning", "unused-field")
    ]
    assert pieces(folder)[0]["tags"] == ["a", "b"]


@pytest.mark.parametrize(
    ("table", "names"),
    [
        ("Tier,Kind,Beast,HP\n1,Wild,Bog Rat,3\n1,Wild,Ogre,9\n", ["Bog Rat", "Ogre"]),
        ("name,Title\ncard_01,Oar\ncard_02,Net\ncard_03,Eel\n", ["Oar", "Net", "Eel"]),
        ("Ref,Does,Spell\nA1,Deal one.,Spark\nA2,Heal two.,Mend\n", ["Spark", "Mend"]),
    ],
)
def test_the_name_column_is_found_by_its_values(tmp_path, table, names):
    assert [card["name"] for card in pieces(made(tmp_path, table))] == names


@pytest.mark.parametrize("header", ["Duplication", "num", "Amount"])
def test_other_tools_counts_are_counts(tmp_path, header):
    folder = made(tmp_path, f"{header},Title\n2,Oar\n2,Net\n3,Eel\n")
    assert totals(folder) == {"cards": 7}


def test_the_designers_own_columns_are_left_off(tmp_path):
    table = "name,Status,Designer notes\nOar,wip,far too strong in the first two rounds of play\n"
    assert not {"wip", "strong"} & {*printed(made(tmp_path, table)).split()}


def test_a_quizs_answer_is_on_the_back(tmp_path):
    folder = made(tmp_path, "Question,Answer\nLongest river?,Nile\nDeepest lake?,Baikal\n")
    front, back = page_texts(build(folder) / "cards.pdf")
    assert ("Nile" in front, "Nile" in back) == (False, True)


def test_labels_are_trimmed_before_the_card_grows(tmp_path):
    remark = "(before any discount that the market, a guild or an event card may give you)"
    headers = [f"{good} {remark}" for good in ("Wood", "Stone", *"ABCDEFGHIJ")]
    folder = made(tmp_path, [["name", *headers, "text"], ["Mill", *range(12), "Grind. " * 30]])
    assert "size: poker" in (folder / "game.yaml").read_text(encoding="utf-8")
    assert "0 Wood 1 Stone" in printed(folder)


def test_icon_names_are_drawn_and_unknown_ones_printed(tmp_path):
    table = "name,Sign\nAxe,axe-battle\nWard,shield-half-full\nImp,no-such-imp\n"
    text = printed(made(tmp_path, table))
    assert ("axe-battle" in text, "no-such-imp" in text) == (False, True)


NEW_LINES = "name,art,text\nOar,x\\net.png,Row.\\nRest.\nNet,,Fish.%nEat.\nEel,,Swim.\\13\\Bite.\n"


def test_other_tools_new_lines_break(tmp_path):
    folder = made(tmp_path, NEW_LINES, {"x/net.png": png("red")})
    lines = [line.strip() for line in page_texts(build(folder) / "cards.pdf")[0].splitlines()]
    assert {"Row.", "Rest.", "Fish.", "Eat.", "Swim.", "Bite."} <= {*lines}
    assert has_color(folder, (255, 0, 0))


def test_a_typed_new_line_is_otherwise_a_warning(tmp_path):
    files = {"list.csv": NEW_LINES + "Cod,,Dive.%nHide.\n", "x/net.png": png("red")}
    found = problems(game(tmp_path, "decks: {cards: {cards: list.csv}}", files))
    assert [(it["code"], it["line"]) for it in found] == [("typed-newline", n) for n in (2, 3, 4)]
    assert "2 pieces" in found[1]["message"]


def test_replace_names_a_column(tmp_path):
    body = "decks: {cards: {cards: [{name: Oar, text: a}], replace: {txt: {a: b}}}}"
    (problem,) = problems(game(tmp_path, body))
    assert "did you mean `text`" in problem["hint"]


def test_a_quizs_options_stay_together_and_the_designers_note_stays_off(tmp_path):
    table = "Question,A,B,Designer note\nLongest river?,Nile,Congo,easy\nDeepest?,Baikal,Erie,\n"
    text = printed(made(tmp_path, table))
    assert "Longest river? A Nile B Congo" in text
    assert "easy" not in text


def test_an_option_of_numbers_stays_with_its_fellows(tmp_path):
    table = "Question,A,B\nMoons of Mars?,Only one,2\nLegs of a crab?,Too many,10\n"
    assert "Moons of Mars? A Only one B 2" in printed(made(tmp_path, table))


def test_a_percentage_or_a_path_is_no_line_break(tmp_path):
    text = printed(made(tmp_path, "Name,Text\nSale,Pay 50%now\nDisk,Open C:\\new\n"))
    assert "50%now" in text and "C:\\new" in text


def test_a_suit_named_after_a_colour_has_it(tmp_path):
    rows = "".join(f"C{it},{('Red', 'Blue')[it % 2]}\n" for it in range(6))
    assert has_color(made(tmp_path, f"Name,Suit\n{rows}"), (0x1F, 0x4F, 0xA3))


@pytest.mark.parametrize("header", ["Back Color", "Back colour"])
def test_a_backs_colour_is_not_the_fronts(tmp_path, header):
    folder = made(tmp_path, f"Name,{header}\nOar,red\nNet,blue\n")
    assert pieces(folder)[0]["back_color"] == "red"
    assert not has_color(folder, (255, 0, 0))
