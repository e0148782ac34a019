"""The models that come with the package, which are named as in `pretrained:sql`."""

import json
from pathlib import Path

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


def cached(name: str, form: str) -> Path:
    """Where the model is kept once it is ready to run, as a "run" or as an "export"."""
    return cache_folder() / "models" / f"{folder_of(name).name}-{recipe_of(name)['id']}-{form}"
