"""One database of a Spark warehouse, through Spark Connect. Only an answer's rows come back."""

import atexit
import functools
import itertools
import math
import re
import time
import warnings
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext, suppress
from typing import Any, NamedTuple, Optional

import grpc
from sqlglot import exp

from my_library.data.passwords import with_passwords, without_passwords
from my_library.errors import InputError
from my_library.sql.engines.base import BEYOND, LOST, Field, Limits, Stream, Table, Unavailable
from my_library.sql.engines.catalog import ARRAY, TEXT, Listed, declared
from my_library.sql.engines.cells import Row, kept_rows, values_in
from my_library.sql.engines.dialects.spark import SparkDialect
from my_library.sql.engines.quotients import rounded
from my_library.sql.engines.stopping import Watch
from my_library.sql.engines.to_sqlite import parsed, parsed_as_written
from my_library.sql.engines.translated import Translated

# The driver warns of a new pandas, in which none of our rows are kept.
with warnings.catch_warnings(action="ignore", category=FutureWarning):
    from pyspark.errors import PySparkException
    from pyspark.sql.connect import proto
    from pyspark.sql.connect.client import DefaultChannelBuilder
    from pyspark.sql.connect.client.retries import DefaultPolicy
    from pyspark.sql.connect.dataframe import DataFrame
    from pyspark.sql.connect.session import SparkSession

# The shortest job takes longer than our own reads are given on other engines.
_JOB_SECONDS, _CATALOG_SECONDS = 1, 60
# Spark doesn't tell when data has changed, and a session remembers which files a table had.
_SESSION_SECONDS, _VERSION_SECONDS = 60, 600
_CALLS_AT_ONCE, _ROWS_AT_ONCE, _BYTES_IN_A_ROW = 8, 2000, 8
_SETTINGS = {
    "spark.sql.runSQLOnFiles": "false",
    "spark.sql.variable.substitute": "false",
    "spark.sql.ansi.doubleQuotedIdentifiers": "false",
    "spark.sql.parser.escapedStringLiterals": "false",
    "spark.sql.parser.quotedRegexColumnNames": "false",  # or a pattern could name a hidden column
    "spark.sql.legacy.timeParserPolicy": "CORRECTED",
}
# These run Java, a script, or a query that is given as text.
_UNSAFE = re.compile(r"(try_)?reflect|java_method|identifier|secret|read_\w+|python_worker_logs")
_ITS_WORDS = "minus lateral user current_path current_time exclude names"
_SIZE = re.compile(r"Statistics\(sizeInBytes=([\d.E+]+) (\w)\w*(?:, rowCount=([\d.E+]+))?")
# The driver would give a moment in this machine's time zone, and lose a float's shortest digits.
_AS_SHOWN = {
    "timestamp|date|interval|time": "CAST({} AS STRING)",
    "float": "CAST(CAST({} AS STRING) AS DOUBLE)",
    "struct|map": "TO_JSON({})",
}
_NO_SERVER = {grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED}
_REFUSED = {grpc.StatusCode.UNAUTHENTICATED, grpc.StatusCode.PERMISSION_DENIED}
_FAULTS = (PySparkException, grpc.RpcError, UnicodeError)

# The driver warns of a lost connection, and then raises the error that we report.
warnings.filterwarnings("ignore", r"\[RETRIES_EXCEEDED\]", module="pyspark")


def _status(error: Exception) -> Optional[grpc.StatusCode]:
    if isinstance(error, grpc.RpcError):
        return error.code()
    return getattr(error, "getGrpcStatusCode", lambda: None)()


def _cause(error: Exception) -> str:
    """Without the names of Java's classes, and the plan."""
    text = re.sub(r'(?s)^<_\w+ of RPC.*?details = "(.*?)"\n.*', r"\1", str(error).strip())
    line = re.sub(r"^(\([\w.]+\) )?(\[[\w.]+\] )?", "", text.partition("\n")[0])
    return without_passwords(line.partition(" SQLSTATE")[0])


def _end(session: SparkSession) -> None:
    """`stop` would also end a local server that the program around us has started."""
    if not session.client.is_closed:
        with suppress(*_FAULTS), closing(session.client):
            session.client.release_session()


def _as_shown(frame: DataFrame) -> DataFrame:
    names, items = [f"column_{place}" for place in range(len(frame.schema))], []
    for name, field in zip(names, frame.schema, strict=True):
        own_type = field.dataType.simpleString()
        forms = (form for start, form in _AS_SHOWN.items() if re.match(start, own_type))
        items.append(next(forms, "{}").format(name))
    return frame.toDF(*names).selectExpr(*items)


def _size_in(plan: str) -> int:
    """From the catalog's statistics, or else from the sizes of the table's files."""
    if not (found := _SIZE.search(plan)):
        return 2**62
    size = float(found[1]) * 1024 ** "BKMGTPE".index(found[2])
    return int(float(found[3]) if found[3] else size / _BYTES_IN_A_ROW)


class _Head(NamedTuple):
    """A table's first rows, which are kept since reading them again would take a job."""

    columns: Sequence[str]
    rows: list[Row]
    is_whole: bool

    def cut(self, columns: Sequence[str], needed: float) -> Optional[list[Row]]:
        if not set(columns) <= set(self.columns) or not (self.is_whole or needed <= len(self.rows)):
            return None
        places = list(map(self.columns.index, columns))
        return [tuple(row[place] for place in places) for row in self.rows]


class Spark(Translated):
    dialect, spelling, is_shared = "spark", SparkDialect(), True
    rows_sampled, runs_jobs, has_keys = 10_000, True, False

    def __init__(self, address: str) -> None:
        super().__init__(address)
        self._shared: Optional[SparkSession] = None
        self._born = self._started = time.monotonic()
        self._home, self._routines = "", set[str]()
        self._planned: dict[str, DataFrame] = {}  # since a query is checked and then run
        self._heads: dict[str, _Head] = {}
        self._end_shared: Callable[[], object] = lambda: None

    def _connect(self) -> SparkSession:
        session = None
        try:
            channel = DefaultChannelBuilder(with_passwords(self.name))
            session = SparkSession(channel)
            # By default, it would try for ten minutes.
            session.client.set_retry_policies([DefaultPolicy(max_retries=2)])
            # Unlike `conf.set`, this is one call, and prints no warning of an outdated setting.
            pairs = [proto.KeyValue(key=name, value=each) for name, each in _SETTINGS.items()]
            session.client.config(proto.ConfigRequest.Operation(set={"pairs": pairs}))
            if database := channel.getDefault("database", ""):
                session.sql(f"USE {'.'.join(map(self.spelling.quoted, database.split('.')))}")
            self._home = self._home or session.catalog.currentDatabase()
        except (*_FAULTS, ValueError) as error:
            if session is not None:
                _end(session)
            start = "the login was refused: " if _status(error) in _REFUSED else ""
            start = "no server answers: " if _status(error) in _NO_SERVER else start
            raise Unavailable(f"{self.name}: {start}{_cause(error)}") from None
        return session

    def _renewed(self) -> SparkSession:
        if self._shared is None or time.monotonic() > self._started + _SESSION_SECONDS:
            atexit.unregister(self._end_shared)
            self._end_shared()
            self._shared = None
            self._shared, self._started, self._planned = self._connect(), time.monotonic(), {}
            # A session that is left to the interpreter's own end can hang it for ever.
            self._end_shared = functools.partial(_end, self._shared)
            atexit.register(self._end_shared)
        return self._shared

    @contextmanager
    def _session(self, watch: Watch, is_apart: bool = False) -> Iterator[SparkSession]:
        with nullcontext() if is_apart else self.lock:
            session = self._connect() if is_apart else self._renewed()
            try:
                with watch.interrupting(session.interruptAll):
                    yield session
            except _FAULTS as error:
                is_lost = _status(error) in _NO_SERVER or "INVALID_HANDLE" in str(error)
                if not (is_lost or session.is_stopped):
                    raise watch.error() if watch.is_over() else InputError(_cause(error)) from None
                self._shared = None if session is self._shared else self._shared
                raise Unavailable(f"{self.name}: {LOST}") from None
            finally:
                if is_apart:
                    _end(session)

    def keywords(self) -> Collection[str]:
        return {*self.spelling.keywords(), *_ITS_WORDS.split()}

    def routines(self) -> Collection[str]:
        with self._session(Watch(_CATALOG_SECONDS)) as session:
            names = session.sql("SHOW USER FUNCTIONS").collect()
        return {name.rpartition(".")[2].strip("`").lower() for (name,) in names}

    def _described(self, session: SparkSession, name: str) -> Optional[Listed]:
        table = self.spelling.quoted(name)
        try:
            lines = session.sql(f"DESCRIBE TABLE EXTENDED {table}").collect()
            ((plan,),) = session.sql(f"EXPLAIN COST SELECT * FROM {table}").collect()
        except PySparkException as error:
            if _status(error) in _NO_SERVER:
                raise
            return None  # a broken view, or a table that this user may not read
        ends = (place for place, line in enumerate(lines) if line[0][:2] in ("", "# "))
        columns = lines[: next(ends, len(lines))]
        fields = [Field(own, declared(kind), comment=said or "") for own, kind, said in columns]
        details = {line[0]: line[1] for line in lines[len(columns) :]}
        definition = details.get("View Text", "") if "VIEW" in details.get("Type", "") else None
        return Listed(name, "", True, name, fields, [], None, _size_in(plan), definition)

    def listed(self) -> list[Listed]:
        self._routines, self._heads = {*self.routines()}, {}
        watch = Watch(10 * _CATALOG_SECONDS)
        with self._session(watch) as session, ThreadPoolExecutor(_CALLS_AT_ONCE) as pool:
            names = [row.tableName for row in session.sql("SHOW TABLES").collect()]
            tables = [
                each for each in pool.map(lambda n: self._described(session, n), names) if each
            ]
        if not tables:
            advice = "Name another, as in sc://host:15002/;database=shop"
            raise Unavailable(f"{self.name}: the database {self._home} has no tables. {advice}")
        return tables

    def version(self) -> Hashable:
        return (time.monotonic() - self._born) // _VERSION_SECONDS

    def read_ahead(self, wanted: Sequence[tuple[Table, Sequence[str]]], most: int) -> None:
        def read(table: Table, columns: Sequence[str]) -> None:
            if watch.is_over():
                return
            with suppress(*_FAULTS):  # `head` will meet the fault again
                frame = session.table(self.place(table)).select(*map(self.spelling.quoted, columns))
                rows = kept_rows(map(tuple, _as_shown(frame).limit(most).collect()))
                self._heads[table.name] = _Head(columns, rows, len(rows) < most)

        watch = Watch(_CATALOG_SECONDS)
        with self._session(watch) as session, ThreadPoolExecutor(_CALLS_AT_ONCE) as pool:
            list(pool.map(lambda each: read(*each), wanted))

    def kept_whole(self, table: str, columns: Sequence[str]) -> Optional[list[Row]]:
        return self._heads[table].cut(columns, math.inf) if table in self._heads else None

    def head(self, table: Table, columns: Sequence[str], most: int, seconds: float) -> list[Row]:
        rows = self._heads[table.name].cut(columns, most) if table.name in self._heads else None
        if rows is None:
            rows = super().head(table, columns, most, _CATALOG_SECONDS)
            if len(rows) < most:
                self._heads[table.name] = _Head(columns, rows, is_whole=True)
        return rows[:most]

    def common_values(self, table: Table) -> Iterable[tuple[str, Any]]:
        """In one job, and not one for each column."""
        names = [each.name for each in table.fields if each.declared in (TEXT, ARRAY)]
        rows = self.head(table, names, self.rows_sampled, _CATALOG_SECONDS) if names else []
        for name, cells in zip(names, zip(*rows, strict=True), strict=False):
            yield from ((name, cell) for cell in dict.fromkeys(values_in(cells)))

    def _checked(self, query: str) -> exp.Expr:
        """A session can't be made read-only, so all depends on this."""
        tree, written = parsed(query, self.dialect), parsed_as_written(query, self.spelling)
        assert self.catalog  # which lists the routines too
        calls = list(written.find_all(exp.Anonymous))
        names = [each.name.lower() for each in calls]
        reached = [each for each in names if _UNSAFE.fullmatch(each) or each in self._routines]
        reached += [each.name for each in calls if isinstance(each.parent, exp.Dot)]
        reached += ["TRANSFORM" for _ in tree.find_all(exp.QueryTransform)]
        for table in tree.find_all(exp.Table):
            is_series = isinstance(table.this, exp.Explode) or table.this.name.lower() == "range"
            is_ours = isinstance(table.this, exp.Identifier) or is_series
            if table.catalog or table.db.lower() not in ("", self._home.lower()) or not is_ours:
                reached.append(table.db or table.this.sql(self.dialect))
        if reached:
            raise InputError(BEYOND.format(reached[0]))
        return tree

    def explain(self, query: str) -> None:
        self._checked(query)
        with self._session(Watch(_CATALOG_SECONDS)) as session:
            self._planned = {query: session.sql(query)}

    def _rows(self, query: str, watch: Watch, is_apart: bool, most: Optional[int]) -> Stream:
        with self._session(watch, is_apart) as session:
            planned = None if is_apart else self._planned.pop(query, None)
            frame = session.sql(query) if planned is None else planned
            shown = _as_shown(frame)
            yield tuple(frame.schema.names)
            try:
                for row in (shown if most is None else shown.limit(most)).toLocalIterator():
                    yield tuple(row)
                    watch.check()
            except GeneratorExit:
                session.interruptAll()
                raise

    def rows(self, query: str, watch: Watch, is_apart: bool, most: Optional[int] = None) -> Stream:
        tree = self._checked(query)
        with closing(self._rows(query, watch, is_apart, most)) as rows:
            yield next(rows)
            while batch := list(itertools.islice(rows, _ROWS_AT_ONCE)):
                yield from rounded(batch, tree)

    def first_rows(self, query: str, limits: Limits) -> Stream:
        """Unless it is told of a limit, Spark works out every row before it sends one."""
        return self.rows(query, Watch(limits.seconds), False, min(limits.rows + 1, 2**31 - 1))

    def read_native(self, query: str, seconds: float) -> list[Row]:
        return kept_rows(list(self._rows(query, Watch(seconds + _JOB_SECONDS), False, None))[1:])
