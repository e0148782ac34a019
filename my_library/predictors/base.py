"""Runs an AllenNLP model for the records that `inference` reads and writes."""

from allennlp.common.checks import ConfigurationError
from allennlp.common.util import JsonDict
from allennlp.data import DatasetReader, Instance
from allennlp.models import Model
from allennlp.predictors import Predictor

from my_library.errors import UserError
from my_library.inference.records import BATCH_SIZE as BATCH_SIZE
from my_library.inference.records import Records


class LinePredictor(Records, Predictor):
    _text_field: str

    def __init__(
        self,
        model: Model,
        dataset_reader: DatasetReader,
        frozen: bool = True,
        output_format: str = "json",
    ) -> None:
        try:
            self._write_as(output_format)
        except UserError as error:
            raise ConfigurationError(str(error)) from None
        super().__init__(model, dataset_reader, frozen)

    def _instance(self, text: str) -> Instance:
        return self._dataset_reader.text_to_instance(text)

    def _metadata(self, instance: Instance) -> JsonDict:
        return instance["metadata"].metadata

    def _tokens(self, instance: Instance) -> list[str]:
        return [token.text for token in instance[self._text_field]]

    def _configured_about(self) -> JsonDict:
        return getattr(self._model, "_about", {})

    def predict_instance(self, instance: Instance) -> JsonDict:
        return self.predict_batch_instance([instance])[0]

    def predict_batch_instance(self, instances: list[Instance]) -> list[JsonDict]:
        for instance in instances:
            self._dataset_reader.apply_token_indexers(instance)
        outputs = self._model.forward_on_instances(instances)
        return [self._present(*pair) for pair in zip(instances, outputs, strict=True)]
