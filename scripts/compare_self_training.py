"""Measures what a gapping model gains from text that a model has labelled, with no test data.

python scripts/compare_self_training.py [TEACHER ...] writes results/self_training.json. The model
in runs/TEACHER labels aphorisms, and runs/agrr_seed2 trains on them for one more epoch, beside some
of its own data. With the teacher `none`, that epoch has its own data alone.
"""

import json
import random
import re
import subprocess

import aphorisms
from experiments import ALLENNLP, RUNS, load, main
from label_text import label
from measure_running_text import count_outcomes, results_for, tagger_of

from my_library.gapping import formats
from my_library.gapping.annotation import Sentence
from my_library.gapping.corpora.tricky import read_tricky
from my_library.gapping.words import plain

STUDENT = "agrr_seed2"
MOST_OF_A_KIND, REPEATED = 400, 400
SETTINGS = {
    "trainer.optimizer.lr": 2e-4,
    "trainer.optimizer.parameter_groups.0.1.lr": 2e-5,
    "data_loader.batch_sampler.share": 1,
}


def ends(text: str) -> set[str]:
    """The package has many sentences twice, with small changes."""
    letters = re.sub(r"\W", "", plain(text))
    return {letters[:20], letters[-20:]}


def unlabelled() -> list[str]:
    """Those that may have a gap with a dash, a gap with none, or a dash for "to be"."""
    scored = [each.text for part in ("dev", "test") for each in aphorisms.labelled(part)]
    taken = set().union(*map(ends, scored))
    free = [each for each in aphorisms.sentences() if not ends(each) & taken]
    random.Random(0).shuffle(free)
    kinds = (r",.*\w -+ \w", r"^[^-]*, а [^-]*$", r"^[^,]* - [^,]*$")
    return [t for kind in kinds for t in [e for e in free if re.search(kind, e)][:MOST_OF_A_KIND]]


def labelled_by(teacher: str) -> list[Sentence]:
    records = results_for(tagger_of(teacher), unlabelled())
    return [Sentence(e["text"], found) for e in records if (found := label(e)) is not None]


def score(teacher: str) -> dict:
    new = [] if teacher == "none" else labelled_by(teacher)
    own = formats.read_sentences("agrr:dev_fit") + [e.labelled for e in read_tricky("tricky:fit")]
    sentences = new + random.Random(0).sample(own, REPEATED)
    run = RUNS / f"self_training_{teacher}"
    RUNS.mkdir(parents=True, exist_ok=True)
    rows = [formats.OFFSETS_HEADER, *(formats.format_offsets(*each) for each in sentences)]
    data = run.with_suffix(".tsv")
    data.write_text("\n".join(rows) + "\n", "utf-8")
    command = [ALLENNLP, "fine-tune", f"runs/{STUDENT}", data, "-s", run, "--force"]
    options = ["--epochs=1", "--validation-data=agrr:dev_held_out", "-o", json.dumps(SETTINGS)]
    subprocess.run([*command, *options], check=True)
    metrics = json.loads((run / "metrics.json").read_text("utf-8"))
    return {
        "labelled": len(new),
        "with_a_gap": sum(each.annotation.has_gap for each in new),
        **{name: round(value, 4) for name, value in metrics.items() if "best_validation" in name},
        "aphorisms_dev": count_outcomes(
            load(run, {"model.first_pass": True}), aphorisms.labelled("dev")
        ),
    }


if __name__ == "__main__":
    teachers = dict.fromkeys((STUDENT, "agrr_large", "none"), score)
    main(__doc__, teachers, "results/self_training.json")
