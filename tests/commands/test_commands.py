import json
import logging
import os
import shutil
import tarfile
from pathlib import Path

import pytest

from my_library.geoquery.examples import read_examples

FACTS = ("--facts", "fixtures/facts.txt")
EXAMPLES = "fixtures/geoquery.tsv"


def write(folder, *lines):
    path = folder / "input.txt"
    path.write_text("".join(f"{line}\n" for line in lines))
    return path


def test_execute_goes_on_past_a_bad_line(allennlp, tmp_path):
    path = write(
        tmp_path,
        "answer(A,lake(A)).",
        "answer(A,moat(A))",
        "_answer ( NV , _count ( NV , _state ( V0 ) , V1 ) )",
    )
    result = allennlp("execute", path, *FACTS)
    error = f"{path}, line 2: unknown predicate moat/1"
    assert result.records() == [{"answer": ["puddle"]}, {"error": error}, {"answer": [4]}]
    assert result.status == 1


def test_score_keeps_an_empty_prediction_in_its_place(allennlp, tmp_path):
    queries = [line.split("\t")[1] for line in Path(EXAMPLES).read_text().splitlines()]
    path = write(tmp_path, "", *queries[1:], "")
    (scores,) = allennlp("score", "geoquery", EXAMPLES, path, *FACTS).records()
    assert scores.keys() == {"strict", "execution", "jaccard", "strict_jaccard", "valid"}
    assert set(scores.values()) == {10 / 11}
    short = allennlp("score", "geoquery", EXAMPLES, write(tmp_path, *queries[1:]), *FACTS)
    assert "has 11 examples" in short.status and "has 10 predictions" in short.status


def test_score_agrees_with_jia_and_liang(allennlp, checks, tmp_path):
    predictions = checks / "jia_liang_rerun_predictions.txt"
    (scores,) = allennlp("score", "geoquery", "geoquery:test", predictions).records()
    assert round(scores["strict"] * 280) == 222
    assert round(scores["execution"] * 280) == 245
    # We count a query with open brackets as wrong. With them closed, we accept as many as they do.
    closed = (
        q + " )" * (q.count("(") - q.count(")")) for q in predictions.read_text().splitlines()
    )
    (scores,) = allennlp("score", "geoquery", "geoquery:test", write(tmp_path, *closed)).records()
    assert round(scores["execution"] * 280) == 247


def test_score_agrees_with_the_official_agrr_script(allennlp, checks):
    (scores,) = allennlp("score", "agrr", "agrr:test", checks / "agrr_scorer_case.tsv").records()
    official = json.loads((checks / "agrr_scorer_case.json").read_text())
    assert scores == pytest.approx(official, abs=1e-6)


def test_recombine_prints_a_corpus(allennlp, tmp_path):
    result = allennlp("recombine", "geoquery", EXAMPLES, "--count", 5)
    samples = read_examples(write(tmp_path, result.out))
    assert [len(sample.queries) for sample in samples] == [1] * 10 + [2] * 5


def test_train_has_a_default_folder_a_quiet_terminal_and_never_overwrites(
    allennlp, tmp_path, monkeypatch
):
    shutil.copytree("fixtures", tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    # As an earlier `evaluate` in this process leaves it.
    monkeypatch.setattr(logging.getLogger("allennlp.common.params"), "disabled", True)
    overrides = {"epochs": 1, "facts": FACTS[1], "train_data_path": EXAMPLES}
    command = ("train", "jsonnet/tsp.jsonnet", "-o", json.dumps(overrides))
    result = allennlp(*command, "--include-package", "my_library")
    assert json.loads(result.out)["archive"] == "runs/tsp/model.tar.gz"
    assert "100%" in result.err and "trainer.num_epochs" not in result.err
    assert "trainer.num_epochs = 1" in Path("runs/tsp/out.log").read_text()
    archive = Path("runs/tsp/model.tar.gz").read_bytes()
    assert "already holds a run" in allennlp(*command).status
    assert Path("runs/tsp/model.tar.gz").read_bytes() == archive


def test_evaluate_agrees_with_predict_and_score(allennlp, parser_run, tmp_path):
    archive, output = parser_run / "model.tar.gz", tmp_path / "queries.txt"
    evaluated = json.loads(
        allennlp(
            "evaluate", archive, "geoquery:train_held_out", "--predictions-output-file", output
        ).out
    )
    assert "alternatives" in json.loads(output.read_text().splitlines()[0])
    options = ("--output-format", "query", "--output-file", output, "--silent", "--min-accuracy", 0)
    assert allennlp("predict", archive, "geoquery:train_held_out", *options).out == ""
    (scored,) = allennlp("score", "geoquery", "geoquery:train_held_out", output, *FACTS).records()
    assert scored == pytest.approx({name: evaluated[name] for name in scored})


def test_predict_takes_plain_and_json_lines_in_order(allennlp, parser_run, tmp_path):
    questions = ["What is the capital of Midland?", '{"q": 1}', '{"question": "where is sunport"}']
    result = allennlp("predict", parser_run / "model.tar.gz", write(tmp_path, *questions))
    first, bad, last = result.records()
    assert (first["question"], first["answer"]) == (questions[0], ["hub"])
    assert len(first["alternatives"]) == 5
    assert 'line 2: expected an object with a "question"' in bad["error"]
    assert last["answer"] == ["isle", "southby"]
    assert result.status == 1


@pytest.mark.parametrize(("name", "file"), [("tsv", "offsets.tsv"), ("brackets", "brackets.txt")])
def test_predict_writes_the_corpus_formats(allennlp, gapping_run, name, file):
    source = "fixtures/gapping_offsets.tsv"
    result = allennlp("predict", gapping_run / "model.tar.gz", source, "--output-format", name)
    assert result.out == Path(f"fixtures/gapping_{file}").read_text()


def test_evaluate_a_tagger(allennlp, gapping_run, tmp_path):
    options = ("--predictions-output-file", tmp_path / "out", "--batch-size", 3)
    result = allennlp(
        "evaluate", gapping_run / "model.tar.gz", "fixtures/gapping_brackets.txt", *options
    )
    assert json.loads(result.out)["full_f1"] == 1


def test_predict_loses_no_file(allennlp, parser_run, tmp_path):
    path = write(tmp_path, "where is hub")
    archive = parser_run / "model.tar.gz"
    assert "would overwrite" in allennlp("predict", archive, path, "--output-file", path).status
    assert "No such file" in allennlp("predict", archive, "absent", "--output-file", path).status
    assert path.read_text() == "where is hub\n"


def test_damaged_and_future_archives_get_a_message(allennlp, parser_run, tmp_path):
    archive = tmp_path / "model.tar.gz"
    archive.write_bytes((parser_run / "model.tar.gz").read_bytes()[:9000])
    assert "damaged" in allennlp("predict", archive, EXAMPLES).status
    with tarfile.open(parser_run / "model.tar.gz") as packed:
        packed.extractall(tmp_path / "next", filter="data")
    (tmp_path / "next/assets/manifest.json").write_text('{"format_version": 99}')
    assert "upgrade my_library" in allennlp("predict", tmp_path / "next", EXAMPLES).status


def test_a_flag_that_does_not_apply_is_refused(allennlp, parser_run):
    for command in (
        ("score", "agrr", "agrr:test", "agrr:test", "--facts", "fixtures/facts.txt"),
        ("recombine", "text_pairs", "fixtures/sql.csv", "--facts", "fixtures/facts.txt"),
        ("predict", parser_run, "fixtures/geoquery.tsv", "--database", "any.sqlite"),
    ):
        assert f"{command[-2]} doesn't apply" in allennlp(*command).status


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_place_that_cannot_be_written_gets_a_message(allennlp, parser_run):
    full = allennlp("predict", parser_run, "fixtures/geoquery.tsv", "--output-file", "/dev/full")
    assert "No space left" in full.status
    beneath = allennlp("train", "fixtures/parser.jsonnet", "-s", "fixtures/facts.txt/run")
    assert "Not a directory" in beneath.status


def test_evaluate_names_a_gold_query_that_does_not_run(allennlp, parser_run, tmp_path):
    (tmp_path / "gold.tsv").write_text("lakes\tanswer(A,lake(A))\nmoats\tanswer(A,moat(A))\n")
    assert "gold.tsv, line 2: " in allennlp("evaluate", parser_run, tmp_path / "gold.tsv").err
