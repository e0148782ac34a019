"""Numbers, dates and units as they are stored, on every engine."""

import itertools
import sqlite3
from contextlib import closing

import duckdb
import pytest

from my_library import load
from my_library.languages import create_language
from my_library.sql.form import slots
from my_library.sql.form import tree as t
from my_library.sql.form.from_sql import read_query
from my_library.sql.form.tree import Node, node
from my_library.sql.values import kinds, names

MANY = range(100, 200)  # too many to be listed one by one
TEXTS = {
    "books": ["1,200.00", "(200.00)", "$-200.00", "300.00"],
    "coded": ["USD 1200", "USD 200", "USD 90"],
    "european": ["12,5", "7", "NA", "1.000,25-"],
    "weight": [f"{n} g" for n in MANY] + [f"{n} kg" for n in MANY],
    "gappy": [*map(str, MANY), "TBC", "1-2"],
    "vague": ["10", "20", "30", "about 5,000"],
    "mixed": ["$100", "€200", "¥30000"],
    "taken": [f"{n - 100}:30:00" for n in MANY],
    "version": ["1.10", "1.9", "1.1"],
    "excel": ["11-08-16", "6/12/2016", "6/16/2017", "2015-01-02", "44986", "TBC"],
    "born": ["3/14/55", "1/2/03", "1/2/70"],
    "stamp": ["13/01/2023 1:05 PM", "13/01/2023 9:05 AM", "13/01/2023 12:10 AM", "2/1/2023"],
    "spelt": ["3rd March 2023", "14-Mar-21", "Jan 5, 2022", "31/02/2023"] + ["2020-01-01"] * 30,
    "torn": ["13/01/2023", "01/13/2023", "02/03/2023"],
    "currency": ["EUR", "USD"],
    "hourly": ["$5/hr", "$100/hr"],
    "marks": ["9/10", "10/10", "7/10"],
    "quarter": ["Q4 2022", "Q1 2023"],
    "band": ["18-24", "25-34", "65+"],
}
NUMBERS = {
    "Milliseconds": [60_000, 240_000, 360_000],
    "Bytes": [5_000_000, 20_000_000],
    "discount": [0.1, 0.2, 0.3],
    "runtime": [200_000, 400_000],
    "age": [30, 40, 50, 999],
    "price_cents": [250, 900],
    "Revenue (millions)": [2, 40],
}


@pytest.fixture(scope="module")
def sql(loaded, engine_name):
    fields = [f'"{n}" TEXT' for n in TEXTS] + [f'"{n}" REAL' for n in NUMBERS]
    rows = itertools.zip_longest(*TEXTS.values(), *NUMBERS.values())
    values = ", ".join(map(repr, rows)).replace("None", "NULL")
    script = f"CREATE TABLE t ({', '.join(fields)}); INSERT INTO t VALUES {values}"
    settings = {"today": "2025-06-01", "max_seconds": 120}
    return create_language("sql", settings | {"database": loaded(engine_name, script)})


def candidate(sql, query, asked="so"):
    """The query is in SQLite's dialect, as the parser's trees are, whatever the engine."""
    question, schema = sql.question(asked), sql.source.schema
    tree = slots.with_slots(schema, read_query(schema, query), question.links, lambda _: False)
    return sql.candidate_of(tree, question, True)


def firsts(found):
    result = found.run()
    assert "answer" in result and not found.doubts, (found.query, result, found.doubts)
    return [row[0] for row in result["answer"]]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("SELECT sum(books) FROM t", [1100]),
        ("SELECT max(coded) FROM t", [1200]),
        ("SELECT sum(european) FROM t", [-980.75]),
        ("SELECT sum(weight) FROM t", [sum(MANY) * 1001]),
        ("SELECT sum(gappy) FROM t", [sum(MANY)]),
        ("SELECT max(hourly) FROM t", [100]),
        ("SELECT max(band) FROM t", ["65+"]),
        ("SELECT avg(age) FROM t", [40]),
        ("SELECT max(taken) FROM t", [99.5]),
        (
            "SELECT version FROM t WHERE version IS NOT NULL ORDER BY version",
            ["1.1", "1.9", "1.10"],
        ),
        ("SELECT count(*) FROM t WHERE excel >= '2016-01-01' AND excel < '2017-01-01'", [2]),
        ("SELECT date(max(excel)) FROM t", ["2023-03-01"]),
        ("SELECT date(min(born)) FROM t", ["1955-03-14"]),
        ("SELECT date(max(born)) FROM t", ["2003-01-02"]),
        ("SELECT max(stamp) FROM t", ["2023-01-13 13:05:00"]),
        ("SELECT count(*) FROM t WHERE spelt >= '2021-01-01'", [3]),
    ],
)
def test_cells_are_read_for_what_they_mean(sql, query, expected):
    assert firsts(candidate(sql, query)) == expected


def test_cells_that_are_not_read_are_told(sql):
    (note,) = candidate(sql, "SELECT sum(gappy) FROM t").explanation()["notes"]
    assert note.startswith("2 of 102 values of t.gappy aren't numbers, such as '1-2'")


@pytest.mark.parametrize(
    ("asked", "query", "cause"),
    [
        ("so", "SELECT sum(vague) FROM t", "'about 5,000'"),
        ("so", "SELECT sum(mixed) FROM t", "several currencies"),
        ("so", "SELECT sum(price_cents * 1), sum(currency) FROM t", "aren't numbers"),
        ("so", "SELECT max(torn) FROM t", "02/03/2023 could be either"),
        ("so", "SELECT max(marks) FROM t", "can't be ordered"),
        ("so", "SELECT age FROM t ORDER BY quarter DESC LIMIT 1", "can't be ordered"),
        ("over 5 kg", "SELECT count(*) FROM t WHERE Bytes > 5", "can't be compared with kilograms"),
        ("over €95", "SELECT count(*) FROM t WHERE coded > 95", "can't be compared with EUR"),
        (
            "over 5 minutes",
            "SELECT count(*) FROM t WHERE runtime > 5",
            "seems not to be in minutes",
        ),
    ],
)
def test_what_cannot_be_read_or_converted_is_declined(sql, asked, query, cause):
    found = candidate(sql, query, asked)
    assert cause in " ".join(found.doubts) and "error" not in found.run()


@pytest.mark.parametrize(
    ("asked", "condition", "count"),
    [
        ("longer than 5 minutes", "Milliseconds > 5", 1),
        ("between 2 and 7 minutes", "Milliseconds >= 2 AND Milliseconds <= 7", 2),
        ("larger than 10 MB", "Bytes > 10", 1),
        ("over 20%", "discount > 20", 1),
        ("under $5", "price_cents < 5", 1),
        ("over 5 million", '"Revenue (millions)" > 5000000', 1),
        ("over 150.5 kg", "weight > 150.5", 49),
        ("over 2 days", "taken > 2", 52),
        ("longer than 3 minutes 30 seconds", "Milliseconds > 210", 2),
        ("longer than a minute and a half", "Milliseconds > 1.5", 2),
        ("shorter than half an hour", "Milliseconds < 0.5", 3),
    ],
)
def test_a_questions_unit_is_converted(sql, asked, condition, count):
    found = candidate(sql, f"SELECT count(*) FROM t WHERE {condition}", asked)
    assert firsts(found) == [count] and ", so " in " ".join(found.explanation()["notes"])


def test_an_answer_is_given_in_the_unit_that_was_asked_for(sql):
    assert firsts(candidate(sql, "SELECT sum(Milliseconds) FROM t", "the length in minutes")) == [
        11
    ]


def small(tmp_path, text):
    (tmp_path / "t.csv").write_text(text)
    return create_language("sql", {"database": str(tmp_path / "t.csv")})


def test_a_row_that_was_left_out_is_told_where_it_would_have_counted(tmp_path):
    sql = small(tmp_path, "name,city,amount\nAl,York,100\nBo,Hull,250\nTotal,,350\n")
    total = candidate(sql, "SELECT sum(amount) FROM t").explanation()
    assert total["notes"] == ["Left out of t: row 4 (a total)"]
    assert "notes" not in candidate(sql, "SELECT amount FROM t WHERE city = 'York'").explanation()


def test_amounts_are_not_summed_across_a_column_of_currencies(tmp_path):
    sql = small(tmp_path, "name,amount,currency\nAl,100,EUR\nBo,250,JPY\n")
    assert "several currencies" in str(candidate(sql, "SELECT sum(amount) FROM t").doubts)
    assert not candidate(sql, "SELECT sum(amount), currency FROM t GROUP BY currency").doubts


def test_a_large_tables_late_cells_are_read_too(tmp_path):
    rows = [("2021-01-01", "5")] * 30_000 + [("25/02/2023", "$1,000")] * 500 + [("TBC", "")]
    with closing(sqlite3.connect(tmp_path / "t.db")) as connection, connection:
        connection.execute("CREATE TABLE t (day TEXT, paid TEXT)")
        connection.executemany("INSERT INTO t VALUES (?, ?)", rows)
    sql = create_language("sql", {"database": str(tmp_path / "t.db")})
    found = candidate(sql, "SELECT max(day), sum(paid) FROM t")
    assert found.run()["answer"] == [["2023-02-25", 650_000]]
    assert found.explanation()["notes"] == ["1 of 30,501 values of t.day isn't a date: 'TBC'"]


@pytest.mark.parametrize(
    ("name", "form"),
    [("amount_raised", ""), ("budget approved", ""), ("invested", ""), ("created_at", "%s")],
)
def test_large_amounts_are_no_unix_times(name, form):
    assert kinds.kind_of(name, "INTEGER", [250_000_017, 1_400_000_321])[1] == form


@pytest.mark.parametrize(
    ("name", "unit", "scale"),
    [
        ("weight_kg", "kilogram", 1),
        ("hours_worked", "hour", 1),
        ("duration_min", "minute", 1),
        ("Discount %", "percent", 1),
        ("Sales ($000)", "$", 1000),
        ("amount_usd", "USD", 1),
        *((name, "", 1) for name in ("temp_min", "year", "price_per_kg", "team", "week", "item")),
    ],
)
def test_units_in_names(name, unit, scale):
    assert names.measure_of(name) == (unit, scale)


def test_a_column_of_years_is_compared_with_the_years_of_a_period(tmp_path):
    (tmp_path / "t.csv").write_text("name,year,paid\nAl,2019,5\nBo,2020,7\nCy,2025,9\n")
    sql = create_language("sql", {"database": str(tmp_path / "t.csv"), "today": "2025-06-01"})
    question = sql.question("the last 5 years")
    period = Node(t.slot(next(i for i, each in enumerate(question.links) if each.date)))

    def within(column):
        clauses = [node(t.ITEM, "t.name"), node(t.WHERE, node(t.EQ, column, period))]
        return sql.candidate_of(t.query(clauses), question, True)

    assert firsts(within("t.year")) == ["Bo", "Cy"]
    assert "is 2020 to 2025" in within("t.year").explanation()["notes"][0]
    assert "holds no years" in " ".join(within("t.paid").doubts)


def test_dates_of_mixed_forms_give_their_years(sql):
    tree = t.query([node(t.ITEM, node(t.YEAR_OF, "t.excel"))])
    years = firsts(sql.candidate_of(tree, sql.question("so"), True))
    assert sorted(filter(None, years)) == ["2015", "2016", "2016", "2017", "2023"]


def test_the_shipped_parser_takes_a_units_name_for_the_column_in_another(pretrained, tmp_path):
    rows = "".join(f"Song {n},{n * 60_000},{n * 3_000_000}\n" for n in range(1, 9))
    (tmp_path / "tracks.csv").write_text(f"Name,Milliseconds,Bytes\n{rows}")
    parser = load(pretrained, database=tmp_path / "tracks.csv")
    assert parser.predict("How many tracks are longer than 5 minutes?")["answer"] == [[3]]
    assert parser.predict("How many tracks are larger than 10 MB?")["answer"] == [[5]]


@pytest.mark.parametrize("engine", ["sheets", "duckdb", "postgresql"])
def test_a_term_divides_truly_and_may_be_in_the_engines_own_sql(request, tmp_path, engine):
    rows = "SELECT 90 AS minutes, DATE '2025-05-20' AS day UNION ALL SELECT 45, DATE '2025-03-03'"
    path = tmp_path / ("t.csv" if engine == "sheets" else "shop.duckdb")
    if engine == "postgresql":
        server = request.getfixturevalue("postgres")
        with server.make("terms") as connection:
            connection.execute(f"CREATE TABLE t AS {rows}")
        path = server.address("terms")
    elif engine == "sheets":
        duckdb.sql(rows).write_csv(str(path))
    else:
        with duckdb.connect(path) as connection:
            connection.execute(f"CREATE TABLE t AS {rows}")
    (tmp_path / "terms.toml").write_text(
        """[terms]
        hours = "minutes / 60"
        recent = "day > current_date - INTERVAL '30 days'"
        season = "extract(quarter from day)"
        """
    )
    given = {"definitions": str(tmp_path / "terms.toml"), "today": "2025-06-01"}
    sql = create_language("sql", {"database": str(path), **given})
    assert firsts(candidate(sql, "SELECT sum(hours) FROM t")) == [2.25]
    assert firsts(candidate(sql, "SELECT minutes FROM t WHERE recent = 1")) == [90]
    assert firsts(candidate(sql, "SELECT max(season) FROM t")) == [2]
