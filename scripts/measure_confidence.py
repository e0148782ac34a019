"""Measures what parsers decline, and whether `allennlp suggest` beats a random choice.

python scripts/measure_confidence.py [NAME ...] writes results/confidence.json. The first three
names need the runs of `allennlp reproduce bsp` and `make run`.
"""

import json
import random
import subprocess
from statistics import fmean

from allennlp.predictors import Predictor
from experiments import ALLENNLP, main, read_rows, train, write_pairs

from my_library import load
from my_library.languages import create_language

# A run, its settings, its topic in examples/unanswerable, and questions that it should answer.
PARSERS = {
    "bsp": ("runs/bsp", {}, "geography", "geoquery:test"),
    "demo": ("runs/demo", {}, "geography", "geoquery:test"),
    "clinic": (
        "pretrained:sql",
        {"database": "runs/clinic.sqlite"},
        "clinic",
        "examples/clinic/test.csv",
    ),
}
FOLDS = {f"labelling_{fold}": fold for fold in (4, 5, 6)}
SMALL = {"epochs": 40, "batch_size": 16, "warmup_steps": 50}
STARTING_PAIRS = ADDED_PAIRS = 100


def declined(name: str) -> dict:
    run, settings, topic, answerable = PARSERS[name]
    parser = load(run, **settings)
    groups = {
        "answerable": [each.question for each in parser.language.files.read_pairs(answerable)]
    }
    for row in read_rows(f"examples/unanswerable/{topic}_test.csv"):
        for kind in ("unanswerable", row["kind"]):
            groups.setdefault(kind, []).append(row["question"])
    return {
        kind: [sum(parser.predict(each)["abstained"] for each in questions), len(questions)]
        for kind, questions in groups.items()
    }


def labelling(name: str) -> dict:
    """Trains on some pairs, adds as many again, and scores on the fold's held-out ones."""
    fold, language = FOLDS[name], create_language("prolog", {"facts": "geoquery:facts"})
    pairs = language.files.read_pairs(f"geoquery:train_fit_{fold}")
    random.Random(fold).shuffle(pairs)
    start, pool = pairs[:STARTING_PAIRS], pairs[STARTING_PAIRS:]
    held_out = language.files.read_pairs(f"geoquery:train_held_out_{fold}")

    def trained(part: str, added: list) -> tuple[str, float]:
        data = write_pairs(f"{name}_{part}", start + added)
        settings = {"train_data_path": data, "seed": fold, "calibrate": not added}
        run = train("jsonnet/tsp.jsonnet", f"{name}_{part}", SMALL | settings)
        inputs = [{"question": each.question} for each in held_out]
        found = zip(held_out, Predictor.from_path(run).predict_batch_json(inputs), strict=True)
        return str(run), fmean(language.scorer.is_right(p.target, r["query"]) for p, r in found)

    run, before = trained("start", [])
    command = [
        ALLENNLP,
        "suggest",
        run,
        write_pairs(f"{name}_pool", pool),
        f"--count={ADDED_PAIRS}",
    ]
    lines = subprocess.check_output(command).splitlines()
    by_question = {each.question: each for each in pool}
    suggested = [by_question[json.loads(line)["question"]] for line in lines]
    return {
        "start": before,
        "random": trained("random", pool[:ADDED_PAIRS])[1],
        "suggested": trained("suggested", suggested)[1],
    }


if __name__ == "__main__":
    scorers = dict.fromkeys(PARSERS, declined) | dict.fromkeys(FOLDS, labelling)
    main(__doc__, scorers, "results/confidence.json")
