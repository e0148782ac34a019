"""Reads SQL into a tree, in which equal queries that are written differently are the same."""

import functools
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Optional

from sqlglot import exp
from sqlglot.errors import SqlglotError

from my_library.errors import InputError
from my_library.sql.form import joins, operators, windows
from my_library.sql.form import tree as t
from my_library.sql.form.normal_form import Inexpressible, normal_query
from my_library.sql.form.short_forms import Patterns, Shortening
from my_library.sql.form.tree import Node, node
from my_library.sql.form.whole import ROW_IDS, literal_of, whole
from my_library.sql.schema import DATE, Column, Schema
from my_library.sql.syntax import parse, text_of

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
_SET_OPERATIONS = {exp.Union: t.UNION, exp.Intersect: t.INTERSECT, exp.Except: t.EXCEPT}
_ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod)
_CLAUSES = {"expressions", "distinct", "from_", "joins", "where", "group", "having", "order"}
# Their literals are formats, and not values that a question gives.
_FORMATTING = {"strftime", "substr", "substring", "round", "group_concat", "printf"}
_OWN_HOLES = {"COUNT(‹e›)": t.COUNT, "PERCENTILE(‹e›, ‹v›)": t.PERCENTILE}
_WINDOW_CALLS = {"sum": t.WINDOW_SUM, "avg": t.WINDOW_AVG, "lag": windows.LAG}
_PLACES = {"rank": windows.RANK, "dense_rank": windows.DENSE_RANK, "row_number": windows.ROW_NUMBER}
_FROM_THE_START = "ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW"
# Other ways to spell what an operator's row does.
_ALSO = {"FLOOR({0} / {1}) * {1}": t.BAND, "CURRENT_DATE": t.TODAY}


class _Scope(NamedTuple):
    sources: dict[str, str]  # by the names that the query gives them
    outputs: dict[str, exp.Expr]  # by their aliases
    outer: Optional["_Scope"]
    derived: Sequence[tuple[str, str]] = ()  # for a query of a query: its alias, and each output
    is_out_of_reach: bool = False  # a tree has no way to name its columns from here


def _bare(expression: exp.Expr) -> exp.Expr:
    while isinstance(expression, exp.Paren | exp.Subquery | exp.Alias):
        expression = expression.this
    return expression


def _binds_otherwise(expression: exp.Expr) -> bool:
    """Whether SQLite may group its operators in another way than sqlglot has."""
    children = list(expression.iter_expressions())
    if isinstance(expression, exp.DPipe):
        return any(isinstance(child, _ARITHMETIC) for child in children)
    is_chain = isinstance(expression, exp.Predicate) and not isinstance(expression, exp.Exists)
    return is_chain and any(isinstance(child, exp.Predicate | exp.Not) for child in children)


def _without_filter(filtered: exp.Filter) -> Optional[exp.Expr]:
    """These aggregates skip a NULL, so a CASE can do the filter's work."""
    total = filtered.this.copy()
    if (
        total.name.lower() not in ("count", "sum", "avg", "min", "max", "median")
        or len(total.expressions) != 1
    ):
        return None
    (inner,) = total.expressions
    if isinstance(inner, exp.Distinct):
        inner = inner.expressions[0]
    value = exp.Literal.number(1) if inner.is_star else inner.copy()
    inner.replace(exp.case().when(filtered.expression.this.copy(), value))
    return total


def _merged(tree: Node) -> Node:
    """Some common formulas are one token."""
    if tree.head == t.MINUS and {each.head for each in tree.children} == {"JULIANDAY(‹e›)"}:
        return node(t.DAYS_BETWEEN, *(each.children[0] for each in tree.children))
    heads = [each.head for each in t.walk(tree)]
    start = [t.OVER, "‹v› * ‹e›", "100.0", t.SUM, "CASE WHEN ‹c› THEN ‹v› ELSE ‹v› END"]
    if heads[:5] == start and heads[-4:] == ["1", "0", t.COUNT, t.ALL_ROWS]:
        return node(t.PERCENT, tree.children[0].children[1].children[0].children[0])
    return tree


class _Reader:
    def __init__(self, schema: Schema, takes_windows: bool = False) -> None:
        self._schema, self._takes_windows = schema, takes_windows

    def query(self, query: exp.Expr, outer: Optional[_Scope] = None) -> Node:
        if not isinstance(query, exp.SetOperation):
            return self.select(query, outer)
        is_all = not query.args.get("distinct")
        given = {name for name, value in query.args.items() if value}
        if given - {"this", "expression", "distinct"} or (is_all and type(query) is not exp.Union):
            raise Inexpressible
        apart = outer and outer._replace(is_out_of_reach=True)
        first, second = self.query(query.this, apart), self.select(query.expression, apart)
        if t.DERIVED in (first.head, second.head):
            raise Inexpressible
        head = t.UNION_ALL if is_all else _SET_OPERATIONS[type(query)]
        return Node(t.QUERY, (*first.children, node(head, second)))

    def select(self, select: exp.Expr, outer: Optional[_Scope] = None) -> Node:
        given = {name for name, value in select.args.items() if value}
        if not isinstance(select, exp.Select) or given - _CLAUSES - {"limit", "offset"}:
            raise Inexpressible
        # Of two with one alias, SQLite takes the first.
        outputs = {e.alias.lower(): e.this for e in reversed(select.expressions) if e.alias}
        source = select.args["from_"].this if "from_" in given else None
        if not isinstance(source, exp.Subquery) or "joins" in given:
            scope = _Scope({}, outputs, outer)
            return self._clauses(select, scope, self._from(select, scope))
        apart = outer and outer._replace(is_out_of_reach=True)
        inner = self.query(source.this, apart)
        if source.this.is_star or not (inner.head == t.QUERY or self._takes_windows):
            raise Inexpressible
        derived = [(source.alias.lower(), e.alias_or_name.lower()) for e in source.this.selects]
        return node(
            t.DERIVED, inner, self._clauses(select, _Scope({}, outputs, apart, derived), [])
        )

    def _clauses(self, select: exp.Select, scope: _Scope, clauses: list[Node]) -> Node:
        given, outputs = {name for name, value in select.args.items() if value}, scope.outputs
        plain = scope._replace(outputs={})
        items = [item for each in select.expressions for item in self._items(each, plain)]
        has_star = any(
            each.is_star and not isinstance(each, exp.Subquery) for each in select.expressions
        )
        # EXISTS ignores what is selected, unless that decides how many rows there are.
        is_aggregated = any(map(operators.is_total, items))
        is_plain = scope.sources and not is_aggregated and not given & {"having", "distinct"}
        if isinstance(select.parent, exp.Exists) and is_plain:
            items = [Node(joins.star(self._schema, next(iter(scope.sources.values()))))]

        def term(written: exp.Expr, prefers_outputs: bool) -> Node:
            expression = _bare(written)
            core = _bare(expression.this) if isinstance(expression, exp.Collate) else expression
            is_named = isinstance(core, exp.Column) and not core.table
            is_alias = prefers_outputs and is_named and core.name.lower() in outputs
            if (core.is_int or is_alias) and (has_star or core is not expression):
                raise Inexpressible
            if expression.is_int and 0 < expression.to_py() <= len(select.expressions):
                expression = select.expressions[expression.to_py() - 1]
            elif is_alias:
                expression = outputs[expression.name.lower()]
            else:
                return self.expression(expression, scope)
            return self.expression(expression, scope._replace(outputs={}))

        clauses += [node(t.ITEM, item) for item in items]
        if "distinct" in given:
            clauses.append(Node(t.DISTINCT))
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
            if any(operators.is_condition(h) or t.is_literal(h) or t.is_query(h) for h in heads):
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
            copies = sum(joins.table_of(self._schema, s) == table for s in scope.sources.values())
            if copies > 8 or part.this.alias_or_name.lower() in scope.sources:
                raise Inexpressible
            scope.sources[part.this.alias_or_name.lower()] = (
                f"{table}#{copies + 1}" if copies else table
            )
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
        if scope.derived:
            return [Node(t.output(index)) for index in range(len(scope.derived))]
        name = item.text("table").lower()
        joined = item.parent_select.args.get("joins", ()) if item.parent_select else ()
        if (name and name not in scope.sources) or any(join.args.get("using") for join in joined):
            raise Inexpressible
        sources = [scope.sources[name]] if name else scope.sources.values()
        return [Node(joins.star(self._schema, source)) for source in sources]

    def _column(self, column: exp.Column, scope: _Scope) -> Node:
        level: Optional[_Scope] = scope
        prefix, wanted, is_far = "", (column.table.lower(), column.name.lower()), False
        while level is not None:
            is_far |= level.is_out_of_reach or len(prefix) > 1
            for name, source in level.sources.items():
                table = joins.table_of(self._schema, source)
                found = self._schema.column(table, column.name)
                if found and wanted[0] in ("", name):
                    if is_far:
                        raise Inexpressible
                    return Node(prefix + found.token + source[len(table) :])
            for index, (alias, name) in enumerate(level.derived):
                if wanted in ((alias, name), ("", name)):
                    if prefix:
                        raise Inexpressible
                    return Node(t.output(index))
            if not column.table and wanted[1] in level.outputs:
                if prefix:
                    raise Inexpressible
                return self.expression(scope.outputs[wanted[1]], scope._replace(outputs={}))
            is_far |= bool(level.derived)
            level, prefix = level.outer, prefix + "^"
        is_name = wanted[1] in ROW_IDS or (is_far and "(" in column.name)
        if column.this.args.get("quoted") and not column.table and not is_name:
            return Node(t.string(column.name))
        raise Inexpressible

    def condition(self, expression: exp.Expr, scope: _Scope) -> Node:
        found = self.expression(expression, scope)
        if t.is_literal(found.head) or t.is_query(found.head):
            raise Inexpressible
        return found if operators.is_condition(found.head) else node(t.IS_TRUE, found)

    def expression(self, expression: exp.Expr, scope: _Scope) -> Node:
        each = _bare(expression)

        def read(name: str) -> Node:
            return self.expression(each.args[name], scope)

        if _binds_otherwise(each):
            raise Inexpressible
        if isinstance(each, exp.Is) and isinstance(_bare(each.expression), exp.Boolean):
            words = ("NOT " if each.args.get("negate") else "") + text_of(_bare(each.expression))
            return node(f"?‹e› IS {words}", read("this"))
        if (literal := literal_of(each)) is not None:
            if not t.is_literal(literal):
                raise Inexpressible
            return Node(literal)
        if isinstance(each, exp.Column) and not each.is_star:
            return self._column(each, scope)
        if isinstance(each, exp.Query):
            return self._subquery(each, scope)
        if isinstance(each, exp.Filter) and (total := _without_filter(each)):
            return self.expression(total, scope)
        if isinstance(each, exp.Window) and self._takes_windows:
            return self._window(each, scope)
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
            if not all(t.is_literal(value.head) for value in values):
                raise Inexpressible  # a column in a list has no affinity, as it would beside `=`
            return t.connected(t.OR, [node(t.EQ, read("this"), value) for value in values])
        if isinstance(each, exp.Exists):
            return node(t.EXISTS, read("this"))
        is_count = isinstance(each, exp.Anonymous) and each.name.lower() == "count"
        if is_count and all(arg.is_star or arg.is_number for arg in each.expressions):
            return node(t.COUNT, t.ALL_ROWS)
        return _merged(self._template(each, scope))

    def _window(self, window: exp.Window, scope: _Scope) -> Node:
        name, arguments = window.this.name.lower(), window.this.expressions
        if name == "lag" and [each.name for each in arguments[1:]] == ["1"]:
            arguments = arguments[:1]
        head = {0: _PLACES, 1: _WINDOW_CALLS}.get(len(arguments), {}).get(name)
        if head is None or window.args.get("alias"):
            raise Inexpressible
        order = []
        for each in window.args["order"].expressions if window.args.get("order") else ():
            if bool(each.args.get("desc")) == bool(each.args.get("nulls_first")):
                raise Inexpressible
            way = t.DESCENDING if each.args.get("desc") else t.ASCENDING
            order.append(node(way, self.expression(each.this, scope)))
        frame = None
        spec = text_of(window.args["spec"]).upper() if window.args.get("spec") else ""
        # It is the default too, wherever no two rows share a place, as no two groups do.
        is_grouped = window.parent_select is not None and window.parent_select.args.get("group")
        if spec and not (is_grouped and order and spec == _FROM_THE_START):
            rows = re.fullmatch(r"ROWS BETWEEN (\d+) PRECEDING AND CURRENT ROW", spec)
            if rows is None:
                raise Inexpressible
            frame = t.rows_frame(int(rows[1]))
        call = node(head, *(self.expression(each, scope) for each in arguments))
        apart = [self.expression(each, scope) for each in window.args.get("partition_by") or ()]
        return windows.over(call, apart, order, frame)

    def _subquery(self, query: exp.Query, scope: _Scope) -> Node:
        """One that is inexpressible is kept whole by itself, if it can stand alone."""
        try:
            return self.query(query, scope)
        except Inexpressible:
            tables = [self._schema.table(each.name) for each in query.find_all(exp.Table)]
            names = {each.alias_or_name.lower() for each in query.find_all(exp.Table, exp.Subquery)}
            is_own = (
                each.table.lower() in names
                if each.table
                else any(self._schema.column(table or "", each.name) for table in tables)
                or (each.this.args.get("quoted") and self._is_string(each, scope))
                for each in query.find_all(exp.Column)
            )
            if len(query.selects) > 1 or query.is_star or None in tables or not all(is_own):
                raise
        head, values = whole(self._schema, query.copy())
        return Node(f"{t.WHOLE_INSIDE}{head.removeprefix(t.WHOLE)})", values)

    def _is_string(self, column: exp.Column, scope: _Scope) -> bool:
        return t.is_literal(self._column(column, scope).head)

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
        text = re.sub(r"^(MIN|MAX)\(DISTINCT ", r"\1(", text_of(copy))
        children = [found[int(number)] for number in re.findall(r"‹(\d+)›", text)]
        holes = (
            "c"
            if operators.is_condition(head)
            else "v"
            if t.is_literal(head) or t.is_query(head)
            else "e"
            for head, _ in children
        )
        head = re.sub(r"‹\d+›", lambda _: f"‹{next(holes)}›", text)
        head = f"?{head}" if isinstance(copy, _CONDITIONS) else _OWN_HOLES.get(head, head)
        return Node(head, tuple(children))


def read_formula(schema: Schema, formula: str) -> Node:
    """An expression that stands in no query. A column needs its table only if several have one."""
    select = parse(f"SELECT {formula}\n")
    if not isinstance(select, exp.Select) or len(select.selects) > 1 or select.args.get("from_"):
        raise InputError("expected one expression, or one condition")
    inner = {each.alias_or_name.lower() for each in select.find_all(exp.Table)}
    tables = []
    for column in select.find_all(exp.Column):
        if column.parent_select is select or (column.table and column.table.lower() not in inner):
            named = [schema.table(column.table) or ""] if column.table else schema.tables
            holders = [
                table for table in named if column.is_star or schema.column(table, column.name)
            ]
            if len(holders) != 1 or not holders[0]:
                cause = (
                    f"is in {' and '.join(holders)}: name its table"
                    if holders[1:]
                    else "is no column"
                )
                raise InputError(f"{text_of(column)} {cause}")
            tables += holders
    try:
        scope = _Scope({table.lower(): table for table in tables}, {}, None)
        tree = _Reader(schema).expression(select.selects[0], scope)
        return Shortening(schema, _patterns()).scalars(tree)
    except Inexpressible:
        raise InputError("this SQL is too intricate for a term: make a view of it") from None


@functools.cache
def _patterns() -> Patterns:
    """Each operator's SQL is read as any other is, with columns and numbers in its holes."""
    schema = Schema([Column("t", f"hole{place}", DATE) for place in range(2)])
    rows = (row for row in operators.OPERATORS.values() if row.sql and row.english)
    # A quotient has many spellings, which `Shortening` knows.
    spellings = {r.sql: r.token for r in rows if r.token not in (t.RATIO, t.PERCENTAGE)} | _ALSO
    patterns = {}
    for sql, token in spellings.items():
        holes = operators.holes_of(token)
        fillers = [f"9876{i}" if hole == "n" else f"t.hole{i}" for i, hole in enumerate(holes)]
        read = _Reader(schema).expression(
            parse(f"SELECT {sql.format(*fillers)}").selects[0], _Scope({"t": "t"}, {}, None)
        )
        named = {Node(each): Node(f"{{{place}}}") for place, each in enumerate(fillers)}
        patterns[t.replace(read, named)] = token
    return patterns


def _without_ctes(query: exp.Query) -> exp.Query:
    """Each becomes a derived table where it is used."""
    query = query.copy()
    if (common := query.args.get("with_")) and not common.args.get("recursive"):
        for cte in list(common.expressions):
            if cte.args["alias"].columns:
                raise Inexpressible
            for table in list(query.find_all(exp.Table)):
                if (
                    table.name.lower() == cte.alias.lower()
                    and table.find_ancestor(exp.CTE) is not cte
                ):
                    table.replace(cte.this.subquery(table.alias_or_name))
        common.pop()
    return query


def _is_unwritable(tree: Node) -> bool:
    """A decoder has no tokens for it."""
    is_deep = tree.head == t.DERIVED and tree.children[0].head == t.DERIVED
    return is_deep or tree.head == t.WINDOWED


def _read(schema: Schema, query: exp.Query) -> Node:
    """A window that is none of the form's own leaves its query, or its subquery, whole."""
    shortening = Shortening(schema, _patterns())
    for takes_windows in (True, False) if query.find(exp.Window) else (False,):
        with suppress(Inexpressible):
            long = _Reader(schema, takes_windows).query(_without_ctes(query))
            tree = shortening.query(long, is_outermost=True)
            if not any(map(_is_unwritable, t.walk(tree))):
                return tree
    return whole(schema, query)


@functools.lru_cache(maxsize=50_000)
def read_query(schema: Schema, sql: str) -> Node:
    try:
        return _read(schema, parse(sql))
    except RecursionError:
        raise InputError("the query is nested too deeply") from None
    except (SqlglotError, ArithmeticError) as error:
        raise InputError(f"the SQL is malformed: {error}") from None
