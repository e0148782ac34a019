"""Measures what each choice adds to the gapping model, with no test data.

python scripts/compare_gapping.py [NAME ...] writes results/gapping.json. A name is a variant and
a fold, such as base_1. A fold holds out a third of AGRR's dev set, and half of the treebanks'
sentences that are for training.
"""

import functools

import torch
from compare_techniques import TAGGER_VARIANTS
from experiments import RUNS, load, main, train
from measure_running_text import TREEBANKS, count_lookalikes, results_for

from my_library.data.assets import keep
from my_library.gapping import formats
from my_library.gapping.annotation import Annotation
from my_library.gapping.corpora.parsed import is_gapless
from my_library.gapping.corpora.treebanks import read_treebank
from my_library.gapping.outputs import annotation_in
from my_library.gapping.scores import count

FOLDS = (1, 2)
# Those of agrr_plain.jsonnet, and of lib/running_text.libsonnet.
EDITS = TAGGER_VARIANTS["agrr_recombination"]["recombination"]
LOOKALIKES = {"list": 0.08, "define": 0.04, "verbless": 0.03}
PARSED = {"plain": 0.2, "graft": 0.02, "graft+dash": 0.02}
RUNNING_TEXT = {"recombination": EDITS | LOOKALIKES | PARSED}
SMALL = {
    "pretrained_model": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "pretrained_dim": 384,
    "pretrained_layers": 8,
    "frozen_layers": 2,
    "lstm_dim": 192,
    "pretrained_learning_rate": 2e-4,
    "epochs": 4,
}
VARIANTS = {
    "base": {},
    "treebanks": RUNNING_TEXT,
    "all_layers": {"pretrained_layers": 12, "frozen_layers": 0},
    "longer": {"epochs": 10},
    "multilingual_bert": {"pretrained_model": "google-bert/bert-base-multilingual-cased"},
    "small": SMALL,
    "small_treebanks": SMALL | RUNNING_TEXT,
}
GATE_WEIGHTS = (0, 0.5, 1)
THRESHOLDS = (0.5, 0.7, 0.8, 0.9, 0.99)


def split(fold: int) -> tuple[dict, list, list[str]]:
    """The fold's settings, its held-out sentences, and its held-out texts without a gap."""
    sentences = formats.read_sentences("agrr:dev")
    held_out = sentences[fold::3]
    fit = [each for index, each in enumerate(sentences) if index % 3 != fold]
    trees = [tree for name in TREEBANKS for tree in read_treebank(f"russian:{name}_fit")]
    files = {
        "fit.tsv": [formats.OFFSETS_HEADER, *(formats.format_offsets(*each) for each in fit)],
        "held_out.tsv": [formats.OFFSETS_HEADER, *(formats.format_offsets(*e) for e in held_out)],
        "fit.conllu": [line.text.rstrip("\n") for t in trees[fold % 2 :: 2] for line in t.lines],
    }
    paths = [RUNS / f"gapping_{fold}" / name for name in files]
    for path, lines in zip(paths, files.values(), strict=True):
        keep(path, lambda partial: partial.write_text("\n".join(lines) + "\n", "utf-8"))  # noqa: B023
    settings = {
        "train_data_path": str(paths[0]),
        "validation_data_path": str(paths[1]),
        "treebanks": [str(paths[2])],
    }
    return settings, held_out, [t.text for t in trees[1 - fold % 2 :: 2] if is_gapless(t)]


def encode_each_batch_once(model: torch.nn.Module) -> None:
    """Every gate reads the same batches, and the encoder takes most of the time."""
    embedder = model.text_field_embedder.token_embedder_tokens
    forward, outputs = embedder.forward, {}

    def remembered(token_ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        key = str(token_ids.tolist())
        if key not in outputs:
            outputs[key] = forward(token_ids, mask)
        return outputs[key]

    embedder.forward = remembered


def score(variant: str, fold: int, name: str) -> dict:
    settings, held_out, running = split(fold)
    run = train(
        "jsonnet/agrr_plain.jsonnet",
        f"gapping_{name}",
        VARIANTS[variant] | settings | {"judge": None},
    )
    tagger = load(run, overrides={"model.top_k": 1}, output_format="tsv")
    encode_each_batch_once(tagger._model)
    tagging, gold = tagger._model.tagging, [each.annotation for each in held_out]
    scores = {"changes": VARIANTS[variant]}
    scores["lookalikes"] = count_lookalikes(load(run))
    for weight in GATE_WEIGHTS:
        tagging.settings = tagging.settings._replace(tagger_gate_weight=weight)
        results = results_for(tagger, [each.text for each in held_out])
        alarms = results_for(tagger, running)
        for threshold in THRESHOLDS:
            found = [
                annotation_in(each) if each["probability"] > threshold else Annotation(False)
                for each in results
            ]
            scores[f"gate {weight}, threshold {threshold}"] = {
                **{key: round(value, 1) for key, value in count(gold, found).items()},
                "running": len(running),
                "alarms": sum(each["probability"] > threshold for each in alarms),
            }
    return scores


if __name__ == "__main__":
    scorers = {f"{v}_{f}": functools.partial(score, v, f) for v in VARIANTS for f in FOLDS}
    main(__doc__, scorers, "results/gapping.json")
