"""`draw_face`: the one way from data to a Frame."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from generator.expressions.values import Scope, Table
from generator.frame import Frame, Origin
from generator.geometry import Size
from generator.layout.binding import Getter, Memo
from generator.layout.box import ALL_EDGES, Box, Faulty, bled
from generator.layout.compiler import Compiler
from generator.layout.effects import on_paper
from generator.layout.engine import Engine
from generator.layout.findings import SHARED_SIZES, Findings, Usage
from generator.layout.layers import stacked
from generator.layout.library import Source
from generator.layout.props import Inherited, Props
from generator.layout.tag_styles import tag_styles
from generator.model.game import PieceSet
from generator.problems import InputError, Problem
from generator.source.nodes import Entries, Node, Scalar

# Among a face's values: what `deck` has that differs from piece to piece. It is added only for the
# layouts that read it, so that in all others the nodes that read `deck` are still shared.
NUMBERING = "deck numbering"
NUMBERS_COPIES = frozenset(["copy", "serial"])


class Layout(NamedTuple):
    """A layout as a set uses it."""

    reference: Node  # its name, or the layout itself
    owner: PieceSet
    extra: tuple[str, ...] = ()  # the names that it is given, besides the set's fields


class Face(NamedTuple):
    frame: Frame
    findings: Findings


def draw_face(
    engine: Engine, layout: Layout, values: Mapping[str, Any], size: Size, edges: int = ALL_EDGES
) -> Face:
    """Only its `edges` have bleed. Raises InputError past a limit, which would stop any piece."""
    return Face(*engine.journal.apart(_frame, engine, layout, values, size, edges))


def _frame(
    engine: Engine, layout: Layout, values: Mapping[str, Any], size: Size, edges: int
) -> Frame:
    inherited = engine.inheritance.base
    if SHARED_SIZES in values:
        inherited = engine.inheritance.changed(inherited, {"sizes": values[SHARED_SIZES]})
    try:
        frame = face_box(engine, layout, values, inherited).frame(*size, edges)
        if engine.inheritance.has_blends:
            return on_paper(frame, bled(*size, edges, engine.bleed))
        return frame
    except InputError as error:
        if error.code == "limit":
            raise error.placed(layout.reference.place) from None
        return _faulty(engine, layout, error, engine.inheritance.base).frame(*size)


def face_box(
    engine: Engine, layout: Layout, values: Mapping[str, Any], inherited: Inherited
) -> Box:
    """A face that is part of another, as a space is of its board, before it has a size."""
    reference, owner, extra = layout
    try:
        file = engine.library.resolved(reference) if type(reference) is Scalar else reference
    except InputError:
        file = reference  # compiling says why, at this place
    compiled = engine.cached((file, owner.name, extra), lambda: _compiled(engine, layout))
    if compiled is None:
        return Box(Props({}, inherited, engine.inheritance, Origin(reference.place)))
    try:
        scope = Scope(values, engine.game.scope)
        if compiled.is_numbered and NUMBERING in values:
            scope["deck"] = Table(scope["deck"] | values[NUMBERING]())
        box: Box = compiled.box(scope, inherited)
    except InputError as error:
        if error.code == "limit":
            raise
        return _faulty(engine, layout, error, inherited)
    return box


def _faulty(engine: Engine, layout: Layout, error: InputError, inherited: Inherited) -> Box:
    origin = Origin(layout.reference.place)
    return Faulty(Props({}, inherited, engine.inheritance, origin), error, origin)


def _compiled(engine: Engine, layout: Layout) -> _Compiled | None:
    """None, with the problem noted, if it is unusable."""
    reference, owner, extra = layout
    start = len(engine.journal.notes)
    with engine.problems.catching(reference.place):
        compiled = _Compiled(engine, engine.library.source(reference), [*extra, *owner.fields])
        found = engine.journal.notes[start:]
        is_broken = any(isinstance(it, Problem) and it.severity == "error" for it in found)
        is_stock = type(reference) is Scalar and not engine.library.resolved(reference)[1]
        usage = Usage(
            owner,
            *compiled.reads,
            is_broken,
            compiled.stand_ins,
            compiled.comparisons,
            compiled.tested,
            is_stock,
            compiled.repeated,
        )
        engine.journal.notes.append(usage)
        if not is_broken:  # a key may be idle only because another is misspelt
            engine.journal.notes += compiled.idle_keys
        return compiled
    engine.journal.notes.append(Usage(owner, is_broken=True))
    return None


class _Compiled:
    def __init__(self, engine: Engine, source: Source, fields: Iterable[str]):
        compiler = Compiler(engine, source, fields)
        self._inheritance = engine.inheritance
        self._origin = Origin(source.root.place, node=source.root)
        self._defaults: dict[str, Getter] = {}
        stand_ins: list[tuple[str, str]] = []
        with compiler.tracking() as names:
            for name, node in source.defaults.items():
                with compiler.tracking() as read:
                    self._defaults[name] = compiler.data(node)
                stand_ins += [(it, name) for it in sorted(read)]
                compiler.known.setdefault(name, "")
            root = source.root
            if source.let:
                values = root.values | {"let": Entries(source.let, root.place)}
                root = Entries(values, root.place, root.key_lines, root.span)
            with compiler.tracking() as drawn:
                self._bind = compiler.node(root)
                self._tags = tag_styles(compiler)
        once = Counter(it for it, _ in stand_ins)
        self.stand_ins = tuple(it for it in stand_ins if it[0] not in drawn and once[it[0]] == 1)
        self.comparisons, self.tested = tuple(compiler.comparisons), frozenset(compiler.tested)
        self.repeated = frozenset(compiler.repeated)
        self.idle_keys = [*compiler.idle.problems(), *compiler.idle.misspelt(source)]
        self.reads = frozenset(names), frozenset(compiler.mentions), frozenset(compiler.shown)
        self.is_numbered = "deck" in names and bool({"number", *NUMBERS_COPIES} & compiler.mentions)
        self.box = Memo(names, self._box, engine.journal).get

    def _box(self, scope: Scope, inherited: Inherited) -> Box:
        for name, default in self._defaults.items():
            if scope.get(name) in (None, []):
                scope[name] = default(scope)
        if self._tags:
            inherited = self._inheritance.changed(inherited, {"tags": self._tags(scope)})
        boxes = self._bind(scope, inherited)
        if len(boxes) == 1:
            return boxes[0]
        return stacked(Props({}, inherited, self._inheritance, self._origin), boxes)
