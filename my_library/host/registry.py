"""Registers components when a name is first looked up, instead of importing everything."""

import functools
import importlib
import logging
import os
import pkgutil
import sys
from contextlib import suppress
from types import ModuleType
from typing import Any

from my_library.errors import UserError

logger = logging.getLogger(__name__)

_COMPONENT_PACKAGES = (
    "modules",
    "components",
    "parsing.components",
    "gapping.components",
    "training",
)
# These register nothing, and some download data or need an extra on import.
_SKIPPED_STOCK_MODULES = ("_", "test", "tools", "sanity_checks", "task_checklists")
_OWN_PACKAGES = ("allennlp", "allennlp_models", "my_library")
# Every dotted string in the config of an archive that this process has opened.
_DISTRUSTED: set[str] = set()


def _is_own(module_name: str) -> bool:
    return module_name.partition(".")[0] in _OWN_PACKAGES


def distrust(name: str) -> None:
    if "." in name:
        _DISTRUSTED.add(name)


def _refuse_code(base: type, name: str) -> None:
    """AllenNLP would import a dotted name and call it, whatever it is."""
    module, _, attribute = name.rpartition(".")
    if _is_own(module) and "__main__" not in module:
        with suppress(ImportError):
            importlib.import_module(module)
    found = getattr(sys.modules.get(module), attribute, None)
    is_component = isinstance(found, type) and hasattr(found, "from_params")
    if not is_component or (_is_own(module) and not issubclass(found, base)):  # type: ignore[arg-type]
        raise UserError(
            f"the archive's config names {name}, which is no component that is loaded: "
            "if you trust it, name its module with --include-package"
        )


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
    stock_register = registrable.register.__func__
    stock_list = registrable.list_available.__func__
    stock_from_params = registrable.from_params.__func__

    def find(base: Any, name: Any) -> None:
        if isinstance(name, str) and "." not in name:
            for register_all in (_register_ours, _register_stock):
                if name not in registrable._registry.get(base, ()):
                    register_all()

    @functools.wraps(stock_resolve)
    def resolve_class_name(cls: Any, name: str) -> Any:
        find(cls, name)
        if name in _DISTRUSTED and name not in registrable._registry.get(cls, ()):
            _refuse_code(cls, name)
        return stock_resolve(cls, name)

    @functools.wraps(stock_register)
    def register(cls: Any, name: str, constructor: Any = None, exist_ok: bool = False) -> Any:
        def add(subclass: Any) -> Any:
            # These register late, and a user's class that took the name meant to replace them.
            taken = registrable._registry[cls].get(name)
            if taken and _is_own(subclass.__module__) and not _is_own(taken[0].__module__):
                return subclass
            return stock_register(cls, name, constructor, exist_ok)(subclass)

        return add

    @functools.wraps(stock_list)
    def list_available(cls: Any) -> Any:
        # AllenNLP itself asks only to check one name, which `find` has seen to.
        if not _is_own(sys._getframe(1).f_globals.get("__name__", "")):
            _register_ours()
            _register_stock()
        return stock_list(cls)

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
    registrable.register = classmethod(register)
    registrable.list_available = classmethod(list_available)
    registrable.from_params = classmethod(from_params)


def extend_importing(module: ModuleType) -> None:
    stock_import = module.import_module_and_submodules

    @functools.wraps(stock_import)
    def import_module_and_submodules(package_name: str, exclude: Any = None) -> None:
        # Some of our modules need extras, and none of those registers anything.
        if package_name == "my_library":
            _register_ours()
        else:
            stock_import(package_name, exclude)

    vars(module)["import_module_and_submodules"] = import_module_and_submodules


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
