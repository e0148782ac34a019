"""Spark SQL's dialect. What it writes means the same with ANSI mode on or off."""

from sqlglot import exp

from my_library.sql.engines.translation.dialect import (
    LEADING_NUMBER,
    LEADING_WHOLE,
    MEANINGS,
    NUMBER,
    Dialect,
    dates_by_difference,
)
from my_library.sql.engines.translation.grouping import meaning
from my_library.sql.engines.translation.names import is_recursive, item_of
from my_library.sql.engines.translation.nodes import (
    filled,
    matched,
    order_windows,
    own_nodes,
    pattern,
)

_LEADING = (
    "CASE WHEN :0 IS NOT NULL THEN COALESCE(TRY_CAST(REGEXP_EXTRACT(:0, '{}', 0) AS {}), 0) END"
)
_CALENDAR = (
    "(SELECT DATE(:0, :1) UNION ALL SELECT DATE(:2, :3) FROM :4 WHERE DATE(:2, :3) <= DATE(:5))"
)


def _order_after_windows(select: exp.Select) -> None:
    """Once a grouped query has a window, its ORDER BY sees only what is selected."""
    items, order = list(select.selects), select.args["order"]
    places = {meaning(each.unalias()): place for place, each in enumerate(items, 1)}
    for key in [each.this for each in order.expressions if not item_of(each.this, select)]:
        if meaning(key) not in places:
            select.append("expressions", key.copy())
            places[meaning(key)] = len(select.selects)
        key.replace(exp.Literal.number(places[meaning(key)]))
    if len(select.selects) == len(items):
        return
    names = [each.alias or f"column_{place}" for place, each in enumerate(select.selects, 1)]
    for key in [each.this for each in order.expressions if each.this.is_int]:
        key.replace(exp.column(names[key.to_py() - 1]))
    named = [each.unalias().as_(name) for each, name in zip(select.selects, names, strict=True)]
    inner = exp.Select(expressions=named)
    for part in select.args.keys() - {"expressions", "order", "limit", "offset", "with_"}:
        inner.set(part, select.args.pop(part))
    select.set("expressions", [exp.column(name) for name in names[: len(items)]])
    select.set("from_", exp.From(this=inner.subquery("windowed")))


class SparkDialect(Dialect):
    name, text = "spark", "STRING"
    letters = {"%Y": "yyyy", "%y": "yy", "%m": "MM", "%d": "dd", "%b": "MMM", "%j": "DDD"}
    letters |= {"%H": "HH", "%M": "mm", "%S": "ss"}
    reading_letters = letters | {"%m": "M", "%d": "d"}
    cast_rounds = False
    keeps_dates = concat_is_pipes = True

    def templates(self) -> dict[str, str]:
        return super().templates() | {
            "IN_FULL": "CAST(:0 AS DOUBLE)",  # a quotient of decimals may keep only six places
            "NARROW": "CAST(:0 AS INT)",
            "TRUNCATED": "CAST(:0 AS BIGINT)",
            "WHOLE_QUOTIENT": "(:0 DIV :1)",
            "WHOLE_IN": _LEADING.format(LEADING_WHOLE, self.whole),
            "REAL_IN": _LEADING.format(LEADING_NUMBER, self.real),
            "NUMBER_IN": f"CASE WHEN :0 RLIKE '{NUMBER}' THEN "
            "TRY_CAST(REGEXP_REPLACE(:0, '[^-0-9.]', '') AS DOUBLE) END",
            "TRIM": "TRIM(BOTH :1 FROM :0)",
            "LTRIM": "TRIM(LEADING :1 FROM :0)",
            "RTRIM": "TRIM(TRAILING :1 FROM :0)",
            "QUANTILE": "PERCENTILE(:0, :1)",
            "AT_LARGEST": "MAX_BY(:0, :1)",
            "AT_SMALLEST": "MIN_BY(:0, :1)",
            "FORMATTED": "DATE_FORMAT(:0, :1)",
            "MOMENT_IN": "CASE WHEN :0 LIKE '____-__-__%' THEN TRY_CAST(:0 AS TIMESTAMP) END",
            "DAY_IN": "CASE WHEN :0 RLIKE :1 THEN "
            "CAST(TRY_TO_TIMESTAMP(REGEXP_REPLACE(:0, :1, '$1-$2-$3'), :2) AS DATE) END",
            **dates_by_difference("TIMESTAMP '1970-01-01'"),
            "EVERY_DAY": "EXPLODE(SEQUENCE(:0, :1, :2))",
            "HAS_ITEM": "ARRAY_CONTAINS(:0, :1)",
            "ANY_ITEM": "EXISTS(:0, array_item -> :1)",
        }

    def readings(self) -> dict[str, str]:
        return super().readings() | {
            "DAYOFMONTH(:0)": MEANINGS["DAY_OF"],
            "IF(:0, :1, :2)": "CASE WHEN :0 THEN :1 ELSE :2 END",
        }

    def before_grouping(self, tree: exp.Expr) -> None:
        """A recursion takes a job for each step, and stops at 100. A calendar needs none."""
        for cte in list(tree.find_all(exp.CTE)):
            parts = matched(pattern(_CALENDAR).this, cte.this)
            is_own = parts and [parts[2].name] == cte.alias_column_names
            if parts and is_own and parts[4].name == cte.alias and parts[3].is_string:
                first, start, _, step, _, last = parts
                days = "(SELECT EVERY_DAY(DATE(:0, :1), DATE(:2), INTERVAL_OF(:3)))"
                cte.set("this", filled(days, first, start, last, step).this)
        for each in tree.find_all(exp.With):
            each.set("recursive", any(map(is_recursive, each.expressions)))

    def at_last(self, tree: exp.Expr) -> None:
        order_windows(tree)
        for select in list(tree.find_all(exp.Select)):
            parts = (node for item in select.selects for node in own_nodes(item))
            has_window = any(isinstance(each, exp.Window) for each in parts)
            if has_window and select.args.get("group") and select.args.get("order"):
                _order_after_windows(select)
