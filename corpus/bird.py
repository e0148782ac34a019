"""BIRD's training pairs, on databases whose rows are made from the values that its queries name."""

import random
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

import duckdb
import sqlglot
from sqlglot import exp

from my_library.data.sources import locate

_ROWS = 60


def _compared(query: str) -> Iterator[tuple[str, str, object]]:
    """Each table and column that is compared with a value, and that value."""
    with suppress(sqlglot.errors.SqlglotError):
        tree = sqlglot.parse_one(query, "sqlite")
        tables = {e.alias_or_name.lower(): e.name.lower() for e in tree.find_all(exp.Table)}
        for literal in tree.find_all(exp.Literal):
            column = literal.parent.this if isinstance(literal.parent, exp.Predicate) else None
            if isinstance(column, exp.Column):
                value = literal.name.strip("%") if literal.is_string else literal.to_py()
                for table in (
                    [tables.get(column.table.lower())] if column.table else tables.values()
                ):
                    yield (
                        table,
                        column.name.lower(),
                        value if isinstance(value, str | int) else float(value),
                    )


def _cells(name: str, declared: str, named: list, is_key: bool, draw: random.Random) -> list:
    if is_key:
        return list(dict.fromkeys([*named, *range(1, _ROWS + 1)]))[:_ROWS]
    if re.search("DATE|TIME", declared) or re.search("date$", name):
        made = [
            f"{draw.randint(2005, 2020)}-{draw.randint(1, 12):02}-{draw.randint(1, 28):02}"
            for _ in range(_ROWS)
        ]
        named = [each for each in named if re.match(r"\d{4}-\d\d-\d\d", str(each))]
    elif re.search("INT|REAL|FLOA|DOUB|NUM|DEC", declared):
        numbers = [each for each in named if not isinstance(each, str)] or [1, _ROWS]
        made = [
            draw.randint(int(min(numbers)), int(max(numbers)) + (len(numbers) > 2))
            for _ in range(_ROWS)
        ]
    else:
        made = (
            draw.choices(named, k=_ROWS)
            if named
            else [f"q{draw.getrandbits(24):x}" for _ in range(_ROWS)]
        )
    return draw.sample([*named, *made][:_ROWS], _ROWS)


def _make(path: Path, schema: str, queries: list[str]) -> None:
    named, draw = defaultdict(dict), random.Random(path.stem)
    for table, column, value in (each for query in queries for each in _compared(query)):
        named[table, column][value] = None
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as connection, connection:
        for statement in schema.split(";\n"):
            with suppress(sqlite3.Error):  # such as one for SQLite's own tables
                connection.execute(statement)
        for (table,) in connection.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        ).fetchall():
            fields = connection.execute(
                "SELECT name, type, pk FROM pragma_table_info(?)", [table]
            ).fetchall()
            has_one_key = sum(bool(each[2]) for each in fields) == 1
            columns = [
                _cells(
                    name.lower(),
                    declared.upper(),
                    list(named[table.lower(), name.lower()]),
                    has_one_key and key,
                    draw,
                )
                for name, declared, key in fields
            ]
            for row in zip(*columns, strict=True):
                with suppress(sqlite3.Error, OverflowError):
                    connection.execute(
                        f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(row))})', row
                    )


def _has_its_values(question: str, query: str) -> bool:
    """The others need BIRD's hint, which no user would type."""
    asked = question.lower().replace(",", "")
    return all(str(value).lower().replace(",", "") in asked for *_, value in _compared(query))


def databases(folder: Path) -> Iterator[tuple[str, list[dict]]]:
    listing = """SELECT db_id, any_value(schema), list([question, SQL]) FROM read_parquet(?)
        GROUP BY 1 ORDER BY 1"""
    for name, schema, pairs in (
        duckdb.connect().execute(listing, [str(locate("bird:train"))]).fetchall()
    ):
        path, pairs = folder / f"bird_{name}.sqlite", sorted(pairs)
        _make(path, schema, [query for _, query in pairs])
        kept = (pair for pair in pairs if _has_its_values(*pair))
        yield name, [{"question": q, "query": query, "database": str(path)} for q, query in kept]
