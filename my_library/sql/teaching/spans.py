"""A query as a tree to align with its question's words.

A value and a subquery of one column can change places if they are of one domain, and conditions
can if they are on one table.
"""

from collections.abc import Sequence
from typing import Optional

from my_library.languages.trees import Tree
from my_library.sql.form import operators
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.question.linking import PLAIN, Mention
from my_library.sql.schema import Schema

_CHILD = Node("")
_NOWHERE: frozenset[str] = frozenset()


def words_of(mentions: Sequence[Mention]) -> list[str]:
    return [each.text.lower() if each.kind == PLAIN else each.text for each in mentions]


def _tables(schema: Schema, condition: Node) -> frozenset[str]:
    columns = (schema.columns.get(each.head) for each in t.walk(condition, into_queries=False))
    tables = {column.table for column in columns if column}
    return frozenset(f"on {table}" for table in tables) if len(tables) == 1 else _NOWHERE


def tree_of(schema: Schema, query: Node, mentions: Sequence[Mention]) -> Tree:
    """`query` has slots for the mentions."""

    def build(node: Node, compared: str = "") -> Tree:
        kinds = frozenset({compared}) if compared else _NOWHERE
        if (index := t.slot_index(node.head)) is not None:
            place = (index, index + 1)
            return Tree((compared or "value",), (), kinds, mentions[index].text, (place,))
        labels, children = [], []

        def own(part: Node, domain: str = "") -> Node:
            """What isn't a phrase of its own is said among this node's words."""
            is_phrase = part.head == t.QUERY or operators.is_condition(part.head)
            if part is not node and (is_phrase or t.slot_index(part.head) is not None):
                children.append(build(part, domain))
                return _CHILD
            is_match = part.head in (t.EQ, t.IN)
            column = schema.columns.get(part.children[0].head) if is_match else None
            if not is_match and part.head not in (t.QUERY, t.ITEM, t.WHERE):
                labels.append(part.head)
            inner = (own(each, column.domain if column else "") for each in part.children)
            return Node(part.head, tuple(inner))

        outline = own(node)
        if node.head == t.QUERY:
            items = node.under(t.ITEM)
            column = schema.columns.get(items[0].head) if len(items) == 1 else None
            kinds = frozenset({column.domain}) if column else _NOWHERE
        elif operators.is_condition(node.head):
            kinds = _tables(schema, node)
        return Tree(tuple(labels) or (node.head,), tuple(children), kinds, outline)

    return Tree(("question",), (build(query),))


def query_of(tree: Tree, mentions: Sequence[Mention]) -> Optional[Node]:
    """Nothing, unless the mentions still have each of its values."""
    slots = {mention.text: Node(t.slot(index)) for index, mention in enumerate(mentions)}

    def write(node: Tree) -> Node:
        if node.places:
            return slots[node.content]
        children = iter(node.children)

        def fill(part: Node) -> Node:
            if part.head in (t.EQ, t.IN) and t.slot_index(part.children[1].head) is not None:
                return part._replace(head=t.EQ)
            # A subquery of a plain column may have many rows.
            items = part.children[1].under(t.ITEM) if part.head == t.EQ else []
            if items and not items[0].children:
                return part._replace(head=t.IN)
            return write(next(children)) if part == _CHILD else part

        return t.rewrite(node.content, fill)

    is_whole = all(node.content in slots for node in tree.walk() if node.places)
    return write(tree.children[0]) if is_whole else None
