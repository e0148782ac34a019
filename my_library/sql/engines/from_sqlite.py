"""Writes a query of SQLite's so that PostgreSQL or DuckDB gives the same rows.

sqlglot spells the dialect and orders NULLs. What depends on a column's type is done here.
"""

import re
from typing import Optional

from sqlglot import exp
from sqlglot.errors import ErrorLevel

from my_library.sql.engines.catalog import OTHER, Catalog
from my_library.sql.engines.functions import Functions, filled
from my_library.sql.syntax import parse

_AGGREGATES = ("COUNT", "SUM", "AVG", "MIN", "MAX", "TOTAL", "GROUP_CONCAT")
_BY_SIZE = (exp.LT, exp.LTE, exp.GT, exp.GTE, exp.Between)
_OF_TEXT = ("LOWER", "UPPER", "TRIM", "LTRIM", "RTRIM", "SUBSTR", "SUBSTRING", "LENGTH", "REPLACE")
_DATES = ("DATE", "TIMESTAMP")


def _call(node: Optional[exp.Expr]) -> str:
    return node.name.upper() if isinstance(node, exp.Anonymous) else ""


def _is_aggregate(node: exp.Expr) -> bool:
    is_plain = _call(node) in _AGGREGATES and not isinstance(node.parent, exp.Window)
    return is_plain and (len(node.expressions) < 2 or _call(node) == "GROUP_CONCAT")


def _sources(select: exp.Select) -> list[exp.Expr]:
    clauses = [select.args.get("from_"), *(select.args.get("joins") or ())]
    return [each.this for each in clauses if each]


class _Translation:
    def __init__(self, dialect: str, catalog: Catalog) -> None:
        self._dialect, self._catalog = dialect, catalog

    def _fields(self, source: exp.Expr) -> dict[str, str]:
        table = self._catalog.tables.get(source.name) if isinstance(source, exp.Table) else None
        return {each.name: each.declared for each in table.fields} if table else {}

    def type_of(self, column: exp.Expr) -> str:
        select = column.parent_select if isinstance(column, exp.Column) else None
        while select:
            for source in _sources(select):
                is_its = column.text("table") in ("", source.alias_or_name)
                if is_its and column.name in (fields := self._fields(source)):
                    return fields[column.name]
            select = select.parent_select
        return ""

    def _with_columns(self, select: exp.Select) -> None:
        """In place of each star."""
        items: list[exp.Expr] = []
        for item in select.expressions:
            named = (s for s in _sources(select) if item.text("table") in ("", s.alias_or_name))
            columns = [exp.column(n, s.alias_or_name) for s in named for n in self._fields(s)]
            items += columns if item.is_star and columns else [item]
        select.set("expressions", items)

    def strictly_grouped(self, select: exp.Select) -> None:
        """SQLite lets a grouped query use any column, and takes it from the row of a MIN or MAX."""
        order, having = select.args.get("order"), select.args.get("having")
        keys = [each.this for each in order.expressions] if order else []
        items = [each.unalias() for each in select.expressions]
        if select.args.get("distinct") and not select.args.get("group") and {*keys} - {*items}:
            select.set("distinct", None)
            select.set("group", exp.Group(expressions=[each.copy() for each in items]))
        groups = select.args["group"].expressions if select.args.get("group") else []
        groups = [items[int(each.name) - 1] if each.is_int else each for each in groups]
        parts = [*select.expressions, *filter(None, (order, having))]
        inner = (n for p in parts for n in p.walk(prune=lambda n: isinstance(n, exp.Query)))
        totals = list(filter(_is_aggregate, inner))
        if not groups and not totals:
            return
        self._with_columns(select)
        extremes = {each for each in totals if _call(each) in ("MIN", "MAX")}
        aliases = {each.alias for each in select.expressions}

        def is_settled(node: exp.Expr) -> bool:
            return node in groups or _is_aggregate(node) or isinstance(node, exp.Query | exp.Filter)

        for part in [*select.expressions, *filter(None, (order, having))]:
            for column in [n for n in part.walk(prune=is_settled) if isinstance(n, exp.Column)]:
                if column.is_star or column in groups or (part is order and column.name in aliases):
                    continue
                taken: exp.Expr = exp.Anonymous(this="MIN", expressions=[column.copy()])
                if len(extremes) == 1:
                    (extreme,) = extremes
                    way = "DESC" if _call(extreme) == "MAX" else "ASC"
                    text = f"(ARRAY_AGG(:0 ORDER BY :1 {way} NULLS LAST))[1]"
                    taken = filled(text, self._dialect, column, extreme.expressions[0])
                column.replace(exp.alias_(taken, column.this.copy()) if column is part else taken)

    def typed(self, column: exp.Column, kind: str) -> Optional[exp.Expr]:
        """As SQLite would hold it, where it matters."""
        parent = column.parent
        if isinstance(
            parent, exp.Select | exp.Alias | exp.Group | exp.Is | exp.Distinct | exp.Cast
        ):
            return None
        is_comparison = isinstance(parent, (exp.EQ, exp.NEQ, exp.In, *_BY_SIZE))
        others = [e for e in parent.iter_expressions() if e is not column] if parent else []
        if isinstance(parent, exp.EQ | exp.NEQ | exp.In) and not any(
            e.is_string or e.is_number for e in others
        ):
            return None  # a join
        if kind == "BOOL":
            is_condition = isinstance(
                parent, exp.Where | exp.Connector | exp.Not | exp.If | exp.Ordered
            )
            return None if is_condition else exp.cast(column.copy(), "INTEGER")
        for other in others if is_comparison and kind in ("TEXT", OTHER) else ():
            if other.is_number:
                other.replace(exp.Literal.string(other.sql()))
        is_text = isinstance(parent, exp.Like | exp.DPipe) or (
            _call(parent) in _OF_TEXT and column.index == 0
        )
        is_ordered = isinstance(parent, _BY_SIZE) or _call(parent) in ("MIN", "MAX")
        is_word = (
            is_comparison
            and kind in _DATES
            and any(e.is_string and not re.match(r"\d{4}-\d\d-\d\d", e.name) for e in others)
        )
        is_grouped = isinstance(parent, exp.Ordered) and kind == OTHER
        if (kind == OTHER and not is_grouped) or ((is_text or is_word) and kind != "TEXT"):
            return exp.cast(column.copy(), "TEXT")
        if is_ordered and kind == "TEXT" and self._dialect == "postgres":
            return filled(':0 COLLATE "C"', self._dialect, column)
        return None

    def in_binary_order(self, order: exp.Ordered) -> None:
        key, select = order.this, order.parent_select
        is_text = (
            _call(key) in ("LOWER", "UPPER")
            or self.type_of(key.args.get("default") or key) == "TEXT"
        )
        # With DISTINCT, a key must be exactly one of the items.
        if is_text and select and not select.args.get("distinct"):
            key.replace(filled(':0 COLLATE "C"', self._dialect, key))

    def placed(self, table: exp.Table) -> None:
        schema, name = self._catalog.places.get(table.name, ("", table.name))
        if name != table.name and not table.alias:
            table.set("alias", exp.TableAlias(this=table.this.copy()))
        table.set("this", exp.to_identifier(name))
        table.set("db", exp.to_identifier(schema) if schema else None)


def _respell(tree: exp.Expr, catalog: Catalog) -> None:
    """SQLite takes a name in any letter case."""
    read = {each.name.lower() for each in tree.find_all(exp.Table)}
    tables = [table for name, table in catalog.tables.items() if name.lower() in read]
    names = [table.name for table in tables] + [f.name for table in tables for f in table.fields]
    spellings = {name.lower(): name for name in names} | {name: name for name in names}
    for each in tree.find_all(exp.Identifier):
        each.set("this", spellings.get(each.name) or spellings.get(each.name.lower(), each.name))


def translated(query: str, dialect: str, catalog: Catalog) -> str:
    tree, translation = parse(query), _Translation(dialect, catalog)
    _respell(tree, catalog)
    for select in list(tree.find_all(exp.Select)):
        translation.strictly_grouped(select)
    for order in list(tree.find_all(exp.Ordered)) if dialect == "postgres" else ():
        translation.in_binary_order(order)
    for column in list(tree.find_all(exp.Column)):
        column.meta["kind"] = kind = translation.type_of(column)
        if kind and (typed := translation.typed(column, kind)):
            column.replace(typed)
    for table in list(tree.find_all(exp.Table)):
        translation.placed(table)
    functions = Functions(dialect)
    for node in reversed(list(tree.walk())):  # from the leaves up
        if (own := functions.of(node)) is not None:
            node.replace(own)
    for name in tree.find_all(exp.Identifier):
        is_plain = re.fullmatch(r"[a-z_][a-z\d_]*", name.name, re.I * (dialect == "duckdb"))
        name.set("quoted", not is_plain or name.name.lower() in catalog.keywords)
    return tree.sql(dialect, unsupported_level=ErrorLevel.IGNORE)
