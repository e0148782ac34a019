"""What commands do alike with an archive and with an export. It needs no torch."""

import argparse
import os
import sys
from contextlib import ExitStack
from typing import Any

from my_library import corpora
from my_library.commands import _flags
from my_library.errors import InputError, UserError
from my_library.inference.records import BATCH_SIZE, Records


def add_formats(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output-format",
        help="json (the default); query for a parser; for a gapping model tsv or brackets, "
        "text for a document, or conllu for a treebank",
    )
    parser.add_argument(
        "--input-format",
        choices=("lines", "document", "conllu"),
        help="for a gapping model: a sentence a line (the default), running text, or CoNLL-U",
    )


def check(args: argparse.Namespace) -> None:
    """Finds what it can before the model takes its time to load."""
    if args.silent and not args.output_file:
        raise UserError("--silent without --output-file would give no output")
    if args.batch_size is not None and args.batch_size < 1:
        raise UserError("--batch-size must be at least 1")
    if args.output_file and os.path.exists(args.output_file):
        source = corpora.locate(args.input_file)
        if source.exists() and source.samefile(args.output_file):
            raise UserError(f"--output-file would overwrite the input, {args.input_file}")


def load_export(folder: str, settings: dict[str, Any]) -> Records:
    from my_library.runtime import load  # here, so that other commands don't wait for it

    if "precision" in settings:
        raise UserError("an export has its own precision: give --precision to `allennlp export`")
    return load(folder, **settings)


def write_predictions(predictor: Records, args: argparse.Namespace) -> None:
    batch_size = args.batch_size or (1 if args.input_file == "-" else BATCH_SIZE)
    options, input_format = _flags.file_options(args), getattr(args, "input_format", None)
    count = failures = 0
    with ExitStack() as stack:
        streams = [] if args.silent else [sys.stdout]
        for text, error in predictor._write(args.input_file, options, batch_size, input_format):
            # Opened late, so that an input that can't be read leaves an old output as it was.
            if count == 0 and args.output_file:
                file = open(args.output_file, "w", encoding="utf-8", newline="")  # noqa: SIM115
                streams.append(stack.enter_context(file))
            text = (predictor._header() if count == 0 else "") + text
            for stream in streams:
                print(text, end="", file=stream, flush=True)
            count += 1
            if error:
                failures += 1
                print(f"error: {error}", file=sys.stderr)
    if count == 0:
        raise InputError(f"{args.input_file}: there is no input")
    if failures:
        sys.exit(1)
