"""From training to what a prediction says of itself."""

import json
import re
import shutil
from pathlib import Path

import pytest
import torch
from allennlp.predictors import Predictor
from allennlp.training import TrainerCallback

from my_library.errors import UserError

DEV = "examples/clinic/dev.csv"


@pytest.fixture(scope="module")
def parser(sql_run, clinic):
    return Predictor.from_path(sql_run / "model.tar.gz", overrides={"database": str(clinic)})


@pytest.mark.parametrize(
    "question, reason",
    [
        ("Which patients are allergic to pollen?", '"allergic"'),
        ("Which patients live in Narnia?", "is an unknown name"),
        ("Delete the patients who live in York.", "an order"),
        ("qwfp zxcv", ""),
    ],
)
def test_it_declines_says_why_and_keeps_its_guess(parser, question, reason):
    result = parser.predict(question)
    assert result["abstained"] and reason in result["reason"] and "query" in result
    assert not any(
        each.keys() & {"answer", "columns"} for each in [result, *result["alternatives"]]
    )
    pairs = Path("examples/clinic/pairs.csv").read_text()
    # Their values are masked.
    similar = [".+".join(map(re.escape, each.split("…"))) for each in result["similar_questions"]]
    assert len(similar) == 3 and all(re.search(each, pairs) for each in similar)


def test_it_answers_what_it_knows_even_where_nothing_matches(parser):
    result = parser.predict("Which patients are older than 200?")
    assert result["answer"] == [] and result["calibrated"] and result["confidence"] > 0.7
    assert not result["abstained"] and "reason" not in result


def test_a_wanted_accuracy_and_the_plots(allennlp, sql_run, clinic, tmp_path):
    usual, strict = (
        json.loads(allennlp("evaluate", sql_run, DEV, "--database", clinic, *options).out)
        for options in (["--plots", tmp_path], ["--min-accuracy", 0.99])
    )
    assert strict["coverage"] < usual["coverage"] and strict["execution"] == usual["execution"]
    assert usual["accuracy_answered"] > usual["execution"]
    assert {path.stem for path in tmp_path.glob("*.svg")} == {"reliability", "accuracy_by_coverage"}
    assert "from 0 to 1" in allennlp("predict", sql_run, DEV, "--min-accuracy", 95).status


def test_the_least_sure_questions_are_suggested_first(allennlp, sql_run, clinic, tmp_path):
    questions = ["Which patients live in York?", "Which doctors have never retired?"]
    (tmp_path / "in").write_text("\n".join(questions))
    records = allennlp("suggest", sql_run, tmp_path / "in", "--database", clinic).records()
    assert [each["question"] for each in records] == questions[::-1]


def test_without_its_calibration_a_model_says_so_and_never_abstains(parser_run, tmp_path):
    folder = shutil.copytree(parser_run, tmp_path / "run")
    kept = folder / "assets/confidence.json"
    assert Predictor.from_path(folder).predict("qwfp zxcv")["abstained"]
    for text, cause in (("[]", "is damaged"), ('{"format_version": 99}', "newer format")):
        kept.write_text(text)
        with pytest.raises(UserError, match=cause):
            Predictor.from_path(folder)
    kept.unlink()
    result = Predictor.from_path(folder, overrides={"model.min_accuracy": 1}).predict("qwfp zxcv")
    assert (result["calibrated"], result["abstained"]) == (False, False)
    assert 0 <= result["confidence"] <= 1


def test_a_tagger_is_calibrated_on_its_validation_data(train, toy_bert):
    data = "fixtures/gapping_offsets.tsv"
    run = train(
        "fixtures/gapping.jsonnet", {"pretrained_model": toy_bert, "validation_data_path": data}
    )
    assert json.loads((run / "metrics.json").read_text())["calibration_examples"] == 7
    result = Predictor.from_path(run / "model.tar.gz").predict("Я тут, а он там")
    assert result["calibrated"] and result["has_gap"] == (result["probability"] > 0.5)


@TrainerCallback.register("test_words_seen")
class WordsSeen(TrainerCallback):
    words, stop_at = {}, None

    def on_batch(self, trainer, inputs, outputs, metrics, epoch, number, is_training, **_):
        if epoch == WordsSeen.stop_at:
            raise InterruptedError
        for each in inputs[0]["metadata"]:
            WordsSeen.words.setdefault(epoch, set()).update(each["words"])


def test_held_out_pairs_reach_no_sample_until_it_is_calibrated(train, tmp_path):
    data = tmp_path / "pairs.tsv"
    data.write_text("".join(f"w{i}\tanswer(A,state(A))\n" for i in range(24)))
    settings = {"train_data_path": str(data), "epochs": 4, "recombination": {"concat-2": 1}}
    settings |= {"trainer.callbacks": [{"type": "test_words_seen"}], "model.max_steps": 20}
    unbroken = train("fixtures/parser.jsonnet", settings)
    held_out = {"w5", "w11", "w17", "w23"}
    assert [held_out & WordsSeen.words[epoch] for epoch in range(4)] == [set()] * 3 + [held_out]
    assert json.loads((unbroken / "metrics.json").read_text())["calibration_examples"] == 4

    WordsSeen.stop_at = 3
    with pytest.raises(InterruptedError):
        train("fixtures/parser.jsonnet", settings, tmp_path / "run")
    WordsSeen.stop_at = None
    runs = unbroken, train("fixtures/parser.jsonnet", settings, tmp_path / "run", recover=True)
    torch.testing.assert_close(*(torch.load(run / "best.th") for run in runs), rtol=0, atol=0)
    assert len({(run / "assets/confidence.json").read_text() for run in runs}) == 1
