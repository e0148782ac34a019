"""The kinds of database that questions can be asked of. Nothing here ever writes to one."""

import functools
import importlib
import os
from collections.abc import Hashable
from contextlib import suppress
from typing import Optional

from my_library.errors import UserError
from my_library.sql.engines.base import SHEET_ENDINGS, Engine, Field, Key, Limits, Rows, Table
from my_library.sql.engines.cells import values_in
from my_library.sql.engines.locks import first_bytes
from my_library.sql.engines.stopping import Cancellation, Cancelled

__all__ = [
    "Cancellation",
    "Cancelled",
    "Engine",
    "Field",
    "Key",
    "Limits",
    "Rows",
    "Table",
    "open_engine",
    "values_in",
]

# Each engine's module and class, and the extra that has its driver.
_SQLITE, _DUCK = ("sqlite", "Sqlite", ""), ("duck", "Duck", "duckdb")
_SHEETS = "sheets.engine", "Sheets", "duckdb"
_SERVERS = {
    "postgresql": ("postgresql", "Postgresql", "postgresql"),
    "postgres": ("postgresql", "Postgresql", "postgresql"),
    "mysql": ("mysql", "Mysql", "mysql"),
    "mariadb": ("mysql", "Mysql", "mysql"),
    "sc": ("spark", "Spark", "spark"),
}


def _kind(address: str) -> tuple[str, str, str]:
    scheme, is_server, _ = address.partition("://")
    if is_server and scheme not in _SERVERS:
        known = "postgresql://, mysql:// or sc://"
        raise UserError(f"there is no engine for {scheme}://. Give a file, {known}")
    if is_server:
        return _SERVERS[scheme]
    if os.path.isdir(address) or address.lower().endswith(SHEET_ENDINGS):
        return _SHEETS
    with suppress(OSError):
        if (
            not address.endswith((".sqlite", ".sqlite3"))
            and first_bytes(address, 12)[8:] == b"DUCK"
        ):
            return _DUCK
    return _SQLITE


@functools.lru_cache(maxsize=1024)
def _opened(address: str, process: int, *options: Hashable) -> Engine:
    module, name, extra = _kind(address)
    try:
        return getattr(importlib.import_module(f"{__name__}.{module}"), name)(address, *options)
    except ModuleNotFoundError as error:
        raise UserError(
            f"{address} needs {error.name}: run pip install 'my_library[{extra}]'"
        ) from None


def open_engine(address: str, options: Optional[Hashable] = None) -> Engine:
    """One for each database and process. `options` say how sheets are read."""
    if options is not None and _kind(address) == _SHEETS:
        return _opened(address, os.getpid(), options)
    return _opened(address, os.getpid())
