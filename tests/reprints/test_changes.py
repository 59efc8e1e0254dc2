import json

import pytest

from generator.pipeline.output import write_files
from generator.problems import InputError
from tests.support import build, game, page_texts, pdf_text, run

CARDS = ["Tar,2,Repair", "Pilot,1,Steer", "Rope,3,Tie"]
BODY = """
    decks:
      goods: {cards: goods.csv}
      crew: {cards: [{name: Bosun, text: Shout}]}
"""


def harbour(folder, cards=CARDS, body=BODY):
    return game(folder, body, {"goods.csv": "\n".join(["name,count,text", *cards])})


def changed(folder, *flags):
    result = run("build", folder, "-o", folder / "out", "--changed", *flags)
    assert result.code == 0, result.err
    return result.out


@pytest.fixture
def out(tmp_path):
    return build(harbour(tmp_path))


def test_one_changed_card_is_one_sheet_with_no_other_name(tmp_path, out):
    said = changed(harbour(tmp_path, ["Tar,2,Burn", *CARDS[1:]]))
    front, back = page_texts(out / "changes.pdf")
    assert front.count("Tar") == 2 and "Burn" in front
    assert not any(name in front + back for name in ("Pilot", "Rope", "Bosun"))
    for listing in (said, (out / "changes.txt").read_text(encoding="utf-8")):
        assert "2 × Tar (goods): changed" in listing
        assert "Pull from the box:\n  2 × Tar (goods): the old version" in listing


def test_copies_new_and_removed_cards_share_a_sheet_across_sets(tmp_path, out):
    said = changed(harbour(tmp_path, ["Tar,3,Repair", "Rope,1,Tie"], BODY.replace("Bosun", "Cook")))
    front, _ = page_texts(out / "changes.pdf")
    assert (front.count("Tar"), front.count("Cook"), front.count("Rope")) == (1, 1, 0)
    for line in ("1 × Tar (goods): more", "Cook (crew): new", "2 × Rope (goods): fewer"):
        assert line in said
    assert "1 × Pilot (goods): no longer" in said


LONG = "Gain {} and then move every ship that you own one space towards the {} port"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Repair", "Burn it", 'text Repair → "Burn it"'),
        ("Repair", "", "text Repair → blank"),
        (
            LONG.format(1, "far"),
            LONG.format(2, "far"),
            'text "Gain 1 and then…" → "Gain 2 and then…"',
        ),
        (
            LONG.format(1, "far"),
            LONG.format(1, "home"),
            '"…towards the far port" → "…towards the home port"',
        ),
    ],
)
def test_the_list_says_what_changed(tmp_path, old, new, words):
    build(harbour(tmp_path, [f"Tar,2,{old}", *CARDS[1:]]))
    assert f"{words})\n" in changed(harbour(tmp_path, [f"Tar,2,{new}", *CARDS[1:]]))


def test_a_changed_back_counts(tmp_path, out):
    said = changed(harbour(tmp_path, body=BODY.replace("crew: {", "crew: {title: Hands, ")))
    assert "changed (not in its row: another table, a picture, a layout or game.yaml)" in said
    assert "Bosun" in pdf_text(out / "changes.pdf")


@pytest.mark.parametrize(
    "flags",
    [("--paper", "letter", "--backs", "short-edge"), ("--bleed", "5"), ("--stamp", "--low-ink")],
)
def test_order_and_ways_of_printing_are_no_change(tmp_path, out, flags):
    assert "Nothing has changed" in changed(harbour(tmp_path, CARDS[::-1]), *flags)
    assert not (out / "changes.pdf").exists()


def test_two_cards_with_one_name_are_told_apart(tmp_path):
    out = build(harbour(tmp_path, ["Tar,1,Hot", "Tar,1,Cold"]))
    said = changed(harbour(tmp_path, ["Tar,1,Cold", "Tar,1,Warm"]))
    assert "Warm" in pdf_text(out / "changes.pdf") and "Cold" not in pdf_text(out / "changes.pdf")
    assert "goods.csv:3" in said and "number 1 in the set" in said


def test_a_new_version_stamp_is_no_change(tmp_path):
    build(harbour(tmp_path, body="    version: v1\n    print: {stamp: yes}" + BODY))
    harbour(tmp_path, body="    version: v2\n    print: {stamp: yes}" + BODY)
    assert "Nothing has changed" in changed(tmp_path)


def test_a_changed_rulebook_is_named_whatever_the_paper(tmp_path):
    (tmp_path / "rules.md").write_text("# Rules\n\nSail.", encoding="utf-8")
    out = build(harbour(tmp_path, body="    rulebook: rules.md" + BODY))
    assert "Nothing has changed" in changed(tmp_path, "--paper", "letter", "--low-ink")
    (tmp_path / "rules.md").write_text("# Rules\n\nRow.", encoding="utf-8")
    assert "The rulebook has changed" in changed(tmp_path)
    assert not (out / "changes.pdf").exists()


def test_a_changed_board_is_tiled(tmp_path):
    board = "    boards:\n      sea: {size: 400x280mm, layout: {text: %s}}\n"
    out = build(harbour(tmp_path, body=BODY + board % "North"))
    changed(harbour(tmp_path, body=BODY + board % "South"))
    assert len(page_texts(out / "changes.pdf")) == len(page_texts(out / "sea.pdf")) > 1


@pytest.mark.parametrize(
    "flags", [("--changed",), ("--only", "goods"), ("--draft",), ("--card", "Tar")]
)
def test_only_a_full_build_advances_the_record(tmp_path, out, flags):
    before = (out / "record.json").read_bytes()
    build(harbour(tmp_path, ["Tar,2,Burn"]), *flags)
    assert (out / "record.json").read_bytes() == before
    assert (build(tmp_path) / "record.json").read_bytes() != before


@pytest.mark.parametrize("flags", [("--changed",), ()])
def test_an_undone_change_leaves_no_stale_sheet(tmp_path, out, flags):
    changed(harbour(tmp_path, ["Tar,2,Burn"]))
    build(harbour(tmp_path), *flags)
    assert not list(out.glob("changes.*"))


def test_the_loop_of_print_edit_reprint(tmp_path, out):
    assert "last full build (7 pieces)" in run("pin", tmp_path, "-o", out).out
    build(harbour(tmp_path, ["Tar,2,Burn", *CARDS[1:]]))  # only to look at it
    assert "2 × Tar" in changed(tmp_path)
    assert "after the last reprint" in run("pin", tmp_path, "-o", out).out
    said = changed(harbour(tmp_path, ["Tar,2,Burn", "Pilot,1,Sink", CARDS[2]]))
    assert "Pilot" in said and "Tar" not in said
    run("pin", tmp_path, "-o", out, "--clear")
    assert "since the last full build" in changed(tmp_path)


def test_pinning_a_reprint_of_one_set_keeps_the_others_due(tmp_path, out):
    harbour(tmp_path, ["Tar,2,Burn", *CARDS[1:]], BODY.replace("Shout", "Sing"))
    assert "Bosun" not in changed(tmp_path, "--only", "goods")
    run("pin", tmp_path, "-o", out)
    said = changed(tmp_path)
    assert "Bosun" in said and "Tar" not in said


def test_reprints_of_two_sets_are_both_pinned(tmp_path, out):
    harbour(tmp_path, ["Tar,2,Burn", *CARDS[1:]], BODY.replace("Shout", "Sing"))
    changed(tmp_path, "--only", "goods")
    assert "also count your earlier reprint of goods" in changed(tmp_path, "--only", "crew")
    run("pin", tmp_path, "-o", out)
    assert "Nothing has changed" in changed(tmp_path)


def test_picked_cards_spare_a_full_build(tmp_path, out):
    build(tmp_path, "--card", "Tar")
    assert "Rope" in pdf_text(out / "goods.pdf")
    assert "Rope" not in pdf_text(out / "goods.picked.pdf")
    assert (build(tmp_path, "--card", "Tar", out=tmp_path / "new") / "goods.pdf").exists()


@pytest.mark.parametrize("command", [("build", "--changed"), ("pin",)])
def test_without_a_record_it_says_what_to_do(tmp_path, command):
    result = run(*command, harbour(tmp_path), "-o", tmp_path / "out")
    assert result.code == 1 and "make a full build" in result.err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format":3}', "upgrade Punchboard"),
        ('{"format":1,"sets":{"goods":[["a"', "damaged"),
        ('{"format":1,"sets":{"goods":[["a","a","2","x"]]}}', "damaged"),
        ("[]", "damaged"),
    ],
)
def test_a_newer_or_damaged_record_is_refused_until_a_full_build(tmp_path, out, text, words):
    (out / "record.json").write_text(text, encoding="utf-8")
    result = run("build", tmp_path, "-o", out, "--changed")
    assert result.code == 1 and words in result.err
    assert json.loads((build(tmp_path) / "record.json").read_bytes())["format"] == 2


def test_a_record_of_format_1_opens(tmp_path, out):
    stored = (
        '{"format":1,"title":"Harbour","version":"0.3","players":null,"language":"en",'
        '"paper":[210,297],"sets":{"goods":[["Net","Net",2,"09f49e048e6d0d87"]]},'
        '"books":{"rulebook":"6cd432e358b1eacf"}}'
    )
    (out / "record.json").write_text(stored, encoding="utf-8")
    said = changed(tmp_path)
    assert "2 × Net (goods): no longer" in said and "rulebook is no longer" in said


def test_a_failed_write_undoes_removals_too(tmp_path, out):
    before = (out / "record.json").read_bytes()
    (out / "blocked.pdf").mkdir()
    with pytest.raises(InputError):
        write_files(out, {"record.json": b"new", "goods.pdf": None, "blocked.pdf": b""})
    assert (out / "record.json").read_bytes() == before and (out / "goods.pdf").exists()
