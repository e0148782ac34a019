"""The base of our AllenNLP predictors, which hand all their work to a `Parser` or a `Tagger`."""

from collections.abc import Sequence
from typing import Any, Optional

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import JsonDict
from allennlp.data import Batch, DatasetReader, Instance
from allennlp.models import Model
from allennlp.nn.util import move_to_device
from allennlp.predictors import Predictor

from my_library.common.records import Prepared, Task
from my_library.data.sources import FilePath
from my_library.errors import UserError

# The settings of `load` that are the model's own. Any other is its language's.
MODEL_SETTINGS = ("precision", "min_accuracy", "beam_margin", "first_pass", "min_confidence")


def as_overrides(settings: dict[str, Any]) -> dict[str, Any]:
    return {f"model.{k}" if k in MODEL_SETTINGS else k: value for k, value in settings.items()}


def default_device(given: Optional[int]) -> int:
    return given if given is not None else 0 if torch.cuda.is_available() else -1


class TorchBackend:
    max_batch = 10**6

    def __init__(self, model: Model, reader: DatasetReader) -> None:
        self.model, self.reader = model, reader
        self.about = getattr(model, "about", {})  # a stock model has none

    def prepare(self, text: str) -> Prepared:
        return self.prepared(self.reader.text_to_instance(text))

    def prepared(self, instance: Instance) -> Prepared:
        self.reader.apply_token_indexers(instance)
        metadata = instance["metadata"].metadata if "metadata" in instance else {}
        return Prepared(self.reader.tokens_of(instance), metadata, instance)

    def tensors(self, batch: Sequence[Prepared]) -> dict[str, Any]:
        indexed = Batch(each.features for each in batch)
        indexed.index_instances(self.model.vocab)
        return move_to_device(indexed.as_tensor_dict(), next(self.model.parameters()).device)


class TaskPredictor(Predictor):
    def __init__(
        self,
        model: Model,
        dataset_reader: DatasetReader,
        frozen: bool = True,
        output_format: str = "json",
    ) -> None:
        super().__init__(model, dataset_reader, frozen)
        self.task = self.build_task(model, dataset_reader)
        self.output_format = output_format
        try:
            self.task.check_format(output_format)
        except UserError as error:
            raise ConfigurationError(str(error)) from None

    def build_task(self, model: Model, reader: DatasetReader) -> Any:
        raise NotImplementedError

    def predict(self, text: str) -> JsonDict:
        return self.task.predict(text)

    def predict_json(self, inputs: JsonDict) -> JsonDict:
        return self.task.predict_json(inputs)

    def predict_batch_json(self, inputs: list[JsonDict]) -> list[JsonDict]:
        return self.task.predict_batch_json(inputs)

    def _json_to_instance(self, json_dict: JsonDict) -> Instance:
        return self.task.prepare(json_dict).features

    def predict_instance(self, instance: Instance) -> JsonDict:
        return self.predict_batch_instance([instance])[0]

    def predict_batch_instance(self, instances: list[Instance]) -> list[JsonDict]:
        return self.task.run(list(map(self.task.backend.prepared, instances)))


def load_task(path: FilePath, cuda_device: Optional[int], settings: dict[str, Any]) -> Task:
    device, overrides = default_device(cuda_device), as_overrides(settings)
    predictor = Predictor.from_path(path, cuda_device=device, overrides=overrides)
    if not isinstance(predictor, TaskPredictor):
        raise UserError(f"{path} is neither a semantic parser nor a gapping model")
    return predictor.task
