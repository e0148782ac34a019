"""The lexicon: its file, what the shipped one knows, and how a run keeps it."""

import numpy as np
import pytest
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader

from my_library.common import lexicon
from my_library.common.lexicon import Lexicon
from my_library.data import shipped


@pytest.fixture
def toy(tmp_path):
    vectors = {"expiri": [1, 0, 0], "run": [0, 1, 0], "out": [0, 0, 1], "run out": [4, -1, -1]}
    lexicon.write(tmp_path / "toy", list(vectors), np.array(list(vectors.values()), float))
    return Lexicon(tmp_path / "toy")


def test_two_words_ask_together_and_an_unknown_one_asks_for_nothing(toy):
    names = toy.vectors(["expiry", "zzz"])
    together = toy.likeness(["when", "Runs", "out"], names)
    assert together == pytest.approx(np.array([[0, 0], [1, 0], [1, 0]]), abs=0.01)
    assert not toy.likeness(["out", "runs"], names).any()


@pytest.mark.parametrize(
    ("name", "asks", "sibling"),
    [
        ("doctors", "physicians", "nurses"),
        ("dob", "born", "hired"),
        ("supp nm", "vendor", "customer"),
        ("destination", "arriving", "departing"),
    ],
)
def test_the_shipped_one_tells_a_word_that_asks_from_a_sibling(name, asks, sibling):
    own = Lexicon.of(shipped.folder_of("pretrained:sql"))
    (near,), (far,) = (
        own.likeness([asks], own.vectors([name])),
        own.likeness([sibling], own.vectors([name])),
    )
    assert near > far + 0.2


def test_a_run_keeps_its_lexicon_and_a_folder_without_one_is_refused(pretrained, tmp_path):
    def reader(name, run):
        config = Params.from_file("jsonnet/sql.jsonnet")["dataset_reader"]
        config["lexicon"] = name
        return DatasetReader.from_params(config, serialization_dir=str(tmp_path / run))

    reader(pretrained, "run")
    assert reader("gone", "run").vectors.lexicon.vector("born").any()
    with pytest.raises(ConfigurationError, match="gone has no lexicon"):
        reader("gone", "other")
