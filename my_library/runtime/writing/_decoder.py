"""One step of a decoder, with its caches as inputs and outputs and each attention as one node."""

import copy
from collections.abc import Callable, Sequence
from typing import Any, cast

import torch
from torch import Tensor, nn

from my_library.modules.fused import FusedSelfAttention, FusedSourceAttention
from my_library.modules.transformer_decoder import Source, TransformerDecoder


class _Cache:
    def __init__(self, keys: Tensor, values: Tensor) -> None:
        self.past: Sequence[Tensor] = keys, values

    def extend(self, new: Sequence[Tensor]) -> Any:
        return self, new


class _FusedAttention(nn.Module):
    def __init__(self, attention: Any) -> None:
        super().__init__()
        self.plain = attention

    def project(self, inputs: Tensor, apply: Callable[..., Tensor]) -> Sequence[Tensor]:
        return apply(self.plain.key_value, inputs).split(self.plain.query.out_features, 2)

    def forward(
        self, inputs: Tensor, memory: Any, mask: Tensor, apply: Callable[..., Tensor]
    ) -> Tensor:
        heads, self.queries = self.plain._num_heads, apply(self.plain.query, inputs)
        if isinstance(cache := memory[0], _Cache):
            arguments = (heads, self.queries, *memory[1], mask, *cache.past)
            attended, *cache.past = FusedSelfAttention.apply(*arguments)
        else:
            attended = FusedSourceAttention.apply(heads, self.queries, *memory, mask)
        return apply(self.plain.output, attended)


def remember(decoder: TransformerDecoder, source: Source, start_id: int) -> dict[str, Tensor]:
    """What every step needs of the source."""
    memory = decoder._remember(source)
    caches = [each for layer in memory.keys_and_values.unbind() for each in layer.unbind()]
    return {
        "source_mask": source.mask.int(),
        "source_copy_vectors": memory.copy_vectors,
        "source_unwritable": decoder._unwritable(source.copy_ids, start_id),
        **{f"source_cache_{index}": each for index, each in enumerate(caches)},
    }


class Step(nn.Module):
    positions: Tensor

    def __init__(self, decoder: TransformerDecoder, max_steps: int) -> None:
        super().__init__()
        self.decoder = copy.deepcopy(decoder)
        self.register_buffer("positions", decoder._positions(max_steps + 1))
        self._layers = cast(Any, list(self.decoder.layers))
        for layer in self._layers:
            layer.self_attention = _FusedAttention(layer.self_attention)
            layer.source_attention = _FusedAttention(layer.source_attention)

    def example(self, source: dict[str, Tensor]) -> dict[str, Tensor]:
        kept = {name: each for name, each in source.items() if name.startswith("source_")}
        past = {n.replace("source", "past"): t.clone() for n, t in kept.items() if "cache" in n}
        count, length = source["source_mask"].shape
        now = {"ids": torch.ones(count, 3, dtype=torch.long), "positions": torch.arange(3)}
        return kept | past | now | {"visible": torch.zeros(count, 1, 3, length + 3)}

    def forward(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        def by_layer(kind: str) -> list[tuple[Tensor, Tensor]]:
            flat = [each for name, each in inputs.items() if name.startswith(f"{kind}_cache")]
            return list(zip(flat[::2], flat[1::2], strict=True))

        caches: list[Any] = [_Cache(*each) for each in by_layer("past")]
        copying = inputs["source_copy_ids"], inputs["source_copy_vectors"]
        memory: Any = (by_layer("source"), inputs["source_mask"], *copying)
        log_probs = self.decoder._next_log_probs(
            inputs["ids"], self.positions[inputs["positions"]], inputs["visible"], memory, caches
        )
        grown = (each for cache in caches for each in cache.past)
        return {
            "log_probs": log_probs + inputs["source_unwritable"],
            "queries": self._layers[-1].source_attention.queries,
            **{f"next_past_cache_{index}": each for index, each in enumerate(grown)},
        }
