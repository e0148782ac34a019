import shutil
import sqlite3
from contextlib import closing

import pytest

from my_library.errors import UserError
from my_library.languages import create_language


def values(sql, asked, column):
    """What the grammar lets the column be compared with, other than plain words."""
    question = sql.question(asked)
    grammar = sql.grammar(sql.reserved_tokens())(question)
    start, state = ["SELECT", column, "WHERE ‹c›", "?‹e› = ‹v›", column], grammar.start
    for token in start:
        state = grammar.advance(state, token, 99)
    slots = [f"<{i}>" for i, mention in enumerate(question.links) if mention.kind != "word"]
    return [
        sql.spell([*start, slot, "END"], question).partition(f"WHERE {column.split('.')[1]} ")[2]
        for slot in slots
        if slot in grammar.allowed(state, 99)
    ]


@pytest.mark.parametrize(
    ("asked", "column", "expected"),
    [
        ("who saw sean o’brien?", "doctors.name", ["= 'Sean O''Brien'"]),
        ("SEAN OBRIEN", "doctors.name", ["= 'Sean O''Brien'"]),
        ("What is Dr. Tom Mcallister's pay?", "doctors.name", ["= 'Tom McAllister'"]),
        ("zoe keller and anders bjork", "doctors.name", ["= 'Zoë Keller'", "= 'Anders Bjørk'"]),
        ("in newcastle-upon-tyne", "patients.city", ["= 'Newcastle upon Tyne'"]),
        ("is Ada Fox in York", "patients.city", ["= 'York'"]),
        ("who lives in New York?", "patients.city", ["= 'New York'"]),
        ("who is Ada Foxton?", "patients.name", ["= 'Ada Foxton'"]),
        ("list the cardiologists", "departments.name", ["= 'Cardiology'"]),
        ("over $1,200.50, or 1.5 million", "visits.cost", ["= 1200.5", "= 1500000"]),
        ("top five of twenty-one", "visits.cost", ["= 5", "= 21"]),
        ("from 10-20, below -3, or 2k", "visits.cost", ["= 10", "= 20", "= -3", "= 2000"]),
        ("on the 5th of March, 2023", "visits.visit_date", ["= '2023-03-05'"]),
        ("on Sept. 5 2023 or 3/4/2023", "visits.visit_date", ["= '2023-09-05'", "= '2023-03-04'"]),
        ("in Dec 2023", "visits.visit_date", [">= '2023-12-01' AND visit_date < '2024-01-01'"]),
        ("on 2023-02-30", "visits.cost", ["= 2023", "= 2", "= 30"]),
    ],
)
def test_values_as_people_write_them(sql, asked, column, expected):
    assert values(sql, asked, column) == expected


def test_synonyms_and_locales(clinic):
    synonyms = {"visits.status=cancelled": ["called off"], "doctors": ["GP"]}
    sql = create_language("sql", {"database": str(clinic), "synonyms": synonyms, "locale": "en-GB"})
    assert values(sql, "which were called off?", "visits.status") == ["= 'cancelled'"]
    assert values(sql, "on 3/4/2023", "visits.visit_date") == ["= '2023-04-03'"]
    assert ("doctors.*", 1) in sql.question("which GPs").copyable
    for settings, cause in (
        ({"synonyms": {"nurses": ["x"]}}, "no 'nurses'"),
        ({"locale": "xx"}, "'xx'"),
    ):
        with pytest.raises(UserError, match=cause):
            create_language("sql", {"database": str(clinic), **settings})


@pytest.mark.parametrize("quick_to_read", [0, 10**6])
def test_a_new_row_is_found_at_once(clinic, tmp_path, monkeypatch, quick_to_read):
    monkeypatch.setattr("my_library.sql.database.cells._QUICK_TO_READ", quick_to_read)
    path = shutil.copy(clinic, tmp_path / "copy.db")
    sql = create_language("sql", {"database": str(path)})
    query = "SELECT age FROM patients WHERE city = 'Ynys Môn'"
    assert values(sql, "in ynys mon", "patients.city") == []
    assert sql.run(query)["unknown_names"] == ["patients.city = 'Ynys Môn'"]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT INTO patients (city, age) VALUES ('Ynys Môn', 7)")
    # A large table's index is behind, so the database is asked for the name as it is typed.
    asked = "in ynys mon" if quick_to_read else "who is in Ynys Môn"
    (mention,) = (each for each in sql.question(asked).links if each.links)
    assert mention.links["patients.city"].cell == "Ynys Môn"
    assert sql.run(query) == {"answer": [[7]], "columns": ["age"]}


def test_links_and_unused_words_are_explained(sql):
    question = sql.question("patients in york seen by Nobody Known")
    assert sql.explain("SELECT name FROM patients WHERE city = 'York'", question) == {
        "links": [{"words": "york", "column": "patients.city", "value": "York"}],
        "unused_words": ["Nobody Known"],
        "reading": "the name of patients whose city is 'York'",
    }
