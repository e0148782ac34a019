"""Execute queries, one to a line, and print a JSON line for each."""

import argparse
import json
import sys
from typing import Any, Optional

from my_library.commands import _flags
from my_library.errors import InputError, UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="queries in any spelling, or - for standard input")
    parser.add_argument(
        "--language", help="the queries' language (default: the one whose flags are given)"
    )
    _flags.add_language_flags(parser)
    _flags.add_file_options(parser)


def run(args: argparse.Namespace) -> None:
    language = _flags.language_from(args, args.language, to_execute=True)
    if not language.executes:
        flags = " or ".join(f"--{name}" for name in language.flags)
        raise UserError(
            f"the {language.name} language executes nothing" + (flags and f" without {flags}")
        )
    layout, lines = language.files.open_rows(args.file, _flags.file_options(args))
    failed = False
    record: Optional[dict[str, Any]] = None
    for line in lines:
        try:
            with line.blamed():
                record = language.run(layout.target(line.text))
                if "error" in record:
                    raise InputError(record["error"])
        except InputError as error:
            record = {"error": str(error)}
            failed = True
        print(json.dumps(record, ensure_ascii=False), flush=True)
    if record is None:
        raise InputError(f"{args.file}: there are no queries")
    if failed:
        sys.exit(1)
