"""One Transformer decoder layer, for whole sequences and for one cached step."""

from collections.abc import Callable
from typing import Optional

import torch
from torch import Tensor, nn

from my_library.modules._attention import Attention
from my_library.modules._padding import Apply, everywhere


class Cache:
    """The keys and values of all that a sentence's beam has held, in the order of their making."""

    def __init__(self) -> None:
        self._store = torch.empty(0, 0, 0, 0, 0)  # (2, batch, heads, capacity, head_dim)
        self._length = 0

    def extend(self, new: Tensor) -> Tensor:
        """Returns everything so far."""
        start, self._length = self._length, self._length + new.size(3)
        if self._length > self._store.size(3):
            old = self._store
            self._store = new.new_empty(*new.shape[:3], max(2 * self._length, 256), new.size(4))
            if start:
                self._store[:, :, :, :start] = old[:, :, :, :start]
        self._store[:, :, :, start : self._length] = new
        return self._store[:, :, :, : self._length]

    def keep_sentences(self, sentences: Tensor) -> None:
        self._store = self._store[:, sentences]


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
        self,
        inputs: Tensor,
        visible: Tensor,
        source: Tensor,
        source_mask: Tensor,
        cache: Optional[Cache] = None,
        apply: Apply = everywhere,
    ) -> Tensor:
        """`visible` says which of the cached positions and the inputs each input attends to.

        Without a cache, `inputs` is (batch, length, dim). With one it is (batch, beam, dim): the
        newest position of each hypothesis. Either way a sentence's `source` is there only once.
        """

        def attend_to_past(hidden: Tensor) -> Tensor:
            past = self.self_attention.project(hidden, apply)
            past = cache.extend(past) if cache else past
            return self.self_attention(hidden, past, visible, apply=apply)

        def attend_to_source(hidden: Tensor) -> Tensor:
            return self.source_attention(hidden, source, source_mask, apply=apply)

        hidden = self._residual(0, inputs, attend_to_past)
        hidden = self._residual(1, hidden, attend_to_source)
        return self._residual(2, hidden, lambda x: apply(self.feedforward, x))
