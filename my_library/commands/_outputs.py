"""Keeps a command from writing over anything that it reads, under any name."""

import argparse
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from my_library.data import sources
from my_library.errors import UserError

_OUTPUTS = ("output_file", "predictions_output_file", "output_path")
_NOT_FILES = ("func", "output_format", "input_format", "precision", "predictor", "encoding")
# What a model's folder holds, and SQLite beside a database.
_PARTS = "*.th *.onnx *.weights *.tar.gz *.safetensors config.json export.json tokenizer.json"
_PARTS += " meta.json metrics.json metrics_epoch_*.json vocabulary/* assets/**/*"
_COMPANIONS = ("", "-wal", "-shm", "-journal", ".wal")


def _names(value: Any) -> Iterator[str]:
    """Each name that an argument may hold: alone, in a list with commas, or quoted in JSON."""
    if isinstance(value, list | tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _names(each)
    elif isinstance(value, str | Path):
        text = str(value)
        yield from {text, *text.split(","), *re.findall(r"""["']([^"']+)["']""", text)}


def _files(name: str) -> list[Any]:
    with suppress(UserError, OSError, ValueError):  # it is no file's name
        if name == "-":
            return [sys.stdin.fileno()]
        path = sources.locate(name)
        parts = [file for pattern in _PARTS.split() for file in path.glob(pattern)]
        return [*parts, *(f"{path}{ending}" for ending in _COMPANIONS)]
    return []


def check(args: argparse.Namespace, also_read: Any = ()) -> None:
    given = vars(args)
    inputs = [value for name, value in given.items() if name not in _OUTPUTS + _NOT_FILES]
    # Every file of a folder that is the database may be a table.
    if os.path.isdir(given.get("database") or ""):
        inputs += map(str, Path(given["database"]).glob("*.*"))
    for output in filter(os.path.isfile, _names([given.get(name) for name in _OUTPUTS])):
        for name in _names([inputs, also_read]):
            if any(os.path.exists(f) and os.path.samefile(f, output) for f in _files(name)):
                source = "standard input" if name == "-" else name
                raise UserError(f"writing {output} would overwrite the input, {source}")
