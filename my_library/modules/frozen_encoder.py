"""A pretrained encoder that is never trained, as the source of a graph's vectors."""

from typing import Optional

import numpy as np
import torch
import transformers
from torch import Tensor, nn

from my_library.common.lexicon import Lexicon
from my_library.common.pieces import PieceSplitter
from my_library.common.word_vectors import WordVectors
from my_library.modules.pretrained import load_kept

# Its last layer knows a word's meaning best, and a middle one its part in the sentence.
_MIDDLE_SHARE = 0.3


class FrozenEncoder(nn.Module):
    def __init__(self, model_name: str, serialization_dir: Optional[str]) -> None:
        super().__init__()
        model = load_kept(transformers.AutoModel, "frozen", model_name, serialization_dir)
        self.transformer = model.float().requires_grad_(False).eval()
        self.transformer.pooler = None
        self.transformer.config._attn_implementation = "eager"
        self.table = model.get_input_embeddings().weight.numpy()
        self.max_length = model.config.max_position_embeddings - 2

    def forward(self, embedded: Tensor) -> Tensor:
        # The library's own mask and types would be traced for one batch alone.
        zeros = 0 * embedded[:, :, 0]
        layers = self.transformer(
            inputs_embeds=embedded,
            attention_mask=zeros[:, None, None],
            token_type_ids=zeros.long(),
            output_hidden_states=True,
        ).hidden_states
        middle, last = (nn.functional.normalize(layers[i], dim=2) for i in (len(layers) // 2, -1))
        return _MIDDLE_SHARE * middle + (1 - _MIDDLE_SHARE) * last

    @torch.no_grad()
    def run(self, embedded: np.ndarray) -> np.ndarray:
        return self(torch.from_numpy(embedded)).numpy()

    def word_vectors(self, splitter: PieceSplitter, lexicon: Optional[Lexicon]) -> WordVectors:
        parts = splitter, self.table, self.run, self.max_length, lexicon
        return WordVectors(*parts, questions_kept=50_000)
