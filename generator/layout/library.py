"""Finds layout files, and gathers what they extend and include."""

from __future__ import annotations

from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.layout.findings import Journal
from generator.layout.keys import FILE_KEYS
from generator.model.kinds import NODE, MapOf, names_yaml
from generator.model.reader import Reader
from generator.model.scalars import is_blank
from generator.problems import InputError, suggest
from generator.source.files import shipped
from generator.source.nodes import Entries, Items, Node, Scalar
from generator.source.yaml_file import parse_yaml, read_yaml

STOCK_FOLDER = "punchboard/layouts"  # how messages name the stock files
# Older games may have layouts of their own by these names, and keep them.
_YIELDING = ("double-faced", "pips", "trading-card")
_SHARED = ("styles", "parts", "defaults", "let")


class Source(NamedTuple):
    """A layout, merged with all that it extends and includes."""

    root: Entries
    styles: dict[str, Node]
    parts: dict[str, Node]
    defaults: dict[str, Node]
    let: dict[str, Node]
    file: str = ""  # its own; `root` may come from one that it extends


@cache
def stock_layouts() -> dict[str, Path]:
    """By name: `basic`, `parts/badges`, `themes/classic`."""
    folder = shipped("layouts")
    paths = sorted(folder.rglob("*.yaml"))
    return {path.relative_to(folder).with_suffix("").as_posix(): path for path in paths}


class Library:
    def __init__(self, reader: Reader, kinds: Container[str], journal: Journal):
        self.reader = reader
        self._kinds = kinds
        self._journal = journal
        self._paths: dict[tuple[str, str], tuple[str, Path | None]] = {}
        self._sources: dict[str, Any] = {}
        self._open: list[str] = []

    def resolved(self, reference: Scalar) -> tuple[str, Path | None]:
        """The label of the file that `reference` means, and its path unless it is a stock one."""
        key = name, _ = reference.text.strip(), reference.file
        if key not in self._paths:
            path = None if name in stock_layouts() else self._own_file(reference)
            if name in _YIELDING and (own := self._namesake(reference)):
                path = None if self.reader.files.label(own) == reference.file else own
            label = self.reader.files.label(path) if path else f"{STOCK_FOLDER}/{name}.yaml"
            self._paths[key] = label, path
        return self._paths[key]

    def source(self, reference: Node) -> Source:
        """The layout that `reference` names, or is. Raises InputError."""
        if not isinstance(reference, Scalar):
            return self._merged(reference)
        if _names_template(reference):
            return self._merged(Entries({"template": reference}, reference.place))
        name, (label, path) = reference.text.strip(), self.resolved(reference)
        if label in self._open:
            hint = "remove the `extends` or `include` that leads back to it"
            raise InputError("circular-file", f"{name} extends itself", hint, reference.place)

        def read() -> Source:
            limits.NESTING.check(len(self._open) * 2, "this chain of layouts", reference.place)
            self._open.append(label)
            try:
                files = self.reader.files
                return self._merged(read_yaml(path, files) if path else self._stock(name, label))
            finally:
                self._open.pop()

        return self._journal.cached(self._sources, label, read)

    def stock_parts(self) -> dict[str, Node]:
        """The parts that every layout may use."""
        files = (Scalar(name, "", 1) for name in stock_layouts() if name.startswith("parts/"))
        return {name: part for it in files for name, part in self.source(it).parts.items()}

    def _stock(self, name: str, label: str) -> Node:
        text = stock_layouts()[name].read_text(encoding="utf-8")
        lines = text.split("\n")
        self.reader.problems.quoters[label] = lambda line: "".join(lines[line - 1 : line])
        return parse_yaml(text, label, self.reader.files)

    def _own_file(self, reference: Scalar) -> Path:
        files, name, place = self.reader.files, reference.text.strip(), reference.place
        if names_yaml(reference) or _names_template(reference):
            return files.find(name, place)
        if path := self._namesake(reference):
            return path
        stock = [each for each in stock_layouts() if "/" not in each]
        hint = suggest(name, stock).rstrip("?") + ", or name a .yaml file of your own"
        if name.lower().endswith((".png", ".jpg", ".jpeg", ".webp", ".svg")):
            hint = (
                f"for a picture, write `{{image: {name}}}`; for a column of them, `{{image: $art}}`"
            )
        raise InputError("unknown-layout", f"there is no layout `{name}`", hint, place)

    def _namesake(self, reference: Scalar) -> Path | None:
        name, candidates = reference.text.strip(), self.reader.files.candidates
        guesses = f"layouts/{name}.yaml", f"{name}.yaml"
        paths = (path for guess in guesses for path in candidates(guess, reference.place))
        return next(filter(Path.is_file, paths), None)

    def _merged(self, node: Node) -> Source:
        if isinstance(node, Items):
            node = Entries({"layers": node}, node.place)
        if not isinstance(node, Entries):
            hint = "start it with `column:`, `row:` or `layers:`"
            raise InputError("bad-layout", "this is not a layout", hint, node.place)
        given = {key: value for key, value in node.values.items() if not is_blank(value)}
        parent = self.source(given["extends"]) if "extends" in given else None
        bases = [parent] if parent else []
        if "include" in given:
            included = given["include"]
            bases += map(self.source, included.items if isinstance(included, Items) else [included])
        shared: dict[str, dict[str, Node]] = {key: {} for key in _SHARED}
        for key, merged in shared.items():
            own = MapOf(NODE).read(given[key], self.reader) if key in given else {}
            for layer in [*(getattr(base, key) for base in bases), own]:
                for name, value in layer.items():
                    restyled = key == "styles" and name in merged
                    merged[name] = overlaid(merged[name], value) if restyled else value
        keys = {key: it for key, it in node.values.items() if key not in (*FILE_KEYS, *_SHARED)}
        root = Entries(keys, node.place, node.key_lines, node.span)
        if parent and not any(key in self._kinds for key in keys):
            root = overlaid(parent.root, root)
        return Source(root, file=node.place.file, **shared)


def _names_template(reference: Scalar) -> bool:
    return reference.text.strip().lower().endswith(".py")


def overlaid(base: Node, top: Node) -> Entries:
    """The keys of both mappings; `top` wins."""
    for each in (base, top):
        if not isinstance(each, Entries):
            raise MapOf(NODE).wrong(each)
    assert isinstance(base, Entries) and isinstance(top, Entries)
    return Entries(base.values | top.values, base.place, base.key_lines, base.span)
