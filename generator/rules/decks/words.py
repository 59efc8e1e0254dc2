"""Deck-building rules in plain words, for rulebooks."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.expressions.expression import Expression, Template
from generator.expressions.values import Scope, show
from generator.model.game import Game
from generator.model.kinds import Values
from generator.problems import InputError, listed
from generator.rules.decks.rule_set import RuleSet
from generator.rules.decks.spoken import Speaker
from generator.rules.rule import BOUNDS, Rule


def rule_sentences(game: Game) -> dict[str, list[str]]:
    """By rule set. A rule that only measures has no sentence, unless it `says` one."""
    sentences = {}
    for name in game.settings["deckbuilding"]:
        rule_set = RuleSet(game, name)
        told = [rule for rule in rule_set.rules if rule.judges or rule.spec["says"]]
        sentences[name] = [_Sentence(rule_set, rule).text() for rule in told]
    return sentences


def own_sentence(rule_set: RuleSet, rule: Rule) -> str:
    """What the rule `says`."""
    return _Sentence(rule_set, rule).text()


class _Sentence:
    def __init__(self, rule_set: RuleSet, rule: Rule):
        self.rule = rule
        self.spec = rule.spec
        self.game = rule_set.game
        self.lets = rule_set.lets
        self.zones = rule_set.zones_of(rule)
        self.moving = self.lets.changing | {*rule_set.zones, "choices"}
        self.moving |= {"players"} if len(self.game.player_counts) > 1 else set()
        self.scope = rule_set.context({}).at({})
        fields = {name: it for each in rule_set.catalogue.sets for name, it in each.fields.items()}
        cards = (it for each in rule_set.catalogue.sets for it in each.pieces)
        texts = [name for name, it in fields.items() if it.type in ("text", "choice")]
        with_zeros = {name for it in cards for name in texts if show(it.fields.get(name)) == "0"}
        self.say = Speaker(self.game.facts, fields, with_zeros, rule_set.zones)

    def text(self) -> str:
        spec, words = self.spec, self.game.words
        if says := spec["says"]:
            limits = {key: self._value(spec[key]) for key in BOUNDS}
            template = Template(words(says.source), says.place, words.show)
            return words.finished(template(Scope(limits, self.scope)).strip())
        clauses = self._clauses()
        opening = [self._loop(name, items) for name, items in spec["for"].items()]
        opening += [f"if {self.say.condition(spec['if'])}"] if spec["if"] else []
        text = ", ".join([*opening, listed(clauses)])
        return words(f"{text[:1].upper()}{text[1:]}.")

    def _loop(self, name: str, items: Expression | list[object]) -> str:
        values = self._value(items) if isinstance(items, Expression) else show(items)
        return f"for each {name.replace('_', ' ')} ({values})"

    def _clauses(self) -> list[str]:
        spec = self.spec
        must = "should" if self.rule.severity == "warning" else "must"
        place = "your " + listed([zone.replace("_", " ") for zone in self.zones])
        which = self.say.cards(spec["where"]) if spec["where"] else ""
        clauses = []
        if spec["groups"]:
            return [self._groups(place, must, which)]
        if self.rule.bounded:
            clauses.append(self._bounded(place, must, which))
        if spec["allot"]:
            options = "; or ".join(map(self._option, spec["allot"]))
            clauses.append(
                f"each card in {place}{which} {must} take one of these places: {options}"
            )
        if self.rule.each:
            test = self.say.condition(self.rule.each)
            clauses.append(f"for each card in {place}{which}, this {must} hold: {test}")
        if self.rule.whole:
            clauses.append(f"this {must} hold: {self.say.condition(self.rule.whole)}")
        if spec["unique"]:
            shared = self._names(spec["unique"])
            clauses.append(f"no two different cards in {place}{which} may have the same {shared}")
        if spec["covers"]:
            ranges = self._names(spec["covers"]["range"])
            clauses.append(f"the {ranges} of the cards in {place} {must} have no gap or overlap")
        return clauses

    def _amount(self, spec: Values) -> str:
        low, high, exact = self._bounds(spec)
        if low and low == high:
            return f"exactly {low}"
        if exact or (low and high):
            return self._value(spec["exactly"], "exactly") or f"from {low} to {high}"
        if low:
            return self._value(spec["min"], "at least")
        return self._value(spec["max"], "at most") or "any number of"

    def _bounds(self, spec: Values) -> tuple[str, str, str]:
        low, high, exact = (self._value(spec[key]) for key in BOUNDS)
        is_idle = low == "0" and high and not self.rule.value  # no count is under 0
        return "" if is_idle else low, high, exact

    def _groups(self, place: str, must: str, which: str) -> str:
        what = (
            f"{self.rule.measure} of {self.say.amount(self.rule.value)}"
            if self.rule.value
            else "cards"
        )
        what = "card" if what == "cards" and self._amount(self.spec).endswith(" 1") else what
        each = f"{self._amount(self.spec)} {what}" if self.rule.bounded else "cards"
        kinds = f"{self._amount(self.spec['groups'])} kinds of {self._per()}"
        kinds = kinds.replace(" 1 kinds ", " 1 kind ")
        low, _, exact = self._bounds(self.spec["groups"])
        if self.rule.bounded and not (low or exact):  # or a cap would read as a demand
            return f"in {place}, {kinds} may have {each}{which}"
        return f"{place} {must} have {each}{which} in {'each of ' * self.rule.bounded}{kinds}"

    def _option(self, spec: Values) -> str:
        most = f"up to {self._value(spec['limit'])}" if spec["limit"] else "any number"
        words = most + self.say.cards(spec["fits"]) if spec["fits"] else f"{most} of any kind"
        words += f" for each of {self.say.value(spec['each'])}" if spec["each"] else ""
        barred = (
            f" (none from here on, if {self.say.condition(spec['bars'])})" if spec["bars"] else ""
        )
        return words + barred

    def _bounded(self, place: str, must: str, which: str) -> str:
        low, high, exact = self._bounds(self.spec)
        amount = self._amount(self.spec)
        last = exact or high or low
        verb = "may" if must == "must" and not (low or exact) else must
        per = self._per()
        if self.rule.value and self.rule.measure == "distinct" and not per:
            what = self.say.item(self.rule.value)
            kinds = "different cards" if what == "name" else f"kinds of {what}"
            kinds = re.sub(r"^(kind|different card)s", r"\1", kinds) if last == "1" else kinds
            among = f" among the cards{which}" if which and what != "name" else which
            if re.fullmatch(r"\d+", last):
                return f"{place} {verb} have {amount} {kinds}{among}"
        if self.rule.value:
            measure = {"sum": "total", "mean": "average", "distinct": "number of kinds of"}
            how = measure.get(self.rule.measure, "highest")
            subject = f"the {how} {self.say.amount(self.rule.value)}"
            group = f"for each {per}{f' in {place}' * bool(low or exact)}, " * bool(per)
            return f"{group}{subject} of the cards in {place}{which} {verb} be {amount}"
        if "0" in (high, exact):
            return f"{place} {must} have no cards{which}"
        one, many = ("copy", "copies") if per == "name" else ("card", "cards")
        group = " of each card" if per == "name" else f" of each {per}" * bool(per)
        if per and (low or exact):  # it binds the groups that a deck has, matching or not
            amount += f" {one if last == '1' else many}"
            if per == "name":
                kind = f"be one{which}, and " * bool(which)
                return f"each card in {place} {must} {kind}have {amount}"
            return f"each {per} that is in {place} {must} have {amount} there{which}"
        if not re.fullmatch(r"[\d.]*", last):
            return f"the number of {many}{group} in {place}{which} {verb} be {amount}"
        if exact == "1" and not (per or which) and len(self.zones) == 1:
            return f"{place} {must} be a single card"
        return f"{place} {verb} have {amount} {one if last == '1' else many}{group}{which}"

    def _value(self, bound: Expression | None, limit: str = "") -> str:
        """Its number, if that is the same for every deck; otherwise its words."""
        if bound is None:
            return ""
        try:
            if self.moving.isdisjoint(self.lets.reads([bound])):
                return (fixed := show(bound(self.scope))) and f"{limit} {fixed}".lstrip()
        except InputError:
            pass  # `check` reports it
        return self.say.bound(bound, limit)

    def _per(self) -> str:
        return listed([self.say.item(each) for each in self.spec["per"]])

    def _names(self, expressions: Sequence[Expression]) -> str:
        return listed([self.say.value(each) for each in expressions])
