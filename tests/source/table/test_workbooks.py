import datetime
import random
import struct
from pathlib import Path

import pytest
from openpyxl.styles import Font

from generator import limits
from generator.problems import Problems
from generator.source.files import Files
from generator.source.table import xls
from generator.source.tables import card_sheets, read_table
from tests.proof.misprints.small_games import DECK, printed
from tests.source.table.reading import numbers, read, read_file, unzipped, xlsx, zipped

CARDS = [["Name", "Qty", "Type"], ["Pilot", 2.0, "Crew"], ["Cook", "1", None]]
SHEET = "xl/worksheets/sheet1.xml"
XLS = Path(__file__).with_name("cards.xls")  # written with xlwt


def read_xlsx(folder, data, **options):
    return read(folder, data, "cards.xlsx", **options)


def rewritten(data, old, new):
    parts = unzipped(data)
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


def test_values_read_as_the_spreadsheet_shows_them(tmp_path):
    def formats(sheet):
        for cell, code in {"D2": "0%", "E2": "000", "F2": "+0;-0;0"}.items():
            sheet[cell].number_format = code

    rows = [list("abcdefgh"), [2.0, 0.1 + 0.2, True, 0.07, 7, 1, 1e-7, " e\u0301\r\ny "]]
    table = read_xlsx(tmp_path, xlsx(formats, Cards=rows))
    assert list(table.rows[0].values()) == [
        "2",
        "0.3",
        "TRUE",
        "7%",
        "007",
        "+1",
        "0.0000001",
        "é\ny",
    ]


def test_lost_values_are_errors_at_their_cells(tmp_path):
    table = read_xlsx(tmp_path, xlsx(Cards=[*CARDS, ["Fog", "=1+1", "#DIV/0!"]]))
    assert table.codes == [("unsaved-formula", 4), ("formula-error", 4)]
    assert "B4" in table.said
    assert "C4" in table.said


def test_a_formula_may_give_empty_text(tmp_path):
    data = xlsx(Cards=[*CARDS, ["Fog", 1, '=""']])
    table = read_xlsx(tmp_path, rewritten(data, b'<c r="C4">', b'<c r="C4" t="str">'))
    assert (table.column("type"), table.problems) == (["Crew", "", ""], [])


def test_a_total_needs_no_saved_value(tmp_path):
    table = read_xlsx(tmp_path, xlsx(Cards=[*CARDS, [None, "=SUM(B2:B3)"]]))
    assert (len(table.rows), table.codes) == (2, [("skipped-row", 4)])


def test_a_date_is_suspect_except_in_a_column_of_dates(tmp_path):
    day = datetime.date(2024, 1, 2)
    table = read_xlsx(tmp_path, xlsx(Cards=[["name", "range", "Last updated"], ["A", day, day]]))
    assert table.rows == [{"name": "A", "range": "2024-01-02", "last_updated": "2024-01-02"}]
    assert table.codes == [("date-cell", 2)]


def test_merged_cells(tmp_path):
    def merge(sheet):
        for cells in ("A1:A2", "B1:C1", "D1:D2", "D3:D4", "A5:D5"):
            sheet.merge_cells(cells)

    rows = [
        ["Name", "Cost", None, "Type"],
        [None, "Wood", "Ore"],
        ["A", 1, 2, "Ship"],
        ["B", 3, 4],
        ["Crew"],
    ]
    table = read_xlsx(tmp_path, xlsx(merge, Cards=rows))
    assert table.rows[1:] == [{"name": "B", "wood": "3", "ore": "4", "type": "Ship"}]
    assert table.codes == [("skipped-row", 1), ("skipped-row", 5)]  # Cost, and Crew


def test_a_merged_note_beside_the_header_swallows_no_cards(tmp_path):
    table = read_xlsx(tmp_path, xlsx(lambda sheet: sheet.merge_cells("E1:E3"), Cards=CARDS))
    assert table.column("name") == ["Pilot", "Cook"]


def test_hidden_rows_are_read_and_named(tmp_path):
    data = xlsx(lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True), Cards=CARDS)
    table = read_xlsx(tmp_path, data)
    assert (len(table.rows), table.codes) == (2, [("hidden-row", 3)])


def test_choosing_a_sheet(tmp_path):
    rates = [["Resource", "Rate"], ["Wood", 1.5]]
    data = xlsx(Notes=[["Too slow"]], Crew=CARDS, Rates=rates, Ships=CARDS[:2], Empty=[])
    assert '"Crew" and "Ships"' in read_xlsx(tmp_path, data).said
    assert card_sheets(tmp_path / "cards.xlsx", Files(tmp_path, Problems())) == ["Crew", "Ships"]
    assert read_xlsx(tmp_path, data, sheet="ships").column("name") == ["Pilot"]
    assert read_xlsx(tmp_path, data, expected=["resource", "rate"]).column("rate") == ["1.5"]
    assert "did you mean `Ships`?" in read_xlsx(tmp_path, data, sheet="Shps").said
    assert read_xlsx(tmp_path, data, sheet="Empty").codes == [("empty-table", 1)]


def test_a_hidden_sheet_is_not_a_rival(tmp_path):
    data = xlsx(lambda sheet: setattr(sheet, "sheet_state", "hidden"), Old=CARDS, New=CARDS[:2])
    assert read_xlsx(tmp_path, data).column("name") == ["Pilot"]


def test_a_row_is_never_quoted_from_the_wrong_sheet(tmp_path):
    path = tmp_path / "cards.xlsx"
    path.write_bytes(xlsx(Crew=CARDS, Ships=[CARDS[0], ["Sloop", 1]]))
    files = Files(tmp_path, Problems())
    read_table(path, files, "Crew")
    assert "Pilot" in files.problems.quoters[str(path)](2)
    read_table(path, files, "Ships")
    assert files.problems.quoters[str(path)](2) == ""


def test_the_content_decides_the_format(tmp_path):
    assert read(tmp_path, xlsx(Cards=CARDS), "cards.csv").column("count") == ["2", "1"]
    assert read(tmp_path, "name\tqty\nFog\t3\n", "cards.xls").column("count") == ["3"]


def test_an_excel_97_workbook():
    table = read_file(XLS)
    assert table.column("name") == ["Café Pilot", "Cook", "Fog"]
    assert table.column("odds") == ["25%", "50%", ""]
    assert table.column("type") == ["Crew", "Crew", ""]
    assert sorted(table.codes) == [("date-cell", 3), ("formula-error", 4), ("hidden-row", 3)]


def ods(*rows):
    body = "".join(f"<table:table-row{row}</table:table-row>" for row in rows)
    return zipped({"content.xml": f'<table:table table:name="Cards">{body}</table:table>'})


def ods_cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def test_an_ods_workbook(tmp_path):
    number = 'office:value-type="float" office:value="1.5" table:number-columns-repeated="2"'
    comment = "</text:p><office:annotation><text:p>Too strong</text:p></office:annotation><text:p>"
    data = ods(
        ">" + "".join(map(ods_cell, ["name", "wood", "ore"])),
        ' table:number-rows-repeated="2">'
        + ods_cell(f"A<text:s/>B{comment}C")
        + ods_cell("1,50", number),
        ' table:visibility="collapse">'
        + ods_cell("D")
        + ods_cell("#DIV/0!", 'calcext:value-type="error"')
        + '<table:table-cell table:formula="of:=1"/>',
        ' table:number-rows-repeated="1048000"><table:table-cell/>',
    )
    table = read(tmp_path, data, "cards.ods")
    assert table.rows[:2] == [{"name": "A B\nC", "wood": "1,50", "ore": "1,50"}] * 2
    assert numbers(tmp_path / "cards.ods")[0] == [1.5, 1.5]
    assert table.codes == [("hidden-row", 4), ("formula-error", 4), ("unsaved-formula", 4)]


def test_an_error_in_an_ods_that_excel_saved(tmp_path):
    cell = ods_cell("#DIV/0!", 'office:value-type="float" office:value="0"')
    data = ods(">" + ods_cell("name") + ods_cell("count"), ">" + ods_cell("A") + cell)
    assert read(tmp_path, data, "cards.ods").codes == [("formula-error", 2)]


def test_a_locked_ods(tmp_path):
    data = zipped({"content.xml": b"\x9c", "META-INF/manifest.xml": "<m:encryption-data/>"})
    assert "password" in read(tmp_path, data, "cards.ods").said


def test_a_picture_in_a_cell(tmp_path):
    data = xlsx(Cards=[*CARDS, ["Fog", 1, "#VALUE!"], ["Mist", 1, '=IMAGE("mist.png")']])
    table = read_xlsx(tmp_path, rewritten(data, b'<c r="C4"', b'<c vm="1" r="C4"'))
    assert table.codes == [("picture-in-cell", 4), ("picture-in-cell", 5)]


def test_cells_that_are_struck_out_or_merged_across(tmp_path):
    def edit(sheet):
        sheet["A2"].font = Font(strike=True)
        sheet["A3"].font = Font(strike=False, bold=True)
        sheet.merge_cells("B3:C3")

    table = read_xlsx(tmp_path, xlsx(edit, Cards=CARDS))
    assert (len(table.rows), table.codes) == (2, [("struck-out", 2), ("merged-cell", 3)])


def test_a_chart_does_not_end_an_excel_97_sheet():
    kinds = [0x809, 0x203, 0x809, 0x27E, 0x0A, 0xE5, 0x0A, 0x809]  # start, number, chart…, merges
    stream = b"".join(struct.pack("<HH", kind, 0) for kind in kinds)
    assert [kind for kind, _ in xls._records(stream, 0)][1:] == [0x203, 0x0A, 0xE5]


def test_a_cell_in_the_far_corner_is_refused_by_name(tmp_path):
    far = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    table = read_xlsx(tmp_path, rewritten(xlsx(Cards=CARDS), b"</sheetData>", far))
    assert "XFD1048576" in table.said
    assert "table size" in table.said


def test_far_formatting_and_a_false_dimension_do_no_harm(tmp_path):
    far = b'<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    data = rewritten(xlsx(Cards=CARDS), b"</sheetData>", far)
    assert len(read_xlsx(tmp_path, rewritten(data, b"A1:C3", b"A1:XFD1048576")).rows) == 2


def test_a_far_cell_in_an_excel_97_workbook(tmp_path):
    cell = b"\xfd\x00\x0a\x00\x03\x00\x04\x00"  # the record of E4
    assert cell in XLS.read_bytes()
    data = XLS.read_bytes().replace(cell, cell[:4] + b"\xff" * 4)
    assert "table size" in read(tmp_path, data, "cards.xls").said


def test_repeated_ods_cells_are_counted_before_they_are_made(tmp_path):
    row = ' table:number-rows-repeated="1048576">' + ods_cell(
        "x", 'table:number-columns-repeated="16384"'
    )
    assert "table size" in read(tmp_path, ods(row), "cards.ods").said


def test_a_zip_bomb(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK", limits.WORKBOOK._replace(most=1_000_000))
    data = rewritten(xlsx(Cards=CARDS), b"<sheetData>", b" " * 1_000_000 + b"<sheetData>")
    assert "unpacked workbook size" in read_xlsx(tmp_path, data).said


def test_a_tag_of_megabytes(tmp_path):
    data = rewritten(xlsx(Cards=CARDS), b"<sheetData", b"<sheetData" + b" " * 5_000_000)
    assert read_xlsx(tmp_path, data).codes == [("bad-table", 1)]


def test_one_long_text_shown_in_many_cells(tmp_path):
    parts = unzipped(xlsx(Cards=[]))
    parts["xl/sharedStrings.xml"] = f"<sst><si><t>{'x' * 1_000_000}</t></si></sst>"
    cells = '<row><c t="s"><v>0</v></c></row>' * 201
    parts[SHEET] = f"<worksheet><sheetData>{cells}</sheetData></worksheet>"
    assert "unpacked workbook size" in read_xlsx(tmp_path, zipped(parts)).said


@pytest.mark.parametrize("whole", [xlsx(Cards=CARDS), XLS.read_bytes()], ids=["xlsx", "xls"])
def test_a_damaged_workbook_is_a_problem_not_a_crash(tmp_path, whole):
    assert read_xlsx(tmp_path, whole[: len(whole) // 2]).codes == [("bad-table", 1)]
    chance = random.Random(5)
    for _ in range(60):
        data = bytearray(whole)
        for _ in range(3):
            data[chance.randrange(8, len(data))] = chance.randrange(256)
        assert any(read_xlsx(tmp_path, bytes(data)))


@pytest.mark.parametrize(
    ("code", "codes"), [("0;[Red]0", [("hidden-cell", 2)]), ("0;[Red]-0", []), ('0;"Lose "0', [])]
)
def test_a_minus_that_only_a_colour_shows(tmp_path, code, codes):
    rows = [["Name", "Cost"], ["Tar", -5]]
    data = xlsx(lambda sheet: setattr(sheet["B2"], "number_format", code), Cards=rows)
    assert read_xlsx(tmp_path, data).codes == codes


def test_struck_and_hidden_cells_are_named_in_an_excel_97_workbook():
    table = read_file(XLS.with_name("marks.xls"))  # saved by LibreOffice
    assert table.rows[1:] == [
        {"name": "Secret", "cost": "2", "text": "Hidden words"},
        {"name": "Dear", "cost": "9", "text": "Plain"},
    ]
    assert sorted(table.codes) == [("hidden-cell", 3), ("hidden-cell", 4), ("struck-out", 2)]


def test_a_cell_that_its_format_hides_is_named_in_ods(tmp_path):
    hidden = ods_cell("", 'office:value-type="float" office:value="9"')
    rows = ">" + ods_cell("name") + ods_cell("cost"), ">" + ods_cell("Dear") + hidden
    table = read(tmp_path, ods(*rows), "cards.ods")
    assert (table.column("cost"), table.codes) == (["9"], [("hidden-cell", 2)])


def test_the_words_that_a_format_adds_to_a_text_in_ods(tmp_path):
    dice = ods_cell("2d6 damage", 'office:value-type="string" office:string-value="2d6"')
    data = ods(">" + ods_cell("name") + ods_cell("text"), ">" + ods_cell("Axe") + dice)
    assert "2d6 damage" in printed(tmp_path, DECK + "    cards: c.ods\n", {"c.ods": data})
