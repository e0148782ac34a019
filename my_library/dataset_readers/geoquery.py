from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Optional, Union

from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance, Token

from my_library._assets import kept_facts
from my_library._files import Line
from my_library._rows import Layout
from my_library.dataset_readers._parser_reader import ParserReader
from my_library.geoquery._mentions import mark_entities
from my_library.geoquery._targets import JOINER, target_tokens
from my_library.geoquery.examples import (
    SEPARATOR,
    Example,
    make_example,
    read_examples,
    split_question,
    stream_rows,
)
from my_library.geoquery.terms import format_query


@DatasetReader.register("geoquery")
class GeoQueryReader(ParserReader):
    """
    Reads questions and queries, from a TSV, CSV or JSON-lines file, or as Prolog `parse(...)`.

    An instance has `source_tokens`, `copy_ids` and `copy_positions` (what the decoder can copy,
    and the source token of each), `metadata` and, if it has a query, `target_ids`.

    Registered as a `DatasetReader` with name "geoquery".

    # Parameters

    pretrained_model : `str`, optional (default = `None`)
        The model whose word pieces the source tokens are. Without one, they are words.
    token_indexers : `Dict[str, TokenIndexer]`, optional
        By default `piece_ids` with a pretrained model, and `single_id` without.
    targets : `str`, optional (default = `"tokens"`)
        `"tokens"`, or `"pieces"` to cut them where the pretrained model's tokenizer does.
    variables : `str`, optional (default = `"relative"`)
        `"relative"` (`NV`, `V0`) or `"named"` (`A`, `B`).
    copy_names : `bool`, optional (default = `False`)
        For a decoder that copies. Targets spell names as the question does, and those stay out
        of the vocabulary, so that a name seen in training is no different from a new one.
    facts : `Union[str, List[str]]`, optional (default = `None`)
        Corpus names or files. A source token that names entities in them gets their kinds as its
        `ent_type_`, and with `copy_names` the state in "austin texas" is copied too.
    """

    def __init__(
        self,
        targets: str = "tokens",
        variables: str = "relative",
        copy_names: bool = False,
        facts: Union[str, list[str], None] = None,
        **kwargs: Any,
    ) -> None:
        if targets not in ("tokens", "pieces"):
            raise ConfigurationError(f'targets must be "tokens" or "pieces", not {targets!r}')
        if variables not in ("relative", "named"):
            raise ConfigurationError(f'variables must be "relative" or "named", not {variables!r}')
        if targets == "pieces" and not kwargs.get("pretrained_model"):
            raise ConfigurationError("targets as pieces need a pretrained_model's tokenizer")
        super().__init__(**kwargs)
        self._target_pieces = targets == "pieces"
        self._variables = variables
        self._copy_names = copy_names
        self._facts = kept_facts(self.serialization_dir, facts)

    def _read(self, file_path: Any) -> Iterator[Instance]:
        for example in self.shard_iterable(read_examples(file_path)):
            yield self.example_to_instance(example)

    def text_to_instance(self, question: str, query: Optional[str] = None) -> Instance:
        if query is None:
            return self.example_to_instance(Example(split_question(question), ()))
        return self.example_to_instance(make_example(question, query))

    def _open_questions(self, name: str) -> tuple[Layout, Iterable[Line]]:
        return stream_rows(name)

    def example_to_instance(self, example: Example) -> Instance:
        pieces = self._split(example.words)
        if self._facts is not None:
            self._mark(*pieces, mark_entities(example.words, self._facts))
        if not example.queries:
            return self._instance(example.words, pieces)
        gold = f" {SEPARATOR} ".join(map(format_query, example.queries))
        target = target_tokens(example, self._variables, self._copy_names, self._facts)
        return self._instance(example.words, pieces, gold, target)

    def _units(self, token: str) -> list[str]:
        if not self._target_pieces or token == SEPARATOR:
            return [token]
        first, *rest = self._splitter.spell(token)
        return [first, *(JOINER + piece for piece in rest)]

    @staticmethod
    def _mark(tokens: list[Token], spans: Sequence[tuple[int, int]], marks: Sequence[str]) -> None:
        for (start, end), mark in zip(spans, marks, strict=True):
            for token in tokens[start:end]:
                token.ent_type_ = mark or None
