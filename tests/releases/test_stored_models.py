"""What users stored with a release opens in this one."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from allennlp.common import Params
from allennlp.predictors import Predictor

import my_library

COMMIT = "5561868"
ROOT = Path(__file__).parents[2]
KEPT = ROOT.parent / "shared/checks/release_1"
TRAINING_DATA = {
    "films": "examples/films/train.tsv",
    "sql": "fixtures/sql.csv",
    "gapping": "fixtures/gapping_offsets.tsv",
}
needs_archives = pytest.mark.skipif(not KEPT.is_dir(), reason="needs the release's archives")


def shown(record):
    hidden = ("answer", "columns", "similar_questions") if record.get("abstained") else ()
    return {name: value for name, value in record.items() if name not in hidden}


def assert_holds(found, expected):
    """Fields may be added."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(found[key], value)
    elif isinstance(expected, list):
        for pair in zip(found, expected, strict=True):
            assert_holds(*pair)
    else:
        assert found == (pytest.approx(expected, abs=1e-3) if type(expected) is float else expected)


@needs_archives
@pytest.mark.parametrize("name", TRAINING_DATA)
def test_an_archive_gives_its_outputs(allennlp, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where the files that its config names don't exist
    expected = list(map(json.loads, (KEPT / f"{name}.out.jsonl").read_text().splitlines()))
    result = allennlp("predict", KEPT / f"{name}.tar.gz", KEPT / f"{name}.in.txt")
    assert_holds(result.records(), expected)


@needs_archives
@pytest.mark.parametrize("form", ["tar.gz", "export"])
@pytest.mark.parametrize("name", ["clinic", "films", "gapping", "text"])
def test_the_second_releases_archives_and_exports(name, form, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kept = KEPT.with_name("release_2")
    database = kept / "clinic.sqlite" if name == "clinic" else None
    model = my_library.load(kept / f"{name}.{form}", database=database)
    lines = ((kept / f"{name}.{end}").read_text().splitlines() for end in ("in.txt", "out.jsonl"))
    for line, expected in zip(next(lines), map(json.loads, next(lines)), strict=True):
        found = model.predict(line)
        if "alternatives" in expected:
            kept_of = ("log_probability",) if name == "clinic" else ("query",)
            rivals = expected["alternatives"]
            expected["alternatives"] = [{key: each[key] for key in kept_of} for each in rivals]
        if name == "clinic":
            # A rival whose join repeated rows is now corrected, and may then agree.
            assert found["confidence"] == pytest.approx(expected.pop("confidence"), abs=0.01)
        assert_holds(found, shown(expected))


@needs_archives
@pytest.mark.parametrize("form", ["tar.gz", "export"])
@pytest.mark.parametrize("name", ["clinic", "gapping"])
def test_the_third_releases_archives_and_exports(name, form, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kept = KEPT.with_name("release_3")
    database = kept / "clinic.sqlite" if name == "clinic" else None
    model = my_library.load(kept / f"{name}.{form}", database=database)
    lines = ((kept / f"{name}.{end}").read_text().splitlines() for end in ("in.txt", "out.jsonl"))
    for line, expected in zip(next(lines), map(json.loads, next(lines)), strict=True):
        expected.pop("reading", None)  # which is worded afresh
        assert_holds(model.predict(line), shown(expected))


@needs_archives
@pytest.mark.parametrize("name", TRAINING_DATA)
def test_an_archive_fine_tunes(allennlp, name, tmp_path):
    archive, rate = KEPT / f"{name}.tar.gz", '{"trainer.optimizer.lr": 1e-4}'
    options = ("-s", tmp_path, "--epochs", 1, "-o", rate)
    assert allennlp("fine-tune", archive, TRAINING_DATA[name], *options).status == 0
    line = (KEPT / f"{name}.in.txt").read_text().splitlines()[0]
    old, new = (Predictor.from_path(a).predict(line) for a in (archive, tmp_path / "model.tar.gz"))
    key = "restored" if name == "gapping" else "query"
    assert old[key] == new[key] and old != new


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """A checkout of the release."""
    packed = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
    if packed.returncode:
        pytest.skip("needs the repository's history")
    folder = tmp_path_factory.mktemp("release")
    subprocess.run(["tar", "-x", "-C", folder], input=packed.stdout, check=True)
    (folder / "my_library/_stock").symlink_to(ROOT / "my_library/_stock")
    return folder


def test_the_released_configs_give_what_their_run_folders_hold(release):
    """`--recover` refuses a config that differs from the run's, but for `calibrate`."""
    for old in [
        *release.glob("jsonnet/*.jsonnet"),
        *sorted(release.glob("jsonnet/*/*.jsonnet"))[::3],
    ]:
        new = old.relative_to(release)
        # The changelog tells how to recover a run of these, which now train differently.
        if new.stem == "agrr_full":
            continue
        new = new.with_stem("agrr_plain") if new.stem == "agrr" else new
        today = Params.from_file(new, {"calibrate": False} if "baselines" not in str(new) else {})
        assert today.as_flat_dict() == Params.from_file(old).as_flat_dict(), new


STOPPED_RUN = """
import os, sys
from allennlp.commands.train import train_model_from_file
import my_library.training.trainer as trainer

assert trainer.__file__.startswith(os.getcwd())
train_epoch = trainer.StagedTrainer._train_epoch
trainer.StagedTrainer._train_epoch = lambda self, e: os._exit(7) if e == 2 else train_epoch(self, e)
train_model_from_file("fixtures/parser.jsonnet", sys.argv[1], {"epochs": 4})
"""


def test_a_stopped_run_is_recovered_to_the_weights_of_an_unbroken_one(release, train, tmp_path):
    environment = {**os.environ, "PYTHONPATH": str(release)}
    command = [sys.executable, "-c", STOPPED_RUN, tmp_path]
    assert subprocess.run(command, cwd=release, env=environment).returncode == 7
    first_epoch = (tmp_path / "metrics_epoch_0.json").read_text()
    recovered = train("fixtures/parser.jsonnet", {"epochs": 4}, tmp_path, recover=True)
    assert (tmp_path / "metrics_epoch_0.json").read_text() == first_epoch
    unbroken = train("fixtures/parser.jsonnet", {"epochs": 4})
    weights = [torch.load(run / "best.th") for run in (recovered, unbroken)]
    # A softmax ignores the keys' bias, so its gradient is rounding alone, which Adam scales up.
    for each in weights:
        for name in each:
            if name.endswith("key_value.bias"):
                each[name] = each[name].chunk(2)[1]
            elif name.endswith("in_proj_bias"):
                each[name] = each[name].chunk(3)[::2]
    torch.testing.assert_close(*weights)
