"""Finds the tables of a sheet by their shape, and the rows that belong to none."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Optional

from my_library.errors import InputError
from my_library.sql.engines.sheets import headers
from my_library.sql.engines.sheets.grid import FEW_ROWS, Grid
from my_library.sql.engines.sheets.headers import Row
from my_library.sql.values import columns, names
from my_library.sql.values.names import Measure
from my_library.sql.values.remarks import LeftOut, SheetSettings

_RULE = re.compile(r"[-=_+|:*~ ]{3,}|```\w*")
_IS_A_NOTE = re.compile(
    r"(?i)^[*#©†(]|:( |$)|^(notes?|sources?|page \d|end of|generated|printed|exported|prepared)\b"
    r"|\b\d+ (rows?|records?)\b|^confidential"
)
_HOW_TO_SAY = "Under [sheets] in the definitions, give its header's row, or header = 0 for none"
_IS_A_FORMULA = re.compile(r"(?i)=(sum|subtotal|average)\((\d+[,;])?([a-z]+)\d+:\3\d+\)")
TITLE, NOTE = "above the header", "a note"


class NoTable(InputError):
    pass


@dataclass
class Region:
    names: dict[int, str]  # by column
    header: int  # its row, or 0
    first: int  # the first row under the header
    last: int = 0
    title: str = ""
    measures: dict[int, Measure] = field(default_factory=dict)  # from a row of units
    scale: Measure = Measure()  # from a title or a note, for all its amounts
    skipped: dict[int, LeftOut] = field(default_factory=dict)  # by row
    blank: set[int] = field(default_factory=set)
    sections: dict[int, str] = field(default_factory=dict)  # each heading, by its row
    records: list[Row] = field(default_factory=list)  # those that were looked at

    def skip(self, row: Row, what: str, is_within: bool = True) -> None:
        filled = [self.names[place] for place in row.cells if place in self.names and is_within]
        self.skipped[row.number] = LeftOut(row.number, row.number, what, filled)
        if what in (TITLE, NOTE) and row.is_lone and (scale := names.scale_in(row.first)).scale > 1:
            self.scale = scale


def _rows(cells: Mapping[int, list[str]], places: Sequence[int]) -> list[Row]:
    found, gap = [], 0
    for number, row in cells.items():
        filled = {place: row[place] for place in places if row[place]}
        if not filled:
            gap += 1
        elif not all(map(_RULE.fullmatch, filled.values())):
            found.append(headers.as_row(number, filled, gap))
            gap = 0
    # Where nearly each row has a blank one under it, those part nothing.
    usual = sorted(row.gap for row in found)[len(found) // 4] if len(found) > 3 else 0
    return [row._replace(gap=max(row.gap - usual, 0)) for row in found]


def _are_apart(left: list[Row], right: list[Row]) -> bool:
    """Whether an empty column stands between two tables, and not within one."""
    tops = [next((row for row in rows if not row.is_lone), None) for rows in (left, right)]
    if tops[0] is None:
        return False
    if tops[1] is None:
        return all(row.number != tops[0].number for row in right)
    sizes = [
        sum(len(r.cells) >= len(t.cells) for r in rs)
        for t, rs in zip(tops, (left, right), strict=True)
        if t
    ]
    numbers = [row.number for row in right if row.number >= tops[1].number]
    is_solid = numbers[-1] - numbers[0] < len(numbers)
    is_repeated = set(tops[0].cells.values()) & set(tops[1].cells.values())
    is_shorter = is_solid and sizes[0] != sizes[1]
    return bool(
        is_repeated
        or is_shorter
        or all(row.number != tops[1].number for row in left if not row.is_lone)
        or tops[1].first.endswith(":")
    )


def _blocks(grid: Grid, cells: Mapping[int, list[str]]) -> list[list[int]]:
    """The columns of tables that stand side by side."""
    if grid.size > FEW_ROWS:
        return [list(range(grid.width))]
    used = [any(row[place] for row in cells.values()) for place in range(grid.width)]
    blocks: list[list[int]] = []
    for is_used, group in itertools.groupby(range(grid.width), used.__getitem__):
        places = list(group)
        if is_used and blocks and not _are_apart(_rows(cells, blocks[-1]), _rows(cells, places)):
            blocks[-1] += places
        elif is_used:
            blocks.append(places)
    return blocks


def _is_same(a: Row, b: Row) -> bool:
    return [each.lower() for each in a.cells.values()] == [e.lower() for e in b.cells.values()]


def _starts_table(rows: Sequence[Row], index: int, header: Row, typed: set[int]) -> bool:
    row, above = rows[index], rows[index - 1]
    is_apart = row.gap or (above.is_lone and not above.values and above is not header)
    if row.is_lone or index + 1 == len(rows) or (row.values and not is_apart):
        return False
    own = typed & row.cells.keys()
    is_wider = max(row.cells) > max(header.cells)
    named = headers.contrast(rows, index)
    if not is_apart:
        # A record may have a word in place of a number.
        if not named or not (is_wider or own <= row.words):
            return False
        below = headers.typed_columns(rows[index + 1 : index + 4])
        is_first = len(typed) > 0 and headers.has_usual_names(rows, index, below)
        return is_first or (is_wider and named > 0 and len(row.words) == len(row.cells) > 2)
    if named:
        below = headers.typed_columns(rows[index + 1 : index + 4])
        is_common = any(
            other.cells.get(p) == row.cells[p]
            for other in rows[:index][-50:]
            for p in own
            if other.values
        )
        return bool(own or below - typed) and not is_common
    if row.values or len(row.words) < len(row.cells):
        return False
    if typed:
        return bool(own) and own <= rows[index + 1].words and not _IS_A_NOTE.search(row.first)
    return (
        row.gap > 1
        or is_wider
        or (above.is_lone and above.gap > 0 and len(row.cells) != len(header.cells))
    )


class _Finder:
    def __init__(
        self, grid: Grid, rows: list[Row], places: list[int], given: SheetSettings
    ) -> None:
        self._grid, self._rows, self._places, self._given = grid, rows, places, given

    def _headed(self, start: int, index: int) -> tuple[Region, int]:
        """The region under a header, and where its records start."""
        rows, top = self._rows, index
        while top > max(start, index - 2) and headers.is_upper_tier(
            self._grid, rows[top - 1], rows[top]
        ):
            top -= 1
        titles = rows[start:top]
        region = Region(
            headers.column_names(rows[top : index + 1], self._places), rows[index].number, 0
        )
        like = [r for r in titles if r.values and len(r.cells) >= len(rows[index].cells)]
        if self._given.header is None and sum(not r.first.endswith(":") for r in like) > 2:
            raise self._headless(like[0])
        for row in titles:
            region.skip(row, TITLE, is_within=False)
        region.title = titles[-1].first if titles and titles[-1].is_lone else ""
        following = rows[index + 1 : index + 3]
        if following[1:] and headers.is_units(following[0]) and not headers.is_units(following[1]):
            units = following[0]
            if following[1].values & units.cells.keys() and units.number not in self._given.keep:
                region.measures = {p: names.measure_in(cell) for p, cell in units.cells.items()}
                region.skip(units, "units", is_within=False)
                index += 1
        region.first = rows[index].number + 1
        return region, index + 1

    def _headless(self, row: Row) -> NoTable:
        cause = f"expected the names of the columns, and found values. {_HOW_TO_SAY}"
        return NoTable(str(self._grid.error(row.number, cause)))

    def _end(self, start: int, header: Row) -> int:
        """Where the next table starts, with its titles."""
        rows = self._rows
        typed = headers.typed_columns(rows[start : start + 1])
        for index in range(start + 1, len(rows)):
            if index - start in (2, 3, 5, 10, 30):
                typed = headers.typed_columns(rows[start:index])
            if not _is_same(rows[index], header) and _starts_table(rows, index, header, typed):
                if rows[index].number in self._given.keep:
                    continue
                above = rows[index - 1]
                if not rows[index].gap or (above.gap and above.is_lone):
                    while index - 1 > start and rows[index - 1].is_lone and rows[index - 1].words:
                        index -= 1
                        if rows[index].gap:
                            break
                return index
        return len(rows)

    def _is_note(self, region: Region, row: Row, usual: set[int], is_apart: bool) -> bool:
        """`usual` are the columns that records fill."""
        typed = headers.typed_columns(region.records[:30])
        is_short = self._grid.length(row.number) < self._grid.length(region.header or row.number)
        is_misfit = bool(row.words & typed)
        if len(region.names) == 1:
            return is_misfit and (is_apart or bool(_IS_A_NOTE.search(row.first)))
        if not row.is_lone:
            dated = [p for p in row.values if region.records and p in region.records[0].values]
            is_misfit |= any(
                columns.sort_of(row.cells[p]) != columns.sort_of(region.records[0].cells[p])
                for p in dated
            )
            lacks = bool(usual - row.cells.keys())
            is_marked = bool(_IS_A_NOTE.search(row.first)) and (is_misfit or not row.values)
            return (is_marked and (lacks or is_misfit)) or (is_apart and is_misfit and lacks)
        if row.values or not row.words:
            return False  # it may be a total
        (place,) = row.cells
        longest = max(
            (len(each.cells.get(place, "").split()) for each in region.records[:200]), default=0
        )
        is_prose = len(row.first.split()) > longest + 1 or bool(_IS_A_NOTE.search(row.first))
        is_wide = (row.number, place + 1) in self._grid.merged or len(usual) > 3
        return len(usual) > 1 and (
            is_apart or is_prose or is_misfit or is_wide or (is_short and len(usual) > 2)
        )

    def _headings(self, region: Region, body: Sequence[Row], header: Optional[Row]) -> list[Row]:
        """Rows that name the records under them, where the first records have one too."""
        found = [
            row
            for row, below in itertools.pairwise(body)
            if row.is_lone
            and min(row.cells) <= min(below.cells)
            and not below.is_lone
            and (row.words or re.fullmatch(r"(19|20)\d\d", row.first))
        ]
        repeats = [row for row in body if header and _is_same(row, header)]
        if found and repeats and region.title and found[0] is not body[0]:
            region.sections[region.first - 1] = region.title
            return found
        if len(found) < 2 or found[0] is not body[0]:
            return []
        # With two columns, it could be a record that lacks its amount.
        are_marked = all(
            row.gap
            or row.first.isupper()
            or ":" in row.first
            or self._grid.length(row.number) == 1
            or (row.number, min(row.cells) + 1) in self._grid.merged
            for row in found[1:]
        )
        return found if are_marked or max(len(row.cells) for row in body) > 2 else []

    def _sort_body(self, region: Region, body: Sequence[Row], header: Optional[Row]) -> None:
        keep = self._given.keep
        headings = {row.number for row in self._headings(region, body, header)}
        region.records = [row for row in body if len(row.cells) > 1 or len(region.names) == 1]
        filled = [row.cells for row in region.records[:200]]
        usual = {p for p in region.names if sum(p in each for each in filled) > 0.6 * len(filled)}
        # What follows the last gap may be set apart from the table.
        gaps = [row.number for row in body[1:] if row.gap]
        for row in body:
            is_apart = bool(row.gap) or (
                bool(gaps) and row.number >= gaps[-1] >= body[-8:][0].number
            )
            if row.number in keep:
                continue
            if row.number in headings:
                region.sections[row.number] = row.first
                region.skip(row, "a heading")
            elif header and _is_same(row, header):
                region.skip(row, "the header again")
            elif any(map(_IS_A_FORMULA.fullmatch, row.cells.values())):
                region.skip(row, "a total")
            elif (
                (
                    header
                    and len(header.cells) > 1
                    and row.is_lone
                    and region.names[min(row.cells)].startswith("column ")
                )
                or (
                    len(row.cells) < len(usual)
                    or not row.values
                    or is_apart
                    or _IS_A_NOTE.search(row.first)
                )
                and self._is_note(region, row, usual, is_apart)
            ):
                region.skip(row, NOTE)
        region.records = [row for row in body if row.number not in region.skipped]

    def regions(self) -> Iterator[Region]:
        rows, start, given = self._rows, 0, self._given
        while start < len(rows):
            header: Optional[Row] = None
            if given.header == 0:
                region = Region(headers.column_names([], self._places), 0, rows[0].number)
            else:
                index = headers.find_header(rows, start)
                if given.header and start == 0:
                    index = next((i for i, r in enumerate(rows) if r.number == given.header), None)
                    if index is None:
                        raise self._grid.error(given.header, "the header that was given is empty")
                if index is None:
                    raise self._headless(next((r for r in rows[start:] if r.values), rows[start]))
                header = rows[index]
                region, start = self._headed(start, index)
            end = self._end(start, header) if header and not given.range else len(rows)
            if end < len(rows) and headers.find_header(rows, end) is None:
                end = len(rows)
            region.last = rows[end].number - 1 if end < len(rows) else self._grid.size
            self._sort_body(region, rows[start:end], header)
            start = end
            yield region


def _is_preamble(region: Region, following: Region) -> bool:
    """Pairs such as "Report, Orders" and "Date, 2024-01-31" above a table are no table."""
    if not region.records:
        return True
    width = max(len(row.cells) for row in region.records)
    if width > 2 or max((len(row.cells) for row in following.records), default=0) < width:
        return False
    sorts = [columns.sort_of(list(row.cells.values())[-1]) for row in region.records]
    is_measured = set(sorts) == {"number"} and any(map(names.is_measure, region.names.values()))
    is_even = len(set(sorts)) == 1 and len(sorts) > (1 if sorts[0] else 3)
    return len(sorts) < 12 and not is_measured and not is_even


def find_regions(grid: Grid, cells: Mapping[int, list[str]], given: SheetSettings) -> list[Region]:
    """It raises `NoTable` if the sheet has cells, and no table."""
    blocks = _blocks(grid, cells)
    if given.range:
        top, bottom, left, right = given.range
        cells = {number: row for number, row in cells.items() if top <= number <= bottom}
        blocks = [list(range(left - 1, min(right, grid.width)))]
    found: list[Region] = []
    # What stands beside the largest block may be no table.
    sizes = [sum(bool(row[place]) for row in cells.values() for place in each) for each in blocks]
    for places, size in zip(blocks, sizes, strict=True):
        rows, is_main = _rows(cells, places), size == max(sizes)
        index = headers.find_header(rows, 0)
        if not is_main and (index is None or rows[index].is_lone or index + 1 == len(rows)):
            grid.facts.append(f"The cells from column {places[0] + 1} on belong to no table.")
            continue
        regions = list(_Finder(grid, rows, places, given if is_main else SheetSettings()).regions())
        for region, following in itertools.zip_longest(regions, regions[1:]):
            if following and given.header is None and _is_preamble(region, following):
                for row in rows:
                    if row.number <= region.last:
                        following.skip(row, TITLE, is_within=False)
                continue
            region.last = min(region.last, given.range[1]) if given.range else region.last
            filled = {row.number for row in rows}
            region.blank = {n for n in cells if region.first <= n <= region.last} - filled
            found.append(region)
    return found
