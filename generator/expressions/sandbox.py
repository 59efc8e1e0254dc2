"""The Jinja environment. It reaches data, a few methods of text and mappings, and nothing else."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from generator import limits
from generator.expressions import filters
from generator.expressions.budget import allow, spend, stepped, weighed, weight
from generator.expressions.comparing import COMPARISONS, is_word, key_for, same
from generator.expressions.functions import numeric
from generator.expressions.numbers import (
    Numeral,
    Word,
    counted_as,
    divided,
    is_unread_amount,
    number_in,
)
from generator.expressions.values import NotANumber, UnknownName, show
from generator.problems import InputError

FORGIVING = ("default", "d", "defined", "undefined")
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
_QUANTITY = re.compile(r"[-+−]?[$€£¥]?\d.*\S|[-+−$€£¥]\d")  # such as `2d6`, which must not repeat


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"+", "*", "**", "%", "//"})

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, dict):
            if attribute in obj or attribute not in _MAPPING_METHODS:
                return self.getitem(obj, attribute)
            if attribute == "get":
                return lambda key, default=None: obj.get(key_for(key, obj), default)
            return getattr(obj, attribute)
        if isinstance(obj, list | tuple) and attribute in ("index", "count"):
            spend(len(obj) // 4)
            return lambda item, *span: getattr(obj, attribute)(_as_listed(item, obj), *span)
        if isinstance(obj, str) and attribute in ("join", "replace"):
            if attribute == "join":
                return lambda items: filters.join(items, obj)
            return lambda *args: filters.replace(obj, *args)
        if (
            (isinstance(obj, str) and attribute in _TEXT_METHODS)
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
                return obj[argument if argument in obj else key_for(argument, obj)]
            except KeyError:
                raise UnknownName(f"there is no `{show(argument)}` here", argument, obj) from None
        argument = counted_as(argument)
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
        if isinstance(left, Numeral | Word) or isinstance(right, Numeral | Word):
            left, right = _operands(operator, left, right)
        if isinstance(left, int | float) and isinstance(right, int | float):
            if operator == "**" and left < 0 and right % 1:
                hint = "add `| abs` to it"
                raise InputError("bad-expression", "a negative number has no root", hint)
            if isinstance(left, int) and isinstance(right, int):
                bits = left.bit_length()
                bits = bits * right if operator == "**" else bits + right.bit_length()
                if bits > _LARGEST_NUMBER_BITS:
                    allow(float("inf"))
            if operator in ("//", "%"):
                return divided(left, right)[operator == "%"]
            return self.binop_table[operator](left, right)
        if operator == "%" and isinstance(left, str):
            return filters.formatted(left, *(right if isinstance(right, tuple) else [right]))
        if operator == "*":
            for repeated, times in ((left, right), (right, left)):
                if isinstance(times, int):
                    if isinstance(repeated, str) and _is_quantity(repeated):
                        return self.call_binop(context, operator, numeric(repeated), times)
                    allow(weight(repeated) * times)
        elif operator == "+":
            for one, other in ((left, right), (right, left)):
                if is_unread_amount(one) and (is_unread_amount(other) or number_in(other)):
                    raise NotANumber(one)
        return weighed(self.binop_table[operator](left, right))


_VIEWS: tuple[type[Any], ...] = (type({}.items()), type({}.keys()), type({}.values()))


def _operands(operator: str, left: Any, right: Any) -> tuple[Any, Any]:
    """Numerals as numbers. Other text may be joined to one, repeated by one, or be a pattern."""
    if all(isinstance(it, Numeral | Word | int | float) for it in (left, right)):
        return numeric(left), numeric(right)
    return (counted_as(left), counted_as(right)) if operator == "*" else (left, right)


def _is_quantity(text: str) -> bool:
    return not text.isdigit() and _QUANTITY.fullmatch(text) is not None


def _as_listed(wanted: Any, items: Any) -> Any:
    return wanted if wanted in items else next((it for it in items if same(wanted, it)), wanted)


def _maybe(obj: Any, key: Any, dotted: bool) -> Any:
    """A look-up that `default` or `is defined` follows."""
    sandbox = environment()
    try:
        if not isinstance(obj, Undefined):
            return sandbox.getattr(obj, key) if dotted else sandbox.getitem(obj, key)
    except (UnknownName, IndexError, AttributeError):
        pass
    return sandbox.undefined()


@cache
def environment() -> Sandbox:
    # The optimiser would run `9**(9**9)` while compiling.
    sandbox = Sandbox(undefined=StrictUndefined, optimized=False, keep_trailing_newline=True)
    sandbox.filters = filters.all_filters() | {
        "_concat": lambda parts: weighed(filters.join(parts)),
        "_maybe": _maybe,
        "_spend": spend,
        "_stepped": stepped,
        "_weighed": weighed,
        "_searched": _searched,
        "_undefined": lambda _: sandbox.undefined(),
    }
    sandbox.filters |= {f"_{name}": compare for name, compare in COMPARISONS.items()}
    sandbox.tests.update(filters.all_tests())
    sandbox.globals = {"namespace": Namespace}
    return sandbox


def _searched(value: Any) -> Any:
    if isinstance(value, list | str | tuple) and len(value) > 50:
        spend(len(value) // 50)
    return value


class Guard(NodeTransformer):
    """Rewrites a parsed template to meter what can grow or repeat, and to compare in our way."""

    def _through(self, name: str, node: nodes.Expr, *args: nodes.Expr) -> nodes.Expr:
        return nodes.Filter(node, name, list(args), [], None, None, lineno=node.lineno)

    def visit_Filter(self, node: nodes.Filter | nodes.Test) -> nodes.Expr:
        if node.name in FORGIVING and node.node:
            node.node = self._forgiven(node.node)
        self.generic_visit(node)
        return node

    visit_Test = visit_Filter

    def _forgiven(self, node: nodes.Expr) -> nodes.Expr:
        """What elsewhere is a blank or an error is undefined here, as it is in Jinja."""
        if isinstance(node, nodes.Filter) and node.name in filters.MAY_FIND_NOTHING:
            node.name = f"_{node.name}"
        elif isinstance(node, nodes.CondExpr):
            nothing = self._through("_undefined", nodes.Const(None, lineno=node.lineno))
            node.expr1 = self._forgiven(node.expr1)
            node.expr2 = self._forgiven(node.expr2) if node.expr2 else nothing
        elif isinstance(node, nodes.Getattr):
            key = nodes.Const(node.attr)
            return self._through("_maybe", self._forgiven(node.node), key, nodes.Const(True))
        elif isinstance(node, nodes.Getitem) and not isinstance(node.arg, nodes.Slice):
            return self._through("_maybe", self._forgiven(node.node), node.arg, nodes.Const(False))
        return node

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

    def visit_Compare(self, node: nodes.Compare) -> nodes.Expr:
        self.generic_visit(node)
        sides = [node.expr, *(operand.expr for operand in node.ops)]
        if (
            len(sides) == 2
            and node.ops[0].op in ("eq", "ne")
            and is_word(getattr(sides[1], "value", None))
        ):
            return node  # most comparisons, and Python's own is quicker
        for middle in sides[1:-1]:  # it is written out twice, and may hold another such
            limits.NESTING.check(len(list(middle.find_all(nodes.Expr))) / 8, "this comparison")
        first, *others = map(self._through, (f"_{it.op}" for it in node.ops), sides, sides[1:])
        for other in others:
            first = nodes.And(first, other, lineno=node.lineno)
        return first

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Expr:
        self.generic_visit(node)
        if not isinstance(node.arg, nodes.Slice):
            return node
        if not isinstance(node.node, nodes.Name):  # Python would print a warning of `3[1:]`
            node.node = self._through("_searched", node.node)
        return self._through("_searched", node)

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
