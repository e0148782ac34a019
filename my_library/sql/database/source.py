"""One database as it is understood now: its schema, its cells, and what the user has defined."""

import datetime
import functools
import re
import time
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Optional

from my_library.errors import InputError, UserError
from my_library.sql.database.cells import Cells
from my_library.sql.database.comments import names_in_comments
from my_library.sql.database.definitions import Definitions, resolved
from my_library.sql.database.discovery import Found, discover, resampled
from my_library.sql.database.profile import Profile
from my_library.sql.database.stored import StoredValues
from my_library.sql.engines import Engine
from my_library.sql.form import terms
from my_library.sql.form import tree as t
from my_library.sql.form.to_sql import write_query
from my_library.sql.question.linking import Linker
from my_library.sql.question.quantities import Quantities, parse_locale
from my_library.sql.schema import DATE, TIME, Schema
from my_library.sql.values.columns import Habits
from my_library.sql.values.remarks import ColumnSettings, FileSettings

# A schema that is this quick to read is read again after any change, since kinds follow the data.
_QUICK_SECONDS = 0.3
_PAUSE_PER_SECOND = 20  # of reading a server, before it is read again
_COSTLY_ROWS = 200_000


class Given(NamedTuple):
    """What a user has said about a database, and about the words of questions."""

    synonyms: Mapping[str, Sequence[str]] = {}
    definitions: Definitions = Definitions()
    locale: str = "en"
    today: Optional[datetime.date] = None
    encoding: Optional[str] = None

    def file_settings(self) -> FileSettings:
        parse_locale(self.locale)  # so that a fault is told before any sheet is read
        columns, sheets = (
            tuple((name.strip().lower(), value[0]) for name, value, _ in entries)
            for entries in (self.definitions.columns, self.definitions.sheets)
        )
        year = (self.today or datetime.date.today()).year
        # A copy would hold the cells that are hidden.
        may_keep_copy = not self.definitions.hide
        return FileSettings(self.encoding, self.locale, year, columns, sheets, may_keep_copy)


@functools.lru_cache(maxsize=16)
def _quantities(locale: str, today: Optional[datetime.date]) -> Quantities:
    return Quantities(parse_locale(locale), today)


class Source:
    """`kept` is the schema of a model that can write no other. No engine means no cells."""

    def __init__(self, engine: Optional[Engine], given: Given, kept: Optional[Schema]) -> None:
        self.engine, self.given = engine, given
        self.terms: dict[str, t.Node] = {}
        self.default_dates: dict[str, str] = {}
        self.column_settings: dict[str, ColumnSettings] = {}
        self.hidden: set[str] = set()
        self.caches: dict[Any, Any] = {}  # for what others work out from the schema
        self._versions = (engine.schema_version(), engine.version()) if engine else (None, None)
        start = time.monotonic()
        self.found = self._discover(engine) if engine else Found(kept or Schema(), {}, {})
        seconds = time.monotonic() - start
        self._is_quick, self._pause = seconds < _QUICK_SECONDS, _PAUSE_PER_SECOND * seconds
        self._fresh_until = time.monotonic() + self._pause
        self.live = self._with_terms(self.found.schema) if engine else self.found.schema
        self.schema = kept or self.live
        self.linker = Linker(self.schema, self._synonyms(), _quantities(given.locale, given.today))
        self._cells: Optional[Cells] = None
        self._large: Any = None
        self.profile = Profile(engine, self.found)
        habits = Habits.of(parse_locale(given.locale), given.today.year if given.today else 0)
        self.stored = StoredValues(engine, self.found, habits, self.column_settings)

    def _discover(self, engine: Engine) -> Found:
        definitions, keys = self.given.definitions, []
        tables = engine.tables() if any(definitions) else []
        columns = [f"{table.name}.{field.name}" for table in tables for field in table.fields]
        for name, _, line in definitions.hide:
            with line.blamed():
                self.hidden.add(resolved(name, [*columns, *(table.name for table in tables)]))
        if self.hidden:
            from my_library.sql.database.tracing import with_derived  # sqlglot is slow to import

            self.hidden = with_derived(engine, tables, self.hidden)
        for child, parent, line in definitions.keys:
            with line.blamed():
                keys.append((resolved(child, columns), parent and resolved(parent, columns)))
        for name, (settings, _), line in definitions.columns:
            with line.blamed():
                self.column_settings[resolved(name, columns)] = settings
        for name, _, line in definitions.sheets:
            with line.blamed():
                resolved(
                    name,
                    [
                        each
                        for own, remarks in engine.remarks().items()
                        for each in (own, *remarks.names)
                    ],
                )
        found = discover(engine, self.hidden, keys, self.column_settings)
        for table, name, line in definitions.dates:
            if self.hides(f"{table}.{name.removeprefix(f'{table}.')}"):
                continue
            with line.blamed():
                table = resolved(table, list(found.schema.tables))
                token = resolved(f"{table}.{name.removeprefix(f'{table}.')}", list(found.samples))
                if found.schema.columns[token].kind not in (DATE, TIME):
                    raise InputError(f"{token} holds no dates")
                self.default_dates[table] = token
        return found

    def hides(self, name: str) -> bool:
        """`name` is a table, a `table.column` or a `table.column=value`, in any letter case."""
        name = name.partition("=")[0].strip().lower()
        names = {name, name.rpartition(".")[0]}
        return any(each.lower() in names for each in self.hidden)

    def is_costly_to_read(self, tables: Iterable[str]) -> bool:
        """A view has no size, and may read any table."""
        if self.engine is None or self.engine.runs_jobs:
            return self.engine is not None
        sizes = {name: table.size for name, table in self.found.tables.items()}
        large = {name for name, size in sizes.items() if size and size > _COSTLY_ROWS}
        return bool(large) and any(name in large or sizes.get(name) is None for name in tables)

    def _with_terms(self, schema: Schema) -> Schema:
        for name, formula, line in self.given.definitions.terms:
            from my_library.sql.form.from_sql import read_formula  # sqlglot is slow to import

            assert self.engine is not None
            with line.blamed():
                portable = self.engine.portable_term(formula)
                if today := self.given.today:
                    portable = re.sub(r"(?i)'now'|\bcurrent_date\b", f"'{today}'", portable)
                tree = read_formula(schema, portable)
                column = terms.as_column(schema, name, formula, tree)
                schema = Schema(
                    [*schema.columns.values(), column], schema.keys, schema.further_parts
                )
                self.terms[column.token] = tree
                trial = t.query([t.node(t.ITEM, column.token), t.node(t.LIMIT, "0")])
                self.engine.read(write_query(schema, terms.expanded(schema, self.terms, trial)), 5)
        return schema

    def _synonyms(self) -> dict[str, list[str]]:
        known = [*self.schema.tables, *self.schema.columns]
        term_tokens = {c.name.lower(): c.token for c in self.schema.columns.values() if c.formula}
        found = names_in_comments(self.found.tables.values(), self.schema.columns)

        def add(name: str, words: Sequence[str]) -> None:
            column, sign, cell = (part.strip() for part in name.partition("="))
            token = term_tokens.get(column.lower()) or resolved(column, known)
            found.setdefault(token + sign + cell, []).extend(
                [words] if isinstance(words, str) else words
            )

        try:
            for name, words in self.given.synonyms.items() if known else ():
                if not self.hides(name):
                    add(name, words)
        except InputError as error:
            raise UserError(
                f"synonyms: {error}. Write table, table.column or table.column=value"
            ) from None
        for name, words, line in self.given.definitions.synonyms if self.engine else ():
            # `describe` lists every column here, and its user then hides some.
            if self.hides(name):
                continue
            with line.blamed():
                add(name, words)
                column, sign, cell = (part.strip() for part in name.partition("="))
                token = resolved(column, known) if sign else ""
                is_sampled = cell in self.found.samples.get(token, ())
                if sign and not is_sampled and not self._has(token, cell):
                    raise InputError(f"{token} has no value {cell!r}")
        return found

    def _has(self, token: str, cell: str) -> bool:
        column = self.schema.columns.get(token)
        profile = Profile(self.engine, self.found)
        return column is not None and profile.holds(column, cell)

    @property
    def cells(self) -> Cells:
        if self._cells is None:
            engine = self.engine
            self._cells = (
                Cells.read(engine, self.found, self._large)
                if engine
                else Cells(list(self.schema.columns.values()))
            )
            self._large = self._cells.large
        return self._cells

    @property
    def version(self) -> Hashable:
        return self._versions[1]

    def renewed(self) -> "Source":
        """Itself, unless the database has changed."""
        if self.engine is None or (version := self.engine.version()) == self._versions[1]:
            return self
        # On a busy server, something has always changed. Queries still see every row.
        is_same = self.engine.schema_version() == self._versions[0]
        if is_same and self.engine.is_shared and time.monotonic() < self._fresh_until:
            return self
        self._fresh_until = time.monotonic() + self._pause
        if (self._is_quick and self._large is None) or not is_same:
            return Source(
                self.engine, self.given, None if self.schema is self.live else self.schema
            )
        self._versions, self._cells = (self._versions[0], version), None
        self.profile.forget()
        self.found = resampled(self.engine, self.found)
        self.stored.forget(self.found)
        return self
