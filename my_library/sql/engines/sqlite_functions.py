"""The functions that our queries need and that SQLite may have been built without."""

import array
import math
import sqlite3
from contextlib import suppress
from typing import Any, Optional


class _Percentile:
    """The continuous one, which lies between the two nearest values."""

    def __init__(self) -> None:
        self._values, self._percent = array.array("d"), 50.0

    def step(self, value: Any, percent: float = 50) -> None:
        self._percent = percent
        with suppress(TypeError, ValueError):  # a cell that is no number is left out
            if math.isfinite(number := float(value)):
                self._values.append(number)

    def finalize(self) -> Optional[float]:
        import numpy  # it is slow to import

        if not self._values:
            return None
        return float(numpy.percentile(self._values, self._percent, overwrite_input=True))


def _floor(value: Any) -> Optional[float]:
    return type(value)(math.floor(value)) if isinstance(value, int | float) else None


def add_to(connection: sqlite3.Connection) -> None:
    connection.create_aggregate("MEDIAN", 1, _Percentile)  # type: ignore[arg-type]
    connection.create_aggregate("PERCENTILE", 2, _Percentile)  # type: ignore[arg-type]
    (has_floor,) = connection.execute(
        "SELECT sqlite_compileoption_used('ENABLE_MATH_FUNCTIONS')"
    ).fetchone()
    if not has_floor:
        connection.create_function("FLOOR", 1, _floor, deterministic=True)
