from collections.abc import Callable, Iterable, Iterator, Sequence

from allennlp.common.util import JsonDict
from allennlp.data import Instance
from allennlp.predictors import Predictor

from my_library.confidence.choosing import by_worth
from my_library.confidence.experience import Experience
from my_library.io.lines import Line, text_field
from my_library.io.pairs import QUESTION_NAMES, FileOptions
from my_library.predictors.base import LinePredictor


@Predictor.register("semantic_parser")
class SemanticParserPredictor(LinePredictor):
    """
    Parses and answers questions. A line of input is a question, a JSON object with a `question`,
    or a row of a corpus.

    A result has the `question`, its `query` with its `log_probability` and `answer`, and the whole
    beam as `alternatives`. A query that can't be executed has an `error` in place of an answer,
    and one that names something which the data lacks has `unknown_names`. One that was cut off at
    the limit of length is `truncated`.

    Its `confidence` is the chance that the answer is right. Where that is too low it has
    `abstained`, and gives a `reason` and `similar_questions` that it was trained on. `calibrated`
    says whether the confidence was fitted to examples.

    If `predict_json` is given `"attention": true`, the result's `attention` has the `source` and
    `target` tokens, and for each of the latter the `weights` that the decoder gave the former.
    With `"display": true`, each query also has a `display`: its form as people write it. It
    may have a `unit`, and `missing` names with their `nearest` known ones.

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
        layout = self._dataset_reader.language.layout(FileOptions(), labelled=False)
        return {"question": layout.question(line.rstrip("\n"))}

    def dump_line(self, outputs: JsonDict) -> str:
        if self._output_format == "query":
            return " ".join(outputs.get("query", "").splitlines()) + "\n"
        return super().dump_line(outputs)

    def _open(
        self, name: str, options: FileOptions
    ) -> tuple[Iterable[Line], Callable[[str], JsonDict]]:
        layout, lines = self._dataset_reader.language.open_rows(name, options)
        return lines, lambda row: {"question": layout.question(row)}

    def _json_to_instance(self, json_dict: JsonDict) -> Instance:
        question = text_field(json_dict, *QUESTION_NAMES)
        instance = self._dataset_reader.text_to_instance(question)
        wants_attention = json_dict.get("attention") is True
        wants_display = json_dict.get("display") is True
        instance["metadata"].metadata.update(
            wants_attention=wants_attention, wants_display=wants_display
        )
        return instance

    def _about(self) -> JsonDict:
        rater = getattr(self._model, "_rater", None)
        usual = {
            "title": "Ask a question",
            "description": "It turns a question into a query.",
            "examples": rater.experience.examples(3) if rater else [],
        }
        return usual | self._dataset_reader.language.about() | super()._about()

    def _by_worth(self, results: Sequence[JsonDict]) -> Iterator[JsonDict]:
        """From the question whose label would teach the most to the least."""
        language, rater = self._model.language, self._model._rater

        def words(result: JsonDict) -> list[str]:
            asked = language.question(result["question"])
            tokens = [] if "error" in result else language.tokens(result["query"], asked)
            return language.without_values(asked, tokens)[0]

        confidences = [each["confidence"] for each in results]
        experience = rater.experience if rater else Experience()
        for index, worth in by_worth(list(map(words, results)), confidences, experience):
            kept = ("question", "query", "confidence", "reason")
            yield {k: results[index][k] for k in kept if k in results[index]} | {"worth": worth}

    def _present(self, instance: Instance, outputs: JsonDict) -> JsonDict:
        alternatives, metadata = outputs["alternatives"], instance["metadata"]
        language = self._model.language
        for each in alternatives if metadata.get("wants_display") else ():
            each["display"] = language.display(each["query"])
            each |= {} if "error" in each else language.notes(each["query"])
        chosen = next(each for each in alternatives if each["query"] == outputs["query"])
        explanation = language.explain(chosen["query"], metadata["asked"])
        result = {
            "question": metadata["question"],
            **chosen,
            **explanation,
            **outputs["rating"],
            "alternatives": alternatives,
        }
        if metadata.get("wants_attention") and "attention" in outputs:
            source = [token.text for token in instance["source_tokens"]]
            result["attention"] = {"source": source, **outputs["attention"]}
        return result
