"""Measures each technique's effect on validation data, and writes results/techniques.json.

python scripts/compare_techniques.py [NAME ...]

A finished run under runs/techniques is scored, not trained again. No test data is read.
"""

import json
import subprocess

from allennlp.predictors import Predictor
from experiments import ALLENNLP, main, train

from my_library.geoquery.examples import read_examples
from my_library.geoquery.facts import Facts
from my_library.geoquery.scores import score_queries
from my_library.geoquery.terms import format_query

FOLDS = (4, 5)

# Small enough to train in three minutes. Each variant changes only what it names.
PARSER = {
    "pretrained_model": "sentence-transformers/all-MiniLM-L6-v2",
    "frozen_layers": 0,
    "epochs": 16,
    "pretraining_epochs": 0,
    "calibrate": False,
    "pretrained_learning_rate": 1e-4,
    "recombination": {"entity": 0.5, "nesting+entity": 0.25, "nesting": 0.25},
}
ALIGNED = {"learn_lexicon": True, "coverage_weight": 0.4, "model.beam_size": 8}
SPANS = {"entity": 0.4, "nesting+entity": 0.15, "span+entity": 0.2, "node+entity": 0.25}
PARSER_VARIANTS = {
    "base": {},
    "subtrees": {"recombination": {"entity": 0.4, "nesting": 0.2, "subtree+entity": 0.4}},
    "no_marks": {"mark_entities": False},
    "wide_decoder": {"dim": 384, "layers": 1, "feedforward_dim": 768},
    "decoder_pretraining": {"pretraining_epochs": 4},
    "weight_averaging": {"trainer.moving_average": {"type": "exponential", "decay": 0.995}},
    "lexicon_and_coverage": ALIGNED,
    "aligned_spans": {**ALIGNED, "recombination": SPANS},
    # Three times the samples in half the epochs, so the same number of steps.
    "more_recombination": {
        "epochs": 8,
        "recombination": {"entity": 1.5, "nesting+entity": 0.75, "nesting": 0.75},
    },
}
DECODINGS = {"beam": {"model.constrain_decoding": False}, "grammar": {}}

TAGGER = {
    "pretrained_layers": 10,
    "frozen_layers": 4,
    "epochs": 5,
    "recombination": {},
    "judge": None,
}
TAGGER_VARIANTS = {
    "agrr_base": {},
    "agrr_short": {"epochs": 1},
    "agrr_short_free_crf": {"epochs": 1, "model.constrain_training": False},
    "agrr_short_multilingual_bert": {
        "epochs": 1,
        "pretrained_model": "google-bert/bert-base-multilingual-cased",
    },
    "agrr_recombination": {
        "recombination": {
            "swap": 0.05,
            "dash": 0.05,
            "swap+dash": 0.03,
            "extend": 0.02,
            "restore": 0.06,
            "dash+concat-2": 0.01,
        }
    },
}
# These need no training: they change how the model of "agrr_short" predicts.
TAGGER_DECODINGS = {
    "agrr_classifier_gate": {"model.tagger_gate_weight": 0},
    "agrr_crf_gate": {"model.tagger_gate_weight": 1},
    "agrr_bfloat16": {"model.precision": "bfloat16"},
    "agrr_int8": {"model.precision": "int8"},
}


def score_parser(name: str) -> dict:
    facts, hits = Facts.from_file(), {}
    for fold in FOLDS:
        settings = {
            **PARSER,
            **PARSER_VARIANTS[name],
            "train_data_path": f"geoquery:train_fit_{fold}",
        }
        run = train("jsonnet/bsp.jsonnet", f"{name}_{fold}", settings)
        examples = read_examples(f"geoquery:train_held_out_{fold}")
        unranked = {"no_coverage": {"model.coverage_weight": 0}}
        decodings = DECODINGS | (unranked if "coverage_weight" in settings else {})
        for decoding, overrides in decodings.items():
            parser = Predictor.from_path(run / "model.tar.gz", overrides=overrides)
            results = parser.predict_batch_json([{"question": " ".join(e.words)} for e in examples])
            for example, result in zip(examples, results, strict=True):
                scores = score_queries([format_query(example.queries[0])], [result["query"]], facts)
                for metric in ("strict", "execution", "valid"):
                    hits.setdefault(decoding, {}).setdefault(metric, []).append(scores[metric])
    means = {d: {m: round(sum(h) / len(h), 4) for m, h in by.items()} for d, by in hits.items()}
    return {"changes": PARSER_VARIANTS[name], "folds": FOLDS, **means}


def score_tagger(name: str) -> dict:
    run = train("jsonnet/agrr_plain.jsonnet", name, {**TAGGER, **TAGGER_VARIANTS[name]})
    metrics = json.loads((run / "metrics.json").read_text(encoding="utf-8"))
    scores = {
        m: round(metrics[f"best_validation_{m}_f1"], 4) for m in ("binary", "resolution", "full")
    }
    return {"changes": TAGGER_VARIANTS[name], **scores}


def score_tagger_decoding(name: str) -> dict:
    trained = "agrr_short"
    run = train("jsonnet/agrr_plain.jsonnet", trained, {**TAGGER, **TAGGER_VARIANTS[trained]})
    options = [run, "agrr:dev_held_out", "-o", json.dumps(TAGGER_DECODINGS[name])]
    metrics = json.loads(subprocess.check_output([ALLENNLP, "evaluate", *options]))
    scores = {m: round(metrics[f"{m}_f1"], 4) for m in ("binary", "resolution", "full")}
    return {"changes": TAGGER_DECODINGS[name], **scores}


if __name__ == "__main__":
    scorers = {
        **dict.fromkeys(PARSER_VARIANTS, score_parser),
        **dict.fromkeys(TAGGER_VARIANTS, score_tagger),
        **dict.fromkeys(TAGGER_DECODINGS, score_tagger_decoding),
    }
    main(__doc__, scorers, "results/techniques.json")
