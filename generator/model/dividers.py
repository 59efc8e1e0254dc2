"""The rows of a set of dividers: one for each group of the cards that it `divides`."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy

from generator.expressions.values import Fields, show
from generator.geometry import Size
from generator.model.game import PieceSet
from generator.model.reader import Reader
from generator.model.rows import as_node
from generator.model.settings import SetSettings
from generator.problems import InputError, suggest
from generator.source.names import field_name, miscased


def divided(settings: SetSettings, sets: Mapping[str, PieceSet], reader: Reader) -> SetSettings:
    """With a size and pieces, where it gives none."""
    decks = {name: it for name, it in sets.items() if it.kind.is_dealt}
    place = settings.at("divides")
    for name in settings.divides or ():
        if name not in decks:
            hint = suggest(name, decks) or "add the deck under `decks:`"
            raise InputError("unknown-set", f"there is no deck `{name}` to divide", hint, place)
    chosen = [decks[name] for name in settings.divides or decks]
    settings = copy(settings)
    if "size" not in settings.places and (sizes := [it.size for it in chosen if it.size]):
        settings["size"] = Size(*map(max, zip(*sizes, strict=True)))
    if settings.cards or settings.pieces:
        return settings
    if not chosen:
        hint = "add a deck, or name each divider under `pieces`"
        raise InputError("missing-key", "there are no cards to divide", hint, place)
    by = field_name(settings.by or "")
    known = dict.fromkeys(["name", *(name for it in chosen for name in it.fields)])
    if by and by not in known:
        message = f"the cards to divide have no field `{by}`"
        raise InputError("unknown-field", message, suggest(by, known), settings.at("by"))
    groups: dict[str, list[Fields]] = {}
    for deck in chosen:
        reader.mention_of(deck.name, [by])
        for card in deck.copies():
            value = card.get(by) if by else deck.title
            value = value[0] if isinstance(value, list) and value else value
            groups.setdefault("Other" if value in (None, []) else show(value), []).append(card)
    for name, other in miscased(groups):
        message = f"'{other}' and '{name}' get a divider each"
        reader.problems.warn("mixed-spelling", message, place, "spell it one way on every card")
    rows = [
        {"name": name, "cards_in": len(cards)} | _shared(cards) for name, cards in groups.items()
    ]
    reader.mention(["cards_in", "color", "icon"])
    settings["pieces"] = as_node(rows, place)
    return settings


def _shared(cards: list[Fields]) -> dict[str, str]:
    found = {key: {show(it.get(key) or "") for it in cards} for key in ("color", "icon")}
    return {key: min(values) for key, values in found.items() if len(values) == 1 and all(values)}
