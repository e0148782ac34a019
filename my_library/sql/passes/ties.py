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

    def with_more_rows(self, query: str, more: int) -> Optional[str]:
        end = f" LIMIT {self.count}"
        longer = f"{query.removesuffix(end)} LIMIT {self.count + more}"
        return longer if query.endswith(end) else None

    def left_out(self, found: Rows) -> int:
        """How many of the rows past the limit tie with the last within it."""
        figures = [[row[i] for i in self.figures] for row in found.rows[self.count - 1 :]]
        return figures.count(figures[0]) - 1 if figures and None not in figures[0] else 0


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
