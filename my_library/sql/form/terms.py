"""The user's terms: columns that no table holds, and that stand for SQL."""

from collections.abc import Mapping
from typing import Optional

from my_library.errors import InputError
from my_library.sql.form import joins, operators
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import FLAG, NUMBER, Column, Schema


def tables_in(schema: Schema, tree: Node) -> list[str]:
    return joins.plan(schema, t.query([node(t.ITEM, tree)])).sources


def as_column(schema: Schema, name: str, formula: str, tree: Node) -> Column:
    """It belongs to the table that has a row for each of its values."""
    tables = tables_in(schema, (operators.totals(tree) or [tree])[0])
    if not tables:
        raise InputError("a term must name a column")
    if joins.is_cross_join(schema, t.query([node(t.ITEM, tree)])):
        raise InputError(
            f"no key joins {' and '.join(tables_in(schema, tree))}: add one under [keys]"
        )
    keys = (key for table in tables for key in schema.keys_of[table])
    parents = {schema.columns[b].table for a, b in keys if schema.columns[a].table in tables}
    table, is_condition = min(tables, key=parents.__contains__), operators.is_condition(tree.head)
    if schema.column(table, name):
        raise InputError(f"{table} has a column called {name} already")
    same = schema.columns.get(operators.core(tree).head)
    kind, truth = (FLAG, ("0", "1")) if is_condition else (same.kind if same else NUMBER, ())
    return Column(table, name, kind, domain=f"{table}.{name}", truth=truth, formula=formula)


class _Expansion:
    def __init__(self, schema: Schema, terms: Mapping[str, Node]) -> None:
        self._schema, self._terms = schema, terms

    def _measure(self, token: str, clauses: list[Node]) -> Node:
        """In revenue less refunds, an order without a refund must not drop out of the join."""
        tree, home = self._terms[token], self._schema.columns[token].table
        own = tables_in(self._schema, operators.totals(tree)[0])
        for each in operators.totals(tree)[1:]:
            if others := [table for table in tables_in(self._schema, each) if table not in own]:
                both = t.query([Node(t.FROM + home), node(t.ITEM, each)])
                path = joins.plan(self._schema, both).sources
                clauses += [Node((t.LEFT_JOIN if s in others else t.FROM) + s) for s in path]
                or_zero = node(t.OR_ZERO, each)
                tree = t.rewrite(tree, lambda n, old=each, new=or_zero: new if n == old else n)  # type: ignore[misc]
        return tree

    def expression(self, tree: Node, clauses: list[Node]) -> Node:
        first = tree.children[0].head if tree.children else ""
        term: Optional[Node] = self._terms.get(first)
        if term and operators.is_condition(term.head) and tree.head in (t.EQ, t.NE):
            is_wanted = (tree.head == t.EQ) == (tree.children[1].head == "1")
            # A row for which the condition is unknown doesn't meet it.
            found = self.expression(tree.children[0], clauses)
            return found if is_wanted else node("?‹c› IS NOT TRUE", found)
        if term and operators.is_total(term) and tree.head in (t.SUM, t.AVG, t.MIN, t.MAX):
            if tree.head == t.SUM or term.head == tree.head:
                return self.expression(tree.children[0], clauses)
            if term.head != t.SUM:
                name = self._schema.columns[first].name
                raise InputError(
                    f"{name} is a total already, and it is unclear over what to take it"
                )
            return self.expression(Node(tree.head, term.children), clauses)
        if tree.head in self._terms:
            is_measure = operators.is_total(self._terms[tree.head])
            found = self._measure(tree.head, clauses) if is_measure else self._terms[tree.head]
            return self.expression(found, clauses)
        if tree.head == t.QUERY:
            return self.query(tree)
        return Node(tree.head, tuple(self.expression(child, clauses) for child in tree.children))

    def query(self, query: Node) -> Node:
        added: list[Node] = []
        clauses = []
        for clause in query.children:
            found = Node(clause.head, tuple(self.expression(c, added) for c in clause.children))
            if (
                found != clause
                and found.head in (t.WHERE, t.MOST, t.LEAST)
                and operators.is_total(found)
            ):
                order = {t.MOST: t.DESCENDING, t.LEAST: t.ASCENDING}.get(found.head)
                added += [node(t.LIMIT, "1")] if order else []
                found = found._replace(head=order or t.HAVING)
            clauses.append(found)
        if clauses == list(query.children):
            return query
        expanded = t.query([*clauses, *dict.fromkeys(added)])
        plain = [each for each in expanded.under(t.ITEM) if not operators.is_total(each)]
        if operators.is_total(expanded) and not expanded.has(t.GROUP):
            # "The customer with the most revenue" needs a total for each customer.
            found_in = (joins.reference(self._schema, each.head) for each in plain)
            stars = [self._schema.tables[f.source] for f in found_in if f and not f.column]
            columns = [Node(c.token) for table in stars for c in table if not c.formula]
            groups = [each for each in plain if not joins.is_star(self._schema, each)] + columns
            return t.query([*expanded.children, *(node(t.GROUP, each) for each in groups)])
        return expanded


def expanded(schema: Schema, terms: Mapping[str, Node], tree: Node) -> Node:
    return _Expansion(schema, terms).expression(tree, []) if terms else tree
