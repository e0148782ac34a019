"""A database's keys: those that its user gives, those that it declares, and those inferred."""

import functools
import math
import time
import tomllib
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Optional

import numpy as np

from my_library.errors import InputError
from my_library.sql.database import key_signs
from my_library.sql.database.key_signs import Samples, Traits
from my_library.sql.engines import Engine, Table
from my_library.sql.engines.base import in_quotes
from my_library.sql.form.tree import string
from my_library.sql.schema import Key, Schema

WEIGHTS = Path(__file__).with_name("key_weights.toml")
# Values are looked up in tables too long for their sample, for this long in all.
_LOOK_UP_SECONDS = 1.0
_MOST_ROWS_SCANNED = 1_000_000  # where no primary key finds them at once

GivenKey = tuple[str, Optional[str]]  # a column, and the one that it refers to, if any


class Keys(NamedTuple):
    wide: list[list[Key]]  # each with all of its pairs of columns
    inferred: frozenset[Key]


class Weigher:
    """A network of one hidden layer, which scripts/fit_keys.py fits."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self.threshold: float = fields["threshold"]
        self._names = list(fields["signs"])
        self._first = np.array(list(fields["signs"].values()))
        self._biases, self._second = np.array(fields["biases"]), np.array(fields["outputs"])

    def odds(self, signs: Mapping[str, float]) -> float:
        """Of this parent, against the column's referring to nothing."""
        units = np.array([signs[name] for name in self._names], float) @ self._first + self._biases
        # The first unit is linear, and goes straight to the score.
        return math.exp(units[0] + np.tanh(units[1:]) @ self._second)


@functools.cache
def _shipped_weigher() -> Weigher:
    return Weigher(tomllib.loads(WEIGHTS.read_text()))


def declared_keys(tables: Sequence[Table], schema: Schema) -> Iterator[list[Key]]:
    primary = {table.name: [f.name for f in table.fields if f.is_in_key] for table in tables}
    for table in tables:
        for other, columns, targets in table.keys:
            other = schema.table(other) or ""
            names = primary.get(other, ()) if None in targets else targets
            pairs = [
                (schema.column(table.name, child), schema.column(other, parent or ""))
                for child, parent in zip(columns, names, strict=False)
            ]
            parts = [(child.token, parent.token) for child, parent in pairs if child and parent]
            if len(parts) == len(columns):
                yield parts


def _can_look_up(child: Traits, parent: Traits) -> bool:
    size = parent.table.size
    is_cheap = parent.column.is_key or (size is not None and size <= _MOST_ROWS_SCANNED)
    return is_cheap and bool(child.tried and parent.values)


def looked_up_share(
    engine: Engine, child: Traits, parent: Traits, seconds: float
) -> Optional[float]:
    """The share of the child's values that the parent has, by the database itself."""
    if seconds <= 0 or not _can_look_up(child, parent):
        return None
    texts = {each if isinstance(each, str) else key_signs.as_text(each) for each in child.tried}
    if isinstance(next(iter(parent.cells)), str):
        literals = [string(each) for each in sorted(texts)]
    else:
        literals = [each for each in sorted(texts) if each.isascii() and each.isdigit()]
    if not literals:
        return 0
    name, table = in_quotes(parent.column.name), in_quotes(parent.table.name)
    query = f"SELECT DISTINCT {name} FROM {table} WHERE {name} IN ({', '.join(literals)})"
    try:
        return len(engine.read(f"{query} LIMIT {len(texts)}", seconds)) / len(texts)
    except InputError:
        return None


def _odds(weigher: Weigher, child: Traits, parent: Traits, share: Optional[float]) -> float:
    return 0 if share == 0 else weigher.odds(key_signs.signs_of(child, parent, share))


def _likeliest(odds: Mapping[Traits, float]) -> tuple[Traits, float]:
    """The likeliest parent, and its chance."""
    # A view repeats the ids of its tables, and would take half of their chance.
    of_tables = {parent: each for parent, each in odds.items() if not parent.table.definition}
    odds = of_tables if sum(of_tables.values()) > 1 else odds
    best = max(odds, key=odds.__getitem__)
    return best, odds[best] / (1 + sum(odds.values()))


def _likely_keys(
    engine: Engine, columns: Sequence[Traits], weigher: Weigher, settled: Collection[str]
) -> dict[Key, float]:
    """The likeliest key of each column that isn't `settled`, with its chance."""
    found, seconds_left = {}, _LOOK_UP_SECONDS
    for child, parents in key_signs.candidates(columns, settled):
        shares = {each: key_signs.sampled_share(child, each) for each in parents}
        unasked = {each for each in parents if shares[each] is None and _can_look_up(child, each)}
        # Only a parent that would be chosen if it had every value is worth a query.
        odds = {p: _odds(weigher, child, p, 1 if p in unasked else shares[p]) for p in parents}
        parent, chance = _likeliest(odds)
        while parent in unasked:
            start, seconds = time.monotonic(), seconds_left if odds[parent] > 1 else 0
            share = looked_up_share(engine, child, parent, seconds)
            seconds_left -= time.monotonic() - start
            unasked.remove(parent)
            odds[parent] = _odds(weigher, child, parent, share)
            parent, chance = _likeliest(odds)
        found[child.column.token, parent.column.token] = chance
    return {key: chance for key, chance in found.items() if chance >= found.get(key[::-1], 0)}


def find_keys(
    engine: Engine,
    tables: Sequence[Table],
    schema: Schema,
    samples: Samples,
    whole: Collection[str],
    given: Sequence[GivenKey] = (),
) -> Keys:
    """`whole` are the tables whose sample has every row."""
    keyless = {child for child, parent in given if parent is None}
    wide = [[(a, b)] for a, b in given if b and a in samples and b in samples]
    wide += (parts for parts in declared_keys(tables, schema) if parts[0][0] not in keyless)
    known = {pair for parts in wide for pair in parts}
    settled = {child for child, _ in (*known, *given)}
    columns, weigher = [*key_signs.traits_of(tables, schema, samples, whole)], _shipped_weigher()
    inferred: dict[Key, None] = {}
    for key, chance in _likely_keys(engine, columns, weigher, settled).items():
        # A key of one row to one row, once it is denied, mustn't come back the other way round.
        is_denied = key[1] in keyless and max(samples[key[0]].values(), default=1) == 1
        is_reversed = key[::-1] in known or key[::-1] in inferred or is_denied
        if chance >= weigher.threshold and not is_reversed:
            inferred[key] = None
    return Keys([*wide, *([key] for key in inferred)], frozenset(inferred))
