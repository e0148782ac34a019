"""Measures what span recombination and ranking by coverage add, on dev sets.

python scripts/compare_composition.py [NAME ...] writes results/composition.json.
"""

import json
from statistics import fmean

from allennlp.predictors import Predictor
from experiments import main, train

SHORT = {"epochs": 8, "calibrate": False}
CHANGES = {
    "base": {},
    "entities": {"recombination": {"entity": 1.75}},  # as many steps
}
# A config, its training data and the dev data.
SETS = {
    split: ("funql", f"geoquery_funql:{split}_train", f"geoquery_funql:{split}_dev")
    for split in ("template_1", "tmcd_1", "length")
}
WEIGHTS = (0, 0.15, 0.3, 0.5, 0.8)


def score(name: str) -> dict:
    kind, change = name.split("/")
    config, data, dev = SETS[kind]
    overrides = SHORT | {"train_data_path": data} | CHANGES[change]
    run = train(f"jsonnet/{config}.jsonnet", name.replace("/", "_"), overrides)
    parser = Predictor.from_path(run, overrides={"model.coverage_weight": 1})
    model, language = parser._model, parser._model.language
    pairs = language.read_pairs(dev)
    results = parser._predict_records([{"question": question} for question, _ in pairs])
    (run / "dev.json").write_text(json.dumps(list(zip(pairs, results, strict=True))))
    counts = {weight: [] for weight in WEIGHTS}
    for (question, gold), result in zip(pairs, results, strict=True):
        asked, beam = language.question(question), result["alternatives"]
        queries = [each["query"] for each in beam]
        own = [
            each["log_probability"] + language.preference(language.tokens(query, asked), asked)
            if "error" not in each
            else -1e9
            for query, each in zip(queries, beam, strict=True)
        ]
        ranked = list(zip(own, model._parsing.coverage.of(queries, asked), queries, strict=True))
        for weight in WEIGHTS:
            best = max((score + weight * covered, query) for score, covered, query in ranked)[1]
            counts[weight].append(language.count(gold, best))
    return {
        key: {str(w): round(fmean(each[key] for each in counts[w]), 3) for w in WEIGHTS}
        for key in ("strict", "execution")
    }


if __name__ == "__main__":
    names = [f"{kind}/{change}" for kind in SETS for change in CHANGES]
    main(__doc__, dict.fromkeys(names, score), "results/composition.json")
