"""The index of values keeps and offers nothing that is hidden, deleted or of another file."""

import os
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from my_library.commands import forget
from my_library.data import caches
from my_library.data.corpora import cache_folder
from my_library.languages import create_language


@pytest.fixture(autouse=True)
def small_is_large(tmp_path, monkeypatch):
    monkeypatch.setattr("my_library.sql.database.cells._QUICK_TO_READ", 100)
    monkeypatch.setattr("my_library.sql.database.discovery._SAMPLE_ROWS", 5)
    monkeypatch.setattr("my_library.sql.engines.sqlite._ROWS_IN_A_PIECE", 20)
    monkeypatch.setattr("my_library.sql.database.large_tables._keep_up", lambda _: None)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def made(path, family="Quist"):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, city TEXT)")
        rows = [
            (i, f"{family} {chr(97 + i % 26) * (3 + i // 26)}", "Bath" if i > 9 else "Ely")
            for i in range(78)
        ]
        connection.executemany("INSERT INTO people VALUES (?, ?, ?)", rows)
    return path


def change(path, statement):
    time.sleep(0.01)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def opened(path, indexes=False, **settings):
    sql = create_language("sql", {"database": str(path), **settings})
    large = sql.source.cells.large
    while indexes and not large.advance(large._index):
        pass
    return sql


def offered(sql, key):
    cells = sql.current_source().cells
    found = [*cells.find([key]).get(key, ()), *cells.containing(key), *cells.starting(key, 9)]
    return {cell for _, cell in [*found, *(match for _, match in cells.near(key, 0))]}


def kept():
    return b"".join(each.read_bytes() for each in cache_folder().rglob("*") if each.is_file())


def test_a_deleted_value_isnt_offered_and_then_isnt_kept(tmp_path):
    running = opened(path := made(tmp_path / "a.sqlite"), indexes=True)
    assert offered(running, "quist kkkkk") == {"Quist kkkkk"} and b"kkkkk" in kept()
    change(path, "DELETE FROM people WHERE name = 'Quist kkkkk' OR id >= 70")
    for sql in (running, opened(path)):
        assert offered(sql, "quist kkkkk") == set()
        assert offered(sql, "quist lllll") == {"Quist lllll"} and offered(sql, "bath") == {"Bath"}
    opened(path, indexes=True)
    assert b"kkkkk" not in kept() and b"lllll" in kept()


def test_a_deleted_value_leaves_the_samples(tmp_path):
    running = opened(path := made(tmp_path / "a.sqlite"), indexes=True)
    assert "Quist aaa'" in str(running.workbench.overview())
    change(path, "DELETE FROM people WHERE id = 0")
    assert "Quist aaa'" not in str(running.workbench.overview())
    assert "Quist aaa" not in offered(running, "quist aaa")


@pytest.mark.parametrize("replace", [shutil.copyfile, os.replace])
def test_a_replaced_files_values_are_removed(tmp_path, replace):
    opened(path := made(tmp_path / "a.sqlite"), indexes=True)
    replace(made(tmp_path / "b.sqlite", "Novak"), path)
    assert offered(opened(path), "quist kkkkk") == set()
    assert b"Quist" not in kept()


@pytest.mark.parametrize("hidden", ['"people.name"', '"people.name", "people.city"'])
def test_a_column_that_is_hidden_later_is_removed(tmp_path, hidden):
    opened(path := made(tmp_path / "a.sqlite"), indexes=True)
    (tmp_path / "hide.toml").write_text(f"hide = [{hidden}]")
    opened(path, definitions=str(tmp_path / "hide.toml"))
    assert b"Quist" not in kept()


def test_the_index_of_a_file_that_is_gone_or_long_unused_goes(tmp_path):
    gone, _, _ = (made(tmp_path / f"{each}.sqlite", each) for each in ("Gone", "Stale", "Used"))
    for path in sorted(tmp_path.glob("*.sqlite")):
        opened(path, indexes=True)
    gone.unlink()
    for each in (cache_folder() / caches.VALUES).glob("*.source"):
        if b"Stale" in each.read_bytes():
            os.utime(each, (0, time.time() - 31 * 86400))
    opened(made(tmp_path / "other.sqlite"))
    assert [each in kept() for each in (b"Gone kkk", b"Stale kkk", b"Used kkk")] == [
        False,
        False,
        True,
    ]


def test_forget_removes_users_data_and_keeps_models(tmp_path, capsys):
    opened(made(tmp_path / "a.sqlite"), indexes=True)
    (cache_folder() / "questions").write_text("Who is Quist?")
    (cache_folder() / "models").mkdir()
    forget.run(None)
    assert [each.name for each in cache_folder().iterdir()] == ["models"]
    assert capsys.readouterr().out.count("Removed") == 2
