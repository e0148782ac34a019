"""Reads text files as people save them, keeping each line's place for error messages."""

import codecs
import io
import itertools
import json
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple, Optional

import chardet

from my_library.errors import InputError, UserError
from my_library.io.sources import FilePath

MAX_LINE_LENGTH = 100_000
_UNDECODED = re.compile("[\ud800-\udfff]")
_JSON_OBJECT = re.compile(r'\s*\{\s*["}]')
_JSON_ARRAY = re.compile(r'\s*\[\s*\{\s*"')
_SPACES = re.compile(r"\s*")
# On a few words, these near copies of Windows-1251 win by chance.
_RARE_ENCODINGS = ("mac-cyrillic", "kz1048", "ptcp154")
_SAMPLE_LINES = 1000
_HOW_TO_NAME_IT = 'save it as UTF-8, or name its encoding with --encoding ("encoding" in a config)'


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


def _texts(stream: io.TextIOWrapper, max_length: int) -> Iterator[str]:
    """Each line, or just more of it than is allowed."""
    while text := stream.readline(max_length + 2):
        rest = text
        while rest and not rest.endswith("\n") and len(text) > max_length:
            rest = stream.readline(max_length)
        yield text


def _as_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def _detect(sample: bytes) -> str:
    # The English round a few foreign words would decide the guess.
    words = b" ".join(re.findall(rb"[\x80-\xff]{2,}", sample))
    return (
        chardet.detect(words or sample, exclude_encodings=_RARE_ENCODINGS)["encoding"] or "binary"
    )


def _decoded(
    texts: Iterator[str], encoding: Optional[str], sample_lines: int
) -> Iterator[tuple[str, str]]:
    """Lines read as UTF-8, each with the fault that it has if any of it is still undecoded."""
    fault = f"not UTF-8 text: {_HOW_TO_NAME_IT}"
    for text in texts:
        if not text.isascii():
            break
        yield text, fault
    else:
        return
    sample, legacy = [text], None
    if _UNDECODED.search(text) and encoding:
        legacy, fault = encoding, f"not {encoding} text: {_HOW_TO_NAME_IT}"
    elif _UNDECODED.search(text):
        sample += itertools.islice(texts, sample_lines)
        content = _as_bytes("".join(sample))
        guess = _detect(content)
        # Guesses among Latin encodings are often wrong, but those agree on punctuation.
        is_punctuation = content.decode("cp1251", "replace") == content.decode("cp1252", "ignore")
        legacy = "cp1251" if guess == "Windows-1251" or is_punctuation else None
        fault = f"not UTF-8 text, but perhaps {guess}: {_HOW_TO_NAME_IT}"
    for text in itertools.chain(sample, texts):
        yield _as_bytes(text).decode(legacy, "surrogateescape") if legacy else text, fault


def _array_items(source: str, text: str) -> Iterator[Line]:
    """Each object of a JSON array as one line, numbered by where it starts."""
    try:
        count = len(json.loads(text))
    except (ValueError, RecursionError) as error:
        raise Line(source, getattr(error, "lineno", 1), "").error(_json_fault(error)) from None
    decoder, position, number = json.JSONDecoder(), 0, 1
    for _ in range(count):
        start = position
        for skipped in (1, 0):  # the bracket or comma, and the spaces on both sides of it
            start = _SPACES.match(text, start).end() + skipped  # type: ignore[union-attr]
        item, end = decoder.raw_decode(text, start)
        number += text.count("\n", position, start)
        fault = None if isinstance(item, dict) else "expected a JSON object"
        yield Line(source, number, json.dumps(item), fault)
        number, position = number + text.count("\n", start, end), end


def _stream_encoding(start: bytes, encoding: Optional[str]) -> tuple[str, str]:
    try:
        is_wide = (
            encoding is not None and len("\n\n".encode(encoding)) > len("\n".encode(encoding)) + 1
        )
    except LookupError:
        raise UserError(f"no encoding is named {encoding}") from None
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and not is_wide:
        return "utf-16", "replace"
    if encoding and is_wide and b"\0" in start:
        return encoding, "replace"
    return "utf-8-sig", "surrogateescape"


def read_lines(
    path: FilePath,
    tolerant: bool = False,
    encoding: Optional[str] = None,
    arrays: bool = False,
    max_length: int = MAX_LINE_LENGTH,
    keep_ends: bool = False,
) -> Iterator[Line]:
    """Streams a file, or standard input for `-`. `encoding` is for one that isn't Unicode.

    A line that can't be read raises `InputError`, or if `tolerant` comes with a `fault`. With
    `arrays`, a file that is one JSON array reads as JSON lines. With `keep_ends`, each line has
    its line break as the file wrote it.
    """
    is_stdin = str(path) == "-"
    source = "standard input" if is_stdin else str(path)
    with ExitStack() as stack:
        try:
            binary: Any = sys.stdin.buffer if is_stdin else stack.enter_context(open(path, "rb"))
        except OSError as error:
            raise InputError(f"{source}: {error.strerror}") from None
        start = binary.peek(1)
        if start.startswith(b"SQLite format 3\0"):
            raise InputError(f"{source} is a SQLite database, not text: give it to --database")
        newline = "" if keep_ends else None
        stream = io.TextIOWrapper(binary, *_stream_encoding(start, encoding), newline=newline)
        stack.callback(stream.detach)
        is_array = arrays and _JSON_ARRAY.match(start.decode(stream.encoding, "ignore"))
        # Looking ahead would stall someone who is typing.
        texts = _decoded(
            stream if is_array else _texts(stream, max_length),
            encoding,
            _SAMPLE_LINES * (not is_stdin),
        )
        held = []
        for number, (text, encoding_fault) in enumerate(texts, start=1):
            # DOS files end in Ctrl-Z.
            text, fault = text if keep_ends else text.rstrip("\n\x1a"), None
            if len(text) > max_length and not is_array:
                fault = f"the line is over the limit of {max_length:,} characters"
            elif "\0" in text or _UNDECODED.search(text):
                fault = encoding_fault
            line = Line(source, number, "?" if fault else text, fault)
            if fault and (is_array or not tolerant):
                raise line.error(fault)
            if is_array:
                held.append(text)
            else:
                yield line
        if is_array:
            yield from _array_items(source, "\n".join(held))


def _json_fault(error: Exception) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return "bad JSON: it is nested too deep, or has too long a number"
    # Python ends some of these in "at", for the position to follow.
    return f"bad JSON: {error.msg.removesuffix(' at')} at column {error.colno}"


def parse_json_object(text: str) -> Optional[dict[str, Any]]:
    """The line's JSON object, or `None` if it is plain text."""
    if not _JSON_OBJECT.match(text):
        return None
    try:
        return json.loads(text)
    except (RecursionError, ValueError) as error:
        raise InputError(_json_fault(error)) from None


def text_field(record: dict[str, Any], *names: str) -> str:
    """The string under the first of `names` that the record has."""
    value = next((record[name] for name in names if name in record), None)
    if not isinstance(value, str) or _UNDECODED.search(value):
        raise InputError(f'expected an object with a "{names[0]}" string')
    return value
