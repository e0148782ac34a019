"""Multi-head attention whose keys and values can be projected once and kept."""

from typing import Any, Optional

import torch
from allennlp.common.checks import ConfigurationError
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

from my_library.modules._padding import Apply, everywhere
from my_library.modules.dropout import dropout


def attend(
    queries: Tensor,
    keys: Tensor,
    values: Tensor,
    mask: Optional[Tensor],
    dropout_rate: float = 0.0,
    scale: Optional[float] = None,
) -> Tensor:
    """`scaled_dot_product_attention`, but for the two cases that it is slow at on a CPU."""
    if not (queries.is_cpu and (dropout_rate or queries.dtype == torch.bfloat16)):
        return scaled_dot_product_attention(queries, keys, values, mask, dropout_rate, scale=scale)
    scores = (queries * (scale or queries.size(-1) ** -0.5)) @ keys.mT
    if mask is not None:
        scores = scores + torch.where(mask, 0.0, -torch.inf).to(scores.dtype)
    return dropout(scores.softmax(-1), dropout_rate) @ values


def attend_in_transformers(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Optional[Tensor],
    dropout: float = 0.0,
    scaling: Optional[float] = None,
    **_: Any,
) -> tuple[Tensor, None]:
    """`attend`, as an encoder of the transformers library calls it."""
    attended = attend(query, key, value, attention_mask, dropout, scaling)
    return attended.transpose(1, 2).contiguous(), None


class Attention(nn.Module):
    def __init__(self, dim: int, num_heads: int, head_dim: Optional[int] = None) -> None:
        super().__init__()
        if head_dim is None and dim % num_heads:
            raise ConfigurationError(f"a width of {dim} can't be split among {num_heads} heads")
        inner_dim = dim if head_dim is None else num_heads * head_dim
        self._num_heads = num_heads
        self.query = nn.Linear(dim, inner_dim)
        self.key_value = nn.Linear(dim, 2 * inner_dim)
        self.output = nn.Linear(inner_dim, dim)

    def project(self, inputs: Tensor, apply: Apply = everywhere) -> Tensor:
        """(batch, length, dim) to keys and values: (2, batch, heads, length, head_dim)."""
        projected = apply(self.key_value, inputs)
        return projected.unflatten(-1, (2, self._num_heads, -1)).permute(2, 0, 3, 1, 4)

    def forward(
        self,
        inputs: Tensor,
        memory: Tensor,
        mask: Optional[Tensor] = None,
        *,
        apply: Apply = everywhere,
    ) -> Tensor:
        """`memory` comes from `project`. `mask` broadcasts to (batch, heads, length, memory)."""
        keys, values = memory.unbind()
        attended = attend(self._queries(inputs, apply), keys, values, mask)
        return apply(self.output, attended.transpose(1, 2).flatten(2))

    def weights(self, inputs: Tensor, memory: Tensor, mask: Tensor) -> Tensor:
        """Those of `forward`: (batch, heads, length, memory length)."""
        scores = self._queries(inputs) @ memory[0].mT / memory.size(-1) ** 0.5
        return scores.masked_fill(~mask, -torch.inf).softmax(-1)

    def _queries(self, inputs: Tensor, apply: Apply = everywhere) -> Tensor:
        return apply(self.query, inputs).unflatten(-1, (self._num_heads, -1)).transpose(1, 2)
