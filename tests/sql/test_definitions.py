"""A business's own words, and what it hides."""

import pytest

from my_library.errors import InputError
from my_library.languages import create_language

TERMS = """\
hide = ["departments", "doctors.salary"]

[synonyms]
doctors = ["GP"]
"visits.status=cancelled" = ["called off"]

[terms]
takings = "sum(visits.cost) filter (where visits.status = 'completed')"
"senior patient" = "patients.age >= 65"
"""


def defined(clinic, tmp_path, text=TERMS):
    (tmp_path / "terms.toml").write_text(text)
    settings = {"database": str(clinic), "definitions": str(tmp_path / "terms.toml")}
    return create_language("sql", settings)


def test_a_term_is_used_like_a_column(sql, clinic, tmp_path):
    own = defined(clinic, tmp_path)
    tokens = [
        "SELECT",
        "visits.takings",
        "WHERE ‹c›",
        "?‹e› = ‹v›",
        "patients.senior patient",
        "1 @",
        "END",
    ]
    expected = "SELECT sum(cost) FROM visits JOIN patients p ON p.id = patient_id WHERE age >= 65 AND status = 'completed'"
    assert own.same_answer(expected, own.candidate(tokens, own.question("so")).query)


def test_what_is_hidden_is_never_linked_shown_or_run(clinic, tmp_path):
    own = defined(clinic, tmp_path)
    assert not any(each.links for each in own.question("who is in Cardiology?").links)
    every = own.run(own.candidate(["SELECT", "doctors.*", "END"], own.question("so")).query)
    assert every["columns"] == ["id", "name", "department_id", "hired_on"]
    assert "salary" not in str(own.workbench.overview())
    for query in [
        "SELECT * FROM doctors",
        "SELECT 1 FROM doctors d WHERE d.SALARY > 1",
        "SELECT 1 FROM Departments",
        "SELECT sql FROM sqlite_master",
    ]:
        assert "hidden" in own.run(query)["error"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"doctors.salary"', '"doctors.salry"', "line 1: .*Is it doctors.salary"),
        ('["GP"]', '["GP"', "line 5: bad TOML"),
        ("=cancelled", "=lost", "line 5: .*no value 'lost'"),
        ("visits.cost", "visits.fee", "line 8: .*fee"),
        ("[terms]", "[term]", "line 7: term is none of"),
        ("[terms]", '[dates]\nvisits = "cost"\n[terms]', "line 8: visits.cost holds no dates"),
    ],
)
def test_a_fault_has_its_line(clinic, tmp_path, old, new, cause):
    with pytest.raises(InputError, match=f"terms.toml, {cause}"):
        defined(clinic, tmp_path, TERMS.replace(old, new))


def test_a_description_is_a_file_of_the_same_definitions(allennlp, clinic, tmp_path):
    (tmp_path / "terms.toml").write_text(TERMS)
    first = allennlp("describe", clinic, "--definitions", tmp_path / "terms.toml").out
    (tmp_path / "terms.toml").write_text(first)
    assert allennlp("describe", clinic, "--definitions", tmp_path / "terms.toml").out == first
    assert (
        '"visits.patient_id" = "patients.id"' in first
        and '"visits.visit_date" = []  # dates' in first
    )
    assert all(each in first for each in ("GP", "called off", "age >= 65"))
