"""Reads text files as people save them, keeping each line's place for error messages."""

import codecs
import csv
import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from os import PathLike
from typing import Any, NamedTuple, Optional, Union

from my_library.errors import InputError

FilePath = Union[str, PathLike]

_UNDECODED = re.compile("[\ud800-\udfff]")
_JSON_OBJECT = re.compile(r'\s*\{\s*["}]')
# What a spreadsheet makes of a cell that has quotes in it.
_SPREADSHEET_QUOTED = re.compile(r'"[^"]*(?:""[^"]*)+"')


class Line(NamedTuple):
    source: str
    number: int
    text: str

    def error(self, cause: object) -> InputError:
        return InputError(f"{self.source}, line {self.number}: {cause}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Adds this line's place to any `InputError` raised inside."""
        try:
            yield
        except InputError as error:
            raise self.error(error) from None

    def is_blank(self) -> bool:
        """Whether the line is empty, or a spreadsheet's row of empty cells."""
        return not self.text.strip().strip(",;\t")


def read_lines(path: FilePath, legacy_encoding: Optional[str] = None) -> Iterator[Line]:
    """Streams a UTF-8 or UTF-16 file, or standard input for `-`, with any line endings.

    `legacy_encoding` is used if the first line that isn't ASCII isn't UTF-8 either.
    """
    is_stdin = str(path) == "-"
    source = "standard input" if is_stdin else str(path)
    with ExitStack() as stack:
        try:
            binary: Any = sys.stdin.buffer if is_stdin else stack.enter_context(open(path, "rb"))
        except OSError as error:
            raise InputError(f"{source}: {error.strerror}") from None
        utf16 = binary.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        stream = io.TextIOWrapper(
            binary, *(("utf-16", "replace") if utf16 else ("utf-8-sig", "surrogateescape"))
        )
        stack.callback(stream.detach)
        is_legacy: Optional[bool] = None
        for number, text in enumerate(stream, start=1):
            # DOS files end in Ctrl-Z.
            line = Line(source, number, text.rstrip("\n\x1a"))
            if is_legacy is None and not text.isascii():
                is_legacy = bool(legacy_encoding and _UNDECODED.search(text))
            if is_legacy and legacy_encoding:
                raw = line.text.encode("utf-8", "surrogateescape")
                line = line._replace(text=raw.decode(legacy_encoding, "surrogateescape"))
            if "\0" in text or _UNDECODED.search(line.text):
                raise line.error("not UTF-8 text: save the file as UTF-8")
            yield line


def split_cells(text: str, delimiter: str = "\t", quoted: bool = False) -> list[str]:
    """A row's cells. Unless `quoted`, a quote that opens a cell is taken as part of its text."""
    if quoted:
        try:
            return next(csv.reader([text], delimiter=delimiter, strict=True))
        except csv.Error as error:
            raise InputError(f"bad quoting ({error})") from None
    return [
        cell[1:-1].replace('""', '"') if _SPREADSHEET_QUOTED.fullmatch(cell) else cell
        for cell in text.split(delimiter)
    ]


def parse_json_object(text: str) -> Optional[dict[str, Any]]:
    """The line's JSON object, or `None` if it is plain text."""
    if not _JSON_OBJECT.match(text):
        return None
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"bad JSON at column {error.colno}: {error.msg}") from None


def text_field(record: dict[str, Any], *names: str) -> str:
    """The string under the first of `names` that the record has."""
    value = next((record[name] for name in names if name in record), None)
    if not isinstance(value, str) or _UNDECODED.search(value):
        raise InputError(f'expected an object with a "{names[0]}" string')
    return value
