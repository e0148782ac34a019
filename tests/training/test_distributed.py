import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from allennlp.common import Params
from allennlp.data import DataLoader, DatasetReader

from my_library.common.confidence_scores import NAMES

SPY = """
from allennlp.training import TrainerCallback

@TrainerCallback.register("spy")
class Spy(TrainerCallback):
    def on_batch(self, trainer, inputs, outputs, metrics, epoch, number, is_training, **_):
        with open(f"{self.serialization_dir}/seen_{is_training}", "a") as file:
            file.writelines(f"{m.get('question') or m['text']}\\n" for m in inputs[0]["metadata"])
"""
TASKS = {
    "parser": ("fixtures/geoquery.tsv", {"recombination": {"concat-9": 1}}),
    "gapping": ("fixtures/gapping_brackets.txt", {"recombination": {"dash+concat-9": 1}}),
}


def test_two_processes_share_an_odd_number_of_examples(toy_bert, allennlp, tmp_path):
    task = "parser"  # both tasks share the code for this, and three processes are slow to start
    source, settings = TASKS[task]
    rows = Path(source).read_text().splitlines()[:7]
    data, run = tmp_path / "data", tmp_path / "run"
    data.write_text("\n".join(rows))
    (tmp_path / "spy.py").write_text(SPY)
    overrides = {
        **settings,
        "pretrained_model": toy_bert,
        "train_data_path": str(data),
        "validation_data_path": str(data),
        # The workers get 4 and 3 examples: as many training batches, but not validation batches.
        "batch_size": 5,
        "validation_data_loader": {"batch_size": 3},
        "trainer.callbacks": [{"type": "spy"}],
        "distributed": {"cuda_devices": [-1, -1]},
    }
    command = [Path(sys.executable).with_name("allennlp"), "train", f"fixtures/{task}.jsonnet"]
    options = ["-s", run, "-o", json.dumps(overrides), "--include-package", "spy"]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path), "OMP_NUM_THREADS": "1"}
    subprocess.run(command + options, env=environment, check=True, timeout=300)

    for training, count in ((True, 14), (False, 7)):
        seen = (run / f"seen_{training}").read_text().splitlines()
        assert len(seen) == len(set(seen)) == count
    metrics = json.loads((run / "metrics.json").read_text())
    alone = json.loads(allennlp("evaluate", run / "model.tar.gz", data).out)
    assert metrics["calibration_examples"] == 7
    # The loss is a mean over batches, and the confidence is fitted after validation.
    alone = {name: alone[name] for name in alone.keys() - {"loss", *NAMES}}
    assert {name: metrics[f"validation_{name}"] for name in alone} == pytest.approx(alone)


@pytest.mark.parametrize("task", TASKS)
def test_loader_workers_read_each_example_once(task, toy_bert, train):
    def loaded(workers):
        overrides = {"pretrained_model": toy_bert, "data_loader.num_workers": workers}
        params = Params.from_file(f"fixtures/{task}.jsonnet", overrides)
        reader = DatasetReader.from_params(params["dataset_reader"])
        loader = DataLoader.from_params(
            params["data_loader"], reader=reader, data_path=TASKS[task][0]
        )
        return sorted(str(each["metadata"].metadata) for each in loader.iter_instances())

    assert loaded(2) == loaded(0)
    run = train(
        f"fixtures/{task}.jsonnet",
        {"pretrained_model": toy_bert, "data_loader.num_workers": 2, **TASKS[task][1]},
    )
    assert (run / "model.tar.gz").exists()
