"""The form that a query is taught and run in must give its rows. SQLite is the oracle."""

import random
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from my_library.languages import create_language

SCHEMA = """
CREATE TABLE pens (tag TEXT PRIMARY KEY, kind TEXT {}, litters INTEGER, born TEXT);
CREATE TABLE feeds (id INTEGER PRIMARY KEY, tag TEXT {} REFERENCES pens, kind TEXT, missed INTEGER, kilos REAL);
"""
DATES = ["2021-12-31", "2022-01-01", "2021-03-05 10:00", "2021-12-31T23:30:00-02:00", "", None]
TEXTS = ["a", "A", "b", "a ", "", None]
COLUMNS = {
    "pens": {"text": ["tag", "kind"], "number": ["litters"]},
    "feeds": {"text": ["tag", "kind"], "number": ["id", "missed", "kilos"]},
}
ASKED = "a or b, 0, 1 or 2, in 2021?"


def rows(path, query):
    with closing(sqlite3.connect(path)) as connection:
        # With such an index, SQLite 3.40 itself loses rows of a join on an RTRIM column.
        connection.execute("PRAGMA automatic_index = OFF")
        return Counter(connection.execute(query))


def made(path, script, **tables):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(script)
        for name, rows in tables.items():
            for row in rows:
                connection.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)
    return create_language("sql", {"database": str(path)})


def random_database(path, generator):
    pick = generator.choice
    numbers = pick([[0, 1], [0, 1, 2, 3, None]])
    dates = pick([DATES[:2], DATES])
    tags = [*generator.sample(["a", "A", "b", ""], pick([0, 2, 4])), None, None]
    pens = [(tag, pick(TEXTS), pick(numbers), pick(dates)) for tag in tags]
    feeds = [
        (n, pick(TEXTS), pick(TEXTS), pick(numbers), pick([0.5, 2, None]))
        for n in range(pick([0, 9, 9]))
    ]
    collations = (pick(["", "COLLATE NOCASE", "COLLATE RTRIM"]) for _ in range(2))
    return made(path, SCHEMA.format(*collations), pens=pens, feeds=feeds)


def random_query(generator, depth=0, outer=None):
    pick = generator.choice
    one, two = f"x{depth}", f"y{depth}"
    names, source = pick(
        [
            ({one: "pens"}, f"pens {one}"),
            ({one: "feeds"}, f"feeds {one}"),
            *(
                ({one: "pens", two: "feeds"}, f"pens {one} {join} feeds {two} ON {on}")
                for join in ("JOIN", "LEFT JOIN")
                for on in [
                    pick(
                        [
                            f"{one}.tag = {two}.tag",
                            f"{two}.tag = {one}.tag",
                            f"{two}.kind = {one}.kind",
                        ]
                    )
                ]
            ),
        ]
    )

    def column(kind, among=names):
        name = pick(list(among))
        return f"{name}.{pick(COLUMNS[among[name]][kind])}"

    def condition(level=0):
        sign, text, number = pick(["=", "<>", "<", ">="]), column("text"), column("number")
        options = [
            f"{text} {sign} '{pick('ab')}'",
            f"{pick('012')} {sign} {number}",
            f"{text} {sign} {column('text', outer or names)}",
            f"{number} {pick(['IS TRUE', 'IS NOT FALSE', 'IS NULL', 'IS NOT 1', 'BETWEEN 1 AND 2', ''])}",
            f"{text} {pick(['IN', 'NOT IN'])} ('a', {pick(['NULL', repr('b')])})",
        ]
        if names[one] == "pens":
            options += [
                f"strftime('%Y', {one}.born) {pick(['=', '<=', '>', '<>'])} '2021'",
                f"{one}.born LIKE '2021%'",
            ]
        if level < 2:
            options += [
                f"NOT ({condition(2)})",
                f"({condition(level + 1)} {pick(['AND', 'OR'])} {condition(2)})",
            ]
        if depth == level == 0:
            inner = random_query(generator, 1, pick([None, names]))
            options += [
                f"{pick(['', 'NOT'])} EXISTS ({inner})",
                f"{text} {pick(['IN', 'NOT IN'])} ({inner})",
            ]
        return pick(options)

    where = f" WHERE {condition()}" * (generator.random() < 0.8)
    total = pick(
        [
            f"count({column('text')})",
            "count(*)",
            f"count(*) FILTER (WHERE {condition(2)})",
            f"max({column('number')})",
            f"sum({column('number')})",
        ]
    )
    plain = f"SELECT {column('number')} FROM {source}{where}"
    options = [
        f"SELECT {column('text')} FROM {source}{where}",
        plain,
        f"SELECT {total} FROM {source}{where}",
    ]
    if depth == 0:
        group = column("number")
        options += [
            f"SELECT {group}, {total} AS n FROM {source}{where} GROUP BY 1 HAVING n > 1",
            f"SELECT DISTINCT {group} AS kind FROM {source}{where} ORDER BY kind DESC LIMIT 2",
            f"SELECT max(n) FROM (SELECT {total} AS n FROM {source}{where} GROUP BY {group})",
            f"{plain} {pick(['UNION', 'EXCEPT', 'INTERSECT', 'UNION ALL'])} SELECT litters FROM pens",
            f"SELECT 100.0 * sum(CASE WHEN {condition(1)} THEN 1 ELSE 0 END) / count(*) FROM {source}",
        ]
    return pick(options)


def assert_same_rows(sql, path, query):
    question, expected = sql.question(ASKED), rows(path, query)
    for form in (sql.canonical(query), sql.spell(sql.tokens(query, question), question)):
        assert rows(path, form) == expected, f"{query}\nbecame\n{form}"


@pytest.mark.parametrize("seed", range(12))
def test_random_queries_on_random_data(tmp_path, seed):
    generator = random.Random(seed)
    sql = random_database(tmp_path / "db", generator)
    for _ in range(60):
        assert_same_rows(sql, tmp_path / "db", random_query(generator))


@pytest.mark.parametrize(
    "query",
    [
        "SELECT count(*) FROM feeds WHERE missed <> 0",
        "SELECT tag FROM pens WHERE strftime('%Y', born) <= '2021'",
        "SELECT count(tag) FROM pens",
        "SELECT tag FROM pens WHERE litters IS TRUE",
        "SELECT tag FROM pens WHERE EXISTS (SELECT max(kilos) FROM feeds WHERE id < 0)",
        'WITH n(who) AS (SELECT tag FROM pens) SELECT "who" FROM n',
        "SELECT count(*) FROM pens p JOIN feeds f ON f.kind = p.kind",
        "SELECT count(*) FROM pens p JOIN feeds f ON p.kind = f.kind",
        "SELECT *, litters FROM pens ORDER BY 2 DESC LIMIT 1",
        "SELECT -litters AS litters FROM pens WHERE litters > 0 ORDER BY litters LIMIT 1",
    ],
)
def test_rewrites_that_a_sample_of_rows_would_allow(tmp_path, query):
    pens = [("a", "z", 1, ""), (None, "A", 3, DATES[3]), ("c", "b", 0, DATES[0])]
    feeds = [(n, "a", "a", 2 if n == 2501 else n % 2, 1) for n in range(2600)]
    sql = made(tmp_path / "db", SCHEMA.format("COLLATE NOCASE", ""), pens=pens, feeds=feeds)
    assert_same_rows(sql, tmp_path / "db", query)


def test_a_key_of_two_columns_is_restored(tmp_path):
    script = """
    CREATE TABLE rooms (wing, door, fetch, PRIMARY KEY (wing, door));
    CREATE TABLE beds (wing, door, lateral, FOREIGN KEY (wing, door) REFERENCES rooms);
    """
    rooms, beds = [(1, 1, "x"), (1, 2, "y"), (2, 1, "z")], [(1, 2, "p"), (2, 1, "q")]
    sql = made(tmp_path / "db", script, rooms=rooms, beds=beds)
    assert_same_rows(
        sql, tmp_path / "db", "SELECT fetch, lateral FROM rooms JOIN beds USING (wing, door)"
    )
    query = sql.candidate(
        ["SELECT", "rooms.fetch", ", ‹a›", "beds.lateral", "END"], sql.question("so")
    )
    assert sorted(query.run()["answer"]) == [["y", "p"], ["z", "q"]]


def test_virtual_tables_are_offered_and_their_shadows_are_not(tmp_path):
    script = "CREATE VIRTUAL TABLE notes USING fts5(body); CREATE VIRTUAL TABLE boxes USING rtree(id, low, high);"
    sql = made(tmp_path / "db", script, notes=[("hay is low",)], boxes=[(1, 0, 2)])
    assert list(sql.source.schema.tables) == ["notes", "boxes"]
    assert sql.run("SELECT body, high FROM notes, boxes WHERE notes MATCH 'hay'")["answer"] == [
        ["hay is low", 2]
    ]
