"""Spells out the conversions that SQLite makes unasked. Each changes a tree in its place."""

from collections.abc import Sequence

from sqlglot import exp

from my_library.sql.engines.catalog import (
    BOOL,
    DATE,
    DECIMAL,
    ENUM,
    FLOAT,
    INTEGER,
    REAL,
    TEXT,
    TIMESTAMP,
)
from my_library.sql.engines.translation import dates
from my_library.sql.engines.translation.nodes import call, filled, name_of, wrap
from my_library.sql.engines.translation.types import (
    DIGITS,
    MOMENTS,
    NUMBERS,
    NUMERAL,
    PERIOD,
    TEXTS,
    common_type,
    type_of,
)


def argument(node: exp.Expr) -> exp.Expr:
    """An aggregate's first, without its DISTINCT."""
    first = node.expressions[0]
    return first.expressions[0] if isinstance(first, exp.Distinct) else first


def as_text(node: exp.Expr) -> exp.Expr:
    if node.is_number:
        return node.replace(exp.Literal.string(node.sql()))
    if type_of(node) in TEXTS or isinstance(node, exp.Null):
        return node
    return wrap(as_number(node) if type_of(node) == BOOL else node, "AS_TEXT")


def as_number(node: exp.Expr) -> exp.Expr:
    kind = type_of(node)
    if isinstance(node, exp.Boolean):
        return node.replace(exp.Literal.number(int(node.this)))
    if node.is_string and NUMERAL.fullmatch(node.name):
        return node.replace(exp.Literal.number(node.name.lstrip("0") or 0))
    # What is grouped by must stay as it is, or the engine wouldn't know it again.
    is_free = name_of(node) == "STRFTIME" and not node.meta.get("is_key")
    if is_free and (part := dates.PARTS.get(node.expressions[0].name)):
        return node.replace(call(part, node.expressions[1]))
    if kind in (TEXT, PERIOD, ENUM):
        return wrap(as_text(node), "REAL_IN")
    way = {BOOL: "FLAG_AS_WHOLE", FLOAT: "WIDENED", DIGITS: "AS_WHOLE"}.get(kind)
    return wrap(node, way) if way else node


def as_whole(node: exp.Expr) -> exp.Expr:
    if type_of(node) in (TEXT, PERIOD, ENUM, *MOMENTS):
        return wrap(as_text(node), "WHOLE_IN")
    node = as_number(node)
    return node if type_of(node) == INTEGER else wrap(node, "TRUNCATED")


def as_condition(node: exp.Expr) -> None:
    if type_of(node) in (*NUMBERS, *TEXTS):
        node = as_number(node)
        node.replace(filled(":0 <> 0", node))


def as_one_type(nodes: Sequence[exp.Expr]) -> None:
    """For the values of a CASE, or of one column of a set operation."""
    kind = common_type(nodes)
    for node in (each for each in nodes if type_of(each) not in (kind, "")):
        if kind == TEXT:
            as_text(node)
        elif kind in (INTEGER, DECIMAL, REAL):
            as_number(node)
        elif kind in (DATE, TIMESTAMP):
            wrap(node, f"AS_{kind}")
