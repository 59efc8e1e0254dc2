"""Finds a game's symbols in a text: `{T}`, `[W/U]` and `2RR`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from generator.frame import Fault
from generator.model.symbols import Notation, Symbol, is_choice
from generator.text.markup import Block, Span

_WRITTEN = re.compile(
    r"(\\?)(\{[^{}\n]{1,24}\}|\[[^\[\]\n]{1,24}\]|(?<![\w.,$€£¥])\d{1,2}[A-Z]+\b)"
)
_BEFORE_A_LABEL = re.compile(  # `Roll 2D` and `room 3B` are no costs
    r"\b(?:(?:re-?)?rolls?|room|row|seat|space|square|hex|area|zone|stage|act|agenda|chapter|phase"
    r"|step|side|rule|section|page|scenario|level|tile|read|see|entry|paragraph|on|onto|at|in|into"
    r"|range|within|grid|sector|cell|location|reveal|(?:next|flip|find|take) card:?"
    r"|(?:go|move|advance|return|turn|flip)s? to)s?"
    r" (?:\d{1,2}[A-Z](?:,| or| and|, or|, and| to) ){0,9}$",
    re.IGNORECASE,
)
_AFTER_A_LABEL = re.compile(r" (?:game|player|mode|variant|dice|roll|phone|bulb)s?\b")  # 2P games
_OF_PAYING = re.compile(
    r"\b(?:pa[iy]|cost|spen[dt]|add|gain|get|los|produc|refund|receiv|worth|discount|reduc)[^.]*$"
    r"|\b(?:for|with|plus) (?:\w+ (?:or|and) )?$|^\d\w* (?:or|and) $",
    re.IGNORECASE,
)
_ROLLING = re.compile(r"(?i)roll(?:(?!pay|gain|spend)[^.]){0,80}$")
_UNIT = re.compile(r"\d+(?:[ACGHMSVX]P|[AP]M|[CK]M|KG|ST|ND|RD|TH)")
_NO_SYMBOL = re.compile(r"\[[A-Za-z]\][a-z]{2}|\[\d*[dD](?:4|6|8|10|12|20|100)\]")  # [S]mall, [D6]
_LIKE_A_COST = re.compile(r"[A-Z0-9/:{}\[\]]+")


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
        if len(costs) == len(symbols) and len(re.findall(r"\d+", markup)) < 2:
            costs = [symbols]  # `2, R, G` is one cost, and `1, 2, 3` is three
        each = ([Span(", "), *(Span("", icon=str(it)) for it in cost)] for cost in costs)
        return [Block([span for spans in each for span in spans][1:])]
    is_like = (
        not notation.is_no_cost(markup) and "{" not in markup and _LIKE_A_COST.fullmatch(markup)
    )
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
        if _NO_SYMBOL.match(span.text, match.start()):
            continue
        symbols = notation.read(written)
        own = notation.names - {"X"} if written[0].isdigit() else notation.names
        if written[0] != "{" and all(own.isdisjoint(it.names) for it in symbols or ()):
            # `2X` is a product, and `[1]` a number unless it stands beside a symbol.
            beside = span.text[match.start() - 1 : match.start()] + span.text[match.end() :][:1]
            symbols = symbols if written[0] == "[" and set(beside) & set("[]") else None
        if not symbols:
            has_amount = written[1:].partition(":")[0] in notation.names  # `{G:+2}`
            is_like = has_amount or _LIKE_A_COST.fullmatch(written.upper())
            if written[0] == "{" and not match[1] and is_like:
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
            yield from _drawn(span, written, symbols, notation)
        start = match.end()
    if rest := span.text[start:]:
        yield span._replace(text=rest)


def _drawn(span: Span, written: str, symbols: list[Symbol], notation: Notation) -> Iterator[Span]:
    """`{2G/3U}` is one cost or another, and has no disc split between G and 3."""
    inside = written.strip("{}[]")
    is_either = len(symbols) > 1 and is_choice(inside)
    costs = [notation.read(it) or [] for it in inside.split("/")] if is_either else [symbols]
    for index, cost in enumerate(costs):
        yield from [span._replace(text="/")] if index else ()
        yield from (span._replace(text="", icon=str(symbol)) for symbol in cost)


def _is_no_cost(match: re.Match[str], names: Sequence[str]) -> bool:
    is_label = _BEFORE_A_LABEL.search(match.string, max(0, match.start() - 60), match.start())
    is_label = is_label or _AFTER_A_LABEL.match(match.string, match.end())
    if match[0].endswith("D"):  # `Roll 2D to hit and 1D to wound`
        is_label = is_label or _ROLLING.search(match.string, 0, match.start())
    return bool(is_label) or any(is_in_name(match, it) for it in names)


def _may_be_a_word(match: re.Match[str], symbols: int) -> bool:
    """`3AP`; and `exit 2B`, where no word speaks of paying."""
    if _UNIT.fullmatch(match[0]):
        return symbols > 2
    before = match.string[max(0, match.start() - 40) : match.start()]
    is_label = re.fullmatch(r"\d+[A-Z]", match[0]) and (
        re.search(r"\b[a-z]+ (?:[A-Z][a-z]+ )?$", before)
        or re.match(r" [a-z]{3}", match.string[match.end() :][:4])
    )
    return bool(is_label) and not _OF_PAYING.search(before)


def is_in_name(match: re.Match[str], name: str) -> bool:
    at = name.find(match[0])
    return at >= 0 and match.string[match.start() - at :].lower().startswith(name.lower())


def _unknown(written: str) -> Fault:
    message = f" has {written}, which is not made of the game's symbols, so it prints as typed"
    hint = "declare each letter under `symbols`"
    if re.search(r"\d{4}|:.*[-+.,]", written):
        hint = "a symbol holds a whole number up to 999; write any other before it, as in 1500 {G}"
    return Fault("warning", "unknown-symbol", message, hint)
