"""Every stock command, scheduler and optimizer, with our models."""

import json

import pytest
import torch
from allennlp.commands import Subcommand
from allennlp.common import Params
from allennlp.models import Model
from allennlp.training.learning_rate_schedulers import LearningRateScheduler
from allennlp.training.optimizers import Optimizer

CONFIG, DATA = "fixtures/parser.jsonnet", "fixtures/geoquery.tsv"
SCHEDULERS = {
    "combined": {"schedulers": [[1, {"type": "constant"}], [1, {"type": "step", "step_size": 1}]]},
    "constant_with_warmup": {"num_warmup_steps": 1},
    "cosine": {"t_initial": 2},
    "cosine_hard_restarts_with_warmup": {"num_warmup_steps": 1, "num_training_steps": 9},
    "cosine_with_warmup": {"num_warmup_steps": 1, "num_training_steps": 9},
    "exponential": {"gamma": 0.5},
    "linear_with_warmup": {"warmup_steps": 1},
    "multi_step": {"milestones": [1]},
    "noam": {"model_size": 48, "warmup_steps": 2},
    "step": {"step_size": 1},
    "warm_up": {"warmup_steps": 1},
}


@pytest.mark.parametrize("name", LearningRateScheduler.list_available())
def test_every_scheduler_steps_and_is_resumed(name, tmp_path):
    def build():
        optimizer = Optimizer.by_name("sgd")([("w", torch.nn.Parameter(torch.ones(1)))], lr=0.1)
        params = Params({"type": name, **SCHEDULERS.get(name, {})}).duplicate()
        extras = {"optimizer": optimizer, "num_epochs": 2, "num_steps_per_epoch": 3}
        return optimizer, LearningRateScheduler.from_params(params, **extras)

    def epoch(optimizer, scheduler, number):
        for step in range(3):
            optimizer.step()
            scheduler.step_batch(3 * number + step + 1)
        scheduler.step(1.0)
        return optimizer.param_groups[0]["lr"]

    unbroken, resumed = build(), build()
    epoch(*unbroken, 0)
    torch.save([each.state_dict() for each in unbroken], tmp_path / "state")
    for each, state in zip(resumed, torch.load(tmp_path / "state"), strict=True):
        each.load_state_dict(state)
    assert epoch(*resumed, 1) == epoch(*unbroken, 1)


@pytest.mark.parametrize("name", Optimizer.list_available())
def test_every_optimizer_lowers_a_loss(name):
    layer = torch.nn.Embedding(2, 2, sparse=name == "sparse_adam")
    own = {
        "optimizers": {"default": {"type": "sgd", "lr": 0.01}},
        "parameter_groups": [[["weight"], {}]],
    }
    settings = own if name == "multi" else {"lr": 0.01}
    if name == "huggingface_adafactor":
        settings["relative_step"] = False
    params = Params({"type": name, **settings})
    optimizer = Optimizer.from_params(params, model_parameters=list(layer.named_parameters()))
    before = layer(torch.arange(2)).sum()
    before.backward()
    optimizer.step()
    assert layer(torch.arange(2)).sum() < before


COMMANDS = {
    "build-vocab": (f"{CONFIG} OUT/vocabulary.tar.gz", ""),
    "cached-path": (DATA, DATA),
    "count-instances": (CONFIG, "11 instances"),
    "diff": ("RUN/best.th RUN/best.th", "decoder.output"),
    "evaluate": (f"RUN {DATA} --extend-vocab", "execution"),
    "find-lr": (f"{CONFIG} -s OUT/rates --num-batches 12", "lr-losses.png"),
    "predict": (f"RUN {DATA} --use-dataset-reader", "alternatives"),
    "print-results": ("RUN --keys training_loss", "training_loss"),
    "test-install": ("", "works with torch"),
    "train": (f"{CONFIG} -s OUT/run --dry-run", "target_tokens"),
}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_runs(allennlp, parser_run, tmp_path, name):
    arguments, expected = COMMANDS[name]
    arguments = arguments.replace("RUN", str(parser_run)).replace("OUT", str(tmp_path))
    result = allennlp(name, *arguments.split())
    assert result.status == 0 and expected in result.out


def test_no_stock_command_is_left_out(allennlp):
    allennlp("--help")
    ours = {"execute", "fine-tune", "recombine", "report", "reproduce", "score", "serve"}
    ours |= {"ask", "describe", "export", "forget", "mcp", "restore", "suggest"}
    need_the_network = {"checklist", "push-to-hf"}
    assert set(Subcommand.list_available()) - ours - need_the_network == COMMANDS.keys()


def test_a_run_with_a_stock_scheduler_is_recovered(train):
    scheduler = {"type": "cosine", "t_initial": 3}
    overrides = {"trainer.learning_rate_scheduler": scheduler, "recombination": {}}
    run = train(CONFIG, overrides)
    train(CONFIG, overrides, run, recover=True)
    assert json.loads((run / "metrics.json").read_text())["training_loss"] > 0


def test_a_lazy_name_is_listed_and_can_be_replaced(monkeypatch):
    assert {"semantic_parser", "composed_seq2seq"} <= set(Model.list_available())
    monkeypatch.setitem(Model._registry, Model, dict(Model._registry[Model]))
    replacement = Model.register("bidaf", exist_ok=True)(type("Mine", (Model,), {}))
    assert Model.by_name("bidaf") is replacement
