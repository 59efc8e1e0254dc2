"""Mistakes that show in a rule's text, even in a part that no card would ever reach."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from generator.expressions.comparing import ANSWERS, TICKS
from generator.expressions.expression import Expression, Template
from generator.expressions.numbers import number_in
from generator.expressions.values import Fields, UnknownName, show
from generator.model.game import Game, PieceSet
from generator.problems import InputError, Problems, listed, suggest
from generator.rules.rule import BOUNDS, CARD_NAMES, MEASURES, Lets, Rule, expressions_of
from generator.rules.stray_answers import (
    same_answer,
    warn_of_answers,
    warn_of_dashes,
    warn_of_true_or_false,
)
from generator.rules.undeclared_lists import (
    warn_of_equal_list,
    warn_of_letters,
    warn_of_list,
    warn_of_search,
)

_TEXT = r"""(?:'[^'\\]*'|"[^"\\]*")"""
_CARD_FIELD = r"(?<![\w.])(?:card|piece|space|row)\.(\w+)"
_PATH = re.compile(
    rf"{_TEXT}|(\.?[^\W\d]\w*)((?:\.\w+|\[{_TEXT}\])*)"
    r"(\s*\(|\s+is\s+(?:not\s+)?(?:un)?defined|\s*\|\s*d(?:efault)?\b)?"
)
_ATTRIBUTE = re.compile(r"""(?:attribute\s*=|(?:selectattr|rejectattr|groupby)\()\s*['"](\w+)""")
_COMPARED = re.compile(
    rf"{_CARD_FIELD}\s*(?:[=!]=\s*({_TEXT})|(?:not\s+)?in\s*([\[(](?:\s*{_TEXT}\s*,?)+\s*[\])]))"
    r"(?!\s*[~+|.])"
)
_CONTAINED = re.compile(rf"({_TEXT})\s*(==|!=|(?:not\s+)?in\b)\s*{_CARD_FIELD}\b(?!\s*[~+|.\[])")
_BARE = re.compile(r"(?:^|\b(?:if|not|and|or) |\()card\.(\w+)(?=$| (?:and|else)\b| or card)")
_MATCHED = re.compile(  # with another card's value, or a choice: `card.clan != leader.clan`
    rf"{_CARD_FIELD}\s*(?:[=!]=|(?:not\s+)?in\b)\s*[^\W\d]"
    rf"|[^\W\d]\s*(?:[=!]=|\s(?:not\s+)?in\b)\s*{_CARD_FIELD}\b(?!\s*[|.])"
)
_OR_BLANK = re.compile(rf"""\(\s*{_CARD_FIELD}\s+or\s+(?:\[\]|''|""|0)\s*\)""")
_IN_ANY_CASE = re.compile(rf"({_TEXT})\s*(?:not\s+)?in\s*\(?{_CARD_FIELD}\s*\|\s*(?:lower|upper)")
_MAY_LACK = r"""['"](\w+)['"]\s*(?:(?:not\s+)?in\s+\w+\b(?!\.)|,\s*['"]?(?:defined|default))"""
_RANGE = re.compile(r"(\d+)-(\d+)")
_TIMES_COUNT = re.compile(r"(?:^|\* *)card\.count *(?:$|\*|if\b)")
_BUILT_IN = ("name", "id", "count")
_OTHER_ATTRIBUTES = ("key", "value", "grouper", "list")
_SPELLINGS = {"colour": "color", "flavour": "flavor"}
_OF_EACH_CARD = frozenset({"per", "where", "unique", "range", "assert", "message", *MEASURES})
_OF_AN_OPTION = frozenset({"fits", "bars", "limit"})
_OF_A_GROUP = frozenset({"min", "max", "exactly", "from", "to", "assert", "message"})


class Setting(NamedTuple):
    """What one expression may read."""

    names: Collection[str]
    sets: Sequence[PieceSet] | None  # what `card` is from; None if that cannot be known
    totals: Collection[str] = ()


class Proofreader:
    """Reports typos. `names` are those that its rules see besides the game's own."""

    def __init__(
        self,
        game: Game,
        problems: Problems,
        lets: Lets,
        names: Collection[str] = (),
        choices: Collection[str] = (),
    ):
        self.choices = choices
        self.game = game
        self.problems = problems
        self.lets = lets
        self.names = {*game.scope.names(), *lets.every, *names}
        self._rules: Collection[str] = ()
        self._held: dict[tuple[str, str], set[Any]] = {}

    def check_rules(self, rules: Sequence[Rule], sets: Sequence[Sequence[PieceSet] | None]) -> None:
        """Marks each rule with a mistake as faulty. `sets` says what each rule looks at."""
        self._rules = order = [rule.name for rule in rules]
        for index, (rule, among) in enumerate(zip(rules, sets, strict=True)):
            faults = list(_clashes(rule))
            among = among if CARD_NAMES.isdisjoint(rule.spec["for"]) else None
            for key, expression in expressions_of(rule.spec):
                setting = Setting(_names_under(key, rule), among, order[:index])
                faults += self.faults(expression, setting)
                if key in BOUNDS and (span := _RANGE.fullmatch(expression.source)):
                    message = f"`{key}: {span[0]}` would be worked out as a subtraction"
                    hint = f"write `min: {span[1]}` and `max: {span[2]}`"
                    faults.append(InputError("bad-expression", message, hint, expression.place))
                if key == "sum":
                    self._warn_of_count(expression, among or ())
                if key in ("per", "distinct", "unique"):
                    for each in self.lets.reached([expression]):
                        if field := re.fullmatch(_CARD_FIELD, each.source):
                            warn_of_list(field[1], None, among or (), self.problems)
                            if field[1] not in ("id", "count"):
                                self._warn_of_spellings(field[1], None, each, among or ())
            for fault in faults:
                message = f"in `{rule.name}`: {fault.message}"
                self.problems.error(fault.code, message, fault.place or rule.place, fault.hint)
                rule.spec["faulty"] = True

    def _warn_of_count(self, weight: Expression, sets: Sequence[PieceSet]) -> None:
        """A spreadsheet's habit: there a row stands for all its copies."""
        is_times_count = _TIMES_COUNT.search(weight.source) and "first" not in weight.names
        if is_times_count and any(piece.count > 1 for each in sets for piece in each.pieces):
            message = "`sum` is taken for every copy, so `card.count` multiplies them again"
            hint = "leave `card.count` out; a rule with no `sum` counts the copies"
            self.problems.warn("counted-twice", message, weight.place, hint)

    def faults(self, expression: Expression, setting: Setting) -> list[InputError]:
        """The errors in an expression and in the `let`s that it reads. Warnings are reported."""
        return [
            fault.placed(each.place)
            for each in self.lets.reached([expression])
            for fault in self._read(each, setting)
        ]

    def _read(self, expression: Expression, setting: Setting) -> Iterator[InputError]:
        source = expression.source
        if isinstance(expression, Template):
            if "{%" in source:
                return  # it may have names of its own
            source = " , ".join(re.findall(r"\{\{(.*?)\}\}", source, re.DOTALL))
        for name, tail, after in _PATH.findall(source):
            path = [part.strip("'\"") for part in re.findall(rf"{_TEXT}|\w+", tail)]
            if name.startswith("."):
                name, path = "", [name[1:], *path]
            elif name not in expression.names:
                continue
            if after.strip() == "(" and path:
                path.pop()  # a method
            elif after.strip() not in ("", "("):
                continue  # it may be undefined
            if fault := self._path_fault(name, path, setting):
                yield fault
        for name in _ATTRIBUTE.findall(source):
            if fault := self._path_fault("", [name], setting):
                yield fault
        if setting.sets:
            yield from self._value_faults(source, expression, setting.sets)

    def _path_fault(self, name: str, path: list[str], setting: Setting) -> InputError | None:
        if name and name not in self.names and name not in setting.names:
            return self._unknown(name, setting)
        if not path:
            return None
        if name == "total" and path[0] not in setting.totals:
            if path[0] in self._rules:
                message = f"`total.{path[0]}` is read before that rule has run"
                return InputError("unknown-name", message, f"move `{path[0]}` above this rule")
            message = f"there is no rule `{path[0]}` to take the total of"
            return InputError("unknown-name", message, suggest(path[0], self._rules))
        if name == "facts":
            return _missing_fact(self.game.facts, path)
        if name == "choices" and self.choices:
            return _missing(path[0], self.choices, "there is no choice")
        if name == "starters":
            return _missing(path[0], self.game.settings["starters"], "there is no starter")
        if name in CARD_NAMES and setting.sets:
            owners = listed([f"`{each.name}`" for each in setting.sets])
            return _missing(path[0], _fields(setting.sets), f"in {owners} there is no field")
        if name in ("total", "game") or path[0].isdigit():
            return None
        fault = _missing(path[0], self._attributes, "nothing has a field")
        return None if fault and self._is_a_value(path[0]) else fault

    def _is_a_value(self, word: str) -> bool:
        """A field's value may be the key of a group: `by_port.Leith`."""
        sets = [*self.game.sets.values(), *self.game.spaces.values()]
        return any(word in self._values(name, sets) for name in _fields(sets))

    def _unknown(self, name: str, setting: Setting) -> InputError:
        if name in CARD_NAMES or name == "first":
            hint = "use it under `where` or `sum`; a bound can read the `card` of a `per` group"
            return InputError("unknown-name", f"there is no one `{name}` at this point", hint)
        hint = suggest(name, sorted({*self.names, *setting.names}))
        if name in _fields(setting.sets or ()):
            hint = f"write `card.{name}`"
        elif name in self.game.facts:
            hint = f"write `facts.{name}`"
        elif name in self._rules:
            hint = f"write `total.{name}`"
        elif not hint.startswith("did you"):
            hint = f"if it is text, write it in quotes: '{name}'; or {hint}"
        return InputError("unknown-name", f"nothing here is called `{name}`", hint)

    @cached_property
    def _attributes(self) -> list[str]:
        """Every word that could follow a dot."""
        sets = [*self.game.sets.values(), *self.game.spaces.values()]
        words = {*_fields(sets), *_OTHER_ATTRIBUTES, *self._rules, *_keys(self.game.facts)}
        for each in sets:
            for name, field in each.fields.items():
                if field.type in ("data", "list"):
                    words.update(_keys([piece.fields.get(name) for piece in each.pieces]))
        specs = [*self.game.settings["checks"].values()]
        specs += [
            it for of in self.game.settings["deckbuilding"].values() for it in of["rules"].values()
        ]
        sources = [it.source for spec in specs for _, it in expressions_of(spec)]
        sources += [it.source for it in self.lets.every.values()]
        words.update(re.findall(r"(\w+)['\"]\s*:", " ".join(sources)))
        words.update(re.findall(_MAY_LACK, " ".join(sources)))
        words.update(_keys([spec["for"] for spec in specs]))
        return sorted(words)

    def _value_faults(
        self, source: str, expression: Expression, sets: Sequence[PieceSet]
    ) -> Iterator[InputError]:
        """`card.type == 'Shp'` is never true, so a rule that forbids it would always pass."""
        warn_of_letters(source, sets, self.problems)
        warn_of_true_or_false(source, sets, expression.place, self.problems)
        matched = {one or other for one, other in _MATCHED.findall(source)}
        for name in sorted(matched.difference(_BUILT_IN)):
            self._warn_of_spellings(name, None, expression, sets)
        for name in _BARE.findall(source):
            for each in (it for it in sets if name in it.fields):
                warn_of_answers(each, name, expression.mentions, True, self.problems)
                warn_of_dashes(each, name, expression.mentions, expression.place, self.problems)
        for name, text, is_search in comparisons(source):
            fields = [each.fields[name] for each in sets if name in each.fields]
            if is_search:
                warn_of_search(name, text, source, sets, self.problems)
            if is_search and {field.type for field in fields} != {"list"}:
                continue  # a search for part of a text
            if not is_search and any(field.type == "list" for field in fields):
                warn_of_equal_list(f"card.{name}", text, expression.place, self.problems)
            elif fields and all(field.choices for field in fields):
                choices = [choice for field in fields for choice in field.choices]
                if text not in choices:
                    message = f"'{text}' is not one of the choices of `{name}`"
                    yield InputError("bad-choice", message, suggest(text, choices))
            elif text not in (held := self._values(name, sets)) and (near := _slip(text, held)):
                message = f"no card has '{text}' as its `{name}`"
                self.problems.warn("no-match", message, expression.place, f"did you mean {near}?")
            else:
                self._warn_of_spellings(name, text, expression, sets)

    def _warn_of_spellings(
        self, name: str, wanted: str | None, expression: Expression, sets: Sequence[PieceSet]
    ) -> None:
        """`Ship` and `ship` are two values. One letter, such as `R` and `r`, may be meant so."""
        spellings: dict[str, list[str]] = {}
        for text in sorted(it for it in self._values(name, sets) if isinstance(it, str)):
            spellings.setdefault(_folded(text), []).append(text)
        for texts in spellings.values():
            is_letter = all(len(it) < 2 for it in texts)
            if len(texts) < 2 or is_letter or (wanted is not None and wanted not in texts):
                continue
            if not expression.mentions.issuperset(texts):
                ways = listed([f"'{text}'" for text in texts])
                message = f"`{name}` is spelt {ways}, which this rule takes as different"
                hint = "spell it one way on every card"
                self.problems.warn("mixed-spelling", message, expression.place, hint)

    def _values(self, name: str, sets: Sequence[PieceSet]) -> set[Any]:
        for each in sets:
            if (each.name, name) not in self._held:
                values = (piece.fields.get(name) for piece in each.pieces)
                items = (it for one in values for it in (one if isinstance(one, list) else [one]))
                self._held[each.name, name] = {it for it in items if isinstance(it, str | int)}
        return set().union(*(self._held[each.name, name] for each in sets))


def comparisons(source: str) -> Iterator[tuple[str, str, bool]]:
    """A field, a text that it is compared with, and whether the text is looked for in it."""
    source = _OR_BLANK.sub(r"card.\1", source)
    for text, name in _IN_ANY_CASE.findall(source):
        yield name, text[1:-1], True
    for name, one, many in _COMPARED.findall(source):
        for text in re.findall(_TEXT, one or many):
            yield name, text[1:-1], False
    for text, operator, name in _CONTAINED.findall(source):
        yield name, text[1:-1], operator.endswith("in")


def _folded(text: str) -> str:
    if (number := number_in(text)) is not None and not re.fullmatch(r"\d+\.[1-9]0", text):
        return str(float(number))  # `+2` is 2, but scene 1.10 is not 1.1
    words = " ".join(text.casefold().split())
    return str(ANSWERS.get(words, words in TICKS or words))


def _slip(text: str, held: set[Any]) -> str | None:
    from difflib import get_close_matches

    if number_in(text) is not None:
        return None  # one number is no slip for another
    if answer := same_answer(text, held):
        return f"'{answer}'"
    known = {value.casefold(): value for value in sorted(it for it in held if isinstance(it, str))}
    close = get_close_matches(text[:200].casefold(), known, n=1, cutoff=0.74)
    return f"'{known[close[0]]}'" if close else None


def _names_under(key: str, rule: Rule) -> set[str]:
    names = {"total"} if key == "for" else {"total", *rule.spec["for"]}
    if key == "says":
        return {"min", "max", "exactly"}
    of_group = key in _OF_A_GROUP or key in ("each", "limit")
    if key in _OF_EACH_CARD or key in ("fits", "bars") or (of_group and rule.spec["per"]):
        names |= CARD_NAMES | {"first"}
    if key in _OF_AN_OPTION:
        names |= {"option"}
    if key in _OF_A_GROUP:
        names |= {"key", "group", "found"}
    return names | {"wanted", "cards"} if key == "message" else names


def _clashes(rule: Rule) -> Iterator[InputError]:
    measures = [f"`{key}`" for key in MEASURES if rule.spec[key]]
    if len(measures) > 1:
        yield InputError("bad-rule", f"it has {listed(measures)}", "make a rule for each")
    if rule.spec["allot"] and (measures or rule.bounded):
        hint = "give the option a `limit`, or make a rule for each"
        yield InputError("bad-rule", "`allot` takes no measure or bound", hint)
    if (groups := rule.spec["groups"]) and not (rule.spec["per"] and any(groups.values())):
        hint = "write, for example, `per: card.color` and `groups: {max: 2}`"
        yield InputError("bad-rule", "`groups` needs a `per`, and a bound of its own", hint)
    if rule.spec["in"] == []:
        yield InputError("bad-rule", "`in` names nothing", "name what to look at, or remove it")
    for key in ("where", "assert", "unique", "covers", "allot", "groups"):
        if key in rule.spec.places and not rule.spec[key] and not rule.spec["faulty"]:
            hint = "fill it in, or remove it"
            yield InputError("bad-rule", f"`{key}` is blank", hint, rule.spec.at(key))


def _fields(sets: Sequence[PieceSet]) -> list[str]:
    names = [name for each in sets for name in each.fields]
    names += [name for each in sets for piece in each.pieces[:1] for name in piece.fields]
    return list(dict.fromkeys([*_BUILT_IN, *names]))


def _missing(name: str, known: Collection[str], lack: str) -> InputError | None:
    if name in known or _SPELLINGS.get(name, name) in known:
        return None
    return UnknownName(f"{lack} `{name}`", name, known)


def _missing_fact(value: Any, path: list[str]) -> InputError | None:
    for depth, name in enumerate(path):
        if not isinstance(value, dict):
            return None
        known = {show(key): item for key, item in value.items()}
        if name not in known:
            owner = ".".join(["facts", *path[:depth]])
            return InputError("unknown-name", f"`{owner}` has no `{name}`", suggest(name, known))
        value = known[name]
    return None


def _keys(value: Any) -> Iterator[str]:
    if isinstance(value, dict) and not isinstance(value, Fields):
        yield from map(str, value)
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _keys(item)
