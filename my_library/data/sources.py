"""Turns a name such as `corpus:part` into a file and a choice of its rows. Any other is a path."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Optional, TypeVar, Union

FilePath = Union[str, PathLike]
_Row = TypeVar("_Row")


class Source(NamedTuple):
    locate: Callable[[], Path]
    # Given the number of rows in the file, the indices of those that the name stands for.
    select: Optional[Callable[[int], Iterable[int]]] = None
    about: Mapping[str, Any] = {}  # what a page can say of the data


_SCHEMES: dict[str, Callable[[str], Source]] = {}


def register_scheme(scheme: str, resolve: Callable[[str], Source]) -> None:
    """`resolve` is given each whole name that starts with the scheme and a colon."""
    _SCHEMES[scheme] = resolve


def _resolve(name: FilePath) -> Source:
    scheme, colon, _ = str(name).partition(":")
    return (
        _SCHEMES[scheme](str(name)) if colon and scheme in _SCHEMES else Source(lambda: Path(name))
    )


def locate(name: FilePath) -> Path:
    """The file for a name. A corpus is downloaded if need be."""
    return _resolve(name).locate()


def about(name: FilePath) -> dict[str, Any]:
    return dict(_resolve(name).about)


def select_rows(name: FilePath, rows: Iterable[_Row]) -> Iterable[_Row]:
    """Of all the rows in the file that `locate(name)` gives, those that the name stands for."""
    select = _resolve(name).select
    if select is None:
        return rows
    every = list(rows)
    return [every[index] for index in select(len(every))]


def _part_of_file(name: str) -> Source:
    """`held_out:NAME` is every sixth row, since files are often sorted. `fit:NAME` is the rest."""
    part, _, whole = name.partition(":")

    def select(total: int) -> list[int]:
        indices = enumerate(select_rows(whole, range(total)))
        return [index for place, index in indices if (place % 6 == 5) == (part == "held_out")]

    return Source(lambda: locate(whole), select)


register_scheme("fit", _part_of_file)
register_scheme("held_out", _part_of_file)
