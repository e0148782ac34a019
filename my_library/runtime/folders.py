"""The layout of an exported folder. Its manifest is written last, and vouches for the rest."""

import json
import zlib
from pathlib import Path
from typing import Any

from my_library.errors import UserError
from my_library.io.sources import FilePath

__all__: list[str] = []

FORMAT_VERSION = 1
MANIFEST, TOKENIZER = "export.json", "tokenizer.json"
EMBEDDER, ENCODER, DECODER = "embedder.onnx", "encoder.onnx", "decoder.onnx"
PARSING, GAPPING = "parsing", "gapping"


def is_export(path: FilePath) -> bool:
    """Whether it is meant to be one. It may still be damaged."""
    return any(Path(path, name).is_file() for name in (MANIFEST, ENCODER))


def _checksum(path: Path) -> int:
    total = 0
    with path.open("rb") as file:
        while block := file.read(2**20):
            total = zlib.crc32(block, total)
    return total


def _checksum_of_fields(fields: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(fields).encode())


def write_manifest(folder: Path, fields: dict[str, Any]) -> None:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): _checksum(path) for path in paths}
    fields = {"format_version": FORMAT_VERSION, "files": files, **fields}
    text = json.dumps(fields | {"checksum": _checksum_of_fields(fields)}, ensure_ascii=False)
    (folder / MANIFEST).write_text(text, encoding="utf-8")


def read_manifest(folder: Path) -> dict[str, Any]:
    def refusal(cause: str) -> UserError:
        return UserError(f"{folder}: {cause}. Copy or export the model again")

    if not is_export(folder):
        raise UserError(f"{folder} is not a folder that `allennlp export` wrote")
    try:
        fields = json.loads((folder / MANIFEST).read_bytes())
        if (version := fields["format_version"]) > FORMAT_VERSION:
            raise UserError(
                f"{folder} has export format {version}, and this release reads formats up to "
                f"{FORMAT_VERSION}: upgrade my_library"
            )
        is_whole = fields.pop("checksum") == _checksum_of_fields(fields)
    except FileNotFoundError:
        raise refusal(f"{MANIFEST} is missing") from None
    except (ValueError, KeyError, TypeError):
        is_whole = False
    if not is_whole:
        raise refusal(f"{MANIFEST} is damaged")
    for name, checksum in fields["files"].items():
        path = folder / name
        if Path(name).is_absolute() or ".." in Path(name).parts or not path.is_file():
            raise refusal(f"{name} is missing")
        if _checksum(path) != checksum:
            raise refusal(f"{name} is damaged")
    return fields
