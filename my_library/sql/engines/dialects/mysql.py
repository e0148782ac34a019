"""The dialects of MySQL and of MariaDB."""

from sqlglot import exp

from my_library.sql.engines.catalog import ENUM, INTEGER
from my_library.sql.engines.translation.conversions import argument
from my_library.sql.engines.translation.dialect import (
    MEANINGS,
    NUMBER,
    Dialect,
    dates_by_difference,
)
from my_library.sql.engines.translation.grouping import meaning
from my_library.sql.engines.translation.names import item_of
from my_library.sql.engines.translation.nodes import (
    call,
    filled,
    from_leaves,
    name_of,
    order_windows,
    with_clauses,
    wrap,
)
from my_library.sql.engines.translation.types import NUMBERS, type_of

_NO_LIMIT, _LIMITED = 2**64 - 1, "limited"
# No aggregate of theirs picks a value by its place, but one lists the values in order.
_PLACE = "(COUNT(:0) - 1) * :1"
_AT = "SUBSTRING_INDEX(SUBSTRING_INDEX(GROUP_CONCAT(:0 ORDER BY :0), ',', {}({}) + 1), ',', -1)"
_QUANTILE = (
    f"({_AT.format('FLOOR', _PLACE)} * (1 - MOD({_PLACE}, 1)) "
    f"+ {_AT.format('CEIL', _PLACE)} * MOD({_PLACE}, 1))"
)
_FIRST = (
    "NULLIF(SUBSTRING_INDEX(GROUP_CONCAT(COALESCE(:0, '␀') ORDER BY {} SEPARATOR '␟'), '␟', 1), "
    "'␀')"
)


def _is_bounded_below(condition: exp.Expr, column: exp.Column) -> bool:
    is_bound = isinstance(condition, exp.EQ | exp.GT | exp.GTE | exp.Between)
    if not is_bound or meaning(condition.this) != meaning(column):
        return False
    return not any(e.find(exp.Column) for e in condition.iter_expressions() if e.arg_key != "this")


def _is_filtered_anyway(column: exp.Column) -> bool:
    """Such a condition drops a zero date too, and as it is, it can use an index."""
    if not isinstance(top := column.parent, exp.Predicate):
        return False
    while isinstance(top.parent, exp.And):
        top = top.parent
    conditions = top.flatten() if isinstance(top, exp.And) else [top]
    is_filter = isinstance(top.parent, exp.Where)
    return is_filter and any(_is_bounded_below(each, column) for each in conditions)


def _without_zero_dates(tree: exp.Expr) -> None:
    def is_an_items_name(column: exp.Column) -> bool:
        query = column.parent_select
        return isinstance(column.parent, exp.Ordered) and bool(query and item_of(column, query))

    columns = (each for each in tree.find_all(exp.Column) if "field" in each.meta)
    dates = [each for each in columns if each.meta["field"].may_be_zero]
    for column in [e for e in dates if not (_is_filtered_anyway(e) or is_an_items_name(e))]:
        wrap(column, "IF_A_DATE")


def _without_filters(tree: exp.Expr) -> None:
    for node in (each for each in from_leaves(tree) if isinstance(each, exp.Filter)):
        value = argument(node.this)
        kept = exp.Literal.number(1) if isinstance(value, exp.Star) else value
        value.replace(filled("CASE WHEN :0 THEN :1 END", node.expression.this, kept))
        node.replace(node.this)


def _in_declared_order(extreme: exp.Expr) -> None:
    """ORDER BY goes by an enum's order, but MIN and MAX by its text."""
    value = extreme.expressions[0]
    if labels := getattr(value.meta.get("field"), "labels", ()):
        value.replace(filled(":0 + 0", value))
        extreme.replace(call("ELT", extreme.copy(), *labels))


def _group_by_places(select: exp.Select) -> None:
    """Under ONLY_FULL_GROUP_BY, MariaDB doesn't know a CASE or a NULLIF for the same one twice."""
    places = {meaning(each.unalias()): place for place, each in enumerate(select.selects, 1)}
    for key in select.args["group"].expressions:
        if not isinstance(key, exp.Column) and meaning(key) in places:
            key.replace(exp.Literal.number(places[meaning(key)]))


def _is_unicode(node: exp.Expr) -> bool:
    columns = (each.meta.get("field") for each in node.find_all(exp.Column))
    return all(each and each.collation[:7] in ("", "utf8mb4") for each in columns)


class MysqlDialect(Dialect):
    name, text, whole, timestamp = "mysql", "CHAR", "SIGNED", "DATETIME"
    letters = {f"%{each}": f"%{each}" for each in "YymdjHb"} | {"%M": "%i", "%S": "%s"}
    reading_letters = letters
    finds_keys = like_minds_case = False
    keeps_dates = concat_is_pipes = True
    by_codes = "utf8mb4_0900_bin"  # a collation to which no two texts are alike
    groups = "$1-$2-$3"
    if_a_date = "CASE WHEN :0 >= '0001-01-01' THEN :0 END"  # its NULLIF would give text

    def later(self, moment: str, amount: str, unit: str) -> str:
        return f"{moment} + INTERVAL {amount} {unit}"

    def templates(self) -> dict[str, str]:
        exact = f":0 COLLATE {self.by_codes}"
        return super().templates() | {
            **dict.fromkeys(["EXACT", "IN_ORDER"], exact),
            "AS_UNICODE": "CONVERT(:0 USING utf8mb4)",
            "AS_LONG_TEXT": "CAST(:0 AS CHAR(4000))",
            "FLAG_AS_WHOLE": ":0",
            "WIDE": ":0",
            "IF_A_DATE": self.if_a_date,
            "TRUNCATED": "CAST(TRUNCATE(:0, 0) AS SIGNED)",
            "WHOLE_QUOTIENT": "(:0 DIV :1)",
            "WHOLE_IN": "CAST(TRUNCATE(CAST(:0 AS DOUBLE), 0) AS SIGNED)",
            "REAL_IN": "CAST(:0 AS DOUBLE)",
            "NUMBER_IN": f"CASE WHEN :0 REGEXP '{NUMBER}' THEN "
            "CAST(REGEXP_REPLACE(:0, '[^-0-9.]', '') AS DOUBLE) END",
            "LESSER": "LEAST(:0, :1)",
            "GREATER": "GREATEST(:0, :1)",
            "LENGTH": "CHAR_LENGTH(:0)",
            "TRIM": "TRIM(BOTH :1 FROM :0)",
            "LTRIM": "TRIM(LEADING :1 FROM :0)",
            "RTRIM": "TRIM(TRAILING :1 FROM :0)",
            "GROUP_CONCAT": "GROUP_CONCAT(:0 SEPARATOR :1)",
            "QUANTILE": _QUANTILE,
            "AT_LARGEST": _FIRST.format(":1 DESC"),
            "AT_SMALLEST": _FIRST.format("ISNULL(:1), :1"),
            "FORMATTED": "DATE_FORMAT(:0, :1)",
            "MOMENT_IN": "CASE WHEN :0 LIKE '____-__-__%' THEN CAST(:0 AS DATETIME) END",
            "DAY_IN": "CASE WHEN :0 REGEXP :1 THEN "
            f"CAST(STR_TO_DATE(REGEXP_REPLACE(:0, :1, '{self.groups}'), :2) AS DATE) END",
            "START_OF_YEAR": "CAST(DATE_FORMAT(:0, '%Y-01-01') AS DATETIME)",
            "START_OF_MONTH": "CAST(DATE_FORMAT(:0, '%Y-%m-01') AS DATETIME)",
            "START_OF_WEEK": "CAST(DATE(:0) - INTERVAL WEEKDAY(:0) DAY AS DATETIME)",
            "START_OF_DAY": "CAST(DATE(:0) AS DATETIME)",
            **dates_by_difference("'1970-01-01'"),
        }

    def readings(self) -> dict[str, str]:
        return super().readings() | {
            "NULLIF(:0, 0)": "NULLIF(:0, 0)",  # whether it is of a date, only its type can tell
            "CONVERT(:0 USING utf8mb4)": ":0",
            "CURDATE()": MEANINGS["TODAY"],
            "DAYOFMONTH(:0)": MEANINGS["DAY_OF"],
            "IF(:0, :1, :2)": "CASE WHEN :0 THEN :1 ELSE :2 END",
        }

    def like(self, subject: exp.Expr, shape: exp.Expr, is_negated: bool) -> exp.Expr:
        """The column's own collation might mind letter case, or ignore accents too."""
        lower = exp.Literal.string(shape.name.lower()) if shape.is_string else call("LOWER", shape)
        exact = call("EXACT", lower)
        return exp.Like(this=call("LOWER", subject), expression=exact, negate=is_negated)

    def before_grouping(self, tree: exp.Expr) -> None:
        _without_filters(tree)
        _without_zero_dates(tree)

    def at_last(self, tree: exp.Expr) -> None:
        order_windows(tree)
        for node in from_leaves(tree):
            name, kind = name_of(node), type_of(node) if name_of(node) else ""
            if name in ("EXACT", "IN_ORDER") and not _is_unicode(node):
                wrap(node.expressions[0], "AS_UNICODE")
            elif name in ("AT_LARGEST", "AT_SMALLEST") and kind in NUMBERS:
                wrap(node, "AS_WHOLE" if kind == INTEGER else "AS_REAL")  # it was listed as text
            elif name in ("MIN", "MAX") and kind == ENUM and with_clauses(node) is node:
                _in_declared_order(node)
            elif isinstance(node, exp.Select) and node.args.get("group"):
                _group_by_places(node)
            elif isinstance(node, exp.Offset) and node.parent and not node.parent.args.get("limit"):
                node.parent.set("limit", exp.Limit(expression=exp.Literal.number(_NO_LIMIT)))
            elif node.arg_key == "query" and node.this.args.get("limit"):
                # IN takes a LIMIT only one level further down.
                node.set("this", exp.select("*").from_(node.this.subquery(_LIMITED)))

    def at_first(self, tree: exp.Expr) -> None:
        for select in [each for each in tree.find_all(exp.Select) if each.is_star and each.parent]:
            is_bare = {name for name, e in select.args.items() if e} == {"expressions", "from_"}
            if is_bare and (source := select.args["from_"].this).alias == _LIMITED:
                select.replace(source.this)


class MariadbDialect(MysqlDialect):
    by_codes, groups = "utf8mb4_nopad_bin", r"\\1-\\2-\\3"
    if_a_date = "NULLIF(:0, 0)"
