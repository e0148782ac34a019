"""Multi-head attention whose keys and values can be projected once and kept."""

from typing import Optional

from allennlp.common.checks import ConfigurationError
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention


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

    def project(self, inputs: Tensor) -> Tensor:
        """(batch, length, dim) to keys and values: (2, batch, heads, length, head_dim)."""
        return self.key_value(inputs).unflatten(-1, (2, self._num_heads, -1)).permute(2, 0, 3, 1, 4)

    def forward(
        self, inputs: Tensor, memory: Tensor, mask: Optional[Tensor] = None, causal: bool = False
    ) -> Tensor:
        """`memory` comes from `project`, and `mask` is (batch, memory length)."""
        # (batch, heads, length, head_dim)
        queries = self.query(inputs).unflatten(-1, (self._num_heads, -1)).transpose(1, 2)
        keys, values = memory.unbind()
        attended = scaled_dot_product_attention(
            queries, keys, values, None if mask is None else mask[:, None, None], is_causal=causal
        )
        return self.output(attended.transpose(1, 2).flatten(2))
