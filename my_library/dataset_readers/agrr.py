import itertools
from collections.abc import Iterator
from typing import Any, Optional

import torch
from allennlp.data import DatasetReader, Instance
from allennlp.data.fields import LabelField, MetadataField, TensorField, TextField

from my_library.dataset_readers._base import PieceReader
from my_library.errors import InputError
from my_library.gapping.annotation import Annotation
from my_library.gapping.formats import read_sentences
from my_library.gapping.words import Word, split_words
from my_library.io.lines import MAX_LINE_LENGTH

# From here on come arrows, emoji and private-use characters.
_FIRST_PICTOGRAPH = "\u2190"


def _is_glued(before: Word, word: Word) -> bool:
    # BERT would make one unknown piece of a pictograph and the word that it touches.
    return before.end == word.start and max(before.form[-1], word.form[0]) < _FIRST_PICTOGRAPH


@DatasetReader.register("agrr")
class AgrrReader(PieceReader):
    """
    Reads AGRR-2019's offset and bracket formats, labelled or not, and plain or JSON lines of text.
    The format is recognised from the file.

    An instance has `tokens`, `word_starts` (each word's first token), `metadata` (the text, its
    words, their tokens and the annotation) and, if it is labelled, `has_gap`.

    Registered as a `DatasetReader` with name "agrr".

    # Parameters

    pretrained_model : `str`, optional (default = `None`)
        The model whose word pieces the tokens are. Without one, the tokens are words.
    token_indexers : `Dict[str, TokenIndexer]`, optional
        By default `piece_ids` with a pretrained model, and `single_id` without.
    encoding : `str`, optional
        Of files that aren't Unicode.
    """

    def _read(self, file_path: Any) -> Iterator[Instance]:
        for text, annotation in self.shard_iterable(
            read_sentences(file_path, encoding=self.encoding)
        ):
            yield self.text_to_instance(text, annotation)

    def text_to_instance(self, text: str, annotation: Optional[Annotation] = None) -> Instance:
        if len(text) > MAX_LINE_LENGTH:
            raise InputError(f"the text is over the limit of {MAX_LINE_LENGTH:,} characters")
        words = split_words(text)
        if not words:
            raise InputError("the text is empty")
        glued = [False, *itertools.starmap(_is_glued, itertools.pairwise(words))]
        tokens, word_spans = self._splitter.split([word.form for word in words], glued)
        fields = {
            "tokens": TextField(tokens),
            "word_starts": TensorField(
                torch.tensor([start for start, _ in word_spans]), padding_value=-1
            ),
            "metadata": MetadataField(
                {"text": text, "words": words, "word_spans": word_spans, "annotation": annotation}
            ),
        }
        if annotation is not None:
            fields["has_gap"] = LabelField(int(annotation.has_gap), skip_indexing=True)
        return Instance(fields)
