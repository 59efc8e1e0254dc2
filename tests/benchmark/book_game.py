"""A game whose rulebook runs to 100 pages of text, lists, tables, boxes and pictures."""

import random
from itertools import product

CHAPTERS = 102
GAME = """\
format: 1
title: Long Rules
players: [2, 3, 4]
facts:
  hand: 5
  tolls:
    small: {berths: 1, toll: 2 <fire>, note: Docks anywhere along the quay}
    large: {berths: 2, toll: 5 <fire>, note: Needs deep water and a pilot}
glossary: {Repair: Turn a ship face up.}
decks:
  goods:
    cards:
      - {name: Pilot, count: 4, cost: 3, text: Pay no toll this turn.}
      - {name: Tar Barrel, count: 5, cost: 1, text: "**Repair.** Gain 1 <fire>."}
rulebook: rules.md
"""
SYLLABLES = ["har", "bo", "ti", "de", "mer", "chant", "car", "go", "ves", "sel", "an", "ro", "pe"]
WORDS = ["".join(parts) for size in (1, 2, 3) for parts in product(SYLLABLES, repeat=size)]


def write_book_game(folder):
    """Write the game into `folder`, and give the folder."""
    chance = random.Random(5)

    def sentence():
        words = chance.choices(WORDS[:182], k=6) + chance.choices(WORDS, k=chance.randint(2, 6))
        return " ".join(chance.sample(words, len(words))).capitalize() + "."

    def paragraph():
        return " ".join(sentence() for _ in range(chance.randint(3, 6)))

    parts = ["{{ components() }}"]
    for number in range(1, CHAPTERS + 1):
        other = chance.randint(1, CHAPTERS)
        parts += [f"# Chapter {number}", paragraph(), paragraph()]
        parts += [f'Draw **{{{{ facts.hand }}}}** <fire>, as in {{{{ see("Chapter {other}") }}}}.']
        parts += [f"## Part {number}a", paragraph(), "{{ table(facts.tolls) }}", paragraph()]
        parts += ["\n".join(f"{item}. {sentence()}" for item in range(1, 5)), paragraph()]
        parts += [f"> [!example]\n> {paragraph()}", f"## Part {number}b", paragraph(), paragraph()]
        parts += ['{{ picture("Pilot", "Tar Barrel") }}' if number % 3 == 0 else paragraph()]
        parts += [paragraph(), paragraph()]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    (folder / "rules.md").write_text("\n\n".join(parts) + "\n", encoding="utf-8")
    return folder
