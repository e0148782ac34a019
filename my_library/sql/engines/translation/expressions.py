"""Turns SQLite's operators and functions into steps that each dialect can spell."""

import functools
from typing import Optional

from sqlglot import exp

from my_library.sql.engines.catalog import DATE, DECIMAL, DURATION, INTEGER, REAL
from my_library.sql.engines.translation import comparisons, dates
from my_library.sql.engines.translation.conversions import (
    argument,
    as_condition,
    as_number,
    as_one_type,
    as_text,
    as_whole,
)
from my_library.sql.engines.translation.dialect import Dialect
from my_library.sql.engines.translation.nodes import (
    ARITHMETIC,
    COMPARISONS,
    call,
    filled,
    from_leaves,
    matched,
    name_of,
    pattern,
    with_clauses,
    wrap,
)
from my_library.sql.engines.translation.types import MOMENTS, OF_TEXT, alternatives, type_of

_OF_NUMBERS = {"SUM", "AVG", "ABS", "ROUND", "FLOOR", "CEIL", "CEILING", "PERCENTILE"}
_SHORTHANDS = {
    ("IFNULL", 2): "COALESCE(:0, :1)",
    ("IIF", 3): "CASE WHEN :0 THEN :1 ELSE :2 END",
    ("MEDIAN", 1): "PERCENTILE(:0, 50)",
    ("GROUP_CONCAT", 1): "GROUP_CONCAT(:0, ',')",
    ("ROUND", 1): "ROUND(:0, 0)",
    ("COUNT", 0): "COUNT(*)",
}
# Their first argument is a bare word.
WITH_A_UNIT = ("TIMESTAMPDIFF", "TIMESTAMPADD")


def without_shorthands(tree: exp.Expr) -> None:
    for node in from_leaves(tree):
        name = name_of(node)
        if longer := _SHORTHANDS.get((name, len(node.expressions))):
            node.replace(filled(longer, *node.expressions))
        elif name == "TOTAL":
            node.set("this", "SUM")
            wrap(with_clauses(node), "COALESCE", exp.Literal.number("0.0"))
        elif isinstance(node, exp.Collate) and node.parent:
            is_compared = isinstance(node.parent, COMPARISONS)
            sides = comparisons.operands(node.parent) if is_compared else [node]
            for side in sides if node.expression.name.upper() == "NOCASE" else ():
                wrap(side, "LOWER")
            node.replace(node.this)


def _quotient(node: exp.Expr) -> Optional[exp.Expr]:
    if quarter := matched(pattern("(MONTH_OF(:0) + 2) / 3"), node):
        return call("QUARTER_OF", *quarter)
    divisor = node.expression
    if not (divisor.is_number and divisor.to_py()) and name_of(divisor) != "NULLIF":
        divisor = wrap(divisor, "NULLIF", 0)
    if isinstance(node, exp.Mod):
        return None
    if type_of(node.this) == type_of(divisor) == INTEGER:
        return call("WHOLE_QUOTIENT", node.this, divisor)
    if type_of(node.this) in (INTEGER, DECIMAL) and type_of(divisor) != REAL:
        wrap(node.this, "IN_FULL")
    return None


def _of_arithmetic(node: exp.Expr) -> Optional[exp.Expr]:
    sides = list(node.iter_expressions())
    if isinstance(node, exp.Sub) and not any(each.meta.get("is_key") for each in sides):
        if all(name_of(each) == "JULIANDAY" for each in sides):
            return dates.between(*(each.expressions[0] for each in sides))
        if all(type_of(each) == DATE for each in sides):
            return call("WHOLE_DAYS_BETWEEN", *sides)
    if type_of(node) in (*MOMENTS, DURATION):
        return None
    sides = [as_whole(each) if isinstance(node, exp.Mod) else as_number(each) for each in sides]
    if isinstance(node, exp.Mul) and type_of(node) == INTEGER:
        # A product of narrow integers overflows long before SQLite's would.
        column = next((each for each in sides if isinstance(each, exp.Column)), None)
        if column and not any(name_of(each) == "AS_WHOLE" for each in sides):
            wrap(column, "WIDE")
    return _quotient(node) if isinstance(node, exp.Div | exp.Mod) else None


def _of_cast(node: exp.Cast) -> exp.Expr:
    if node.to.is_type(*exp.DataType.TEXT_TYPES):
        return as_text(node.this)
    if node.to.is_type(*exp.DataType.INTEGER_TYPES):
        return as_whole(node.this)
    number = as_number(as_text(node.this) if type_of(node.this) in MOMENTS else node.this)
    is_done = type_of(number) == REAL or (node.to.is_type("decimal") and type_of(number))
    return number if is_done else call("AS_REAL", number)


def _of_like(node: exp.Like, dialect: Dialect) -> exp.Expr:
    subject, shape = as_text(node.this), as_text(node.expression)
    if dialect.like_has_escape and shape.is_string and not isinstance(node.parent, exp.Escape):
        shape.set("this", shape.name.replace("\\", "\\\\"))
    return dialect.like(subject, shape, bool(node.args.get("negate")))


def _of_text(name: str, node: exp.Expr, dialect: Dialect) -> Optional[exp.Expr]:
    first, *rest = node.expressions
    first = as_text(argument(node))
    if name in ("SUBSTR", "SUBSTRING"):
        start = rest[0] if rest else exp.Null()
        if start.is_int and (place := int(start.sql())) < 0:
            end = call("LAST_CHARACTERS", first, -place)
            return call("SUBSTR", end, 1, rest[1]) if rest[1:] else end
        for each in rest:
            if not each.is_int:
                wrap(as_whole(each), "NARROW")
        node.set("this", "SUBSTR")
        return None
    rest = [as_text(each) for each in rest]
    if name == "INSTR":
        dialect.mark(first, "EXACT")  # MySQL goes by the first one's collation alone
    if name == "LIKE_IN_CASE":
        like = exp.Like(this=first, expression=rest[0])
        return exp.Escape(this=like, expression=rest[1]) if rest[1:] else like
    return None


def _of_call(name: str, node: exp.Expr, dialect: Dialect) -> Optional[exp.Expr]:
    if name in OF_TEXT or name in ("LENGTH", "INSTR", "GROUP_CONCAT", "NUMBER_IN", "LIKE_IN_CASE"):
        return _of_text(name, node, dialect)
    if name in ("MIN", "MAX"):
        for each in [argument(node), *node.expressions[1:]]:
            comparisons.as_comparable(each, dialect)
        pick = functools.partial(call, "LESSER" if name == "MIN" else "GREATER")
        return functools.reduce(pick, node.expressions) if node.expressions[1:] else None
    if name in ("AT_LARGEST", "AT_SMALLEST"):
        comparisons.as_comparable(node.expressions[1], dialect)
    if name in WITH_A_UNIT and node.expressions[0].name.isalpha():
        node.expressions[0].replace(exp.var(node.expressions[0].name))
    if name == "DATE_PART" and node.expressions[0].name.isidentifier():
        return exp.Extract(
            this=exp.var(node.expressions[0].name.upper()), expression=node.expressions[1]
        )
    if name == "CAST_TO":
        kind = exp.DataType.build(node.expressions[1].name, dialect.name, udt=True)
        return exp.Cast(this=node.expressions[0], to=kind)
    if name not in _OF_NUMBERS:
        return None
    number = as_number(argument(node))
    if name in ("FLOOR", "CEIL", "CEILING") and type_of(number) == INTEGER:
        return number
    if name == "ROUND" and type_of(number) not in (INTEGER, DECIMAL):
        wrap(number, "AS_DECIMAL")
    if name == "AVG" and type_of(number) == DECIMAL:
        wrap(number, "IN_FULL")
    if name == "SUM" and type_of(number) == DURATION and with_clauses(node) is node:
        node.set("this", "SUM_OF_DURATIONS")
    if name == "PERCENTILE":
        percent = node.expressions[1]
        share = exp.Literal.number(f"{percent.to_py() / 100:.12g}") if percent.is_number else None
        return call("QUANTILE", number, share or filled(":0 / 100.0", percent))
    return None


def _is_condition(node: exp.Expr) -> bool:
    parent = node.parent
    if isinstance(parent, exp.If):
        return node.arg_key == "this" and not (parent.parent and parent.parent.this)
    if isinstance(parent, exp.Is):
        return node.arg_key == "this" and isinstance(parent.expression, exp.Boolean)
    is_clause = isinstance(parent, exp.Where | exp.Having | exp.Connector | exp.Not)
    return is_clause or node.arg_key == "on"


def _rewritten(node: exp.Expr, dialect: Dialect) -> Optional[exp.Expr]:
    """Nothing, if only its parts have had to change."""
    name = name_of(node)
    if isinstance(node, exp.Is) and not isinstance(node.expression, exp.Null | exp.Boolean):
        comparisons.compare(node, dialect)
        return exp.NullSafeEQ(this=node.this, expression=node.expression)
    if isinstance(node, COMPARISONS) or name == "NULLIF" or (node.key == "case" and node.this):
        comparisons.compare(node, dialect)
    as_one_type(alternatives(node))
    if isinstance(node, ARITHMETIC) and not node.is_number:
        return _of_arithmetic(node)
    if isinstance(node, exp.DPipe):
        as_text(node.left), as_text(node.right)
    if isinstance(node, exp.Like):
        return _of_like(node, dialect)
    if isinstance(node, exp.Cast):
        return _of_cast(node)
    if (dated := dates.of_call(node, dialect.reading_letters)) is not None:
        return dated
    return _of_call(name, node, dialect) if name and node.expressions else None


def in_steps(tree: exp.Expr, dialect: Dialect) -> None:
    for comparison in list(tree.find_all(*COMPARISONS, exp.Like)):
        comparisons.of_arrays(comparison)
    for node in from_leaves(tree):
        for child in [each for each in node.iter_expressions() if _is_condition(each)]:
            as_condition(child)
        if (own := _rewritten(node, dialect)) is not None:
            own.meta["is_key"] = node.meta.get("is_key") or own.meta.get("is_key")
            node.replace(own)


def with_formats(tree: exp.Expr, dialect: Dialect) -> None:
    for node in from_leaves(tree):
        if name_of(node) == "STRFTIME" and node.expressions[0].is_string:
            form, moment = node.expressions
            node.replace(dates.formatted(form.name, moment, dialect.letters))
