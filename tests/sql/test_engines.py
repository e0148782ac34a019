"""The same data gives the same rows on every engine, and nothing is ever written."""

import shutil
import subprocess
import sys
import time
from unittest.mock import ANY

import duckdb
import pytest

from my_library.errors import UserError
from my_library.languages import create_language

JOINED = "FROM Teams JOIN players USING (TeamId)"
# Each has a question for its values, what the parser means by it, and the right rows.
MEANINGS = [
    ("over 30", f"SELECT sum(budget) {JOINED} WHERE age > 30", [[100]]),
    (
        "over 30",
        f"SELECT city, avg(budget), sum(age) {JOINED} WHERE age > 30 GROUP BY Teams.TeamId",
        [["Bath", 100, 66]],
    ),
    ("so", "SELECT name FROM players ORDER BY age LIMIT 1", [["di Pena", 22]]),
    ("so", "SELECT name FROM players ORDER BY age DESC LIMIT 1", [["Bo Lund", 35]]),
    (
        "so",
        'SELECT id FROM "order" WHERE id IN (SELECT id FROM "order" ORDER BY price DESC LIMIT 1)',
        [[3]],
    ),
    ("over 9", 'SELECT sum(price), count(*) FROM "order" WHERE price > 9', [[150, 2]]),
    ("in June 2022", """SELECT id FROM "order" WHERE day = <0>""", [[1]]),
    (
        "in June",
        """SELECT id FROM "order" WHERE day = <0> ORDER BY day""",
        [[3, ANY], [1, ANY]],  # a sheet shows them as dates
    ),
    ("in July 2022", 'SELECT id FROM "order" WHERE epoch_time = <0>', [[2]]),
    ("on 31 March 2023", 'SELECT id FROM "order" WHERE placed_at = <0>', [[1]]),
    ("last month", "SELECT count(*) FROM players WHERE joined = <0>", [[2]]),
    (
        "so",
        """SELECT strftime('%Y-%m', placed_at), count(*) FROM "order" GROUP BY 1 ORDER BY 1 LIMIT 1""",
        [["2022-01", 1]],
    ),
    (
        "so",
        """SELECT strftime('%Y', day), count(*) FROM "order" GROUP BY 1 ORDER BY 2""",
        [["2021", 1], ["2022", 2]],
    ),
    ("in Bath", "SELECT count(*) FROM Teams WHERE city = 'Bath'", [[2]]),
    ("in Århus", "SELECT count(*) FROM Teams WHERE city = 'Århus'", [[2]]),
    ("so", "SELECT count(DISTINCT city) FROM Teams", [[2]]),
    (
        "so",
        "SELECT city, count(*) FROM Teams GROUP BY city ORDER BY city",
        [["Bath", 2], ["Århus", 2]],
    ),
    ("so", 'SELECT returned / sold FROM "order" ORDER BY id LIMIT 2', [[0.25], [None]]),
    ("containing a_1", "SELECT id FROM players WHERE code LIKE '%a_1%' ORDER BY id", [[1], [3]]),
    ("so", "SELECT count(*) FROM Teams WHERE active = 1", [[3]]),
    (
        "so",
        "SELECT 100.0 * sum(CASE WHEN active = 0 THEN 1 ELSE 0 END) / count(*) FROM Teams",
        [[25]],
    ),
    (
        "so",
        f"SELECT Teams.name {JOINED} GROUP BY Teams.TeamId ORDER BY count(*) DESC LIMIT 1",
        [["Otters", 2]],
    ),
    (
        "so",
        f"SELECT Teams.* {JOINED} GROUP BY Teams.TeamId HAVING count(*) > 1",
        [[1, "Otters", "Bath", 100, 1]],
    ),
    ("so", "SELECT name FROM Teams WHERE TeamId NOT IN (SELECT TeamId FROM players)", [["Wrens"]]),
    ("so", 'SELECT max(n) FROM (SELECT count(*) AS n FROM "order" GROUP BY player_id)', [[2]]),
]
# SQLite's own rows are the right ones.
PORTABLE = [
    "SELECT name FROM Teams ORDER BY name",
    "SELECT min(name), max(name) FROM players WHERE name > 'B'",
    "SELECT age FROM players ORDER BY age",
    "SELECT joined FROM players ORDER BY joined DESC",
    'SELECT sold / 2, sold / returned, sold * 1.0 / 2, round(sold / 3.0, 1) FROM "order" ORDER BY id',
    "SELECT name FROM Teams WHERE name LIKE 'o%' OR name LIKE '%\\'",
    "SELECT name, max(age) FROM players",
    "SELECT DISTINCT TeamId FROM players WHERE age > 25 ORDER BY age",
    "SELECT sum(active), sum(budget > 10), ifnull(min(budget), 0) FROM Teams",
    "SELECT id FROM players WHERE joined LIKE '2023%' AND joined > date('2023-04-15', '-30 days')",
    'SELECT date(placed_at), placed_at, round(julianday(placed_at) - julianday(joined)) FROM "order" o JOIN players p ON p.id = player_id ORDER BY o.id',
    "SELECT name FROM Teams EXCEPT SELECT name FROM Teams WHERE active = 1",
]


def language(database, **settings):
    usual = {"database": str(database), "today": "2023-04-09", "max_seconds": 120}
    return create_language("sql", usual | settings)


def meant(sql, asked, meaning):
    """As a parser would write it. `<0>` stands for the question's one value."""
    from my_library.sql.form import slots, tree
    from my_library.sql.form.from_sql import read_query

    question = sql.question(asked)
    slot = next((tree.slot(i) for i, m in enumerate(question.links) if m.is_value), "")
    read = read_query(sql.source.schema, meaning.replace("<0>", "'slot'"))
    read = tree.rewrite(read, lambda n: tree.Node(slot) if n.head == "'slot'" else n)
    return sql.candidate_of(
        slots.with_slots(sql.source.schema, read, question.links, bool), question
    ).query


@pytest.fixture(scope="module")
def sql(shop):
    return language(shop)


@pytest.mark.parametrize(("asked", "meaning", "rows"), MEANINGS)
def test_a_meaning_gives_the_right_rows_however_the_data_is_stored(sql, asked, meaning, rows):
    query = meant(sql, asked, meaning)
    assert sql.run(query).get("answer") == rows, (query, sql.run(query))


@pytest.mark.parametrize("query", PORTABLE)
def test_a_translated_query_gives_sqlites_rows(sql, shop_on, query):
    oracle = language(shop_on("sqlite"))
    native = sql.engine.native(query)
    assert sql.run(native).get("answer") == oracle.run(query)["answer"], (native, sql.run(native))


@pytest.mark.parametrize("engine", ["duckdb", "postgresql"])
@pytest.mark.parametrize(
    "query",
    [
        "SELECT name FROM players WHERE EXTRACT(YEAR FROM joined) = 2023 AND name ILIKE '%FOX%'",
        "SELECT count(*) FROM players WHERE name LIKE '%FOX%' OR name NOT LIKE 'A%'",
        """SELECT date_trunc('month', placed_at), sum(sold) FROM "order" GROUP BY 1 ORDER BY 1""",
        """SELECT placed_at::date FROM "order" WHERE placed_at > DATE '2023-04-10' - INTERVAL '10 days'""",
        'SELECT t.name, count(*) FROM "Teams" t JOIN players p USING ("TeamId") WHERE t.active = TRUE GROUP BY t.name',
        "SELECT name FROM players ORDER BY age DESC LIMIT 1",
        'SELECT sold / 2 FROM "order"',
    ],
)
def test_a_pair_in_the_engines_own_dialect_keeps_its_rows(shop_on, engine, query):
    sql = language(shop_on(engine))
    question = sql.question("fox in 2023")
    again = sql.spell(sql.tokens(query, question), question)
    assert sql.same_answer(query, again), (again, sql.run(again), sql.run(query))


def test_keys_and_sizes_are_found(sql, engine_name):
    teams = "teams" if engine_name == "spark" else "Teams"  # it keeps no table's capitals
    keys = {("players.TeamId", f"{teams}.TeamId"), ("order.player_id", "players.id")}
    assert set(sql.source.schema.keys) == keys
    assert sql.source.schema.columns["players.id"].is_key
    assert sql.source.found.tables["order"].size == 3


def test_nothing_is_written_and_no_other_file_is_read(shop, tmp_path):
    (tmp_path / "other.csv").write_text("a\n1\n")
    sql = language(shop)
    for query in [
        "DELETE FROM players",
        "SELECT 1; DROP TABLE players",
        "WITH gone AS (DELETE FROM players RETURNING id) SELECT * FROM gone",
        "SELECT * INTO copied FROM players",
        f"COPY players TO '{tmp_path}/out.csv'",
        f"SELECT * FROM '{tmp_path}/other.csv'",
        f"SELECT * FROM read_text('{tmp_path}/other.csv')",
        "SELECT pg_read_file('PG_VERSION')",
        "SELECT ('PG_VERSION'::text).pg_read_file",
        "SELECT query_to_xml('SELECT 1', true, true, '')",
        "SELECT lo_create(0)",
        "SELECT set_config('statement_timeout', '0', false)",
        "INSTALL httpfs",
        "PRAGMA version",
    ]:
        assert "error" in sql.run(query), query
    assert sql.run("SELECT count(*) FROM players")["answer"] == [[4]]
    assert [each.name for each in tmp_path.iterdir()] == ["other.csv"]


def test_limits(shop, endless):
    assert "over 0.3 seconds" in language(shop, max_seconds=0.3).run(endless(shop))["error"]
    assert language(shop, max_rows=2).run("SELECT id FROM players ORDER BY id") == {
        "answer": [[1], [2]],
        "columns": ["id"],
        "more_rows": True,
    }


def test_postgresqls_schemas_views_and_types(postgres):
    with postgres.make("odd") as connection:
        connection.execute("""
            CREATE SCHEMA sales; CREATE TYPE mood AS ENUM ('Sad', 'Glad');
            CREATE TABLE notes (id uuid PRIMARY KEY, mood mood, at timestamptz, tags text[]);
            CREATE TABLE sales.notes (note_id uuid REFERENCES notes, "Sum Due" numeric);
            CREATE VIEW sales.big AS SELECT * FROM sales.notes WHERE "Sum Due" > 1;
            INSERT INTO notes VALUES (gen_random_uuid(), 'Glad', '2023-03-31 23:00-02', '{a}');
            INSERT INTO sales.notes SELECT id, 2.5 FROM notes;
        """)
        sql = language(postgres.address("odd"))
        assert list(sql.source.schema.tables) == ["notes", "sales.notes", "big"]
        meaning = """SELECT mood, sum("Sum Due") FROM notes JOIN "sales.notes" s ON s.note_id = id WHERE at = <0> GROUP BY mood"""
        assert sql.run(meant(sql, "in April 2023", meaning))["answer"] == [["Glad", 2.5]]
        cross = sql.candidate_of(sql.targets.parse("SELECT at FROM notes WHERE mood = 'Cross'"))
        assert cross.run()["unknown_names"]
        assert sql.run(sql.canonical('SELECT n."Sum Due" FROM sales.notes n'))["answer"] == [[2.5]]

        connection.execute(
            "CREATE FUNCTION peek() RETURNS text STABLE RETURN pg_read_file('PG_VERSION')"
        )
        connection.execute("CREATE TABLE later (word text)")
        connection.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = 'my_library' AND datname = 'odd'"
        )
        assert "later" in sql.current_source().schema.tables
        assert "beyond the data" in sql.run("SELECT peek()")["error"]


def test_a_password_is_never_shown_or_kept(allennlp, train, shop_on, postgres):
    address = shop_on("postgresql")
    result = allennlp("describe", postgres.address("postgres").replace("s3cret", "s3cret-wrong"))
    assert "password authentication failed" in result.status and "s3cret" not in result.status
    tiny = {"pretrained_model": None, "dim": 48, "layers": 1, "epochs": 1, "samples_per_epoch": 5}
    run = train(
        "jsonnet/sql_scratch.jsonnet", {**tiny, "database": address, "trainer.calibrate": False}
    )
    assert not [
        each for each in run.rglob("*") if each.is_file() and b"s3cret" in each.read_bytes()
    ]


def test_another_program_can_write_to_a_duckdb_file_between_questions(shop_on, tmp_path):
    path = shutil.copy(shop_on("duckdb"), tmp_path / "live.db")
    sql = language(path)
    assert sql.run("SELECT count(*) FROM players")["answer"] == [[4]]
    while sql.engine.connection is not None:
        time.sleep(0.02)
    code = f"import duckdb; duckdb.connect('{path}').execute('INSERT INTO players (id) VALUES (9)')"
    subprocess.run([sys.executable, "-c", code], check=True)
    assert sql.run("SELECT count(*) FROM players")["answer"] == [[5]]


def test_a_missing_driver_or_engine_says_what_to_do(monkeypatch, tmp_path):
    duckdb.connect(tmp_path / "new.duckdb").close()
    monkeypatch.setitem(sys.modules, "duckdb", None)
    monkeypatch.delitem(sys.modules, "my_library.sql.engines.duck", raising=False)
    with pytest.raises(UserError, match=r"pip install 'my_library\[duckdb\]'"):
        language(tmp_path / "new.duckdb")
    with pytest.raises(UserError, match="no engine for oracle://") as refusal:
        language("oracle://me:word@localhost/shop")
    assert "word" not in str(refusal.value)
