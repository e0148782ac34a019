from collections.abc import Iterable, Iterator
from typing import Any, Optional

from allennlp.data import DatasetReader, Instance

from my_library._files import Line
from my_library._rows import Layout, open_rows
from my_library.dataset_readers._parser_reader import ParserReader
from my_library.text_pairs._tokens import question_words, target_tokens
from my_library.text_pairs.examples import read_pairs


@DatasetReader.register("text_pairs")
class TextPairsReader(ParserReader):
    """
    Reads questions and targets in any language, from a TSV, CSV or JSON-lines file, for a parser
    whose `target_language` is `"text"`. Its instances have the fields of the "geoquery" reader's.

    Registered as a `DatasetReader` with name "text_pairs".

    # Parameters

    pretrained_model : `str`, optional (default = `None`)
        The model whose word pieces the source tokens are. Without one, they are words.
    token_indexers : `Dict[str, TokenIndexer]`, optional
        By default `piece_ids` with a pretrained model, and `single_id` without.
    copy_names : `bool`, optional (default = `False`)
        For a decoder that copies. Words that are only ever copied stay out of the vocabulary.
    """

    def __init__(self, copy_names: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._copy_names = copy_names

    def _read(self, file_path: Any) -> Iterator[Instance]:
        for pair in self.shard_iterable(read_pairs(file_path)):
            yield self.text_to_instance(*pair)

    def _open_questions(self, name: str) -> tuple[Layout, Iterable[Line]]:
        return open_rows(name, labelled=False)

    def text_to_instance(self, question: str, target: Optional[str] = None) -> Instance:
        words = question_words(question)
        tokens = [] if target is None else target_tokens(target, words)
        return self._instance(words, self._split(words), target, tokens)
