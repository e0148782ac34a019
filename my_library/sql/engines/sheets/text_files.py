"""Reads the cells of a CSV or TSV file."""

import csv
import io
import itertools
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Optional

import duckdb

from my_library.data.lines import codec_of, decoded
from my_library.errors import InputError
from my_library.sql.engines.sheets.copies import as_pattern
from my_library.sql.engines.sheets.grid import FEW_ROWS, Grid, fill
from my_library.sql.schema import string

_SEPARATORS = "\t;|,"  # of those that fit, the first is taken: a comma may be a decimal's
_START_BYTES, _LINES_SNIFFED = 2**22, 40


def _separator(start: str, path: Path) -> str:
    """By the first lines that agree on one, since titles and notes follow no rule."""
    is_tabbed = path.suffix.lower() != ".csv"
    if is_tabbed and "\t" in start:
        return "\t"
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    unquoted = re.sub(r"""(?<!\w)"[^"]*"|["']""", "x", start[:200_000])
    lines = [line for line in unquoted.splitlines() if line.strip()][:_LINES_SNIFFED]
    for size in (3, 2, 1):
        for first in range(len(lines) - size + 1):
            with suppress(csv.Error):
                found = sniffer.sniff("\n".join(lines[first : first + size]), _SEPARATORS).delimiter
                # Three lines of a title may each have a comma.
                if sum(found in line for line in lines) > len(lines) / 2 or size < 3:
                    return found
    return "\t" if is_tabbed else ","


def _rows(text: str, grid: Grid, **dialect: Any) -> Iterator[list[str]]:
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    stream, separator = io.StringIO(text, newline=None), grid.separator
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True, **dialect)
    grid.lengths, grid.lines, line = [], [], 1
    try:
        for row in reader:
            if reader.line_num > line and grid.lengths:
                # A stray quote swallows whole rows, up to the next one.
                parts = separator.join(row).split("\n")
                widths = {part.count(separator) + 1 for part in parts}
                if widths == {grid.lengths[-1]} and (min(widths) > 2 or separator == "\t"):
                    raise csv.Error("it joins several rows")
            grid.lengths.append(len(row))
            grid.lines.append(line)
            line = reader.line_num + 1
            yield row
    except csv.Error as error:
        cause = f"a quote is out of place ({error})"
        raise InputError(f"{grid.source}, line {line}: {cause}") from None


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if re.fullmatch(r'"([^"]|"")*"', cell) else cell


def _read_slowly(connection: duckdb.DuckDBPyConnection, grid: Grid, text: str) -> None:
    try:
        fill(connection, grid, _rows(text, grid))
    except InputError:
        if grid.separator == "\t":  # most programs write tabs with no quoting at all
            rows = _rows(text, grid, quoting=csv.QUOTE_NONE)
            fill(connection, grid, (list(map(_unquoted, row)) for row in rows))
        elif '\\"' in text:
            fill(connection, grid, _rows(text, grid, escapechar="\\"))
        else:
            raise


def _read_quickly(connection: duckdb.DuckDBPyConnection, grid: Grid, start: str, size: int) -> bool:
    """Past its first rows, DuckDB reads the file itself. It can if each line is one row."""
    try:
        first = list(itertools.islice(_rows(start, grid), FEW_ROWS // 10))
        if grid.lines[-1] != len(first) or f'{grid.separator} "' in start:
            return False
        fill(connection, grid, first)
        columns = {f"c{place}": "VARCHAR" for place in range(grid.width)}
        ((added,),) = connection.execute(
            f"INSERT INTO temp.cells FROM read_csv({string(as_pattern(grid.path))}, "
            f"columns = {columns}, delim = {string(grid.separator)}, skip = {len(first)}, "
            """quote = '"', escape = '"', auto_detect = false, header = false, """
            "null_padding = true, hive_partitioning = false)"
        ).fetchall()
    except (duckdb.Error, InputError):
        return False
    grid.size += added
    return grid.size == size


def read_text(
    connection: duckdb.DuckDBPyConnection, path: Path, encoding: Optional[str], separator: str
) -> Grid:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    end = content.rfind(b"\n", 0, _START_BYTES) + 1
    is_large = len(content) > _START_BYTES and codec_of(content[:end], encoding).startswith("utf-8")
    codec = "utf-8" if is_large else codec_of(content, encoding)
    text = decoded(content[:end] if is_large else content, codec, str(path))
    named = re.match(r'"?sep=(.)"?[,;]*\r?\n', text)
    separator = separator or (named[1] if named else _separator(text, path))
    grid = Grid(path, path.stem, str(path), separator)
    if is_large:
        size = content.count(b"\n") + (0 if content.endswith(b"\n") else 1)
        if not named and _read_quickly(connection, grid, text, size):
            return grid
        codec = codec_of(content, encoding)
        text = decoded(content, codec, str(path))
    grid.facts += [] if codec.startswith("utf") or encoding else [f"It was read as {codec}."]
    # DOS files end in Ctrl-Z.
    _read_slowly(connection, grid, ("\n" + text[named.end() :] if named else text).rstrip("\x1a"))
    return grid
