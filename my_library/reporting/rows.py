"""The experiments that `allennlp reproduce` runs: those of `rows.toml`, and a user's own."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Optional

from my_library.data.corpora.benchmarks import BENCHMARKS, Benchmark


@dataclass(frozen=True)
class Row:
    name: str
    config: str
    benchmark: Optional[str] = None
    test_data: Optional[str] = None  # a user's own, in place of a benchmark
    group: str = "Your own configs"
    plot: str = "own_curves"
    overrides: dict[str, Any] = field(default_factory=dict)
    same_as: str = ""  # the row whose run this is

    @property
    def result(self) -> str:
        return self.same_as or self.name

    @property
    def measured_on(self) -> Benchmark:
        return (
            BENCHMARKS[self.benchmark]
            if self.benchmark
            else Benchmark("", self.test_data or "", [])
        )

    @property
    def published(self) -> dict[str, float]:
        return self.measured_on.published.get(self.name, {})


_FILE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
PLOTS: dict[str, str] = _FILE["plots"]
ROWS = {
    name: Row(
        name,
        **{"benchmark": group.get("benchmark"), **fields},
        group=group["title"],
        plot=group["plot"],
    )
    for group in _FILE["groups"]
    for name, fields in group["rows"].items()
}
