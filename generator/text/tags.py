"""Which signs are markup, on cards and in Markdown alike: tags that pair, and stars that stress."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from generator.frame import Fault

TAG_NAME = r"\w[\w:.-]{0,80}"
BOLD, ITALIC = ("b", "strong"), ("i", "em")
STYLE_TAGS = (*BOLD, *ITALIC, "br")  # these never name an icon by accident
_HTML = ("center", "font", "span", "div", "p", "h1", "h2", "h3")
_SAME = {"strong": "b", "em": "i"}
_PART_OF_A_WORD = re.compile(r"[^\W\d_]{2,}\*(?!\*)")
_FIRST_UNSPACED = "\u0e00"  # from Thai on, a word may start straight after a letter
_ENCLOSURES = ("()", "[]", "{}", '""', "''", "“”", "‘’", "„“", "«»")
_HIDING = re.compile(r"\*+[A-Za-z][^*\s]*\s[^*\n]*(?<=[A-Za-z])\*+[A-Za-z]|\*{3,}[A-Za-z]\*{3}")
_TIMES = re.compile(  # `*2 if…`, and `*2 or DEX *3`
    r"\*[\d.]*\d(?:[.,;] | (?:if|when|while|unless|for each|per)\b|[^*\n]* \*\d)"
)
_NOTE = re.compile(r"\*[^*()\n]+\)")  # `(*see the back)`
_NOTE_WITH_RATING = re.compile(r"\*[^*\n]+ an? \d\* [a-z]")  # `*Not a 5* hero`
_LIKE_A_TAG = re.compile(
    r"(?<!\\)(?<![^\W\d])<([-+]?\w[\w'’+-]*(?: (?:& )?[\w(][\w'’+)]*){0,2})>(?<!->)(?!\d)"
)
_ENDS_A_PHRASE = re.compile(r"[,.;:!?](?:\s|$)")  # `Power is *, and…`
_STAR_SUMS = re.compile(r"\*[-+]\d+[,;/][^*\n]*\d[-+]\*")  # `*+1, toughness 1+*`
_INITIAL = re.compile(r"(?:^|[^\w*])[A-Za-z]$")
FOOTNOTE_STAR = re.compile(r"[^\s*/(\[]\*(?![\w*/(])")  # in text whose stress has been read


class Names(NamedTuple):
    """What a game and its layout add to the tags."""

    icons: Container[str] = ()  # declared, and spelt as declared
    styles: Container[str] = ()  # in lower case


def is_break(tag: str, names: Names) -> bool:
    """`tag` is what stands between the angle brackets."""
    return tag.lower().rstrip(" /") == "br" and tag not in names.icons


def pair_tags(tags: Sequence[tuple[int, str]], names: Names) -> dict[int, tuple[str, int]]:
    """Of numbered tags, those that pair: each one's style, and 1 or -1 as it opens or closes.

    Tags with nothing between them have consecutive numbers.
    """
    pairs: dict[int, tuple[str, int]] = {}
    waiting: dict[str, list[tuple[int, str]]] = {}
    closed = {tag[1:].lower() for _, tag in tags if tag[0] == "/"}
    for index, tag in tags if closed else ():
        name = tag.removeprefix("/")
        style = _SAME.get(name.lower(), name.lower())
        is_named = style in closed and name not in names.icons and style in names.styles
        if style not in ("b", "i") and not is_named:
            continue
        opened = waiting.setdefault(style, [])
        if name == tag:
            opened.append((index, name))
        elif opened:
            # In `<b>Pay <B></b>` the inner tag is an icon.
            near = range(max(0, len(opened) - 20), len(opened))
            best = max(near, key=lambda n: (opened[n][1] == name, opened[n][0] < index - 1, n))
            pairs[opened.pop(best)[0]], pairs[index] = (style, 1), (style, -1)
    return pairs


def is_enclosed(before: str, after: str) -> bool:
    """Whether a sign stands alone in brackets or quotes, as in `(*)`."""
    return before[-1:] + after[:1] in _ENCLOSURES


def is_literal(before: str, rest: str) -> bool:
    """Whether the stars that start `rest` stand for letters, as in `d**n it, s**t`, or multiply."""
    if _INITIAL.search(before[-2:]) and re.match(r"\*\*\d+(?![\d*])", rest):
        return True  # `x**2`
    if (before[-1:] == " " and _TIMES.match(rest)) or _STAR_SUMS.match(rest):
        return True
    if (before[-1:] == "(" and _NOTE.match(rest)) or _NOTE_WITH_RATING.match(rest):
        return True
    is_in_a_word = before[-1:].isascii() and before[-1:].isalpha()
    if _INITIAL.search(before[-2:]) and re.match(r"\*{2,}(?:[a-z]{1,3}\b(?!\*)|[,.!?])", rest):
        return True  # `F**k`, `s***,`
    return (is_in_a_word or rest[1:2] != "*") and bool(_HIDING.match(rest))


def star_roles(count: int, before: str, after: str) -> tuple[bool, bool]:
    """Whether stars between two texts may open, and may close. Neither in `2*X` or `*/*`."""
    last, first = before[-1:] or " ", after[:1] or " "
    if count > 3 or (count < 3 and last.isdigit() and first.isdigit()):
        return False, False
    if is_enclosed(last, first):
        return False, False
    opens, closes = not (first.isspace() or _ENDS_A_PHRASE.match(after)), not last.isspace()
    if count > 1:
        return opens and after[:2] != "/*", closes
    follows = last == ")" or (last.isalnum() and last < _FIRST_UNSPACED)
    if follows and not (last.islower() and _PART_OF_A_WORD.match(after)):
        opens = False
    multiplies = (last.isdigit() and (first == "(" or (first.isalpha() and first.isascii()))) or (
        first.isdigit() and (follows or last == ">")
    )
    return opens and first not in "/)]", closes and last not in "/([" and not multiplies


def spaced_tags(markup: str) -> list[Fault]:
    """`<Gold Coin>` and `<+2>` are meant as icons, but a tag has no spaces and few signs."""
    return [
        Fault(
            "warning",
            "unknown-icon",
            f" has <{words}>, which is not an icon, so it prints as typed",
            f"write an icon with hyphens, <{words.lower().replace(' ', '-')}>, or the sign as \\<"
            if words.replace(" ", "").isalnum()
            else "name an icon with letters, digits and hyphens only, or write the sign as \\<",
        )
        for words in _LIKE_A_TAG.findall(markup)
        if not re.fullmatch(TAG_NAME, words)
    ]


def stray(tag: str) -> Fault:
    """For a tag that has no partner, or names no style."""
    name = tag.removeprefix("/")
    why = "is never closed" if name == tag else "closes nothing"
    hint = f"write <{name}>…</{name}>, or \\<{tag}> for the signs themselves"
    if name.lower() == "br":
        hint = "for a new line, write <br>"
    elif name.lower() in _HTML:
        why, hint = "is HTML", "remove both tags: a layout or a style sets how text looks"
    return Fault("warning", "stray-tag", f" has <{tag}>, which {why}, so it prints as typed", hint)
