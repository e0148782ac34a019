"""Reads text files as people save them, keeping each line's place for error messages."""

import codecs
import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple, Optional

import chardet

from my_library.data.sources import FilePath
from my_library.errors import InputError, UserError

MAX_LINE_LENGTH = 100_000
_UNDECODED = re.compile("[\ud800-\udfff]")
_JSON_OBJECT = re.compile(r'\s*\{\s*["}]')
_JSON_ARRAY = re.compile(r'\s*\[\s*\{\s*"')
_SPACES = re.compile(r"\s*")
# Those that are guessed. On a few words, a rarer one would often win: £5 is Ł5 in cp1250.
_GUESSED = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251"]
_GUESSED += ["koi8-r", "cp1253", "cp932", "gb18030", "cp949"]
_IS_FOREIGN = re.compile(rb"[\x80-\xff]{2}")  # more than a lone accent or sign
_SAMPLE_BYTES = 2**22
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


def _likeliest(content: bytes) -> Optional[str]:
    # The English round a few foreign words would decide the guess. UTF-16 can't be cut so.
    if b"\0" not in content:
        content = b" ".join(filter(_IS_FOREIGN.search, content.split())) or content
    guesses = chardet.detect_all(
        content, ignore_threshold=True, max_bytes=len(content) or 1, include_encodings=_GUESSED
    )
    # A lone € ties with Ђ, and the commonest encoding then wins.
    best = max(guesses, key=lambda each: (each["confidence"], each["encoding"] == "Windows-1252"))
    return best["encoding"]


def codec_of(content: bytes, named: Optional[str] = None) -> str:
    """Python's name for the encoding that is `named`, or else for the likeliest."""
    name = named or _likeliest(content)
    try:
        codec = codecs.lookup(name or "utf-8").name
        "".encode(codec)  # some, such as base64, are not of text
    except LookupError:
        raise UserError(f"no encoding is named {name}") from None
    return "utf-8" if codec == "ascii" else codec


def _encoding_fault(codec: str) -> str:
    return f"not {codec.removesuffix('-sig').upper()} text: {_HOW_TO_NAME_IT}"


def decoded(content: bytes, codec: str, source: str) -> str:
    """A whole file's text, without a byte-order mark."""
    try:
        text = content.decode(codec).removeprefix("\ufeff")
    except UnicodeError as error:
        text = content[: getattr(error, "start", 0)].decode(codec, "ignore") + "\0"
    if "\0" in text:
        number = text.count("\n", 0, text.index("\0")) + 1
        raise Line(source, number, "").error(_encoding_fault(codec))
    return text


def read_lines(
    path: FilePath,
    tolerant: bool = False,
    encoding: Optional[str] = None,
    arrays: bool = False,
    max_length: int = MAX_LINE_LENGTH,
    keep_ends: bool = False,
) -> Iterator[Line]:
    """Streams a file, or standard input for `-`. With no `encoding`, it is guessed.

    A line that can't be read raises `InputError`, or if `tolerant` comes with a `fault`. With
    `arrays`, a file that is one JSON array reads as JSON lines. With `keep_ends`, each line has
    its line break as the file wrote it.
    """
    is_stdin = str(path) == "-"
    source = "standard input" if is_stdin else str(path)
    with ExitStack() as stack:
        try:
            binary: Any = (
                sys.stdin.buffer
                if is_stdin
                else stack.enter_context(open(path, "rb", _SAMPLE_BYTES))
            )
        except OSError as error:
            raise InputError(f"{source}: {error.strerror}") from None
        start = binary.peek(1)  # all that one read gives, so someone who is typing needn't wait
        if start.startswith(b"SQLite format 3\0"):
            raise InputError(f"{source} is a SQLite database, not text: give it to --database")
        newline = "" if keep_ends else None
        codec = codec_of(start, encoding)
        errors = "replace" if "16" in codec else "surrogateescape"
        marked = "utf-8-sig" if codec == "utf-8" else codec
        stream = io.TextIOWrapper(binary, marked, errors, newline=newline)
        stack.callback(stream.detach)
        is_array = arrays and _JSON_ARRAY.match(start[:9999].decode(marked, "ignore"))
        held = []
        for number, text in enumerate(stream if is_array else _texts(stream, max_length), 1):
            # DOS files end in Ctrl-Z.
            text, fault = text if keep_ends else text.rstrip("\n\x1a"), None
            if len(text) > max_length and not is_array:
                fault = f"the line is over the limit of {max_length:,} characters"
            elif "\0" in text or _UNDECODED.search(text):
                fault = _encoding_fault(codec)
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
