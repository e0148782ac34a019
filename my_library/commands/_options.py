"""The options of every command that runs a trained model."""

import argparse
import json
from typing import Any

from allennlp.common.params import parse_overrides

from my_library.commands import _flags
from my_library.components.predictor import as_overrides, default_device
from my_library.errors import UserError


def extend(stock_parser: argparse.ArgumentParser) -> None:
    _flags.add_model_options(stock_parser)
    _flags.add_file_options(stock_parser)
    stock_parser._option_string_actions["--cuda-device"].help = _flags.CUDA_HELP
    stock_parser.set_defaults(cuda_device=None)


def add_overrides(args: argparse.Namespace, overrides: dict[str, Any]) -> None:
    try:
        if overrides:
            args.overrides = json.dumps({**parse_overrides(args.overrides), **overrides})
    except (RuntimeError, TypeError) as error:
        raise UserError(f"--overrides: {error}") from None


def resolve(args: argparse.Namespace) -> None:
    """Turns them into the stock commands' `cuda_device` and `overrides`."""
    args.cuda_device = default_device(args.cuda_device)
    add_overrides(args, as_overrides(_flags.settings(args)))
