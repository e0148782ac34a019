"""Files besides weights that a model needs: kept in its run's folder, and so in its archive."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, Optional, TypeVar

from my_library.errors import UserError
from my_library.io.sources import FilePath
from my_library.io.writing import write_whole_text, written_whole

FORMAT_VERSION = 2
ASSETS_FOLDER = "assets"
MANIFEST = Path(ASSETS_FOLDER, "manifest.json")
# While a run fine-tunes an archive, this holds that archive's weights and vocabulary.
INITIAL_FOLDER = "initial"

_Built = TypeVar("_Built")
_LOADING = ContextVar("loading", default=False)


@contextmanager
def loading() -> Iterator[None]:
    token = _LOADING.set(True)
    try:
        yield
    finally:
        _LOADING.reset(token)


def is_loading() -> bool:
    """Whether components are being built for a trained model, whose weights are about to come."""
    return _LOADING.get()


def read_manifest(folder: Optional[FilePath]) -> dict[str, Any]:
    """A run's manifest. It is empty for the runs of stock AllenNLP."""
    if folder is None or not Path(folder, MANIFEST).exists():
        return {}
    try:
        manifest = json.loads(Path(folder, MANIFEST).read_bytes())
        is_newer = manifest.get("format_version", FORMAT_VERSION) > FORMAT_VERSION
    except (ValueError, TypeError, AttributeError):
        raise UserError(f"this model's {MANIFEST} is damaged") from None
    if is_newer:
        raise UserError(
            f"this model has format version {manifest['format_version']}, and this release reads "
            f"versions up to {FORMAT_VERSION}: upgrade my_library"
        )
    return manifest


def write_json(folder: str, name: str, version: int, fields: Mapping[str, Any]) -> None:
    text = json.dumps({"format_version": version, **fields}, ensure_ascii=False)
    write_whole_text(Path(folder, ASSETS_FOLDER, name), text)


def read_json(
    folder: Optional[str], name: str, version: int, build: Callable[[dict[str, Any]], _Built]
) -> Optional[_Built]:
    """What `build` makes of an asset's fields, if the run has it. With no version, it is 1."""
    if folder is None or not (path := Path(folder, ASSETS_FOLDER, name)).exists():
        return None
    try:
        fields = json.loads(path.read_bytes())
        if fields.pop("format_version", 1) > version:
            raise UserError(f"this model's {path.stem} has a newer format: upgrade my_library")
        return build(fields)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise UserError(f"this model's {ASSETS_FOLDER}/{name} is damaged") from None


def asset_path(serialization_dir: str, kind: str, name: str) -> Path:
    """Where a run keeps `name`. Archives depend on this layout."""
    digest = hashlib.sha256(name.encode()).hexdigest()[:8]
    folder = Path(serialization_dir, ASSETS_FOLDER, kind)
    readable = re.sub(r"[^\w.-]+", "-", re.split(r"[/\\]", name.rstrip("/\\"))[-1])
    # The digest alone finds it: in format 1, the rest depended on the operating system.
    return next(folder.glob(f"*-{digest}"), folder / f"{readable}-{digest}")


def keep(path: Path, write: Callable[[Path], object]) -> None:
    """Has `write` make the file or folder, unless it is there."""
    if not path.exists():
        with written_whole(path, concurrent=True) as partial:
            write(partial)
