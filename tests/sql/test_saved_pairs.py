"""A saved pair serves other values and other words, and never gives a wrong answer for them."""

import csv
import json
import sqlite3
from contextlib import closing

import pytest

from my_library.errors import InputError
from my_library.languages import Pair, create_language
from my_library.sql.teaching import memory

DOCTORS = "SELECT doctors.name FROM doctors JOIN departments ON departments.id = department_id"
BEST_PAID = DOCTORS + " WHERE floor = {} ORDER BY salary DESC LIMIT {}"
SHARE = "SELECT 100.0 * SUM(cost > {}) / COUNT(*) FROM visits"
IN_YEAR = "SUM(CASE WHEN STRFTIME('%Y', visit_date) = '{}' THEN cost END)"
CHANGE = f"SELECT {IN_YEAR} - {IN_YEAR} FROM visits"
BETWEEN = "SELECT COUNT(*) FROM visits WHERE visit_date >= '{}' AND visit_date < '{}'"
COST = "SELECT SUM(cost) FROM visits WHERE visit_date LIKE '{}%'"
LOCALS = "SELECT name FROM patients WHERE city = '{}' AND age > 40"


@pytest.fixture
def taught(clinic, tmp_path):
    def open_with(*pairs, **settings):
        with (tmp_path / "pairs.csv").open("w", newline="") as file:
            csv.writer(file).writerows([("question", "query"), *pairs])
        given = {"database": str(clinic), "examples": str(tmp_path / "pairs.csv")}
        return create_language("sql", given | settings)

    return open_with


def recalled(language, question):
    candidate = language.memory.recall(language.question(question))
    return candidate and candidate.run()


def rows_of(clinic, query):
    with closing(sqlite3.connect(clinic)) as connection:
        return [pytest.approx(list(row)) for row in connection.execute(query)]


@pytest.mark.parametrize("is_trained", [False, True])
@pytest.mark.parametrize(
    ("saved", "query", "asked", "expected"),
    [
        ("highest paid doctor on floor 1", BEST_PAID.format(1, 1), "highest paid doctor on floor 2", BEST_PAID.format(2, 1)),
        ("top 3 doctors on floor 1", BEST_PAID.format(1, 3), "top 2 doctors on floor 3", BEST_PAID.format(3, 2)),
        ("top 3 doctors on floor 3", BEST_PAID.format(3, 3), "top 2 doctors on floor 1", None),
        ("number 1 doctor by pay", BEST_PAID.format("floor", 1), "number 2 doctor by pay", None),
        ("share of visits over 100", SHARE.format(100), "share of visits over 250", SHARE.format(250)),
        ("patients in their 30s", "SELECT name FROM patients WHERE age BETWEEN 30 AND 39", "patients in their 50s", None),
        ("patients aged about 30", "SELECT name FROM patients WHERE age IN (30, 29, 31)", "patients aged about 50", None),
        ("cost in 2023 against the year before", CHANGE.format(2023, 2022), "cost in 2024 against the year before", None),
        ("cost per day in 2023", COST.format(2023).replace(")", ") / 365"), "cost per day in 2024", None),
        ("patients near Leeds", "SELECT name FROM patients WHERE city IN ('Leeds', 'York')", "patients near Bath", None),
        ("the locals of Leeds", LOCALS.format("Leeds"), "the locals of york", LOCALS.format("York")),
    ],
)  # fmt: skip
def test_a_value_changes_only_where_nothing_else_may_follow_from_it(
    taught, clinic, is_trained, saved, query, asked, expected
):
    language = taught() if is_trained else taught((saved, query))
    if is_trained:
        language.memory.add(Pair(saved, query))
    assert recalled(language, saved)["answer"] == rows_of(clinic, query)
    found = recalled(language, asked)
    assert (found and found["answer"]) == (expected and rows_of(clinic, expected))


@pytest.mark.parametrize(
    ("asked", "year"),
    [
        ("What were our takings in 2023?", 2023),
        ("2022 takings please", 2022),
        ("average takings 2023", None),
        ("takings before 2023", None),
        ("net takings 2023", None),
        ("list takings 2023", None),
        ("how many takings 2023", None),
        ("takings 2023 by status", None),
        ("takings", None),
    ],
)
def test_only_the_words_that_frame_a_question_may_differ(taught, clinic, asked, year):
    found = recalled(taught(("total takings 2022", COST.format(2022))), asked)
    assert (found and found["answer"]) == (year and rows_of(clinic, COST.format(year)))


def test_a_column_keeps_its_taught_name(taught):
    language = taught(("takings 2022", COST.format(2022).replace(")", ") AS takings_2022")))
    for year in (2022, 2023):
        assert recalled(language, f"takings {year}")["columns"] == [f"takings_{year}"]


def test_the_parsers_own_query_is_saved_plain_and_corrected_anew(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.sqlite")) as connection, connection:
        connection.execute("CREATE TABLE sales (city TEXT, amount TEXT)")
        rows = [("Bath", "$1,200"), ("bath", "$30"), ("York", "$2,000"), ("YORK", "$4")]
        connection.executemany("INSERT INTO sales VALUES (?, ?)", rows)
    settings = {"database": str(tmp_path / "a.sqlite"), "examples": str(tmp_path / "a.csv")}
    language, plain = create_language("sql", settings), "SELECT SUM(amount) FROM sales WHERE {}"
    asked, plain = language.question("takings in Bath"), plain.format("city = 'Bath'")
    own = language.candidate_of(language.targets.slotted(plain, asked.links), asked)
    for question, reading in ((asked.text, own), ("as typed", language.candidate_of(plain))):
        with language.workbench.saving(question, reading):
            pass
    again = create_language("sql", settings)
    saved = [each["query"] for each in again.workbench.taught()["pairs"]]
    assert saved == [f"{plain} /* with corrections */", plain]
    for question, total in (("takings in Bath", 1230), ("takings in York", 2004), ("as typed", 0)):
        assert recalled(again, question)["answer"] == [[total]]
    assert [each.target for each in again.files.read_pairs(settings["examples"], run=True)] == saved


def test_last_month_moves_on_from_the_day_it_was_saved(taught, clinic):
    pair = ("footfall last month", BETWEEN.format("2023-02-01", "2023-03-01"))
    found = recalled(taught(pair, today="2023-07-09"), pair[0])
    assert found["answer"] == rows_of(clinic, BETWEEN.format("2023-06-01", "2023-07-01"))
    odd = (pair[0], BETWEEN.format("2023-02-04", "2023-03-09"))
    assert recalled(taught(odd, today="2023-07-09"), pair[0]) is None


def test_a_long_file_is_read_only_where_a_question_needs_it(taught, clinic, monkeypatch):
    read, lesson_of = [], memory.lesson_of
    monkeypatch.setattr(memory, "lesson_of", lambda *e: read.append(e) or lesson_of(*e))
    counting = "SELECT COUNT(*) FROM visits WHERE cost > {}"
    pairs = [(f"dear visits over {cost}", counting.format(cost)) for cost in range(10_000)]
    language = taught(("the locals of Leeds", LOCALS.format("Leeds")), *pairs)
    assert recalled(language, "dear visits over 77.5")["answer"] == rows_of(
        clinic, counting.format(77.5)
    )
    assert recalled(language, "locals of York")["answer"] == rows_of(clinic, LOCALS.format("York"))
    assert len(read) < 10


def test_lessons_of_the_first_format_still_answer_and_no_longer_mislead(taught, clinic, tmp_path):
    def lesson(question, query):
        mentions = language.question(question).links
        tokens = memory.slots.to_tokens(language.targets.slotted(query, mentions))
        return memory._outline(mentions), [
            [tokens, memory._values(mentions), [], memory._values(mentions, [])]
        ]

    language, best_paid = taught(), "highest paid doctor on floor {}"
    stored = dict(
        [
            lesson(best_paid.format(1), BEST_PAID.format(1, 1)),
            lesson("locals of Leeds", LOCALS.format("Leeds")),
        ]
    )
    memory.assets.write_json(str(tmp_path), "sql/taught.json", 1, json.loads(json.dumps(stored)))
    language.folder = str(tmp_path)
    language.memory._lessons = language.memory._kept()
    assert recalled(language, best_paid.format(1))["answer"] == rows_of(
        clinic, BEST_PAID.format(1, 1)
    )
    assert recalled(language, "locals of York")["answer"] == rows_of(clinic, LOCALS.format("York"))
    assert recalled(language, best_paid.format(2)) is None


def test_taught_words_outlive_the_process_and_a_faulty_one_changes_nothing(taught, tmp_path):
    (tmp_path / "own.toml").write_text(
        'hide = ["patients.email"]\n[terms]\nold = "patients.age > 80"'
    )
    bench = taught(definitions=str(tmp_path / "own.toml")).workbench
    bench.define("Takings", "visits.cost")
    words = tmp_path / "pairs.words.toml"
    words.write_text(f"# Ann's note\n{words.read_text()}")
    bench.define("takings", '"visits"."cost" * 2')
    bench.define("medics", "doctors")
    before = words.read_text()
    for word, meaning, cause in [
        ("contact", "patients.email", "email"),
        ("contact", "lower(patients.email)", "email"),
        ("old", "patients.age > 70", "own.toml, line 3"),
        ("the", "visits.cost", "too many questions"),
        ("visit", "patients", "name of a table"),
        ("age", "patients.age + 1", "^patients has a column called age"),
    ]:
        with pytest.raises(InputError, match=cause):
            bench.define(word, meaning)
    assert words.read_text() == before and before.startswith("# Ann's note")
    again = taught(definitions=str(tmp_path / "own.toml")).workbench
    assert [each["sql"] for each in again.overview()["terms"]] == [
        "patients.age > 80",
        "visits.cost * 2",
    ]
    again.undefine("takings")
    assert again.taught()["definitions"] == [{"words": "medics", "meaning": "doctors"}]
    assert "hidden" in again.refusal("SELECT email FROM patients")
