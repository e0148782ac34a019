import functools
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Optional

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import lazy_groups_of
from allennlp.data import DatasetReader, Field, Instance
from allennlp.data.fields import MetadataField

from my_library.common.lexicon import FILE, Lexicon
from my_library.common.word_vectors import Graph, WordVectors, as_arrays
from my_library.data import shipped
from my_library.data.assets import keep
from my_library.languages import Language
from my_library.modules.frozen_encoder import FrozenEncoder
from my_library.parsing.components.reader import PairsReader
from my_library.parsing.inputs import read_graph

_QUESTIONS_AT_ONCE = 400


class GraphField(Field[Any]):
    __slots__ = ["graph"]

    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    def get_padding_lengths(self) -> dict[str, int]:
        return {}

    def as_tensor(self, padding_lengths: dict[str, int]) -> Graph:
        return self.graph

    def batch_tensors(self, tensor_list: list[Graph]) -> dict[str, torch.Tensor]:
        return {name: torch.from_numpy(each) for name, each in as_arrays(tensor_list).items()}

    def __len__(self) -> int:
        return len(self.graph.places)


def _kept_lexicon(name: str, run: Optional[str]) -> Lexicon:
    own = Path(run or "", FILE)
    if run and own.exists():
        return Lexicon(own)
    given = Path(shipped.folder_of(name) if shipped.is_named(name) else name, FILE)
    if not given.exists():
        raise ConfigurationError(f"{name} has no lexicon: {given} is missing")
    if run:
        keep(own, lambda partial: shutil.copyfile(given, partial))
    return Lexicon(given)


@DatasetReader.register("graph_pairs")
class GraphPairsReader(PairsReader):
    """
    The "pairs" reader for a language that points. In place of `source_tokens`, an instance has a
    `graph` of the question's words and the schema's names, with a frozen encoder's vectors.

    Registered as a `DatasetReader` with name "graph_pairs". It takes the arguments of "pairs".

    # Parameters

    pretrained_model : `str`
        The frozen encoder, which the archive keeps.
    for_training : `bool`, optional (default = `False`)
        Whether a graph has the names that its target needs, and fewer others. That is quicker to
        train on, and gives the answer away: use another reader for validation.
    lexicon : `str`, optional
        A shipped model or a folder that has a lexicon, which the archive keeps.
    """

    def __init__(
        self,
        pretrained_model: str,
        for_training: bool = False,
        lexicon: Optional[str] = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(pretrained_model=pretrained_model, copy_names=True, **kwargs)
        if self.language.pointing is None:
            raise ConfigurationError('the "graph_pairs" reader needs a language that points')
        self.encoder = FrozenEncoder(pretrained_model, self.serialization_dir)
        self._for_training = for_training
        self._lexicon = _kept_lexicon(lexicon, self.serialization_dir) if lexicon else None

    @functools.cached_property
    def vectors(self) -> WordVectors:
        return self.encoder.word_vectors(self.splitter, self._lexicon)

    def instances_of(self, examples: Iterable[Any]) -> Iterator[Instance]:
        # Alone, a question takes the encoder three times as long.
        for group in lazy_groups_of(examples, _QUESTIONS_AT_ONCE):
            languages: list[Any] = [getattr(each, "language", self.language) for each in group]
            asked = zip(languages, group, strict=True)
            self.vectors.in_context([own.pointing.words(each.question) for own, each in asked])
            for instance in super().instances_of(group):
                if instance["metadata"].get("teaches", True):
                    yield instance

    def text_to_instance(
        self,
        question: str,
        target: Optional[str] = None,
        language: Optional[Language] = None,
        view: Any = None,
    ) -> Instance:
        language = language or self.language
        is_training = self._for_training and target is not None
        read, tokens = read_graph(question, language, self.vectors, target, view, is_training)
        fields = {"graph": GraphField(read.graph), "metadata": MetadataField(read.metadata)}
        if language is not self.language:
            read.metadata["language"] = language
        if target is not None:
            has_answer = language.pointing.unplaced(tokens, read.metadata["asked"]) is None  # type: ignore[union-attr]
            read.metadata["gold"] = target if has_answer else ""
            # Among many databases, a pair with no tokens is only ever a waste of training's time.
            read.metadata["teaches"] = bool(tokens) or not is_training or language is self.language
            read.metadata["tokens"] = tokens
        return Instance(fields | self._copying(read, None if target is None else tokens))

    def as_asked(self, instance: Instance) -> Instance:
        metadata = instance["metadata"]
        asked = self.text_to_instance(metadata["question"], None, metadata.get("language"))
        asked["metadata"].metadata.update(gold=metadata["gold"], tokens=metadata["tokens"])
        return asked

    def tokens_of(self, instance: Instance) -> list[str]:
        return list(instance["metadata"]["words"])

    def apply_token_indexers(self, instance: Instance) -> None:
        pass
