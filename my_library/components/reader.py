"""What both tasks' readers do with their input text."""

from collections.abc import Iterable, Iterator
from typing import Any, Optional

from allennlp.data import DatasetReader, Instance, Token, TokenIndexer
from allennlp.data.fields import TextField
from allennlp.data.token_indexers import SingleIdTokenIndexer

from my_library.common.pieces import Input, PieceSplitter
from my_library.components.piece_indexer import PieceIdsIndexer
from my_library.modules.pretrained import load_tokenizer


class _Text(TextField):
    """Its private tokens, such as a database's cells, stay out of the vocabulary of words."""

    __slots__ = ["private"]

    def count_vocab_items(self, counter: dict[str, dict[str, int]]) -> None:
        for name, indexer in self.token_indexers.items():
            for place, token in enumerate(self.tokens):
                if name != "tokens" or place not in self.private:
                    indexer.count_vocab_items(token, counter)


def text_field_of(read: Input) -> TextField:
    columns = zip(read.pieces.texts, read.pieces.ids, read.marks, strict=True)
    field = _Text([Token(text, text_id=i, ent_type_=mark) for text, i, mark in columns])
    words = read.metadata["asked"].private if "asked" in read.metadata else ()
    field.private = {place for word in words for place in range(*read.pieces.word_spans[word])}
    return field


class PieceReader(DatasetReader):
    text_field = "tokens"

    def __init__(
        self,
        pretrained_model: Optional[str] = None,
        token_indexers: Optional[dict[str, TokenIndexer]] = None,
        encoding: Optional[str] = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(
            manual_distributed_sharding=True, manual_multiprocess_sharding=True, **kwargs
        )
        self.encoding = encoding
        self.tokenizer, self.splitter = None, PieceSplitter()
        if pretrained_model:
            self.tokenizer = whole = load_tokenizer(pretrained_model, self.serialization_dir)
            markers = whole.cls_token_id, whole.sep_token_id, whole.unk_token_id
            self.splitter = PieceSplitter(whole.backend_tokenizer, markers, pretrained_model)
        self.token_indexers = token_indexers or {
            "tokens": PieceIdsIndexer() if pretrained_model else SingleIdTokenIndexer()
        }

    def instances_of(self, examples: Iterable[Any]) -> Iterator[Instance]:
        return (self.text_to_instance(*each) for each in examples)

    def as_asked(self, instance: Instance) -> Instance:
        """A training instance as it would be if its label weren't known."""
        return instance

    def tokens_of(self, instance: Instance) -> list[str]:
        return [token.text for token in instance[self.text_field]]

    def apply_token_indexers(self, instance: Instance) -> None:
        instance[self.text_field].token_indexers = self.token_indexers
