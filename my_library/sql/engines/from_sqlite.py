"""Writes a query of SQLite's so that another engine gives the same rows."""

from sqlglot import exp

from my_library.sql.engines.catalog import DECIMAL, INTEGER, REAL, Catalog
from my_library.sql.engines.translation import comparisons, expressions, names
from my_library.sql.engines.translation.conversions import as_one_type
from my_library.sql.engines.translation.dialect import Dialect
from my_library.sql.engines.translation.grouping import group_strictly
from my_library.sql.engines.translation.nodes import without_brackets, wrap
from my_library.sql.engines.translation.types import TEXTS, branches, common_type, type_of
from my_library.sql.syntax import parse


def _name_items(tree: exp.Expr) -> None:
    """So that a column keeps its name, whatever it is put inside."""
    for select in list(tree.find_all(exp.Select)):
        for item in select.selects:
            if isinstance(item, exp.Column) and not item.is_star:
                item.replace(exp.Alias(alias=item.this.copy())).set("this", item)


def _without_needless_names(tree: exp.Expr) -> None:
    for alias in list(tree.find_all(exp.Alias)):
        if isinstance(alias.this, exp.Column) and alias.this.name == alias.alias:
            alias.replace(alias.this)


def _align_branches(tree: exp.Expr) -> None:
    """A column has one type in all branches, and in a recursion, one width too."""
    for query in tree.find_all(exp.SetOperation):
        if isinstance(query.parent, exp.SetOperation):
            continue
        is_recursive = isinstance(query.parent, exp.CTE) and names.is_recursive(query.parent)
        for place in range(min(len(each.selects) for each in branches(query))):
            as_one_type([each.selects[place].unalias() for each in branches(query)])
            items = [each.selects[place].unalias() for each in branches(query)]
            kind = common_type(items)
            ways = {INTEGER: "AS_WHOLE", REAL: "AS_REAL", DECIMAL: "AS_REAL"}
            way = "AS_LONG_TEXT" if kind in TEXTS else ways.get(kind)
            for item in items if is_recursive and way else ():
                if type_of(item):
                    wrap(item, way or "")


def _place_tables(tree: exp.Expr, catalog: Catalog) -> None:
    defined = {each.alias for each in tree.find_all(exp.CTE)}
    for table in tree.find_all(exp.Table):
        if table.name in catalog.places and table.name not in defined and not table.db:
            schema, name = catalog.places[table.name]
            if name != table.name and not table.alias:
                table.set("alias", exp.TableAlias(this=table.this.copy()))
            table.set("this", exp.to_identifier(name))
            table.set("db", exp.to_identifier(schema) if schema else None)


def translated(query: str, dialect: Dialect, catalog: Catalog) -> str:
    tree = without_brackets(parse(query))
    names.respell(tree, catalog)
    names.name_sources(tree)
    _name_items(tree)
    expressions.without_shorthands(tree)
    resolved = names.Names(tree, catalog)
    dialect.before_grouping(tree)
    for select in list(tree.find_all(exp.Select)):
        group_strictly(select, resolved, catalog, dialect.finds_keys)
    comparisons.order_exactly(tree, dialect)
    comparisons.group_exactly(tree, dialect)
    expressions.in_steps(tree, dialect)
    _align_branches(tree)
    for limit in list(tree.find_all(exp.Limit)):
        count = limit.expression
        if count.name == "ALL" or (count.is_int and count.to_py() < 0):
            limit.pop()
    dialect.at_last(tree)
    expressions.with_formats(tree, dialect)
    _place_tables(tree, catalog)
    _without_needless_names(tree)
    for name in tree.find_all(exp.Identifier):
        is_plain = dialect.plain_name.fullmatch(name.name)
        name.set("quoted", not is_plain or name.name.lower() in catalog.keywords)
    return dialect.written(tree)
