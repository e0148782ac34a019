import json
import re
import shutil

import numpy as np
import pytest
import torch
import transformers
from allennlp.predictors import Predictor
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression

import my_library
from my_library.common import conditional_logit
from my_library.errors import UserError
from my_library.gapping.annotation import Annotation, Span
from my_library.gapping.components.judge import JudgeTraining
from my_library.gapping.corpora.tricky import parse_tricky, read_tricky
from my_library.gapping.restoration.changes import applied, best_fillings, restoration
from my_library.gapping.restoration.judging.judge import Judge, Weights
from my_library.gapping.restoration.judging.learning import learn_verdict
from my_library.gapping.restoration.judging.masked_model import Guess
from my_library.gapping.restoration.judging.verdict import verdict_signs
from my_library.gapping.restoration.judging.word_classes import classes_of
from my_library.gapping.tagging.decoding import Tagging
from my_library.gapping.words import split_words

GAP = "Я люблю чай, а они — кофе."


@pytest.fixture(scope="module")
def toy_masked(toy_bert, tmp_path_factory):
    folder = shutil.copytree(toy_bert, tmp_path_factory.mktemp("masked") / "model")
    config = transformers.AutoConfig.from_pretrained(toy_bert, initializer_range=0.3)
    torch.manual_seed(0)
    transformers.BertForMaskedLM(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module")
def judged_run(gapping_run, toy_masked, tmp_path_factory):
    """As a user gives a judge to a model that has none."""
    from my_library.commands import launcher

    folder = tmp_path_factory.mktemp("judged") / "run"
    judge = {"model_name": toy_masked, "treebanks": ["russian:gsd"], "tricky": ["tricky:dev"]}
    overrides = json.dumps({"model.judge": judge, "trainer.optimizer.lr": 1e-6})
    arguments = ["fine-tune", gapping_run, "fixtures/gapping_offsets.tsv", "-s", folder]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sys.argv", ["allennlp", *map(str, arguments), "--epochs=1", "-o", overrides])
        launcher.main()
    return folder


def test_its_guesses_are_those_of_transformers(judged_run, toy_masked):
    tokenizer = transformers.AutoTokenizer.from_pretrained(toy_masked)
    model = transformers.BertForMaskedLM.from_pretrained(toy_masked).eval()
    ids = tokenizer("он [MASK] [MASK] суп.", return_tensors="pt").input_ids
    logits = model(ids).logits[0, ids[0] == tokenizer.mask_token_id].detach()
    unneeded = tokenizer.convert_tokens_to_ids(["what", "which", "the", "state", "river"])
    logits[:, unneeded] = -torch.inf
    expected = logits.log_softmax(1)
    guess = Judge.load(str(judged_run)).model.guess("он", "ел", "суп.")
    hidden = tokenizer.convert_tokens_to_ids(["е", "##л"])
    assert guess.pieces == pytest.approx(expected[[0, 1], hidden].tolist(), abs=1e-4)
    dash = expected[0, tokenizer.convert_tokens_to_ids("-")].item()
    assert guess.classes["dash"] == pytest.approx(dash, abs=1e-4)


def test_an_archive_and_its_export_keep_the_judge(judged_run, gapping_run, allennlp, tmp_path):
    archive = shutil.copy(judged_run / "model.tar.gz", tmp_path)
    allennlp("export", archive, tmp_path / "export")
    unjudged, judged, exported = (
        each.predict(GAP)
        for each in (
            Predictor.from_path(gapping_run),
            Predictor.from_path(archive),
            my_library.load(tmp_path / "export"),
        )
    )
    assert judged["restored"] == exported["restored"] == GAP.replace("—", "любят")
    confidence = pytest.approx(judged["restored_confidence"], abs=1e-4)
    assert exported["restored_confidence"] == confidence != unjudged["restored_confidence"]
    strict = my_library.load(tmp_path / "export", min_confidence=1).predict(GAP)
    assert strict["restored"] == GAP and strict["left_alone"][0]["confidence"] == confidence


def test_a_model_with_no_head_for_masked_words_is_refused(toy_bert, tmp_path):
    with pytest.raises(UserError, match="head for masked words"):
        JudgeTraining(toy_bert).train([], str(tmp_path))


def test_a_choice_of_two_is_logistic_regression():
    generator = np.random.default_rng(0)
    signs = generator.normal(size=(60, 3))
    labels = signs @ [1, -2, 0] + generator.normal(size=60) > 0
    choices = [
        conditional_logit.Choice([dict(zip("abc", row, strict=True)), {}], [label, not label])
        for row, label in zip(signs, labels, strict=True)
    ]
    expected = LogisticRegression(C=4, fit_intercept=False, tol=1e-8).fit(signs, labels).coef_[0]
    assert list(conditional_logit.fit(choices, {}, spread=2).values()) == pytest.approx(
        expected, abs=2e-3
    )


class Expecting:
    """A masked model that expects a word of one class."""

    def __init__(self, name):
        self._name = name

    def guess(self, before, hidden, after):
        return Guess([-1.0], {self._name: -0.1})


def judged(line, expected):
    tricky = parse_tricky(line)
    return restoration(tricky.text, tricky.apparent, Judge(Weights(), Expecting(expected), 0.5))


def test_the_model_settles_a_form_that_the_dictionary_cannot():
    line = "[Они] {купили} [чай], а [ЛДПМ] — [кофе] = ?"
    assert "ЛДПМ купила кофе" in judged(line, "femn").text
    assert "ЛДПМ купил кофе" in judged(line, "masc").text


def test_a_near_tie_of_forms_is_left_alone():
    tricky = parse_tricky("[Они] {купили} [чай], а [ЛДПМ] — [кофе] = ?")
    judge = Judge(Weights(), Expecting("dash"), threshold=0.1)
    (filling,) = restoration(tricky.text, tricky.apparent, judge).left_alone
    assert "form" in filling.doubt


@pytest.mark.parametrize(
    ("subject", "is_guess"),
    [("я", True), ("ты", True), ("Саша", True), ("Женя", True), ("она", False), ("Оля", False)],
)
def test_a_gender_that_the_text_does_not_tell_is_a_guess(subject, is_guess):
    (change,) = judged(f"[Они] {{купили}} [чай], а [{subject}] — [кофе] = ?", "femn").changes
    assert (change.text, change.filling.is_guess) == (" купила ", is_guess)


def settled(judge, product, has_dash):
    tricky = parse_tricky("[Я] {люблю} [чай], а [они] — [кофе]. = любят")
    (filling,) = best_fillings(tricky.text, [(tricky.apparent, 1)])
    signs = verdict_signs(product, {}, 0.99, has_dash, 1)
    return judge.settle(filling._replace(confidence=product), signs).confidence


@pytest.mark.parametrize("product", [0, 0.3, 0.99])
def test_a_judge_that_learnt_no_verdict_keeps_the_product(product):
    assert settled(Judge(), product, True) == pytest.approx(product)


def test_a_verdict_gives_the_share_of_such_changes_that_were_right():
    changes = [
        (verdict_signs(0.5, {}, 0.99, has_dash, 1), at < right)
        for has_dash, right in ((True, 270), (False, 120))
        for at in range(300)
    ]
    judge = Judge(Weights(verdict=learn_verdict(changes)))
    found = [settled(judge, 0.5, has_dash) for has_dash in (True, False)]
    assert found == pytest.approx([0.9, 0.4], abs=0.02)
    assert settled(judge, 0, True) == 0


def test_readings_that_agree_add_up_and_those_that_differ_do_not():
    lines = (
        "[Он] {хочет} [чаю], спит тут, а [мы] — [в саду] = ?",
        "[Он] хочет чаю, {спит} [тут], а [мы] — [в саду] = ?",
        "Он хочет [чаю], {спит} [тут], а [мы] — [в саду] = ?",
    )
    text, (first, second, third) = (
        parse_tricky(lines[0]).text,
        (parse_tricky(e).apparent for e in lines),
    )
    (filling,) = best_fillings(text, [(first, 0.4), (second, 0.3), (third, 0.3)])
    alone = [best_fillings(text, [(each, 1)])[0].confidence for each in (second, third)]
    assert filling.wording.text == "спим" and filling.confidence == pytest.approx(0.3 * sum(alone))
    assert applied(text, [filling], 0.6).text == text


@pytest.mark.parametrize(
    ("word", "classes"),
    [
        ("купила", ["verb", "femn", "past", "any sing"]),
        ("являются", ["copula", "3per plur", "not past", "any plur"]),
        ("стол", []),
    ],
)
def test_a_words_classes(word, classes):
    assert list(classes_of(word)) == classes


def test_no_tricky_sentence_is_in_two_parts():
    texts = [
        each.text
        for part in ("fit", "dev", "test", "wider_fit", "wider_dev", "judge_fit")
        for each in read_tricky(f"tricky:{part}")
    ]
    assert len(set(texts)) == len(texts)


WORDS = "он Оля брата сто тысяча столько себя ничего не пьёт был надо мыть в и , — « » 5 x*"


@given(st.lists(st.sampled_from(WORDS.split()), min_size=5, max_size=9), st.randoms())
def test_any_spans_change_nothing_but_the_gap(words, generator):
    text = " ".join(words)
    found = sorted(generator.sample(split_words(text), 5), key=lambda word: word.start)
    roles = generator.sample(["cV", "cR1", "cR2", "R1", "R2"], 5)
    annotation = Annotation.from_roles(
        [(r, Span(*w[1:])) for r, w in zip(roles, found, strict=True)]
    )
    fillings = best_fillings(text, [(annotation, 1)], Judge(Weights(), Expecting("femn")))
    restored, inserted, *_ = applied(text, fillings, 0)
    for start, end in inserted:
        restored = restored[:start] + restored[end:]
    assert re.sub("[— ]", "", restored) == re.sub("[— ]", "", text)


def test_a_noun_that_is_also_a_numeral_and_so_has_no_number():
    assert "она взяла сто" in judged("[Он] {взял} [два], а [она] — [сто] = взяла", "femn").text


def test_only_readings_that_may_give_other_words_lower_a_change(judged_run, monkeypatch):
    predictor = Predictor.from_path(judged_run)
    lines = "[Я] {люблю} [чай], а [они] — [кофе]. = ?", "[Я] {люблю} [чай], а [они] — [кофе.] = ?"

    def confidence(*shares):
        readings = [(parse_tricky(e).apparent, s) for e, s in zip(lines, shares, strict=False)]
        monkeypatch.setattr(Tagging, "_readings", lambda *_: readings)
        record = predictor.predict(GAP)
        return (record.get("changes") or record["left_alone"])[0]["confidence"]

    assert confidence(0.5, 0.49) == pytest.approx(confidence(0.99), abs=0.01)
    assert confidence(0.5) < confidence(0.99) - 0.05


def test_the_judge_prefers_the_reading_whose_sentence_makes_sense():
    lines = (
        "Дед {повесил} [шляпу] [на гвоздь], а [внук] — [на стул] = ?",
        "[Дед] {повесил} шляпу [на гвоздь], а [внук] — [на стул] = ?",
    )
    first, second = map(parse_tricky, lines)
    fit = {**Weights().fit, "first: in another case": -3.0}
    judge = Judge(Weights(fit=fit), Expecting("masc"))
    readings = [(first.apparent, 0.7), (second.apparent, 0.3)]
    alone = [best_fillings(first.text, [(each, 1)], judge)[0] for each, _ in readings]
    assert [each.wording.text for each in alone] == ["повесил", "повесил шляпу"]
    odds = [
        c * e.confidence / (1 - e.confidence) for e, (_, c) in zip(alone, readings, strict=True)
    ]
    (filling,) = best_fillings(first.text, readings, judge)
    assert filling.wording.text == "повесил шляпу"
    assert filling.confidence == pytest.approx(odds[1] / (1 + sum(odds)))


@pytest.mark.parametrize(("min_accuracy", "is_changed"), [(None, True), (0.9, False)])
def test_rival_spans_that_give_the_same_words_are_filled(
    judged_run, monkeypatch, min_accuracy, is_changed
):
    lines = "[Я] {люблю} [чай], а [они] — [кофе]. = ?", "[Я] {люблю} [чай], а [они] — [кофе.] = ?"
    readings = [(parse_tricky(each).apparent, 0.5) for each in lines]
    monkeypatch.setattr(Tagging, "_readings", lambda *_: readings)
    monkeypatch.setattr("my_library.gapping.tagging.decoding.threshold_for", lambda *_: 0.999)
    overrides = {"model.min_accuracy": min_accuracy}
    record = Predictor.from_path(judged_run, overrides=overrides).predict(GAP)
    assert record["abstained"] and (record["restored"] != GAP) == is_changed
