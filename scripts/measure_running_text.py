"""Counts a gapping model's false alarms and wrong changes in text where few sentences have a gap.

python scripts/measure_running_text.py [NAME ...] writes results/running_text.json. A name is
`pretrained`, or a row that `allennlp reproduce` has trained into runs/. It reads the treebanks'
halves that no run trains on, and the tricky sentences. NAME_aphorisms_PART reads a part of those in
aphorisms.py, and pretrained_agrr_test scores AGRR's test set. Set SHOW=1 to list the changes.
"""

import os
from collections import Counter
from pathlib import Path

import aphorisms
from experiments import main

import my_library
from my_library.gapping.corpora.parsed import marks_ellipsis
from my_library.gapping.corpora.treebanks import read_treebank
from my_library.gapping.corpora.tricky import Tricky, read_tricky
from my_library.gapping.formats import read_sentences
from my_library.gapping.outputs.files import FORMAT, annotation_in
from my_library.gapping.scores import score_annotations
from my_library.gapping.tagger import Tagger

BATCH_SIZE = 32
TREEBANKS = ("gsd", "taiga")
LOOKALIKES = Path(__file__).parents[1] / "examples/gapping/no_gap.txt"
SEEDS = ("", "_seed2", "_seed3")
ROWS = (
    *(name + seed for name in ("agrr", "agrr_plain", "agrr_large") for seed in SEEDS),
    "agrr_small",
    "pretrained",
)


def results_for(tagger: Tagger, texts: list[str]) -> list[dict]:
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


def count_lookalikes(tagger: Tagger) -> dict:
    results = results_for(tagger, LOOKALIKES.read_text("utf-8").splitlines())
    found = sum(each["has_gap"] for each in results)
    return {"sentences": len(results), "has_gap": found, "changed": sum(map(is_changed, results))}


def count(tagger: Tagger, corpus: str) -> dict:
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


def words_of(change: dict) -> str:
    """A comma that is added counts too."""
    return change["words"] + ("," if change["text"].endswith(", ") else "")


def count_outcomes(tagger: Tagger, sentences: list[Tricky]) -> dict:
    outcomes: Counter[str] = Counter()
    for each, result in zip(
        sentences, results_for(tagger, [e.text for e in sentences]), strict=True
    ):
        outcome = each.outcome(list(map(words_of, result["changes"])))
        offered = [gap["suggestion"] for gap in result["left_alone"] if "suggestion" in gap]
        if offered:
            ticked = sorted([*result["changes"], *offered], key=lambda change: change["start"])
            is_right = each.outcome(list(map(words_of, ticked))) == "restored_rightly"
            outcomes["suggested_rightly" if is_right else "suggested_wrongly"] += 1
        if "wrong" in outcome and os.environ.get("SHOW"):
            print(outcome, result["restored"], sep=" | ")
        outcomes[outcome] += 1
    return outcomes


def tagger_of(row: str) -> Tagger:
    model = "pretrained:gapping" if row == "pretrained" else Path("runs", row)
    return my_library.load(model, first_pass=True)  # as for a document


def score(row: str) -> dict:
    tagger = tagger_of(row)
    scores = {corpus: count(tagger, corpus) for corpus in TREEBANKS}
    for part in ("dev", "wider_dev", "test"):
        scores[f"tricky_{part}"] = count_outcomes(tagger, read_tricky(f"tricky:{part}"))
    return scores | {"lookalikes": count_lookalikes(tagger)}


def score_aphorisms(name: str) -> dict:
    row, _, part = name.partition("_aphorisms_")
    sentences = aphorisms.labelled(part)
    return count_outcomes(tagger_of(row), sentences)


def score_agrr(name: str) -> dict:
    """As `allennlp predict` and `allennlp score` do, with no first pass."""
    texts, gold = zip(*read_sentences(name.replace("pretrained_agrr_", "agrr:")), strict=True)
    inputs = [{"text": text, FORMAT: "tsv"} for text in texts]
    records = my_library.load("pretrained:gapping").predict_batch_json(inputs)
    return score_annotations(gold, list(map(annotation_in, records)))


if __name__ == "__main__":
    rows = [*(f"agrr{seed}" for seed in SEEDS), "pretrained"]
    parts = [f"{row}_aphorisms_{part}" for row in rows for part in aphorisms.PARTS]
    scorers = dict.fromkeys(ROWS, score) | dict.fromkeys(parts, score_aphorisms)
    scorers |= dict.fromkeys(("pretrained_agrr_dev_held_out", "pretrained_agrr_test"), score_agrr)
    main(__doc__, scorers, "results/running_text.json")
