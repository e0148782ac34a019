"""Encoders with the same weights and results as some whose trace holds for one length alone."""

import math
from typing import Any

import torch
from allennlp.modules.seq2seq_encoders import PytorchSeq2SeqWrapper, PytorchTransformer
from torch import Tensor, nn
from torch.nn.utils import rnn

from my_library.modules.fused import FusedSourceAttention


class _Recurrent(nn.Module):
    def __init__(self, stock: Any) -> None:
        super().__init__()
        self.layers = stock._module

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        packed = rnn.pack_padded_sequence(vectors, mask.sum(1), True, enforce_sorted=False)
        return rnn.pad_packed_sequence(self.layers(packed)[0], batch_first=True)[0]


class _Transformer(nn.Module):
    def __init__(self, stock: Any) -> None:
        super().__init__()
        self.stock = stock

    def _positions(self, places: Tensor) -> Tensor:
        if self.stock._positional_embedding is not None:
            return self.stock._positional_embedding(places)
        count = self.stock.get_input_dim() // 2
        angles = places[:, None] * torch.exp(torch.arange(count) * -(math.log(1e4) / (count - 1)))
        waves = torch.cat([angles.sin(), angles.cos()], 1)
        return waves * float(self.stock._sinusoidal_positional_encoding)

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        vectors = vectors + self._positions(torch.arange(vectors.size(1)))
        for layer in self.stock._transformer.layers:
            attention = layer.self_attn
            projected = vectors @ attention.in_proj_weight.T + attention.in_proj_bias
            attended = FusedSourceAttention.apply(
                attention.num_heads, *projected.split(attention.embed_dim, 2), mask.int()
            )
            vectors = layer.norm1(vectors + attention.out_proj(attended))
            vectors = layer.norm2(vectors + layer.linear2(layer.activation(layer.linear1(vectors))))
        return vectors


def use_stand_ins(model: nn.Module) -> None:
    for parent in list(model.modules()):
        for name, child in list(parent.named_children()):
            if isinstance(child, PytorchTransformer):
                setattr(parent, name, _Transformer(child))
            elif isinstance(child, PytorchSeq2SeqWrapper):
                setattr(parent, name, _Recurrent(child))
        # "compose" also keeps its encoders in a plain list.
        if isinstance(getattr(parent, "encoders", None), list):
            parent.encoders = list(parent.children())  # type: ignore[assignment]
