"""Splits words into a pretrained model's pieces, and remembers which pieces each word has."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple, Optional

from allennlp.data import Token

from my_library.errors import UserError
from my_library.modules.pretrained import load_tokenizer


class Pieces(NamedTuple):
    tokens: list[Token]
    word_spans: list[tuple[int, int]]  # each word's first token, and the one after its last


class PieceSplitter:
    """With no `model_name`, each word is its own single piece, and no markers are added."""

    def __init__(self, model_name: Optional[str], serialization_dir: Optional[str]) -> None:
        self.tokenizer = load_tokenizer(model_name, serialization_dir) if model_name else None
        self._model_name = model_name
        self._spellings: dict[str, list[str]] = {}

    def split(self, words: Sequence[str], glued: Optional[Sequence[bool]] = None) -> Pieces:
        """`glued` says of each word whether it follows the one before without a space."""
        if self.tokenizer is None:
            return Pieces([Token(word) for word in words], [(i, i + 1) for i in range(len(words))])
        if None in (self.tokenizer.cls_token_id, self.tokenizer.sep_token_id):
            raise UserError(
                f"can't use the pretrained model {self._model_name}: its tokenizer has no [CLS] "
                "and [SEP] markers, so it is not an encoder of BERT's family"
            )
        ids = [self.tokenizer.cls_token_id]
        spans = []
        for word_ids in self._piece_ids(words, glued or [False] * len(words)):
            spans.append((len(ids), len(ids) + len(word_ids)))
            ids += word_ids
        ids.append(self.tokenizer.sep_token_id)
        texts = self.tokenizer.convert_ids_to_tokens(ids)
        return Pieces([Token(text, text_id=i) for text, i in zip(texts, ids, strict=True)], spans)

    def _piece_ids(self, words: Sequence[str], glued: Sequence[bool]) -> list[list[int]]:
        assert self.tokenizer is not None
        # The text is tokenized whole, as in pretraining: some tokenizers encode its spaces.
        text, word_at = "", []
        for index, word in enumerate(words):
            spaced = word if glued[index] or index == 0 else f" {word}"
            text += spaced
            word_at += [index] * len(spaced)
        encoding = self.tokenizer(
            text, add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )
        ids: list[list[int]] = [[] for _ in words]
        for piece_id, (start, end) in zip(
            encoding["input_ids"], encoding["offset_mapping"], strict=True
        ):
            covered = list(dict.fromkeys(word_at[start:end] or word_at[start : start + 1]))
            if len(covered) == 1:
                ids[covered[0]].append(piece_id)
                continue
            # One piece for several words, such as `),`: each needs its own to carry a label.
            for index in covered:
                part = "".join(text[at] for at in range(start, end) if word_at[at] == index)
                ids[index].append(self.tokenizer.convert_tokens_to_ids(part.strip()))
        unknown = self.tokenizer.unk_token_id
        return [[unknown if i is None else i for i in word_ids] or [unknown] for word_ids in ids]

    def spell(self, word: str) -> list[str]:
        """Cuts a word where the tokenizer does, but keeps its case, so the cut can be undone."""
        if self.tokenizer is None:
            return [word]
        if word not in self._spellings:
            encoding = self.tokenizer(word, add_special_tokens=False, return_offsets_mapping=True)
            cuts = sorted({0, len(word), *(start for start, _ in encoding["offset_mapping"])})
            self._spellings[word] = [word[a:b] for a, b in itertools.pairwise(cuts)]
        return self._spellings[word]

    @property
    def separator(self) -> Optional[str]:
        """The model's own marker between two texts."""
        return None if self.tokenizer is None else self.tokenizer.sep_token
