from collections.abc import Iterator
from typing import Any, Optional

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import END_SYMBOL
from allennlp.data import DatasetReader, Field, Instance
from allennlp.data.fields import MetadataField, TensorField
from allennlp.data.vocabulary import DEFAULT_PADDING_TOKEN

from my_library.components.reader import PieceReader, text_field_of
from my_library.data.assets import is_trained
from my_library.data.pairs import FileOptions
from my_library.languages import Pair, create_language
from my_library.parsing.components.copy_field import ExtendedIdsField
from my_library.parsing.inputs import read_question, units_of


@DatasetReader.register("pairs")
class PairsReader(PieceReader):
    """
    Reads questions and their targets in any language, from a TSV, CSV or JSON file.

    An instance has `source_tokens`, `copy_ids` and `copy_positions` (what the decoder can copy,
    and the source token of each), `metadata` and, if it has a target, `target_ids`. A source
    token's `ent_type_` is the language's mark for its word.

    Registered as a `DatasetReader` with name "pairs".

    # Parameters

    language : `str`, optional (default = `"text"`)
        The name of a `Language`.
    language_settings : `Dict[str, Any]`, optional
        Its arguments.
    pretrained_model : `str`, optional (default = `None`)
        The model whose word pieces the source tokens are. Without one, they are words.
    token_indexers : `Dict[str, TokenIndexer]`, optional
        By default `piece_ids` with a pretrained model, and `single_id` without.
    targets : `str`, optional (default = `"tokens"`)
        `"tokens"`, or `"pieces"` to cut them where the pretrained model's tokenizer does.
    copy_names : `bool`, optional (default = `False`)
        For a decoder that copies. Tokens that are only ever copied stay out of the vocabulary, so
        that a name seen in training is no different from a new one.
    encoding : `str`, optional
        Of files that aren't Unicode.
    question_column : `str`, optional
    target_column : `str`, optional
        Their names in a header or a JSON object, if those aren't the usual ones.
    learn_from : `str`, optional
        The training data, for a language that learns from it how questions spell its names.
    """

    text_field = "source_tokens"

    def __init__(
        self,
        language: str = "text",
        language_settings: Optional[dict[str, Any]] = None,
        targets: str = "tokens",
        copy_names: bool = False,
        question_column: Optional[str] = None,
        target_column: Optional[str] = None,
        learn_from: Optional[str] = None,
        **kwargs: Any,
    ) -> None:
        if targets not in ("tokens", "pieces"):
            raise ConfigurationError(f'targets must be "tokens" or "pieces", not {targets!r}')
        if targets == "pieces" and not kwargs.get("pretrained_model"):
            raise ConfigurationError("targets as pieces need a pretrained_model's tokenizer")
        super().__init__(**kwargs)
        self.language_settings = dict(language_settings or {})
        self.language = create_language(language, self.language_settings, self.serialization_dir)
        self.file_options = FileOptions(self.encoding, question_column, target_column)
        self.in_pieces = targets == "pieces"
        self._copy_names = copy_names
        if learn_from and not is_trained(self.serialization_dir):
            self.language.learn(self.read_pairs(learn_from))

    def read_pairs(self, file_path: Any, run: bool = False) -> list[Pair]:
        return self.language.files.read_pairs(file_path, self.file_options, run)

    def _read(self, file_path: Any) -> Iterator[Instance]:
        return self.instances_of(self.shard_iterable(self.read_pairs(file_path, run=True)))

    def text_to_instance(self, question: str, target: Optional[str] = None) -> Instance:
        read = read_question(question, self.language, self.splitter, self.in_pieces)
        fields = {"source_tokens": text_field_of(read), "metadata": MetadataField(read.metadata)}
        if target is None:
            return Instance(fields | self._copying(read, None))
        read.metadata["gold"] = target
        tokens = self.language.tokens(target, read.metadata["asked"])
        units = [u for each in tokens for u in units_of(each, self.splitter, self.in_pieces)]
        return Instance(fields | self._copying(read, units))

    def _copying(self, read: Any, units: Optional[list[str]]) -> dict[str, Field]:
        copyable = read.metadata["copyable"]
        fields = {
            "copy_ids": ExtendedIdsField(copyable, copyable),
            "copy_positions": TensorField(torch.tensor(read.positions, dtype=torch.long)),
        }
        if units is not None:
            # A target with no tokens is scored, but teaches nothing.
            units = [*units, END_SYMBOL if units else DEFAULT_PADDING_TOKEN]
            counted = [unit for unit in units if not (self._copy_names and unit in copyable)]
            fields["target_ids"] = ExtendedIdsField(units, copyable, counted)
        return fields
