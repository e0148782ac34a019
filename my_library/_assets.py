"""Files besides weights that a model needs: kept in its run's folder, and so in its archive."""

import functools
import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Optional, Union

from my_library import corpora
from my_library.geoquery.facts import Facts

ASSETS_FOLDER = "assets"
# While a run fine-tunes an archive, this holds that archive's weights and vocabulary.
INITIAL_FOLDER = "initial"


def asset_path(serialization_dir: str, kind: str, name: str) -> Path:
    """Where a run keeps `name`. Archives depend on this layout."""
    digest = hashlib.sha256(name.encode()).hexdigest()[:8]
    readable = re.sub(r"[^\w.-]+", "-", os.path.basename(name.rstrip("/")))
    return Path(serialization_dir, ASSETS_FOLDER, kind, f"{readable}-{digest}")


def keep(path: Path, write: Callable[[Path], object]) -> None:
    """Has `write` make the file or folder, which appears whole or not at all."""
    if path.exists():
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent.parent) as scratch:
        write(Path(scratch, path.name))
        try:
            os.replace(Path(scratch, path.name), path)
        except OSError:
            # Another worker may have got there first.
            if not path.exists():
                raise


def _kept_file(serialization_dir: Optional[str], kind: str, name: str) -> Path:
    """The run's own copy of a corpus file, made on first use."""
    if serialization_dir is None:
        return corpora.locate(name)
    path = asset_path(serialization_dir, kind, name)
    keep(path, lambda target: shutil.copyfile(corpora.locate(name), target))
    return path


@functools.lru_cache(maxsize=4)
def _read_facts(paths: tuple[Path, ...], contents: tuple[bytes, ...]) -> Facts:
    return Facts.from_file(paths)


def kept_facts(
    serialization_dir: Optional[str], names: Union[str, list[str], None]
) -> Optional[Facts]:
    """The facts in the run's own copies of these files. A run's components all share them."""
    if not names:
        return None
    names = [names] if isinstance(names, str) else names
    if serialization_dir and not asset_path(serialization_dir, "facts", names[-1]).exists():
        # A fault should be reported in the user's file, and not in our copy.
        Facts.from_file(names)
    paths = tuple(_kept_file(serialization_dir, "facts", name) for name in names)
    return _read_facts(paths, tuple(path.read_bytes() for path in paths))
