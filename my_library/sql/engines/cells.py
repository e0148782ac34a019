"""The cells that drivers give, as JSON can hold them and as SQLite would give them."""

import datetime
import decimal
import json
import math
from collections.abc import Iterable, Iterator
from typing import Any

Row = tuple[Any, ...]


class Items(str):
    """An array. It is shown as JSON, and is equal to a value if it has it among its `items`."""

    items: tuple[Any, ...] = ()

    @classmethod
    def of(cls, items: Iterable[Any]) -> "Items":
        made = cls(json.dumps(items, ensure_ascii=False, default=plain))
        made.items = tuple(map(_kept, items))
        return made


def _number(cell: decimal.Decimal) -> int | float | str:
    """It stays as its digits if a float would lose some."""
    if not cell.is_finite():
        return str(float(cell))
    if cell == int(cell):
        return int(cell)
    return float(cell) if decimal.Decimal(repr(float(cell))) == cell else f"{cell:f}".rstrip("0")


def plain(cell: Any) -> Any:
    if cell is None or type(cell) in (str, int):
        return cell
    if isinstance(cell, bool):
        return int(cell)
    if isinstance(cell, decimal.Decimal):
        return _number(cell)
    if isinstance(cell, int | float):
        return cell if math.isfinite(cell) else str(cell)
    if isinstance(cell, datetime.datetime):
        return str(cell.replace(tzinfo=None))
    if isinstance(cell, list | tuple | dict):
        return json.dumps(cell, ensure_ascii=False, default=plain)
    return bytes(cell).hex() if isinstance(cell, bytes | bytearray | memoryview) else str(cell)


def _kept(cell: Any) -> Any:
    if isinstance(cell, list):
        return Items.of(cell)
    if isinstance(cell, decimal.Decimal) and cell.is_finite() and cell != int(cell):
        return float(cell)
    return bytes(cell) if isinstance(cell, bytes | bytearray) else plain(cell)


def kept_rows(rows: Iterable[Row]) -> list[Row]:
    """For our own use, in which neither a blob nor a number may pass for text."""
    return [tuple([c if type(c) in (str, int) else _kept(c) for c in row]) for row in rows]


def values_in(cells: Iterable[Any]) -> Iterator[Any]:
    """With each array's items in place of the array."""
    for cell in cells:
        if isinstance(cell, Items):
            yield from cell.items
        else:
            yield cell
