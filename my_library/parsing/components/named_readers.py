"""The "pairs" reader for particular languages, and for stock models."""

from typing import Any, Optional, Union

from allennlp.common.checks import ConfigurationError
from allennlp.common.util import START_SYMBOL
from allennlp.data import DatasetReader, Instance, Token
from allennlp.data.fields import TextField
from allennlp.data.token_indexers import SingleIdTokenIndexer

from my_library.parsing.components.copy_field import TARGET_NAMESPACE
from my_library.parsing.components.reader import PairsReader


@DatasetReader.register("geoquery")
class GeoQueryReader(PairsReader):
    """
    The "pairs" reader for Prolog, with that language's settings as its own arguments.

    Registered as a `DatasetReader` with name "geoquery". It also takes the arguments of "pairs".

    # Parameters

    variables : `str`, optional (default = `"relative"`)
        `"relative"` (`NV`, `V0`) or `"named"` (`A`, `B`).
    copy_names : `bool`, optional (default = `False`)
        For a decoder that copies. Targets spell names as the question does.
    facts : `Union[str, List[str]]`, optional (default = `None`)
        Corpus names or files. A source token that names entities in them is marked by their kinds.
    """

    def __init__(
        self,
        targets: str = "tokens",
        variables: str = "relative",
        copy_names: bool = False,
        facts: Union[str, list[str], None] = None,
        **kwargs: Any,
    ) -> None:
        if variables not in ("relative", "named"):
            raise ConfigurationError(f'variables must be "relative" or "named", not {variables!r}')
        if kwargs.keys() & {"language", "language_settings"}:
            raise ConfigurationError('to choose a language or its settings, use the "pairs" reader')
        settings = {"variables": variables, "bare_names": copy_names, "facts": facts}
        settings["encoding"] = kwargs.get("encoding")
        kwargs.update(language="prolog", language_settings=settings)
        super().__init__(targets=targets, copy_names=copy_names, **kwargs)

    def text_to_instance(self, question: str, query: Optional[str] = None) -> Instance:
        return super().text_to_instance(question, query)


@DatasetReader.register("text_pairs")
class TextPairsReader(PairsReader):
    """
    The "pairs" reader for targets that are plain text.

    Registered as a `DatasetReader` with name "text_pairs". It takes the arguments of "pairs".
    """

    def __init__(self, copy_names: bool = False, **kwargs: Any) -> None:
        if kwargs.keys() & {"language", "language_settings"}:
            raise ConfigurationError('to choose a language or its settings, use the "pairs" reader')
        super().__init__(copy_names=copy_names, **kwargs)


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
