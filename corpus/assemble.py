"""Gathers all that pretrained:sql learns from, as JSON lines that each name their database.

python corpus/assemble.py FOLDER

The parser's first round trains on `first.jsonl`. The databases of `later.jsonl` are new to it then,
so its mistakes there can train the checker. The second round has both, as `second.jsonl`. The third
has the pairs of `phrasing/`, and some earlier ones. No round has the databases of
`validation.jsonl`, which chooses an epoch, and `calibration.jsonl`, which fits the confidence.
"""

import json
import random
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

import bird
from make_databases import CORPUS, make_database

from my_library.data.corpora import spider_databases
from my_library.data.sources import locate

# People try these samples first, so no copy of them is learnt from.
LEFT_OUT = {"sakila_1", "chinook_1", "store_1", "retail_world", "movie_3", "superstore"}
_CHANGES_OF_SUBJECT = 0.12  # the share of plain questions that are also asked after others
_VALIDATED, _CALIBRATED = 600, 3200
_REPLAYED = 8000  # rows of the second round that the third has again, so that it forgets less


def lines_of(name: str) -> list[dict]:
    return list(map(json.loads, locate(name).read_text("utf-8").splitlines()))


def turn(row: dict) -> dict:
    return {"question": row["question"], "query": row["query"]}


def written(pairs: Path, database: Path) -> Iterator[dict]:
    """A line that starts with + builds on the one before, and one with ~ changes the subject."""
    history: list[dict] = []
    for line in pairs.read_text("utf-8").splitlines():
        question, query = line.split("\t")
        mark = question[0] if question[:2] in ("+ ", "~ ") else ""
        row = {
            "question": question.removeprefix(f"{mark} "),
            "query": query,
            "database": str(database),
        }
        history = history if mark else []
        if mark == "~" and history:
            yield row | {"history": history, "changes_subject": True}
        yield row | {"history": history} if mark == "+" and history else row
        history = history if query.startswith("MISSING ") else [*history, turn(row)]


def with_changes_of_subject(rows: list[dict], draw: random.Random) -> Iterator[dict]:
    """In real use most questions follow others, and one that builds on the last may follow any."""
    plain = [e for e in rows if "history" not in e and not e["query"].startswith("MISSING ")]
    for row in rows:
        others = [
            turn(e) for e in draw.sample(plain, min(draw.randint(1, 3), len(plain))) if e is not row
        ]
        if "history" in row and draw.random() < 0.4:
            row = row | {"history": others[:2] + row["history"]}
        yield row
        if "history" not in row and others and draw.random() < _CHANGES_OF_SUBJECT:
            yield row | {"history": others, "changes_subject": True}


def sources(folder: Path) -> Iterator[tuple[str, str, list[dict]]]:
    """Each database's rows, after their source and the part that they are in."""
    first = (CORPUS / "first_round.txt").read_text("utf-8").split()
    for name in sorted(each.stem for each in CORPUS.glob("*.tsv")):
        database = make_database(name, folder)
        rows = list(written(CORPUS / f"{name}.tsv", database))
        rows = list(with_changes_of_subject(rows, random.Random(name)))
        is_held_out = zlib.crc32(name.encode()) % 9 == 0
        yield "written", "held_out" if is_held_out else "first" if name in first else "later", rows
        if not is_held_out and (pairs := CORPUS / "phrasing" / f"{name}.tsv").exists():
            yield "written", "phrasing", list(written(pairs, database))
    for place, (name, rows) in enumerate(bird.databases(folder)):
        if name not in LEFT_OUT:
            yield "bird", "held_out" if place % 7 == 3 else "first", rows
    for source, name in (("spider", "spider:train"), ("cosql", "cosql:train")):
        for row in lines_of(name):
            database = row["database"].partition(":")[2]
            if database not in LEFT_OUT:
                yield (
                    source,
                    "held_out" if database in spider_databases.HELD_OUT else "first",
                    [row],
                )


def main(folder: Path) -> None:
    (folder / "databases").mkdir(parents=True, exist_ok=True)
    parts: dict[str, list[dict]] = {"first": [], "later": [], "phrasing": [], "held_out": []}
    for source, part, rows in sources((folder / "databases").absolute()):
        parts[part] += [row | {"source": source} for row in rows]
    held_out = [row for row in parts.pop("held_out") if "changes_subject" not in row]
    random.Random(0).shuffle(held_out)
    parts |= {"validation": held_out[:_VALIDATED], "calibration": held_out[:_CALIBRATED]}
    parts["second"] = parts["first"] + parts["later"]
    phrasing, new = parts.pop("phrasing"), {row["database"] for row in parts["later"]}
    parts["third"] = phrasing + random.Random(0).sample(parts["second"], _REPLAYED)
    parts["later"] = parts["later"] + [row for row in phrasing if row["database"] in new]
    for part, rows in parts.items():
        rows = sorted(rows, key=lambda row: row["database"])
        (folder / f"{part}.jsonl").write_text("".join(f"{json.dumps(e)}\n" for e in rows), "utf-8")
        print(f"{part}: {len(rows):,} rows")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
