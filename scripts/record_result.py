"""Scores a finished run on its task's test set, and writes results/NAME.

python scripts/record_result.py runs/bsp
"""

import argparse
import json
import platform
import re
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from allennlp.common import Params

from my_library import corpora
from my_library.dataset_readers.geoquery import GeoQueryReader
from my_library.geoquery.examples import read_examples
from my_library.training.recombination import Recombination

ALLENNLP = Path(sys.executable).with_name("allennlp")


def allennlp(*arguments: object) -> str:
    return subprocess.check_output([ALLENNLP, *map(str, arguments)], encoding="utf-8")


def read_json(path: Path) -> dict:
    return json.loads(path.read_text(encoding="utf-8"))


def processor() -> str:
    info = Path("/proc/cpuinfo")
    match = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return match[1] if match else platform.processor()


def predict(archive: Path, task: str) -> str:
    """The test set's predictions, without its text."""
    if task == "geoquery":
        return allennlp("predict", archive, "geoquery:test", "--output-format", "query")
    output = allennlp("predict", archive, "agrr:test", "--output-format", "tsv")
    header, *rows = output.rstrip("\n").split("\n")
    return "\n".join([header, *(row[row.index("\t") :] for row in rows)]) + "\n"


def chance_overlap(config: dict) -> dict:
    """How many test pairs are in the training data, and how many recombination made by chance."""
    training, trainer = read_examples(config["train_data_path"]), config["trainer"]
    samples = set()
    if trainer["recombination"]:
        recombination = Recombination.from_params(Params(dict(trainer["recombination"])))
        for epoch in range(trainer["num_epochs"] - trainer["fine_tuning_epochs"]):
            samples.update(
                recombination._samples(GeoQueryReader(), config["train_data_path"], epoch)
            )
    test = read_examples("geoquery:test")
    return {
        "in_training_data": sum(pair in training for pair in test),
        "among_recombined_samples": sum(pair in samples for pair in test),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the run's folder, whose name the result takes")
    parser.add_argument("--note", help="anything else that its time depends on")
    args = parser.parse_args()

    config, training = (read_json(args.run / name) for name in ("config.json", "metrics.json"))
    task, trainer = config["dataset_reader"]["type"], config["trainer"]
    data = read_json(args.run / "assets/manifest.json")["data"]
    data["test_data_path"] = corpora.describe(f"{task}:test")
    if any(record["source"] != "public" for record in data.values()):
        sys.exit("error: results are recorded only for the public corpora")

    predictions = predict(args.run / "model.tar.gz", task)
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "predictions").write_text(predictions, encoding="utf-8")
        scores = json.loads(allennlp("score", task, f"{task}:test", Path(scratch, "predictions")))
    hours, minutes, seconds = map(float, training["training_duration"].split(":"))
    metrics = {
        **scores,
        "corpus": data,
        "seed": config["pytorch_seed"],
        "schedule": {
            "epochs": trainer["num_epochs"],
            "fine_tuning_epochs": trainer.get("fine_tuning_epochs", 0),
            "epoch_kept": training["best_epoch"] + 1
            if config["validation_data_path"]
            else trainer["num_epochs"],
            "batches": config["data_loader"]["batch_sampler"],
            "optimizer": trainer["optimizer"],
            "learning_rate_scheduler": trainer["learning_rate_scheduler"],
            "recombination": trainer.get("recombination"),
        },
        "validation": {
            name.removeprefix("best_validation_"): value
            for name, value in training.items()
            if name.startswith("best_validation_")
        },
        "training_minutes": round(60 * hours + minutes + seconds / 60, 1),
        "peak_megabytes": round(training["peak_worker_0_memory_MB"]),
        "hardware": {
            "processor": processor(),
            **{key: training[key] for key in ("threads", "precision")},
            "note": args.note,
        },
        "versions": {name: version(name) for name in ("my_library", "torch", "transformers")},
    }
    if task == "geoquery":
        metrics["test_pairs"] = chance_overlap(config)

    folder = Path("results", args.run.name)
    folder.mkdir(parents=True, exist_ok=True)
    name = "predictions.txt" if task == "geoquery" else "predictions.tsv"
    (folder / name).write_text(predictions, encoding="utf-8")
    (folder / "metrics.json").write_text(json.dumps(metrics, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(scores))


if __name__ == "__main__":
    main()
