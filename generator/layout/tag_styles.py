"""Which of a layout's styles its texts name as tags, and what those styles do to words."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from generator.expressions.values import Scope
from generator.layout.binding import Getter, with_names
from generator.layout.compiler import Compiler
from generator.layout.engine import Engine
from generator.layout.keys import TEXT_KEYS
from generator.layout.library import Source
from generator.model.kinds import Value
from generator.model.scalars import is_blank
from generator.problems import InputError, suggest
from generator.source.nodes import Entries, Items, Node, Scalar
from generator.text.keywords import KEYWORD_STYLES
from generator.text.runs import REMINDER
from generator.text.tags import TAG_NAME

_CLOSING = re.compile(f"</({TAG_NAME})>")


class StyleSheet(dict[str, dict[str, Any]]):
    """The text keys of each style, by its name in lower case."""

    def __hash__(self) -> int:  # type: ignore[override]
        return len(self)


def tag_styles(compiler: Compiler) -> Callable[[Scope], StyleSheet] | None:
    """Only styles that something names are compiled, so that the others cost a card nothing."""
    engine, source = compiler.engine, compiler.source
    engine.cached(_check_keyword_style, lambda: _check_keyword_style(engine))
    if not source.styles:
        return None
    wanted = {*game_tags(engine), *closed_in(list(source))}
    chosen = [name for name in source.styles if name.lower() in wanted]
    if not chosen:
        return None
    getters: dict[str, dict[str, Getter]] = {name.lower(): {} for name in chosen}
    with compiler.letting(source.let) as lets:
        for name in chosen:
            with compiler.problems.catching(source.styles[name].place):
                getters[name.lower()] = _text_keys(compiler, name)

    def sheet(scope: Scope) -> StyleSheet:
        scope = with_names(scope, lets) if lets else scope
        return StyleSheet(
            {name: {key: get(scope) for key, get in keys.items()} for name, keys in getters.items()}
        )

    return sheet


def _text_keys(compiler: Compiler, name: str) -> dict[str, Getter]:
    place = compiler.source.styles[name].place
    named = Entries({"style": Scalar(name, place.file, place.line)}, place)
    return {
        key: compiler.value(kind, node)
        for key, node in compiler.styled(named, TEXT_KEYS).values.items()
        if key in TEXT_KEYS
        and isinstance(kind := TEXT_KEYS[key].kind, Value)
        and not is_blank(node)
    }


def game_tags(engine: Engine) -> frozenset[str]:
    """The styles that the game's own texts name."""

    def find() -> frozenset[str]:
        game, settings = engine.game, engine.game.settings
        sets = (*game.sets.values(), *game.spaces.values())
        values = [it for owner in sets for piece in owner.pieces for it in piece.fields.values()]
        editions = [edition["words"] for edition in settings.translations.values()]
        found = set(closed_in([values, game.facts, settings.glossary, editions]))
        found |= {REMINDER} if settings.reminders else set()
        return frozenset(found | {(settings.keyword_style or "").lower()})

    return engine.cached(game_tags, find)


def closed_in(value: Any) -> Iterator[str]:
    """The styles that closing tags, keywords and reminders name, anywhere in a value or a node."""
    if isinstance(value, Entries) and isinstance(it := value.values.get("keyword_style"), Scalar):
        yield it.text.lower()
    if isinstance(value, Entries) and "reminders" in value.values:
        yield REMINDER
    if isinstance(value, Scalar):
        value = value.text
    elif isinstance(value, Entries | Items):
        value = value.values if isinstance(value, Entries) else value.items
    if isinstance(value, str):
        yield from map(str.lower, _CLOSING.findall(value))
    elif isinstance(value, Mapping | list):
        for each in value.values() if isinstance(value, Mapping) else value:
            if "</" in each if type(each) is str else type(each) is not int and each:
                yield from closed_in(each)


def every_style(engine: Engine) -> dict[str, Node]:
    """Those of all the layouts that the game names, by their names in lower case."""

    def find() -> dict[str, Node]:
        references: dict[object, Node] = {}
        for owner in (*engine.game.sets.values(), *engine.game.spaces.values()):
            for given in (owner.settings, *(piece.row.values for piece in owner.pieces)):
                for node in filter(None, map(given.get, ("layout", "back"))):
                    references[getattr(node, "text", node)] = node
        sources: list[Source] = []
        for node in references.values():
            with suppress(InputError):  # `none`, or a fault that drawing reports
                sources.append(engine.library.source(node))
        return {name.lower(): it for source in sources for name, it in source.styles.items()}

    return engine.cached(every_style, find)


def _check_keyword_style(engine: Engine) -> None:
    settings = engine.game.settings
    name = (settings.keyword_style or "none").lower()
    if name not in KEYWORD_STYLES and name not in every_style(engine):
        message = f"no layout has a style `{name}`, so keywords are bold"
        hint = suggest(name, [*KEYWORD_STYLES, *every_style(engine)])
        engine.problems.warn("unknown-style", message, settings.at("keyword_style"), hint)
    for key in ("keyword_style", "reminders"):
        if settings[key] and not settings.glossary:
            message, hint = f"`{key}` has no effect", "list the keywords under `glossary`"
            engine.problems.warn("no-effect", message, settings.at(key), hint)
