"""Measures the inference of keys on databases that it wasn't fitted on, with their keys removed.

python scripts/measure_keys.py [--execution MODEL] [--pairs FILE] writes results/keys.json.
"""

import argparse
import json
import tempfile
from pathlib import Path
from statistics import fmean

import keyless

from my_library import load
from my_library.data.sources import locate
from my_library.sql.database.discovery import discover
from my_library.sql.engines import open_engine

RESULTS = Path("results/keys.json")


def inference(pairs: str, folder: Path) -> dict:
    groups = keyless.queries_by_database(pairs)
    truths = {path: keyless.truth_of(path, queries) for path, queries in groups.items()}
    scores = {}
    for naming in keyless.NAMINGS:
        for has_primary_keys in (True, False):
            results = []
            for path, truth in truths.items():
                target = folder / f"{path.stem} {naming} {has_primary_keys}.sqlite"
                old = keyless.copy(path, target, naming, has_primary_keys)
                inferred = discover(open_engine(str(target))).inferred_keys
                results.append(({(old[a], old[b]) for a, b in inferred}, truth))
            name = naming if has_primary_keys else f"{naming}, no primary keys"
            scores[name] = keyless.scores(results)
    return scores


def execution(model: str, pairs: str, folder: Path, most: int | None) -> dict:
    """The share of right answers with the declared keys, and without foreign keys."""
    records = [json.loads(each) for each in locate(pairs).read_text("utf-8").splitlines()]
    right: dict[str, list[float]] = {"declared": [], "inferred": []}
    for name in dict.fromkeys(each["database"] for each in records):
        asked = [each for each in records if each["database"] == name][:most]
        path = keyless.path_of(name, pairs)
        keyless.copy(path, target := folder / path.name)
        for keys, database in (("declared", path), ("inferred", target)):
            parser = load(model, database=str(database))
            answers = parser.predict_batch_json([{"question": each["question"]} for each in asked])
            right[keys] += (
                parser.language.scorer.count(gold["query"], answer["query"])["execution"]
                for gold, answer in zip(asked, answers, strict=True)
            )
    shares = {keys: round(fmean(each), 4) for keys, each in right.items()}
    return {"questions": len(right["declared"]), **shares}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", default="spider:dev", help="JSON lines that name databases")
    parser.add_argument("--execution", metavar="MODEL", help="also ask this parser the questions")
    parser.add_argument("--most", type=int, help="of each database's questions")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scores = {"keys": inference(options.pairs, Path(folder))}
        if options.execution:
            scores["execution"] = execution(
                options.execution, options.pairs, Path(folder), options.most
            )
    print(json.dumps(scores, indent=2))
    name = options.pairs if ":" in options.pairs else Path(options.pairs).parent.name
    earlier = json.loads(RESULTS.read_bytes()) if RESULTS.exists() else {}
    RESULTS.write_text(json.dumps(earlier | {name: scores}, indent=2) + "\n")


if __name__ == "__main__":
    main()
