"""Speeds that have no peer."""

import statistics
import time
import timeit

import torch
from allennlp.data import Vocabulary

from benchmarks.measuring import TRAINING_PRECISIONS, Settings, batches, build, epoch_of, read
from benchmarks.tagging import MULTILINGUAL_BERT, model_config
from my_library.gapping.components.reader import AgrrReader
from my_library.geoquery.examples import read_examples
from my_library.geoquery.executor import execute
from my_library.geoquery.facts import Facts
from my_library.modules.linear import QuickLinear

BERT_WEIGHTS = 12 * 12 * 768**2  # in its layers' matrices


def executor(settings: Settings) -> dict:
    queries = [
        each.queries[0] for part in ("train", "test") for each in read_examples(f"geoquery:{part}")
    ]
    times = []
    for _ in range(settings.repeats):
        start = time.perf_counter()
        facts = Facts.from_file()
        for query in queries:
            execute(query, facts)
        times.append(time.perf_counter() - start)
    return {
        "queries": len(queries),
        "seconds_with_loading_the_facts": round(statistics.median(times), 3),
    }


def _peak_gigaflops(precision: str) -> float:
    dtype = getattr(torch, precision)
    layer, inputs = torch.nn.Linear(768, 3072).to(dtype).eval(), torch.randn(2048, 768, dtype=dtype)
    layer = QuickLinear(layer)
    seconds = min(timeit.repeat(torch.no_grad()(lambda: layer(inputs)), number=1, repeat=30))
    return 2 * 2048 * 768 * 3072 / seconds / 1e9


def matrix_rate(settings: Settings) -> dict:
    """Counts only the products in BERT's linear layers, and only on pieces that aren't padding."""
    reader = AgrrReader(pretrained_model=MULTILINGUAL_BERT)
    ordered = sorted(read(reader, "agrr:dev"), key=lambda each: len(each["tokens"]))
    # Whole batches, spread over the lengths as in a bucketed epoch.
    starts = range(400, len(ordered) - 16, 4000 if settings.limit else 1200)
    instances = [each for start in starts for each in ordered[start : start + 16]]
    gigaflops = 2 * BERT_WEIGHTS * sum(len(each["tokens"]) for each in instances) / 1e9
    whole = {"pretrained_model": MULTILINGUAL_BERT, "pretrained_layers": None, "frozen_layers": 0}
    results = {}
    for precision in TRAINING_PRECISIONS:
        peak = _peak_gigaflops(precision)
        model = build(
            {**model_config("jsonnet/agrr_plain.jsonnet", whole), "precision": precision},
            Vocabulary(),
        )
        inputs = batches(instances, model.vocab, 16)
        tag = torch.no_grad()(
            lambda model=model, inputs=inputs: [model(**batch) for batch in inputs]
        )
        train = epoch_of(model, instances, type="staged", precision=precision)
        results[precision] = {"peak_gigaflops": round(peak)}
        for name, run, passes in (("tagging", tag, 1), ("training", train, 3)):
            seconds = statistics.median(timeit.repeat(run, number=1, repeat=settings.repeats))
            results[precision][f"{name}_share"] = round(passes * gigaflops / seconds / peak, 2)
    return results
