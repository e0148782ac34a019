import json
import shutil
from math import exp

import pytest
from allennlp.common.checks import ConfigurationError
from allennlp.predictors import Predictor

from my_library.geoquery.examples import read_examples
from my_library.geoquery.terms import format_query
from my_library.languages import create_language

CONFIG = "fixtures/parser.jsonnet"


@pytest.fixture(scope="module")
def predictor(parser_run):
    return Predictor.from_path(parser_run / "model.tar.gz")


def test_it_learns_its_examples(predictor):
    for example in read_examples("fixtures/geoquery.tsv"):
        assert predictor.predict(" ".join(example.words))["query"] == format_query(
            example.queries[0]
        )


def test_it_copies_a_name_that_it_never_saw_and_reports_it(predictor):
    result = predictor.predict("How many people live in Zanzibar?")
    assert "zanzibar" in result["query"]
    assert "answer" not in result and "zanzibar" in result["unknown_names"][0]


def test_results_do_not_depend_on_the_batch(predictor):
    inputs = [{"question": "where is hub"}, {"question": "which rivers do not run through southby"}]
    for alone, batched in zip(
        map(predictor.predict_json, inputs), predictor.predict_batch_json(inputs), strict=True
    ):
        assert alone["query"] == batched["query"]
        assert alone["log_probability"] == pytest.approx(batched["log_probability"], abs=1e-4)


def test_the_first_hypothesis_that_executes_is_chosen(facts):
    beam = ["answer(A,", "answer(A,moat(A))", "answer(A,lake(A))"]
    language = create_language("prolog", {"facts": facts})
    assert language.choose(beam) == beam[2]
    assert language.choose(beam[:2]) == beam[0]


def test_under_the_grammar_even_an_untrained_parser_writes_queries_that_execute(train):
    archive = train(CONFIG, {"learning_rate": 0}) / "model.tar.gz"
    inputs = [{"question": q} for q in ("where is hub", "!? x", "rivers in north end or narnia")]
    for constrained in (True, False):
        parser = Predictor.from_path(archive, overrides={"model.constrain_decoding": constrained})
        beams = [result["alternatives"] for result in parser.predict_batch_json(inputs)]
        assert {"error" not in each for beam in beams for each in beam} == {constrained}


def test_the_grammar_changes_no_probability(parser_run, predictor):
    free = Predictor.from_path(parser_run, overrides={"model.constrain_decoding": False})
    ours, theirs = (each.predict("where is sunport") for each in (predictor, free))
    assert ours["log_probability"] == pytest.approx(theirs["log_probability"], abs=1e-5)


def test_attention_has_a_distribution_for_each_token(predictor):
    inputs = [{"question": "where is hub", "attention": True}, {"question": "how big is north end"}]
    shown, plain = predictor.predict_batch_json(inputs)
    attention = shown["attention"]
    assert attention["source"] == ["where", "is", "hub", "?"] and "attention" not in plain
    assert list(map(sum, attention["weights"])) == pytest.approx([1] * len(attention["target"]))


def test_an_ensemble_averages_probabilities(parser_run, predictor, train, allennlp, tmp_path):
    other = train(CONFIG, {"epochs": 8, "learning_rate": 1e-2}) / "model.tar.gz"
    (tmp_path / "in").write_text("where is hub")
    (pooled,) = allennlp("predict", parser_run, tmp_path / "in", "--ensemble", other).records()
    beams = [
        p.predict("where is hub")["alternatives"] for p in (predictor, Predictor.from_path(other))
    ]
    for each in pooled["alternatives"]:
        votes = [
            exp(a["log_probability"]) for beam in beams for a in beam if a["query"] == each["query"]
        ]
        assert exp(each["log_probability"]) == pytest.approx(sum(votes) / 2, rel=1e-3)
    assert pooled["query"] == beams[0][0]["query"]


@pytest.mark.parametrize(
    "overrides",
    [
        {"pretrained_model": "TOY", "recombination": {"entity+concat-2": 1}},
        {"pretrained_model": "TOY", "layer_mix": False, "dim": 32, "mark_entities": False},
        {
            "tokenizer": "TOY",
            "copy": False,
            "dataset_reader.targets": "pieces",
            "dataset_reader.variables": "named",
            "model.jaccard_word_pieces": "TOY",
            "model.decoder.norm_first": False,
            "model.beam_size": 1,
        },
        {"facts": None},
    ],
)
def test_variants_train_into_archives_that_stand_alone(train, toy_bert, tmp_path, overrides):
    sources = tmp_path / "sources"
    shutil.copytree(toy_bert, sources / "bert")
    shutil.copy("fixtures/facts.txt", sources)
    overrides = {k: str(sources / "bert") if v == "TOY" else v for k, v in overrides.items()}
    validation = {"validation_data_path": "fixtures/geoquery.pl"}
    run = train(CONFIG, {"facts": str(sources / "facts.txt"), **validation, **overrides})
    before = Predictor.from_path(run).predict("where is hub")
    metrics = json.loads((run / "metrics.json").read_text())
    assert ("validation_execution" in metrics) == ("facts" not in overrides)

    archive = shutil.move(run / "model.tar.gz", tmp_path)
    shutil.rmtree(run)
    shutil.rmtree(sources)
    assert Predictor.from_path(archive).predict("where is hub") == before


def test_an_encoder_that_leaves_its_tokenizer_behind_is_refused(train, toy_bert):
    name = "model.source_embedder.token_embedders.tokens.model_name"
    with pytest.raises(ConfigurationError, match='override "pretrained_model"'):
        train(CONFIG, {"pretrained_model": toy_bert, name: "another-model"})


def test_a_query_that_is_cut_off_is_marked_and_not_run(parser_run):
    overrides = {"model.constrain_decoding": False, "model.max_steps": 6}
    result = Predictor.from_path(parser_run, overrides=overrides).predict("where is hub")
    marks = [each.get("truncated", False) for each in result["alternatives"]]
    assert marks[-1] and marks == sorted(marks)
    assert "cut off at 6 tokens" in result["alternatives"][-1]["error"]


def test_an_ensemble_takes_the_precision(allennlp, train, toy_bert):
    run = train(CONFIG, {"pretrained_model": toy_bert, "model.max_steps": 30})
    scores = [
        allennlp("predict", run, "fixtures/geoquery.tsv", *options).records()[0]["log_probability"]
        for options in (
            ["--precision", "int8"],
            ["--precision", "int8", "--ensemble", run],
            ["--ensemble", run],
        )
    ]
    assert scores[1] == pytest.approx(scores[0], abs=1e-9, rel=0) != scores[2]
