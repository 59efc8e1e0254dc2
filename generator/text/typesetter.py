"""From markup or spans to a Passage of shaped words."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise

from generator import limits
from generator.assets.fonts import Fonts
from generator.frame import Fault, Frame
from generator.ink.art import Icon
from generator.problems import InputError, Severity
from generator.text import marking, scripts
from generator.text.breaking import Paragraph
from generator.text.lexicon import ICON, LONGEST_WORD, CharacterStyle, Lexicon, LongWord
from generator.text.markup import Block, Span, clean, parse
from generator.text.newlines import typed_newlines
from generator.text.passage import Passage
from generator.text.runs import SMALL_LETTERS, Looks, Tags
from generator.text.shaping import Shaper, is_mark
from generator.text.style import TextStyle
from generator.text.symbols import Parts
from generator.text.tags import STYLE_TAGS, Names, spaced_tags, stray
from generator.text.vocabulary import Vocabulary

_PLAIN = TextStyle()
_BULLET_INDENT = 0.85  # ems
_BLANK_LINE = 0.5  # ems, on top of the gap between paragraphs


class Typesetter:
    """One for a build. It keeps every word that it has shaped."""

    def __init__(self, fonts: Fonts, find_icon: Callable[[str], Icon], language: str = "en"):
        self.icons_used: dict[str, Icon] = {}
        self.miniatures: dict[str, Icon] = {}  # by names that no tag can have
        self.vocabulary = Vocabulary()
        self._fonts = fonts
        self._find_icon = find_icon
        self._language = language
        self._icon_faults: dict[str, Fault] = {}
        self._lexicons: dict[tuple[str, int, bool, float, bool, bool], Lexicon] = {}

    def names(self, style: TextStyle) -> Names:
        """What the tags of a text in this style may name."""
        return Names(self.vocabulary.icons, Tags(style.named))

    def passage(
        self, markup: str, style: TextStyle, reminders: int = 0, is_cost: bool = False
    ) -> Passage:
        """With at most so many `reminders` of keywords. A cost's symbols need no braces.

        Raises InputError if the font is unknown or the text is past the limit.
        """
        lexicon, terms = self._lexicon(style), self.vocabulary
        if len(markup) > limits.TEXT.most:
            raise limits.TEXT.error(f'the text "{clean(markup[:30])}…"')
        if "_  " in markup:  # `_ _   _` is two words to guess
            markup = re.sub(r"(?<=_) {2,}(?=_)", "\xa0\xa0 ", markup)
        careful = scripts.needs_care(markup)
        special = style.underline or style.strike or style.case == "small-caps"
        if terms.has_symbols or terms.has_escapes or reminders or style.keyword_style != "none":
            special = special or terms.occur_in(markup, style, reminders, is_cost)
        marked = None if careful or special else marking.from_simple_markup(markup)
        if marked and style.case != "none":
            marked = None if "<" in markup else self._cased(marked, style.case)
        if paragraph := marked and _quick_paragraph(marked, lexicon):
            passage = Passage([paragraph], style, lexicon)
        else:
            slips: list[Fault] = []
            names = self.names(style)
            blocks = terms.cost(markup, slips) if is_cost else None
            blocks, explained = blocks or parse(markup, names, slips), 0
            if special:
                blocks, explained = terms.found(blocks, style, names, reminders, slips)
            passage = self._set(blocks, style, lexicon, careful or bool(explained))
            slips += spaced_tags(markup) if "<" in markup else ()
            passage.faults += tuple(dict.fromkeys(slips))
            passage.reminders = explained
        if "\\" in markup or "%n" in markup:
            passage.faults += typed_newlines(markup)
        passage.decorated = special or "<" in markup or lexicon.shaper.has_pictures
        passage.length = len(markup)
        return passage

    def spans(self, spans: Sequence[Span], style: TextStyle) -> Passage:
        """One paragraph. A newline in it is a line break."""
        length = sum([len(span.text) or 1 for span in spans])
        limits.TEXT.check(length, "a paragraph")
        cleaned = [span._replace(text=clean(span.text)) for span in spans]
        shown = any(span.icon or span.text.strip(" ") for span in cleaned)
        slips: list[Fault] = []
        blocks = [Block(cleaned)] if shown else []
        blocks, _ = self.vocabulary.found(blocks, style, self.names(style), 0, slips)
        passage = self._set(blocks, style, self._lexicon(style), True)
        passage.faults += tuple(dict.fromkeys(slips))
        passage.length, passage.decorated, passage.linked = length, True, True
        return passage

    def label(self, text: str, size_pt: float, style: TextStyle = _PLAIN) -> Frame:
        """One line of literal text, without the characters that no font has."""
        lexicon = self._lexicon(style)
        text = clean(text[: limits.TEXT.most]).replace("\n", " ")
        missing = {each for each in set(text) if not lexicon.shaper.face_for(each)}
        text = "".join([each for each in text if each not in missing]) if missing else text
        passage = self._set([Block([Span(text)])], style, lexicon, scripts.needs_care(text))
        passage.decorated = lexicon.shaper.has_pictures
        line = passage.wrap(math.inf, size_pt)
        return Frame(line.width, line.leading, line.items(0, 0, None))

    def _lexicon(self, style: TextStyle) -> Lexicon:
        key = (
            style.font,
            style.weight,
            style.italic,
            style.tracking,
            style.hyphenate,
            style.case == "small-caps",
        )
        lexicon = self._lexicons.get(key)
        if lexicon is None:
            shaper = Shaper(self._fonts, style, self._language)
            syllables = self._syllables if style.hyphenate else None
            lexicon = self._lexicons[key] = Lexicon(shaper, self._icon, self._shaper, syllables)
        return lexicon

    def _shaper(self, style: TextStyle) -> Shaper:
        return self._lexicon(style).shaper

    @cached_property
    def _syllables(self) -> Callable[[str], Sequence[int]] | None:
        import pyphen

        language = pyphen.language_fallback("en_US" if self._language == "en" else self._language)
        if language is None:
            return None
        patterns = pyphen.Pyphen(lang=language, left=2, right=3)
        # A break with `data` changes the spelling, as in Hungarian; those are not taken.
        return lambda word: [int(at) for at in patterns.positions(word) if not at.data]

    def _icon(self, name: str) -> Icon | Parts | Fault:
        if name in self.miniatures:
            return self.miniatures[name]
        if name[0] == "{":
            return self.vocabulary.symbol(name)
        if name not in self.icons_used and name not in self._icon_faults:
            try:
                self.icons_used[name] = self._find_icon(name)
            except InputError as error:
                unknown = error.code == "unknown-icon"
                severity: Severity = "warning" if unknown else "error"
                why = "is not an icon, so it prints as typed" if unknown else "cannot be drawn: "
                message = f" has <{name}>, which {why}{'' if unknown else error.message}"
                self._icon_faults[name] = Fault(severity, error.code, message, error.hint)
                if unknown and (name.lower() in STYLE_TAGS or name in Tags(None)):
                    self._icon_faults[name] = stray(name)
        return self.icons_used.get(name) or self._icon_faults[name]

    def _cased(self, text: str, case: str) -> str:
        if case not in ("upper", "lower"):
            return text
        if self._language[:2] in ("tr", "az"):  # their i keeps its dot, and their I has none
            text = (
                text.replace("i", "İ") if case == "upper" else text.translate({73: "ı", 304: "i"})
            )
        # In capitals, the micro sign would make µm read as MM.
        return "µ".join(map(str.upper, text.split("µ"))) if case == "upper" else text.lower()

    def _set(
        self, blocks: list[Block], style: TextStyle, lexicon: Lexicon, careful: bool
    ) -> Passage:
        paragraphs: list[Paragraph] = []
        leftward = careful and self._reads_right_to_left([s for b in blocks for s in b.spans])
        in_list = False
        styled = style.underline or style.strike or style.case == "small-caps"
        styled = styled or any(it.styles for block in blocks for it in block.spans)
        looks = Looks(style) if styled else None
        for spans, bullet, after_blank in blocks:
            if looks is not None:
                spans = [
                    it for span in spans for it in self._in_case(span, looks[span.styles].style)
                ]
            elif style.case != "none":
                spans = [span._replace(text=self._cased(span.text, style.case)) for span in spans]
            first = len(paragraphs)
            for line in _lines(spans):
                paragraph = (
                    None
                    if careful or styled
                    else _quick_paragraph(marking.from_spans(line), lexicon)
                )
                paragraphs.append(paragraph or self._paragraph(line, lexicon, leftward, looks))
                paragraphs[-1].indent = _BULLET_INDENT * bullet
            if bullet:
                paragraphs[first].bullet = lexicon["•"]
            if first:
                gap = style.paragraph_gap / (2 if bullet and in_list else 1)
                paragraphs[first].gap = gap + _BLANK_LINE * after_blank
            in_list = bullet
        passage = Passage(paragraphs, style, lexicon)
        if looks:
            passage.styled, passage.smallest = True, min(1.0, *(it.size for it in looks.values()))
        return passage

    def _in_case(self, span: Span, style: TextStyle) -> Iterator[Span]:
        """Where a font has no small capitals, its capitals are made smaller."""
        if style.case != "small-caps" or span.icon:
            yield span._replace(text=self._cased(span.text, style.case))
            return
        has = self._shaper(style).has_small_capitals
        for lacks, letters in groupby(
            span.text, lambda it: it.islower() and not has(it, span.bold, span.italic)
        ):
            text = "".join(letters)
            if lacks:
                yield span._replace(
                    text=self._cased(text, "upper"), styles=(*span.styles, SMALL_LETTERS)
                )
            else:
                yield span._replace(text=text)

    def _reads_right_to_left(self, spans: Sequence[Span], otherwise: bool = False) -> bool:
        text = "".join([span.text for span in spans])
        return scripts.reads_right_to_left(text, self._language, otherwise)

    def _paragraph(
        self,
        spans: list[Span],
        lexicon: Lexicon,
        leftward: bool = False,
        tagged: Looks | None = None,
    ) -> Paragraph:
        """Any script, links and words of any length, at the cost of a Look for each character."""
        text, looks = _characters(spans, tagged)
        leftward = self._reads_right_to_left(spans, leftward)
        mixed = bool(text) and (leftward or scripts.has_right_to_left(text))
        if mixed:
            levels = scripts.levels(text, leftward)
            looks = [
                CharacterStyle(*look[:5], level) for look, level in zip(looks, levels, strict=True)
            ]
        units = [lexicon.unit(text[a:b], tuple(looks[a:b])) for a, b in pairwise(_word_edges(text))]
        paragraph = Paragraph(units or [lexicon[""]])
        paragraph.right_to_left, paragraph.mixed = leftward and mixed, mixed
        return paragraph


def _quick_paragraph(marked: str, lexicon: Lexicon) -> Paragraph | None:
    """Left-to-right words between spaces, each one look-up. None if a word is too long."""
    keys = marked.strip(" ").split(" ")
    if "  " in marked:
        keys = [key for key in keys if key] or [""]
    try:
        return Paragraph(list(map(lexicon.__getitem__, keys)))
    except LongWord:
        return None


def _lines(spans: list[Span]) -> list[list[Span]]:
    """Split at line breaks, with each icon tied to the number before it."""
    line: list[Span] = []
    lines = [line]
    for span in spans:
        if "\n" in span.text:
            first, *others = span.text.split("\n")
            line.append(span._replace(text=first))
            lines += [[span._replace(text=text)] for text in others]
            line = lines[-1]
            continue
        if span.icon and line and line[-1].text[-1:] == " ":
            text = line[-1].text
            earlier = line[-2].text[-2:] if len(line) > 1 else ""
            if marking.ends_in_amount(earlier + text):
                line[-1] = line[-1]._replace(text=text.rstrip(" ") + "\xa0")
        line.append(span)
    return lines


def _characters(spans: list[Span], tagged: Looks | None) -> tuple[str, list[CharacterStyle]]:
    """The text, with single spaces and none at its ends, and the Look of each character."""
    parts = [" "]
    looks: list[CharacterStyle] = []
    for text, bold, italic, icon, link, styles in spans:
        look = tagged[styles] if tagged is not None else None
        text = ICON if icon else re.sub("  +", " ", text)
        if text := text.lstrip(" ") if parts[-1][-1] == " " else text:
            parts.append(text)
            looks += [CharacterStyle(bold, italic, icon, link, look)] * len(text)
    text = "".join(parts).strip(" ")
    return text, looks[: len(text)]


def _word_edges(text: str) -> Iterator[int]:
    """Where each word starts, and where the last one ends."""
    after_spaces = [match.end() for match in re.finditer(" ", text)]
    edges = sorted({0, len(text), *after_spaces, *scripts.unspaced_breaks(text)})
    yield 0
    for start, end in pairwise(edges):
        while end - start > LONGEST_WORD:
            cuts = range(start + LONGEST_WORD, start, -1)
            start = next((at for at in cuts if text[at - 1] in "-/\u200b"), 0) or next(
                (at for at in cuts if not is_mark(text[at]) and text[at] != " "), cuts[0]
            )
            yield start
        yield end
