"""What the scripts that train and compare share."""

import argparse
import csv
import fcntl
import json
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import torch
from allennlp.predictors import Predictor

ALLENNLP = Path(sys.executable).with_name("allennlp")
RUNS = Path("runs/techniques")


def train(config: str, name: str, overrides: dict) -> Path:
    """A finished run isn't trained again."""
    run = RUNS / name
    if not all((run / each).exists() for each in ("model.tar.gz", "metrics.json")):
        options = ["-s", run, "-o", json.dumps(overrides), "--force", "--file-friendly-logging"]
        subprocess.run([ALLENNLP, "train", config, *options], check=True)
    return run


def load(run: Path, overrides: dict | None = None, **options) -> Predictor:
    """On a GPU if there is one."""
    device = 0 if torch.cuda.is_available() else -1
    return Predictor.from_path(run, cuda_device=device, overrides=overrides or {}, **options)


def write_pairs(name: str, pairs: Iterable[tuple[str, str]]) -> str:
    RUNS.mkdir(parents=True, exist_ok=True)
    with (RUNS / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("question", "query"), *pairs])
    return file.name


def read_rows(path: str) -> list[dict[str, str]]:
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _record(path: Path, name: str, scores: dict) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("a+", encoding="utf-8") as file:
        fcntl.flock(file, fcntl.LOCK_EX)  # variants may run side by side
        file.seek(0)
        results = json.loads(file.read() or "{}") | {name: scores}
        file.truncate(0)
        file.write(json.dumps(results, indent=2, sort_keys=True) + "\n")


def main(description: str, scorers: Mapping[str, Callable[[str], dict]], results: str) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("names", nargs="*", default=list(scorers), help=", ".join(scorers))
    for name in parser.parse_args().names:
        scores = scorers[name](name)
        _record(Path(results), name, scores)
        print("RESULT", name, json.dumps(scores), flush=True)
