"""The kinds of database that questions can be asked of. Nothing here ever writes to one."""

import functools
import importlib
import os
from contextlib import suppress

from my_library.errors import UserError
from my_library.sql.engines.base import SHEET_ENDINGS, Engine, Field, Key, Limits, Rows, Table

__all__ = ["Engine", "Field", "Key", "Limits", "Rows", "Table", "open_engine"]


def _kind(address: str) -> tuple[str, str, str]:
    """The module and the class of its engine, and the extra that has its driver."""
    if address.startswith(("postgresql://", "postgres://")):
        return "postgresql", "Postgresql", "postgresql"
    if "://" in address:
        scheme = address.partition("://")[0]
        raise UserError(f"there is no engine for {scheme}://. Give a file, or postgresql://")
    if os.path.isdir(address) or address.lower().endswith(SHEET_ENDINGS):
        return "sheets.engine", "Sheets", "duckdb"
    with suppress(OSError), open(address, "rb") as file:
        if file.read(12)[8:] == b"DUCK":
            return "duck", "Duck", "duckdb"
    return "sqlite", "Sqlite", ""


@functools.lru_cache(maxsize=1024)
def _opened(address: str, process: int) -> Engine:
    module, name, extra = _kind(address)
    try:
        return getattr(importlib.import_module(f"{__name__}.{module}"), name)(address)
    except ModuleNotFoundError as error:
        raise UserError(
            f"{address} needs {error.name}: run pip install 'my_library[{extra}]'"
        ) from None


def open_engine(address: str) -> Engine:
    """One for each database and process."""
    return _opened(address, os.getpid())
