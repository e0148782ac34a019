import itertools
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from my_library.errors import InputError
from my_library.geoquery.examples import read_examples
from my_library.geoquery.executor import execute, plain_answer, unknown_names
from my_library.geoquery.facts import Facts
from my_library.geoquery.scores import score_queries
from my_library.geoquery.terms import Compound, rewrite


def ask(goal, facts):
    return plain_answer(execute(f"answer(A,({goal}))", facts))


@pytest.mark.parametrize(
    ("goal", "answer"),
    [
        ("capital(A),city(A),loc(A,B),const(B,stateid('north end'))", ["polar"]),
        ("lake(A),loc(A,stateid(southby))", ["puddle"]),
        ("loc(B,A),const(B,cityid(twin,_))", ["isle", "midland", "southby"]),
        ("population(B,A),const(B,cityid(twin,sb))", [400]),
        ("area(B,A),const(B,countryid(isle))", [300]),
        ("density(B,A),const(B,stateid(midland))", [50]),
        ("major(A)", ["hub", "long run", "puddle"]),
        # Goals that the measured variable has no link to still have to hold.
        ("longest(B,(river(B),lake(A)))", ["puddle"]),
        ("largest(B,(state(B),lake(A),loc(A,stateid(offshore))))", []),
        ("largest(A,(state(A),\\+ lake(B)))", []),
        ("shortest(A,river(A))", ["midland", "trickle"]),
        ("len(B,A),longest(B,river(B))", [900]),
        ("largest(B,(state(A),population(A,B)))", ["midland"]),
        ("state(A),loc(B,A),lowest(B,place(B))", ["southby"]),
        ("elevation(B,A),lowest(B,(place(B),loc(B,stateid(midland))))", [40]),
        ("count(B,(state(B),traverse(riverid('long run'),B)),A)", [3]),
        ("count(B,(river(B),loc(B,stateid(offshore))),A)", [0]),
        ("state(A),count(B,(river(B),loc(B,A)),2)", ["midland", "southby"]),
        ("sum(B,state(B),area(B),A)", [300]),
        ("most(A,B,(state(A),next_to(A,B),state(B)))", ["midland"]),
        ("fewest(A,B,(state(A),next_to(A,B),state(B)))", ["north end", "southby"]),
        ("\\+ (next_to(A,B),state(B)),state(A)", ["offshore"]),
        ("state(A),\\+ (river(B),\\+ traverse(B,A),major(B))", ["midland", "north end", "southby"]),
        ("state(A),high_point(A,B),lower(B,placeid('mid hill'))", ["offshore", "southby"]),
        ("state(A),next_to(A,riverid(trickle))", ["southby"]),
        ("state(A),next_to(A,stateid(atlantis))", []),
    ],
)
def test_answers(facts, goal, answer):
    assert ask(goal, facts) == answer


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("state(A),moat(A)", "unknown predicate moat/1"),
        ("const(A,stateid(atlantis)),\\+ loc(A)", "unknown predicate loc/1"),
        ("state(B)", "nothing gives the variable A"),
        ("\\+ state(A)", "nothing gives the variable A"),
        ("const(A,midland)", "not a constant"),
        ("sum(B,state(B),area(A),A)", "sum needs a measure"),
    ],
)
def test_errors(facts, goal, cause):
    with pytest.raises(InputError, match=cause):
        ask(goal, facts)


def test_work_is_bounded(facts):
    pairs = ",".join(f"loc({a},{b})" for a, b in ("AB", "CD", "EF", "GH", "IJ"))
    with pytest.raises(InputError, match="too costly"):
        ask(f"{pairs},\\+ ({pairs})", facts)


def test_unknown_names_are_found(facts):
    query = "answer(A,(loc(cityid(hub,sb),A),const(A,stateid(midland))))"
    assert unknown_names(query, facts) == ["cityid(hub,sb)"]


def test_bad_facts_are_named(tmp_path):
    path = tmp_path / "facts.txt"
    path.write_text("% rivers\nriver('wend','long',[]).\n")
    with pytest.raises(InputError, match="line 2: argument 2 of river should be a number"):
        Facts.from_file(path)


variables = st.sampled_from("ABC")
atoms = st.one_of(
    st.tuples(st.sampled_from(["state", "river", "major", "lake"]), st.tuples(variables)),
    st.tuples(st.sampled_from(["loc", "next_to", "traverse"]), st.tuples(variables, variables)),
)


@given(st.lists(atoms, min_size=1, max_size=3), st.lists(atoms, max_size=2), st.randoms())
def test_joins_and_negation_match_brute_force(facts, positives, negatives, generator):
    def solutions(conjunction, fixed):
        free = sorted({name for _, names in conjunction for name in names} - fixed.keys())
        for values in itertools.product(facts.entities(), repeat=len(free)):
            binding = fixed | dict(zip(free, values, strict=True))
            if all(
                tuple(binding[name] for name in names)
                in facts.relations.rows((functor, len(names)))
                for functor, names in conjunction
            ):
                yield binding

    def spell(conjunction):
        return [f"{functor}({','.join(names)})" for functor, names in conjunction]

    target = positives[0][1][0]
    expected = {
        facts.declaration.as_seen(binding[target])
        for binding in solutions(positives, {})
        if not negatives or next(solutions(negatives, binding), None) is None
    }
    goals = spell(positives) + ([f"\\+ ({','.join(spell(negatives))})"] if negatives else [])
    generator.shuffle(goals)
    assert plain_answer(execute(f"answer({target},({','.join(goals)}))", facts)) == sorted(
        each.name for each in expected
    )


def test_scores(facts):
    gold = ["answer(A,(state(A),loc(B,A),lake(B)))"] * 3 + ["answer(A,const(A,stateid(midland)))"]
    predicted = [
        "_answer ( NV , ( _state ( V0 ) , _loc ( NV , V1 ) , _lake ( V0 ) ) )",
        "answer(A,(lake(B),loc(B,A),state(A)))",
        "answer(A,(state(A)",
        "answer(A,const(A,riverid(midland)))",
    ]
    scores = score_queries(gold, predicted, facts)
    assert (scores["strict"], scores["execution"], scores["valid"]) == (0.25, 0.5, 0.75)
    assert scores["strict_jaccard"] == 0.5
    assert score_queries(["ab c"], ["bcd"])["jaccard"] == 0.5
    assert score_queries(["ab c"], ["c d"], jaccard_units=str.split)["jaccard"] == 1 / 3


def test_every_gold_query_executes_in_any_order(public_data):
    facts, generator = Facts.from_file(), random.Random(0)

    def shuffled(term):
        if isinstance(term, Compound) and term.functor == ",":
            return Compound(",", tuple(generator.sample(term.args, len(term.args))))
        return term

    queries = [e.queries[0] for p in ("train", "test") for e in read_examples(f"geoquery:{p}")]
    assert len(queries) == 880
    for query in queries:
        assert execute(rewrite(query, shuffled), facts) == execute(query, facts)


def test_the_answers_that_both_public_executors_give(checks):
    facts, examples = Facts.from_file(), read_examples("geoquery:train")
    rows = map(json.loads, (checks / "geoquery_train_answers.jsonl").read_text().splitlines())
    agreed = {row["line"]: set(row["answer"]) for row in rows if "answer" in row}
    differing = []
    for line, expected in agreed.items():
        answer = plain_answer(execute(examples[line - 1].queries[0], facts))
        if {each if isinstance(each, str) else round(each, 4) for each in answer} != expected:
            differing.append(line)
    # Two states tie for the most neighbours, and both executors take only one.
    assert (len(agreed), differing) == (487, [79])


@pytest.mark.parametrize(
    ("goal", "answer"),
    [
        ("capital(A),loc(A,stateid(maine))", ["augusta"]),
        ("lake(A),loc(A,stateid(california))", ["salton sea", "tahoe"]),
        ("area(countryid(usa),A)", [9826675]),
        ("longest(A,(river(A),traverse(A,countryid(usa))))", ["missouri"]),
        ("len(B,A),longest(B,river(B))", [3968]),
        ("count(B,(state(B),next_to(B,riverid(mississippi))),A)", [10]),
        ("sum(B,(state(B),next_to(B,stateid(texas))),population(B),A)", [10820000]),
        ("highest(A,(place(A),loc(A,countryid(usa))))", ["mount mckinley"]),
        ("shortest(A,(river(A),loc(A,stateid(texas))))", ["pecos", "washita"]),
        ("count(B,(state(B),traverse(riverid(mississippi),B)),A)", [10]),
    ],
)
def test_questions_that_the_public_executors_get_wrong(public_data, goal, answer):
    assert ask(goal, Facts.from_file()) == answer
