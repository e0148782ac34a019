"""What the parser's readers share: the fields of an instance, and what can be copied."""

from collections.abc import Iterable, Sequence
from typing import Any, Optional

import torch
from allennlp.common.util import END_SYMBOL
from allennlp.data import Instance
from allennlp.data.fields import MetadataField, TensorField, TextField

from my_library._files import Line
from my_library._rows import Layout
from my_library.dataset_readers._base import PieceReader
from my_library.dataset_readers._copy_field import ExtendedIdsField
from my_library.dataset_readers._pieces import Pieces
from my_library.text_pairs._tokens import SEPARATOR


class ParserReader(PieceReader):
    _text_field = "source_tokens"
    _copy_names: bool

    def _open_questions(self, name: str) -> tuple[Layout, Iterable[Line]]:
        raise NotImplementedError

    def _units(self, token: str) -> list[str]:
        """What the decoder writes a token as."""
        return [token]

    def _split(self, words: Sequence[str]) -> Pieces:
        separator = self._splitter.separator or SEPARATOR
        return self._splitter.split([separator if word == SEPARATOR else word for word in words])

    def _instance(
        self,
        words: Sequence[str],
        pieces: Pieces,
        gold: Optional[str] = None,
        target: Sequence[str] = (),
    ) -> Instance:
        copyable, positions = [], []
        for word, (start, end) in zip(words, pieces.word_spans, strict=True):
            units = self._units(word.lower())
            copyable += units
            positions += [min(start + offset, end - 1) for offset in range(len(units))]
        metadata: dict[str, Any] = {
            "question": " ".join(words),
            "words": words,
            "copyable": copyable,
        }
        fields = {
            "source_tokens": TextField(pieces.tokens),
            "copy_ids": ExtendedIdsField(copyable, copyable),
            "copy_positions": TensorField(torch.tensor(positions)),
            "metadata": MetadataField(metadata),
        }
        if gold is not None:
            metadata["gold"] = gold
            units = [unit for token in target for unit in self._units(token)] + [END_SYMBOL]
            counted = [unit for unit in units if not (self._copy_names and unit in copyable)]
            fields["target_ids"] = ExtendedIdsField(units, copyable, counted)
        return Instance(fields)
