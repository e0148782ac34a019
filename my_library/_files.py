"""Reads text files as people save them, keeping each line's place for error messages."""

import codecs
import collections
import csv
import io
import itertools
import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from os import PathLike
from typing import Any, NamedTuple, Optional, Union

from my_library.errors import InputError

FilePath = Union[str, PathLike]

MAX_LINE_LENGTH = 100_000
_MAX_CELL_LINES = 100
_RUSSIAN_WORD = re.compile("[А-ЯЁ]+|[А-ЯЁ]?[а-яё]+")
_UNDECODED = re.compile("[\ud800-\udfff]")
_JSON_OBJECT = re.compile(r'\s*\{\s*["}]')
# What a spreadsheet makes of a cell that has quotes in it.
_SPREADSHEET_QUOTED = re.compile(r'"[^"]*(?:""[^"]*)+"')


class Line(NamedTuple):
    source: str
    number: int
    text: str
    fault: Optional[str] = None  # why it couldn't be read

    def error(self, cause: object) -> InputError:
        return InputError(f"{self.source}, line {self.number}: {cause}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Adds this line's place to any `InputError` raised inside, or raises its fault."""
        if self.fault:
            raise self.error(self.fault)
        try:
            yield
        except InputError as error:
            raise self.error(error) from None

    def is_blank(self) -> bool:
        """Whether the line is empty, or a spreadsheet's row of empty cells."""
        return not self.text.replace('""', "").strip().strip(",;\t")


def _as_windows_1251(text: str) -> Optional[str]:
    """The line in that encoding, if it then reads as Russian or as English."""
    decoded = text.encode("utf-8", "surrogateescape").decode("cp1251", "surrogateescape")
    words = [word for word in re.findall(r"[^\W\d_]+", decoded) if not word.isascii()]
    russian = [word for word in words if _RUSSIAN_WORD.fullmatch(word)]
    is_koi8 = re.search(r"\b[а-я][А-Я]{2,}\b", decoded) and not re.search("[а-я]{3}", decoded)
    return decoded if 2 * len(russian) >= len(words) and not is_koi8 else None


def _texts(stream: io.TextIOWrapper) -> Iterator[str]:
    """Each line, or just more of it than is allowed."""
    while text := stream.readline(MAX_LINE_LENGTH + 2):
        rest = text
        while rest and not rest.endswith("\n") and len(text) > MAX_LINE_LENGTH:
            rest = stream.readline(MAX_LINE_LENGTH)
        yield text


def read_lines(path: FilePath, tolerant: bool = False) -> Iterator[Line]:
    """Streams a UTF-8, UTF-16 or Windows-1251 file, or standard input for `-`.

    A line that can't be read raises `InputError`, or if `tolerant` comes with a `fault`.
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
        is_legacy: Optional[bool] = None  # the first line that is either one decides
        for number, text in enumerate(_texts(stream), start=1):
            # DOS files end in Ctrl-Z.
            text, fault = text.rstrip("\n\x1a"), None
            if is_legacy is None and not text.isascii():
                if not _UNDECODED.search(text):
                    is_legacy = False
                elif _as_windows_1251(text):
                    is_legacy = True
            if is_legacy and (_UNDECODED.search(text) or len(text) < 4):
                text = text.encode("utf-8", "surrogateescape").decode("cp1251", "surrogateescape")
            if len(text) > MAX_LINE_LENGTH:
                fault = f"the line is over the limit of {MAX_LINE_LENGTH:,} characters"
            elif "\0" in text or _UNDECODED.search(text):
                fault = "not UTF-8 text: save the file as UTF-8"
            line = Line(source, number, "?" if fault else text, fault)
            if fault and not tolerant:
                raise line.error(fault)
            yield line


def join_quoted_lines(lines: Iterable[Line], delimiter: str, columns: int) -> Iterator[Line]:
    """Makes one row of the lines that a quoted cell spans. A stray quote leaves them apart."""
    source, ahead = iter(lines), collections.deque[Line]()
    while line := ahead.popleft() if ahead else next(source, None):
        if line.text.count('"') % 2:
            ahead.extend(itertools.islice(source, _MAX_CELL_LINES - len(ahead)))
            count = next((i + 1 for i, later in enumerate(ahead) if later.text.count('"') % 2), 0)
            parts = [line, *itertools.islice(ahead, count)]
            text = "\n".join(part.text for part in parts)
            with suppress(InputError):
                if len(split_cells(text, delimiter, quoted=True)) == columns:
                    fault = next((part.fault for part in parts if part.fault), None)
                    line = line._replace(text=text, fault=fault)
                    for _ in range(count):
                        ahead.popleft()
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
    except (RecursionError, ValueError):
        raise InputError("bad JSON: it is nested too deep, or has too long a number") from None


def text_field(record: dict[str, Any], *names: str) -> str:
    """The string under the first of `names` that the record has."""
    value = next((record[name] for name in names if name in record), None)
    if not isinstance(value, str) or _UNDECODED.search(value):
        raise InputError(f'expected an object with a "{names[0]}" string')
    return value
