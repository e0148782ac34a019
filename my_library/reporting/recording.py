"""Scores a finished run on its task's test set, and writes its folder of results."""

import json
import platform
import re
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch
from allennlp.common import Params

from my_library import corpora
from my_library._writing import write_whole_text
from my_library.dataset_readers.geoquery import GeoQueryReader
from my_library.errors import UserError
from my_library.geoquery.examples import read_examples
from my_library.reporting import outcomes, uncertainty
from my_library.reporting.rows import TABLE7, Row
from my_library.reporting.runs import Run, read_json
from my_library.training._history import duration_of
from my_library.training.recombination import Recombination


def require_public(data: dict[str, dict[str, str]]) -> None:
    for record in data.values():
        if record["source"] != "public":
            raise UserError(
                f"{record['name']} is {record['source']} data here, not the public corpus, "
                "so its scores would be no benchmark"
            )


def _processor(device: int) -> str:
    if device >= 0:
        return torch.cuda.get_device_name(device)
    info = Path("/proc/cpuinfo")
    match = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return match[1] if match else platform.processor()


def _chance_overlap(config: dict[str, Any]) -> dict[str, int]:
    """How many test pairs are in the training data, and how many recombination made by chance."""
    data, trainer = config["train_data_path"], config["trainer"]
    samples = set()
    if trainer.get("recombination"):
        recombination = Recombination.from_params(Params(trainer["recombination"]).duplicate())
        epochs = trainer["num_epochs"] - trainer["fine_tuning_epochs"]
        for epoch in range(epochs if trainer["recombination"]["fresh"] else 1):
            samples.update(recombination._samples(GeoQueryReader(), data, epoch))
    training, test = set(read_examples(data)), read_examples("geoquery:test")
    return {
        "in_training_data": sum(pair in training for pair in test),
        "among_recombined_samples": sum(pair in samples for pair in test),
    }


def _layer_weights(run: Run) -> list[float]:
    state = torch.load(run.folder / "best.th", map_location="cpu", mmap=True)
    logits = [value for name, value in state.items() if ".scalar_parameters." in name]
    return [round(each, 4) for each in torch.cat(logits).softmax(0).tolist()] if logits else []


def _schedule(run: Run, row: Row) -> dict[str, Any]:
    trainer = run.config["trainer"]
    validated = run.config.get("validation_data_path")
    return {
        "epochs": trainer["num_epochs"],
        "full_epochs": Params.from_file(row.config)["trainer"]["num_epochs"],
        "fine_tuning_epochs": trainer.get("fine_tuning_epochs", 0),
        "epoch_kept": run.metrics["best_epoch"] + 1 if validated else trainer["num_epochs"],
        "batches": run.config["data_loader"]["batch_sampler"],
        **{
            key: trainer.get(key)
            for key in ("optimizer", "learning_rate_scheduler", "recombination")
        },
    }


def _predictions(run: Run, name: str, overrides: dict[str, Any]) -> str:
    kept = run.folder / f"test_{name}"
    if not kept.exists():
        write_whole_text(kept, run.predict(f"{run.task}:test", overrides))
    return kept.read_text(encoding="utf-8")


def record(run: Run, row: Row, folder: Path, scale: float, device: int) -> None:
    test = f"{run.task}:test"
    data = read_json(run.folder / "assets/manifest.json")["data"]
    data["test_data_path"] = corpora.describe(test)
    require_public(data)
    decodings: dict[str, dict[str, Any]] = {"": {}}
    if row.group == TABLE7:
        decodings["greedy_"] = {"model.beam_size": 1}
    scores: dict[str, float] = {}
    intervals: dict[str, Any] = {}
    for prefix, overrides in decodings.items():
        name = f"{prefix}predictions.{'tsv' if run.task == 'agrr' else 'txt'}"
        predictions = _predictions(run, name, overrides)
        write_whole_text(folder / name, predictions)
        compared = outcomes.compare(run, test, predictions)
        scores |= {prefix + k: value for k, value in uncertainty.scores(compared).items()}
        intervals |= {prefix + k: value for k, value in uncertainty.intervals(compared).items()}
    prefix = "best_validation_"
    metrics = {
        **scores,
        "intervals": intervals,
        "command": f"allennlp reproduce {row.name}" + (f" --scale {scale:g}" if scale != 1 else ""),
        "corpus": data,
        "seed": run.config.get("pytorch_seed"),
        "schedule": _schedule(run, row),
        "validation": {
            k.removeprefix(prefix): v for k, v in run.metrics.items() if k.startswith(prefix)
        },
        "training_minutes": round(duration_of(run.metrics).total_seconds() / 60, 1),
        "peak_megabytes": round(run.metrics["peak_worker_0_memory_MB"]),
        "hardware": {
            "processor": _processor(device),
            **{k: run.metrics[k] for k in ("threads", "precision")},
        },
        "versions": {name: version(name) for name in ("my_library", "torch", "transformers")},
        **({"test_pairs": _chance_overlap(run.config)} if run.task == "geoquery" else {}),
        "layer_weights": _layer_weights(run),
        "training_losses": [loss for _, loss in run.curves()["training_loss"]],
    }
    # A list of numbers reads better on one line. This file comes last: it marks the row as done.
    text = re.sub(
        r"\[[-+\d.e,\s]+\]", lambda m: json.dumps(json.loads(m[0])), json.dumps(metrics, indent=2)
    )
    write_whole_text(folder / "metrics.json", text + "\n")
