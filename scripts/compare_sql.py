"""Measures what each part of the SQL parser adds, and what more pairs add.

python scripts/compare_sql.py [NAME ...] writes results/sql.json.
"""

import json
import random
import runpy
from statistics import fmean

from allennlp.predictors import Predictor
from experiments import RUNS, main, read_rows, train, write_pairs

CONFIG = "jsonnet/sql.jsonnet"
GEOGRAPHY = {
    "database": "geoquery_sql:database",
    "train_data_path": "geoquery_sql:query_train",
    "epochs": 5,
    "calibrate": False,
}
SPANS = {
    "value+wording": 0.2,
    "span+value+wording": 0.1,
    "node+value+wording": 0.1,
    "condition+value+wording": 0.22,
    "subquery+value+wording": 0.05,
    "opposite+value+wording": 0.03,
    "schema+wording": 0.3,
}
VARIANTS = {
    "base": {},
    "coverage": {"coverage_weight": 0.4},
    "aligned_spans": {"recombination": SPANS},
    "no_links": {"link_values": False},
    "no_recombination": {"recombination": {}, "epochs": 16},  # as many steps
}
CLINIC = RUNS / "clinic.sqlite"
CLINIC_PAIRS = {"clinic_0": 0, "clinic_25": 25, "clinic_50": 50, "clinic_all": None}


def outcomes(run, pairs, **overrides) -> list[dict]:
    parser = Predictor.from_path(run, overrides=overrides)
    results = parser.predict_batch_json([{"question": question} for question, _ in pairs])
    language = parser._model.language
    return [
        language.scorer.count(gold, result["query"])
        for (_, gold), result in zip(pairs, results, strict=True)
    ]


def mean(counts, name: str = "execution") -> float:
    return round(fmean(each[name] for each in counts), 4)


def score_variant(name: str) -> dict:
    run = train(CONFIG, f"sql_{name}", GEOGRAPHY | VARIANTS[name])
    pairs = Predictor.from_path(run)._model.language.files.read_pairs("geoquery_sql:query_dev")
    scores = {"changes": VARIANTS[name]}
    for key, is_held in (("grammar", True), ("no_grammar", False))[: 1 + (name == "base")]:
        settings = {"database": GEOGRAPHY["database"], "model.constrain_decoding": is_held}
        counts = outcomes(run, pairs, **settings)
        scores[key] = {each: mean(counts, each) for each in ("strict", "execution", "valid")}
    return scores


def score_clinic(name: str) -> dict:
    if not CLINIC.exists():
        RUNS.mkdir(parents=True, exist_ok=True)
        runpy.run_path("examples/clinic/make_database.py")["make"](CLINIC)
    data, count = "examples/clinic/pairs.csv", CLINIC_PAIRS[name]
    if count is not None:
        chosen = random.Random(0).sample(read_rows(data), count)
        pairs = [(row["question"], row["query"]) for row in chosen]
        data = write_pairs(name, pairs) if pairs else "schema"
    schedule = {} if count is None else {"epochs": 8}
    run = train(CONFIG, name, {"database": str(CLINIC), "train_data_path": data} | schedule)
    metrics = json.loads((run / "metrics.json").read_text())
    scores = {key: metrics[key] for key in ("training_duration", "precision", "threads")}
    for part in ("dev", "test"):
        rows = read_rows(f"examples/clinic/{part}.csv")
        counts = outcomes(run, [(r["question"], r["query"]) for r in rows], database=str(CLINIC))
        groups = {"all": counts}
        for row, each in zip(rows, counts, strict=True):
            groups.setdefault(row["kind"], []).append(each)
            if not each["execution_with_rows_examples"]:
                groups.setdefault("no rows", []).append(each)
        scores[part] = {kind: [mean(found), len(found)] for kind, found in groups.items()}
    return scores


if __name__ == "__main__":
    scorers = dict.fromkeys(VARIANTS, score_variant) | dict.fromkeys(CLINIC_PAIRS, score_clinic)
    main(__doc__, scorers, "results/sql.json")
