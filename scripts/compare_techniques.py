"""Measures each parsing technique's effect on validation data, and writes results/techniques.json.

python scripts/compare_techniques.py [NAME ...]

A finished run under runs/techniques is scored, not trained again. No test data is read.
"""

from allennlp.predictors import Predictor
from experiments import main, train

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


if __name__ == "__main__":
    main(__doc__, dict.fromkeys(PARSER_VARIANTS, score_parser), "results/techniques.json")
