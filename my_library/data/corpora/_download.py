"""Fetches a file whose hash is known.

pooch would do this, but it can't check git's blob ids, which are all that we have of some files.
"""

import hashlib
import time
from pathlib import Path

from my_library.data.writing import written_whole

_TIMEOUT_SECONDS = 10
_PAUSES = (0.5, 2)  # before each further try


def blob_id(content: bytes) -> str:
    """What `git hash-object` prints."""
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


def _fetch(url: str, expected_id: str) -> bytes:
    # Here, since every command imports this module.
    from http.client import HTTPException
    from urllib.request import urlopen

    try:
        with urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
            content = response.read()
    except HTTPException as error:
        raise OSError(repr(error)) from None
    if blob_id(content) != expected_id:
        raise OSError("the file that came has the wrong checksum")
    return content


def download(url: str, expected_id: str, target: Path) -> None:
    """Raises the last try's `OSError`. A refusal such as 404 isn't tried again."""
    for pause in (*_PAUSES, None):
        try:
            content = _fetch(url, expected_id)
            break
        except OSError as error:
            status = getattr(error, "code", 500)
            if pause is None or (status < 500 and status not in (408, 429)):
                raise
            time.sleep(pause)
    with written_whole(target, concurrent=True) as partial:
        partial.write_bytes(content)
