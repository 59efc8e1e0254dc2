import csv
import io
import random

import pytest

from generator.problems import Place, Problems
from generator.source.files import Files
from generator.source.tables import read_table
from tests.source.table.reading import numbers, read

HEAD = "name,count,cost,text\n"
CARDS = "Pilot,2,3,Move a ship.\nBarrel,4,1,Repair 1 hull.\n"
NAMES = ["Pilot", "Barrel"]


def test_a_cell_knows_its_spreadsheet_row_and_its_header_as_typed(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text('My game\n\nName,Victory Points\n"Two\nlines",1\nFog\n', encoding="utf-8")
    problems = Problems()
    first, second = read_table(path, Files(tmp_path, problems)).items
    assert second.values["victory_points"].place == Place(str(path), 5, "Victory Points")
    assert second.values["victory_points"].text == ""
    assert first.key_place("name").line == 3
    assert problems.quoters[str(path)](4) == "Two lines | 1"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(tmp_path, encoding):
    table = read(tmp_path, "name,text\r\nCafé,“Größe” – €1\r\n".encode(encoding))
    assert table == ([{"name": "Café", "text": "“Größe” – €1"}], [])


def test_lines_added_in_another_encoding_spoil_no_others(tmp_path):
    table = read(tmp_path, "name\nGyőr\n".encode() + "Café\n".encode("cp1252"))
    assert table.column("name") == ["Győr", "Café"]


@pytest.mark.parametrize(
    ("word", "encoding"), [("Wałęsa", "cp1250"), ("Корабль", "cp1251"), ("海賊の船", "cp932")]
)
def test_an_encoding_that_cannot_be_known_is_not_misread_in_silence(tmp_path, word, encoding):
    table = read(tmp_path, f"name,count\n{word},1\n".encode(encoding))
    assert table.codes == [("guessed-encoding", 2)]


def test_an_old_mac_file(tmp_path):
    assert read(tmp_path, "name\rCafé\r".encode("mac_roman")).column("name") == ["Café"]


def test_any_cells_come_back_whatever_the_separator_quoting_and_line_ends(tmp_path):
    chance = random.Random(7)
    words = ["ship", "a, b", "x; y", '"mine"', "1\n2", "é", "|", "<fire>", "tab\there"]
    for _ in range(150):
        header = chance.choice([["name", "type", "text"], ["karte", "art", "regel"]])
        rows = [[" ".join(chance.choices(words, k=2)) for _ in header] for _ in range(4)]
        stream = io.StringIO()
        csv.writer(
            stream,
            delimiter=chance.choice(",;\t|"),
            quoting=chance.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
            lineterminator=chance.choice(["\n", "\r\n"]),
        ).writerows([header, *rows])
        assert [list(row.values()) for row in read(tmp_path, stream.getvalue()).rows] == rows


@pytest.mark.parametrize("header", ["text", "dare"])
def test_a_single_column_may_hold_commas(tmp_path, header):
    table = read(tmp_path, f"{header}\nRun, then hide.\nStop; look, listen.\n")
    assert table == ([{header: "Run, then hide."}, {header: "Stop; look, listen."}], [])


def test_a_markdown_table(tmp_path):
    table = read(tmp_path, "| Name | Qty |\n|---|--:|\n| Fog | 2 |\n", "cards.txt")
    assert table == ([{"name": "Fog", "count": "2"}], [])


@pytest.mark.parametrize(
    "above",
    [
        "Harbour v3\n",
        "Harbour, a game\n\n",
        "Title:,Harbour,,\nBy:,Ann,,\n",
        "# a, b, c, d\n",
        ",,Costs,\n",
    ],
)
def test_titles_above_the_header(tmp_path, above):
    table = read(tmp_path, above + HEAD + CARDS)
    assert (table.column("name"), table.problems) == (NAMES, [])


def test_a_card_above_the_header_is_named(tmp_path):
    assert read(tmp_path, "Anchor,1,1,Stay.\n" + HEAD + CARDS).codes == [("skipped-row", 1)]


def test_declared_fields_find_the_header(tmp_path):
    table = read(
        tmp_path, "Hafen,Fassung drei\nkarte,preis\nNebel,1\n", expected=["karte", "preis"]
    )
    assert table.rows == [{"karte": "Nebel", "preis": "1"}]


def test_data_that_sounds_like_a_header_is_data(tmp_path):
    table = read(tmp_path, "key,first,second,third\nname,color,1,2\nspeed,3,4,5\n")
    assert table.column("key") == ["name", "speed"]


def test_a_missing_header(tmp_path):
    assert read(tmp_path, CARDS).codes == [("no-header", 1)]


@pytest.mark.parametrize(
    "below",
    [
        "Total,6,,",
        "TOTAL:,6,4,",
        ",6,,",
        "Sum,6",
        "Total,=SUM(B2:B3)",
        "Total cards: 6",
        "# to do, later",
        "Note: too strong",
        "--- Ships ---",
        "```",
        "\nExported 2024-01-02",
        "\nTry this with five players",
    ],
)
def test_totals_and_notes_are_left_out_and_named(tmp_path, below):
    table = read(tmp_path, HEAD + CARDS + below + "\n")
    assert table.column("name") == NAMES
    assert table.codes == [("skipped-row", 4 + below.count("\n"))]


@pytest.mark.parametrize("header", ["count,name,cost", "count,title,cost"])
@pytest.mark.parametrize("total", ["3,Total,", "3,,9"])
def test_a_total_whose_label_is_not_first(tmp_path, header, total):
    table = read(tmp_path, f"{header}\n1,A,4\n2,B,5\n{total}\n")
    assert (len(table.rows), table.codes) == (2, [("skipped-row", 4)])


def test_subtotals(tmp_path):
    table = read(tmp_path, "name,count\nA,1\nB,2\nSum,3\nC,4\nSum,4\nD,1\nSum,8\n")
    assert table.column("name") == list("ABCD")


@pytest.mark.parametrize(
    "card",
    [
        "Total War,6,4,",
        "Total,1,2,Win the game.",
        "Sum,1,2,",
        "#1 Fan,1,,",
        ",,,Take the top card of the pile and keep it.",
    ],
)
def test_cards_that_sound_like_totals_or_notes_stay(tmp_path, card):
    table = read(tmp_path, HEAD + CARDS + "Fog,1,1,No ship may dock this turn.\n" + card)
    assert (len(table.rows), table.problems) == (4, [])


def test_a_lone_name_is_kept_and_named(tmp_path):
    table = read(tmp_path, HEAD + "Ships,,,\n" + CARDS)
    assert (table.column("name"), table.codes) == (["Ships", *NAMES], [("lone-cell", 2)])


def test_a_repeated_header_and_a_row_of_units(tmp_path):
    table = read(tmp_path, HEAD + ",-,$,\n" + CARDS + HEAD + CARDS)
    assert (table.column("name"), table.codes) == (NAMES * 2, [("skipped-row", 2)])


def test_an_unquoted_comma_is_an_error_at_its_cell(tmp_path):
    table = read(tmp_path, HEAD + "Pilot,2,3,Move, then draw.\n")
    assert table.codes == [("long-row", 2)]
    assert "E2" in table.said


def test_a_column_without_a_header_is_named(tmp_path):
    table = read(tmp_path, "name,,cost\nFog,ask Ann,1\n")
    assert (table.rows, table.codes) == ([{"name": "Fog", "cost": "1"}], [("unnamed-column", 2)])


@pytest.mark.parametrize("rest", [CARDS, 'Fog,1,1,"Wait, then go."\n', 'Rope,1,1,Move 12"\n'])
def test_an_unclosed_quote_is_found_where_it_opens(tmp_path, rest):
    table = read(tmp_path, HEAD + 'Gull,1,1,"Shout\n' + rest)
    assert table.codes == [("unclosed-quote", 2)]
    assert "D2" in table.said


def test_quotes_that_are_part_of_the_text_stay(tmp_path):
    table = read(tmp_path, 'name\ttext\nGull\t"Mine," it said.\nRope\tMove 12"\nFog\t"a\nb"\n')
    assert table.column("text") == ['"Mine," it said.', 'Move 12"', "a\nb"]


@pytest.mark.parametrize(
    "header",
    ["Qty.", "# of copies", "Number of Cards", "No. of copies", "#Copies", "Card Count", "Anzahl"],
)
def test_names_for_the_count(tmp_path, header):
    table = read(tmp_path, f"{header},Card Name\n2,Fog\n")
    assert table == ([{"name": "Fog", "count": "2"}], [])


def test_spellings_of_a_count(tmp_path):
    spellings = [
        "x2",
        "2x",
        "2.0",
        " 2 ",
        "× 2",
        "02",
        "2 copies",
        "2,0",
        "2.5",
        "two",
        "-1",
        "2.000",
    ]
    table = read(tmp_path, "name;count\n" + "".join(f"A;{each}\n" for each in spellings))
    assert table.column("count") == ["2"] * 8 + spellings[8:]


@pytest.mark.parametrize(
    ("text", "expected", "fields", "warns"),
    [
        ("name,Amount\nA,2x\nB,3", (), ["name", "count"], True),
        ("name,Amount\nA,2\nB,3", ["amount"], ["name", "amount"], False),
        ("name,Amount\nA,100\nB,500", (), ["name", "amount"], False),
        ("name,Amount,Qty\nA,2,1", (), ["name", "amount", "count"], False),
        ("name,Number\nA,2\nB,2", (), ["name", "number"], True),
        ("name,#\nA,1\nB,2", (), ["name", "#"], False),
        ("name,Card Name\nA,B", (), ["name", "card_name"], False),
    ],
)
def test_a_column_that_may_be_the_games_own(tmp_path, text, expected, fields, warns):
    table = read(tmp_path, text, expected=expected)
    assert list(table.rows[0]) == fields
    assert table.codes == [("unclear-count", 1)] * warns


def test_two_headers_with_one_meaning(tmp_path):
    table = read(tmp_path, "name,count,Qty\nA,1,2\n")
    assert "(B and C) both mean `count`" in table.said


def test_decimal_commas(tmp_path):
    table = read(tmp_path, "name;weight;gold;text\nA;1,5;1 200;1,5\nB;1.234,25;3;2,5\nC;2;;3\n")
    assert table.column("weight") == ["1,5", "1.234,25", "2"]
    assert table.column("gold") == ["1 200", "3", ""]
    assert numbers(tmp_path / "cards.csv") == [[1.5, 1200], [1234.25], []]
    assert (table.column("text"), table.problems) == (["1,5", "2,5", "3"], [])


@pytest.mark.parametrize("text", ["name;gold\nA;1.200", "name;gold\nA;1,200", 'name,gold\nA,"1,5"'])
def test_a_number_with_two_readings_is_kept_and_named(tmp_path, text):
    table = read(tmp_path, text)
    assert table.column("gold")[0] in text
    assert table.codes == [("ambiguous-number", 2)]
    assert "B2" in table.said


def test_one_column_of_decimal_commas_settles_the_others(tmp_path):
    table = read(tmp_path, "name;weight;gold;odds\nA;1,5;1.200;0.250\n")
    assert table == ([{"name": "A", "weight": "1,5", "gold": "1.200", "odds": "0.250"}], [])
    assert numbers(tmp_path / "cards.csv") == [[1.5, 1200]]


def test_a_decimal_comma_beside_a_word(tmp_path):
    assert read(tmp_path, "name;weight\nA;1,5\nB;X\n").column("weight") == ["1,5", "X"]
    assert numbers(tmp_path / "cards.csv") == [[1.5], []]


def test_a_declared_field_may_be_a_list_of_numbers(tmp_path):
    table = read(tmp_path, "name;rolls\nA;2,3\n", expected=["rolls"])
    assert table == ([{"name": "A", "rolls": "2,3"}], [])


def test_damage_that_a_spreadsheet_did_before_saving(tmp_path):
    table = read(tmp_path, "name,range,text\nA,02-Jan,#NAME?\n")
    assert table.codes == [("date-cell", 2), ("formula-error", 2)]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "empty-table"),
        (",,\n \n", "empty-table"),
        ("name\nA\0B\n", "bad-table"),
        ("<html><table>", "bad-table"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "bad-encoding"),
        ("name,text\n" + "a,b\n" * 1_000_001, "limit"),
        ("name\n" + "a\n" * 200_001, "limit"),
        (",".join(f"c{n}" for n in range(3000)) + "\na,b" * 3000, "limit"),
    ],
    ids=["empty", "blank", "zero", "html", "png", "long", "rows", "wide"],
)
def test_what_is_not_a_usable_table(tmp_path, content, code):
    assert [problem.code for problem in read(tmp_path, content).problems] == [code]


def test_no_jumble_of_signs_crashes_or_loses_a_column(tmp_path):
    chance = random.Random(3)
    bits = [
        '"',
        ",",
        ",",
        ";",
        "\t",
        "\n",
        "\n",
        "\r",
        " ",
        "name",
        "count",
        "Total",
        "1",
        "1,5",
        "#",
        "-",
        "amount",
        "sep=;",
        "---",
    ]
    for _ in range(1000):
        table = read(tmp_path, "".join(chance.choices(bits, k=chance.randrange(25))))
        assert len({tuple(row) for row in table.rows}) <= 1


@pytest.mark.parametrize(
    ("text", "is_data"),
    [
        ("Roll,1,2,3,4+\nRain,0,1,1,2\n", False),
        ("Good,1,2-3,4+\nWool,1,3,6\n", False),
        ("Good,2,3,4,Bonus\nWool,1,3,6,0\nSalt,2,3,4,1\n", False),
        ("Good,1,2,3+,2 Players\nWool,1,3,6,0\n", False),
        ("Orc,1,2,4+\nElf,2,1,3+\n", True),
    ],
)
def test_a_rising_scale_is_a_header(tmp_path, text, is_data):
    assert read(tmp_path, text).codes == [("no-header", 1)] * is_data
