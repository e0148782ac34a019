"""Names, spellings and sizes that geography doesn't have."""

import html
import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from my_library.errors import InputError
from my_library.geoquery.executor import execute, plain_answer
from my_library.geoquery.facts import Facts
from my_library.languages import create_language

FILMS = """:- type(film). :- type(person).
:- predicate(paid(person, film)).
"""


def facts_from(folder, text):
    (folder / "facts.pl").write_text(text, encoding="utf-8")
    return Facts.from_file(folder / "facts.pl")


@given(st.text("aB1 ,./'\"!()_-é北\\%", min_size=1, max_size=12).filter(lambda s: s.strip(" _")))
@example("Monsters, Inc.")
@example("Face/Off")
@example("Mystic River")
def test_any_name_goes_from_question_to_answer(tmp_path_factory, name):
    atom = "'" + name.replace("\\", "\\\\").replace("'", "''") + "'"
    facts = facts_from(tmp_path_factory.getbasetemp(), f"{FILMS}paid(ada, {atom}).\npaid(bo, zz).")
    prolog = create_language("prolog", {"facts": facts})
    question = prolog.question(f"Who paid for {name} ?")
    tokens = prolog.tokens(f"answer(A,paid(A,filmid({atom})))", question)
    assert prolog.run(prolog.spell(tokens, question)) == {"answer": ["ada"]}


def test_facts_as_other_prologs_write_them(tmp_path):
    text = FILMS + """:- dynamic paid/2.\npaid('O\\'Neill', "Low Tide").\n"""
    answer = execute("answer(A,paid(A,filmid('low tide')))", facts_from(tmp_path, text))
    assert [name.lower() for name in plain_answer(answer)] == ["o'neill"]


def test_a_rule_is_derived_only_when_a_query_needs_it(tmp_path):
    text = ":- type(dot).\n:- predicate(r0(dot)).\npair(X,Y) :- r0(X), r0(Y).\n"
    text += "".join(f"r0(n{i}).\n" for i in range(750))
    text += "r1(X) :- r0(X), const(X, dotid(n7)).\n"
    text += "".join(f"r{i + 1}(X) :- r{i}(X).\n" for i in range(1, 300))
    facts = facts_from(tmp_path, text)
    assert plain_answer(execute("answer(N,count(X,r300(X),N))", facts)) == [1]
    with pytest.raises(InputError, match="500,000"):
        execute("answer(X,pair(X,Y))", facts)


def test_a_list_is_as_long_as_its_count(public_data):
    prolog = create_language("prolog", {"facts": "geoquery:facts"})
    goal = "const(A,cityid(springfield,_))"
    listed = prolog.run(f"answer(A,{goal})")
    assert listed["answer"] == ["springfield"] * 4 and len(set(listed["answer_details"])) == 4
    assert prolog.run(f"answer(N,count(A,{goal},N))")["answer"] == [4]


def test_every_query_of_the_standard_release_executes(public_data):
    text = (public_data / "geoquery/geography-multilingual.xml").read_text("utf-8", "replace")
    queries = re.findall(r"<mrl lang='geo-prolog'>(.*?)</mrl>", text, re.S)
    facts = Facts.from_file("geoquery:facts")
    answers = [execute(html.unescape(query).strip(), facts) for query in queries]
    assert len(answers) == 880 and sum(map(bool, answers)) > 820
    assert execute("answer(A,(lake(A),not(major(A))))", facts) == execute(
        r"answer(A,(lake(A),\+major(A)))", facts
    )
