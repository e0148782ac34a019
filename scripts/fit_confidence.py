"""Gives a parser its checker, and fits its ranking, its confidence and its threshold.

python scripts/fit_confidence.py runs/sixth runs/corpus runs/checker
"""

import argparse
import json
import pickle
import re
import shutil
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean

from allennlp.common.util import lazy_groups_of
from allennlp.models.archival import archive_model
from parses import open_run, parsed_instances, source_of
from sklearn.metrics import roc_auc_score

from my_library.parsing import checking
from my_library.parsing.components.fitting import choices_in, judged_anew
from my_library.parsing.confidence.signs import SignRater

ACCURACY = 0.92  # of the answers that are shown
WORD = r"\w+(?:['’-]\w+)*"
WORKERS, ROWS_AT_ONCE = 2, 150
# A parse holds its database open, and so stays in the worker that made it.
_KEPT = {}


def parse(run, rows):
    model, reader = open_run(run)
    model.decoding.checker = checking.Checker.of(str(run))
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "rows.jsonl")).write_text("".join(rows), "utf-8")
        _KEPT.update(model=model, held_out=list(parsed_instances(model, reader, path)))
    return choices_in(model, _KEPT["held_out"])


def judge(rater):
    model, held_out = _KEPT["model"], _KEPT["held_out"]
    model.decoding.rater = rater
    sources = (source_of(metadata) for _, metadata in held_out)
    return list(zip(sources, judged_anew(model, held_out), strict=True))


def gathered(futures):
    return [each for future in futures for each in future.result()]


def without_checker(signs):
    return {name: value for name, value in signs.items() if not name.startswith("checker_")}


def known_words(corpus):
    texts = ((corpus / f"{each}.jsonl").read_text("utf-8") for each in ("fifth", "sixth"))
    rows, rater = map(json.loads, "".join(texts).splitlines()), SignRater()
    answerable = (each for each in rows if not each["query"].startswith("MISSING "))
    rater.learn_words((e["database"], re.findall(WORD, e["question"].lower())) for e in answerable)
    return rater.experience


def summary(judged, threshold):
    shown = [right for chance, right in judged if chance >= threshold]
    chances, rights = zip(*judged, strict=True)
    return {
        "questions": len(judged),
        "right": round(fmean(rights), 4),
        "share_shown": round(len(shown) / len(judged), 4),
        "right_of_shown": round(fmean(shown or [0]), 4),
    } | ({"area_under_curve": round(roc_auc_score(rights, chances), 4)} if any(rights) else {})


def fit(rater, answers):
    """Gives its scores on each source."""
    rater.fit([each for _, each in answers])
    groups = defaultdict(list)
    for source, (evidence, is_right) in answers:
        for name in ("all", source):
            groups[name].append((rater.rate(evidence, 0)["confidence"], is_right))
    steps = (step / 100 for step in range(50, 96))
    enough = (e for e in steps if summary(groups["all"], e)["right_of_shown"] >= ACCURACY)
    rater.calibration = rater.calibration._replace(default=(threshold := next(enough, 0.95)))
    return {"threshold": threshold} | {n: summary(e, threshold) for n, e in groups.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("corpus", type=Path, help="what corpus/assemble.py wrote")
    parser.add_argument("checker", type=Path, help="what scripts/train_checker.py wrote")
    args, scores = parser.parse_args(), {}
    for each in (args.run / checking.FOLDER).parent.glob("checker_*"):
        shutil.rmtree(each)
    shutil.copytree(args.checker, args.run / checking.FOLDER)
    rows = (args.corpus / "calibration.jsonl").read_text("utf-8").splitlines(keepends=True)
    groups = list(lazy_groups_of(rows, ROWS_AT_ONCE))
    shares = [[row for group in groups[i::WORKERS] for row in group] for i in range(WORKERS)]
    workers = [ProcessPoolExecutor(1) for _ in shares]
    parsing = [e.submit(parse, args.run, own) for e, own in zip(workers, shares, strict=True)]
    words, beams = known_words(args.corpus), gathered(parsing)
    for name, kept in (("without_checker", without_checker), ("with_checker", dict)):
        rater = SignRater(words)
        rater.fit_ranking([[e._replace(signs=kept(e.signs)) for e in beam] for beam in beams])
        answers = gathered([each.submit(judge, rater) for each in workers])
        answers = [(n, (e._replace(signs=kept(e.signs)), right)) for n, (e, right) in answers]
        scores[name] = fit(rater, answers)
    (args.run / "answers.pickle").write_bytes(pickle.dumps((rater, answers)))  # to study its errors
    rater.save(str(args.run))
    archive_model(args.run)
    Path("results/sql_confidence.json").write_text(json.dumps(scores, indent=1) + "\n")


if __name__ == "__main__":
    main()
