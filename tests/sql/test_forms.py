"""An analyst's SQL goes into the form and back with its rows, on every engine, and reads well."""

from pathlib import Path
from typing import NamedTuple

import pytest

from my_library.languages import create_language
from my_library.sql.form import tree as t

from . import wholesaler
from .wholesaler import SCRIPT, TODAY, candidate, comparable, pointing_grammar, true_rows


class Case(NamedTuple):
    question: str
    query: str
    reading: str

    @property
    def is_ordered(self):
        return "ORDER BY" in self.query.rpartition(")")[2]


_BLOCKS = Path(__file__).with_name("analyst_queries.txt").read_text("utf-8").split("\n\n")
CASES = [Case(*block.splitlines()) for block in _BLOCKS if not block.startswith("#")]
each_case = pytest.mark.parametrize("case", CASES, ids=[case.question for case in CASES])
# The form holds these, and a parser can be taught them, but they need more than its own keywords.
NEED_TEACHING = {
    "customers with no orders",
    "everyone, with any team",
    "arrivals in every city",
    "departures from every city",
}


@pytest.fixture(scope="module")
def sql(loaded, tmp_path_factory):
    return wholesaler.language(loaded("sqlite", SCRIPT), tmp_path_factory.mktemp("keys"))


@pytest.fixture(scope="module")
def on_engine(loaded, engine_name, tmp_path_factory):
    return wholesaler.language(loaded(engine_name, SCRIPT), tmp_path_factory.mktemp("keys"))


def test_the_table_is_large_and_no_two_queries_read_alike():
    assert len({case.reading for case in CASES}) == len(CASES) >= 100


@each_case
def test_a_query_is_short_for_the_decoder_and_has_its_reading(sql, case):
    found = candidate(sql, case.query, case.question)
    assert found.reading == case.reading
    assert not any(token.startswith(t.WHOLE) for token in found.tokens)
    assert len(found.tokens) <= 30
    if case.question not in NEED_TEACHING:
        grammar = pointing_grammar(sql, case.question)
        state = grammar.start
        for token in found.tokens:
            assert token in grammar.allowed(state, 200), found.tokens
            state = grammar.advance(state, token, 200)
        assert not grammar.allowed(state, 200)


@each_case
def test_the_way_back_gives_the_rows_on_each_engine(sql, on_engine, case):
    expected = true_rows(case.query)
    assert expected not in ([], [(0,)], [(None,)])
    tokens = sql.tokens(case.query, sql.question(case.question))
    portable = sql.spell(tokens, sql.question(case.question)).replace("'now'", f"'{TODAY}'")
    found = on_engine.run(on_engine.engine.native(portable))
    assert "answer" in found, found
    assert comparable(found["answer"], case.is_ordered) == comparable(expected, case.is_ordered)


@each_case
def test_the_corrected_answer_is_the_same_on_each_engine(sql, on_engine, case):
    expected, found = (
        candidate(sql, case.query, case.question, each).run() for each in (sql, on_engine)
    )
    assert "answer" in found, found
    assert comparable(found["answer"]) == comparable(expected["answer"])
    assert found["columns"] == expected["columns"]


@pytest.mark.parametrize(
    "query",
    [
        "SELECT name, NTILE(3) OVER (ORDER BY price) FROM products",
        "SELECT name, LEAD(price) OVER (ORDER BY price) FROM products",
        "SELECT name, price - AVG(price) OVER (PARTITION BY category) FROM products",
        # Rows that share a date are one step of the form's running total, and here they are several.
        "SELECT SUM(pay) OVER (ORDER BY pay ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) FROM employees",
        # Two people tie for this place, and the row that is wanted is the second of them.
        "SELECT pay FROM (SELECT pay, ROW_NUMBER() OVER (ORDER BY pay DESC) AS n FROM employees) WHERE n = 4",
        # To keep all that tie would change the count.
        "SELECT COUNT(*) FROM (SELECT id FROM (SELECT id, ROW_NUMBER() OVER (ORDER BY pay DESC) AS n FROM employees) WHERE n <= 3)",
        "WITH RECURSIVE under AS (SELECT 4 AS id UNION SELECT e.id FROM employees e JOIN under u ON e.boss_id = u.id) SELECT id FROM under",
        "WITH spent AS (SELECT customer_id, SUM(amount) AS s FROM orders GROUP BY 1) SELECT name, s FROM customers JOIN spent ON customer_id = id",
    ],
)
def test_what_the_form_cannot_say_is_kept_whole_with_its_rows(sql, query):
    found = candidate(sql, query)
    assert found.tokens[0].startswith(t.WHOLE)
    assert comparable(found.run()["answer"]) == comparable(true_rows(query))


def test_row_number_is_read_as_a_rank_and_so_keeps_all_that_tie(sql):
    query = "SELECT name FROM (SELECT name, {}() OVER (ORDER BY pay DESC) AS n FROM employees) WHERE n <= 3"
    found = candidate(sql, query.format("ROW_NUMBER"), "the 3 best paid")
    assert found.tokens == candidate(sql, query.format("RANK"), "the 3 best paid").tokens
    assert [pay for _, pay in found.run()["answer"]] == [91000, 72000, 64000, 64000]


def test_columns_are_called_as_a_person_would(loaded):
    script = """
    CREATE TABLE tblPort (prtCode INTEGER PRIMARY KEY, prtNm TEXT, prtOpenedOn DATE);
    INSERT INTO tblPort VALUES (1, 'Wick', '2001-02-03');
    CREATE TABLE "Time Off" ("Spend ($)" REAL, paid_on DATE, paid_date DATE);
    INSERT INTO "Time Off" VALUES (1.5, '2024-01-02', '2024-01-03');
    """
    sql = create_language("sql", {"database": loaded("sqlite", script), "points": True})
    for query, reading in [
        ("SELECT prtNm, prtOpenedOn FROM tblPort", "the name and opened date of ports"),
        ('SELECT SUM("Spend ($)") FROM "Time Off"', "the total spend ($) of time off rows"),
        ('SELECT paid_on, paid_date FROM "Time Off"', "the paid_on and paid_date of time off rows"),
    ]:
        assert candidate(sql, query).reading == reading
