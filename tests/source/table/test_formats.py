import datetime
import random

import pytest

from generator.source.table.formats import date_shown, number_shown
from tests.source.table.reading import xlsx
from tests.support import build, game, pdf_text, problems, run

ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (1 / 3, "0%", "33%"),
        (5, '0_ "d6"', "5 d6"),
        (0.25, "0\\ %", "25 %"),
        (-0.25, "0%;[Red]-0%", "-25%"),
        (0.25, "+0%", "+25%"),
        (25, '0"%"', "25%"),
        (0, "+0;-0;+0", "+0"),
        (0, "+0;-0", "+0"),
        (-2, "\\+0;\\−0;0", "−2"),
        (0, "0;-0;;@", ""),
        (2, "0.0", "2.0"),
        (2.5, "0", "3"),
        (2.675, "0.00", "2.68"),
        (-0.04, "0.0", "0.0"),
        (0.5, "#.##", ".5"),
        (1.5, "0.0#", "1.5"),
        (7, "000", "007"),
        (1234, "00-00", "12-34"),
        (-1234567, "#,##0", "-1,234,567"),
        (1500, '0.0,"k"', "1.5k"),
        (-3, '"$"#,##0', "-$3"),
        (3.5, "#,##0.00\\ [$€-407]", "3.50 €"),
        (-3, ACCOUNTING, "$(3.00)"),
        (0, ACCOUNTING, "$-"),
        (2, 'General" VP"', "2 VP"),
        (2, '0" days; or more"', "2 days; or more"),
        (1, '[=1]0" card";0" cards"', "1 card"),
        (-2, '[=1]0" card";0" cards"', "-2 cards"),
        (1.5, "# ?/?", "1 1/2"),
        (0.5, "# ?/?", "1/2"),
        (2, "# ?/?", "2"),
        (1.25, "?/8", "10/8"),
        (12345, "0.00E+00", "1.23E+04"),
        (12345, "##0.0E+0", "12.3E+3"),
        (1.5, "@", "1.5"),
    ],
)
def test_a_number_as_excel_shows_it(number, code, text):
    assert number_shown(number, code) == text


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (datetime.date(1989, 11, 9), "d mmmm yyyy", "9 November 1989"),
        (datetime.date(1989, 11, 9), "[$-409]ddd, mm/dd/yy;@", "Thu, 11/09/89"),
        (datetime.date(1989, 11, 9), "", "1989-11-09"),
        (datetime.time(13, 5), "h:mm AM/PM", "1:05 PM"),
        (datetime.time(0, 1, 30), "m:ss", "1:30"),
        (datetime.time(0, 0, 9, 580_000), "ss.00", "09.58"),
        (datetime.time(0, 0, 59, 996_000), "m:ss.00", "1:00.00"),
        (datetime.time(13, 5), "h:mm A/P", "1:05 P"),
        (datetime.date(1989, 11, 9), "[$-F800]dddd, mmmm dd", "Thursday, November 09"),
        (datetime.timedelta(hours=26), "[h]:mm", "26:00"),
    ],
)
def test_a_date_as_excel_shows_it(value, code, text):
    assert date_shown(value, code) == text


def test_any_code_shows_something():
    chance = random.Random(3)
    bits = [*'0#?.,%/;"\\_*[]@ 8mdhs', "E+", "[<1]", "[h]", "General"]
    for _ in range(2000):
        code = "".join(chance.choices(bits, k=chance.randrange(9)))
        assert len(number_shown(chance.choice([0, -1.5, 1e300, 1e-300]), code)) < 999
        assert len(date_shown(datetime.date(2000, 1, 1), code)) < 99


def test_a_cell_prints_as_shown_and_counts_in_full(tmp_path):
    def formats(sheet):
        for column, code in {"B": "0;-0;;@", "C": "0%", "D": "0.0", "E": '"$"#,##0'}.items():
            for cell in sheet[column]:
                cell.number_format = code

    rows = [
        ["name", "qty", "odds", "weight", "price"],
        ["A", 3, 1 / 3, 2, 1200],
        ["B", 0, 1, 0.25, 5],
    ]
    rows.append(["Total", 3, None, 2.25, 1205])
    body = """
        decks:
          d:
            cards: c.xlsx
            layout: {padding: 5, text: "{{ odds }} {{ weight }} {{ price }} {{ price + weight }}"}
        checks: {sure: {sum: card.odds, exactly: 1}}
        """
    game(tmp_path, body, {"c.xlsx": xlsx(formats, Cards=rows)})
    assert [it["code"] for it in problems(tmp_path)] == ["skipped-row"]
    assert pdf_text(build(tmp_path) / "d.pdf").count("33% 2.0 $1,200 1202") == 3
    listed = run("list", tmp_path, "--json").json["sets"]["d"]["pieces"]
    assert [[it[key] for key in ("count", "odds", "weight", "price")] for it in listed] == [
        [3, "33%", 2, 1200],
        [0, "100%", 0.25, 5],
    ]


def test_a_decimal_comma_prints_as_typed(tmp_path):
    layout = '{padding: $hits, text: "{{ hits }} or {{ hits * 2 }}"}'
    game(
        tmp_path, f"decks: {{d: {{cards: c.csv, layout: {layout}}}}}", {"c.csv": "name;hits\nA;5,6"}
    )
    assert "5,6 or 11.2" in pdf_text(build(tmp_path) / "d.pdf")
