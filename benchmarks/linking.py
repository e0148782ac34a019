"""What finding a question's values costs on a table of a million rows."""

import multiprocessing
import random
import resource
import sqlite3
import statistics
import string
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from my_library.languages import create_language

ROWS = 1_000_000


def _make(path: Path, count: int) -> list[str]:
    """Every name and address differs. It gives questions about some of them."""
    generator = random.Random(0)

    def word() -> str:
        return "".join(generator.choices(string.ascii_lowercase, k=7)).title()

    cities = [word() for _ in range(5000)]
    rows = (
        (f"{word()} {word()}", f"{word()}@example.com", generator.choice(cities), number % 90)
        for number in range(count)
    )
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE people (name TEXT, email TEXT, city TEXT, age INTEGER)")
        connection.executemany("INSERT INTO people VALUES (?, ?, ?, ?)", rows)
        asked = connection.execute("SELECT name, city FROM people ORDER BY email LIMIT 200")
        return [f"Is {name.lower()} in {city} older than 30?" for name, city in asked]


def _measure(path: Path, questions: list[str]) -> dict:
    start = time.perf_counter()
    language = create_language("sql", {"database": str(path)})
    language.question("Who is over 20?")
    times = [time.perf_counter() - start]
    for question in questions:
        start = time.perf_counter()
        assert sum(bool(each.links) for each in language.question(question).links) == 2
        times.append(time.perf_counter() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    if (status := Path("/proc/self/status")).exists():  # there, the other counts the parent's too
        peak = int(status.read_text().partition("VmHWM:")[2].split()[0])
    return {
        "index_seconds": round(times[0], 1),
        "peak_megabytes": round(peak / (2**20 if sys.platform == "darwin" else 2**10)),
        "milliseconds_per_question": round(1000 * statistics.fmean(times[1:]), 2),
    }


def million_rows(settings) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "people.sqlite")
        questions = _make(path, settings.limit or ROWS)
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            return pool.apply(_measure, (path, questions))
