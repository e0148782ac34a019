"""Finds packaged configs, and applies overrides to a config's settings.

A setting is a hidden top-level field (`name:: value`). Stock overrides apply after jsonnet has
run, so nothing that depends on a value follows it. A setting is replaced before. A hidden
function `after_overrides(config)` has the last word, for what depends on other overrides.
"""

import functools
import json
import os
from pathlib import Path
from types import ModuleType
from typing import Any, Optional

from my_library.errors import FlagError
from my_library.io import assets
from my_library.languages.registry import all_flags, language_class

_PACKAGE = Path(__file__).resolve().parents[1]
# By the config, since the model's class can't be imported before the archive is checked.
_NEEDS_PART = {"beam_margin": "decoder", "first_pass": "text_field_embedder"}


def _locate(config: str) -> str:
    path = Path(config)
    if not path.exists() and path.parts[:1] == ("jsonnet",):
        # The first is in an installed wheel, the second in a checkout.
        for folder in (_PACKAGE / "_jsonnet", _PACKAGE.parent / "jsonnet"):
            packaged = folder.joinpath(*path.parts[1:])
            if packaged.is_file():
                return str(packaged)
    return config


def _import_file(folder: str, name: str) -> tuple[str, bytes]:
    """Resolves a jsonnet import beside its importer, else among the packaged configs."""
    path = Path(folder, name)
    if not path.is_file():
        path = Path(_locate(name))
    return str(path), path.read_bytes()


def _give_to_language(fields: dict[str, Any], overrides: dict[str, Any]) -> None:
    """What an archive doesn't keep, such as a database, comes from the overrides or not at all."""
    model = fields.get("model") or {}
    takes_settings = isinstance(model, dict) and model.get("language_settings") is not None
    flags = language_class(model["target_language"]).flags if takes_settings else {}
    for name in all_flags(at_prediction=True):
        value = overrides.pop(name, None)
        if name in flags:
            for part in ("model", "dataset_reader", "validation_dataset_reader"):
                if (fields.get(part) or {}).get("language_settings") is not None:
                    fields[part]["language_settings"][name] = value
        elif value is not None:
            raise FlagError(name)
    for name, part in _NEEDS_PART.items():
        if f"model.{name}" in overrides and part not in model:
            raise FlagError(name)


def extend_params(module: ModuleType) -> None:
    stock_from_file = module.Params.from_file.__func__

    @functools.wraps(stock_from_file)
    def from_file(
        cls: Any, params_file: Any, params_overrides: Any = "", ext_vars: Optional[dict] = None
    ) -> Any:
        path = os.path.abspath(module.cached_path(_locate(os.fspath(params_file))))
        variables = {**module._environment_variables(), **(ext_vars or {})}

        def evaluate(code: str) -> Any:
            return json.loads(
                module.evaluate_snippet("", code, ext_vars=variables, import_callback=_import_file)
            )

        if isinstance(params_overrides, dict):
            params_overrides = json.dumps(params_overrides)
        config = f"(import {json.dumps(path, ensure_ascii=False)})"
        try:
            # All at once, since each evaluation takes a tenth of a second to start.
            overrides, hidden, fields = evaluate(
                f"""local given = {params_overrides or "{}"}\n;
                local config = {config};
                local names = std.setDiff(std.objectFieldsAll(config), std.objectFields(config));
                local settings = {{[n]: given[n] for n in names if std.objectHas(given, n)}};
                if std.isObject(given) then [given, names, config + settings]
                else [given, [], null]"""
            )
            if not isinstance(overrides, dict):
                raise ValueError("overrides must be a JSON object")
            settings = {name: overrides.pop(name) for name in hidden if name in overrides}
            configured = f"{config} + {json.dumps(settings)}"
            if assets.is_loading():
                _give_to_language(fields, overrides)
            fields = module.with_overrides(fields, overrides) if overrides else fields
            if "after_overrides" in hidden:
                fields = evaluate(f"({configured}).after_overrides({json.dumps(fields)})")
            return cls(fields)
        except (RuntimeError, ValueError) as error:
            raise module.ConfigurationError(f"{params_file}: {str(error).strip()}") from None

    module.Params.from_file = classmethod(from_file)
