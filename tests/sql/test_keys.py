import random
import sqlite3
from contextlib import closing

import duckdb
import pytest

from my_library.languages import create_language
from my_library.sql.database.comments import names_in_comments
from my_library.sql.database.description import description
from my_library.sql.database.discovery import discover
from my_library.sql.engines import Field, Table, open_engine
from my_library.sql.form import tree as t


def column(kind, rows, draw):
    """A kind is a list to draw from, or a function of the row's number."""
    return [kind(row) if callable(kind) else draw.choice(kind) for row in range(1, rows + 1)]


def made(tmp_path, tables, script=""):
    draw, path = random.Random(0), tmp_path / "made.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        for name, (rows, kinds) in tables.items():
            connection.execute(f"CREATE TABLE {name} ({', '.join(kinds)})")
            cells = zip(*(column(each, rows, draw) for each in kinds.values()), strict=True)
            connection.executemany(
                f"INSERT INTO {name} VALUES ({','.join('?' * len(kinds))})", cells
            )
        connection.executescript(script)
    return open_engine(str(path))


def inferred(engine, **options):
    return {f"{child} {parent}" for child, parent in discover(engine, **options).inferred_keys}


def name(row):
    return f"Name {row * 7919 % 10007}"


@pytest.mark.parametrize("case", [str, str.lower])
@pytest.mark.parametrize("code", [int, "C{:03}".format])
def test_prefixed_and_cryptic_names(tmp_path, case, code):
    tables = {
        "sbCustomer": (20, {"sbCustId": code, "sbCustName": name, "sbCustStatus": "abc"}),
        "sbTicker": (12, {"sbTickerId": int, "sbTickerSymbol": name, "sbTickerType": "xy"}),
        "sbTransaction": (60, {"sbTxId": int, "sbTxCustId": [*map(code, range(1, 19))], "sbTxTickerId": range(1, 13), "sbTxShares": range(1, 12)}),
    }  # fmt: skip
    tables = {case(t): (n, {case(c): k for c, k in cs.items()}) for t, (n, cs) in tables.items()}
    assert inferred(made(tmp_path, tables)) == {
        case("sbTransaction.sbTxCustId sbCustomer.sbCustId"),
        case("sbTransaction.sbTxTickerId sbTicker.sbTickerId"),
    }


def test_a_key_to_the_same_table_and_two_keys_to_one(tmp_path):
    codes = ["LHR", "OSL", "CDG", "AMS", "FRA", "MAD", "DUB", "VIE"]
    tables = {
        "airports": (8, {"code": lambda row: codes[row - 1], "city": name}),
        "employees": (30, {"id": int, "name": name, "manager_id": [None, 1, 2, 3, 7], "grade": range(1, 6)}),
        "flights": (90, {"id": int, "origin": codes, "destination": codes, "created_by": range(1, 31), "seats": range(1, 30)}),
    }  # fmt: skip
    assert inferred(made(tmp_path, tables)) == {
        "employees.manager_id employees.id",
        "flights.origin airports.code",
        "flights.destination airports.code",
        "flights.created_by employees.id",
    }


@pytest.mark.parametrize(
    "ids", [("id", "id"), ("no", "no"), ("book_id", "plant_id"), ("n", "rank")]
)
def test_columns_that_merely_count_are_no_key(tmp_path, ids):
    tables = {
        "books": (20, {ids[0]: int, "title": "abc", "copies": range(1, 9)}),
        "plants": (20, {ids[1]: int, "species": "xyz", "height": range(1, 20)}),
    }
    assert inferred(made(tmp_path, tables)) == set()


@pytest.mark.parametrize(("first", "is_key"), [(2500, True), (7000, False)])
def test_values_are_looked_up_beyond_the_sample(tmp_path, first, is_key):
    tables = {
        "customers": (3000, {"id": int, "name": name}),
        "orders": (50, {"id": int, "customer_id": range(first, first + 400)}),
    }
    assert inferred(made(tmp_path, tables)) == (
        {"orders.customer_id customers.id"} if is_key else set()
    )


SHOP = {
    "customers": (20, {"customer_id": int, "name": name}),
    "leads": (30, {"lead_no": int, "source": "abc"}),
    "orders": (50, {"id": int, "customer_id": range(1, 21)}),
}


def test_a_view_doesnt_take_a_key_from_its_table(tmp_path):
    engine = made(tmp_path, SHOP, "CREATE VIEW v_customers AS SELECT * FROM customers")
    assert "orders.customer_id customers.customer_id" in inferred(engine)


def test_given_keys_overrule_inferred_ones(tmp_path):
    engine, other = made(tmp_path, SHOP), ("orders.customer_id", "leads.lead_no")
    assert inferred(engine) == {"orders.customer_id customers.customer_id"}
    found = discover(engine, given=[other])
    assert (found.schema.keys, found.inferred_keys) == ([other], set())
    assert discover(engine, given=[("orders.customer_id", None)]).schema.keys == []
    assert inferred(engine, hidden=["customers.customer_id"]) == set()


def test_keys_are_inferred_on_a_translated_engine(tmp_path):
    with closing(duckdb.connect(tmp_path / "big.duckdb")) as connection:
        connection.execute(
            "CREATE TABLE dim_part AS SELECT 'P' || i part_key, i % 7 AS size FROM range(9000) t(i)"
        )
        connection.execute(
            "CREATE TABLE fact_sale AS SELECT i sale_key, 'P' || (8999 - i % 900) part_key FROM range(5000) t(i)"
        )
    engine = open_engine(str(tmp_path / "big.duckdb"))
    assert inferred(engine) == {"fact_sale.part_key dim_part.part_key"}


def test_a_comment_gives_a_name_but_not_its_explanation():
    comments = {
        "amt": "The net amount (in euros). Never null",
        "st": "1 = open, 2 = closed",
        "cust_name": "Cust name",
        "a": "Deprecated",
        "b": "Deprecated",
        "secret": "Card number",
    }
    table = Table("t", [Field(name, "TEXT", comment=each) for name, each in comments.items()])
    known = [f"t.{name}" for name in comments if name != "secret"]
    assert names_in_comments([table], known) == {"t.amt": ["net amount"]}


def test_an_inferred_key_is_told_until_the_definitions_settle_it(tmp_path):
    made(tmp_path, SHOP)
    key = ("orders.customer_id", "customers.customer_id")

    def opened(keys):
        (tmp_path / "keys.toml").write_text(f"[keys]\n{keys}")
        files = {"database": tmp_path / "made.sqlite", "definitions": tmp_path / "keys.toml"}
        return create_language("sql", {name: str(path) for name, path in files.items()})

    def answered(sql):
        tree = t.query([t.node(t.ITEM, each) for each in ("customers.name", "orders.id")])
        candidate = sql.candidate_of(tree)
        return candidate.run() | candidate.explanation()

    line, sql = '"{}" = "{}"'.format(*key), opened("")
    assert f"{line}  # inferred" in description(sql.source)
    assert sql.workbench.overview()["inferred_keys"] == [key]
    assert len(answered(sql)["answer"]) == 50
    assert answered(sql)["notes"] == [
        "{} is taken to refer to {}, though no such key is declared".format(*key)
    ]
    sql = opened(line)
    assert f"{line}\n" in description(sql.source) and "notes" not in answered(sql)
    sql = opened('"orders.customer_id" = false')
    assert '"orders.customer_id" = false' in description(sql.source)
    assert "no key joins" in answered(sql)["error"]


def test_a_columns_comment_is_one_of_its_names_unless_it_is_hidden(tmp_path):
    with closing(duckdb.connect(tmp_path / "a.duckdb")) as connection:
        connection.execute("""CREATE TABLE sales AS SELECT 5 AS amt, 'x' AS cn;
            COMMENT ON COLUMN sales.amt IS 'Net turnover, in euros';
            COMMENT ON COLUMN sales.cn IS 'Card number'""")
    (tmp_path / "hide.toml").write_text('hide = ["sales.cn"]')
    files = {"database": str(tmp_path / "a.duckdb"), "definitions": str(tmp_path / "hide.toml")}
    sql, text = create_language("sql", files), "net turnover by card number"
    namings = sql.source.linker.namings(text, sql.question(text).links)
    assert [(text[start:end], tokens) for start, end, tokens in namings] == [
        ("net turnover", ("sales.amt",))
    ]
