"""Traces a module into an ONNX file."""

import logging
import os
import shutil
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime import quantization
from torch import Tensor, nn

from my_library.modules.fused import without_absent_inputs

_OPSET = 17


class _Traced(nn.Module):
    def __init__(self, owner: nn.Module, names: Sequence[str], run: Callable[..., Any]) -> None:
        super().__init__()
        self.owner, self._names, self._run = owner, names, run

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(self._run(dict(zip(self._names, inputs, strict=True))).values())


@contextmanager
def _quietly() -> Iterator[None]:
    """The tracer warns of what might go wrong, partly from C++. The export is checked instead."""
    terminal = os.dup(2)
    logging.disable(logging.WARNING)
    try:
        with open(os.devnull, "wb") as nowhere, warnings.catch_warnings(action="ignore"):
            os.dup2(nowhere.fileno(), 2)
            yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)
        logging.disable(logging.NOTSET)


def _as_int8(model: onnx.ModelProto, scratch: Path) -> onnx.ModelProto:
    quantization.quantize_dynamic(
        model,
        scratch / "int8.onnx",
        op_types_to_quantize=["MatMul", "Gather"],
        per_channel=True,
        # Without VNNI, x86 sums pairs of products in 16 bits, so weights give up a bit.
        reduce_range=True,
        nodes_to_exclude=_small_lookups(model),
        use_external_data_format=True,
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )
    return onnx.load(scratch / "int8.onnx")


def _small_lookups(model: onnx.ModelProto) -> list[str]:
    """Only a large table of embeddings is worth its loss."""
    large = {each.name for each in model.graph.initializer if each.dims and each.dims[0] > 5000}
    return [n.name for n in model.graph.node if n.op_type == "Gather" and n.input[0] not in large]


def write_graph(
    path: Path,
    owner: nn.Module,
    run: Callable[[dict[str, Tensor]], dict[str, Tensor]],
    inputs: dict[str, Tensor],
    int8: bool,
) -> dict[str, Tensor]:
    """Gives the outputs for these inputs. In the graph, their sizes are free."""
    outputs = run(inputs)
    free = {
        name: {axis: f"{name}_{axis}" for axis in range(each.dim())}
        for name, each in (inputs | outputs).items()
    }
    with tempfile.TemporaryDirectory() as scratch, _quietly():
        traced = Path(scratch, "traced.onnx")
        # The tracing exporter is deprecated, so setup.py caps torch. Its successor can't trace a
        # packed LSTM, whose batch sizes are data.
        torch.onnx.export(
            _Traced(owner, list(inputs), run).eval(),
            tuple(inputs.values()),
            str(traced),
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=free,
            opset_version=_OPSET,
            dynamo=False,
        )
        model = without_absent_inputs(onnx.load(traced))
        model = _as_int8(model, Path(scratch)) if int8 else model
    for node in model.graph.node:
        node.ClearField("doc_string")  # it may hold the paths of the code that was traced
    # Weights in a file of their own are mapped into memory, and not copied.
    onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")
    # onnx makes that file readable by its owner alone.
    if path.with_suffix(".weights").exists():
        shutil.copymode(path, path.with_suffix(".weights"))
    return outputs
