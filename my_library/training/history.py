"""The metrics that a run wrote after each of its epochs."""

import itertools
import json
from datetime import timedelta
from pathlib import Path
from typing import Any

from my_library.io.sources import FilePath


def read_epochs(folder: FilePath) -> list[dict[str, Any]]:
    epochs = [json.loads(path.read_bytes()) for path in Path(folder).glob("metrics_epoch_*.json")]
    return sorted(epochs, key=lambda metrics: metrics["epoch"])


def duration_of(metrics: dict[str, Any]) -> timedelta:
    days, _, clock = metrics["training_duration"].rpartition(", ")
    hours, minutes, seconds = map(float, clock.split(":"))
    return timedelta(int(days.split()[0]) if days else 0, seconds, minutes=minutes, hours=hours)


def with_earlier_epochs(metrics: dict[str, Any], folder: FilePath) -> dict[str, Any]:
    """A recovered run's own metrics cover only what it did since, which may be nothing."""
    epochs = read_epochs(folder)
    if not epochs:
        return metrics
    # The clock starts again at each recovery.
    clocks = [*map(duration_of, epochs), timedelta()]
    total = sum((now for now, later in itertools.pairwise(clocks) if later < now), timedelta())
    return {**epochs[-1], **metrics, "training_duration": str(total)}
