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

from my_library.data.passwords import without_passwords
from my_library.data.writing import written_whole
from my_library.errors import FlagError
from my_library.languages import Language
from my_library.languages.registry import all_flags, language_class, setting_names

_PACKAGE = Path(__file__).resolve().parents[1]
# By the config, since the model's class can't be imported before the archive is checked.
_NEEDS_PART = {
    "beam_margin": "decoder",
    "first_pass": "text_field_embedder",
    "min_confidence": "text_field_embedder",
}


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


def of_archive(path: Path, overrides: Any) -> Any:
    """What an archive doesn't keep, such as a database, comes from the overrides or not at all."""
    from allennlp.common.checks import ConfigurationError
    from allennlp.common.params import Params, parse_overrides, with_overrides

    fields = json.loads(path.read_bytes())
    try:
        given = dict(overrides) if isinstance(overrides, dict) else parse_overrides(overrides)
        give_to_language(fields, given)
        return Params(with_overrides(fields, given))
    except (RuntimeError, ValueError) as error:
        raise ConfigurationError(f"--overrides: {str(error).strip()}") from None


def give_to_language(fields: dict[str, Any], overrides: dict[str, Any], keep: bool = False) -> None:
    """Moves a language's settings from the overrides to each component that has that language."""
    model = fields.get("model") or {}
    takes_settings = isinstance(model, dict) and model.get("language_settings") is not None
    language = language_class(model["target_language"]) if takes_settings else Language
    if not keep:
        unkept = (name for name, flag in language.flags.items() if flag.at_prediction)
        overrides.update({name: overrides.get(name) for name in unkept})
    own = setting_names(language) if takes_settings else set()
    for name in overrides.keys() & (own | all_flags(at_prediction=True).keys()):
        value = overrides.pop(name)
        if name not in own and value is not None:
            raise FlagError(name)
        for part in ("model", "dataset_reader", "validation_dataset_reader") if name in own else ():
            if (fields.get(part) or {}).get("language_settings") is not None:
                is_text = isinstance(value, str | Path)
                fields[part]["language_settings"][name] = (
                    without_passwords(str(value)) if is_text else value
                )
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
            fields = module.with_overrides(fields, overrides) if overrides else fields
            if "after_overrides" in hidden:
                fields = evaluate(f"({configured}).after_overrides({json.dumps(fields)})")
            return cls(json.loads(without_passwords(json.dumps(fields))))
        except (RuntimeError, ValueError) as error:
            cause = without_passwords(str(error).strip())
            raise module.ConfigurationError(f"{params_file}: {cause}") from None

    stock_to_file = module.Params.to_file

    @functools.wraps(stock_to_file)
    def to_file(params: Any, params_file: Any, *arguments: Any, **options: Any) -> None:
        with written_whole(params_file, concurrent=True) as partial:
            stock_to_file(params, partial, *arguments, **options)

    module.Params.to_file = to_file
    module.Params.from_file = classmethod(from_file)
