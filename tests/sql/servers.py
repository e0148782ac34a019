"""Starts a server of each kind, and copies SQLite's tables to it. The benchmarks use it too."""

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
from collections.abc import Callable
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from unittest import SkipTest

import psycopg
import pymysql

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


class Connection(NamedTuple):
    execute: Callable
    close: Callable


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
        return f"CAST({text} AS {declared})" if engine == "spark" and declared != "STRING" else text
    return "'" + cell.replace("'", "''") + "'"


def statements(table, engine):
    def named(text):
        return text.replace('"', "`") if engine in ("mysql", "spark") else text

    types = {name: TYPES[engine].get(each, each) for name, each in table.types.items()}
    parts = [f'"{name}" {each}' for name, each in types.items()]
    parts += table.constraints if engine != "spark" else []
    kind = " USING parquet" if engine == "spark" else ""
    yield named(f'CREATE TABLE "{table.name}" ({", ".join(parts)}){kind}')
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


@contextmanager
def postgres():
    """A server of its own, on loopback. `make(name)` gives a connection to a new database."""
    found = glob.glob("/usr/lib/postgresql/*/bin/initdb") or [shutil.which("initdb")]
    if not found[-1]:
        raise SkipTest("needs PostgreSQL")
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

    try:
        yield SimpleNamespace(address=address, make=make, folder=folder)
    finally:
        run("pg_ctl", "stop", "-m", "immediate")
        shutil.rmtree(folder)


@contextmanager
def mariadb():
    """Likewise, with a collation that ignores letter case and accents.

    The variable MYSQLD may name Oracle's server, to take its place.
    """
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    of_oracle = os.getenv("MYSQLD")
    if not (program := of_oracle or shutil.which("mariadbd", path=path)):
        raise SkipTest("needs MariaDB")
    folder, port = Path(tempfile.mkdtemp()), free_port()
    options = ["--no-defaults", f"--datadir={folder}/data"]
    options += ["--mysqlx=OFF", "--skip-log-bin"] if of_oracle else ["--innodb-log-file-size=8M"]
    options += ["--user=root"] if os.geteuid() == 0 else []
    install = ["mariadb-install-db", *options, "--skip-test-db"]
    install = [program, *options, "--initialize-insecure"] if of_oracle else install
    subprocess.run(install, check=True, capture_output=True)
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
    options += [
        "--character-set-server=utf8mb4",
        "--sql-mode=ONLY_FULL_GROUP_BY",
        "--innodb-flush-log-at-trx-commit=0",
    ]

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

        execute(f"CREATE DATABASE {name}; USE {name}")
        return Connection(execute, connection.close)

    with subprocess.Popen([program, *options], stderr=subprocess.DEVNULL) as server:
        try:
            wait_for(server, port)
            yield SimpleNamespace(address=address, make=make, folder=folder)
        finally:
            server.kill()
            shutil.rmtree(folder)


@contextmanager
def spark_server(folder, port, more_settings):
    import pyspark

    settings = {
        "spark.connect.grpc.binding.address": "127.0.0.1",
        "spark.connect.grpc.binding.port": port,
        "spark.connect.authenticate.token": "s3cret",
        # By default, a query whose client has gone runs on for five minutes.
        "spark.connect.execute.reattachable.senderMaxStreamDuration": "5s",
        "spark.connect.execute.manager.detachedTimeout": "5s",
        "spark.connect.execute.manager.maintenanceInterval": "1s",
        "spark.driver.host": "127.0.0.1",
        "spark.sql.warehouse.dir": folder / "warehouse",
        "spark.sql.shuffle.partitions": 2,
        "spark.ui.enabled": "false",
        **more_settings,
    }
    home = Path(pyspark.__file__).parent
    command = ["bash", home / "bin/spark-class", "org.apache.spark.deploy.SparkSubmit"]
    command += ["--class", "org.apache.spark.sql.connect.service.SparkConnectServer"]
    command += ["--master", "local[2]", *(f"--conf={name}={e}" for name, e in settings.items())]
    variables = os.environ | {"SPARK_HOME": str(home), "SPARK_LOCAL_IP": "127.0.0.1"}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, cwd=folder, env=variables, stdout=log, stderr=log) as server,
    ):
        try:
            wait_for(server, port)
            yield server
        finally:
            server.kill()


@contextmanager
def spark(more_settings=()):
    """Likewise. `make test-spark` installs it."""
    from pyspark.sql.connect.session import SparkSession

    port = free_port()
    start = f"sc://localhost:{port}/;token=s3cret"

    def make(name):
        session = SparkSession(start)
        session.sql(f"CREATE DATABASE {name}")
        session.sql(f"USE {name}")
        return Connection(lambda statement: session.sql(statement).collect(), session.stop)

    with (
        tempfile.TemporaryDirectory() as folder,
        spark_server(Path(folder), port, dict(more_settings)),
    ):
        yield SimpleNamespace(address=lambda name: f"{start};database={name}", make=make)
