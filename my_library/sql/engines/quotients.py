"""Tells a decimal whose every digit counts from one whose last digits are a division's."""

import decimal
from collections.abc import Sequence

from sqlglot import exp

from my_library.sql.engines.cells import Row

_EXACT = {"SUM", "MIN", "MAX", "COUNT", "ABS", "ROUND", "COALESCE", "NULLIF", "LAG", "LEAD"}


def _is_inexact(node: exp.Expr) -> bool:
    if isinstance(node, exp.Anonymous):
        return node.name.upper() not in _EXACT
    return isinstance(node, exp.Div | exp.Pow | exp.Extract | exp.Avg)


def _inexact_places(tree: exp.Expr, width: int) -> Sequence[int]:
    names: set[str] = set()

    def is_affected(item: exp.Expr) -> bool:
        return any(_is_inexact(e) or (e.key == "column" and e.name in names) for e in item.walk())

    for _ in tree.find_all(exp.Select):
        names |= {each.alias for each in tree.find_all(exp.Alias) if is_affected(each)}
    is_renamed = any(each.columns for each in tree.find_all(exp.TableAlias))
    if isinstance(tree, exp.Select) and not tree.is_star and not is_renamed:
        return [place for place, item in enumerate(tree.selects) if is_affected(item)]
    return range(width) if is_affected(tree) else ()


def rounded(rows: Sequence[Row], tree: exp.Expr) -> Sequence[Row]:
    """The rows of a query, with floats for its quotients and averages."""
    places = _inexact_places(tree, len(rows[0]))

    def cell_at(place: int, cell: object) -> object:
        is_fraction = isinstance(cell, decimal.Decimal) and cell != cell.to_integral_value()
        return float(cell) if is_fraction and place in places else cell  # type: ignore[arg-type]

    return [tuple(map(cell_at, range(len(row)), row)) for row in rows] if places else rows
