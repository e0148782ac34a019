"""Tells whether a parsed query could read something hidden. What it can't follow, it refuses."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple, Optional

from sqlglot import Dialect, exp

from my_library.sql.engines import Engine, Table
from my_library.sql.engines.translated import Translated

# In the `meta` of a table that has been looked up. A query's comments could set a key that is text.
OUR_NAME: Any = ("our name",)
# Of the functions that give tables, these read nothing but their arguments.
_HARMLESS = re.compile(
    r"unnest|(generate_)?series|generate_subscripts|range|sequence|(pos)?explode(_outer)?|inline|stack"
    r"|jsonb?_(each|tree|table|array_elements|object_keys|to_record)\w*|\w+_to_table"
)
# These take a name, or a whole query, as text.
_READING_BY_TEXT = re.compile(
    r"identifier|query(_table)?|crosstab\d?|connectby|xpath_table|ts_(stat|rewrite)|dblink\w*"
    r"|\w+_to_xml\w*|(try_)?reflect|java_method"
)
_NAMES_OF_A_KEY = {"rowid", "oid", "_rowid_", "_rowid", "docid"}  # in SQLite and MySQL
_AROUND_A_SOURCE = (exp.From, exp.Join, exp.Table, exp.Subquery)


class _Read(NamedTuple):
    """A table in a query's FROM."""

    table: Table
    hidden: Collection[str]  # its columns' names, in lower case
    aliases: Collection[str]  # its own, and those of joins in brackets around it
    is_renamed: bool  # whether its columns get other names


def _name_of(function: exp.Expr) -> str:
    is_known = isinstance(function, exp.Func) and not isinstance(function, exp.Anonymous)
    return (function.sql_name() if is_known else function.name).lower()  # type: ignore[attr-defined]


def _selects_around(node: exp.Expr) -> Iterator[exp.Select]:
    while (select := node.find_ancestor(exp.Select)) is not None:
        yield select
        node = select


def _clause_of(node: exp.Expr, select: exp.Select) -> Optional[str]:
    while node.parent is not None and node.parent is not select:
        node = node.parent
    return node.arg_key


def orders(column: exp.Column, query: Optional[exp.Expr]) -> bool:
    """Whether it stands alone in the query's ORDER BY, where it may name an output."""
    ordered = column.parent
    order = ordered.parent if isinstance(ordered, exp.Ordered) else None
    return order is not None and order.parent is query


class Exposure:
    """`hidden` has tables and `table.column`s. A table that `tables` lacks is hidden too."""

    def __init__(
        self, engine: Engine, tables: Mapping[str, Table], hidden: Collection[str]
    ) -> None:
        self.dialect, self.tables, self.hidden = engine.dialect, tables, hidden
        self.routines = {*engine.routines()}
        places = engine.catalog.places if isinstance(engine, Translated) else {}
        self._namesakes: dict[str, dict[str, str]] = defaultdict(dict)  # each one's schema
        for name in {*tables, *places}:
            schema, own = places.get(name, ("", name))
            self._namesakes[own.lower()][name] = schema.lower()

    def _is_with_query(self, source: exp.Table) -> bool:
        def spelling(name: exp.Expr) -> str:
            return Dialect.get_or_raise(self.dialect).normalize_identifier(name.copy()).name

        node: exp.Expr = source
        is_in_later_arm = False
        while not source.db and node.parent is not None:
            parent, visible = node.parent, []
            if isinstance(parent, exp.With):
                is_recursive = is_in_later_arm and (parent.recursive or self.dialect == "sqlite")
                visible = parent.expressions[: (node.index or 0) + bool(is_recursive)]
            elif isinstance(parent, exp.Query) and not isinstance(node, exp.With):
                visible = parent.ctes
            if any(spelling(each.args["alias"].this) == spelling(source.this) for each in visible):
                return True
            is_arm = isinstance(parent, exp.Union) and node.arg_key == "expression"
            is_in_later_arm = is_in_later_arm if isinstance(parent, exp.CTE) else is_arm
            node = parent
        return False

    def names_of(self, source: exp.Table, is_stored: bool) -> Optional[list[str]]:
        """Our names for the tables that it may be, or none if it is a function or a WITH query."""
        if OUR_NAME in source.meta:
            return [source.meta[OUR_NAME]]
        if not isinstance(source.this, exp.Identifier) or self._is_with_query(source):
            return None
        namesakes = self._namesakes.get(source.name.lower(), {})
        if is_stored and not source.db:
            return list(namesakes)  # a view may have looked in its own schema first
        in_schema = [name for name, schema in namesakes.items() if schema == source.db.lower()]
        return in_schema or [name for name, schema in namesakes.items() if not schema]

    def hidden_columns(self, table: Table) -> set[str]:
        fields = [each for each in table.fields if f"{table.name}.{each.name}" in self.hidden]
        has_key = self.dialect in ("sqlite", "mysql") and any(each.is_in_key for each in fields)
        return {each.name.lower() for each in fields} | (_NAMES_OF_A_KEY if has_key else set())

    def exposes(self, tree: exp.Expr, is_stored: bool = False) -> bool:
        """`is_stored` is for a view's query, which may read files."""
        reads: dict[int, list[_Read]] = defaultdict(list)  # for each SELECT
        for source in tree.find_all(exp.Table):
            if self._is_out_of_bounds(source, is_stored):
                return True
            for name in self.names_of(source, is_stored) or ():
                select, read = self._read(source, self.tables[name])
                if read.hidden and (select is None or read.is_renamed):
                    return True
                reads[id(select)].append(read)
        return any(self._reaches(node, reads) for node in tree.walk())

    def _is_out_of_bounds(self, source: exp.Table, is_stored: bool) -> bool:
        if not isinstance(source.this, exp.Identifier):
            name = _name_of(source.this) if isinstance(source.this, exp.Func) else ""
            is_file = is_stored and re.fullmatch(r"read_\w+|\w+_scan", name)
            is_series = isinstance(source.this, exp.GenerateSeries)
            return not (is_file or is_series or _HARMLESS.fullmatch(name))
        names = self.names_of(source, is_stored)
        if names == []:
            # Some users may read only views. What lies under those can't hold a view's column.
            return not is_stored or self._hides_part_of_a_table()
        return any(name in self.hidden or name not in self.tables for name in names or ())

    def _hides_part_of_a_table(self) -> bool:
        tables = (each for each in self.tables.values() if each.definition is None)
        return any(each.name in self.hidden or self.hidden_columns(each) for each in tables)

    def _read(self, source: exp.Table, table: Table) -> tuple[Optional[exp.Expr], _Read]:
        """With its SELECT, unless something else takes its rows, as a PIVOT or SUMMARIZE does."""
        node: exp.Expr = source
        aliases, is_renamed = {source.alias_or_name.lower()}, False
        while True:
            if node is source or isinstance(node, exp.Subquery):
                aliases.add(node.alias.lower())
                is_renamed |= bool(node.alias_column_names)
            is_renamed |= bool(node.args.get("pivots"))
            if not isinstance(node.parent, _AROUND_A_SOURCE):
                break
            node = node.parent
        is_selected = isinstance(node.parent, exp.Select) and isinstance(node, exp.From | exp.Join)
        read = _Read(table, self.hidden_columns(table), aliases - {""}, is_renamed)
        return node.parent if is_selected else None, read

    def _reaches(self, node: exp.Expr, reads: Mapping[int, list[_Read]]) -> bool:
        """Whether this one node may get at a hidden cell."""
        if isinstance(node, exp.Func):
            name = _name_of(node)
            is_lateral = isinstance(node.parent, exp.Lateral) and node.arg_key == "this"
            is_odd_table = is_lateral and isinstance(node, exp.Anonymous)
            if name in self.routines or _READING_BY_TEXT.fullmatch(name):
                return True
            if is_odd_table and not _HARMLESS.fullmatch(name):
                return True
        if isinstance(node, exp.In) and node.args.get("field") and self.dialect == "sqlite":
            return True  # `IN patients` compares with whole rows
        if isinstance(node, exp.Select):
            is_natural = any(each.method == "NATURAL" for each in node.args.get("joins") or ())
            is_implicit = is_natural or not node.expressions or node.args.get("pivots")
            return bool(is_implicit) and any(each.hidden for each in reads.get(id(node), ()))
        if isinstance(node, exp.Column | exp.Identifier | exp.Star):
            return self._names_hidden(node, reads)
        is_wide = isinstance(node, exp.Columns | exp.PositionalColumn | exp.Match | exp.Pivot) or (
            isinstance(node, exp.Anonymous) and node.name.lower() == "columns"
        )
        return is_wide and any(
            each.hidden for select in _selects_around(node) for each in reads.get(id(select), ())
        )

    def _names_hidden(self, node: exp.Expr, reads: Mapping[int, list[_Read]]) -> bool:
        selects = list(_selects_around(node))
        is_defined = isinstance(node.parent, exp.TableAlias | exp.Table) or node.arg_key == "alias"
        is_part = isinstance(node.parent, exp.Column)
        if not selects or is_part or (is_defined and isinstance(node, exp.Identifier)):
            return False
        own = reads.get(id(selects[0]), [])
        if isinstance(node, exp.Star):
            is_counted = isinstance(node.parent, exp.Func) and _name_of(node.parent) == "count"
            is_unread = node.parent is selects[0] and isinstance(selects[0].parent, exp.Exists)
            return not is_counted and not is_unread and any(each.hidden for each in own)
        if isinstance(node, exp.Column) and self._is_surely_visible(node, selects[0], own):
            return False
        parts = [e.name.lower() for e in (node.parts if isinstance(node, exp.Column) else [node])]
        for read in (each for select in selects for each in reads.get(id(select), ())):
            if not read.hidden:
                continue
            visible = {each.name.lower() for each in read.table.fields} | {read.table.row_id}
            # A table's name alone is its whole row, and `table.function` is a call with that row.
            afters = (b for a, b in zip(parts, [*parts[1:], ""], strict=True) if a in read.aliases)
            if parts[0] in read.hidden or any(e in read.hidden or e not in visible for e in afters):
                return True
        return False

    def _is_surely_visible(self, column: exp.Column, select: exp.Select, own: list[_Read]) -> bool:
        """Whether its own SELECT has something visible of that name, so no other is looked for."""
        name, clause = column.name.lower(), _clause_of(column, select)
        if column.db or clause in ("from_", "with_", "laterals", "limit", "offset"):
            return False
        if any(name in each.hidden for each in own if column.table.lower() in ("", *each.aliases)):
            return False
        is_output = column.name.islower() and column.name in [e.alias for e in select.expressions]
        if not column.table and is_output and orders(column, select):
            return True
        if clause == "joins" or any(each.is_renamed for each in own):
            return False
        is_folded = self.dialect != "postgres"
        spelling = column.name if column.this.args.get("quoted") else name
        return any(
            field.name.lower() == name if is_folded else field.name == spelling
            for read in own
            if not column.table or (column.table.islower() and column.table in read.aliases)
            for field in read.table.fields
        )
