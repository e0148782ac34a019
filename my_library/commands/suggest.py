"""Rank unlabelled questions by how much a parser would gain from their labels."""

import argparse
import itertools
import json
import sys

from my_library import load
from my_library.commands import _flags
from my_library.common.records import Job
from my_library.errors import InputError, UserError
from my_library.parsing.parser import Parser


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", help="a parser")
    parser.add_argument("questions", help="a file of questions, or - for standard input")
    parser.add_argument("--count", type=int, help="print only this many (default: all)")
    parser.add_argument("--cuda-device", type=int, help=_flags.CUDA_HELP)
    _flags.add_model_options(parser)
    _flags.add_file_options(parser)


def run(args: argparse.Namespace) -> None:
    if args.count is not None and args.count < 1:
        raise UserError("--count must be at least 1")
    parser = load(args.archive, cuda_device=args.cuda_device, **_flags.settings(args))
    if not isinstance(parser, Parser):
        raise UserError(f"{args.archive} is not a semantic parser")
    job = Job(args.questions, _flags.file_options(args))
    results = [record for _, record in parser.records_of_file(job)]
    if not results:
        raise InputError(f"{args.questions}: there is no input")
    errors = [each["error"] for each in results if "question" not in each]
    for error in errors:
        print(f"error: {error}", file=sys.stderr)
    ranked = parser.by_worth([each for each in results if "question" in each])
    for result in itertools.islice(ranked, args.count):
        print(json.dumps(result, ensure_ascii=False))
    if errors:
        sys.exit(1)
