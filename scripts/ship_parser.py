"""Makes a trained parser that points into the files of `pretrained:sql`.

Its weights are kept once, in half precision. Its ONNX graphs are kept without theirs, with a
recipe that says where each tensor goes.

    python scripts/ship_parser.py runs/sixth clinic.sqlite
"""

import argparse
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import onnx
import torch
from huggingface_hub import snapshot_download
from safetensors.torch import save

from my_library.data import shipped
from my_library.host.archives import unpacked, weights_in
from my_library.runtime import assembling, folders

TARGET = Path(shipped.__file__).with_name("pretrained") / "sql"
ENCODER_FILES = [assembling.ENCODER_FILE, "config.json", folders.TOKENIZER, "tokenizer_config.json"]


def without_weights(graph_file, tensors):
    """The graph, and where in its file of weights each tensor goes. The rest stay inside it."""
    graph, parts = onnx.load(graph_file, load_external_data=False), []
    for initializer in filter(
        onnx.external_data_helper.uses_external_data, graph.graph.initializer
    ):
        whole = onnx.TensorProto.FromString(initializer.SerializeToString())
        onnx.external_data_helper.load_external_data_for_tensor(whole, str(graph_file.parent))
        values = onnx.numpy_helper.to_array(whole)
        matches = (
            (name, is_transposed)
            for name, tensor in tensors.items()
            for is_transposed in (False, True)
            if np.array_equal(tensor.T if is_transposed else tensor, values)
        )
        if match := next(matches, None):
            parts.append([onnx.external_data_helper.ExternalDataInfo(initializer).offset, *match])
        else:
            initializer.CopyFrom(onnx.numpy_helper.from_array(values, initializer.name))
    return graph, parts


def ship(run, database, scratch):
    shutil.rmtree(TARGET, ignore_errors=True)
    (TARGET / assembling.GRAPHS).mkdir(parents=True)
    weights = {name: each.half() for name, each in torch.load(weights_in(run)).items()}
    (TARGET / shipped.WEIGHTS).write_bytes(save(weights))
    rounded = shutil.copytree(run, scratch / "run")
    torch.save({name: each.float() for name, each in weights.items()}, rounded / "weights.th")
    export = scratch / "export"
    subprocess.run(["allennlp", "export", rounded, export, "--database", database], check=True)
    for source in (export / "assets", run / "vocabulary"):
        shutil.copytree(source, TARGET / source.name, ignore=shutil.ignore_patterns(".lock"))
    config = json.loads((run / "config.json").read_bytes())
    config["model"]["start_from"] = None  # a folder of the machine that trained it
    for reader in ("dataset_reader", "validation_dataset_reader"):
        config[reader]["lexicon"] = "pretrained:sql"
    (TARGET / "config.json").write_text(json.dumps(config, indent=2))

    encoder = config["dataset_reader"]["pretrained_model"]
    theirs = Path(snapshot_download(encoder, allow_patterns=ENCODER_FILES))
    tensors, files = assembling.tensors_of(TARGET, theirs / assembling.ENCODER_FILE), {}
    for path in sorted(export.glob("*.onnx")):
        graph, files[f"{path.stem}.weights"] = without_weights(path, tensors)
        (TARGET / assembling.GRAPHS / path.name).write_bytes(graph.SerializeToString())
    fields = folders.read_manifest(export)
    del fields["files"], fields["format_version"]
    (TARGET / assembling.GRAPHS / folders.MANIFEST).write_text(json.dumps(fields))
    digests = [shipped.digest(each) for each in sorted(TARGET.rglob("*")) if each.is_file()]
    recipe = {
        "id": f"{sum(int(each, 16) for each in digests):x}"[-12:],
        "encoder": encoder,
        "revision": theirs.name,
        "sha256": {each: shipped.digest(theirs / each) for each in ENCODER_FILES},
        "embeddings": f"{assembling.OF_ENCODER}embeddings.word_embeddings.weight",
        "files": files,
    }
    (TARGET / shipped.RECIPE).write_text(json.dumps(recipe))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", help="its archive is read, so that no path of yours is kept")
    parser.add_argument("database", help="any database, to check the graphs on")
    args = parser.parse_args()
    with unpacked(Path(args.run, "model.tar.gz")) as run, tempfile.TemporaryDirectory() as scratch:
        ship(run, args.database, Path(scratch))
