"""Predict with an exported model."""

import argparse

from my_library import load
from my_library.commands import _flags, _predicting


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive_file", metavar="folder", help="what `allennlp export` wrote")
    parser.add_argument("input_file", help="a file or a corpus name, or - for standard input")
    parser.add_argument("--output-file")
    parser.add_argument("--batch-size", type=int)
    parser.add_argument("--silent", action="store_true", help="print nothing to standard output")
    _predicting.add_formats(parser)
    _flags.add_model_options(parser)
    _flags.add_file_options(parser)


def run(args: argparse.Namespace) -> None:
    _predicting.check(args)
    _predicting.write_predictions(load(args.archive_file, **_flags.settings(args)), args)
