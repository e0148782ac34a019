"""Reads SQL into a tree, in which equal queries that are written differently are the same."""

import functools
import logging
import re
from typing import Any, NamedTuple, Optional

from sqlglot import exp, transpile
from sqlglot.dialects.sqlite import SQLite
from sqlglot.errors import ErrorLevel, ParseError, SqlglotError
from sqlglot.optimizer.scope import traverse_scope

from my_library.errors import InputError
from my_library.sql import _joins
from my_library.sql import _tree as t
from my_library.sql._normal_form import Inexpressible, normal_query
from my_library.sql._quantities import number_text
from my_library.sql._schema import Schema, quoted
from my_library.sql._tree import Node, node

logging.getLogger("sqlglot").setLevel(logging.ERROR)


class AsWritten(SQLite):
    """Leaves functions and casts alone, which sqlglot would translate for other databases."""

    class Parser(SQLite.parser_class):  # type: ignore[misc, valid-type]
        FUNCTIONS: dict[str, Any] = {}
        FUNCTION_PARSERS = {"CAST": SQLite.parser_class.FUNCTION_PARSERS["CAST"]}

    class Generator(SQLite.generator_class):  # type: ignore[misc, valid-type]
        def cast_sql(self, expression: exp.Cast, safe_prefix: Optional[str] = None) -> str:
            is_numeric = expression.to.is_type("decimal", "date", "datetime", "timestamp")
            kind = "NUMERIC" if is_numeric else self.sql(expression, "to")
            return f"CAST({self.sql(expression, 'this')} AS {kind})"


_DIALECT = AsWritten()
_COMPARISONS: dict[type, str] = {
    exp.EQ: t.EQ,
    exp.NEQ: t.NE,
    exp.LT: t.LT,
    exp.LTE: t.LE,
    exp.GT: t.GT,
    exp.GTE: t.GE,
}
_NEGATIONS = {t.IN: t.NOT_IN, t.EXISTS: t.NOT_EXISTS, t.IS_NULL: t.NOT_NULL, t.LIKE: t.NOT_LIKE}
_NEGATIONS |= {t.EQ: t.NE, t.LT: t.GE, t.GT: t.LE}
_NEGATIONS |= {opposite: head for head, opposite in _NEGATIONS.items()}
_CONDITIONS = (exp.Predicate, exp.Connector, exp.Not, exp.Escape)
_CLAUSES = {"expressions", "distinct", "from_", "joins", "where", "group", "having", "order"}
# Their literals are formats, and not values that a question gives.
_FORMATTING = {"strftime", "substr", "substring", "round", "group_concat", "printf"}


class _Scope(NamedTuple):
    sources: dict[str, str]  # by the names that the query gives them
    outputs: dict[str, exp.Expr]  # by their aliases
    outer: Optional["_Scope"]


def _text(expression: exp.Expr) -> str:
    return _DIALECT.generate(
        expression, copy=False, comments=False, unsupported_level=ErrorLevel.IGNORE
    )


def _bare(expression: exp.Expr) -> exp.Expr:
    while isinstance(expression, exp.Paren | exp.Subquery | exp.Alias):
        expression = expression.this
    return expression


def _literal(expression: exp.Expr) -> Optional[str]:
    if isinstance(expression, exp.Boolean):
        return str(int(expression.this))
    if isinstance(expression, exp.Neg) and (inner := _literal(expression.this)):
        return f"-{inner}" if inner[0].isdigit() else None
    if not isinstance(expression, exp.Literal):
        return None
    if expression.is_string:
        return t.string(expression.this)
    # In arithmetic, 100.0 makes a division exact.
    is_compared = isinstance(expression.parent, exp.Predicate | exp.Limit)
    return number_text(expression.this) if is_compared else expression.this


class _Reader:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema

    def select(self, select: exp.Expr, outer: Optional[_Scope] = None) -> Node:
        given = {name for name, value in select.args.items() if value}
        if not isinstance(select, exp.Select) or given - _CLAUSES - {"limit", "offset"}:
            raise Inexpressible
        outputs = {each.alias.lower(): each.this for each in select.expressions if each.alias}
        scope = _Scope({}, outputs, outer)
        clauses = self._from(select, scope)
        items = [item for each in select.expressions for item in self._items(each, scope)]
        if isinstance(select.parent, exp.Exists) and not select.args.get("having"):
            items = [Node(_joins.star(self._schema, next(iter(scope.sources.values()))))]

        def term(expression: exp.Expr, prefers_outputs: bool) -> Node:
            expression = _bare(expression)
            if expression.is_int and 0 < expression.to_py() <= len(select.expressions):
                expression = select.expressions[expression.to_py() - 1]
            elif prefers_outputs and isinstance(expression, exp.Column) and not expression.table:
                expression = outputs.get(expression.name.lower(), expression)
            return self.expression(expression, scope)

        clauses += [node(t.ITEM, item) for item in items] + [Node(t.DISTINCT)] * (
            "distinct" in given
        )
        for name, head in (("where", t.WHERE), ("having", t.HAVING)):
            if name in given:
                clauses.append(node(head, self.condition(select.args[name].this, scope)))
        for each in select.args["group"].expressions if "group" in given else ():
            clauses.append(node(t.GROUP, term(each, False)))
        for each in select.args["order"].expressions if "order" in given else ():
            if bool(each.args.get("desc")) == bool(each.args.get("nulls_first")):
                raise Inexpressible
            head = t.DESCENDING if each.args.get("desc") else t.ASCENDING
            clauses.append(node(head, term(each.this, True)))
        for name, head in (("limit", t.LIMIT), ("offset", t.OFFSET)):
            if name in given:
                clauses.append(node(head, self.expression(select.args[name].expression, scope)))
        for clause in clauses:
            is_count = clause.head in (t.LIMIT, t.OFFSET)
            heads = [child.head for child in clause.children]
            if any(h[0] == "?" or t.is_literal(h) or t.is_query(h) for h in heads):
                if not is_count and clause.head not in (t.WHERE, t.HAVING, t.ON):
                    raise Inexpressible
            elif is_count:
                raise Inexpressible
        return normal_query(self._schema, t.query(clauses))

    def _from(self, select: exp.Select, scope: _Scope) -> list[Node]:
        if not select.args.get("from_"):
            raise Inexpressible
        parts = [select.args["from_"], *select.args.get("joins", ())]
        for part in parts:
            table = isinstance(part.this, exp.Table) and self._schema.table(part.this.name)
            if not table or part.args.get("side") not in (None, "LEFT") or part.args.get("method"):
                raise Inexpressible
            copies = sum(_joins.table_of(self._schema, s) == table for s in scope.sources.values())
            if copies > 8 or part.this.alias_or_name.lower() in scope.sources:
                raise Inexpressible
            scope.sources[part.this.alias_or_name.lower()] = table + f"#{copies + 1}" * (copies > 0)
        clauses = []
        for part, (name, source) in zip(parts, scope.sources.items(), strict=True):
            is_left = part.args.get("side") == "LEFT"
            clauses.append(Node((t.LEFT_JOIN if is_left else t.FROM) + source))
            on = [self.condition(part.args["on"], scope)] if part.args.get("on") else []
            for each in part.args.get("using") or ():
                sides = (exp.column(each.name), exp.column(each.name, name))
                on.append(node(t.EQ, *(self._column(side, scope) for side in sides)))
            clauses += [node(t.ON if is_left else t.WHERE, condition) for condition in on]
        return clauses

    def _items(self, item: exp.Expr, scope: _Scope) -> list[Node]:
        if not item.is_star or isinstance(item, exp.Subquery):
            return [self.expression(item, scope)]
        name = item.text("table").lower()
        joins = item.parent_select.args.get("joins", ()) if item.parent_select else ()
        if (name and name not in scope.sources) or any(join.args.get("using") for join in joins):
            raise Inexpressible
        sources = [scope.sources[name]] if name else scope.sources.values()
        return [Node(_joins.star(self._schema, source)) for source in sources]

    def _column(self, column: exp.Column, scope: _Scope) -> Node:
        level: Optional[_Scope] = scope
        prefix = ""
        while level is not None:
            for name, source in level.sources.items():
                table = _joins.table_of(self._schema, source)
                found = self._schema.column(table, column.name)
                if found and column.table.lower() in ("", name):
                    if len(prefix) > 1:
                        raise Inexpressible
                    return Node(prefix + found.token + source[len(table) :])
            if level is scope and not column.table and column.name.lower() in scope.outputs:
                return self.expression(
                    scope.outputs[column.name.lower()], scope._replace(outputs={})
                )
            level, prefix = level.outer, prefix + "^"
        if column.this.args.get("quoted") and not column.table:
            return Node(t.string(column.name))
        raise Inexpressible

    def condition(self, expression: exp.Expr, scope: _Scope) -> Node:
        found = self.expression(expression, scope)
        if t.is_literal(found.head) or t.is_query(found.head):
            raise Inexpressible
        return found if found.head[0] == "?" else node(t.NE, found, "0")

    def expression(self, expression: exp.Expr, scope: _Scope) -> Node:
        each = _bare(expression)

        def read(name: str) -> Node:
            return self.expression(each.args[name], scope)

        if (literal := _literal(each)) is not None:
            if not t.is_literal(literal):
                raise Inexpressible
            return Node(literal)
        if isinstance(each, exp.Column) and not each.is_star:
            return self._column(each, scope)
        if isinstance(each, exp.Query):
            return self._subquery(each, scope)
        if isinstance(each, exp.Window | exp.Filter | exp.All | exp.Any | exp.Placeholder):
            raise Inexpressible
        if isinstance(each, exp.And | exp.Or):
            sides = (self.condition(side, scope) for side in (each.this, each.expression))
            return node(t.AND if isinstance(each, exp.And) else t.OR, *sides)
        if isinstance(each, exp.Not):
            inner = self.condition(each.this, scope)
            opposite = _NEGATIONS.get(inner.head)
            return Node(opposite, inner.children) if opposite else node(t.NOT, inner)
        if isinstance(each, exp.Like) and not isinstance(each.parent, exp.Escape):
            head = t.NOT_LIKE if each.args.get("negate") else t.LIKE
            return node(head, read("this"), read("expression"))
        if type(each) in _COMPARISONS:
            return node(_COMPARISONS[type(each)], read("this"), read("expression"))
        if isinstance(each, exp.Is) and isinstance(each.expression, exp.Null):
            return node(t.NOT_NULL if each.args.get("negate") else t.IS_NULL, read("this"))
        if isinstance(each, exp.Between):
            subject = read("this")
            return node(t.AND, node(t.GE, subject, read("low")), node(t.LE, subject, read("high")))
        if isinstance(each, exp.In) and each.args.get("query"):
            return node(t.IN, read("this"), read("query"))
        if isinstance(each, exp.In) and each.expressions:
            values = [self.expression(value, scope) for value in each.expressions]
            return t.connected(t.OR, [node(t.EQ, read("this"), value) for value in values])
        if isinstance(each, exp.Exists):
            return node(t.EXISTS, read("this"))
        is_count = isinstance(each, exp.Anonymous) and each.name.lower() == "count"
        if is_count and all(arg.is_star or arg.is_number for arg in each.expressions):
            return node(t.COUNT, "*")
        return self._template(each, scope)

    def _subquery(self, query: exp.Query, scope: _Scope) -> Node:
        """One that is inexpressible is kept whole by itself, if it can stand alone."""
        try:
            return self.select(query, scope)
        except Inexpressible:
            tables = [self._schema.table(each.name) for each in query.find_all(exp.Table)]
            names = {each.alias_or_name.lower() for each in query.find_all(exp.Table, exp.Subquery)}
            is_own = (
                each.table.lower() in names
                if each.table
                else each.this.args.get("quoted")
                or any(self._schema.column(table or "", each.name) for table in tables)
                for each in query.find_all(exp.Column)
            )
            if len(query.selects) > 1 or query.is_star or None in tables or not all(is_own):
                raise
        head, values = _whole(self._schema, query.copy())
        return Node(f"{t.WHOLE_INSIDE}{head.removeprefix(t.WHOLE)})", values)

    def _template(self, expression: exp.Expr, scope: _Scope) -> Node:
        copy = expression.copy()
        found: list[Node] = []
        keeps_literals = (
            isinstance(copy, exp.DPipe | exp.Escape) or copy.name.lower() in _FORMATTING
        )

        def make_holes(parent: exp.Expr) -> None:
            for child in list(parent.iter_expressions()):
                if isinstance(child, exp.Distinct | exp.If) or isinstance(parent, exp.Escape):
                    make_holes(child)
                elif isinstance(parent, exp.Collate) and child is parent.expression:
                    child.replace(exp.var(child.name.upper()))
                elif not isinstance(child, exp.DataType | exp.Null | exp.Identifier | exp.JSONPath):
                    read = self.expression(child, scope)
                    if keeps_literals and t.is_literal(read.head):
                        child.replace(exp.var(read.head))
                    else:
                        child.replace(exp.var(f"‹{len(found)}›"))
                        found.append(read)

        make_holes(copy)
        text = re.sub(r"^(MIN|MAX)\(DISTINCT ", r"\1(", _text(copy))
        children = [found[int(number)] for number in re.findall(r"‹(\d+)›", text)]
        holes = (
            "c" if head[0] == "?" else "v" if t.is_literal(head) or t.is_query(head) else "e"
            for head, _ in children
        )
        head = re.sub(r"‹\d+›", lambda _: f"‹{next(holes)}›", text)
        head = t.COUNT if head == "COUNT(‹e›)" else "?" * isinstance(copy, _CONDITIONS) + head
        return Node(head, tuple(children))


def _whole(schema: Schema, query: exp.Expr) -> Node:
    """In lower case, with its tables' aliases numbered, and a hole for each value compared."""
    names = {each.alias.lower() for each in query.find_all(exp.Alias)}
    tables = [name for each in query.find_all(exp.Table) if (name := schema.table(each.name))]
    for column in list(query.find_all(exp.Column)):
        is_known = column.name.lower() in names or any(
            schema.column(x, column.name) for x in tables
        )
        is_value = bool(tables) or column.arg_key != "this"
        if is_value and not is_known and not column.table and column.this.args.get("quoted"):
            column.replace(exp.Literal.string(column.name))
    for identifier in query.find_all(exp.Identifier):
        name = re.sub("[A-Z]+", lambda match: match[0].lower(), identifier.name)
        identifier.set("this", name)
        identifier.set("quoted", quoted(name) != name)
    owners: dict[int, list[str]] = {}  # the tables that each column may be of
    renamed: list[tuple[exp.Column, str]] = []
    aliases = {
        id(each): f"t{number}"
        for number, each in enumerate(query.find_all(exp.Table, exp.Subquery, bfs=False), 1)
        if each.alias
    }
    for scope in traverse_scope(query):
        sources = dict(scope.references)
        for column in (each for each in scope.walk() if isinstance(each, exp.Column)):
            level = scope
            while column.table not in dict(level.references) and level.parent:
                level = level.parent
            source = dict(level.references).get(column.table)
            candidates = [source] if source else list(sources.values())
            owners[id(column)] = [schema.table(each.name) or "" for each in candidates]
            aliased = source if isinstance(source, exp.Table) else source and source.parent
            if aliased and id(aliased) in aliases:
                renamed.append((column, aliases[id(aliased)]))
    for column, alias in renamed:
        column.set("table", exp.to_identifier(alias))
    for each in query.find_all(exp.Table, exp.Subquery):
        if id(each) in aliases:
            each.args["alias"].set("this", exp.to_identifier(aliases[id(each)]))
    found = []
    for literal in list(query.find_all(exp.Literal)):
        parent, head = literal.parent, _literal(literal) or ""
        if isinstance(parent, exp.Predicate | exp.Limit) and t.is_literal(head):
            other = parent.this
            columns = [schema.column(table, other.name) for table in owners.get(id(other), ())]
            found.append((next((each.token for each in columns if each), ""), Node(head)))
            literal.replace(exp.var(f"‹{len(found) - 1}›"))
    text = _text(query)
    children = tuple(found[int(number)][1] for number in re.findall(r"‹(\d+)›", text))
    return Node(t.WHOLE + re.sub(r"‹(\d+)›", lambda m: f"‹={found[int(m[1])][0]}›", text), children)


def _parse(sql: str) -> exp.Query:
    try:
        statements = [each for each in _DIALECT.parse(sql) if each and each.key != "semicolon"]
    except ParseError as error:
        near = error.errors[0]["highlight"] if error.errors else sql[:20]
        raise InputError(f"the SQL is malformed near {near!r}") from None
    except SqlglotError:
        raise InputError("the SQL is malformed: a quote or a comment isn't closed") from None
    if len(statements) != 1 or not isinstance(statements[0], exp.Query):
        raise InputError("the query must be a single SELECT")
    return statements[0]


@functools.lru_cache(maxsize=20_000)
def read_query(schema: Schema, sql: str) -> Node:
    try:
        query = _parse(sql)
        try:
            return _Reader(schema).select(query)
        except Inexpressible:
            return _whole(schema, query)
    except RecursionError:
        raise InputError("the query is nested too deeply") from None
    except (SqlglotError, ArithmeticError) as error:
        raise InputError(f"the SQL is malformed: {error}") from None


@functools.lru_cache(maxsize=2000)
def is_ordered(sql: str) -> bool:
    try:
        return bool(_parse(sql).args.get("order"))
    except (InputError, RecursionError):
        return False


def formatted(sql: str) -> str:
    """With a line for each clause."""
    try:
        return transpile(sql, "sqlite", pretty=True)[0]
    except SqlglotError:
        return sql
