"""Faults in frames to problems at the designer's own lines."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable

from generator.expressions.values import show
from generator.frame import Fault, Origin
from generator.layout.library import STOCK_FOLDER
from generator.model.game import Piece
from generator.problems import Place, Problem, Problems, counted
from generator.source.nodes import Entries, Scalar

# A slip in the layout, whichever card shows it.
_LAYOUT_CODES = (
    "unknown-name",
    "circular-name",
    "small-text",
    "cut-margin",
    "off-piece",
    "low-contrast",
    "limit",
)
_COLUMN_CODES = ("typed-newline",)  # a habit of a whole column, which one key mends


# One long text is its own piece's fault, even if another's is too long by as much.
_CODES_OF_LENGTH = ("text-overflow", "layout-overflow", "covered-text", "off-shape")
_CODES_OF_SIGNS = ("unknown-icon", "missing-glyph")
_KINDS = {
    "text": "a text",
    "icon": "an icon",
    "image": "a picture",
    "table": "a table",
    "column": "a column",
    "row": "a row",
    "line": "a line",
    "shape": "a shape",
}
_MANY = 8  # so many pieces do not all make one slip by chance
_MOST = 0.75  # of a set


class FaultLog:
    """A fault in a piece's own value is reported there, and one in a layout at its line."""

    def __init__(self, problems: Problems):
        self.problems = problems
        self.codes: dict[Piece, list[str]] = {}  # the errors of each piece, for drafts
        self._pieces: set[Piece] = set()
        self._found: dict[tuple[str, Place | None, str], list[tuple[Piece, Fault]]] = {}
        self._said: set[tuple[str, str]] = set()  # each code and message
        self._spoilt = {(it.piece, it.place) for it in problems.of_pieces()}

    def add(self, piece: Piece, faults: Iterable[Fault]) -> None:
        self._pieces.add(piece)
        for fault in faults:
            self._said.add((fault.code, fault.message))
            if fault.severity == "error":
                self.codes.setdefault(piece, []).append(fault.code)
            place, field = fault.origin[:2] if fault.origin else (None, "")
            value = (piece.set_name, piece.id), piece.place_of(field)
            if fault.code != "blank-value" or value not in self._spoilt:  # or else it was unread
                self._found.setdefault((fault.code, place, field), []).append((piece, fault))

    def add_pages(self, faults: Iterable[Fault], fallback: Place, is_generated: bool) -> None:
        """A generated book repeats the game's text, so it says only what is new."""
        groups: dict[object, list[Fault]] = {}
        for fault in faults:
            place = fault.origin.place if fault.origin and fault.origin.place.file else fallback
            fault = fault._replace(origin=Origin(place))
            if not is_generated or (fault.code, fault.message) not in self._said:
                cause = fault.code in _LAYOUT_CODES or place  # a theme's slip is in many places
                groups.setdefault((fault.code, fault.message, cause), []).append(fault)
        for first, *others in groups.values():
            self._said.add((first.code, first.message))
            severity, code, message, hint, origin, note, _ = first
            message = message[2:] if message.startswith(":") else f"this{message}"
            if is_generated and code == "hidden-icon":
                message = f"in the rules reference, {message}"
            if more := {it.origin for it in others} - {origin}:
                message += f" (and in {counted(len(more), 'more place')})"
            if is_generated and code.endswith("-overflow"):
                severity = "warning"  # it must not stop the cards from printing
            place = origin.place if origin else fallback
            self.problems.add(Problem(severity, code, message, place, hint, (note,) * bool(note)))

    def close(self) -> None:
        """Report what was found on the pieces added since the last time."""
        for (code, place, field), found in self._found.items():
            pieces = {piece for piece, _ in found}
            is_everywhere = len(pieces) >= max(_MANY, _MOST * len(self._pieces))
            is_general = is_everywhere and len({_cause(*it, field) for it in found}) > 1
            is_general |= is_everywhere and code == "bad-expression"
            for piece, fault in found:
                is_own = field in piece.fields and code not in _LAYOUT_CODES
                if is_own and is_general and code == "missing-picture":  # as is their folder
                    self.problems.add(_at_piece(piece, fault, place, field)._replace(cause=place))
                elif is_own and not is_general and not _is_typed_in_layout(piece, fault, field):
                    self.problems.add(_at_piece(piece, fault, place, field))
                else:
                    self.problems.add(_at_layout(piece, fault, place, field, is_own and is_general))
        self._found.clear()
        self._pieces.clear()


def _cause(piece: Piece, fault: Fault, field: str) -> Hashable:
    if fault.code in _CODES_OF_LENGTH:
        return fault.origin and fault.origin.place, show(piece.fields.get(field))
    return fault.message, fault.note, fault.code == "blank-value" and field


def _is_typed_in_layout(piece: Piece, fault: Fault, field: str) -> bool:
    """As the icon is in `{{ cost }} <cion>`."""
    node = fault.origin and fault.origin.node
    if fault.code not in _CODES_OF_SIGNS or not isinstance(node, Entries):
        return False
    text, sign = node.values.get("text"), re.search(r'<.+?>|(?<=").+?(?=")', fault.message)
    if not sign or not isinstance(text, Scalar):
        return False
    return sign[0] in text.text and sign[0] not in show(piece.fields[field])


def _at_piece(piece: Piece, fault: Fault, layout: Place | None, field: str) -> Problem:
    what = "art" if field == "name" and _what(fault) == "a picture" else field  # found by name
    message = f'the {what} of "{piece.name}"{fault.message}'
    note = f"{fault.note}, at {layout}" if fault.note else f"it is used at {layout}"
    details = fault.severity, fault.code, message, piece.place_of(field), fault.hint
    return Problem(*details, (note,), (piece.set_name, piece.id), cause=_cause(piece, fault, field))


def _what(fault: Fault) -> str:
    node = fault.origin and fault.origin.node
    keys = node.values if isinstance(node, Entries) else {}
    return next((it for key, it in _KINDS.items() if key in keys), "something")


def _at_layout(piece: Piece, fault: Fault, at: Place | None, field: str, varies: bool) -> Problem:
    """If it `varies` with the field's value, this piece is only an example."""
    wording = fault.message[2:] if fault.message.startswith(":") and not varies else ""
    subject = f"the {field} of" if field else f"{_what(fault)} on"
    message = wording or f'{subject} "{piece.name}"{fault.message}'
    place, notes = at, [fault.note, f'"{piece.name}" is at {piece.place}']
    if at and at.file.startswith(STOCK_FOLDER):  # not theirs to mend
        if fault.hint == "make the box larger":
            fault = fault._replace(hint="use fewer words or an icon, or a larger `size` of piece")
        place, notes = piece.place_of(field), [fault.note, f"it is drawn at {at}"]
    details = fault.severity, fault.code, message, place or piece.place, fault.hint
    owner = piece.set_name, piece.id
    return Problem(*details, tuple(filter(None, notes)), owner, cause=fault.cause or (at, wording))
