"""A sheet as it was saved: rows of text, and what its file says beside the text."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from typing import Literal, NamedTuple

from generator.problems import InputError, Place

Cell = tuple[int, int]  # row and column, from 0
# What a cell's font shows and its text does not. A dingbat font draws signs for letters.
Look = Literal["struck", "raised", "dingbat", "conditional"]
Oddity = Literal["formula", "error", "date", "picture"]  # a formula that has no saved value


class Merge(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


class Sheet:
    def __init__(self, label: str, name: str = "", rows: list[list[str]] | None = None):
        self.label = label  # of its file
        self.name = name  # of its sheet, in a workbook
        self.rows = rows or []  # from row 1, blank ones included; they may differ in length
        self.separator = ""  # of a text file
        self.hidden = False
        self.hidden_rows: set[int] = set()
        self.merges: list[Merge] = []
        self.oddities: dict[Cell, Oddity] = {}
        self.formatted: dict[
            Cell, str
        ] = {}  # numbers that are shown otherwise than `rows` has them
        self.looks: dict[Look, set[Cell]] = {}

    def note_looks(self, cell: Cell, looks: Iterable[Look]) -> None:
        for look in looks:
            self.looks.setdefault(look, set()).add(cell)

    def place(self, row: int, column: str = "") -> Place:
        return Place(self.label, row + 1, column)

    def cell(self, row: int, column: int) -> str:
        """`cell B3`, for a message."""
        return f"cell {letters(column)}{row + 1}{self.of_sheet}"

    def row(self, row: int) -> str:
        return f"row {row + 1}{self.of_sheet}"

    @property
    def of_sheet(self) -> str:
        return f' of the sheet "{self.name}"' if self.name else ""

    def quote(self, line: int) -> str:
        cells = self.as_shown(line - 1) if 0 < line <= len(self.rows) else []
        return " | ".join(" ".join(cell.split()) for cell in cells).rstrip(" |")

    def as_shown(self, row: int) -> list[str]:
        return [self.formatted.get((row, at), text) for at, text in enumerate(self.rows[row])]

    def put(self, row: int, column: int, text: str) -> None:
        self.rows += [[] for _ in range(row + 1 - len(self.rows))]
        cells = self.rows[row]
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text


def locked(label: str) -> InputError:
    message = f"{label} is locked with a password"
    return InputError("bad-table", message, "save a copy without one", Place(label))


def letters(column: int) -> str:
    """A spreadsheet's name for a column: 0 is A, and 26 is AA."""
    higher, last = divmod(column, 26)
    return (letters(higher - 1) if higher else "") + chr(ord("A") + last)


def filled(cells: list[str]) -> list[str]:
    return [text for cell in cells if (text := cell.strip())]


def shown(text: str) -> str:
    """A cell's text, quoted and short enough for a message."""
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= 40 else f'"{text[:39]}…"'


def number_text(number: float) -> str:
    """A stored number as a spreadsheet shows it: 2, not 2.0; 0.3, not 0.30000000000000004."""
    text = f"{number + 0.0:.15G}"
    if abs(number) < 1e-13 and len(text) > 17:
        return "0"  # what is left of 0.1 + 0.2 - 0.3
    return f"{Decimal(text):f}" if "E-0" in text else text


def is_dingbat_font(name: str) -> bool:
    return name == "Symbol" or any(it in name.lower() for it in ("wingding", "webding", "dingbat"))
