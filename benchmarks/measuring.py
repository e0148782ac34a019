"""Timing, and the pieces that several rows build their models from."""

import statistics
import tempfile
import time
from collections.abc import Callable
from typing import NamedTuple, Optional

import torch
from allennlp.common import Params
from allennlp.data import Batch, DatasetReader, Instance, Vocabulary
from allennlp.data.data_loaders import SimpleDataLoader
from allennlp.models import Model
from allennlp.training import Trainer

from my_library.modules.precision import has_bfloat16

TRAINING_PRECISIONS = ["float32", "bfloat16"] if has_bfloat16(torch.device("cpu")) else ["float32"]


class Settings(NamedTuple):
    repeats: int
    limit: Optional[int]


def median_seconds(settings: Settings, contenders: dict[str, Callable[[], object]]) -> dict:
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(settings.repeats):
        for name, run in contenders.items():
            start = time.perf_counter()
            run()
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(each) for name, each in times.items()}


def beside_peer(seconds: dict[str, float]) -> dict:
    return {
        "seconds": {name: float(f"{each:.4g}") for name, each in seconds.items()},
        "speed_up": {n: round(seconds["peer"] / s, 2) for n, s in seconds.items() if n != "peer"},
    }


def compare(
    settings: Settings,
    contenders: dict[str, Callable[[], object]],
    warm_up: Optional[dict[str, Callable[[], object]]] = None,
) -> dict:
    """Median seconds of each, taking turns, and how many times quicker each is than `peer`."""
    for run in (contenders if warm_up is None else warm_up).values():
        run()
    return beside_peer(median_seconds(settings, contenders))


def read(reader: DatasetReader, name: str, count: Optional[int] = None) -> list[Instance]:
    instances = list(reader.read(name))[:count]
    for instance in instances:
        reader.apply_token_indexers(instance)
    return instances


def batches(instances: list[Instance], vocab: Vocabulary, size: int) -> list[dict]:
    groups = [Batch(instances[at : at + size]) for at in range(0, len(instances), size)]
    for group in groups:
        group.index_instances(vocab)
    return [group.as_tensor_dict() for group in groups]


def build(config: dict, vocab: Vocabulary) -> Model:
    return Model.from_params(Params(config).duplicate(), vocab=vocab).eval()


def epoch_of(model: Model, instances: list[Instance], **trainer: object) -> Callable[[], object]:
    """Trains for an epoch each time it is called, in batches of 16 in the order given."""
    loader = SimpleDataLoader(instances, 16, vocab=model.vocab)
    settings = {"optimizer": {"type": "fused_adamw", "lr": 1e-5}, "grad_norm": 1.0, **trainer}
    params = Params({**settings, "run_confidence_checks": False, "enable_default_callbacks": False})
    with tempfile.TemporaryDirectory() as folder:
        built = Trainer.from_params(
            params, model=model, data_loader=loader, serialization_dir=folder
        )
    built._checkpointer = None
    return lambda: built._train_epoch(0)
