"""A finished run: what it recorded, and what it predicts."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Optional

from my_library.errors import UserError
from my_library.training._history import read_epochs

ALLENNLP = [sys.executable, "-c", "from my_library.host.launcher import main; main()"]
# For each reader: its task, and the predictor to name if the model is a stock one.
_READERS = {
    "geoquery": ("geoquery", None),
    "geoquery_seq2seq": ("geoquery", "geoquery_seq2seq"),
    "text_pairs": ("text_pairs", None),
    "agrr": ("agrr", None),
    "agrr_tags": ("agrr", "agrr_tags"),
}


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


class Run:
    def __init__(self, folder: Path) -> None:
        if not all(
            (folder / name).is_file() for name in ("config.json", "metrics.json", "model.tar.gz")
        ):
            raise UserError(f"{folder} is not the folder of a finished run")
        self.folder = folder
        self.config = read_json(folder / "config.json")
        self.metrics = read_json(folder / "metrics.json")
        reader = self.config["dataset_reader"]["type"]
        if reader not in _READERS:
            raise UserError(f"{folder} has the reader {reader}, whose predictions we can't score")
        self.task, self._predictor = _READERS[reader]

    def curves(self) -> dict[str, list[tuple[int, float]]]:
        """Each loss and validation score, by epoch."""
        curves: dict[str, list[tuple[int, float]]] = {}
        for metrics in read_epochs(self.folder):
            for name, value in metrics.items():
                if name == "training_loss" or name.startswith("validation_"):
                    curves.setdefault(name, []).append(
                        (metrics["epoch"] + 1, float(f"{value:.4g}"))
                    )
        return curves

    def predict(self, data: str, overrides: Optional[dict] = None) -> str:
        """A query a line, or the official format without the texts."""
        options = ["--output-format", "tsv" if self.task == "agrr" else "query", "--silent"]
        options += ["--predictor", self._predictor] if self._predictor else []
        options += ["--overrides", json.dumps(overrides)] if overrides else []
        with tempfile.TemporaryDirectory() as scratch:
            output = Path(scratch, "predictions")
            command = [*ALLENNLP, "predict", str(self.folder / "model.tar.gz"), data, *options]
            process = subprocess.run([*command, "--output-file", output], stderr=subprocess.PIPE)
            if process.returncode:
                cause = process.stderr.decode(errors="replace").strip().rpartition("\n")[2]
                raise UserError(f"{self.folder} couldn't predict: {cause.removeprefix('error: ')}")
            text = output.read_text(encoding="utf-8")
        if self.task != "agrr":
            return text
        header, *rows = text.removesuffix("\n").split("\n")
        return "".join(f"{row}\n" for row in [header, *(row[row.index("\t") :] for row in rows)])
