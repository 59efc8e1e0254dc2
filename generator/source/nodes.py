"""Values as typed, each with its file and line. Nothing is converted until its type is known."""

from __future__ import annotations

from generator.problems import Place


class Scalar:
    __slots__ = ("column", "file", "line", "quoted", "text")

    def __init__(self, text: str, file: str, line: int, quoted: bool = False, column: str = ""):
        self.text = text  # "" is a blank
        self.file = file
        self.line = line
        self.quoted = quoted  # in YAML quotes, so never taken for a number
        self.column = column  # its header, when it is a table's cell

    @property
    def place(self) -> Place:
        return Place(self.file, self.line, self.column)


class Items:
    __slots__ = ("items", "place")

    def __init__(self, items: list[Node], place: Place):
        self.items = items
        self.place = place


class Entries:
    """A YAML mapping, or a table's row under its headers."""

    __slots__ = ("key_lines", "place", "values")

    def __init__(
        self, values: dict[str, Node], place: Place, key_lines: dict[str, int] | None = None
    ):
        self.values = values
        self.place = place
        self.key_lines = key_lines or {}  # the rows of a table share their header's

    def key_place(self, key: str) -> Place:
        return Place(self.place.file, self.key_lines.get(key, self.place.line))


Node = Scalar | Items | Entries
