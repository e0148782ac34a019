"""Reads a query of another engine's as one of SQLite's, which is what trees are made of."""

import functools
import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import Optional

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from my_library.errors import InputError
from my_library.sql.engines.base import ONLY_SELECT
from my_library.sql.engines.catalog import Catalog
from my_library.sql.engines.translation import dates, names
from my_library.sql.engines.translation.comparisons import ITEM
from my_library.sql.engines.translation.dialect import Dialect
from my_library.sql.engines.translation.expressions import WITH_A_UNIT
from my_library.sql.engines.translation.nodes import (
    call,
    filled,
    name_of,
    with_brackets,
    without_brackets,
)
from my_library.sql.engines.translation.tidying import tidy
from my_library.sql.syntax import parse, text_of

_CHANGING = (exp.DML, exp.DDL, exp.Into, exp.Lock, exp.Command)
_LONGER_UNITS = {"week": (7, "day"), "quarter": (3, "month")}


def _one_select(query: str, read: Callable[[str], list[Optional[exp.Expr]]]) -> exp.Expr:
    try:
        statements = [each for each in read(query) if each and each.key != "semicolon"]
    except (SqlglotError, RecursionError) as error:
        near = (getattr(error, "errors", None) or [{}])[0].get("highlight") or query[:20]
        raise InputError(f"the SQL is malformed near {near!r}") from None
    is_query = len(statements) == 1 and isinstance(statements[0], exp.Query | exp.Values)
    if not is_query or statements[0].find(*_CHANGING):
        raise InputError(ONLY_SELECT)
    return statements[0]


def parsed(query: str, dialect: str) -> exp.Expr:
    """Raises `InputError` unless it is one SELECT that changes nothing."""
    return _one_select(query, lambda text: sqlglot.parse(text, dialect))


def parsed_as_written(query: str, dialect: Dialect) -> exp.Expr:
    """Likewise, with each function as a plain call under the name that the query gives it."""
    return _one_select(query, dialect.parse)


def _span(node: exp.Expr) -> Optional[tuple[exp.Expr, str]]:
    """So many of a unit, if it is an interval of one unit."""
    if isinstance(node, exp.Mul) and (one := _span(node.right)):
        return filled(":0" if one[0].name == "1" else ":0 * :1", node.left, one[0]), one[1]
    if not isinstance(node, exp.Interval):
        return None
    unit, amount = node.text("unit").lower().removesuffix("s"), node.this
    times, unit = _LONGER_UNITS.get(unit, (1, unit))
    if unit not in dates.UNITS or (amount.is_string and not re.fullmatch(r"-?\d+", amount.name)):
        return None
    if amount.is_string or amount.is_int:
        return exp.Literal.number(int(amount.to_py()) * times), unit
    return filled(":0" if times == 1 else ":0 * :1", amount, times), unit


class _Reading:
    def __init__(self, dialect: Dialect, catalog: Catalog) -> None:
        self._dialect = dialect
        places = {(s.lower(), own.lower()): name for name, (s, own) in catalog.places.items()}
        usual = {(dialect.usual_schema.lower(), o): n for (s, o), n in places.items() if not s}
        self._tables = usual | places

    def _of_format(self, moment: exp.Expr, form: exp.Expr) -> Optional[exp.Expr]:
        ours = {own: letter for letter, own in self._dialect.letters.items()}
        known = "|".join(sorted(ours, key=len, reverse=True))
        if not form.is_string or re.search(r"[^-/:., ]", re.sub(known, "", form.name)):
            return None
        return call("STRFTIME", re.sub(known, lambda each: ours[each[0]], form.name), moment)

    def _of_cast(self, node: exp.Cast) -> Optional[exp.Expr]:
        value, kind = node.this, node.to
        if kind.is_type(*exp.DataType.TEXT_TYPES):
            return filled("CAST(:0 AS TEXT)", value)
        if kind.is_type(*exp.DataType.INTEGER_TYPES):
            return filled("NEAREST(:0)" if self._dialect.cast_rounds else "CAST(:0 AS INT)", value)
        if kind.is_type("decimal") and kind.expressions:
            scale = kind.expressions[1].name if kind.expressions[1:] else 0
            return filled("ROUND(CAST(:0 AS REAL), :1)", value, int(scale))
        if kind.is_type(*exp.DataType.REAL_TYPES):
            return filled("CAST(:0 AS REAL)", value)
        is_moment = kind.is_type(*exp.DataType.TEMPORAL_TYPES) and not kind.is_type("time")
        if kind.is_type("interval") and value.is_string:
            return call("INTERVAL_OF", value)
        if is_moment:
            is_plain = value.is_string and not isinstance(node.parent, exp.Sub | exp.Add)
            return (
                value if is_plain else call("DATE" if kind.is_type("date") else "DATETIME", value)
            )
        return call("CAST_TO", value, kind.sql(self._dialect.name))

    def _of_like(self, node: exp.Expr) -> exp.Expr:
        shape, is_negated = node.expression, node.args.get("negate")
        escape = node.parent.expression if isinstance(node.parent, exp.Escape) else None
        has_letters = not shape.is_string or re.search(r"[^\W\d_]", shape.name)
        if isinstance(node, exp.Like) and self._dialect.like_minds_case and has_letters:
            exact = call("LIKE_IN_CASE", node.this, shape, *filter(None, [escape]))
            return exp.Not(this=exact) if is_negated else exact
        like = exp.Like(this=node.this, expression=shape, negate=is_negated)
        if self._dialect.like_has_escape and escape is None and shape.is_string:
            if "\\" in shape.name.replace("\\\\", ""):
                return exp.Escape(this=like, expression=exp.Literal.string("\\"))
            shape.set("this", shape.name.replace("\\\\", "\\"))
        return like

    def _of_call(self, name: str, parts: list[exp.Expr]) -> Optional[exp.Expr]:
        if name == "FORMATTED":
            # DuckDB also takes them in SQLite's order.
            moment, form = parts[::-1] if parts[0].is_string and "%" in parts[0].name else parts
            return self._of_format(moment, form)
        if name == "DAY_IN":
            return call("DATE_IN", parts[0], dates.form_of(parts[1].name))
        if name == "ANY_ITEM":
            return parts[1].transform(
                lambda e: parts[0].copy() if e.key == "column" and e.name == ITEM else e
            )
        if name in WITH_A_UNIT:
            return call(name, parts[0].name, *parts[1:])
        if name == "CONCAT" and self._dialect.concat_is_pipes:
            return functools.reduce(lambda a, b: exp.DPipe(this=a, expression=b), parts)
        return None

    def _of_operator(self, node: exp.Expr, is_whole: bool) -> Optional[exp.Expr]:
        if isinstance(node, exp.Table):
            name = self._tables.get((node.db.lower(), node.name.lower()), "")
            alias = node.alias or (node.name if name.lower() != node.name.lower() else None)
            if name and not node.catalog and not node.alias_column_names:
                return exp.table_(exp.to_identifier(name, quoted=True), alias=alias)
        if isinstance(node, exp.Column) and node.db:
            return exp.Column(this=node.this, table=node.args["table"])
        if isinstance(node, exp.Like | exp.ILike):
            return self._of_like(node)
        if isinstance(node, exp.Escape) and node.this.key != "like":
            return node.this
        if isinstance(node, exp.Boolean) and not isinstance(node.parent, exp.Is | exp.Join):
            return exp.Literal.number(int(node.this))
        if isinstance(node, exp.Div) and not is_whole:
            return call("TRUE_QUOTIENT", node.left, node.right)
        if isinstance(node, exp.Cast):
            return self._of_cast(node)
        if isinstance(node, exp.Extract):
            return call("DATE_PART", node.name.lower(), node.expression)
        if isinstance(node, exp.Interval):
            return call("INTERVAL_OF", f"{node.name} {node.text('unit').lower()}".strip())
        if isinstance(node, exp.NullSafeEQ):
            return exp.Is(this=node.left, expression=node.right)
        return self._of_call(name_of(node), node.expressions)

    def of(self, node: exp.Expr) -> exp.Expr:
        """From the root down, so that a whole template is matched before its parts are."""
        if found := self._dialect.meaning_of(node):
            own = filled(found[0], *map(self.of, found[1]))
            return self._of_call(name_of(own), own.expressions) or own
        if isinstance(node, exp.Add | exp.Sub) and (span := _span(node.right)):
            amount = self.of(span[0])
            amount = exp.Neg(this=amount) if isinstance(node, exp.Sub) else amount
            count = exp.Literal.number(amount.to_py()) if amount.is_int else amount
            change = exp.DPipe(this=count, expression=exp.Literal.string(f" {span[1]}s"))
            # Since 3.46, SQLite has this word for a month's end that is kept within the month.
            floor = ["floor"] if span[1] in ("year", "month") else []
            return call("SHIFTED", self.of(node.left), change, *floor)
        is_whole = (
            isinstance(node, exp.Div)
            and self._dialect.divides_wholly
            and not node.find(exp.Extract)
        )
        for child in list(node.iter_expressions()):
            if (own := self.of(child)) is not child:
                child.replace(own)
        return self._of_operator(node, is_whole) or node


def translated(query: str, dialect: Dialect, catalog: Catalog) -> str:
    tree = without_brackets(parsed_as_written(query, dialect))
    dialect.at_first(tree)
    text = text_of(with_brackets(_Reading(dialect, catalog).of(tree)))
    try:
        tree = without_brackets(parse(text))
        names.respell(tree, catalog)
        names.Names(tree, catalog)
    except InputError:
        return text  # it has something that SQLite can't say, as its reader will find
    tidy(tree, dialect)
    return text_of(with_brackets(tree))


@functools.cache
def _functions_of_sqlite() -> set[str]:
    with closing(sqlite3.connect(":memory:")) as connection:
        built_in = connection.execute("SELECT upper(name) FROM pragma_function_list").fetchall()
    return {name for (name,) in built_in} | {"MEDIAN", "PERCENTILE", "FLOOR"}


def is_sqlites(formula: str) -> bool:
    try:
        tree = parse(f"SELECT ({formula}\n)")
    except InputError:
        return False
    calls = {name_of(each) for each in tree.find_all(exp.Anonymous)}
    is_foreign = "::" in re.sub("'[^']*'", "", formula) or re.search(
        r"(?i)\b(date|timestamp) +'", formula
    )
    return calls <= _functions_of_sqlite() and not is_foreign and not tree.find(exp.Alias, exp.Any)
