"""Choices' wording, the marking of words, completing, sorting, and warnings of traps."""

import csv
import io

import pytest

from my_library.common.answers import holds
from my_library.languages import create_language
from my_library.languages.workbench import Sort
from my_library.parsing.offers import distinct

JOINED = "FROM visits JOIN doctors ON doctors.id = doctor_id"


def reading(sql, question, query):
    asked = sql.question(question)
    return sql.candidate_of(sql.targets.slotted(query, asked.links), asked)


@pytest.mark.parametrize(
    ("question", "queries", "clarification", "labels"),
    [
        (
            "visits of Zed Quill",
            [f"SELECT cost {JOINED} WHERE name = 'Zed Quill'", "SELECT cost FROM visits JOIN patients ON patients.id = patient_id WHERE name = 'Zed Quill'"],
            "Zed Quill: the doctor, or the patient?",
            ["the doctor", "the patient"],
        ),
        (
            "cost of visits",
            [f"SELECT {each}(cost) FROM visits" for each in ("SUM", "AVG", "MAX")],
            "Cost: total cost, average cost, or highest cost?",
            ["total cost", "average cost", "highest cost"],
        ),
        (
            "patients of 40",
            [f"SELECT name FROM patients WHERE age {sign} 40" for sign in ("=", ">=")],
            "Do you mean age is 40, or age is at least 40?",
            ["age is 40", "age is at least 40"],
        ),
        (
            "our patients",
            ["SELECT name FROM patients", "SELECT name FROM patients WHERE insured = 1"],
            "Which do you mean?",
            ["not only where insured is yes", "only where insured is yes"],
        ),
    ],
)  # fmt: skip
def test_choices_are_worded_by_what_differs(sql, question, queries, clarification, labels):
    wording = sql.workbench.worded([reading(sql, question, each) for each in queries])
    assert wording[:2] == (clarification, labels)
    assert not any(wording.definitions)  # none of these words is the user's own


def test_only_readings_with_other_rows_are_offered():
    assert holds([[2, "b"], [1, "a"]], [["a"], ["b"]]) and holds([[0.1 + 0.2]], [[0.3]])
    assert not holds([[1, "b"], [2, "a"]], [[1, "a"], [2, "b"]])
    answers = [[[1], [2]], [[2], [1]], [], None, [[3]], [[3, "c"]], [[0]], [[4]], [[5]]]
    results = [{"error": "no"} if each is None else {"answer": each} for each in answers]
    assert distinct(range(len(results)), results.__getitem__) == [0, 5, 7]


def test_each_word_has_its_place_in_the_question_as_typed(sql):
    question = "  Visit  dates of female doctors like Zoe\u0308 Keller, in March 2023"
    query = f"SELECT visit_date {JOINED} WHERE name = 'Zoë Keller' AND visit_date LIKE '2023-03%'"
    words = sql.workbench.words(reading(sql, question, query), {"unused_words": ["female"]})
    assert [(question[e["start"] : e["end"]], e["became"], e.get("name")) for e in words] == [
        ("Visit  dates", "column", "visits.visit_date"),
        ("female", "unused", None),
        ("doctors", "table", "doctors"),
        ("Zoe\u0308 Keller", "value", "doctors.name"),
        ("March 2023", "value", "visits.visit_date"),
    ]


def test_completing_offers_names_terms_and_values_but_nothing_hidden(clinic, tmp_path):
    text = (
        'hide = ["patients.email", "departments"]\n[terms]\n"senior patient" = "patients.age > 65"'
    )
    (tmp_path / "a.toml").write_text(text)
    given = {"database": str(clinic), "definitions": str(tmp_path / "a.toml")}
    bench = create_language("sql", given).workbench

    def offered(typed, column=None):
        return [(each["typed"], each["text"]) for each in bench.completions(typed, column)]

    assert offered("How many sen") == [("sen", "senior patient")]
    assert offered("visits of zoe k") == [("zoe k", "Zoë Keller")]
    assert offered("average sal") == [("sal", "salary")]
    assert offered("c", "visits.status") == [("c", "cancelled"), ("c", "completed")]
    for typed in ("ema", "p2@exa", "Cardio", "how many", "visits ", ""):
        assert offered(typed) == []
    assert offered("p", "patients.email") == [] == bench.find_values("Cardiology", None)


def test_the_first_questions_measure_only_what_people_would(sql):
    pairs = list(sql.workbench.examples())
    assert "What is the average salary of doctors?" in [each.question for each in pairs]
    assert all(sql.run(query)["answer"] and "floor" not in question for question, query in pairs)


@pytest.mark.parametrize("max_rows", [2, 100])
def test_sorting_takes_all_the_rows_on_every_engine(shop, max_rows):
    bench = create_language("sql", {"database": shop, "max_rows": max_rows}).workbench
    query, by_age = "SELECT name, name, age FROM players; -- all", Sort(2, descending=True)
    assert [row[2] for row in bench.sorted_rows(query, by_age)["answer"]] == [35, 31, 22, None][
        :max_rows
    ]
    bench.write_csv(query, file := io.StringIO(), Sort(2))
    assert [row[2] for row in csv.reader(io.StringIO(file.getvalue()))] == [
        "age",
        "22",
        "31",
        "35",
        "",
    ]


def test_a_download_drops_the_error_of_a_sum_and_no_stored_digit(sql):
    query = "SELECT 37.620000000000005, 1700000000.123456, 1e-9, 1.0 / 3, '-5', '-x'"
    sql.workbench.write_csv(query, file := io.StringIO())
    assert file.getvalue().split()[-1] == f"37.62,1700000000.123456,1e-09,{1 / 3},-5,'-x"


@pytest.mark.parametrize(
    ("query", "warning"),
    [
        (f"SELECT SUM(salary) {JOINED}", "A join repeats rows"),
        (f"WITH a AS (SELECT AVG(salary) AS pay {JOINED}) SELECT pay FROM a", "the average"),
        (f"SELECT SUM(cost), COUNT(*) {JOINED}", None),
        (f"SELECT name, COUNT(*) {JOINED} GROUP BY doctors.id", None),
        ("SELECT COUNT(*) FROM doctors, patients", "No condition joins"),
        ("SELECT name FROM patients WHERE city = 'Leds'", "It has 'Leeds'"),
        ("SELECT name FROM patients WHERE city = 'leeds'", "other capitals"),
        ("SELECT SUM(age) / COUNT(*) FROM patients", "drops the remainder"),
    ],
)
def test_a_query_of_ones_own_gets_warnings(sql, query, warning):
    warnings = sql.workbench.run_own(query, "")["warnings"]
    assert warning in " ".join(warnings) if warning else not warnings
