"""Measures pretrained:sql: untaught, in dialogues, and taught more and more pairs.

python scripts/compare_sql.py [NAME ...] writes results/sql.json.
"""

import itertools
import json
import random
import runpy
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from experiments import RUNS, main, train, write_pairs

from my_library import load
from my_library.data.corpora.spider_databases import HELD_OUT
from my_library.data.sources import locate
from my_library.languages import create_language

SHIPPED = "pretrained:sql"
TODAY = "2024-12-15"  # for the bicycle dealer's questions
DATABASES_TAUGHT, SIZES = 3, (0, 10, 40, None)


def example(name: str) -> str:
    RUNS.mkdir(parents=True, exist_ok=True)
    if not (path := RUNS / f"{name}.sqlite").exists():
        runpy.run_path(f"examples/{name}/make_database.py")["make"](path)
    return str(path)


def by_database(corpus: str) -> dict[str, list[tuple[str, str]]]:
    layout, lines = create_language("sql").files.open_rows(corpus, labelled=True)
    groups = defaultdict(list)
    for line in lines:
        groups[json.loads(line.text)["database"]].append(layout.pair(line.text))
    return groups


def judged(model, database: str, pairs, **settings) -> list[dict]:
    parser = load(model, database=database, **settings)
    records = parser.predict_batch_json([{"question": question} for question, _ in pairs])
    return [
        record | parser.language.scorer.count(gold, record["query"])
        for (_, gold), record in zip(pairs, records, strict=True)
    ]


def summary(records: list[dict]) -> dict:
    shown = [each for each in records if not each["abstained"]]
    with_rows = [each for each in records if each["execution_with_rows_examples"]]
    return {
        "questions": len(records),
        "execution": round(fmean(each["execution"] for each in records), 4),
        "execution_with_rows": round(fmean(each["execution"] for each in with_rows), 4),
        "share_shown": round(len(shown) / len(records), 4),
        "right_of_shown": round(fmean([each["execution"] for each in shown] or [0]), 4),
    }


def on_corpus(model, corpus: str, **settings) -> list[dict]:
    groups = by_database(corpus).items()
    return [r for database, pairs in groups for r in judged(model, database, pairs, **settings)]


def spider_dev(_: str) -> dict:
    records = on_corpus(SHIPPED, "spider:dev")
    Path("results/spider").mkdir(exist_ok=True)
    lines = "".join(f"{each['query']}\n" for each in records)
    Path("results/spider/predictions.txt").write_text(lines, encoding="utf-8")
    plain = on_corpus(SHIPPED, "spider:dev", corrections=False)
    return {"with_corrections": summary(records), "without_corrections": summary(plain)}


def pairs_in(path: str) -> list:
    return create_language("text").files.read_pairs(path)


def bikes(_: str, model=SHIPPED) -> dict:
    database = example("bikes")
    questions = Path("examples/bikes/unanswerable.txt").read_text("utf-8").splitlines()
    parser = load(model, database=database, today=TODAY)
    declined = [parser.predict(each)["abstained"] for each in questions]
    records = judged(model, database, pairs_in("examples/bikes/dev.csv"), today=TODAY)
    return summary(records) | {"unanswerable": len(declined), "declined": sum(declined)}


def taught(start: str, name: str, database: str, pairs: list, size: int | None):
    """Fewer pairs are the first of more."""
    if size == 0:
        return start
    chosen = random.Random(0).sample(pairs, len(pairs))[:size]
    name = f"sql_{name}_{size or 'all'}"
    settings = {"database": database, "train_data_path": write_pairs(name, chosen)}
    return train("jsonnet/sql.jsonnet", name, settings | {"start_from": start})


def clinic_curve(_: str) -> dict:
    database, pairs, scores = example("clinic"), pairs_in("examples/clinic/pairs.csv"), {}
    for size in SIZES:
        model = taught(SHIPPED, "clinic", database, pairs, size)
        scores[str(len(pairs[:size]))] = {
            part: summary(judged(model, database, pairs_in(f"examples/clinic/{part}.csv")))
            for part in ("dev", "test")
        }
    return scores


def held_out_curve(_: str) -> dict:
    """On the held-out databases with the most pairs. No query is both taught and asked."""
    groups = sorted(by_database("spider:train_held_out").items(), key=lambda each: -len(each[1]))
    records = defaultdict(list)
    for database, pairs in groups[:DATABASES_TAUGHT]:
        asked = set(list(dict.fromkeys(query for _, query in pairs))[::3])
        test, rest = ([p for p in pairs if (p[1] in asked) == side] for side in (True, False))
        for size in SIZES:
            model = taught(SHIPPED, locate(database).stem, database, rest, size)
            records["all" if size is None else str(size)] += judged(model, database, test)
    return {size: summary(each) for size, each in records.items()}


def dialogues(_: str) -> dict:
    """CoSQL's later turns on held-out databases. The history has the gold queries."""
    rows = map(json.loads, locate("cosql:train").read_text("utf-8").splitlines())
    later = [e for e in rows if e.get("history") and e["database"].partition(":")[2] in HELD_OUT]
    records = defaultdict(list)
    for database, own in itertools.groupby(later, lambda row: row["database"]):
        parser = load(SHIPPED, database=database)
        for row in own:
            for name, history in (("with_history", row["history"]), ("alone", ())):
                record = parser.predict(row["question"], history)
                records[name].append(
                    record | parser.language.scorer.count(row["query"], record["query"])
                )
    return {name: summary(each) for name, each in records.items()}


if __name__ == "__main__":
    scorers = {f.__name__: f for f in (spider_dev, bikes, dialogues, clinic_curve, held_out_curve)}
    main(__doc__, scorers, "results/sql.json")
