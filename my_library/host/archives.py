"""Packs a run's assets into its archive, and opens archives without trusting them."""

import functools
import gzip
import io
import json
import logging
import pickle
import shutil
import sys
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path, PureWindowsPath
from types import ModuleType, SimpleNamespace
from typing import Any

from my_library.data import assets, shipped
from my_library.data.writing import written_whole
from my_library.errors import UserError
from my_library.host import configs, registry

logger = logging.getLogger(__name__)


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


class _Packer(tarfile.TarFile):
    """Keeps the trainer's paths and user name out of an archive, which people pass on."""

    def add(self, name: Any, arcname: Any = None, *_: Any, **options: Any) -> None:
        if str(name).endswith(".partial"):
            return
        if Path(arcname) in (Path("config.json"), assets.MANIFEST):
            run = Path(name).parents[len(Path(arcname).parts) - 1]
            fields = assets.without_paths(json.loads(Path(name).read_bytes()), run)
            content, member = json.dumps(fields, indent=2).encode(), tarfile.TarInfo(arcname)
            member.size = len(content)
            self.addfile(member, io.BytesIO(content))
        else:
            super().add(name, arcname, filter=_without_owner)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


@contextmanager
def _write_archive(path: Any, mode: Any) -> Iterator[tarfile.TarFile]:
    # Weights barely compress, and gzip would spend a minute on each gigabyte.
    with written_whole(path) as partial, _Packer.open(partial, mode, compresslevel=0) as archive:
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


def _shipped_run(name: str) -> Path:
    import torch
    from safetensors.torch import load_file

    def write(target: Path) -> None:
        shutil.copytree(shipped.folder_of(name), target)
        weights = load_file(target / shipped.WEIGHTS)
        torch.save({key: each.float() for key, each in weights.items()}, target / "weights.th")
        # The run finds the checked encoder among its own assets, and so never asks the hub.
        encoder, files = shipped.recipe_of(name)["encoder"], shipped.encoder_files(name)
        for file, source in files.items():
            kind = "tokenizers" if file.startswith("tokenizer") else "frozen"
            folder = assets.asset_path(str(target), kind, encoder)
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / file)

    assets.keep(path := shipped.cached(name, "run"), write)
    return path


@contextmanager
def unpacked(path: Any) -> Iterator[Path]:
    """The checked folder of a run or an archive."""
    from allennlp.common.file_utils import cached_path

    source = _shipped_run(str(path)) if shipped.is_named(path) else Path(cached_path(path))
    with nullcontext(source) if source.is_dir() else _extracted_archive(source) as folder:
        check_unpacked(Path(folder))
        yield Path(folder)


def weights_in(folder: Path) -> Path:
    if (folder / "weights.th").exists():
        return folder / "weights.th"
    if (folder / assets.MANIFEST).exists() and not (folder / "metrics.json").exists():
        raise UserError(f"{folder} holds a run that hasn't finished: continue it with --recover")
    return folder / "best.th"


def extend_archival(module: ModuleType) -> None:
    stock_archive = module.archive_model

    @functools.wraps(stock_archive)
    def archive_model(
        serialization_dir: Any,
        weights: str = module._DEFAULT_WEIGHTS,
        archive_path: Any = None,
        include_in_archive: Any = None,
    ) -> str:
        from allennlp.common.util import SigTermReceived

        # AllenNLP would pack the best epoch so far, which would then pass for a finished model.
        if isinstance(sys.exception(), KeyboardInterrupt | SigTermReceived):
            logger.warning("Training was stopped. Add --recover to continue it.")
            return ""
        included = [*(include_in_archive or []), assets.ASSETS_FOLDER]
        return stock_archive(serialization_dir, weights, archive_path, included)

    @functools.wraps(module.load_archive)
    def load_archive(
        archive_file: Any, cuda_device: int = -1, overrides: Any = "", weights_file: Any = None
    ) -> Any:
        from torch.utils.serialization import config as settings

        with unpacked(archive_file) as path:
            folder, weights = assets.TrainedFolder(path), weights_file or weights_in(path)
            config = configs.of_archive(path / module.CONFIG_NAME, overrides)
            readers = module._load_dataset_readers(config.duplicate(), folder)
            # Mapped, the weights aren't in memory twice. torch's oldest format can't be mapped.
            try:
                with settings.patch({"load.mmap": zipfile.is_zipfile(weights)}):  # type: ignore[attr-defined]
                    model = module._load_model(config.duplicate(), weights, folder, cuda_device)
            except pickle.UnpicklingError:
                raise UserError(
                    "the archive's weights are damaged, or hold more than tensors"
                ) from None
            meta = path / module.META_NAME
            about = module.Meta.from_path(meta) if meta.exists() else None
        return module.Archive(model, config, *readers, about)

    vars(module).update(
        load_archive=load_archive,
        archive_model=archive_model,
        extracted_archive=_extracted_archive,
        tarfile=SimpleNamespace(open=_write_archive),
    )
