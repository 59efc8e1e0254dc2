"""The Jinja environment. It reaches data, a few methods of text and mappings, and nothing else."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache, wraps
from typing import Any

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from generator.expressions.budget import allow, spend, stepped, weighed, weight
from generator.expressions.functions import FILTERS
from generator.expressions.values import Fields, UnknownName, show
from generator.problems import InputError

# Left out: those that pad to any width, give HTML, or are not repeatable.
_JINJA_FILTERS = (
    "abs capitalize count d default dictsort first float groupby int items last length list "
    "lower map max min reject rejectattr reverse select selectattr sort title trim truncate "
    "unique upper wordcount"
)
_TEXT_METHODS = frozenset(
    {"capitalize", "count", "endswith", "find", "isdigit", "lower", "lstrip", "removeprefix"}
    | {"removesuffix", "rstrip", "split", "splitlines", "startswith", "strip", "title", "upper"}
)
_MAPPING_METHODS = frozenset({"get", "items", "keys", "values"})
_LOOP_NAMES = frozenset(
    {
        "index",
        "index0",
        "revindex",
        "first",
        "last",
        "length",
        "previtem",
        "nextitem",
        "cycle",
        "changed",
    }
)
_LARGEST_NUMBER_BITS = 4096


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, dict):
            if attribute in obj or attribute not in _MAPPING_METHODS:
                return self.getitem(obj, attribute)
            return getattr(obj, attribute)
        if isinstance(obj, str) and attribute in ("join", "replace"):
            if attribute == "join":
                return lambda items: _join(items, obj)
            return lambda *args: _replace(obj, *args)
        if (
            (isinstance(obj, str) and attribute in _TEXT_METHODS)
            or (isinstance(obj, list | tuple) and attribute in ("index", "count"))
            or (isinstance(obj, tuple) and attribute in ("grouper", "list"))
            or (isinstance(obj, LoopContext) and attribute in _LOOP_NAMES)
            or (isinstance(obj, Namespace) and not attribute.startswith("_"))
        ):
            if isinstance(obj, str | list | tuple):
                spend(len(obj) // 50)
            return getattr(obj, attribute)
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, dict):
            try:
                return obj[argument]
            except KeyError:
                raise UnknownName(f"there is no `{show(argument)}` here", argument, obj) from None
        if isinstance(obj, Undefined) or (
            isinstance(obj, list | tuple | str) and isinstance(argument, int)
        ):
            return obj[argument]
        what = "a blank" if obj is None else "a list" if isinstance(obj, list) else "this value"
        raise UnknownName(f"{what} has no `{show(argument)}`", argument, ())

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        spend(10)
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        result = __obj(*args, **kwargs)
        if isinstance(result, _VIEWS):
            return weighed(list(result))
        return weighed(result) if isinstance(result, str) else result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int | float) and isinstance(right, int | float):
            if isinstance(left, int) and isinstance(right, int):
                bits = left.bit_length()
                bits = bits * right if operator == "**" else bits + right.bit_length()
                if bits > _LARGEST_NUMBER_BITS:
                    allow(float("inf"))
            return self.binop_table[operator](left, right)
        if operator == "%" and isinstance(left, str):
            return _format(left, *(right if isinstance(right, tuple) else [right]))
        if operator == "*":
            for repeated, times in ((left, right), (right, left)):
                if isinstance(times, int):
                    allow(weight(repeated) * times)
        return weighed(self.binop_table[operator](left, right))


_VIEWS: tuple[type[Any], ...] = (type({}.items()), type({}.keys()), type({}.values()))


def _join(items: Any, separator: str = "", attribute: str | None = None) -> str:
    if attribute is not None:
        items = [environment().getitem(item, attribute) for item in items]
    allow(weight(items) + len(separator) * len(items))
    return separator.join(map(show, items))


def _replace(text: Any, old: Any, new: Any, count: int = -1) -> str:
    text, old, new = show(text), show(old), show(new)
    allow(len(text) + text.count(old) * len(new))
    return str(text.replace(old, new, count))


def _format(pattern: str, *values: Any) -> str:
    if re.search(r"%[-+ #0]*(?:\d{0,3}\.)?(?:\*|\d{4})|%\(", pattern):
        allow(float("inf"))
    allow(pattern.count("%") * 1000 + weight(values))
    return pattern % tuple(each if isinstance(each, int | float) else show(each) for each in values)


def _sum(items: Any, attribute: str | None = None, start: Any = 0) -> Any:
    """Jinja's `sum`, but a blank is 0, and lists are joined in linear time."""
    if attribute is not None:
        items = [environment().getitem(item, attribute) for item in items]
    if isinstance(start, list):
        allow(weight(items))
        return [*start, *(each for item in items for each in item or ())]
    return sum((item or 0 for item in items), start + 0)


def _round(number: float, places: int = 0, method: str = "common") -> float:
    from jinja2.filters import do_round

    return do_round(number, max(-20, min(20, places)), method)  # type: ignore[arg-type]


def _batch(items: Any, size: int) -> list[Any]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _metered(function: Callable[..., Any], builds: bool) -> Callable[..., Any]:
    """Charges a filter for its input, and gives a list where Jinja would give a generator."""

    @wraps(function)  # which keeps Jinja's mark for passing the context
    def run(*args: Any, **kwargs: Any) -> Any:
        spend(1 + sum(len(each) for each in args if isinstance(each, list | str)) // 4)
        result = function(*args, **kwargs)
        if isinstance(result, Iterator):
            result = list(result)
        elif isinstance(result, Undefined):
            return None  # the first, least or greatest of nothing
        return weighed(result) if builds and not isinstance(result, Fields) else result

    return run


def _text_filter(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda value, *args: function(show(value), *args)


@cache
def environment() -> Sandbox:
    # The optimiser would run `9**(9**9)` while compiling.
    sandbox = Sandbox(undefined=StrictUndefined, optimized=False, keep_trailing_newline=True)
    filters = {name: sandbox.filters[name] for name in _JINJA_FILTERS.split()}
    for name in ("capitalize", "lower", "title", "trim", "upper"):
        filters[name] = _text_filter(filters[name])
    filters |= FILTERS | {"batch": _batch, "round": _round, "sum": _sum, "string": show}
    filters |= {"format": _format, "join": _join, "replace": _replace}
    builders = ("format", "join", "map", "replace", "string", "sum", "upper")
    sandbox.filters = {name: _metered(each, name in builders) for name, each in filters.items()}
    sandbox.filters |= {
        "length": len,
        "count": len,
        "_concat": lambda parts: weighed(_join(parts)),
        "_spend": spend,
        "_stepped": stepped,
        "_weighed": weighed,
        "_searched": _searched,
    }
    for name in ("in", "eq", "equalto", "==", "ne", "!="):
        sandbox.tests[name] = _metered_test(sandbox.tests[name])
    sandbox.globals = {"namespace": Namespace}
    return sandbox


def _metered_test(test: Any) -> Callable[..., Any]:
    return lambda value, other: test(value, _searched(other))


def _searched(value: Any) -> Any:
    if isinstance(value, list | str | tuple) and len(value) > 50:
        spend(len(value) // 50)
    return value


class Guard(NodeTransformer):
    """Rewrites a parsed template so that whatever can grow or repeat is metered."""

    def _through(self, name: str, node: nodes.Expr) -> nodes.Expr:
        return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)

    def visit_Concat(self, node: nodes.Concat) -> nodes.Expr:
        self.generic_visit(node)
        return self._through("_concat", nodes.List(node.nodes, lineno=node.lineno))

    def visit_List(self, node: nodes.Expr) -> nodes.Expr:
        self.generic_visit(node)
        is_constant = not (node.find(nodes.Name) or node.find(nodes.Filter))
        if is_constant or getattr(node, "ctx", "load") != "load":
            return node
        return self._through("_weighed", node)

    visit_Tuple = visit_Dict = visit_List

    def visit_Operand(self, node: nodes.Operand) -> nodes.Operand:
        self.generic_visit(node)
        if not isinstance(node.expr, nodes.Const):
            node.expr = self._through("_searched", node.expr)
        return node

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Expr:
        self.generic_visit(node)
        return self._through("_searched", node) if isinstance(node.arg, nodes.Slice) else node

    def visit_For(self, node: nodes.For) -> nodes.For:
        self.generic_visit(node)
        node.iter = self._through("_stepped", node.iter)  # type: ignore[arg-type]
        node.body = [self._charge(node), *node.body]
        return node

    def visit_Macro(self, node: nodes.Macro) -> nodes.Macro:
        self.generic_visit(node)
        node.body = [self._charge(node), *node.body]
        return node

    def _charge(self, node: nodes.For | nodes.Macro) -> nodes.Stmt:
        """Each pass pays for its body, whose output a `set` block or a macro would hoard."""
        text = sum(len(data.data) for data in node.find_all(nodes.TemplateData))
        steps = text // 8 + sum(1 for _ in node.find_all(nodes.Expr)) // 4
        call = self._through("_spend", nodes.Const(steps, lineno=node.lineno))
        return nodes.ExprStmt(call, lineno=node.lineno)

    def visit_CondExpr(self, node: nodes.CondExpr) -> nodes.CondExpr:
        self.generic_visit(node)
        node.expr2 = node.expr2 or nodes.Const(None, lineno=node.lineno)
        return node

    def visit_Output(self, node: nodes.Output) -> nodes.Output:
        """A filter of a name stops Jinja from working a constant out while it compiles."""
        self.generic_visit(node)
        node.nodes = [
            child
            if isinstance(child, nodes.TemplateData)
            else nodes.Call(
                nodes.Name("_print", "load", lineno=child.lineno), [child], [], None, None
            ).set_lineno(child.lineno)  # type: ignore[misc]
            for child in node.nodes
        ]
        return node

    def visit_Include(self, node: nodes.Node) -> nodes.Node:
        hint = "list the files in game.yaml instead"
        raise InputError("bad-expression", "a template cannot include other files", hint)

    visit_Import = visit_FromImport = visit_Extends = visit_Include
