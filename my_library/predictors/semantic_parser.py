from collections.abc import Callable, Iterable

from allennlp.common.util import JsonDict
from allennlp.data import Instance
from allennlp.predictors import Predictor

from my_library._files import Line, text_field
from my_library._rows import QUESTION_NAMES
from my_library.geoquery.examples import _QUERY_START, _Layout
from my_library.predictors._base import LinePredictor


@Predictor.register("semantic_parser")
class SemanticParserPredictor(LinePredictor):
    """
    Parses and answers questions. A line of input is a question, a JSON object with a `question`,
    or a row of a corpus.

    A result has the `question`, its `query` with its `log_probability` and `answer`, and the whole
    beam as `alternatives`. A query that can't be executed has an `error` in place of an answer,
    and one that names something which the facts lack has `unknown_names`.

    If `predict_json` is given `"attention": true`, the result's `attention` has the `source` and
    `target` tokens, and for each of the latter the `weights` that the decoder gave the former.

    Registered as a `Predictor` with name "semantic_parser".

    # Parameters

    output_format : `str`, optional (default = `"json"`)
        `"json"`, or `"query"` for the query alone.
    """

    _output_formats = ("json", "query")
    _text_field = "source_tokens"
    _input_name = "question"

    def predict(self, question: str) -> JsonDict:
        return self.predict_json({"question": question})

    def load_line(self, line: str) -> JsonDict:
        return {"question": _Layout(_QUERY_START).question(line.rstrip("\n"))}

    def dump_line(self, outputs: JsonDict) -> str:
        if self._output_format == "query":
            return outputs.get("query", "") + "\n"
        return super().dump_line(outputs)

    def _open(self, name: str) -> tuple[Iterable[Line], Callable[[str], JsonDict]]:
        layout, lines = self._dataset_reader._open_questions(name)
        return lines, lambda row: {"question": layout.question(row)}

    def _json_to_instance(self, json_dict: JsonDict) -> Instance:
        question = text_field(json_dict, *QUESTION_NAMES)
        instance = self._dataset_reader.text_to_instance(question)
        wants_attention = json_dict.get("attention") is True
        instance["metadata"].metadata.update(question=question, wants_attention=wants_attention)
        return instance

    def _present(self, instance: Instance, outputs: JsonDict) -> JsonDict:
        alternatives = outputs["alternatives"]
        chosen = next(each for each in alternatives if each["query"] == outputs["query"])
        question = instance["metadata"]["question"]
        result = {"question": question, **chosen, "alternatives": alternatives}
        if instance["metadata"].get("wants_attention"):
            source = [token.text for token in instance["source_tokens"]]
            result["attention"] = {"source": source, **outputs["attention"]}
        return result
