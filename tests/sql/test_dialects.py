"""What the form writes gives SQLite's rows in every dialect, and can be read back from it."""

from contextlib import closing

import duckdb
import pytest

from my_library.languages import create_language
from my_library.sql.engines import Limits, open_engine

LIMITS = Limits(120, 1000)
SALES = """
CREATE TABLE sales (id INTEGER PRIMARY KEY, shop TEXT, units INTEGER, price NUMERIC(8, 2), weight REAL,
    is_gift BOOLEAN, sold DATE, paid_at TIMESTAMP, noted TEXT);
INSERT INTO sales VALUES
    (1, 'Leeds', 3, 10.25, 1.5, 1, '2023-01-31', '2023-02-01 09:30:00', '2023-01-05'),
    (2, 'leeds', 7, 3.10, 2.25, 0, '2023-01-01', '2023-01-01 23:59:59', '2023-03-06'),
    (3, 'Évry', -4, 99.99, NULL, 0, '2024-02-29', '2024-03-04 00:00:00', NULL),
    (4, 'Evry', 12, NULL, 0.1, NULL, '2023-04-09', NULL, '2023-04-30'),
    (5, 'Leeds', 7, 0.35, 8, 1, NULL, '2023-12-31 12:00:00', '2024-01-01'),
    (6, NULL, NULL, 7, 3, 0, '2023-04-10', '2023-04-10 07:15:00', '2023-04-11'),
    (7, 'Leeds', 20, 5.5, 4.75, 1, '2023-12-31', '2024-01-02 18:45:00', '2023-12-25');
"""
MONTH = "STRFTIME('%Y-%m', sold)"
QUERIES = [
    "SELECT MEDIAN(units), MEDIAN(price), PERCENTILE(weight, 90), PERCENTILE(units, 0), PERCENTILE(units, 100) FROM sales",
    "SELECT shop, MEDIAN(weight) FROM sales GROUP BY shop HAVING PERCENTILE(units, 25) > 0 ORDER BY shop",
    "SELECT id FROM sales s WHERE units > (SELECT MEDIAN(units) FROM sales WHERE shop = s.shop) ORDER BY id",
    "SELECT COUNT(*) FILTER (WHERE is_gift = 1), SUM(price) FILTER (WHERE shop = 'Leeds'), MEDIAN(units) FILTER (WHERE id < 4), COUNT(DISTINCT shop) FILTER (WHERE id > 1) FROM sales",
    "SELECT FLOOR(1.0 * units / 5) * 5, COUNT(*) FROM sales GROUP BY FLOOR(1.0 * units / 5) * 5 ORDER BY FLOOR(1.0 * units / 5) * 5",
    "SELECT 1.0 * SUM(units) / SUM(price), AVG(units), AVG(price), 100.0 * SUM(is_gift) / COUNT(*), SUM(units) / 7 FROM sales",
    "SELECT shop, 100.0 * SUM(units) / SUM(SUM(units)) OVER (), RANK() OVER (ORDER BY SUM(units) DESC) FROM sales GROUP BY shop ORDER BY shop",
    f"SELECT {MONTH}, SUM(units) - LAG(SUM(units)) OVER (ORDER BY {MONTH}), SUM(SUM(units)) OVER (ORDER BY {MONTH}), AVG(COUNT(*)) OVER (ORDER BY {MONTH} ROWS BETWEEN 2 PRECEDING AND CURRENT ROW) FROM sales GROUP BY {MONTH} ORDER BY {MONTH}",
    f"SELECT {MONTH}, SUM(SUM(units)) OVER (ORDER BY CAST(SUBSTR({MONTH}, 1, 4) AS INTEGER) * 12 + CAST(SUBSTR({MONTH}, 6, 2) AS INTEGER) RANGE BETWEEN 3 PRECEDING AND 1 PRECEDING) FROM sales WHERE sold IS NOT NULL GROUP BY {MONTH} ORDER BY 1",
    "SELECT id FROM (SELECT id, DENSE_RANK() OVER (PARTITION BY shop ORDER BY units DESC) AS place FROM sales) WHERE place = 1 ORDER BY id",
    "SELECT STRFTIME('%Y', sold) || '-Q' || ((STRFTIME('%m', sold) + 2) / 3), DATE(sold, 'weekday 0', '-6 days'), STRFTIME('%w', sold), CAST(STRFTIME('%H', paid_at) AS INTEGER) FROM sales ORDER BY id",
    "SELECT CASE STRFTIME('%w', sold) WHEN '0' THEN 'Sunday' WHEN '1' THEN 'Monday' END, COUNT(*) FROM sales GROUP BY STRFTIME('%w', sold) ORDER BY STRFTIME('%w', sold)",
    "SELECT (JULIANDAY(paid_at) - JULIANDAY(sold)) * 1440, (STRFTIME('%Y%m%d', '2025-01-31') - STRFTIME('%Y%m%d', sold)) / 10000, CAST(JULIANDAY(sold) + 0.5 AS INTEGER) / 7, JULIANDAY(noted) - JULIANDAY(sold) FROM sales ORDER BY id",
    "SELECT DATE(sold, '+1 month'), DATE(sold, '-1 year'), DATE(paid_at, 'start of month', '+1 month', '-1 day'), DATETIME(paid_at, '+90 minutes'), DATE(noted, 'start of year') FROM sales ORDER BY id",
    f"SELECT month, SUM(n) FROM (SELECT {MONTH} AS month, COUNT(*) AS n FROM sales GROUP BY {MONTH} UNION ALL SELECT STRFTIME('%Y-%m', value), 0 FROM (WITH RECURSIVE days(value) AS (SELECT DATE((SELECT MIN(sold) FROM sales), 'start of day') UNION ALL SELECT DATE(value, '+1 day') FROM days WHERE DATE(value, '+1 day') <= DATE((SELECT MAX(sold) FROM sales))) SELECT value FROM days)) GROUP BY month ORDER BY month",
    "SELECT DISTINCT shop FROM sales WHERE shop LIKE '%e%ry' OR shop = 'leeds' OR shop IN ('LEEDS', 'evry') ORDER BY shop DESC",
    "SELECT id, LENGTH(shop), INSTR(shop, 'e'), LTRIM(shop, 'L') || '\\''', ROUND(weight, 1), units % 5 FROM sales WHERE id IN (SELECT id FROM sales ORDER BY id DESC LIMIT 5) ORDER BY id LIMIT -1 OFFSET 1",
    "SELECT shop, units, MIN(price) FROM sales",
    "SELECT SUM(copy) FROM (SELECT ROW_NUMBER() OVER (PARTITION BY units) AS copy FROM sales)",
    "SELECT id, RANK() OVER (), DENSE_RANK() OVER (PARTITION BY shop) FROM sales ORDER BY id",
    "SELECT shop, SUM(COUNT(*)) OVER () FROM sales GROUP BY shop ORDER BY MAX(id) DESC, shop LIMIT 3",
]


def rows(engine, query):
    found = engine.execute(query, LIMITS).rows
    return [tuple(pytest.approx(e) if isinstance(e, float) else e for e in row) for row in found]


@pytest.mark.parametrize("query", QUERIES, ids=range(len(QUERIES)))
def test_a_query_gives_sqlites_rows_there_and_back(loaded, engine_name, query):
    engine, sqlite = (open_engine(loaded(each, SALES)) for each in (engine_name, "sqlite"))
    native, right = engine.native(query), rows(sqlite, query)
    assert list(engine.execute(native, LIMITS).rows) == right, native
    if (again := engine.native(engine.portable(native))) != native:
        assert list(engine.execute(again, LIMITS).rows) == right, again


def test_a_term_may_be_in_the_engines_own_dialect(loaded, engine_name, tmp_path):
    late = "paid_at > sold + INTERVAL '2' DAY AND extract(quarter from sold) = 1"
    if engine_name == "sqlite":
        late = "paid_at > DATETIME(sold, '+2 days') AND STRFTIME('%m', sold) <= '03'"
    (tmp_path / "terms.toml").write_text(f'[terms]\nlate = "{late}"')
    settings = {"database": loaded(engine_name, SALES), "definitions": str(tmp_path / "terms.toml")}
    sql = create_language("sql", settings | {"max_seconds": 120})
    query = sql.candidate_of(sql.targets.parse("SELECT id FROM sales WHERE late")).query
    assert sql.run(query)["answer"] == [[3]], query


OWN_TYPES = """CREATE TYPE rank AS ENUM ('low', 'mid', 'high');
CREATE TABLE t (id INTEGER, weight REAL, took INTERVAL, level rank, tags TEXT[], wide NUMERIC(38, 10), due DATE);
INSERT INTO t VALUES (1, 2.2, '23 hours', 'mid', ARRAY['gift', 'rush'], 12345678901234567890.0123456789, 'infinity'),
    (2, 3.5, '10 days', 'high', ARRAY['gifts'], 0.5, '2023-03-02'), (3, 1, '1 hour', 'low', NULL, NULL, NULL)"""


@pytest.fixture(scope="module", params=["duckdb", "postgresql"])
def typed(request, tmp_path_factory):
    if request.param == "duckdb":
        with duckdb.connect(path := tmp_path_factory.mktemp("typed") / "t.duckdb") as connection:
            connection.execute(OWN_TYPES)
        return open_engine(str(path))
    server = request.getfixturevalue("postgres")
    with server.make("typed") as connection:
        connection.execute(f"{OWN_TYPES}; ALTER DATABASE typed SET DateStyle = 'SQL, DMY'")
    return open_engine(server.address("typed"))


@pytest.mark.parametrize(
    ("query", "right"),
    [
        ("SELECT id, weight FROM t WHERE weight = 2.2", [(1, 2.2)]),
        ("SELECT id FROM t WHERE weight > 2.2", [(2,)]),
        ("SELECT id FROM t ORDER BY took DESC", [(2,), (1,), (3,)]),
        ("SELECT MAX(took) FROM t WHERE took > '2 hours'", [("10 days",)]),
        ("SELECT id FROM t WHERE level >= 'mid' ORDER BY level", [(1,), (2,)]),
        ("SELECT MAX(level) FROM t", [("high",)]),
        ("SELECT id FROM t WHERE tags = 'gift'", [(1,)]),
        ("SELECT id FROM t WHERE tags LIKE 'RU%'", [(1,)]),
        ("SELECT SUM(wide) FROM t", [("12345678901234567890.5123456789",)]),
        ("SELECT due FROM t ORDER BY id", [("infinity",), ("2023-03-02",), (None,)]),
    ],
)
def test_types_that_sqlite_lacks_go_by_their_meaning(typed, query, right):
    assert list(typed.execute(typed.native(query), LIMITS).rows) == right


@pytest.fixture(scope="module")
def legacy(mariadb):
    with closing(mariadb.make("legacy")) as connection:
        connection.execute("""CREATE TABLE t (id INT UNSIGNED, town VARCHAR(9) CHARACTER SET latin1, stars TINYINT(1),
            is_open BIT(1), seen DATE, level ENUM('low', 'mid', 'high'), weight FLOAT, at DATETIME(3));
        INSERT INTO t VALUES (1, 'Malmö', 5, 1, '0000-00-00', 'mid', 2.2, '2023-03-02 10:00'),
            (2, 'malmo', 1, 0, '2023-03-02', 'high', 3.5, '0000-00-00'), (3, 'malmo ', 0, 1, '2024-01-01', 'low', 1, NULL)""")
    return open_engine(mariadb.address("legacy"))


@pytest.mark.parametrize(
    ("query", "right"),
    [
        ("SELECT id FROM t WHERE town = 'malmo'", [(2,)]),
        ("SELECT COUNT(DISTINCT town), MIN(town) FROM t", [(3, "Malmö")]),
        ("SELECT id FROM t WHERE town LIKE 'MALMÖ'", [(1,)]),
        ("SELECT SUM(stars), SUM(is_open), MIN(id - 2) FROM t", [(6, 2, -1)]),
        ("SELECT is_open, seen, at FROM t WHERE weight = 2.2", [(1, None, "2023-03-02 10:00:00")]),
        ("SELECT MIN(seen), COUNT(seen), COUNT(at) FROM t", [("2023-03-02", 2, 1)]),
        ("SELECT id FROM t WHERE seen < '2024-01-01'", [(2,)]),
        ("SELECT id FROM t WHERE seen IS NULL", [(1,)]),
        (
            "SELECT STRFTIME('%Y', seen) FROM t GROUP BY 1 ORDER BY 1",
            [(None,), ("2023",), ("2024",)],
        ),
        ("SELECT MAX(level) FROM t WHERE level > 'low'", [("high",)]),
    ],
)
def test_mysqls_collations_flags_and_zero_dates(legacy, query, right):
    assert list(legacy.execute(legacy.native(query), LIMITS).rows) == right
