"""Target tokens in a vocabulary that is extended, for each instance, by what it can copy."""

from collections.abc import Sequence

import torch
from allennlp.data import Field, Vocabulary

from my_library.parsing.inputs import extended_id

TARGET_NAMESPACE = "target_tokens"


class ExtendedIdsField(Field[torch.Tensor]):
    """A token that the vocabulary lacks has the id `vocabulary size + its place in copyable`.

    Padding is 0. Only the tokens in `counted` can enter the vocabulary.
    """

    __slots__ = ["tokens", "_copyable", "_counted", "_ids"]

    def __init__(
        self, tokens: Sequence[str], copyable: Sequence[str], counted: Sequence[str] = ()
    ) -> None:
        self.tokens = tokens
        self._copyable = copyable
        self._counted = counted
        self._ids: list[int] = []

    def count_vocab_items(self, counter: dict[str, dict[str, int]]) -> None:
        for token in self._counted:
            counter[TARGET_NAMESPACE][token] += 1

    def index(self, vocab: Vocabulary) -> None:
        known = vocab.get_token_to_index_vocabulary(TARGET_NAMESPACE)
        self._ids = [
            extended_id(token, known, self._copyable)
            if token in self._copyable
            else vocab.get_token_index(token, TARGET_NAMESPACE)
            for token in self.tokens
        ]

    def get_padding_lengths(self) -> dict[str, int]:
        return {"num_tokens": len(self.tokens)}

    def as_tensor(self, padding_lengths: dict[str, int]) -> torch.Tensor:
        return torch.tensor(self._ids + [0] * (padding_lengths["num_tokens"] - len(self._ids)))

    def empty_field(self) -> "ExtendedIdsField":
        return ExtendedIdsField([], [])

    def human_readable_repr(self) -> list[str]:
        return list(self.tokens)

    def __len__(self) -> int:
        return len(self.tokens)
