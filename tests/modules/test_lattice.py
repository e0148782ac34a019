import itertools

import pytest
import torch
from allennlp.modules import ConditionalRandomField

from my_library.modules.automaton import Automaton
from my_library.modules.lattice import Lattice


@pytest.fixture
def lattice():
    torch.manual_seed(0)
    mask = torch.arange(5) < torch.tensor([5, 1, 3])[:, None]
    return Lattice(torch.randn(3, 5, 3), mask, torch.randn(3, 3), torch.randn(3), torch.randn(3))


def every_path(lattice, row):
    scored = []
    for path in itertools.product(range(3), repeat=int(lattice.mask[row].sum())):
        score = lattice.start[path[0]] + lattice.end[path[-1]]
        score += sum(lattice.emissions[row, step, tag] for step, tag in enumerate(path))
        score += sum(lattice.transitions[pair] for pair in itertools.pairwise(path))
        scored.append((list(path), float(score)))
    return sorted(scored, key=lambda pair: -pair[1])


def assert_matches(found, log_total, expected, count):
    assert [path for path, _ in found] == [path for path, _ in expected[:count]]
    scores = [score for _, score in expected]
    assert [score for _, score in found] == pytest.approx(scores[:count], abs=1e-5)
    if expected:
        assert log_total.item() == pytest.approx(torch.tensor(scores).logsumexp(0).item(), abs=1e-5)


@pytest.mark.parametrize("count", [1, 4])
def test_against_every_path(lattice, count):
    totals = lattice.log_totals().logsumexp(1)
    for row, paths in enumerate(lattice.best_paths(count)):
        assert_matches(paths, totals[row], every_path(lattice, row), count)


def test_an_automaton_keeps_only_its_paths(lattice):
    # 0* 1 (0|2)*, where the zeros before and after the 1 are different states.
    tags, final = [0, 1, 0, 2], [1, 2, 3]
    steps = [(0, 0), (0, 1), *itertools.product(final, [2, 3])]
    automaton = Automaton(tags, steps, initial=[0, 1])

    def allowed(path):
        return path.count(1) == 1 and 2 not in path[: path.index(1)]

    restricted = automaton.restrict(lattice, final)
    totals = restricted.log_totals().logsumexp(1)
    for row, paths in enumerate(restricted.best_paths(4)):
        found = [([tags[state] for state in states], score) for states, score in paths]
        expected = [pair for pair in every_path(lattice, row) if allowed(pair[0])]
        assert_matches(found, totals[row], expected, 4)
    sequences = torch.tensor(list(itertools.product(range(3), repeat=4)))
    accepted = automaton.accepts(sequences, torch.ones_like(sequences).bool(), final)
    assert accepted.tolist() == [allowed(path) for path in sequences.tolist()]


def test_against_the_stock_crf(lattice):
    crf = ConditionalRandomField(3)
    lattice = lattice._replace(
        transitions=crf.transitions, start=crf.start_transitions, end=crf.end_transitions
    )
    expected = crf.viterbi_tags(lattice.emissions, lattice.mask, top_k=2)
    assert [[path for path, _ in paths] for paths in lattice.best_paths(2)] == [
        [path for path, _ in paths] for paths in expected
    ]
