"""Keeps the tables that were made of large files, so that the next command needn't make them."""

import json
import os
import re
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import duckdb

from my_library.data import caches
from my_library.data.writing import write_whole_text
from my_library.sql.engines.base import in_quotes
from my_library.sql.schema import string
from my_library.sql.values.remarks import ColumnRemarks, LeftOut, TableRemarks, Unread
from my_library.version import VERSION

_FORMAT_VERSION = 2

Remarks = Mapping[str, TableRemarks]


def as_pattern(path: Path) -> str:
    """DuckDB takes a file's name as a pattern."""
    return re.sub(r"[*?[]", r"[\g<0>]", str(path))


def _from_json(fields: list[Any]) -> TableRemarks:
    table = TableRemarks(*fields)
    columns = {name: ColumnRemarks(*each) for name, each in table.columns.items()}
    return table._replace(
        columns={name: c._replace(unread=Unread(*c.unread)) for name, c in columns.items()},
        left_out=[LeftOut(*each) for each in table.left_out],
    )


def _open(connection: duckdb.DuckDBPyConnection, path: Path) -> Remarks:
    saved = json.loads(Path(f"{path}.json").read_bytes())
    remarks = {name: _from_json(each) for name, each in saved.items()}
    connection.execute(f"ATTACH {string(str(path))} AS kept (READ_ONLY)")
    for name in map(in_quotes, remarks):
        connection.execute(f"CREATE VIEW {name} AS FROM kept.main.{name}")
    return remarks


def attach(
    connection: duckdb.DuckDBPyConnection,
    database: str,
    contents: object,
    convert: Callable[[str], Remarks],
) -> Remarks:
    """Gives the connection a view of each table. `convert` makes them in a catalog, if need be.

    `contents` is all that decides what they hold. Copies with other contents are removed.
    """
    versions = _FORMAT_VERSION, VERSION, duckdb.__version__
    path = caches.copy_of(caches.SHEETS, database, (versions, contents), ".duckdb")
    with suppress(OSError, ValueError, TypeError, duckdb.Error):  # there is none, or it is damaged
        return _open(connection, path)
    partial = Path(f"{path}.{uuid.uuid4().hex}")
    try:
        # To compress them would take longer than to read the files.
        connection.execute("SET force_compression = 'uncompressed'")
        connection.execute(f"ATTACH {string(str(partial))} AS made")
        remarks = convert("made")
        connection.execute("DETACH made")
        partial.chmod(0o600)
        os.replace(partial, path)
    finally:
        with suppress(duckdb.Error):
            connection.execute("DETACH DATABASE IF EXISTS made")
        for each in (partial, Path(f"{partial}.wal")):
            each.unlink(missing_ok=True)
    write_whole_text(Path(f"{path}.json"), json.dumps(remarks))
    return _open(connection, path)
