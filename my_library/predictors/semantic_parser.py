from collections.abc import Callable, Iterable

from allennlp.common.util import JsonDict
from allennlp.data import Instance
from allennlp.predictors import Predictor

from my_library._files import Line, parse_json_object, text_field
from my_library.geoquery.examples import question_in, stream_rows
from my_library.predictors._base import LinePredictor


@Predictor.register("semantic_parser")
class SemanticParserPredictor(LinePredictor):
    """
    Parses and answers questions. A line of input is a question, a JSON object with a `question`,
    or a row of a corpus.

    A result has the `question`, its `query` with its `log_probability` and `answer`, and the whole
    beam as `alternatives`. A query that can't be executed has an `error` in place of an answer,
    and one that names something which the facts lack has `unknown_names`.

    Registered as a `Predictor` with name "semantic_parser".

    # Parameters

    output_format : `str`, optional (default = `"json"`)
        `"json"`, or `"query"` for the query alone.
    """

    _output_formats = ("json", "query")
    _text_field = "source_tokens"

    def predict(self, question: str) -> JsonDict:
        return self.predict_json({"question": question})

    def load_line(self, line: str) -> JsonDict:
        record = parse_json_object(line)
        return {"question": question_in(line.rstrip("\n"))} if record is None else record

    def dump_line(self, outputs: JsonDict) -> str:
        if self._output_format == "query":
            return outputs.get("query", "") + "\n"
        return super().dump_line(outputs)

    def _open(self, name: str) -> tuple[Iterable[Line], Callable[[str], JsonDict]]:
        return stream_rows(name), self.load_line

    def _json_to_instance(self, json_dict: JsonDict) -> Instance:
        question = text_field(json_dict, "question", "source", "sentence", "text")
        instance = self._dataset_reader.text_to_instance(question)
        instance["metadata"].metadata["question"] = question
        return instance

    def _present(self, instance: Instance, outputs: JsonDict) -> JsonDict:
        alternatives = outputs["alternatives"]
        chosen = next(each for each in alternatives if each["query"] == outputs["query"])
        return {
            "question": instance["metadata"]["question"],
            **chosen,
            "alternatives": alternatives,
        }
