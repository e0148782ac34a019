"""Builds the two graphs of a `SharedEncoder`, node by node.

A trace can't switch adapters off, and ONNX Runtime's own quantising gives a whole batch one scale.
Here each piece has its own, so that a sentence's result doesn't depend on its neighbours.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

from my_library.runtime.encoder_weights import DECODER, PROJECTIONS, QKV

_OPSETS = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
_OF_RUNTIME = ("Gelu", "MatMulIntegerToFloat", "MultiHeadAttention")
_CONSTANTS = {
    "step": np.float32(1 / 127),
    "zero": np.uint8(128),
    "tiny": np.float32(1e-6),
    "first": np.int64(0),
}


def _layer(number: int) -> str:
    return f"roberta.encoder.layer.{number}"


@torch.no_grad()
def input_statistics(model: Any, texts: Sequence[Sequence[int]]) -> dict[str, np.ndarray]:
    """The `mean` and `spread` of what each linear layer of a masked model gets for those ids."""
    seen: dict[str, list[torch.Tensor]] = {}
    hooks = []
    for name, module in model.named_modules():
        if isinstance(module, torch.nn.Linear) and not name.endswith(PROJECTIONS[1:]):
            rows = seen[name.replace(PROJECTIONS[0], "qkv")] = []
            hooks.append(module.register_forward_pre_hook(lambda _, x, r=rows: r.append(x[0][0])))
    for ids in texts:
        model(torch.tensor([ids]))
    for hook in hooks:
        hook.remove()
    found = {}
    for name, rows in seen.items():
        spread, mean = torch.std_mean(torch.cat(rows), 0)
        # A unit that was silent in these texts may not be in others.
        found[f"{name}/spread"] = spread.clamp(min=float(spread.median()) / 2).numpy()
        found[f"{name}/mean"] = mean.numpy()
    return found


class _Builder:
    def __init__(self, tensors: Mapping[str, np.ndarray], config: Any) -> None:
        self._tensors, self._config = {**tensors, **_CONSTANTS}, config
        self._nodes: list[onnx.NodeProto] = []
        self._used: set[str] = set()
        self._count = 0

    def add(self, kind: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        self._count += 1
        output = output or f"v{self._count}"
        domain = "com.microsoft" if kind in _OF_RUNTIME else ""
        self._nodes.append(helper.make_node(kind, inputs, [output], domain=domain, **attributes))
        self._used.update(inputs)
        return output

    def linear(self, name: str, vectors: str) -> str:
        smooth = self.add("Mul", self.add("Sub", vectors, f"{name}/mean"), f"{name}/factors")
        largest = self.add("Max", self.add("ReduceMax", self.add("Abs", smooth), axes=[-1]), "tiny")
        integers = self.add("QuantizeLinear", self.add("Div", smooth, largest), "step", "zero")
        operands = integers, f"{name}/matrix", "step", f"{name}/scales", "zero"
        product = self.add("Mul", self.add("MatMulIntegerToFloat", *operands), largest)
        return self.add("Add", product, f"{name}/bias")

    def _branch(self, start: int) -> onnx.GraphProto:
        nodes, self._nodes = self._nodes[start:], self._nodes[:start]
        output = helper.make_tensor_value_info(nodes[-1].output[0], TensorProto.FLOAT, None)
        return helper.make_graph(nodes, output.name, [], [output])

    def _adapted(self, name: str, vectors: str, product: str) -> str:
        if f"{name}.adapter_up" not in self._tensors:
            return product
        start = len(self._nodes)
        narrow = self.add("MatMul", vectors, f"{name}.adapter_down")
        self.add("Add", product, self.add("MatMul", narrow, f"{name}.adapter_up"))
        adapted = self._branch(start)
        self.add("Identity", product)
        return self.add("If", "is_adapted", then_branch=adapted, else_branch=self._branch(start))

    def _dense(self, name: str, vectors: str) -> str:
        return self._adapted(name, vectors, self.linear(name, vectors))

    def norm(self, name: str, *terms: str) -> str:
        # The runtime's SkipLayerNormalization is slower than these two.
        total = self.add("Add", *terms) if len(terms) > 1 else terms[0]
        weights = f"{name}.weight", f"{name}.bias"
        return self.add("LayerNormalization", total, *weights, epsilon=self._config.layer_norm_eps)

    def layer(self, number: int, hidden: str, only_places: bool = False) -> str:
        name = _layer(number)
        parts = [f"{name}/{each}" for each in PROJECTIONS]
        joined = self.linear(f"{name}.{QKV}", hidden)
        self._nodes.append(helper.make_node("Split", [joined], parts, axis=2))
        parts = [
            self._adapted(f"{name}.attention.self.{each}", hidden, part)
            for each, part in zip(PROJECTIONS, parts, strict=True)
        ]
        heads = self._config.num_attention_heads
        attended = self.add("MultiHeadAttention", *parts, "", "mask", num_heads=heads)
        if only_places:
            attended, hidden = (self.add("Gather", e, "places", axis=1) for e in (attended, hidden))
        attended = self._dense(f"{name}.attention.output.dense", attended)
        hidden = self.norm(f"{name}.attention.output.LayerNorm", attended, hidden)
        inner = self.add("Gelu", self._dense(f"{name}.intermediate.dense", hidden))
        output = self._dense(f"{name}.output.dense", inner)
        return self.norm(f"{name}.output.LayerNorm", output, hidden)

    def model(self, inputs: Mapping[str, int], outputs: Sequence[str]) -> onnx.ModelProto:
        graph = helper.make_graph(
            self._nodes,
            "encoder",
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            [
                numpy_helper.from_array(np.asarray(self._tensors[name]), name)
                for name in sorted(self._used & self._tensors.keys())
            ],
        )
        return helper.make_model(graph, opset_imports=_OPSETS, ir_version=9)


def lower_graph(tensors: Mapping[str, np.ndarray], config: Any, mix: Sequence[float]) -> Any:
    """As many layers as `mix` has weights. It gives their weighted sum, and the last one."""
    weights = {f"mix/{number}": np.array(each, np.float32) for number, each in enumerate(mix)}
    builder = _Builder({**tensors, **weights}, config)
    hidden, terms = builder.norm("roberta.embeddings.LayerNorm", "embedded"), []
    for number, weight in enumerate(weights):
        hidden = builder.layer(number, hidden)
        terms.append(builder.add("Mul", hidden, weight))
    builder.add("Sum", *terms, output="vectors")
    builder.add("Identity", hidden, output="hidden")
    inputs = {"embedded": TensorProto.FLOAT, "mask": TensorProto.INT32}
    return builder.model(inputs | {"is_adapted": TensorProto.BOOL}, ["vectors", "hidden"])


def upper_graph(tensors: Mapping[str, np.ndarray], config: Any, first_layer: int) -> Any:
    builder, hidden, last = _Builder(tensors, config), "hidden", config.num_hidden_layers - 1
    for number in range(first_layer, last):
        hidden = builder.layer(number, hidden)
    hidden = builder.layer(last, hidden, only_places=True)
    hidden = builder.add("Gelu", builder.linear("lm_head.dense", hidden))
    scores = builder.linear(DECODER, builder.norm("lm_head.layer_norm", hidden))
    builder.add("LogSoftmax", builder.add("Gather", scores, "first"), output="log_probabilities")
    inputs = {"hidden": TensorProto.FLOAT, "mask": TensorProto.INT32, "places": TensorProto.INT64}
    return builder.model(inputs, ["log_probabilities"])
