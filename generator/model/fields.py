"""The types of fields: declared or inferred, and how each turns typed text into a value."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from generator.color import Color, parse_color
from generator.expressions.comparing import ANSWERS
from generator.expressions.numbers import Numeral, Section, Word, as_typed, number_in, text_value
from generator.expressions.values import Fields, No, show
from generator.model import kinds
from generator.model.format import FIELD_TYPES
from generator.model.game import Field
from generator.model.kinds import Named, Values
from generator.model.scalars import (
    is_blank,
    is_number,
    parse_flag,
    parse_integer,
    parse_number,
    plain,
    plain_text,
)
from generator.problems import InputError, Place, Problems, suggest
from generator.source.names import field_name
from generator.source.nodes import Entries, Figure, Items, Node, Scalar

ALWAYS_TEXT = frozenset({"name", "id", "text", "flavor", "back_text", "art", "color"})
_THOUSANDS = re.compile(r"(?<![\w,.])[1-9]\d{0,2}(?:,\d{3})+(?!\d)")
_QUOTED = re.compile(r'(?<![^\s,;])["“][^\s,;"”][^"”]{0,200}["”]')  # but not `6", 12"`
_NUMBER_OR_ITEM = re.compile(
    rf"(?:{_THOUSANDS.pattern}|{_QUOTED.pattern}|\([^();]{{0,80}}\)|[^;,])+"
)
_ITEM_WITH_DECIMALS = re.compile(rf"(?:\d,(?=\d)|{_QUOTED.pattern}|\([^()]{{0,80}}\)|[^;,])+")
_TYPE_SPELLINGS = {
    **dict.fromkeys(["bool", "boolean", "flag", "yes-no", "yesno", "yes_no"], "yes/no"),
    "int": "integer",
    "string": "text",
    "colour": "color",
    "image": "picture",
}


def declared_fields(specs: Named[Any], problems: Problems) -> dict[str, Field]:
    fields = {}
    for key, place in specs.places.items():
        name, spec = field_name(key), specs.get(key, "data")
        fields[name] = Field(name, "data", place)  # so that a bad type is reported only here
        with problems.catching(place):
            fields[name] = _declared(name, spec, place)
    return fields


def _declared(name: str, spec: str | list[str] | Values, place: Place) -> Field:
    if isinstance(spec, list):
        return Field(name, "choice", place, tuple(spec))
    if isinstance(spec, str):
        return Field(name, _type(spec or "text"), place)
    choices = tuple(spec["choices"] or ())
    ranged = spec["min"] is not None or spec["max"] is not None
    kind = _type(spec["type"] or ("choice" if choices else "number" if ranged else "text"))
    if ranged and kind not in ("integer", "number"):
        message = f"`{name}` has a range, but is not a number"
        raise InputError("bad-field", message, "write `type: integer`, or remove min and max")
    if kind == "choice" and not choices:
        raise InputError("bad-field", f"`{name}` has no choices", "add `choices: [A, B]`")
    details = {key: spec[key] for key in ("required", "default", "min", "max", "refers_to")}
    return Field(name, kind, place, choices, **details)


def _type(word: str) -> str:
    kind = _TYPE_SPELLINGS.get(word.lower(), word.lower())
    if kind not in FIELD_TYPES:
        raise InputError("bad-field", f"`{word}` is not a type", suggest(word, FIELD_TYPES))
    return kind


def inferred_type(name: str, nodes: Sequence[Node]) -> str:
    """A number if all its values are plain numbers, and otherwise text as typed."""
    if name in ALWAYS_TEXT:
        return "text"
    given = [node for node in nodes if not is_blank(node)]
    scalars = [node for node in given if isinstance(node, Scalar)]
    if len(scalars) < len(given):
        return "data" if any(isinstance(node, Entries) for node in given) else "list"
    if scalars and all(map(is_number, scalars)):
        if all(map(_is_whole, scalars)):
            return "integer"
        return "text" if _are_sections({node.text for node in scalars}) else "number"
    words = {"" if node.quoted else node.text.lower() for node in scalars}
    if not words.isdisjoint(("no", "false")):
        words.discard("x")  # a tick
    return "answer" if words and words <= ANSWERS.keys() else "text"


def _are_sections(texts: set[str]) -> bool:
    """Scene 1.10 comes after 1.9, and is not 1.1."""
    return any(it.endswith(".1") and f"{it}0" in texts for it in texts)


def _is_whole(node: Scalar) -> bool:
    return isinstance(node.number, int) if isinstance(node, Figure) else "." not in node.text


def converter(field: Field, palette: Mapping[str, Color]) -> Callable[[Node], Any]:
    """A function from a value that is not blank to its meaning. It raises InputError."""
    if field.type == "data":
        return plain
    chosen = kinds.choice(*field.choices).parse if field.choices else None
    if field.type == "list":
        return lambda node: _list(node, chosen)

    def color(text: str) -> str:
        parse_color(text, palette)
        return text

    parsers: dict[str, Callable[[str], Any]] = {
        "yes/no": parse_flag,
        "answer": lambda text: text if parse_flag(text) else No(text),
        "color": color,
    }
    parse = chosen if chosen and field.type in ("choice", "text") else parsers.get(field.type)
    counts = field.type in ("choice", "text") and field.name not in ALWAYS_TEXT

    def convert(node: Node) -> Any:
        if not isinstance(node, Scalar):
            raise kinds.Value("one value", str).wrong(node)
        if field.type in ("integer", "number"):
            return _in_range(_number(node, field.type == "integer"), field)
        value = parse(node.text) if parse else node.text
        if not counts:
            return value
        return Numeral(value, node.number) if isinstance(node, Figure) else text_value(value)

    return convert


def _number(node: Scalar, whole: bool) -> float:
    """It prints as typed, except that a whole number sheds its `.0`."""
    text = node.text.strip()
    if isinstance(node, Figure):
        if whole and node.number % 1:
            hint = "round it in the spreadsheet with ROUND, or declare it a `number`"
            raise InputError("bad-number", f"{show(node.number)} is not a whole number", hint)
        return as_typed(int(node.number) if whole else node.number, text)
    if whole:
        return as_typed(parse_integer(text), text.partition(".")[0])
    percentage = number_in(text) if text.endswith("%") else None
    return as_typed(parse_number(text) if percentage is None else percentage, text)


def mark_words(name: str, records: Sequence[Fields]) -> None:
    """In a field of text that holds numbers, mark the values that are none."""
    if any(type(record[name]) is Numeral for record in records):
        has_sections = _are_sections({str(record[name]) for record in records})
        for record in records:
            if type(value := record[name]) is str:
                record[name] = Word(value)
            elif has_sections and type(value) is Numeral and "." in value:
                record[name] = Section(value, value.number)


def _in_range(number: float, field: Field) -> float:
    if field.choices and number not in map(plain_text, field.choices):
        hint = suggest("", field.choices)
        raise InputError("bad-choice", f"{number} is not one of the choices", hint)
    if field.min is not None and number < field.min:
        raise InputError("out-of-range", f"{number} is too low", f"make it {field.min} or more")
    if field.max is not None and number > field.max:
        raise InputError("out-of-range", f"{number} is too high", f"make it {field.max} or less")
    return number


def list_items(text: str) -> list[str]:
    """Parted by `;` or `,`. `1,000 gold` and `Fly (1, 2)` are one item; `50,100,150` is three."""
    if "\\," in text:
        return [it.replace("\0", ",") for it in list_items(text.replace("\\,", "\0"))]
    if ";" in text:  # `1,5 kg; Rope`
        return [item for part in _ITEM_WITH_DECIMALS.findall(text) if (item := part.strip())]
    if "," not in text:  # an item a line
        return [item for part in text.split("\n") if (item := part.strip())]
    has_units = "(" in text or _THOUSANDS.search(text) or _QUOTED.search(text)
    parts = _NUMBER_OR_ITEM.findall(text) if has_units else None
    if parts is None or re.fullmatch(r"\d+(,[1-9]\d*)+", text.strip()):
        parts = text.split(",")
    return [item for part in parts if (item := part.strip())]


def _list(node: Node, chosen: Callable[[str], Any] | None) -> list[Any]:
    if isinstance(node, Entries):
        raise kinds.ListOf(kinds.TEXT).wrong(node)
    if isinstance(node, Items):
        items = [plain(item) for item in node.items]
    elif isinstance(node, Figure):
        items = [plain(node)]
    else:
        items = [plain_text(part) for part in list_items(node.text)]
    return [text_value(chosen(show(item))) for item in items] if chosen else items
