"""A database that others are using keeps its rows, its locks and its other readers."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import duckdb
import pytest

from my_library.errors import InputError, UserError
from my_library.languages import create_language
from my_library.sql.engines import Cancellation, Cancelled, open_engine


def elsewhere(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def asked(path, query):
    sql = create_language("sql", {"database": str(path)})
    sql.question("how many")
    return sql.run(query)


def test_the_host_programs_committed_rows_survive(tmp_path):
    path = tmp_path / "host.db"
    other = f"import sqlite3; c = sqlite3.connect('{path}', isolation_level=None); c.execute"
    with closing(sqlite3.connect(path, isolation_level=None)) as host:
        host.executescript(
            "PRAGMA journal_mode = WAL; CREATE TABLE t (n); INSERT INTO t VALUES (1)"
        )
        assert asked(path, "SELECT n FROM t")["answer"] == [[1]]
        assert list(open_engine(str(path)).download("SELECT n FROM t", 5)) == [("n",), (1,)]
        elsewhere(f"{other}('SELECT * FROM t').fetchall(); c.close()")
        host.execute("INSERT INTO t VALUES (2), (3)")
        elsewhere(f"{other}('INSERT INTO t VALUES (9)'); c.close()")
    with closing(sqlite3.connect(path)) as later:
        assert later.execute("SELECT n FROM t").fetchall() == [(1,), (2,), (3,), (9,)]


@pytest.mark.parametrize("read_only", [False, True])
def test_the_host_programs_duckdb_is_asked_and_stays_locked(shop_on, tmp_path, read_only):
    path, other = shutil.copy(shop_on("duckdb"), tmp_path / "host.db"), tmp_path / "other.csv"
    other.write_text("a\n1\n")
    with duckdb.connect(path, read_only=read_only) as host:
        assert asked(path, "SELECT count(*) FROM players")["answer"] == [[4]]
        for query in [
            f"SELECT * FROM '{other}'",
            f"""SELECT * FROM "read_text" /* ( */ ('{other}')""",
            f"""WITH "{other}" AS (FROM "{other}") SELECT * FROM "{other}" """,
        ]:
            assert "beyond the data" in asked(path, query)["error"]
        if not read_only:
            host.execute("INSERT INTO players (id) VALUES (9)")
            assert asked(path, "SELECT count(*) FROM players")["answer"] == [[5]]
        open_engine(str(path)).close()
        assert "lock" in elsewhere(f"import duckdb; duckdb.connect('{path}')").stderr


def test_a_duckdb_that_cannot_be_joined_says_why(shop_on, tmp_path):
    path = shutil.copy(shop_on("duckdb"), tmp_path / "host.db")
    for opening in (
        lambda: duckdb.connect(path, config={"threads": 1}),
        lambda: duckdb.connect().execute(f"ATTACH '{path}'"),
    ):
        with opening():
            with pytest.raises(UserError, match="can't open it twice"):
                asked(path, "SELECT 1")
            assert "lock" in elsewhere(f"import duckdb; duckdb.connect('{path}')").stderr


def test_a_duckdb_that_the_host_attached_to_read_stays_locked(shop_on, tmp_path):
    path = shutil.copy(shop_on("duckdb"), tmp_path / "host.db")
    with duckdb.connect().execute(f"ATTACH '{path}' (READ_ONLY)"):
        assert asked(path, "SELECT count(*) FROM players")["answer"] == [[4]]
        open_engine(str(path)).close()
        assert "lock" in elsewhere(f"import duckdb; duckdb.connect('{path}')").stderr
    assert not elsewhere(f"import duckdb; duckdb.connect('{path}')").stderr


def test_a_duckdb_with_a_schema_of_its_own_name(tmp_path):
    with duckdb.connect(tmp_path / "made.db") as connection:
        connection.execute("CREATE SCHEMA sales; CREATE TABLE sales.t AS SELECT 7 AS n")
    engine = open_engine(str((tmp_path / "made.db").rename(tmp_path / "sales.db")))
    assert list(engine.download(engine.native("SELECT n FROM t"), 5)) == [("n",), (7,)]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX's permissions")
@pytest.mark.parametrize("has_log", [False, True])
def test_a_wal_database_in_a_read_only_folder(tmp_path, has_log):
    with tempfile.TemporaryDirectory() as folder:
        with closing(sqlite3.connect(tmp_path / "a.db", isolation_level=None)) as writer:
            writer.executescript("PRAGMA journal_mode = WAL; CREATE TABLE t AS SELECT 7 AS n")
            if has_log:
                subprocess.run(["cp", tmp_path / "a.db", tmp_path / "a.db-wal", folder], check=True)
        if not has_log:
            shutil.copy(tmp_path / "a.db", folder)
        before = sorted(Path(folder).iterdir())
        os.chmod(folder, 0o555)
        result = elsewhere(
            "import os; from my_library.sql.engines.sqlite import Sqlite\n"
            "os.geteuid() or os.setuid(65534)\n"
            f"print(Sqlite('{folder}/a.db').read('SELECT n FROM t', 5))"
        )
        os.chmod(folder, 0o755)
        assert (result.stdout, sorted(Path(folder).iterdir())) == ("[(7,)]\n", before), (
            result.stderr
        )


@pytest.mark.parametrize("is_download", [False, True])
def test_another_thread_cancels_a_query(shop, endless, is_download):
    engine, cancellation = open_engine(shop), Cancellation()
    run = engine.download if is_download else engine.stream
    query = engine.native(endless(shop))
    threading.Timer(0.2, cancellation.cancel).start()
    with cancellation.applied(), pytest.raises(Cancelled):
        list(run(query, 600))
    assert engine.read("SELECT count(*) FROM players", 20) == [(4,)]


def test_others_are_answered_during_a_download(shop):
    engine, counts = open_engine(shop), []
    many = "SELECT a.id FROM " + ", ".join(f"players {name}" for name in "abcdefg")
    with closing(engine.download(engine.native(many), 60)) as rows:
        assert [next(rows), len(next(rows))] == [("id",), 1]
        other = threading.Thread(
            target=lambda: counts.extend(engine.read("SELECT count(*) FROM players", 20))
        )
        other.start()
        other.join(30)
        assert (counts, 1 + sum(1 for _ in rows)) == ([(4,)], 4**7)


def test_the_time_limit_is_for_all_of_a_querys_rows(shop_on):
    """Each batch of rows comes at once, and they would never end."""
    rows = open_engine(shop_on("postgresql")).stream("SELECT generate_series(1, 1e15::int8)", 0.3)
    with pytest.raises(InputError, match="over 0.3 seconds"):
        sum(1 for _ in rows)


def test_a_materialized_view_that_is_being_refreshed_is_passed_over(postgres):
    with postgres.make("refreshing") as connection:
        connection.execute("""CREATE TABLE t AS SELECT 7 AS n;
            CREATE MATERIALIZED VIEW m AS SELECT n FROM t; CREATE VIEW v AS SELECT n FROM m""")
        address = postgres.address("refreshing")
        with connection.transaction():
            connection.execute("REFRESH MATERIALIZED VIEW m")
            assert asked(address, "SELECT n FROM t")["answer"] == [[7]]
            assert "is locked" in asked(address, "SELECT n FROM v")["error"]
        assert asked(address, "SELECT n FROM v")["answer"] == [[7]]
