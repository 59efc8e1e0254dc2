"""Values as typed, to numbers, answers and plain data."""

from __future__ import annotations

import math
import re
from typing import Any

from generator.expressions.numbers import Numeral, Typed, as_typed, text_value
from generator.expressions.values import No, Table
from generator.problems import InputError
from generator.source.nodes import Entries, Figure, Items, Node, Scalar

PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})(\.[0-9]{1,18})?")
ANSWERS = {"yes": True, "true": True, "no": False, "false": False}
NULLS = ("", "~", "null")


def is_blank(node: Node) -> bool:
    if not isinstance(node, Scalar):
        return False
    return not node.text or (node.text in NULLS and not node.quoted and not node.column)


def parse_number(text: str) -> int | float:
    digits = text.strip().replace("−", "-")
    if not re.fullmatch(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}", digits):  # 1,200 could be either
        digits = digits.replace(",", ".")
    if re.fullmatch(r"[-+]?[0-9]{1,18}", digits):
        return int(digits)
    if re.fullmatch(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?", digits):
        number = Typed(digits)
        if math.isfinite(number):
            return number
    hint = "write digits only, with a point for decimals, such as 3 or 1.5"
    raise InputError("bad-number", f'"{text}" is not a number', hint)


def parse_integer(text: str) -> int:
    if not re.fullmatch(r"[-+−]?[0-9]{1,18}(?:\.0*)?", text.strip()):
        raise InputError("bad-number", f'"{text}" is not a whole number', "write digits, such as 3")
    return int(text.strip().replace("−", "-").partition(".")[0])


def parse_flag(text: str) -> bool:
    answers = ANSWERS | {"y": True, "x": True, "1": True, "n": False, "0": False}
    if (word := text.strip().lower()) not in answers:
        raise InputError("bad-answer", f'"{text}" is not yes or no', "write `yes` or `no`")
    return answers[word]


def plain(node: Node) -> Any:
    """Plain numbers become numbers, `true` and `false` answers, and all else stays as typed."""
    if isinstance(node, Items):
        return [plain(item) for item in node.items]
    if isinstance(node, Entries):
        keys = [*map(plain_text, node.values)]
        if len(set(keys)) < len(keys):  # 1.1 and 1.10
            keys = [*map(text_value, node.values)]
        return Table(zip(keys, map(plain, node.values.values()), strict=True))
    if is_blank(node):
        return None
    if isinstance(node, Figure):
        number, text = node.number, node.text
        return as_typed(number, text) if is_number(node) else Numeral(text, number)
    if node.quoted:
        return text_value(node.text)
    if node.text.lower() == "no":
        return No(node.text)
    return node.text == "true" if node.text in ("true", "false") else plain_text(node.text)


def plain_text(text: str) -> Any:
    match = PLAIN_NUMBER.fullmatch(text)
    return text_value(text) if not match else Typed(text) if match[1] else int(text)


def is_number(node: Scalar) -> bool:
    """Whether it is a plain number. `25%`, `+1` and `007` are text, from a workbook too."""
    if isinstance(node, Figure):
        return not re.search(r"%|^\+|^0\d", node.text)
    return not node.quoted and PLAIN_NUMBER.fullmatch(node.text) is not None
