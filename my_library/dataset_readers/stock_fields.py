"""Our corpora as the instances that allennlp-models' own models take."""

from typing import Any, Optional

from allennlp.common.util import START_SYMBOL
from allennlp.data import DatasetReader, Instance, Token
from allennlp.data.fields import SequenceLabelField, TextField
from allennlp.data.token_indexers import SingleIdTokenIndexer

from my_library.dataset_readers.agrr import AgrrReader
from my_library.dataset_readers.copy_field import TARGET_NAMESPACE
from my_library.dataset_readers.geoquery import GeoQueryReader
from my_library.gapping.annotation import Annotation
from my_library.gapping.tags import label_words


@DatasetReader.register("geoquery_seq2seq")
class GeoQuerySeq2SeqReader(GeoQueryReader):
    """
    Gives `source_tokens` and `target_tokens`, for stock models such as "composed_seq2seq".

    Registered as a `DatasetReader` with name "geoquery_seq2seq". It takes the arguments of
    "geoquery".
    """

    stock_predictor = "geoquery_seq2seq"

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._target_indexers = {"tokens": SingleIdTokenIndexer(TARGET_NAMESPACE)}

    def text_to_instance(self, question: str, query: Optional[str] = None) -> Instance:
        ours = super().text_to_instance(question, query)
        fields = {"source_tokens": ours["source_tokens"]}
        if "target_ids" in ours:
            tokens = [START_SYMBOL, *ours["target_ids"].tokens]
            fields["target_tokens"] = TextField([Token(token) for token in tokens])
        return Instance(fields)

    def apply_token_indexers(self, instance: Instance) -> None:
        super().apply_token_indexers(instance)
        if "target_tokens" in instance:
            instance["target_tokens"].token_indexers = self._target_indexers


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
