"""Finds the form's short operators and clauses in a tree that has just been read from SQL."""

import re
from collections.abc import Mapping
from typing import Optional

from my_library.sql.form import empty_groups, joins, operators, windows
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import Schema

# The operators whose SQL isn't their token, each with that SQL's tree. Its leaves `{0}` are holes.
Patterns = Mapping[Node, str]

_CASES = ("CASE WHEN ‹c› THEN ‹e› END", "CASE WHEN ‹c› THEN ‹v› END")
_CASES_OR_ELSE = tuple(f"CASE WHEN ‹c› THEN ‹{hole}› ELSE ‹v› END" for hole in "ev")
_DIVISIONS = (t.OVER, "‹e› / ‹v›")
_AS_FRACTIONS = ("CAST(‹e› AS REAL)", "CAST(‹e› AS DOUBLE)")
_ORDERS = (t.ASCENDING, t.DESCENDING)


def _matches(pattern: Node, tree: Node, bound: dict[str, Node]) -> bool:
    if re.fullmatch(r"\{\d\}", pattern.head):
        return _whole(bound.setdefault(pattern.head, tree)) == _whole(tree)
    is_same_number = t.is_number(pattern.head) and t.is_number(tree.head)
    if pattern.head != tree.head and not (
        is_same_number and float(pattern.head) == float(tree.head)
    ):
        return False
    pairs = zip(pattern.children, tree.children, strict=False)
    return all(_matches(*pair, bound) for pair in pairs)


def _factor(tree: Node) -> tuple[str, Node]:
    """The 1.0 or 100.0 that makes a dividend a fraction, if it has one, and the rest of it."""
    if tree.head in _AS_FRACTIONS:
        return "1", tree.children[0]
    if tree.head in ("‹v› * ‹e›", "‹e› * ‹v›", "‹v› * ‹v›"):
        for number, rest in (tree.children, tree.children[::-1]):
            if number.head in ("1.0", "100.0"):
                return number.head[:-2], rest
            if number.head == "100" and _factor(rest)[0] == "1":
                return "100", _factor(rest)[1]
    return "", tree


def _whole(tree: Node) -> Node:
    return Node(tree.head[:-2]) if re.fullmatch(r"\d+\.0", tree.head) else tree


def _quotient(tree: Node) -> Node:
    dividend, divisor = tree.children
    factor, dividend = _factor(dividend)
    if divisor.head == "NULLIF(‹e›, ‹v›)" and divisor.children[1].head == "0":
        divisor = divisor.children[0]  # which is what SQLite does anyway
    if factor == "100":
        return node(t.PERCENTAGE, dividend, divisor)
    is_fraction = factor or (t.is_number(divisor.head) and "." in divisor.head)
    return node(t.RATIO, dividend, _whole(divisor)) if is_fraction else tree


def _filtered(total: Node, rows: Node) -> Optional[Node]:
    """An aggregate of a CASE. With `ELSE 0`, a sum of no rows is 0 and not NULL."""
    case, *rest = total.children
    if case.head in _CASES:
        condition, value = case.children
        is_count = total.head == t.COUNT and t.is_literal(value.head)
        inner = rows if is_count else node(total.head, value, *rest)
        return node(t.ONLY, inner, condition) if is_count or not t.is_literal(value.head) else None
    if case.head in _CASES_OR_ELSE and total.head == t.SUM and case.children[2].head == "0":
        condition, value, _ = case.children
        if value.head == "1":
            return node(t.ONLY, rows, condition)
        if not t.is_literal(value.head):
            return node(t.OR_ZERO, node(t.ONLY, node(t.SUM, value), condition))
    return None


def _window(tree: Node, series: windows.Series) -> Optional[Node]:
    """A short form is tried by spelling it out again."""
    found = next((each for each in t.walk(tree, False) if each.head == t.WINDOWED), None)
    if found is None:
        return None
    measures = found.children[0].children or found.under(t.DESCENDING)
    heads = (t.SHARE_OF_ALL, t.RANK, t.CHANGE, t.GROWTH, t.RUNNING)
    options = [node(head, measure) for measure in measures for head in heads]
    if (earlier := t.rows_before(found.children[-1].head)) is not None:
        options += [node(t.MOVING, measure, str(earlier + 1)) for measure in measures]
    return next((each for each in options if windows.spelt_out(each, series) == tree), None)


def _with_weekdays(query: Node) -> Node:
    for condition in query.under(t.WHERE):
        day = condition.children[0]
        pair = [node(t.WHERE, node(t.NE, day, each)) for each in ("'0'", "'6'")]
        if day.head == t.WEEKDAY and all(each in query.children for each in pair):
            weekday = node(t.WHERE, node(t.NOT, node(t.WEEKEND, *day.children)))
            return t.query([*(each for each in query.children if each not in pair), weekday])
    return query


class Shortening:
    def __init__(self, schema: Schema, patterns: Patterns) -> None:
        self._schema, self._patterns = schema, patterns

    def _rows(self, query: Node) -> Node:
        """A count of the query's rows."""
        counts = (each for each in operators.totals(query) if each.head == t.COUNT)
        own = next((e for e in counts if joins.is_star(self._schema, e.children[0])), None)
        sources, conditions, _ = joins.plan(self._schema, query)
        if own or not sources:
            return own or node(t.COUNT, t.ALL_ROWS)
        finest = joins.finest(self._schema, sources, {*conditions, *query.under(t.WHERE)})
        return node(t.COUNT, joins.star(self._schema, finest))

    def _scalar(self, tree: Node) -> Optional[Node]:
        for pattern, token in self._patterns.items():
            bound: dict[str, Node] = {}
            if pattern.head == tree.head and _matches(pattern, tree, bound):
                parts = zip(operators.holes_of(token), sorted(bound.items()), strict=True)
                return node(token, *(_whole(e) if hole == "n" else e for hole, (_, e) in parts))
        return None

    def scalars(self, tree: Node) -> Node:
        """For an expression that stands in no query."""
        tree = self._scalar(tree) or tree
        return Node(tree.head, tuple(map(self.scalars, tree.children)))

    def expression(self, tree: Node, rows: Node) -> Node:
        if t.is_query(tree.head):
            return self.query(tree)
        tree = self._scalar(tree) or tree
        tree = Node(tree.head, tuple(self.expression(each, rows) for each in tree.children))
        if tree.head in _DIVISIONS:
            tree = _quotient(tree)
        if tree.head in ("COALESCE(‹e›, ‹v›)", "IFNULL(‹e›, ‹v›)") and tree.children[1].head == "0":
            return node(t.OR_ZERO, tree.children[0])
        if tree.head == "‹e› * ‹v›" and tree.children[0].head in (t.RATIO, t.PERCENTAGE):
            return self._scaled(tree)
        if tree.head == t.PERCENTAGE:
            return self._share(tree)
        if operators.of(tree.head).role == operators.AGGREGATE and tree.head != t.PERCENT:
            return _filtered(tree, rows) or tree
        return tree

    def _scaled(self, tree: Node) -> Node:
        quotient, factor = tree.children
        is_percentage = quotient.head == t.RATIO and _whole(factor).head == "100"
        return self._share(Node(t.PERCENTAGE, quotient.children)) if is_percentage else tree

    def _share(self, tree: Node) -> Node:
        part, whole = tree.children
        part = part.children[0] if part.head == t.OR_ZERO else part
        if part.head != t.ONLY or part.children[0] != whole:
            return tree
        is_of_rows = whole.head == t.COUNT and joins.is_star(self._schema, whole.children[0])
        return node(t.PERCENT, part.children[1]) if is_of_rows else Node(t.SHARE, part.children)

    def _with_windows(self, query: Node) -> Node:
        series = windows.series_of(self._schema, query)

        def change(tree: Node) -> Node:
            if t.is_query(tree.head):
                return tree
            return _window(tree, series) or Node(tree.head, tuple(map(change, tree.children)))

        return Node(t.QUERY, tuple(map(change, query.children)))

    def query(self, query: Node, is_outermost: bool = False) -> Node:
        if query.head == t.DERIVED:
            inner, outer = map(self.query, query.children)
            return (
                self._ranked(inner, outer, is_outermost)
                or self._merged(inner, outer)
                or node(t.DERIVED, inner, outer)
            )
        if query.head != t.QUERY:
            return query
        rows = self._rows(query)
        short = _with_weekdays(t.query([self.expression(each, rows) for each in query.children]))
        is_windowed = operators.first(short, operators.WINDOW) is not None
        short = self._with_windows(short) if is_windowed else short
        short = empty_groups.as_every_group(self._schema, short)
        return self._naming_its_tables(short, query)

    def _naming_its_tables(self, short: Node, query: Node) -> Node:
        """A count of one table's rows may be all that names that table."""
        if short.has(t.EVERY) or short == query:
            return short
        named = joins.plan(self._schema, short).sources
        lost = [each for each in joins.plan(self._schema, query).sources if each not in named]
        return t.query([*short.children, *(Node(t.FROM + each) for each in lost)])

    def _merged(self, inner: Node, outer: Node) -> Optional[Node]:
        """A query that only adds windows to another's rows, as it often does to a CTE's."""
        closed = (t.LIMIT, t.DISTINCT, t.TOP, t.NTH, *t.SET_OPERATIONS)
        if inner.head != t.QUERY or inner.has(*closed) or operators.first(inner, operators.WINDOW):
            return None
        is_plain = not outer.has(t.WHERE, t.GROUP, t.DISTINCT) and not operators.is_total(outer)
        if not is_plain or not operators.first(outer, operators.WINDOW):
            return None
        items = {Node(t.output(i)): item for i, item in enumerate(inner.under(t.ITEM))}
        rest = [each for each in inner.children if each.head not in (t.ITEM, *_ORDERS)]
        whole = windows.without_windows(self._schema, outer)
        return self._with_windows(t.query([*t.replace(whole, items).children, *rest]))

    def _ranked(self, inner: Node, outer: Node, is_outermost: bool) -> Optional[Node]:
        """The rows of a query whose place is at most N, or is N."""
        if inner.head != t.QUERY or inner.has(t.LIMIT, t.DISTINCT, t.TOP, t.NTH, *t.SET_OPERATIONS):
            return None
        items = {Node(t.output(i)): item for i, item in enumerate(inner.under(t.ITEM))}
        outer = t.replace(outer, items)
        if len(outer.under(t.WHERE)) != 1 or any(
            each.head not in (t.ITEM, t.WHERE, *_ORDERS) for each in outer.children
        ):
            return None
        (condition,) = outer.under(t.WHERE)
        if condition.head not in (t.LE, t.EQ) or not condition.children[1].head.isdigit():
            return None
        own, count = condition.children
        place = windows.spelt_out(own, windows.Series((), ())) if own.head == t.RANK else own
        call = place.children[0].head if place.head == t.WINDOWED else None
        # It breaks a tie at random, where the form shows all that tie. In a subquery, whose rows
        # may be added up, that would be another answer.
        if call == windows.ROW_NUMBER and is_outermost:
            call = windows.RANK
        if call in (windows.RANK, windows.DENSE_RANK) and count.head == "1":
            head = t.TOP
        else:
            head = {(windows.RANK, t.LE): t.TOP, (windows.DENSE_RANK, t.EQ): t.NTH}.get(
                (call or "", condition.head), ""
            )
        order = [each for each in place.children if each.head in _ORDERS]
        apart = [node(t.ASCENDING, each) for each in place.under(t.PER)]
        wanted = [each for each in outer.children if each.head in _ORDERS]
        usual = ([*apart, *each][: len(wanted)] for each in (order, [node(t.ASCENDING, own)]))
        shown = [node(t.ITEM, each) for each in outer.under(t.ITEM)]
        if not head or not order or wanted not in usual or own in outer.under(t.ITEM):
            return None
        rest = [each for each in inner.children if each.head not in (t.ITEM, *_ORDERS)]
        per = [each for each in place.children if each.head == t.PER]
        short = t.query([*shown, *rest, *order, node(head, count), *per])
        return self._naming_its_tables(short, inner)
