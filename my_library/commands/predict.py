"""`allennlp predict`, which for our predictors streams one clean line for each input."""

import argparse
import json
import os
import sys
from contextlib import ExitStack

from allennlp.commands import Subcommand
from allennlp.commands.predict import Predict, _get_predictor, _PredictManager

from my_library import corpora
from my_library.commands import _flags, _options
from my_library.errors import InputError, UserError
from my_library.io.pairs import FileOptions
from my_library.predictors.base import BATCH_SIZE, LinePredictor


@Subcommand.register("predict", exist_ok=True)
class _Predict(Predict):
    def add_subparser(self, parser: argparse._SubParsersAction) -> argparse.ArgumentParser:
        subparser = super().add_subparser(parser)
        subparser.add_argument(
            "--output-format",
            help="json (the default); query for a parser; for a gapping model tsv or brackets, "
            "text for a document, or conllu for a treebank",
        )
        subparser.add_argument(
            "--input-format",
            choices=("lines", "document", "conllu"),
            help="for a gapping model: a sentence a line (the default), running text, or CoNLL-U",
        )
        subparser._option_string_actions[
            "--batch-size"
        ].help = (
            f"the batch size (default = {BATCH_SIZE}; 1 for standard input and stock predictors)"
        )
        subparser.add_argument(
            "--ensemble",
            action="append",
            metavar="ARCHIVE",
            help="another parser to pool beams with; may be repeated",
        )
        _options.extend(subparser)
        subparser.set_defaults(func=_predict, batch_size=None)
        return subparser


def _check(args: argparse.Namespace) -> None:
    """Finds what it can before the model takes its time to load."""
    if args.silent and not args.output_file:
        raise UserError("--silent without --output-file would give no output")
    if args.batch_size is not None and args.batch_size < 1:
        raise UserError("--batch-size must be at least 1")
    if args.output_file and os.path.exists(args.output_file):
        source = corpora.locate(args.input_file)
        if source.exists() and source.samefile(args.output_file):
            raise UserError(f"--output-file would overwrite the input, {args.input_file}")


def _predict(args: argparse.Namespace) -> None:
    _check(args)
    _options.resolve(args)
    try:
        extra = dict(json.loads(args.predictor_args.strip() or "{}"))
    except (ValueError, TypeError):
        raise UserError("--predictor-args must be a JSON object") from None
    if args.output_format:
        extra["output_format"] = args.output_format
    if args.ensemble:
        args.predictor, extra["archives"] = "parser_ensemble", args.ensemble
        extra["overrides"] = _options.model_overrides(args)
    args.predictor_args = json.dumps(extra)
    predictor = _get_predictor(args)
    if isinstance(predictor, LinePredictor):
        write_predictions(predictor, args)
    else:
        _flags.refuse(args, "a stock predictor", "input_format", *FileOptions._fields)
        _PredictManager(
            predictor,
            args.input_file,
            args.output_file,
            args.batch_size or 1,
            not args.silent,
            args.use_dataset_reader,
            args.multitask_head,
        ).run()


def write_predictions(predictor: LinePredictor, args: argparse.Namespace) -> None:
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
