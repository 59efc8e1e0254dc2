"""A column of a card table, and what its header and values suggest."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean

from generator.expressions.numbers import LONG_DECIMAL
from generator.expressions.values import show
from generator.model.fields import ALWAYS_TEXT
from generator.model.pieces import BUILT_IN
from generator.model.scalars import is_blank, plain
from generator.scaffold.art import Art
from generator.source.nodes import Node, Scalar
from generator.text.newlines import newline_signs

SHORT = 24  # characters: a longer value wants a paragraph
NUMBER = re.compile(r"[-+−]?\d*\.?\d+")
LEFT_OUT = ("lost_art", "private")

# By role: the words of a header that suggest it, the likeliest first.
_WORDS = {
    "name": "name title card nom nombre nome naam namn nazwa titel titre titulo título karte carte"
    " carta heading label word term item",
    "cost": "cost price mana energy kosten preis coût cout prix coste costo custo precio",
    "type": "type types category kind class suit typ tipo art faction group family",
    "text": "text rules effect description ability desc body texte texto testo effekt effet efecto"
    " beschreibung instructions question prompt front does rule",
    "flavor": "flavor flavour lore quote snark fluff story tagline",
    "art": "art image picture img illustration artwork photo pic portrait bild imagen",
    "icon": "icon symbol gameicon glyph",
    "color": "color colour farbe couleur",
    "list": "keywords tags traits subtypes",
}
# What other card tools read as a new line, a comma and a quotation mark.
_ESCAPES = {"\\q": '"', "\\c": ","}


def spaced(header: str) -> str:
    """`AngryName` and `angry_name` in two words."""
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|_", " ", header)


def header_rank(header: str, role: str) -> float | None:
    """How well a header suggests the role; lower is better."""
    words, own = _WORDS[role].split(), re.findall(r"[^\W\d_]+", spaced(header).lower())
    ranks = [words.index(word) for word in own if word in words]
    return min(ranks) + 100 * (len(own) - 1) if ranks else None


@dataclass
class Column:
    key: str  # the field name that its header gives
    header: str
    values: list[str]  # those that are not blank
    is_nested: bool = False  # it holds YAML lists or mappings
    name: str = ""  # the field name in the new game
    role: str = ""
    pictures: dict[str, Art] = field(default_factory=dict)
    icons: list[Art] = field(default_factory=list)  # the designer's own, that its tags name
    missing: list[str] = field(default_factory=list)  # the pictures or icons that were not found
    rivals: dict[str, list[str]] = field(default_factory=dict)  # several files that fit a name
    replace: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, key: str, nodes: list[Node]) -> Column:
        header = next((it.column for it in nodes if isinstance(it, Scalar)), "")
        given = [it for it in nodes if not is_blank(it)]
        values = [it.text if isinstance(it, Scalar) else show(plain(it)) for it in given]
        return cls(key, header or key, values, not all(isinstance(it, Scalar) for it in given))

    @cached_property
    def length(self) -> float:
        return fmean(map(len, self.values)) if self.values else 0.0

    @cached_property
    def longest(self) -> int:
        return max(map(len, self.values), default=0)

    @cached_property
    def distinct(self) -> list[str]:
        return list(dict.fromkeys(self.values))

    @cached_property
    def words(self) -> set[str]:
        return set(re.findall(r"[^\W_]+", spaced(self.header).lower()))

    @cached_property
    def is_number(self) -> bool:
        """Most of its values are: a cost may have an X among them."""
        return self.share(NUMBER.pattern) > 0.7

    @cached_property
    def is_list(self) -> bool:
        if self.is_nested or self.length >= SHORT or self.key in (*ALWAYS_TEXT, *BUILT_IN):
            return False
        sign = ";" if self.rank("list") is not None else r"\w;\w"  # prose has a space after it
        return any(re.search(sign, it) for it in self.values)

    @property
    def is_words(self) -> bool:
        return not (self.is_number or self.is_list or self.is_nested)

    @cached_property
    def has_long_decimals(self) -> bool:
        """As the results of formulas do."""
        return self.is_number and any(map(LONG_DECIMAL.fullmatch, self.distinct))

    @property
    def is_rounded(self) -> bool:
        return self.has_long_decimals and self.role in ("stat", "figure")

    def share(self, pattern: str) -> float:
        """How many of its values match, from 0 to 1."""
        matches = re.compile(pattern, re.DOTALL).fullmatch
        return fmean(bool(matches(it)) for it in self.values) if self.values else 0.0

    def rank(self, role: str) -> float | None:
        return header_rank(self.header, role)

    def typed_signs(self) -> dict[str, str]:
        """The signs of other card tools that it holds, each with its meaning."""
        text = " ".join(self.distinct)
        escapes = {sign: new for sign, new in _ESCAPES.items() if sign in text}
        return dict.fromkeys(newline_signs(text), "<br>") | escapes
