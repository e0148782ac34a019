import shutil
import sqlite3
from contextlib import closing

import pytest

from my_library.languages import create_language


def test_only_a_select_runs_and_no_file_changes(allennlp, clinic, tmp_path):
    database = shutil.copy(clinic, tmp_path / "copy.db")
    refused = [
        "DELETE FROM visits",
        "WITH x AS (SELECT 1) UPDATE visits SET cost = 0",
        "SELECT 1; DROP TABLE visits",
        f"ATTACH '{tmp_path}/other.db' AS other",
        f"VACUUM INTO '{tmp_path}/other.db'",
        "PRAGMA journal_mode = WAL",
        "CREATE TEMP TABLE t (x)",
        "SELECT load_extension('x')",
        "SELECT nothing FROM visits",
    ]
    allowed = [
        "/* note */ SELECT count(*) AS n FROM visits;",
        "SELECT x'ff', 9e999, NULL, value FROM json_each('[1]')",
    ]
    (tmp_path / "queries.sql").write_text("\n".join(refused + allowed))
    result = allennlp("execute", tmp_path / "queries.sql", "--database", database)
    *errors, count, odd = result.records()
    assert [f"line {n}: " in each["error"] for n, each in enumerate(errors, 1)] == [True] * 9
    assert count == {"answer": [[900]], "columns": ["n"]}
    assert odd["answer"] == [["ff", "inf", None, 1]]
    assert result.status == 1 and database.read_bytes() == clinic.read_bytes()
    assert {path.name for path in tmp_path.iterdir()} == {"copy.db", "queries.sql"}


def test_limits(clinic):
    sql = create_language("sql", {"database": str(clinic), "max_seconds": 0.05, "max_rows": 12})
    endless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) SELECT max(x) FROM n"
    assert "over 0.05 seconds" in sql.run(endless)["error"]
    first = sql.run("SELECT id FROM patients ORDER BY id")
    assert first["answer"] == [[n] for n in range(1, 13)] and first["more_rows"]
    assert "too big" in sql.run("SELECT zeroblob(900000000)")["error"]
    assert "more_rows" not in sql.run("SELECT * FROM doctors")


def test_a_file_that_cannot_be_used_gets_a_message(allennlp, clinic, tmp_path, monkeypatch):
    monkeypatch.setattr("my_library.sql.engines.sqlite._LOCK_SECONDS", 0)
    (tmp_path / "empty").touch()
    (tmp_path / "text").write_text("name,age\n" * 50)
    with closing(sqlite3.connect(shutil.copy(clinic, tmp_path / "locked"))) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        causes = {
            "missing": "no such",
            "empty": "no tables",
            "text": "not an SQLite",
            "locked": "is locked",
        }
        for name, cause in causes.items():
            message = allennlp("execute", "fixtures/sql.csv", "--database", tmp_path / name).status
            assert f"{name}: " in message and cause in message
    assert not (tmp_path / "missing").exists() and not (tmp_path / "empty").stat().st_size
    assert "--database" in allennlp("execute", "fixtures/sql.csv", "--facts", clinic).status


@pytest.mark.parametrize(
    ("gold", "predicted", "is_right"),
    [
        ("SELECT name FROM doctors", "SELECT name FROM doctors ORDER BY salary", True),
        ("SELECT name FROM doctors ORDER BY salary", "SELECT name FROM doctors", False),
        (
            "SELECT * FROM (SELECT name FROM doctors ORDER BY salary)",
            "SELECT name FROM doctors",
            True,
        ),
        ("SELECT city FROM patients", "SELECT DISTINCT city FROM patients", False),
        ("SELECT 0.1 + 0.2, 1", "SELECT 0.3, 1.0", True),
        ("SELECT 0.3001", "SELECT 0.3", False),
        ("SELECT '1'", "SELECT 1", False),
        ("SELECT nothing FROM doctors", "SELECT id FROM doctors WHERE id < 0", False),
        ("SELECT nothing FROM doctors", "select NOTHING from doctors", True),
    ],
)
def test_answers_are_compared_as_sql_means_them(sql, gold, predicted, is_right):
    assert sql.scorer.score([gold], [predicted])["execution"] == is_right


def test_empty_answers_are_also_left_out(sql):
    gold = ["SELECT id FROM doctors WHERE id < 0", "SELECT 1", "SELECT 2"]
    scores = sql.scorer.score(gold, ["SELECT id FROM visits WHERE id < 0", "SELECT 1", "SELECT 3"])
    assert (scores["execution"], scores["execution_with_rows"]) == (2 / 3, 1 / 2)
