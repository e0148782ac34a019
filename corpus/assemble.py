"""Gathers all that pretrained:sql learns from, as JSON lines that each name their database.

python corpus/assemble.py FOLDER

Each of the parser's six rounds has a file. The first has the databases of `first_databases.txt`,
and those by people. The second adds those of `later_databases.txt`, the third and the fourth the
pairs of `phrasing/`, and the fifth all other databases but those of `analysts_databases.txt`, which
the sixth adds. The checker learns from the fourth round's beams for `checked.jsonl` and
`checked_last.jsonl`, most of which is new to that round. No round has the databases of
`calibration.jsonl`, which fits the confidence. The files of validation are parts of it.
"""

import json
import random
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import bird
from make_databases import CORPUS, make_database

from my_library.data.corpora import spider_databases
from my_library.data.sources import locate

# People try these samples first, so no copy of them is learnt from.
LEFT_OUT = {"sakila_1", "chinook_1", "store_1", "retail_world", "movie_3", "superstore"}
_NO_QUESTION = "I AM GPT"  # in the place of some of CoSQL's turns
_CHANGES_OF_SUBJECT = 0.12  # the share of plain questions that are also asked after others
_CHECKED_AGAIN = {"written": 8000, "spider": 6000, "cosql": 2000, "bird": 1500}
_CALIBRATED = {"written": 2900, "spider": 900, "cosql": 500, "bird": 200}


def lines_of(name: str) -> list[dict]:
    return list(map(json.loads, locate(name).read_text("utf-8").splitlines()))


def listed(part: str) -> list[str]:
    return (CORPUS / f"{part}_databases.txt").read_text("utf-8").split()


def drawn(rows: list[dict], count: int) -> list[dict]:
    return random.Random(0).sample(rows, min(count, len(rows)))


def of_each_source(rows: list[dict], counts: dict[str, int]) -> list[dict]:
    own = ([row for row in rows if row["source"] == source] for source in counts)
    return [
        row for some, count in zip(own, counts.values(), strict=True) for row in drawn(some, count)
    ]


def on_one_subject(rows: list[dict]) -> list[dict]:
    return [row for row in rows if "changes_subject" not in row]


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
    part_of = {name: part for part in ("first", "later", "analysts") for name in listed(part)}
    for name in sorted(each.stem for each in CORPUS.glob("*.tsv")):
        database = make_database(name, folder)
        rows = list(written(CORPUS / f"{name}.tsv", database))
        rows = list(with_changes_of_subject(rows, random.Random(name)))
        part, is_held_out = part_of.get(name, "last"), zlib.crc32(name.encode()) % 9 == 0
        held_out = "held_out_analysts" if part == "analysts" else "held_out"
        yield "written", held_out if is_held_out else part, rows
        if not is_held_out and (pairs := CORPUS / "phrasing" / f"{name}.tsv").exists():
            yield "written", "phrasing", list(written(pairs, database))
    for place, (name, rows) in enumerate(bird.databases(folder)):
        if name not in LEFT_OUT:
            yield "bird", "held_out" if place % 7 == 3 else "first", rows
    for source, name in (("spider", "spider:train"), ("cosql", "cosql:train")):
        for row in lines_of(name):
            database = row["database"].partition(":")[2]
            if database not in LEFT_OUT and _NO_QUESTION not in json.dumps(row):
                yield (
                    source,
                    "held_out" if database in spider_databases.HELD_OUT else "first",
                    [row],
                )


def main(folder: Path) -> None:
    (folder / "databases").mkdir(parents=True, exist_ok=True)
    given: dict[str, list[dict]] = defaultdict(list)
    for source, part, rows in sources((folder / "databases").absolute()):
        given[part] += [row | {"source": source} for row in rows]
    first, later, phrasing, last = (given[e] for e in ("first", "later", "phrasing", "last"))
    analysts, held_out_analysts = given["analysts"], on_one_subject(given["held_out_analysts"])
    calibration = of_each_source(on_one_subject(given["held_out"]), _CALIBRATED)
    checked = last + of_each_source(first + later + phrasing, _CHECKED_AGAIN)
    parts = {
        "first": first,
        "second": first + later,
        # These have some earlier rows again, so that they forget less.
        "third": phrasing + drawn(first + later, 8000),
        "fourth": phrasing + drawn(first + later, 24_000),
        "fifth": (fifth := first + later + phrasing + last),
        "sixth": analysts + drawn(fifth, 16_000),
        "checked": on_one_subject(checked),
        "checked_last": on_one_subject(analysts),
        "calibration": calibration + held_out_analysts,
        "validation": drawn(calibration, 600),
        "last_validation": drawn(calibration, 600) + drawn(held_out_analysts, 300),
    }
    for part, rows in parts.items():
        rows = sorted(rows, key=lambda row: row["database"])
        (folder / f"{part}.jsonl").write_text("".join(f"{json.dumps(e)}\n" for e in rows), "utf-8")
        print(f"{part}: {len(rows):,} rows")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
