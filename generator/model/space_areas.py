"""Spaces that are the named shapes of a file: their rows, their ground and their neighbours."""

from __future__ import annotations

from collections.abc import Container, Sequence
from copy import copy

import shapely

from generator import limits
from generator.areas import Area
from generator.model.game import Piece, PieceSet
from generator.model.pieces import Setting
from generator.model.reader import Reader
from generator.model.settings import SetSettings
from generator.model.space_borders import borders, typical_width, uncovered
from generator.model.space_links import read_barriers
from generator.model.space_shapes import Chart, ground_of, page_of, plane_for
from generator.problems import InputError, Place, counted, suggest
from generator.source.maps.features import Feature
from generator.source.maps.reading import read_shapes
from generator.source.names import field_name
from generator.source.nodes import Entries, Node, Scalar

# A file's properties of these names mean something else.
_RESERVED = ("id", "name", "count", "layout", "back", "links", "neighbours", "x", "y", "lon", "lat")
_OF_OTHER_SPACES = ("label", "number", "column", "row", "q", "r")
_GAP_OF_A_DRAWING, _GAP_OF_A_SURVEY = 0.05, 0.012  # of a typical area's width


class Areas:
    """Shapes of one name are one area."""

    def __init__(self, settings: SetSettings, reader: Reader):
        self.settings, self.problems = settings, reader.problems
        place = settings.at("shapes")
        for key in ("to", "grid", "hexes"):
            if settings[key]:
                message = f"one set of spaces cannot have both `shapes` and `{key}`"
                raise InputError("bad-spaces", message, "make two sets", settings.at(key))
        try:
            self.file = read_shapes(
                reader.files, settings.shapes or "", place, settings.layer or ""
            )
        except InputError as error:
            raise error.placed(settings.at("layer") if "layer" in error.code else place) from None
        self._renames = {field_name(old): field_name(it) for old, it in settings.columns.items()}
        features = [*map(self._renamed, self.file.features)]
        self._named: dict[str, list[Feature]] = {}
        for feature in features:
            self._named.setdefault(feature.name, []).append(feature)
        self._nameless = self._named.pop("", [])
        self._order = {id(it): n for n, it in enumerate(features)}
        plane = plane_for(self.file, features)
        for name, own in list(self._named.items()):  # a river is no area
            if all(ground_of(it, plane, self.file.is_globe)[0].is_empty for it in own):
                del self._named[name]
        if not self._named:
            what = "no closed shapes" if not self._nameless else "no shapes with names"
            message = f"{self.file.label} has {what}, so there are no areas"
            raise InputError("bad-shapes", message, self.file.way_out, place)
        limits.MAP.check(len(self._named), self.file.label, place)
        self.properties = {"fill", "color", *(key for it in features for key in it.fields)}

    def list_settings(self) -> SetSettings:
        """Without those `columns` that rename the file's properties."""
        own = {key for it in self.file.features for key in it.fields}
        settings, columns = copy(self.settings), self.settings.columns
        settings["columns"] = copy(columns)
        for old in columns:
            if field_name(old) in own:
                del settings["columns"][old]
            elif not settings.list:
                message = f"{self.file.label} has no property `{old}`"
                hint = suggest(field_name(old), own)
                raise InputError("unknown-field", message, hint, settings.at("columns"))
        return settings

    def _renamed(self, feature: Feature) -> Feature:
        new = {self._renames[key]: it for key, it in feature.fields.items() if key in self._renames}
        old = {key: it for key, it in feature.fields.items() if key not in self._renames}
        fields = {key: it for key, it in old.items() if key not in _OF_OTHER_SPACES} | new
        name = str(new.get("name", feature.name))
        kept = {key: it for key, it in fields.items() if key not in (*_RESERVED, "none")}
        return feature._replace(name=name, fields=kept)

    def rows(self, changes: Sequence[Entries], declared: Container[str] | None) -> list[Entries]:
        """One for each area, with the fields of the change that names it."""
        rows, names = dict[str, Entries](), dict[str, str]()
        for name, (first, *_) in self._named.items():
            file, line, *_ = first.place
            given = {k: it for k, it in first.fields.items() if declared is None or k in declared}
            values: dict[str, Node] = {
                key: Scalar(_as_typed(it), file, line, quoted=isinstance(it, str))
                for key, it in {"name": name, "id": name, **given}.items()
            }
            rows[name] = Entries(values, first.place)
            names[first.key.casefold()] = name
        names |= {name.casefold(): name for name in rows}
        names.pop("", None)
        unlisted = set(rows if self.settings.only_listed else ())
        for change in changes:
            with self.problems.catching(change.place):
                name = self._chosen(change, names)
                unlisted.discard(name)
                own = {k: it for k, it in change.values.items() if getattr(it, "text", True)}
                own.pop("at", None)
                if "name" in own:
                    own.setdefault("id", own["name"])
                rows[name] = Entries(
                    rows[name].values | own, change.place, change.key_lines, change.span
                )
        for row in map(rows.__getitem__, unlisted):
            row.values["count"] = Scalar("0", row.place.file, row.place.line)
        return list(rows.values())

    def _chosen(self, change: Entries, names: dict[str, str]) -> str:
        keys = ("at",) if "at" in change.values else ("name", "id")
        given = [it for it in map(change.values.get, keys) if isinstance(it, Scalar) and it.text]
        if not given:
            hint = f"add `name: {next(iter(self._named))}`, or the like"
            raise InputError("missing-key", "this row does not say which area it is for", hint)
        node = min(given, key=lambda it: it.text.strip().casefold() not in names)
        if (name := names.get(node.text.strip().casefold())) is None:
            message = f'{self.file.label} has no area called "{node.text}"'
            hint = suggest(node.text, self._named) or self.file.way_out
            raise InputError("unknown-space", message, hint, node.place)
        return node.text if node.text in self._named else name

    def charted(
        self, owner: PieceSet, setting: Setting
    ) -> tuple[PieceSet, list[tuple[Piece, Piece]]]:
        """The spaces that were made of `rows`, with their ground; and the neighbours among them."""
        chart = self._chart(owner)
        spaces = [it for it in owner.pieces if it.count and it.id in chart.areas]
        found = borders([chart.areas[it.id] for it in spaces], chart.gap) if spaces else ()
        pairs = {frozenset(it): it for it in ((spaces[a], spaces[b]) for a, b in found)}
        barriers = []
        for (one, other), row in read_barriers(owner, setting).items():
            if pairs.pop(frozenset((one, other)), None):
                barriers.append((one.id, other.id))
            else:
                message = f'"{one.name}" and "{other.name}" have no border to bar'
                self.problems.warn("no-effect", message, row.place, "remove this barrier")
        return owner._replace(chart=chart._replace(barriers=barriers)), list(pairs.values())

    def _chart(self, owner: PieceSet) -> Chart:
        """Spaces that are left out keep their ground."""
        spaces = dict(zip(self._named, owner.pieces, strict=True))
        playing = [it for name, own in self._named.items() if spaces[name].count for it in own]
        plane, is_globe = plane_for(self.file, playing or self.file.features), self.file.is_globe
        order = sorted(spaces, key=lambda name: self._order[id(self._named[name][0])])
        whole = {
            name: shapely.union_all([ground_of(it, plane, is_globe)[0] for it in self._named[name]])
            for name in order
        }
        live = [name for name in order if spaces[name].count]
        shown = dict(zip(live, uncovered([whole[it] for it in live]) if live else (), strict=True))
        for name, area in shown.items():
            if area.is_empty:
                message = f'the area "{name}" is wholly covered by others'
                hint = "delete or move its shape, or give it `count: 0`"
                self.problems.error("space-overlap", message, self._named[name][0].place, hint)
        areas = [it for it in shown.values() if not it.is_empty] or [*whole.values()]
        page, width = page_of(self.file, plane, areas), typical_width(areas)
        gap = width * (_GAP_OF_A_DRAWING if self.file.page else _GAP_OF_A_SURVEY)
        if self.settings.max_gap is not None:
            gap = max(1e-3, page.width * self.settings.max_gap)
        nameless = [(it.place, ground_of(it, plane, is_globe)[0]) for it in self._nameless]
        self._warn_of_nameless(nameless, [*whole.values()], width)
        by_id = {spaces[name].id: it for name, it in (whole | shown).items() if not it.is_empty}
        return Chart(by_id, page, plane, is_globe, gap, is_drawing=bool(self.file.page))

    def _warn_of_nameless(
        self, nameless: Sequence[tuple[Place, Area]], areas: Sequence[Area], width: float
    ) -> None:
        """Of those that look like areas: about as large, and not on them. The rest is ornament."""
        tree, places = shapely.STRtree(areas), []
        for place, shape in nameless[: limits.MAP.most]:
            if 0.15 < shape.area / width**2 < 6:
                near = [areas[it] for it in tree.query(shape)]
                if sum((shape & it).area for it in near) < shape.area / 5:
                    places.append(place)
        if places:
            message = f"{counted(len(places), 'shape has', 'shapes have')} no name, so no area"
            hint = f"{self.file.way_out}; or choose the areas' `layer`" if self.file.page else ""
            self.problems.warn("unnamed-shape", message, places[0], hint or self.file.way_out)


def _as_typed(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
