"""A finished run: what it recorded, and what it predicts."""

import functools
import json
from pathlib import Path
from typing import Any, Optional

from allennlp.common import Params
from allennlp.data import DatasetReader
from allennlp.predictors import Predictor

from my_library.common.records import Job
from my_library.components.predictor import default_device
from my_library.data.assets import TrainedFolder
from my_library.data.corpora.benchmarks import GAPPING_TASK, benchmark_for
from my_library.data.pairs import FileOptions
from my_library.errors import UserError
from my_library.gapping.components.reader import AgrrReader
from my_library.gapping.formats import OFFSETS_HEADER, format_offsets
from my_library.gapping.outputs import annotation_in
from my_library.host.archives import check_unpacked
from my_library.languages import Language, create_language
from my_library.languages.registry import all_flags
from my_library.parsing.components.reader import PairsReader
from my_library.training.history import read_epochs


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def as_flags(settings: dict[str, Any]) -> list[str]:
    values = {
        name: value if isinstance(value, list) else [value] for name, value in settings.items()
    }
    return [
        f"--{name.replace('_', '-')}={each}" for name in values for each in values[name] if each
    ]


class Run:
    """`flags` are the command's own: a language's and a file's."""

    def __init__(
        self, folder: Path, flags: Optional[dict[str, Any]] = None, device: Optional[int] = None
    ) -> None:
        if not all(
            (folder / name).is_file() for name in ("config.json", "metrics.json", "model.tar.gz")
        ):
            raise UserError(f"{folder} is not the folder of a finished run")
        check_unpacked(folder)
        self.folder, self._device = folder, default_device(device)
        self.config = read_json(folder / "config.json")
        self.metrics = read_json(folder / "metrics.json")
        self._flags = {name: value for name, value in (flags or {}).items() if value}
        reader = Params(self.config["dataset_reader"]).duplicate()
        if not issubclass(
            DatasetReader.resolve_class_name(reader["type"])[0], PairsReader | AgrrReader
        ):
            raise UserError(
                f"{folder} has the reader {reader['type']}, whose predictions we can't score"
            )
        if reader.get("language_settings", None) is not None:
            reader["language_settings"].params.update(self._given_settings)
        self.reader = DatasetReader.from_params(reader, serialization_dir=TrainedFolder(folder))
        self.is_parser = isinstance(self.reader, PairsReader)
        self.task = self.reader.language.name if self.is_parser else GAPPING_TASK

    @property
    def _given_settings(self) -> dict[str, Any]:
        return {name: self._flags[name] for name in self._flags.keys() & all_flags().keys()}

    @property
    def file_options(self) -> FileOptions:
        own = self.config["dataset_reader"]
        return FileOptions(
            *(self._flags.get(name) or own.get(name) for name in FileOptions._fields)
        )

    @functools.cached_property
    def language(self) -> Language:
        """The one that scores it. A model that executes nothing is scored as its benchmark says."""
        benchmark = benchmark_for(self.config["train_data_path"])
        if benchmark and not self.reader.language.executes:
            return create_language(benchmark.task, benchmark.settings)
        settings = {**self.reader.language_settings, **self._given_settings}
        if facts := self.config["model"].get("facts"):
            settings["facts"] = facts
        return create_language(self.task, settings, TrainedFolder(self.folder))

    def curves(self) -> dict[str, list[tuple[int, float]]]:
        """Each loss and validation score, by epoch."""
        curves: dict[str, list[tuple[int, float]]] = {}
        for metrics in read_epochs(self.folder):
            for name, value in metrics.items():
                if name == "training_loss" or name.startswith("validation_"):
                    curves.setdefault(name, []).append(
                        (metrics["epoch"] + 1, float(f"{value:.4g}"))
                    )
        return curves

    def predict(self, data: str, overrides: Optional[dict] = None) -> list[dict[str, Any]]:
        # What the archive doesn't keep is taken from the run's config.
        trained_with = self.config["dataset_reader"].get("language_settings") or {}
        given = {name: trained_with.get(name) for name in all_flags(at_prediction=True)}
        predictor = Predictor.from_path(
            self.folder / "model.tar.gz",
            getattr(self.reader, "stock_predictor", None),
            self._device,
            overrides=given | self._given_settings | (overrides or {}),
        )
        outputs = list(predictor.task.predict_file(Job(data, self.file_options)))
        if error := next((each.error for each in outputs if each.error), None):
            raise UserError(f"{self.folder} couldn't predict: {error}")
        return [json.loads(each.text) for each in outputs]

    def as_text(self, results: list[dict[str, Any]]) -> str:
        """A query a line, or the official format without the texts."""
        if self.is_parser:
            return "".join(" ".join(each["query"].splitlines()) + "\n" for each in results)
        rows = (format_offsets("", annotation_in(each)) for each in results)
        return "".join(f"{row}\n" for row in [OFFSETS_HEADER, *rows])
