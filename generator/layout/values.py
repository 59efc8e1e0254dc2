"""Compiles a layout's single values, and keeps track of the names that they read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from generator.color import WHITE
from generator.expressions.explain import about_field
from generator.expressions.expression import (
    Expression,
    Template,
    computed,
    is_computed,
    single_expression,
)
from generator.expressions.values import Scope, Table, show
from generator.layout.binding import Getter, noting_zeros
from generator.layout.effect_keys import GLOW, MASK, SHADOW, TINT
from generator.layout.engine import Engine
from generator.layout.keys import FONT, LINE, PAINT
from generator.layout.library import STOCK_FOLDER
from generator.layout.paints import colors_of, names_picture
from generator.layout.shapes import SHAPE
from generator.model.kinds import COLOR, EXPRESSION, FLAG, TEXT, Value
from generator.model.scalars import plain, plain_text
from generator.problems import InputError, Place
from generator.source.names import field_name
from generator.source.nodes import Entries, Items, Node, Scalar
from generator.text.markup import closed

_MOST_SUSPECTS = 5  # a value made of more fields than this is no one field's fault
_STARRED = re.compile(r"(?<![\w*\\}])(\*\*?)(\{\{[^{}]*\}\})\1(?![\w*{])")
_SIGNS = ("*", "-")  # a value that is only this is no bullet
_STRAY_NAME = re.compile(r"\$([^\W\d]\w*(?:\.\w+)*)|(?<!\{)\{([^\W\d]\w{2,})\}(?!\})")
PIECE_NAMES = ("card", "piece", "deck", "set_title", "is_small")  # besides its fields

_REFERENCE = r"[^\W\d]\w*(?:\.\w+|\[(?:\w+|'\w+')\])*"
_IF_TRUE = re.compile(
    rf"""\bif ({_REFERENCE}) *(?:else (?:''|""|none)|-?[%}}]}}|\))"""
    rf"""|\{{ *({_REFERENCE}) or ['"](?!0)"""
)
_COMPARES = re.compile(
    r"""[|]|\d or \d|\.(?:count|get)\(|(?:[=!]=|\bin\s*[\[(])\s*['"]|['"]\s*(?:[=!]=|in\b|not\b)"""
    r"|\b(?i:true|false)\b"
)


class FieldError(InputError):
    """A value of the piece's that the layout could not use."""

    def __init__(self, error: InputError, field: str):
        super().__init__(error.code, error.message, error.hint, error.place)
        self.field = field


class Values:
    def __init__(self, engine: Engine, fields: Iterable[str]):
        self.engine = engine
        self.reader = engine.game.reader
        self.problems = engine.problems
        self.fields = {*fields, "name", "id", "count"}
        # Each name in scope, with the field that its value comes from, if any.
        self.known = dict.fromkeys(PIECE_NAMES, "") | {name: name for name in self.fields}
        self.comparisons: list[tuple[str, Place]] = []
        self.mentions: set[str] = set()
        self.shown: set[str] = set()  # the fields that are printed as words or icons
        self.tested: set[str] = set()  # the names that an `if` reads
        self.repeated: set[str] = set()  # the fields that an `each` draws, as pips
        self.worded: list[str] = []  # the names that each text reads, and their fields, in order
        self._tracked: list[set[str]] = []

    @contextmanager
    def tracking(self) -> Iterator[set[str]]:
        """Collects the names read by all that is compiled in the block."""
        names: set[str] = set()
        self._tracked.append(names)
        try:
            yield names
        finally:
            self._tracked.pop()
            if self._tracked:
                self._tracked[-1] |= names

    @contextmanager
    def knowing(self, names: Mapping[str, str]) -> Iterator[None]:
        """More names are in scope in the block, each with its field or `""`."""
        outer, self.known = self.known, {**self.known, **names}
        try:
            yield
        finally:
            self.known = outer

    def field_among(self, names: Iterable[str]) -> str:
        fields = sorted(filter(None, map(self.known.get, names)))
        if len(fields) > _MOST_SUSPECTS:
            return ""
        if "name" in fields and "id" in fields:
            return "name"  # which an id only stands in for
        return "text" if "text" in fields else fields[0] if fields else ""

    def noted(self, expression: Expression) -> Getter:
        """Check an expression's names now, so that a slip shows even where no card reaches it."""
        if _COMPARES.search(expression.source):
            self.comparisons.append((expression.source, expression.place))
        names = set(expression.names)
        names |= {field_name(name) for name in names & {"colour", "flavour"}}
        scope = self.engine.game.scope
        if "defined" not in expression.source and "default" not in expression.source:
            for name in sorted(expression.names):
                if not (name in self.known or name in scope or field_name(name) in self.known):
                    raise self._unknown(name).placed(expression.place)
        if names & {"card", "piece"}:
            by_any_name = re.search(
                r"\b(card|piece)(\[\s*[^'\"\s]|\.get\(\s*[^'\"\s])", expression.source
            )
            names |= self.fields if by_any_name else expression.mentions & self.fields
        if self._tracked:
            self._tracked[-1] |= names
        if "if " in expression.source:
            self.tested |= names
        self.mentions |= expression.mentions | (names - set(self.known))
        return self._blaming(expression, names)

    def _unknown(self, name: str) -> InputError:
        game = self.engine.game
        error = Scope(self.known, game.scope).unknown(name)
        for owner in game.sets.values():
            for old, new in owner.settings.columns.items():
                if field_name(old) == field_name(name) and new in self.fields:
                    error.hint = f"`columns` in game.yaml reads {old} as `{new}`: write `${new}`"
        return error

    def _blaming(self, getter: Getter, names: set[str]) -> Getter:
        if isinstance(getter, Expression) and getter.source in self.fields:
            return getter.run
        field, suspects = self.field_among(names), sorted(names & self.fields)

        def run(scope: Scope) -> Any:
            try:
                return getter(scope)
            except InputError as error:
                quoted = (it for it in suspects if f'"{show(scope.get(it))}"' in error.message)
                if found := next(quoted, ""):
                    error.hint = about_field(error.hint, found)
                raise FieldError(error, found or field) from None

        return run

    def expression(self, node: Node) -> Getter:
        """A bare expression, as `if` takes."""
        if not isinstance(node, Scalar):
            return self.data(node)
        try:
            expression = Expression(EXPRESSION.parse(node.text or "none"), node.place)
        except InputError as error:
            if (meant := re.sub(r"\$(?=[^\W\d])", "", node.text)) != node.text:
                error.hint = f"a name in an expression has no `$`: write `{meant}`"
            raise
        return self.noted(expression)

    def data(self, node: Node) -> Getter:
        """Any value, in which `$name` and `{{ }}` are worked out."""
        if isinstance(node, Scalar) and is_computed(node.text):
            if single_expression(node.text):
                return self.noted(Expression(node.text, node.place))
            words = self.engine.game.words
            if words.translating and words.has(node.text):
                text_of = self.words(node)
                return lambda scope: words.finished(text_of(scope))
            return self.noted(computed(node.text, node.place))
        if isinstance(node, Items) and _holds_code(node):
            items = [self.data(item) for item in node.items]
            return lambda scope: [item(scope) for item in items]
        if isinstance(node, Entries) and _holds_code(node):
            entries = {plain_text(key): self.data(value) for key, value in node.values.items()}
            return lambda scope: Table({key: entry(scope) for key, entry in entries.items()})
        value = plain(node)
        return lambda scope: value

    def name(self, node: Node) -> Getter:
        """Text that names something, and is never translated."""
        text = TEXT.read(node, self.reader)
        if not is_computed(text):
            return lambda scope: text
        with self.tracking() as names:
            getter = self.noted(computed(text, node.place))
        self.shown |= {self.known.get(name, "") for name in names}
        return lambda scope: show(getter(scope))

    def words(self, node: Node) -> Getter:
        """Text to print, in the edition's language."""
        words = self.engine.game.words
        translated = words.own if node.place.file.startswith(STOCK_FOLDER) else words
        text = translated(TEXT.read(node, self.reader))
        self._warn_of_stray_names(text, node)
        if not is_computed(text):
            return lambda scope: text
        printer = words.show if words.translating else show
        # As tags, the stars round a value cannot pair with its own, or print beside a blank.
        text = _STARRED.sub(lambda it: "<{0}>{1}</{0}>".format(" ib"[len(it[1])], it[2]), text)

        adds_stars = re.search(r"""['"]\*""", text)  # as in `{{ '**' if rare }}`

        def inserted(value: Any) -> str:
            shown = printer(value)
            return "\\" + shown if shown in _SIGNS else shown if adds_stars else closed(shown)

        with self.tracking() as names:
            whole = single_expression(text)
            getter = self.noted(
                Expression(whole, node.place) if whole else Template(text, node.place, inserted)
            )
        fields = {self.known.get(name, "") for name in names}
        self.shown |= fields
        self.worded += names | fields
        sources = [it[1] or it[2] for it in _IF_TRUE.finditer(text)]
        sources = [it for it in sources if text.count(it) > 1 or f"{it} or " in text]
        getter = self.watching_zeros(getter, sources, names, node.place)
        return (lambda scope: printer(getter(scope))) if whole else getter

    def watching_zeros(
        self, getter: Getter, tests: Iterable[str], printed: set[str], place: Place
    ) -> Getter:
        """`getter`, which also notes where one of the values that it tests is 0."""
        for source in () if place.file.startswith(STOCK_FOLDER) else tests:
            each = source.split(" or ")  # which gives the last, where all are false
            is_plain = all(re.fullmatch(_REFERENCE, it) for it in each)
            if is_plain and re.split(r"\W", each[-1])[0] in printed:
                tested, field = Expression(source, place), self.known.get(each[-1], "")
                getter = noting_zeros(getter, tested, field, self.engine.journal)
        return getter

    def _warn_of_stray_names(self, text: str, node: Node) -> None:
        if single_expression(text):
            return
        stray = []

        def mended(match: re.Match[str]) -> str:
            name = match[1] or match[2]
            if (field := field_name(name.partition(".")[0])) not in (*self.known, "facts"):
                return match[0]
            stray.append(match[0])
            self.mentions.add(field)
            return f"{{{{ {name.lower()} }}}}"

        meant = _STRAY_NAME.sub(mended, text)
        if stray:
            why = "it works only as a whole value" if "$" in stray[0] else "it needs two braces"
            message = f"`{stray[0]}` is printed as typed: {why}"
            self.problems.warn("not-computed", message, node.place, f'write "{meant}"')

    def value(self, kind: Value, node: Node) -> Getter:
        """A key's value, converted. A blank result is None, which leaves the key unset."""
        text = node.text if isinstance(node, Scalar) else self._joined(kind, node)
        if not is_computed(text):
            value = self._parsed(kind, text, node)
            return lambda scope: value
        with self.tracking() as names:
            getter = self.noted(computed(text, node.place))
        field = self.field_among(names)

        def run(scope: Scope) -> Any:
            raw = getter(scope)
            if kind is FLAG:
                return bool(raw)
            try:
                return self._parsed(kind, shown, node) if (shown := show(raw)) else None
            except InputError as error:
                is_written_here = any(f"{it}{show(raw)}{it}" in text for it in "'\"")
                raise FieldError(
                    error.placed(node.place), "" if is_written_here else field
                ) from None

        return run

    def _joined(self, kind: Value, node: Node) -> str:
        """A list or a mapping, as `show` would give it from a field."""
        if isinstance(node, Scalar):
            return f"{{{{ {it} }}}}" if (it := single_expression(node.text)) else node.text
        if isinstance(node, Items):
            part = kind if kind in (SHAPE, LINE) else TEXT
            if part is TEXT and (inner := [it for it in node.items if not isinstance(it, Scalar)]):
                raise TEXT.wrong(inner[0])
            return ", ".join([self._joined(part, item) for item in node.items])
        if kind not in (SHADOW, GLOW):
            raise kind.wrong(node)
        return ", ".join([f"{key}: {self._joined(TEXT, it)}" for key, it in node.values.items()])

    def _parsed(self, kind: Value, text: str, node: Node) -> Any:
        if kind in (PAINT, MASK) and names_picture(text):
            return self.engine.assets.bitmap(text, node.place)
        if kind in (MASK, TINT) and text.strip().lower() in ("no", "none", "false"):
            return None
        if kind is MASK and "," not in text:  # one colour is no gradient
            return self.engine.assets.bitmap(text, node.place)
        if kind in (SHADOW, GLOW) and (cast := kind.parse(text)):
            self._parsed(COLOR, cast.color, node)
        elif kind in (COLOR, PAINT, MASK, TINT):
            if re.fullmatch(r"\d{1,3}(, *\d{1,3}){2}", text):
                hint = f'write "rgb({text})"'
                raise InputError("bad-color", f'"{text}" is not a colour', hint)
            colors_of(text, self.engine.game.palette, WHITE)  # so that an error has this line
        elif kind is FONT and text != "heading":
            self.engine.assets.fonts.require(text)
        return kind.parse(text)


def _holds_code(node: Node) -> bool:
    if isinstance(node, Scalar):
        return is_computed(node.text)
    return any(map(_holds_code, node.items if isinstance(node, Items) else node.values.values()))
