"""`allennlp ask` as a whole command, on wide and on long databases, and teaching it."""

import csv
import json
import os
import runpy
import sqlite3
import statistics
import subprocess
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path
from unittest import mock

from huggingface_hub.constants import HF_HUB_CACHE

from benchmarks.exports import ALLENNLP, PEAK_OF
from benchmarks.measuring import Settings
from my_library.languages import create_language
from my_library.runtime.assembling import prepared
from my_library.sql.synthesis import businesses

WITH_ROWS = """
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {})
INSERT INTO Client SELECT NULL, 'Name ' || hex(randomblob(5)), 'Town ' || (i % 5000),
'Land ' || (i % 50), NULL, 1600000000 + i FROM n"""


def _bikes(path: Path, tables: int = 0, rows: int = 0) -> Path:
    """The example's seven tables, among those of invented businesses."""
    runpy.run_path("examples/bikes/make_database.py")["make"](path)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        count, names = 7, sorted(businesses.BUSINESSES, reverse=True)
        for number in range(tables):
            businesses.make(names[number % len(names)], number, other := Path(f"{path}.{number}"))
            connection.execute("ATTACH ? AS other", [str(other)])
            listed = connection.execute("SELECT name FROM other.sqlite_master WHERE type = 'table'")
            for (name,) in listed.fetchall()[: tables - count]:
                connection.execute(
                    f'CREATE TABLE "b{number}_{name}" AS SELECT * FROM other."{name}"'
                )
                count += 1
            connection.execute("DETACH other")
            if count >= tables:
                break
        if rows:
            connection.execute(WITH_ROWS.format(rows))
    return path


def _questions() -> list[str]:
    with open("examples/bikes/dev.csv", encoding="utf-8") as file:
        return [row["question"] for row in csv.DictReader(file)]


def _asked(database: Path, questions: list[str]) -> dict:
    command = [*PEAK_OF, *ALLENNLP, "ask", database, "--output-format", "json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    start, seconds, records = time.perf_counter(), [], []
    with subprocess.Popen(command, text=True, bufsize=1, **pipes) as process:
        for question in questions:
            print(question, file=process.stdin)
            records.append(json.loads(process.stdout.readline()))
            seconds.append(time.perf_counter() - start)
            start = time.perf_counter()
        process.stdin.close()
        peak = int(process.stdout.read())
    engine, added = create_language("sql", {"database": str(database)}), []
    for record, whole in zip(records[1:], seconds[1:], strict=True):
        start = time.perf_counter()
        engine.run(record["query"])
        added.append(whole - (time.perf_counter() - start))
    return {
        "seconds_to_first": round(seconds[0], 2),
        "median_milliseconds": round(1000 * statistics.median(seconds[1:])),
        "median_milliseconds_added": round(1000 * statistics.median(added)),
        "errors": sorted({each["error"] for each in records if "error" in each}),
        "peak_megabytes": round(peak / 2**10),
    }


def tables(settings: Settings) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        databases = {n: _bikes(Path(folder, f"{n}.sqlite"), tables=n) for n in (20, 50, 500)}
        _asked(databases[20], _questions()[:2])  # it may have to prepare the model
        return {
            f"tables_{n}": _asked(each, _questions()[: settings.limit])
            for n, each in databases.items()
        }


@contextmanager
def _writing(database: Path):
    """Commits five times a second, and lists how long each commit waited."""
    waits, stop = [], threading.Event()

    def write() -> None:
        with closing(sqlite3.connect(database, 600, isolation_level=None)) as connection:
            connection.execute("PRAGMA synchronous = OFF")
            while not stop.wait(0.2):
                start = time.perf_counter()
                connection.execute("UPDATE Outlet SET Rent = Rent + 1")
                waits.append(time.perf_counter() - start)

    (writer := threading.Thread(target=write)).start()
    yield waits
    stop.set()
    writer.join()


def own_cache(folder: str):
    """The index of a large table is large, and shouldn't be left in the user's cache."""
    return mock.patch.dict(os.environ, XDG_CACHE_HOME=folder, HF_HUB_CACHE=HF_HUB_CACHE)


def rows(settings: Settings, count: int) -> dict:
    """The writer is timed while the index is built. The first question's own query is short."""
    of_small_tables = [q for q in _questions() if "bike" in q or "model" in q]
    with tempfile.TemporaryDirectory() as folder, own_cache(folder):
        database = _bikes(Path(folder, "long.sqlite"), rows=settings.limit or count)
        prepared("pretrained:sql")
        first, later = (_asked(database, of_small_tables[:2] + _questions()[:20]) for _ in range(2))
        with _writing(database) as waits:
            language = create_language("sql", {"database": str(database)})
            for _ in range(10):
                language.question("Is Zed Quillon a client?")
                time.sleep(2)
    return later | {
        "seconds_to_first_ever": first["seconds_to_first"],
        "writers_longest_wait": round(max(waits), 3),
    }


def teaching(settings: Settings) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        database, data = _bikes(Path(folder, "20.sqlite"), tables=20), Path(folder, "pairs.csv")
        language = create_language("sql", {"database": str(database), "today": "2024-12-15"})
        pairs = language.files.read_pairs("examples/bikes/dev.csv")
        pairs += language.recombiner(pairs).sample("value", (settings.limit or 200) - len(pairs))
        with data.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("question", "query"), *pairs])
        overrides = json.dumps({"database": str(database), "train_data_path": str(data)})
        start = time.perf_counter()
        command = [
            *ALLENNLP,
            "train",
            "jsonnet/sql.jsonnet",
            "-s",
            f"{folder}/run",
            "-o",
            overrides,
        ]
        subprocess.run(command, check=True, capture_output=True)
        return {"pairs": len(pairs), "seconds": round(time.perf_counter() - start)}
