"""Logins, lost connections and what is hidden, on each kind of server."""

import re
import select
import socket
import subprocess
import sys
import threading
from contextlib import closing, contextmanager, suppress

import pytest

from my_library.data.passwords import without_passwords
from my_library.errors import InputError, UserError
from my_library.languages import create_language
from my_library.sql.engines import Limits, open_engine

SERVERS = ["postgresql", "mysql", pytest.param("spark", marks=pytest.mark.spark)]
COUNT, LIMITS = "SELECT count(*) FROM players", Limits(120, 10)


@pytest.fixture(params=SERVERS)
def kind(request):
    return request.param


@pytest.fixture
def server(request, kind):
    return request.getfixturevalue({"postgresql": "postgres", "mysql": "mariadb"}.get(kind, kind))


def engine_at(address):
    return open_engine(without_passwords(address))


@contextmanager
def relayed(address):
    """Gives another address for the server, and a function that cuts all connections to it."""
    port, ends = re.search(r":(\d+)/", address)[1], []

    def carry(*pair):
        with suppress(OSError, ValueError):
            while data := (source := select.select(pair, [], [])[0][0]).recv(2**16):
                pair[source is pair[0]].sendall(data)

    def accept():
        with suppress(OSError):
            while True:
                pair = listener.accept()[0], socket.create_connection(("127.0.0.1", int(port)))
                ends.extend(pair)
                threading.Thread(target=carry, args=pair, daemon=True).start()

    def cut(*more):
        for each in (*more, *ends):
            with suppress(OSError), each:
                each.shutdown(socket.SHUT_RDWR)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        own = address.replace(f":{port}/", f":{listener.getsockname()[1]}/")
        yield own, cut, lambda: cut(listener)
        cut(listener)


def test_a_refused_login_is_one_line_without_the_password(server):
    with pytest.raises(UserError, match="authentication failed|Access denied|refused") as refusal:
        engine_at(server.address("other").replace("s3cret", "s3cret2")).tables()
    assert not re.search("s3cret|\n", str(refusal.value))


@pytest.mark.parametrize("kind", ["duckdb", *SERVERS])
def test_a_program_ends_without_a_word_from_the_driver(shop_on, kind):
    code = f"""from my_library.languages import create_language
print(create_language('sql', {{'database': {shop_on(kind)!r}, 'max_seconds': 120}}).run({COUNT!r})['answer'])"""
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=300)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, b"[[4]]\n", b"")


def test_a_missing_driver_names_its_extra(kind, monkeypatch):
    drivers = {"postgresql": "psycopg", "mysql": "pymysql", "spark": "grpc"}
    monkeypatch.setitem(sys.modules, drivers[kind], None)
    monkeypatch.delitem(sys.modules, f"my_library.sql.engines.{kind}", raising=False)
    with pytest.raises(UserError, match=rf"pip install 'my_library\[{kind}\]'"):
        open_engine(f"{kind.replace('spark', 'sc')}://localhost/never_reached")


def test_a_connection_that_was_dropped_while_idle_is_made_again(shop_on, kind):
    with relayed(shop_on(kind)) as (address, cut, _):
        engine = engine_at(address)
        assert engine.execute(COUNT, LIMITS).rows == ((4,),)
        cut()
        assert engine.execute(COUNT, LIMITS).rows == ((4,),)


def test_a_server_that_goes_away_is_one_line(shop_on, kind, endless):
    with relayed(shop_on(kind)) as (address, _, shut):
        engine = engine_at(address)
        assert engine.prepares(endless(address))
        threading.Timer(2, shut).start()
        for cause in ("connection to the server was lost", "(?i)refused"):
            with pytest.raises(UserError, match=cause) as loss:
                engine.execute(endless(address), Limits(20, 1))
            assert not re.search("s3cret|\n", str(loss.value))


def test_what_is_hidden_is_hidden_in_views_too_and_comments_are_read(server, kind, tmp_path):
    name = "name VARCHAR(20)" + (" COMMENT 'full name'" if kind != "postgresql" else "")
    with closing(server.make("private")) as connection:
        connection.execute(f"CREATE TABLE people ({name}, email VARCHAR(20))")
        connection.execute("INSERT INTO people VALUES ('Ada', 'ada@example.org')")
        connection.execute("CREATE VIEW contacts AS SELECT name, upper(email) AS mail FROM people")
        if kind == "postgresql":
            connection.execute("COMMENT ON COLUMN people.name IS 'full name'")
    (tmp_path / "hide.toml").write_text('hide = ["people.email"]')
    settings = {"database": server.address("private"), "definitions": str(tmp_path / "hide.toml")}
    sql = create_language("sql", settings | {"max_seconds": 120})
    assert sorted(sql.source.schema.columns) == ["contacts.name", "people.name"]
    assert sql.source.found.tables["people"].fields[0].comment == "full name"
    assert sql.run("SELECT name FROM contacts")["answer"] == [["Ada"]]
    for query in ["SELECT email FROM people", "SELECT * FROM people", "SELECT mail FROM contacts"]:
        assert "hidden" in sql.run(query)["error"]


def test_mysql_reaches_no_file_and_runs_no_stored_function(mariadb):
    out = mariadb.folder / "out.txt"
    with closing(mariadb.make("guarded")) as connection:
        connection.execute(f"""CREATE TABLE t (n INT); INSERT INTO t VALUES (1);
            CREATE FUNCTION peek() RETURNS TEXT RETURN LOAD_FILE('{mariadb.folder}/login.sql');
            CREATE FUNCTION grow() RETURNS INT BEGIN INSERT INTO t VALUES (2); RETURN 1; END;
            CREATE VIEW growing AS SELECT grow() AS n""")
    engine = engine_at(mariadb.address("guarded"))
    for query in [
        f"SELECT n FROM t INTO OUTFILE '{out}'",
        f"SELECT n FROM t /*! INTO OUTFILE '{out}' */",
        f"SELECT n FROM t /*M! INTO DUMPFILE '{out}' */",
        f"SELECT `LOAD_FILE` /* ( */ ('{mariadb.folder}/login.sql')",
        "SELECT peek()",
        "SELECT guarded.`peek` ()",
        "SELECT grow()",
        "SELECT n FROM growing",
        "SELECT get_lock('mine', 1)",
        "SELECT n FROM t FOR UPDATE",
        "SELECT @@datadir",
        "SELECT user FROM mysql.user",
    ]:
        with pytest.raises(InputError, match="beyond the data|single SELECT|malformed"):
            engine.execute(query, LIMITS)
    harmless = "SELECT n, 'into outfile @ sleep(1)' FROM t -- load_file()"
    assert engine.execute(harmless, LIMITS).rows == ((1, "into outfile @ sleep(1)"),)
    assert not out.exists()


@pytest.mark.spark
def test_spark_reaches_no_file_and_runs_no_code(shop_on, tmp_path):
    (tmp_path / "other.csv").write_text("a\n1\n")
    engine = engine_at(shop_on("spark"))
    for query in [
        f"SELECT * FROM csv.`{tmp_path}/other.csv`",
        f"SELECT * FROM IDENTIFIER('csv.`{tmp_path}/other.csv`')",
        "SELECT reflect('java.lang.Math', 'abs', 1)",
        "SELECT `java_method`('java.lang.Math', 'abs', 1)",
        "SELECT TRANSFORM(id) USING 'cat' AS (id) FROM players",
        "WITH one AS (SELECT * FROM players) INSERT INTO players SELECT * FROM one",
        "FROM players INSERT INTO players SELECT *",
    ]:
        with pytest.raises(InputError, match="beyond the data|single SELECT|malformed"):
            engine.execute(query, LIMITS)
    assert engine.execute(COUNT, LIMITS).rows == ((4,),)


@pytest.mark.spark
def test_spark_starts_without_scanning_a_large_table(spark):
    with closing(spark.make("vast")) as connection:
        connection.execute("""CREATE VIEW events AS SELECT id, concat('kind ', id % 3) AS kind,
            CAST(2.2 AS FLOAT) AS weight, array('gift') AS tags FROM range(1000000000000000)""")
    sql = create_language(
        "sql", {"database": spark.address("vast"), "max_rows": 2, "max_seconds": 120}
    )
    assert any(each.is_value for each in sql.question("events of kind 2").links)
    query = "SELECT weight FROM events WHERE weight = 2.2 AND tags = 'gift' AND tags LIKE 'G%'"
    assert sql.run(sql.engine.native(query))["answer"] == [[2.2], [2.2]]
