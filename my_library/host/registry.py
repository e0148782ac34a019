"""Registers components when a name is first looked up, instead of importing everything."""

import functools
import importlib
import logging
import os
import pkgutil
import sys
from types import ModuleType
from typing import Any

logger = logging.getLogger(__name__)

_COMPONENT_PACKAGES = ("dataset_readers", "modules", "metrics", "models", "predictors", "training")
# These register nothing, and some download data or need an extra on import.
_SKIPPED_STOCK_MODULES = ("_", "test", "tools", "sanity_checks", "task_checklists")


def _import_tree(name: str, skipped: tuple[str, ...] = ()) -> None:
    module = importlib.import_module(name)
    for child in pkgutil.iter_modules(getattr(module, "__path__", [])):
        if not child.name.startswith(skipped):
            _import_tree(f"{name}.{child.name}", skipped)


@functools.cache
def _register_ours() -> None:
    for package in _COMPONENT_PACKAGES:
        _import_tree(f"my_library.{package}")


@functools.cache
def _register_stock() -> None:
    for package in ("allennlp", "allennlp_models"):
        _import_tree(package, _SKIPPED_STOCK_MODULES)


def extend_registrable(module: ModuleType) -> None:
    registrable = module.Registrable
    stock_resolve = registrable.resolve_class_name.__func__
    stock_from_params = registrable.from_params.__func__

    def find(base: Any, name: Any) -> None:
        if isinstance(name, str) and "." not in name:
            for register in (_register_ours, _register_stock):
                if name not in registrable._registry.get(base, ()):
                    register()

    @functools.wraps(stock_resolve)
    def resolve_class_name(cls: Any, name: str) -> Any:
        find(cls, name)
        return stock_resolve(cls, name)

    @functools.wraps(stock_from_params)
    def from_params(
        cls: Any,
        params: Any,
        constructor_to_call: Any = None,
        constructor_to_inspect: Any = None,
        **extras: Any,
    ) -> Any:
        if constructor_to_call is None:
            fields = getattr(params, "params", None)
            find(cls, fields.get("type") if isinstance(fields, dict) else params)
        return stock_from_params(cls, params, constructor_to_call, constructor_to_inspect, **extras)

    registrable.resolve_class_name = classmethod(resolve_class_name)
    registrable.from_params = classmethod(from_params)


def extend_plugins(module: ModuleType) -> None:
    def import_plugins() -> None:
        """Imports our components and the plugins that the user has declared."""
        _register_ours()
        if os.getcwd() not in sys.path:
            sys.path.append(os.getcwd())
        for name in module.discover_plugins():
            try:
                importlib.import_module(name)
            except ModuleNotFoundError as error:
                logger.error("Plugin %s could not be loaded: %s", name, error)

    vars(module)["import_plugins"] = import_plugins
