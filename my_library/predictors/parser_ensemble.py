import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, Optional

from allennlp.common.checks import ConfigurationError
from allennlp.common.util import JsonDict
from allennlp.data import DatasetReader, Instance
from allennlp.models import Model
from allennlp.predictors import Predictor

from my_library.confidence.calibration import verdict
from my_library.predictors.semantic_parser import SemanticParserPredictor


@Predictor.register("parser_ensemble")
class ParserEnsemblePredictor(SemanticParserPredictor):
    """
    Pools the beams of several parsers of one language. A query's probability is its mean over
    them, and is 0 where a beam lacks it. They may differ in encoder and vocabulary. The first one
    executes the queries. The confidence is their mean, with 0 for each that has another answer.

    Registered as a `Predictor` with name "parser_ensemble".

    # Parameters

    archives : `List[str]`
        The other parsers.
    output_format : `str`, optional (default = `"json"`)
    overrides : `Dict[str, Any]`, optional
        For the other parsers' configs.
    """

    def __init__(
        self,
        model: Model,
        dataset_reader: DatasetReader,
        archives: list[str],
        frozen: bool = True,
        output_format: str = "json",
        overrides: Optional[dict[str, Any]] = None,
    ) -> None:
        super().__init__(model, dataset_reader, frozen, output_format)
        self._others = [
            Predictor.from_path(each, cuda_device=self.cuda_device, overrides=overrides or {})
            for each in archives
        ]
        models = [model, *(other._model for other in self._others)]
        if any(each.default_predictor != "semantic_parser" for each in models):
            raise ConfigurationError("only semantic parsers can form an ensemble")

    def predict_batch_instance(self, instances: list[Instance]) -> list[JsonDict]:
        inputs = [{"question": instance["metadata"]["question"]} for instance in instances]
        votes = [other.predict_batch_json(inputs) for other in self._others]
        return list(map(self._pool, instances, super().predict_batch_instance(instances), *votes))

    def _pool(self, instance: Instance, *results: JsonDict) -> JsonDict:
        totals: dict[tuple[bool, str], float] = defaultdict(float)
        for each in (alternative for result in results for alternative in result["alternatives"]):
            probability = math.exp(max(each["log_probability"], -700))
            totals[each.get("truncated", False), each["query"]] += probability / len(results)
        beam = [
            (query, math.log(totals[truncated, query]), truncated)
            for truncated, query in sorted(totals, key=lambda key: (key[0], -totals[key]))
        ]
        query, alternatives = self._model.choose(beam), self._model.describe(beam)
        rating = self._rating(query, alternatives, results)
        return self._present(
            instance, {"query": query, "alternatives": alternatives, "rating": rating}
        )

    def _rating(
        self, query: str, alternatives: list[JsonDict], results: Sequence[JsonDict]
    ) -> JsonDict:
        answers = {each["query"]: each.get("answer", each["query"]) for each in alternatives}
        agreeing = [each for each in results if answers[each["query"]] == answers[query]]
        confidence = sum(each["confidence"] for each in agreeing) / len(results)
        declined: JsonDict = next((each for each in agreeing if each["abstained"]), {})
        rating = verdict(
            confidence,
            all(each["calibrated"] for each in results),
            self._parsing.threshold,
            declined.get("reason", "the parsers disagree"),
        )
        if rating["abstained"]:
            rating["similar_questions"] = declined.get("similar_questions", [])
        return rating
