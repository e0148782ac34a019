"""Makes the databases of the model-written corpus, and checks that its queries give rows.

python corpus/make_databases.py FOLDER [NAME ...]
"""

import datetime
import random
import sqlite3
import statistics
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

CORPUS = Path(__file__).parent
_FIRST_NAMES = """Ada Amir Ana Ben Bianca Carl Chen Dara Diego Elif Emma Farid Fiona Gus Hana Ian
Jamal Julia Kai Kofi Lena Luis Maya Mei Nils Nora Omar Olga Pablo Priya Rosa Sam Sven Tara Tom Uma
Victor Wendy Yuki Zoe"""
_LAST_NAMES = """Abbott Adeyemi Baker Berg Castro Chowdhury Dubois Evans Fischer Garcia Haddad Ito
Jensen Kaplan Kim Kowalski Larsen Lopez Mensah Moreau Murphy Nguyen Novak Okafor Olsen Patel Quinn
Rossi Santos Schmidt Silva Tanaka Turner Usman Varga Walsh Weber Young Zhang"""


class _Percentile:
    def __init__(self):
        self.values, self.percent = [], 50

    def step(self, value, percent=50):
        self.percent = percent
        if value is not None:
            self.values.append(float(value))

    def finalize(self):
        if len(self.values) < 2:
            return next(iter(self.values), None)
        return statistics.quantiles(self.values, n=100, method="inclusive")[self.percent - 1]


def _add_functions(connection: sqlite3.Connection, draw: random.Random) -> None:
    def moment(first: str, last: str) -> datetime.datetime:
        start, end = map(datetime.datetime.fromisoformat, (first, last))
        return start + (end - start) * draw.random()

    firsts, lasts = _FIRST_NAMES.split(), _LAST_NAMES.split()
    functions = {
        "pick": lambda *options: draw.choice(options),
        "nth": lambda place, *options: options[(place - 1) % len(options)],
        "whole": draw.randint,
        "amount": lambda low, high: round(draw.uniform(low, high), 2),
        "chance": lambda share: int(draw.random() < share),
        "day": lambda first, last: f"{moment(first, last):%Y-%m-%d}",
        "moment": lambda first, last: f"{moment(first, last):%Y-%m-%d %H:%M:%S}",
        "first_name": lambda: draw.choice(firsts),
        "last_name": lambda: draw.choice(lasts),
        "person": lambda: f"{draw.choice(firsts)} {draw.choice(lasts)}",
    }
    for name, function in functions.items():
        connection.create_function(name, -1, function)


def make_database(name: str, folder: Path) -> Path:
    path = folder / f"{name}.sqlite"
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        _add_functions(connection, random.Random(name))
        connection.executescript("PRAGMA synchronous = OFF; CREATE TEMP TABLE n (i)")
        connection.executemany("INSERT INTO n VALUES (?)", ((i,) for i in range(1, 2001)))
        connection.executescript((CORPUS / f"{name}.sql").read_text("utf-8"))
    return path


def faults(pairs: Path, database: Path) -> Iterator[str]:
    with closing(sqlite3.connect(database)) as connection:
        connection.create_aggregate("median", 1, _Percentile)
        connection.create_aggregate("percentile", 2, _Percentile)
        for number, line in enumerate(pairs.read_text("utf-8").splitlines(), 1):
            question, _, query = line.partition("\t")
            cause = None
            if not query:
                cause = "no tab parts the question from its query"
            elif query.startswith("MISSING "):
                if query.removeprefix("MISSING ").lower() not in question.lower():
                    cause = "the question lacks the words that are blamed"
            else:
                try:
                    if connection.execute(query).fetchall() in ([], [(None,)], [(0,)]):
                        cause = "the answer is empty or zero, which a wrong query can match"
                except sqlite3.Error as error:
                    cause = str(error)
            if cause:
                yield f"{pairs.relative_to(CORPUS)}, line {number}: {cause}: {question}"


def main() -> None:
    folder, names = Path(sys.argv[1]), sys.argv[2:] or sorted(p.stem for p in CORPUS.glob("*.sql"))
    folder.mkdir(parents=True, exist_ok=True)
    made = {name: make_database(name, folder) for name in names}
    files = ((pairs, name) for name in names for pairs in CORPUS.glob(f"**/{name}.tsv"))
    found = [fault for pairs, name in files for fault in faults(pairs, made[name])]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
