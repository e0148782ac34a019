"""AllenNLP's own components and commands, on today's libraries."""

import importlib.util
import json

import pytest
import torch
from allennlp.common import Params
from allennlp.data import DatasetReader, Token, Vocabulary
from allennlp.data.image_loader import ImageLoader
from allennlp.data.token_indexers import PretrainedTransformerIndexer
from allennlp.modules.vision import GridEmbedder
from allennlp.nn import util

from my_library.errors import UserError


@pytest.fixture
def stock_config(toy_bert, tmp_path):
    data = tmp_path / "pairs.tsv"
    data.write_text("what state\ta b\nwhich river\tb c\n")
    pretrained = {"type": "pretrained_transformer", "model_name": toy_bert}
    decoder_net = {
        "type": "stacked_self_attention",
        "decoding_dim": 32,
        "target_embedding_dim": 32,
        "feedforward_hidden_dim": 8,
        "num_layers": 1,
        "num_attention_heads": 2,
    }
    config = {
        "dataset_reader": {
            "type": "seq2seq",
            "source_tokenizer": pretrained,
            "target_tokenizer": {"type": "whitespace"},
            "source_token_indexers": {"tokens": pretrained},
            "target_token_indexers": {"tokens": {"namespace": "target"}},
            "source_add_start_token": False,
            "source_add_end_token": False,
        },
        "train_data_path": str(data),
        "model": {
            "type": "composed_seq2seq",
            "source_text_embedder": {"token_embedders": {"tokens": pretrained}},
            "encoder": {"type": "pass_through", "input_dim": 32},
            "decoder": {
                "decoder_net": decoder_net,
                "target_embedder": {"embedding_dim": 32, "vocab_namespace": "target"},
                "target_namespace": "target",
                "beam_search": {"max_steps": 4, "beam_size": 2},
            },
        },
        "data_loader": {"batch_size": 2},
        "trainer": {"num_epochs": 1, "optimizer": "huggingface_adamw"},
    }
    path = tmp_path / "stock.json"
    path.write_text(json.dumps(config))
    return path


def test_a_stock_model_trains_evaluates_and_predicts(allennlp, stock_config, tmp_path):
    assert allennlp("train", stock_config, "-s", tmp_path / "run").status == 0
    archive = tmp_path / "run/model.tar.gz"
    assert json.loads(allennlp("evaluate", archive, tmp_path / "pairs.tsv").out)["loss"] > 0
    (tmp_path / "in.jsonl").write_text('{"source": "what river"}\n')
    result = allennlp("predict", archive, tmp_path / "in.jsonl", "--predictor", "seq2seq")
    assert "predicted_tokens" in result.out


def test_the_stock_indexer_marks_each_segment(toy_bert):
    indexer = PretrainedTransformerIndexer(toy_bert, max_length=4)
    tokens = [Token("", text_id=each, type_id=0) for each in (2, 40, 41, 42, 3)]
    assert indexer.tokens_to_indices(tokens, Vocabulary())["token_ids"] == [2, 40, 41, 3, 2, 42, 3]


def test_other_stock_commands(allennlp, stock_config, parser_run, tmp_path):
    assert "2 instances" in allennlp("count-instances", stock_config).out
    assert allennlp("build-vocab", "fixtures/parser.jsonnet", tmp_path / "v.tar.gz").status == 0
    assert (tmp_path / "v.tar.gz").exists()
    assert "decoder.output" in allennlp("diff", parser_run / "best.th", parser_run / "best.th").out
    assert "recombine" in allennlp("--help").out


def test_a_stock_name_is_found_without_importing_its_package():
    assert (
        type(DatasetReader.from_params(Params({"type": "boolq"}))).__name__ == "BoolQDatasetReader"
    )


@pytest.mark.skipif(importlib.util.find_spec("torchvision"), reason="torchvision is installed")
def test_missing_extras_say_so():
    with pytest.raises(UserError, match="pip install torchvision"):
        GridEmbedder.by_name("resnet_backbone")()
    with pytest.raises(UserError, match="pip install torchvision"):
        ImageLoader.by_name("torch")()("fixtures/facts.txt")


def test_stock_masked_functions_take_bfloat16():
    logits = torch.linspace(-2, 2, 24).reshape(2, 3, 4)
    mask = torch.tensor([[True, True, False], [False, False, False]])
    for function in (
        lambda x: util.masked_softmax(x[..., 0], mask),
        lambda x: util.masked_log_softmax(x[..., 0], mask),
        lambda x: util.sequence_cross_entropy_with_logits(x, mask.long(), mask),
    ):
        rounded = function(logits.bfloat16()).float()
        torch.testing.assert_close(rounded, function(logits), rtol=0.03, atol=0.03)
