"""The options of every command that runs a trained model."""

import argparse
import json

import torch
from allennlp.common.params import parse_overrides

CUDA_HELP = "the GPU to use, or -1 for the CPU (default: the first GPU, if there is one)"


def add_precision(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--precision",
        choices=["float32", "bfloat16", "int8"],
        help="what the encoder multiplies in on a CPU (default: the model's own, float32)",
    )


def extend(stock_parser: argparse.ArgumentParser) -> None:
    add_precision(stock_parser)
    stock_parser._option_string_actions["--cuda-device"].help = CUDA_HELP
    stock_parser.set_defaults(cuda_device=None)


def resolve(args: argparse.Namespace) -> None:
    """Turns them into the stock commands' `cuda_device` and `overrides`."""
    if args.cuda_device is None:
        args.cuda_device = 0 if torch.cuda.is_available() else -1
    if args.precision:
        overrides = {**parse_overrides(args.overrides), "model.precision": args.precision}
        args.overrides = json.dumps(overrides)
