from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from my_library.errors import InputError
from my_library.geoquery._targets import query_from_tokens, target_tokens
from my_library.geoquery._words import question_words
from my_library.geoquery.examples import Example, format_example, read_examples
from my_library.geoquery.executor import execute
from my_library.geoquery.facts import Facts
from my_library.geoquery.spelling import respell
from my_library.geoquery.terms import Compound, Variable, format_query, parse_query

PROLOG = "answer(X,(state(X),\\+ (loc(Y,X),const(Y,cityid('port lorne',_)))))."
NAMED = (
    "_answer ( A , ( _state ( A ) , \\+ ( _loc ( B , A ) , "
    "_const ( B , _cityid ( ' port lorne ' , _ ) ) ) ) )"
)
RELATIVE = (
    "_answer ( NV , ( _state ( V0 ) , \\+ ( _loc ( NV , V1 ) , "
    "_const ( V0 , _cityid ( ' port lorne ' , _ ) ) ) ) )"
)

names = st.sampled_from(["hub", "north end", "st. ives", "o'hare", "Upper", "9th"])
leaves = st.one_of(
    st.sampled_from("ABCQ_").map(Variable),
    st.integers(-5, 5),
    st.just(0.5),
    names.map(lambda name: Compound("stateid", (name,))),
)
goals = st.recursive(
    st.builds(Compound, st.sampled_from(["loc", "next_to"]), st.tuples(leaves, leaves)),
    lambda inner: st.one_of(
        st.builds(Compound, st.just(","), st.lists(inner, min_size=1, max_size=3).map(tuple)),
        st.builds(Compound, st.just("\\+"), st.tuples(inner)),
        st.builds(Compound, st.just("largest"), st.tuples(leaves, inner)),
    ),
    max_leaves=8,
)


@pytest.mark.parametrize("text", [PROLOG, NAMED, RELATIVE])
def test_every_spelling_is_the_same_query(text):
    assert respell(text) == format_query(parse_query(text)) == NAMED
    assert respell(text, "relative") == RELATIVE


@given(goals, st.sampled_from(["named", "relative"]), st.booleans())
def test_targets_lead_back_to_their_query(goal, variables, bare_names):
    query = parse_query(format_query(Compound("answer", (Variable("A"), goal))))
    assert parse_query(format_query(query, variables)) == query
    tokens = target_tokens(Example(("?",), (query,)), variables, bare_names, None)
    assert parse_query(query_from_tokens(tokens, None)) == query


@given(st.lists(st.sampled_from([*RELATIVE.split(), "V7", "[", "]", "1e999", "é", "_count"])))
def test_token_soup_raises_nothing_but_input_errors(facts, tokens):
    for text in (query_from_tokens(tokens, facts), f"answer(NV,{' '.join(tokens)})"):
        with suppress(InputError):
            assert isinstance(execute(text, facts), frozenset)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "ends where a term"),
        ("answer(A,state(A)", r"ends where '\)'"),
        ("answer(A,state(A)))", "after the end"),
        ("answer(NV,state(V1))", "V1 refers"),
        ("state(A)", "expected answer"),
        ("answer(A," + "(" * 100 + "state(A)" + ")" * 101, "nested more than"),
        ("answer(A,(" + "state(A)," * 1000 + "state(A)))", "the limit is"),
    ],
)
def test_malformed_queries_say_why(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_query(text)


def test_questions_are_split_as_in_the_corpus():
    assert question_words("What’s the size of St. Ives, Kent?!") == (
        "what",
        "is",
        "the",
        "size",
        "of",
        "st.",
        "ives",
        "kent",
        "?",
    )


def test_both_file_forms_give_the_same_examples():
    assert read_examples("fixtures/geoquery.pl") == read_examples("fixtures/geoquery.tsv")


def test_a_bad_row_is_named(tmp_path):
    path = tmp_path / "rows.tsv"
    path.write_text(f"where ?\t{NAMED}\n\nand the last\n")
    with pytest.raises(InputError, match="rows.tsv, line 3: the query is missing"):
        read_examples(path)


def test_the_corpus_survives_the_round_trip(public_data):
    facts = Facts.from_file()
    lines = (public_data / "geoquery/geo880_train600.tsv").read_text().splitlines()
    examples = read_examples("geoquery:train")
    for line, example in zip(lines, examples, strict=True):
        question, query = line.split("\t")
        assert format_example(example) == f"{question}\t{respell(query)}"
        tokens = target_tokens(example, "relative", True, facts)
        assert query_from_tokens(tokens, facts) == respell(query)
    assert len(read_examples(public_data / "geoquery/geography-polog.txt")) == 926
