"""`punchboard deck`: judge deck lists, and repair them."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli import common
from generator.cli.common import echo
from generator.problems import InputError, Problems, counted

if TYPE_CHECKING:
    from generator.rules.decks.repair import Repair
    from generator.rules.decks.rule_set import RuleSet
    from generator.rules.decks.verdict import Verdict

_MOST_LINES = 60
# Of the game's warnings.
_SWAY_A_VERDICT = (
    "ambiguous-number",
    "mixed-list",
    "mixed-spelling",
    "no-match",
    "stray-answer",
    "undeclared-list",
)


@click.command()
@common.game_argument
@click.argument("lists", nargs=-1, required=True, metavar="LIST...")
@click.option("--rules", metavar="NAME", help="Which deck-building rules; by default the first.")
@click.option("--fix", is_flag=True, help="Find the fewest edits that make each list legal.")
@click.option("--fix-zones", is_flag=True, help="As --fix, but edit every zone, not only the deck.")
@click.option("--keep", multiple=True, metavar="CARD", help="A card that a fix may not cut.")
@click.option(
    "--time-limit",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=20,
    metavar="SECONDS",
    help="How long --fix may search for each list (20).",
)
@common.players_option
@common.root_option
@common.json_option
def deck(game: Path, lists: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Say whether deck lists are legal.

    Each LIST is a file, the name of a starter deck, or - to read standard input.
    """
    from generator.pipeline.decks import verdict_on

    fixes = options["fix"] or options["fix_zones"]
    if options["keep"] and not fixes:
        raise click.UsageError("--keep goes with --fix or --fix-zones")
    problems = Problems()
    rule_set = _rule_set(game, problems, options)
    errors = [problem for problem in problems if problem.severity == "error"]
    if rule_set is None or errors:
        if as_json:
            common.echo_json({"decks": [], "problems": common.problems_json(errors)})
        common.report(errors)
        raise SystemExit(1)
    common.report([it for it in problems if it.code in _SWAY_A_VERDICT])
    results, legal = [], 0
    for name in lists:
        verdict = verdict_on(rule_set, name, own_rules=options["rules"] is None)
        legal += verdict.legal
        repair = _repair(verdict, options) if fixes else None
        if as_json:
            found = {"file": name, "problems": common.problems_json(verdict.problems), "fix": None}
            found |= repair.as_json(verdict.rule_set.main, options["fix_zones"]) if repair else {}
            results.append(verdict.as_json() | found)
        else:
            _show(name, verdict, repair)
    if as_json:
        common.echo_json({"decks": results})
    elif len(lists) > 1:
        echo(f"{legal} of {counted(len(lists), 'deck')} {'is' if legal == 1 else 'are'} legal.")
    raise SystemExit(0 if legal == len(lists) else 1)


def _rule_set(path: Path, problems: Problems, options: dict[str, Any]) -> RuleSet | None:
    from generator.model.load import load_game
    from generator.rules.decks.rule_set import RuleSet

    game = load_game(path, problems, options["players"], options["root"])
    if game is None or problems.error_count:
        return None
    with problems.catching(game.settings.at("deckbuilding")):
        if not game.settings.deckbuilding:
            hint = "add `deckbuilding: {standard: {rules: {size: {exactly: 40}}}}`"
            raise InputError("unknown-rules", "the game has no deck-building rules", hint)
        for name in game.settings.deckbuilding:  # a starter may obey any of them
            if name == options["rules"] or game.settings.starters:
                RuleSet(game, name).proofread(problems)
        rule_set = RuleSet(game, options["rules"])
        rule_set.proofread(problems)
        return rule_set
    return None


def _repair(verdict: Verdict, options: dict[str, Any]) -> Repair:
    from generator.rules.decks.repair import repair

    return repair(verdict, options["time_limit"], options["fix_zones"], options["keep"])


def _show(name: str, verdict: Verdict, repair: Repair | None) -> None:
    word = "legal" if verdict.legal else "not legal"
    color = "green" if verdict.legal else "red"
    click.echo(f"{common.safe(name)}: {click.style(word, fg=color, bold=True)}")
    for fault in verdict.faults[:_MOST_LINES]:
        line = f"line {fault.line}: " if fault.line else ""
        label = "warning: " * (fault.severity == "warning")
        echo(f"  {label}{line}{fault.message}" + f"; {fault.hint}" * bool(fault.hint))
    if len(verdict.faults) > _MOST_LINES:
        echo(f"  …and {len(verdict.faults) - _MOST_LINES:,} more")
    for note in verdict.notes[:_MOST_LINES]:
        echo(f"  note: line {note.place.line}: {note.text}")
    if verdict.deck and not verdict.readable:
        echo("  the rules are tried once every line can be read")
    for outcome in verdict.outcomes:
        label = "warning: " * (outcome.rule.severity == "warning") + outcome.rule.name
        for failure in outcome.failures:
            words, cards = verdict.explain(outcome, failure)
            echo(f"  {label}: {words}")
            for entry in cards:
                line = f"line {entry.place.line}: " if entry.place else ""
                echo(f"    {line}{entry.copies} {verdict.rule_set.catalogue.reference(entry)}")
        if outcome.error:
            echo(f"  {outcome.rule.name}: cannot be worked out")
    if verdict.outcomes and (last := verdict.outcomes[-1]).rule.spec["stop"] and last.failures:
        echo("  the later rules are tried once that is mended")
    if totals := verdict.totals:
        echo("  totals: " + " · ".join(map(str, totals)))
    if repair and not verdict.legal:
        _show_repair(repair, verdict.rule_set.main)
    common.report(it for it in verdict.problems[len(verdict.faults) :] if it.code != "deck-rule")


def _show_repair(repair: Repair, main: str) -> None:
    echo(f"  {'fix' if repair.fix else 'no fix'}: {repair.note}")
    changes = repair.fix.changes if repair.fix else ()
    for it in sorted(changes, key=lambda it: (it.zone != main, it.zone, it.copies > 0)):
        where = [it.zone] * (it.zone != main) + [f"line {it.line}"] * bool(it.line)
        if it.host and it.host.place:
            where = [f"on {it.host.name}, line {it.host.place.line}"]
        after = f" ({', '.join(where)})" * bool(where)
        echo(f"    {'+' if it.copies > 0 else '-'} {abs(it.copies)} {it.name}{after}")
