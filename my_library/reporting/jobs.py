"""Trains rows in processes of their own, and carries on from where an earlier try stopped."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from allennlp.common import Params
from tqdm import tqdm

from my_library.errors import UserError
from my_library.reporting.rows import Row
from my_library.reporting.runs import as_flags, read_json

ALLENNLP = [sys.executable, "-c", "from my_library.commands.launcher import main; main()"]


class Worker(NamedTuple):
    position: int  # of its progress bar
    device: int
    threads: int


def overrides_for(row: Row, scale: float) -> dict[str, Any]:
    """Scales the warm-up and each stage alike. No stage is scaled away."""
    if scale == 1:
        return row.overrides
    trainer = Params.from_file(row.config, row.overrides).as_dict(quiet=True)["trainer"]

    def scaled(count: int) -> int:
        return count and max(round(scale * count), 1)

    second = trainer.get("fine_tuning_epochs", 0)
    overrides = {"trainer.num_epochs": scaled(trainer["num_epochs"] - second) + scaled(second)}
    if "fine_tuning_epochs" in trainer:
        overrides["trainer.fine_tuning_epochs"] = scaled(second)
    if warm_up := (trainer.get("learning_rate_scheduler") or {}).get("warmup_steps"):
        overrides["trainer.learning_rate_scheduler.warmup_steps"] = scaled(warm_up)
    return row.overrides | overrides


def train(
    row: Row,
    folder: Path,
    scale: float,
    worker: Worker,
    running: set[subprocess.Popen],
    packages: list[str],
) -> None:
    overrides = overrides_for(row, scale)
    config = Params.from_file(row.config, overrides).as_dict(quiet=True)
    started = (folder / "config.json").exists()
    if started and read_json(folder / "config.json") != config:
        raise UserError(f"{folder} holds a run with another config or --scale: move or delete it")
    if (folder / "model.tar.gz").exists() and (folder / "metrics.json").exists():
        return
    command = [*ALLENNLP, "train", row.config, "-s", str(folder), "-o", json.dumps(overrides)]
    # The device stays out of the config, so that a run can be resumed on another.
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    device = (
        ""
        if worker.device < 0
        else visible.split(",")[worker.device]
        if visible
        else str(worker.device)
    )
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(sys.path),  # a checkout needn't be installed
        "CUDA_VISIBLE_DEVICES": device,
        "OMP_NUM_THREADS": str(worker.threads),
    }
    log = folder.with_name(f"{folder.name}.log")
    log.parent.mkdir(parents=True, exist_ok=True)
    command += [
        "--file-friendly-logging",
        *(["--recover"] if started else []),
        *as_flags({"include_package": packages}),
    ]
    epochs = config["trainer"]["num_epochs"]

    def finished() -> int:
        return len(list(folder.glob("metrics_epoch_*.json")))

    with (
        log.open("a") as output,
        subprocess.Popen(command, env=environment, stdout=output, stderr=output) as process,
        tqdm(
            desc=row.name,
            initial=finished(),
            total=epochs,
            unit="epoch",
            smoothing=0,
            position=worker.position,
            leave=False,
        ) as bar,
    ):
        running.add(process)
        while process.poll() is None:
            with suppress(subprocess.TimeoutExpired):
                process.wait(2)
            bar.update(finished() - bar.n)
        running.discard(process)
    if process.returncode:
        raise UserError(f"{row.name} failed: see {log}")
