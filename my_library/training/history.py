"""The metrics that a run wrote after each of its epochs."""

import itertools
import json
from datetime import timedelta
from pathlib import Path
from typing import Any

from my_library.data.sources import FilePath

# In the metrics of a recovered run's epochs. An older run's have only their clock to show it.
RECOVERED_AT = "recovered_at_epoch"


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
    mark = f"training_{RECOVERED_AT}"
    ends = (
        duration_of(now)
        for now, later in itertools.pairwise(epochs)
        if now.get(mark) != later.get(mark) or duration_of(later) < duration_of(now)
    )
    total = sum(ends, duration_of(epochs[-1]))
    whole = {**epochs[-1], **metrics, "training_duration": str(total)}
    return {name: value for name, value in whole.items() if name != mark}
