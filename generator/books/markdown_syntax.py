"""CommonMark with tables and a card's tags, and without the rules that would eat a game's signs."""

from __future__ import annotations

import re
from functools import cache

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from generator import limits
from generator.text.tags import TAG_NAME, is_enclosed, is_literal, star_roles

_TAG = re.compile(rf"<(/?{TAG_NAME}|/?[\w:.-]{{0,80}}\ufdd0[\w:.\ufdd0\ufdd1-]{{1,80}})(?: ?/)?>")
_ADDRESS = re.compile(r"^$|[#\ufdd0]|^[a-z]{2,}:\S|^\.{0,2}/|\w\.[A-Za-z]\w{1,4}(?:$|[/?])")
_DEFINITION = re.compile(r"\[([^\]]+)\]:\s*<?([^\s>]+)")
_DEFINED = re.compile(
    r"[#\ufdd0]|^[a-z]{2,}:\S|^\.{0,2}/|^www\.|\w\.(?:[a-z]{2,3}|html|jpeg|webp)\b"
)
_COMPARISON = re.compile(r">(?:=|[-+$€£]?[\d\ufdd0](?!\d*[.)] ))")
_ITEM = re.compile(
    r"\n[ \t]*(?=(?:[•◦▪‣●]|(?:[a-hA-H]|[ivx]{1,4}|[IVX]{1,4}|\d\d?)[.)]|\([a-hA-H]\))\s"
    r"|\d{1,3}(?:\.\d{1,3})+\.? +[A-Z*][a-z*])"  # `1.2 Draw a card`
)
_ENTRY = re.compile(  # a label, or a score such as `-1 per debt`
    r"[ *]*(?:[\dA-Z\ufdd0](?:[^\s.:]{0,20} ){0,3}[^\s.:]{1,20}:\**(?:\s|$)|[-+−]\d)"
)
_BEFORE_ENTRY = re.compile(rf"\n[ \t]*(?={_ENTRY.pattern})")
_AS_DIGITS = str.maketrans("\ufdd0\ufdd1", "00")  # an inserted value may be a number


@cache
def markdown() -> MarkdownIt:
    options = {"html": False, "maxNesting": limits.NESTING.most + 4}
    parser = (
        MarkdownIt("commonmark", options)
        .enable(["table", "strikethrough"])
        .disable(["code", "autolink"])
    )
    parser.inline.ruler.before("html_inline", "tag", _tag)
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.inline.ruler.before("newline", "item", _item)
    parser.inline.ruler.at("link", _link)
    parser.block.ruler.at("reference", _definition)
    interrupts = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.at("blockquote", _quote, {"alt": [*interrupts, "list"]})
    parser.block.ruler.at("heading", _heading, {"alt": interrupts})
    parser.block.ruler.at("list", _list, {"alt": interrupts})
    parser.block.ruler.before("paragraph", "table_end", _ends_table, {"alt": ["blockquote"]})
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    return parser


def _tag(state: StateInline, silent: bool) -> bool:
    """`<coin>`, `<br>` and `<b>`, as on a card."""
    match = _TAG.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("tag", "", 0).content = match[1]
    state.pos = match.end()
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Stars that multiply are left alone, as on a card."""
    start, source = state.pos, state.src
    if not rules_inline.emphasis.tokenize(state, silent):
        return False
    count = state.pos - start
    before, after = source[max(0, start - 1) : start], source[state.pos : state.pos + 40]
    is_to_write_in = source[start] == "_" and re.match(r"[-–/:.,;×+=|]\s?_", after)  # `__/__`
    if is_to_write_in or is_enclosed(before, after):
        del state.delimiters[-count:]
    elif source[start] == "*" and count < 3:
        is_sum = before.translate(_AS_DIGITS).isdigit() and count == 1
        opens, closes = star_roles(
            count, "0" if is_sum else before, after.translate(_AS_DIGITS) if count == 1 else after
        )
        opens = opens and not is_literal(
            source[max(0, start - 2) : start], source[start : start + 500]
        )
        earlier = (it for it in state.delimiters[:-count] if it.open and it.marker == ord("*"))
        closes = closes and (not is_sum or any(it.length % 2 for it in earlier))  # `**a 5*`
        is_label = count == 2 and before == ":"  # `**Note:**each`
        for star in state.delimiters[-count:]:
            star.open, star.close = star.open and opens, (star.close or is_label) and closes
    return True


def _item(state: StateInline, silent: bool) -> bool:
    """A list with no dashes keeps its lines: `• Move`, `a. Move`, `2 players: 20 VP`."""
    source, at = state.src, state.pos
    if source[at] != "\n":
        return False
    match = _ITEM.match(source, at, state.posMax)
    if not match and _ENTRY.match(source, source.rfind("\n", 0, at) + 1):
        match = _BEFORE_ENTRY.match(source, at, state.posMax)
    if not match:
        return False
    if not silent:
        state.pending = state.pending.rstrip(" ")
        state.push("hardbreak", "br", 0)
    state.pos = match.end()
    return True


def _link(state: StateInline, silent: bool) -> bool:
    """`Attack [3](ranged)` is no link."""
    if state.src[state.pos] != "[":
        return False
    end = state.md.helpers.parseLinkLabel(state, state.pos, True)
    if end >= 0 and state.src[end + 1 : end + 2] == "(":
        address = state.src[end + 2 : end + 500].partition(")")[0].partition(' "')[0]
        if not _ADDRESS.search(address.strip(" <>")):
            return False
    return rules_inline.link(state, silent)


def _definition(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """`[Variant]: optional` is text. A definition gives an address, and a link uses it."""
    match = _DEFINITION.match(state.src, state.bMarks[line] + state.tShift[line])
    if not match:
        return False
    is_comment = match[2] == "#"
    is_used = state.src.lower().count(f"[{match[1].lower()}]") > 1
    if not is_comment and not (is_used and _DEFINED.search(match[2])):
        return False
    return rules_block.reference(state, line, end, silent)


def _quote(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """`>5 cards` and `>=10` open no box."""
    if _COMPARISON.match(state.src, state.bMarks[line] + state.tShift[line]):
        return False
    if _is_table_row(state, line):
        return False
    return rules_block.blockquote(state, line, end, silent)


def _heading(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """`## Player #` keeps its sign. Only as many as open a heading close it."""
    if _is_table_row(state, line) or not rules_block.heading(state, line, end, silent):
        return False
    if not silent:
        opening, words = state.tokens[-3:-1]
        typed = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
        if typed.split()[-1] != opening.markup:
            words.content = typed[len(opening.markup) :].strip()
    return True


def _list(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    return not _is_table_row(state, line) and rules_block.list_block(state, line, end, silent)


def _ends_table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A sentence straight under a table is no row of it."""
    return silent and state.parentType == "table" and not _is_table_row(state, line)


def _is_table_row(state: StateBlock, line: int) -> bool:
    """`# of coins | 3 | 4` does not end the table that it is in."""
    return state.parentType == "table" and "|" in state.src[state.bMarks[line] : state.eMarks[line]]
