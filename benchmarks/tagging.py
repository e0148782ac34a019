"""The tagger's rows."""

import json
import shutil
import tempfile
from functools import partial
from pathlib import Path

import torch
import torchcrf
from allennlp.common import Params
from allennlp.common.util import lazy_groups_of
from allennlp.data import Instance, Token, Vocabulary
from allennlp.data.fields import TextField
from allennlp.data.token_indexers import PretrainedTransformerMismatchedIndexer
from allennlp.models import load_archive
from allennlp.modules.conditional_random_field import ConditionalRandomField
from allennlp.predictors import Predictor

from benchmarks.measuring import TRAINING_PRECISIONS, Settings, build, compare, epoch_of, read
from my_library import runtime
from my_library.common.records import BATCH_SIZE, Job
from my_library.data.assets import ASSETS_FOLDER
from my_library.gapping.components.judge import keep_masked_model
from my_library.gapping.components.reader import AgrrReader
from my_library.gapping.formats import read_sentences
from my_library.gapping.tagging.tags import WORD_LABELS
from my_library.gapping.words import split_words
from my_library.modules.adapters import AdaptedLinear
from my_library.modules.lattice import Lattice
from my_library.modules.replacing import replace_layers
from my_library.runtime.writing.folder import write_folder

MULTILINGUAL_BERT = "google-bert/bert-base-multilingual-cased"
# A quarter of BERT-base's work, so that what surrounds the encoder weighs all the more.
SMALL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SMALL_SETTINGS = {
    "pretrained_model": SMALL_ENCODER,
    "pretrained_dim": 384,
    "pretrained_layers": None,
}


def model_config(config: str, settings: dict) -> dict:
    return Params.from_file(config, settings).as_dict(quiet=True)["model"]


def with_stock_lstm(model: dict) -> dict:
    lstm, *rest = model["encoder"]["encoders"]
    encoders = [{**lstm, "type": "lstm", "bidirectional": True}, *rest]
    return {**model, "encoder": {"type": "compose", "encoders": encoders}}


def viterbi(settings: Settings) -> dict:
    lengths = torch.tensor([len(split_words(text)) for text, _ in read_sentences("agrr:test")[:64]])
    mask = torch.arange(lengths.max()) < lengths[:, None]
    emissions = torch.randn(*mask.shape, len(WORD_LABELS))
    stock = ConditionalRandomField(len(WORD_LABELS))
    other = torchcrf.CRF(len(WORD_LABELS), batch_first=True)
    lattice = Lattice(
        emissions, mask, stock.transitions, stock.start_transitions, stock.end_transitions
    )
    results = {}
    for count in (1, 5):
        contenders = {
            "float32": partial(lattice.best_paths, count),
            "peer": partial(stock.viterbi_tags, emissions, mask, count),
        }
        if count == 1:
            contenders["pytorch_crf"] = torch.no_grad()(partial(other.decode, emissions, mask))
        results[f"best_{count}"] = compare(
            settings._replace(repeats=5 * settings.repeats), contenders
        )
    return results


def frozen_epoch(settings: Settings) -> dict:
    reader = AgrrReader(pretrained_model=MULTILINGUAL_BERT)
    instances = sorted(
        read(reader, "agrr:dev", settings.limit or 96), key=lambda each: len(each["tokens"])
    )
    ours = model_config("jsonnet/paper/agrr_slides.jsonnet", {})
    frozen = {"last_layer_only": False, "train_parameters": False, "eval_mode": True}
    embedder = {"type": "pretrained_transformer", "model_name": MULTILINGUAL_BERT, **frozen}
    theirs = with_stock_lstm(ours) | {
        "text_field_embedder": {"token_embedders": {"tokens": embedder}}
    }
    epochs = {
        name: epoch_of(build(ours, Vocabulary()), instances, type="staged", precision=name)
        for name in TRAINING_PRECISIONS
    }
    peer = epoch_of(build(theirs, Vocabulary()), instances)
    return {"sentences": len(instances), **compare(settings, {**epochs, "peer": peer}, epochs)}


def _stock_tagger(ours: dict) -> Predictor:
    vocab = Vocabulary()
    vocab.add_tokens_to_namespace(list(WORD_LABELS), "labels")
    embedder = {"type": "pretrained_transformer_mismatched", "model_name": SMALL_ENCODER}
    config = {
        "type": "crf_tagger",
        "text_field_embedder": {"token_embedders": {"tokens": embedder}},
        "encoder": with_stock_lstm(ours)["encoder"]["encoders"][0],  # without our attention
    }
    return Predictor(build(config, vocab), AgrrReader())


def file_to_file(settings: Settings) -> dict:
    texts = [text for text, _ in read_sentences("agrr:test")[: settings.limit or 256]]
    config = model_config("jsonnet/agrr_plain.jsonnet", SMALL_SETTINGS)
    stock, indexers = (
        _stock_tagger(config),
        {"tokens": PretrainedTransformerMismatchedIndexer(SMALL_ENCODER)},
    )
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "in.txt"), Path(folder, "out.txt")
        source.write_text("\n".join(texts), encoding="utf-8")

        def run_ours(predictor: Predictor) -> None:
            outputs = predictor.task.predict_file(Job(str(source), output_format="tsv"))
            target.write_text("".join(each.text for each in outputs), encoding="utf-8")

        def run_stock() -> None:
            with source.open(encoding="utf-8") as lines, target.open("w") as output:
                for batch in lazy_groups_of(lines, BATCH_SIZE):
                    tokens = [[Token(word.form) for word in split_words(line)] for line in batch]
                    instances = [Instance({"tokens": TextField(each, indexers)}) for each in tokens]
                    for result in stock._model.forward_on_instances(instances):
                        print(json.dumps(result["tags"]), file=output)

        contenders = {"peer": run_stock}
        for precision in (*TRAINING_PRECISIONS, "int8"):
            model = build({**config, "precision": precision}, Vocabulary())
            reader = AgrrReader(pretrained_model=SMALL_ENCODER)
            predictor = Predictor.by_name("gapping")(model, reader, output_format="tsv")
            contenders[precision] = partial(run_ours, predictor)
        return {
            "sentences": len(texts),
            "encoder": SMALL_ENCODER,
            **compare(settings, contenders, {}),
        }


@torch.no_grad()
def _merged(layer: AdaptedLinear) -> torch.nn.Linear:
    merged = torch.nn.Linear(layer.in_features, layer.out_features, device="meta")
    merged.weight = torch.nn.Parameter(layer.weight + layer.adapter_up @ layer.adapter_down)
    merged.bias = layer.bias
    return merged


def export_in_the_shape_of_agrr(run: Path, folder: Path) -> None:
    """From a run of gapping_pretrained.jsonnet, which has `agrr`'s layers once its adapters are
    merged. It finds about the same gaps, and so its judge has as much to do.
    """
    archive = load_archive(run)
    replace_layers(archive.model, (AdaptedLinear,), _merged)
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(run / ASSETS_FOLDER, Path(scratch, ASSETS_FOLDER))
        masked = keep_masked_model(archive.config["dataset_reader"]["pretrained_model"], scratch)
        runtime.load("pretrained:gapping").tagging.judge._replace(model=masked).save(scratch)
        write_folder(archive.model, archive.dataset_reader, Path(scratch), folder, "float32")
