"""A broken rule in a player's words: the author's own if there are any, and the figures."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from generator.expressions.expression import Expression
from generator.expressions.values import show
from generator.problems import InputError, counted
from generator.rules.decks.rule_set import RuleSet
from generator.rules.decks.words import own_sentence
from generator.rules.outcome import Failure
from generator.rules.pool import Entry
from generator.rules.rule import Rule

_FIELD = re.compile(r"(?:(?:card|piece|host)\.)?([^\W\d]\w*)")
_LONGEST_LABEL = 60
_MOST_BLAMED = 12
_NUMBERS = "no one two three four five six seven eight nine".split()  # noqa: SIM905


def explained(rule_set: RuleSet, rule: Rule, failure: Failure) -> str:
    said = failure.said
    if not said and rule.spec["says"]:
        with suppress(InputError):  # `check` reports it
            said = own_sentence(rule_set, rule).removesuffix(".")
    group = _group(rule, failure)
    about = f"for {group}, " * bool(group and not (said and len(group) > _LONGEST_LABEL))
    if failure.kind == "claim":  # its working helps its author, but is noise to a player
        return about * bool(rule.whole) + said if said else failure.headline
    facts = f"{about}found {_found(rule, failure)}, wanted {failure.wanted}"
    if failure.kind == "kinds":
        facts = f"{about}{_kinds(rule, failure)}; wanted {failure.wanted}"
    return f"{said} ({facts})" if said else facts


def at_fault(rule: Rule, failure: Failure) -> Sequence[Entry]:
    """No card is to blame for too few cards, or for a deck that is simply too large."""
    counts = failure.kind == "amount" and rule.value is None
    return (
        () if counts and (failure.gap < 0 or len(failure.cards) > _MOST_BLAMED) else failure.cards
    )


def _word(expression: Expression | None, otherwise: str) -> str:
    """A plain field's or a `let`'s name, in words."""
    match = _FIELD.fullmatch(expression.source) if expression else None
    return (match[1] if match else otherwise).replace("_", " ")


def _group(rule: Rule, failure: Failure) -> str:
    if failure.key is not None and not rule.spec["for"]:
        return f'"{show(failure.key)}"'
    return re.sub(r"`[^`]*` (?:and )?", "", failure.group).replace("_", " ")


def _found(rule: Rule, failure: Failure) -> str:
    if failure.kind != "amount":
        what = " and ".join(_word(each, "kind") for each in rule.spec["unique"])
        return re.sub(r"(?<=whose )`.*`(?= is )", lambda _: what, failure.found)
    if rule.value is None:
        return counted(int(failure.amount), "card")
    what, amount = _word(rule.value, rule.name), show(failure.amount)
    if rule.measure == "sum":
        return f"a total {what.removeprefix('total ')} of {amount}"
    return f"{'an average' if rule.measure == 'mean' else 'a highest'} {what} of {amount}"


def _kinds(rule: Rule, failure: Failure) -> str:
    """`three inks: Amber 8, Ruby 4, Steel 1`."""
    per, many = rule.spec["per"], len(failure.parts)
    by = (per[0] if len(per) == 1 else None) if rule.spec["groups"] else rule.value
    noun = _word(by, "group" if rule.spec["groups"] else "kind")
    one = re.sub(r"(?<=[^su])s$", "", re.sub("ies$", "y", noun))
    several = re.sub(r"(?<=[^aeiou])y$", "ie", one) + ("es" if one.endswith("s") else "s")
    words = f"{_NUMBERS[many] if many < len(_NUMBERS) else many} {one if many == 1 else several}"
    if rule.spec["groups"] and (rule.bounded or rule.spec["assert"]):
        words += " that counts" if many == 1 else " that count"
    parts = ", ".join(f"{show(kind)} {show(total)}" for kind, total in failure.parts[:12])
    return words + f": {parts}" * bool(parts) + ", …" * (many > 12)
