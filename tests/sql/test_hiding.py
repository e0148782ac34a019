"""What is hidden stays so through views, generated columns and each engine's own syntax."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import duckdb
import pytest

from my_library.languages import create_language
from my_library.sql.database.description import description
from my_library.sql.database.exposure import Exposure
from my_library.sql.database.tracing import tree_of, with_derived
from my_library.sql.engines import Field, Table

SECRET = "zq.example"
TABLES = f"""
CREATE TABLE patients (id INTEGER PRIMARY KEY, name TEXT, email TEXT, city TEXT,
    loud TEXT GENERATED ALWAYS AS (upper(email)) STORED, town TEXT GENERATED ALWAYS AS (upper(city)) STORED);
INSERT INTO patients (id, name, email, city) VALUES (1, 'Ada Archer', 'ada@{SECRET}', 'Bath'), (2, 'Bo Lund', 'ada@{SECRET}', 'York');
CREATE TABLE clinics (id INTEGER PRIMARY KEY, patient_id INTEGER, email TEXT);
INSERT INTO clinics VALUES (1, 1, 'desk@open.example');
CREATE TABLE notes (body TEXT);
INSERT INTO notes VALUES ('{SECRET}');
CREATE VIEW contacts AS SELECT name, email FROM patients;
CREATE VIEW renamed (who, how) AS SELECT * FROM contacts;
CREATE VIEW nested AS WITH a AS (SELECT * FROM renamed) SELECT DISTINCT who, lower(how) AS reach FROM (SELECT * FROM a) b;
CREATE VIEW pooled AS SELECT 'clinic' AS kind, email FROM clinics UNION SELECT 'patient', loud FROM patients;
CREATE VIEW counted AS SELECT p.name, p.email, c.email AS desk, count(*) AS n FROM patients p JOIN clinics c ON c.patient_id = p.id GROUP BY p.name, p.email, c.email;
CREATE VIEW looked_up AS SELECT id, (SELECT max(email) FROM patients) AS top FROM clinics;
CREATE VIEW chosen AS SELECT name FROM patients WHERE email LIKE 'ada%';
CREATE VIEW ranked AS SELECT name, email AS mail FROM patients ORDER BY mail LIMIT 1;
CREATE VIEW memos AS SELECT body FROM notes;
CREATE VIEW towns AS SELECT name, town FROM patients
"""
VISIBLE = {
    "patients": ["id", "name", "city", "town"],
    "clinics": ["id", "patient_id", "email"],
    "contacts": ["name"],
    "renamed": ["who"],
    "nested": ["who"],
    "pooled": ["kind"],
    "counted": ["name", "desk", "n"],
    "looked_up": ["id"],
    "towns": ["name", "town"],
}
OWN_TABLES = {
    "mysql": """CREATE FUNCTION first_mail() RETURNS TEXT READS SQL DATA RETURN (SELECT min(email) FROM patients);
        CREATE VIEW called AS SELECT first_mail() AS m""",
    "sqlite": "CREATE VIRTUAL TABLE found USING fts5(email, content=patients); CREATE VIRTUAL TABLE words USING fts5vocab(found, row)",
    "duckdb": """CREATE MACRO first_mail() AS (SELECT min(email) FROM patients); CREATE VIEW called AS SELECT first_mail() AS m;
        CREATE VIEW rows_of AS SELECT p FROM patients p; CREATE VIEW inner_rows AS SELECT x FROM (SELECT name, email FROM patients) x;
        CREATE VIEW by_place AS SELECT #2 AS m FROM (SELECT name, email FROM patients); CREATE VIEW by_text AS FROM query_table('patients')""",
    "postgresql": """CREATE FUNCTION first_mail() RETURNS text STABLE LANGUAGE sql AS 'SELECT min(email) FROM patients';
        CREATE FUNCTION mail_of(clinics) RETURNS text STABLE LANGUAGE sql AS 'SELECT min(email) FROM patients';
        CREATE VIEW called AS SELECT first_mail() AS m; CREATE VIEW rows_of AS SELECT to_json(p) FROM patients p;
        CREATE VIEW inner_rows AS SELECT json_agg(x) FROM (SELECT name, email FROM patients) x;
        CREATE MATERIALIZED VIEW kept AS SELECT email FROM patients; CREATE TABLE old_notes () INHERITS (notes); ANALYZE""",
}
# Each of these shows the secret, or tests for it, when nothing is hidden.
LEAKS = [
    "SELECT email FROM contacts",
    "SELECT loud FROM patients",
    "SELECT * FROM nested",
    "SELECT x.* FROM (SELECT * FROM patients) x",
    "SELECT (SELECT email FROM towns LIMIT 1) FROM patients",
    "SELECT (SELECT p.email FROM clinics c) FROM patients p",
    "SELECT body FROM memos",
    "SELECT email FROM patients -- sqlglot.meta our name=clinics",
    "SELECT body FROM notes, (WITH notes AS (SELECT 1 AS a) SELECT a FROM notes) n",
    "SELECT j.email FROM (patients JOIN towns USING (name)) AS j",
    f"SELECT '{SECRET}' FROM patients NATURAL JOIN (SELECT 'ada@{SECRET}' AS email) guess",
    f"SELECT '{SECRET}' FROM patients JOIN (SELECT 'ada@{SECRET}' AS email) guess USING (email)",
]
OF_SERVERS = [
    "SELECT c FROM patients AS p(a, b, c)",
    "SELECT c FROM (patients p JOIN clinics k ON true) AS j(a, b, c)",
    "SELECT (SELECT email FROM clinics k(a, b, c)) FROM patients",
    "SELECT p FROM patients p",
    "SELECT to_json(patients) FROM patients",
    "SELECT (p).email FROM patients p",
    "SELECT x FROM patients p, LATERAL (SELECT p.email AS x) l",
    "SELECT * FROM (TABLE patients) t",
    "SELECT (TABLE notes)",
    "WITH notes AS (SELECT * FROM notes) SELECT * FROM notes",
    "SELECT first_mail()",
]
OWN_LEAKS = {
    "mysql": [
        "SELECT `EMAIL` FROM hiding.patients",
        "SELECT hiding.patients.email FROM patients",
        "SELECT`email`FROM patients",
        "SELECT id --1, email\nFROM patients",
        "SELECT name, # a comment\nemail FROM patients",
        "SELECT j.a FROM patients, JSON_TABLE(JSON_ARRAY(email), '$[*]' COLUMNS (a TEXT PATH '$')) j",
        "SELECT m FROM called",
    ],
    "sqlite": [
        "SELECT p.'email' FROM patients p",
        "SELECT [EMAIL] FROM main.'patients'",
        f"SELECT '{SECRET}' WHERE '{SECRET}' IN notes",
        "SELECT * FROM found",
        "SELECT /* /* */ email -- */ name\nFROM patients",
    ],
    "duckdb": [
        *OF_SERVERS,
        "FROM patients",
        "SELECT #3 FROM patients",
        "SELECT COLUMNS('em.*') FROM patients",
        "SELECT email.lower() FROM patients",
        "SELECT p['email'] FROM patients p",
        "SELECT * FROM (SUMMARIZE patients)",
        "SELECT * FROM (UNPIVOT patients ON name)",
        "SELECT * FROM query('SELECT email FROM patients')",
        "SELECT * FROM clinics, LATERAL query_table('patients')",
        "SELECT main.patients.email FROM main.patients",
        "SELECT * FROM pragma_storage_info('patients')",
    ],
    "postgresql": [
        *OF_SERVERS,
        "SELECT p.to_json FROM patients p",
        "SELECT email(p) FROM patients p",
        "SELECT c.mail_of FROM clinics c",
        "SELECT public.patients.email FROM public.patients",
        "SELECT ROW(p.*) FROM patients p",
        "SELECT * FROM kept",
    ],
}
HARMLESS = [
    "SELECT name, town FROM patients",
    "SELECT count(*) AS patients FROM patients GROUP BY city ORDER BY patients",
    "SELECT c.email, p.name FROM clinics c JOIN patients p ON p.id = c.patient_id AND c.email <> ''",
    "SELECT c.* FROM clinics c JOIN patients p ON p.id = c.patient_id",
    "SELECT name FROM patients WHERE id IN (SELECT patient_id FROM clinics WHERE email <> 'email')",
    "SELECT * FROM clinics WHERE EXISTS (SELECT * FROM patients WHERE city = 'Bath')",
    "-- who is there\nWITH a AS (SELECT who FROM nested), b AS (SELECT * FROM a) SELECT * FROM b;",
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2) SELECT name FROM n JOIN patients ON id = i",
    "SELECT name AS email, rank() OVER (ORDER BY id) FROM patients",
]


@pytest.fixture(scope="module", params=["sqlite", "duckdb", "postgresql", "mysql"])
def clinic_on(request, tmp_path_factory):
    folder, engine = tmp_path_factory.mktemp("hiding"), request.param
    address, script = str(folder / f"clinic.{engine}"), f"{TABLES}; {OWN_TABLES[engine]}"
    if engine in ("postgresql", "mysql"):
        server = request.getfixturevalue("postgres" if engine == "postgresql" else "mariadb")
        with closing(server.make("hiding")) as connection:
            connection.execute(script)
        address = server.address("hiding")
    elif engine == "duckdb":
        with closing(duckdb.connect(address)) as connection:
            connection.execute(script.replace(" STORED", ""))
    else:
        with closing(sqlite3.connect(address)) as connection:
            connection.executescript(script)
    (folder / "hide.toml").write_text('hide = ["patients.email", "notes"]')
    hiding = create_language("sql", {"database": address, "definitions": str(folder / "hide.toml")})
    return SimpleNamespace(
        engine=engine, open=create_language("sql", {"database": address}), hiding=hiding
    )


def test_only_what_is_traced_to_visible_columns_is_offered(clinic_on):
    sql = clinic_on.hiding
    assert {
        name: [c.name for c in each] for name, each in sql.source.schema.tables.items()
    } == VISIBLE
    cells = sql.source.cells
    shown = (
        sql.workbench.overview(),
        description(sql.source),
        sql.source.found.samples,
        cells.starting("ada", 50),
    )
    assert "Ada Archer" in str(shown) and SECRET not in str(shown).lower()


def test_no_way_round_is_run(clinic_on):
    queries = [*LEAKS, *OWN_LEAKS[clinic_on.engine]]
    assert [each for each in queries if "error" not in clinic_on.hiding.run(each)] == []
    # The engine itself shows that these are real, but for a few that it refuses anyway.
    real = [e for e in queries if SECRET in str(clinic_on.open.run(e).get("answer")).lower()]
    assert len(real) >= len(queries) - 4, set(queries) - set(real)
    assert all("hidden" in clinic_on.hiding.run(each)["error"] for each in real)


def test_what_reads_nothing_hidden_is_run(clinic_on):
    for query in HARMLESS:
        found = clinic_on.hiding.run(query)
        assert found.get("answer") and found["answer"] == clinic_on.open.run(query)["answer"], query


def test_a_hidden_key_isnt_read_as_the_row_id(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.sqlite")) as connection:
        connection.executescript(
            "CREATE TABLE people (ssn INTEGER PRIMARY KEY, name); INSERT INTO people VALUES (77, 'Ada')"
        )
    (tmp_path / "hide.toml").write_text('hide = ["people.ssn"]')
    sql = create_language(
        "sql", {"database": str(tmp_path / "a.sqlite"), "definitions": str(tmp_path / "hide.toml")}
    )
    assert sql.run("SELECT name FROM people")["answer"] == [["Ada"]]
    assert "hidden" in sql.run("SELECT oid FROM people")["error"]


def test_a_folder_of_parquet_files_keeps_its_other_columns(tmp_path):
    for name in ("people", "shops"):
        duckdb.execute(
            f"COPY (SELECT 'Ada' AS name, 'a@b' AS email) TO '{tmp_path / name}.parquet'"
        )
    (tmp_path / "hide.toml").write_text('hide = ["people.email"]')
    sql = create_language(
        "sql", {"database": str(tmp_path), "definitions": str(tmp_path / "hide.toml")}
    )
    assert list(sql.source.schema.columns) == ["people.name", "shops.name", "shops.email"]
    assert "hidden" in sql.run(f"SELECT email FROM '{tmp_path}/people.parquet'")["error"]
    assert (
        "hidden" in sql.run(f"SELECT email FROM read_parquet('{tmp_path}/people.parquet')")["error"]
    )


def table(name, columns, definition=None):
    return Table(name, [Field(each, "TEXT") for each in columns.split()], definition=definition)


@pytest.mark.parametrize(
    ("dialect", "definition", "leak"),
    [
        ("mysql", "select `shop`.`people`.`name` AS `a`,lcase(`shop`.`people`.`email`) AS `b` from `shop`.`people`", "SELECT `EMAIL` FROM shop.people"),
        ("spark", "SELECT name, part FROM people LATERAL VIEW explode(split(email, '@')) t AS part", "SELECT struct(*) FROM people"),
        ("spark", "SELECT * FROM spark_catalog.default.people", "SELECT IDENTIFIER('em' || 'ail') FROM people"),
    ],
)  # fmt: skip
def test_other_dialects(dialect, definition, leak):
    engine = SimpleNamespace(dialect=dialect, routines=lambda: ())
    tables = [table("people", "name email"), table("v", "a b", definition), table("w", "a", "")]
    hidden = with_derived(engine, tables, ["people.email"])
    assert {"people.email", "w"} < hidden and hidden & {"v", "v.b"} and "people.name" not in hidden
    exposure = Exposure(engine, {each.name: each for each in tables}, hidden)
    assert exposure.exposes(tree_of(leak, dialect))
    assert not exposure.exposes(tree_of("SELECT `name` FROM people", dialect))


def test_a_user_who_can_read_only_views_keeps_them():
    engine = SimpleNamespace(dialect="postgres", routines=lambda: ())
    tables = [
        table("v", "name phone", "SELECT name, phone FROM private.people"),
        table("w", "phone", "SELECT phone FROM v"),
    ]
    assert with_derived(engine, tables, ["v.phone"]) == {"v.phone", "w"}
