"""The benchmarks of `benchmarks.toml`."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Optional

GAPPING_TASK = "agrr"


@dataclass(frozen=True)
class Benchmark:
    task: str
    test: str
    scores: list[str]
    settings: dict[str, Any] = field(default_factory=dict)
    # Further ways to predict: overrides, by the prefix of their scores.
    decodings: dict[str, dict[str, Any]] = field(default_factory=dict)
    published: dict[str, dict[str, float]] = field(default_factory=dict)


BENCHMARKS = {
    name: Benchmark(**fields)
    for name, fields in tomllib.loads(
        Path(__file__).with_suffix(".toml").read_text("utf-8")
    ).items()
}


def benchmark_for(data: str) -> Optional[Benchmark]:
    """The one whose test set is of the same corpus and split as this name."""
    corpus, _, part = data.partition(":")
    fitting = (each for each in BENCHMARKS.values() if each.test.startswith(f"{corpus}:"))
    found = [each for each in fitting if part and data.startswith(each.test.removesuffix("test"))]
    return max(found, key=lambda each: len(each.test), default=None)
