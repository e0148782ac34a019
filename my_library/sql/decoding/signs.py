"""Measures of how well a query fits its question. What each is worth is learnt."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from my_library.common.word_vectors import WordVectors
from my_library.languages import Question, turns
from my_library.languages.base import Comparison
from my_library.sql.database.source import Source
from my_library.sql.decoding import comparing, ranking
from my_library.sql.decoding.guesses import MEANING, SPELLING
from my_library.sql.explaining import fields
from my_library.sql.form import joins, slots
from my_library.sql.form import tree as t
from my_library.sql.question import english, linking
from my_library.sql.question.linking import PLAIN
from my_library.sql.schema import TEXT, Schema

_NO_LIKENESS, _NAMES_IT = 0.35, 0.8


class Context(NamedTuple):
    source: Source
    names: Sequence[str]  # those in the graph
    texts: Sequence[str]  # the same, in words
    likeness: np.ndarray  # (mentions, names)
    plain_likeness: np.ndarray  # the same, without the lexicon
    word_vectors: np.ndarray  # (mentions, both vectors)
    vectors: WordVectors
    may_give_up: bool = True


def _used(tree: t.Node, context: Context) -> tuple[np.ndarray, np.ndarray]:
    """Of the graph's names: those that are written, and those that its joins bring in too."""
    schema = context.source.schema
    found = [each for node in t.walk(tree) if (each := joins.reference(schema, node.head))]
    written = {
        e.column.token if e.column else f"{joins.table_of(schema, e.source)}.*" for e in found
    }
    implied = set(written)
    for query in (each for each in t.walk(tree) if each.head == t.QUERY):
        sources, conditions, _ = joins.plan(schema, query)
        implied |= {f"{joins.table_of(schema, each)}.*" for each in sources}
        implied |= {side.head for each in conditions for side in each.children}
    # A table is also meant by a column that holds its keys.
    keys = (key for each in found for key in schema.keys_of[joins.table_of(schema, each.source)])
    implied |= {f"{schema.columns[parent].table}.*" for child, parent in keys if child in written}
    return np.isin(context.names, list(written)), np.isin(context.names, list(implied))


def _content(question: Question, used: Sequence[int]) -> list[int]:
    spans = [question.links[index] for index in used]
    start = turns.start_of_last(linking.tidy(question.text))
    return [
        index
        for index, each in enumerate(question.links)
        if each.kind == PLAIN and each.text.lower() not in english.COMMON_WORDS
        if each.start >= start and not any(span.start <= each.start < span.end for span in spans)
    ]


def _has_an_operand_twice(tree: t.Node) -> bool:
    """As has a price minus itself. A query may group by what it shows."""
    return tree.head != t.QUERY and len(set(tree.children)) < len(tree.children)


def _mixes_keys(schema: Schema, tree: t.Node) -> bool:
    """As does one that looks for an account's id among those of customers."""
    if tree.head not in (t.IN, t.NOT_IN):
        return False
    a, b = (ranking.column_of(schema, side) for side in tree.children)
    return bool(a and b and a.domain != b.domain)


def _may_repeat(source: Source, tree: t.Node) -> bool:
    """As does a list of customers' names that has a line for each of their orders."""
    if tree.head != t.QUERY or tree.has(t.DISTINCT, t.GROUP, t.LIMIT, t.MOST, t.LEAST):
        return False
    shown = (source.found.samples.get(each.head) for each in tree.under(t.ITEM))
    return all(cells and len(cells) < 0.8 * cells.total() for cells in shown)


class Fit:
    """How well one tree fits its question."""

    def __init__(self, tree: t.Node, question: Question) -> None:
        self._tree, self._question = tree, question
        self._uses = slots.uses(question.context.source.schema, tree)
        self._written, self._implied = _used(tree, question.context)

    def comparison(self, reading: str) -> Comparison:
        used = [index for index, _ in self._uses]
        return comparing.comparison(self._question, reading, used, self._implied)

    @cached_property
    def loose_words(self) -> list[str]:
        context: Context = self._question.context
        words = _content(self._question, [index for index, _ in self._uses])
        best = (context.likeness[words] * self._implied).max(1)
        return [
            self._question.links[i].text.lower()
            for i, each in zip(words, best, strict=True)
            if each < _NO_LIKENESS
        ]

    @cached_property
    def mistaken_names(self) -> list[str]:
        """As in "the client named Kestrel", if the query has that as a brand, and no client."""
        context, mentions, found = self._question.context, self._question.links, []
        implied = self._implied
        for index, use in self._uses:
            value = mentions[index]
            earlier = [
                i for i, e in enumerate(mentions) if e.kind == PLAIN and e.end <= value.start
            ]
            earlier = [i for i in earlier if mentions[i].text.lower() not in ("named", "called")]
            if not (earlier and use.column and use.column.kind == TEXT and value.text[0].isupper()):
                continue
            word, likeness = mentions[earlier[-1]], context.likeness[earlier[-1]]
            between = linking.tidy(self._question.text)[word.end : value.start].strip(" '\"")
            as_table = (likeness * [name.endswith(".*") for name in context.names]).max()
            is_kind = as_table > max(_NO_LIKENESS, (likeness * implied).max() + 0.1)
            is_kind &= word.text.lower() not in english.COMMON_WORDS
            if between in ("", "named", "called") and is_kind:
                found.append(f"{word.text.lower()} called {value.text}")
        return found

    @cached_property
    def signs(self) -> dict[str, float]:
        context, mentions = self._question.context, self._question.links
        schema = context.source.schema
        uses = self._uses
        used = [index for index, _ in uses]
        unused = fields.unused(
            mentions, used, turns.start_of_last(linking.tidy(self._question.text))
        )
        written, implied = self._written, self._implied
        words = _content(self._question, used)
        likeness = context.likeness[words]
        best, best_used = likeness.max(1), (likeness * implied).max(1)
        plain_used = (context.plain_likeness[words] * implied).max(1)
        columns = [schema.columns.get(name) for name in context.names]
        support = context.likeness.max(0)[written & [not (c and c.is_key) for c in columns]]
        heads, faults = (
            [each.head for each in t.walk(self._tree)],
            list(ranking.faults(schema, self._tree)),
        )
        compared = [(mentions[i], c.column) for i, c in uses if c.column and c.column.kind == TEXT]
        values = [each.text for each in unused if each.kind == linking.VALUE]
        return {
            "unused_values": sum(not context.source.linker.is_ordinary(each) for each in values),
            "unused_names": sum(each.kind == linking.NAME for each in unused),
            "unused_numbers": sum(
                each.kind == linking.NUMBER and each.number != "1" for each in unused
            ),
            "unused_dates": sum(each.kind == linking.DATE for each in unused),
            "repeated_values": len(used) - len(set(used)),
            "absent_values": sum(
                not slots.linked_column(schema, m, column) for m, column in compared
            ),
            "guessed_values": sum(mentions[index].basis not in ("", SPELLING) for index in used),
            "better_names": float((best - best_used)[best > _NO_LIKENESS].sum()),
            "unused_named": int(((best > _NAMES_IT) & (best_used < 0.5)).sum()),
            "unasked_names": float((_NAMES_IT - support).clip(min=0).sum()),
            "least_asked": float(1 - support.min(initial=1)),
            "tables": sum(
                name.endswith(".*")
                for name, is_in in zip(context.names, implied, strict=True)
                if is_in
            )
            / 2,
            "repeated_items": len(self._tree.under(t.ITEM)) - len(set(self._tree.under(t.ITEM))),
            "unused_guesses": sum(
                any(m.basis not in ("", MEANING) and m.start == e.start for m in mentions)
                for e in (mentions[i] for i in words)
            ),
            "same_operands": sum(map(_has_an_operand_twice, t.walk(self._tree))),
            "unlike_keys": sum(_mixes_keys(schema, each) for each in t.walk(self._tree)),
            "siblings": float((plain_used - best_used).clip(min=0).sum()),
            "least_placed": float(1 - best_used.min(initial=1)),
            "may_repeat": _may_repeat(context.source, self._tree),
            "whole_rows": any(each.head.endswith(".*") for each in self._tree.under(t.ITEM)),
            "follows": bool(turns.start_of_last(self._question.text)),
            "length": len(heads) / 10,
            "subqueries": heads.count(t.QUERY) - 1,
            **{name: faults.count(name) for name in ranking.FAULTS},
        }
