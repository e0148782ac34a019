"""Turns what a question means into SQL that is right for the data as it is stored."""

import re
from collections.abc import Sequence
from typing import Optional

from my_library.errors import InputError
from my_library.sql.database.source import Source
from my_library.sql.form import joins, period_slots, terms
from my_library.sql.form import tree as t
from my_library.sql.form.to_sql import item_names, write_query
from my_library.sql.form.tree import Node, node
from my_library.sql.passes import stored_values as stored
from my_library.sql.passes.fan_out import without_repeats
from my_library.sql.schema import DATE, DIGITS, FLAG, NUMBER, TEXT, TIME, Column, quoted
from my_library.sql.values.kinds import NUMERAL

_BY_SIZE = (t.LT, t.LE, t.GT, t.GE)
_ORDERS = (t.ASCENDING, t.DESCENDING, t.MOST, t.LEAST)
_ON_NUMBERS = (*_BY_SIZE, *_ORDERS, t.SUM, t.AVG, t.MIN, t.MAX, t.PLUS, t.MINUS, t.TIMES, t.OVER)
_ON_DATES = (*period_slots.BOUNDS, *_ORDERS, t.MIN, t.MAX, t.DAYS_BETWEEN, t.DAY_OF)


class Corrections:
    """`notes` tell the user what was assumed."""

    def __init__(self, source: Source) -> None:
        self._source, self._schema, self._profile = source, source.live, source.profile
        self.notes: list[str] = []

    def _column(self, leaf: Node) -> Optional[Column]:
        found = joins.reference(self._schema, leaf.head)
        return found.column if found else None

    def _date(self, column: Column, leaf: Node) -> Node:
        form, is_guess = self._profile.date_form(column)
        if is_guess:
            first = "day" if form.startswith("%d") else "month"
            note = (
                f"{column.token} could be read either way, and by the locale its {first} is first"
            )
            self.notes += [note] * (note not in self.notes)
        return stored.as_date(self._source, column, leaf)

    def _operand(self, tree: Node, place: int) -> Node:
        leaf, head = tree.children[place], tree.head
        column, other = self._column(leaf), tree.children[place - 1]
        is_join = head in (t.EQ, t.NE) and self._column(other) is not None
        if column is None or is_join:
            return leaf
        if column.kind in (DATE, TIME) and (head in _ON_DATES or head.startswith("STRFTIME")):
            if head[0] == "?" and not re.match(r"'\d{4}-", other.head) and t.is_literal(other.head):
                return leaf  # it is compared with a cell as that is stored
            is_a_day = head in (t.EQ, t.NE, t.LE, t.GT) and len(other.head) == 12
            has_times = is_a_day and not column.form and self._profile.is_sqlite
            if has_times and self._profile.may_have(column, "LENGTH({}) > 10"):
                return node("SUBSTR(‹e›, 1, 10)", self._date(column, leaf))
            return self._date(column, leaf)
        is_number = head in _ON_NUMBERS or (
            column.kind == DIGITS and head[0] == "?" and t.is_number(other.head)
        )
        is_number |= (
            column.kind == DIGITS
            and head in (t.EQ, t.NE)
            and other.head == t.QUERY
            and terms.is_aggregate(other.children[0])
        )
        if column.kind in (NUMBER, DIGITS) and is_number:
            return stored.as_number(self._source, column, leaf)
        return leaf

    def _equality(self, tree: Node, column: Column) -> Node:
        subject, value = tree.children
        text, cells = t.unquoted(value.head), self._source.cells
        if column.kind == FLAG and value.head == "1" and self._profile.is_sqlite:
            is_count = not column.formula and self._profile.may_have(column, "{} NOT IN (0, 1)")
            return node(t.NE if tree.head == t.EQ else t.EQ, subject, "0") if is_count else tree
        if text is None or column.kind not in (TEXT, DIGITS) or column.formula:
            return tree
        spellings = cells.spellings(column.token, text)
        if column.is_key and text in spellings:
            return tree
        options = [node(tree.head, subject, t.string(each)) for each in spellings or [text]]
        if not cells.knows_all(column.token) and not column.is_key:
            # The index may lack some spellings, so the database folds those that it can.
            foreign = [each for each in options if not each.children[1].head.isascii()]
            lowered = node(t.LOWER, node("TRIM(‹e›)", subject))
            options = [node(tree.head, lowered, t.string(text.strip().lower())), *foreign]
        return t.connected(t.OR if tree.head == t.EQ else t.AND, options)

    def _like(self, tree: Node) -> Node:
        """SQLite's LIKE ignores case only in ASCII."""
        subject, pattern = tree.children[0], tree.children[1].head
        forms = [pattern, pattern.lower(), pattern.upper(), pattern.title()]
        distinct = {re.sub("[A-Z]", lambda m: m[0].lower(), form): form for form in reversed(forms)}
        options = [node(tree.head, subject, each) for each in reversed(distinct.values())]
        return t.connected(t.AND if "NOT" in tree.head else t.OR, options)

    def _expression(self, tree: Node) -> Node:
        if tree.head == t.QUERY:
            return self._query(tree)
        if tree.head.startswith(t.WHOLE) or not tree.children:
            return tree
        read = [self._operand(tree, place) for place in range(len(tree.children))]
        children = [
            self._expression(c) if c == r else r for c, r in zip(tree.children, read, strict=True)
        ]
        column, head = self._column(tree.children[0]), tree.head
        if head in (t.EQ, t.NE) and column and children[0] == tree.children[0]:
            return self._equality(Node(head, tuple(children)), column)
        if " LIKE ‹v›" in head and t.is_literal(children[1].head):
            return self._like(Node(head, tuple(children)))
        text = t.unquoted(children[-1].head) or ""
        if head in _BY_SIZE and column and column.kind == DIGITS and NUMERAL.fullmatch(text):
            children[1] = Node(re.sub(r"[^-\d.]", "", text))
        if head == t.OVER:
            divisor = (
                children[1]
                if t.is_number(children[1].head)
                else node("NULLIF(‹e›, 0)", children[1])
            )
            return node("1.0 * ‹e› / ‹e›", children[0], divisor)
        if (
            head == t.NOT_IN
            and children[1].head == t.QUERY
            and not children[1].has(t.GROUP, t.LIMIT, *t.SET_OPERATIONS)
        ):
            # One NULL in its list would make it find nothing.
            (item,) = children[1].under(t.ITEM)
            if (listed := self._column(item)) and self._profile.may_be_null(listed):
                known = node(t.WHERE, node(t.NOT_NULL, item))
                children[1] = t.query(list(dict.fromkeys([*children[1].children, known])))
        return Node(head, tuple(children))

    def _may_be_null(self, tree: Node) -> bool:
        if tree.head in (t.COUNT, t.COUNT_DISTINCT):
            return False
        column = self._column(tree)
        is_made = (
            "CASE" in tree.head
            or "NULLIF" in tree.head
            or "PRINTF" in tree.head
            or "_IN(" in tree.head
        )
        return (
            self._profile.may_be_null(column)
            if column
            else is_made or any(map(self._may_be_null, tree.children))
        )

    def _respelt(self, query: Node) -> Node:
        """What is grouped, or listed once, is taken in one spelling."""
        counted = [each for each in t.walk(query, False) if each.head == t.COUNT_DISTINCT]
        leaves = query.under(t.GROUP) + query.under(t.ITEM) * query.has(t.DISTINCT)
        changes = {}
        for leaf in [*leaves, *(each.children[0] for each in counted)]:
            column = self._column(leaf)
            if (
                column
                and column.kind == TEXT
                and (one := stored.in_one_spelling(self._source, column, leaf))
            ):
                changes[node(t.COUNT_DISTINCT, leaf)] = node(t.COUNT_DISTINCT, one)
                heads = (t.ITEM, t.GROUP, t.ASCENDING, t.DESCENDING) if leaf in leaves else ()
                changes |= {node(head, leaf): node(head, one) for head in heads}
        return t.replace(query, changes)

    def _with_visible_columns(self, query: Node) -> Node:
        clauses = []
        for clause in query.children:
            found = (
                joins.reference(self._schema, clause.children[0].head)
                if clause.head == t.ITEM
                else None
            )
            table = joins.table_of(self._schema, found.source) if found and not found.column else ""
            if (
                found
                and table
                and any(name.startswith(f"{table}.") for name in self._source.hidden)
            ):
                columns = (each for each in self._schema.tables[table] if not each.formula)
                clauses += [
                    node(t.ITEM, each.token + found.source[len(table) :]) for each in columns
                ]
            else:
                clauses.append(clause)
        return t.query(clauses)

    def _query(self, query: Node) -> Node:
        if joins.is_cross_join(self._schema, query):
            tables = " and ".join(joins.plan(self._schema, query).sources)
            raise InputError(f"no key joins {tables}")
        query = self._respelt(self._with_visible_columns(query))
        clauses = list(map(self._expression, query.children))
        for place, clause in enumerate(clauses):
            is_lowest = clause.head == t.ASCENDING and query.has(t.LIMIT)
            if is_lowest and self._may_be_null(clause.children[0]):
                clauses[place] = node(t.ASCENDING, node("‹e› NULLS LAST", clause.children[0]))
        return without_repeats(self._source, t.query(clauses))

    def sql(self, filled: Node) -> str:
        """Raises `InputError` if no right query can be made of it."""
        tree = self._expression(terms.expanded(self._schema, self._source.terms, filled))
        aliases: Sequence[str] = ()
        if filled.head == t.QUERY:
            # A column of the answer keeps the name of what was asked for.
            items = (tree.children[1] if tree.head == t.DERIVED else tree).under(t.ITEM)
            named = zip(filled.under(t.ITEM), item_names(self._schema, filled), items, strict=False)
            if len(items) == len(filled.under(t.ITEM)):
                aliases = [
                    quoted(name.replace('"', "")) * (a != b and name != "*") for a, name, b in named
                ]
        return write_query(self._schema, tree, aliases)
