"""ONNX Runtime's attention, which is one node. Tracing needs only the shapes of its results."""

from typing import Any

import onnx
import torch
from torch import Tensor

_ABSENT = "Absent"


def _heads(vectors: Tensor, count: int) -> Tensor:
    return vectors.unflatten(2, (count, -1)).transpose(1, 2)


class FusedSelfAttention(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, heads: int, query: Tensor, *rest: Tensor) -> tuple[Tensor, ...]:
        key, value, _, *past = rest
        new = (_heads(each, heads) for each in (key, value))
        return query.clone(), *(torch.cat(pair, 2) for pair in zip(past, new, strict=True))

    @staticmethod
    def symbolic(graph: Any, heads: int, query: Any, key: Any, value: Any, *rest: Any) -> Any:
        absent = [_absent(graph), _absent(graph)]  # a bias and a mask of padding
        inputs = [query, key, value, *absent, *rest]
        outputs = graph.op(
            "com.microsoft::MultiHeadAttention", *inputs, num_heads_i=heads, outputs=3
        )
        for output, like in zip(outputs, (query, *rest[1:]), strict=True):
            output.setType(like.type())
        return outputs


class FusedSourceAttention(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, heads: int, query: Tensor, *rest: Tensor) -> Tensor:
        return query.clone()

    @staticmethod
    def symbolic(graph: Any, heads: int, query: Any, key: Any, value: Any, mask: Any) -> Any:
        inputs = [query, key, value, _absent(graph), mask]
        output = graph.op("com.microsoft::MultiHeadAttention", *inputs, num_heads_i=heads)
        return output.setType(query.type())


def _absent(graph: Any) -> Any:
    return graph.op(f"com.microsoft::{_ABSENT}")


def without_absent_inputs(model: onnx.ModelProto) -> onnx.ModelProto:
    """ONNX leaves an optional input out by giving it no name, which a trace can't do."""
    marks = [node for node in model.graph.node if node.op_type == _ABSENT]
    names = {node.output[0] for node in marks}
    for node in marks:
        model.graph.node.remove(node)
    for node in model.graph.node:
        node.input[:] = ["" if name in names else name for name in node.input]
    return model
