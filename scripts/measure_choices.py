"""Measures asking back, with a simulated user who picks the right choice whenever there is one.

python scripts/measure_choices.py PAIRS.jsonl [--model pretrained:sql] [--every 10]

Each line of the file has a `question`, a `query` and a `database`, which is a path from the file's
folder. An answer is right if its rows have each of the gold query's columns, in any order, or
if it gives all that tie for a first place of which the gold query gives one. Pairs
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
from my_library.common.answers import holds


def _rounded(rows: list[list[Any]]) -> list[list[Any]]:
    """A gold query may do its arithmetic in another order, or with less precision."""
    return [[round(c, 4) if isinstance(c, float) else c for c in row] for row in rows]


def is_right(language: Any, gold: str, query: str) -> bool:
    expected, found = language.run(gold)["answer"], language.run(query).get("answer")
    return found is not None and (
        holds(_rounded(found), _rounded(expected)) or language.same_answer(gold, query)
    )


def outcome(parser: Any, question: str, gold: str) -> dict[str, Any]:
    record = parser.predict(question)
    fields = {name: record[name] for name in ("question", "query", "confidence")}
    fields |= {"gold": gold, "is_right": is_right(parser.language, gold, record["query"])}
    if not record["abstained"]:
        return fields | {"outcome": "right at once" if fields["is_right"] else "wrong at once"}
    if not record.get("choices"):
        return fields | {"outcome": "declined", "reason": record["reason"]}
    queries = enumerate(each["query"] for each in record["choices"])
    picked = next((i for i, each in queries if is_right(parser.language, gold, each)), None)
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
                yield {"database": database} | outcome(parser, pair["question"], pair["query"])


def summary(counts: Counter[str], right: int) -> dict[str, Any]:
    total, shown = counts.total(), counts["right at once"] + counts["wrong at once"]
    solved = (counts["right at once"] + counts["right after a choice"]) / total
    return {
        "questions": total,
        "execution": round(right / total, 3),
        "share_shown": round(shown / total, 3),
        "right_of_shown": round(counts["right at once"] / max(shown, 1), 3),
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
    args, counts, right = options.parse_args(), Counter[str](), 0
    with ExitStack() as stack:
        details = args.details and stack.enter_context(args.details.open("w", encoding="utf-8"))
        for each in outcomes(args):
            counts[each["outcome"]] += 1
            right += each["is_right"]
            if details:
                print(json.dumps(each, ensure_ascii=False), file=details)
    print(json.dumps(summary(counts, right), indent=1))


if __name__ == "__main__":
    main()
