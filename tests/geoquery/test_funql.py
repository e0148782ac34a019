import random

import pytest

from my_library.errors import InputError
from my_library.languages import Pair, create_language

FILMS = {"facts": ["examples/films/declaration.pl", "examples/films/facts.pl"]}


@pytest.fixture(scope="module")
def funql():
    return create_language("funql", {"facts": "fixtures/facts.txt"})


def test_its_answers_are_those_of_the_prolog_form(public_data):
    sides = []
    for name, corpus in (("funql", "geoquery_funql"), ("prolog", "geoquery")):
        language = create_language(name, {"facts": "geoquery:facts"})
        pairs = [
            p
            for part in ("train", "test")
            for p in language.files.read_pairs(f"{corpus}:standard_{part}")
        ]
        sides.append([language.run(target)["answer"] for _, target in pairs])
    # docs/reference/prolog.md explains each: the corpus's two forms say different things.
    differing = [index for index, (a, b) in enumerate(zip(*sides, strict=True)) if a != b]
    assert len(sides[0]) == 880 and differing == [151, 267, 652]


def test_the_corpus_goes_through_tokens_and_trees(public_data):
    language = create_language("funql", {"facts": "geoquery:facts"})
    pairs = language.files.read_pairs("geoquery_funql:standard_train")
    asked = [language.question(each.question) for each in pairs]
    tokens = [language.tokens(p.target, question) for p, question in zip(pairs, asked, strict=True)]
    grammar_for, refused = language.grammar({t for each in tokens for t in each}), 0
    returned = 0
    for (_, target), question, written in zip(pairs, asked, tokens, strict=True):
        assert language.spell(written, question) == target
        returned += language.from_tree(*language.tree(target, question)) == (
            " ".join(question.words),
            target,
        )
        grammar = grammar_for(question)
        state = grammar.start
        for token in written:
            state = state and grammar.advance(state, token, 100)
        refused += state != ()
    assert returned == 597  # the types rule three out, such as the area of a city
    assert refused == 1  # a capital that is a highest point


def test_a_users_declaration_gives_functions():
    funql, prolog = (create_language(name, FILMS) for name in ("funql", "prolog"))
    for ours, theirs in {
        "count(film(all))": "count(B,film(B),A)",
        "person(directed_2(film(all)))": "(person(A),directed(A,B),film(B))",
        "most(person(directed_2(film(all))))": "most(A,B,(person(A),directed(A,B),film(B)))",
    }.items():
        expected = prolog.run(f"answer(A,{theirs})")["answer"]
        assert expected and funql.run(f"answer({ours})")["answer"] == expected


def test_whatever_the_grammar_allows_runs(funql):
    names = "state city river major loc_1 loc_2 next_to_2 population_1 len largest largest_one"
    names += " most count sum exclude intersection stateid cityid riverid higher_2 all"
    question, generator = funql.question("What is it?"), random.Random(0)
    grammar = funql.grammar({*(f"_{each}" for each in names.split()), ")", ",", "_", "0"})(question)
    for _ in range(300):
        state, tokens = grammar.start, []
        while (allowed := grammar.allowed(state, 100)) and len(tokens) < 30:
            tokens.append(generator.choice(sorted(allowed)))
            state = grammar.advance(state, tokens[-1], 100)
        if not allowed:
            assert "answer" in funql.run(funql.spell(tokens, question)), tokens


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("answer(A,state(A))", "expected answer(Expression)"),
        ("answer(planet(all))", "unknown function planet"),
        ("answer(exclude(state(all)))", "exclude takes two"),
        ("answer(largest_one(state(all)))", "largest_one needs a relation"),
        ("answer(count(all))", "expected a function"),
    ],
)
def test_a_fault_is_named(funql, query, cause):
    assert cause in funql.run(query)["error"]


def test_a_malformed_pair_is_refused(funql):
    with pytest.raises(InputError, match="can't take 2"):
        funql.files.read_pair("Which?", "answer(state(all, all))")


@pytest.fixture
def towns(tmp_path):
    (tmp_path / "towns.pl").write_text(
        ":- type(town). :- type(lake).\n:- predicate(people(town, number)).\n"
        ":- predicate(height(town, number)).\n:- predicate(depth(lake, number)).\n"
        ":- alias('the capital', oslo). :- alias('bergen lake', bergen, lake).\n".replace(
            ". :", ".\n:"
        )
        + "".join(
            f"people({n}, 1).\nheight({n}, 2).\n" for n in ("oslo", "bergen", "paris", "rome")
        )
        + "depth(bergen, 3).\n"
    )
    return {"facts": str(tmp_path / "towns.pl")}


def test_a_declaration_lists_aliases(towns):
    language = create_language("funql", towns)
    assert language.question("How high is the capital?").words == ("how", "high", "is", "oslo", "?")
    assert language.question("How big is Bergen?").marks[3] == "lake+town"
    question = language.question("How big is Bergen lake?")
    names = language._names_for({")"})(question)
    assert question.marks[3] == "lake"
    assert ")" in names("_lakeid")["bergen",] and ")" not in names("_townid")["bergen",]


def test_aliases_are_learnt_and_kept(towns, tmp_path):
    names = {"oslo": "奥斯陆", "bergen": "卑尔根", "paris": "巴黎", "rome": "罗马"}
    frames = {"{}有多少人": "people_1", "{}的人口是多少": "people_1", "{}的海拔是多少": "height_1"}
    pairs = [
        Pair(frame.format(alias), f"answer({measure}(townid({name})))")
        for frame, measure in (frames | {"请问{}有多高": "height_1"}).items()
        for name, alias in names.items()
    ]
    create_language("funql", towns, str(tmp_path)).learn(pairs[:-1])
    language = create_language("funql", towns, str(tmp_path))
    unspaced, spaced = (
        language.question(text) for text in ("请问罗马有多高", "请问 罗马 有 多 高")
    )
    assert unspaced[1:] == spaced[1:] and unspaced.words[unspaced.marks.index("town")] == "rome"


def test_a_parser_trains_ranks_by_coverage_and_exports(train, allennlp, tmp_path):
    rows = [
        f"{words} {name}?\tanswer({function}(townid({name})))"
        for words, function in (("How many live in", "people_1"), ("How high is", "height_1"))
        for name in ("oslo", "paris")
    ]
    (tmp_path / "pairs.tsv").write_text("\n".join(rows * 2))
    (tmp_path / "facts.pl").write_text(
        ":- type(town).\n:- predicate(people(town, number)).\n:- predicate(height(town, number)).\n"
        "people(oslo, 1).\npeople(paris, 2).\npeople(rome, 3).\nheight(rome, 4).\n"
    )
    small = {"pretrained_model": None, "dim": 48, "layers": 1, "dropout": 0, "warmup_steps": 3}
    data = {"facts": str(tmp_path / "facts.pl"), "train_data_path": str(tmp_path / "pairs.tsv")}
    run = train(
        "jsonnet/funql.jsonnet",
        small | data | {"epochs": 15, "learning_rate": 5e-3, "batch_size": 8},
    )
    assert allennlp("export", run, tmp_path / "export").status == 0
    (tmp_path / "asked.txt").write_text("How high is Rome?\nHow many live in Rome?\n")
    for model in (run / "model.tar.gz", tmp_path / "export"):
        records = allennlp("predict", model, tmp_path / "asked.txt").records()
        assert [each["answer"] for each in records] == [[4], [3]]
    assert (run / "assets/alignment.json").exists()
