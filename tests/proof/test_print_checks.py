import io

import pytest
from PIL import Image

from tests.layout.drawing import Card, faults
from tests.support import build, game, pdf_text, problems

SIZES = "poker standard bridge euro mini-euro mini-us tarot square jumbo japanese business"


def png(width, height, halves=("red", "blue")):
    picture = Image.new("RGB", (width, height), halves[0])
    picture.paste(halves[1], (width // 2, 0, width, height))
    picture.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    ("layout", "code"),
    [
        ("{padding: 1, text: Hi}", "cut-margin"),
        ("{layers: [{text: Hi, anchor: bottom-right, x: 1, y: 9, rotate: 180}]}", "cut-margin"),
        ("{padding: 5, text: Hi, size: 5}", "small-text"),
        ("{padding: 5, text: Hi, color: yellow}", "low-contrast"),
        ("{layers: [{fill: navy}, {text: Hi, padding: 5}]}", "low-contrast"),
        ("{padding: 5, text: Hi, color: white, fill: [white, black]}", "low-contrast"),
        ("{image: small.png, fit: cover}", "low-resolution"),
        ("{padding: 5, text: Gain <fier>}", "unknown-icon"),
        ("{icon: fier}", "unknown-icon"),
    ],
)
def test_each_warns_and_can_be_silenced(tmp_path, layout, code):
    files = {"small.png": png(100, 100)}
    found = faults(tmp_path, layout, files=files)
    assert [(each["severity"], each["code"]) for each in found] == [("warning", code)]
    assert faults(tmp_path, layout, files=files, extra=f"silence: [{code}]") == []


@pytest.mark.parametrize(
    "layout",
    [
        "{padding: 5, text: Hi, color: yellow legible}",
        "{padding: 5, text: Hi, size: 20, color: '#888'}",
        "{padding: 5, text: Hi, color: white, fill: [black, white]}",
        "{layers: [{fill: navy, shape: triangle}, {text: Hi, padding: 5}]}",
        "{column: [{pattern: rays, step: 60, height: 9, color: black}, {text: Hi, padding: 5, align: center}]}",
        "{layers: [{image: big.png}, {text: Hi, padding: 5, color: white}]}",
    ],
)
def test_no_false_alarms(tmp_path, layout):
    assert faults(tmp_path, layout, files={"big.png": png(600, 800)}) == []


@pytest.mark.parametrize(
    ("cards", "codes"),
    [
        ("{name: A, color: '#c33'}, {name: B, color: '#383'}", ["color-blind"]),
        ("{name: A, color: red}, {name: B, color: green}", ["color-blind"]),
        ("{name: A, color: '#c33', type: Fire}, {name: B, color: '#383', type: Leaf}", []),
        ("{name: A, color: navy}, {name: B, color: orange}", []),
    ],
)
def test_colours_that_are_the_only_cue(tmp_path, cards, codes):
    found = problems(game(tmp_path, f"decks: {{goods: {{cards: [{cards}]}}}}"))
    assert [problem["code"] for problem in found] == codes


def test_icons_told_apart_by_colour_alone(tmp_path):
    icons = "icons: {ore: {icon: cube, color: '#c33'}, wood: {icon: cube, color: '#383'}}\n"
    found = problems(game(tmp_path, icons + "decks: {goods: {cards: [{name: A}]}}"))
    assert [problem["code"] for problem in found] == ["color-blind"]


@pytest.mark.parametrize("size", SIZES.split())
def test_stock_layouts_are_clean_at_every_size(tmp_path, size):
    words = "cost: 10, type: Crew, text: 'Move a ship, then gain 2 <fire>.', flavor: Ahoy."
    cards = [
        f"{{name: {layout} {index}, layout: {layout}, back: {back}, color: '{color}', {words}{art}}}"
        for layout in ("basic", "full-art", "landscape")
        for index, (back, color, art) in enumerate(
            [
                ("plain", "yellow", ""),
                ("pattern", "#777", ", art: a"),
                ("plain", "navy", ", icon: fire"),
            ]
        )
    ]
    cards.append("{name: Queen, layout: playing-card, rank: 10, suit: cards-heart}")
    deck = f"decks: {{goods: {{size: {size}, cards: [{', '.join(cards)}]}}}}"
    assert problems(game(tmp_path, deck, {"a.png": png(1000, 1000)})) == []


def test_basic_draws_what_was_typed(tmp_path):
    name, text = "Wałęsa of Győr", "Timișoara → ★, 2 * 3, a < b & c <3 *open"
    cards = f"[{{name: {name}, cost: 4, type: sHip, text: '{text}', flavor: fin}}, {{name: Next}}]"
    game(tmp_path, f"decks: {{goods: {{cards: {cards}}}}}")
    assert f"{name} 4 sHip {text} fin Next" in pdf_text(build(tmp_path) / "goods.pdf")


@pytest.mark.parametrize(
    ("keys", "left", "right"),
    [
        ("focus: left", "red", "red"),
        ("focus: 100% 50%", "blue", "blue"),
        ("fit: cover", "red", "blue"),
    ],
)
def test_cover_keeps_the_focus_in_view(tmp_path, keys, left, right):
    card = Card(tmp_path, f"{{image: wide.png, {keys}}}", files={"wide.png": png(2000, 600)})
    rgb = {"red": (255, 0, 0), "blue": (0, 0, 255)}
    assert card.color(-2, 1) == pytest.approx(rgb[left], abs=8)
    assert card.color(59, 79) == pytest.approx(rgb[right], abs=8)


def test_contain_shows_all_of_it(tmp_path):
    card = Card(tmp_path, "{image: wide.png, fit: contain}", files={"wide.png": png(600, 200)})
    assert card.box("red") == pytest.approx((-3.2, 30, 30, 50), abs=0.3)  # mirrored, as bleed


def test_one_picture_on_200_cards_is_stored_once(tmp_path):
    import pikepdf

    rows = "name,art\n" + "".join(f"Card {n},goblin\n" for n in range(200))
    game(tmp_path, "decks: {goods: {cards: c.csv}}", {"c.csv": rows, "Goblin.PNG": png(600, 800)})
    with pikepdf.open(build(tmp_path) / "kit.pdf") as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert sum(each.get("/Subtype") == "/Image" for each in streams) == 1


@pytest.mark.parametrize("size", ["20mm", "25mm", "60x30mm", "100x25mm", "40x20mm", "36x44mm"])
@pytest.mark.parametrize("kind", ["decks", "tokens"])
def test_basic_and_the_stock_backs_suit_small_pieces(tmp_path, kind, size):
    cards = "[{name: Gold, cost: 2, back: plain}, {name: Tar, text: Gain 1 <fire>., back: pattern}]"
    game(tmp_path, f"{kind}: {{coins: {{size: {size}, layout: basic, cards: {cards}}}}}")
    assert problems(tmp_path) == []
    text = pdf_text(build(tmp_path, "--only", "coins") / "coins.pdf")
    assert text.startswith("Gold · 2" if "x" not in size else "Gold 2")  # a dot, or a disc
    assert text.count("Coins") == 4  # two are the sheets' labels


def test_one_warning_does_not_hide_another(tmp_path):
    found = faults(tmp_path, "{padding: 5, text: Gain <fier>, size: 5}")
    assert {problem["code"] for problem in found} == {"unknown-icon", "small-text"}


def test_a_token_with_no_copies_is_no_fault(tmp_path):
    layout = "{shape: $token_shape, fill: $tint}"
    tokens = f"tokens: {{t: {{layout: {layout}, pieces: [{{name: A, tint: red, count: 0}}]}}}}"
    assert problems(game(tmp_path, tokens)) == []
