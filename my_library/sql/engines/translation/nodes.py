"""Builds and matches sqlglot's trees, in which every function is an `Anonymous` call.

While a tree is worked on it has no brackets. They are put back where they are needed, at the end.
"""

import functools
import re
from collections.abc import Iterator
from typing import Any, Optional

from sqlglot import exp

from my_library.sql.syntax import parse

HOLE = re.compile(r"(?<![\w%]):(\d)")
COMPARISONS = (exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.In, exp.Between)
ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod, exp.Neg)
_AGGREGATES = {"COUNT", "SUM", "AVG", "MIN", "MAX", "TOTAL", "GROUP_CONCAT", "MEDIAN", "PERCENTILE"}
_AGGREGATES |= {"AT_LARGEST", "AT_SMALLEST", "ARRAY_AGG", "BOOL_AND", "BOOL_OR", "CORR", "VARIANCE"}
_AGGREGATES |= {"STDDEV", "STDDEV_POP", "STDDEV_SAMP", "VAR_POP", "VAR_SAMP", "ANY_VALUE", "MODE"}
_BINDING: list[tuple[type, ...]] = [
    (exp.Or,),
    (exp.And,),
    (exp.Not,),
    (*COMPARISONS, exp.Is, exp.Like, exp.ILike, exp.Escape, exp.NullSafeEQ),
    (exp.DPipe,),
    (exp.Add, exp.Sub),
    (exp.Mul, exp.Div, exp.Mod),
    (exp.Neg,),
]

Part = exp.Expr | str | int


def _node(part: Part) -> exp.Expr:
    if isinstance(part, str):
        return exp.Literal.string(part)
    return exp.Literal.number(part) if isinstance(part, int) else part


def call(name: str, *parts: Part) -> exp.Expr:
    return exp.Anonymous(this=name, expressions=list(map(_node, parts)))


def name_of(node: Optional[exp.Expr]) -> str:
    return node.name.upper() if isinstance(node, exp.Anonymous) else ""


def wrap(node: exp.Expr, name: str, *more: Part) -> exp.Expr:
    """Puts a call in its place, with it as the first argument."""
    made = node.replace(call(name))
    made.set("expressions", [node, *map(_node, more)])
    return made


def from_leaves(tree: exp.Expr) -> list[exp.Expr]:
    return list(tree.walk())[::-1]


def own_nodes(part: exp.Expr) -> Iterator[exp.Expr]:
    """Those that aren't in a subquery."""
    return part.walk(prune=lambda node: isinstance(node, exp.Query))


def with_clauses(node: exp.Expr) -> exp.Expr:
    """An aggregate with its FILTER and its OVER."""
    is_inner = isinstance(node.parent, exp.Filter | exp.Window) and node.arg_key == "this"
    return with_clauses(node.parent) if node.parent and is_inner else node


def is_aggregate(node: exp.Expr) -> bool:
    name = name_of(node)
    is_scalar = name in ("MIN", "MAX") and len(node.expressions) > 1
    return name in _AGGREGATES and not is_scalar and not isinstance(with_clauses(node), exp.Window)


def is_open(node: Optional[exp.Expr]) -> bool:
    """Whether it is an operator, which a neighbouring one could pull apart."""
    is_operator = isinstance(node, exp.Binary | exp.Not | exp.Neg | exp.In | exp.Between)
    return is_operator and not isinstance(node, exp.Dot)


def without_brackets(tree: exp.Expr) -> exp.Expr:
    for each in from_leaves(tree):
        is_needed = isinstance(each.parent, exp.Bracket | exp.Dot | exp.AtTimeZone)
        if isinstance(each, exp.Paren) and not is_needed:
            inner = each.replace(each.this)
            tree = inner if each is tree else tree
    return tree


def _needs_brackets(node: exp.Expr, parent: exp.Expr) -> bool:
    own, outer = (
        next((level for level, kinds in enumerate(_BINDING) if isinstance(each, kinds)), None)
        for each in (node, parent)
    )
    if isinstance(parent, exp.Escape) or node.arg_key == "expressions":
        return False
    if own is None or outer is None:
        return True
    if own == outer:
        is_chain = isinstance(node, (exp.Connector, exp.DPipe, *ARITHMETIC[:-1]))
        return not is_chain or node.arg_key != "this"
    return own < outer or isinstance(parent, exp.DPipe)  # dialects differ on how || binds


def with_brackets(tree: exp.Expr) -> exp.Expr:
    for each in from_leaves(tree):
        parent = each.parent
        if parent and is_open(each) and is_open(parent) and _needs_brackets(each, parent):
            each.replace(exp.Paren()).set("this", each)
    return tree


def with_named_holes(template: str) -> str:
    return HOLE.sub(r"hole_\1", template)


def _hole(node: exp.Expr) -> Optional[int]:
    is_hole = isinstance(node, exp.Column | exp.Identifier) and node.name.startswith("hole_")
    return int(node.name[5:]) if is_hole else None


@functools.cache
def pattern(template: str) -> exp.Expr:
    """Some SQL of SQLite's, with `:0` for its first part, and so on."""
    return without_brackets(parse(f"SELECT {with_named_holes(template)}")).expressions[0].pop()


def filled(template: str, *parts: Part) -> exp.Expr:
    def fill(node: exp.Expr) -> exp.Expr:
        return node if (place := _hole(node)) is None else _node(parts[place]).copy()

    return pattern(template).transform(fill)


def _fits(shape: Any, value: Any, parts: dict[int, exp.Expr]) -> bool:
    if isinstance(shape, list) and isinstance(value, list):
        pairs = zip(shape, value, strict=False)
        return len(shape) == len(value) and all(_fits(*pair, parts) for pair in pairs)
    if not isinstance(shape, exp.Expr) or not isinstance(value, exp.Expr):
        is_word = isinstance(shape, str) and isinstance(value, str)
        return shape.lower() == value.lower() if is_word else (shape or None) == (value or None)
    if (place := _hole(shape)) is not None:
        return parts.setdefault(place, value) == value
    if type(shape) is not type(value):
        return False
    if isinstance(shape, exp.Literal):
        return shape == value or (shape.name.isalpha() and shape.name == value.name.lower())
    names = shape.args.keys() | value.args.keys()
    return all(_fits(shape.args.get(name), value.args.get(name), parts) for name in names)


def matched(shape: exp.Expr, node: exp.Expr) -> Optional[list[exp.Expr]]:
    """What stands in each of its holes."""
    parts: dict[int, exp.Expr] = {}
    return [parts[place] for place in sorted(parts)] if _fits(shape, node, parts) else None


def order_windows(tree: exp.Expr) -> None:
    """Some engines want an order for these functions. By NULL, all rows still tie."""
    functions = {"ROW_NUMBER", "RANK", "DENSE_RANK", "NTILE", "LAG", "LEAD"}
    for window in tree.find_all(exp.Window):
        if name_of(window.this) in functions and not window.args.get("order"):
            key = exp.Ordered(this=exp.null(), nulls_first=True)
            window.set("order", exp.Order(expressions=[key]))
