"""Takes 'Bath', 'bath' and 'Bath ' for one value."""

import re
from collections import defaultdict
from typing import Optional

from my_library.sql.database.source import Source
from my_library.sql.form import operators
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.passes.context import Context
from my_library.sql.schema import DIGITS, FLAG, TEXT, Column
from my_library.sql.values.folding import folded

_MOST_RESPELT = 30


def _in_one_spelling(source: Source, column: Column, leaf: Node) -> Optional[Node]:
    """Where the column has a value in several spellings, the commonest stands for them all."""
    groups, counts = defaultdict(list), source.found.samples.get(column.token)
    for cell in source.cells.of(column.token):
        groups[folded(cell)].append(cell)
    varied = [cells for cells in groups.values() if len(cells) > 1]
    if not varied or counts is None or column.is_key:
        return None
    if len(varied) > _MOST_RESPELT or not source.cells.is_in_memory(column.token):
        return node(t.LOWER, node(t.TRIM, leaf))
    cases = []
    for cells in varied:
        usual, *others = sorted(
            cells, key=lambda c: (-counts[c], c != c.strip(), not c.istitle(), c)
        )
        cases += [(Node(t.string(each)), Node(t.string(usual))) for each in others]
    head = "CASE ‹e› " + "WHEN ‹v› THEN ‹v› " * len(cases) + "ELSE ‹e› END"
    return Node(head, (leaf, *(each for case in cases for each in case), leaf))


def grouped_in_one_spelling(tree: Node, context: Context) -> Node:
    """What is grouped, or listed once, is taken in one spelling."""

    def change(query: Node) -> Node:
        inside = list(t.walk(query, into_queries=False))
        counted = [each.children[0] for each in inside if each.head == t.COUNT_DISTINCT]
        leaves = [each.children[0] for each in inside if each.head in (t.GROUP, t.PER)]
        leaves += query.under(t.ITEM) if query.has(t.DISTINCT) else []
        changes: dict[Node, Node] = {}
        for leaf in [*leaves, *counted]:
            column = context.column(leaf)
            is_text = column is not None and column.kind == TEXT
            if column and is_text and (one := _in_one_spelling(context.source, column, leaf)):
                heads = (
                    (t.ITEM, t.GROUP, t.PER, t.ASCENDING, t.DESCENDING) if leaf in leaves else ()
                )
                changes |= {node(h, leaf): node(h, one) for h in (t.COUNT_DISTINCT, *heads)}
        return t.replace(query, changes) if changes else query

    return t.rewrite_queries(tree, change)


def _equality(tree: Node, column: Column, source: Source) -> Node:
    subject, value = tree.children
    text, cells = t.unquoted(value.head), source.cells
    if column.kind == FLAG and value.head == "1" and source.profile.is_sqlite:
        is_count = not column.formula and source.profile.may_have(column, "{} NOT IN (0, 1)")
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
        lowered = node(t.LOWER, node(t.TRIM, subject))
        options = [node(tree.head, lowered, t.string(text.strip().lower())), *foreign]
    return t.connected(t.OR if tree.head == t.EQ else t.AND, options)


def _like(tree: Node) -> Node:
    """SQLite's LIKE ignores case only in ASCII."""
    subject, pattern = tree.children[0], tree.children[1].head
    forms = [pattern, pattern.lower(), pattern.upper(), pattern.title()]
    distinct = {re.sub("[A-Z]", lambda m: m[0].lower(), form): form for form in reversed(forms)}
    options = [node(tree.head, subject, each) for each in reversed(distinct.values())]
    return t.connected(t.AND if tree.head in operators.MISMATCHES else t.OR, options)


def compared_in_every_spelling(tree: Node, context: Context) -> Node:
    """`city = 'Bath'` becomes `city IN ('Bath', 'bath')`."""

    def change(each: Node) -> Node:
        if each.head in (t.EQ, t.NE) and (column := context.column(each.children[0])):
            return _equality(each, column, context.source)
        is_like = each.head in (*operators.MATCHES, *operators.MISMATCHES)
        return _like(each) if is_like and t.is_literal(each.children[1].head) else each

    return t.rewrite(tree, change)
