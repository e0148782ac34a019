"""The layout of an exported folder. Its manifest is written last, and vouches for the rest."""

import json
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from my_library.data import assets, shipped
from my_library.data.sources import FilePath
from my_library.data.writing import remove_files
from my_library.errors import UserError

FORMAT_VERSION = 2  # it adds parsers that point, and so reads format 1 as it is
MANIFEST, TOKENIZER = "export.json", "tokenizer.json"
EMBEDDER, ENCODER, DECODER = "embedder.onnx", "encoder.onnx", "decoder.onnx"
EMBEDDINGS = "embeddings.npy"
PARSING, GAPPING = "parsing", "gapping"


def is_export(path: FilePath) -> bool:
    """Whether it is meant to be one. It may still be damaged."""
    return shipped.is_named(path) or any(
        os.path.isfile(Path(path, name)) for name in (MANIFEST, ENCODER)
    )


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


def _own_files(folder: Path) -> list[Path]:
    """Those of the export that is there, even a damaged one."""
    try:
        names = [*json.loads((folder / MANIFEST).read_bytes())["files"], MANIFEST]
    except (OSError, ValueError, LookupError, TypeError):
        graphs = [*(folder / name for name in (EMBEDDER, ENCODER, DECODER))]
        is_ours = (folder / assets.MANIFEST).exists() and (folder / ENCODER).exists()
        own = [*graphs, *(g.with_suffix(".weights") for g in graphs), *folder.glob("assets/**/*")]
        own += [folder / name for name in (TOKENIZER, EMBEDDINGS, MANIFEST)]
        return own if is_ours else []
    return [folder / n for n in names if not Path(n).is_absolute() and ".." not in Path(n).parts]


def check_target(folder: Path, force: bool) -> None:
    if folder.is_file() or any(folder.glob("*")):
        if not _own_files(folder):
            raise UserError(f"{folder} holds something other than an export: choose another folder")
        if not force:
            raise UserError(f"{folder} holds an export: add --force to replace it")


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """A path for a new export, which then takes the old one's place among the user's own files."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(".partial", f"{folder.name}.", folder.parent) as scratch:
        yield (new := Path(scratch, "export"))
        old = _own_files(folder)
        moves = {path: folder / path.relative_to(new) for path in _own_files(new)}
        if taken := [path for path in moves.values() if os.path.lexists(path) and path not in old]:
            raise UserError(f"{taken[0]} is no part of the earlier export: move it away")
        remove_files(folder, old)
        for source, target in moves.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(source, target)
