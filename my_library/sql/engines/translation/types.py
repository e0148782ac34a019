"""The type that an engine gives each expression. An empty one isn't known.

sqlglot's own annotation would take SQLite's functions for those of other dialects.
"""

import re
from collections.abc import Iterable

from sqlglot import exp

from my_library.sql.engines.catalog import (
    BOOL,
    DATE,
    DECIMAL,
    DURATION,
    FLOAT,
    INSTANT,
    INTEGER,
    REAL,
    TEXT,
    TIMESTAMP,
)
from my_library.sql.engines.translation.nodes import ARITHMETIC, name_of

# Text that was made from a date, and such text that is all digits.
PERIOD, DIGITS = "PERIOD", "DIGITS"
TEXTS, MOMENTS = (TEXT, PERIOD, DIGITS), (DATE, TIMESTAMP, INSTANT)
WHOLE, NUMBERS = (INTEGER, BOOL, DIGITS), (INTEGER, DECIMAL, REAL, FLOAT)
ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
NUMERAL = re.compile(r"-?\d+(\.\d+)?")
OF_TEXT = {"LOWER", "UPPER", "TRIM", "LTRIM", "RTRIM", "SUBSTR", "SUBSTRING", "REPLACE"}

_GIVING = {
    INTEGER: """COUNT RANK DENSE_RANK ROW_NUMBER NTILE LENGTH INSTR UNIXEPOCH AS_WHOLE FLAG_AS_WHOLE
        TRUNCATED WHOLE_IN WHOLE_QUOTIENT YEAR_OF QUARTER_OF MONTH_OF DAY_OF HOUR_OF MINUTE_OF
        WEEKDAY_OF SECONDS_OF NEAREST WIDE NARROW WHOLE_DAYS_BETWEEN TIMESTAMPDIFF DATEDIFF""",
    REAL: """AVG TOTAL JULIANDAY MEDIAN PERCENTILE NUMBER_IN PERCENT_RANK CUME_DIST AS_REAL REAL_IN
        QUANTILE TRUE_QUOTIENT WIDENED DAYS_BETWEEN DAYS_ELAPSED""",
    DECIMAL: "ROUND AS_DECIMAL",
    FLOAT: "AS_FLOAT",
    TEXT: " ".join(OF_TEXT) + " GROUP_CONCAT PRINTF AS_TEXT AS_LONG_TEXT",
    PERIOD: "TIME",
    DATE: "DATE AS_DATE DAY_IN DATE_IN TODAY EVERY_DAY",
    TIMESTAMP: """DATETIME DATE_TRUNC AS_TIMESTAMP MOMENT_IN NOW FROM_SECONDS START_OF_YEAR
        START_OF_MONTH START_OF_WEEK START_OF_DAY YEARS_ON MONTHS_ON YEARS_LATER MONTHS_LATER
        DAYS_LATER HOURS_LATER MINUTES_LATER SECONDS_LATER""",
    DURATION: "INTERVAL_OF SUM_OF_DURATIONS",
    BOOL: "LIKE_IN_CASE HAS_ITEM ANY_ITEM",
}
_GIVES = {name: kind for kind, names in _GIVING.items() for name in names.split()}
_AS_THEIR_FIRST = {"MIN", "MAX", "LAG", "LEAD", "FIRST_VALUE", "LAST_VALUE", "NTH_VALUE", "NULLIF"}
_AS_THEIR_FIRST |= {"AT_LARGEST", "AT_SMALLEST", "EXACT", "IN_ORDER", "IF_A_DATE"}
_OF_A_NUMBER = {"SUM", "ABS", "FLOOR", "CEIL", "CEILING", "IN_FULL"}
_CASTS = {TEXT: exp.DataType.TEXT_TYPES, INTEGER: exp.DataType.INTEGER_TYPES}


def alternatives(node: exp.Expr) -> list[exp.Expr]:
    """The values, one of which it gives."""
    if isinstance(node, exp.Case):
        values = [each.args["true"] for each in node.args["ifs"]]
        return [*values, *filter(None, [node.args.get("default")])]
    name = name_of(node)
    if name in ("LAG", "LEAD") and len(node.expressions) == 3:
        return node.expressions[::2]
    is_choice = name in ("MIN", "MAX") and len(node.expressions) > 1
    is_choice |= name in ("COALESCE", "IFNULL", "LESSER", "GREATER")
    return node.expressions if is_choice else []


def branches(query: exp.Expr) -> list[exp.Select]:
    """The SELECTs of a set operation."""
    if isinstance(query, exp.SetOperation):
        return branches(query.left) + branches(query.right)
    if isinstance(query, exp.Subquery):
        return branches(query.this)
    return [query] if isinstance(query, exp.Select) else []


def common_type(nodes: Iterable[exp.Expr]) -> str:
    """The type in which values can stand side by side."""
    nodes = [each.unalias() for each in nodes if not isinstance(each.unalias(), exp.Null)]
    kinds = set(map(type_of, nodes))
    if len(kinds) < 2 or "" in kinds:
        return min(kinds, default="")
    if kinds <= {*NUMBERS, BOOL}:
        return REAL if kinds & {REAL, FLOAT} else DECIMAL if DECIMAL in kinds else INTEGER
    dated = {type_of(e) for e in nodes if not (e.is_string and ISO_DAY.match(e.name))}
    if dated and dated <= {*MOMENTS}:
        has_time = any(each.is_string and len(each.name) > 10 for each in nodes)
        return DATE if dated == {DATE} and not has_time else TIMESTAMP
    return TEXT


def _of_arithmetic(node: exp.Expr, operands: Iterable[exp.Expr]) -> str:
    kinds = [
        (INTEGER if each.is_string and each.name.isdigit() else type_of(each)) for each in operands
    ]
    moments = [each for each in kinds if each in MOMENTS]
    if len(moments) == 2:
        return INTEGER if moments == [DATE, DATE] else DURATION
    if moments:
        return moments[0] if INTEGER in kinds else TIMESTAMP
    if DURATION in kinds or "" in kinds:
        return DURATION if DURATION in kinds else ""
    if isinstance(node, exp.Mod) or all(each in WHOLE for each in kinds):
        return INTEGER
    is_exact = all(each in (*WHOLE, DECIMAL) for each in kinds) and not isinstance(node, exp.Div)
    return DECIMAL if is_exact else REAL


def _of_call(name: str, node: exp.Expr) -> str:
    first = node.expressions[0] if node.expressions else exp.Null()
    if name == "STRFTIME":
        return DIGITS if re.fullmatch(r"(%[YymdHMSjwWs])+", first.name) else PERIOD
    if name in ("SUBSTR", "SUBSTRING") and type_of(first) in (PERIOD, DIGITS, *MOMENTS):
        bounds = tuple(each.name for each in node.expressions[1:])
        return DIGITS if bounds in (("1", "4"), ("6", "2"), ("7", "1"), ("9", "2")) else PERIOD
    if name == "DATE_PART":
        return REAL if re.search("(?i)epoch|second", first.name) else INTEGER
    if name == "AVG" and type_of(first) == DURATION:
        return DURATION
    if name in _OF_A_NUMBER:
        return _of_arithmetic(node, [first])
    if name == "AS_TEXT" and type_of(first) in MOMENTS:
        return PERIOD
    return type_of(first) if name in _AS_THEIR_FIRST else _GIVES.get(name, "")


def type_of(node: exp.Expr) -> str:
    if isinstance(node, exp.Column):
        return node.meta["field"].declared if "field" in node.meta else ""
    if isinstance(node, exp.Literal):
        if node.is_string:
            return TEXT
        return INTEGER if node.is_int else REAL if "e" in node.name.lower() else DECIMAL
    if values := alternatives(node):
        return common_type(values)
    if name := name_of(node):
        return _of_call(name, node)
    if isinstance(node, exp.Alias | exp.Filter | exp.Window | exp.Collate):
        return type_of(node.this)
    if isinstance(node, exp.Distinct):
        return type_of(node.expressions[0])
    if isinstance(node, exp.Query):
        return common_type(each.selects[0] for each in branches(node))
    if isinstance(node, exp.Predicate | exp.Connector | exp.Not | exp.Boolean | exp.Escape):
        return BOOL
    if isinstance(node, ARITHMETIC):
        return _of_arithmetic(node, node.iter_expressions())
    if isinstance(node, exp.Extract):
        return REAL if re.search("(?i)epoch|second", node.name) else INTEGER
    if isinstance(node, exp.DPipe):
        start = node.left
        return PERIOD if type_of(start) in (PERIOD, DIGITS) and not start.is_string else TEXT
    if isinstance(node, exp.Cast):
        if node.to.is_type("decimal") and type_of(node.this) in NUMBERS:
            return type_of(node.this)
        return next((kind for kind, each in _CASTS.items() if node.to.is_type(*each)), REAL)
    return DURATION if isinstance(node, exp.Interval) else ""
