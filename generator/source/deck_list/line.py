"""The ways in which one pasted line may mean a count and a card, the most literal first."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_BULLET = re.compile(r"(?:[-*+–—](?= )|[•◦▪·]|\d{1,3}[.)](?= )) ?")
_COMMENT = re.compile(r"(?<!\S)(?:#|//)|(?<=[\w)])(?:#(?!\d)|//)")
_COUNT = r"([-−]?\d{1,18})"
_TIMES = r"(?:(?:[x×]|qty:?|count:?) ?(\d{1,6})|(\d{1,6}) ?(?:[x×]|cop(?:y|ies)|cards?|-?of))"
_COUNT_FIRST = re.compile(
    rf"[x×]?{_COUNT}(?: ?[x×*] | ?× ?| ?[,;:|] ?| - | cop(?:y|ies) (?:of )?| )(.+)", re.IGNORECASE
)
_COUNT_JOINED = re.compile(rf"{_COUNT}x?(\D.*)", re.IGNORECASE)
_COUNT_LAST = re.compile(
    rf"(.+?)(?: [x×*] ?| ?× ?| ?[,;:|] ?| - )['\"]?{_COUNT}(?:[x×]| cop(?:y|ies))?['\"]?,?",
    re.IGNORECASE,
)
_COUNT_BARE = re.compile(rf"(.+) {_COUNT}(?:[x×]| cop(?:y|ies))?")
_TIMES_IN_BRACKETS = re.compile(rf"[(\[]{_TIMES}[)\]]", re.IGNORECASE)
_NUMBER_IN_BRACKETS = re.compile(r"[(\[](\d{1,2})[)\]]")
_AMONG_TAGS = re.compile(  # `(x4, foil)`, `(foil, 4x)`, `(3, foil)`
    r"(?<=[(\[ ,;])(?:[x×] ?(\d{1,3})|(\d{1,3}) ?(?:[x×]|copies))(?=[)\] ,;])"
    r"|(?<=[(\[])(\d{1,2})(?=, ?[a-z])"
)
_EXTRAS = (
    re.compile(r" ?[•●○◦·★☆][•●○◦·★☆ ]*$"),  # pips
    re.compile(r" (?:\*\w+\*|[_*]\([^()]*\)[_*]|\^[^^]*\^|<[^<>]*>)$"),  # foil marks and tags
    re.compile(  # a set, and a number in it
        r" ?(?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])"
        r"(?: (?!x\d+$|\d+x$)#?[\w★-]{0,6}\d[\w★-]{0,3})?$"
    ),
    re.compile(r" [A-Z][A-Z\d]{1,4}(?:-[A-Z]{1,4})? [A-Z]{0,4}\d{1,4}[a-z]?(?: PH)?$"),
    re.compile(rf"^(?:\[[^\[\]]*\]|\((?:{_TIMES}|\d{{1,2}})\)) ?"),
    re.compile(r" ?[,;:]+$"),
)
_LINK = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\((?:https?:/)?/[^() ]*\)")
_FORUM_TAG = re.compile(r"\[/?(?:b|i|u|url|color|size)(?:=[^\[\]]*)?\]")
_MOST_TRIES = 6


class Reading(NamedTuple):
    copies: int | None  # None if the line gives no count
    name: str
    extras: str = ""


def unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name)
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")


def uncommented(line: str) -> str:
    return _COMMENT.split(line, maxsplit=1)[0].strip()


def unlinked(line: str) -> str:
    """Without the links of Markdown, or the tags of a forum's post."""
    return _LINK.sub(r"\1", _FORUM_TAG.sub("", line) if "[/" in line else line)


def readings(line: str) -> Iterator[Reading]:
    """Counts and names to try: `15 Minutes` and `Fire // Ice` come before any stripping."""
    cuts = [match.start() for match in _COMMENT.finditer(line)][:_MOST_TRIES]
    for end in [len(line), *reversed(cuts)]:
        text = line[:end].strip()
        for whole in dict.fromkeys([text, _unbulleted(text)]):
            yield Reading(None, whole)
            for count, name in [*_counted(whole), (None, whole)]:
                for bare, extras in _stripped(name):
                    yield from _with_extras(count, bare, extras)
            for bare, extras in _stripped(whole):  # `Ash Hound x3 (EMB)`
                for count, name in _counted(bare):
                    yield from _with_extras(count, name, extras)
            if match := _COUNT_JOINED.fullmatch(whole):
                yield Reading(_number(match[1]), match[2])
            if match := _COUNT_BARE.fullmatch(whole):
                yield Reading(_number(match[2]), match[1])


def likeliest(line: str) -> Reading:
    """Of a line that names no known card."""
    text = _unbulleted(re.split(r"(?<!\S)#", line, maxsplit=1)[0].strip())
    count, name = next(_counted(text), (None, text))
    return next(_with_extras(count, *[*_stripped(name)][-1]), Reading(count, name))


def _with_extras(count: int | None, name: str, extras: str) -> Iterator[Reading]:
    """Brackets may hold the count. A line with two counts has no reading."""
    inner = _TIMES_IN_BRACKETS.search(extras)
    if count is None:
        inner = inner or _NUMBER_IN_BRACKETS.search(extras) or _AMONG_TAGS.search(extras)
    if count is None and inner:
        copies = int(next(filter(None, inner.groups())))
        yield Reading(copies, name, extras.replace(inner[0], "", 1))
    elif not inner:
        yield Reading(count, name, extras)


def _unbulleted(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def _counted(text: str) -> Iterator[tuple[int | None, str]]:
    if match := _COUNT_FIRST.fullmatch(text):
        yield _number(match[1]), match[2]
    if match := _COUNT_LAST.fullmatch(text):
        yield _number(match[2]), match[1].strip()


def _number(digits: str) -> int:
    return int(digits.replace("−", "-"))


def _stripped(name: str) -> Iterator[tuple[str, str]]:
    """The name, then ever shorter, each with what has been taken off it."""
    extras = ""
    for _ in range(_MOST_TRIES):
        yield name, extras
        if match := next(filter(None, (extra.search(name) for extra in _EXTRAS)), None):
            name, extras = name[: match.start()] + name[match.end() :], match[0] + extras
        elif name and name[0] == name[-1] and name[0] in "\"'*_":
            name = name[1:-1].replace(name[:1] * 2, name[:1]) if name[0] != "*" else name[1:-1]
        else:
            return
        if not name:
            return
