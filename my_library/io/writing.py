"""Writes files that appear whole or not at all, even if the process dies or the disk fills."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from my_library.io.sources import FilePath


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
