"""Finds colours that carry meaning alone, and that a colour-blind player would confuse."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache
from itertools import combinations
from typing import Any

from generator.color import Color, parse_color
from generator.expressions.values import show
from generator.layout.paints import color_of
from generator.model.game import Game, Piece, PieceSet
from generator.problems import InputError

_VISIONS = {"deutan": "red-green", "protan": "red-green", "tritan": "blue-yellow"}
_ALIKE = 12.0  # CIEDE2000: less is easily confused across a table
_PLAIN_SHAPES = ("circle", "square", "cube", "hexagon", "triangle", "rhombus")  # only colour tells
_RECOLORING = ("token", "space", "playing-card", "pips")
_RECOLORING_CARDS = ("basic", "full-art", "landscape", "trading-card")
_MOST_COLORS = 24  # more than this is decoration, not a code


@cache
def _as_seen(color: Color, vision: str | None) -> Any:
    from coloraide import Color as Aide

    seen = Aide("srgb", color[:3])
    return (seen.filter(vision) if vision else seen).convert("lab-d65")


def confusion(one: Color, other: Color) -> str | None:
    """The kind of colour blindness to which two plainly different colours look alike."""

    def distance(vision: str | None) -> float:
        return float(_as_seen(one, vision).delta_e(_as_seen(other, vision), method="2000"))

    if one == other or distance(None) < _ALIKE * 1.5:
        return None
    return next((name for vision, name in _VISIONS.items() if distance(vision) < _ALIKE), None)


def check_set_colors(game: Game, owner: PieceSet, used: Collection[str], shown: set[str]) -> None:
    """`used` are the fields that its layouts read; `shown`, those printed as words or icons."""
    for name, field in owner.fields.items():
        if (name != "color" and field.type != "color") or name not in used or name in shown:
            continue
        groups: dict[Color, list[Piece]] = {}
        parsed: dict[str, Color | None] = {}
        for piece in owner.pieces:
            if isinstance(text := piece.fields[name], str) and piece.count:
                if text not in parsed:
                    parsed[text] = _parsed(text, game)
                if color := parsed[text]:
                    groups.setdefault(color, []).append(piece)
        if len(groups) > _MOST_COLORS:
            continue
        cues = {color: _cues(pieces, owner, shown) for color, pieces in groups.items()}
        for one, other in combinations(groups, 2):
            if any(not cues[one][cue] & cues[other][cue] for cue in cues[one].keys() & cues[other]):
                continue
            if kind := confusion(one, other):
                first, second = groups[one][0], groups[other][0]
                names = f'{first.fields[name]} ("{first.name}") and {second.fields[name]}'
                message = f'{names} ("{second.name}") look alike with {kind} colour blindness'
                hint = "give each colour its own `type` or icon too, or make one much lighter"
                game.reader.problems.warn("color-blind", message, second.place_of(name), hint)


def _parsed(text: str, game: Game) -> Color | None:
    try:
        return parse_color(text, game.palette)
    except InputError:
        return None  # reported where it is drawn


def _cues(pieces: list[Piece], owner: PieceSet, shown: set[str]) -> dict[str, set[str]]:
    """The printed fields, each with its values among these pieces, that could tell them apart."""
    fields = [
        owner.fields[name] for name in shown & owner.fields.keys() - {"text", "flavor", "art"}
    ]
    names = [field.name for field in fields if field.type in ("text", "choice", "data")]
    if owner.kind.is_shaped:
        names = list(shown & {*owner.fields, "name"})  # its name or value is all that it shows
    return {name: {str(piece.fields[name]) for piece in pieces} for name in names}


def check_icon_colors(game: Game) -> None:
    """Icons of one shape, told apart only by their colours."""
    icons = game.settings.icons
    shapes: dict[str, list[tuple[str, Color]]] = {}
    for name, spec in icons.items():
        if isinstance(spec, dict) and spec["color"]:
            try:
                color = color_of(spec["color"], game.palette)
            except InputError:
                continue
            shapes.setdefault(spec["icon"], []).append((name, color))
    for shape, alike in shapes.items():
        _check_recolored(game, dict(alike), shape in _PLAIN_SHAPES)
        for (first, one), (second, other) in combinations(alike[:_MOST_COLORS], 2):
            if kind := confusion(one, other):
                message = f"<{first}> and <{second}> look alike with {kind} colour blindness"
                hint = "give each a shape of its own, or make one much lighter"
                game.reader.problems.warn("color-blind", message, icons.at(second), hint)


def _check_recolored(game: Game, colors: dict[str, Color], is_plain: bool) -> None:
    """The stock layouts draw a piece's `icon` to suit its `color`, and not in the icon's own."""
    for owner in (
        (*game.sets.values(), *game.spaces.values()) if is_plain or len(colors) > 1 else ()
    ):
        layout = owner.settings.get("layout")
        name = getattr(layout, "text", "") if layout else "basic" * owner.kind.is_dealt
        is_card = name in _RECOLORING_CARDS  # whose name and text say the rest
        if not is_card and (name not in _RECOLORING if layout else owner.kind.form):
            continue
        seen: dict[str, str] = {}
        for piece in owner.pieces:
            icon = show(piece.fields.get("icon") or piece.fields.get("suit"))
            if icon in colors or (icon and is_plain and not is_card):
                other = seen.setdefault(show(piece.fields.get("color")), icon)
                if colors.get(other) != colors.get(icon):
                    one, two = (other, icon) if other in colors else (icon, other)
                    apart = f"told from <{two}>" if two in colors else "a plain shape, known"
                    message = f"<{one}> is {apart} by its colour, which"
                    message += f" the layout of `{owner.name}` replaces"
                    hint = "give each of these pieces a `color`"
                    game.reader.problems.warn("same-look", message, piece.place, hint)
                    break
