"""Runs the models that `allennlp export` writes, with no torch, transformers or AllenNLP."""

from pathlib import Path
from typing import Any, Optional

from my_library.data import shipped
from my_library.data.sources import FilePath
from my_library.errors import FlagError, UserError
from my_library.languages.registry import language_class
from my_library.runtime import folders
from my_library.runtime.assembling import prepared

__all__ = ["load"]


def _taken(manifest: dict[str, Any]) -> set[str]:
    languages = [language_class(name) for name, _ in manifest.get("languages", ())]
    flags = {name for each in languages for name, flag in each.flags.items() if flag.at_prediction}
    return flags.union(*(each.settings_at_prediction for each in languages))


def _prepared(name: str) -> Path:
    if shipped.recipe_of(name).get("task") != folders.GAPPING:
        return prepared(name)
    from my_library.runtime.assembling_tagger import prepared_tagger

    return prepared_tagger(name)


def load(
    folder: FilePath,
    *,
    min_accuracy: Optional[float] = None,
    beam_margin: Optional[float] = None,
    first_pass: Optional[bool] = None,
    min_confidence: Optional[float] = None,
    threads: Optional[int] = None,
    **settings: Any,
) -> Any:
    """A model with `predict`, `predict_json` and `predict_batch_json`. Threads can share it.

    `min_accuracy` is the share of its answers that should be right when it doesn't abstain.
    `beam_margin` drops a parser's hypotheses that are this far below the best, to save time.
    `first_pass` has a gapping model skip the sentences that can hardly have a gap.
    `min_confidence` is the confidence below which a gapping model leaves a gap alone.
    `threads` are those of one prediction: by default `OMP_NUM_THREADS`, or one for each core.
    `settings` are what its language needs and an export doesn't keep, such as `database`.
    """
    path = _prepared(str(folder)) if shipped.is_named(folder) else Path(folder).absolute()
    manifest = folders.read_manifest(path)
    own = {"min_accuracy": min_accuracy, "beam_margin": beam_margin, "first_pass": first_pass}
    own["min_confidence"] = min_confidence
    own, given = ({k: v for k, v in each.items() if v is not None} for each in (own, settings))
    if "precision" in given:
        raise UserError("an export has its own precision: give --precision to `allennlp export`")
    if unknown := (own.keys() - manifest["settings"]) | (given.keys() - _taken(manifest)):
        raise FlagError(min(unknown))
    manifest["settings"] |= own
    # Each task has libraries of its own, which the other shouldn't need.
    if manifest["task"] == folders.GAPPING:
        from my_library.runtime._tagger import load_tagger

        return load_tagger(path, manifest, threads)
    from my_library.runtime._parser import load_parser

    return load_parser(path, manifest, threads, given)
