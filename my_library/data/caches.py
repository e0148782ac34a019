"""Files in the cache folder that hold a user's own data, and how they go away again."""

import hashlib
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from my_library.data.corpora import cache_folder

VALUES, SHEETS, QUESTIONS = "values", "sheets", "questions"
_DAYS_UNUSED = 30
# This file names the database that its namesakes were made of. Its time is that of their last use.
_SOURCE = ".source"


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def _copies(kind: str, database: str) -> Iterator[Path]:
    return (cache_folder() / kind).glob(f"{_digest(database)}-*")


def copy_of(kind: str, database: str, contents: object, ending: str) -> Path:
    """Where to keep what is made of the file or folder `database`, whose path is absolute.

    `contents` is all that decides what the copy holds, such as its format and the file's stamp.
    Copies with other contents are removed. It raises `OSError` if there is no cache folder.
    """
    folder, owner = cache_folder() / kind, _digest(database)
    folder.mkdir(0o700, parents=True, exist_ok=True)
    source = folder / f"{owner}{_SOURCE}"
    source.touch(0o600)
    source.write_bytes(os.fsencode(database))
    path = folder / f"{owner}-{_digest(contents)}{ending}"
    for old in _copies(kind, database):
        if not old.name.startswith(path.name):
            _remove(old)
    return path


def forget(kind: str, database: str) -> None:
    """Removes the copies of one database, if it can."""
    with suppress(OSError):
        for path in _copies(kind, database):
            _remove(path)


def _is_stale(path: Path) -> bool:
    source = path.with_name(path.name[:16] + _SOURCE)
    try:
        days = (time.time() - source.stat().st_mtime) / 86400
        database = source.read_bytes()  # it is empty while another process writes it
    except FileNotFoundError:
        return True
    return days > _DAYS_UNUSED or bool(database and not os.path.exists(database))


def remove_stale() -> None:
    """Removes the copies of databases that are gone, or that haven't been asked for a month."""
    for kind in (VALUES, SHEETS):
        with suppress(OSError):
            for path in [each for each in (cache_folder() / kind).iterdir() if _is_stale(each)]:
                _remove(path)


def empty() -> list[Path]:
    """Removes all that holds users' data, and gives what there was. Models and corpora stay."""
    paths = (cache_folder() / each for each in (VALUES, SHEETS, QUESTIONS))
    found = [each for each in paths if each.exists()]
    for path in found:
        _remove(path)
    return found
