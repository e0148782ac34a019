"""Finds words of like meaning from a pretrained model's embeddings."""

from collections.abc import Collection
from typing import Any

import torch
from torch import Tensor

# Unrelated words are below the first cosine, and most that are above the second are synonyms.
_UNRELATED, _SYNONYMOUS = 0.3, 0.6


@torch.no_grad()
def similar_words(
    tokenizer: Any, embeddings: Tensor, known: Collection[str]
) -> dict[str, tuple[str, float]]:
    """Each word of the model's that is near a known one: that one, and how near, up to 1."""
    ids: dict[str, int] = {}
    for piece, index in sorted(tokenizer.get_vocab().items()):
        word = piece.lstrip("▁Ġ")
        # The piece that starts a word sorts after one that continues it.
        if word.isalpha() and word.islower() and index < len(embeddings):
            ids[word] = index
    anchors = sorted(ids.keys() & known)
    if not anchors:
        return {}
    vectors = embeddings[list(ids.values())].float().cpu()
    vectors = torch.nn.functional.normalize(vectors - vectors.mean(0))
    rows = {word: row for row, word in enumerate(ids)}
    targets = vectors[[rows[word] for word in anchors]].T
    found = {}
    best = [(part @ targets).max(1) for part in vectors.split(4096)]
    cosines, nearest = (torch.cat(each).tolist() for each in zip(*best, strict=True))
    for word, cosine, anchor in zip(ids, cosines, nearest, strict=True):
        closeness = round(min((cosine - _UNRELATED) / (_SYNONYMOUS - _UNRELATED), 0.95), 2)
        if closeness >= 0.1:
            found[word] = anchors[anchor], closeness
    return found
