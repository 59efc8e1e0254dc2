"""The `faces` of a die, a dial or a spinner, as their layouts see them."""

from __future__ import annotations

import re
from typing import Any

from generator.expressions.values import Table, show
from generator.layout.findings import Mention
from generator.model.scalars import parse_number, plain
from generator.pieces.sides import Sides
from generator.problems import InputError, Place, suggest

_KEYS = ("text", "icon", "art", "color", "weight")
_MOST = 120


def faces_place(sides: Sides) -> Place:
    is_own = sides.piece.fields.get("faces") not in (None, [])
    return sides.piece.place_of("faces") if is_own else sides.owner.settings.at("faces")


def faces_of(sides: Sides, usual: range | None = None) -> list[Table]:
    """The piece's own, or else its set's. Each has all of `_KEYS`."""
    sides.engine.journal.notes.append(Mention(f"{sides.owner.name}.faces"))
    given, shared = sides.piece.fields.get("faces"), sides.owner.settings.faces
    if given in (None, []):
        given = plain(shared) if shared else list(usual or ())
    try:
        items = _listed(given)
        faces = [_face(it, sides) for it in items]
        _check_weights(items)
        if not faces:
            hint = "add `faces:`, such as `[Hit, Miss]` or `0-10`"
            raise InputError("missing-key", f'"{sides.piece.name}" has no faces', hint)
    except InputError as error:
        raise error.placed(faces_place(sides)) from None
    return faces


def _listed(given: Any) -> list[Any]:
    if isinstance(given, dict):  # each with its weight
        given = [Table(text=text, weight=weight) for text, weight in given.items()]
    elif not isinstance(given, list):
        given = [it.strip() for it in re.split("[;,]", show(given))]
    span = len(given) == 1 and re.fullmatch(
        r"(-?\d{1,6}) *(?:-|–|to|\.\.) *(-?\d{1,6})", str(given[0])
    )
    if span:
        first, last = map(int, span.groups())
        given = range(first, last + 1) if first <= last else range(first, last - 1, -1)
    if len(given) > _MOST:
        raise InputError("bad-faces", f"{len(given)} faces are too many", f"use {_MOST} at most")
    if span and (padded := [it for it in span.groups() if re.match(r"0\d", it)]):
        return [str(it).zfill(len(padded[0])) for it in given]
    return list(given)


def _check_weights(faces: list[Any]) -> None:
    weights = [show(it.get("weight")) if isinstance(it, dict) else "" for it in faces]
    if len({it.endswith("%") for it in weights}) > 1:
        message = "some faces have a percentage for their weight, and others do not"
        raise InputError("bad-faces", message, "give every face a percentage, or none")


def _face(given: Any, sides: Sides) -> Table:
    given = dict(given) if isinstance(given, dict) else {"text": given}
    if "colour" in given:
        given.setdefault("color", given.pop("colour"))
    words = (show(given.pop(it, None)) for it in ("name", "label", "text", "value"))
    given["text"] = " ".join(dict.fromkeys(filter(None, words)))
    face = Table({key: given.pop(key, None) for key in _KEYS})
    if given and not sides.owner.settings.layout:  # a layout of one's own may show more
        key = str(next(iter(given)))
        raise InputError("unknown-key", f"a face has no key `{key}`", suggest(key, _KEYS))
    weight = 1 if face["weight"] is None else parse_number(show(face["weight"]).rstrip("%"))
    if weight <= 0:
        message = f'the weight of "{face["text"]}" is not above 0'
        raise InputError(
            "out-of-range", message, "give it a share such as 1, or leave the face out"
        )
    return Table(given | face | {"weight": weight})
