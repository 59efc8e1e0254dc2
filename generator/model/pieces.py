"""Rows to a typed set of pieces."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from generator import limits
from generator.color import Color
from generator.expressions.expression import Expression, Template
from generator.expressions.numbers import counted_as, tidy
from generator.expressions.values import Fields, Scope
from generator.geometry import parse_size
from generator.model.fields import (
    ALWAYS_TEXT,
    converter,
    declared_fields,
    inferred_type,
    list_items,
    mark_words,
)
from generator.model.game import Field, Piece, PieceSet
from generator.model.key_hints import no_effect
from generator.model.piece_kinds import PieceKind
from generator.model.reader import Reader
from generator.model.rows import Rows, renamed, replace_in
from generator.model.scalars import is_blank, parse_integer
from generator.model.settings import SetSettings
from generator.model.words import Words
from generator.problems import InputError, Place, Problem, suggest
from generator.source.names import field_name
from generator.source.nodes import Entries, Figure, Node, Scalar

BUILT_IN = ("name", "id", "count", "layout", "back")

_GAP_IN_LIST = re.compile(r"(?:^|[;,]) *[;,] *[^\s;,]")


class Setting(NamedTuple):
    """What reading a set needs from the rest of the game."""

    reader: Reader
    scope: Scope
    palette: Mapping[str, Color]
    words: Words


class SetReader:
    """Reads one set. `settings` has at least the keys of format.ROW_KEYS."""

    def __init__(self, name: str, kind: PieceKind, settings: SetSettings, setting: Setting):
        self.name = name
        self.kind = kind
        self.settings = settings
        self.reader, self.scope, self.palette, self.words = setting
        self.problems = self.reader.problems
        self.title: str = settings.get("title") or _title(name)
        self.varies = bool(settings.computed or settings.templates or settings.get("if"))
        specs = settings.fields
        self.declared = None if specs is None else declared_fields(specs, self.problems)

    def read(self, place: Place) -> PieceSet:
        """The set, with the rows that its `cards` or `pieces` give."""
        given = [self.settings[key] for key in ("cards", "pieces") if self.settings.get(key)]
        rows = [row for node in given for row in self.rows(node)]
        if not given and not self.kind.is_dealt:  # a board is usually a set of one
            rows = [Entries({"name": Scalar(self.title, place.file, place.line)}, place)]
        elif not given and not {"cards", "pieces"} & {*self.settings.places}:
            hint = "add `cards:` with a list of cards, or the name of a spreadsheet"
            self.problems.error("missing-key", f"the deck `{self.name}` has no cards", place, hint)
        return self.typed(rows, place)

    def rows(self, node: Node) -> list[Entries]:
        names = {field_name(old): field_name(new) for old, new in self.settings.columns.items()}
        declared = self.declared or {}
        expected = dict.fromkeys(declared, True) | {it: names[it] in declared for it in names}
        rows = Rows(self.reader, self.scope, self.settings.sheet, expected)
        rows.gather(node)
        if rows.sheet and rows.rows and not rows.has_table and node is self.settings.get("cards"):
            place = self.settings.at("sheet")
            self.problems.add(no_effect("sheet", "no workbook is read", place, "remove it"))
        self.varies |= rows.generated
        found = rows.rows
        if names:
            with self.problems.catching(self.settings.at("columns")):
                found = renamed(found, names)
        for name, changes in self.settings.replace.items():
            with self.problems.catching(self.settings.replace.at(name)):
                found = replace_in(found, field_name(name), changes)
        return found

    def typed(self, rows: list[Entries], place: Place) -> PieceSet:
        defaults = {field_name(key): node for key, node in self.settings.defaults.items()}
        for key in ("count", "back_text"):
            if (value := self.settings.get(key)) is not None:
                at = self.settings.at(key)
                defaults[key] = Scalar(value, at.file, at.line) if key == "back_text" else value
        fields = self._fields(rows, defaults)
        records = [Fields(name=None, id=None, count=1) for _ in rows]
        built_in = [Field(name, "text", place) for name in ("name", "id") if name not in fields]
        for field in [*built_in, *fields.values()]:
            if field.name not in ("count", "layout", "back"):
                self._fill(field, defaults.get(field.name, field.default), rows, records)
            if field.type == "list":
                self._check_lists(field.name, rows)
        for name in BUILT_IN:
            fields.pop(name, None)
        formulas = {field_name(key): run for key, run in self.settings.computed.items()}
        templates = self._templates(fields)
        for name, formula in formulas.items():
            fields.setdefault(name, Field(name, "data", formula.place))
        self._warn_of_braces([name for name in fields if name not in templates], rows, records)
        pieces = []
        for number, (row, record) in enumerate(zip(rows, records, strict=True), 1):
            record["id"] = record["id"] or record["name"] or f"{self.name}-{number}"
            if formulas or templates:
                self._compute(record, row, formulas, templates)
            count = row.values.get("count")
            if count is None or (is_blank(count) and not isinstance(count, Figure)):
                count = defaults.get("count")
            if count:
                record["count"] = self._count(count, record)
            if wanted := self.settings.get("if"):
                record["count"] *= self._is_wanted(wanted, record, row)
            pieces.append(Piece(self.name, record, row))
        limits.COPIES.check(sum(piece.count for piece in pieces), f"`{self.name}`", place)
        size = self.settings.get("size")
        size = parse_size(size) if isinstance(size, str) else size
        details = self.name, self.kind, self.title, size, tuple(pieces), fields
        return PieceSet(*details, self.settings, place, self.varies)

    def _fields(self, rows: list[Entries], defaults: dict[str, Node]) -> dict[str, Field]:
        holders = [*rows, Entries(defaults, self.settings.at("defaults"))]
        first_seen: dict[str, Entries] = {}
        for row in reversed(holders):
            first_seen.update(dict.fromkeys(row.values, row))
        names = dict.fromkeys(name for row in holders for name in row.values)
        if self.declared is None or self.settings.more_fields:
            inferred = {
                name: Field(
                    name,
                    inferred_type(
                        name, [row.values[name] for row in holders if name in row.values]
                    ),
                    first_seen[name].key_place(name),
                )
                for name in names
                if name not in BUILT_IN
            }
            for name in inferred.keys() & self.kind.fields.keys():
                if self.kind.fields[name] == "list":
                    inferred[name] = inferred[name]._replace(type="list")
            return inferred | (self.declared or {})
        known = [*self.declared, *BUILT_IN]
        for name in names:
            if name not in known and name not in ("back_text", *self.kind.fields):
                hint = suggest(name, known) + f"; or add `{name}` to `fields`"
                places = (row.key_place(name) for row in holders if name in row.values)
                for place in dict.fromkeys(places):
                    message = f"`{self.name}` has no field `{name}`"
                    self.problems.error("unknown-field", message, place, hint.replace("?;", "?"))
        extra = {"back_text": Field("back_text", "text", self.settings.place)}
        extra |= {
            name: Field(name, it, self.settings.place) for name, it in self.kind.fields.items()
        }
        return {name: it for name, it in extra.items() if name in names} | self.declared

    def _fill(
        self, field: Field, default: Node | None, rows: list[Entries], records: list[Fields]
    ) -> None:
        name = field.name
        convert = converter(field, self.palette)
        is_text = name in ALWAYS_TEXT
        for row, record in zip(rows, records, strict=True):
            node = row.values.get(name)
            if node is None or (not getattr(node, "text", True) if is_text else is_blank(node)):
                node = None if default is None or is_blank(default) else default
            try:
                if node is not None:
                    record[name] = convert(node)
                    continue
                if field.required:
                    raise InputError("missing-value", "it is blank", "fill it in: it is required")
            except InputError as error:
                is_default = node is not None and node is default
                owner = f' of "{record["name"]}"' if record["name"] and not is_default else ""
                place = node.place if node else row.values.get(name, row).place
                message = f"the {name}{owner}: {error.message}"
                note = f"`{name}` is declared at {field.place}" if self.declared else ""
                self._report(error, message, place, record, note)
            record[name] = [] if field.type == "list" else None
        mark_words(name, records)

    def _templates(self, fields: dict[str, Field]) -> list[str]:
        names = []
        for name in map(field_name, self.settings.templates):
            if name in fields or name == "name":
                names.append(name)
            else:
                message, place = (
                    f"`{self.name}` has no field `{name}`",
                    self.settings.at("templates"),
                )
                self.problems.error("unknown-field", message, place, suggest(name, fields))
        return names

    def _check_lists(self, name: str, rows: list[Entries]) -> None:
        for cell in (row.values.get(name) for row in rows):
            if isinstance(cell, Scalar) and _GAP_IN_LIST.search(cell.text):
                message = f'the blank item of "{cell.text[:40]}" is dropped, and the rest move up'
                hint = "write `-` to keep its place, or delete the `;` or `,`"
                self.problems.warn("blank-item", message, cell.place, hint)
                return
            if isinstance(cell, Scalar) and _is_parted_two_ways(cell.text):
                message = f'"{" ".join(cell.text[:60].split())}" is split at its commas too'
                hint = "write `\\,` for a comma within an item; or part every item with one sign"
                self.problems.warn("mixed-list", message, cell.place, hint)
                return

    def _warn_of_braces(self, names: list[str], rows: list[Entries], records: list[Fields]) -> None:
        for name in names:
            for row, record in zip(rows, records, strict=True):
                if isinstance(text := record.get(name), str) and "{{" in text and "facts" in text:
                    message = f"the `{{{{ }}}}` in `{name}` is printed as typed"
                    hint = f"to work it out, add `templates: [{name}]` to `{self.name}`"
                    self.problems.warn(
                        "not-computed", message, row.values.get(name, row).place, hint
                    )
                    break

    def _compute(
        self, record: Fields, row: Entries, formulas: dict[str, Expression], templates: list[str]
    ) -> None:
        scope = Scope(record, self.scope)
        scope["card"] = record
        steps: list[tuple[str, Expression | None]] = [*formulas.items()]
        for name, formula in steps + [(name, None) for name in templates]:
            place = row.values.get(name, row).place
            try:
                value: Any = record.get(name)
                if formula:
                    self._warn_if_hidden(formula, record)
                    value = formula(scope)
                elif isinstance(value, str) and ("{{" in value or "{%" in value):
                    template = Template(self.words(value), place, self.words.show)
                    self._warn_if_hidden(template, record)
                    value = self.words.finished(self.reader.noted(template)(scope))
            except InputError as error:
                value = None
                note = f"it is computed at {formula.place}" if formula else ""
                self._report(
                    error, f'the {name} of "{record}": {error.message}', place, record, note
                )
            record[name] = scope[name] = self.reader.kept(value)

    def _warn_if_hidden(self, formula: Expression | Template, record: Fields) -> None:
        """A column `Players` would stand in for the number of players."""
        lets = self.scope.lazy or {}
        for name in sorted(record.keys() & formula.names):
            if name != "players" and not isinstance(lets.get(name), Expression):
                continue
            message = f"`{name}` here is the field of `{self.name}`, and not the game's own"
            hint = (
                f"write `card.{name}` for the field, or rename it: `columns: {{{name}: my_{name}}}`"
            )
            self.problems.add(
                Problem("warning", "hidden-name", message, formula.place, hint, cause=message)
            )

    def _is_wanted(self, test: Expression, record: Fields, row: Entries) -> bool:
        self._warn_if_hidden(test, record)
        try:
            return bool(test(Scope({"card": record, **record}, self.scope)))
        except InputError as error:
            self._report(error, error.message, test.place, record, f'"{record}" is at {row.place}')
            return True

    def _count(self, node: Node, record: Fields) -> int:
        text = node.text if isinstance(node, Scalar) else "…"
        text = str(node.number) if isinstance(node, Figure) else text
        try:
            if re.search(r"\b(players|facts)\b|\{\{", text) or text in self.scope:
                self.varies = True
                self._warn_if_hidden(formula := Expression(text, node.place), record)
                value = self.reader.noted(formula)(Scope(record, self.scope))
                text = str(int(value) if isinstance(value, bool) else tidy(counted_as(value)))
            count = parse_integer(text)
        except InputError as error:
            message = f'the count of "{record}": {error.message}'
            self._report(error, message, node.place, record)
            return 0
        if count < 0:
            negative = InputError("bad-count", "", "write 0 to leave it out, or how many to print")
            self._report(
                negative, f'the count {count} of "{record}" is negative', node.place, record
            )
        limits.COPIES.check(count, f'the count of "{record}"', node.place)
        return max(count, 0)

    def _report(
        self, error: InputError, message: str, place: Place, record: Fields, note: str = ""
    ) -> None:
        if error.code == "limit":
            raise error.placed(place)  # going on would pay for it again on every piece
        piece = self.name, str(record["id"] or record["name"])
        notes = (note,) if note else ()
        problem = Problem("error", error.code, message, place, error.hint, notes, piece)
        cause = message.replace(f'"{record["name"] or record["id"]}"', "", 1), note
        self.problems.add(problem._replace(cause=cause))


def _title(name: str) -> str:
    words = name.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


def _is_parted_two_ways(text: str) -> bool:
    """As `Paris, Texas; Rome` is."""
    if "," not in text:
        return False
    parts = text.split(";") if ";" in text else re.split(r"(?<![,\s])\s*\n", text)
    parts = [it for it in parts if it.strip()]
    return len(parts) > 1 and any(len(list_items(f"{it};")) > 1 for it in parts)
