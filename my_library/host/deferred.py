"""Puts off the slow imports of a few stock modules, which every command would wait for."""

import pkgutil
import sys
from types import SimpleNamespace
from typing import Any


class _Deferred:
    """A module or a class, for code that only reads its attributes."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(pkgutil.resolve_name(self._path), name)


_STATISTICS = _Deferred("scipy.stats")
_NLTK = SimpleNamespace(Tree=_Deferred("nltk:Tree"))
_STAND_INS: dict[str, dict[str, Any]] = {
    "allennlp.training.metrics.auc": {
        "sklearn": SimpleNamespace(metrics=_Deferred("sklearn.metrics"))
    },
    "allennlp.training.metrics.evalb_bracketing_scorer": {"nltk": _NLTK},
    "allennlp.training.metrics.spearman_correlation": {
        "scipy": SimpleNamespace(stats=_STATISTICS),
        "scipy.stats": _STATISTICS,
    },
    "allennlp_models.common.ontonotes": {"nltk": _NLTK},
}


def modules_for(module_name: str) -> dict[str, Any]:
    """Stand-ins for those of its slow imports that nothing has imported yet."""
    return {k: v for k, v in _STAND_INS.get(module_name, {}).items() if k not in sys.modules}
