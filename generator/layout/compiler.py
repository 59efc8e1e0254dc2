"""A layout's YAML to functions from data to boxes. Each layout is compiled once for a set."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from generator import limits
from generator.expressions.values import Scope
from generator.frame import Origin
from generator.layout.binding import (
    Bind,
    Getter,
    Memo,
    faulty,
    inner_scope,
    never_negative,
    repeated,
    with_names,
)
from generator.layout.box import Box
from generator.layout.engine import Engine
from generator.layout.idle_keys import PIECE, Idle, IdleKeys, idle_keys
from generator.layout.keys import BOX_KEYS, CHILDREN, CONTROL_KEYS, EXTENT, TEXT_KEYS
from generator.layout.library import Source, overlaid
from generator.layout.node_kind import Make, NodeKind
from generator.layout.obstacles import Wrapper
from generator.layout.props import Inherited, Props
from generator.layout.values import Values
from generator.model.key_hints import unknown_key
from generator.model.kinds import DATA, EXPRESSION, NODE, TEXT, Key, ListOf, MapOf, Record, Value
from generator.model.scalars import is_blank
from generator.problems import InputError, Place, listed, suggest
from generator.source.nodes import Entries, Items, Node, Scalar

_COMMON = BOX_KEYS | TEXT_KEYS
_OF_USE = ("use", "with", "content", "if", "else", "let")  # any other key goes to the part
_BOXES_A_NODE = 10  # compiling a node costs about as much as making so many boxes


def _nothing(scope: Scope, inherited: Inherited) -> Sequence[Box]:
    return ()


_OWN_NUMBER = re.compile(
    r"(?:range)?[$(]*(\w+)(?: or 0)?\)*(?: ?\| ?(?:int|default)(?:\(0\))?)?\)?"
)


class Compiler(Values):
    def __init__(self, engine: Engine, source: Source, fields: Iterable[str]):
        super().__init__(engine, fields)
        self.source = source
        self._content: list[Node | None] = []  # for `use: content`, innermost last
        self._written: list[Node] = []  # the nodes being compiled, innermost last
        self._uses: tuple[Node, ...] = ()
        self._count = 0
        self.idle = IdleKeys()
        self._holder = "" if "space" in self.fields else PIECE  # the kind of box round the node
        self._shared: set[Node] = set()  # the values of parts' own keys, which may serve elsewhere
        self._contents_used: set[Node | None] = set()

    def children(self, node: Node) -> Bind:
        """A node or a list of them."""
        self._holder = "" if self._holder == PIECE else self._holder  # several become layers
        if not isinstance(node, Items):
            return _nothing if is_blank(node) else self.node(node)
        binds = [self.node(item) for item in node.items]

        def bind(scope: Scope, inherited: Inherited) -> Sequence[Box]:
            boxes: list[Box] = []
            for child in binds:
                boxes += child(scope, inherited)
            return boxes

        return bind

    def node(self, node: Node) -> Bind:
        """Faults in the node are collected, and leave it out."""
        self._spend(node)
        limits.NESTING.check(len(self._written), "this layout", node.place)
        self._written.append(node)
        try:
            with self.tracking() as names:
                if isinstance(node, Scalar):
                    node = Entries({"text": node}, node.place)
                if not isinstance(node, Entries):
                    hint = "put the list under `column:`, `row:` or `layers:`"
                    raise InputError("bad-layout", "a list is not a node", hint)
                bind = self._controlled(node)
            instead = partial(faulty, self.engine, self._origin(node.place))
            return Memo(names, bind, self.engine.journal, instead).get
        except InputError as error:
            if error.code == "limit":
                raise
            self.problems.add(error.problem(node.place))
            return _nothing
        finally:
            self._written.pop()

    def _origin(self, place: Place, field: str = "") -> Origin:
        return Origin(place, field, self._written[-1], self._uses)

    def _spend(self, node: Node) -> None:
        self._count += _BOXES_A_NODE
        limits.BOXES.check(self._count, "this layout", node.place)

    def _controlled(self, node: Entries) -> Bind:
        values = node.values
        lets = MapOf(NODE).read(values["let"], self.reader) if "let" in values else {}
        with self.letting(lets) as getters:
            test = None
            if "if" in values:
                with self.tracking() as tested:
                    test = self.expression(values["if"])
                self.tested |= tested
                name, words = (getattr(values.get(it), "text", "") for it in ("if", "text"))
                if name in self.fields and words != f"${name}":  # more than its value hangs on it
                    self.comparisons.append((name, values["if"].place))
            otherwise = self.children(values["else"]) if "else" in values else _nothing
            if "else" in values and not test:
                raise InputError("bad-layout", "`else` has no `if`", "put both in one node")
            start = len(self.worded)
            with self.tracking() as drawn:
                body = self._body(node)
            if test and "else" not in values and type(given := values["if"]) is Scalar:
                worded = {*self.worded[start:]}
                worded |= {it for it in drawn if (field := self.known.get(it)) in worded and field}
                sources = given.text.strip("${} ").split(" and ")
                test = self.watching_zeros(test, sources, worded, given.place)
        if not test and not getters:
            return body

        def bind(scope: Scope, inherited: Inherited) -> Sequence[Box]:
            scope = with_names(scope, getters) if getters else scope
            return (body if not test or test(scope) else otherwise)(scope, inherited)

        return bind

    @contextmanager
    def letting(self, lets: Mapping[str, Node]) -> Iterator[dict[str, Getter]]:
        """Compile `let`, and know its names inside the block."""
        with self.knowing({}):
            getters = {}
            for name, node in lets.items():
                with self.tracking() as names:
                    getters[name] = self.expression(node)
                self.known[name] = self.field_among(names)
            yield getters

    def _body(self, node: Entries) -> Bind:
        kinds = self.engine.kinds
        names = [key for key in node.values if key in kinds]
        names = [name for name in names if not any(name in kinds[it].keys for it in names)]
        if len(names) > 1:
            message = f"one node cannot be {listed([f'`{name}`' for name in names])}"
            hint = "start each with its own `-`; under `each`, put it in `draw`"
            raise InputError("bad-layout", message, hint, node.key_place(names[1]))
        name = names[0] if names else ""
        kind = kinds[name] if name else _PLAIN_BOX
        if kind is USE_NODE:
            return self._used(node)
        keys = {**(_COMMON if kind.maker else {}), **kind.keys}
        record = Record(f"a `{name}` node" if name else "a node", keys)
        node = record.checked(node, self.problems, [*CONTROL_KEYS, *(names or kinds)])
        if any(key.required and it not in node.values for it, key in kind.keys.items()):
            return _nothing
        if kind is EACH_NODE:
            self._note_idle(node, [("style", "`each` has no box", "put it on the node in `draw`")])
            return self._each(node)
        styled = self.styled(node, keys)
        self._note_idle(node, idle_keys(name, styled.values, self._holder))
        is_cells = name == "row" and "columns" in styled.values
        outer, self._holder = self._holder, "cells" if is_cells else name
        try:
            return self._box(name, kind, styled, keys)
        finally:
            self._holder = outer

    def _note_idle(self, node: Entries, idle: Iterable[Idle]) -> None:
        self.idle.note({k: v for k, v in node.values.items() if v not in self._shared}, idle)

    def styled(self, node: Entries, keys: Mapping[str, Key], depth: int = 0) -> Entries:
        if "style" not in node.values:
            return node
        limits.NESTING.check(depth * 8, "this chain of styles", node.place)
        merged = Entries({}, node.place, node.key_lines, node.span)
        for name in dict.fromkeys(ListOf(TEXT).read(node.values["style"], self.reader)):
            if name not in self.source.styles:
                hint, place = suggest(name, self.source.styles), node.values["style"].place
                hint = hint or "add it under `styles:`, at the top of the layout"
                raise InputError("unknown-style", f"there is no style `{name}`", hint, place)
            style = overlaid(self.source.styles[name], Entries({}, node.place))
            if style.values.keys() - keys.keys() - {"style"}:  # this imports every kind
                style = self.engine.kinds.style.checked(style, self.problems)
            self._spend(node)
            self.idle.used.add(self.source.styles[name])
            merged = overlaid(merged, self.styled(style, keys, depth + 1))
        return overlaid(merged, node)

    def _each(self, node: Entries) -> Bind:
        with self.tracking() as read:
            items = self.expression(node.values["each"])
        self.repeated.update(self.known.get(it, "") for it in read)
        if isinstance(each := node.values["each"], Scalar):
            own = _OWN_NUMBER.fullmatch(each.text)
            if own and own[1] in self.fields:
                items = never_negative(items, own[1], each.place, self.problems)
        given = TEXT.read(node.values["as"], self.reader) if "as" in node.values else "item"
        names = [name.strip() for name in given.split(",")]
        with self.knowing(dict.fromkeys(["index", *names], "")):
            return repeated(items, names, self.children(node.values["draw"]), self.engine)

    def _used(self, node: Entries) -> Bind:
        name = TEXT.read(node.values["use"], self.reader)
        if name == "content" and self._content:
            content, uses, self._uses = self._content.pop(), self._uses, self._uses[:-1]
            self._contents_used.add(content)
            why, hint = "`use: content` has no box", "put it on a `column` round this node"
            self._note_idle(node, [(key, why, hint) for key in node.values if key not in _OF_USE])
            try:
                return self.children(content) if content else _nothing
            finally:
                self._content.append(content)
                self._uses = uses
        parts = self.source.parts
        if name not in parts and name not in (parts := self.engine.library.stock_parts()):
            hint = suggest(name, [*self.source.parts, *parts])
            raise InputError("unknown-part", f"there is no part `{name}`", hint)
        self.idle.used.add(parts[name])
        if is_blank(parts[name]):
            return _nothing
        self._shared.update(_values_in_branches(parts[name]))
        extra = Entries({k: v for k, v in node.values.items() if k not in _OF_USE}, node.place)
        part = _in_each_branch(parts[name], extra)
        params = MapOf(NODE).read(part.values.pop("params", Scalar("", "", 1)), self.reader)
        given = MapOf(NODE).read(node.values.get("with", Scalar("", "", 1)), self.reader)
        for key in given:
            if key not in params:
                raise unknown_key(key, f"the part `{name}`", params, given.at(key))
        getters, fields = {}, {}
        for key, value in (params | given).items():
            with self.tracking() as names:
                getters[key] = self.data(value)
            fields[key] = self.field_among(names)
        self._content.append(node.values.get("content"))
        self._uses += (self._written[-1],)
        try:
            with self.knowing(fields):
                body = self.node(part)
        finally:
            self._content.pop()
            self._uses = self._uses[:-1]
        if "content" in node.values and node.values["content"] not in self._contents_used:
            hint = "add `use: content` to the part, where the nodes should go"
            self._note_idle(node, [("content", f"the part `{name}` has no place for it", hint)])
        if not getters:
            return body
        return lambda scope, inherited: body(
            inner_scope(scope, {key: getter(scope) for key, getter in getters.items()}), inherited
        )

    def _box(self, name: str, kind: NodeKind, node: Entries, keys: Mapping[str, Key]) -> Bind:
        assert kind.maker is not None
        with self.tracking() as shown:
            make = kind.maker(node, self)
        if "wrap" in node.values:
            make = _in_its_shape(make)
        origin = self._origin(node.place)
        if kind.shows_field:
            origin = self._origin(node.values[name].place, self.field_among(shown))
        props_of = self._props(kind, node, keys, origin)

        def bind(scope: Scope, inherited: Inherited) -> Sequence[Box]:
            try:
                box = make(scope, props_of(scope, inherited))
            except InputError as error:
                if not origin.field:
                    raise
                return faulty(self.engine, origin, error, inherited)
            return () if box is None else (box,)

        return bind

    def _props(
        self, kind: NodeKind, node: Entries, keys: Mapping[str, Key], origin: Origin
    ) -> Callable[[Scope, Inherited], Props]:
        getters: dict[str, Getter] = {}
        with self.tracking() as names:
            for key, value in node.values.items():
                if key in keys and type(reading := keys[key].kind) is Value and not is_blank(value):
                    with self.problems.catching(value.place):
                        if key == "size" and kind.is_square:
                            getters["width"] = getters["height"] = self.value(EXTENT, value)
                        else:
                            getters[key] = self.value(reading, value)
        inheritance = self.engine.inheritance

        def work(scope: Scope, inherited: Inherited) -> Props:
            values = {key: it for key, get in getters.items() if (it := get(scope)) is not None}
            return Props(values, inherited, inheritance, origin)

        return Memo(names, work, self.engine.journal).get


def _in_its_shape(make: Make) -> Make:
    return lambda scope, props: Wrapper(box) if (box := make(scope, props)) else None


def _values_in_branches(part: Node | None) -> Iterator[Node]:
    while isinstance(part, Entries):
        yield from part.values.values()
        part = part.values.get("else")


def _in_each_branch(part: Node, keys: Entries) -> Entries:
    """A part with the keys given where it is used, whichever way its `if` goes."""
    merged = overlaid(part, keys)
    if isinstance(otherwise := merged.values.get("else"), Scalar):
        otherwise = Entries({"text": otherwise}, otherwise.place)
    if isinstance(otherwise, Items) and keys.values:
        otherwise = Entries({"layers": otherwise}, otherwise.place)
    if isinstance(otherwise, Entries):
        merged.values["else"] = _in_each_branch(otherwise, keys)
    return merged


EACH_NODE = NodeKind(
    Key(EXPRESSION, "Repeats `draw` for each item of a list, with `index` counting from 1."),
    keys={
        "as": Key(TEXT, "What the item is called. Over a mapping: `key, value`.", "item"),
        "draw": Key(CHILDREN, "The node or nodes to repeat.", required=True),
    },
)


USE_NODE = NodeKind(
    Key(TEXT, "A named part. Keys given here replace the part's."),
    keys={
        "with": Key(MapOf(DATA), "Values for the part's `params`."),
        "content": Key(CHILDREN, "Nodes to put where the part says `use: content`."),
    },
)

_PLAIN_BOX = NodeKind(
    Key(NODE, ""), lambda node, compiler: lambda scope, props: Box(props), is_square=True
)
