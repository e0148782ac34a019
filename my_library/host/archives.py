"""Packs a run's assets into its archive, and opens archives without trusting them."""

import functools
import gzip
import json
import pickle
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from types import ModuleType, SimpleNamespace
from typing import Any

from my_library.errors import UserError
from my_library.host import registry
from my_library.io import assets
from my_library.io.writing import written_whole


def _distrust(value: Any) -> None:
    if isinstance(value, str):
        registry.distrust(value)
    elif isinstance(value, dict) and value.get("trust_remote_code"):
        raise UserError("the archive's config asks to run a model's own code")
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            _distrust(each)


def check_unpacked(folder: Path) -> None:
    """Refuses an archive that is too new or incomplete, and keeps its config from running code."""
    assets.read_manifest(folder)
    try:
        config = json.loads((folder / "config.json").read_bytes())
    except (OSError, ValueError):
        raise UserError("the archive has no config.json, or a damaged one") from None
    if not isinstance(config, dict) or not isinstance(config.get("dataset_reader"), dict):
        raise UserError("the archive's config has no component for its dataset_reader")
    _distrust(config)


def _plain_members(archive: tarfile.TarFile) -> Iterator[tarfile.TarInfo]:
    """For Python before 3.11.4, whose tarfile has no filters."""
    for member in archive:
        path = PureWindowsPath(member.name)  # it knows both systems' separators
        if path.anchor or ".." in path.parts or not (member.isfile() or member.isdir()):
            raise tarfile.TarError(f"{member.name} is not a plain file inside it")
        member.mode = 0o755 if member.isdir() else 0o644
        yield member


@contextmanager
def _write_archive(path: Any, mode: Any) -> Iterator[tarfile.TarFile]:
    # Weights barely compress, and gzip would spend a minute on each gigabyte.
    with written_whole(path) as partial, tarfile.open(partial, mode, compresslevel=0) as archive:
        yield archive


@contextmanager
def _extracted_archive(resolved_archive_file: Any, cleanup: bool = True) -> Iterator[str]:
    folder = tempfile.mkdtemp()
    try:
        try:
            with tarfile.open(resolved_archive_file, "r:gz") as archive:
                archive.copybufsize = 2**20  # type: ignore[attr-defined]
                if hasattr(tarfile, "data_filter"):
                    archive.extractall(folder, filter="data")
                else:
                    archive.extractall(folder, _plain_members(archive))
                # The checksum comes after the last member.
                while archive.fileobj and archive.fileobj.read(2**20):
                    pass
        except (tarfile.TarError, EOFError, zlib.error, gzip.BadGzipFile) as error:
            cleanup = True
            raise UserError(
                f"{resolved_archive_file}: not a model archive, or a damaged one ({error})"
            ) from None
        yield folder
    finally:
        if cleanup:
            shutil.rmtree(folder, ignore_errors=True)


def extend_archival(module: ModuleType) -> None:
    stock_archive = module.archive_model
    stock_load_archive = module.load_archive
    stock_load_model = module._load_model
    stock_load_readers = module._load_dataset_readers

    @functools.wraps(stock_archive)
    def archive_model(
        serialization_dir: Any,
        weights: str = module._DEFAULT_WEIGHTS,
        archive_path: Any = None,
        include_in_archive: Any = None,
    ) -> str:
        included = [*(include_in_archive or []), assets.ASSETS_FOLDER]
        return stock_archive(serialization_dir, weights, archive_path, included)

    @functools.wraps(stock_load_archive)
    def load_archive(*arguments: Any, **options: Any) -> Any:
        with assets.loading():
            return stock_load_archive(*arguments, **options)

    def load_dataset_readers(config: Any, serialization_dir: Any) -> Any:
        # The first thing that `load_archive` builds, for archives and for folders.
        check_unpacked(Path(serialization_dir))
        return stock_load_readers(config, serialization_dir)

    @functools.wraps(stock_load_model)
    def load_model(config: Any, weights_path: Any, *arguments: Any) -> Any:
        from torch.utils.serialization import config as settings

        # Mapped, the weights aren't in memory twice. torch's oldest format can't be mapped.
        mapped = zipfile.is_zipfile(weights_path)
        try:
            with settings.patch({"load.mmap": mapped}):  # type: ignore[attr-defined]
                return stock_load_model(config, weights_path, *arguments)
        except pickle.UnpicklingError:
            raise UserError(
                "the archive's weights are damaged, or hold more than tensors"
            ) from None

    vars(module).update(
        load_archive=load_archive,
        _load_model=load_model,
        archive_model=archive_model,
        extracted_archive=_extracted_archive,
        _load_dataset_readers=load_dataset_readers,
        tarfile=SimpleNamespace(open=_write_archive),
    )
