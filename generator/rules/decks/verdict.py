"""Whether a deck list is legal, and why not."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator.expressions.values import show
from generator.model.game import Game
from generator.problems import InputError, Place, Problem, Problems
from generator.rules.decks.assembly import assemble, choices_made
from generator.rules.decks.explain import at_fault, explained
from generator.rules.decks.rule_set import Deck, RuleSet
from generator.rules.outcome import Failure, Outcome, wanted
from generator.rules.pool import Entry, cited
from generator.rules.rule import expressions_of
from generator.source.deck_list import read_list, read_node
from generator.source.deck_list.contents import Contents, Note
from generator.source.files import Files
from generator.source.nodes import Node

UNKNOWN_CARD = "unknown_card"
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


class Total(NamedTuple):
    """A running total, such as 15/15 influence."""

    name: str
    value: float
    low: float | None
    high: float | None

    def __str__(self) -> str:
        name = self.name.replace("_", " ")
        if self.low is None and self.high is None:
            return f"{show(self.value)} {name}"
        if self.low is None or self.low == self.high:
            return f"{show(self.value)}/{show(self.high)} {name}"
        return f"{show(self.value)} {name} ({wanted(self.low, self.high)})"


class Verdict(NamedTuple):
    rule_set: RuleSet
    file: str
    deck: Deck
    faults: Sequence[Problem]  # in reading the list. After an error, no rule is run
    outcomes: Sequence[Outcome] = ()
    notes: Sequence[Note] = ()  # what was passed over

    @property
    def legal(self) -> bool:
        return not self.broken

    @property
    def readable(self) -> bool:
        return not any(fault.severity == "error" for fault in self.faults)

    @property
    def broken(self) -> list[str]:
        return self._names("error")

    @property
    def warnings(self) -> list[str]:
        return self._names("warning")

    @property
    def totals(self) -> list[Total]:
        """The totals worth watching: not of groups, of gates, or of rules that forbid or help."""
        given = (it for rule in self.rule_set.rules for _, it in expressions_of(rule.spec))
        reached = self.rule_set.lets.reached(given)
        helpers = {word for it in reached if "total" in it.names for word in it.mentions}
        return [
            Total(it.rule.name, it.total, it.low, it.high)
            for it in self.outcomes
            if it.applies and not (it.rule.keyed or it.error or it.total is None)
            if (it.low, it.high) != (None, None) or not (it.rule.judges or it.rule.name in helpers)
            if (it.high != 0 or it.rule.value) and not (it.rule.spec["stop"] and it.high == 1)
        ]

    def explain(self, outcome: Outcome, failure: Failure) -> tuple[str, Sequence[Entry]]:
        """A failure in a player's words, and the cards to look at."""
        return explained(self.rule_set, outcome.rule, failure), at_fault(outcome.rule, failure)

    @property
    def problems(self) -> list[Problem]:
        """Everything wrong, each at the first line of the list that it concerns."""
        found = list(self.faults)
        for outcome in self.outcomes:
            rule = outcome.rule
            if error := outcome.error:
                problem = error.problem(rule.place)
                found.append(problem._replace(message=f"in `{rule.name}`: {error.message}"))
            for failure in outcome.failures:
                words, cards = self.explain(outcome, failure)
                place = (cards and cards[0].place) or Place(self.file)
                message = f"`{rule.name}`: {words}"
                message += f": {cited(cards)}" * bool(cards)
                note = f"the rule is at {rule.place}"
                found.append(Problem(rule.severity, "deck-rule", message, place, "", (note,)))
        return found

    def as_json(self) -> dict[str, Any]:
        totals = {
            it.rule.name: (
                {show(key): total for key, total in it.total.items()} if it.rule.keyed else it.total
            )
            for it in self.outcomes
            if it.applies and not it.error
        }
        verdict = {"legal": self.legal, "broken": self.broken, "warnings": self.warnings}
        notes = [{"line": it.place.line, "message": it.text} for it in self.notes]
        return {"file": self.file, **verdict, "totals": totals, "notes": notes}

    def _names(self, severity: str) -> list[str]:
        names = [
            UNKNOWN_CARD if it.code.endswith("-card") else it.code.replace("-", "_")
            for it in self.faults
            if it.severity == severity
        ]
        for it in self.outcomes:
            if (it.failures and it.rule.severity == severity) or (it.error and severity == "error"):
                names.append(it.rule.name)
        return list(dict.fromkeys(names))


def judge_list(game: Game, text: str, rules: str | None = None, label: str = "list") -> Verdict:
    """The verdict on pasted text. Raises InputError if the rules are missing or have mistakes."""
    rule_set, problems = RuleSet(game, rules), Problems()
    rule_set.proofread(problems)
    if rule_set.faulty:
        message, hint = "the deck-building rules have mistakes", "mend what `check` reports"
        raise InputError("bad-rule", message, hint, rule_set.place)
    return judge(rule_set, text, label)


def judge(rule_set: RuleSet, source: str | Path | Node, label: str) -> Verdict:
    """The verdict on a list: its text, its file, or its YAML."""
    problems = Problems()
    deck: Deck = {}
    notes: list[Note] = []
    with problems.catching(Place(label)):
        contents = _contents(rule_set, source, label, problems)
        rule_set = rule_set.choosing(choices_made(rule_set, contents.choices, problems))
        deck, notes = assemble(rule_set, contents), sorted(contents.notes)
        if not contents.cards and not problems.error_count:
            notes.append(Note(Place(label), "the list has no cards"))
    if len(rule_set.game.player_counts) > 1 and any("players" in it.reads for it in rule_set.rules):
        text = f"it is judged for {rule_set.game.players} players; `--players` chooses"
        notes.append(Note(Place(label), text))
    faults = sorted(problems, key=lambda it: it.line or 0)
    verdict = Verdict(rule_set, label, deck, faults, notes=notes)
    if not verdict.readable or rule_set.faulty:
        return verdict
    return verdict._replace(outcomes=list(rule_set.run(deck)))


def _contents(
    rule_set: RuleSet, source: str | Path | Node, label: str, problems: Problems
) -> Contents:
    words, files = rule_set.vocabulary, Files(rule_set.game.reader.files.folder, problems)
    if isinstance(source, Path) and source.suffix.lower() in _WORKBOOKS:
        from generator.source.deck_list.sheets import read_sheets

        return read_sheets(source, words, files)
    if isinstance(source, Path):
        source = files.read_text(source)
    if isinstance(source, str):
        return read_list(source, label, words, files)
    return read_node(source, words, problems)
