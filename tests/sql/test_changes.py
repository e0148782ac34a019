"""A database that is large, that changes, or that can't give the answer."""

import os
import shutil
import sqlite3
import stat
import threading
import time
from contextlib import closing

import pytest

from my_library import load
from my_library.data.corpora import cache_folder
from my_library.errors import InputError
from my_library.languages import create_language

ASKED = "Which patients live in York?"


def change(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
def copy(clinic, tmp_path):
    return shutil.copy(clinic, tmp_path / "copy.db")


def test_the_best_query_stays_past_a_limit_and_without_its_column(sql_run, copy):
    parser = load(sql_run, database=copy, max_rows=3)
    cut = parser.predict(ASKED)
    assert cut["query"] == "SELECT name FROM patients WHERE city = 'York'"
    assert len(cut["answer"]) == 3 and cut["more_rows"]
    change(copy, "ALTER TABLE patients DROP COLUMN name")
    broken = parser.predict(ASKED)
    assert broken["query"] == cut["query"] and "no such column" in broken["error"]


def test_a_slow_query_is_kept_and_the_question_has_one_budget(sql_run, copy, monkeypatch):
    parser, given = load(sql_run, database=copy, max_seconds=0.2), []
    engine = parser.language.engine
    execute = engine.execute

    def slowly(query, limits):
        given.append(limits.seconds)
        return execute(
            "WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n",
            limits,
        )

    monkeypatch.setattr(engine, "execute", slowly)
    record = parser.predict_json({"question": ASKED, "display": True})
    assert "York" in record["query"] and "over 0.2 seconds" in record["error"] and sum(given) < 0.25


@pytest.mark.parametrize("replace", [shutil.copyfile, os.replace])
def test_a_file_that_is_replaced_is_read_again(copy, tmp_path, replace):
    sql, count = create_language("sql", {"database": str(copy)}), "SELECT count(*) FROM doctors"
    change(other := shutil.copy(copy, tmp_path / "other.db"), "DELETE FROM doctors WHERE id > 2")
    change(copy, "UPDATE doctors SET salary = 1")
    assert sql.run(count)["answer"] == [[12]]
    replace(other, copy)
    assert sql.run(count)["answer"] == [[2]]


@pytest.mark.parametrize("question", ["?", "🙂"])
def test_a_question_without_words_is_bad_input(sql, question):
    with pytest.raises(InputError, match="no words"):
        sql.question(question)


def test_a_large_tables_index_is_private_kept_and_renewed(copy, tmp_path, monkeypatch):
    monkeypatch.setattr("my_library.sql.database.cells._QUICK_TO_READ", 0)
    monkeypatch.setattr("my_library.sql.database.discovery._SAMPLE_ROWS", 1)
    monkeypatch.setattr(threading.Thread, "start", lambda _: None)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (tmp_path / "terms.toml").write_text('hide = ["patients.email"]')
    settings = {"database": str(copy), "definitions": str(tmp_path / "terms.toml")}

    def linked(asked, reads=False):
        sql = create_language("sql", settings)
        large = sql.source.cells.large
        while reads and not large.advance(large._index):
            pass
        return [link.cell for each in sql.question(asked).links for link in each.links.values()]

    assert linked("who is otto novak", reads=True) == linked("who is otto novak") == ["Otto Novak"]
    time.sleep(0.01)
    change(copy, "UPDATE patients SET name = 'Ulla Quist' WHERE name = 'Otto Novak'")
    assert linked("who is Ulla Quist") == ["Ulla Quist"]
    assert linked("is ulla quist otto novak", reads=True) == ["Ulla Quist"]
    for path in (cache_folder() / "values").iterdir():
        assert (
            stat.S_IMODE(path.stat().st_mode) == 0o600 and b"example.org" not in path.read_bytes()
        )
