"""The first answer on a large CSV file, beside DuckDB's own reading of it."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import duckdb

from benchmarks.asking import own_cache
from benchmarks.exports import ALLENNLP
from benchmarks.measuring import Settings
from my_library.runtime.assembling import prepared

_ROWS = 1_500_000  # about 100 MB
_SALES = """
SELECT i AS order_id, DATE '2020-01-01' + CAST(hash(i) % 1500 AS INTEGER) AS order_date,
'Customer ' || hash(i, 1) % 50000 AS customer,
['North', 'South', 'East', 'West'][i % 4 + 1] AS region,
'Product ' || hash(i, 2) % 800 AS product, hash(i, 3) % 20 + 1 AS quantity,
hash(i, 4) % 100000 / 100 AS amount, hash(i, 5) % 30 / 100 AS discount FROM range({}) AS rows(i)"""
_PEER = """
import duckdb, sys
duckdb.execute("SET enable_progress_bar = false")
duckdb.execute("CREATE TABLE sales AS FROM read_csv(?)", sys.argv[1:])
print(duckdb.execute("SELECT sum(quantity) FROM sales").fetchone()[0])"""


def _timed(*command: object) -> tuple[float, str]:
    start = time.perf_counter()
    output = subprocess.run(list(map(str, command)), check=True, capture_output=True).stdout
    return round(time.perf_counter() - start, 2), output.decode()


def large_file(settings: Settings) -> dict:
    """Each is a whole command. The peer loads the table and runs the query that is asked for."""
    with tempfile.TemporaryDirectory() as folder, own_cache(folder):
        path = Path(folder, "sales.csv")
        duckdb.sql(_SALES.format(settings.limit or _ROWS)).write_csv(str(path))
        prepared("pretrained:sql")
        peer, total = _timed(sys.executable, "-c", _PEER, path)
        command = (*ALLENNLP, "ask", path, "What is the total quantity?", "--output-format", "json")
        (first, record), (second, again) = _timed(*command), _timed(*command)
        answers = [json.loads(each).get("answer") for each in (record, again)]
        return {
            "megabytes": round(path.stat().st_size / 10**6),
            "seconds": {"peer": peer, "first": first, "second": second},
            "times_the_peer": round(first / peer, 1),
            "is_right": answers == [[[int(total)]]] * 2,
        }
