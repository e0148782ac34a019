"""Sets of variable bindings, and joins whose work is bounded."""

import functools
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence, Set
from operator import itemgetter
from typing import NamedTuple

from my_library.errors import InputError
from my_library.geoquery._values import Row
from my_library.geoquery.terms import Variable


class Table(NamedTuple):
    columns: tuple[Variable, ...]
    rows: Set[Row]

    def values(self, columns: Sequence[Variable]) -> list[Row]:
        """Those columns of each row, in the order of `rows`."""
        try:
            places = [self.columns.index(column) for column in columns]
        except ValueError:
            unbound = next(column for column in columns if column not in self.columns)
            raise InputError(f"nothing gives the variable {unbound.name} a value") from None
        if len(places) < 2:
            return [(row[places[0]],) for row in self.rows] if places else [()] * len(self.rows)
        return list(map(itemgetter(*places), self.rows))

    def keep(self, wanted: Collection[Variable]) -> "Table":
        columns = tuple(column for column in self.columns if column in wanted)
        return self if columns == self.columns else Table(columns, set(self.values(columns)))

    def where(self, columns: Sequence[Variable], allowed: Set[Row]) -> "Table":
        pairs = zip(self.rows, self.values(columns), strict=True)
        return Table(self.columns, {row for row, key in pairs if key in allowed})


TRUE = Table((), {()})


def _index(
    table: Table, keys: tuple[Variable, ...], rest: tuple[Variable, ...]
) -> dict[Row, list[Row]]:
    matches = defaultdict(list)
    for key, values in zip(table.values(keys), table.values(rest), strict=True):
        matches[key].append(values)
    return matches


# Only the facts' own relations are frozen, and queries join the same few again and again.
_index_of_relation = functools.lru_cache(maxsize=256)(_index)


TOO_COSTLY = "the query is too costly"


class TooCostly(InputError):
    def __init__(self, max_rows: int) -> None:
        super().__init__(f"{TOO_COSTLY}: it needs over {max_rows:,} rows")


class Joiner:
    """Joins tables, until a query has used up its allowance of rows."""

    def __init__(self, max_rows: int) -> None:
        self._max_rows = max_rows
        self._rows = 0
        self.depth = 0  # of the rules that are being worked out for this query alone

    def charge(self, rows: int) -> None:
        self._rows += rows
        if self._rows > self._max_rows:
            raise TooCostly(self._max_rows)

    def join(self, left: Table, right: Table) -> Table:
        if left is TRUE:
            return right
        shared = [column for column in right.columns if column in left.columns]
        added = tuple(column for column in right.columns if column not in left.columns)
        self.charge(len(left.rows) + len(right.rows))
        index = _index_of_relation if isinstance(right.rows, frozenset) else _index
        matches = index(right, tuple(shared), added)
        found = [matches.get(key, ()) for key in left.values(shared)]
        self.charge(sum(map(len, found)))
        rows = {row + rest for row, rests in zip(left.rows, found, strict=True) for rest in rests}
        return Table(left.columns + added, rows)

    def join_all(self, table: Table, others: Iterable[Table], wanted: Set[Variable]) -> Table:
        """Takes connected and small tables first, and drops each column once it is done with."""
        pending = list(others)
        while pending:
            bound = set(table.columns)
            costs = [
                (not bound.issuperset(t.columns), bound.isdisjoint(t.columns), len(t.rows))
                for t in pending
            ]
            table = self.join(table, pending.pop(costs.index(min(costs))))
            table = table.keep({*wanted, *(column for t in pending for column in t.columns)})
        return table
