import pytest

from my_library.errors import InputError, UserError
from my_library.geoquery.examples import format_example, make_example, read_examples
from my_library.geoquery.executor import execute, unknown_names
from my_library.geoquery.facts import Facts
from my_library.geoquery.recombination import Recombiner
from my_library.geoquery.terms import Compound, subterms

BORDERS = make_example(
    "which states border southby", "answer(A,(state(A),next_to(A,B),const(B,stateid(southby))))"
)
RIVERS = make_example(
    "how many rivers are in the state of offshore",
    "answer(A,count(B,(river(B),loc(B,C),state(C),const(C,stateid(offshore))),A))",
)


def questions(samples):
    return {" ".join(sample.words) for sample in samples}


def test_entity_swaps_both_sides():
    assert set(Recombiner([BORDERS, RIVERS]).sample("entity", 20)) == {
        make_example(*format_example(BORDERS).replace("southby", "offshore").split("\t")),
        make_example(*format_example(RIVERS).replace("offshore", "southby").split("\t")),
    }


def test_nesting_splices_a_phrase_and_keeps_variables_apart(facts):
    nested = make_example(
        "how many rivers are in the states that border southby",
        "answer(A,count(B,(river(B),loc(B,C),state(C),next_to(C,D),const(D,stateid(southby))),A))",
    )
    samples = set(Recombiner([BORDERS, RIVERS]).sample("nesting", 20))
    assert nested in samples
    assert execute(nested.queries[0], facts) == {2}
    assert questions(samples - {nested}) == {"which states border the states that border southby ?"}


def test_subtrees_change_places():
    largest = make_example(
        "which rivers cross the largest state",
        "answer(A,(river(A),traverse(A,B),largest(B,state(B))))",
    )
    bordering = make_example(
        "what is the area of the states that border hub",
        "answer(A,(area(B,A),state(B),next_to(B,C),const(C,stateid(hub))))",
    )
    samples = set(Recombiner([largest, bordering]).sample("subtree", 30))
    assert samples == {
        make_example(
            "what is the area of the largest state", "answer(A,(area(B,A),largest(B,state(B))))"
        ),
        make_example(
            "which rivers cross the states that border hub",
            "answer(A,(river(A),traverse(A,B),state(B),next_to(B,C),const(C,stateid(hub))))",
        ),
    }


def test_a_city_keeps_its_own_state(facts):
    paired = make_example("where is hub midland", "answer(A,(loc(B,A),const(B,cityid(hub,ml))))")
    samples = Recombiner([paired], facts).sample("entity", 50)
    assert "where is polar north end ?" in questions(samples)
    assert not any(unknown_names(sample.queries[0], facts) for sample in samples)
    loose = make_example("where is hub ml", "answer(A,(loc(B,A),const(B,cityid(hub,_))))")
    with pytest.raises(InputError, match="entity recombination finds no examples"):
        Recombiner([loose], facts).sample("entity", 1)


def test_concatenation_joins_both_sides_and_can_be_read_back():
    (sample,) = Recombiner([BORDERS]).sample("concat-3", 1)
    assert sample.words == (*BORDERS.words, "</s>", *BORDERS.words, "</s>", *BORDERS.words)
    assert sample.queries == BORDERS.queries * 3
    assert make_example(*format_example(sample, "relative").split("\t")) == sample


def test_seeds():
    recombiner = Recombiner(read_examples("geoquery:train"))
    first, again, other = (recombiner.sample("nesting+entity+concat-2", 9, s) for s in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("technique", ["swap", "concat-1", "concat-2+entity"])
def test_unknown_techniques(technique):
    with pytest.raises(UserError, match="unknown recombination"):
        Recombiner([BORDERS]).sample(technique, 1)


@pytest.mark.parametrize("corpus", ["sample", "public"])
@pytest.mark.parametrize(
    "technique", ["entity", "nesting", "nesting+nesting+entity", "subtree+entity"]
)
def test_samples_execute_and_name_their_entities(request, corpus, technique):
    if corpus == "public":
        request.getfixturevalue("public_data")
    facts = Facts.from_file()
    for sample in Recombiner(read_examples("geoquery:train"), facts).sample(technique, 60):
        execute(sample.queries[0], facts)
        for term in subterms(sample.queries[0]):
            if isinstance(term, Compound) and term.functor in ("stateid", "cityid", "riverid"):
                assert term.args[0] in " ".join(sample.words)
