import pytest
from hypothesis import given
from hypothesis import strategies as st

from my_library.errors import InputError
from my_library.geoquery._targets import query_from_tokens, target_tokens
from my_library.geoquery.examples import make_example, read_examples
from my_library.geoquery.executor import execute
from my_library.geoquery.facts import Facts
from my_library.languages import create_language

QUESTION = "twin midland north end or narnia ?"


@pytest.fixture(scope="module")
def grammar_for(facts):
    functors = "state city river capital loc next_to area len size largest longest most count sum"
    functors += " const stateid cityid riverid"
    symbols = ["(", ")", ",", "_", "\\+", "0", "NV", *(f"V{k}" for k in range(12))]
    return grammar_over(facts, {*symbols, *(f"_{name}" for name in functors.split())})


def grammar_over(facts, vocabulary):
    prolog = create_language("prolog", {"facts": facts})
    for_question = prolog.grammar(vocabulary)
    return lambda words: for_question(prolog.question(" ".join(words)))


def accepts(grammar_for, example, facts):
    grammar = grammar_for(example.words)
    state = grammar.start
    for step, token in enumerate(target_tokens(example, "relative", True, facts)):
        state = state and grammar.advance(state, token, 200 - step)
    return state is not None and not state.stack


@given(st.randoms(use_true_random=True), st.sampled_from([30, 70, 200]))
def test_every_walk_ends_in_time_and_executes(grammar_for, facts, generator, max_steps):
    grammar = grammar_for(QUESTION.split())
    state, tokens = grammar.start, []
    while state.stack:
        allowed = sorted(grammar.allowed(state, max_steps - len(tokens)))
        (token,) = generator.choices(allowed, [9 if each in "(," else 1 for each in allowed])
        state = grammar.advance(state, token, max_steps - len(tokens))
        tokens.append(token)
    assert len(tokens) < max_steps
    try:
        execute(query_from_tokens(tokens, facts), facts)
    except InputError as error:
        assert "too costly" in str(error)


@pytest.mark.parametrize(
    ("goal", "allowed"),
    [
        ("(capital(B,A),const(B,stateid('north end')))", True),
        ("const(A,cityid(twin,ml))", True),
        ("const(A,stateid(narnia))", True),
        ("const(A,stateid(twin))", False),
        ("const(A,stateid(atlantis))", False),
        ("(state(A),river(A))", False),
        ("(len(B,A),state(B))", False),
        ("loc(A)", False),
        ("state(B)", False),
        ("(state(B),\\+ loc(A,B))", False),
    ],
)
def test_what_it_allows(grammar_for, facts, goal, allowed):
    assert accepts(grammar_for, make_example(QUESTION, f"answer(A,{goal})"), facts) == allowed


def test_it_refuses_only_training_queries_that_have_no_answer(public_data):
    facts, examples = Facts.from_file(), read_examples("geoquery:train")
    tokens = {token for each in examples for token in target_tokens(each, "relative", True, facts)}
    grammar_for = grammar_over(facts, tokens)
    refused = [example for example in examples if not accepts(grammar_for, example, facts)]
    assert [execute(example.queries[0], facts) for example in refused] == [set()] * 3
