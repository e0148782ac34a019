"""Makes a run of gapping_pretrained.jsonnet into the files of `pretrained:gapping`.

Its adapters and heads are averaged with its first epoch's and kept in half precision, and its ONNX
graphs without their weights. Its confidence and its judge are then fitted on the encoder as it
runs, in 8 bits. That needs the package fortunes-ru.

    python scripts/ship_tagger.py runs/gapping_pretrained

With no run, the shipped tagger stays as it is, and only its judge is fitted again.
"""

import argparse
import json
import shutil
import tempfile
from pathlib import Path

import aphorisms
import numpy as np
import onnx
import torch
import transformers
from allennlp.models import load_archive
from huggingface_hub import hf_hub_download
from safetensors.numpy import save

from my_library import runtime
from my_library.data import shipped
from my_library.data.assets import ASSETS_FOLDER
from my_library.gapping.components.judge import pieces_of
from my_library.gapping.components.model import is_right
from my_library.gapping.corpora.treebanks import read_treebank
from my_library.gapping.corpora.tricky import read_tricky
from my_library.gapping.formats import read_sentences
from my_library.gapping.restoration.judging.judge import Judge
from my_library.gapping.restoration.judging.learning import learn, learn_verdict
from my_library.gapping.restoration.judging.lessons import lessons_from, lessons_of_finds
from my_library.gapping.restoration.judging.masked_model import MaskedModel, Network
from my_library.gapping.tagging.confidence import TagRater
from my_library.gapping.words import plain
from my_library.modules.pretrained import load_masked_model
from my_library.runtime import assembling_tagger, folders, shared_encoder
from my_library.runtime.assembling_tagger import ENCODER_FILE, GRAPHS
from my_library.runtime.writing import encoder_graphs
from my_library.runtime.writing.folder import write_folder

TARGET = Path(shipped.__file__).with_name("pretrained") / "gapping"
TRAINING_DATA, VALIDATION_DATA = "agrr:dev_fit", "agrr:dev_held_out"
TREEBANKS = ("russian:gsd_fit", "russian:taiga_fit")
TRICKY = ("tricky:fit", "tricky:wider_fit", "tricky:judge_fit")
SENTENCES_FOR_STATISTICS, LESSONS_OF_EACH_KIND = 100, 200
# Chosen on validation data. The last epoch alone misses plain gaps in short sentences.
FIRST_EPOCH, ITS_SHARE = "model_state_e1_b0.th", 0.25
GAP_THRESHOLD, JUDGE_THRESHOLD = 0.8, 0.7
BATCH_SIZE = 16
SMALLEST_KEPT_APART = 256  # numbers in a tensor
PAGE = 4096


@torch.no_grad()
def average_with_first_epoch(model, run):
    first = torch.load(Path(run, FIRST_EPOCH), mmap=True)
    for name, each in model.named_parameters():
        if each.requires_grad:
            each.lerp_(first[name], ITS_SHARE)


def adapters_of(embedder):
    return {
        f"roberta.{name}": each.detach().numpy().T
        for name, each in embedder.transformer.named_parameters()
        if "adapter" in name
    }


def mix_of(embedder):
    weights = np.exp([each.item() for each in embedder.scalar_mix.scalar_parameters])
    return embedder.scalar_mix.gamma.item() * weights / weights.sum()


def large_tensors(graph):
    return [e for e in graph.graph.initializer if np.prod(e.dims) >= SMALLEST_KEPT_APART]


def write_without_weights(graph, path):
    """Gives the name of its file of weights, and each tensor's offset in that."""
    file, offsets, end = f"{path.stem}.weights", {}, 0
    for tensor in large_tensors(graph):
        offsets[tensor.name], size = end, len(tensor.raw_data)
        onnx.external_data_helper.set_external_data(tensor, file, end, size)
        tensor.ClearField("raw_data")
        end += -(-size // PAGE) * PAGE
    for node in graph.graph.node:
        node.ClearField("doc_string")  # it may hold the paths of the code that was traced
    path.write_bytes(graph.SerializeToString())
    return file, offsets


def write_recipe(target, recipe):
    files = sorted(e for e in target.rglob("*") if e.is_file() and e.name != shipped.RECIPE)
    total = sum(int(shipped.digest(each), 16) for each in files)
    (target / shipped.RECIPE).write_text(json.dumps(recipe | {"id": f"{total:x}"[-12:]}))


def ship_tagger(run, target, scratch):
    """All but the judge. Gives the encoder's files."""
    archive = load_archive(run, overrides={"model.threshold": GAP_THRESHOLD})
    average_with_first_epoch(archive.model, run)
    name = archive.config["dataset_reader"]["pretrained_model"]
    embedder = archive.model.text_field_embedder.token_embedder_tokens
    ours, mix = adapters_of(embedder), mix_of(embedder)
    export = scratch / "plain"
    write_folder(archive.model, archive.dataset_reader, Path(run), export, "float32")
    heads = onnx.load(export / folders.ENCODER)
    ours |= {each.name: onnx.numpy_helper.to_array(each) for each in large_tensors(heads)}
    tokenizer, masked = load_masked_model(name)
    texts = [each.text for each in read_sentences(TRAINING_DATA)[:SENTENCES_FOR_STATISTICS]]
    ours |= encoder_graphs.input_statistics(masked, tokenizer(texts).input_ids)

    shutil.rmtree(target, ignore_errors=True)
    (target / GRAPHS).mkdir(parents=True)
    shutil.copytree(export / ASSETS_FOLDER, target / ASSETS_FOLDER)
    halves = {key: np.ascontiguousarray(each, np.float16) for key, each in ours.items()}
    (target / shipped.WEIGHTS).write_bytes(save(halves))
    encoder = {e: Path(hf_hub_download(name, e)) for e in (ENCODER_FILE, folders.TOKENIZER)}
    tensors = assembling_tagger.write_tensors(target, encoder, scratch)
    graphs = {
        folders.ENCODER: heads,
        shared_encoder.LOWER: encoder_graphs.lower_graph(tensors, masked.config, mix),
        shared_encoder.UPPER: encoder_graphs.upper_graph(tensors, masked.config, len(mix)),
    }
    files = dict(write_without_weights(each, target / GRAPHS / key) for key, each in graphs.items())
    fields = folders.read_manifest(export)
    del fields["files"], fields["format_version"]
    fields["precision"] = "int8 by piece"
    (target / GRAPHS / folders.MANIFEST).write_text(json.dumps(fields))
    recipe = {
        "task": folders.GAPPING,
        "encoder": name,
        "revision": encoder[ENCODER_FILE].parent.name,
        "sha256": {file: shipped.digest(path) for file, path in encoder.items()},
        "files": files,
    }
    write_recipe(target, recipe)
    return encoder


def scored_batches(tagger, sentences):
    inputs = [tagger.prepare({"text": each.text}) for each in sentences]
    batches = [inputs[at : at + BATCH_SIZE] for at in range(0, len(inputs), BATCH_SIZE)]
    return [(*tagger.backend.scores(some), [e.metadata for e in some]) for some in batches]


def ship_confidence(target, tagger):
    sentences = sorted(read_sentences(VALIDATION_DATA), key=lambda each: len(each.text))
    scored = scored_batches(tagger, sentences)
    # The first round calibrates the probability, by which the second decides what has a gap.
    for _ in range(2):
        found = [each for scores in scored for each in tagger.tagging.decode(*scores)]
        tagger.tagging.rater = TagRater.fit(
            [
                (each.evidence, gold.has_gap, is_right(each.annotation, gold))
                for each, (_, gold) in zip(found, sentences, strict=True)
            ]
        )
    tagger.tagging.rater.save(str(target))


def finds_of(tagger):
    """The labelled aphorisms in which it finds a gap, each with what it found."""
    labelled = [*aphorisms.labelled("dev"), *aphorisms.finds()]
    labelled.sort(key=lambda each: len(each.text))
    found = [e for some in scored_batches(tagger, labelled) for e in tagger.tagging.decode(*some)]
    return [pair for pair in zip(labelled, found, strict=True) if pair[1].annotation.has_gap]


def lessons_for(finds):
    """Besides the usual ones, it learns from what the tagger finds in other people's sentences."""
    trees = [tree for name in TREEBANKS for tree in read_treebank(name)]
    tricky = [each for name in TRICKY for each in read_tricky(name)]
    lessons = lessons_from(read_sentences(TRAINING_DATA), trees, tricky, LESSONS_OF_EACH_KIND)
    labelled, found = zip(*finds, strict=True)
    return lessons + lessons_of_finds(labelled, [each.annotation for each in found])


def offered_changes(tagger, finds):
    for sentence, found in finds:
        right = {plain(each) for answers in sentence.answers for each in answers}
        for filling, signs in tagger.offers(found, {"text": sentence.text}):
            if filling.confidence:
                yield signs, plain(filling.words + filling.gap.comma) in right


def masked_model_in(export):
    markers = {"cls": "<s>", "sep": "</s>", "mask": "<mask>", "unk": "<unk>", "pad": "<pad>"}
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_file=str(export / folders.TOKENIZER),
        **{f"{name}_token": text for name, text in markers.items()},
    )
    encoder = shared_encoder.SharedEncoder(export, None)
    return MaskedModel(Network(tokenizer.backend_tokenizer, encoder.guess), pieces_of(tokenizer))


def ship_judge(target, export, tagger):
    masked, finds = masked_model_in(export), finds_of(tagger)
    judge = tagger.tagging.judge = Judge(learn(lessons_for(finds), masked), masked, JUDGE_THRESHOLD)
    verdict = learn_verdict(list(offered_changes(tagger, finds)))
    judge._replace(weights=judge.weights._replace(verdict=verdict)).save(str(target))
    write_recipe(target, json.loads((target / shipped.RECIPE).read_bytes()))


def ship_all(run, scratch):
    encoder = ship_tagger(run, TARGET, scratch)
    assembling_tagger.assemble(TARGET, encoder, scratch / "export")
    tagger = runtime.load(scratch / "export")
    ship_confidence(TARGET, tagger)
    ship_judge(TARGET, scratch / "export", tagger)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", nargs="?", help="the folder of a finished run")
    if run := parser.parse_args().run:
        with tempfile.TemporaryDirectory() as folder:
            ship_all(run, Path(folder))
    else:
        prepared = assembling_tagger.prepared_tagger("pretrained:gapping")
        ship_judge(TARGET, prepared, runtime.load(prepared))
