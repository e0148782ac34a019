"""`allennlp ask` with ten million rows on each engine, beside the engine's own time."""

import json
import runpy
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace

import duckdb

from benchmarks.exports import ALLENNLP, PEAK_OF
from benchmarks.measuring import Settings
from my_library.runtime.assembling import prepared

# Each engine's way to count from 1, as `i`.
_SERIES = {
    "duckdb": "generate_series(1, {}) AS series(i)",
    "postgresql": "generate_series(1, {}) AS series(i)",
    "mysql": "(SELECT seq AS i FROM seq_1_to_{}) AS series",
    "spark": "(SELECT id + 1 AS i FROM range({})) AS series",
}
NAMES = list(_SERIES)
_CLIENTS = """INSERT INTO "Client" SELECT 1000 + i, concat('Name ', i), concat('Town ', i % 5000),
concat('Land ', i % 50), NULL, 1600000000 + i FROM {}"""
QUESTIONS = [
    "How many clients do we have?",
    "Number of clients in each country",
    "How many clients are in Germany?",
    "What is the most expensive bike?",
    "Which country has the most clients?",
    "Average invoice total by payment method",
    "How many clients live in Utrecht?",
    "Total of the invoices in 2023",
    "How many clients have no phone?",
    "List the clients in Land 7",
]


def _answers(address: str) -> Iterator[tuple[dict, float] | int]:
    """Each record with its seconds, and then the peak of memory."""
    options = ["--output-format=json", "--min-accuracy=0", "--max-seconds=120"]
    command = [*PEAK_OF, *ALLENNLP, "ask", address, *options]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    start = time.perf_counter()
    with subprocess.Popen(command, text=True, bufsize=1, **pipes) as process:
        for question in QUESTIONS:
            print(question, file=process.stdin)
            yield json.loads(process.stdout.readline()), time.perf_counter() - start
            start = time.perf_counter()
        process.stdin.close()
        yield int(process.stdout.read())


def _own_seconds(connection, record: dict) -> float:
    """Through the bare driver, for as many rows as we showed."""
    query, start = record["query"], time.perf_counter()
    if record.get("more_rows") and "LIMIT" not in query:
        query += f" LIMIT {len(record['answer']) + 1}"
    getattr(connection.execute(query), "fetchall", list)()
    return time.perf_counter() - start


def ten_million_rows(name: str, settings: Settings) -> dict:
    servers = SimpleNamespace(**runpy.run_path("tests/sql/servers.py"))
    prepared("pretrained:sql")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        runpy.run_path("examples/bikes/make_database.py")["make"](folder / "bikes.sqlite")
        if name == "duckdb":
            address = str(folder / "bikes.duckdb")
            connection = duckdb.connect(address)
        else:
            start = {"postgresql": servers.postgres, "mysql": servers.mariadb}.get(name)
            server = stack.enter_context((start or servers.spark)())
            address = server.address("bikes")
            connection = stack.enter_context(closing(server.make("bikes")))
        for table in servers.tables_of(folder / "bikes.sqlite"):
            for statement in servers.statements(table, name):
                connection.execute(statement)
        clients = _CLIENTS.format(_SERIES[name].format(settings.limit or 10**7))
        connection.execute(clients.replace('"', "") if name in ("mysql", "spark") else clients)
        if name == "postgresql":
            connection.execute("VACUUM ANALYZE")
        if name == "duckdb":
            connection.close()  # a writer keeps other programs out
            connection = stack.enter_context(duckdb.connect(address, read_only=True))
        *answers, peak = _answers(address)
        answered = [(record, seconds) for record, seconds in answers if "answer" in record]
        own = [_own_seconds(connection, record) for record, _ in answered]
    added = [seconds - each for (_, seconds), each in zip(answered, own, strict=True)]
    is_first_answered = "answer" in answers[0][0]
    later = added[is_first_answered:]
    return {
        "seconds_added_to_first": round(added[0], 2) if is_first_answered else None,
        "median_milliseconds_added": round(1000 * statistics.median(later)),
        "most_milliseconds_added": round(1000 * max(later)),
        "milliseconds_added": [round(1000 * each) for each in added],
        "engines_median_milliseconds": round(1000 * statistics.median(own)),
        "answered": f"{len(answered)} of {len(answers)}",
        "errors": sorted({record["error"] for record, _ in answers if "error" in record}),
        "peak_megabytes": round(peak / 2**10),
    }
