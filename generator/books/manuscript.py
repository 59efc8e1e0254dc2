"""Markdown files, through Jinja, to blocks."""

from __future__ import annotations

import re
from functools import cache

from generator.books.blocks import Block
from generator.books.sections import Manuscript
from generator.books.theme import THEME_TEXT, Styler, ThemeTags, book_settings, theme_of
from generator.expressions.values import Scope
from generator.layout.engine import Engine
from generator.layout.findings import Findings, Untranslated
from generator.layout.props import Inherited
from generator.model.game import Game
from generator.model.kinds import FILE, ListOf
from generator.model.symbols import Notation
from generator.problems import InputError, Place

_FRONT_MATTER = re.compile(  # a notes program's own keys; `Players: 2` between rules is text
    r"\A---\n(?=(?:title|tags|aliases|author|date|created):)"
    r"(?:(?:[a-z][\w-]*+:|[ -] ?\S| {2}).*\n)+?---$",
    re.MULTILINE,
)
_NO_COMMENT = re.compile(r"(\{#[^{}#\n]{1,40}\})")  # {# of players}
_BARE_BRACE = re.compile(  # outside tags, which are matched to be passed over
    r"(?s:\{%-? *raw\b.*?(?:endraw|\Z))|\{[{%].{0,500}?[%}]\}|\{(?=#[^{}#\n]{1,40}\})"
)
_HEADING_ID = re.compile(r"^(#{1,6} .{1,200}?) \{#[^{}#\n]+\} *$", re.MULTILINE)  # as for Pandoc
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_AN_ARROW = re.compile(r"[^\n]--> *[^\s<]")  # with words after it
_DOLLAR = re.compile(r"`[^`]*`|\\\$|\$((?:facts|game)(?:\.\w+)+|players\b)")
_TAG = re.compile(r"\{[{%](?:(?!\{[{%]).)*?[%}]\}", re.DOTALL)
_TESTS = re.compile(r"\b(?:if|selectattr|rejectattr)\b")
_OF_AN_ITEM = re.compile(r"(?<![\w.'\"])\w+\.(?=\w)")
_QUOTED_COST = re.compile(r"\{\{ *(\w+(?:\([^{}\n]{1,200}\))?\.(?:\w+_)?cost) *\}\}")
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""")


def _as_nothing(comment: re.Match[str]) -> str:
    """With its lines. It is no Jinja comment, whose end would close a stray `{#` above it."""
    return "{% if false" + "\n" * comment[0].count("\n") + " %}{% endif %}"


class Reading:
    """Reads Markdown, and keeps its links to sections until all of it is known."""

    def __init__(self, engine: Engine, book: str = "rulebook"):
        self.engine, self.theme = engine, theme_of(engine, book)
        self.links: list[tuple[str, Place]] = []

    def blocks(self, source: str, place: Place, scope: Scope) -> list[Block]:
        from generator.books.functions import Functions
        from generator.books.markdown import Inserts, Parser
        from generator.expressions.document import DocumentTemplate

        engine, inserts = self.engine, Inserts()
        source = _HEADING_ID.sub(r"\1", source).replace("{#}", "{{ '{' }}#}")
        if (slip := _NO_COMMENT.search(source)) and "#}" in source[slip.end() :]:
            at = place._replace(line=place.line + source.count("\n", 0, slip.start()))
            message = f"all from `{slip[1]}` to the next `#}}` is a comment, and is not printed"
            hint = "to print the brace, write `{{ '{' }}`; for a comment, use <!-- and -->"
            engine.problems.warn("long-comment", message, at, hint)
        head, end, tail = source.rpartition("#}")  # past the last comment, `{#1}` is text
        tail = _BARE_BRACE.sub(lambda it: "{{ '{' }}" if it[0] == "{" else it[0], tail)
        source = head + end + tail
        for comment in _COMMENT.finditer(source):
            if "\n" in comment[0] and _AN_ARROW.match(source, comment.end() - 4):
                at = place._replace(line=place.line + source.count("\n", 0, comment.start()))
                message = (
                    "this comment runs on to a `-->` in a later line, and none of it is printed"
                )
                hint = "close it with --> where it should end"
                engine.problems.warn("long-comment", message, at, hint)
        source = _FRONT_MATTER.sub(lambda it: "\n" * it[0].count("\n"), source)
        source = _COMMENT.sub(_as_nothing, source)
        self._warn_of_dollars(source, place)
        self._warn_of_tests(source, place)
        names = Functions(engine).by_name(scope)
        if symbols := engine.game.settings.symbols:  # a quoted cost is drawn as on its card
            braced = Notation(symbols).in_braces
            names["_cost"] = lambda cost: braced(cost) if str(cost).isupper() else cost
            source = _QUOTED_COST.sub(r"{{ _cost(\1) }}", source)
        template = DocumentTemplate(source, place, engine.problems)
        rendered = template.render(Scope(names, scope), inserts.mark)
        engine.game.reader.mention_together(rendered.mentions)
        places = [Place(place.file, line) for line in rendered.lines]
        blocks = Parser(self.theme, inserts, places, self.links).parse(rendered.text)
        if engine.game.settings.diagrams:
            from generator.books.diagrams import tie_steps

            tie_steps(blocks)
        return blocks

    def _warn_of_dollars(self, source: str, place: Place) -> None:
        for down, line in enumerate(source.split("\n") if "$" in source else ()):
            for name in filter(None, _DOLLAR.findall(line)):
                message = f"`${name}` is printed as typed: in rules, a value goes in braces"
                here = place._replace(line=place.line + down)
                self.engine.problems.warn(
                    "not-computed", message, here, f"write `{{{{ {name} }}}}`"
                )

    def _warn_of_tests(self, source: str, place: Place) -> None:
        """A count or a list of the cards of one type would leave some out."""
        for tag in filter(lambda it: _TESTS.search(it[0]), _TAG.finditer(source)):
            from generator.rules.spellings import warn_of_spellings

            sets, test = self.engine.game.sets, _OF_AN_ITEM.sub("card.", tag[0])
            here = place._replace(line=place.line + source.count("\n", 0, tag.start()))
            for name in sets.keys() & re.findall(r"\w+", tag[0]):
                warn_of_spellings(test, here, sets[name], [tag[0]], self.engine.problems)

    def data_blocks(self, text: str, place: Place) -> list[Block]:
        """From a field, which is never run as a template."""
        from generator.books.markdown import Inserts, Parser

        return Parser(self.theme, Inserts(), [place], self.links).parse(_COMMENT.sub("", text))

    def check_links(self, book: Manuscript) -> None:
        for name, place in self.links if book.complete else ():
            with self.engine.problems.catching(place):
                book.find(name)


def book_files(game: Game, book: str = "rulebook") -> tuple[list[str], Place]:
    """Those of this edition, and where they are named."""
    edition = game.settings.translations.get(game.words.language)
    if book == "rulebook" and game.words.translating and edition and (node := edition.rulebook):
        return ListOf(FILE).read(node, game.reader), node.place
    settings = book_settings(game, book)
    return list(settings.files), settings.at("files")


def _without_quoted_words(findings: Findings, game: Game, source: str) -> Findings:
    """What an edition's own rulebook has in quotes, such as a caption, needs no translation."""
    words = game.words
    if not words.translating or not game.settings.translations[words.language].rulebook:
        return findings
    quoted = {it[1:-1].strip() for tag in _TAG.findall(source) for it in _QUOTED.findall(tag)}
    longest_first = sorted((re.sub(r"\\(.)", r"\1", it) for it in quoted), key=len, reverse=True)

    def needs_translation(text: str) -> bool:
        for literal in longest_first:
            text = text.replace(literal, "") if literal[1:] else text
        return any(map(str.isalpha, text))

    return tuple(
        it for it in findings if not isinstance(it, Untranslated) or needs_translation(it.text)
    )


def rulebook(engine: Engine) -> Manuscript:
    return manuscript(engine, "rulebook")


def manuscript(engine: Engine, book: str) -> Manuscript:
    key = Manuscript if book == "rulebook" else (Manuscript, book)
    return engine.cached(key, lambda: _read(engine, book))


def styler_for(
    engine: Engine, inherited: Inherited, size: float, height: float, book: str = "rulebook"
) -> Styler:
    book = book if book in engine.game.settings.documents else "rulebook"
    theme = theme_of(engine, book)
    inherited = engine.inheritance.changed(
        inherited, {"size": size, "tags": ThemeTags(theme, size / THEME_TEXT)}
    )
    return Styler(
        engine, theme, cache(lambda: manuscript(engine, book)), inherited, size / THEME_TEXT, height
    )


def _read(engine: Engine, title: str) -> Manuscript:
    game, reading = engine.game, Reading(engine, title)
    names, place = book_files(game, title)
    files, blocks, complete = game.reader.files, [], True
    for name in names:
        try:
            path = files.find(name, place)
            source = files.read_text(path)
            start = Place(files.label(path))
            if not source.strip():
                hint = "write something in it, or check that it was saved whole"
                engine.problems.warn("empty-file", f"{name} is empty", start, hint)
            read, findings = engine.journal.apart(reading.blocks, source, start, game.scope)
            engine.journal.notes += _without_quoted_words(findings, game, source)
            blocks += read
        except InputError as error:
            engine.problems.add(error.problem(place))
            complete = False
    book = Manuscript(blocks, complete)
    reading.check_links(book)
    return book
