"""What each engine tells of its tables."""

import sqlite3
from contextlib import closing

import duckdb
import pytest

from my_library.sql.engines import Limits, open_engine

SCRIPT = """
CREATE TABLE people (id INTEGER, "a (b), as" TEXT DEFAULT 'x, as (y)', -- as (no), comment
    shout TEXT GENERATED ALWAYS AS (upper("a (b), as")) {}, CHECK (CAST(id AS TEXT) <> ''));
CREATE VIEW "seen as" (who, what) AS SELECT id, shout AS s FROM people;
INSERT INTO people (id) VALUES (1);
"""


@pytest.mark.parametrize("name", ["sqlite", "duckdb", "postgresql"])
def test_views_generated_columns_and_comments(name, postgres, tmp_path):
    address, comment = str(tmp_path / "a.db"), "; COMMENT ON COLUMN people.id IS 'badge number'"
    if name == "sqlite":
        with closing(sqlite3.connect(address)) as connection:
            connection.executescript(SCRIPT.format(""))
    elif name == "duckdb":
        with duckdb.connect(address) as connection:
            connection.execute(SCRIPT.format("VIRTUAL") + comment)
    else:
        with postgres.make("described") as connection:
            connection.execute(SCRIPT.format("STORED") + comment)
        address = postgres.address("described")
    engine = open_engine(address)
    people, view = engine.tables()
    assert people.definition is None
    assert engine.execute(view.definition, Limits(5, 5)).rows == ((1, "X, AS (Y)"),)
    assert [each.generated for each in people.fields] == [None, None, 'upper("a (b), as")']
    assert people.fields[0].comment == ("" if name == "sqlite" else "badge number")


def test_a_full_text_table_of_anothers_cells_is_a_view_of_it(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.db")) as connection:
        connection.executescript("""CREATE TABLE notes (body);
            CREATE VIRTUAL TABLE shared USING fts5(body, content='notes');
            CREATE VIRTUAL TABLE own USING fts5(content);
            CREATE VIRTUAL TABLE words USING fts5vocab(shared, row);""")
    found = {each.name: each.definition for each in open_engine(str(tmp_path / "a.db")).tables()}
    assert found == {
        "notes": None,
        "shared": """SELECT "body" FROM 'notes'""",
        "own": None,
        "words": "",
    }
