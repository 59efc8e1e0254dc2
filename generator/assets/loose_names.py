"""What a picture's file and a card have in common, when one is named loosely after the other."""

from __future__ import annotations

import re
import unicodedata

_LEADING_NUMBER = re.compile(r"^0\d+[\s._)-]*|^\d+\s*[._)-][\s._)-]*")
_VERSIONS = re.compile(r"(?:[\s_.-]+(?:final|copy|v\d+)|\s*\((?:\d+|final)\))+$", re.IGNORECASE)
_UNSPOKEN = re.compile("[\u0300-\u036f'\u2018\u2019`]")  # accents and apostrophes
_BREAK = re.compile(r"(?:[\s_,.:;!?&()\"\u201c\u201d\u2013\u2014]|(?<=.)-|#(?=\d))+")  # -1 is not 1


def gist(name: str) -> str:
    """Its words run together. Numbers stay apart, so that 1-2 is not 12."""
    plain = _UNSPOKEN.sub("", unicodedata.normalize("NFD", name.casefold()))
    plain = re.sub(r"(?<=[ _])-(?=\d)", "−", plain)  # a minus, and no gap
    words = " ".join(it for it in _BREAK.split(plain) if it not in ("", "and"))
    return re.sub(r"(?<!\d) | (?!\d)", "", words)


def file_gists(stem: str) -> set[str]:
    """With and without the number before it, and the version after it."""
    stems = {stem, _VERSIONS.sub("", stem)}
    unnumbered = {_LEADING_NUMBER.sub("", it) for it in stems}
    return {gist(it) for it in stems | {it for it in unnumbered if it[:1].isalpha()}} - {""}


def numbers_in(stem: str) -> list[str]:
    """With their signs; a Roman one too, at its end."""
    bare = _LEADING_NUMBER.sub("", _VERSIONS.sub("", stem)).lower()
    return re.findall(r"(?:\+|(?<=[ _])-)?[1-9]\d*|(?<=[ _-])[ivx]+$", bare)
