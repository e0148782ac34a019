"""What both tasks' readers do with their input text."""

from typing import Any, Optional

from allennlp.data import DatasetReader, Instance, TokenIndexer
from allennlp.data.token_indexers import SingleIdTokenIndexer

from my_library.dataset_readers._pieces import PieceSplitter
from my_library.dataset_readers.piece_indexer import PieceIdsIndexer


class PieceReader(DatasetReader):
    _text_field = "tokens"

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
        self._splitter = PieceSplitter(pretrained_model, self.serialization_dir)
        self.tokenizer = self._splitter.tokenizer
        self._token_indexers = token_indexers or {
            "tokens": PieceIdsIndexer() if pretrained_model else SingleIdTokenIndexer()
        }

    def apply_token_indexers(self, instance: Instance) -> None:
        instance[self._text_field].token_indexers = self._token_indexers
