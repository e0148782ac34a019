"""How each column's cells are to be read as numbers or dates, learnt from all of them."""

import re
import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Optional

from my_library.errors import InputError
from my_library.sql.database.discovery import Found
from my_library.sql.engines import Engine
from my_library.sql.engines.base import in_quotes
from my_library.sql.schema import NUMBER, Column
from my_library.sql.values import columns, dates, in_sql, names, units
from my_library.sql.values.columns import Habits
from my_library.sql.values.remarks import ColumnRemarks, ColumnSettings, TableRemarks

# Of a table with more rows, only the cells are fetched that can't be read as the first ones are.
_ROWS_FETCHED, _ODD_CELLS = 20_000, 20_000
_SECONDS, _FRESH_SECONDS = 0.5, 60
_TOO_MANY_FORMS = "is written in too many forms to be read: give its cells one"
_STAND_IN = (
    "has {}, which is taken for a missing value: if it is none, "
    'give the column type = "number" under [columns] in the definitions'
)
AS_IT_IS = "{}"


class Reading(NamedTuple):
    formula: str = AS_IT_IS  # SQL, with `{}` for the column
    remarks: ColumnRemarks = ColumnRemarks()


Learn = Callable[[Counter[str], bool], tuple[Optional[str], ColumnRemarks]]


def _as_text(cell: Any) -> str:
    """A stored number's point is a decimal one, whatever the texts beside it have."""
    return cell if isinstance(cell, str) else re.sub(r"\.\d{3}$", r"\g<0>0", str(cell))


class StoredValues:
    """`settings` are those of the definitions, by each column's token."""

    def __init__(
        self,
        engine: Optional[Engine],
        found: Found,
        habits: Habits,
        settings: Mapping[str, ColumnSettings],
    ) -> None:
        self._engine, self._found, self._habits, self._settings = engine, found, habits, settings
        self._is_sqlite = engine is None or engine.dialect == "sqlite"
        self._known: dict[tuple[str, str], tuple[Reading, float]] = {}  # and until when it holds

    def forget(self, found: Found) -> None:
        """A large table is slow to look through, so what is known of one holds for a while."""
        self._found, now = found, time.monotonic()
        self._known = {key: each for key, each in self._known.items() if each[1] > now}

    @property
    def is_of_sheets(self) -> bool:
        return bool(self._engine and self._engine.remarks())

    def of_table(self, table: str) -> TableRemarks:
        """What reading its sheet had to report."""
        return self._engine.remarks().get(table, TableRemarks()) if self._engine else TableRemarks()

    def of_sheet(self, column: Column) -> ColumnRemarks:
        return self.of_table(column.table).columns.get(column.name, ColumnRemarks())

    def told(self, table: str) -> list[str]:
        """Sentences about the rows of its sheet that were left out, and the cells not read."""
        found = self.of_table(table).told()
        for column in self._found.schema.tables[table]:
            own = self.of_sheet(column)
            found += [f"{column.name} {each}." for each in (own.note, own.doubt) if each]
            found += [f"{own.unread.text(column.name)}."] if own.unread.number else []
        return found

    def _may_hold_text(self, column: Column) -> bool:
        table = self._found.tables.get(column.table)
        if self._engine is None or table is None or column.formula:
            return False
        declared = "".join(f.declared.upper() for f in table.fields if f.name == column.name)
        return self._is_sqlite or "CHAR" in declared or "TEXT" in declared

    def _fetched(self, column: Column, where: str, most: int) -> tuple[Counter[str], bool]:
        """The cells that meet a condition, and whether those are all of them."""
        assert self._engine is not None
        cells: Counter[Any] = Counter()
        deadline, is_complete = time.monotonic() + _SECONDS, False
        where = f"{{}} IS NOT NULL AND {where}".replace("{}", in_quotes(column.name))
        table = self._found.tables[column.table]
        with suppress(InputError):
            for _, rows in self._engine.pieces(table, [column.name], where, most=most):
                cells.update(cell for (cell,) in rows if not isinstance(cell, bytes))
                is_long = (table.size or 0) > 10 * _ROWS_FETCHED
                if cells.total() >= most or (is_long and time.monotonic() > deadline):
                    break
            else:
                is_complete = True
        return Counter({_as_text(cell): count for cell, count in cells.items()}), is_complete

    def _learnt(self, column: Column, learn: Learn) -> Reading:
        size = self._found.tables[column.table].size or 0
        cells, are_all = Counter[str](), False
        if size <= _ROWS_FETCHED:
            cells, are_all = self._fetched(column, "1 = 1", _ROWS_FETCHED + 1)
        if not are_all:
            sample = self._found.samples[column.token]
            cells = Counter({_as_text(cell): 1 for cell in sample})
            odd, are_all = self._fetched(column, f"{learn(cells, False)[0]} IS NULL", _ODD_CELLS)
            usual = next((cell for cell in cells if cell not in odd), None)
            cells = Counter({**cells, **odd})
            if usual is not None:
                cells[usual] += max(size - cells.total(), 0)
        formula, remarks = learn(cells, are_all)
        doubt = self.of_sheet(column).doubt or remarks.doubt or ("" if formula else _TOO_MANY_FORMS)
        return Reading(formula or AS_IT_IS, remarks._replace(doubt=doubt))

    def _kept(self, column: Column, sort: str, find: Callable[[], Reading]) -> Reading:
        if (column.token, sort) not in self._known:
            table = self._found.tables.get(column.table)
            is_large = table is not None and (table.size or 0) > 10 * _ROWS_FETCHED
            until = time.monotonic() + _FRESH_SECONDS if is_large else 0
            self._known[column.token, sort] = find(), until
        return self._known[column.token, sort][0]

    def settings(self, column: Column) -> ColumnSettings:
        return self._settings.get(column.token, ColumnSettings())

    def numbers(self, column: Column) -> Reading:
        """Its formula gives NULL for a cell that is no number."""
        settings = self.settings(column)

        def learn(cells: Counter[str], are_all: bool) -> tuple[Optional[str], ColumnRemarks]:
            found = columns.numbers_in(column.name, cells, settings, self._habits)
            return in_sql.of_numbers(found, cells, self._is_sqlite, are_all), found.remarks

        def find() -> Reading:
            is_text = self._may_hold_text(column)
            if is_text and column.kind == NUMBER and self._is_sqlite:
                is_text = self._fetched(column, "typeof({}) = 'text'", 1) != (Counter(), True)
            if is_text:
                return self._learnt(column, learn)
            own, measure = self.of_sheet(column), names.Measure(settings.unit, settings.scale)
            options = (measure, names.Measure(own.unit, own.scale), names.measure_of(column.name))
            measure = next((each for each in options if each != names.Measure()), measure)
            own = own._replace(unit=measure.unit, scale=measure.scale)
            sample = self._found.samples.get(column.token, ())
            values = [each for each in sample if isinstance(each, int | float)]
            if settings.type or (missing := columns.stand_in(column.name, values)) is None:
                return Reading(remarks=own)
            note = _STAND_IN.format(f"{missing:.15g}")
            return Reading(f"NULLIF({{}}, {missing:.15g})", own._replace(note=note))

        return self._kept(column, "numbers", find)

    def dates(self, column: Column) -> Reading:
        """Its formula gives ISO's form, and NULL for a cell that is no date."""
        settings, habits = self.settings(column), self._habits

        def learn(cells: Counter[str], are_all: bool) -> tuple[Optional[str], ColumnRemarks]:
            found = columns.dates_in(column.name, cells, settings, habits)
            latest = names.latest_year(column.name, habits.year)
            return in_sql.of_dates(found, cells, latest, self._is_sqlite, are_all), found.remarks

        def find() -> Reading:
            is_text = self._may_hold_text(column)
            if column.form in dates.COUNTED and (self._is_sqlite or not is_text):
                return Reading(in_sql.of_counted(column.form, self._is_sqlite))
            if is_text and self._is_sqlite and not column.form:
                odd = "(DATE({}) IS NOT SUBSTR({}, 1, 10) OR typeof({}) <> 'text')"
                is_text = self._fetched(column, odd, 1) != (Counter(), True)
            return (
                self._learnt(column, learn) if is_text else Reading(remarks=self.of_sheet(column))
            )

        return self._kept(column, "dates", find)

    def number_in(self, column: Column, cell: str) -> Optional[float]:
        """As the column's own cells are read."""
        cells = Counter([cell, *map(_as_text, self._found.samples.get(column.token, ()))])
        return columns.numbers_in(
            column.name, cells, self.settings(column), self._habits
        ).values.get(cell)

    def stated_unit(self, column: Column) -> str:
        """As far as it is known without reading the column."""
        unit = self.settings(column).unit or self.of_sheet(column).unit
        unit = unit or names.measure_of(column.name).unit
        return unit or ("year" if names.is_age(column.name) else "")

    def unit_of(self, column: Column) -> names.Measure:
        """A column that is called a percentage may still hold fractions of 1."""
        remarks = self.numbers(column).remarks
        is_said = remarks.is_unit_shown or self.settings(column).unit
        if remarks.unit == units.PERCENT and not is_said and self.are_fractions(column):
            return names.Measure(units.FRACTION)
        return names.Measure(remarks.unit, remarks.scale)

    def extent(self, column: Column) -> Optional[tuple[float, float]]:
        """The least and the greatest of some of its numbers."""
        sample = self._found.samples.get(column.token, ())
        values = [cell for cell in sample if not isinstance(cell, str)]
        if texts := Counter(cell for cell in sample if isinstance(cell, str)):
            found = columns.numbers_in(column.name, texts, self.settings(column), self._habits)
            values += found.values.values()
        return (min(values), max(values)) if values else None

    def are_fractions(self, column: Column) -> bool:
        extent = self.extent(column)
        return extent is not None and extent[0] >= -1 and extent[1] <= 1
