from collections.abc import Sequence
from typing import Any, Optional

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import JsonDict
from allennlp.data import DatasetReader
from allennlp.models import Model
from allennlp.predictors import Predictor

from my_library.common.records import Prepared
from my_library.components.predictor import TaskPredictor, TorchBackend
from my_library.data.pairs import FileOptions
from my_library.languages import Question
from my_library.modules.transformer_decoder import CachedSteps, Source
from my_library.parsing.ensemble import Ensemble
from my_library.parsing.inputs import join_pieces
from my_library.parsing.parser import Parser


class _Backend(TorchBackend):
    def prepare_follow_up(self, text: str, view: Any) -> Prepared:
        return self.prepared(self.reader.text_to_instance(text, view=view))

    @torch.no_grad()
    def encode(self, batch: Sequence[Prepared]) -> Source:
        return self.model.encode(**self.tensors(batch))

    def steps(self, encoded: Source) -> CachedSteps:
        return self.model.steps(encoded)

    def attention(self, encoded: Source, row: int, ids: Sequence[int]) -> list[list[float]]:
        start_id, end_id, *_ = self.model.decoding.settings
        alone = Source(*(each[row : row + 1] for each in encoded))
        written = encoded.copy_ids.new_tensor([[*ids, end_id]])
        weights = self.model.decoder.attention(alone, written, start_id)
        return weights[0, :-1, encoded.mask[row]].tolist()


@Predictor.register("semantic_parser")
class SemanticParserPredictor(TaskPredictor):
    """
    Parses and answers questions. An input is a question, or an object with a `question`.
    `docs/reference/records.md` gives the fields of a record.

    Registered as a `Predictor` with name "semantic_parser".

    # Parameters

    output_format : `str`, optional (default = `"json"`)
        `"json"`, or `"query"` for the query alone.
    """

    def build_task(self, model: Model, reader: DatasetReader) -> Parser:
        return Parser(model.language, _Backend(model, reader), model.decoding)

    def predict(self, question: str) -> JsonDict:
        return self.task.predict(question)

    def load_line(self, line: str) -> JsonDict:
        layout = self.task.language.files.layout(FileOptions(), labelled=False)
        return {"question": layout.question(line.rstrip("\n"))}

    def dump_line(self, outputs: JsonDict) -> str:
        return self.task.format(outputs, self.output_format)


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
        device = max(next(model.parameters()).get_device(), -1)
        others = [
            Predictor.from_path(each, cuda_device=device, overrides=overrides or {})
            for each in archives
        ]
        if model.default_predictor != "semantic_parser" or not all(
            isinstance(each, SemanticParserPredictor) for each in others
        ):
            raise ConfigurationError("only semantic parsers can form an ensemble")
        super().__init__(model, dataset_reader, frozen, output_format)
        self.task = Ensemble(self.task, *(each.task for each in others))


class _StockParser(Parser):
    """Its model does its own search."""

    backend: Any

    def run(self, batch: Sequence[Prepared]) -> list[JsonDict]:
        outputs = self.backend.model.forward_on_instances([each.features for each in batch])
        tokens = (join_pieces(each["predicted_tokens"]) for each in outputs)
        return [{"query": self.language.spell(each, Question("", (), ()))} for each in tokens]


@Predictor.register("geoquery_seq2seq")
class GeoQuerySeq2SeqPredictor(SemanticParserPredictor):
    """
    The best `query` of a stock model that was trained with the "geoquery_seq2seq" reader.

    Registered as a `Predictor` with name "geoquery_seq2seq".
    """

    def build_task(self, model: Model, reader: DatasetReader) -> Parser:
        return _StockParser(reader.language, TorchBackend(model, reader), None)  # type: ignore[arg-type]
