"""Counts a gapping model's false alarms and wrong changes in text where few sentences have a gap.

python scripts/measure_running_text.py [NAME ...] writes results/running_text.json. A name is a
row that `allennlp reproduce` has trained into runs/. It reads the treebanks' halves that no run
trains on, and the tricky sentences. Set SHOW=1 to list the changes.
"""

import os
from collections import Counter
from pathlib import Path

from allennlp.predictors import Predictor
from experiments import load, main

from my_library.gapping.parsed import marks_ellipsis
from my_library.gapping.treebanks import read_treebank
from my_library.gapping.tricky import read_tricky

BATCH_SIZE = 32
TREEBANKS = ("gsd", "taiga")
LOOKALIKES = Path(__file__).parents[1] / "examples/gapping/no_gap.txt"
SEEDS = ("", "_seed2", "_seed3")
ROWS = (
    *(name + seed for name in ("agrr", "agrr_plain", "agrr_large") for seed in SEEDS),
    "agrr_small",
)


def results_for(tagger: Predictor, texts: list[str]) -> list[dict]:
    ordered, results = sorted(set(texts), key=lambda text: (len(text), text)), {}
    for start in range(0, len(ordered), BATCH_SIZE):
        batch = ordered[start : start + BATCH_SIZE]
        found = tagger.predict_batch_json([{"text": text} for text in batch])
        results.update(zip(batch, found, strict=True))
    return [results[text] for text in texts]


def is_changed(result: dict) -> bool:
    if result["has_gap"] and os.environ.get("SHOW"):
        print(result["restored"], result.get("changes"), result.get("left_alone"), sep=" | ")
    return bool(result["inserted"])


def count_lookalikes(tagger: Predictor) -> dict:
    results = results_for(tagger, LOOKALIKES.read_text("utf-8").splitlines())
    found = sum(each["has_gap"] for each in results)
    return {"sentences": len(results), "has_gap": found, "changed": sum(map(is_changed, results))}


def count(tagger: Predictor, corpus: str) -> dict:
    trees = read_treebank(f"russian:{corpus}_held_out")
    counts: dict[str, Counter] = {"marked": Counter(), "unmarked": Counter()}
    alarms = {}
    for tree, result in zip(trees, results_for(tagger, [t.text for t in trees]), strict=True):
        changed = is_changed(result)
        counts["marked" if marks_ellipsis(tree) else "unmarked"].update(
            sentences=1, has_gap=int(result["has_gap"]), changed=int(changed)
        )
        if result["has_gap"] and not marks_ellipsis(tree):
            name = next(line.text for line in tree.lines if line.text.startswith("# sent_id"))
            found = {"probability": round(result["probability"], 3), "changed": changed}
            alarms[name.split()[-1]] = found
    return {**counts, "alarms": alarms}


def count_tricky(tagger: Predictor, part: str) -> dict:
    sentences = read_tricky(f"tricky:{part}")
    results = results_for(tagger, [each.text for each in sentences])
    return Counter(
        each.outcome([found["text"] for found in result["inserted"]] if is_changed(result) else [])
        for each, result in zip(sentences, results, strict=True)
    )


def score(row: str) -> dict:
    tagger = load(Path("runs", row), {"model.first_pass": True})  # as for a document
    scores = {corpus: count(tagger, corpus) for corpus in TREEBANKS}
    scores |= {f"tricky_{part}": count_tricky(tagger, part) for part in ("dev", "test")}
    return scores | {"lookalikes": count_lookalikes(tagger)}


if __name__ == "__main__":
    main(__doc__, dict.fromkeys(ROWS, score), "results/running_text.json")
