"""Reading and writing SQL. SQLite itself is the oracle."""

import random
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from my_library.languages import create_language

JOIN = "FROM visits v JOIN patients p ON p.id = v.patient_id"
EQUAL = [
    (
        "SELECT name FROM patients WHERE city = 'York' AND age > 60",
        'select P."Name" as who /* note */ from [Patients] P where (60 < p.age) and CITY == "York"; -- end',
    ),
    (
        f"SELECT count(*) {JOIN} WHERE p.city = 'York'",
        "SELECT COUNT(visits.id) FROM patients, visits WHERE city = 'York' AND patient_id = patients.id",
    ),
    (
        "SELECT city, count(*) AS n FROM patients GROUP BY city HAVING n > 14 ORDER BY n DESC, city LIMIT 3",
        "SELECT city, COUNT(1) FROM patients GROUP BY 1 HAVING COUNT(*) > 14 ORDER BY 2 DESC, 1 ASC LIMIT 3",
    ),
    (
        "SELECT name FROM patients WHERE city NOT IN ('York', 'Bath') AND insured = 1",
        "SELECT name FROM patients WHERE insured = TRUE AND city != 'Bath' AND NOT city = 'York'",
    ),
    (
        "WITH old AS (SELECT * FROM patients p WHERE p.age > 80) SELECT o.city FROM old o",
        "with OLD as (select * from Patients as q where q.AGE > 80) select x.city from old as x;",
    ),
]
MARCH = [
    "SELECT id FROM visits WHERE strftime('%Y-%m', visit_date) = '2023-03'",
    "SELECT id FROM visits WHERE visit_date LIKE '2023-03-%'",
    "SELECT id FROM visits WHERE visit_date BETWEEN '2023-03-01' AND '2023-03-31'",
]
OTHERS = [
    *MARCH,
    "SELECT 100.0 * sum(CASE WHEN age > 60 AND city = 'York' THEN 1 ELSE 0 END) / count(*) FROM patients",
    "SELECT name FROM patients WHERE insured",
    "SELECT name FROM doctors WHERE salary = (SELECT MAX(salary) FROM doctors WHERE department_id = 2) AND department_id = 2",
    "SELECT name FROM doctors WHERE salary = (SELECT MAX(salary) FROM doctors) AND department_id = 2",
    "SELECT name FROM doctors d WHERE salary > (SELECT AVG(salary) FROM doctors e WHERE e.department_id = d.department_id)",
    "SELECT name FROM patients p WHERE NOT EXISTS (SELECT 1 FROM visits WHERE patient_id = p.id)",
    "SELECT p.name, count(v.id) FROM patients p LEFT JOIN visits v ON v.patient_id = p.id AND v.cost > 900 GROUP BY p.id",
    "SELECT p.name FROM patients p LEFT JOIN visits v ON v.patient_id = p.id WHERE v.id IS NULL",
    "SELECT a.name, b.name FROM doctors a JOIN doctors b ON a.department_id = b.department_id WHERE a.salary > b.salary",
    "SELECT d.name, m.name FROM doctors d, departments m",
    "SELECT d.name FROM doctors d JOIN departments m USING (id)",
    f"SELECT * {JOIN} WHERE cost > 1490",
    f"SELECT p.name {JOIN}",
    "SELECT (age + 1) * 2, age - (2 - id), age / 7, 100.0 * insured / 3, -age FROM patients",
    "SELECT name FROM patients WHERE (city = 'York' OR age < 9) AND NOT (insured = 1 AND age > 50)",
    "SELECT sum(CASE WHEN age > 60 THEN 1 ELSE 0 END), round(avg(age), 1), sum(age > 9) FROM patients",
    "SELECT upper(name) || ' of ' || city, coalesce(email, 'none'), CAST(age AS TEXT) FROM patients",
    "SELECT name FROM patients WHERE lower(city) = 'york' OR city = 'bath' COLLATE NOCASE",
    "SELECT name FROM patients WHERE name LIKE '%d''so%' AND age NOT BETWEEN 20 AND 60",
    "SELECT name FROM patients WHERE email LIKE 'p1!_%' ESCAPE '!' OR name GLOB 'A*'",
    "SELECT strftime('%Y', visit_date), count(DISTINCT patient_id) FROM visits GROUP BY 1",
    "SELECT id FROM visits WHERE visit_date > date('2024-12-01', '-60 days') ORDER BY id LIMIT 2, 60",
    "SELECT name FROM doctors UNION SELECT name FROM patients WHERE city = 'York' ORDER BY 1",
    "SELECT max(n) FROM (SELECT count(*) AS n FROM visits GROUP BY doctor_id)",
    "SELECT name, rank() OVER (ORDER BY salary DESC) FROM doctors",
    "SELECT name, (SELECT count(*) FROM visits v WHERE v.doctor_id = d.id) FROM doctors d",
    "SELECT email FROM patients ORDER BY email NULLS LAST LIMIT 3",
    "SELECT count(*) FILTER (WHERE age > 60), 1 FROM patients",
]
ASKED = "York or Bath, 60 or 80 or 2, in March 2023?"


def rows(database, query):
    with closing(sqlite3.connect(database)) as connection:
        return Counter(connection.execute(query))


@pytest.mark.parametrize("queries", EQUAL)
def test_equal_queries_are_one_target(sql, queries):
    assert len({tuple(sql.tokens(each, sql.question(ASKED))) for each in queries}) == 1
    assert len(set(map(sql.canonical, queries))) == 1


def test_ways_to_ask_for_a_month_are_one_target_where_every_date_is_plain(sql):
    assert len({tuple(sql.tokens(each, sql.question(ASKED))) for each in MARCH}) == 1


@pytest.mark.parametrize("query", [*(each for group in EQUAL for each in group), *OTHERS])
def test_the_way_back_keeps_the_answer_and_the_grammar_allows_it(sql, clinic, query):
    question = sql.question(ASKED)
    tokens = sql.tokens(query, question)
    assert rows(clinic, sql.spell(tokens, question)) == rows(clinic, query)
    assert rows(clinic, sql.canonical(query)) == rows(clinic, query)
    grammar = sql.grammar({*sql.reserved_tokens(), *tokens})(question)
    state = grammar.start
    for token in tokens:
        assert token in grammar.allowed(state, 100)
        state = grammar.advance(state, token, 100)
    assert not grammar.allowed(state, 100)


@pytest.mark.parametrize("asked", [ASKED, "so?", "is O'Brien's age over 1.5"])
def test_whatever_the_grammar_allows_prepares(sql, clinic, asked):
    vocabulary = set(sql.reserved_tokens())
    for query in [*(group[0] for group in EQUAL), *OTHERS]:
        vocabulary.update(t for t in sql.tokens(query, sql.question("none")) if t[0] != "<")
    question, generator = sql.question(asked), random.Random(0)
    grammar = sql.grammar(vocabulary)(question)
    with closing(sqlite3.connect(clinic)) as connection:
        for _ in range(300):
            state, tokens = grammar.start, []
            while allowed := sorted(grammar.allowed(state, 60 - len(tokens))):
                # Or columns, being many, would crowd out the rest.
                weights = [0.2 if "." in each else 9 if each == "SELECT" else 1 for each in allowed]
                tokens += generator.choices(allowed, weights)
                state = grammar.advance(state, tokens[-1], 61 - len(tokens))
            assert len(tokens) < 60
            connection.execute(f"EXPLAIN {sql.spell(tokens, question)}")


def test_names_that_need_quotes_and_keys_that_are_not_declared(tmp_path):
    path = tmp_path / "odd.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("""
            CREATE TABLE Customers (CustomerId INTEGER, FirstName, LastName);
            CREATE TABLE "order" (CustomerId, "group", "unit price", placed_at);
            INSERT INTO Customers VALUES (5, 'Ada', 'Fox'), (6, 'Bo', 'Fox');
            INSERT INTO "order" VALUES (5, 'x1', 2.5, '2023-01-31 23:59'), (6, 'y1', 4, '2023-02-01 00:10');
        """)
    sql = create_language("sql", {"database": str(path)})
    query = """SELECT "group", o."unit price" FROM "order" o JOIN customers c USING (customerid)
        WHERE firstname || ' ' || lastname = 'Ada Fox' AND date(placed_at) = '2023-01-31'"""
    tokens = sql.tokens(query, sql.question("What did Ada Fox buy on 2023-01-31?"))
    assert not any("CustomerId" in token for token in tokens)
    other = sql.spell(tokens, sql.question("What did bo fox buy in February 2023?"))
    assert sql.run(other) == {"answer": [["y1", 4]], "columns": ["group", "unit price"]}


def test_a_join_that_is_left_unsaid_takes_the_key_with_no_role(tmp_path):
    with closing(sqlite3.connect(tmp_path / "firm.db")) as connection:
        connection.executescript("""
            CREATE TABLE teams (id INTEGER PRIMARY KEY, city, head_id REFERENCES staff(id));
            CREATE TABLE staff (id INTEGER PRIMARY KEY, pay, team_id REFERENCES teams(id));
            INSERT INTO teams VALUES (1, 'Ghent', 1);
            INSERT INTO staff VALUES (1, 90, 1), (2, 30, 1);
        """)
    sql = create_language("sql", {"database": str(tmp_path / "firm.db")})
    tokens = ["SELECT", "AVG(‹e›)", "staff.pay", "GROUP BY ‹e›", "teams.city", "END"]
    assert sql.run(sql.spell(tokens, sql.question("average pay by city")))["answer"][0][-1] == 60


def test_every_query_of_the_geography_corpus_keeps_its_answer(public_data):
    sql = create_language("sql", {"database": "geoquery_sql:database"})
    database = public_data / "geoquery/sql/geography-db.added-in-2020.sqlite"
    pairs = [
        p
        for part in ("train", "dev", "test")
        for p in sql.files.read_pairs(f"geoquery_sql:query_{part}")
    ]
    failing = 0
    for asked, query in pairs:
        question = sql.question(asked)
        if tokens := sql.tokens(query, question):
            assert rows(database, sql.spell(tokens, question)) == rows(database, query), query
        failing += not tokens
    assert (len(pairs), failing) == (877, 5)


@pytest.mark.parametrize(
    ("predicted", "kind"),
    [
        ("SELECT name FROM patients WHERE age > 61", "A value"),
        ("SELECT city FROM patients WHERE age > 60", "A column"),
        ("SELECT name FROM patients WHERE age < 60", "An operator"),
        ("SELECT name FROM patients", "The structure"),
    ],
)
def test_kinds_of_error(sql, predicted, kind):
    assert sql.error_kind("SELECT name FROM patients WHERE age > 60", predicted).startswith(kind)
