"""Finds a game's own terms in a text: its symbols, and the keywords of its glossary."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby

from generator.frame import Fault
from generator.model.symbols import Notation, is_choice
from generator.text.markup import Block, Span, escape
from generator.text.runs import REMINDER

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
_AMOUNT = rf"(?:[ \xa0]({_SIGNS}|{_NUMBER}{_REST}{_UP_TO}\ufffc*))?"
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
_WRITTEN = re.compile(
    r"(\\?)(\{[^{}\n]{1,24}\}|\[[^\[\]\n]{1,24}\]|(?<![\w.,$€£¥])\d{1,2}[A-Z]+\b)"
)
_BEFORE_A_LABEL = re.compile(  # `Roll 2D` and `room 3B` are no costs
    r"\b(?:(?:re-?)?rolls?|room|row|seat|space|square|hex|area|zone|stage|act|agenda|chapter|phase"
    r"|step|side|rule|section|page|scenario|level|tile|read|see|entry|paragraph|on|onto|at|in|into"
    r"|(?:go|move|advance|return|turn|flip)s? to) $",
    re.IGNORECASE,
)
_AFTER_A_LABEL = re.compile(r" (?:game|player|mode|variant|dice|roll|phone|bulb)s?\b")  # 2P games
_OF_PAYING = re.compile(
    r"\b(?:pa[iy]|cost|spen[dt]|add|gain|get|los|produc|refund|receiv|worth|discount|reduc)[^.]*$"
    r"|\b(?:for|with|or|and|plus) $",
    re.IGNORECASE,
)
_UNIT = re.compile(r"\d+(?:[ACGHMSVX]P|[AP]M|[CK]M|KG|ST|ND|RD|TH)")
_ALTERED = re.compile(
    r"\b(?:non-|(?:double|triple|first|half|super|mega|greater|lesser|improved)[ -]"
    r"|(?:can['’]t|cannot|not?|never|loses?) (?:(?:be|have|gain|get|given|use) ){0,2})$",
    re.IGNORECASE,
)
_HAS_IT = re.compile(
    r"(?:^|[^\w ]|\b(?:and|or|has|have|gains?|gets?|gives?|grants?|add|apply|inflicts?|may)) *$",
    re.IGNORECASE,
)
_GOES_ON = re.compile(
    r" (?!(?:and|or|until|this|while|when|if|for|to|a|each|per)\b)\w"
)  # `Flying enemies`
_AND = re.compile(r",? (?:(?:and|n?or|&) )?|/")
_LIKE_A_COST = re.compile(r"[A-Z0-9/:{}\[\]]+")
_KEYWORD_TAGS = {"underline": "u", "small-caps": "sc"}
KEYWORD_STYLES = ("none", "bold", "italic", *_KEYWORD_TAGS)


def with_symbols(
    blocks: list[Block], notation: Notation, names: Sequence[str], slips: list[Fault]
) -> list[Block]:
    """Each symbol becomes an icon, named as it is written in braces; but not within `names`."""
    return [
        block._replace(
            spans=[it for span in block.spans for it in _symbols(span, notation, names, slips)]
        )
        for block in blocks
    ]


def like_symbols(names: Iterable[str]) -> list[str]:
    """Those such as `3D Printer`, a word of which could be read as a cost."""
    found = ((name, _WRITTEN.search(name)) for name in set(names))
    return [name for name, it in found if it and it[2][0].isdigit() and it[2] != name]


def as_cost(markup: str, notation: Notation, slips: list[Fault]) -> list[Block] | None:
    """For a text that may be nothing but symbols, such as `RR` or `3`."""
    if symbols := notation.read_cost(markup):
        costs = [notation.read(it) or [] for it in markup.split(", ")]
        costs = costs if len(costs) < len(symbols) else [symbols]  # `R, R, G` is one cost
        each = ([Span(", "), *(Span("", icon=str(it)) for it in cost)] for cost in costs)
        return [Block([span for spans in each for span in spans][1:])]
    is_like = markup != "N/A" and "{" not in markup and _LIKE_A_COST.fullmatch(markup)
    if is_like and not is_choice(markup) and notation.names & set(markup):
        slips += [_unknown(markup)] if re.search(r"\d", markup) or len(markup) < 4 else []
    return None


def may_have_symbols(markup: str) -> bool:
    return bool(_WRITTEN.search(markup))


def _symbols(
    span: Span, notation: Notation, names: Sequence[str], slips: list[Fault]
) -> Iterator[Span]:
    if span.icon:
        yield span
        return
    start = 0
    for match in _WRITTEN.finditer(span.text):
        written = match[2]
        if written[0].isdigit() and not match[1] and _is_no_cost(match, names):
            continue
        symbols = notation.read(written)
        if written[0] != "{" and not any(
            set(it.names) - {"X"} & notation.names for it in symbols or ()
        ):
            # `2X` is a product, and `[1]` a number unless it stands beside a symbol.
            beside = span.text[match.start() - 1 : match.start()] + span.text[match.end() :][:1]
            symbols = symbols if written[0] == "[" and set(beside) & set("[]") else None
        if not symbols:
            if written[0] == "{" and not match[1] and _LIKE_A_COST.fullmatch(written.upper()):
                slips.append(_unknown(written))
            continue
        if written[0].isdigit() and not match[1] and _may_be_a_word(match, len(symbols)):
            message = f" has {written}, which prints as symbols"
            hint = f"write {{{written}}} if that is meant, or \\{written} to print it as typed"
            slips.append(Fault("warning", "unknown-symbol", message, hint))
        if before := span.text[start : match.start()]:
            yield span._replace(text=before)
        if match[1]:
            yield span._replace(text=written)
        else:
            yield from (span._replace(text="", icon=str(symbol)) for symbol in symbols)
        start = match.end()
    if rest := span.text[start:]:
        yield span._replace(text=rest)


def _is_no_cost(match: re.Match[str], names: Sequence[str]) -> bool:
    is_label = _BEFORE_A_LABEL.search(match.string, max(0, match.start() - 12), match.start())
    is_label = is_label or _AFTER_A_LABEL.match(match.string, match.end())
    return bool(is_label) or any(_is_in(match, it) for it in names)


def _may_be_a_word(match: re.Match[str], symbols: int) -> bool:
    """`3AP`; and `exit 2B`, where no word speaks of paying."""
    if _UNIT.fullmatch(match[0]):
        return symbols > 2
    before = match.string[max(0, match.start() - 40) : match.start()]
    is_label = re.fullmatch(r"\d+[A-F]", match[0]) and re.search(r"[a-z] $", before)
    return bool(is_label) and not _OF_PAYING.search(before)


def _is_plain_noun(match: re.Match[str]) -> bool:
    """`the rest of your hand` has no keyword Rest."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    return before[-5:].lower().lstrip() == "the " and after.startswith(" of ")


def _is_in(match: re.Match[str], name: str) -> bool:
    start = match.start() - name.find(match[0])
    return match[0] in name and match.string[start:].lower().startswith(name.lower())


def _unknown(written: str) -> Fault:
    message = f" has {written}, which is not made of the game's symbols, so it prints as typed"
    return Fault("warning", "unknown-symbol", message, "declare each letter under `symbols`")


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
        """Each one's word, placeholder and meaning, the longest first."""
        terms = [
            (_PLACEHOLDER.sub("", term).strip(), "".join(_PLACEHOLDER.findall(term)), meaning)
            for term, meaning in self._meanings().items()
        ]
        return sorted((it for it in terms if it[0]), key=lambda it: -len(it[0]))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        # Two groups for each term: its word, and its amount.
        each = [
            f"({_GAP.join(map(re.escape, re.split(_GAP, word)))})(?!{_LETTER})"
            + (_AMOUNT if letter else "()")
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
                if any(match[0] in name and _is_in(match, name) for name in self._names):
                    continue
                if match[0].islower() and _is_plain_noun(match):
                    continue
                signs[start:end] = [_styled(it, style) for it in signs[start:end]]
                number = ((match.lastindex or 1) - 1) // 2
                amount = signs[slice(*match.span(2 * number + 2))] if match[2 * number + 2] else []
                _, letter, meaning = self._terms[number]
                if re.match(r"[.:]? *\(", text[end:]):
                    explained.add(number)  # by the designer
                is_scaled = amount and re.match(
                    r" (?:per|for (?:each|every)) |×|, \d+(?:,| or )", text[end:]
                )
                if is_scaled or _ALTERED.search(lead) or re.match(r"-[^\W\d]", text[end:]):
                    continue  # its meaning is not true here
                said = number, tuple(it.text or it.icon for it in amount)  # Ward 2 is not Ward 3
                is_new = explained.isdisjoint([number, said])
                if is_new and count < most and meaning and (amount or not letter):
                    explained.add(said)
                    count += 1
                    stop = next(_SENTENCE_END.finditer(text, end)).end()
                    filled = self._filled(meaning, letter, amount) if letter else meaning
                    if not _HAS_IT.search(lead) or _GOES_ON.match(text, end):
                        filled = f"{escape(self._terms[number][0])}: {filled}"
                    notes.setdefault(stop, []).extend(_reminder(read(filled)))
            for stop in sorted(notes, reverse=True):
                opening, closing = (Span(it, styles=(REMINDER,)) for it in "()")
                signs[stop:stop] = [Span(" "), opening, *notes[stop][1:], closing]
            marked.append(block._replace(spans=_joined(signs)))
        return marked, count

    def _filled(self, meaning: str, letter: str, amount: list[Span]) -> str:
        """`{N}` is the amount as a symbol, if the game can draw it as one."""
        written = "".join([f"<{it.icon}>" if it.icon else it.text for it in amount])
        braced = "{" + written + "}"
        if not (written.isalnum() and self._notation and self._notation.read(braced)):
            braced = written
        meaning = re.sub(rf"(?<=\d)(?={letter}\b)", "×", meaning)  # 2X
        pattern = rf"\{{{letter}\}}|\b{letter}\b(?!-(?i:ray|axis|wing))"
        return re.sub(pattern, lambda it: written if it[0] == letter else braced, meaning)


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
