"""One small shop, on every engine."""

import csv
import glob
import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import duckdb
import psycopg
import pytest

SHOP = {
    'Teams ("TeamId" INTEGER PRIMARY KEY, name TEXT, city TEXT, budget NUMERIC(9, 2), active BOOLEAN)': [
        (1, "Otters", "Bath", 100, True),
        (2, "herons", "bath", 40.5, False),
        (3, "Émus", "Århus", None, True),
        (4, "Wrens", "ÅRHUS", 7, True),
    ],
    'players (id INTEGER PRIMARY KEY, "TeamId" INTEGER REFERENCES "Teams", name TEXT, age INTEGER, code TEXT, joined DATE)': [
        (1, 1, "Ada Fox", 31, "a_1", "2023-03-01"),
        (2, 1, "Bo Lund", 35, "ab1", "2023-03-31"),
        (3, 2, "Cy Moss", None, "A_1x", "2022-12-31"),
        (4, 3, "di Pena", 22, "c", None),
    ],
    'order (id INTEGER PRIMARY KEY, player_id INTEGER REFERENCES players, sold INTEGER, returned INTEGER, price TEXT, "day" TEXT, placed_at TIMESTAMP, epoch_time BIGINT)': [
        (1, 1, 4, 1, "8", "21/06/2022", "2023-03-31 23:30:00", 1655800000),
        (2, 1, 0, 0, "30", "02/07/2022", "2023-04-01 00:10:00", 1656750000),
        (3, 3, 7, 2, "120", "30/06/2021", "2022-01-05 12:00:00", 1625040000),
    ],
}


def fill(connection, mark):
    for definition, rows in SHOP.items():
        name, _, columns = definition.partition(" ")
        connection.execute(f'CREATE TABLE "{name}" {columns}')
        for row in rows:
            connection.execute(f'INSERT INTO "{name}" VALUES ({", ".join([mark] * len(row))})', row)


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
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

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
def shop_on(request, tmp_path_factory):
    """Gives the shop's address on an engine."""
    folder, made = tmp_path_factory.mktemp("shop"), {}

    def make(engine):
        path = folder / f"shop.{engine}"
        if engine == "postgresql":
            server = request.getfixturevalue("postgres")
            with server.make("shop") as connection:
                fill(connection, "%s")
            return server.address("shop")
        if engine == "sheets":
            path.mkdir()
            with closing(sqlite3.connect(on("sqlite"))) as source:
                for name in (each.split()[0] for each in SHOP):
                    rows = source.execute(f'SELECT * FROM "{name}"')
                    with (path / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
                        csv.writer(file).writerows([[each[0] for each in rows.description], *rows])
        else:
            with closing({"sqlite": sqlite3, "duckdb": duckdb}[engine].connect(path)) as connection:
                fill(connection, "?")
                connection.commit()
        return str(path)

    def on(engine):
        return made.get(engine) or made.setdefault(engine, make(engine))

    return on


@pytest.fixture(scope="session", params=["sqlite", "duckdb", "sheets", "postgresql"])
def shop(request, shop_on):
    return shop_on(request.param)
