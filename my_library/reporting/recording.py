"""Scores a finished run on its row's test set, and writes its folder of results."""

import json
import platform
import re
import shlex
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch
from allennlp.common import Params

from my_library.common.confidence_scores import Judged, summarise
from my_library.components.recombination import Recombination
from my_library.data import corpora
from my_library.data.assets import read_manifest
from my_library.data.writing import write_whole_text
from my_library.errors import UserError
from my_library.languages import Pair
from my_library.reporting import confidence_charts, outcomes, uncertainty
from my_library.reporting.rows import Row
from my_library.reporting.runs import Run, as_flags, read_json
from my_library.training import calibration
from my_library.training.history import duration_of
from my_library.version import VERSION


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


def _chance_overlap(run: Run, test_data: str) -> dict[str, int]:
    """How many test pairs are in the training data, and how many recombination made by chance."""
    data, trainer, language = run.config["train_data_path"], run.config["trainer"], run.language
    test = language.files.read_pairs(test_data, run.file_options)

    def words(pair: Pair) -> tuple[str, ...]:
        return tuple(re.findall(r"\w+", pair.question.lower()))

    def count_among(pairs: set[Pair]) -> int:
        asked = set(map(words, test))
        found = {(words(p), language.canonical(p.target)) for p in pairs if words(p) in asked}
        return sum((words(pair), language.canonical(pair.target)) in found for pair in test)

    training = run.reader.read_pairs(data)
    samples: set[Pair] = set()
    if trainer.get("recombination"):
        recombination = Recombination.from_params(Params(trainer["recombination"]).duplicate())
        epochs = trainer["num_epochs"] - trainer.get("fine_tuning_epochs", 0)
        splits = trainer.get("calibrate") and not run.config.get("validation_data_path")
        without = calibration.epochs_held_out(epochs) if splits else 0
        held_out = calibration.held_out_among([each.question for each in training])
        for epoch in range(epochs) if trainer["recombination"].get("fresh", True) else {0, without}:
            recombination.hold_out(held_out if epoch < without else ())
            samples.update(Pair(*e[:2]) for e in recombination.samples(run.reader, data, epoch))
    return {
        "in_training_data": count_among(set(training)),
        "among_recombined_samples": count_among(samples),
    }


def _layer_weights(run: Run) -> list[float]:
    state = torch.load(run.folder / "best.th", map_location="cpu", mmap=True)
    logits = [value for name, value in state.items() if ".scalar_parameters." in name]
    return [round(each, 4) for each in torch.cat(logits).softmax(0).tolist()] if logits else []


def _schedule(run: Run, row: Row) -> dict[str, Any]:
    trainer = run.config["trainer"]
    validated = run.config.get("validation_data_path")
    return {
        "epochs": run.metrics["epoch"] + 1 if trainer.get("patience") else trainer["num_epochs"],
        **({"patience": trainer["patience"]} if trainer.get("patience") else {}),
        "full_epochs": Params.from_file(row.config, row.overrides)["trainer"]["num_epochs"],
        "fine_tuning_epochs": trainer.get("fine_tuning_epochs", 0),
        "epoch_kept": run.metrics["best_epoch"] + 1 if validated else trainer["num_epochs"],
        "batches": run.config["data_loader"].get("batch_sampler"),
        **{
            key: trainer.get(key)
            for key in ("optimizer", "learning_rate_scheduler", "recombination")
        },
    }


def _predictions(run: Run, test: str, name: str, overrides: dict[str, Any]) -> list[dict[str, Any]]:
    # Kept by the data's hash, so that a second try needn't predict again.
    kept = run.folder / f"test_{corpora.describe(test).get('git_blob_id', '')[:8]}_{name}.json"
    if not kept.exists():
        write_whole_text(kept, json.dumps(run.predict(test, overrides)))
    return read_json(kept)


def _confidence(run: Run, judged: list[Judged], folder: Path) -> dict[str, Any]:
    if not (judged and run.metrics.get("calibration_examples")):
        return {}
    write_whole_text(folder / "confidences.txt", "".join(f"{e.confidence:.6f}\n" for e in judged))
    fitted_to = {"examples": run.metrics["calibration_examples"]}
    return {"confidence": summarise(judged) | fitted_to | confidence_charts.curves_of(judged)}


def _command(row: Row, scale: float) -> str:
    own = [
        row.config,
        *as_flags(
            {"test_data": row.test_data, "overrides": row.overrides and json.dumps(row.overrides)}
        ),
    ]
    scaled = ["--scale", f"{scale:g}"] if scale != 1 else []
    return shlex.join(["allennlp", "reproduce", *([row.name] if row.benchmark else own), *scaled])


def as_text(metrics: dict[str, Any]) -> str:
    """A list of numbers reads better on one line."""
    text = json.dumps(metrics, indent=2)
    return re.sub(r"\[\n[-+\d.e,\s[\]]+\]", lambda m: json.dumps(json.loads(m[0])), text) + "\n"


def record(run: Run, row: Row, folder: Path, scale: float, device: int) -> None:
    test, manifest = row.measured_on.test, read_manifest(run.folder)
    data = manifest["data"] | {"test_data_path": corpora.describe(test)}
    if row.benchmark:
        require_public(data)
    scores: dict[str, float] = {}
    intervals: dict[str, Any] = {}
    for prefix, overrides in {"": {}, **row.measured_on.decodings}.items():
        name = f"{prefix}predictions.{'txt' if run.is_parser else 'tsv'}"
        predictions = _predictions(run, test, name, overrides)
        write_whole_text(folder / name, run.as_text(predictions))
        compared = outcomes.compare(run, test, predictions)
        if not prefix:
            confidence = _confidence(run, outcomes.judged(compared, predictions), folder)
        scores |= {prefix + k: value for k, value in uncertainty.scores(compared).items()}
        intervals |= {prefix + k: value for k, value in uncertainty.intervals(compared).items()}
    prefix = "best_validation_"
    metrics = {
        **scores,
        "intervals": intervals,
        **confidence,
        "command": _command(row, scale),
        "commit": manifest.get("commit"),
        "config": row.config,
        "overrides": row.overrides,
        "benchmark": row.benchmark,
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
            **{k: run.metrics.get(k) for k in ("threads", "precision")},
        },
        "versions": {"my_library": VERSION}
        | {name: version(name) for name in ("torch", "transformers")},
        **({"test_pairs": _chance_overlap(run, test)} if run.is_parser else {}),
        "layer_weights": _layer_weights(run),
        "training_losses": [loss for _, loss in run.curves()["training_loss"]],
    }
    # This file comes last: it marks the row as done.
    write_whole_text(folder / "metrics.json", as_text(metrics))
