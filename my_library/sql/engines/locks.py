"""Looks at a database file without dropping the locks that this process has on it.

On POSIX, closing any descriptor of a file drops them all. A program that has the database open
itself could then lose rows that it has committed.
"""

import functools
import os
from contextlib import suppress


@functools.cache
def _never_closed(path: str, device: int, inode: int) -> int:
    return os.open(path, os.O_RDONLY)


def _descriptor(path: str) -> int:
    status = os.stat(path)
    return _never_closed(os.path.realpath(path), status.st_dev, status.st_ino)


def first_bytes(path: str, count: int) -> bytes:
    if os.name == "posix":
        return os.pread(_descriptor(path), count, 0)
    with open(path, "rb") as file:
        return file.read(count)


def keep_writers_out(path: str) -> None:
    """For when DuckDB has closed a descriptor of a file that this process may still be using."""
    if os.name != "posix":
        return
    import fcntl

    with suppress(OSError):
        ours = _descriptor(path)
        for other in {int(name) for name in os.listdir("/dev/fd")} - {ours}:
            with suppress(OSError):
                if os.path.sameopenfile(other, ours):
                    fcntl.lockf(ours, fcntl.LOCK_SH | fcntl.LOCK_NB)  # until `other` is closed
