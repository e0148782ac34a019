"""A trained parser that a new one starts from."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Optional

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary

from my_library.host.archives import unpacked, weights_in
from my_library.languages import Language
from my_library.parsing import checking
from my_library.parsing.components.copy_field import TARGET_NAMESPACE
from my_library.parsing.confidence import Rater, load_rater

_BY_TOKEN = ("decoder.embedding.weight", "decoder.output.weight", "decoder.output.bias")
# A parser may have been trained with fewer traits and measures. Each of these has them on an axis.
_GROWN = {"traits.weight": 1, "pair_keys": 2, "pair_values": 1, "pair_bias": 2}

# With fewer pairs than this, a parser keeps a share of the weights that it started with.
_PAIRS_ENOUGH, _MOST_KEPT = 300, 0.5


@torch.no_grad()
def blend(model: torch.nn.Module, first: Mapping[str, torch.Tensor], pairs: int) -> bool:
    """On a few pairs it forgets more than it learns, unless it goes part of the way back."""
    kept = min(1 - pairs / _PAIRS_ENOUGH, _MOST_KEPT)
    for name, parameter in model.named_parameters() if kept > 0 else ():
        parameter.lerp_(first[name].to(parameter), kept)
    return kept > 0


class Start(NamedTuple):
    name: str
    tokens: Sequence[str]
    weights: Mapping[str, torch.Tensor]
    rater: Optional[Rater]

    @classmethod
    def of(cls, name: str, language: Language) -> "Start":
        with unpacked(name) as folder:
            vocabulary = Vocabulary.from_files(folder / "vocabulary")
            tokens = vocabulary.get_index_to_token_vocabulary(TARGET_NAMESPACE)
            weights = torch.load(weights_in(folder), map_location="cpu", weights_only=True)
            rater = load_rater(str(folder), language)
            if language.folder and (folder / checking.FOLDER).exists():
                own = Path(language.folder, checking.FOLDER)
                shutil.copytree(folder / checking.FOLDER, own, dirs_exist_ok=True)
        return cls(name, [tokens[index] for index in range(len(tokens))], weights, rater)

    @torch.no_grad()
    def give_weights(self, model: torch.nn.Module, ids: Mapping[str, int]) -> None:
        """The model may have its tokens in another order, and more of them."""
        rows = [ids[token] for token in self.tokens]
        for name, tensor in model.state_dict().items():
            old, part = self.weights.get(name), rows if name in _BY_TOKEN else slice(None)
            axis = next((axis for end, axis in _GROWN.items() if name.endswith(end)), None)
            if old is not None and axis is not None:
                added = max(tensor.size(axis) - old.size(axis), 0)
                old = torch.nn.functional.pad(old, (0, 0) * (old.dim() - axis - 1) + (0, added))
            if old is None or old.shape != tensor[part].shape:
                raise ConfigurationError(
                    f"{self.name} has another shape than this model: {name} differs. To train "
                    "one of your own shape from nothing, use jsonnet/sql_scratch.jsonnet"
                )
            tensor[part] = old.to(tensor.dtype)
