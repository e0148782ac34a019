"""Writes files that appear whole or not at all, even if the process dies or the disk fills."""

import os
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from my_library.data.sources import FilePath


@contextmanager
def written_whole(path: FilePath, concurrent: bool = False) -> Iterator[Path]:
    """A path at which to write a file or a folder, which then replaces `path`.

    Say `concurrent` if others may be writing the same thing. Otherwise the name is always the
    same, so that a second try overwrites what a killed process left.
    """
    partial = Path(f"{path}.{uuid.uuid4().hex}.partial" if concurrent else f"{path}.partial")
    partial.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield partial
        try:
            os.replace(partial, path)
        except OSError:
            # A folder can't replace the one that another writer finished first.
            if not (concurrent and partial.is_dir() and os.path.isdir(path)):
                raise
    finally:
        if partial.is_dir():
            shutil.rmtree(partial)
        partial.unlink(missing_ok=True)


def write_whole_text(path: Path, text: str) -> None:
    with written_whole(path, concurrent=True) as partial:
        partial.write_text(text, encoding="utf-8")


def remove_files(folder: Path, paths: Iterable[Path]) -> None:
    """And the folders inside `folder` that this leaves empty. Nothing is reached through a link."""
    for path in paths:
        parents = [folder / each for each in path.relative_to(folder).parents][:-1]
        if any(each.is_symlink() for each in parents):
            continue
        if path.name.endswith(".partial") and path.is_dir():
            shutil.rmtree(path)
        elif path.is_symlink() or path.is_file():
            path.unlink()
        with suppress(OSError):
            for each in parents:
                each.rmdir()


def as_spreadsheet_text(cell: str) -> str:
    """A spreadsheet would run a text that starts like a formula, unless an apostrophe leads."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
