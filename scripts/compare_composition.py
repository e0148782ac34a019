"""Measures what ranking by coverage adds to the FunQL rows, on their dev sets.

python scripts/compare_composition.py [SPLIT ...] writes results/composition.json.
"""

from statistics import fmean

from allennlp.predictors import Predictor
from experiments import main, train

SPLITS = ("template_1", "tmcd_1", "length")
WEIGHTS = (0, 0.2, 0.4, 0.8)


def score(split: str) -> dict:
    data, dev = (f"geoquery_funql:{split}_{part}" for part in ("train", "dev"))
    overrides = {"train_data_path": data, "calibrate": False}
    run = train("jsonnet/funql.jsonnet", f"funql_{split}", overrides)
    parser = Predictor.from_path(run, overrides={"model.coverage_weight": 1})
    model, language = parser._model, parser._model.language
    pairs = language.files.read_pairs(dev)
    results = parser.predict_batch_json([{"question": question} for question, _ in pairs])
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
        ranked = list(zip(own, model.decoding.coverage.of(queries, asked), queries, strict=True))
        for weight in WEIGHTS:
            best = max((score + weight * covered, query) for score, covered, query in ranked)[1]
            counts[weight].append(language.scorer.count(gold, best))
    return {
        key: {str(w): round(fmean(each[key] for each in counts[w]), 3) for w in WEIGHTS}
        for key in ("strict", "execution")
    }


if __name__ == "__main__":
    main(__doc__, dict.fromkeys(SPLITS, score), "results/composition.json")
