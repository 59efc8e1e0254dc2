"""The deck-building rules, and the decks that the game itself names."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.expressions.values import Fields, Table
from generator.model.game import Game
from generator.model.kinds import Values
from generator.problems import InputError, Problems, listed
from generator.rules.checks import failed, warn_unmatched
from generator.rules.decks.rule_set import RuleSet
from generator.rules.decks.verdict import Verdict, judge
from generator.rules.rule import CARD_NAMES, Rule, number
from generator.source.nodes import Scalar


def check_deck_building(games: Sequence[Game], problems: Problems) -> None:
    game = games[-1]
    for name in game.settings["deckbuilding"]:
        with problems.catching():
            rule_set = RuleSet(game, name)
            rule_set.proofread(problems)
            for rule in rule_set.rules:
                if _matches_nothing(rule_set, rule):
                    warn_unmatched(rule, problems)
    for name in game.settings["starters"]:
        for each in games:
            with problems.catching(game.settings["starters"].at(name)):
                _report(name, each, judge_starter(each, name), problems)


def judge_starter(game: Game, name: str, rule_set: RuleSet | None = None) -> Verdict:
    """By its own rules, unless others are given. Raises InputError if its file is missing."""
    spec = game.settings["starters"][name]
    node, rules = (spec["cards"], spec["rules"]) if isinstance(spec, Values) else (spec, None)
    rule_set = rule_set or RuleSet(game, rules)
    if node is None:
        raise InputError("missing-key", f"the starter `{name}` has no cards", "add `cards:`")
    if not isinstance(node, Scalar) or "\n" in node.text:
        return judge(rule_set, node, node.place.file)
    files = game.reader.files
    path = files.find(node.text, node.place)
    files.used.add(path)
    return judge(rule_set, path, files.label(path))


def starter_cards(game: Game) -> Table:
    """Each starter as a list of copies, for expressions."""
    starters = Table()
    for name in game.settings["starters"]:
        starters[name] = [it for zone in starter_zones(game, name).values() for it in zone]
    return starters


def starter_zones(game: Game, name: str) -> dict[str, list[Fields]]:
    """The copies in each zone that holds any."""
    zones = {}
    with suppress(InputError):  # `check_deck_building` reports it
        for zone, entries in judge_starter(game, name).deck.items():
            if copies := [it.piece.fields for it in entries if it.piece for _ in range(it.copies)]:
                zones[zone] = copies
    return zones


def starter_notes(game: Game) -> Iterator[str]:
    """A line for each starter that the kit's cards cannot make, or whose list is in doubt."""
    for name in game.settings["starters"]:
        with suppress(InputError):
            for note in judge_starter(game, name).notes[:3]:
                yield f"In the starter `{name}`, at {note.place}: {note.text}."
        needed = Counter(it for zone in starter_zones(game, name).values() for it in zone)
        if short := [f'"{it}"' for it, copies in needed.items() if copies > it["count"]]:
            lack = f"The starter `{name}` needs more of {listed(short, 3)} than the kit has"
            yield f"{lack}: `--deck {name}` prints it."


def _report(name: str, game: Game, verdict: Verdict, problems: Problems) -> None:
    for fault in verdict.faults:
        problems.add(fault._replace(message=f"in the starter `{name}`: {fault.message}"))
    is_whole_box = game.players in (None, max(game.player_counts, default=None))
    for entry in (it for zone in verdict.deck.values() for it in zone if is_whole_box):
        if entry.piece and not entry.piece.count:
            message = f'the starter `{name}` has "{entry.name}", whose count is 0'
            hint = "give the card a count, or take it out of the starter"
            problems.warn("cut-card", message, entry.place, hint)
    read_as = [f"at {it.place}: {it.text}" for it in verdict.notes]
    for outcome in verdict.outcomes:
        rule = outcome.rule
        if error := outcome.error:
            message = f"in `{rule.name}`: {error.message}"
            problems.error(error.code, message, error.place or rule.place, error.hint)
        if outcome.failures:
            when = f" with {game.players} players" if "players" in rule.reads else ""
            opening = f"the starter `{name}` breaks `{rule.name}`{when}"
            problem = failed(rule, opening, [*map(str, outcome.failures)], "illegal-starter")
            problems.add(
                problem._replace(
                    place=game.settings["starters"].at(name),
                    hint=f"`punchboard deck GAME {name} --fix` suggests a repair",
                    notes=(*problem.notes, f"the rule is at {rule.place}", *read_as),
                )
            )


def _matches_nothing(rule_set: RuleSet, rule: Rule) -> bool:
    """Whether no card of the pool could ever pass a filter that is not there to forbid any."""
    where = rule.spec["where"]
    changing = rule_set.lets.changing | {*rule_set.zones, "players", "choices"}
    if not where or rule.spec["faulty"] or rule_set.lets.reads([where]) & changing - CARD_NAMES:
        return False
    context = rule_set.context({})
    try:
        if any(number(rule.spec[key], context.at({})) == 0 for key in ("max", "exactly")):
            return False
        cards = rule_set.catalogue.entries
        return not any(where(context.at_card(entry, True, {})) for entry in cards)
    except InputError:
        return False  # it depends on the deck
