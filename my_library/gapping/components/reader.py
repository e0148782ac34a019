from collections.abc import Iterator
from typing import Any, Optional

import torch
from allennlp.data import DatasetReader, Instance
from allennlp.data.fields import LabelField, MetadataField, SequenceLabelField, TensorField

from my_library.components.reader import PieceReader, text_field_of
from my_library.gapping.annotation import Annotation
from my_library.gapping.formats import read_sentences
from my_library.gapping.tagging.inputs import read_sentence
from my_library.gapping.tagging.tags import label_words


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
        read = read_sentence(text, self.splitter)
        fields = {
            "tokens": text_field_of(read),
            "word_starts": TensorField(torch.tensor(read.positions), padding_value=-1),
            "metadata": MetadataField(read.metadata | {"annotation": annotation}),
        }
        if annotation is not None:
            fields["has_gap"] = LabelField(int(annotation.has_gap), skip_indexing=True)
        return Instance(fields)


@DatasetReader.register("agrr_tags")
class AgrrTagsReader(AgrrReader):
    """
    Gives words as `tokens`, their begin/inside `tags` and `metadata`, for stock models such as
    "crf_tagger".

    Registered as a `DatasetReader` with name "agrr_tags". It takes the `token_indexers` of "agrr".
    """

    stock_predictor = "agrr_tags"

    def text_to_instance(self, text: str, annotation: Optional[Annotation] = None) -> Instance:
        ours = super().text_to_instance(text)
        fields = {name: ours[name] for name in ("tokens", "metadata")}
        if annotation is not None:
            labels = label_words(ours["metadata"]["words"], annotation)
            fields["tags"] = SequenceLabelField(labels, ours["tokens"])
        return Instance(fields)
