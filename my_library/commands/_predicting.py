"""What commands do alike with an archive and with an export. It needs no torch."""

import argparse
import sys
from contextlib import ExitStack

from my_library.commands import _flags, _outputs
from my_library.common.records import BATCH_SIZE, Job, Task
from my_library.errors import InputError, UserError


def add_formats(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output-format",
        help="json (the default); query for a parser; for a gapping model tsv or brackets, "
        "text or diff for a document, or conllu for a treebank",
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
    _outputs.check(args)


def write_predictions(task: Task, args: argparse.Namespace, output_format: str = "json") -> None:
    batch_size = args.batch_size or (1 if args.input_file == "-" else BATCH_SIZE)
    formats = args.input_format, args.output_format or output_format
    job = Job(args.input_file, _flags.file_options(args), batch_size, *formats)
    count = failures = 0
    with ExitStack() as stack:
        streams = [] if args.silent else [sys.stdout]
        for text, error, remark in task.predict_file(job):
            # Opened late, so that an input that can't be read leaves an old output as it was.
            if count == 0 and args.output_file:
                file = open(args.output_file, "w", encoding="utf-8", newline="")  # noqa: SIM115
                streams.append(stack.enter_context(file))
            for stream in streams:
                print(text, end="", file=stream, flush=True)
            count += 1
            if remark:
                print(remark, file=sys.stderr)
            if error:
                failures += 1
                print(f"error: {error}", file=sys.stderr)
    if count == 0:
        raise InputError(f"{args.input_file}: there is no input")
    if failures:
        sys.exit(1)
