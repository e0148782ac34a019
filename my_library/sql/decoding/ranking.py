"""Signs that a query isn't what its question asks, each with a cost in log-probability."""

from collections.abc import Iterator, Sequence
from typing import Optional

from my_library.sql.form import joins, operators
from my_library.sql.form import tree as t
from my_library.sql.question.linking import Mention, Naming
from my_library.sql.schema import TEXT, Column, Schema

_UNUSED_VALUE = 4.0
_UNUSED_COLUMN = 2.0
_UNUSED_TABLE = 2.0
FAULTS = {
    "unlike_sides": 4.0,
    "unjoined_tables": 4.0,
    "contradiction": 4.0,  # a column is to equal two values
    "echo": 3.0,  # the answer could only be a value that the question gave
}


def column_of(schema: Schema, tree: t.Node) -> Optional[Column]:
    """The one whose values the expression, or the subquery, has."""
    while tree.head in (t.QUERY, t.ITEM):
        tree = tree.children[0]
    return joins.column_of(schema, operators.core(tree))


def faults(schema: Schema, tree: t.Node) -> Iterator[str]:
    for each in t.walk(tree):
        if each.head in (t.EQ, t.NE, t.IN, t.NOT_IN):
            a, b = (column_of(schema, side) for side in each.children)
            if a and b and a.domain != b.domain and (TEXT in (a.kind, b.kind) or a.kind != b.kind):
                yield "unlike_sides"
        elif each.head == t.QUERY:
            sources, implied, _ = joins.plan(schema, each)
            joined = {joins.joined_sources(schema, c) for c in [*implied, *each.under(t.WHERE)]}
            if len(joined - {None}) < len(sources) - 1:
                yield "unjoined_tables"
            given = [
                condition.children[0]
                for condition in each.under(t.WHERE)
                if condition.head == t.EQ and t.slot_index(condition.children[1].head) is not None
            ]
            if all(item in given for item in each.under(t.ITEM)):
                yield "echo"
            if len(set(given)) < len(given):
                yield "contradiction"


def doubts(
    schema: Schema, tree: t.Node, mentions: Sequence[Mention], namings: Sequence[Naming]
) -> float:
    heads = {each.head for each in t.walk(tree)}
    unused = (m for i, m in enumerate(mentions) if m.is_value and t.slot(i) not in heads)
    cost = _UNUSED_VALUE * len(list(unused))
    found = [each for head in heads if (each := joins.reference(schema, head))]
    # A table is also meant by a column that holds its keys.
    columns = {token for _, c, _ in found if c for token in (c.token, c.domain)}
    tables = {joins.table_of(schema, each.source) for each in found}
    tables |= {schema.columns[token].table for token in columns if token in schema.columns}
    tables |= {head.removeprefix(t.FROM) for head in heads if head.startswith(t.FROM)}
    used = columns | {f"{table}.*" for table in tables}
    whole = " ".join(head for head in heads if head.startswith(t.WHOLE)).lower()
    for naming in namings:
        is_used = used & set(naming.tokens) or any(
            token.removesuffix(".*").rpartition(".")[2].lower() in whole for token in naming.tokens
        )
        if not is_used:
            is_table = any(token.endswith(".*") for token in naming.tokens)
            cost += _UNUSED_TABLE if is_table else _UNUSED_COLUMN
    return cost + sum(FAULTS[each] for each in faults(schema, tree))
