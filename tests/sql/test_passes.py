"""What the corrections make of a parser's query. The expected rows come from other SQL, or by hand."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from my_library.languages import create_language
from my_library.parsing.runs import Runs
from my_library.sql.form import tree as t

from . import wholesaler
from .wholesaler import SCRIPT, candidate, comparable, pointing_grammar, true_rows

OF_PRODUCTS = (
    "FROM orders o JOIN items i ON i.order_id = o.id JOIN products p ON p.id = i.product_id"
)
OF_TEAMS = "FROM employees e JOIN teams t ON t.id = e.team_id"


@pytest.fixture(scope="module")
def sql(loaded, tmp_path_factory):
    return wholesaler.language(loaded("sqlite", SCRIPT), tmp_path_factory.mktemp("keys"))


@pytest.fixture(scope="module")
def ask(sql, loaded, engine_name, tmp_path_factory):
    on = wholesaler.language(loaded(engine_name, SCRIPT), tmp_path_factory.mktemp("keys"))

    def record(query, asked="so?"):
        found = candidate(sql, query, asked, on)
        return {"notes": []} | found.run() | found.explanation() | {"doubts": list(found.doubts)}

    return record


def assert_rows(found, expected):
    expected = true_rows(expected) if isinstance(expected, str) else expected
    assert comparable(found["answer"]) == comparable(expected)


# Grain


@pytest.mark.parametrize(
    "query",
    [
        "SELECT SUM({}) " + OF_PRODUCTS + " WHERE p.category = 'Art'",
        "SELECT p.category, SUM({}) " + OF_PRODUCTS + " GROUP BY p.category",
        "SELECT SUM({}) FILTER (WHERE p.category = 'Art') " + OF_PRODUCTS,
    ],
)
def test_an_orders_amount_is_split_by_what_its_items_add_up_to(ask, query):
    found = ask(query.format("o.amount"), "sales for Art")
    assert_rows(found, query.format("i.quantity * i.unit_price"))
    assert "quantity times unit price" in found["reading"] and "whole order" in found["notes"][0]


def test_a_measure_that_nothing_finer_adds_up_to_is_doubted(ask):
    found = ask(f"SELECT SUM(o.profit) {OF_PRODUCTS} WHERE p.category = 'Art'", "profit on Art")
    assert found["doubts"] == ["the profit is that of a whole order, and can't be split by product"]


def test_totals_of_two_tables_that_only_share_a_parent_are_doubted(tmp_path):
    with closing(sqlite3.connect(tmp_path / "fleet.db")) as connection:
        connection.executescript("""
            CREATE TABLE vans (id INTEGER PRIMARY KEY, name TEXT, price REAL);
            CREATE TABLE hires (id INTEGER PRIMARY KEY, van_id REFERENCES vans (id), fee REAL);
            CREATE TABLE repairs (id INTEGER PRIMARY KEY, van_id REFERENCES vans (id), cost REAL);
            INSERT INTO vans VALUES (1, 'Red', 900), (2, 'Blue', 800);
            INSERT INTO hires VALUES (1, 1, 10), (2, 1, 20), (3, 2, 40);
            INSERT INTO repairs VALUES (1, 1, 5), (2, 1, 6);
        """)
    fleet = create_language("sql", {"database": str(tmp_path / "fleet.db")})
    joined = "FROM vans v JOIN hires h ON h.van_id = v.id JOIN repairs r ON r.van_id = v.id"
    both, with_parent = (
        candidate(fleet, f"SELECT v.name, SUM(h.fee), SUM({other}) {joined} GROUP BY v.id", "so?")
        for other in ("r.cost", "v.price")
    )
    assert "lacks either hires or repairs" in next(iter(both.doubts))
    assert not any("lacks either" in each for each in with_parent.doubts)


def test_whole_orders_count_once_if_the_question_asks_for_them(ask):
    query = f"SELECT SUM(o.amount) {OF_PRODUCTS} WHERE p.category = 'Tools'"
    found = ask(query, "value of orders with any Tools")
    orders = f"SELECT o.id {OF_PRODUCTS} WHERE p.category = 'Tools'"
    assert_rows(found, f"SELECT SUM(amount) FROM orders WHERE id IN ({orders})")
    assert comparable(found["answer"]) != comparable(true_rows(query)) and not found["doubts"]


def test_a_measure_is_split_freely_by_what_it_refers_to(ask):
    query = (
        "SELECT c.name, SUM(amount) FROM orders JOIN customers c ON c.id = customer_id GROUP BY 1"
    )
    found = ask(query)
    assert_rows(found, query)
    assert not found["notes"] and not found["doubts"]


# Ties and figures


def test_all_that_tie_for_first_are_given_with_their_figure(ask):
    found = ask(f"SELECT t.name {OF_TEAMS} GROUP BY t.id ORDER BY COUNT(*) DESC LIMIT 1")
    assert_rows(found, [("Legal", 3), ("Sales", 3)])
    assert found["columns"] == ["name", "number of employees"]
    assert found["notes"] == ["2 rows tie for first place"]


def test_a_whole_row_keeps_its_columns_when_a_join_repeats_what_it_is_ranked_by(ask):
    ranking = "SELECT c.*{} FROM customers c JOIN orders o ON o.customer_id = c.id {} GROUP BY c.id ORDER BY AVG(o.amount) DESC LIMIT 2"
    found = ask(
        ranking.format("", "JOIN items i ON i.order_id = o.id WHERE i.quantity > 0"),
        "top 2 with any",
    )
    with_items = "WHERE o.id IN (SELECT order_id FROM items WHERE quantity > 0)"
    assert_rows(found, ranking.format(", AVG(o.amount)", with_items))
    assert found["columns"][:4] == ["id", "name", "segment", "rep_id"]


@pytest.mark.parametrize(("count", "cuts_a_tie"), [(1, False), (2, False), (3, True), (4, False)])
def test_a_top_n_says_when_it_cuts_through_a_tie(ask, count, cuts_a_tie):
    found = ask(f"SELECT name FROM employees ORDER BY pay DESC LIMIT {count}", f"top {count}")
    assert [pay for _, pay in found["answer"]] == [91000, 72000, 64000, 64000][:count]
    note = "Others tie with the last row, and only 3 were asked for"
    assert found["notes"] == ([note] if cuts_a_tie else [])


@pytest.mark.parametrize(
    ("query", "columns"),
    [
        ("SELECT name FROM products ORDER BY price", ["name", "price"]),
        ("SELECT price, name FROM products ORDER BY price", ["price", "name"]),
        ("SELECT name FROM products ORDER BY id", ["name"]),
        ("SELECT STRFTIME('%Y', hired_on), COUNT(*) FROM employees GROUP BY 1", ["year", "number of employees"]),
        (f"SELECT e.name, t.name {OF_TEAMS}", ["employee name", "team name"]),
        ("SELECT MAX(n) FROM (SELECT COUNT(*) AS n FROM orders GROUP BY region)", ["highest number of orders"]),
    ],
)  # fmt: skip
def test_a_ranking_shows_its_figure_and_columns_have_plain_names(ask, query, columns):
    assert ask(query)["columns"] == columns


def test_an_answer_with_its_figure_still_scores_against_a_gold_query_without(sql):
    gold = "SELECT name FROM products ORDER BY price DESC LIMIT 2"
    assert sql.same_answer(gold, candidate(sql, gold).query)
    assert not sql.same_answer(gold, candidate(sql, gold.replace("price", "stock")).query)


def test_a_key_is_shown_by_its_label_unless_it_is_asked_for(ask):
    query = "SELECT rep_id, COUNT(*) FROM customers GROUP BY rep_id"
    assert_rows(ask(query, "by rep"), [("Di Pena", 1), ("Ed Roth", 3), ("Flo Sand", 1), (None, 1)])
    assert_rows(ask(query, "by rep id"), query)


def test_weekdays_are_named_and_come_in_order(ask):
    found = ask("SELECT STRFTIME('%w', ordered_on), COUNT(*) FROM orders GROUP BY 1")
    assert [day for day, _ in found["answer"]][:3] == ["Sunday", "Monday", "Tuesday"]


# What is missing


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("SELECT name FROM customers WHERE segment <> 'Retail'", "Alder Damson Elm Fir"),
        ("SELECT name FROM customers WHERE segment NOT IN ('Retail', 'Trade')", "Damson Elm Fir"),
        ("SELECT name FROM customers WHERE segment NOT LIKE '%Retail%'", "Alder Damson Elm Fir"),
        ("SELECT name FROM customers WHERE segment <> 'Retail' AND segment IS NOT NULL", "Alder"),
        (f"SELECT e.name {OF_TEAMS} WHERE t.name <> 'Legal'", "Di Ed Flo Gil Hana"),
        (f"SELECT e.name {OF_TEAMS} WHERE t.name NOT IN ('Legal', 'Sales')", "Gil Hana"),
        ("SELECT name FROM employees WHERE id NOT IN (SELECT boss_id FROM employees)", "Cy Ed Flo Gil Hana"),
    ],
)  # fmt: skip
def test_not_x_includes_the_rows_that_have_nothing(ask, query, names):
    found = ask(query, "not Retail, Trade, Legal or Sales")
    assert sorted(name.split()[0] for (name,) in found["answer"]) == names.split()


def test_not_ada_includes_those_who_have_no_boss(ask):
    query = "SELECT e.name FROM employees e JOIN employees b ON b.id = e.boss_id WHERE b.name <> 'Ada Fox'"
    found = ask(query, "who doesn't report to Ada Fox")
    assert_rows(found, "SELECT name FROM employees WHERE boss_id IS NOT 1")


def test_the_fewest_may_be_none(ask):
    assert_rows(
        ask(f"SELECT t.name {OF_TEAMS} GROUP BY t.id ORDER BY COUNT(*) LIMIT 1"), [("Design", 0)]
    )
    assert_rows(
        ask(f"SELECT t.name {OF_TEAMS} GROUP BY t.id HAVING COUNT(*) < 2"),
        [("Design",), ("Support",)],
    )


def test_a_condition_on_what_is_counted_leaves_the_empty_groups_in(ask):
    query = (
        f"SELECT t.name {OF_TEAMS} WHERE e.is_remote = 1 GROUP BY t.id ORDER BY COUNT(*) LIMIT 1"
    )
    assert_rows(ask(query), [("Design", 0), ("Support", 0)])


def test_a_year_with_no_hires_is_found(ask):
    query = "SELECT STRFTIME('%Y', hired_on) FROM employees GROUP BY 1 "
    assert_rows(ask(query + "HAVING COUNT(*) = 0"), [("2021",)])
    assert_rows(ask(query + "ORDER BY COUNT(*) LIMIT 1"), [("2021", 0)])


def test_the_period_before_is_the_calendars(ask):
    year = "STRFTIME('%Y', hired_on)"
    query = (
        f"SELECT {year}, COUNT(*) - LAG(COUNT(*)) OVER (ORDER BY {year}) FROM employees GROUP BY 1"
    )
    assert ask(query)["answer"] == [["2019", None], ["2020", 0], ["2022", None], ["2023", 0]]


def test_a_missing_value_is_not_the_lowest(ask):
    assert_rows(ask("SELECT name FROM employees ORDER BY pay LIMIT 1"), [("Gil Tate", 39000)])


def test_a_top_group_that_has_no_value_is_still_an_answer(ask):
    found = ask("SELECT segment FROM customers GROUP BY segment ORDER BY COUNT(*) DESC LIMIT 1")
    assert (found["answer"], found["notes"]) == ([[None, 3]], [])


def test_a_total_of_no_rows_is_no_answer_but_a_count_of_none_is(ask):
    found = ask("SELECT SUM(amount) FROM orders WHERE profit > 500", "over 500")
    assert (found["answer"], found["notes"]) == ([], ["No rows matched"])
    found = ask("SELECT COUNT(*) FROM orders WHERE profit > 500", "over 500")
    assert (found["answer"], found["notes"]) == ([[0]], [])


# Types


@pytest.mark.parametrize(
    ("start", "allowed", "refused"),
    [
        ([t.AVG], "orders.amount", "orders.ordered_on"),
        ([t.SUM], "orders.amount", "orders.region"),
        ([t.MEDIAN], t.DAYS_BETWEEN, t.YEAR_OF),
        ([t.AVG, t.PLUS], "orders.profit", "orders.due_on"),
        ([t.QUARTER_OF], "orders.due_on", "orders.amount"),
        ([t.MAX], "orders.due_on", t.SUM),
        (["orders.id", t.WHERE, t.GT, "orders.shipped_on"], "orders.due_on", "orders.shipped_on"),
        (["orders.id", t.WHERE, t.GT, "orders.amount"], "orders.profit", "orders.due_on"),
        (["trips.id", t.WHERE, t.EQ, t.VIA], "trips.to_id", "trips.miles"),
        (["trips.id", t.WHERE, t.EQ, t.VIA, "trips.to_id"], "cities.name", "teams.name"),
    ],
)
def test_types_rule_out_what_means_nothing(sql, start, allowed, refused):
    grammar = pointing_grammar(sql, "so")
    state = grammar.start
    for token in [t.QUERY, *start]:
        state = grammar.advance(state, token, 100)
    assert allowed in grammar.allowed(state, 100) and refused not in grammar.allowed(state, 100)


def test_a_percentile_above_100_gives_way_to_another_reading(sql):
    found = candidate(sql, "SELECT PERCENTILE(pay, 150) FROM employees", "the 150 mark")
    assert found.fault == "a percentile is from 0 to 100, and can't be 150"


# Rivals


@pytest.mark.parametrize(
    ("rival", "agrees"),
    [
        ("SELECT price, name FROM products", True),
        ("SELECT name, price FROM products ORDER BY stock", True),
        ("SELECT name, stock FROM products", False),
        ("SELECT name, price FROM products WHERE id > 1", False),
        # Each column has the right values, but not in the right rows.
        ("SELECT a.name, b.price FROM products a JOIN products b ON a.id = 9 - b.id", False),
    ],
)
def test_rivals_agree_whatever_the_order_of_their_columns(sql, rival, agrees):
    first, second = (
        SimpleNamespace(truncated=False, query=query, candidate=sql.candidate_of(query))
        for query in ("SELECT name, price FROM products", rival)
    )
    assert Runs(sql, 100).agree(first, second) is agrees


def test_a_duration_on_the_edge_is_neither_over_nor_under(loaded, engine_name):
    starts = (f"2024-03-{day:02} 09:{day:02}:00" for day in range(1, 29))
    script = "CREATE TABLE trips (started TIMESTAMP, ended TIMESTAMP);" + "".join(
        f"INSERT INTO trips VALUES ('{each}', DATETIME('{each}', '+30 minutes'));"
        for each in starts
    )
    plain, on = (
        create_language("sql", {"database": loaded(e, script), "points": True})
        for e in ("sqlite", engine_name)
    )
    query = "SELECT COUNT(*) FROM trips WHERE (JULIANDAY(ended) - JULIANDAY(started)) * 1440 {} 30"
    assert plain.run(query.format(">"))["answer"] != [[0]]
    for sign, count in ((">", 0), ("<", 0), (">=", 28)):
        assert candidate(plain, query.format(sign), "30 minutes", on).run()["answer"] == [[count]]
