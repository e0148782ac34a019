"""Sets of variable bindings, and joins whose work is bounded."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence, Set
from typing import NamedTuple

from my_library.errors import InputError
from my_library.geoquery.facts import Value
from my_library.geoquery.terms import Variable

Row = tuple[Value, ...]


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
        return [tuple([row[place] for place in places]) for row in self.rows]

    def keep(self, wanted: Collection[Variable]) -> "Table":
        columns = tuple(column for column in self.columns if column in wanted)
        return self if columns == self.columns else Table(columns, set(self.values(columns)))

    def where(self, columns: Sequence[Variable], allowed: Set[Row]) -> "Table":
        pairs = zip(self.rows, self.values(columns), strict=True)
        return Table(self.columns, {row for row, key in pairs if key in allowed})


TRUE = Table((), {()})


class Joiner:
    """Joins tables, until a query has used up its allowance of rows."""

    def __init__(self, max_rows: int) -> None:
        self._max_rows = max_rows
        self._rows = 0

    def charge(self, rows: int) -> None:
        self._rows += rows
        if self._rows > self._max_rows:
            raise InputError(f"the query is too costly: it needs over {self._max_rows:,} rows")

    def join(self, left: Table, right: Table) -> Table:
        shared = [column for column in right.columns if column in left.columns]
        added = tuple(column for column in right.columns if column not in left.columns)
        self.charge(len(left.rows) + len(right.rows))
        matches = defaultdict(list)
        for key, rest in zip(right.values(shared), right.values(added), strict=True):
            matches[key].append(rest)
        keys = left.values(shared)
        self.charge(sum(len(matches[key]) for key in keys))
        rows = {
            row + rest for row, key in zip(left.rows, keys, strict=True) for rest in matches[key]
        }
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
