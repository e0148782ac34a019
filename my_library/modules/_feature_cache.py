"""Keeps a frozen encoder's output for each text on disk, so that it is computed only once.

diskcache and joblib store pickles, which would run code from a folder that others can write to.
"""

import hashlib
import os
import tempfile
from abc import ABC, abstractmethod
from pathlib import Path
from typing import IO, Optional

import safetensors.torch
import torch
from torch import Tensor, nn

from my_library.data.writing import written_whole
from my_library.errors import UserError

_FOLDER_VARIABLE = "MY_LIBRARY_FEATURE_CACHE"


class FeatureCache(ABC):
    # Whether to store every layer, even for a model that reads only the last.
    keeps_all_layers = False

    @abstractmethod
    def begin_batch(self, training: bool) -> bool:
        """Whether to use the cache for this batch."""

    @abstractmethod
    def get(self, key: tuple) -> Optional[Tensor]: ...

    @abstractmethod
    def put(self, key: tuple, features: Tensor) -> None: ...


def cache_for(encoder: nn.Module, max_bytes: int) -> FeatureCache:
    folder = os.environ.get(_FOLDER_VARIABLE)
    return _SharedCache(Path(folder), encoder, max_bytes) if folder else _TemporaryCache(max_bytes)


class _TemporaryCache(FeatureCache):
    """Its file has no name, so it is gone when the process ends. Once full, it adds nothing."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._file: Optional[IO[bytes]] = None
        self._size = 0
        self._places: dict[tuple, tuple[int, torch.Size, torch.dtype]] = {}
        self._has_trained = False

    def __reduce__(self) -> tuple[type, tuple[int]]:
        return _TemporaryCache, (self._max_bytes,)

    def begin_batch(self, training: bool) -> bool:
        # A process that only predicts is unlikely to see a text twice.
        self._has_trained |= training
        return self._has_trained

    def get(self, key: tuple) -> Optional[Tensor]:
        if self._file is None or key not in self._places:
            return None
        offset, shape, dtype = self._places[key]
        features = torch.empty(shape, dtype=dtype)
        self._file.seek(offset)
        self._file.readinto(features.view(torch.uint8).numpy())  # type: ignore[attr-defined]
        return features

    def put(self, key: tuple, features: Tensor) -> None:
        if key in self._places or self._size + features.nbytes > self._max_bytes:
            return
        try:
            if self._file is None:
                self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
            self._file.seek(self._size)
            written = self._file.write(features.cpu().contiguous().view(torch.uint8).numpy().data)
        except OSError:
            written = 0
        if written < features.nbytes:
            self._max_bytes = 0  # the disk is full
            return
        self._places[key] = (self._size, features.shape, features.dtype)
        self._size += features.nbytes


class _SharedCache(FeatureCache):
    """A file for each text, which other runs of the encoder find. It adds at most `max_bytes`."""

    keeps_all_layers = True  # the next run may mix them

    def __init__(self, folder: Path, encoder: nn.Module, max_bytes: int) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(f"{_FOLDER_VARIABLE}: can't use {folder}: {error.strerror}") from None
        self._folder = folder
        self._encoder = encoder
        self._bytes_left = max_bytes
        self._versions: list[int] = []
        self._digest = ""

    def begin_batch(self, training: bool) -> bool:
        # The weights may have been loaded since the last batch.
        versions = [each._version for each in self._encoder.parameters()]
        if versions != self._versions:
            precisions = {getattr(each, "precision", "") for each in self._encoder.modules()}
            digest = hashlib.sha256(repr((type(self._encoder), sorted(precisions))).encode())
            for parameter in self._encoder.parameters():
                digest.update(parameter.detach().cpu().contiguous().view(torch.uint8).numpy().data)
            self._versions, self._digest = versions, digest.hexdigest()
        return True

    def _path(self, key: tuple) -> Path:
        name = hashlib.sha256(repr((self._digest, key)).encode()).hexdigest()
        return self._folder / f"{name}.safetensors"

    def get(self, key: tuple) -> Optional[Tensor]:
        try:
            return safetensors.torch.load_file(self._path(key))["features"]
        except (OSError, safetensors.SafetensorError):
            return None

    def put(self, key: tuple, features: Tensor) -> None:
        if features.nbytes > self._bytes_left:
            return
        self._bytes_left -= features.nbytes
        try:
            with written_whole(self._path(key), concurrent=True) as partial:
                safetensors.torch.save_file({"features": features.cpu().contiguous()}, partial)
        except (OSError, safetensors.SafetensorError):
            self._bytes_left = 0  # the disk is full
