"""On a large table, a question's other readings are run only if its answer depends on them."""

import math
import sqlite3
from contextlib import closing

import pytest

from my_library import load
from my_library.common.calibration import verdict
from my_library.parsing.decoding import Parse

COUNTS = "SELECT COUNT(*) FROM {0}", "SELECT COUNT(DISTINCT amount) FROM {0}"


@pytest.fixture(scope="module")
def parser(pretrained, tmp_path_factory):
    path = tmp_path_factory.mktemp("rivals") / "till.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("""
            CREATE TABLE sales AS WITH RECURSIVE n(amount) AS
                (SELECT 1 UNION ALL SELECT amount + 1 FROM n WHERE amount < 250000) SELECT * FROM n;
            CREATE TABLE refunds AS SELECT * FROM sales LIMIT 9;
            CREATE VIEW takings AS SELECT * FROM sales;
        """)
    return load("pretrained:sql", database=str(path), max_seconds=120)


@pytest.mark.parametrize(
    ("table", "threshold", "share"),
    [("sales", 0.5, 0.6), ("takings", 0.5, 0.6), ("sales", 0.8, 0.9), ("refunds", 0.5, 0.9)],
)
def test_a_costly_rival_is_run_only_to_save_an_answer(parser, monkeypatch, table, threshold, share):
    sql, decoding = parser.language, parser.decoding
    monkeypatch.setattr(decoding, "rate", lambda found: verdict(found.share, True, threshold, ""))
    monkeypatch.setattr(decoding.rater, "preference", lambda signs: 0.0)
    asked = sql.question(f"How many {table}?")
    beam = [
        Parse(sql.candidate_of(sql.targets.parse(query.format(table)), asked), math.log(chance))
        for query, chance in zip(COUNTS, (0.6, 0.3), strict=True)
    ]
    parsed = decoding.decide(beam, {"asked": asked})
    assert parsed.evidence.share == pytest.approx(share)
    assert ("answer" in parsed.runs.if_free(beam[1])) == (share == 0.9)


@pytest.mark.parametrize(("divisor", "queries"), [(50, 1), (500, 2)])
def test_a_few_rows_that_tie_take_one_query(parser, monkeypatch, divisor, queries):
    sql, asked = parser.language, []
    execute = sql.engine.execute
    monkeypatch.setattr(sql.engine, "execute", lambda *a: asked.append(a) or execute(*a))
    rest = f"amount % {divisor}"
    query = f"SELECT {rest}, COUNT(*) FROM sales GROUP BY {rest} ORDER BY COUNT(*) DESC LIMIT 1"
    found = sql.candidate_of(sql.targets.parse(query))
    assert sorted(found.run()["answer"]) == [[each, 250000 / divisor] for each in range(divisor)]
    assert len(asked) == queries and "RANK()" in found.query
