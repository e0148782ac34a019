"""Settles what a decoder may leave open: which key, date or truth value, and a pattern's signs."""

import re
from collections.abc import Sequence

from my_library.sql.database.source import Source
from my_library.sql.form import joins, period_slots, slots
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.question.english import stem
from my_library.sql.question.linking import VALUE, Mention
from my_library.sql.schema import DATE, TIME, Column, name_words


def _named(source: Source, column: Column, mentions: Sequence[Mention]) -> int:
    """How many words of the question are the column's own, and not its table's."""
    asked = {stem(each.text)[:4] for each in mentions}
    names = source.linker.names.get(column.token, [])
    words = {stem(word)[:4] for name in names for word in name.split()}
    usual = {stem(word)[:4] for word in f"{name_words(column.table)} id date at on time".split()}
    return len(asked & words - usual)


def _with_keys(source: Source, query: Node, mentions: Sequence[Mention]) -> Node:
    """Of two keys between the same tables, the plan would take the first."""
    schema, clauses = source.schema, list(query.children)
    for condition in joins.plan(schema, query).conditions:
        tables = {schema.columns[each.head].table for each in condition.children}
        keys = [
            k for k in schema.keys_of[min(tables)] if {schema.columns[c].table for c in k} == tables
        ]
        best = max(keys, key=lambda key: _named(source, schema.columns[key[0]], mentions))
        if best != keys[0]:
            clauses += [node(t.WHERE, each) for each in joins.conditions_of(schema, best)]
    return t.query(list(dict.fromkeys(clauses))) if clauses != list(query.children) else query


def settled(source: Source, tree: Node, mentions: Sequence[Mention]) -> Node:
    # A word that is also a stored value, but isn't used as one, may name a column.
    heads = {each.head for each in t.walk(tree)}
    mentions = [each for i, each in enumerate(mentions) if t.slot(i) not in heads]

    def change(each: Node) -> Node:
        if each.head == t.QUERY:
            return _with_keys(source, each, mentions)
        column = source.schema.columns.get(each.children[0].head) if each.children else None
        if column and column.truth and each.head == t.EQ:
            # As in "whose approval is 'No'".
            links = (m.links.get(column.token) for m in mentions if m.start and m.kind == VALUE)
            spelt = {t.string(link.cell) for link in links if link}
            if len(spelt) == 1 and slots.split_constant(each.children[1].head):
                return node(t.EQ, column.token, *spelt)
        is_dated = each.head in (*period_slots.BOUNDS, t.YEAR_OF, t.MONTH_OF, t.DAY_OF)
        is_dated &= not each.children[1:] or t.slot_index(each.children[1].head) is not None
        if (
            column
            and column.kind in (DATE, TIME)
            and is_dated
            and not _named(source, column, mentions)
        ):
            usual = source.default_dates.get(column.table, column.token)
            return node(each.head, usual, *each.children[1:])
        return each

    return t.rewrite(tree, change)


def with_literal_patterns(tree: Node, mentions: Sequence[Mention]) -> tuple[Node, list[Mention]]:
    """In "codes containing a_1", `_` is no wildcard."""
    escaped = list(mentions)

    def change(each: Node) -> Node:
        is_like = each.head in (t.LIKE, t.NOT_LIKE) and each.children[1].children
        index = t.slot_index(each.children[1].children[0].head) if is_like else None
        if index is None or not re.search("[_%]", mentions[index].text):
            return each
        text = re.sub(r"[_%!]", r"!\g<0>", mentions[index].text)
        escaped.append(Mention(mentions[index].kind, 0, 0, text))
        pattern = node(each.children[1].head, t.slot(len(escaped) - 1))
        return node(f"{each.head} ESCAPE '!'", each.children[0], pattern)

    return t.rewrite(tree, change), escaped
