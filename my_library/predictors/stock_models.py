"""Writes the output of allennlp-models' own models in the formats that `allennlp score` reads."""

from allennlp.common.util import JsonDict
from allennlp.data import Instance
from allennlp.predictors import Predictor

from my_library.dataset_readers.pairs import join_pieces
from my_library.gapping.tags import annotate
from my_library.io.lines import text_field
from my_library.io.pairs import QUESTION_NAMES
from my_library.languages import Question
from my_library.predictors.gapping import GappingPredictor
from my_library.predictors.semantic_parser import SemanticParserPredictor


@Predictor.register("geoquery_seq2seq")
class GeoQuerySeq2SeqPredictor(SemanticParserPredictor):
    """
    The best `query` of a stock model that was trained with the "geoquery_seq2seq" reader.

    Registered as a `Predictor` with name "geoquery_seq2seq".
    """

    def _json_to_instance(self, json_dict: JsonDict) -> Instance:
        return self._dataset_reader.text_to_instance(text_field(json_dict, *QUESTION_NAMES))

    def _present(self, instance: Instance, outputs: JsonDict) -> JsonDict:
        tokens = join_pieces(outputs["predicted_tokens"])
        return {"query": self._dataset_reader.language.spell(tokens, Question("", (), ()))}


@Predictor.register("agrr_tags")
class AgrrTagsPredictor(GappingPredictor):
    """
    The spans of a stock tagger that was trained with the "agrr_tags" reader. A sentence has a gap
    if its tags give it a verb and a remnant.

    Registered as a `Predictor` with name "agrr_tags".
    """

    def _present(self, instance: Instance, outputs: JsonDict) -> JsonDict:
        annotation = annotate(instance["metadata"]["words"], outputs["tags"])
        has_gap = bool(annotation["cV"] and annotation["R1"])
        found = {"has_gap": has_gap, "spans": annotation.spans if has_gap else {}}
        return super()._present(
            instance, {"annotation": found, "probability": None, "readings": []}
        )
