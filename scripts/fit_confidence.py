"""Gives a parser its checker, and fits its ranking, its confidence and its threshold.

python scripts/fit_confidence.py runs/average runs/corpus runs/checker
"""

import argparse
import json
import re
import shutil
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from allennlp.models.archival import archive_model
from parses import open_run, parsed_instances, source_of
from sklearn.metrics import roc_auc_score

from my_library.parsing import checking
from my_library.parsing.components.fitting import fit_to_beams, shows_the_answer
from my_library.parsing.confidence.signs import SignRater

ACCURACY = 0.92  # of the answers that are shown


def fitted(model, held_out, words):
    rater = model.decoding.rater = SignRater(words)
    decided = fit_to_beams(model, rater, held_out)
    chances = [rater.rate(parsed.evidence, 0)["confidence"] for parsed, _ in decided]
    return chances, [shows_the_answer(model, each, parsed) for parsed, each in decided]


def without_verdicts(parses):
    return [each._replace(verdict=None) for each in parses]


def summary(judged, threshold):
    shown = [right for chance, right in judged if chance >= threshold]
    chances, rights = zip(*judged, strict=True)
    return {
        "questions": len(judged),
        "right": round(fmean(rights), 4),
        "share_shown": round(len(shown) / len(judged), 4),
        "right_of_shown": round(fmean(shown or [0]), 4),
    } | ({"area_under_curve": round(roc_auc_score(rights, chances), 4)} if any(rights) else {})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("corpus", type=Path, help="what corpus/assemble.py wrote")
    parser.add_argument("checker", type=Path, help="what scripts/train_checker.py wrote")
    args = parser.parse_args()
    shutil.copytree(args.checker, args.run / checking.FOLDER, dirs_exist_ok=True)
    model, reader = open_run(args.run)
    model.decoding.checker, learner = checking.Checker.of(str(args.run)), SignRater()
    rows = map(json.loads, (args.corpus / "second.jsonl").read_text("utf-8").splitlines())
    answerable = (each for each in rows if not each["query"].startswith("MISSING "))
    learner.learn_words(
        (e["database"], re.findall(r"\w+", e["question"].lower())) for e in answerable
    )
    held_out = list(parsed_instances(model, reader, args.corpus / "calibration.jsonl"))

    unchecked = [
        (
            parsed._replace(
                found=without_verdicts(parsed.found), beam=without_verdicts(parsed.beam)
            ),
            metadata,
        )
        for parsed, metadata in held_out
    ]
    scores = {}
    for name, parses in (("without_checker", unchecked), ("with_checker", held_out)):
        judged = list(zip(*fitted(model, parses, learner.experience), strict=True))
        steps = (step / 20 for step in range(10, 20))
        threshold = next(
            (e for e in steps if summary(judged, e)["right_of_shown"] >= ACCURACY), 0.95
        )
        groups = defaultdict(list, all=judged)
        for each, (_, metadata) in zip(judged, held_out, strict=True):
            groups[source_of(metadata)].append(each)
        scores[name] = {"threshold": threshold} | {
            n: summary(e, threshold) for n, e in groups.items()
        }
    rater = model.decoding.rater
    rater.calibration = rater.calibration._replace(default=threshold)
    rater.save(str(args.run))
    archive_model(args.run)
    Path("results/sql_confidence.json").write_text(json.dumps(scores, indent=1) + "\n")


if __name__ == "__main__":
    main()
