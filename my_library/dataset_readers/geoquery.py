from typing import Any, Optional, Union

from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance

from my_library.dataset_readers.pairs import PairsReader
from my_library.geoquery.examples import Example, format_example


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

    def example_to_instance(self, example: Example) -> Instance:
        question, query = format_example(example).split("\t")
        return self.text_to_instance(question, query or None)
