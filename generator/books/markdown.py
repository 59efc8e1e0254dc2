"""Markdown to blocks. Inserted values join it after parsing, so they never change its shape."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from markdown_it.token import Token

from generator import limits
from generator.books.blocks import (
    Block,
    Boxed,
    Divider,
    FixedWidth,
    Heading,
    Listing,
    Paragraph,
    Tabular,
    words_of,
)
from generator.books.figures import Image
from generator.books.floats import Float, placed_file
from generator.books.links import SECTION
from generator.books.list_lines import respelt
from generator.books.markdown_syntax import markdown
from generator.books.miniatures import inline
from generator.books.theme import Theme
from generator.expressions.budget import allow
from generator.expressions.values import show
from generator.frame import Fault
from generator.layout.nodes.table_data import Cell, TableData
from generator.problems import InputError, Place, suggest
from generator.text import markup
from generator.text.markup import Span, Styles
from generator.text.runs import Tags
from generator.text.tags import FOOTNOTE_STAR, TAG_NAME, Names, is_break, pair_tags, stray

_MARK = re.compile("\ufdd0([0-9]{1,9})\ufdd1")
_BOX = re.compile(r"\[!(\w+)\][ \t]*")
_BOXES = {"example": "example", "note": "note", "tip": "note", "sidebar": "sidebar"}
_BOXES |= dict.fromkeys(["warning", "important", "caution"], "warning")
_STRESS = {"strong": "b", "em": "i", "s": "s"}
_INDENTED = re.compile(r"(?: {4}|\t)(?!\s*\d\d?[.)] ).{1,36}")  # short, and no numbered step
_TABBED = re.compile(r"[^\s•◦▪‣●.)]\t+\S")  # but not after a bullet or a step's number
_HTML = re.compile(r"(?<![\\`])<([a-z]\w{0,9}) [\w-]{1,20}=")
_EMBED = re.compile(
    r"(?<![\\`])!\[\[([^\[\]|]{1,80})[^\[\]]{0,20}\]\]"
)  # as note-taking programs write
_LEAD_IN = 150  # characters; a shorter paragraph stays with the table or list that it opens
_MINUS = re.compile(r"- +\d +[A-Z<]")  # `- 1 Attack`, but not `- 52 cards`
_RATE = re.compile(r"- +[\d\ufdd0]\S* (?:\S+ )?(?:for|per|if|when|each|[x×])(?!\w)")
_TIMES = re.compile(r" *\* +[\d\ufdd0]")
_UNFINISHED = re.compile(r"(?!#)(?:\S+ +){2,}\S*[\w)\ufdd1,]")  # and no heading or lead-in
_MORE_THAN = re.compile(r"> +\d+ (?!(?i:players?|or|to|and)\b)[^.]{1,40}\.?$")
_SIGNED = re.compile(r"[\s>]*([-+] +[\d\ufdd0])")


class Insert(NamedTuple):
    """What a function gives: blocks, made once their place is known."""

    make: Callable[[Place], list[Block]]


class Inserts:
    """The values that a template printed, by the number in each one's mark."""

    def __init__(self) -> None:
        self.values: list[tuple[Any, Place]] = []
        self._length = 0

    def mark(self, value: Any, place: Place) -> str:
        self._length += len(show(value)) if not isinstance(value, Insert | Span) else 500
        allow(self._length)
        self.values.append((value, place))
        return f"\ufdd0{len(self.values) - 1}\ufdd1"


class Parser:
    """`places` has the source of each line. Links to sections are added to `links`."""

    def __init__(
        self, theme: Theme, inserts: Inserts, places: list[Place], links: list[tuple[str, Place]]
    ):
        engine = theme.engine
        self.engine, self.inserts, self.places, self.links = engine, inserts, places, links
        self.problems = engine.problems
        self._tokens: Iterator[Token] = iter(())
        self._lines: list[str] = []
        self._awaits_footnote = False
        self._names = Names(engine.assets.typesetter.vocabulary.icons, Tags(theme))

    def parse(self, text: str) -> list[Block]:
        self._lines = respelt(text.split("\n"))
        text = "\n".join(self._lines)
        self._tokens = iter(markdown().parse(text.replace("\0", "\x01")))  # it would print NUL
        return self._blocks()

    def _place(self, token: Token, down: int = 0) -> Place:
        return self.places[min((token.map or [0])[0] + down, len(self.places) - 1)]

    def _blocks(self) -> list[Block]:
        """Up to the token that closes the one just read."""
        blocks: list[Block] = []
        for token in self._tokens:
            if token.nesting < 0:
                break
            limits.NESTING.check(token.level, "this list or box", self._place(token))
            blocks += self._block(token, self._place(token))
        for block, following in pairwise(blocks):
            if isinstance(block, Paragraph) and isinstance(following, Tabular):
                block.keeps |= len(words_of(block.text)) < _LEAD_IN
        return blocks

    def _block(self, token: Token, place: Place) -> list[Block]:
        kind = token.type.removesuffix("_open")
        if kind == "inline":
            return self._paragraphs(token)
        if kind == "heading":
            self._awaits_footnote = False
            text = self._cell(next(self._tokens))
            next(self._tokens)
            return [Heading(place, text, int(token.tag[1]))]
        if kind in ("bullet_list", "ordered_list"):
            return self._lists(kind == "ordered_list")
        if kind == "blockquote":
            if _MORE_THAN.match(self._lines[(token.map or [0])[0]]):
                message = "this `>` before a number opens a box, and is not printed"
                hint = 'for "more than", write \\>; for a box, start with a word'
                self.problems.warn("sign-or-box", message, place, hint)
            return [self._box(self._blocks(), place)]
        if kind == "table":
            return [Tabular(place, self._grid())]
        if kind == "fence":
            code = re.sub("(?<![^ \n]) ", "\xa0", self._plain(token.content).strip("\n"))
            return [FixedWidth(place, code)]
        return [Divider(place)] if kind == "hr" else self._blocks()

    def _lists(self, numbered: bool) -> list[Block]:
        """One list, or several where the numbers jump. `1.` throughout counts up."""
        awaited = self._awaits_footnote
        items = [(token, self._blocks()) for token in self._until_closed()]
        first, place = items[0][0], self._place(items[0][0])
        if awaited and first.markup == "*" and len(items) == 1 and first.level < 2:
            note = next(iter(items[0][1]), None)
            if isinstance(note, Paragraph) and not isinstance(note.text, str):
                note.text, self._awaits_footnote = [Span("* "), *note.text], False
                return items[0][1]
        if not numbered:
            signed = [_SIGNED.match(self._lines[(it.map or [0])[0]]) for it, _ in items]
            start, end = first.map or [0, 0]
            around = self._lines[max(start - 1, 0) : end + 1]
            is_sum = any(it.lstrip().startswith("- ") for it in around) and len(items) < 3
            if first.markup == "+" and (all(signed) or (is_sum and first.level < 2)):
                message = f"this `+`{' before a number' * all(signed)} prints as a bullet"
                hint = "for a plus, leave out the space or write \\+; for a bullet, write -"
                self.problems.warn("minus-or-bullet", message, place, hint)
            elif self._is_minus(start, len(items)):
                message = "this `-` prints as a bullet"
                hint = "for a minus, leave out the space or write \\-; for a bullet, write *"
                self.problems.warn("minus-or-bullet", message, place, hint)
            elif len(items) == 1 and self._is_times(start):
                message = "this `*` before a number prints as a bullet"
                hint = "for times, write ×; for a bullet, leave a blank line above it"
                self.problems.warn("minus-or-bullet", message, place, hint)
            return [Listing(place, [blocks for _, blocks in items], None)]
        counts_up = {token.info for token, _ in items} == {"1"}
        lists: list[tuple[Place, list[list[Block]], int]] = []
        for token, blocks in items:
            if not lists or not (counts_up or int(token.info) == lists[-1][2] + len(lists[-1][1])):
                lists.append((self._place(token), [], int(token.info)))
            lists[-1][1].append(blocks)
        return [Listing(*each) for each in lists]

    def _is_times(self, start: int) -> bool:
        above = self._lines[start - 1].strip() if start else ""
        return bool(_TIMES.match(self._lines[start]) and _UNFINISHED.fullmatch(above))

    def _is_minus(self, start: int, items: int) -> bool:
        """Whether the list that starts at this line more likely takes something away."""
        above, line = self._lines[start - 1] if start else "", self._lines[start]
        if items == 1 and (_MINUS.match(line) or _RATE.match(line)):
            return True
        is_sum = (
            items == 1
            and line.lstrip()[:1] == "-"
            and (re.match(r"- [a-z\d]", line) or re.search(r" [+=×] ", above))
        )
        return bool(_UNFINISHED.fullmatch(above.strip()) and (is_sum or _RATE.match(line)))

    def _until_closed(self) -> Iterator[Token]:
        for token in self._tokens:
            if token.nesting < 0:
                return
            yield token

    def _box(self, blocks: list[Block], place: Place) -> Block:
        first = blocks[0] if blocks else None
        spans = first.text if isinstance(first, Paragraph) and first.text else ""
        if isinstance(spans, str) or not (match := _BOX.match(spans[0].text)):
            is_example = words_of(spans).lower().startswith("example")
            return Boxed(place, blocks, "example" if is_example else "note")
        if (kind := match[1].lower()) not in _BOXES:
            message = f"there is no kind of box `{kind}`"
            self.problems.error("unknown-box", message, place, suggest(kind, _BOXES))
        spans = [spans[0]._replace(text=spans[0].text[match.end() :]), *spans[1:]]
        end = next((n for n, span in enumerate(spans) if span is _SOFT_BREAK), len(spans))
        title: Cell = spans[:end]
        if not words_of(title).strip() and kind != "sidebar":
            title = self.engine.game.words.own(kind.capitalize())
        opening = [Paragraph(place, title, "box_title", True), Paragraph(place, spans[end + 1 :])]
        return Boxed(place, [*opening, *blocks[1:]], _BOXES.get(kind, "note"))

    def _grid(self) -> TableData:
        rows: list[list[Cell]] = []
        aligns: list[str] = []
        for token in self._tokens:
            if token.type == "table_close":
                break
            if token.type == "tr_open":
                rows.append([])
                self._check_row(token, len(aligns))
            elif token.type == "th_open":
                aligns.append(str(token.attrs.get("style", "")).removeprefix("text-align:"))
            elif token.type == "inline":
                rows[-1].append(self._cell(token))
        headed = any(rows[0]) or len(rows) == 1
        return TableData(rows if headed else rows[1:], headed, aligns=aligns)

    def _check_row(self, row: Token, columns: int) -> None:
        """Markdown would drop the cells past the last column without a word."""
        text = self._lines[(row.map or [0])[0]].strip("> \t")
        cells = re.split(r"(?<!\\)\|", text.removeprefix("|"))
        if len(cells) < columns and text[:1] == "|" and cells[-1]:
            message = (
                f"this row has {len(cells)} of {columns} cells, which start in the first column"
            )
            hint = "for a blank first cell, start the row with two bars: | |"
            self.problems.warn("bad-table", message, self._place(row), hint)
        has_more = any(map(str.strip, cells[columns:]))
        if sum(it.count("`") % 2 for it in cells) > 1 and not has_more:
            message = "a bar between backticks still starts a new cell"
            self.problems.warn("bad-table", message, self._place(row), "write \\| for the bar")
        if columns and has_more:
            message = f"this row has more cells than the table's {columns} columns"
            hint = "add a column to the header, or write \\| for a bar in the text"
            self.problems.error("bad-table", message, self._place(row), hint)

    def _paragraphs(self, token: Token) -> list[Block]:
        blocks: list[Block] = []
        spans: list[Span] = []
        lines = self._lines[slice(*token.map)] if token.map and token.level == 1 else []
        if sum(bool(_TABBED.search(it)) for it in lines) > 1:
            message = "these rows, with tabs between their cells, run together as one paragraph"
            hint = "for a table, put | between the cells, and a line |---|---| under the first row"
            self.problems.warn("indented-block", message, self._place(token), hint)
        elif sum(it.count("|") > 1 for it in lines) > 1:
            message = "these rows run together as one paragraph"
            hint = "for a table, put |---| for each column in a line under the first row"
            self.problems.warn("indented-block", message, self._place(token), hint)
        elif sum(bool(_INDENTED.fullmatch(it.rstrip())) for it in lines) >= max(2, len(lines) - 1):
            message = "these indented lines run together as one paragraph"
            hint = "to keep them as they are, put a line of three backticks above and below"
            self.problems.warn("indented-block", message, self._place(token), hint)
        for part in [*self._inline(token), None]:
            if isinstance(part, Span):
                spans.append(part)
                continue
            if isinstance(part, Float):  # it goes before its paragraph, which stays whole
                blocks.append(part)
                continue
            if any(span.icon or span.link or span.text.strip() for span in spans):
                keeps = spans[-1].text.rstrip().endswith(":") and len(token.content) < _LEAD_IN
                blocks.append(Paragraph(self._place(token), spans, keeps=keeps))
            blocks += [part] if part else []
            spans = []
        return blocks

    def _cell(self, token: Token) -> list[Span]:
        parts = [inline(it.bitmap) if isinstance(it, Image) else it for it in self._inline(token)]
        for part in parts:
            if isinstance(part, Block):
                message = "a heading or a table's cell can hold only text, icons and small pictures"
                self.problems.error("bad-insert", message, part.place, "put this on its own line")
        return [part for part in parts if isinstance(part, Span)]

    def _inline(self, token: Token) -> Iterator[Span | Block]:
        children, names = token.children or [], self._names
        tags = [(index, it.content) for index, it in enumerate(children) if it.type == "tag"]
        pairs, styles = pair_tags(tags, names), Styles()
        down, link, opened = 0, "", False
        self._report(markup.unprintable(token.content), self._place(token))
        if html := _HTML.search(token.content):
            message = f"`<{html[1]} …>` is HTML, and prints as typed"
            hint = "write Markdown: for a picture, ![a caption](file.png)"
            self.problems.warn("stray-tag", message, self._place(token), hint)
        if embed := _EMBED.search(token.content):
            message = f"`{embed[0]}` is no picture in this Markdown, and prints as typed"
            self.problems.warn(
                "file-as-text", message, self._place(token), f"write ![]({embed[1]})"
            )
        for index, child in enumerate(children):
            kind, inherited = child.type, styles.span("", link=link)
            if index in pairs:
                styles.change(*pairs[index])
            elif child.tag in _STRESS:
                styles.change(_STRESS[child.tag], int(child.nesting))
            elif child.tag == "br" or (kind == "tag" and is_break(child.content, names)):
                yield _SOFT_BREAK if kind == "softbreak" else Span("\n")
                down += kind != "tag"
            elif kind == "tag":
                yield self._icon(self._plain(child.content), inherited, self._place(token, down))
            elif kind == "link_open":
                link = self._link(str(child.attrs["href"]), self._place(token, down))
            elif kind == "link_close":
                yield from [inherited] if opened and link else ()
                link = ""
            elif kind == "image":
                yield from self._image(child, (token.map or [0])[0] + down, len(children) > 1)
            elif child.content:
                self._awaits_footnote |= bool(FOOTNOTE_STAR.search(child.content))
                yield from self._text(child.content, inherited)
            opened = kind == "link_open"

    def _icon(self, name: str, inherited: Span, place: Place) -> Span:
        is_html = name not in self._names.icons and any(f"</{name}>" in it for it in self._lines)
        if is_html or not re.fullmatch(TAG_NAME, name):
            self._report([stray(name)] if name[:1] == "/" else [], place)
            return inherited._replace(text=f"<{name}>")
        faults = self.engine.assets.typesetter.passage(
            f"<{name}>", self.engine.inheritance.base.style
        ).faults
        self._report(faults, place)
        return inherited._replace(text=f"<{name}>") if faults else inherited._replace(icon=name)

    def _report(self, faults: Iterable[Fault], place: Place) -> None:
        for fault in faults:
            report = self.problems.error if fault.severity == "error" else self.problems.warn
            report(fault.code, f"the text{fault.message}", place, fault.hint)

    def _link(self, address: str, place: Place) -> str:
        """Only a section can be followed on paper; any other link is just its text."""
        file, found, name = self._plain(address).partition("#")
        if not found or ":" in file:
            return ""
        self.links.append((name.replace("%20", " "), place))
        return SECTION + self.links[-1][0]

    def _image(self, token: Token, line: int, among_words: bool) -> Iterator[Span | Block]:
        token.map = [line, line]
        place = self._place(token)
        name, how = (self._plain(str(token.attrs.get(key, ""))) for key in ("src", "title"))
        with self.problems.catching(place):
            bitmap = self.engine.assets.bitmap(name.replace("%20", " "), place)
            yield placed_file(place, bitmap, self._cell(token), how, among_words, self.problems)

    def _pieces(self, text: str) -> Iterator[tuple[Any, Place | None]]:
        """Typed text, which has no place, and inserted values by turns."""
        values = self.inserts.values
        for index, piece in enumerate(_MARK.split(text)):
            yield values[int(piece)] if index % 2 and int(piece) < len(values) else (piece, None)

    def _plain(self, text: str) -> str:
        return "".join([show(it) for it, _ in self._pieces(text) if not isinstance(it, Insert)])

    def _text(self, text: str, inherited: Span) -> Iterator[Span | Block]:
        for value, place in self._pieces(text):
            if place is None:
                yield from [inherited._replace(text=markup.clean(value))] if value else ()
            elif isinstance(value, Insert):
                try:
                    yield from value.make(place)
                except InputError as error:
                    self.problems.add(error.problem(place))
            elif isinstance(value, Span):
                self.links += [(value.link[1:], place)] if value.link[:1] == SECTION else []
                yield inherited._replace(
                    text=value.text,
                    bold=value.bold or inherited.bold,
                    icon=value.icon,
                    link=value.link,
                )
            else:
                yield from self._inserted(self.engine.game.words.show(value), inherited, place)

    def _inserted(self, text: str, inherited: Span, place: Place) -> Iterator[Span]:
        yield from [inherited._replace(text=" ")] if text[:1] == " " else ()
        for index, block in enumerate(markup.parse(text, self._names)):
            if opening := "\n" * (index > 0) + "• " * (block.bullet and "\n" in text):
                yield inherited._replace(text=opening)
            elif block.bullet:
                yield inherited._replace(text=text.lstrip()[:2])
            for span in block.spans:
                own = Span(
                    span.text,
                    span.bold or inherited.bold,
                    span.italic or inherited.italic,
                    "",
                    inherited.link,
                    inherited.styles + span.styles,
                )
                yield self._icon(span.icon, own, place) if span.icon else own
        yield from [inherited._replace(text=" ")] if text[-1:] == " " else ()


_SOFT_BREAK = Span(" ")  # known by identity, where a box's title ends
