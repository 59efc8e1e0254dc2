"""The markup of a card's text: bold, italic, icons, line breaks, paragraphs and bullets.

Whatever is not well-formed markup prints as typed.
"""

from __future__ import annotations

import re
from typing import NamedTuple


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: str = ""  # an icon's name; the text is then empty
    link: str = ""  # an Anchor's name


class Block(NamedTuple):
    """A paragraph. A newline in one of its spans is a line break."""

    spans: list[Span]
    bullet: bool = False
    after_blank: bool = False


TAG_NAME = r"\w[\w:.-]{0,80}"
STYLE_TAGS = ("b", "strong", "i", "em", "br")
_SIGN = re.compile(rf"(\*\**|<{TAG_NAME}(?: ?/)?>|</[^\W\d]{{1,6}}>|\\[\\*<•-]|\n)")
_ESCAPED = re.compile(r"[\\*<]|(?<![^\n ])[-•](?= )")
_BULLETS = ("- ", "* ", "• ")
_BREAKS = {"<br>", "<br/>", "<br />"}
_BOLD, _ITALIC = 0, 1
_OPENING_TAGS = {"<b>": _BOLD, "<strong>": _BOLD, "<i>": _ITALIC, "<em>": _ITALIC}
_CLOSING_TAGS = {"</b>": _BOLD, "</strong>": _BOLD, "</i>": _ITALIC, "</em>": _ITALIC}
_NEWLINES = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffc]")


def escape(text: str) -> str:
    """Markup that prints `text` as typed."""
    return _ESCAPED.sub(r"\\\g<0>", text)


def plain(markup: str) -> str:
    """The words alone: no signs of markup, and an icon as its name."""
    return "\n".join(
        "\n" * block.after_blank
        + "• " * block.bullet
        + "".join(span.icon or span.text for span in block.spans)
        for block in parse(markup)
    )


def clean(text: str) -> str:
    """Without control characters, and with one kind of newline."""
    if text.isprintable() and "\ufffc" not in text:
        return text
    return _CONTROLS.sub("", _NEWLINES.sub("\n", text)).replace("\t", " ")


def parse(markup: str) -> list[Block]:
    parts = _SIGN.split(clean(markup).strip(" \n"))  # text and signs by turns
    bullet, blank = _take_bullet(parts, 0), False
    changes = _pair(parts)
    blocks: list[Block] = []
    spans: list[Span] = []
    bold = italic = 0
    text = parts[0]
    for index in range(1, len(parts), 2):
        sign = parts[index]
        if (change := changes.get(index)) and (change.bold or change.italic):
            if text := text + "*" * change.before:
                spans.append(Span(text, bold > 0, italic > 0))
            bold, italic, text = bold + change.bold, italic + change.italic, "*" * change.after
        elif sign == "\n":
            if text := text.rstrip(" "):
                spans.append(Span(text, bold > 0, italic > 0))
            if spans:
                blocks.append(Block(spans, bullet, blank))
            blank, spans, text = not spans, [], ""
            bullet = _take_bullet(parts, index + 1)
        elif sign[0] != "<":
            text += sign[1:] if sign[0] == "\\" else sign
        elif (tag := sign.lower()) in _BREAKS:
            text += "\n"
        elif "/" in tag or tag in _OPENING_TAGS:
            text += sign
        else:
            if text:
                spans.append(Span(text, bold > 0, italic > 0))
            spans.append(Span("", bold > 0, italic > 0, sign[1:-1]))
            text = ""
        text += parts[index + 1]
    if text:
        spans.append(Span(text, bold > 0, italic > 0))
    if spans:
        blocks.append(Block(spans, bullet, blank))
    return blocks


def _take_bullet(parts: list[str], index: int) -> bool:
    """Remove the indent and any bullet from the line that starts at `parts[index]`."""
    text = parts[index] = parts[index].lstrip(" ")
    if text.startswith(_BULLETS):
        parts[index] = text[2:].lstrip(" ")
        return True
    if text or parts[index + 1 : index + 2] != ["*"] or parts[index + 2][:1] != " ":
        return False
    parts[index + 1] = "\\"  # an escape of nothing
    parts[index + 2] = parts[index + 2].lstrip(" ")
    return True


class _Change:
    """What a paired sign does to the depth of bold and italic, and the stars left to print."""

    __slots__ = ("after", "before", "bold", "italic")

    def __init__(self, before: int = 0):
        self.before = before
        self.after = self.bold = self.italic = 0


def _pair(parts: list[str]) -> dict[int, _Change]:
    """The signs that open or close something, by index. Stars pair within a paragraph."""
    changes: dict[int, _Change] = {}
    stars: list[_Change] = []
    tags: tuple[list[int], list[int]] = ([], [])
    for index in range(1, len(parts), 2):
        sign = parts[index]
        if sign[0] == "*":
            changes[index] = _pair_stars(parts, index, stars)
        elif sign == "\n":
            stars.clear()
        elif (tag := sign.lower()) in _OPENING_TAGS:
            tags[_OPENING_TAGS[tag]].append(index)
        elif tag in _CLOSING_TAGS and (waiting := tags[_CLOSING_TAGS[tag]]):
            opening = changes[waiting.pop()] = _Change()
            closing = changes[index] = _Change()
            _join(opening, closing, _CLOSING_TAGS[tag] == _BOLD)
    return changes


def _pair_stars(parts: list[str], index: int, waiting: list[_Change]) -> _Change:
    """Stars close what is open if they follow a word, and open if they come before one."""
    count = len(parts[index])
    before = parts[index - 1][-1:] or (parts[index - 2][-1] if index > 1 else " ")
    after = parts[index + 1][:1] or (parts[index + 2][0] if index + 2 < len(parts) else " ")
    change = _Change()
    if count > 3 or (count == 1 and before.isdigit() and after.isdigit()):  # ***** and 2*3
        change.before = count
        return change
    while count and waiting and not before.isspace():
        opening = waiting[-1]
        if opening.before + count == 3 and after.isalnum():
            break  # `**a*b*c**`: this opens the other kind
        used = min(count, opening.before, 2)
        _join(opening, change, used == 2)
        count -= used
        opening.before -= used
        if not opening.before:
            waiting.pop()
    if change.bold or change.italic:
        change.after = count
    else:
        change.before = count
        if not after.isspace():
            waiting.append(change)
    return change


def _join(opening: _Change, closing: _Change, bold: bool) -> None:
    if bold:
        opening.bold += 1
        closing.bold -= 1
    else:
        opening.italic += 1
        closing.italic -= 1
