"""A set of spaces: its rows, where they lie, and which are neighbours."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import pairwise

from generator import limits
from generator.model.game import Field, Piece, PieceSet
from generator.model.piece_kinds import SPACE
from generator.model.pieces import SetReader, Setting
from generator.model.scalars import is_blank, parse_number
from generator.model.settings import SetSettings
from generator.model.space_cells import HEX_STEPS, cells, with_changes
from generator.model.space_links import LINK_FIELDS, read_links
from generator.problems import InputError, Place, Problems
from generator.source.names import field_name
from generator.source.nodes import Entries

# The fields that every set of spaces may have without declaring them.
_OWN_FIELDS = {
    **dict.fromkeys(("number", "column", "row", "q", "r"), "integer"),
    **dict.fromkeys(("x", "y", "lon", "lat"), "number"),
    "links": "data",
}
_SPELLINGS = {"longitude": "lon", "lng": "lon", "latitude": "lat"}
_GLOBE = {"lon": 360, "lat": 90}


def read_spaces(name: str, settings: SetSettings, setting: Setting, place: Place) -> list[PieceSet]:
    """The spaces, and then their links if they have any."""
    problems = setting.reader.problems
    reader = SetReader(name, SPACE, settings, setting)
    areas, listing = None, reader
    if settings.shapes:
        from generator.model.space_areas import Areas

        areas = Areas(settings, setting.reader)
        listing = SetReader(name, SPACE, areas.list_settings(), setting)
    rows = [_respelt(row) for row in listing.rows(settings.list)] if settings.list else []
    if areas:
        rows = areas.rows(rows, reader.declared)
        reader.varies |= listing.varies
    elif (made := cells(settings, setting.scope, problems)) is not None:
        _check_not_computed(made[0], settings)
        rows = with_changes(made, rows, settings, problems)
        reader.varies |= any(settings[key] and settings[key].names for key in ("from", "to"))
    elif not {"list", "to", "grid", "hexes", "shapes"} & settings.places.keys():
        hint = "add `list:`, `from:` and `to:`, `grid: 5x3` or `hexes: 5x3`"
        problems.error("missing-key", f"`{name}` has no spaces", place, hint)
    limits.SPACES.check(len(rows), f"`{name}`")
    own = {key: Field(key, _OWN_FIELDS[key], place) for key in _own_fields(rows)}
    if reader.declared is not None:
        reader.declared = own | reader.declared
    found = reader.typed(rows, place)
    pairs: list[tuple[Piece, Piece]] = []
    if areas:
        found, pairs = areas.charted(found, setting)
    _check_positions(found, problems)
    _check_counts(found, problems)
    links = [read_links(found, setting)] if settings.links or "links" in own else []
    _meet_neighbours(found, pairs if areas else list(_touching(found)), links)
    setting.reader.mention_of(name, [*own, "neighbours", *(areas.properties if areas else ())])
    for each in links:
        setting.reader.mention_of(each.name, LINK_FIELDS)
    fields = {**found.fields, "neighbours": Field("neighbours", "list", place)}
    return [found._replace(fields=fields), *links]


def _check_not_computed(made: Collection[str], settings: SetSettings) -> None:
    for key in settings.computed:
        if field_name(key) in made:
            message, place = f"each space already has its own `{key}`", settings.computed.at(key)
            raise InputError("bad-field", message, "give the computed field another name", place)


def _respelt(row: Entries) -> Entries:
    values = {_SPELLINGS.get(key, key): node for key, node in row.values.items()}
    return Entries(values, row.place, row.key_lines)


def _own_fields(rows: list[Entries]) -> list[str]:
    return [key for key in _OWN_FIELDS if any(key in row.values for row in rows)]


def axes(owner: PieceSet) -> tuple[str, ...]:
    """The two fields that place a map's spaces; none if it is not a map."""
    pairs = ("x", "y"), ("lon", "lat")
    return next((pair for pair in pairs if owner.fields.keys() >= set(pair)), ())


def arrangement(owner: PieceSet) -> str:
    """`track`, `grid`, `hexes`, `areas` or `map`."""
    settings = owner.settings
    if owner.chart:
        return "areas"
    if settings.grid or settings.hexes:
        return "grid" if settings.grid else "hexes"
    linked = settings.links or "links" in owner.fields
    return "map" if not settings.to and (axes(owner) or linked) else "track"


def _check_positions(owner: PieceSet, problems: Problems) -> None:
    """Leaves each position a number, or blank with the reason reported."""
    for axis in axes(owner):
        for space in owner.pieces:
            value, space.fields[axis] = space.fields[axis], None
            node = space.row.values.get(axis)
            if value is None and node is not None and not is_blank(node):
                continue  # it could not be read, which has been said
            if value is None and owner.chart:
                continue  # an area's label finds its own place
            try:
                space.fields[axis] = _position(axis, value)
            except InputError as error:
                message = f'the {axis} of "{space.name}": {error.message}'
                problems.error(error.code, message, space.place_of(axis), error.hint)


def _position(axis: str, value: object) -> float:
    if value is None:
        raise InputError("missing-value", "it is blank", "give every space of a map its place")
    number = value if isinstance(value, int | float) else parse_number(str(value))
    if not abs(number) <= (most := _GLOBE.get(axis, 1_000_000)):
        hint = f"write a number from -{most} to {most}"
        raise InputError("out-of-range", f"{value} is out of range", hint)
    return number


def _check_counts(owner: PieceSet, problems: Problems) -> None:
    for space in owner.pieces:
        if space.count > 1:
            message = f'"{space.name}" has a count of {space.count}, but a space is in one place'
            hint = "give each space its own row; `count: 0` leaves one out"
            problems.error("bad-count", message, space.place_of("count"), hint)


def _meet_neighbours(
    owner: PieceSet, touching: list[tuple[Piece, Piece]], links: list[PieceSet]
) -> None:
    near: dict[str, dict[str, None]] = {space.id: {} for space in owner.pieces}
    pairs = [(one.id, other.id) for one, other in touching]
    pairs += [(link["from"], link["to"]) for each in links for link in each.copies()]
    for one, other in pairs:
        near[one][other] = near[other][one] = None
    for space in owner.pieces:
        space.fields["neighbours"] = list(near[space.id])


def _touching(owner: PieceSet) -> Iterator[tuple[Piece, Piece]]:
    spaces = [space for space in owner.pieces if space.count]
    kind = arrangement(owner)
    if kind == "track":
        yield from pairwise(spaces + spaces[:1] * (owner.settings.loop and len(spaces) > 2))
    elif kind != "map":
        across, down = ("q", "r") if kind == "hexes" else ("column", "row")
        square = [(1, 0), (0, 1), *([(1, 1), (-1, 1)] if owner.settings.diagonals else [])]
        at = {(space.fields[across], space.fields[down]): space for space in spaces}
        for (x, y), space in at.items():
            for dx, dy in HEX_STEPS if kind == "hexes" else square:
                if other := at.get((x + dx, y + dy)):
                    yield space, other
