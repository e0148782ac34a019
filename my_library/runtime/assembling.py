"""Makes a shipped model an export, once, by putting its weights and its encoder's in its graphs."""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

from my_library.data import shipped
from my_library.data.assets import ASSETS_FOLDER, keep
from my_library.runtime import folders

GRAPHS, ENCODER_FILE = "graphs", "model.safetensors"
OF_ENCODER = "encoder/"  # before the name of one of the frozen encoder's tensors


def tensors_of(folder: Path, encoder_file: Path) -> dict[str, Any]:
    from safetensors.numpy import load_file

    theirs = {OF_ENCODER + name: each for name, each in load_file(encoder_file).items()}
    return load_file(folder / shipped.WEIGHTS) | theirs


def _assemble(name: str, target: Path) -> None:
    import numpy as np

    folder, recipe = shipped.folder_of(name), shipped.recipe_of(name)
    encoder = recipe["encoder"]
    print(f"Preparing {name}, once. It needs {encoder}, which is 90 MB.", file=sys.stderr)
    theirs = shipped.encoder_files(name)
    tensors = tensors_of(folder, theirs[ENCODER_FILE])
    shutil.copytree(folder / GRAPHS, target)
    shutil.copytree(folder / ASSETS_FOLDER, target / ASSETS_FOLDER)
    shutil.copyfile(theirs[folders.TOKENIZER], target / folders.TOKENIZER)
    np.save(target / folders.EMBEDDINGS, tensors[recipe["embeddings"]])
    for file, parts in recipe["files"].items():
        with (target / file).open("wb") as written:
            for offset, tensor, is_transposed in parts:
                written.seek(offset)
                values = tensors[tensor].T if is_transposed else tensors[tensor]
                written.write(values.astype("<f4").tobytes())
    fields = json.loads((target / folders.MANIFEST).read_bytes())
    (target / folders.MANIFEST).unlink()
    folders.write_manifest(target, fields)


def prepared(name: str) -> Path:
    keep(path := shipped.cached(name, "export"), lambda partial: _assemble(name, partial))
    return path
