"""A server of each kind, and the same tables on every engine."""

import csv
import glob
import itertools
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import duckdb
import psycopg
import pymysql
import pytest

ENGINES = ["sqlite", "duckdb", "sheets", "postgresql"]
SHOP = """
CREATE TABLE Teams (TeamId INTEGER PRIMARY KEY, name TEXT, city TEXT, budget NUMERIC(9, 2), active BOOLEAN);
INSERT INTO Teams VALUES (1, 'Otters', 'Bath', 100, 1), (2, 'herons', 'bath', 40.5, 0),
    (3, 'Émus', 'Århus', NULL, 1), (4, 'Wrens', 'ÅRHUS', 7, 1);
CREATE TABLE players (id INTEGER PRIMARY KEY, TeamId INTEGER REFERENCES Teams (TeamId), name TEXT, age INTEGER, code TEXT, joined DATE);
INSERT INTO players VALUES (1, 1, 'Ada Fox', 31, 'a_1', '2023-03-01'), (2, 1, 'Bo Lund', 35, 'ab1', '2023-03-31'),
    (3, 2, 'Cy Moss', NULL, 'A_1x', '2022-12-31'), (4, 3, 'di Pena', 22, 'c', NULL);
CREATE TABLE "order" (id INTEGER PRIMARY KEY, player_id INTEGER REFERENCES players (id), sold INTEGER, returned INTEGER,
    price TEXT, day TEXT, placed_at TIMESTAMP, epoch_time BIGINT);
INSERT INTO "order" VALUES (1, 1, 4, 1, '8', '21/06/2022', '2023-03-31 23:30:00', 1655800000),
    (2, 1, 0, 0, '30', '02/07/2022', '2023-04-01 00:10:00', 1656750000),
    (3, 3, 7, 2, '120', '30/06/2021', '2022-01-05 12:00:00', 1625040000);
"""
# Where an engine has another name for one of SQLite's types.
TYPES = {
    "duckdb": {"REAL": "DOUBLE"},
    "postgresql": {"REAL": "DOUBLE PRECISION", "DATETIME": "TIMESTAMP"},
    "mysql": {"TEXT": "VARCHAR(190)", "TIMESTAMP": "DATETIME"},
    "spark": {"TEXT": "STRING", "REAL": "DOUBLE", "DATETIME": "TIMESTAMP"},
}


class Stored(NamedTuple):
    name: str
    types: dict[str, str]
    constraints: list[str]
    rows: list[tuple]


def tables_of(path):
    with closing(sqlite3.connect(path)) as source:
        for (name,) in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            columns = source.execute(
                "SELECT name, type, pk FROM pragma_table_info(?)", [name]
            ).fetchall()
            key = [f'"{column}"' for column, _, place in columns if place]
            constraints = [f"PRIMARY KEY ({', '.join(key)})"] if key else []
            for _, _, other, column, target, *_ in source.execute(
                f'PRAGMA foreign_key_list("{name}")'
            ):
                first = "SELECT name FROM pragma_table_info(?) WHERE pk"
                target = target or source.execute(first, [other]).fetchone()[0]
                constraints += [f'FOREIGN KEY ("{column}") REFERENCES "{other}" ("{target}")']
            types = {column: declared.upper() for column, declared, _ in columns}
            yield Stored(
                name, types, constraints, source.execute(f'SELECT * FROM "{name}"').fetchall()
            )


def literal(cell, declared, engine):
    if cell is None:
        return "NULL"
    if declared == "BOOLEAN":
        return str(bool(cell))
    if not isinstance(cell, str):
        return repr(cell)
    if engine in ("mysql", "spark"):
        text = "'" + re.sub(r"['\\]", r"\\\g<0>", cell) + "'"
        return f"CAST({text} AS {declared})" if engine == "spark" else text
    return "'" + cell.replace("'", "''") + "'"


def statements(table, engine):
    def named(text):
        return text.replace('"', "`") if engine in ("mysql", "spark") else text

    types = {name: TYPES[engine].get(each, each) for name, each in table.types.items()}
    parts = [f'"{name}" {each}' for name, each in types.items()]
    parts += table.constraints if engine != "spark" else []
    yield named(f'CREATE TABLE "{table.name}" ({", ".join(parts)})')
    rows = [
        f"({', '.join(map(literal, row, types.values(), itertools.repeat(engine)))})"
        for row in table.rows
    ]
    # DuckDB doesn't let a row refer to another that is inserted with it.
    is_own_parent = engine == "duckdb" and f'REFERENCES "{table.name}"' in "".join(parts)
    for values in rows if is_own_parent else filter(None, [", ".join(rows)]):
        yield named(f'INSERT INTO "{table.name}" VALUES ') + values


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(server, port):
    while server.poll() is None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise RuntimeError(f"{server.args[0]} didn't start")


@pytest.fixture(scope="session")
def postgres():
    """A server of its own, on loopback. `make(name)` gives a connection to a new database."""
    found = glob.glob("/usr/lib/postgresql/*/bin/initdb") or [shutil.which("initdb")]
    if not found[-1]:
        pytest.skip("needs PostgreSQL")
    programs, folder = Path(found[-1]).parent, Path(tempfile.mkdtemp())
    user = "nobody" if os.geteuid() == 0 else None  # it won't run as root
    (folder / "password").write_text("s3cret@/x")
    if user:
        for path in (folder, folder / "password"):
            shutil.chown(path, user)
    port = free_port()

    def run(program, *arguments):
        command = [programs / program, "-D", folder / "data", *arguments]
        subprocess.run(command, user=user, cwd=folder, check=True, capture_output=True)

    run(
        "initdb",
        "-U",
        "boss",
        "--pwfile=password",
        "-A",
        "scram-sha-256",
        "-E",
        "UTF8",
        "--no-sync",
        "--locale=C.UTF-8",
        "--locale-provider=icu",
        "--icu-locale=en-US",
    )
    options = f"-p {port} -h 127.0.0.1 -k {folder} -c fsync=off -c timezone=UTC"
    run("pg_ctl", "start", "-w", "-l", "log", "-o", options)

    def address(name):
        return f"postgresql://boss:s3cret%40%2Fx@127.0.0.1:{port}/{name}"

    def make(name):
        with psycopg.connect(address("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return psycopg.connect(address(name), autocommit=True)

    yield SimpleNamespace(address=address, make=make, folder=folder)
    run("pg_ctl", "stop", "-m", "immediate")
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def mariadb(tmp_path_factory):
    """Likewise, with Debian's collation, which ignores letter case and accents."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    if not (program := shutil.which("mariadbd", path=path)):
        pytest.skip("needs MariaDB")
    folder, port = Path(tempfile.mkdtemp()), free_port()
    options = ["--no-defaults", f"--datadir={folder}/data", "--innodb-log-file-size=8M"]
    options += ["--user=root"] if os.geteuid() == 0 else []
    subprocess.run(
        ["mariadb-install-db", *options, "--skip-test-db"], check=True, capture_output=True
    )
    (folder / "login.sql").write_text(
        "CREATE USER boss@'127.0.0.1' IDENTIFIED BY 's3cret@/x';\n"
        "GRANT ALL ON *.* TO boss@'127.0.0.1' WITH GRANT OPTION;\n"
    )
    options += [f"--port={port}", "--bind-address=127.0.0.1", f"--socket={folder}/socket"]
    options += [
        f"--init-file={folder}/login.sql",
        f"--log-error={folder}/log",
        "--skip-name-resolve",
    ]
    options += ["--character-set-server=utf8mb4", "--innodb-flush-log-at-trx-commit=0"]

    def address(name):
        return f"mysql://boss:s3cret%40%2Fx@127.0.0.1:{port}/{name}"

    def make(name):
        login = {"host": "127.0.0.1", "port": port, "user": "boss", "password": "s3cret@/x"}
        several = pymysql.constants.CLIENT.MULTI_STATEMENTS
        connection = pymysql.connect(**login, autocommit=True, client_flag=several)

        def execute(script):
            with connection.cursor() as cursor:
                cursor.execute(script)
                rows = cursor.fetchall()
                while cursor.nextset():
                    pass
                return rows

        connection.execute = execute
        execute(f"CREATE DATABASE {name}; USE {name}")
        return connection

    with subprocess.Popen([program, *options], stderr=subprocess.DEVNULL) as server:
        wait_for(server, port)
        yield SimpleNamespace(address=address, make=make, folder=folder)
        server.kill()
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def loaded(request, tmp_path_factory):
    """`loaded(engine, script)` gives the address of a database with a script's tables.

    The script is SQLite's, and makes a table before any that refers to it.
    """
    made = {}

    def make(engine, script):
        folder = tmp_path_factory.mktemp("loaded")
        path = folder / f"shop.{engine}"
        if engine == "sqlite":
            with closing(sqlite3.connect(path)) as connection:
                connection.executescript(script)
            return str(path)
        tables = list(tables_of(load("sqlite", script)))
        if engine == "sheets":
            path.mkdir()
            for table in tables:
                with (path / f"{table.name}.csv").open("w", newline="", encoding="utf-8") as file:
                    csv.writer(file).writerows([table.types, *table.rows])
            return str(path)
        if engine == "duckdb":
            connection, address = duckdb.connect(path), str(path)
        else:
            fixture = {"postgresql": "postgres", "mysql": "mariadb"}.get(engine, engine)
            server = request.getfixturevalue(fixture)
            connection, address = server.make(folder.name), server.address(folder.name)
        with closing(connection):
            for table in tables:
                for statement in statements(table, engine):
                    connection.execute(statement)
        return address

    def load(engine, script):
        if (engine, script) not in made:
            made[engine, script] = make(engine, script)
        return made[engine, script]

    return load


@pytest.fixture(scope="session", params=ENGINES)
def engine_name(request):
    return request.param


@pytest.fixture(scope="session")
def shop_on(loaded):
    """Gives the shop's address on an engine."""
    return lambda engine: loaded(engine, SHOP)


@pytest.fixture(scope="session")
def shop(engine_name, shop_on):
    return shop_on(engine_name)
