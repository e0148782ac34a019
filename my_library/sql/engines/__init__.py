"""The kinds of database that questions can be asked of. Nothing here ever writes to one."""

import functools
import os
from pathlib import Path

from my_library.sql.engines.base import Engine, Field, Key, Limits, Rows, Table
from my_library.sql.engines.sqlite import Sqlite

__all__ = ["Engine", "Field", "Key", "Limits", "Rows", "Table", "open_engine"]


@functools.lru_cache(maxsize=256)
def _opened(address: str, process: int) -> Engine:
    return Sqlite(Path(address))


def open_engine(address: str) -> Engine:
    """One for each database and process."""
    return _opened(address, os.getpid())
