"""Right queries with one part dropped or changed, for the checker to learn from."""

import random
from collections.abc import Iterator, Sequence

from my_library.sql.form import operators
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.schema import Schema

_RIVALS = [
    (t.EQ, t.NE),
    (t.LT, t.GT, t.GE, t.LE),
    (t.IN, t.NOT_IN),
    (t.IS_NULL, t.NOT_NULL),
    (t.LIKE, t.NOT_LIKE),
    (t.AND, t.OR),
    (t.SUM, t.AVG, t.MAX, t.MIN, t.MEDIAN),
    (t.ASCENDING, t.DESCENDING),
    (t.MOST, t.LEAST),
    (t.LIMIT, t.NTH),
    (t.YEAR_OF, t.MONTH_OF, t.QUARTER_OF, t.WEEK_OF, t.DAY_OF, t.WEEKDAY, t.HOUR_OF),
    (t.CHANGE, t.GROWTH, t.RUNNING, t.SHARE_OF_ALL),
    (t.ONLY, t.SHARE),
    (t.PLUS, t.MINUS, t.TIMES),
    tuple(operators.DURATIONS),
]
_DROPPED = (t.WHERE, t.HAVING, t.MOST, t.LEAST, t.PER)


def _of_query(query: Node) -> Iterator[list[Node]]:
    clauses = query.children
    for clause in clauses:
        if clause.head in _DROPPED or (clause.head == t.ITEM and len(query.under(t.ITEM)) > 1):
            yield [t.query([each for each in clauses if each != clause])]
    ungrouped = [
        c
        for c in clauses
        if c.head in (t.ITEM, t.WHERE) and c.children[0] not in query.under(t.GROUP)
    ]
    if query.has(t.GROUP) and any(each.head == t.ITEM for each in ungrouped):
        yield [t.query(ungrouped)]
    if query.has(t.LIMIT):
        yield [t.query([c for c in clauses if c.head not in (t.LIMIT, t.ASCENDING, t.DESCENDING)])]


def _of_node(schema: Schema, each: Node, names: Sequence[str]) -> Iterator[list[Node]]:
    """Each kind of change, with the ways to make it."""
    if each.head == t.QUERY:
        yield from _of_query(each)
    for rivals in (some for some in _RIVALS if each.head in some):
        yield [Node(head, each.children) for head in rivals if head != each.head]
    if column := schema.columns.get(each.head):
        others = (schema.columns.get(name) for name in names if name != each.head)
        yield [Node(other.token) for other in others if other and other.kind == column.kind]
    is_wrapper = operators.of(each.head).role in (operators.OF_TOTAL, operators.WINDOW)
    if is_wrapper or each.head in (t.RATIO, t.PERCENTAGE, t.MINUS, t.TIMES, t.NOT, t.BAND):
        yield [each.children[0]]
    if each.head == t.VIA:
        yield [each.children[1]]
    if each.head == t.SUM and (column := schema.columns.get(each.children[0].head)):
        yield [t.node(t.COUNT, f"{column.table}.*")]
    if each.head == t.COUNT:
        tables = [name for name in names if name not in schema.columns]
        yield [t.node(t.COUNT, name) for name in tables if name != each.children[0].head]


def spoilt(
    schema: Schema, tree: Node, names: Sequence[str], count: int, draw: random.Random
) -> list[Node]:
    """`names` are the tables and columns that may take the place of the tree's own."""
    kinds = [(e, ways) for e in t.walk(tree) for ways in _of_node(schema, e, names) if ways]
    changes = ((old, draw.choice(ways)) for old, ways in draw.sample(kinds, min(count, len(kinds))))
    return [t.rewrite(tree, lambda n, a=old, b=new: b if n == a else n) for old, new in changes]  # type: ignore[misc]
