"""Makes a typed table of a region of the sheet, and says what was left out or assumed."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np
from duckdb import DuckDBPyConnection

from my_library.sql.engines.base import in_quotes
from my_library.sql.engines.sheets import column_types
from my_library.sql.engines.sheets.column_types import Column, Typed, Usual
from my_library.sql.engines.sheets.grid import FEW_ROWS, Grid, packed, rows_of_text
from my_library.sql.engines.sheets.layout import Region
from my_library.sql.engines.sheets.summaries import TOTAL_WORDS, Summaries
from my_library.sql.schema import name_words, string
from my_library.sql.values import names, units
from my_library.sql.values.columns import Habits
from my_library.sql.values.remarks import (
    ColumnSettings,
    LeftOut,
    SheetSettings,
    TableRemarks,
    listed,
)

_SECTION = -1  # the place of the column that is made of headings
_ROWS_SAMPLED, _MOST_SUMMARIES = 1000, 20_000
_DITTOS = ('"', "''", "”", "〃", "„", '-"-', "ditto", "do.", "dito", "idem", "same as above")
_DITTOS_IN_SQL = f"({', '.join(map(string, _DITTOS))})"
_IS_ORDINAL = re.compile(r"\b(year|month|week|day|quarter|rank|line|item|pos)$|^column 1$")


def _cell(place: int) -> str:
    return "section" if place == _SECTION else f"c{place}"


def _joined(rows: Iterable[LeftOut]) -> list[LeftOut]:
    found: list[LeftOut] = []
    for each in sorted(rows):
        if found and (found[-1].last + 1, found[-1].what) == (each.first, each.what):
            columns = list(dict.fromkeys([*found[-1].columns, *each.columns]))
            found[-1] = found[-1]._replace(last=each.last, columns=columns)
        else:
            found.append(each)
    return found


class TableMaker:
    """`settings` are those of its columns, by their names in lower case."""

    def __init__(
        self,
        connection: DuckDBPyConnection,
        grid: Grid,
        region: Region,
        given: SheetSettings,
        settings: Mapping[str, ColumnSettings],
    ) -> None:
        self._connection, self._grid, self._region = connection, grid, region
        self._given, self._settings = given, settings
        self._names, self._notes = dict(region.names), list[str]()
        self._filled_down: list[int] = []
        self._rows: dict[int, dict[int, str]] = {}  # a sample, by row and column
        self._is_whole = region.last - region.first < FEW_ROWS
        self._with_dittos: list[int] = []
        if region.sections:
            self._name_sections()
        if region.scale.scale > 1:
            self._notes.append(f"amounts are in {units.in_words(*region.scale)}, as the sheet says")
        for number in given.skip:
            if region.first <= number <= region.last:
                region.skipped[number] = LeftOut(number, number, "skipped by the definitions")

    def _name_sections(self) -> None:
        kinds = {text.partition(":")[0] for text in self._region.sections.values() if ": " in text}
        name = kinds.pop() if len(kinds) == 1 else "section"
        taken = [each.lower() for each in self._names.values()]
        self._names[_SECTION] = f"{name} heading" if name.lower() in taken else name

    def _fetch(self, query: str) -> list:
        return self._connection.execute(query).fetchall()

    def _make_body(self) -> None:
        region = self._region
        cells = {place: _cell(place) for place in region.names}
        for place in self._with_dittos:
            cell, is_ditto = cells[place], f"{cells[place]} IN {_DITTOS_IN_SQL}"
            above = f"last_value(CASE WHEN NOT {is_ditto} THEN {cell} END IGNORE NULLS)"
            cells[place] = (
                f"CASE WHEN {is_ditto} THEN {above} OVER (ORDER BY rowid) ELSE {cell} END"
            )
        for place in self._filled_down:
            cells[place] = f"last_value({cells[place]} IGNORE NULLS) OVER (ORDER BY rowid)"
        if region.sections:
            cases = (
                f"WHEN rowid >= {number} THEN {string(text.split(': ')[-1].rstrip(':'))}"
                for number, text in sorted(region.sections.items(), reverse=True)
            )
            cells[_SECTION] = f"CASE {' '.join(cases)} END"
        left_out = [n - 1 for n in (*region.skipped, *region.blank) if n >= region.first]
        where = f"rowid BETWEEN {region.first - 1} AND {region.last - 1}"
        where += (
            f" AND rowid NOT IN (SELECT unnest({left_out}))"
            if len(left_out) > 20
            else "".join(f" AND rowid <> {n}" for n in left_out)
        )
        items = ", ".join(f"{sql} AS {_cell(place)}" for place, sql in cells.items())
        self._connection.execute(
            f"CREATE OR REPLACE TEMP VIEW body AS SELECT rowid + 1 AS line, {items} "
            f"FROM temp.cells WHERE {where}"
        )
        step = (region.last - region.first) // _ROWS_SAMPLED | 1
        self._rows = self._rows_where("true" if self._is_whole else f"line % {step} = 0")

    def _rows_where(self, condition: str) -> dict[int, dict[int, str]]:
        query = f"SELECT line, {', '.join(map(_cell, self._names))} FROM body WHERE {condition}"
        return {
            number: {place: cell for place, cell in zip(self._names, cells, strict=True) if cell}
            for number, *cells in sorted(self._fetch(f"{query} LIMIT {_MOST_SUMMARIES}"))
        }

    def _column(self, place: int) -> Column:
        cell, name = _cell(place), self._names[place]
        sample = Counter(row[place] for row in self._rows.values() if place in row)
        if len(sample) < 20 and sample.total() < 20 and not self._is_whole:
            query = f"SELECT {cell}, count(*) FROM body WHERE {cell} NOTNULL GROUP BY 1"
            sample = Counter(
                dict(self._fetch(f"{query} ORDER BY hash({cell}) LIMIT {_ROWS_SAMPLED}"))
            )
        settings = self._settings.get(name.lower(), ColumnSettings())
        measure = self._region.measures.get(place, names.Measure())
        if measure == names.measure_of(name) == names.Measure() and names.may_be_scaled(name):
            measure = self._region.scale
        if any(
            (number, place) in self._grid.percents for number in itertools.islice(self._rows, 50)
        ):
            measure = names.Measure(units.FRACTION)
        if (settings.unit, settings.scale) == names.Measure():
            settings = settings._replace(unit=measure.unit, scale=measure.scale)
        return Column(cell, name, sample, self._is_whole, settings)

    def _types(self, habits: Habits) -> dict[int, Typed]:
        """Without the columns that have neither a name nor a cell."""
        columns = {place: self._column(place) for place in self._names}
        found = {
            place: column_types.typed(self._connection, column, habits)
            for place, column in columns.items()
            if column.sample or column.name != f"column {place + 1}"
        }
        marks, orders = (
            {getattr(e, n) for e in found.values()} - {""} for n in ("decimal", "order")
        )
        shown = habits._replace(decimal=marks.pop()) if len(marks) == 1 else habits
        shown = (
            shown._replace(order=orders.pop(), is_order_known=True) if len(orders) == 1 else shown
        )
        for place, each in found.items():
            if each.is_guess and shown != habits:
                found[place] = column_types.typed(self._connection, columns[place], shown)
        return found

    def _select(self, types: Mapping[int, Typed], first: str = "") -> str:
        items, joins = [first] if first else [], ""
        for place, each in types.items():
            cell = f"body.{_cell(place)}"
            test, value = (part.replace("{}", cell) for part in each.usual)
            value, other = f"CAST({value} AS {each.sql_type})", "NULL"
            if known := [(text, own) for text, own in each.others.items() if own is not None]:
                table = f"values_of_{_cell(place)}"
                self._connection.execute(
                    f"CREATE OR REPLACE TEMP TABLE {table} AS {rows_of_text(2)}", [packed(known)]
                )
                joins += f" LEFT JOIN {table} ON {table}.c0 = {cell}"
                other = f"CAST({table}.c1 AS {each.sql_type})"
            if each.others or each.usual == Usual():
                value = f"CASE WHEN {test} THEN {value} ELSE {other} END"
            items.append(f"{value} AS {in_quotes(self._names[place])}")
        return f"SELECT {', '.join(items)} FROM body{joins}" + (
            " ORDER BY body.line" if joins else ""
        )

    def _amounts(self, types: Mapping[int, Typed]) -> dict[int, Typed]:
        """The columns that a total would sum."""
        found = {}
        for place, each in types.items():
            name, each = self._names[place], each.amounts or each
            is_label = names.is_code(name) or _IS_ORDINAL.search(name_words(name))
            if each.sql_type in ("BIGINT", "DOUBLE") and (not is_label or len(types) == 1):
                found[place] = each
        return found

    def _suspects(
        self, amounts: Mapping[int, Typed], usual: list[int]
    ) -> dict[int, dict[int, str]]:
        """In a long table, the rows that could be totals."""
        tests = [f"{_cell(place)} ISNULL" for place in usual]
        if len(usual) < 3:
            words = string(f"(?i){'|'.join(TOTAL_WORDS[:-2])}")
            tests += [f"regexp_matches({_cell(place)}, {words})" for place in usual]
        found = self._rows_where(" OR ".join(tests) or "false")
        records = self._region.records
        for row in (*records[:1], *records[-3:]):
            for place in amounts.keys() & row.values:
                longest = max(
                    (len(each.get(place, "")) for n, each in self._rows.items() if n != row.number),
                    default=0,
                )
                if len(row.cells[place]) > longest:
                    found[row.number] = row.cells
        return found

    def _summaries(self, types: Mapping[int, Typed]) -> dict[int, str]:
        region, amounts = self._region, self._amounts(types)
        rows = list(self._rows.values())
        labels = [place for place in types if place not in amounts and place != _SECTION]
        # Subtotals may be a third of the rows.
        share = 0.5 if len(rows) < 20 else 0.65 if self._is_whole else 0.9
        usual = [p for p in labels if sum(p in row for row in rows) >= share * len(rows)]
        suspects = self._rows if self._is_whole else self._suspects(amounts, usual)
        formulas = {
            n for n, p in self._grid.totals if p in types and region.first <= n <= region.last
        }
        formulas = (
            formulas - region.skipped.keys()
            if len(formulas) < 0.6 * (region.last - region.first + 1)
            else set()
        )
        if not suspects and not formulas:
            return {}
        query = self._select(amounts, 'body.line AS " line"')
        numbers, *arrays = self._connection.execute(query).fetchnumpy().values()
        order = np.argsort(numbers, kind="stable")
        columns = [np.ma.filled(each.astype(float), np.nan)[order] for each in arrays]
        summaries = Summaries(
            np.asarray(numbers)[order],
            np.array(columns).T.reshape(len(order), len(columns)),
            {n: {p: c for p, c in row.items() if p in labels} for n, row in suspects.items()},
            usual,
            [number + 1 for number in (*region.blank, *region.sections)],
        )
        found = summaries.find(formulas)
        for number in set(summaries.doubtful) - set(self._given.keep):
            self._notes.append(
                f"row {number} may be a total, and is counted as a record: if it is one, "
                "skip it under [sheets] in the definitions"
            )
        for number in found.keys() - set(self._given.keep):
            filled = [self._names[p] for p in suspects.get(number, amounts) if p in types]
            region.skipped[number] = LeftOut(number, number, found[number], filled)
        named = {n: [suspects[n][p] for p in labels if p in suspects[n]] for n in summaries.heads}
        if named and all(len(each) == 1 for each in named.values()) and not region.sections:
            region.sections = {number: label for number, (label,) in named.items()}
            self._name_sections()
        return found

    def _grouping_columns(self, types: Mapping[int, Typed]) -> list[int]:
        """A pivot table, and merged cells that were saved as text, name each group only once."""
        rows = (
            list(self._rows.values())
            if self._is_whole
            else [r.cells for r in self._region.records[:400]]
        )
        found: list[int] = []
        for place, following in itertools.pairwise(types):
            cells = [row[place] for row in rows if place in row]
            pairs = [tuple(row.get(p) for p in (*found, place)) for row in rows]
            is_label = types[place].sql_type == "VARCHAR" or names.is_code(self._names[place])
            is_headed = (
                all(each[-1] for each in pairs if any(each[:-1])) and rows and place in rows[0]
            )
            is_new = all(a != b for a, b in itertools.pairwise(cells)) and (
                found or len(set(cells)) == len(cells)
            )
            is_sparse = 1 < len(cells) <= len(rows) * 2 / 3 and following != _SECTION
            # Where the first column names the record itself, a blank one is only missing.
            is_named = re.search(
                r"(?i)name|customer|client|e-?mail|note|comment", self._names[place]
            )
            if not (is_label and is_headed and is_new and is_sparse) or (
                is_named and len(rows) - len(cells) < 3
            ):
                break
            found.append(place)
        return found

    def _columns_with_dittos(self) -> list[int]:
        rows = list(self._rows.values())
        return [
            place
            for place, name in self._region.names.items()
            if any(row.get(place) in _DITTOS for row in rows)
            # In the first row, or among units, the mark is an inch.
            if rows[0].get(place) not in _DITTOS and not re.search("(?i)unit|uom", name)
        ]

    def _check_width(self, types: Mapping[int, Typed]) -> None:
        """A separator in a cell that has no quotes moves the cells after it."""
        grid, header = self._grid, self._region.header
        extra = [place for place in types if header and place >= grid.length(header)]
        if extra and grid.separator:
            number, row = min(self._rows_where(" OR ".join(f"c{p} NOTNULL" for p in extra)).items())
            sizes = f"the row has {max(row) + 1} cells, and the header {grid.length(header)}"
            raise grid.error(number, f"{sizes}. Is a quote missing?")

    def _check_shifts(self) -> None:
        """A row of another length, with a number where the rest have words, is out of line."""
        grid, region = self._grid, self._region
        if not grid.separator or not region.header:
            return
        size = grid.length(region.header)
        rows = [row for row in region.records if row.number not in region.skipped]
        whole = [row for row in rows[: len(grid.lengths)] if grid.length(row.number) == size]
        worded = {p for row in whole for p in row.words} - {p for row in whole for p in row.values}
        for row in rows if len(whole) * 2 > len(rows) else ():
            own = grid.length(row.number)
            is_known = row.number <= len(grid.lengths) and row.number not in self._given.keep
            if is_known and own != size and max(row.cells) in row.values & worded:
                cause = "Is a quote missing?" if own > size else "Is a cell missing?"
                raise grid.error(
                    row.number, f"the row has {own} cells, and the header {size}. {cause}"
                )

    def _tell_of_struck_rows(self) -> None:
        region = self._region
        rows = {n for n, p in self._grid.struck if p in region.names and n >= region.first}
        rows -= {*region.skipped, *self._given.keep}
        if struck := _joined(LeftOut(n, n, "struck through") for n in rows if n <= region.last):
            self._notes.append(
                f"the table still has {listed(struck, 5)}: to leave a row out, "
                "skip it under [sheets] in the definitions"
            )

    def make(self, table: str, habits: Habits) -> TableRemarks:
        """`table` is its name in SQL."""
        self._make_body()
        if with_dittos := self._columns_with_dittos():
            self._with_dittos = with_dittos
            self._make_body()
        types = self._types(habits)
        self._check_width(types)
        if self._summaries(types):
            self._make_body()
            types = self._types(habits)
        self._check_shifts()
        self._tell_of_struck_rows()
        if grouping := [p for p in self._grouping_columns(types) if p not in with_dittos]:
            self._filled_down = grouping
            self._make_body()
        self._connection.execute(f"CREATE TABLE {table} AS {self._select(types)}")
        remarks = {}
        for place, each in types.items():
            own = each.remarks
            if own.unread.number:
                query = f"SELECT min(line) FROM body WHERE {_cell(place)} = ?"
                ((row,),) = self._connection.execute(query, [own.unread.example]).fetchall()
                own = own._replace(unread=own.unread._replace(row=row))
            if place in grouping:
                own = own._replace(note="is taken from the row above, where it is blank")
            if place in with_dittos:
                own = own._replace(note="is taken from the row above, where it has a ditto mark")
            remarks[self._names[place]] = own
        first = next(iter(remarks))
        ids = f"count(DISTINCT {in_quotes(first)})" if names.may_be_key(first) else "0"
        ((size, different),) = self._fetch(f"SELECT count(*), {ids} FROM {table}")
        left_out = _joined(self._region.skipped.values())
        has_key = size == different > 0
        return TableRemarks(self._grid.source, size, has_key, remarks, left_out, self._notes)
