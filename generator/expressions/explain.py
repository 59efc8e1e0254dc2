"""What went wrong in an expression, in a designer's words. Python's are matched, never shown."""

from __future__ import annotations

import re

from generator import limits
from generator.expressions.values import NotANumber, Scope, UnknownName
from generator.problems import InputError, Place

MIXED = "it mixes text and numbers"
_NUMBERS = "allow for text with `cost is number and …`, or `cost | int(0)`; join text with `~`"
_LISTS = "if the field holds several values, declare it as a `list`"
_ARGUMENTS = "see the reference for what goes in its brackets"
_TEXT, _NUMBER = r"\b(str|Word|No|Numeral)\b", r"\b(int|float|bool|Typed|Whole)\b"
_NAME = re.compile(r"""'[^']*'|"[^"]*"|\| *\w+|facts\.\w+|\b([^\W\d][\w.]*+)(?!\()""")
_NO_FIELDS = {"", "and", "or", "not", "if", "else", "in", "is", "none", "players"}
# The first whose pattern is found in `Kind: message` gives the reason and the hint.
_REASONS = (
    ("^ZeroDivision", "it divides by zero", "allow for 0: `a / b if b else 0`"),
    ("^IndexError", "the list is not that long", "the first item is `[0]`; add `| default(…)`"),
    ("^Overflow|infinity|NaN|Exceeds the limit", "a number in it is too large", "use smaller ones"),
    ("is not in list|not in tuple", "the value is not in the list", "test for it first with `in`"),
    ("to unpack|cannot unpack", "an item has more or fewer parts than it has names", _LISTS),
    ("not callable", "it puts `()` after a value that is no function", "to multiply, write `*`"),
    ("No (filter|test) named", "it names a filter or test that does not exist", _ARGUMENTS),
    (
        "not iterable|has no len|not reversible|must be iterable|not subscriptable|item pairs",
        "it needs a list, and has a single value",
        _LISTS,
    ),
    ("unhashable", "it looks something up by a whole list", "use one item, such as `| first`"),
    ("'in <string>'", "it looks in a text for something that is not text", _LISTS),
    (
        "interpreted as an integer|indices must be|non-int of type 'float|integer is required",
        "it needs a whole number",
        "add `| round | int`",
    ),
    (
        "argument|^FilterArgument|^Assertion",
        "a function or filter is not given what it needs",
        _ARGUMENTS,
    ),
    (
        r"\b(list|tuple|dict|Table|Fields|Tally|_Padded)\b",
        "it uses a list, a table or a card as a single value",
        "pick one item or field, or count with `| length`",
    ),
    (f"{_TEXT}.*{_NUMBER}|{_NUMBER}.*{_TEXT}", MIXED, _NUMBERS),
    (f"operand.*{_TEXT}|multiply sequence", "it does sums with text", _NUMBERS),
)


def explained(error: Exception, source: str, place: Place, scope: Scope) -> InputError:
    """Whatever went wrong while running `source`."""
    shown = source if len(source) < 80 else source[:77] + "…"
    said = f"{type(error).__name__}: {str(error)[:300]}"
    if name := re.match(r"UndefinedError: '(\w+)' is undefined", said):
        error = scope.unknown(name[1])
    elif said.startswith("UndefinedError"):
        error = UnknownName(f"`{shown}` uses something that has no value here", "", ())
        error.hint = "allow for that with `| default(…)`"
    if isinstance(error, InputError):
        return error.placed(place)
    if isinstance(error, RecursionError):
        return limits.NESTING.error(f"`{shown}`", place)
    reason, hint = "its values do not go together", "check the names and values that it uses"
    if isinstance(error, NotANumber):
        reason, hint = f'{MIXED} ("{error.text[:40]}" is not a number)', _NUMBERS
    elif option := re.search(r"unexpected keyword argument '(\w+)'", said):
        reason, hint = f"there is no option `{option[1]}` here", _ARGUMENTS
    elif missing := re.search(r"missing \d+ required [\w-]+ arguments?: '(\w+)'", said):
        reason, hint = f"it needs a value for `{missing[1]}`", _ARGUMENTS
    elif "NoneType" in said:
        blank = "''" if re.search(r"iterable|len\(|subscriptable|'str'", said) else "0"
        ways = f"`(card.cost or {blank})`, `card.cost is not none and …`"
        hint = about_field(f"fill the blank in, or allow for it: {ways}", source)
        return InputError("blank-value", f"`{shown}` uses a blank as a value", hint, place)
    else:
        known = (words for pattern, *words in _REASONS if re.search(pattern, said))
        reason, hint = next(known, (reason, hint))
    hint = about_field(hint, source)
    return InputError("bad-expression", f"cannot work out `{shown}`: {reason}", hint, place)


def about_field(hint: str, source: str) -> str:
    """With the expression's own field in place of the example `cost`, if it has only one."""
    source = " ".join(re.findall(r"\{\{(.*?)\}\}", source[:400])) or source[:400]
    names = set(_NAME.findall(source)) - _NO_FIELDS
    return re.sub(r"(?:card\.)?\bcost\b", names.pop(), hint) if len(names) == 1 else hint
