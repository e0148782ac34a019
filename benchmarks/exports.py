"""Exported models beside their archives in torch, as whole commands on trained models.

They are trained into runs/benchmarks, once. That takes about 40 minutes on one core.
"""

import functools
import http.client
import json
import os
import re
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Optional

from benchmarks.measuring import Settings
from benchmarks.tagging import SMALL_ENCODER, export_in_the_shape_of_agrr
from my_library import runtime
from my_library.data.assets import keep
from my_library.gapping.corpora.treebanks import read_treebank
from my_library.gapping.formats import read_sentences
from my_library.gapping.outputs import annotation_in
from my_library.gapping.scores import score_annotations
from my_library.gapping.words import split_words
from my_library.languages import create_language

FOLDER = Path("runs/benchmarks").absolute()
ALLENNLP = [str(Path(sys.executable).with_name("allennlp"))]
MARGIN = ["--beam-margin", "5"]
MODELS = {
    "tsp": {},
    "bsp": {"epochs": 6},
    "agrr_plain": {
        "judge": None,
        "pretrained_model": SMALL_ENCODER,
        "pretrained_dim": 384,
        "frozen_layers": 2,
        "lstm_dim": 192,
        "pretrained_learning_rate": 2e-4,
        "epochs": 3,
    },
}
# A child's peak starts at its parent's, so a small process has to stand between.
PEAK_OF = [
    sys.executable,
    "-c",
    "import resource, subprocess, sys; child = subprocess.run(sys.argv[1:]); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss); sys.exit(child.returncode)",
]


def _archive(name: str) -> Path:
    if not (FOLDER / name / "model.tar.gz").exists():
        command = [*ALLENNLP, "train", f"jsonnet/{name}.jsonnet", "--force"]
        subprocess.run([*command, "-s", FOLDER / name, "-o", json.dumps(MODELS[name])], check=True)
    return FOLDER / name / "model.tar.gz"


def _export(name: str, precision: str) -> Path:
    folder = FOLDER / f"{name}_{precision}"
    if not folder.exists():
        command = [*ALLENNLP, "export", _archive(name), folder, "--precision", precision]
        subprocess.run(command, check=True)
    return folder


def _predict(model: Path | str, *arguments: str) -> tuple[dict, list[dict]]:
    start, times, lines = time.perf_counter(), [], []
    used = sum(os.times()[2:4])
    whole = [*PEAK_OF, *ALLENNLP, "predict", model, *arguments]
    with subprocess.Popen(whole, stdout=subprocess.PIPE, text=True, encoding="utf-8") as process:
        for line in process.stdout:
            times.append(time.perf_counter() - start)
            lines.append(line)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, whole)
    measured = {
        "seconds_to_first": round(times[0], 2),
        "seconds_for_rest": round(times[-2] - times[0], 2),
        "seconds": round(times[-2], 2),
        # Unlike the clock's, these don't count waiting for a busy core.
        "processor_seconds": round(sum(os.times()[2:4]) - used, 2),
        # Linux counts in kilobytes, and macOS in bytes.
        "peak_megabytes": round(int(lines.pop()) / (2**20 if sys.platform == "darwin" else 2**10)),
    }
    return measured, list(map(json.loads, lines))


def _written(name: str, lines: list[str]) -> str:
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / name).write_text("\n".join(lines), encoding="utf-8")
    return str(FOLDER / name)


def parsers(settings: Settings) -> dict:
    language = create_language("prolog", {"facts": "geoquery:facts"})
    questions, gold = zip(
        *language.files.read_pairs("geoquery:test")[: settings.limit], strict=True
    )
    arguments = (_written("questions.txt", questions), "--batch-size", "1")
    results = {}
    for name, precisions in (("tsp", ["float32"]), ("bsp", ["float32", "int8"])):
        runs = {"peer": _predict(_archive(name), *arguments)}
        for precision in precisions:
            runs[precision] = _predict(_export(name, precision), *arguments)
        runs[f"{precision}_margin"] = _predict(_export(name, precision), *arguments, *MARGIN)
        expected = [each["query"] for each in runs["peer"][1]]
        for measured, records in runs.values():
            queries = [each["query"] for each in records]
            measured["same_queries"] = sum(map(str.__eq__, expected, queries))
            measured["execution"] = round(language.scorer.score(gold, queries)["execution"], 3)
        results[name] = {run: measured for run, (measured, _) in runs.items()}
    return {"questions": len(questions), **results}


def tagger(settings: Settings) -> dict:
    texts, gold = zip(*read_sentences("agrr:test")[: settings.limit], strict=True)
    data = _written("sentences.txt", texts)
    runs = {"peer": _predict(_archive("agrr_plain"), data)}
    runs |= {each: _predict(_export("agrr_plain", each), data) for each in ("float32", "int8")}
    expected = list(map(annotation_in, runs["peer"][1]))
    for measured, records in runs.values():
        found = list(map(annotation_in, records))
        measured["same_annotations"] = sum(a == b for a, b in zip(expected, found, strict=True))
        measured["full_f1"] = round(score_annotations(gold, found)["full_f1"], 4)
    return {"sentences": len(texts), **{run: measured for run, (measured, _) in runs.items()}}


def _peer_for_book() -> Optional[Path]:
    """An export of runs/agrr, or else one of its shape from runs/gapping_pretrained."""
    if Path("runs/agrr").exists():
        if not (folder := FOLDER / "agrr_float32").exists():
            subprocess.run([*ALLENNLP, "export", "runs/agrr", folder], check=True)
        return folder
    if (run := Path("runs/gapping_pretrained")).exists():
        FOLDER.mkdir(exist_ok=True)
        keep(
            folder := FOLDER / "agrr_shape_float32",
            functools.partial(export_in_the_shape_of_agrr, run),
        )
        return folder
    return None


def book(settings: Settings) -> dict:
    """pretrained:gapping as a whole command, beside any peer that has been trained."""
    models = {"ours": "pretrained:gapping"}
    ours = runtime.load(models["ours"], first_pass=True)  # it is prepared once
    if folder := _peer_for_book():
        models["peer"] = str(folder)
    trees = [t for name in ("gsd", "taiga") for t in read_treebank(f"russian:{name}_held_out")]
    path = _written("book.txt", [f"{tree.text}\n" for tree in trees[: settings.limit]])
    runs = [
        {
            name: _predict(model, path, "--input-format", "document")
            for name, model in models.items()
        }
        for _ in range(settings.repeats)
    ]
    measured = {
        name: {key: statistics.median(each[name][0][key] for each in runs) for key in first}
        for name, (first, _) in runs[0].items()
    }
    if folder:
        measured["peer"]["export"] = folder.name
        measured["speed_up"] = round(measured["peer"]["seconds"] / measured["ours"]["seconds"], 2)
    records = runs[0]["ours"][1]
    gaps = [text for text, gold in read_sentences("agrr:test") if gold.has_gap]
    return {
        "sentences": len(records),
        "skipped": sum("skipped" in each for each in records),
        **measured,
        "agrr_test_gaps": len(gaps),
        "lost": sum(bool(ours.tagging.skipped({"words": split_words(e)})) for e in gaps),
    }


def _milliseconds(port: int, questions: list[str]) -> list[float]:
    connection, times = http.client.HTTPConnection("127.0.0.1", port), []
    for question in questions:
        start = time.perf_counter()
        connection.request("POST", "/predict", json.dumps({"question": question}))
        assert "query" in json.load(connection.getresponse())
        times.append(1000 * (time.perf_counter() - start))
    connection.close()
    return times


def serving(settings: Settings) -> dict:
    pairs = create_language("prolog").files.read_pairs("geoquery:test")[: settings.limit]
    questions, results = [each.question for each in pairs], {}
    for clients in (1, 16):
        # A new server each time, since one remembers the answers of its queries.
        command = [*ALLENNLP, "serve", _export("bsp", "int8"), "--port", "0", *MARGIN]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                port = int(re.search(r":(\d+)$", server.stderr.readline())[1])
                _milliseconds(port, ["Is it ready?"])
                with ThreadPoolExecutor(clients) as pool:
                    shares = (questions[client::clients] for client in range(clients))
                    times = sum(pool.map(functools.partial(_milliseconds, port), shares), [])
            finally:
                server.terminate()
        percentiles = statistics.quantiles(times, n=100, method="inclusive")
        results[f"clients_{clients}"] = {
            "median_milliseconds": round(percentiles[49]),
            "99th_percentile_milliseconds": round(percentiles[98]),
        }
    return results
