"""The rows of a set: written in place, read from files, or generated from lists."""

from __future__ import annotations

import itertools
import math
import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from generator import limits
from generator.expressions.expression import computed, is_computed
from generator.expressions.numbers import Numeral, Typed, Whole, counted_as, number_in
from generator.expressions.values import Scope, show
from generator.model.databases import flattened
from generator.model.kinds import EXPRESSION, ListOf, choice, names_yaml
from generator.model.reader import Reader
from generator.model.scalars import is_blank, plain
from generator.problems import InputError, Place, listed, suggest
from generator.source.names import field_name
from generator.source.nodes import Entries, Figure, Items, Node, Scalar


def names_table(node: Node) -> bool:
    from generator.source.tables import SUFFIXES

    return isinstance(node, Scalar) and node.text.lower().endswith(tuple(SUFFIXES))


def table_at(
    node: Scalar, reader: Reader, sheet: str | None = None, expected: Collection[str] = ()
) -> Items:
    from generator.source.tables import read_table

    return read_table(reader.files.find(node.text, node.place), reader.files, sheet, expected)


class Rows:
    """Gathers one set's rows, keyed by field name."""

    def __init__(self, reader: Reader, scope: Scope, sheet: str | None, expected: Collection[str]):
        self.reader = reader
        self.scope = scope
        self.sheet = sheet
        self.expected = expected
        self.rows: list[Entries] = []
        self.generated = False
        self.has_table = False

    def gather(self, node: Node) -> None:
        with self.reader.problems.catching(node.place):
            limits.COPIES.check(len(self.rows), "this set")
            if isinstance(node, Items):
                for item in node.items:
                    self.gather(item)
            elif isinstance(node, Entries):
                self._entry(node)
            elif names_yaml(node) or names_table(node):
                for name in self.reader.files.matching(node.text, node.place):
                    self._read(Scalar(name, node.file, node.line))
            elif names_table(book := Scalar(node.text.rpartition("#")[0], node.file, node.line)):
                self._read(book, node.text.rpartition("#")[2])
            elif not is_blank(node):
                hint = (
                    f"write `name: {node.text}`, or name a .yaml, .json, .csv, .xlsx or .ods file"
                )
                raise InputError("wrong-type", f'"{node.text}" is not a piece or a file', hint)

    def _read(self, name: Scalar, sheet: str | None = None) -> None:
        problems = self.reader.problems
        before = len(self.rows), problems.error_count
        if names_yaml(name):
            self.reader.included(name, self._file)
        else:
            self.has_table = True
            table = table_at(name, self.reader, sheet or self.sheet, self.expected)
            self.rows += [row for row in table.items if isinstance(row, Entries)]
        if before == (len(self.rows), problems.error_count) and not self.generated:
            hint = "add some, or check that it was saved whole"
            problems.warn("no-pieces", f"{name.text} holds no pieces", name.place, hint)

    def _file(self, root: Node) -> None:
        """Card databases wrap their list, as in `{"data": […], "total": 2}`."""
        root = flattened(root) if root.place.file.lower().endswith(".json") else root
        keys = root.values if isinstance(root, Entries) else {}
        lists = [key for key, value in keys.items() if _lists_pieces(value)]
        is_piece = {"name", "id", "for"} & {*map(field_name, keys)} and "cards" not in lists
        if not lists or is_piece or not isinstance(root, Entries):
            return self.gather(root)
        if len(lists) > 1 and "cards" not in lists:
            message = f"this is not one list of pieces, but several: {_names(lists)}"
            hint = "make them one list, or give each a file of its own"
            raise InputError("wrong-type", message, hint, root.place)
        wrapper = "cards" if "cards" in lists else lists[0]
        if others := [key for key in keys if key != wrapper]:
            message = f"the pieces under `{wrapper}` are read, and {_names(others)} left out"
            hint = "a value that every piece shares goes under the set's `defaults`"
            self.reader.problems.warn("skipped-key", message, root.key_place(others[0]), hint)
        return self.gather(keys[wrapper])

    def _entry(self, entry: Entries) -> None:
        if isinstance(entry.values.get("for"), Entries):
            self._generate(entry)
        elif len(entry.values) == 1 and isinstance(entry.values.get("cards"), Items):
            self.gather(entry.values["cards"])
        elif entry.values and all(isinstance(each, Entries) for each in entry.values.values()):
            for name, row in entry.values.items():  # pieces keyed by their names
                assert isinstance(row, Entries)
                place = entry.key_place(name)
                values = {"name": Scalar(name, place.file, place.line), **row.values}
                self.rows.append(self._named(Entries(values, place, row.key_lines)))
        else:
            self.rows.append(self._named(entry))

    def _named(self, entry: Entries) -> Entries:
        if all(field_name(key) == key for key in entry.values):
            return entry
        row = Entries({}, entry.place)
        for key, value in entry.values.items():
            name, place = field_name(key), entry.key_place(key)
            if name in row.values:
                lines = f"lines {row.key_lines[name]} and {place.line}"
                message = f"`{name}` is given twice, on {lines} (`{key}` means `{name}`)"
                self.reader.problems.error("duplicate-key", message, place, "keep one of them")
            row.values[name], row.key_lines[name] = value, place.line
        return row

    def _generate(self, entry: Entries) -> None:
        """One row for each combination of the lists under `for`."""
        self.generated = True
        loops = entry.values["for"]
        assert isinstance(loops, Entries)
        lists = [self._choices(node) for node in loops.values.values()]
        limits.COPIES.check(math.prod(map(len, lists)), "this combination of lists")
        given = {key: it for key, it in entry.values.items() if key not in ("for", "if", "take")}
        taken = (
            ListOf(choice(*loops.values)).read(entry.values["take"], self.reader)
            if "take" in entry.values
            else []
        )
        pattern = self._named(Entries(given, entry.place, entry.key_lines))
        test = EXPRESSION.read(entry.values["if"], self.reader) if "if" in entry.values else None
        for combination in itertools.product(*lists):
            scope = Scope(dict(zip(loops.values, combination, strict=True)), self.scope)
            if test and not test(scope):
                continue
            values: dict[str, Node] = {}
            for name, value in zip(loops.values, combination, strict=True):
                if not isinstance(value, dict):
                    values[field_name(name)] = as_node(
                        self.reader.kept(value), loops.key_place(name)
                    )
            for name in taken:
                values |= self._taken(scope[name], loops.key_place(name))
            for key, node in pattern.values.items():
                if (
                    key == "count"
                    and isinstance(node, Scalar)
                    and _mentions(node.text, loops.values)
                ):
                    node = Scalar(f"{{{{ {node.text} }}}}", node.file, node.line)
                is_layout = key in ("layout", "back") and not isinstance(node, Scalar)
                values[key] = node if is_layout else self._filled(node, scope)
            self.rows.append(Entries(values, entry.place, pattern.key_lines))

    def _taken(self, value: Any, place: Place) -> dict[str, Node]:
        if not isinstance(value, dict):
            return {}  # it is a field already
        return {
            field_name(show(key)): as_node(it, place) for key, it in self.reader.kept(value).items()
        }

    def _filled(self, node: Node, scope: Scope) -> Node:
        if isinstance(node, Items):
            return Items([self._filled(item, scope) for item in node.items], node.place)
        if isinstance(node, Entries):
            values = {key: self._filled(item, scope) for key, item in node.values.items()}
            return Entries(values, node.place, node.key_lines)
        if not is_computed(node.text):
            return node
        value = self.reader.noted(computed(node.text, node.place))(scope)
        return as_node(self.reader.kept(value), node.place)

    def _choices(self, node: Node) -> list[Any]:
        value = EXPRESSION.read(node, self.reader)(self.scope) if isinstance(node, Scalar) else None
        items = plain(node) if value is None else value
        if not isinstance(items, list | tuple | dict):
            hint = "write a list such as [red, blue], `facts.ranks` or `range(1, 11)`"
            raise InputError("wrong-type", "`for` needs a list to go through", hint, node.place)
        return list(items)


def _lists_pieces(node: Node) -> bool:
    items = node.items if isinstance(node, Items) else []
    return bool(items) and all(isinstance(item, Entries) for item in items)


def _names(keys: list[str]) -> str:
    return listed([f"`{key}`" for key in keys])


def _mentions(text: str, names: Collection[str]) -> bool:
    """Whether it is a bare expression that reads one of these names."""
    return not is_computed(text) and any(word in names for word in re.findall(r"\w+", text))


def renamed(rows: list[Entries], names: Mapping[str, str]) -> list[Entries]:
    """The rows with other names for some columns, and without those renamed to `none`."""
    present = dict.fromkeys(name for row in rows for name in row.values)
    for name in names:
        if rows and name not in present:
            raise InputError(
                "unknown-field", f"there is no column `{name}`", suggest(name, present)
            )
    kept = {old: new for old in present if (new := names.get(old, old)) != "none"}
    for name, uses in Counter(kept.values()).items():
        if uses > 1:
            hint = "give the other one a new name too, or `none`"
            raise InputError("duplicate-key", f"two columns would be called `{name}`", hint)
    return [
        Entries(
            {kept[old]: node for old, node in row.values.items() if old in kept},
            row.place,
            {kept[old]: line for old, line in row.key_lines.items() if old in kept},
        )
        for row in rows
    ]


def replace_in(rows: list[Entries], name: str, changes: Mapping[str, str]) -> list[Entries]:
    """The rows with some text in one column replaced, the longest first."""
    present = dict.fromkeys(key for row in rows for key in row.values)
    if rows and name not in present:
        raise InputError("unknown-field", f"there is no column `{name}`", suggest(name, present))
    olds = sorted(filter(None, changes), key=len, reverse=True)
    pattern = re.compile("|".join(map(re.escape, olds)))
    growth = max((len(changes[old] or "") for old in olds), default=0)

    def changed(row: Entries) -> Entries:
        cell = row.values.get(name)
        if not isinstance(cell, Scalar) or not (found := pattern.findall(cell.text)):
            return row
        limits.TEXT.check(len(found) * growth, f"the `{name}` after `replace`", cell.place)
        text = pattern.sub(lambda match: changes[match[0]] or "", cell.text)
        new = Scalar(text, cell.file, cell.line, cell.quoted, cell.column)
        return Entries({**row.values, name: new}, row.place, row.key_lines)

    return list(map(changed, rows)) if olds else rows


def as_node(value: Any, place: Place) -> Node:
    """A computed value, as if it had been typed at `place`."""
    if isinstance(value, dict):
        return Entries({show(key): as_node(item, place) for key, item in value.items()}, place)
    if isinstance(value, list | tuple):
        return Items([as_node(item, place) for item in value], place)
    text = str(value).lower() if isinstance(value, bool) else show(value)
    if isinstance(value, Numeral | Typed | Whole) and number_in(text) != counted_as(value):
        return Figure.of(counted_as(value), text, place)
    return Scalar(text, place.file, place.line, quoted=isinstance(value, str))
