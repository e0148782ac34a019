"""Adds a pair to a user's file in that file's own layout, so that no earlier pair can be lost."""

import csv
import io
import json
import os
import shutil
from pathlib import Path

from filelock import FileLock

from my_library.data.lines import codec_of
from my_library.data.pairs import PairLayout
from my_library.data.rows import open_rows
from my_library.data.writing import as_spreadsheet_text, written_whole
from my_library.errors import InputError

_NAMES = ("question", "query")


def _row(cells: list[str], delimiter: str) -> str:
    row = io.StringIO()
    csv.writer(row, delimiter=delimiter, lineterminator="").writerow(
        map(as_spreadsheet_text, cells)
    )
    return row.getvalue()


def _pairs(path: Path) -> tuple[PairLayout, list[tuple[str, str]]]:
    layout, lines = open_rows(path, PairLayout(labelled=True), None)
    return layout, [layout.pair(line.text) for line in lines]


def _with_pair(text: str, path: Path, layout: PairLayout, pair: tuple[str, str]) -> str:
    fields, end = dict(zip(_NAMES, pair, strict=True)), "\r\n" if "\r\n" in text else "\n"
    if text.lstrip().startswith("[") or (not text and path.suffix == ".json"):
        return json.dumps([*json.loads(text or "[]"), fields], ensure_ascii=False, indent=1) + end
    if text.lstrip().startswith("{") or (not text and path.suffix == ".jsonl"):
        row = json.dumps(fields, ensure_ascii=False)
    elif not text:
        delimiter = "," if path.suffix.lower() == ".csv" else "\t"
        row = delimiter.join(_NAMES) + end + _row(list(pair), delimiter)
    else:
        row = _row([fields.get(name, "") for name in layout.columns or _NAMES], layout.delimiter)
    return text + end * (text[-1:] not in ("", "\n", "\r")) + row + end


def append_pair(name: str, question: str, target: str) -> None:
    """The new file takes the old one's place only once it has been read back."""
    path = Path(name).resolve()
    with FileLock(path.with_name(f".{path.name}.lock")):
        old = path.read_bytes() if path.exists() else b""
        codec = codec_of(old) if old else "utf-8"
        text = saved if (saved := old.decode(codec)).strip() else ""
        layout, pairs = _pairs(path) if text else (PairLayout(), [])
        text = _with_pair(text, path, layout, (question, target))
        with written_whole(path) as partial:
            with partial.open("wb") as file:
                # Excel needs the mark to read UTF-8, and an older encoding may lack a letter.
                file.write(text.encode(codec if codec.startswith("utf") else "utf-8-sig"))
                file.flush()
                os.fsync(file.fileno())
            if _pairs(partial)[1] != [*pairs, (question, target)]:
                raise InputError(f"{name}: the pair wouldn't read back as it is, so it isn't saved")
            if path.exists():
                shutil.copymode(path, partial)
