from collections.abc import Sequence
from typing import NamedTuple, Optional, cast

import numpy as np
import torch
from allennlp.common import Registrable
from allennlp.nn.util import add_positional_features
from torch import Tensor, nn

from my_library.modules._attention import Attention
from my_library.modules._decoder_layer import Cache, DecoderLayer
from my_library.modules._padding import Apply, everywhere, skipping_padding

_PADDING_ID, UNKNOWN_ID = 0, 1


class Source(NamedTuple):
    """What a decoder attends to, and what it can copy."""

    vectors: Tensor  # (batch, length, dim)
    mask: Tensor  # (batch, length)
    copy_ids: Tensor  # (batch, copyable): target ids, past the vocabulary if they are new
    copy_positions: Tensor  # (batch, copyable): places in `vectors`


class _Memory(NamedTuple):
    """A source, projected once for all steps."""

    keys_and_values: Tensor  # (layers, 2, batch, heads, length, head_dim)
    mask: Tensor  # (batch, 1, 1, length)
    copy_ids: Tensor
    copy_vectors: Tensor  # (batch, copyable, dim)


class TransformerDecoder(nn.Module, Registrable):
    """
    A Transformer decoder with a key/value cache and optional copying.

    With copying, one softmax covers the vocabulary and the source's tokens, and a token's
    probability is the sum over the ways to produce it (Jia and Liang 2016). The next step's input
    includes the source vectors of the token just written, so it knows where it is in a name.

    Registered as a `TransformerDecoder` with name "default".

    # Parameters

    vocabulary_size : `int`
        Given by the model, not in the config. Id 0 is padding, and 1 the unknown token.
    dim : `int`
    num_layers : `int`
    num_heads : `int`
    feedforward_dim : `int`
    dropout : `float`, optional (default = `0.1`)
    norm_first : `bool`, optional (default = `True`)
        Normalise before each sublayer. If `False`, after it, as Vaswani et al. do.
    copy : `bool`, optional (default = `False`)
    embed_copies : `bool`, optional (default = `False`)
        Adds each copyable token's embedding to its source vector. It tells apart several tokens
        that can be copied from one word.
    """

    default_implementation = "default"

    def __init__(
        self,
        vocabulary_size: int,
        dim: int,
        num_layers: int,
        num_heads: int,
        feedforward_dim: int,
        dropout: float = 0.1,
        norm_first: bool = True,
        copy: bool = False,
        embed_copies: bool = False,
    ) -> None:
        super().__init__()
        self.dim = dim
        # Unit variance, like the position encodings that are added to it.
        self.embedding = nn.Embedding(vocabulary_size, dim)
        self.dropout = nn.Dropout(dropout)
        self.layers = nn.ModuleList(
            DecoderLayer(dim, num_heads, feedforward_dim, dropout, norm_first)
            for _ in range(num_layers)
        )
        self.norm = nn.LayerNorm(dim) if norm_first else nn.Identity()
        self.output = nn.Linear(dim, vocabulary_size)
        self.copy_query = nn.Linear(dim, dim) if copy else None
        self._embed_copies = embed_copies

    def _source_attentions(self) -> list[Attention]:
        return [cast(DecoderLayer, layer).source_attention for layer in self.layers]

    def _remember(self, source: Source) -> _Memory:
        projected = [each.project(source.vectors) for each in self._source_attentions()]
        places = source.copy_positions[:, :, None].expand(-1, -1, self.dim)
        copy_vectors = source.vectors.gather(1, places)
        if self._embed_copies:
            copy_vectors = copy_vectors + self.embedding(self._known(source.copy_ids))
        mask = source.mask[:, None, None]
        return _Memory(torch.stack(projected), mask, source.copy_ids, copy_vectors)

    def _positions(self, length: int) -> Tensor:
        return add_positional_features(self.output.weight.new_zeros(1, length, self.dim))[0]

    def _unwritable(self, copy_ids: Tensor, start_id: int) -> Tensor:
        """Minus infinity for special tokens, and for extended ids that stand for nothing here."""
        penalties = self.output.bias.new_zeros(copy_ids.size(0), self.embedding.num_embeddings)
        if self.copy_query is not None:
            extension = torch.full_like(copy_ids, -torch.inf, dtype=penalties.dtype)
            penalties = torch.cat([penalties, extension], 1).scatter(1, copy_ids, 0)
        special = torch.tensor([_PADDING_ID, UNKNOWN_ID, start_id], device=copy_ids.device)
        return penalties.index_fill(1, special, -torch.inf)[:, None]

    def _known(self, ids: Tensor) -> Tensor:
        return ids.masked_fill(ids >= self.embedding.num_embeddings, UNKNOWN_ID)

    def _next_log_probs(
        self,
        ids: Tensor,
        positions: Tensor,
        visible: Tensor,
        memory: _Memory,
        caches: Sequence[Optional[Cache]],
        apply: Apply = everywhere,
    ) -> Tensor:
        """`ids` is (batch, length), or (batch, beam) if there are caches, which it updates."""
        sources, source_mask, copyable, copy_vectors = memory
        hidden = self.embedding(self._known(ids)) + positions
        if self.copy_query is not None:
            written = ids[:, :, None]
            matches = (written == copyable[:, None]) & (written != _PADDING_ID)
            weights = matches / matches.sum(2, keepdim=True).clamp(min=1)
            hidden = hidden + weights.to(copy_vectors.dtype) @ copy_vectors
        hidden = self.dropout(hidden)
        for layer, source, cache in zip(self.layers, sources, caches, strict=True):
            hidden = layer(hidden, visible, source, source_mask, cache, apply)
        hidden = self.norm(hidden)
        logits = self.output(hidden).float()
        if self.copy_query is None:
            return logits.log_softmax(2)

        # (batch, length, copyable)
        copy_logits = self.copy_query(hidden) @ copy_vectors.transpose(1, 2) / self.dim**0.5
        copy_ids = copyable[:, None].expand_as(copy_logits)
        copy_logits = copy_logits.float().masked_fill(copy_ids == _PADDING_ID, -torch.inf)
        joint = torch.cat([logits, copy_logits], 2).softmax(2)
        generated, copied = joint.split([logits.size(2), copy_logits.size(2)], 2)
        probs = torch.cat([generated, torch.zeros_like(copied)], 2).scatter_add(2, copy_ids, copied)
        return probs.clamp(min=torch.finfo(probs.dtype).tiny).log()

    def forward(self, source: Source, target_ids: Tensor, start_id: int) -> Tensor:
        """Each target token's log-probability given those before it, and 0 for padding."""
        inputs = nn.functional.pad(target_ids[:, :-1], (1, 0), value=start_id)
        is_token = target_ids != _PADDING_ID
        # Moving the tokens together pays where products are dearest: in float32 on a CPU.
        is_slow = self.training and inputs.is_cpu and not torch.is_autocast_enabled("cpu")
        log_probs = self._next_log_probs(
            inputs,
            self._positions(inputs.size(1)),
            source.mask.new_ones(inputs.size(1), inputs.size(1)).tril(),
            self._remember(source),
            [None] * len(self.layers),
            skipping_padding(is_token) if is_slow else everywhere,
        )
        targets = self._known(target_ids) if self.copy_query is None else target_ids
        return log_probs.gather(2, targets[:, :, None]).squeeze(2) * is_token

    @torch.no_grad()
    def attention(self, source: Source, target_ids: Tensor, start_id: int) -> Tensor:
        """How the last layer's heads, averaged, weigh the source: (batch, target, source)."""
        attention, calls = self._source_attentions()[-1], []
        with attention.register_forward_pre_hook(lambda _, arguments: calls.append(arguments)):
            self(source, target_ids, start_id)
        return attention.weights(*calls[0]).mean(1)


TransformerDecoder.register("default")(TransformerDecoder)


class CachedSteps:
    """A decoder's steps, for a beam search on arrays.

    A hypothesis sees its ancestors in the caches through a mask, so no cache is reordered.
    """

    @torch.no_grad()
    def __init__(
        self, decoder: TransformerDecoder, source: Source, start_id: int, steps: int
    ) -> None:
        self._decoder = decoder
        self._memory = decoder._remember(source)
        self._positions = iter(decoder._positions(steps))
        self._caches = [Cache() for _ in decoder.layers]
        self._ancestors = source.mask.new_zeros(len(source.vectors), 0)  # (batch * beam, cached)
        self._unwritable = decoder._unwritable(source.copy_ids, start_id)

    @torch.no_grad()
    def step(self, last: np.ndarray) -> np.ndarray:
        last_ids = torch.as_tensor(last, device=self._ancestors.device)
        batch_size, width = last_ids.shape
        itself = torch.eye(width, dtype=torch.bool, device=last_ids.device).repeat(batch_size, 1)
        self._ancestors = torch.cat([self._ancestors, itself], 1)
        visible = self._ancestors.view(batch_size, 1, width, -1)
        log_probs = self._decoder._next_log_probs(
            last_ids, next(self._positions), visible, self._memory, self._caches
        )
        return (log_probs + self._unwritable).cpu().numpy()

    def keep_hypotheses(self, rows: np.ndarray) -> None:
        self._ancestors = self._ancestors[rows]

    def keep_sentences(self, kept: np.ndarray) -> None:
        sentences = torch.as_tensor(kept, device=self._ancestors.device)
        projected, *rest = self._memory
        self._memory = _Memory(projected[:, :, sentences], *(each[sentences] for each in rest))
        self._unwritable = self._unwritable[sentences]
        for cache in self._caches:
            cache.keep_sentences(sentences)
