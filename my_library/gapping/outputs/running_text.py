"""Reads a document, and puts the results for its passages back in their places."""

import io
import itertools
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Optional

from tqdm import tqdm

from my_library.common.records import JsonDict
from my_library.data import sources
from my_library.data.lines import Line, read_lines
from my_library.gapping.documents import markup
from my_library.gapping.documents.passages import Passage
from my_library.gapping.restoration.insertions import uses_yo

_OFFSETS = {"start", "end", "offset"}
_LINES_FOR_SPELLING, _BYTES_FOR_ENCODING = 2000, 2048


def lines_with_progress(name: str, encoding: Optional[str]) -> Iterator[Line]:
    path = sources.locate(name)
    read = partial(read_lines, path, encoding=encoding, max_length=2**31, keep_ends=True)
    # Counting first also finds a wrong encoding before anything is written.
    total = sum(len(line.text) for line in read()) if path.is_file() else None
    with tqdm(total=total, unit=" characters", unit_scale=True, disable=None) as progress:
        for line in read():
            yield line
            progress.update(len(line.text))


def with_progress(text: str) -> Iterator[str]:
    with tqdm(total=len(text), unit=" characters", unit_scale=True, disable=None) as progress:
        for line in io.StringIO(text, newline=""):
            yield line
            progress.update(len(line))


def declared_encoding(name: str) -> Optional[str]:
    """That of HTML or FB2, unless it is Unicode."""
    if not (name.lower().endswith(markup.SUFFIXES) and (path := sources.locate(name)).is_file()):
        return None
    with path.open("rb") as file:
        declared = markup.declared_encoding(file.read(_BYTES_FOR_ENCODING).decode("latin-1"))
    return None if declared.lower().startswith("utf") else declared


def writes_yo(name: str, encoding: Optional[str]) -> Optional[bool]:
    """Going by a file's start. A stream can't be read ahead."""
    path = sources.locate(name)
    if not path.is_file():
        return None
    lines = read_lines(path, encoding=encoding, max_length=2**31)
    return uses_yo("".join(line.text for line in itertools.islice(lines, _LINES_FOR_SPELLING)))


def restored(passage: Passage, result: JsonDict) -> str:
    return passage.before + result.get("restored", passage.text)


def _shifted(found: JsonDict, shift: int) -> JsonDict:
    def one(fields: JsonDict) -> JsonDict:
        inner = {"suggestion": one(fields["suggestion"])} if "suggestion" in fields else {}
        return fields | inner | {key: fields[key] + shift for key in fields.keys() & _OFFSETS}

    def moved(some: Sequence[JsonDict]) -> list[JsonDict]:
        return list(map(one, some))

    spans = {name: moved(some) for name, some in found["spans"].items()}
    lists = {name: moved(found[name]) for name in ("changes", "left_alone") if name in found}
    return found | {"spans": spans} | lists


def placed(passage: Passage, result: JsonDict) -> JsonDict:
    """With its offsets counted from the document's start. `inserted` still refers to `restored`."""
    readings = [_shifted(each, passage.start) for each in result.get("readings", ())]
    extent = {"start": passage.start, "end": passage.start + len(passage.text)}
    return extent | _shifted(result, passage.start) | {"readings": readings}


def joined(found: Sequence[tuple[Passage, JsonDict]]) -> JsonDict:
    return {
        "restored": "".join(restored(*each) for each in found),
        "sentences": [
            placed(passage, result) for passage, result in found if "error" not in result
        ],
        "end": sum(len(passage.before + passage.text) for passage, _ in found),
        "yo": any(passage.has_yo for passage, _ in found),
    }
