"""The ways in which one pasted line may mean a count and a card, the most literal first."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

_QUOTES = dict.fromkeys("\"'‘’‚‛“”„‟«»‹›`´′″ʼ", "'")
_ALIKE = str.maketrans(
    {**_QUOTES, **dict.fromkeys("‐‑‒–—−", "-"), **dict.fromkeys("\u200b\u2060\ufeff\u00ad", "")}
)
_BULLET = re.compile(r"(?:[-*+–—](?= )|[•◦▪·]|\d{1,3}[.)](?= )) ?")
_COMMENT = re.compile(r"(?<!\S)(?:#|//)|(?<=[\w)])(?:#(?!\d)|//)")
_COUNT = r"([-−]?\d{1,18})"
_COUNT_FIRST = re.compile(rf"[x×]?{_COUNT}(?: ?[x×*] | ?× ?| ?[,;:|] ?| - | )(.+)", re.IGNORECASE)
_COUNT_JOINED = re.compile(rf"{_COUNT}x?(\D.*)", re.IGNORECASE)
_COUNT_LAST = re.compile(
    rf"(.+?)(?: \(?[x×*] ?| ?× ?| ?[,;:|] ?| - )['\"]?{_COUNT}[x×]?\)?['\"]?,?", re.IGNORECASE
)
_COUNT_IN_BRACKETS = re.compile(r"(.+) \((\d{1,2})\)")
_COUNT_BARE = re.compile(rf"(.+) {_COUNT}[x×]?")
_EXTRAS = (
    re.compile(r" ?[•●○◦·★☆]+$"),  # influence pips
    re.compile(r" (?:\*\w+\*|_\([^()]*\)_|\^[^^]*\^|<[^<>]*>)$"),  # foil marks and tags
    re.compile(r" ?(?:\([^()]*\)|\[[^\[\]]*\])(?: #?[\w★-]{0,6}\d[\w★-]{0,3})?$"),  # set, number
    re.compile(r"^\[[^\[\]]*\] ?"),
    re.compile(r" ?[,;:]+$"),
)
_LINK = re.compile(r"\[([^\[\]]+)\]\(https?://[^() ]*\)")
_MOST_TRIES = 6


def folded(name: str) -> str:
    """A name without its letter case, its spacing, or the style of its quotes and dashes."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name.translate(_ALIKE))
    return " ".join(name.replace('"', "'").replace("`", "'").casefold().split())


def unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name)
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")


def uncommented(line: str) -> str:
    return _COMMENT.split(line, maxsplit=1)[0].strip()


def readings(line: str) -> Iterator[tuple[int, str]]:
    """Counts and names to try: `15 Minutes` and `Fire // Ice` come before any stripping."""
    cuts = [match.start() for match in _COMMENT.finditer(line)][:_MOST_TRIES]
    for end in [len(line), *reversed(cuts)]:
        text = line[:end].strip()
        for whole in dict.fromkeys([text, _unbulleted(text)]):
            yield 1, whole
            if match := _COUNT_IN_BRACKETS.fullmatch(whole):
                yield int(match[2]), match[1]
            for count, name in [*_counted(whole), (1, whole)]:
                yield from ((count, bare) for bare in _stripped(name))
            for bare in _stripped(whole):  # `Ash Hound x3 (EMB)`
                yield from _counted(bare)
            if match := _COUNT_JOINED.fullmatch(whole):
                yield _number(match[1]), match[2]
            if match := _COUNT_BARE.fullmatch(whole):
                yield _number(match[2]), match[1]


def likeliest(line: str) -> tuple[int | None, str]:
    """The count, if it has one, and the name of a line that names no known card."""
    text = _unbulleted(re.split(r"(?<!\S)#", line, maxsplit=1)[0].strip())
    count, name = next(_counted(text), (None, text))
    return count, [*_stripped(name)][-1]


def _unbulleted(text: str) -> str:
    bullet = _BULLET.match(text)
    return _LINK.sub(r"\1", text[bullet.end() :] if bullet else text)


def _counted(text: str) -> Iterator[tuple[int, str]]:
    if match := _COUNT_FIRST.fullmatch(text):
        yield _number(match[1]), match[2]
    if match := _COUNT_LAST.fullmatch(text):
        yield _number(match[2]), match[1].strip()


def _number(digits: str) -> int:
    return int(digits.replace("−", "-"))


def _stripped(name: str) -> Iterator[str]:
    for _ in range(_MOST_TRIES):
        yield name
        shorter = next((cut for extra in _EXTRAS if (cut := extra.sub("", name)) != name), None)
        if shorter is None and name and name[0] == name[-1] and name[0] in "\"'*_":
            shorter = name[1:-1].replace(name[:1] * 2, name[:1]) if name[0] != "*" else name[1:-1]
        if not shorter:
            return
        name = shorter
