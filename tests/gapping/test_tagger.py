import json

import pytest
import torch
from allennlp.data import Batch
from allennlp.models import load_archive
from allennlp.predictors import Predictor
from transformers import BertModel

from my_library.gapping.annotation import Annotation, Span
from my_library.gapping.formats import read_sentences

CONFIG = "fixtures/gapping.jsonnet"
SENTENCES = "fixtures/gapping_offsets.tsv"


def as_batch(archive, sentences):
    instances = [archive.dataset_reader.text_to_instance(*sentence) for sentence in sentences]
    for instance in instances:
        archive.dataset_reader.apply_token_indexers(instance)
        instance.index_fields(archive.model.vocab)
    return Batch(instances).as_tensor_dict()


def test_it_learns_its_sentences(gapping_run):
    assert json.loads((gapping_run / "metrics.json").read_text())["best_validation_full_f1"] == 1
    result = Predictor.from_path(gapping_run / "model.tar.gz").predict("Я люблю чай, а они — кофе.")
    assert result["restored"] == "Я люблю чай, а они любят кофе."
    assert result["spans"]["R1"] == [{"start": 15, "end": 18, "text": "они"}]
    probabilities = [reading["probability"] for reading in result["readings"]]
    assert len(probabilities) == 3 and probabilities == sorted(probabilities, reverse=True)
    assert sum(probabilities) <= 1.0001


def test_the_classifier_gates_the_tags(gapping_run):
    predictor = Predictor.from_path(gapping_run / "model.tar.gz")
    predictor._model.classifier.bias.data.fill_(-100)
    result = predictor.predict("Я люблю чай, а они — кофе.")
    assert not result["has_gap"] and not any(result["spans"].values())
    assert result["restored"] == result["text"] != result["readings"][0]["restored"]


def test_the_loss_is_the_stock_crfs_plus_the_classifiers(gapping_run):
    archive = load_archive(gapping_run, overrides={"model.constrain_training": False})
    model, batch = archive.model.eval(), as_batch(archive, read_sentences(SENTENCES))
    metadata = batch["metadata"]
    mask, tags, scores = batch["word_starts"] >= 0, model._gold_tags(metadata, "cpu"), []
    model.tag_projection_layer.register_forward_hook(lambda *call: scores.append(call[-1]))
    model.tagging.rater = None  # the loss is of the probability before calibration
    output = model(**batch)
    expected = -model.crf(scores[0], tags, mask) / len(metadata)
    expected += torch.nn.functional.binary_cross_entropy(
        torch.tensor(output["probability"]), batch["has_gap"].float()
    )
    assert output["loss"].item() == pytest.approx(expected.item(), abs=1e-4)


def test_gold_in_an_unknown_order_gets_the_unconstrained_loss(gapping_run):
    odd = [("он спит тут", Annotation(True, {"R2": (Span(0, 2),), "cV": (Span(3, 7),)}))]
    losses = []
    for constrained in (True, False):
        archive = load_archive(gapping_run, overrides={"model.constrain_training": constrained})
        losses.append(archive.model.eval()(**as_batch(archive, odd))["loss"].item())
    assert losses[0] == pytest.approx(losses[1])


@pytest.mark.parametrize(
    "overrides",
    [
        {"labelled": [SENTENCES], "recombination": {"extra": 1}},
        {"model.labels_on": "pieces", "model.constrain_training": True, "hidden_dim": 12},
        {"model.labels_on": "pieces", "model.tanh": True, "model.constrain_decoding": False},
        {"layer_mix": False, "lstm_dim": 0, "attention": False, "model.use_crf": False},
        {"fine_tune": False, "model.use_classifier": False, "negative_share": 0.5},
    ],
)
def test_variants(train, toy_bert, overrides):
    run = train(CONFIG, {"pretrained_model": toy_bert, "model.threshold": 0, **overrides})
    predictor = Predictor.from_path(run / "model.tar.gz")
    long_text = "Кот спит на окне, а пёс — у двери. " * 12
    texts = [sentence.text for sentence in read_sentences(SENTENCES)] + ["0", long_text]
    batched = predictor.predict_batch_json([{"text": text} for text in texts])
    for text, result in zip(texts, batched, strict=True):
        alone = predictor.predict(text)
        assert alone["spans"] == result["spans"]
        assert alone["probability"] == pytest.approx(result["probability"], abs=1e-4)
        if overrides.get("model.constrain_decoding", True):
            counts = {element: len(spans) for element, spans in result["spans"].items()}
            assert result["has_gap"] == (text != "0") == (counts["cV"] == counts["cR1"] == 1)
            assert counts["V"] == counts["R1"] >= result["has_gap"]
            assert counts["R2"] == counts["cR2"] * counts["R1"]


def test_adapters_leave_the_encoder_as_it_was(train, toy_bert):
    overrides = {"pretrained_model": toy_bert, "adapter_rank": 2, "frozen_layers": 1}
    run = train(CONFIG, overrides | {"model.several_verbs": True})
    trained = load_archive(run).model.text_field_embedder.token_embedder_tokens.transformer
    weights, original = trained.state_dict(), BertModel.from_pretrained(toy_bert).state_dict()
    assert all(each.equal(original[n]) for n, each in weights.items() if "adapter" not in n)
    added = {name: each for name, each in weights.items() if name.endswith("adapter_up")}
    assert len(added) == 6 and all("layer.1." in n and each.any() for n, each in added.items())
