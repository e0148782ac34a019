"""Changes one pair of a user's file, in that file's own layout, so that no other can be lost."""

import csv
import io
import json
import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple, Optional

from filelock import FileLock

from my_library.data.lines import Line, codec_of
from my_library.data.pairs import PairLayout
from my_library.data.rows import open_rows, split_cells
from my_library.data.sources import FilePath
from my_library.data.writing import as_spreadsheet_text, written_whole
from my_library.errors import InputError

_NAMES = ("question", "query")


class _Row(NamedTuple):
    line: Line
    pair: tuple[str, str]


def question_key(question: str) -> str:
    """Questions with the same key are one question."""
    return " ".join(question.casefold().split()).rstrip("?.! ")


def _read(path: Path) -> tuple[PairLayout, list[_Row]]:
    layout, lines = open_rows(path, PairLayout(labelled=True), None)
    rows = []
    for line in lines:
        with line.blamed():
            rows.append(_Row(line, layout.pair(line.text)))
    return layout, rows


def saved_pairs(name: FilePath) -> list[tuple[Line, tuple[str, str]]]:
    """A file that isn't there yet has none, and so has one whose last pair was removed."""
    path = Path(name)
    content = path.read_bytes() if path.exists() else b""
    return list(_read(path)[1]) if content.strip(b"[] \r\n") else []


def _joined(cells: list[str], delimiter: str) -> str:
    row = io.StringIO()
    # The writer quotes a line break only if its own terminator has one.
    csv.writer(row, delimiter=delimiter, lineterminator="\r\n").writerow(cells)
    return row.getvalue().removesuffix("\r\n")


def _with_target(row: _Row, layout: PairLayout, target: str) -> str:
    """The row's other cells are the user's own notes, and stay."""
    if row.line.text.lstrip().startswith("{"):
        fields = json.loads(row.line.text).items()
        changed = {name: target if value == row.pair[1] else value for name, value in fields}
        return json.dumps(changed, ensure_ascii=False)
    is_quoted = layout.delimiter != "\t" or "\n" in row.line.text
    cells = split_cells(row.line.text, layout.delimiter, is_quoted)
    cells[(layout.columns or _NAMES).index("query")] = as_spreadsheet_text(target)
    return _joined(cells, layout.delimiter)


def _new_rows(text: str, path: Path, layout: PairLayout, pair: tuple[str, str]) -> list[str]:
    fields = dict(zip(_NAMES, pair, strict=True))
    if text.lstrip().startswith(("[", "{")) or (not text and path.suffix in (".json", ".jsonl")):
        return [json.dumps(fields, ensure_ascii=False)]
    cells = [as_spreadsheet_text(fields.get(name, "")) for name in layout.columns or _NAMES]
    if text:
        return [_joined(cells, layout.delimiter)]
    delimiter = "," if path.suffix.lower() == ".csv" else "\t"
    return [delimiter.join(_NAMES), _joined(cells, delimiter)]


def _edited(
    text: str, path: Path, rows: list[_Row], changes: dict[int, Optional[str]], added: list[str]
) -> str:
    """`changes` has the new text of some rows, by their place, or `None` for one that goes."""
    end = "\r\n" if "\r\n" in text else "\n"
    if text.lstrip().startswith("[") or (not text and path.suffix == ".json"):
        kept = (changes.get(place, row.line.text) for place, row in enumerate(rows))
        items = [json.loads(each) for each in (*kept, *added) if each]
        return json.dumps(items, ensure_ascii=False, indent=1) + end
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)
    for place, new in sorted(changes.items(), reverse=True):
        start, count = rows[place].line.number - 1, rows[place].line.text.count("\n") + 1
        lines[start : start + count] = [new + end] if new else []
    if lines and added and not lines[-1].endswith(("\r", "\n")):
        lines.append(end)
    return "".join([*lines, *(each + end for each in added)])


def _change(name: FilePath, question: str, target: Optional[str]) -> None:
    """The new file takes the old one's place only once it has been read back."""
    path = Path(name).resolve()
    with FileLock(path.with_name(f".{path.name}.lock")):
        old = path.read_bytes() if path.exists() else b""
        codec = codec_of(old) if old else "utf-8"
        text = saved if (saved := old.decode(codec)).strip() else ""
        layout, rows = _read(path) if text.strip("[] \r\n") else (PairLayout(), [])
        key = question_key(question)
        places = [place for place, row in enumerate(rows) if question_key(row.pair[0]) == key]
        changes: dict[int, Optional[str]] = dict.fromkeys(places)
        expected, added = [row.pair for row in rows], []
        if target is not None and places:
            last = places.pop()
            changes[last] = _with_target(rows[last], layout, target)
            expected[last] = (expected[last][0], target)
        elif target is not None:
            added = _new_rows(text, path, layout, (question, target))
            expected.append((question, target))
        elif not places:
            raise InputError(f"{name} has no such question")
        expected = [pair for place, pair in enumerate(expected) if place not in places]
        text = _edited(text, path, rows, changes, added)
        with written_whole(path) as partial:
            with partial.open("wb") as file:
                # Excel needs the mark to read UTF-8, and an older encoding may lack a letter.
                file.write(text.encode(codec if codec.startswith("utf") else "utf-8-sig"))
                file.flush()
                os.fsync(file.fileno())
            if _read_back(partial) != expected:
                raise InputError(f"{name}: the change wouldn't read back, so the file is as it was")
            if path.exists():
                shutil.copymode(path, partial)


def _read_back(path: Path) -> Optional[list[tuple[str, str]]]:
    try:
        return [pair for _, pair in saved_pairs(path)]
    except InputError:
        return None


def save_pair(name: FilePath, question: str, target: str) -> None:
    """A question that the file has already keeps its row, and gets the new target."""
    _change(name, question, target)


def remove_pair(name: FilePath, question: str) -> None:
    _change(name, question, None)
