"""Finds what each name stands for, by SQLite's rules.

A column's `meta` gets its `field`, the name of its `source`, and the `owner` whose FROM has that.
"""

import itertools
from collections.abc import Iterator
from typing import Optional

from sqlglot import exp
from sqlglot.errors import SqlglotError
from sqlglot.optimizer.scope import Scope, traverse_scope

from my_library.errors import InputError
from my_library.sql.engines.base import Field
from my_library.sql.engines.catalog import Catalog
from my_library.sql.engines.translation.nodes import own_nodes
from my_library.sql.engines.translation.types import branches, common_type

_numbers = itertools.count()


def number_of(select: exp.Expr) -> int:
    return select.meta.setdefault("number", next(_numbers))


def respell(tree: exp.Expr, catalog: Catalog) -> None:
    """SQLite takes a name in any letter case."""
    read = {each.name.lower() for each in tree.find_all(exp.Table)}
    tables = [table for name, table in catalog.tables.items() if name.lower() in read]
    names = [table.name for table in tables] + [f.name for table in tables for f in table.fields]
    spellings = {name.lower(): name for name in names} | {name: name for name in names}
    identifiers = list(tree.find_all(exp.Identifier))
    given = [e for e in identifiers if isinstance(e.parent, exp.Alias | exp.TableAlias)]
    for each in given:
        spellings.setdefault(each.name.lower(), each.name)
    for each in identifiers:
        if not isinstance(each.parent, exp.Alias):
            spelt = spellings.get(each.name) or spellings.get(each.name.lower(), each.name)
            each.set("this", spelt)


def name_sources(tree: exp.Expr) -> None:
    """SQLite needs neither a name for a derived table, nor to be told of recursion."""
    sources = (each.this for each in tree.find_all(exp.From, exp.Join))
    unnamed = (e for e in sources if isinstance(e, exp.Subquery) and not e.alias and branches(e))
    for number, each in enumerate(unnamed, 1):
        each.set("alias", exp.TableAlias(this=exp.to_identifier(f"derived_{number}")))
    for cte in tree.find_all(exp.CTE):
        if cte.parent and is_recursive(cte):
            cte.parent.set("recursive", True)


def is_recursive(cte: exp.Expr) -> bool:
    later = (table for each in branches(cte.this)[1:] for table in each.find_all(exp.Table))
    return any(table.name == cte.alias and not table.db for table in later)


def item_of(key: exp.Expr, query: exp.Expr) -> Optional[exp.Expr]:
    """The item that a key of ORDER BY names, or gives the place of."""
    items = branches(query)[0].selects
    if key.is_int:
        return (
            items[int(key.name) - 1]
            if key.name.isdigit() and 0 < int(key.name) <= len(items)
            else None
        )
    is_name = isinstance(key, exp.Column) and (not key.table or isinstance(query, exp.SetOperation))
    return next((e for e in items if is_name and e.alias.lower() == key.name.lower()), None)


class Names:
    def __init__(self, tree: exp.Expr, catalog: Catalog) -> None:
        self._catalog = catalog
        self._sources: dict[int, dict[str, list[Field]]] = {}
        try:
            for scope in traverse_scope(tree):
                if isinstance(scope.expression, exp.Select):
                    self._resolve(scope)
        except SqlglotError as error:
            raise InputError(str(error)) from None

    def _outputs(self, query: exp.Expr) -> list[Field]:
        # A recursive branch comes after its own source, so that has only the first one's types.
        known = [self.items(e) for e in branches(query) if number_of(e) in self._sources]
        fields = []
        for items in zip(*known, strict=False):
            typed = [each for each in items if common_type([each])]
            origin = items[0].unalias().meta.get("field") or Field("", "")
            name, kind = items[0].output_name, common_type(typed)
            fields.append(Field(name, kind, labels=origin.labels, collation=origin.collation))
        return fields

    def _fields(self, node: exp.Expr, source: exp.Expr | Scope) -> list[Field]:
        if not isinstance(source, Scope):
            table = self._catalog.tables.get(source.name)
            return list(table.fields) if table else []
        holder = source.expression.find_ancestor(exp.CTE) if isinstance(node, exp.Table) else None
        fields, names = (
            self._outputs(source.expression),
            holder.alias_column_names if holder else (),
        )
        return [f._replace(name=name) for f, name in zip(fields, names, strict=False)] or fields

    def _columns(self, select: exp.Expr, table: str = "") -> Iterator[exp.Column]:
        for source, fields in self._sources.get(number_of(select), {}).items():
            for field in fields if table in ("", source) else ():
                column = exp.column(field.name, source)
                column.meta.update(field=field, source=source, owner=number_of(select))
                yield column

    def items(self, select: exp.Select) -> list[exp.Expr]:
        """With the columns in place of each star."""
        joins = select.args.get("joins") or ()
        shared = {(j.this.alias_or_name, n.name) for j in joins for n in j.args.get("using") or ()}
        found: list[exp.Expr] = []
        for item in select.selects:
            columns = self._columns(select, item.text("table")) if item.is_star else ()
            once = [c for c in columns if item.text("table") or (c.table, c.name) not in shared]
            found += once if once and all(each.name for each in once) else [item]
        return found

    def _find(self, column: exp.Column, select: exp.Expr) -> bool:
        for source, fields in self._sources.get(number_of(select), {}).items():
            alike = [each for each in fields if each.name.lower() == column.name.lower()]
            if alike and column.table in ("", source):
                field = next((each for each in alike if each.name == column.name), alike[0])
                column.this.set("this", field.name)
                column.meta.update(field=field, source=source, owner=number_of(select))
                return True
        return False

    def _resolve(self, scope: Scope) -> None:
        select = scope.expression
        self._sources[number_of(select)] = {
            name: self._fields(*source) for name, source in scope.selected_sources.items()
        }
        for part in list(select.iter_expressions()):
            for column in [each for each in own_nodes(part) if isinstance(each, exp.Column)]:
                if not column.is_star and not self._find(column, select):
                    self._resolve_elsewhere(column, scope, is_item=part.arg_key == "expressions")

    def _resolve_elsewhere(self, column: exp.Column, scope: Scope, is_item: bool) -> None:
        item = None if is_item else item_of(column, scope.expression)
        if item is not None:
            is_key = column.parent and column.parent.parent is scope.expression.args.get("order")
            if not is_key:
                column.replace(item.unalias().copy())  # only SQLite takes an alias anywhere
            return
        outer = scope.parent
        while outer:
            if isinstance(outer.expression, exp.Select):
                sources = outer.selected_sources.items()
                self._sources[number_of(outer.expression)] = {
                    name: self._fields(*source) for name, source in sources
                }
                if self._find(column, outer.expression):
                    return
            outer = outer.parent
