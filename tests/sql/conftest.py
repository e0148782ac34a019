"""A server of each kind, and the same tables on every engine."""

import csv
import runpy
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import duckdb
import pytest

servers = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("servers.py"))))

ENGINES = ["sqlite", "duckdb", "sheets", "postgresql", "mysql"]
SPARK = pytest.param("spark", marks=pytest.mark.spark)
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


@pytest.fixture(scope="session")
def postgres():
    with servers.postgres() as server:
        yield server


@pytest.fixture(scope="session")
def mariadb():
    with servers.mariadb() as server:
        yield server


@pytest.fixture(scope="session")
def spark():
    """Compiling takes most of the time of queries on a few rows."""
    settings = {
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
        "spark.sql.codegen.wholeStage": "false",
        "spark.sql.codegen.factoryMode": "NO_CODEGEN",
        "spark.sql.adaptive.enabled": "false",
    }
    with servers.spark(settings) as server:
        yield server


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
        tables = list(servers.tables_of(load("sqlite", script)))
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
                for statement in servers.statements(table, engine):
                    connection.execute(statement)
        return address

    def load(engine, script):
        if (engine, script) not in made:
            made[engine, script] = make(engine, script)
        return made[engine, script]

    return load


@pytest.fixture(scope="session", params=[*ENGINES, SPARK])
def engine_name(request):
    return request.param


@pytest.fixture(scope="session")
def shop_on(loaded):
    """Gives the shop's address on an engine."""
    return lambda engine: loaded(engine, SHOP)


@pytest.fixture(scope="session")
def shop(engine_name, shop_on):
    return shop_on(engine_name)


@pytest.fixture(scope="session")
def endless():
    """Gives a query on the shop that never ends."""

    def on(address):
        if address.startswith("sc://"):  # Spark's tasks can't be stopped inside a cross join
            return "SELECT max(id) FROM range(1000000000000000)"
        ids, tables = zip(*((f"p{n}.id", f"players p{n}") for n in range(22)), strict=True)
        return f"SELECT sum({' + '.join(ids)}) FROM {', '.join(tables)}"

    return on
