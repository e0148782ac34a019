"""Tells whether a ranking's limit cuts through a tie. Only its rows can show that."""

from typing import NamedTuple, Optional

from my_library.sql.engines import Rows
from my_library.sql.form import joins
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import Schema


class Cut(NamedTuple):
    count: int  # type: ignore[assignment]
    figures: list[int]  # the columns that the rows are ranked by

    def with_one_more_row(self, query: str) -> Optional[str]:
        end = f" LIMIT {self.count}"
        return f"{query.removesuffix(end)} LIMIT {self.count + 1}" if query.endswith(end) else None

    def is_in_a_tie(self, found: Rows) -> bool:
        if len(found.rows) <= self.count:
            return False
        last, following = ([row[i] for i in self.figures] for row in found.rows[-2:])
        return last == following and None not in last


def cut_of(schema: Schema, shown: Node) -> Optional[Cut]:
    if shown.head != t.QUERY or shown.has(t.OFFSET, t.DISTINCT, *t.SET_OPERATIONS):
        return None
    items = [each for item in shown.under(t.ITEM) for each in joins.unstarred(schema, item)]
    keys, limits = shown.under(t.ASCENDING, t.DESCENDING), shown.under(t.LIMIT)
    if not keys or not limits or not limits[0].head.isdigit() or not set(keys) <= set(items):
        return None
    count = int(limits[0].head)
    return Cut(count, list(map(items.index, keys))) if count else None


def with_all_that_tie(tree: Node) -> Node:
    return t.query([node(t.TOP, *c.children) if c.head == t.LIMIT else c for c in tree.children])
