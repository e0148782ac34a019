"""Gives run folders and archives a manifest, and packs a run's assets into its archive."""

import functools
import gzip
import importlib
import json
import pickle
import shutil
import sys
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from my_library import corpora
from my_library._assets import ASSETS_FOLDER
from my_library._writing import write_whole_text, written_whole
from my_library.errors import UserError

FORMAT_VERSION = 1
_MANIFEST = Path(ASSETS_FOLDER, "manifest.json")
_LOADED_KEYS = (
    "dataset_reader",
    "validation_dataset_reader",
    "vocabulary",
    "model",
    "data_loader",
    "validation_data_loader",
)
_DATA_KEYS = ("train_data_path", "validation_data_path", "test_data_path")


def _read_manifest(folder: Any) -> dict[str, Any]:
    """A run's manifest. It is empty for the runs of stock AllenNLP."""
    path = Path(folder, _MANIFEST)
    manifest = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    if manifest.get("format_version", FORMAT_VERSION) > FORMAT_VERSION:
        raise UserError(
            f"this model has format version {manifest['format_version']}, and this release reads "
            f"versions up to {FORMAT_VERSION}: upgrade my_library"
        )
    return manifest


def refuse_code(value: Any) -> None:
    """A dotted `type` is imported and called with the config's arguments, whatever it is."""
    if isinstance(value, dict):
        name = value.get("type")
        if value.get("trust_remote_code"):
            raise UserError("the archive's config asks to run a model's own code")
        if isinstance(name, str) and "." in name:
            module, _, attribute = name.rpartition(".")
            if module.partition(".")[0] in ("allennlp", "allennlp_models", "my_library"):
                with suppress(ImportError):
                    importlib.import_module(module)
            found = getattr(sys.modules.get(module), attribute, None)
            if not (isinstance(found, type) and hasattr(found, "from_params")):
                raise UserError(
                    f"the archive's config names {name}, which is no component that is loaded: "
                    "if you trust it, name its module with --include-package"
                )
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            refuse_code(each)


def check_unpacked(folder: Path) -> None:
    """Refuses an archive that is too new or incomplete, or whose config would run code."""
    _read_manifest(folder)
    try:
        config = json.loads((folder / "config.json").read_bytes())
    except (OSError, ValueError):
        raise UserError("the archive has no config.json, or a damaged one") from None
    # Only these parts are built to predict and to evaluate.
    refuse_code([config.get(key) for key in _LOADED_KEYS])


def extend_run_folders(module: ModuleType) -> None:
    stock_create = module.create_serialization_dir

    @functools.wraps(stock_create)
    def create_serialization_dir(
        params: Any, serialization_dir: Any, recover: bool, force: bool
    ) -> None:
        folder = Path(serialization_dir)
        if not (recover or force) and folder.is_dir() and any(folder.iterdir()):
            raise module.ConfigurationError(
                f"{folder} already holds a run. Choose another folder with -s, continue the run "
                "with --recover, or replace it with --force."
            )
        # Before anything is made or deleted, so that a missing corpus costs nothing.
        data = {
            key: corpora.describe(name)
            for key in _DATA_KEYS
            if isinstance(name := params.params.get(key), str)
        }
        if recover and _read_manifest(folder).get("data", data) != data:
            raise UserError(f"{folder} was started on other data: see {folder / _MANIFEST}")
        stock_create(params, serialization_dir, recover, force)
        manifest = {
            "format_version": FORMAT_VERSION,
            "my_library_version": version("my_library"),
            "data": data,
        }
        (folder / ASSETS_FOLDER).mkdir(exist_ok=True)
        write_whole_text(folder / _MANIFEST, json.dumps(manifest, indent=2) + "\n")

    vars(module)["create_serialization_dir"] = create_serialization_dir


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
                archive.extractall(folder, filter="data")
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
    stock_load_model = module._load_model
    stock_load_readers = module._load_dataset_readers

    @functools.wraps(stock_archive)
    def archive_model(
        serialization_dir: Any,
        weights: str = module._DEFAULT_WEIGHTS,
        archive_path: Any = None,
        include_in_archive: Any = None,
    ) -> str:
        included = [*(include_in_archive or []), ASSETS_FOLDER]
        return stock_archive(serialization_dir, weights, archive_path, included)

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
        _load_model=load_model,
        archive_model=archive_model,
        extracted_archive=_extracted_archive,
        _load_dataset_readers=load_dataset_readers,
        tarfile=SimpleNamespace(open=_write_archive),
    )
