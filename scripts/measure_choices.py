"""Measures asking back, with a simulated user who picks the right choice whenever there is one.

python scripts/measure_choices.py PAIRS.jsonl [--model pretrained:sql] [--every 10]

Each line of the file has a `question`, a `query` and a `database`, which is a path from the file's
folder. An answer is right if its rows have each of the gold query's columns, in any order. Pairs
whose gold answer is empty or zero are left out, since a wrong query can match those. The user never
doubts an answer that is shown without a question back, so a wrong one counts as wrong.
"""

import argparse
import itertools
import json
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from my_library import load
from my_library.parsing.offers import holds


def _rounded(rows: list[list[Any]]) -> list[list[Any]]:
    return [[round(c, 4) if isinstance(c, float) else c for c in row] for row in rows]


def is_right(gold: list[list[Any]], record: dict[str, Any]) -> bool:
    return "answer" in record and holds(_rounded(record["answer"]), _rounded(gold))


def outcome(parser: Any, question: str, gold: list[list[Any]]) -> dict[str, Any]:
    record = parser.predict(question)
    fields = {"question": question, "query": record["query"]}
    if not record["abstained"]:
        return fields | {"outcome": "right at once" if is_right(gold, record) else "wrong at once"}
    if not record.get("choices"):
        return fields | {"outcome": "declined", "reason": record["reason"]}
    places = range(len(record["choices"]))
    picked = next((e for e in places if is_right(gold, parser.choose(record, e))), None)
    return fields | {
        "outcome": "no right choice" if picked is None else "right after a choice",
        "clarification": record["clarification"],
        "labels": [each["label"] for each in record["choices"]],
        "picked": picked,
    }


def outcomes(args: argparse.Namespace) -> Iterator[dict[str, Any]]:
    pairs = [json.loads(line) for line in args.pairs.read_text("utf-8").splitlines()][:: args.every]
    pairs.sort(key=lambda pair: pair["database"])
    for database, own in itertools.groupby(pairs, lambda pair: pair["database"]):
        parser = load(args.model, database=str(args.pairs.parent / database), today=args.today)
        for pair in own:
            gold = parser.language.run(pair["query"]).get("answer")
            if gold not in (None, [], [[0]], [[None]]):
                yield {"database": database} | outcome(parser, pair["question"], gold)


def summary(counts: Counter[str]) -> dict[str, Any]:
    total = counts.total()
    solved = (counts["right at once"] + counts["right after a choice"]) / total
    return {
        "questions": total,
        "right_at_once_or_after_one_choice": round(solved, 3),
        "standard_error": round(math.sqrt(solved * (1 - solved) / total), 3),
        "asked_for_a_choice": round(
            (counts["right after a choice"] + counts["no right choice"]) / total, 3
        ),
        "outcomes": dict(counts.most_common()),
    }


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("pairs", type=Path)
    options.add_argument("--model", default="pretrained:sql")
    options.add_argument("--today", help='the date from which "last month" is counted')
    options.add_argument("--every", type=int, default=1, help="take only every so many pairs")
    options.add_argument("--details", type=Path, help="a file for each question's outcome")
    args, counts = options.parse_args(), Counter[str]()
    with ExitStack() as stack:
        details = args.details and stack.enter_context(args.details.open("w", encoding="utf-8"))
        for each in outcomes(args):
            counts[each["outcome"]] += 1
            if details:
                print(json.dumps(each, ensure_ascii=False), file=details)
    print(json.dumps(summary(counts), indent=1))


if __name__ == "__main__":
    main()
