"""Keeps a measure to its grain.

An invoice's total can be split by its customer, since each invoice has one. It can't be split by
genre, which its lines have: "sales of Rock" would count every invoice with any Rock in it.
"""

import itertools
import math
from contextlib import suppress
from typing import Optional

from my_library.errors import InputError
from my_library.sql.explaining.reading import in_words
from my_library.sql.form import joins
from my_library.sql.form import tree as t
from my_library.sql.form.to_sql import write_query
from my_library.sql.form.tree import Node, node
from my_library.sql.passes.context import Context
from my_library.sql.passes.fan_out import Join
from my_library.sql.schema import NUMBER, Column, Key, name_words, singular

_MOST_AMOUNTS, _ROWS_COMPARED, _SECONDS = 6, 40, 1.0
# With one of these, the question itself asks for whole rows: "invoices that contain any Rock".
_WHOLE_ROWS = {"with", "that", "who", "whose", "containing", "including", "having"}


def _finer_measure(context: Context, measure: Column, key: Key) -> Optional[Node]:
    """What of the referring table's rows adds up to the measure, going by the data itself."""
    schema, engine = context.schema, context.source.engine
    child = schema.columns[key[0]].table
    in_keys = {token for each in schema.keys_of[child] for token in each}
    amounts = [
        Node(c.token)
        for c in schema.tables[child]
        if c.kind == NUMBER and not c.is_key and not c.formula and c.token not in in_keys
    ][:_MOST_AMOUNTS]
    products = [node(t.TIMES, *pair) for pair in itertools.combinations(amounts, 2)]
    options = amounts + products
    options += [
        node(t.TIMES, product, node("‹v› - ‹e›", "1", each))
        for product in products
        for each in amounts
        if each not in product.children
    ]
    items = [node(t.MIN, measure.token), *(node(t.SUM, each) for each in options)]
    clauses = [node(t.WHERE, joins.equality(*key)), node(t.GROUP, key[1])]
    trial = t.query(
        [*(node(t.ITEM, e) for e in items), *clauses, node(t.LIMIT, str(_ROWS_COMPARED))]
    )
    with suppress(InputError, TypeError, ValueError):
        found = engine.read(write_query(schema, trial), _SECONDS) if engine and options else []
        rows = [row for row in found if row[0]]
        for place, option in enumerate(options if rows else (), 1):
            if all(math.isclose(float(r[0]), float(r[place] or 0), abs_tol=0.05) for r in rows):
                return option
    return None


def _splitting(query: Node) -> list[Node]:
    """What chooses or groups the rows that are totalled."""
    inner = (e.children[1] for e in t.walk(query, False) if e.head in (t.ONLY, t.SHARE))
    return [*query.under(t.WHERE, t.GROUP, t.MOST, t.LEAST), *inner]


def _asks_for_whole_rows(thing: str, context: Context) -> bool:
    words = [singular(each.text.lower()) for each in context.mentions]
    pairs = itertools.pairwise(words)
    return any(word == thing.split()[-1] and after in _WHOLE_ROWS for word, after in pairs)


def _at_its_grain(query: Node, context: Context) -> Node:
    schema = context.schema
    totals = [each for each in t.walk(query, False) if each.head == t.SUM]
    join = Join(context.source, query) if totals else None
    if join is None or len(join.sources) < 2:
        return query
    splitting = (each for each in _splitting(query) if not joins.joined_sources(schema, each))
    named = {s for each in splitting for s in joins.sources_in(schema, each)}
    for total in dict.fromkeys(totals):
        measure = context.column(total.children[0])
        if measure is None or measure.formula or measure.table not in join.sources:
            continue
        fixed = join.fixed_by([measure.table], within_a_group=False)
        if not (finer := sorted(named - fixed)):
            continue
        thing, name = singular(name_words(measure.table)), name_words(measure.name)
        other = singular(name_words(joins.table_of(schema, finer[0])))
        is_grouped = joins.sources_in(schema, *query.under(t.GROUP)) - fixed
        if not is_grouped and _asks_for_whole_rows(thing, context):
            context.note(f"Each {thing} that has any such {other} counts once, and in full")
            continue
        keys = [
            key
            for key in schema.keys_of[measure.table]
            if schema.columns[key[0]].table in join.sources - fixed
        ]
        caches, token = context.source.caches, ("grain", measure.token, *keys[:1])
        if token not in caches:
            caches[token] = _finer_measure(context, measure, keys[0]) if keys else None
        if caches[token] is None:
            context.decline(f"the {name} is that of a whole {thing}, and can't be split by {other}")
        else:
            query = t.replace(query, {total: node(t.SUM, caches[token])})
            context.note(
                f"The {name} is that of a whole {thing}, so {in_words(schema, caches[token])} "
                "was added up in its place"
            )
    return query


def at_its_grain(tree: Node, context: Context) -> Node:
    return t.rewrite_queries(tree, lambda query: _at_its_grain(query, context))
