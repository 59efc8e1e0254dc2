"""Pages that would be left nearly empty, and pieces as a book pictures them."""

import pypdfium2

from tests.books.writing import book_game, rulebook
from tests.support import page_texts, problems, run


def lines(count):
    return "\n\n".join(f"Line {n}" for n in range(count))


def test_a_nearly_empty_last_page_is_saved_unless_the_size_is_given(tmp_path):
    fixed = "rulebook: {files: [rules.md], text_size: 10}"
    held = page_texts(rulebook(tmp_path, lines(100), fixed))[0].count("Line")
    assert len(page_texts(rulebook(tmp_path, lines(held + 2), fixed))) == 2
    (page,) = page_texts(rulebook(tmp_path, lines(held + 2)))
    assert page.count("Line") == held + 2


def test_a_wide_picture_shrinks_rather_than_leave_a_gap(tmp_path):
    more = "rulebook: {files: [rules.md], text_size: 10}\nboards: {sea: {size: 300x250mm}}"
    picture = '\n\n{{ picture("sea", caption="The sea"%s) }}'
    assert len(page_texts(rulebook(tmp_path, lines(26) + picture % ", width=178", more))) == 2
    assert len(page_texts(rulebook(tmp_path, lines(26) + picture % "", more))) == 1


def test_a_standee_is_pictured_as_its_front(tmp_path):
    more = (
        "rulebook: rules.md\ntokens: {folk: {shape: standee, size: 20x30mm, pieces: [{name: Ada}]}}"
    )
    page = pypdfium2.PdfDocument(rulebook(tmp_path, '{{ picture("Ada") }}', more).read_bytes())[0]
    picture = page.render(scale=72 / 25.4 / 2).to_pil().convert("L")
    below_title = picture.crop((0, picture.height // 6, *picture.size))
    left, top, right, foot = below_title.point(lambda shade: 255 * (shade < 240)).getbbox()
    assert 1.2 < (foot - top) / (right - left) < 1.6


def test_quoted_text_in_an_editions_own_rulebook_is_not_reported(tmp_path):
    more = "rulebook: rules.md\ntranslations: {de: {rulebook: de.md}}"
    rules = """{{ picture("Pilot", caption="Ein Lotse") }}

    {{ "Ziehe " ~ facts.hand ~ ' Karten' }} {{ facts.tolls | first }}
    """
    book_game(tmp_path, "Sail.", more, {"de.md": rules})
    result = run("check", tmp_path, "--lang", "de", "--json")
    assert "Pay no toll." in result.out
    assert "Lotse" not in result.out and "Ziehe" not in result.out


def test_a_dollar_name_in_the_rules_is_warned_of(tmp_path):
    book_game(tmp_path, "Pay $5 for `$facts.toll`.\n\nDraw $facts.hand.")
    (found,) = problems(tmp_path)
    assert (found["code"], found["line"]) == ("not-computed", 3)
    assert "{{ facts.hand }}" in found["hint"]
