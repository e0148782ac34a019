"""The oracle of an export is the archive that it came from."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from allennlp.predictors import Predictor

from my_library.commands import export
from my_library.errors import SettingError, UserError
from my_library.gapping.formats import read_sentences
from my_library.gapping.outputs.files import FORMAT, annotation_in
from my_library.gapping.tagging.first_pass import FirstPass
from my_library.languages import create_language
from my_library.runtime import load

QUESTIONS = [line.split("\t")[0] for line in Path("fixtures/geoquery.tsv").read_text().splitlines()]
SENTENCES = ["Я люблю чай, а они — кофе.", "Тихо.", "Брат купил хлеб, а сестра — молоко. " * 6]


def exported(run, folder, *flags):
    parser = export.argparse.ArgumentParser()
    export.add_arguments(parser)
    export.run(parser.parse_args(map(str, [run, folder, *flags])))
    return folder


@pytest.fixture(scope="module")
def parser_export(parser_run, tmp_path_factory):
    return exported(parser_run / "model.tar.gz", tmp_path_factory.mktemp("exports") / "parser")


@pytest.fixture(scope="module")
def gapping_export(gapping_run, tmp_path_factory):
    return exported(gapping_run, tmp_path_factory.mktemp("exports") / "gapping")


def assert_alike(found, expected):
    if isinstance(expected, dict):
        assert list(found) == list(expected)
        found, expected = list(found.values()), list(expected.values())
    if isinstance(expected, list | tuple):
        for pair in zip(found, expected, strict=True):
            assert_alike(*pair)
    else:
        assert found == (pytest.approx(expected, abs=2e-3) if type(expected) is float else expected)


@pytest.mark.parametrize("margin", [None, 3])
def test_a_parser_gives_its_archives_records(parser_run, parser_export, margin):
    inputs = [{"question": each, "attention": True, "display": True} for each in QUESTIONS]
    inputs.append({"question": "What is the capital of Atlantis?"})
    original = Predictor.from_path(parser_run, overrides={"model.beam_margin": margin})
    expected, model = original.predict_batch_json(inputs), load(parser_export, beam_margin=margin)
    assert_alike(model.predict_batch_json(inputs)[:-1], expected[:-1])
    # Alone, a question passes through forced tokens in one step.
    assert_alike(list(map(model.predict_json, inputs[:-1])), expected[:-1])
    assert_alike(model.predict(inputs[-1]["question"]), original.predict_json(inputs[-1]))
    widths = {len(each["alternatives"]) for each in expected}
    assert widths == {5} if margin is None else min(widths) == 1


def test_a_loaded_model_no_longer_needs_its_folder(parser_export, tmp_path):
    model = load(shutil.copytree(parser_export, tmp_path / "copy"))
    shutil.rmtree(tmp_path / "copy")
    inputs = [{"question": each} for each in QUESTIONS]
    assert model.predict_batch_json(inputs) == load(parser_export).predict_batch_json(inputs)


def test_a_tagger_gives_its_archives_records(gapping_run, gapping_export):
    original, model = Predictor.from_path(gapping_run), load(gapping_export)
    inputs = [{"text": each} for each in SENTENCES]  # the last needs several windows
    assert_alike(model.predict_batch_json(inputs), original.predict_batch_json(inputs))
    document = "\n\n".join(SENTENCES)
    assert_alike(model.predict_document(document), original.predict_document(document))


def test_a_batch_is_alike_in_parts_and_with_pruned_caches(
    parser_export, gapping_export, monkeypatch
):
    parser, tagger = load(parser_export), load(gapping_export)

    def records():
        return [
            parser.predict_batch_json([{"question": each} for each in QUESTIONS[:6]]),
            tagger.predict_batch_json([{"text": each} for each in SENTENCES[:2] * 2]),
        ]

    expected = records()
    monkeypatch.setattr("my_library.runtime._steps._GROWTH_BEFORE_PRUNING", 1)
    monkeypatch.setattr("my_library.runtime._model._PIECES_AT_ONCE", 30)
    assert_alike(records(), expected)


def test_the_first_pass_skips_what_can_have_no_gap(gapping_run, tmp_path, allennlp):
    run = shutil.copytree(gapping_run, tmp_path / "run")
    assert "no first pass" in allennlp("predict", run, "-", "--first-pass").status
    FirstPass({"after ,а True": 9}, -5, -4).save(run)
    texts = [SENTENCES[0], "Идёт дождь.", "Я люблю чай, кофе и сок."]
    inputs = [{"text": text} for text in texts]
    expected = Predictor.from_path(run, overrides={"model.first_pass": True})
    found = load(exported(run, tmp_path / "export"), first_pass=True).predict_batch_json(inputs)
    assert_alike(found, expected.predict_batch_json(inputs))
    assert_alike(found[0], Predictor.from_path(run).predict(texts[0]))
    for record, text in zip(found[1:], texts[1:], strict=True):
        assert record["skipped"] and (record["has_gap"], record["restored"]) == (False, text)
    FirstPass({}, -5, -4).save(run)
    data = "fixtures/gapping_offsets.tsv"
    assert json.loads(allennlp("evaluate", run, data, "--first-pass").out)["binary_f1"] == 0


def test_every_geoquery_query_is_equal(public_data, parser_run, parser_export):
    inputs = [
        {"question": q} for q, _ in create_language("prolog").files.read_pairs("geoquery:test")
    ]
    original = Predictor.from_path(parser_run, overrides={"model.beam_margin": 3})
    models = (original, load(parser_export, beam_margin=3))
    expected, found = ([r["query"] for r in each.predict_batch_json(inputs)] for each in models)
    assert found == expected and len(set(found)) > 20 and len(found) == 280


def test_every_agrr_annotation_is_equal(public_data, train, tmp_path):
    words = {"type": "embedding", "embedding_dim": 32}
    overrides = {"pretrained_model": None, "epochs": 8, "learning_rate": 2e-2}
    run = train(
        "fixtures/gapping.jsonnet",
        overrides | {"model.text_field_embedder.token_embedders.tokens": words, "model.top_k": 1},
    )
    inputs = [{"text": text, FORMAT: "tsv"} for text, _ in read_sentences("agrr:test")]
    models = Predictor.from_path(run), load(exported(run, tmp_path / "words"))
    expected, found = (list(map(annotation_in, each.predict_batch_json(inputs))) for each in models)
    assert found == expected and len(found) == 2045
    assert {each.has_gap for each in found} == {True, False}


@pytest.mark.parametrize("name", ["films", "sql", "gapping"])
def test_a_released_archive_exports(checks, allennlp, tmp_path, name):
    archive, data = (checks / f"release_1/{name}{end}" for end in (".tar.gz", ".in.txt"))
    found = allennlp("predict", exported(archive, tmp_path / name), data).records()
    lines = (checks / f"release_1/{name}.out.jsonl").read_text("utf-8").splitlines()
    for record, expected in zip(found, map(json.loads, lines), strict=True):
        kept = expected.keys() & {"query", "answer", "log_probability", "spans", "probability"}
        assert_alike([record[key] for key in kept], [expected[key] for key in kept])


def test_threads_can_share_a_model(parser_export):
    expected = list(map(load(parser_export).predict, QUESTIONS))
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(load(parser_export).predict, QUESTIONS * 3)) == expected * 3


def test_predicting_imports_no_torch(parser_export, gapping_export):
    program = f"""
import sys
from my_library.commands import launcher, serve
from my_library.server import app
for folder in {[str(parser_export), str(gapping_export)]}:
    sys.argv = ["allennlp", "predict", folder, "fixtures/geoquery.tsv"]
    launcher.main()
print(sorted({{"torch", "transformers", "allennlp", "scipy", "onnx"}} & sys.modules.keys()))"""
    lines = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    assert len(lines) == 2 * len(QUESTIONS) + 1 and lines[-1] == "[]"


def test_int8_reports_what_it_loses(gapping_run, tmp_path, allennlp):
    data = ("--data", "fixtures/gapping_offsets.tsv")
    (report,) = allennlp(
        "export", gapping_run, tmp_path / "a", "--precision", "int8", *data
    ).records()
    before, after = (report[side]["full_f1"] for side in ("archive", "export"))
    assert after > 0.8 and report["lost"]["full_f1"] == pytest.approx(before - after, abs=1e-4)


def test_a_folder_is_never_overwritten_unasked(parser_run, parser_export, tmp_path, allennlp):
    (tmp_path / "notes.txt").write_text("mine")
    assert "other than an export" in allennlp("export", parser_run, tmp_path, "--force").status
    assert "add --force" in allennlp("export", parser_run, parser_export).status
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_faulty_export_is_refused(parser_export, tmp_path):
    def refusal(name, change):
        folder = shutil.copytree(parser_export, tmp_path / "copy", dirs_exist_ok=True)
        path = folder / name
        path.unlink() if change is None else path.write_bytes(change(path.read_bytes()))
        with pytest.raises(UserError) as caught:
            load(folder)
        return str(caught.value)

    for name in (path.name for path in parser_export.iterdir() if path.is_file()):
        assert f"{name} is missing" in refusal(name, None)
        assert f"{name} is damaged" in refusal(name, lambda data: data[:-9])
    assert "damaged" in refusal(
        "export.json", lambda data: data.replace(b'_size": 5', b'_size": 6')
    )
    assert "upgrade" in refusal("export.json", lambda d: d.replace(b'version": ', b'version": 9'))
    with pytest.raises(UserError, match="not a folder that"):
        load(tmp_path / "nothing")


def test_a_setting_works_or_is_refused(parser_export, gapping_export, allennlp):
    with pytest.raises(SettingError, match="--database"):
        load(parser_export, database="a.sqlite")
    with pytest.raises(SettingError, match="--beam-margin"):
        load(gapping_export, beam_margin=5)
    with pytest.raises(SettingError, match="--first-pass"):
        load(parser_export, first_pass=True)
    assert "own precision" in allennlp("predict", parser_export, "-", "--precision", "int8").status
