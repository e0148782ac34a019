"""Rank unlabelled questions by how much a parser would gain from their labels."""

import argparse
import itertools
import json
import sys

from allennlp.predictors import Predictor

from my_library.commands import _flags, _options
from my_library.errors import InputError, UserError
from my_library.predictors.base import BATCH_SIZE
from my_library.predictors.semantic_parser import SemanticParserPredictor


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", help="a parser")
    parser.add_argument("questions", help="a file of questions, or - for standard input")
    parser.add_argument("--count", type=int, help="print only this many (default: all)")
    parser.add_argument("--cuda-device", type=int, help=_flags.CUDA_HELP)
    _flags.add_model_options(parser)
    _flags.add_file_options(parser)
    parser.set_defaults(overrides="")


def run(args: argparse.Namespace) -> None:
    if args.count is not None and args.count < 1:
        raise UserError("--count must be at least 1")
    _options.resolve(args)
    parser = Predictor.from_path(
        args.archive, cuda_device=args.cuda_device, overrides=args.overrides
    )
    if not isinstance(parser, SemanticParserPredictor):
        raise UserError(f"{args.archive} is not a semantic parser")
    lines, load = parser._open(args.questions, _flags.file_options(args))
    results = list(parser._predict_lines(lines, load, BATCH_SIZE))
    if not results:
        raise InputError(f"{args.questions}: there is no input")
    errors = [each["error"] for each in results if "question" not in each]
    for error in errors:
        print(f"error: {error}", file=sys.stderr)
    ranked = parser._by_worth([each for each in results if "question" in each])
    for result in itertools.islice(ranked, args.count):
        print(json.dumps(result, ensure_ascii=False))
    if errors:
        sys.exit(1)
