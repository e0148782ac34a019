"""Imports the bundled AllenNLP packages, adapting the modules that need it on the way."""

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Optional

from my_library.host import compatibility, extensions

_STOCK_FOLDER = Path(__file__).resolve().parents[1] / "_stock"
_STOCK_PACKAGES = ("allennlp", "allennlp_models")
_AFTER_IMPORT = {**compatibility.AFTER_IMPORT, **extensions.AFTER_IMPORT}


class _AdaptingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        with compatibility.stand_ins_for(self.name):
            super().exec_module(module)
        if self.name in _AFTER_IMPORT:
            _AFTER_IMPORT[self.name](module)


class _StockFinder:
    @staticmethod
    def find_spec(
        name: str, path: Optional[Sequence[str]], target: Optional[ModuleType] = None
    ) -> Optional[ModuleSpec]:
        if name.partition(".")[0] not in _STOCK_PACKAGES:
            return None
        spec = PathFinder.find_spec(name, path or [str(_STOCK_FOLDER)])
        if spec is not None and spec.origin is not None:
            spec.loader = _AdaptingLoader(name, spec.origin)
        return spec


def replace_with_stock(package: str) -> None:
    """Puts the released package in the place of the stand-in that is being imported."""
    if not (_STOCK_FOLDER / package).is_dir():
        raise ImportError(f"{package} is missing from {_STOCK_FOLDER}: reinstall my_library")
    if _StockFinder not in sys.meta_path:
        sys.meta_path.insert(0, _StockFinder)
    del sys.modules[package]
    importlib.import_module(package)
