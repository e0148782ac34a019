import json
from pathlib import Path

import pytest
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.predictors import Predictor

from my_library.languages import create_language

# SQL's and FunQL's are trained with those languages' tests. At toy size, the rest of
# these differ from another only in numbers, or in a technique that a third one uses.
LEFT_OUT = {"sql", "demo", "section54_bsp_128", "section54_bsp_256", "table5_tsp_fixed"}
LEFT_OUT |= {"sql_pretrained", "sql_scratch"}
LEFT_OUT |= {"agrr", "agrr_plain"}  # the Russian guide trains the first
LEFT_OUT |= {"agrr_small", "agrr_full", "agrr_no_layer_mix", "agrr_no_attention", "funql"}
LEFT_OUT |= {"section54_bsp_64", "table5_tsp_adaptive", "table7_nesting"}
LEFT_OUT |= {"table4_none", "table4_nesting", "table4_concat2", "table7_none", "table7_entity"}
CONFIGS = sorted(
    path
    for path in Path(__file__).parents[2].glob("jsonnet/**/*.jsonnet")
    if path.stem not in LEFT_OUT
)


@pytest.mark.parametrize("config", CONFIGS, ids=lambda path: path.stem)
def test_every_config_trains_and_predicts_at_toy_size(train, toy_bert, config):
    full = Params.from_file(config).as_flat_dict()
    reader = full["dataset_reader.type"]
    toy = {"epochs": 1, "dataset_reader.max_instances": 24}
    if full.get("dataset_reader.pretrained_model") or reader == "agrr_tags":
        uses_encoder = any(key.endswith(".model_name") for key in full)
        toy["pretrained_model" if uses_encoder else "tokenizer"] = toy_bert
    if reader in ("geoquery", "text_pairs"):
        toy |= {"dim": 48, "layers": 1, "fine_tuning_epochs": 0, "model.max_steps": 60}
        toy |= {"train_data_path": "fixtures/sql.csv"} if reader == "text_pairs" else {}
    else:
        toy |= {"pretrained_dim": 32, **({"lstm_dim": 8} if reader == "agrr" else {})}
        toy |= {"judge": None} if "model.judge.model_name" in full else {}
        toy |= {"max_length": 64} if reader == "agrr_tags" else {}
        # None of so few sentences has phrases to coordinate.
        toy |= {"recombination": {"extra": 1}} if config.stem == "gapping_pretrained" else {}
    run = train(config, toy)
    assert json.loads((run / "metrics.json").read_text())["training_loss"] > 0
    predictor = Predictor.from_path(run, reader if config.parent.name == "baselines" else None)
    assert predictor.predict("Я тут, а он там").keys() & {"query", "has_gap"}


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


@pytest.mark.parametrize("config", ["text_pairs", "bsp", "sql"])
def test_validate_holds_out_a_part_of_the_users_own_file(config):
    overrides = {"validate": True, "train_data_path": "fixtures/sql.csv"}
    params = Params.from_file(f"jsonnet/{config}.jsonnet", overrides)
    fit, held_out = (
        create_language("text").files.read_pairs(params[f"{part}_data_path"])
        for part in ("train", "validation")
    )
    assert held_out and sorted(fit + held_out) == sorted(
        create_language("text").files.read_pairs("fixtures/sql.csv")
    )


@pytest.mark.parametrize("name", ["parser", "gapping"])
def test_the_stock_embedder_is_one_setting(train, toy_bert, name):
    settings = {"pretrained_model": toy_bert, "embedder": "pretrained_transformer"}
    run = train(f"fixtures/{name}.jsonnet", {**settings, "frozen_layers": 1})
    predictor = Predictor.from_path(run / "model.tar.gz")
    kinds = {type(module).__name__ for module in predictor._model.modules()}
    assert {"PretrainedTransformerEmbedder", "ScalarMix"} <= kinds
    assert predictor.predict("Я тут, а он там").keys() & {"query", "has_gap"}
