"""Files besides weights that a model needs: kept in its run's folder, and so in its archive."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Optional, TypeVar

from my_library.data.migration import upgraded
from my_library.data.sources import FilePath
from my_library.data.writing import write_whole_text, written_whole
from my_library.errors import UserError

ASSETS_FOLDER = "assets"
MANIFEST = Path(ASSETS_FOLDER, "manifest.json")
# While a run fine-tunes an archive, this holds that archive's weights and vocabulary.
INITIAL_FOLDER = "initial"

_KEYS_OF_PATHS = (
    r"\w+_data_path|database|definitions|directory|facts|initial_weights|learn_from|(model_)?name"
    r"|examples|start_from|lexicon|pretrained_model|treebanks|tricky|labelled|jaccard_word_pieces"
)

_Built = TypeVar("_Built")


class TrainedFolder(str):
    """The `serialization_dir` of a trained model's components, whose weights are about to come."""


def is_trained(folder: Optional[str]) -> bool:
    return isinstance(folder, TrainedFolder)


def read_manifest(folder: Optional[FilePath]) -> dict[str, Any]:
    """A run's manifest, brought up to date. It is empty for the runs of stock AllenNLP."""
    if folder is None or not Path(folder, MANIFEST).exists():
        return {}
    try:
        return upgraded(json.loads(Path(folder, MANIFEST).read_bytes()))
    except (ValueError, TypeError, AttributeError):
        raise UserError(f"this model's {MANIFEST} is damaged") from None


def write_manifest(folder: Path, manifest: Mapping[str, Any]) -> None:
    write_whole_text(folder / MANIFEST, json.dumps(manifest, indent=2) + "\n")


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
    if name == readable and (folder / name).exists():
        return folder / name  # as an archive names it, in place of a path
    # The digest alone finds it: in format 1, the rest depended on the operating system.
    return next(folder.glob(f"*-{digest}"), folder / f"{readable}-{digest}")


def keep(path: Path, write: Callable[[Path], object]) -> None:
    """Has `write` make the file or folder, unless it is there."""
    if not path.exists():
        with written_whole(path, concurrent=True) as partial:
            write(partial)


def without_paths(value: Any, folder: FilePath, key: str = "") -> Any:
    """A config or a manifest as it can be passed on: a file is named without its folders."""
    if isinstance(value, list | tuple):
        return [without_paths(each, folder, key) for each in value]
    if isinstance(value, dict):
        # AllenNLP's own embedders load their model from its path again.
        is_stock = str(value.get("type")).startswith("pretrained_transformer")
        return value if is_stock else {k: without_paths(v, folder, k) for k, v in value.items()}
    if not isinstance(value, str) or not re.fullmatch(_KEYS_OF_PATHS, key):
        return value
    part, path = re.fullmatch(r"((?:fit:|held_out:)?)(.*)", value, re.S).groups()  # type: ignore[union-attr]
    if not os.path.isabs(path) and not (key == "database" and "://" in path):
        return value
    if key in ("database", "definitions", "examples"):
        return None  # or a namesake might be taken for it
    kept = (
        asset_path(str(folder), kind, path)
        for kind in ("facts", "tokenizers", "encoders", "frozen")
    )
    return part + next((each for each in kept if each.exists()), Path(path)).name
