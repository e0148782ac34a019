import json
from pathlib import Path

import pytest
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError

CONFIGS = sorted(Path(__file__).parents[2].glob("jsonnet/**/*.jsonnet"))


@pytest.mark.parametrize("config", CONFIGS, ids=lambda path: path.stem)
def test_every_config_trains_on_the_sample(train, toy_bert, config):
    overrides = {"epochs": 1, "dataset_reader.max_instances": 24}
    reader = Params.from_file(config)["dataset_reader"]
    if reader["pretrained_model"]:
        overrides["pretrained_model"] = toy_bert
    if reader["type"] == "text_pairs":
        overrides["train_data_path"] = "fixtures/sql.csv"
    if reader["type"] == "agrr":
        overrides["pretrained_dim"] = 32
    assert json.loads((train(config, overrides) / "metrics.json").read_text())["training_loss"] > 0


def test_one_override_changes_the_pretrained_model_everywhere():
    config = Params.from_file("jsonnet/bsp.jsonnet", {"pretrained_model": "other"}).as_flat_dict()
    assert list(config.values()).count("other") == 2
    assert "bert-base" not in json.dumps(config) and "pretrained_model" not in config


def test_a_users_config_can_import_a_packaged_one(tmp_path):
    path = tmp_path / "mine.jsonnet"
    path.write_text("(import 'jsonnet/tsp.jsonnet') + { epochs:: 7 }")
    assert Params.from_file(path)["trainer"]["num_epochs"] == 7


@pytest.mark.parametrize("overrides", ["{", "[]", '{"trainer.nothing.here": 1}'])
def test_bad_overrides_get_a_message(overrides):
    with pytest.raises(ConfigurationError, match="tsp.jsonnet"):
        Params.from_file("jsonnet/tsp.jsonnet", overrides)
