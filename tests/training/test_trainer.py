import json
import os
from pathlib import Path

import pytest
import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import Instance
from allennlp.data.fields import LabelField, ListField
from allennlp.training import TrainerCallback, gradient_descent_trainer
from allennlp.training.learning_rate_schedulers import NoamLR

from my_library.training.history import duration_of
from my_library.training.sampler import DownsamplingBucketSampler
from my_library.training.schedule import WarmUpScheduler

CONFIG = "fixtures/parser.jsonnet"
STAGES = {"epochs": 2, "fine_tuning_epochs": 2, "recombination": {"entity": 1, "concat-2": 1}}
SPIED = {**STAGES, "trainer.callbacks": [{"type": "test_spy"}]}


@TrainerCallback.register("test_spy")
class Spy(TrainerCallback):
    batches = []
    stop_at = None

    def on_batch(self, trainer, inputs, outputs, metrics, epoch, number, is_training, **_):
        if (epoch, number) == Spy.stop_at:
            raise InterruptedError
        rates = [group["lr"] for group in trainer.optimizer.param_groups]
        questions = [each["question"] for each in inputs[0]["metadata"]]
        Spy.batches.append((epoch, is_training, rates, questions))


@pytest.fixture(autouse=True)
def fresh_spy():
    Spy.batches, Spy.stop_at = [], None


def seen(epoch, training=True):
    return sorted(q for e, t, _, batch in Spy.batches if (e, t) == (epoch, training) for q in batch)


@pytest.mark.parametrize("fresh", [True, False])
def test_the_two_stages(train, toy_bert, tmp_path, fresh):
    held_out = tmp_path / "held_out.tsv"
    held_out.write_text("size of secret ?\tanswer(A,(size(B,A),const(B,stateid(secret))))\n")
    overrides = {"pretrained_model": toy_bert, "decay": "none", "fresh_samples": fresh}
    run = train(CONFIG, {**SPIED, **overrides, "validation_data_path": str(held_out)})
    assert [len(seen(epoch)) for epoch in range(4)] == [33, 33, 11, 11]
    assert (seen(0) != seen(1)) == fresh
    assert seen(0, training=False) == ["size of secret ?"]
    assert "secret" not in " ".join(seen(0) + seen(1))
    assert "_size" not in (run / "vocabulary/target_tokens.txt").read_text()
    rates = {epoch: rates for epoch, _, rates, _ in Spy.batches}
    assert rates[1] == pytest.approx([1e-4, 1e-3]) and rates[3] == pytest.approx([1e-5, 1e-4])


def test_linear_decay_counts_the_recombined_steps(train):
    train(CONFIG, {**SPIED, "fine_tuning_epochs": 0})
    rates = [rates[0] for _, _, rates, _ in Spy.batches]
    assert rates == pytest.approx([5e-4] + [1e-3 * left / 17 for left in range(17, 0, -1)])


OFTEN_SAVED = {
    **SPIED,
    "validation_data_path": "fixtures/geoquery.pl",
    "model.beam_size": 1,
    "trainer.validation_metric": "-loss",
    "trainer.checkpointer": {"type": "atomic", "save_every_num_batches": 4},
}


@pytest.fixture(scope="module")
def unbroken(train):
    return torch.load(train(CONFIG, OFTEN_SAVED) / "best.th")


@pytest.mark.parametrize("stop_at", [(0, 1), (1, 6), (2, 1), (3, 2)])
def test_a_recovered_run_ends_with_the_same_weights(train, tmp_path, unbroken, stop_at):
    Spy.stop_at = stop_at
    with pytest.raises(InterruptedError):
        train(CONFIG, OFTEN_SAVED, tmp_path)
    Spy.stop_at = None
    recovered = torch.load(train(CONFIG, OFTEN_SAVED, tmp_path, recover=True) / "best.th")
    torch.testing.assert_close(recovered, unbroken, rtol=0, atol=0)


def test_a_recovered_run_counts_the_time_of_a_shorter_first_part(train, tmp_path):
    Spy.stop_at = (1, 1)
    with pytest.raises(InterruptedError):
        train(CONFIG, OFTEN_SAVED, tmp_path)
    Spy.stop_at = None
    first = tmp_path / "metrics_epoch_0.json"
    first.write_text(
        json.dumps(json.loads(first.read_text()) | {"training_duration": "0:00:00.001"})
    )
    train(CONFIG, OFTEN_SAVED, tmp_path, recover=True)
    whole, last = (
        duration_of(json.loads((tmp_path / name).read_text()))
        for name in ("metrics.json", "metrics_epoch_3.json")
    )
    assert (whole - last).total_seconds() == 0.001


@pytest.mark.parametrize("file", ["training_state_e2_b0", "model_state_e2_b0", "best.th"])
def test_a_run_that_dies_while_it_saves_is_recovered(train, tmp_path, unbroken, monkeypatch, file):
    replace, link = os.replace, gradient_descent_trainer.hardlink_or_copy

    def dying(move):
        def half_move(source, target):
            if file in str(target) and ("best" not in file or "e4_b0" in str(source)):
                raise InterruptedError
            move(source, target)

        return half_move

    with monkeypatch.context() as patch, pytest.raises(InterruptedError):
        patch.setattr(os, "replace", dying(replace))
        patch.setattr(gradient_descent_trainer, "hardlink_or_copy", dying(link))
        patch.setattr(Path, "unlink", lambda *_, **__: None)  # a killed process doesn't tidy up
        train(CONFIG, OFTEN_SAVED, tmp_path)
    recovered = torch.load(train(CONFIG, OFTEN_SAVED, tmp_path, recover=True) / "best.th")
    torch.testing.assert_close(recovered, unbroken, rtol=0, atol=0)


def test_pretraining_changes_the_decoder_alone(train):
    settings = {**SPIED, "epochs": 0, "fine_tuning_epochs": 0, "pretraining_epochs": 1}
    before = torch.load(train(CONFIG, {**settings, "learning_rate": 0}) / "best.th")
    after = torch.load(train(CONFIG, settings) / "best.th")
    changed = {name.split(".")[0] for name in after if not torch.equal(before[name], after[name])}
    assert changed == {"decoder"}
    assert not any("what" in question for question in seen(0))


def test_bfloat16_follows_float32_and_is_recorded(train):
    runs = [train(CONFIG, {"trainer.precision": name}) for name in ("float32", "bfloat16")]
    plain, quick = (json.loads((run / "metrics.json").read_text()) for run in runs)
    assert (plain["precision"], quick["precision"]) == ("float32", "bfloat16")
    assert plain["training_loss"] != quick["training_loss"]
    assert plain["training_loss"] == pytest.approx(quick["training_loss"], rel=0.02)


def test_a_run_records_its_corpus(train):
    overrides = {"train_data_path": "geoquery:train", "dataset_reader.max_instances": 4}
    run = train(CONFIG, {**overrides, "recombination": {}})
    manifest = json.loads((run / "assets/manifest.json").read_text())
    assert manifest["format_version"] == 4
    assert manifest["data"]["train_data_path"]["source"] == "sample"


def test_a_misspelt_argument_is_refused(train):
    with pytest.raises(ConfigurationError, match="no argument num_epoch"):
        train(CONFIG, {"trainer.num_epoch": 3})


def test_inverse_sqrt_is_noam():
    ours, stock = (torch.optim.SGD([torch.zeros(1)], lr=(64 * 10) ** -0.5) for _ in range(2))
    schedulers = WarmUpScheduler(ours, 1, None, 10, "inverse_sqrt"), NoamLR(stock, 64, 10)
    for step in range(1, 30):
        for scheduler in schedulers:
            scheduler.step_batch(step)
        assert ours.param_groups[0]["lr"] == pytest.approx(stock.param_groups[0]["lr"])


def test_downsampling_can_leave_out_long_examples():
    label = LabelField(1, skip_indexing=True)
    instances = [Instance({"y": label, "x": ListField([label] * n)}) for n in (1, 4, 3, 2)]
    sampler = DownsamplingBucketSampler("y", 0, 1, 3, batch_size=9, sorting_keys=["x"])
    assert [sorted(each) for each in sampler.get_batch_indices(instances)] == [[0, 2, 3]]


def test_downsampling_goes_round_the_majority():
    instances = [Instance({"y": LabelField(int(i < 2), skip_indexing=True)}) for i in range(8)]
    sampler = DownsamplingBucketSampler("y", 0, 0.5, batch_size=2)
    assert sampler.get_num_batches(instances) == 3
    epochs = [sorted(sum(sampler.get_batch_indices(instances), [])) for _ in range(2)]
    assert epochs == [[0, 1, 2, 3, 4], [0, 1, 5, 6, 7]]
