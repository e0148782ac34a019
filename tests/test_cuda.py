"""The CPU is the oracle: what was trained on a GPU predicts the same on both."""

import json

import pytest
import torch
from allennlp.predictors import Predictor

from my_library import runtime

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")

QUESTIONS = ["what is the capital of avalon ?", "which rivers " + "and rivers " * 40 + "?"]
SENTENCES = ["Я люблю чай, а они — кофе.", "Да", "Он тут, " * 30 + "а она — там."]
PARSER, TAGGER = "fixtures/parser.jsonnet", "fixtures/gapping.jsonnet"
BERT = {"pretrained_model": "toy_bert"}
CASES = {
    "from_scratch": (PARSER, {"pretraining_epochs": 1, "fine_tuning_epochs": 1}),
    "bert": (PARSER, BERT | {"frozen_layers": 1, "train_data_path": "geoquery:train"}),
    "aligned": (PARSER, BERT | {"learn_lexicon": True, "coverage_weight": 0.4}),
    "stock_embedder": (PARSER, BERT | {"embedder": "pretrained_transformer"}),
    "tagger": (TAGGER, BERT | {"model.constrain_training": True}),
    "frozen_tagger": (TAGGER, BERT | {"fine_tune": False, "model.labels_on": "pieces"}),
}


def assert_same(one, other):
    for key in ("query", "restored", "confidence", "probability"):
        assert [each.get(key) for each in one] == pytest.approx(
            [each.get(key) for each in other], abs=2e-3
        )


@pytest.mark.parametrize("precision", ["float32", "bfloat16"])
@pytest.mark.parametrize("case", CASES)
def test_a_model_from_a_gpu_predicts_alike_on_a_cpu(train, toy_bert, case, precision):
    config, changes = CASES[case]
    changes = {key: toy_bert if value == "toy_bert" else value for key, value in changes.items()}
    if "train_data_path" in changes:
        changes |= {"facts": "geoquery:facts", "dataset_reader.max_instances": 60}
    run = train(config, changes | {"epochs": 4, "trainer.precision": precision})
    metrics = json.loads((run / "metrics.json").read_text())
    first = json.loads((run / "metrics_epoch_0.json").read_text())
    assert metrics["peak_gpu_0_memory_MB"] > 0
    assert metrics["training_loss"] < first["training_loss"]
    name, texts = ("question", QUESTIONS) if config == PARSER else ("text", SENTENCES)
    assert_same(
        *(
            Predictor.from_path(run / "model.tar.gz", cuda_device=device).predict_batch_json(
                [{name: text} for text in texts]
            )
            for device in (0, -1)
        )
    )


def test_it_exports(allennlp, parser_run, tmp_path):
    assert allennlp("export", parser_run, tmp_path / "out").status == 0
    on_gpu = Predictor.from_path(parser_run, cuda_device=0)
    assert_same(*([m.predict(QUESTIONS[0])] for m in (on_gpu, runtime.load(tmp_path / "out"))))
