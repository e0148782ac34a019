"""Execute GeoQuery queries, one to a line, and print a JSON line for each."""

import argparse
import json
import sys
from typing import Any, Optional

from my_library.errors import InputError
from my_library.geoquery.examples import stream_rows
from my_library.geoquery.executor import execute, plain_answer
from my_library.geoquery.facts import Facts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="queries in any spelling, or - for standard input")
    parser.add_argument(
        "--facts", action="append", help="the facts, or their declaration; may be repeated"
    )


def run(args: argparse.Namespace) -> None:
    facts = Facts.from_file(args.facts or "geoquery:facts")
    layout, lines = stream_rows(args.file)
    failed = False
    record: Optional[dict[str, Any]] = None
    for line in lines:
        try:
            with line.blamed():
                record = {"answer": plain_answer(execute(layout.target(line.text), facts))}
        except InputError as error:
            record = {"error": str(error)}
            failed = True
        print(json.dumps(record, ensure_ascii=False), flush=True)
    if record is None:
        raise InputError(f"{args.file}: there are no queries")
    if failed:
        sys.exit(1)
