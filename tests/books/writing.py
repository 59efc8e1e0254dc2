"""Small games with rulebooks, and what their PDFs hold."""

import textwrap

import pypdfium2

from tests.support import build, game, pdf_text, problems

PIECES = """
players: [2, 3]
facts:
  hand: 5
  tolls: {small: {berths: 1, toll: 2}, large: {berths: 2, toll: 9}}
glossary: {Repair: "Mend {{ facts.hand }} ships."}
icons: {coin: {icon: circle, label: Money}}
supplies: {six-sided die: 2}
decks:
  goods:
    cards:
      - {name: Tar Barrel, count: players * 2, cost: 1, text: "**Repair** for 1 <coin>."}
      - {name: Pilot, cost: 3, text: Pay no toll., rulings: Once a turn.}
"""


def book_game(folder, rules, more="rulebook: rules.md", files=None):
    body = PIECES + textwrap.dedent(more).strip("\n") + "\n"
    return game(folder, body, {"rules.md": rules, **(files or {})})


def rulebook(folder, rules, more="rulebook: rules.md", files=None, flags=()):
    book_game(folder, rules, more, files)
    return build(folder, "--only", "rulebook", *flags) / "rulebook.pdf"


def printed(folder, rules, **options):
    return pdf_text(rulebook(folder, rules, **options))


def errors(folder):
    """Each error's code, file name and line."""
    found = [it for it in problems(folder) if it["severity"] == "error"]
    return sorted(
        (it["code"], it["file"].replace("\\", "/").split("/")[-1], it["line"]) for it in found
    )


def bookmarks(pdf):
    """Each one's title, depth and page, counting pages from 1."""
    document = pypdfium2.PdfDocument(pdf.read_bytes())
    return [(it.get_title(), it.level, it.get_dest().get_index() + 1) for it in document.get_toc()]
