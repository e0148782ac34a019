"""Ask a database a question in English, or many at a prompt."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from my_library import load
from my_library.commands import _flags, _terminal
from my_library.common.records import as_json_line
from my_library.data.corpora import cache_folder
from my_library.data.lines import read_lines
from my_library.errors import UserError
from my_library.languages.registry import all_flags

DEFAULT_MODEL = "pretrained:sql"
_QUESTIONS_KEPT = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("database", help=all_flags()["database"].help)
    parser.add_argument("question", nargs="?", help="without one, questions are read as you type")
    parser.add_argument("--model", default=DEFAULT_MODEL, help="another parser, or its export")
    parser.add_argument("--output-format", choices=("table", "json", "csv"), default="table")
    _flags.add_model_options(parser)


def _typed() -> Iterator[str]:
    history = cache_folder() / "questions"
    with suppress(ImportError, OSError):  # Windows has no readline, and edits lines itself
        import readline

        history.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(history, os.O_CREAT | os.O_WRONLY, 0o600))
        readline.set_history_length(_QUESTIONS_KEPT)
        readline.read_history_file(history)
    print("Type a question. Ctrl-D or quit ends.", file=sys.stderr)
    while True:
        try:
            question = input("? ").strip()
        except KeyboardInterrupt:
            question = ""
        except EOFError:
            question = "quit"
        if question in ("quit", "exit"):
            return
        with suppress(NameError, OSError):
            readline.write_history_file(history)
        if question:
            yield question
        print()


def _answer(parser: Any, question: str, output_format: str) -> bool:
    """Gives whether the output can be used as it is."""
    record = parser.predict(question)
    if output_format == "json":
        print(as_json_line(record), end="", flush=True)
        return "error" not in record
    text = _terminal.shown(record, list(parser.language.source.schema.tables))
    if output_format == "table":
        print(text, flush=True)
    elif "answer" in record:
        parser.language.workbench.write_csv(record["query"], sys.stdout)
    else:
        print(text, file=sys.stderr)
    return "error" not in record and (output_format == "table" or "answer" in record)


def run(args: argparse.Namespace) -> None:
    parser = load(args.model, **_flags.settings(args))
    if args.question is not None:
        sys.exit(0 if _answer(parser, args.question, args.output_format) else 1)
    is_typed, is_clean = sys.stdin.isatty(), True
    piped = (line.text for line in read_lines("-") if not line.is_blank())
    for question in _typed() if is_typed else piped:
        try:
            is_clean &= _answer(parser, question, args.output_format)
        except UserError as error:
            is_clean = False
            print(f"error: {error}", file=sys.stderr)
    if not is_clean and not is_typed:
        sys.exit(1)
