"""A table is read as it was meant, or gets a problem."""

import datetime
import io
import json
import re

import openpyxl
import pytest

from tests.proof.misprints.small_games import DECK, TABLE, codes, printed
from tests.source.table.reading import unzipped, xlsx, zipped
from tests.support import build, game, pdf_text, run, write


@pytest.mark.parametrize(
    ("rows", "found"),
    [
        ("Weapons total,6,\nFog,4,Hide", ["skipped-row"]),
        ("Cards in deck,6,", ["skipped-row"]),
        ("Everything,6,", ["lone-cell"]),
        ("Total War,6,Burn", []),
        ("Sum of Fears,2,", []),
        ("Name,Text,Qty", ["second-header"]),
        ("Name,Qty,Power\nFog,4,2", ["second-header"]),
        ("NAME,QTY,TEXT\nFog,4,Hide", []),
    ],
)
def test_rows_that_are_no_cards(tmp_path, rows, found):
    table = "Name,Qty,Text\nAxe,2,Hit\nBow,3,Shoot\nCap,1,Wear\n" + rows
    assert codes(tmp_path, TABLE, {"c.csv": table}) == found


def test_a_value_that_its_format_hides(tmp_path):
    from openpyxl import Workbook

    book, file = Workbook(), io.BytesIO()
    for row in (["Name", "Cost", "Text"], ["A", 5, "Secret"]):
        book.active.append(row)
    book.active["B2"].number_format = book.active["C2"].number_format = ";;;"
    book.save(file)
    found = codes(tmp_path, DECK + "    cards: c.xlsx\n", {"c.xlsx": file.getvalue()})
    assert found == ["hidden-cell"] * 2


@pytest.mark.parametrize(
    ("first", "second", "warns"), [(3, 3, True), (3, "'2:4'", True), ("'1:6'", 3, False)]
)
def test_two_rows_for_one_space(tmp_path, first, second, warns):
    rows = f"[{{at: {first}, text: Back}}, {{at: {second}, text: Draw}}]"
    body = f"spaces:\n  t: {{to: 6, list: {rows}}}\nboards:\n  b: {{size: 180x60mm, spaces: t}}\n"
    assert codes(tmp_path, body) == ["space-twice"] * warns


@pytest.mark.parametrize(
    ("row", "found"),
    [("Event,Turns,Effect", ["second-header"]), ("Fog,X,Hide", []), ("Fog,,Hide", [])],
)
def test_a_second_table_with_other_headers(tmp_path, row, found):
    files = {"c.csv": f"Name,Cost,Text\nBow,1,Shoot\nAxe,2,Chop\n\n{row}\nRain,2,Wet"}
    assert codes(tmp_path, TABLE, files) == found


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_words_struck_out_within_a_cell(tmp_path, ending):
    from openpyxl.cell.rich_text import CellRichText, InlineFont, TextBlock

    text = CellRichText("Gain ", TextBlock(InlineFont(strike=True), "2"), "3 gold.")
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>".format
    rows = (
        cell("Name") + cell("Text"),
        cell("A") + cell('Gain <text:span text:style-name="T1">2</text:span>3'),
    )
    content = (
        '<d><style:style style:name="T1"><style:text-properties style:text-line-through-style="solid"/>'
        "</style:style><table:table>"
        + "".join(f"<table:table-row>{it}</table:table-row>" for it in rows)
        + "</table:table></d>"
    )
    files = {
        "c.xlsx": xlsx(Cards=[["Name", "Text"], ["A", text]]),
        "c.ods": zipped(
            {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content}
        ),
    }
    assert codes(tmp_path, DECK + f"    cards: c.{ending}\n", files) == ["struck-out"]


def test_a_raised_figure_in_a_cell(tmp_path):
    from openpyxl.cell.rich_text import CellRichText, InlineFont, TextBlock

    for raised, found in (("3", ["raised-figure"]), ("nd", [])):
        text = CellRichText(
            "Deal 2", TextBlock(InlineFont(vertAlign="superscript"), raised), " to 1."
        )
        files = {"c.xlsx": xlsx(Cards=[["Name", "Text"], ["A", text]])}
        assert codes(tmp_path, DECK + "    cards: c.xlsx\n", files) == found


def test_a_fact_from_one_sheet_of_a_workbook(tmp_path):
    data = xlsx(Old=[["Good", "Rate"], ["Tar", 1]], Rates=[["Good", "Rate"], ["Tar", 7]])
    game(
        tmp_path,
        "facts: {rates: b.xlsx#Rates}\nrulebook: r.md",
        {"b.xlsx": data, "r.md": "{{ table('rates') }}"},
    )
    assert "Good Rate Tar 7" in pdf_text(build(tmp_path) / "rulebook.pdf")


def test_a_stray_quote_that_an_inch_mark_closes(tmp_path):
    table = 'Name,Text,Flavor\nScout,Run,"Go on\nArcher,Shoot 6",\nGuard,Block,Halt'
    assert codes(tmp_path, TABLE, {"c.csv": table}) == ["unclosed-quote"]


def test_a_list_is_not_split_within_brackets(tmp_path):
    layout = (
        "    layout: {padding: 6, text: \"{{ tags | join(' / ') }}\"}\n    fields: {tags: list}"
    )
    files = {"c.csv": 'name,tags\nA,"Fly (1, 2); Big, Old"'}
    assert "Fly (1, 2) / Big / Old" in printed(tmp_path, TABLE + layout, files)


def test_a_tick_in_wingdings(tmp_path):
    from openpyxl.cell.rich_text import CellRichText, InlineFont, TextBlock
    from openpyxl.styles import Font

    def whole(sheet):
        sheet["B2"].font = Font(name="Wingdings")

    part = CellRichText("Done ", TextBlock(InlineFont(rFont="Wingdings 2"), "P"))
    for book in (
        xlsx(whole, Cards=[["Name", "Text"], ["A", "ü"]]),
        xlsx(Cards=[["Name", "Text"], ["A", part]]),
    ):
        assert codes(tmp_path, DECK + "    cards: c.xlsx\n", {"c.xlsx": book}) == ["dingbat-font"]


def test_answers_that_are_letters(tmp_path):
    body = "decks: {d: {cards: c.csv, columns: {Answer: back_text}}}"
    table = "Name,Answer\nOne,A\nTwo,B\nThree,A\nFour,A\nFive,"
    assert codes(tmp_path, body, {"c.csv": table}) == ["blank-back"]
    assert "Back: B" in pdf_text(build(tmp_path) / "reference.pdf")


def test_faces_keep_their_leading_zeros(tmp_path):
    assert "07" in printed(tmp_path, "tokens: {d: {shape: d10, faces: 00-09}}")


@pytest.mark.parametrize(
    ("rows", "found"),
    [
        (
            "Axe,2,Hit\nBow,3,Shoot\nWeapons,5,\nCap,1,Wear\nFur,3,Wear\nArmour,4,",
            ["lone-cell"] * 2,
        ),
        ("Rock,1,\nAxe,2,Hit\nBow,1,Shoot\nGold,4,", []),
        ("(text),(1-9),(rules)\nAxe,2,Hit", ["skipped-row"]),
    ],
)
def test_subtotals_and_units_among_the_cards(tmp_path, rows, found):
    assert codes(tmp_path, TABLE, {"c.csv": "Name,Qty,Text\n" + rows}) == found


def test_an_accountants_zero_is_no_bullet(tmp_path):
    def accounting(sheet):
        sheet["B2"].number_format = '_-* #,##0.00 "€"_-;-* #,##0.00 "€"_-;_-* "-"?? "€"_-;_-@_-'

    book = xlsx(accounting, Cards=[["Name", "Cost"], ["A", 0]])
    text = printed(tmp_path, DECK + "    cards: c.xlsx\n", {"c.xlsx": book})
    assert "-€" in "".join(text.split()) and "•" not in text


def test_a_heading_over_several_columns(tmp_path):
    rows = [[None, "Top", None], ["Name", "Cost", "Text"], ["A", 1, "Go."]]
    book = xlsx(lambda sheet: sheet.merge_cells("B1:C1"), Cards=rows)
    assert codes(tmp_path, DECK + "    cards: c.xlsx\n", {"c.xlsx": book}) == ["skipped-row"]


def test_a_new_game_labels_a_column_of_answers(tmp_path):
    table = "Name,Rare?,Text\nAnt,FALSE,Dig.\nBee,FALSE,Buzz.\nCat,FALSE,Purr.\nDog,TRUE,Bark."
    write(tmp_path, {"c.csv": table})
    run("new", tmp_path / "g", "--from", tmp_path / "c.csv")
    assert "Rare?" in pdf_text(build(tmp_path / "g") / "cards.pdf")


def test_one_blank_back_among_shared_words_is_warned_of(tmp_path):
    rows = "".join(f"C{it},Age {it % 2 + 1}\n" for it in range(8))
    body = "decks:\n  d:\n    cards: c.csv\n"
    assert codes(tmp_path, body, {"c.csv": f"name,back_text\n{rows}Last,\n"}) == ["blank-back"]


def test_a_renamed_column_keeps_its_decimal_commas(tmp_path):
    body = TABLE + "    columns: {Points: cost}\n"
    body += "checks: {c: {where: card.cost is number, sum: card.cost, exactly: 3.5}}"
    assert codes(tmp_path, body, {"c.csv": "name;Points\nA;2,5\nB;1\nC;X\n"}) == []


@pytest.mark.parametrize("table", ['name,cost\nA,"1,200"\nB,X', "name;cost\nA;1.200\nB;5\nC;X"])
def test_thousands_beside_an_x_are_still_ambiguous(tmp_path, table):
    body = TABLE + "deckbuilding: {s: {rules: {size: {max: 9}}}}"
    assert codes(tmp_path, body, {"c.csv": table, "l.txt": "1 A"}) == ["ambiguous-number"]
    assert "ambiguous-number" in run("deck", tmp_path, tmp_path / "l.txt").err


def test_a_sheet_is_named_after_its_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["name"])
    for row in (["name"], ["Oar"]):
        (book["Kit"] if "Kit" in book else book.create_sheet("Kit")).append(row)
    book.save(tmp_path / "c.xlsx")
    assert "Oar" in printed(tmp_path, TABLE.replace("c.csv", "c.xlsx#Kit"))


@pytest.mark.parametrize(
    ("table", "found"),
    [
        ("Name,Text,Type\nOar,Row,Kit\nScout,Draw 1, then discard 1\n", ["split-cell"]),
        ('Name,Text,Type\nOar,Row,Kit\nScout,"Draw 1, then discard 1"\n', []),
        ("Name, Text, Type\nOld oar, row one space, Kit\n", []),
    ],
)
def test_a_comma_that_splits_a_sentence(tmp_path, table, found):
    assert codes(tmp_path, TABLE, {"c.csv": table}) == found


def test_a_quote_that_an_inch_mark_in_a_short_row_closes(tmp_path):
    table = 'Name,Text,Flavor\nBow,Shoot.,"Twang\nGun,Range 12"\nSage,Draw.,Hm'
    assert codes(tmp_path, TABLE, {"c.csv": table}) == ["unclosed-quote"]


@pytest.mark.parametrize(("percent", "found"), [(True, ["conditional-format"]), (False, [])])
def test_a_conditional_number_format(tmp_path, percent, found):
    from openpyxl import Workbook
    from openpyxl.formatting.rule import Rule
    from openpyxl.styles import Font
    from openpyxl.styles.differential import DifferentialStyle
    from openpyxl.styles.numbers import NumberFormat

    book = Workbook()
    book.active.append(["name", "cost"])
    book.active.append(["Tax", 0.25])
    style = DifferentialStyle(Font(b=True), NumberFormat(9, "0%") if percent else None)
    book.active.conditional_formatting.add(
        "B2:B99", Rule("expression", dxf=style, formula=["B2<1"])
    )
    book.save(tmp_path / "c.xlsx")
    assert codes(tmp_path, TABLE.replace("csv", "xlsx")) == found


@pytest.mark.parametrize("rest", ["\nMate,Gain.,1,", "", "\n,,,\n"])
@pytest.mark.parametrize(
    ("mark", "text"), [(",", "Draw, then stop."), (";", "A,b"), (",", "$1,000")]
)
def test_a_stray_separator_in_a_row_that_ends_in_a_blank(tmp_path, mark, text, rest):
    table = f"Name,Text,Cost,Flavor\nPilot,Draw.,2,Aye.\nCook,{text},3,{rest}"
    assert codes(tmp_path, TABLE, {"c.csv": table.replace(",", mark)}) == ["split-cell"]


def test_an_open_quote_in_one_table_hides_nothing_in_the_next(tmp_path):
    files = {
        "c.csv": 'name,cost,text\nA,1,"Go\nB,2,Stop\nC,3,Wait"\n',
        "e.csv": "name,text,flavor\nA,Go,\nB,Go,stop,\nC,Wait,\n",
    }
    found = codes(tmp_path, TABLE + "  e: {cards: e.csv}\n", files)
    assert found == ["unclosed-quote", "split-cell"]


def test_a_very_small_number_keeps_its_digits(tmp_path):
    book, folder = openpyxl.Workbook(), game(tmp_path, TABLE.replace("c.csv", "c.xlsx"))
    book.active.append(["name", "text"])
    for number in (8.4e-16, 1.6e-19, 1.23456789012e-7, 0.1 + 0.2 - 0.3):
        book.active.append(["A", number])
    book.save(folder / "c.xlsx")
    pieces = json.loads(run("list", folder, "--json").out)["sets"]["d"]["pieces"]
    assert [it["text"] for it in pieces] == ["8.4E-16", "1.6E-19", "0.000000123456789012", "0"]


@pytest.mark.parametrize(("seconds", "found"), [(35, []), (0, ["date-cell"])])
def test_a_time_with_seconds_was_meant_as_one(tmp_path, seconds, found):
    body = TABLE.replace("c.csv", "c.xlsx")
    book = xlsx(Cards=[["name", "text"], ["A", datetime.time(2, 1, seconds)]])
    assert codes(tmp_path, body, {"c.xlsx": book}) == found


def test_a_new_game_from_a_column_of_several_icons_builds(tmp_path):
    write(tmp_path, {"c.csv": "Name,Icon\nA,fire;water\nB,sword\nC,shield"})
    assert run("new", tmp_path / "g", "--from", tmp_path / "c.csv").code == 0
    assert run("check", tmp_path / "g", "--strict").code == 0
    assert "water" not in pdf_text(build(tmp_path / "g") / "cards.pdf")


def test_one_blank_back_in_a_game_made_by_new(tmp_path):
    rows = "".join(f"C{n},Age {n % 2}\n" for n in range(6))
    write(tmp_path, {"c.csv": f"Name,Back\n{rows}Last,\n"})
    run("new", tmp_path / "g", "--from", tmp_path / "c.csv")
    assert "blank-back" in run("check", tmp_path / "g").err


@pytest.mark.parametrize(
    ("table", "texts"),
    [
        ('name\ttext\nA\t"Go!" he cried.\nB\t"Stop, now."', ['"Go!" he cried.', '"Stop, now."']),
        ('name\ttext\nA\t"Stop."', ['"Stop."']),
        ('name\ttext\nA\t"Stop, now."\nB\t"""Go."""', ["Stop, now.", '"Go."']),
        ('name\ttext\nA\t"Stop\nnow."', ["Stop\nnow."]),
        ('"name"\t"text"\n"A"\t"Stop."', ["Stop."]),
    ],
)
def test_quotes_in_a_tsv_are_text_unless_a_program_put_them_there(tmp_path, table, texts):
    folder = game(tmp_path, TABLE.replace("csv", "tsv"), {"c.tsv": table})
    pieces = json.loads(run("list", folder, "--json").out)["sets"]["d"]["pieces"]
    assert [it["text"] for it in pieces] == texts


@pytest.mark.parametrize(("row", "found"), [("C,2,Gain 1", ["split-cell"]), ("C,2,X", [])])
def test_a_row_that_lacks_a_comma(tmp_path, row, found):
    table = f"name,qty,cost,text\nA,1,2,Go\nB,1,3,Stop\n{row}\n"
    assert codes(tmp_path, TABLE, {"c.csv": table}) == found


@pytest.mark.parametrize(
    ("cell", "items"),
    [("a\nb", "a/b"), ('""Go, now"", stay', '"Go, now"/stay'), ('6"", 12"", 18""', '6"/12"/18"')],
)
def test_a_list_is_parted_at_lines_and_not_within_quotes(tmp_path, cell, items):
    body = TABLE + "    fields: {name: text, tags: list}\n"
    body += "    layout: {text: '{{ tags | join(\"/\") }}'}\n"
    text = printed(tmp_path, body, {"c.csv": f'name,tags\nA,"{cell}"\n'})
    assert items in text.replace("“", '"').replace("”", '"')


@pytest.mark.parametrize("other", ["0.5", '"2,499.50"', "free"])
def test_a_thousands_comma_is_doubted_whatever_its_neighbours(tmp_path, other):
    table = f'name,cost\nA,"1,200"\nB,{other}\n'
    assert "ambiguous-number" in codes(tmp_path, TABLE, {"c.csv": table})


def share_strings(path):
    """As Excel stores texts: once, in a part of their own."""
    parts = {name: part.decode() for name, part in unzipped(path.read_bytes()).items()}
    texts = []

    def shared(cell):
        texts.append(f"<si>{cell[1]}</si>")
        return f't="s"><v>{len(texts) - 1}</v>'

    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = re.sub('t="inlineStr"><is>(.*?)</is>', shared, parts[sheet])
    if texts:
        parts["xl/sharedStrings.xml"] = f"<sst>{''.join(texts)}</sst>"
    assert 't="s"' in parts[sheet]
    path.write_bytes(zipped(parts))


@pytest.mark.parametrize("is_shared", [False, True])
@pytest.mark.parametrize("code", ['@" damage"', '0" damage";-0;0;@" damage"'])
def test_a_format_adds_its_words_to_a_text_cell(tmp_path, code, is_shared):
    book = openpyxl.Workbook()
    book.active.append(["name", "text"])
    book.active.append(["Axe", "2d6"])
    book.active["B2"].number_format = code
    book.save(tmp_path / "c.xlsx")
    if is_shared:
        share_strings(tmp_path / "c.xlsx")
    assert "2d6 damage" in printed(tmp_path, DECK + "    cards: c.xlsx\n")


@pytest.mark.parametrize(
    ("cell", "is_doubted"),
    [
        ("Paris, Texas; Rome", True),
        ("Pepper\nSugar\nSalt, fine", True),
        ("a,\nb, c", False),
        ("a, b;", False),
        ("1,5 kg; Fly (1, 2)", False),
        ("Paris\\, Texas; Rome", False),
    ],
)
def test_a_list_that_is_parted_in_two_ways(tmp_path, cell, is_doubted):
    body = TABLE + "    fields: {name: text, tags: list}\n"
    body += "    layout: {padding: 5, text: '{{ tags | join(\"/\") }}'}\n"
    files = {"c.csv": f'name,tags\nA,"{cell}"\n'}
    assert codes(tmp_path, body, files) == ["mixed-list"] * is_doubted
    assert "\\" not in cell or "Paris, Texas/Rome" in printed(tmp_path, body, files)


CARDS = "Name,Qty,Type,Text\nHelm,1,Armour,Block\nAxe,2,Weapon,Hit\nBow,2,Weapon,Shoot\n"


@pytest.mark.parametrize(
    ("table", "is_tally"),
    [
        (CARDS + ",,,\nWeapons,4,,\nArmour,1,,", True),
        (CARDS + "Weapons,4,,\nArmour,1,,", True),
        (CARDS + ",,,\nTarget,40,,\nStill to design,35,,", True),
        (CARDS + "Gold,10,,", False),
        (CARDS + ",,,\nGold,10,Coin,Spend it", False),
        ("Name,Text,,Type,Count\nHelm,Block,,Weapon,2\nAxe,Hit,,Armour,1\nBow,Hit,,Total,3", True),
        ("Name,Text,,Card count\nHelm,Block,,3\nAxe,Hit,,\nBow,Shoot,,", True),
        ("Name,Text,,Qty\nHelm,Block,,3\nAxe,Hit,,1\nBow,Shoot,,2", False),
        ("Name,Text,,Flavor\nHelm,Block,,Dented.\nAxe,Hit,,\nBow,Shoot,,", False),
    ],
)
def test_a_tally_on_the_sheet_of_the_cards(tmp_path, table, is_tally):
    assert codes(tmp_path, TABLE, {"c.csv": table}) == ["second-table"] * is_tally


def test_a_stale_sum_under_the_table_is_no_card(tmp_path):
    assert codes(tmp_path, TABLE, {"c.csv": "name,count\nRat,2\nBat,2\nSum,3\n"}) == ["skipped-row"]


@pytest.mark.parametrize("header", ["No. in deck", "# in deck", "In deck"])
def test_new_takes_the_number_in_the_deck_for_the_count(tmp_path, header):
    (tmp_path / "c.csv").write_text(f"Item,{header},Effect\nRope,4,Climb\nLamp,2,See\n")
    run("new", tmp_path / "g", "--from", tmp_path / "c.csv")
    assert "in 6 pieces" in run("check", tmp_path / "g").out
