"""Whole commands: how soon they answer, and how much memory they take."""

import json
import os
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
    "from my_library.host import launcher, registry; registry._register_stock(); launcher.main()",
]
QUESTION = "What is the capital of Oregon?\n"


def _run(*arguments: object) -> dict:
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen([*ALLENNLP, *map(str, arguments)], **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, process.args)
    # Linux counts in kilobytes, and macOS in bytes.
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return {"seconds": round(time.perf_counter() - start, 1), "peak_megabytes": round(megabytes)}


def _first_answer(command: list[str], archive: Path) -> None:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "predict", archive, "-"], **pipes) as process:
        process.stdin.write(QUESTION)
        process.stdin.flush()
        assert "query" in json.loads(process.stdout.readline())
        process.terminate()


def start_and_memory(settings: Settings) -> dict:
    with tempfile.TemporaryDirectory() as scratch:
        parser, tagger, texts = (Path(scratch, name) for name in ("parser", "tagger", "texts"))
        brief = {"epochs": 1, "dataset_reader.max_instances": 16, "validation_data_path": None}
        _run(
            "train",
            "jsonnet/bsp.jsonnet",
            "-s",
            parser,
            "-o",
            json.dumps({**brief, "recombination": {}}),
        )
        small = {**brief, **SMALL_SETTINGS, "pretrained_layers": 4}
        _run("train", "jsonnet/agrr.jsonnet", "-s", tagger, "-o", json.dumps(small))
        contenders = {
            name: partial(_first_answer, command, parser / "model.tar.gz")
            for name, command in (("float32", ALLENNLP), ("peer", EAGER_ALLENNLP))
        }
        results = {"start": compare(settings, contenders, {}), "streaming": {}}
        lines = [text for text, _ in read_sentences("agrr:test")[: settings.limit or 1024]]
        for times in (1, 10):
            texts.write_text("\n".join(lines * times), encoding="utf-8")
            results["streaming"][len(lines) * times] = _run(
                "predict", tagger, texts, "--output-format", "tsv"
            )
    return results
