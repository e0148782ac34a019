"""The options of every command that runs a trained model."""

import argparse
import json
from typing import Any

import torch
from allennlp.common.params import parse_overrides

from my_library.commands import _flags
from my_library.errors import UserError

CUDA_HELP = "the GPU to use, or -1 for the CPU (default: the first GPU, if there is one)"


def add_model_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--precision",
        choices=["float32", "bfloat16", "int8"],
        help="what the encoder multiplies in on a CPU (default: the model's own, float32)",
    )
    parser.add_argument(
        "--min-accuracy",
        type=float,
        metavar="SHARE",
        help="abstain so that this share of the other answers is right, such as 0.95",
    )
    _flags.add_language_flags(parser, at_prediction=True)


def extend(stock_parser: argparse.ArgumentParser) -> None:
    add_model_options(stock_parser)
    _flags.add_file_options(stock_parser)
    stock_parser._option_string_actions["--cuda-device"].help = CUDA_HELP
    stock_parser.set_defaults(cuda_device=None)


def add_overrides(args: argparse.Namespace, overrides: dict[str, Any]) -> None:
    try:
        if overrides:
            args.overrides = json.dumps({**parse_overrides(args.overrides), **overrides})
    except (RuntimeError, TypeError) as error:
        raise UserError(f"--overrides: {error}") from None


def model_overrides(args: argparse.Namespace) -> dict[str, Any]:
    given = {"model.precision": args.precision, "model.min_accuracy": args.min_accuracy}
    return {k: v for k, v in given.items() if v is not None} | _flags.language_settings(args)


def resolve(args: argparse.Namespace) -> None:
    """Turns them into the stock commands' `cuda_device` and `overrides`."""
    if args.cuda_device is None:
        args.cuda_device = 0 if torch.cuda.is_available() else -1
    add_overrides(args, model_overrides(args))
