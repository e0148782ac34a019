"""Scores what a report can be about: a run, a shipped model, or a folder of recorded results."""

import itertools
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Optional

from allennlp.common import Params
from allennlp.data import DatasetReader

from my_library.common.confidence_scores import Judged, summarise
from my_library.common.records import Job
from my_library.data import corpora, shipped
from my_library.data.corpora.benchmarks import BENCHMARKS, GAPPING_TASK, benchmark_for
from my_library.data.lines import read_lines
from my_library.data.pairs import FileOptions
from my_library.errors import UserError
from my_library.gapping.formats import read_sentences
from my_library.gapping.outputs import annotation_in
from my_library.languages import Language, create_language
from my_library.languages.recombination import Posed
from my_library.loading import load
from my_library.reporting import outcomes, uncertainty
from my_library.reporting.outcomes import Outcomes
from my_library.reporting.runs import Run, read_json

Results = Sequence[dict[str, Any]]
Curves = Mapping[str, Sequence[tuple[int, float]]]


class Request(NamedTuple):
    data: Optional[str]
    settings: dict[str, Any]  # a language's
    options: FileOptions


class Scored(NamedTuple):
    name: str
    task: str
    data: str
    outcomes: Outcomes
    scores: Mapping[str, tuple[float, Sequence[float]]]  # each with its interval
    confidence: Mapping[str, float]
    judged: Sequence[Judged] = ()
    reasons: Sequence[Optional[str]] = ()  # why each example was declined
    curves: Curves = {}
    config: Mapping[str, Any] = {}  # it names the files that were read


def of_predictions(name: str, task: str, data: str, found: Outcomes, results: Results) -> Scored:
    intervals, judged = uncertainty.intervals(found), outcomes.judged(found, results)
    scores = {each: (value, intervals[each]) for each, value in uncertainty.scores(found).items()}
    reasons = [each.get("reason") for each in results]
    return Scored(name, task, data, found, scores, summarise(judged), judged, reasons)


def _default_data(run: Run) -> str:
    if run.config.get("validation_data_path"):
        return run.config["validation_data_path"]
    if benchmark := benchmark_for(run.config["train_data_path"]):
        return benchmark.test
    raise UserError(f"{run.folder} has no validation data: name a file with --data")


def _of_run(folder: Path, request: Request) -> Scored:
    run = Run(folder, request.settings | request.options._asdict())
    data = request.data or _default_data(run)
    results = run.predict(data)
    found = outcomes.compare(run, data, results)
    scored = of_predictions(str(folder), run.task, data, found, results)
    return scored._replace(curves=run.curves(), config=run.config)


def _of_shipped(name: str, request: Request) -> Scored:
    data, settings, options = request
    if not data:
        raise UserError(f"{name} has no validation data: name a file with --data")
    model = load(name, **settings)
    if not hasattr(model, "language"):
        results = [json.loads(each.text) for each in model.predict_file(Job(data, options))]
        found = outcomes.of_tagger(data, [*map(annotation_in, results)], options.encoding)
        return of_predictions(name, GAPPING_TASK, data, found, results)
    pairs, results = model.language.files.read_pairs(data, options, run=True), []
    # A row may name its own database.
    for own, group in itertools.groupby(pairs, lambda e: isinstance(e, Posed) and e.language):
        parser = load(name, **settings, database=own.engine.name) if own else model
        results += parser.predict_batch_json([{"question": each.question} for each in group])
    found = outcomes.of_parser(model.language, pairs, [each["query"] for each in results])
    return of_predictions(name, model.language.name, data, found, results)


def _recorded_language(folder: Path, metrics: dict, settings: dict[str, Any]) -> Language:
    if benchmark := BENCHMARKS.get(metrics["benchmark"]):
        return create_language(benchmark.task, benchmark.settings | settings)
    if not Path(metrics["config"]).is_file():
        raise UserError(f"{folder} was made from {metrics['config']}, which isn't there")
    config = Params.from_file(metrics["config"], metrics["overrides"])
    reader = DatasetReader.from_params(config["dataset_reader"])
    facts = {"facts": each} if (each := config["model"].get("facts", None)) else {}
    return create_language(reader.language.name, reader.language_settings | facts | settings)


def _of_record(folder: Path, request: Request) -> Scored:
    """Its scores are those that it records. Its errors are worked out from its predictions."""
    metrics = read_json(folder / "metrics.json")
    recorded = metrics["corpus"]["test_data_path"]
    data, options = request.data or recorded["name"], request.options
    own = corpora.describe(data)
    if own.get("git_blob_id") != recorded.get("git_blob_id") or (
        own["source"] == "public" and data != recorded["name"]
    ):
        raise UserError(
            f"{folder} has predictions for {recorded['name']} as it was then, and "
            f"{own['source']} {data} is other data"
        )
    if (folder / "predictions.tsv").exists():
        rows = read_sentences(folder / "predictions.tsv", require_labels=True, require_text=False)
        annotations = [each.annotation for each in rows if each.annotation]
        task, found = GAPPING_TASK, outcomes.of_tagger(data, annotations, options.encoding)
    else:
        language = _recorded_language(folder, metrics, request.settings)
        queries = [line.text for line in read_lines(folder / "predictions.txt")]
        pairs, training = language.files.read_pairs(data, options), []
        if metrics.keys() & outcomes.SHAPE_SCORES:
            with suppress(UserError):  # the file has gone since
                training = language.files.read_pairs(metrics["corpus"]["train_data_path"]["name"])
        task, found = language.name, outcomes.of_parser(language, pairs, queries, training)
    rated = read_lines(path) if (path := folder / "confidences.txt").exists() else ()
    results = [{"confidence": float(line.text), "abstained": False} for line in rated]
    summary = metrics.get("confidence", {})
    return Scored(
        str(folder),
        task,
        data,
        found,
        {name: (metrics[name], interval) for name, interval in metrics["intervals"].items()},
        {name: value for name, value in summary.items() if isinstance(value, float)},
        outcomes.judged(found, results) if results else (),
        curves={"training_loss": [*enumerate(metrics["training_losses"], 1)]},
        config=metrics["corpus"],
    )


def _is_record(folder: Path) -> bool:
    return (folder / "metrics.json").is_file() and any(folder.glob("predictions.t*"))


def scored(name: str, request: Request) -> Iterator[Scored]:
    """A folder such as `results/` stands for each folder of results in it."""
    path = Path(name)
    records = [path] if _is_record(path) else sorted(filter(_is_record, path.glob("*")))
    if shipped.is_named(name):
        yield _of_shipped(name, request)
    elif records and not (path / "config.json").exists():
        yield from (_of_record(each, request) for each in records)
    else:
        yield _of_run(path, request)
