"""Counts a gapping model's false alarms in treebanks, where few sentences have a gap.

python scripts/measure_running_text.py [NAME ...] writes results/running_text.json. A name is a
row that `allennlp reproduce` has trained into runs/.
"""

from collections import Counter

import conllu
from allennlp.predictors import Predictor
from experiments import main

from my_library.corpora import locate

BATCH_SIZE = 32


def has_ellipsis(sentence: conllu.TokenList) -> bool:
    return any(each["deprel"] == "orphan" or "." in str(each["id"]) for each in sentence)


def count(tagger: Predictor, corpus: str) -> dict:
    sentences = conllu.parse(locate(f"russian:{corpus}").read_text("utf-8"))
    sentences.sort(key=len)
    counts: dict[str, Counter] = {"marked": Counter(), "unmarked": Counter()}
    for start in range(0, len(sentences), BATCH_SIZE):
        batch = sentences[start : start + BATCH_SIZE]
        results = tagger.predict_batch_json([{"text": each.metadata["text"]} for each in batch])
        for sentence, result in zip(batch, results, strict=True):
            counts["marked" if has_ellipsis(sentence) else "unmarked"].update(
                sentences=1,
                has_gap=int(result["has_gap"]),
                changed=int(bool(result["inserted"]) and not result["abstained"]),
            )
    return counts


def score(row: str) -> dict:
    tagger = Predictor.from_path(f"runs/{row}")
    return {corpus: count(tagger, corpus) for corpus in ("gsd", "taiga")}


if __name__ == "__main__":
    main(__doc__, {"agrr_small": score, "agrr": score}, "results/running_text.json")
