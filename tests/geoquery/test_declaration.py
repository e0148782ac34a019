import pytest

from my_library.errors import UserError
from my_library.geoquery.executor import execute, plain_answer
from my_library.geoquery.facts import Facts
from my_library.languages import create_language

FILMS = ["examples/films/declaration.pl", "examples/films/facts.pl"]


@pytest.mark.parametrize(
    ("goal", "answer"),
    [
        ("directed(A,filmid(salt_clock))", ["Bruno Vale"]),
        ("director(A),starred(_,A)", ["Bruno Vale"]),
        ("film(A),\\+ starred(A,B)", ["Quillfeather"]),
        ("oldest(A,(film(A),directed(personid('Ada Marsh'),A)))", ["Paper Moons"]),
        ("count(B,person(B),A)", [7]),
        ("year(B,A),newest(B,film(B))", [2021]),
    ],
)
def test_answers_in_another_domain(goal, answer):
    assert plain_answer(execute(f"answer(A,({goal}))", Facts.from_file(FILMS))) == answer


def test_prolog_as_people_lay_it_out(tmp_path):
    (tmp_path / "all.pl").write_text(
        ":- type(pet). :- table(weighs(pet, number)).  % two on a line\n"
        "/* a comment\n with weighs(ghost, 1). in it */\n"
        "weighs('mr. 100%', 9.5).\nweighs(\n  tiny,\n  2\n).\nweighs(rex, 30)\n"
        "heavy(X) :-\n    weighs(X, W),\n    greater(W, 5).\n"
    )
    facts = Facts.from_file(tmp_path / "all.pl")
    assert plain_answer(execute("answer(A,heavy(A))", facts)) == ["mr. 100%", "rex"]
    assert [entity.name for entity in facts.entities()] == ["mr. 100%", "rex", "tiny"]
    with pytest.raises(UserError, match="unknown predicate weighs/2"):
        execute("answer(A,weighs(A,_))", facts)


@pytest.mark.parametrize(
    ("clause", "cause"),
    [
        (":- typ(x).", "unknown directive"),
        (":- predicate(owns(person, pet)).", "person is not a type"),
        ("eats(rex, fish).", "expected a fact of one of these kinds: age"),
        ("age(rex, old).", "argument 2 of age should be a number"),
        ("old(X) :- aged(X).", "unknown predicate aged/1"),
        ("old(Y) :- age(X, _).", "nothing gives the variable Y"),
        ("old(X) :- old(X).", "the rule depends on itself"),
        ("/* never closed", "the comment is never closed"),
    ],
)
def test_faults_are_named_at_once(tmp_path, clause, cause):
    (tmp_path / "pets.pl").write_text(
        f":- type(pet).\n:- table(age(pet, number)).\nage(rex, 3).\n{clause}"
    )
    with pytest.raises(UserError, match=f"pets.pl, line 4: {cause}"):
        Facts.from_file(tmp_path / "pets.pl")


@pytest.mark.parametrize(
    "goal, unit",
    [
        ("len(riverid(snake),A)", "km"),
        ("(size(B,A),const(B,cityid(boise,_)))", "people"),
        ("(area(B,A),const(B,stateid(utah)))", "square miles"),
        ("(area(B,A),lake(B))", "square km"),
        ("sum(B,state(B),area(B),A)", "square miles"),
        ("sum(C,(river(B),len(B,C)),A)", "km"),
        ("area(B,A)", None),
        ("count(B,state(B),A)", None),
    ],
)
def test_an_answers_unit(public_data, goal, unit):
    prolog = create_language("prolog", {"facts": "geoquery:facts"})
    assert prolog.notes(f"answer(A,{goal})").get("unit") == unit
