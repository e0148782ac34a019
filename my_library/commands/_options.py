"""The options of every command that runs a trained model."""

import argparse
import json
from typing import Any

import torch
from allennlp.common.params import parse_overrides

from my_library.commands import _flags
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


def model_overrides(args: argparse.Namespace) -> dict[str, Any]:
    given = {f"model.{name}": value for name, value in _flags.model_settings(args).items()}
    return given | _flags.language_settings(args)


def device(args: argparse.Namespace) -> int:
    default = 0 if torch.cuda.is_available() else -1
    return default if args.cuda_device is None else args.cuda_device


def resolve(args: argparse.Namespace) -> None:
    """Turns them into the stock commands' `cuda_device` and `overrides`."""
    args.cuda_device = device(args)
    add_overrides(args, model_overrides(args))
