"""Whole commands: how soon they answer, and how much memory they take."""

import json
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from benchmarks.measuring import Settings, compare
from benchmarks.tagging import SMALL_SETTINGS
from my_library.gapping.formats import read_sentences

ALLENNLP = [str(Path(sys.executable).with_name("allennlp"))]
EAGER_ALLENNLP = [
    sys.executable,
    "-c",
    "from my_library.commands import launcher; from my_library.host import registry; "
    "registry._register_stock(); launcher.main()",
]
# A child's peak starts at its parent's, so a small process has to stand between.
PEAK_OF = [
    sys.executable,
    "-c",
    "import resource, subprocess as s, sys; "
    "s.run(sys.argv[1:], stdout=s.DEVNULL, stderr=s.DEVNULL, check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)",
]
QUESTION = "What is the capital of Oregon?\n"


def _run(*arguments: object) -> dict:
    start = time.perf_counter()
    peak = int(subprocess.check_output([*PEAK_OF, *ALLENNLP, *map(str, arguments)]))
    # Linux counts in kilobytes, and macOS in bytes.
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    return {"seconds": round(time.perf_counter() - start, 1), "peak_megabytes": round(megabytes)}


def _first_answer(command: list[str], archive: Path) -> None:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "predict", archive, "-"], **pipes) as process:
        process.stdin.write(QUESTION)
        process.stdin.flush()
        assert "query" in json.loads(process.stdout.readline())
        process.kill()


def _train_briefly(config: str, folder: Path, settings: dict) -> Path:
    brief = {"epochs": 1, "dataset_reader.max_instances": 16, "validation_data_path": None}
    _run(
        "train", config, "-s", folder, "-o", json.dumps({**brief, "recombination": {}, **settings})
    )
    return folder / "model.tar.gz"


def start_and_memory(settings: Settings) -> dict:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        parser = _train_briefly("jsonnet/bsp.jsonnet", folder / "parser", {"model.max_steps": 80})
        contenders = {
            name: partial(_first_answer, command, parser)
            for name, command in (("float32", ALLENNLP), ("peer", EAGER_ALLENNLP))
        }
        start = compare(settings, contenders, {})

        def predict(archive: Path, lines: list[str]) -> dict:
            (folder / "input").write_text("\n".join(lines), encoding="utf-8")
            return _run("predict", archive, folder / "input")

        texts = [text for text, _ in read_sentences("agrr:test")[: settings.limit or 1024]]
        tagger = _train_briefly("jsonnet/agrr.jsonnet", folder / "tagger", {})
        memory = {"bsp": predict(parser, [QUESTION] * 32), "agrr": predict(tagger, texts[:64])}
        small = {**SMALL_SETTINGS, "pretrained_layers": 1, "lstm_dim": 32, "model.top_k": 1}
        tagger = _train_briefly("jsonnet/agrr.jsonnet", folder / "small", small)
        streaming = {len(lines): predict(tagger, lines) for lines in (texts, texts * 10)}
    return {"start": start, "predict": memory, "streaming": streaming}
