"""Reads a query of PostgreSQL's or DuckDB's as one of SQLite's, which is what trees are made of."""

import re
from typing import Optional

import sqlglot
from sqlglot import exp
from sqlglot.errors import ErrorLevel, SqlglotError

from my_library.errors import InputError
from my_library.sql.engines.base import ONLY_SELECT
from my_library.sql.engines.catalog import Catalog
from my_library.sql.engines.functions import EXACT_LIKE

_PARTS = {"YEAR": "%Y", "MONTH": "%m", "DAY": "%d", "HOUR": "%H", "MINUTE": "%M", "DOW": "%w"}
_AS_FUNCTIONS: dict[type, str] = {exp.Year: "YEAR", exp.Month: "MONTH", exp.Day: "DAY"}
_CHANGING = (exp.DML, exp.DDL, exp.Into, exp.Lock, exp.Command)


def parsed(query: str, dialect: str) -> exp.Expr:
    """Raises `InputError` unless it is one SELECT that changes nothing."""
    try:
        statements = [e for e in sqlglot.parse(query, dialect) if e and e.key != "semicolon"]
    except (SqlglotError, RecursionError) as error:
        near = (getattr(error, "errors", None) or [{}])[0].get("highlight") or query[:20]
        raise InputError(f"the SQL is malformed near {near!r}") from None
    is_query = len(statements) == 1 and isinstance(statements[0], exp.Query | exp.Values)
    if not is_query or statements[0].find(*_CHANGING):
        raise InputError(ONLY_SELECT)
    return statements[0]


def _call(name: str, *arguments: exp.Expr | str) -> exp.Expr:
    parts = [exp.Literal.string(each) if isinstance(each, str) else each for each in arguments]
    return exp.Anonymous(this=name, expressions=parts)


def _of_dates(node: exp.Expr) -> Optional[exp.Expr]:
    is_extract = isinstance(node, exp.Extract)
    part = node.name.upper() if is_extract else _AS_FUNCTIONS.get(type(node))
    if part in _PARTS:
        moment = node.expression if is_extract else node.this
        return exp.cast(_call("STRFTIME", _PARTS[part], moment), "INTEGER")
    if isinstance(node, exp.TimeToStr):
        return _call("STRFTIME", node.args["format"], node.this)
    if isinstance(node, exp.DateTrunc | exp.TimestampTrunc):
        unit = node.text("unit").lower()
        is_known = unit in ("year", "month", "day")
        if is_known:
            return _call("DATETIME", node.this, f"start of {unit}")
        return _call("DATE_TRUNC", unit, node.this)
    if isinstance(node, exp.Add | exp.Sub) and isinstance(node.right, exp.Interval):
        sign = "+" if isinstance(node, exp.Add) else "-"
        return _call(
            "DATETIME", node.left, f"{sign}{node.right.name} {node.right.text('unit').lower()}"
        )
    if isinstance(node, exp.Cast) and node.to.is_type(*exp.DataType.TEMPORAL_TYPES):
        if node.this.is_string:
            return node.this
        return _call("DATE" if node.to.is_type("date") else "DATETIME", node.this)
    return None


def _of(node: exp.Expr, names: dict[tuple[str, str], str]) -> Optional[exp.Expr]:
    if isinstance(node, exp.Table) and (name := names.get((node.db.lower(), node.name.lower()))):
        alias = node.alias or (node.name if name.lower() != node.name.lower() else None)
        return exp.table_(exp.to_identifier(name, quoted=True), alias=alias)
    if isinstance(node, exp.ILike):
        return exp.Like(**node.args)
    if isinstance(node, exp.Like) and re.search(r"[^\W\d_]", node.expression.name):
        like = _call(EXACT_LIKE, node.this, node.expression)
        return exp.not_(like) if node.args.get("negate") else like
    if isinstance(node, exp.Collate) and node.expression.name == "C":
        return node.this
    if isinstance(node, exp.Boolean) and not isinstance(node.parent, exp.Is):
        return exp.Literal.number(int(node.this))
    if isinstance(node, exp.IntDiv):
        return exp.Div(this=node.left, expression=node.right, typed=True, safe=True)
    return _of_dates(node)


def translated(query: str, dialect: str, catalog: Catalog) -> str:
    tree = parsed(query, dialect)
    names = {(s.lower(), own.lower()): name for name, (s, own) in catalog.places.items()}
    usual = "public" if dialect == "postgres" else "main"
    names = {(usual, own): name for (schema, own), name in names.items() if not schema} | names
    for node in reversed(list(tree.walk())):  # from the leaves up
        if (own := _of(node, names)) is not None:
            node.replace(own)
    return tree.sql("sqlite", unsupported_level=ErrorLevel.IGNORE)
