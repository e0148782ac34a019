"""What both tasks' readers do with their input text."""

from typing import Any, Optional

from allennlp.data import DatasetReader, Instance, Token, TokenIndexer
from allennlp.data.fields import TextField
from allennlp.data.token_indexers import SingleIdTokenIndexer

from my_library.common.pieces import Input, PieceSplitter
from my_library.components.piece_indexer import PieceIdsIndexer
from my_library.modules.pretrained import load_tokenizer


def text_field_of(read: Input) -> TextField:
    columns = zip(read.pieces.texts, read.pieces.ids, read.marks, strict=True)
    return TextField([Token(text, text_id=i, ent_type_=mark) for text, i, mark in columns])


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

    def tokens_of(self, instance: Instance) -> list[str]:
        return [token.text for token in instance[self.text_field]]

    def apply_token_indexers(self, instance: Instance) -> None:
        instance[self.text_field].token_indexers = self.token_indexers
