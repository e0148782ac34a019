"""Tells a table's header from its titles and its records, by what stands under each cell."""

import functools
import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple, Optional

from my_library.sql.engines.sheets.grid import Grid
from my_library.sql.values import columns, dates, names, numerals

_ROWS_BELOW, _MOST_TITLES = 12, 60
_TYPE = re.compile(r"(?i)text|str(ing)?|int(eger)?|float|number|date|[dmy]+([-/.][dmy]+){2}|units?")


class Row(NamedTuple):
    number: int
    cells: dict[int, str]  # those that are filled, by their column
    gap: int  # how many blank rows stand above it
    words: frozenset[int]
    values: frozenset[int]  # numbers, dates and times. A cell such as "n/a" is neither.

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def is_lone(self) -> bool:
        return len(self.cells) == 1


@functools.lru_cache(maxsize=20_000)
def _is_value(cell: str) -> Optional[bool]:
    if numerals.is_blank(cell) or numerals.is_placeholder(cell):
        return None
    return columns.sort_of(cell) is not None or dates.time_of_day(cell) is not None


def as_row(number: int, cells: dict[int, str], gap: int) -> Row:
    sorts = {place: _is_value(cell) for place, cell in cells.items()}
    words = frozenset(place for place, each in sorts.items() if each is False)
    return Row(number, cells, gap, words, frozenset(p for p, each in sorts.items() if each))


def typed_columns(rows: Sequence[Row]) -> set[int]:
    """Those in which these rows have mostly values."""
    places = {place for row in rows for place in row.values}
    return {p for p in places if sum((p in r.values) - (p in r.words) for r in rows) > 0}


def is_units(row: Row) -> bool:
    """A row under a header, such as `-, kg, [EUR]`."""
    cells = [each for each in row.cells.values() if each != "-"]
    are_units = [
        re.fullmatch(r"[(\[](\D*|\D*000\D*)[)\]]", each)
        or (names.measure_in(each) != names.Measure() and each != "000")
        or _TYPE.fullmatch(each)
        or (len(each) < 9 and re.fullmatch(r"\S+/\S+|pcs|#", each))
        for each in cells
    ]
    return all(are_units)


def _body_under(rows: Sequence[Row], index: int) -> list[Row]:
    """The first records, if this row were their header."""
    below = list(rows[index + 1 : index + 1 + _ROWS_BELOW])
    while below and (
        (below[0].is_lone and not below[0].values and not rows[index].is_lone) or is_units(below[0])
    ):
        below.pop(0)
    return below[:1] + list(itertools.takewhile(lambda row: row.values and not row.gap, below[1:]))


def _is_period(cell: str) -> bool:
    return bool(re.fullmatch(r"(19|20)\d\d", cell) or dates.written(cell))


def contrast(rows: Sequence[Row], index: int) -> int:
    """How many of a row's cells name the values under them: as words, or as years over amounts."""
    row, body = rows[index], _body_under(rows, index)
    if not body or not body[0].values:
        return 0
    typed = typed_columns(body)
    own = [row.cells[place] for place in sorted(row.values)]
    below = [each.cells[place] for each in body for place in row.values & each.values]
    is_series = len(own) > 2 and own == [str(n) for n in range(1, len(own) + 1)]
    are_periods = all(map(_is_period, own)) and sum(map(_is_period, below)) * 2 < len(below)
    if is_series or (are_periods and len(set(own)) > len(own) / 3):
        return len((row.words | row.values) & typed)
    named = len(row.words & typed)
    return named if named > len(own) else 0


def has_usual_names(rows: Sequence[Row], index: int, typed: set[int]) -> bool:
    cells = (rows[index].cells[place] for place in rows[index].words & typed)
    return any(names.is_measure(c) or names.is_about_time(c) or names.is_code(c) for c in cells)


def _is_header(rows: Sequence[Row], index: int) -> bool:
    row, below = rows[index], rows[index + 1 : index + 1 + _ROWS_BELOW]
    widest = max((len(each.cells) for each in below), default=0)
    if not below:
        return not row.values
    if row.is_lone:
        # In a column of its own, a title is set apart from the header.
        is_apart = below[0].gap and below[1:] and not below[1].gap and below[0].words
        body = itertools.takewhile(lambda each: each.values, below)
        is_narrow = sum(each.is_lone for each in body) > len(below) / 2 or widest == 1
        return is_narrow and bool(row.words) and not is_apart
    if row.first.endswith(":") and not all(each.endswith(":") for each in row.cells.values()):
        return False
    if contrast(rows, index):
        sizes = sorted(len(each.cells) for each in _body_under(rows, index))
        return len(row.cells) >= 0.5 * sizes[len(sizes) // 2]
    if row.values or len(row.words) < 2 or len(row.cells) < 0.6 * widest:
        return False
    if contrast(rows, index + 1) and len(below[0].cells) >= len(row.cells) - len(row.cells) // 2:
        # The first record may have a word where the others have numbers.
        typed = typed_columns(_body_under(rows, index + 1))
        is_wide = len(row.cells) >= len(below[0].cells) and not below[0].gap
        is_named = has_usual_names(rows, index, typed)
        is_next_named = has_usual_names(rows, index + 1, typed) or below[0].values
        return is_wide and is_named and not is_next_named and contrast(rows, index + 1) == 1
    is_wider = len(below[0].cells) > len(row.cells) and not below[0].values
    return not (is_wider and (below[0].gap or len(row.cells) == 2))


def find_header(rows: Sequence[Row], start: int) -> Optional[int]:
    indices = range(start, min(start + _MOST_TITLES, len(rows)))
    return next((index for index in indices if _is_header(rows, index)), None)


def is_upper_tier(grid: Grid, upper: Row, lower: Row) -> bool:
    """Whether it names groups of the columns that the row under it names, and is no title."""
    places, own = sorted(upper.cells), sorted(lower.cells)
    if lower.gap or upper.first.endswith(":") or places[-1] > own[-1] + 1:
        return False
    if not all(_is_period(upper.cells[place]) for place in upper.values):
        return False
    spans = [place for place in range(own[-1] + 1) if (upper.number, place) in grid.merged]
    if upper.is_lone:
        return (
            places[0] > own[0]
            and (bool(spans) or places[0] < own[-1])
            and len(spans) < len(own) - 1
        )
    repeats = len(set(lower.cells.values())) < len(own)
    is_spread = places[0] > own[0] or len(places) >= max(len(own), 3)
    return bool(spans or repeats or is_spread or upper.cells.keys() - lower.cells.keys())


def column_names(tiers: Sequence[Row], places: Sequence[int]) -> dict[int, str]:
    """A name in an upper tier goes for the columns up to the next one."""
    found: dict[int, str] = {}
    groups = [""] * len(tiers)
    for place in places:
        parts = [tier.cells.get(place, "") for tier in tiers]
        for level, part in enumerate(parts[:-1]):
            if part:
                groups[level:] = [""] * (len(tiers) - level)
                groups[level] = part if parts[-1] not in ("", part) else ""
            elif parts[-1]:
                parts[level] = groups[level]
        name = " ".join(" ".join(dict.fromkeys(parts)).split()) or f"column {place + 1}"
        while name.lower() in map(str.lower, found.values()):
            name = f"{name} {place + 1}"
        found[place] = name
    return found
