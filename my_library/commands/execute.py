"""Execute GeoQuery queries, one to a line, and print a JSON line for each."""

import argparse
import json
import sys

from my_library.errors import InputError
from my_library.geoquery.examples import query_in, stream_rows
from my_library.geoquery.executor import execute, plain_answer
from my_library.geoquery.facts import Facts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="queries in any spelling, or - for standard input")
    parser.add_argument("--facts", default="geoquery:facts", help="the facts to execute them on")


def run(args: argparse.Namespace) -> None:
    facts = Facts.from_file(args.facts)
    failed = False
    for line in stream_rows(args.file):
        try:
            record: dict = {"answer": plain_answer(execute(query_in(line.text), facts))}
        except InputError as error:
            record = {"error": str(line.error(error))}
            failed = True
        print(json.dumps(record, ensure_ascii=False), flush=True)
    if failed:
        sys.exit(1)
