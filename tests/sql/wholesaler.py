"""A small business with every kind of gap, and SQLite itself as the oracle for its queries."""

import datetime
import math
import random
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import numpy as np

from my_library.languages import create_language

TODAY = "2025-03-15"
_TABLES = """
CREATE TABLE cities (id INTEGER PRIMARY KEY, name TEXT, country TEXT);
CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT, team_id INTEGER REFERENCES teams (id),
    boss_id INTEGER REFERENCES employees (id), pay INTEGER, born_on DATE, hired_on DATE,
    is_remote BOOLEAN);
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, segment TEXT,
    rep_id INTEGER REFERENCES employees (id));
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, category TEXT, price REAL, stock INTEGER,
    reorder_level INTEGER);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers (id),
    region TEXT, ordered_on DATE, due_on DATE, shipped_on DATE, amount REAL, profit REAL);
CREATE TABLE items (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders (id),
    product_id INTEGER REFERENCES products (id), quantity INTEGER, unit_price REAL);
CREATE TABLE trips (id INTEGER PRIMARY KEY, from_id INTEGER REFERENCES cities (id),
    to_id INTEGER REFERENCES cities (id), started_at TIMESTAMP, ended_at TIMESTAMP, miles INTEGER,
    fare REAL);
"""
_KEYS = """[keys]
"employees.team_id" = "teams.id"
"employees.boss_id" = "employees.id"
"customers.rep_id" = "employees.id"
"orders.customer_id" = "customers.id"
"items.order_id" = "orders.id"
"items.product_id" = "products.id"
"trips.from_id" = "cities.id"
"trips.to_id" = "cities.id"
"""
# Nobody goes to Oslo, is in Design or was hired in 2021. Legal and Sales tie for the most people.
_ROWS = {
    "cities": [(1, "Bath", "England"), (2, "York", "England"), (3, "Perth", "Scotland"),
               (4, "Oslo", "Norway")],
    "teams": [(1, "Legal"), (2, "Sales"), (3, "Support"), (4, "Design")],
    "employees": [
        (1, "Ada Fox", 1, None, 91000, "1968-04-02", "2019-02-11", 0),
        (2, "Bo Lund", 1, 1, 64000, "1985-03-15", "2019-09-30", 1),
        (3, "Cy Moss", 1, 1, 64000, "1990-03-16", "2020-01-06", 0),
        (4, "Di Pena", 2, 1, 72000, "1977-11-23", "2020-06-01", 0),
        (5, "Ed Roth", 2, 4, 48000, "1996-07-08", "2022-03-14", 1),
        (6, "Flo Sand", 2, 4, None, "2000-02-29", "2022-10-03", 1),
        (7, "Gil Tate", 3, 4, 39000, "1999-12-31", "2023-05-22", 0),
        (8, "Hana Uhl", None, 2, 55000, "1982-08-19", "2023-11-13", 0),
    ],
    "customers": [(1, "Alder", "Trade", 4), (2, "Birch", "Retail", 5), (3, "Cedar", "Retail", 5),
                  (4, "Damson", None, 5), (5, "Elm", None, None), (6, "Fir", None, 6)],
    "products": [
        (1, "Anvil", "Tools", 80.5, 3, 5), (2, "Bucket", "Garden", 6.25, 40, 10),
        (3, "Chisel", "Tools", 14.0, 12, 12), (4, "Dibber", "Garden", 4.5, 0, 8),
        (5, "Easel", "Art", 45.0, 9, 2), (6, "File", "Tools", 9.75, 25, 6),
        (7, "Gouache", "Art", 18.5, 7, 9), (8, "Hoe", "Garden", 22.0, 15, 4),
    ],
}  # fmt: skip


def _drawn_rows():
    """Fir orders nothing, nobody buys a Hoe, and June 2024 has no order."""
    draw, orders, items, trips = random.Random(3), [], [], []
    for number in range(1, 91):
        day = datetime.date(2023, 1, 1) + datetime.timedelta(draw.randrange(800))
        day += datetime.timedelta(30 if f"{day:%Y-%m}" == "2024-06" else 0)
        due, shipped = (day + datetime.timedelta(each) for each in (7, draw.randint(1, 12)))
        bought = [(p, draw.randint(1, 9)) for p in draw.sample(_ROWS["products"][:-1], 3)]
        bought = bought[: draw.randint(1, 3)]
        for product, quantity in bought:
            items.append((len(items) + 1, number, product[0], quantity, product[3]))
        amount = sum(product[3] * quantity for product, quantity in bought)
        dates = str(day), str(due), str(shipped) if number % 9 else None
        region, profit = draw.choice(["East", "West", "North"]), draw.randint(-40, 160) / 4
        orders.append((number, draw.randint(1, 5), region, *dates, amount, profit))
    for number in range(1, 41):
        start = datetime.datetime(2025, 2, 10 + draw.randrange(18), draw.choice([7, 8, 8, 17, 23]))
        end = start + datetime.timedelta(minutes=draw.randrange(21, 200, 2))
        route = draw.choice([(1, 2), (1, 2), (1, 2), (2, 1), (2, 3), (4, 3)])
        fare = draw.randint(80, 900) / 4
        trips.append((number, *route, str(start), str(end), draw.randint(5, 140), fare))
    return {"orders": orders, "items": items, "trips": trips}


def _literal(cell):
    return "NULL" if cell is None else repr(cell)


SCRIPT = _TABLES + "".join(
    f"INSERT INTO {table} VALUES ({', '.join(map(_literal, row))});\n"
    for table, rows in (_ROWS | _drawn_rows()).items()
    for row in rows
)


class _Percentile:
    def __init__(self):
        self.values, self.percent = [], 50

    def step(self, value, percent=50):
        self.percent = percent
        self.values += [value] if isinstance(value, int | float) else []

    def finalize(self):
        return float(np.percentile(self.values, self.percent)) if self.values else None


def true_rows(query):
    """With nothing of the library's."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(SCRIPT)
        connection.create_function("floor", 1, lambda x: None if x is None else math.floor(x))
        connection.create_aggregate("median", 1, _Percentile)
        connection.create_aggregate("percentile", 2, _Percentile)
        return connection.execute(query.replace("'now'", f"'{TODAY}'")).fetchall()


def comparable(rows, is_ordered=False):
    """Engines differ in the last digits of a fraction, and in the order of unsorted rows."""
    rounded = [
        tuple(float(f"{round(c, 4):.6g}") + 0 if isinstance(c, int | float) else c for c in row)
        for row in rows
    ]
    return rounded if is_ordered else sorted(rounded, key=repr)


def language(address, folder):
    """Sheets and Spark declare no keys, so the definitions do."""
    (folder / "keys.toml").write_text(_KEYS)
    settings = {"database": address, "definitions": str(folder / "keys.toml")}
    return create_language("sql", settings | {"points": True, "today": TODAY, "max_seconds": 60})


def candidate(sql, query, asked="so?", on=None):
    """What a parser gives that has learnt to write `query`, which is in SQLite's dialect."""
    on = on or sql
    return on.candidate(sql.tokens(query, sql.question(asked)), on.question(asked))


def pointing_grammar(sql, asked):
    """That of a parser for any database, with all of this one's names in its graph."""
    schema, question = sql.source.schema, sql.question(asked)
    names = [*(f"{table}.*" for table in schema.tables), *schema.columns]
    context = SimpleNamespace(source=sql.source, names=names, may_give_up=False)
    return sql.grammar(sql.reserved_tokens())(question._replace(context=context))
