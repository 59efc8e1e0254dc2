"""Finds the glossary's keywords in a text, to style and to explain them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import groupby

from generator.model.symbols import Notation
from generator.text.markup import Block, Span, escape
from generator.text.runs import REMINDER
from generator.text.written_symbols import is_in_name

_ICON = "\ufffc"
_LETTER = r"[^\W\u0e00-\U0010ffff]"  # from Thai on, words have no spaces round them
_GAP = "[ \xa0\u2010\u2011-]"  # within a term: `Armor-piercing` is `Armor Piercing`
_PLACEHOLDER = re.compile(r" ([NX])$")
_FIGURE = r"(?:[\d½¼¾⅓⅔]\w*|(?-i:[NX])\b)"
_JOINT = r"(?:[-–−+×*/.,:'’~\xa0\u202f]| [+×~] | (?=\d{3}\b))"  # 1,000 and 1-3 and 2d6 + 1
_NUMBER = rf"[-+−$€£.]?{_FIGURE}(?:{_JOINT}(?=\d){_FIGURE}|(?:[-+×*/]| [+×] ){_FIGURE})*+[%+]?"
_UP_TO = rf"(?: (?:[-–]|to|or) (?=\d){_NUMBER}(?=[.,;:!)]|$| \())?"  # not `Ward 2 to 3 units`
_REST = (  # `1 1/2` and `2 + your level`, but not `Ward 2 + Haste`
    r"(?: \d/\d+\b| (?:[-+×x]|plus|minus|times) (?:(?:your|the|its|their|half) [\w' ]{1,30}|\d+)"
    r"(?=[.,;:!)]|$| \())?"
)
_SIGNS = r"(?:\{[^{}]{1,12}\}|\[[^\[\]]{1,12}\]|\ufffc)+"
_AMOUNT = rf"(?:[ \xa0]({_SIGNS}|{_NUMBER}{_REST}{_UP_TO}\ufffc*))"
_ABBREVIATIONS = (
    "vs",
    "e.g",
    "i.e",
    "Mr",
    "Mrs",
    "Dr",
    "St",
    "approx",
    "max",
    "min",
    "No",
    "p",
    "pg",
)
_NO_ABBREVIATION = "".join(rf"(?<!\b{re.escape(it)})" for it in _ABBREVIATIONS)
_SENTENCE_END = re.compile(
    rf"(?:{_NO_ABBREVIATION}[.!?][\"”’)]*(?= (?![a-z])|$)(?![^(]*\))|。|(?=\n)|$)"
)
_ALTERED = re.compile(
    r"\b(?:non-|(?:double|triple|first|half|super|mega|greater|lesser|improved)[ -]"
    r"|(?:\w+n['’]t|cannot|not?|never|without|los(?:es?|t|ing)|lacks?)"
    r" (?:(?:longer|ever|be|ha(?:ve|s|d)|or"
    r"|(?:gain|get|give|grant|keep|use)(?:s|n|d|ed)?) ){0,3})$",
    re.IGNORECASE,
)
_HAS_IT = re.compile(
    rf"(?:^|{_NO_ABBREVIATION}[.!?•\n\ufffc\"“(]|[^a-z]:|(?:keywords|abilities|traits|play|attack|turn):"
    r"|(?:^|[.!?:] )(?:(?:this|it|you)(?: \w+)? )?"
    r"(?:has|gains?|gets?|give|grant|add|apply|inflicts?|may)) *$",
    re.IGNORECASE,
)
_SCALED = re.compile(
    r" (?:per|of|for (?:each|every)) | (?:[-+×x*/÷]|plus|minus|times) (?:[a-z\ufffc{]|[A-Z]{2})"
    r"| (?:[×x*÷]|times) |×|, \d+(?:,| or | if | when | while )"
    r"| (?!this|plus|unless|always|has|was)[a-z]{3,}s\b"  # `Poison 2 enemies`
    r"| (?:fewer|less|[dD]\d+|dice|die)\b|,? or \d"
    r"|(?<=\d/\d) (?:your|its|their|the)\b"
    r"| ?\ufffc|\d| [-+] \d"  # more of a price
)
_UNIT = re.compile(
    r" (?!(?:\w+ly|again|also|first|here|instead|now|once|too)\b)([a-z]+)(?:[.,;]|$)"
)
_GOES_ON = re.compile(
    r"['’]s| (?!(?:and|or|until|this|while|when|if|for|to|vs|a|each|per)\b)\w"
)  # `Flying enemies`
_NO_AMOUNT = (  # `X-ray`, `the N edge`, `N or S`
    r"-(?i:ray|axis|wing|shaped?)|/A\b|(?:[,/] ?| (?:or|and|to) )[SEW]\b"
    r"|(?:(?<=\bthe .)|(?<=\ban .))[ -](?:edge|side|wall|axis|shape|pattern|mark|symbol)\b"
)
_AND = re.compile(r",? (?:(?:and|n?or|&) )?|/")
_KEYWORD_TAGS = {"underline": "u", "small-caps": "sc"}
KEYWORD_STYLES = ("none", "bold", "italic", *_KEYWORD_TAGS)


def _is_plain_noun(match: re.Match[str]) -> bool:
    """`the rest of your hand` has no keyword Rest, nor `a charge counter` or `in a draw.`"""
    before, after = match.string[: match.start()], match.string[match.end() :]
    has_article = re.search(r"(?i)\b(?:the|an?) $", before[-5:])
    return bool(
        re.match(r" (?:counter|marker)s?\b", after)
        or (before.endswith(("free of ", " in ", " at ")) and re.match(r" of |[.,]|$", after))
        or (has_article and re.match(r" of |[.,]", after))
    )


def _is_inch_mark(text: str, at: int) -> bool:
    """As in `Range 12"`, where no quotation is open."""
    is_quoted = len(re.findall(r'“|(?<!\d)["”]', text[:at])) % 2
    return text[at : at + 1] in ('"', "”", "″") and not is_quoted


class Keywords:
    """`meanings` gives the glossary, once it is needed. A term `Ward N` takes a number."""

    def __init__(
        self,
        meanings: Callable[[], Mapping[str, str]],
        notation: Notation | None,
        names: Callable[[], Iterable[str]] = tuple,
    ):
        self._meanings = meanings
        self._all_names = names
        self._notation = notation

    @cached_property
    def _terms(self) -> list[tuple[str, str, str]]:
        """Each one's word, placeholder and meaning; the longest first, `Ward N` before `Ward`."""
        terms = [
            (_PLACEHOLDER.sub("", term).strip(), "".join(_PLACEHOLDER.findall(term)), meaning)
            for term, meaning in self._meanings().items()
        ]
        return sorted((it for it in terms if it[0]), key=lambda it: (-len(it[0]), not it[1]))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        # Two groups for each term: its word, and its amount.
        plain = {word.casefold() for word, letter, _ in self._terms if not letter}
        each = [
            f"({_GAP.join(map(re.escape, re.split(_GAP, word)))})(?!{_LETTER})"
            + (_AMOUNT + "?" * (word.casefold() not in plain) if letter else "()")
            for word, letter, _ in self._terms
        ]
        return re.compile(rf"\\?(?<!{_LETTER})(?:{'|'.join(each) or '(?!)'})", re.IGNORECASE)

    @cached_property
    def _names(self) -> list[str]:
        """Of pieces, such as `Flying Pig`, in which a keyword is only a word."""
        found = ((name, self._pattern.search(name)) for name in set(self._all_names()))
        return [name for name, it in found if it and it[0] != name]

    def occur_in(self, text: str) -> bool:
        return bool(self._pattern.search(text))

    def marked(
        self, blocks: list[Block], style: str, most: int, read: Callable[[str], list[Block]]
    ) -> tuple[list[Block], int]:
        """With each keyword styled, and the first `most` explained; and how many were."""
        explained: set[object] = set()
        marked, count = [], 0
        for block in blocks:
            signs = [it._replace(text=each) for it in block.spans for each in it.text or [""]]
            text = "".join([it.text or _ICON for it in signs])
            notes: dict[int, list[Span]] = {}
            lead, end = "", 0
            for match in self._pattern.finditer(text):
                if not (end and _AND.fullmatch(text, end, match.start())):
                    lead = text[: match.start()]  # `loses Flying and Guard` loses both
                start, end = match.span()
                if text[start] == "\\":
                    signs[start] = Span("")
                    continue
                if any(is_in_name(match, name) for name in self._names):
                    continue
                if match[0].islower() and _is_plain_noun(match):
                    continue
                signs[start:end] = [_styled(it, style) for it in signs[start:end]]
                number = ((match.lastindex or 1) - 1) // 2
                amount = signs[slice(*match.span(2 * number + 2))] if match[2 * number + 2] else []
                amount += signs[end : end + 1] if amount and _is_inch_mark(text, end) else []
                _, letter, meaning = self._terms[number]
                if re.match(r"[.:]? *\(", text[end:]):
                    explained.add(number)  # by the designer
                unit = _UNIT.match(text, end)
                is_other = unit and unit[1] not in meaning.lower()  # `Ward 2 life`, of "Pay {N}"
                is_signed = amount and amount[0].text in ("+", "-", "−")  # `Range +1` is no range
                is_sum = text.startswith(" + ", end) and not self._pattern.match(text, end + 3)
                is_scaled = amount and (_SCALED.match(text, end) or is_other or is_signed or is_sum)
                if is_scaled or _ALTERED.search(lead) or re.match(r"-[^\W\d]", text[end:]):
                    continue  # its meaning is not true here
                said = number, tuple(it.text or it.icon for it in amount)  # Ward 2 is not Ward 3
                is_new = explained.isdisjoint([number, said])
                if is_new and count < most and meaning and (amount or not letter):
                    explained.add(said)
                    count += 1
                    stop = next(_SENTENCE_END.finditer(text, end)).end()
                    filled = self._filled(meaning, letter, amount) if letter else meaning
                    if amount and self._is_repeated(match, stop):
                        filled = f"{escape(self._terms[number][0])} {_written(amount)}: {filled}"
                    elif not _HAS_IT.search(lead) or _GOES_ON.match(text, end):
                        filled = f"{escape(self._terms[number][0])}: {filled}"
                    notes.setdefault(stop, []).extend(_reminder(read(filled)))
            for stop in sorted(notes, reverse=True):
                opening, closing = (Span(it, styles=(REMINDER,)) for it in "()")
                signs[stop:stop] = [Span(" "), opening, *notes[stop][1:], closing]
            marked.append(block._replace(spans=_joined(signs)))
        return marked, count

    def _is_repeated(self, match: re.Match[str], stop: int) -> bool:
        """With another amount in its sentence: the reminder must say which one it is for."""
        start = match.string.rfind(". ", 0, match.start()) + 1
        found = self._pattern.finditer(match.string, start, stop)
        return any(it.lastindex == match.lastindex and it[0] != match[0] for it in found)

    def _filled(self, meaning: str, letter: str, amount: list[Span]) -> str:
        """`{N}` is the amount as a symbol, if the game can draw it as one."""
        written = _written(amount)
        braced = "{" + written + "}"
        if not (written.isalnum() and self._notation and self._notation.read(braced)):
            braced = written
        meaning = re.sub(rf"(?<=\d)(?={letter}\b)", "×", meaning)  # 2X
        if re.search(r"\w ?[-–+] ?\w", written):  # twice 2-3 is not 2×2-3
            in_a_sum = rf"(?<=[×*/÷]){letter}\b|\b{letter}(?= ?[-+×*/÷] ?\d)"
            meaning = re.sub(in_a_sum, f"({letter})", meaning)
        pattern = rf"\{{{letter}\}}|\b{letter}(?:\b|(?=[dD]\d))(?!{_NO_AMOUNT})"
        return re.sub(pattern, lambda it: written if it[0] == letter else braced, meaning)


def _written(amount: list[Span]) -> str:
    return "".join([f"<{it.icon}>" if it.icon else it.text for it in amount])


def _styled(span: Span, style: str) -> Span:
    if style in ("bold", "italic"):
        return span._replace(bold=True) if style == "bold" else span._replace(italic=True)
    tag = _KEYWORD_TAGS.get(style, style)
    return (
        span if style == "none" or tag in span.styles else span._replace(styles=(*span.styles, tag))
    )


def _reminder(meaning: list[Block]) -> list[Span]:
    """Its spans, after a space."""
    spans = [it for block in meaning for it in (Span(" "), *block.spans)]
    return [it._replace(styles=(REMINDER, *it.styles)) for it in spans]


def _joined(signs: list[Span]) -> list[Span]:
    spans: list[Span] = []
    for look, group in groupby(signs, lambda it: it._replace(text="")):
        if look.icon:
            spans += group
        elif text := "".join([it.text for it in group]):
            spans.append(look._replace(text=text))
    return spans
