from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from typing import Optional

import torch
import transformers
from allennlp.common.checks import ConfigurationError
from allennlp.modules import TokenEmbedder
from allennlp.modules.scalar_mix import ScalarMix
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers.masking_utils import sdpa_mask

from my_library.common.pieces import windows
from my_library.data.assets import is_trained
from my_library.modules._attention import attend_in_transformers
from my_library.modules._feature_cache import FeatureCache, cache_for
from my_library.modules.adapters import add_adapters
from my_library.modules.pretrained import load_encoder

_ATTENTION = "my_library"
# Those that need nothing from an attention function but its scale, mask and dropout.
_PLAIN_ENCODERS = ("bert", "distilbert", "electra", "roberta", "xlm-roberta")
# Those that are their embeddings and then their layers, with nothing between.
_STACKED_ENCODERS = ("bert", "roberta", "xlm-roberta")
transformers.AttentionInterface.register(_ATTENTION, attend_in_transformers)
transformers.AttentionMaskInterface.register(_ATTENTION, sdpa_mask)


def _run_layers(layers: Iterable[nn.Module], hidden: Tensor, mask: Tensor) -> list[Tensor]:
    return [hidden := layer(hidden, mask.bool()[:, None, None]) for layer in layers]


def _padded(pieces: Tensor, mask: Tensor) -> Tensor:
    output = pieces.new_zeros(*mask.shape, pieces.size(-1), dtype=torch.float32)
    return output.index_put((mask.bool(),), pieces.float())


@TokenEmbedder.register("windowed_transformer")
class WindowedTransformerEmbedder(TokenEmbedder):
    """
    A pretrained encoder of the BERT family, for the `piece_ids` indexer. A text that is too long
    for it is read in windows that overlap by half, and each piece takes its vector from the window
    in which it is most central. The model's config is kept in the archive.

    Registered as a `TokenEmbedder` with name "windowed_transformer".

    # Parameters

    model_name : `str`
        A name on the Hugging Face hub, or a folder.
    last_layer_only : `bool`, optional (default = `True`)
        If `False`, the output is a trainable weighted sum of the layers.
    train_parameters : `bool`, optional (default = `True`)
        If `False`, the whole encoder is frozen.
    frozen_layers : `int`, optional (default = `None`)
        Freezes the embeddings and this many of the lowest layers. Frozen parts have no dropout.
    num_layers : `int`, optional (default = `None`)
        Keeps only this many of the lowest layers.
    max_length : `int`, optional (default = `512`)
        The most pieces in a window, its two markers included, if the model allows that many.
    cache_gigabytes : `float`, optional (default = `8`)
        While a wholly frozen encoder trains, this much of its output is kept in a temporary file.
        The weighted sum of BERT-base takes 37 kB a piece, and half of that in bfloat16. If the
        environment's `MY_LIBRARY_FEATURE_CACHE` names a folder, a process adds this much to that
        folder instead, and later runs and predictions reuse it.
    cache_frozen_layers : `bool`, optional (default = `False`)
        Whether to cache the output of the `frozen_layers` likewise. For BERT, RoBERTa and XLM-R.
    adapter_rank : `int`, optional (default = `None`)
        Trains low-rank adapters in the layers that aren't frozen, and none of the encoder's own
        weights.
    """

    def __init__(
        self,
        model_name: str,
        last_layer_only: bool = True,
        train_parameters: bool = True,
        frozen_layers: Optional[int] = None,
        num_layers: Optional[int] = None,
        max_length: int = 512,
        cache_gigabytes: float = 8,
        serialization_dir: Optional[str] = None,
        cache_frozen_layers: bool = False,
        adapter_rank: Optional[int] = None,
    ) -> None:
        super().__init__()
        if max_length < 4:
            raise ConfigurationError(f"max_length must be at least 4, not {max_length}")
        self.transformer = load_encoder(model_name, serialization_dir, num_layers)
        config = self.transformer.config
        if config._attn_implementation == "sdpa" and config.model_type in _PLAIN_ENCODERS:
            config._attn_implementation = _ATTENTION
        # DeBERTa masks its attention with the least float32, which bfloat16 can't hold.
        self._needs_float32 = config.model_type.startswith("deberta")
        # RoBERTa's positions start after its padding id.
        reserved = getattr(self.transformer.embeddings, "padding_idx", -1) + 1
        self._max_length = min(max_length, config.max_position_embeddings - reserved)
        self.scalar_mix = None if last_layer_only else ScalarMix(config.num_hidden_layers)
        self._is_wholly_frozen = not train_parameters
        self._frozen: list[nn.Module] = []
        if not train_parameters:
            self._frozen = [self.transformer]
        elif frozen_layers is not None:
            lowest = self._lowest_layers(frozen_layers, is_trained(serialization_dir))
            self._frozen = [self.transformer.embeddings, *lowest]
        for module in self._frozen:
            module.requires_grad_(False)
        if adapter_rank and train_parameters:
            self.transformer.requires_grad_(False)
            for layer in self._layers()[frozen_layers or 0 :]:
                add_adapters(layer, adapter_rank)
        self._cache: Optional[FeatureCache] = None
        if not train_parameters:
            self._cache = cache_for(self.transformer, int(cache_gigabytes * 1e9))
        elif cache_frozen_layers and frozen_layers:
            if config.model_type not in _STACKED_ENCODERS:
                raise ConfigurationError(
                    f"cache_frozen_layers can't split a {config.model_type} model: set it to false"
                )
            self._cache = cache_for(nn.ModuleList(self._frozen), int(cache_gigabytes * 1e9))
        self.train()

    def _layers(self) -> list[nn.Module]:
        return list(next(e for e in self.transformer.modules() if isinstance(e, nn.ModuleList)))

    def _lowest_layers(self, count: int, is_loaded: bool) -> list[nn.Module]:
        config, layers = self.transformer.config, self._layers()
        if count and len(layers) != config.num_hidden_layers and not is_loaded:
            raise ConfigurationError(
                f"the layers of a {config.model_type} model share their weights, so freezing "
                "some would freeze all: set frozen_layers to 0"
            )
        return layers[:count]

    def get_output_dim(self) -> int:
        return self.transformer.config.hidden_size

    def train(self, mode: bool = True) -> "WindowedTransformerEmbedder":
        super().train(mode)
        for module in self._frozen:
            module.eval()
        return self

    def forward(self, token_ids: Tensor, mask: Tensor) -> Tensor:
        if token_ids.size(1) <= self._max_length:
            return self._encode(token_ids, mask)
        rows = [self._encode_long(ids[real]) for ids, real in zip(token_ids, mask, strict=True)]
        return pad_sequence(rows, batch_first=True)

    def _encode(self, token_ids: Tensor, mask: Tensor) -> Tensor:
        if self._cache and self._cache.begin_batch(self.training and torch.is_grad_enabled()):
            return self._encode_with_cache(token_ids, mask, self._cache)
        layers = self._run(token_ids, mask, all_layers=self.scalar_mix is not None)
        return layers[0] if self.scalar_mix is None else self.scalar_mix(layers)

    def _run(self, token_ids: Tensor, mask: Tensor, all_layers: bool) -> tuple[Tensor, ...]:
        """All layers, or the last alone, each (batch, length, dim)."""
        with (
            torch.autocast(token_ids.device.type, enabled=False)
            if self._needs_float32
            else nullcontext()
        ):
            output = self.transformer(
                input_ids=token_ids, attention_mask=mask.long(), output_hidden_states=all_layers
            )
        return output.hidden_states[1:] if all_layers else (output.last_hidden_state,)

    def _run_frozen(self, token_ids: Tensor, mask: Tensor, all_layers: bool) -> Sequence[Tensor]:
        """Like `_run`, as far as the encoder is frozen."""
        if self._is_wholly_frozen:
            return self._run(token_ids, mask, all_layers)
        embeddings, *layers = self._frozen
        outputs = _run_layers(layers, embeddings(input_ids=token_ids), mask)
        return outputs if all_layers else outputs[-1:]

    def _frozen_features(self, token_ids: Tensor, mask: Tensor, cache: FeatureCache) -> Tensor:
        """Those of the batch's real pieces: (layers, pieces, dim)."""
        device = token_ids.device
        autocast = torch.is_autocast_enabled(device.type)
        dtype = torch.get_autocast_dtype(device.type) if autocast else torch.float32
        all_layers = self.scalar_mix is not None
        if self._is_wholly_frozen:
            all_layers |= cache.keeps_all_layers
        # Lower layers are kept only as needed, so their key says how many there are.
        kind = (dtype,) if self._is_wholly_frozen else (dtype, all_layers)
        texts = [ids[real].tolist() for ids, real in zip(token_ids, mask, strict=True)]
        keys = [(*kind, *text) for text in texts]
        found = {row: each for row, key in enumerate(keys) if (each := cache.get(key)) is not None}
        if missing := [row for row in range(len(keys)) if row not in found]:
            layers = list(self._run_frozen(token_ids[missing], mask[missing], all_layers))
            for row, padded in zip(missing, torch.stack(layers, 1).to(dtype), strict=True):
                found[row] = padded[:, : len(texts[row])]
                cache.put(keys[row], found[row])
        return torch.cat([found[row].to(device) for row in range(len(keys))], 1)

    def _encode_with_cache(self, token_ids: Tensor, mask: Tensor, cache: FeatureCache) -> Tensor:
        features = self._frozen_features(token_ids, mask, cache)
        trained = []
        if not self._is_wholly_frozen:
            layers = self.transformer.encoder.layer[len(self._frozen) - 1 :]
            trained = _run_layers(layers, _padded(features[-1], mask), mask)
        if self.scalar_mix is None:
            return trained[-1] if trained else _padded(features[-1], mask)
        # One product over the real pieces, where `ScalarMix` passes over each layer in turn.
        weights = torch.cat(list(self.scalar_mix.scalar_parameters)).softmax(0)
        frozen = torch.tensordot(weights[: len(features)].to(features.dtype), features, 1)
        output = _padded(self.scalar_mix.gamma * frozen, mask)
        for weight, layer in zip(weights[len(features) :], trained, strict=True):
            output = output + self.scalar_mix.gamma * weight * layer
        return output

    def _encode_long(self, token_ids: Tensor) -> Tensor:
        """Encodes one unpadded text, whose first and last pieces are its markers."""
        parts = []
        for places, kept in windows(len(token_ids), self._max_length):
            window = token_ids[None, places]
            parts.append(self._encode(window, torch.ones_like(window))[0, kept])
        return torch.cat(parts)
