"""Numbers that print as they were typed, and text that counts as the number it looks like."""

from __future__ import annotations

import operator
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any

_NUMERAL = re.compile(
    r"(?P<sign>[-+−–]?)[$€£¥]?"
    r"(?P<digits>\d{1,18}(\.\d{1,18})?|\.\d{1,18}"
    r"|\d{1,3}(,\d{3}){2,5}|\d{1,3}(,\d{3}){1,5}\.\d{1,18}"  # 1,200 alone could be a decimal
    r"|(?<=[$€£¥])[1-9]\d{0,2},\d{3})"  # but not as money
    r"(?P<power>[eE][-+]\d\d?)?\s?(?P<unit>[%$€£¥]?)"
)
_WITH_FRACTION = re.compile(r"(?:(\d{1,9}) ?)?([½¼¾⅓⅔])")

LONG_DECIMAL = re.compile(r"-?\d*\.\d{6,}")  # a formula's result
_AMOUNT = re.compile(
    r"[-+−]?[$€£¥]?\s?[\d½¼¾⅓⅔]+(?:[-–,.'’/\s]\d+)*(?:\s?[%$€£¥+*]|\s[^\W\d]{1,20})?"
)


class Typed(float):
    """A decimal that prints as it was typed: 1.10 stays 1.10."""

    __slots__ = ("text",)
    text: str

    def __new__(cls, number: float | str, text: str | None = None) -> Typed:
        typed = super().__new__(cls, number)
        typed.text = str(number) if text is None else text
        return typed


class Whole(int):
    """A whole number that prints as it was typed: +1, or 1,200."""

    text: str


def as_typed(number: float, text: str) -> float:
    """The number, printing as `text`."""
    if not isinstance(number, int):
        return Typed(number, text)
    if text == str(number):
        return number
    whole = Whole(number)
    whole.text = text
    return whole


def number_in(value: object) -> float | None:
    """The number that a value is, or looks like."""
    if isinstance(value, Numeral):
        return value.number
    if not isinstance(value, str):
        return value if isinstance(value, int | float) else None
    if not (match := _NUMERAL.fullmatch(value)):
        mixed = _WITH_FRACTION.fullmatch(value)
        return int(mixed[1] or 0) + unicodedata.numeric(mixed[2]) if mixed else None
    digits = match["sign"].replace("−", "-").replace("–", "-") + match["digits"].replace(",", "")
    if not (match["power"] or match["unit"] == "%" or "." in digits):
        return int(digits)
    number = float(digits + (match["power"] or ""))
    return float(f"{number / 100:.15g}") if match["unit"] == "%" else number


def is_unread_amount(value: object) -> bool:
    """Text that a person reads as a number, and we cannot: `1,200`, `1/2`, `7+` or `2 VP`."""
    return isinstance(value, str) and bool(_AMOUNT.fullmatch(value)) and number_in(value) is None


def starts_with_amount(text: str) -> bool:
    return bool(_AMOUNT.match(text))


def counted_as(value: Any) -> Any:
    """A Numeral's number; any other value as it is."""
    return value.number if isinstance(value, Numeral) else value


def tidy(number: Any) -> Any:
    """To 15 digits, as a spreadsheet keeps it, so that 0.1 + 0.2 is 0.3; and to 12 places."""
    return round(float(f"{number:.15g}"), 12) if isinstance(number, float) else number


def divided(left: float, right: float) -> tuple[float, float]:
    """The whole times, and what is left: 0.6 holds 0.2 three times."""
    if isinstance(left, int) and isinstance(right, int):
        return divmod(left, right)
    times = tidy(left / right) // 1
    return times, tidy(left - times * right) or 0.0


def _sum(work: Callable[[Any, Any], Any], flipped: bool = False) -> Callable[[Any, Any], Any]:
    def run(self: Numeral, other: Any) -> Any:
        operands: tuple[Any, Any] = self.number, counted_as(other)
        if not isinstance(operands[1], int | float):
            operands = str(self), other  # `rank + '♠'` joins
        return work(*reversed(operands)) if flipped else work(*operands)

    return run


def _order(test: Callable[[Any, Any], bool]) -> Callable[[Any, Any], Any]:
    def run(self: Numeral, other: Any) -> Any:
        if (number := number_in(other)) is not None:
            return test(self.number, number)
        return test(0, 1) if isinstance(other, str) else NotImplemented  # numbers sort first

    return run


class Numeral(str):
    """A number in a field of text: the 7 of a column that also has an X, or `+1`, or `25%`.

    It hashes as its text, so look it up with `comparing.key_for`.
    """

    number: float

    def __new__(cls, text: str, number: float = 0) -> Numeral:
        numeral = super().__new__(cls, text)
        numeral.number = number
        return numeral

    def __eq__(self, other: object) -> bool:
        other = counted_as(other)
        return str.__eq__(self, other) if isinstance(other, str) else self.number == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__

    def __bool__(self) -> bool:
        return bool(self.number)

    def __float__(self) -> float:
        return float(self.number)

    def __index__(self) -> int:
        return operator.index(self.number)  # type: ignore[arg-type]

    def __neg__(self) -> float:
        return -self.number

    def __pos__(self) -> float:
        return +self.number

    def __abs__(self) -> float:
        return abs(self.number)

    def lower(self) -> str:
        """Jinja's `sort`, `min` and `max` compare what this gives."""
        return self

    __lt__, __le__ = _order(operator.lt), _order(operator.le)
    __gt__, __ge__ = _order(operator.gt), _order(operator.ge)
    __add__, __radd__ = _sum(operator.add), _sum(operator.add, True)
    __sub__, __rsub__ = _sum(operator.sub), _sum(operator.sub, True)
    __truediv__, __rtruediv__ = _sum(operator.truediv), _sum(operator.truediv, True)
    __floordiv__, __rfloordiv__ = _sum(operator.floordiv), _sum(operator.floordiv, True)


class Section(Numeral):
    """The 1.10 of a column that also has 1.1. It is grouped and matched by its text."""

    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, other) if isinstance(other, str) else self.number == other

    __hash__ = str.__hash__


class Word(str):
    """The X in a column of numbers. Sums with it are errors, where other text would repeat."""

    __slots__ = ()


@lru_cache(maxsize=4096, typed=True)
def text_value(text: str) -> str:
    """The text, as a Numeral if it looks like a number."""
    number = number_in(text)
    return text if number is None else Numeral(text, number)
