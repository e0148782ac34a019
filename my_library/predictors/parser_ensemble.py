import math
from collections import defaultdict

from allennlp.common.checks import ConfigurationError
from allennlp.common.util import JsonDict
from allennlp.data import DatasetReader, Instance
from allennlp.models import Model
from allennlp.predictors import Predictor

from my_library.models import _languages
from my_library.predictors.semantic_parser import SemanticParserPredictor


@Predictor.register("parser_ensemble")
class ParserEnsemblePredictor(SemanticParserPredictor):
    """
    Pools the beams of several parsers. A query's probability is its mean over them, and is 0 where
    a beam lacks it. They may differ in encoder and vocabulary. The first one executes the queries.

    Registered as a `Predictor` with name "parser_ensemble".

    # Parameters

    archives : `List[str]`
        The other parsers.
    output_format : `str`, optional (default = `"json"`)
    """

    def __init__(
        self,
        model: Model,
        dataset_reader: DatasetReader,
        archives: list[str],
        frozen: bool = True,
        output_format: str = "json",
    ) -> None:
        super().__init__(model, dataset_reader, frozen, output_format)
        self._others = [
            Predictor.from_path(each, cuda_device=self.cuda_device) for each in archives
        ]
        models = [model, *(other._model for other in self._others)]
        if any(each.default_predictor != "semantic_parser" for each in models):
            raise ConfigurationError("only semantic parsers can form an ensemble")

    def predict_batch_instance(self, instances: list[Instance]) -> list[JsonDict]:
        inputs = [{"question": instance["metadata"]["question"]} for instance in instances]
        votes = [other.predict_batch_json(inputs) for other in self._others]
        return list(
            map(self._pool, zip(super().predict_batch_instance(instances), *votes, strict=True))
        )

    def _pool(self, results: tuple[JsonDict, ...]) -> JsonDict:
        totals: dict[str, float] = defaultdict(float)
        for each in (alternative for result in results for alternative in result["alternatives"]):
            totals[each["query"]] += math.exp(max(each["log_probability"], -700)) / len(results)
        beam = [
            (query, math.log(totals[query])) for query in sorted(totals, key=lambda q: -totals[q])
        ]
        language = self._model._language
        chosen = _languages.choose(beam, language)
        alternatives = {q: {"query": q, "log_probability": s, **language.run(q)} for q, s in beam}
        return {
            "question": results[0]["question"],
            **alternatives[chosen],
            "alternatives": list(alternatives.values()),
        }
