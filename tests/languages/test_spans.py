"""On an invented language, whose own grammar is the oracle."""

import functools
import itertools
import math
import random

import pytest

from my_library.errors import UserError
from my_library.languages import Language, Pair, Tree, create_language
from my_library.languages.alignment import Aligner, _runs_of
from my_library.languages.trees import Phrase
from my_library.parsing.coverage import Coverage

WORDINGS = {"mother": "the mother of {}", "boss": "{} his boss", "friend": "a friend of {}"}
NAMES = ("ann", "bo", "cy", "di")


def said(target):
    *relations, name = target.split()
    return "who is " + functools.reduce(lambda t, r: WORDINGS[r].format(t), relations[::-1], name)


class Relatives(Language):
    def tree(self, target, question):
        *relations, name = target.split()
        place, people = question.words.index(name), frozenset({"person"})
        tree = Tree(("name",), (), people, name, ((place, place + 1),))
        for relation in reversed(relations):
            tree = Tree((relation,), (tree,), people, relation)
        return question.words, Tree(("who",), (tree,))

    def from_tree(self, words, tree):
        return Pair(" ".join(words), " ".join(node.content for node in tree.children[0].walk()))


@pytest.fixture(scope="module")
def pairs():
    chains = [(), *((each,) for each in WORDINGS), ("mother", "boss"), ("friend", "mother")]
    targets = [" ".join((*chain, name)) for chain in chains for name in NAMES]
    return [Pair(said(each), each) for each in targets]


@pytest.mark.parametrize("technique", ["span+entity", "node", "deeper+deeper+deeper"])
def test_samples_say_what_they_mean(pairs, technique):
    samples = Relatives().recombiner(pairs).sample(technique, 100)
    assert sum(question == said(target) for question, target in samples) >= 95
    assert len(set(samples) - set(pairs)) > 10
    assert samples == Relatives().recombiner(pairs).sample(technique, 100)


def test_nesting_passes_any_depth_in_training(pairs):
    samples = Relatives().recombiner(pairs).sample("deeper+deeper+deeper", 50)
    assert min(len(each.target.split()) for each in samples) > 3


def test_coverage_prefers_the_query_that_accounts_for_every_word(pairs):
    language = Relatives()
    coverage = Coverage(language, 1)
    coverage.learn(((target, language.question(text)) for text, target in pairs), keep=False)
    beam = ["friend bo", "friend friend friend bo", "friend friend bo", "friend mother bo"]
    scores = coverage.of(beam, language.question(said("friend friend bo")))
    assert scores[2] == 0 and max(scores[:2] + scores[3:]) < -1


def alignments(node, words):
    """Every way for a node to say exactly these words."""
    if not node.children:
        yield Phrase(node, tuple(words))
    for order in itertools.permutations(range(len(node.children))) if node.children else ():
        for cuts in itertools.combinations_with_replacement(range(len(words) + 1), 2 * len(order)):
            runs = [words[a:b] for a, b in itertools.pairwise([0, *cuts, len(words)])]
            parts = [*runs[0], *(p for i, c in enumerate(order) for p in (c, *runs[2 * i + 2]))]
            inner = (
                alignments(c, runs[2 * order.index(i) + 1]) for i, c in enumerate(node.children)
            )
            yield from (Phrase(node, tuple(parts), each) for each in itertools.product(*inner))


def test_the_chart_sums_every_alignment():
    tree = Tree(("f",), (Tree(("g",), (Tree(("a",)),)), Tree(("b",))))
    aligner = Aligner.learn([(["x", "y", "z"], tree), (["y", "y", "w"], tree.children[0])])
    words = ["x", "y", "w"]

    def odds(phrase):
        for _, each in phrase.walk():
            (label,) = each.node.labels
            for side, run in _runs_of(each):
                own = [aligner.word_odds(label, word) for word in run]
                yield aligner._runs(run, f"{side} {label}", own)[0, -1]

    total = sum(math.prod(odds(each)) for each in alignments(tree, words))
    assert aligner.log_odds(words, [tree]) == [pytest.approx(math.log(total))]
    for drawn in aligner.align(words, tree, random.Random(0), 20):
        assert drawn.words() == words and drawn.tree() == tree


def test_prolog_samples_run():
    prolog = create_language("prolog", {"facts": "geoquery:facts"})
    pairs = prolog.files.read_pairs("geoquery:train")[::4]
    for question, target in pairs:
        back = prolog.from_tree(*prolog.tree(target, prolog.question(question)))
        assert prolog.run(back.target) == prolog.run(target)
    samples = prolog.recombiner(pairs).sample("deeper+node+entity", 30)
    assert all("answer" in prolog.run(target) for _, target in samples)
    assert {prolog.shape(t) for _, t in samples} - {prolog.shape(t) for _, t in pairs}


def test_sql_samples_run(sql):
    pairs = sql.files.read_pairs("examples/clinic/pairs.csv")[::2]
    samples = sql.recombiner(pairs).sample("span+value", 30)
    assert all("answer" in sql.run(target) for _, target in samples)
    assert {sql.shape(t) for _, t in samples} - {sql.shape(t) for _, t in pairs}


@pytest.mark.parametrize("name", ["lexicon", "alignment"])
def test_a_damaged_or_newer_asset_is_refused(tmp_path, name):
    (tmp_path / "assets").mkdir()
    for text, cause in (("{", "damaged"), ("{}", "damaged"), ('{"format_version": 2}', "newer")):
        (tmp_path / f"assets/{name}.json").write_text(text)
        with pytest.raises(UserError, match=cause):
            Coverage(create_language("funql", folder=str(tmp_path)), 1)
