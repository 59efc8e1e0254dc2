"""The markup of a card's text: styles, icons, line breaks, paragraphs and bullets.

Whatever is not well-formed markup prints as typed.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from generator.frame import Fault
from generator.text.tags import (
    FOOTNOTE_STAR,
    STYLE_TAGS,
    TAG_NAME,
    Names,
    is_break,
    is_literal,
    pair_tags,
    star_roles,
    stray,
)

__all__ = ["STYLE_TAGS", "TAG_NAME", "Block", "Span", "clean", "closed", "escape", "parse", "plain"]


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: str = ""  # an icon's name; the text is then empty
    link: str = ""  # an Anchor's name
    styles: tuple[str, ...] = ()  # named by tags, from the outermost


class Block(NamedTuple):
    """A paragraph. A newline in one of its spans is a line break."""

    spans: list[Span]
    bullet: bool = False
    after_blank: bool = False


_SIGN = re.compile(rf"(\*\**|<{TAG_NAME}(?: ?/)?>|</{TAG_NAME}>|\\[\\*<•-]|\n)")
_ESCAPED = re.compile(r"[\\*<]|(?<![^\n ])[-•](?= )")
_BULLET = re.compile(r"^ *[-*•] +(?=[^ \n=])(?!.{1,40} -$)", re.MULTILINE)
_BULLET_MARK = "\x01"
_INNER = "<br>• "  # a bullet inside another
_AMOUNT = r"(?:[$€£]?\d|X\b|[dD]\d)"
_MINUS = re.compile(rf" *(- +{_AMOUNT}\S*(?: \S+)?)")
_LEADS_IN = (":", ":*", ":**", ":</b>", "—", "–", "…", "...")  # to a list
_LISTS = re.compile(
    r"(?i)\b(?:cho|pick|either|one\b|gain|get|take|receiv|pay|cost|los|need|requir|reward|start|with)"
)
_STAR_IS = re.compile(r" *\* +(?:is|equals|means|stands for)\b")
_MINUS_OR_BULLET = "for a minus, leave out the space or write \\-; for a bullet, write • or *"
_SIGNED = re.compile(rf"^ *(?:[+−] *|-){_AMOUNT}", re.MULTILINE)
_PLUS = re.compile(r"^ *\+ ", re.MULTILINE)
_NEWLINES = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffc]")
_NO_NAMES = Names()


class Styles:
    """The styles that are open at a point of a text."""

    def __init__(self) -> None:
        self._open: list[str] = []
        self.look: tuple[bool, bool, tuple[str, ...]] = False, False, ()
        self._depths = {"b": 0, "i": 0}

    def change(self, style: str, step: int) -> None:
        if style in self._depths:
            self._depths[style] += step
        elif step > 0:
            self._open.append(style)
        else:
            del self._open[-1 - self._open[::-1].index(style)]
        self.look = self._depths["b"] > 0, self._depths["i"] > 0, tuple(self._open[-8:])

    def span(self, text: str, icon: str = "", link: str = "") -> Span:
        bold, italic, styles = self.look
        return Span(text, bold, italic, icon, link, styles)


def escape(text: str) -> str:
    """Markup that prints `text` as typed."""
    return _ESCAPED.sub(r"\\\g<0>", text)


def closed(markup: str) -> str:
    """Stars that print as typed must not pair with those of the text that it is put into."""
    if "*" in markup and plain(markup).count("*") == markup.count("*"):
        return re.sub(r"\\.|(\*)", lambda it: "\\*" if it[1] else it[0], markup)
    return markup


def plain(markup: str) -> str:
    """The words alone: no signs of markup, and an icon as its name."""
    ended = {name.lower() for name in re.findall(f"</({TAG_NAME})>", markup)}
    return "\n".join(
        "\n" * block.after_blank
        + "• " * block.bullet
        + "".join(span.icon or span.text for span in block.spans)
        for block in parse(markup, Names(styles=ended))
    )


def clean(text: str) -> str:
    """Without control characters, and with one kind of newline."""
    if text.isprintable() and "\ufffc" not in text:
        return text
    return _CONTROLS.sub("", _NEWLINES.sub("\n", text)).replace("\t", " ")


def unprintable(text: str) -> list[Fault]:
    """A warning if `clean` removes something that once meant a sign or a picture."""
    found = _CONTROLS.search(_NEWLINES.sub("", text).replace("\ufeff", ""))
    if not found:
        return []
    message = f" has the control character U+{ord(found[0]):04X}, which prints nothing"
    hint = "it is left over from pasting, or from a wrong encoding: type that part again"
    return [Fault("warning", "control-character", message, hint)]


def parse(markup: str, names: Names = _NO_NAMES, slips: list[Fault] | None = None) -> list[Block]:
    """Warnings of what may not be meant are added to `slips`."""
    slips = [] if slips is None else slips
    slips += () if markup.isprintable() and "\ufffc" not in markup else unprintable(markup)
    parts = _SIGN.split(_with_bullets(clean(markup).strip(" \n"), slips))  # text, sign, text…
    changes = _pair(parts, names)
    blocks: list[Block] = []
    spans: list[Span] = []
    styles, blank = Styles(), False
    bullet, text = parts[0][:1] == _BULLET_MARK, parts[0].lstrip(_BULLET_MARK)
    for index in range(1, len(parts), 2):
        sign, following = parts[index : index + 2]
        if (change := changes.get(index)) and change.steps:
            if text := text + "*" * change.before:
                spans.append(styles.span(text))
            for step in change.steps:
                styles.change(*step)
            text = "*" * change.after
        elif sign == "\n":
            if text := text.rstrip(" "):
                spans.append(styles.span(text))
            if spans or bullet:
                blocks.append(Block(spans, bullet, blank))
            blank, spans, text = not spans, [], ""
            bullet, following = following[:1] == _BULLET_MARK, following.lstrip(" " + _BULLET_MARK)
        elif sign[0] != "<":
            text += sign[1:] if sign[0] == "\\" else sign
        elif is_break(sign[1:-1], names):
            text += "\n"
        elif "/" in sign:
            slips += [stray(sign[1:-1])] if sign[1] == "/" else []
            text += sign
        else:
            spans += [styles.span(text)] if text else []
            spans.append(styles.span("", sign[1:-1]))
            text = ""
        text += following
    if text:
        spans.append(styles.span(text))
    if spans or bullet:
        blocks.append(Block(spans, bullet, blank))
    return blocks


def _with_bullets(text: str, slips: list[Fault]) -> str:
    """With a mark for each bullet, but not for what is more likely a minus or a footnote."""
    bullets = list(_BULLET.finditer(text))
    if not bullets:
        return text
    typed: set[int] = set()
    dashes, stars = ([it.start() for it in bullets if sign in it[0]] for sign in "-*")
    minuses = [minus for start in dashes if (minus := _MINUS.match(text, start))]
    if minuses and (len(dashes) == 1 or _SIGNED.search(text)):
        line = minuses[0][1]
        message = f' starts a line with "{line}", which prints as typed and not as a bullet'
        slips.append(Fault("warning", "minus-or-bullet", message, _MINUS_OR_BULLET))
        typed = {it.start() for it in minuses}
    elif minuses and not _is_a_list(text[: bullets[0].start()], len(minuses) == len(bullets)):
        message = f' starts a line with "{minuses[0][1]}", which prints as a bullet'
        slips.append(Fault("warning", "minus-or-bullet", message, _MINUS_OR_BULLET))
    elif dashes and _may_take_away(text, bullets):
        line = text[dashes[0] :].strip().partition("\n")[0][:24]
        message = f' starts a line with "{line}", which prints as a bullet'
        slips.append(Fault("warning", "minus-or-bullet", message, _MINUS_OR_BULLET))
    typed |= {it for it in stars if _STAR_IS.match(text, it)}
    if len(stars) == 1 and (stars[0] in typed or FOOTNOTE_STAR.search(plain(text[: stars[0]]))):
        typed.add(stars[0])
    elif len(stars) == len(bullets) == 1 and not text[: stars[0]].rstrip().endswith(_LEADS_IN):
        message = " starts a line with `* `, which prints as a bullet"
        hint = "for a footnote's star, write \\*; for a bullet, write •"
        slips.append(Fault("warning", "minus-or-bullet", message, hint))
    outer = _outer_indent(text, bullets, slips)

    def marked(bullet: re.Match[str]) -> str:
        if bullet.start() in typed:
            return bullet[0]
        return _INNER if _indent(bullet) > outer + 1 else _BULLET_MARK

    return _BULLET.sub(marked, text).replace(f"\n{_INNER}", _INNER)


def _may_take_away(text: str, bullets: list[re.Match[str]]) -> bool:
    """`- Stone` beside `+ Wood`; or alone, as in `- <heart>` or `- Debts`."""
    rest = text[bullets[0].end() :].partition("\n")[0]
    is_alone = len(bullets) == 1 and len(rest.split()) < 3 and not rest.endswith(".")
    return is_alone or bool(_PLUS.search(text))


def _outer_indent(text: str, bullets: list[re.Match[str]], slips: list[Fault]) -> int:
    """The text's first line has lost its spaces, so only its words say if it is an outer one."""
    outer = min((_indent(it) for it in bullets if it.start()), default=0)
    if outer < 2 or bullets[0].start():
        return outer
    if text.partition("\n")[0].rstrip().endswith(_LEADS_IN):
        return 0
    message = " has indented bullets, which print level with its first line"
    hint = "end that line with a colon to put them inside it, or take out their spaces"
    slips.append(Fault("warning", "minus-or-bullet", message, hint))
    return outer


def _indent(bullet: re.Match[str]) -> int:
    return len(bullet[0]) - len(bullet[0].lstrip(" "))


def _is_a_list(opening: str, of_amounts: bool) -> bool:
    """Whether these words lead into one. Amounts alone may be penalties."""
    return opening.rstrip().endswith(_LEADS_IN) and (not of_amounts or bool(_LISTS.search(opening)))


class _Change:
    """The styles that a sign opens or closes, and the stars left to print."""

    __slots__ = ("after", "before", "steps")

    def __init__(self, *steps: tuple[str, int]):
        self.steps = list(steps)
        self.before = self.after = 0


def _pair(parts: list[str], names: Names) -> dict[int, _Change]:
    """The signs that open or close something, by index. Stars pair within a paragraph."""
    changes: dict[int, _Change] = {}
    stars: list[_Change] = []
    tags: list[tuple[int, str]] = []
    indexes: dict[int, int] = {}
    number = 0
    for index in range(1, len(parts), 2):
        sign = parts[index]
        number += 1 + bool(parts[index - 1])
        if sign[0] == "*":
            changes[index] = _pair_stars(parts, index, stars)
        elif sign == "\n":
            stars.clear()
        elif sign[0] == "<":
            tags.append((number, sign[1:-1]))
            indexes[number] = index
    for number, step in pair_tags(tags, names).items():
        changes[indexes[number]] = _Change(step)
    return changes


def _pair_stars(parts: list[str], index: int, waiting: list[_Change]) -> _Change:
    """Stars close what is open if they follow a word, and open if they come before one."""
    count = len(parts[index])
    before = parts[index - 1] or (parts[index - 2] if index > 1 else "")
    after = "".join(parts[index + 1 : index + 3])
    opens, closes = star_roles(count, before.replace(_BULLET_MARK, " "), after)
    if count == 1 and waiting and waiting[-1].before == 2 and after[:1].isalpha():
        opens = opens or closes  # `**a*b*c**`
    opens = opens and not is_literal(before, "".join(parts[index : index + 4]))
    if count == 3 and [it.before for it in waiting] == [1] and not after[:1].isalnum():
        closes = False  # `*nix and f***`
    change = _Change()
    while count and waiting and closes:
        opening = waiting[-1]
        if opening.before + count == 3 and after[:1].isalnum():
            break  # this opens the other kind
        if (opening.before, len(parts[index])) == (2, 1) and before[-1].isdigit():
            break  # bold that was never closed takes no star from `5*`
        used = min(count, opening.before, 2)
        opening.steps.append(("b" if used == 2 else "i", 1))
        change.steps.append(("b" if used == 2 else "i", -1))
        count -= used
        opening.before -= used
        if not opening.before:
            waiting.pop()
    if change.steps:
        change.after = count
    else:
        change.before = count
        if opens:
            waiting.append(change)
    return change
