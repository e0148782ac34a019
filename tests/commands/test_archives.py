import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
import torch
from allennlp.common.params import with_overrides
from allennlp.predictors import Predictor

from my_library.data.assets import asset_path
from my_library.errors import UserError

EXAMPLES = "fixtures/geoquery.tsv"


def test_a_fine_tuned_archive_stands_alone(allennlp, train, toy_bert, tmp_path):
    sources = tmp_path / "sources"
    shutil.copytree(toy_bert, sources / "bert")
    shutil.copy("fixtures/facts.txt", sources)
    settings = {"pretrained_model": str(sources / "bert"), "facts": str(sources / "facts.txt")}
    first = train("fixtures/parser.jsonnet", settings)
    shutil.rmtree(sources)
    data = tmp_path / "new.tsv"
    data.write_text("tallest peak\tanswer(A,highest(A,mountain(A)))\n")
    options = ("-s", tmp_path / "run", "--epochs", 25, "-o", '{"trainer.optimizer.lr": 0.01}')
    assert allennlp("fine-tune", first / "model.tar.gz", data, *options).status == 0

    old, new = (torch.load(run / "best.th") for run in (first, tmp_path / "run"))
    name = "source_embedder.token_embedder_tokens.transformer.embeddings.word_embeddings.weight"
    torch.testing.assert_close(old[name], new[name], atol=0.01, rtol=0)
    assert len(new["decoder.output.bias"]) > len(old["decoder.output.bias"])
    archive = shutil.move(tmp_path / "run/model.tar.gz", tmp_path)
    for folder in (first, tmp_path / "run"):
        shutil.rmtree(folder)
    assert Predictor.from_path(archive).predict("tallest peak")["answer"] == ["spike"]


def test_a_fine_tuned_tagger_starts_where_it_left_off(allennlp, gapping_run, tmp_path):
    data = "fixtures/gapping_offsets.tsv"
    rates = {"trainer.optimizer": {"type": "fused_adamw", "lr": 1e-5}}
    options = ("-s", tmp_path, "--epochs", 1, "--validation-data", data, "-o", json.dumps(rates))
    result = allennlp("fine-tune", gapping_run / "model.tar.gz", data, *options)
    assert json.loads(result.out)["best_validation_full_f1"] == 1


def test_loading_runs_nothing_that_an_archive_names(allennlp, parser_run, tmp_path):
    with tarfile.open(parser_run / "model.tar.gz") as packed:
        packed.extractall(tmp_path, filter="data")
    made = tmp_path / "made"
    config = (tmp_path / "config.json").read_text()
    reader = {"type": "logging.FileHandler", "filename": str(made)}
    (tmp_path / "config.json").write_text(
        json.dumps({**json.loads(config), "dataset_reader": reader})
    )
    assert "no component" in allennlp("predict", tmp_path, EXAMPLES).status

    class Payload:
        def __reduce__(self):
            return Path.touch, (made,)

    (tmp_path / "config.json").write_text(config)
    torch.save({"weight": Payload()}, tmp_path / "weights.th")
    assert "more than tensors" in allennlp("predict", tmp_path, EXAMPLES).status
    assert not made.exists()


@pytest.mark.parametrize("precision", ["bfloat16", "int8"])
def test_lower_precision_gives_nearly_the_same(allennlp, gapping_run, precision):
    command = ("predict", gapping_run, "fixtures/gapping_offsets.tsv")
    plain, quick = (
        allennlp(*command).records(),
        allennlp(*command, "--precision", precision).records(),
    )
    assert [each["spans"] for each in plain] == [each["spans"] for each in quick]
    assert plain != quick


def test_a_line_in_a_broken_encoding_gets_an_error_in_its_place(allennlp, gapping_run, tmp_path):
    (tmp_path / "in").write_bytes("Да.\n".encode() + b"\xff\xfe\n" + "Нет.".encode())
    result = allennlp("predict", gapping_run, tmp_path / "in", "--encoding", "utf-8")
    first, bad, last = result.records()
    assert (first["text"], last["text"], result.status) == ("Да.", "Нет.", 1)
    assert "line 2: not UTF-8" in bad["error"]


def test_the_command_stops_a_training_run_at_a_bad_row(tmp_path):
    (tmp_path / "bad.tsv").write_text(Path(EXAMPLES).read_text() + "no query here")
    overrides = json.dumps({"train_data_path": str(tmp_path / "bad.tsv")})
    command = [Path(sys.executable).with_name("allennlp"), "train", "fixtures/parser.jsonnet"]
    result = subprocess.run(
        [*command, "-s", tmp_path / "run", "-o", overrides], capture_output=True, text=True
    )
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "bad.tsv, line 12: the query is missing" in result.stderr


@pytest.mark.parametrize("place", ["model.encoder", "model.decoder", "dataset_reader"])
def test_a_bare_string_names_no_code_either(allennlp, parser_run, tmp_path, monkeypatch, place):
    (tmp_path / "planted.py").write_text("open(__file__ + '.ran', 'w').close()\nclass Part: pass")
    monkeypatch.syspath_prepend(tmp_path)
    folder = shutil.copytree(parser_run, tmp_path / "run")
    config = with_overrides(
        json.loads((folder / "config.json").read_text()), {place: "planted.Part"}
    )
    (folder / "config.json").write_text(json.dumps(config))
    assert "no component" in allennlp("predict", folder, EXAMPLES).status
    assert not (tmp_path / "planted.py.ran").exists()


def test_archives_open_safely_where_tarfile_has_no_filters(parser_run, tmp_path, monkeypatch):
    monkeypatch.delattr(tarfile, "data_filter")
    assert Predictor.from_path(parser_run / "model.tar.gz").predict("where is hub")["query"]
    with tarfile.open(tmp_path / "bad.tar.gz", "w:gz") as packed:
        packed.add(EXAMPLES, "../outside")
    with pytest.raises(UserError, match="outside is not a plain file inside it"):
        Predictor.from_path(tmp_path / "bad.tar.gz")


def test_a_run_folder_needs_no_encoder(train, toy_bert, tmp_path):
    encoder = shutil.copytree(toy_bert, tmp_path / "bert")
    run = train("fixtures/parser.jsonnet", {"pretrained_model": str(encoder)})
    expected = Predictor.from_path(run).predict("where is hub")
    shutil.rmtree(encoder)
    assert Predictor.from_path(run).predict("where is hub") == expected


def test_the_stock_embedders_weights_may_hold_old_position_ids(train, toy_bert):
    stock = {"pretrained_model": toy_bert, "embedder": "pretrained_transformer"}
    run = train("fixtures/parser.jsonnet", stock)
    expected = Predictor.from_path(run).predict("where is hub")
    weights = torch.load(run / "best.th")
    name = "source_embedder.token_embedder_tokens.transformer_model.embeddings.position_ids"
    (run / "best.th").unlink()
    torch.save({**weights, name: torch.arange(64)[None]}, run / "best.th")
    assert Predictor.from_path(run).predict("where is hub") == expected


def test_an_asset_from_a_windows_path_has_a_plain_name(tmp_path):
    assert asset_path(tmp_path, "facts", r"C:\data\my facts.pl").name.startswith("my-facts.pl-")


def test_after_a_bad_row_is_mended_the_same_command_trains(allennlp, tmp_path):
    data = tmp_path / "pairs.tsv"
    overrides = json.dumps({"train_data_path": str(data)})
    command = ("train", "fixtures/parser.jsonnet", "-s", tmp_path / "run", "-o", overrides)
    data.write_text(Path(EXAMPLES).read_text() + "no query here")
    assert "line 12" in allennlp(*command).status
    data.write_text(Path(EXAMPLES).read_text())
    assert allennlp(*command).status == 0
