"""Files besides weights that a model needs: kept in its run's folder, and so in its archive."""

import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Optional

from my_library import corpora

ASSETS_FOLDER = "assets"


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


def kept_file(serialization_dir: Optional[str], kind: str, name: str) -> Path:
    """The run's own copy of a corpus file, made on first use."""
    if serialization_dir is None:
        return corpora.locate(name)
    path = asset_path(serialization_dir, kind, name)
    keep(path, lambda target: shutil.copyfile(corpora.locate(name), target))
    return path
