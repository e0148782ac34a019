"""Finds languages by name."""

import functools
import importlib
import inspect
from collections.abc import Callable, Mapping
from typing import Any, Optional, TypeVar

from my_library.errors import SettingError, UserError
from my_library.languages.base import Flag, Language

# What `execute` and the parser mean when they are told no language.
DEFAULT_LANGUAGE = "prolog"

_Class = TypeVar("_Class", bound=type[Language])
_LANGUAGES: dict[str, type[Language]] = {}


def register(name: str, *aliases: str) -> Callable[[_Class], _Class]:
    """A class decorator, which lets configs and commands name a language."""

    def add(language: _Class) -> _Class:
        for each in (name, *aliases):
            if each in _LANGUAGES:
                raise UserError(f"a language is already named {each}")
            _LANGUAGES[each] = language
        language.name = name
        return language

    return add


@functools.cache
def _import_ours() -> None:
    for package in ("geoquery", "geoquery.funql", "sql", "text_pairs"):
        importlib.import_module(f"my_library.{package}.language")


def language_names() -> list[str]:
    """Every registered language, without its aliases."""
    _import_ours()
    return sorted({language.name for language in _LANGUAGES.values()})


def language_class(name: str) -> type[Language]:
    _import_ours()
    if name not in _LANGUAGES:
        raise UserError(
            f"no language is named {name}: the names are {', '.join(language_names())}. "
            "For one of your own, add --include-package"
        )
    return _LANGUAGES[name]


def setting_names(language: type[Language]) -> set[str]:
    return inspect.signature(language).parameters.keys() - {"folder"}


def all_flags(at_prediction: bool = False) -> dict[str, Flag]:
    """The flags of every language, or only those that a trained model takes."""
    flags = (item for name in language_names() for item in _LANGUAGES[name].flags.items())
    return {name: flag for name, flag in flags if flag.at_prediction or not at_prediction}


def create_language(
    name: str, settings: Optional[Mapping[str, Any]] = None, folder: Optional[str] = None
) -> Language:
    """`folder` is the run's, where a language keeps its files. A setting of `None` is left out."""
    language = language_class(name)
    given = {key: value for key, value in (settings or {}).items() if value is not None}
    if unknown := sorted(given.keys() - setting_names(language)):
        raise SettingError(f"the {language.name} language has no setting {unknown[0]}")
    return language(folder=folder, **given)
