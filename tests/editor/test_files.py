"""What each edit leaves in the designer's files."""

import os
from textwrap import dedent

import openpyxl
import pytest

from generator.editor.controls import controls
from generator.editor.folder import Conflict
from generator.editor.table_edit import TableEdit
from generator.editor.text_file import ended_like
from generator.layout.keys import BOX_KEYS, TEXT_KEYS
from generator.problems import InputError
from tests.editor.designer import bring
from tests.editor.editing import Tab, files
from tests.support import build, game, pdf_text, problems, write

CARDS = "Name,Qty,Text\nTar,4,Repair.\nCod,2,Eat.\n"
LAYOUT = """\
# Mine
styles: {big: {size: 14}}
padding: 4  # roomy
column:
  - {text: $name, style: big}  # the title
  - text: '$text'  # quoted
    fill: #ffeecc
  - {text: Foot, style: big}
"""


@pytest.fixture
def tab(tmp_path):
    body = "decks:\n  goods: {cards: goods.csv, layout: card.yaml}\n"
    return Tab(game(tmp_path, body, {"goods.csv": CARDS, "card.yaml": LAYOUT}))


def test_a_key_changes_in_place_and_a_move_takes_its_comments_along(tab, tmp_path):
    words, title = tab.part(text="$text"), tab.part(text="$name")
    tab.edit({"do": "set", "at": words["at"], "values": {"text": "It's", "fill": "navy", "x": "1"}})
    tab.edit({"do": "move", "at": title["at"], "where": "after", "target": words["at"]})
    tab.edit({"do": "add", "node": {"icon": "star"}, "where": "over", "target": ["card.yaml", []]})
    assert (tmp_path / "card.yaml").read_text() == dedent("""\
        # Mine
        styles: {big: {size: 14}}
        layers:
          - padding: 4  # roomy
            column:
              - text: 'It''s'  # quoted
                fill: navy
                x: 1
              - {text: $name, style: big}  # the title
              - {text: Foot, style: big}
          - {icon: star}
        """)


def test_a_shared_style_says_where_it_is_used(tab):
    _, style = tab.part(text="$name")["layers"]
    assert [(it["set"], it["times"]) for it in tab.ask("users", at=style["at"])["users"]] == [
        ("goods", 2)
    ]


@pytest.mark.parametrize(
    ("layout", "copies"), [("", 1), ("layout: full-art, ", 2), ("layout: {extends: basic}, ", 1)]
)
def test_a_stock_layout_is_copied_into_the_game_first(tmp_path, layout, copies):
    tab = Tab(
        game(tmp_path, f"decks:\n  goods: {{{layout}cards: goods.csv}}\n", {"goods.csv": CARDS})
    )
    before = files(tmp_path)
    answer = tab.edit(
        {"do": "set", "at": tab.part(text="$name")["at"], "values": {"case": "upper"}}
    )
    assert len(answer["copied"]) == copies
    assert "TAR" in pdf_text(
        build(tmp_path, "--only", "goods", out=tmp_path.parent / f"{tmp_path.name}-out")
        / "goods.pdf"
    )
    tab.undo(answer["step"])
    assert files(tmp_path) == before


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'name;text\r\n"Tar"; "a\nb"\r\nCod; caf\xe9', b'name;text\r\n"Tar"; "a\nb"\r\nCod; "\xe9;"'),
        (b"My cards\n\nname,text\nTar,caf\xc3\xa9\nCod,x\xe9\n", b"My cards\n\nname,text\nTar,caf\xc3\xa9\nCod,\xe9;\n"),
        ("\ufeffname\ttext\rCod\r".encode("utf-16-be"), "\ufeffname\ttext\rCod\té;\r".encode("utf-16-be")),
        (b"sep=|\nname|text\nCod|\"\"\n\n", "sep=|\nname|text\nCod|\"é;\"\n\n".encode()),
    ],
)  # fmt: skip
def test_a_cell_changes_and_the_table_stays_as_it_was_saved(old, new):
    table = TableEdit(old, "cards.csv")
    row = next(n for n in range(table.header, 9) if table.cell(n, 0) == "Cod")
    assert table.saved() == old
    table.set(row, 1, "é;")
    assert table.saved() == new


def test_mixed_line_ends_stay_with_their_lines():
    assert ended_like("a\r\nb\nc\r\nd", "a\nb\nnew\nc\nd") == "a\r\nb\nnew\r\nc\r\nd"


def test_rows_and_columns_of_yaml_cards_and_their_declared_fields(tmp_path):
    body = """
    decks:
      goods:
        fields: {cost: integer, tags: list}
        cards:
          - {name: Tar, cost: 1, tags: [a, b]}  # first
          - for: {n: [1]}
            name: "Coin {{ n }}"
    """
    tab = Tab(game(tmp_path, body.replace("list}", "list, n: integer}")))
    assert [bool(row["locked"]) for row in tab.view["rows"]] == [False, True]
    write(tmp_path, {"game.yaml": (tmp_path / "game.yaml").read_text().partition("      - for")[0]})
    tab.look()
    tab.edit(
        {
            "do": "cells",
            "new_columns": ["Big Text"],
            "cells": [[0, "tags", "a; c"], [1, "Big Text", "Hi, you"]],
        }
    )
    tab.edit({"do": "remove-column", "field": "cost"})
    assert (tmp_path / "game.yaml").read_text().splitlines()[4:] == [
        "    fields: {tags: list, n: integer, big_text: text}",
        "    cards:",
        '      - {name: Tar, tags: [a, c], Big Text: ""}  # first',
        '      - {name: New card, Big Text: "Hi, you"}',
    ]


def test_a_workbook_and_a_pulled_sheet_are_only_read(tmp_path):
    body = "sources: {a.csv: https://docs.google.com/x}\ndecks: {a: {cards: a.csv}, b: {cards: b.xlsx}}"
    book = openpyxl.Workbook()
    book.active.append(["name"])
    book.active.append(["Tar"])
    book.save(tmp_path / "b.xlsx")
    before = files(game(tmp_path, body, {"a.csv": CARDS}))
    for name, where in (("a", "Edit the sheet"), ("b", "your spreadsheet program")):
        tab = Tab(tmp_path, set=name)
        assert where in tab.view["rows"][0]["locked"]
        with pytest.raises(InputError, match=where):
            tab.edit({"do": "cells", "cells": [[0, "name", "X"]]})
    assert files(tmp_path) == before


def test_a_change_from_outside_is_never_overwritten_even_by_undo(tab, tmp_path):
    step = tab.edit({"do": "cells", "cells": [[0, "text", "Mine."]]})["step"]
    theirs = CARDS.replace("Eat", "Fry")
    write(tmp_path, {"goods.csv": theirs})
    for attempt in (
        lambda: tab.edit({"do": "cells", "cells": [[1, "text", "X"]]}),
        lambda: tab.undo(step),
    ):
        with pytest.raises(Conflict):
            attempt()
    assert (tmp_path / "goods.csv").read_text() == theirs


def test_a_write_that_fails_leaves_every_file_as_it_was(tab, tmp_path, monkeypatch):
    before, replace = files(tmp_path), os.replace

    def locked(source, target):
        if target.name == "game.yaml":
            raise PermissionError(13, "Permission denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", locked)
    with pytest.raises(InputError, match=r"cannot save game\.yaml"):
        tab.edit({"do": "add-set", "section": "tokens", "title": "Coins", "table": ""})
    assert files(tmp_path) == before


def test_every_key_has_a_control():
    found = {it["name"]: it for it in controls()["box"] + controls()["text"]}
    assert found.keys() == {*BOX_KEYS, *TEXT_KEYS}
    assert (found["bold"]["type"], found["align"]["type"]) == ("flag", "choice")
    assert (found["stroke"]["pickers"], found["font"]["pickers"]) == (["color"], ["font"])
    assert controls()["kinds"]["icon"]["main"]["pickers"] == ["icon"]


def test_each_offered_layout_is_clean_and_late_art_is_shown(tmp_path):
    table, art = bring(tmp_path / "desk" / "mine")
    (folder := tmp_path / "game").mkdir()
    tab = Tab(folder)
    for path in [table, *(it for it in art.iterdir() if it.stem != "pilot")]:
        tab.session.upload(path.name, path.read_bytes())
    assert tab.ask("start", table="cards.csv")["problems"] == []
    tab.session.upload("pilot.png", (art / "pilot.png").read_bytes())
    tab.look(row=2)
    assert tab.part(image="$art")
    ship = next(it for it in tab.view["defaults"] if it["key"] == "Ship")
    tab.edit({"do": "set", "at": ship["at"], "values": {"Ship": "navy"}})
    assert 'Ship: "navy"' in (folder / "layouts/cards.yaml").read_text()
    for name in ("framed:art/frame.png", "boxes"):
        tab.edit({"do": "design", "name": name})
        assert problems(folder) == []
    for section in ("decks", "tokens"):
        tab.edit({"do": "add-set", "section": section, "title": "More", "table": ""})
    tab.edit({"do": "add-rules"})
    assert problems(folder) == []


def test_a_game_starts_from_a_link_and_pull_says_what_changed(tmp_path, monkeypatch):
    sheet = [CARDS]
    for module in ("generator.pulling.pull", "generator.scaffold.from_link"):
        monkeypatch.setattr(f"{module}.fetch_table", lambda *_: (sheet[0].encode(), "csv"))
    tab = Tab(tmp_path)
    view = tab.ask("start", table="https://docs.google.com/spreadsheets/d/abc/edit#gid=0")["view"]
    assert "Pull" in view["rows"][0]["locked"]
    sheet[0] = CARDS.replace("Eat", "Fry")
    assert tab.ask("pull")["changes"] == ["Cod (changed)"]
    assert tab.look()["rows"][1]["cells"]["text"] == "Fry."


def test_an_edit_keeps_the_quotes_that_are_text_in_a_tsv():
    table = TableEdit(b'name\ttext\nA\t"Go!" he cried.\nB\t"Stop, now."\n', "c.tsv")
    assert table.cell(2, 1) == '"Stop, now."'
    table.set(1, 1, "Go.")
    again = TableEdit(table.saved(), "c.tsv")
    assert [again.cell(row, 1) for row in (1, 2)] == ["Go.", '"Stop, now."']
