"""Jinja source to Python functions of a Scope."""

from __future__ import annotations

import re
from collections.abc import Callable
from io import StringIO
from typing import Any, NamedTuple

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.parser import Parser
from jinja2.runtime import Context

from generator.expressions.sandbox import FORGIVING, Guard, environment
from generator.expressions.values import Scope, UnknownName
from generator.problems import InputError, suggest

_FORGIVEN = "?"  # Jinja allows no new node types, so a keyword marks what may be undefined
_PLAINER = (
    ("'end of (template|print statement|statement block)'", "its end"),
    ("unexpected its end", "it ends too soon"),
    ("token '(name|integer|string)'", r"a \1"),
    ("token ", ""),
    (r"unexpected char (.*) at \d+", r"did not expect \1"),
    ("Jinja was looking for the following tags:", "It needs"),
    (r"(truncated|malformed) \\.*", "a backslash in quotes must be doubled"),
)


class Compiled(NamedTuple):
    run: Callable[[Scope], Any]
    names: frozenset[str]  # what it reads from the scope
    mentions: frozenset[str]  # attributes and quoted words, which may be fields


class _Inline(CodeGenerator):
    """Writes one expression as a lambda, which runs ten times faster than a template."""

    def visit_Name(self, node: nodes.Name, frame: Frame) -> None:
        self.write(f"scope[{node.name!r}]")

    def visit_Keyword(self, node: nodes.Keyword, frame: Frame) -> None:
        if node.key != _FORGIVEN:
            super().visit_Keyword(node, frame)
            return
        self.write("forgive(lambda: ")
        self.visit(node.value, frame)
        self.write(")")


def _forgive(read: Callable[[], Any]) -> Any:
    try:
        return read()
    except UnknownName:
        return environment().undefined()


def guard_tree(tree: nodes.Template) -> tuple[frozenset[str], frozenset[str]]:
    """Check and rewrite the tree in place. Gives its names and its mentions."""
    sandbox = environment()
    every = list(tree.find_all(nodes.Node))
    for node in (it for it in every if isinstance(it, nodes.Filter | nodes.Test)):
        kind = "filter" if isinstance(node, nodes.Filter) else "test"
        known = [name for name in getattr(sandbox, kind + "s") if name[0] != "_"]
        if node.name not in known:
            message = f"there is no {kind} `{node.name}`; {suggest(node.name, known)}"
            raise jinja2.TemplateSyntaxError(message, node.lineno)
    named = [it for it in every if isinstance(it, nodes.Name)]
    own = {it.name for it in named if it.ctx != "load"}
    own |= {it.name for it in every if isinstance(it, nodes.Macro)}
    own |= {"loop", "namespace"} if own else set()
    names = frozenset(it.name for it in named) - own
    attributes = {it.attr for it in every if isinstance(it, nodes.Getattr)}
    words = {it.value for it in every if isinstance(it, nodes.Const) and isinstance(it.value, str)}
    Guard().visit(tree)
    tree.set_environment(sandbox)
    return names, frozenset(attributes | words)


def compile_expression(source: str) -> Compiled:
    """Raises jinja2.TemplateSyntaxError, as `compile_template` does."""
    sandbox = environment()
    parser = Parser(sandbox, source, state="variable")
    statement = nodes.ExprStmt(parser.parse_expression())
    if not parser.stream.eos:
        found = parser.stream.current.value
        hint = "; compare with `==`" if found == "=" else ""
        raise jinja2.TemplateSyntaxError(f"did not expect `{found}`{hint}", 1)
    tree = nodes.Template([statement])
    names, mentions = guard_tree(tree)

    code = StringIO()
    generator = _Inline(sandbox, None, None, code, optimized=False)
    context = Context(sandbox, {}, None, {})
    known = {"environment": sandbox, "context": context, "forgive": _forgive, "inf": float("inf")}
    for index, node in enumerate(list(tree.find_all((nodes.Filter, nodes.Test)))):
        assert isinstance(node, nodes.Filter | nodes.Test)
        kind = "filters" if isinstance(node, nodes.Filter) else "tests"
        alias = getattr(generator, kind).setdefault(node.name, f"call_{index}")
        known[alias] = getattr(sandbox, kind)[node.name]
        if node.name in FORGIVING and not isinstance(node.node, nodes.Keyword):
            node.node = nodes.Keyword(_FORGIVEN, node.node)  # type: ignore[assignment]
    generator.visit(statement.node, Frame(context.eval_ctx))
    run = eval(f"lambda scope: {code.getvalue()}", known | {"__builtins__": {}})
    return Compiled(run, names, mentions)


def compile_template(source: str) -> tuple[jinja2.Template, frozenset[str], frozenset[str]]:
    """A template with `{% %}`, its names and its mentions. It prints through the name `_print`."""
    sandbox = environment()
    tree = sandbox.parse(source)
    names, mentions = guard_tree(tree)
    return sandbox.from_string(tree), names, mentions


def syntax_error(source: str, error: Exception) -> InputError:
    reason = getattr(error, "message", None) or "it is nested too deeply, or repeats a name"
    for jinjas, ours in _PLAINER:
        reason = re.sub(jinjas, ours, reason)
    shown = source if len(source) < 80 else source[:77] + "…"
    hint = "check its brackets and quotes: text inside an expression goes in 'single quotes'"
    return InputError("bad-expression", f"cannot read `{shown}`: {reason}", hint)
