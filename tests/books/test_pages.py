"""Columns, pages and what leads between them."""

import itertools
import random
import re

import pikepdf
import pypdfium2
import pytest

from tests.books.writing import book_game, bookmarks, errors, rulebook
from tests.support import MM, page_picture, page_texts, pdf_text

FILLER = "The tide turns and every ship must pay its toll. "


def design(keys):
    return f"rulebook: {{files: rules.md, {keys}}}"


def random_rules(chance):
    """Every word is `w` and its number. Gives the Markdown and how many there are."""
    numbers = itertools.count()

    def words(most):
        return " ".join(f"w{next(numbers)}" for _ in range(chance.randint(1, most)))

    def rows(line, most):
        return "\n".join(line() for _ in range(chance.randint(1, most)))

    makers = [
        lambda: words(200),
        lambda: f"{words(20)} **{words(9)}** <coin> {words(20)}",
        lambda: f"{'#' * chance.randint(2, 3)} h{words(1)}\n{words(60)}",
        lambda: rows(lambda: f"1. {words(30)}\n   - {words(12)}", 6),
        lambda: "> [!note]\n" + rows(lambda: f"> {words(90)}\n>", 4),
        lambda: "|Left|Right|\n|-|-|\n" + rows(lambda: f"|{words(2)}|{words(12)}|", 40),
        lambda: f'{{{{ table([["Left"], ["{words(9)}"]], wide=true) }}}}',
        lambda: chance.choice(["{{ column_break() }}", "{{ page_break() }}", "---"]),
    ]
    text = "\n\n".join(chance.choice(makers)() for _ in range(30))
    return f"# Title\n\n## Top\n\n{text}", next(numbers)


@pytest.mark.parametrize("seed", range(12))
def test_no_word_is_lost_repeated_or_off_the_page(tmp_path, seed):
    chance = random.Random(seed)
    rules, count = random_rules(chance)
    keys = f"size: {chance.choice(['a4', 'a5', 'letter'])}, columns: {seed % 3 + 1}, contents: no"
    keys += f", text_size: {chance.choice([8, 9.5, 11])}"
    pdf = rulebook(tmp_path, rules, design(keys))
    found, bodies = [], []
    for page in pypdfium2.PdfDocument(pdf.read_bytes()):
        text = page.get_textpage()
        boxes = [text.get_rect(index) for index in range(text.count_rects())]
        assert min(box[1] for box in boxes) > 6 * MM
        assert max(box[2] for box in boxes) < page.get_width() - 6 * MM
        bodies.append(text.get_text_range())
        found += map(int, re.findall(r"(?<!h)w(\d+)", bodies[-1]))
    headings = {int(number) for number in re.findall(r"hw(\d+)", rules)}
    assert found == [number for number in range(count) if number not in headings]
    for number in headings:  # each is on the page where its text starts
        assert any(re.search(rf"hw{number}\s+w{number + 1}\b", body) for body in bodies)


def test_no_line_is_stranded(tmp_path):
    paragraphs = ["<br>".join(f"p{n}x" for _ in range(2 + n % 5)) for n in range(60)]
    pages = page_texts(rulebook(tmp_path, "\n\n".join(paragraphs), design("size: a6")))
    assert len(pages) > 6
    assert not [n for page in pages for n in range(60) if page.count(f"p{n}x") == 1]


def test_a_long_table_repeats_its_header(tmp_path):
    rules = "|Roll|Wind|\n|-|-|\n" + "".join(f"|r{n}|calm|\n" for n in range(90))
    pages = page_texts(rulebook(tmp_path, rules, design("size: a5")))
    assert len(pages) > 2
    assert all(page.count("Roll Wind") == 1 for page in pages)


def test_contents_references_and_bookmarks_name_the_true_page(tmp_path):
    rules = f'# Setup\nGo to {{{{ see("Scoring") }}}}.\n\n{(FILLER * 9 + chr(10) * 2) * 40}# Scoring\n## Ties\nNone.'
    pdf = rulebook(tmp_path, rules, design("size: a5"))
    pages = [" ".join(page.split()) for page in page_texts(pdf)]
    last = len(pages)
    assert last >= 5 and "Scoring Ties None." in pages[-1]
    assert f"Contents Setup 1 Scoring {last} Ties {last}" in pages[0]
    assert f"Go to Scoring (page {last})." in pages[0]
    assert pages[2].endswith("3 Harbour Setup")
    assert bookmarks(pdf)[1:] == [("Setup", 1, 1), ("Scoring", 1, last), ("Ties", 2, last)]
    with pikepdf.open(pdf) as document:
        target = document.pages[0].Annots[-1].Dest[0]
        assert target.objgen == document.pages[-1].objgen


def test_the_last_columns_are_balanced(tmp_path):
    pdf = rulebook(tmp_path, FILLER * 30)
    page = pypdfium2.PdfDocument(pdf.read_bytes())[0]
    text = page.get_textpage()
    boxes = [text.get_rect(index) for index in range(text.count_rects())]
    left, right = (min(it[1] for it in boxes if (it[0] > 105 * MM) == side) for side in (0, 1))
    assert abs(left - right) < 6 * MM


def test_words_are_hyphenated_in_the_games_language(tmp_path):
    more = "language: de\n" + design("size: a6, columns: 3")
    text = "".join(page_texts(rulebook(tmp_path, "an die Siegpunkteleiste " * 12, more)))
    assert re.search(r"(Sieg|punk|te|lei|wan)(\ufffe|\x02|-\s)", text)


def test_a_rule_sheet_shrinks_to_one_page_or_says_it_cannot(tmp_path):
    rules = (FILLER * 10 + "\n\n") * 14
    assert len(page_texts(rulebook(tmp_path, rules))) == 2
    assert len(page_texts(rulebook(tmp_path, rules, design("one_page: yes")))) == 1
    book_game(tmp_path, rules * 3, design("one_page: yes"))
    assert [code for code, _, _ in errors(tmp_path)] == ["text-overflow"]


def test_a_booklet_is_imposed(tmp_path):
    rules = "\n\n{{ page_break() }}\n\n".join(["first", "second", "third", "fourth"])
    pdf = rulebook(tmp_path, rules, design("booklet: yes"))
    outside, inside = page_texts(pdf.with_name("rulebook-booklet.pdf"))
    assert "first" in outside and "fourth" in outside
    assert "second" in inside and "third" in inside


def test_a_theme_is_laid_over_the_stock_one(tmp_path):
    theme = "theme: {styles: {heading1: {case: upper}, title_block: {fill: red}}}"
    pdf = rulebook(tmp_path, "# Setup\nDeal.\n# Play\nGo.", design(theme))
    assert "SETUP Deal." in pdf_text(pdf)
    assert page_picture(pdf, dpi=25.4).getpixel((150, 30)) == (255, 0, 0)
    book_game(tmp_path, "Deal.", design("theme: {styles: {headng1: {size: 9}}}"))
    assert [code for code, _, _ in errors(tmp_path)] == ["unknown-style"]
