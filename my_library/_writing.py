"""Writes files that appear whole or not at all, even if the process dies or the disk fills."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from my_library._files import FilePath


@contextmanager
def written_whole(path: FilePath, concurrent: bool = False) -> Iterator[Path]:
    """A path to write to, which then replaces `path`.

    Say `concurrent` if others may be writing the same file. Otherwise the name is always the same,
    so that a second try overwrites what a killed process left.
    """
    partial = Path(f"{path}.{uuid.uuid4().hex}.partial" if concurrent else f"{path}.partial")
    try:
        yield partial
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def write_whole_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with written_whole(path, concurrent=True) as partial:
        partial.write_text(text, encoding="utf-8")
