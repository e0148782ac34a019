"""First questions to try on a database, of the kinds that people ask of one."""

import itertools
import re
from collections.abc import Iterator
from typing import Optional

from my_library.sql.database.source import Source
from my_library.sql.form import tree as t
from my_library.sql.form.tree import node
from my_library.sql.schema import DATE, NUMBER, TEXT, TIME, Column, name_words, plural, singular

_MOST_ROWS, _MOST_TABLES = 200_000, 3
# A column of numbers is only asked about if its name says that it measures something.
_SUMMED = re.compile(
    r"(amount|total|revenue|sales|cost|profit|spend|income|budget|quantity|units|hours|fare|tips?"
    r"|points|goals|views|clicks|population|payment|donation)( \w{3})?$"
)
_AVERAGED = re.compile(
    r"(price|salary|wage|pay|fee|rent|balance|age|score|rating|duration|minutes|distance|weight"
    r"|height|length|area|speed|temperature|capacity)( \w{2,3})?$"
)
_PLACE = re.compile(r"(city|town|country|region|county|district|department)$")
_WORDS = re.compile(r"(?:\b(?=[a-z]*[aeiouy])[a-z]{3,} ?){1,3}")

Draft = tuple[str, list[t.Node]]


def _items(*expressions: t.Node | str) -> list[t.Node]:
    return [node(t.ITEM, each) for each in expressions]


class _Table:
    def __init__(self, source: Source, name: str) -> None:
        self._source, self._name = source, name
        words = name_words(name.rpartition(".")[2]).removesuffix(" sheet")
        self._things = plural(words) if _WORDS.fullmatch(words) else None
        self._count = node(t.COUNT, f"{name}.*")
        joined = {token for key in source.live.keys for token in key}
        columns = source.found.schema.tables[name]
        self._columns = [c for c in columns if not c.is_key and c.token not in joined]

    def _first(self, pattern: re.Pattern[str], kind: str) -> Optional[Column]:
        columns = (c for c in self._columns if c.kind == kind)
        return next((c for c in columns if pattern.search(name_words(c.name))), None)

    def _category(self) -> Optional[Column]:
        samples = self._source.found.samples
        columns = [
            c
            for c in self._columns
            if c.kind == TEXT and c.is_category and len(samples[c.token]) > 2
            if _WORDS.fullmatch(name_words(c.name)) and "name" not in c.name.lower()
        ]
        return min(columns, key=lambda c: not _PLACE.search(name_words(c.name)), default=None)

    def _label(self, table: str) -> Optional[Column]:
        names = ("name", "title", "full name", f"{singular(name_words(table))} name")
        columns = self._source.found.schema.tables[table]
        return next((c for c in columns if name_words(c.name) in names), None)

    def _totals(self) -> Iterator[Draft]:
        if not (column := self._first(_SUMMED, NUMBER)):
            return
        total, words = node(t.SUM, column.token), name_words(column.name).removeprefix("total")
        words = f"total {words.strip()}".strip()
        is_shared = sum(c.name == column.name for c in self._source.live.columns.values()) > 1
        if self._things and (is_shared or words in ("total", "total amount", "total cost")):
            words += f" of {self._things}"
        if date := next((c for c in self._columns if c.kind in (DATE, TIME)), None):
            years = {str(cell)[:4] for cell in self._source.found.samples[date.token]}
            unit, head = ("year", t.YEAR_OF) if len(years) > 2 else ("month", t.MONTH_OF)
            period = node(head, date.token)
            yield (
                f"{words.capitalize()} per {unit}",
                [*_items(period, total), node(t.GROUP, period)],
            )
        if category := self._category():
            clauses = [*_items(category.token, total), node(t.GROUP, category.token)]
            yield f"What is the {words} for each {name_words(category.name)}?", clauses

    def _leaders(self) -> Iterator[Draft]:
        live = self._source.live
        for child, parent in live.keys_of[self._name]:
            other = live.columns[parent].table
            label, thing = self._label(other), singular(name_words(other))
            if other != self._name == live.columns[child].table and label and self._things:
                ranking = [node(t.GROUP, parent), node(t.DESCENDING, self._count)]
                clauses = [*_items(label.token), *ranking, node(t.LIMIT, "1")]
                yield f"Which {thing} has the most {self._things}?", clauses
                return

    def _extremes(self) -> Iterator[Draft]:
        if not (column := self._first(_AVERAGED, NUMBER)) or not self._things:
            return
        words = name_words(column.name)
        if (label := self._label(self._name)) and words != "age":
            clauses = [*_items(label.token), node(t.DESCENDING, column.token), node(t.LIMIT, "5")]
            yield f"Which 5 {self._things} have the highest {words}?", clauses
        yield f"What is the average {words} of {self._things}?", _items(node(t.AVG, column.token))

    def _counts(self) -> Iterator[Draft]:
        if self._things and (category := self._category()):
            words = name_words(category.name)
            clauses = [*_items(category.token, self._count), node(t.GROUP, category.token)]
            each = "in each" if _PLACE.search(words) else "for each"
            yield f"How many {self._things} are there {each} {words}?", clauses
        if self._things:
            yield f"How many {self._things} are there?", _items(self._count)

    def kinds(self) -> list[list[Draft]]:
        return [
            list(each()) for each in (self._totals, self._leaders, self._counts, self._extremes)
        ]


def starters(source: Source) -> Iterator[tuple[str, t.Node]]:
    """One of each kind comes before a second of any."""
    sizes = {name: each.size or 0 for name, each in source.found.tables.items()}
    names = [name for name in source.live.tables if sizes.get(name, _MOST_ROWS) < _MOST_ROWS]
    names.sort(key=lambda name: (-len(source.live.keys_of[name]), -sizes[name], name))
    tables = [_Table(source, name).kinds() for name in names[:_MOST_TABLES]]

    def in_turns(lists: list[list[Draft]]) -> list[Draft]:
        return list(filter(None, itertools.chain(*itertools.zip_longest(*lists))))

    kinds = [in_turns(list(drafts)) for drafts in zip(*tables, strict=True)]
    return ((question, t.query(clauses)) for question, clauses in in_turns(kinds))
