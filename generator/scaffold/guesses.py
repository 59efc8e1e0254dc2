"""Says what was made of each column of a table, a guess to a line."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.problems import counted, listed
from generator.scaffold.columns import Column
from generator.scaffold.table_layout import keeps_top
from generator.source.table.header import MAYBE_COUNT

_SAYINGS = {
    "name": "The name",
    "count": "The number of copies",
    "cost": "The cost, in the corner",
    "type": "The type, in a band",
    "color": "The colour",
    "text": "The main text",
    "flavor": "Flavour text, in italics",
    "art": "The picture",
    "icon": "Drawn as icons",
    "icon_art": "Drawn as icons",
    "id": "A code, at the foot",
    "back_art": "The picture on the back",
    "back_color": "The colour of the back",
    "back_text": "The words on the back",
    "stat": "Figures with a label",
    "figure": "Figures beside a long label",
    "line": "Lines with a label",
    "paragraph": "Paragraphs with a label",
    "private": "Left off the cards, as your own notes",
    "lost_art": "Left off the cards",
}
_MEANINGS = {"<br>": "a new line", '"': "a quotation mark", ",": "a comma"}


def guesses(columns: Sequence[Column], layout: str) -> Iterator[str]:
    roles = {column.role for column in columns}
    if len(columns) == 1 and columns[0].rank("name") is None and columns[0].rank("text") is None:
        first = columns[0].header
        yield f'The first row, "{first}", is the header: if it is a card, put `name` above it.'
    if "name" not in roles:
        yield "No column looks like the cards' names."
    if "count" not in roles:
        maybe = [it.header for it in columns if it.key in MAYBE_COUNT and it.role == "stat"]
        way = f"; if {maybe[0]} does, head it `count`" if maybe else ""
        yield f"No column gives the number of copies, so there is one of each{way}."
    for role, saying in _SAYINGS.items():
        if headers := [it.header for it in columns if it.role == role]:
            yield f"{saying}: {listed(headers, 12)}."
    for column in columns:
        yield from _details(column, layout)


def _details(column: Column, layout: str) -> Iterator[str]:
    header = column.header
    if column.role == "name" and column.pictures:
        yield f"Drawn on their cards: {counted(len(column.pictures), 'picture')} named after them."
    if keeps_top(column):
        yield f"Tall pictures are cropped at the bottom: see `focus` in {layout}."
    if column.missing and column.role == "icon":
        yield (
            f"There is no stock icon for {listed(column.missing, 3)}, so the name is printed: "
            f"choose one under `stand_ins` in {layout}."
        )
    elif column.missing:
        until = "" if column.role == "lost_art" else " until they are in its folder `art`"
        yield f"Pictures not found, so left out of the game{until}: {listed(column.missing, 3)}."
    for name, files in [*column.rivals.items()][:1]:
        more = f" (as for {len(column.rivals) - 1} more)" * (len(column.rivals) > 1)
        yield f'"{name}" fits {listed(files, 3)}, so none is used{more}: copy yours into `art`.'
    if column.icons:
        yield f"{header} uses {counted(len(column.icons), 'icon')} from your folder `icons`."
    if column.is_list:
        yield f"{header} is read as a list, split at each `;` or `,`."
    if column.is_rounded:
        yield f"Long decimals in {header} print rounded, and count in full."
    for sign, meaning in column.replace.items():
        if meaning in _MEANINGS:
            yield f"`{sign}` in {header} is {_MEANINGS[meaning]}."
    spellings = Counter(value.casefold() for value in column.distinct)
    twins = [it for it in column.distinct if spellings[it.casefold()] > 1]
    if twins and column.role == "type":
        yield f"These count as different in {header}: {listed(twins, 4)}."
