"""A value as an Excel format code shows it (ECMA-376, part 1, 18.8.30 and 18.8.31)."""

from __future__ import annotations

import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from generator.source.table.sheet import number_text

# Those that depend on the reader's country (14 and 22, the short dates) are left out.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    # Excel spells these out, in the reader's currency. Programs that do not, mean dollars.
    **dict.fromkeys([5, 6], '"$"#,##0;("$"#,##0)'),
    **dict.fromkeys([7, 8], '"$"#,##0.00;("$"#,##0.00)'),
    41: '#,##0;(#,##0);"-"',
    42: '"$"#,##0;"$"(#,##0);"$-"',
    43: '#,##0.00;(#,##0.00);"-"',
    44: '"$"#,##0.00;"$"(#,##0.00);"$-"',
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    **dict.fromkeys([37, 38], "#,##0;(#,##0)"),
    **dict.fromkeys([39, 40], "#,##0.00;(#,##0.00)"),
    48: "##0.0E+0",
}
_LONGEST = 255  # as in Excel
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|.',
    re.IGNORECASE | re.DOTALL,
)
_CONDITION = re.compile(r"\[(<>|[<>]?=?) *(-?\d+(?:\.\d+)?)\]")
_UNIT = re.compile(r"\[?(y+|m+|d+|h+|s+)\]?", re.IGNORECASE)
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_TESTS |= {"=": operator.eq, "<>": operator.ne}
_DIGITS = ("0", "#", "?")
_HALF_DAYS = ("am/pm", "a/p")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"

When = datetime.date | datetime.time | datetime.timedelta


class _Section(NamedTuple):
    tokens: list[str]
    condition: tuple[str, float] | None


@lru_cache(maxsize=256)
def _sections(code: str) -> list[_Section]:
    parts: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST]):
        if token == ";":
            parts.append([])
        else:
            parts[-1].append(token)
    sections = []
    for tokens in parts[:3]:
        if "@" not in tokens:  # which is for text
            found = next((m for m in map(_CONDITION.fullmatch, tokens) if m and m[1]), None)
            sections.append(_Section(tokens, (found[1], float(found[2])) if found else None))
    return sections


def _literal(token: str) -> str:
    """What a token prints as itself. Padding is a space; colours and conditions are nothing."""
    if len(token) == 1:
        return token
    if token[0] in '"\\':
        return token[1:-1] if token[0] == '"' else token[1]
    if token.startswith("[$"):  # a currency and a country: [$€-407]
        return token[2:-1].partition("-")[0]
    return {"[": "", "*": "", "_": " "}.get(token[0], token)


def number_shown(number: float, code: str) -> str:
    sections = _sections(code)
    usual = [(">" if len(sections) > 2 else ">=", 0), ("<", 0)][: len(sections) - 1]
    if len(sections) == 2 and sections[0].condition:
        usual = []
    for index, (tokens, condition) in enumerate(sections):
        test = condition or (usual[index] if index < len(usual) else None)
        if test is None or _TESTS[test[0]](number, test[1]):
            text = " ".join(_unsigned(Decimal(f"{abs(number):.15g}"), tokens).split())
            only_negatives = test[0] in ("<", "<=", "=") and test[1] <= 0 if test else index == 1
            if sections[0].condition and not test:
                only_negatives = sections[0].condition in ((">=", 0), (">", 0))
            has_sign = number < 0 and not only_negatives and re.search("[1-9]", text)
            return "-" + text if has_sign else text
    return number_text(number)


@lru_cache(maxsize=256)
def _text_section(code: str) -> list[str]:
    tokens = _TOKEN.findall(code[:_LONGEST])
    last = tokens[len(tokens) - tokens[::-1].index(";") :] if ";" in tokens else tokens
    return last if last.count("@") == 1 else ["@"]


def text_shown(text: str, code: str) -> str:
    """With the words that a format such as `@" damage"` adds."""
    return "".join(text if it == "@" else _literal(it) for it in _text_section(code)).strip(" ")


def _unsigned(number: Decimal, tokens: list[str]) -> str:
    if not any(token in _DIGITS for token in tokens):
        general = number_text(float(number))
        return "".join(general if it.lower() == "general" else _literal(it) for it in tokens)
    number *= 100 ** min(tokens.count("%"), 4)
    if "/" in tokens[1:] and tokens[(bar := tokens.index("/")) - 1] in _DIGITS:
        return _fraction(number, tokens[:bar], tokens[bar + 1 :])
    for at, token in enumerate(tokens):
        if token.lower() in ("e+", "e-"):
            return _scientific(number, tokens[:at], token, tokens[at + 1 :])
    return _decimal(number, tokens)


def _rounded(number: Decimal, places: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(700))


def _parts(tokens: list[str]) -> tuple[list[str], list[str]]:
    """Before and after the point."""
    point = tokens.index(".") if "." in tokens else len(tokens)
    return tokens[:point], tokens[point + 1 :]


def _places(tokens: list[str]) -> list[int]:
    return [at for at, token in enumerate(tokens) if token in _DIGITS]


def _decimal(number: Decimal, tokens: list[str]) -> str:
    places = _places(tokens)
    if not places:
        return "".join(map(_literal, tokens))
    first, last = places[0], places[-1]
    end = next((at for at in range(last + 1, len(tokens)) if tokens[at] != ","), len(tokens))
    number = number.scaleb(-3 * (end - last - 1))  # each comma after the digits is a thousand
    grouped = "," in tokens[first:last]
    tokens = [it for at, it in enumerate(tokens) if it != "," or not first < at < end]
    before, after = _parts(tokens)
    whole, _, decimals = f"{_rounded(number, len(_places(after))):f}".partition(".")
    digits = iter(decimals.rstrip("0"))
    tail = [next(digits, "0" * (it == "0")) if it in _DIGITS else _literal(it) for it in after]
    return _whole(whole.lstrip("0"), before, grouped) + "." * ("." in tokens) + "".join(tail)


def _whole(digits: str, tokens: list[str], grouped: bool) -> str:
    """Digits fill the places from the right, and the first place takes all that are left."""
    places, texts = _places(tokens), list(map(_literal, tokens))
    if not places:
        return "".join(texts) + digits
    zeros = [at for at in places if tokens[at] == "0"]
    digits = digits.zfill(len(places) - places.index(zeros[0]) if zeros else 0)
    figures = [it + "," * (grouped and n > 0 and n % 3 == 0) for n, it in enumerate(digits[::-1])]
    for index, at in enumerate(reversed(places)):
        texts[at] = "".join(reversed(figures[index : None if at == places[0] else index + 1]))
    return "".join(texts)


def _scientific(number: Decimal, tokens: list[str], mark: str, power: list[str]) -> str:
    before, after = _parts(tokens)
    step = max(1, len(_places(before)))
    exponent = number.adjusted() // step * step if number else 0
    if _rounded(number.scaleb(-exponent), len(_places(after))) >= 10**step:
        exponent += step
    sign = "-" if exponent < 0 else mark[1].strip("-")
    mantissa = _decimal(number.scaleb(-exponent), tokens)
    return mantissa + mark[0] + sign + _whole(str(abs(exponent)), power, False)


def _fraction(number: Decimal, above: list[str], below: list[str]) -> str:
    start = len(above)
    while start and above[start - 1] in _DIGITS:
        start -= 1
    width = next((at for at, it in enumerate(below) if it not in [*"0123456789#?"]), len(below))
    fixed, rest = "".join(below[:width]), "".join(map(_literal, below[width:]))
    if fixed.isdigit() and int(fixed):
        top, bottom = int(_rounded(number * int(fixed), 0)), int(fixed)
    else:
        near = Fraction(number).limit_denominator(10 ** min(max(width, 1), 9) - 1)
        top, bottom = near.numerator, near.denominator
    if not _places(above[:start]):
        return f"{''.join(map(_literal, above[:start]))}{top}/{bottom}{rest}"
    whole, top = divmod(top, bottom)
    text = _whole(str(whole) if whole or not top else "", above[:start], False)
    return f"{text}{top}/{bottom}{rest}" if top else text.rstrip() + rest


def date_shown(value: When, code: str) -> str:
    """Names are in English. With no code, it is as in ISO 8601."""
    if not (code and _sections(code)):
        text = str(value).removesuffix(" 00:00:00")
        return text.removesuffix(":00") if text.count(":") == 2 else text
    start = datetime.datetime(1899, 12, 30)
    if isinstance(value, datetime.timedelta):
        moment = start + value
    elif isinstance(value, datetime.time):
        moment = datetime.datetime.combine(start, value)
    else:
        moment = datetime.datetime.fromisoformat(value.isoformat())
    tokens = _sections(code)[0].tokens
    decimals = _places(_parts(tokens)[1])  # of a second: `ss.00`
    moment += datetime.timedelta(seconds=0.5 / 10 ** len(decimals))
    fraction = iter(f"{moment.microsecond:06}" if decimals else "")
    units = {at: m[1].lower() for at, it in enumerate(tokens) if (m := _UNIT.fullmatch(it))}
    order = "".join(unit[0] for unit in units.values())
    twelve = any(token.lower() in _HALF_DAYS for token in tokens)
    texts = [
        token.upper().split("/")[moment.hour > 11]
        if token.lower() in _HALF_DAYS
        else _literal(token)
        for token in tokens
    ]
    texts = [
        next(fraction, "0") if it == "0" else text for it, text in zip(tokens, texts, strict=True)
    ]
    for index, (at, unit) in enumerate(units.items()):
        if tokens[at][0] == "[":  # all the time that has passed
            seconds = {"h": 3600, "m": 60}.get(unit[0], 1)
            texts[at] = str(int((moment - start).total_seconds()) // seconds).zfill(len(unit))
        else:
            in_a_time = order[:index].endswith("h") or order[index + 1 :].startswith("s")
            texts[at] = _part_of(moment, unit, in_a_time, twelve)
    return "".join(texts).strip()


def _part_of(moment: datetime.datetime, unit: str, in_a_time: bool, twelve: bool) -> str:
    if unit[0] == "y":
        return str(moment.year)[0 if len(unit) > 2 else 2 :]
    if unit[0] in "md" and len(unit) > 2:
        month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
        return (month if unit[0] == "m" else day)[: {3: 3, 5: 1}.get(len(unit))]
    numbers = {
        "d": moment.day,
        "m": moment.minute if in_a_time else moment.month,
        "h": (moment.hour % 12 or 12) if twelve else moment.hour,
        "s": moment.second,
    }
    return str(numbers[unit[0]]).zfill(min(len(unit), 2))
