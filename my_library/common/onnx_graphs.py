"""Runs an ONNX file."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Optional

import numpy as np
import onnxruntime

from my_library.errors import UserError

# For a program that imported it before this package could set ORT_DISABLE_TELEMETRY.
onnxruntime.disable_telemetry_events()


def padded(rows: Sequence[Sequence[Any]], padding: int = 0) -> np.ndarray:
    array = np.full((len(rows), max(map(len, rows))), padding, np.int64)
    for target, row in zip(array, rows, strict=True):
        target[: len(row)] = row
    return array


class Graph:
    def __init__(self, path: Path, threads: Optional[int]) -> None:
        options = onnxruntime.SessionOptions()
        threads_given = os.environ.get("OMP_NUM_THREADS", "")
        options.intra_op_num_threads = threads or int(
            threads_given if threads_given.isdigit() else 0
        )
        # Shapes change with each call. And idle threads would spin against the next graph's.
        options.enable_mem_pattern = False
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.log_severity_level = 3
        try:
            self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        except Exception as error:  # its errors have no base class of their own
            raise UserError(f"onnxruntime can't load {path}: {error}") from None
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._outputs = [each.name for each in self._session.get_outputs()]

    def __call__(self, inputs: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        outputs = self._session.run(self._outputs, {name: inputs[name] for name in self._inputs})
        return dict(zip(self._outputs, outputs, strict=True))
