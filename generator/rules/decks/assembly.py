"""From what a list says to the cards of a deck: finding them, placing them and attaching them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generator import limits
from generator.expressions.values import Fields, show
from generator.model.scalars import plain_text
from generator.problems import InputError, Problems, counted, suggest
from generator.rules.decks.rule_set import Deck, RuleSet
from generator.rules.pool import Entry
from generator.source.deck_list.contents import Chosen, Contents, Listed, Note, is_spare
from generator.source.names import folded

_MOST_HOSTS = 60  # of one line; more copies than that are hosts only if they carry something


def choices_made(rule_set: RuleSet, made: Sequence[Chosen], problems: Problems) -> dict[str, Any]:
    choices: dict[str, Any] = {}
    for name, text, place in made:
        with problems.catching(place):
            offered = {show(it): it for it in rule_set.offered(name)}
            found = [it for word, it in offered.items() if folded(word) == folded(text)]
            if offered and not found:
                message = f'"{text}" is not a choice of `{name}`'
                raise InputError("bad-choice", message, suggest(text, offered))
            value = found[0] if found else plain_text(text)
            if choices.setdefault(name, value) != value:
                raise InputError("bad-choice", f"`{name}` is chosen twice", "keep one of the lines")
    return choices


def assemble(rule_set: RuleSet, contents: Contents) -> Deck:
    """Faults go to the problems of `contents`."""
    deck: dict[str, list[Entry]] = {zone: [] for zone in rule_set.zones}
    strays: dict[str, list[Listed]] = {}
    carriers = {line.host for line in contents.cards}
    placed: dict[int | None, tuple[str, list[Entry]]] = {}
    total = 0
    for index, line in enumerate(contents.cards):
        zone, hosts = placed.get(line.host, (line.zone, []))
        copies = line.copies * (sum(it.copies for it in hosts) if line.host in placed else 1)
        limits.COPIES.check(total := total + max(copies, 0), "this deck", line.place)
        if zone not in deck and is_spare(zone):
            strays.setdefault(zone, []).append(line)
            continue
        with contents.problems.catching(line.place):
            card = _card(rule_set, line, deck)._replace(copies=copies, place=line.place)
            zone = zone if zone in deck else rule_set.taker(card) or zone
            if not (zone or line.counted) and (zone := _namesake(rule_set, card, contents)):
                contents.notes.append(Note(line.place, f'"{card.name}" is read as `{zone}`'))
            if card.piece and not card.piece.count and copies:
                text = f'"{card.name}" has a count of 0 in the game, so its kit has none'
                contents.notes.append(Note(line.place, text))
            zone = zone or rule_set.main
            entries = [card] if copies else []
            if rule_set.attaches and copies:
                each = [card._replace(copies=line.copies, host=it.own) for it in hosts] or [card]
                may_carry = index in carriers or (not hosts and copies <= _MOST_HOSTS)
                entries = [it for one in each for it in singly(one)] if may_carry else each
            placed[index] = zone, entries
            if zone in deck:
                deck[zone] += entries
            else:
                strays.setdefault(zone, []).append(line)
    for zone, lines in strays.items():
        _report_stray(zone, lines, contents)
    return deck


def singly(entry: Entry) -> list[Entry]:
    """Each copy on its own, so that two ships of one name can be told apart as hosts."""
    return [entry._replace(copies=1, own=Fields(entry.card)) for _ in range(entry.copies)]


def _card(rule_set: RuleSet, line: Listed, deck: Deck) -> Entry:
    name, cards = line.name, rule_set.catalogue
    if line.copies < 0:
        message = f'the count {line.copies} of "{name}" is negative'
        raise InputError("bad-count", message, "write how many copies the deck has")
    if not cards.has(name) and (zone := rule_set.vocabulary.near_zone(name)):
        message = f'no card or zone is called "{name}"'
        raise InputError("unknown-card", message, f"did you mean the zone `{zone}`?")

    def belongs(card: Entry) -> bool:
        """A hero and an ally may share a name."""
        taker = rule_set.taker(card)
        if line.zone:
            return taker == line.zone or (taker is None and not rule_set.takes_any(line.zone))
        return bool(taker) if not line.counted else not (taker and deck[taker])

    return cards.find(name, line.extras, belongs)


def _namesake(rule_set: RuleSet, card: Entry, contents: Contents) -> str:
    """The leader's zone that is named after the card's type, if the list leaves it empty."""
    zone = rule_set.vocabulary.zone(show(card.card.get("type"))) or ""
    is_open = zone in rule_set.leading(rule_set.zones) and not rule_set.takes_any(zone)
    return zone if is_open and all(line.zone != zone for line in contents.cards) else ""


def _report_stray(zone: str, lines: Sequence[Listed], contents: Contents) -> None:
    if not is_spare(zone):
        contents.unknown_zone(zone, lines[0].place)
        return
    cards = counted(sum(line.copies for line in lines), "card")
    message = f"the rules have no zone `{zone}`, so the deck is read without its {cards}"
    contents.problems.warn(
        "unknown-zone", message, lines[0].place, "add it to `zones` to count them"
    )
