"""Settles what a decoder may leave open: which key, date or truth value, and a pattern's signs."""

import re
from collections.abc import Sequence

from my_library.sql.database.source import Source
from my_library.sql.form import joins, operators, period_slots, slots
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.passes.context import Context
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


def _unused(tree: Node, context: Context) -> list[Mention]:
    """A word that is also a stored value, but isn't used as one, may name a column."""
    heads = {each.head for each in t.walk(tree)}
    return [each for i, each in enumerate(context.mentions) if t.slot(i) not in heads]


def with_named_keys(tree: Node, context: Context) -> Node:
    mentions = _unused(tree, context)
    return t.rewrite_queries(tree, lambda query: _with_keys(context.source, query, mentions))


def with_spelt_truths(tree: Node, context: Context) -> Node:
    """As in "whose approval is 'No'", the question may spell the value of a yes-or-no column."""
    mentions, columns = _unused(tree, context), context.source.schema.columns

    def change(each: Node) -> Node:
        column = columns.get(each.children[0].head) if each.head == t.EQ else None
        if not column or not column.truth or not slots.split_constant(each.children[1].head):
            return each
        links = (m.links.get(column.token) for m in mentions if m.start and m.kind == VALUE)
        spelt = {t.string(link.cell) for link in links if link}
        return node(t.EQ, column.token, *spelt) if len(spelt) == 1 else each

    return t.rewrite(tree, change)


def with_default_dates(tree: Node, context: Context) -> Node:
    """Where the question names none of a table's dates, the definitions say which it means."""
    source, mentions = context.source, _unused(tree, context)

    def change(each: Node) -> Node:
        is_period = operators.of(each.head).gives == operators.PERIOD
        is_bound = (
            each.head in period_slots.BOUNDS and t.slot_index(each.children[1].head) is not None
        )
        column = source.schema.columns.get(each.children[0].head) if is_period or is_bound else None
        if not column or column.kind not in (DATE, TIME) or _named(source, column, mentions):
            return each
        return node(
            each.head, source.default_dates.get(column.table, column.token), *each.children[1:]
        )

    return t.rewrite(tree, change) if source.default_dates else tree


def with_literal_patterns(tree: Node, context: Context) -> Node:
    """In "codes containing a_1", `_` is no wildcard."""

    def change(each: Node) -> Node:
        is_like = each.head in (t.LIKE, t.NOT_LIKE) and each.children[1].children
        index = t.slot_index(each.children[1].children[0].head) if is_like else None
        if index is None or not re.search("[_%]", context.mentions[index].text):
            return each
        mention = context.mentions[index]
        text = re.sub(r"[_%!]", r"!\g<0>", mention.text)
        context.mentions = [*context.mentions, Mention(mention.kind, 0, 0, text)]
        pattern = node(each.children[1].head, t.slot(len(context.mentions) - 1))
        return node(f"{each.head} ESCAPE '!'", each.children[0], pattern)

    return t.rewrite(tree, change)
