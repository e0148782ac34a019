"""Follows what is hidden into the views and the generated columns that are made of it."""

from collections.abc import Collection, Iterator, Sequence
from typing import Optional

from sqlglot import exp
from sqlglot.errors import SqlglotError
from sqlglot.optimizer.pushdown_projections import pushdown_projections
from sqlglot.optimizer.qualify import qualify

from my_library.errors import InputError
from my_library.sql import syntax
from my_library.sql.database.exposure import OUR_NAME, Exposure, orders
from my_library.sql.engines import Engine, Table
from my_library.sql.engines.to_sqlite import parsed


def tree_of(query: str, dialect: str) -> exp.Expr:
    return syntax.parse(query) if dialect == "sqlite" else parsed(query, dialect)


def _stored_tree(query: str, dialect: str) -> Optional[exp.Expr]:
    try:
        return tree_of(query, dialect)
    except InputError:
        return None


def _is_unresolved(node: exp.Expr) -> bool:
    """Such as a whole row, which needs columns that seem unused."""
    if isinstance(node, exp.Column) and not node.table:
        query = node.find_ancestor(exp.Select, exp.SetOperation)
        is_output = query is not None and node.name in query.named_selects
        return not (is_output and orders(node, query))
    if isinstance(node, exp.Star):
        return not isinstance(node.parent, exp.Count)
    return isinstance(node, exp.TableColumn | exp.Columns | exp.PositionalColumn | exp.Pivot)


def _qualified(tree: exp.Expr, exposure: Exposure) -> exp.Query:
    """With every `*` spelt out, and without what only merges rows, so that columns can be cut."""
    tree = tree.copy()
    schema: dict[str, object] = {}
    sources = [(each, exposure.names_of(each, True)) for each in tree.find_all(exp.Table)]
    # sqlglot's schemas have one depth, so each table goes by a plain name while it looks.
    for source, names in sources:
        if names and len(names) == 1:
            stand_in = exp.to_identifier(f"table {len(schema)}", quoted=True)
            columns = (exp.to_identifier(e.name, True) for e in exposure.tables[names[0]].fields)
            schema[stand_in.sql()] = {each.sql(): "TEXT" for each in columns}
            source.set("alias", source.args.get("alias") or exp.TableAlias(this=source.this))
            source.set("this", stand_in)
            source.args.update(db=None, catalog=None)
            source.meta[OUR_NAME] = names[0]
    for column in tree.find_all(exp.Column):
        column.args.update(db=None, catalog=None)
    # DuckDB's is the dialect in which a name's case never matters.
    tree = qualify(tree, dialect="duckdb", schema=schema, validate_qualify_columns=False)
    for union in tree.find_all(exp.Union):
        union.set("distinct", False)
    for select in list(tree.find_all(exp.Select)):
        distinct, group = select.args.get("distinct"), select.args.get("group")
        if distinct and not distinct.args.get("on"):
            select.set("distinct", None)
        if group and all(isinstance(each, exp.Column) for each in group.iter_expressions()):
            select.set("group", None)
    for call in reversed([*tree.find_all(exp.Anonymous)] if exposure.dialect == "sqlite" else []):
        # sqlglot keeps a function that it doesn't know, as it might give rows. SQLite's give none.
        if not isinstance(call.parent, exp.Table):
            arguments = [each for each in call.expressions if not isinstance(each, exp.Star)]
            call.replace(exp.Tuple(expressions=arguments))
    if not isinstance(tree, exp.Query) or any(map(_is_unresolved, tree.walk())):
        raise SqlglotError("its columns aren't known")
    return tree


def _exposing(query: exp.Query, names: Sequence[str], exposure: Exposure) -> list[str]:
    """Those of its columns that read something hidden. Halving finds a few among many quickly."""
    items = [exp.column(name, "whole", quoted=True) for name in names]
    cut = pushdown_projections(exp.select(*items).from_(query.subquery("whole")))
    if not exposure.exposes(cut, is_stored=True):
        return []
    if len(names) == 1:
        return list(names)
    halves = names[: len(names) // 2], names[len(names) // 2 :]
    return [name for half in halves for name in _exposing(query, half, exposure)]


def _hidden_of_view(view: Table, tree: Optional[exp.Expr], exposure: Exposure) -> list[str]:
    """A view whose rows are chosen or ordered by something hidden has no column left."""
    fields = [each.name for each in view.fields]
    if tree is None:
        return fields
    if not exposure.exposes(tree, is_stored=True):
        return []
    try:
        query = _qualified(tree, exposure)
        for place, item in enumerate(query.selects):
            if item.alias_or_name in query.named_selects[:place]:
                item.set("alias", exp.to_identifier(f"column {place}", quoted=True))
        names = query.named_selects
        if len(names) != len(fields) or len({*names}) < len(names):
            return fields
        exposing = _exposing(query, names, exposure)
    except (SqlglotError, RecursionError):
        return fields
    return [field for field, name in zip(fields, names, strict=True) if name in exposing]


def _hidden_generated(table: Table, exposure: Exposure) -> Iterator[str]:
    hidden = exposure.hidden_columns(table)
    for field in (each for each in table.fields if each.generated is not None):
        tree = _stored_tree(f"SELECT ({field.generated})", exposure.dialect)
        if tree is None:
            yield from [field.name] if hidden else []
            continue
        # It can name nothing but its own row's columns, and functions.
        names = {each.name.lower() for each in tree.find_all(exp.Identifier, exp.Var)}
        if names & hidden or exposure.exposes(tree, is_stored=True):
            yield field.name


def _hidden_by_inheritance(table: Table, exposure: Exposure) -> Iterator[str]:
    """A parent shows its heirs' rows, so a column that is hidden in one is hidden in the other."""
    for heir in (exposure.tables[each] for each in table.heirs if each in exposure.tables):
        for field in table.fields:
            tokens = [f"{each.name}.{field.name}" for each in (table, heir)]
            if any(each in exposure.hidden for each in (*tokens, table.name, heir.name)):
                yield from tokens


def with_derived(engine: Engine, tables: Sequence[Table], hidden: Collection[str]) -> set[str]:
    """The hidden tables and columns, with all that is made of them or that can't be traced."""
    found = set(hidden)
    exposure = Exposure(engine, {table.name: table for table in tables}, found)
    trees = {
        table.name: _stored_tree(table.definition, engine.dialect)
        for table in tables
        if table.definition is not None
    }
    sources = {
        name: {n for e in tree.find_all(exp.Table) for n in exposure.names_of(e, True) or ()}
        for name, tree in trees.items()
        if tree is not None
    }
    waiting = list(tables)
    while waiting:
        before = set(found)
        for table in waiting:
            found.update([*_hidden_by_inheritance(table, exposure)])
            if table.name in found:
                continue
            names = [*_hidden_generated(table, exposure)]
            if table.name in trees:
                names += _hidden_of_view(table, trees[table.name], exposure)
            found.update(f"{table.name}.{name}" for name in names)
        new = found - before
        changed = {t.name for t in tables if new & {f"{t.name}.{f.name}" for f in t.fields}}
        waiting = [
            table
            for table in tables
            if changed & {table.name, *table.heirs, *sources.get(table.name, ())}
        ]
    for table in tables:
        tokens = {f"{table.name}.{each.name}" for each in table.fields}
        if tokens <= found:
            found = (found - tokens) | {table.name} | (tokens & {*hidden})
    return found
