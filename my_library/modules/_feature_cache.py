"""Keeps a frozen encoder's output for each text on disk, so that later epochs needn't redo it."""

import tempfile
from typing import IO, Optional

import torch
from torch import Tensor


class FeatureCache:
    """Its file has no name, so it is gone when the process ends. Once full, it adds nothing."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._file: Optional[IO[bytes]] = None
        self._size = 0
        self._places: dict[tuple, tuple[int, torch.Size, torch.dtype]] = {}

    def __reduce__(self) -> tuple[type, tuple[int]]:
        return FeatureCache, (self._max_bytes,)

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
