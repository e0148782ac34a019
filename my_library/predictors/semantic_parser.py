from collections.abc import Iterator, Sequence
from typing import Any

from allennlp.common.util import JsonDict
from allennlp.predictors import Predictor

from my_library.confidence.choosing import by_worth
from my_library.confidence.experience import Experience
from my_library.inference.questions import QuestionRecords
from my_library.predictors.base import LinePredictor


@Predictor.register("semantic_parser")
class SemanticParserPredictor(QuestionRecords, LinePredictor):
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

    _text_field = "source_tokens"

    @property
    def _language(self) -> Any:
        return self._dataset_reader.language

    @property
    def _parsing(self) -> Any:
        return getattr(self._model, "_parsing", None)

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
