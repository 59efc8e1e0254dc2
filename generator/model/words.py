"""An edition's words. Text is translated as it is printed, so rules keep reading the original."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from pathlib import Path
from typing import Any

import yaml

from generator.expressions.values import show

_NOT_WORDS = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|<[\w/:-]+>|^\$[\w.]+$", re.DOTALL)
_FACT = re.compile(r"<[\w:-]+>|(?<!\{)\{[A-Z\d/:]+\}|(?<![\w)])[-+](?=\d)|(?<=\d)\+|%|\d+")
_GROUPING = re.compile(r"(?<=\d)[,.\s](?=\d{3}\b)")
_SAME_SIGNS = str.maketrans("−％٪＋", "-%%+")
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_\x00-\u024f]")


def _shipped_words(language: str) -> dict[str, str]:
    code = re.split("[-_]", language)[0].lower()
    path = Path(__file__).with_name("languages") / f"{code}.yaml"
    if not (code.isascii() and code.isalpha() and len(code) < 4 and path.is_file()):
        return {}
    return dict(yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader))


def _signs(text: str) -> str:
    return re.sub(r"\{%.*?%\}", "", text.translate(_SAME_SIGNS))


class Words:
    def __init__(self, language: str, table: Mapping[str, str] | None = None):
        self.language = language
        self.translating = table is not None
        self._shipped = _shipped_words(language)
        self._table = {text.strip(): said for text, said in (table or {}).items() if said}
        self._done = set(self._table.values())
        self.missing: dict[str, None] = {}  # in the order met
        self._on_missing: Callable[[str], object] = self.missing.setdefault

    def noting(self, on_missing: Callable[[str], object]) -> Words:
        """The same words, which tell `on_missing` of each text that has no translation."""
        words = copy(self)
        words._done, words._on_missing = set(self._done), on_missing
        return words

    def __call__(self, text: str) -> str:
        """The translation of a whole text, which may be a template."""
        if not self.translating:
            return text
        if (key := text.strip()) in self._table:
            return self._table[key]
        if text not in self._done and _WORD.search(_NOT_WORDS.sub("", key)):
            self._on_missing(key)
        return text

    def own(self, text: str) -> str:
        """One of Punchboard's own phrases, which a translator need not supply."""
        return self._table.get(text) or self._shipped.get(text, text)

    def slips(self) -> Iterator[tuple[str, str]]:
        """Each text whose translation lacks one of its icons or numbers, with that."""
        for text, said in self._table.items():
            ours, theirs = (
                set(_FACT.findall(_GROUPING.sub("", _signs(it)))) for it in (text, said)
            )
            may_be_words = {"1", "2", "3"} if theirs <= ours else set()
            if lost := ours - theirs - may_be_words - {"<br>", "<b>", "<i>"}:
                yield text, min(lost)

    def has(self, text: str) -> bool:
        return text.strip() in self._table

    def show(self, value: Any) -> str:
        """A value as text, translated."""
        if self.translating and isinstance(value, list):
            return ", ".join(map(self.show, value))
        return self(show(value))

    def finished(self, text: str) -> str:
        """Mark text that was built from translated parts."""
        if self.translating:
            self._done.add(text)
        return text
