"""What to print and what to pull, to turn the box of one record into that of another."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Hashable
from typing import NamedTuple

from generator.reprints.differences import differences
from generator.reprints.record import Entry, Record

_MOST_FIELDS = 4
_MOST_TWINS = 50


class Change(NamedTuple):
    set_name: str
    row: int  # among the record's entries for that set
    entry: Entry
    copies: int
    why: str
    what: str = ""  # of a changed piece: how its fields differ


class Changes(NamedTuple):
    to_print: list[Change]
    to_pull: list[Change]


class _Lot:
    """The copies of an entry that have not been matched with any in the other record."""

    __slots__ = ("entry", "left", "row", "set_name")

    def __init__(self, set_name: str, row: int, entry: Entry):
        self.set_name, self.row, self.entry, self.left = set_name, row, entry, entry.copies


def compare(old: Record, new: Record) -> Changes:
    """Pieces are matched by look alone, so their order, ids and names cannot mislead."""
    had, wanted = _lots(old), _lots(new)
    _match(had, wanted, lambda lot: (lot.set_name, lot.entry.id, lot.entry.look))
    _match(had, wanted, lambda lot: lot.entry.look)
    _follow_nameless(had, wanted)
    to_print = _unmatched(wanted, had, ("more copies", "changed", "new"))
    to_pull = _unmatched(had, wanted, ("fewer copies", "the old version", "no longer in the game"))
    printed: dict[tuple[str, str], list[Entry]] = {}
    for change in to_pull:
        printed.setdefault((change.set_name, change.entry.id), []).append(change.entry)
    return Changes([_explained(change, printed) for change in to_print], to_pull)


def words_of(set_name: str, entry: Entry) -> str:
    """What a card with no name goes by. Its id is only its row's number, which may have moved."""
    if not (entry.fields and re.fullmatch(rf"{re.escape(set_name)}-\d+", entry.name)):
        return ""
    fields = entry.fields
    return fields.get("text") or fields.get("question") or max(fields.values(), key=len)


def _follow_nameless(had: list[_Lot], wanted: list[_Lot]) -> None:
    """An old card and a new one with the same words are one card, in whichever rows."""
    old, new = (
        {(it.set_name, words_of(it.set_name, it.entry)): it for it in lots if it.left > 0}
        for lots in (had, wanted)
    )
    for key in (it for it in old.keys() & new.keys() if it[1]):
        before, now = old[key], new[key]
        before.entry = before.entry._replace(id=key[1], name=now.entry.name)
        now.entry = now.entry._replace(id=key[1])


def _explained(change: Change, printed: dict[tuple[str, str], list[Entry]]) -> Change:
    """Of several printed pieces with its id, the nearest is taken for the old version."""
    if change.why != "changed":
        return change
    now = {"name": change.entry.name, **(change.entry.fields or {})}
    found = [
        differences({"name": entry.name, **entry.fields}, now)
        for entry in printed[change.set_name, change.entry.id][:_MOST_TWINS]
        if entry.fields is not None
    ]
    if not found:
        return change
    nearest = min(found, key=len)
    more = [f"and {len(nearest) - _MOST_FIELDS} more"] * (len(nearest) > _MOST_FIELDS)
    what = "; ".join(nearest[:_MOST_FIELDS] + more)
    elsewhere = "not in its row: another table, a picture, a layout or game.yaml"
    return change._replace(what=what or elsewhere)


def _lots(record: Record) -> list[_Lot]:
    return [
        _Lot(name, row, entry)
        for name, entries in record.sets.items()
        for row, entry in enumerate(entries)
    ]


def _match(had: list[_Lot], wanted: list[_Lot], key: Callable[[_Lot], Hashable]) -> None:
    stock: dict[Hashable, list[_Lot]] = {}
    for lot in reversed(had):
        if lot.left > 0:
            stock.setdefault(key(lot), []).append(lot)
    for lot in wanted:
        alike = stock.get(key(lot))
        while alike and lot.left:
            taken = min(lot.left, alike[-1].left)
            lot.left -= taken
            alike[-1].left -= taken
            if not alike[-1].left:
                alike.pop()


def _unmatched(lots: list[_Lot], others: list[_Lot], reasons: tuple[str, str, str]) -> list[Change]:
    """`reasons` are for a look that the others have too, for an id that they have, and neither."""
    digests = {lot.entry.look for lot in others}
    ids = Counter((lot.set_name, lot.entry.id) for lot in others if lot.left > 0)
    changes = []
    for lot in lots:
        if lot.left > 0:
            known = (lot.entry.look in digests, ids[lot.set_name, lot.entry.id], True)
            why = next(reason for reason, fits in zip(reasons, known, strict=True) if fits)
            changes.append(Change(lot.set_name, lot.row, lot.entry, lot.left, why))
    return changes
