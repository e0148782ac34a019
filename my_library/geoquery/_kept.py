"""Facts from a run's own copies of their files."""

import functools
from pathlib import Path
from typing import Optional, Union

from my_library.data import assets, sources
from my_library.data.lines import read_lines
from my_library.geoquery.facts import Facts


@functools.lru_cache(maxsize=4)
def _parse(paths: tuple[Path, ...], contents: tuple[bytes, ...], encoding: Optional[str]) -> Facts:
    return Facts.from_file(paths, encoding)


def _read_facts(paths: tuple[Path, ...], encoding: Optional[str] = None) -> Facts:
    if not all(path.is_file() for path in paths):  # a pipe can be read only once
        return Facts.from_file(paths, encoding)
    return _parse(paths, tuple(path.read_bytes() for path in paths), encoding)


def _copy_as_utf8(name: str, encoding: Optional[str], target: Path) -> None:
    lines = read_lines(sources.locate(name), encoding=encoding)
    target.write_text("".join(f"{line.text}\n" for line in lines), encoding="utf-8")


def kept_facts(
    folder: Optional[str], names: Union[str, list[str]], encoding: Optional[str]
) -> Facts:
    """The copies are made on first use. A run's components all share the one object."""
    names = [names] if isinstance(names, str) else names
    if folder is None:
        return _read_facts(tuple(map(sources.locate, names)), encoding)
    paths = tuple(assets.asset_path(folder, "facts", name) for name in names)
    if not all(path.exists() for path in paths):
        # A fault should be reported in the user's file, and not in our copy.
        Facts.from_file(names, encoding)
        for name, path in zip(names, paths, strict=True):
            assets.keep(path, functools.partial(_copy_as_utf8, name, encoding))
    return _read_facts(paths)
