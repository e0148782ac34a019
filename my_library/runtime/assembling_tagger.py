"""Makes a shipped gapping model an export, once, from its own weights and its encoder's."""

import json
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from my_library.data import shipped
from my_library.data.assets import ASSETS_FOLDER, keep
from my_library.runtime import encoder_weights, folders
from my_library.runtime.shared_encoder import POSITIONS

GRAPHS, ENCODER_FILE = "graphs", "model.safetensors"


def write_tensors(folder: Path, encoder: Mapping[str, Path], target: Path) -> dict[str, np.ndarray]:
    """Writes the tokenizer and the embeddings. Gives every tensor that the graphs can name."""
    from safetensors import safe_open
    from safetensors.numpy import load_file

    ours = {n: each.astype(np.float32) for n, each in load_file(folder / shipped.WEIGHTS).items()}
    tokenizer = folders.TOKENIZER
    kept, guessed = encoder_weights.pruned_tokenizer(encoder[tokenizer], target / tokenizer)
    with safe_open(encoder[ENCODER_FILE], "numpy") as file:
        theirs, names = file.get_tensor, file.keys()
        np.save(target / folders.EMBEDDINGS, theirs(encoder_weights.TABLE)[kept].astype(np.float16))
        np.save(target / POSITIONS, encoder_weights.positions(theirs))
        norms = {name: theirs(name) for name in names if "norm." in name.lower()}
        return ours | norms | encoder_weights.quantised(theirs, ours, kept[:guessed])


def assemble(folder: Path, encoder: Mapping[str, Path], target: Path) -> None:
    shutil.copytree(folder / GRAPHS, target)
    shutil.copytree(folder / ASSETS_FOLDER, target / ASSETS_FOLDER)
    tensors = write_tensors(folder, encoder, target)
    for file, parts in json.loads((folder / shipped.RECIPE).read_bytes())["files"].items():
        with (target / file).open("wb") as written:
            for name, offset in parts.items():
                written.seek(offset)
                written.write(tensors[name].tobytes())
    fields = json.loads((target / folders.MANIFEST).read_bytes())
    (target / folders.MANIFEST).unlink()
    folders.write_manifest(target, fields)


def prepared_tagger(name: str) -> Path:
    def write(target: Path) -> None:
        encoder = shipped.recipe_of(name)["encoder"]
        print(f"Preparing {name}, once. It needs {encoder}, which is 1.1 GB.", file=sys.stderr)
        assemble(shipped.folder_of(name), shipped.encoder_files(name), target)

    keep(path := shipped.cached(name, "export"), write)
    return path
