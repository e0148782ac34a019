"""One Transformer decoder layer, for whole sequences and for one cached step."""

from collections.abc import Callable
from typing import Optional

import torch
from torch import Tensor, nn

from my_library.modules._attention import Attention


class DecoderLayer(nn.Module):
    def __init__(
        self, dim: int, num_heads: int, feedforward_dim: int, dropout: float, norm_first: bool
    ) -> None:
        super().__init__()
        self.self_attention = Attention(dim, num_heads)
        self.source_attention = Attention(dim, num_heads)
        self.feedforward = nn.Sequential(
            nn.Linear(dim, feedforward_dim), nn.ReLU(), nn.Linear(feedforward_dim, dim)
        )
        self.norms = nn.ModuleList(nn.LayerNorm(dim) for _ in range(3))
        self.dropout = nn.Dropout(dropout)
        self._norm_first = norm_first

    def _residual(self, index: int, inputs: Tensor, sublayer: Callable[[Tensor], Tensor]) -> Tensor:
        if self._norm_first:
            return inputs + self.dropout(sublayer(self.norms[index](inputs)))
        return self.norms[index](inputs + self.dropout(sublayer(inputs)))

    def forward(
        self, inputs: Tensor, source: Tensor, source_mask: Tensor, cache: Optional[Tensor] = None
    ) -> tuple[Tensor, Tensor]:
        """Returns the outputs, and the keys and values of every position so far.

        Without a cache, `inputs` is (batch, length, dim). With one it is (batch, beam, dim): the
        newest position of each hypothesis. Either way a sentence's `source` is there only once.
        """

        def attend_to_past(hidden: Tensor) -> Tensor:
            nonlocal cache
            if cache is None:
                cache = self.self_attention.project(hidden)
                past = source_mask.new_ones(hidden.size(1), hidden.size(1)).tril()
                return self.self_attention(hidden, cache, past)
            steps = hidden.flatten(0, 1)[:, None]  # (batch * beam, 1, dim)
            cache = torch.cat([cache, self.self_attention.project(steps)], dim=3)
            return self.self_attention(steps, cache).view_as(hidden)

        hidden = self._residual(0, inputs, attend_to_past)
        hidden = self._residual(1, hidden, lambda x: self.source_attention(x, source, source_mask))
        assert cache is not None
        return self._residual(2, hidden, self.feedforward), cache
