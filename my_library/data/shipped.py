"""The models that come with the package, which are named as in `pretrained:sql`."""

import hashlib
import json
from pathlib import Path
from typing import Optional

from my_library.data.corpora import cache_folder
from my_library.errors import UserError

_PREFIX, _FOLDER = "pretrained:", Path(__file__).with_name("pretrained")
WEIGHTS, RECIPE = "weights.safetensors", "recipe.json"


def is_named(name: object) -> bool:
    return str(name).startswith(_PREFIX)


def folder_of(name: str) -> Path:
    known = {_PREFIX + each.parent.name: each.parent for each in _FOLDER.glob(f"*/{RECIPE}")}
    if name not in known:
        raise UserError(f"no model is named {name}: the package has {', '.join(known)}")
    return known[name]


def recipe_of(name: str) -> dict:
    return json.loads((folder_of(name) / RECIPE).read_bytes())


def revision_of(encoder: str) -> Optional[str]:
    """The commit that a shipped model was trained with, which teaching it must have too."""
    recipes = (json.loads(each.read_bytes()) for each in _FOLDER.glob(f"*/{RECIPE}"))
    return next((each["revision"] for each in recipes if each["encoder"] == encoder), None)


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def encoder_files(name: str) -> dict[str, Path]:
    """Those of its recipe's `encoder` that have a `sha256` there, downloaded and checked."""
    from huggingface_hub import hf_hub_download

    recipe = recipe_of(name)
    encoder, revision = recipe["encoder"], recipe["revision"]
    try:
        paths = {e: Path(hf_hub_download(encoder, e, revision=revision)) for e in recipe["sha256"]}
    except Exception as error:  # the hub's client lets those of its HTTP library through
        raise UserError(
            f"{name} must download {encoder} from huggingface.co once, and couldn't "
            f"({type(error).__name__}). Connect to the internet, or copy "
            f"{cached(name, 'export')} from a machine that has it"
        ) from None
    for file, path in paths.items():
        if digest(path) != recipe["sha256"][file]:
            raise UserError(f"{path} isn't the file that {name} was trained with: delete it")
    return paths


def cached(name: str, form: str) -> Path:
    """Where the model is kept once it is ready to run, as a "run" or as an "export"."""
    if form == "run" and not (folder_of(name) / "config.json").exists():
        raise UserError(
            f"{name} comes as an export alone, so it can't be trained further or run in torch: "
            "use `allennlp predict` on it, with no overrides, or train a model of your own"
        )
    return cache_folder() / "models" / f"{folder_of(name).name}-{recipe_of(name)['id']}-{form}"
