import json
import logging
import os
import runpy
import string
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock
from hypothesis import settings

from my_library.commands import launcher
from my_library.data import shipped
from my_library.geoquery.facts import Facts
from my_library.languages import create_language
from my_library.runtime.assembling import prepared

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
DATA = Path(os.environ.get("MY_LIBRARY_DATA") or SHARED / "data").resolve()
_FILES = ["*.json", "vocab.txt", "model.safetensors"]

settings.register_profile("quick", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("quick")
os.environ["HF_HUB_OFFLINE"] = "1"


@pytest.fixture(scope="session", autouse=True)
def in_checkout(tmp_path_factory):
    """No test reads the user's cache, or downloads from anywhere but its own server."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        patch.setenv("MY_LIBRARY_DATA", "sample")
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("MY_LIBRARY_FEATURE_CACHE", raising=False)
        yield


@pytest.fixture
def public_data(monkeypatch):
    if not all((DATA / name).exists() for name in ("geoquery/geo880_test280.tsv", "agrr/dev.csv")):
        pytest.skip("needs the public corpora")
    monkeypatch.setenv("MY_LIBRARY_DATA", str(DATA))
    return DATA


@pytest.fixture
def checks(public_data):
    """Outputs of other people's programs on the public corpora."""
    if not (SHARED / "checks").is_dir():
        pytest.skip("needs the reference outputs")
    return SHARED / "checks"


@pytest.fixture(scope="session")
def facts():
    return Facts.from_file(ROOT / "fixtures/facts.txt")


@pytest.fixture(scope="session")
def toy_bert(tmp_path_factory):
    """A random BERT with 64 positions, whose pieces are single characters and a few words."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    letters = string.ascii_lowercase + string.digits + "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *string.punctuation, *letters]
    pieces += [f"##{letter}" for letter in letters] + ["what", "which", "the", "state", "river"]
    folder = tmp_path_factory.mktemp("toy_bert")
    BertTokenizer({piece: i for i, piece in enumerate(pieces)}).save_pretrained(folder)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(pieces),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=32,
        max_position_embeddings=64,
    )
    BertModel(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def train(tmp_path_factory):
    """Trains a config with overrides, and gives the run's folder."""

    def run(config, overrides=None, folder=None, **options):
        from allennlp.commands.train import train_model_from_file

        folder = folder or tmp_path_factory.mktemp("run")
        try:
            train_model_from_file(config, folder, overrides or {}, **options)
        finally:
            logging.getLogger().handlers.clear()
        return folder

    return run


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """What is slow to make is made here once, for all of the test processes."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def train_once(train, shared_folder):
    def run(name, config, overrides):
        with FileLock(shared_folder / f"{name}.lock"):
            if not (shared_folder / name / "model.tar.gz").exists():
                train(config, overrides, shared_folder / name, force=True)
        return shared_folder / name

    return run


@pytest.fixture(scope="session")
def parser_run(train_once):
    """A parser that has learnt the fixture's examples."""
    overrides = {"epochs": 50, "fine_tuning_epochs": 2, "dropout": 0, "learning_rate": 5e-3}
    overrides |= {"recombination": {"entity": 2}, "about": {"title": "An invented country"}}
    return train_once("parser", "fixtures/parser.jsonnet", overrides)


@pytest.fixture(scope="session")
def gapping_run(train_once, toy_bert):
    """A tagger that has learnt the fixture's sentences."""
    overrides = {"pretrained_model": toy_bert, "epochs": 40, "dropout": 0, "learning_rate": 5e-3}
    overrides["model.constrain_training"] = True
    return train_once("gapping", "fixtures/gapping.jsonnet", overrides)


@pytest.fixture
def allennlp(monkeypatch, capsys):
    """Runs the command in this process, to save importing torch each time."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["allennlp", *map(str, arguments)])
        capsys.readouterr()
        status = 0
        try:
            launcher.main()
        except SystemExit as stop:
            status = stop.code
        logging.getLogger().handlers.clear()
        out, err = capsys.readouterr()
        return SimpleNamespace(
            status=status,
            out=out,
            err=err,
            records=lambda: [json.loads(line) for line in out.splitlines()],
        )

    return run


@pytest.fixture(scope="session")
def clinic(tmp_path_factory):
    """The example's database. Tests that change it must copy it."""
    path = tmp_path_factory.mktemp("clinic") / "clinic ?#%.sqlite"
    runpy.run_path(ROOT / "examples/clinic/make_database.py")["make"](path)
    return path


@pytest.fixture(scope="session")
def sql(clinic):
    return create_language("sql", {"database": str(clinic)})


@pytest.fixture(scope="session")
def sql_run(train_once, clinic):
    """A small parser from scratch, which has learnt the example's commonest questions."""
    small = {"pretrained_model": None, "dim": 64, "layers": 1, "dropout": 0, "learning_rate": 4e-3}
    data = {"database": str(clinic), "train_data_path": "examples/clinic/pairs.csv"}
    schedule = {"epochs": 14, "samples_per_epoch": 150, "warmup_steps": 10, "batch_size": 8}
    return train_once(
        "sql",
        "jsonnet/sql_scratch.jsonnet",
        {**small, **data, **schedule, "trainer.precision": "float32"},
    )


def _download_encoder_of(name, shared_folder):
    """The shipped models' encoders are all that the tests download."""
    from huggingface_hub.constants import HF_HUB_CACHE

    encoder = shipped.recipe_of(name)["encoder"]
    code = f"import huggingface_hub as h; h.snapshot_download({encoder!r}, allow_patterns={_FILES})"
    online = os.environ | {"HF_HUB_OFFLINE": "0", "HF_HUB_CACHE": HF_HUB_CACHE}
    with FileLock(shared_folder / "encoder.lock"):
        if subprocess.run([sys.executable, "-c", code], env=online).returncode:
            pytest.skip(f"needs {encoder}")


@pytest.fixture(scope="session")
def pretrained(in_checkout, shared_folder):
    """The shipped parser's name."""
    _download_encoder_of("pretrained:sql", shared_folder)
    prepared("pretrained:sql")
    return "pretrained:sql"


@pytest.fixture(scope="session")
def pretrained_gapping(in_checkout, shared_folder):
    _download_encoder_of("pretrained:gapping", shared_folder)
    return "pretrained:gapping"


@pytest.fixture(scope="session")
def bikes(tmp_path_factory):
    path = tmp_path_factory.mktemp("bikes") / "bikes.sqlite"
    runpy.run_path(ROOT / "examples/bikes/make_database.py")["make"](path)
    return path
