"""Ask a database a question in English, or many at a prompt."""

import argparse
import shutil
import sys
import tempfile
from typing import Any

from my_library import load
from my_library.commands import _flags, terminal
from my_library.common.records import JsonDict, as_json_line, is_failure
from my_library.data.lines import read_lines
from my_library.errors import UserError
from my_library.languages.registry import all_flags

DEFAULT_MODEL = "pretrained:sql"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("database", help=all_flags()["database"].help)
    parser.add_argument("question", nargs="?", help="without one, questions are read as you type")
    parser.add_argument("--model", default=DEFAULT_MODEL, help="another parser, or its export")
    parser.add_argument("--output-format", choices=("table", "json", "csv"), default="table")
    parser.add_argument(
        "--choose",
        type=int,
        metavar="NUMBER",
        help="answer with this one of the question's choices",
    )
    _flags.add_model_options(parser)


def _print(parser: Any, record: JsonDict, output_format: str) -> bool:
    """Gives whether the output can be used as it is."""
    if output_format == "json":
        print(as_json_line(record), end="", flush=True)
        return "error" not in record
    text = terminal.shown(record, list(parser.language.source.schema.tables))
    if output_format == "table":
        print(text, flush=True)
    elif "answer" in record:
        # By way of a file, so that a slow reader doesn't hold the database, or get half an answer.
        with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as spool:
            parser.workbench.write_csv(record["query"], spool)
            spool.seek(0)
            shutil.copyfileobj(spool, sys.stdout)
    else:
        print(text, file=sys.stderr)
    return "error" not in record and (output_format == "table" or "answer" in record)


def _one(parser: Any, args: argparse.Namespace) -> bool:
    record = parser.predict_json({"question": args.question, "choices": args.choose is not None})
    if args.choose is not None:
        if not 1 <= args.choose <= len(record["choices"]):
            raise UserError(f"--choose {args.choose}: there are {len(record['choices'])} choices")
        record = parser.choose(record, args.choose - 1)
    is_usable = _print(parser, record, args.output_format)
    if record["abstained"] and record.get("choices") and args.output_format != "json":
        print("To make a choice, ask again with --choose NUMBER.", file=sys.stderr)
    return is_usable


def _piped(parser: Any, output_format: str) -> bool:
    """Each question stands alone, so that its answer doesn't depend on the order of a list."""
    is_clean = True
    for line in read_lines("-", tolerant=True):
        try:
            if not line.is_blank():
                if line.text.lower().startswith("define ") and "=" in line.text:
                    raise line.error("`define` works only at the prompt: use --definitions")
                with line.blamed():
                    (record,) = parser.predict_each([{"question": line.text}])
                if is_failure(record):
                    raise line.error(record["error"])
                is_clean &= _print(parser, record, output_format)
        except UserError as error:
            is_clean = False
            print(f"error: {error}", file=sys.stderr)
    return is_clean


def run(args: argparse.Namespace) -> None:
    if args.choose is not None and args.question is None:
        raise UserError("--choose needs a question")
    parser = load(args.model, **_flags.settings(args))
    if args.question is not None:
        sys.exit(0 if _one(parser, args) else 1)
    if not sys.stdin.isatty():
        sys.exit(0 if _piped(parser, args.output_format) else 1)
    from my_library.commands.prompt import Conversation  # its library is slow to import

    Conversation(parser, lambda record: _print(parser, record, args.output_format)).run()
