"""The arithmetic, against scikit-learn and brute force."""

import itertools
import math

import numpy
import pytest
import torch
from sklearn.calibration import calibration_curve
from sklearn.linear_model import LogisticRegression

from my_library.common.calibration import Calibration, Observation, Weight
from my_library.common.confidence_scores import Judged, reliability, summarise
from my_library.gapping.tagging.confidence import Evidence, TagRater
from my_library.parsing.confidence.choosing import by_worth
from my_library.parsing.confidence.experience import Experience, Reading
from my_library.parsing.confidence.rater import Rival, pooled
from my_library.parsing.search import search


def test_the_fit_is_logistic_regression():
    generator = numpy.random.default_rng(0)
    signs = generator.normal(size=(300, 2))
    right = signs @ [2, -1] + generator.logistic(size=300) > 0
    observed = [Observation({"a": a, "b": b}, y) for (a, b), y in zip(signs, right, strict=True)]
    fitted = Calibration.fit(observed, dict.fromkeys("ab", Weight(0, 0.5)))
    expected = LogisticRegression(C=0.25, fit_intercept=False, tol=1e-8).fit(signs, right)
    assert list(fitted.weights.values()) == pytest.approx(expected.coef_[0], abs=1e-3)
    assert Calibration.fit([], {"a": Weight(3, 1)}).weights == {"a": 3}


def test_the_scores():
    generator = numpy.random.default_rng(0)
    confidences = generator.random(500)
    right = generator.random(500) < confidences**2
    judged = [Judged(c, bool(r), c < 0.3) for c, r in zip(confidences, right, strict=True)]
    found, expected = calibration_curve(right, confidences, n_bins=10)
    assert (
        pytest.approx(numpy.stack([expected, found])) == numpy.array(reliability(judged))[:, :2].T
    )
    shares = numpy.histogram(confidences, 10, (0, 1))[0] / 500
    assert summarise(judged) == pytest.approx(
        {
            "calibration_error": shares @ abs(found - expected),
            "accuracy_surest_80": right[confidences.argsort()[100:]].mean(),
            "coverage": (confidences >= 0.3).mean(),
            "accuracy_answered": right[confidences >= 0.3].mean(),
        }
    )


def test_the_threshold_gives_the_accuracy_wanted():
    held_out = [[0.99, 1], [0.97, 1], [0.95, 1], [0.8, 0], [0.7, 1], [0.2, 0]]
    threshold = Calibration({}, held_out).threshold
    assert [threshold(each) for each in (0.95, 0.8, 0.5, 0, 0.999)] == [
        0.95,
        0.7,
        1 / 3,
        0,
        0.999,
    ]
    assert Calibration({}).threshold(0.9) == 0.9


def test_an_overconfident_tagger_is_cooled():
    generator = numpy.random.default_rng(0)
    log_odds = generator.normal(0, 3, 2000)
    has_gap = log_odds + generator.logistic(size=2000) > 0
    examples = [
        (Evidence(2 * each, 1.0 if each > 0 else None), gap, gap == (each > 0))
        for each, gap in zip(log_odds, has_gap, strict=True)
    ]
    rater = TagRater.fit(examples)
    assert rater.probability(4) == pytest.approx(1 / (1 + math.exp(-2)), abs=0.02)
    assert (
        summarise([Judged(*each) for each in rater.calibration.held_out])["calibration_error"]
        < 0.03
    )


def test_the_search_can_renormalise_under_its_constraint():
    table = torch.randn(4, 4, generator=torch.Generator().manual_seed(0)).log_softmax(1)
    barred = torch.tensor([[1, 0, 0, 1], [1, 1, 0, 0], [1, 1, 1, 0], [0, 0, 0, 0]]).bool()

    class Chain:
        def step(self, last_ids):
            return table.numpy()[last_ids]

        def barred(self, last_ids, size):
            return barred.numpy()[last_ids]

        keep_hypotheses = keep_sentences = lambda *_: None

    (beam,) = search(Chain(), torch.tensor([0]).numpy(), 3, 10, 5, Chain())
    renormalised = table.masked_fill(barred, -torch.inf).log_softmax(1)
    assert len(beam) == 3
    for each in beam:
        steps = [renormalised[pair].item() for pair in itertools.pairwise([0, *each.ids, 3])]
        assert each.log_probability - each.log_allowed == pytest.approx(sum(steps), abs=1e-5)


def test_hypotheses_with_one_answer_are_pooled_and_failures_left_out():
    beam = [Rival(math.log(p), 0, same) for p, same in ((0.4, True), (0.2, False), (0.1, True))]
    assert pooled(beam, in_beam=0.9) == pytest.approx(0.5 / 0.8)


@pytest.fixture(scope="module")
def experience():
    readings = [
        Reading(text, text.split(), [noun, *["NOT"] * ("not" in text)], "")
        for noun in ("cats", "dogs", "horses", "rabbits")
        for text in (f"{noun} not asleep", f"{noun} asleep", f"the {noun} outside", f"{noun} fed")
    ]
    known = {each.question: each.question for each in readings}
    return Experience.of(readings, known, lambda words: {"never": ("not", 0.8)})


def test_what_a_question_says_and_its_query_does_not(experience):
    def unaccounted(text, *tokens):
        return experience.unaccounted(Reading(text, text.split(), tokens, ""))

    assert unaccounted("cats not fed", "cats") == ["not"]
    assert unaccounted("cats never fed", "cats") == ["never"]
    assert unaccounted("cats not fed", "cats", "NOT") == []
    assert experience.unasked(Reading("", ["cats", "fed"], ["cats", "NOT"], "")) == ["NOT"]
    assert [experience.closest(w)[1] for w in ("cat", "rabbbits", "zebra")] == [1, 0.85, 0]
    assert list(experience.nearest(["dog", "outside"], 1)) == ["the dogs outside"]


def test_a_question_like_one_already_chosen_is_worth_less(experience):
    words = [each.split() for each in ("cats fed", "cats fed", "dogs asleep", "qq zz", "horses")]
    on_topic = [True, True, True, False, True]
    order = [index for index, _ in by_worth(words, [0.1, 0.2, 0.5, 0, 0.95], on_topic, experience)]
    assert order == [0, 2, 4, 3, 1]
