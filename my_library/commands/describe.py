"""Print what is understood of a database, as a file of definitions to start from."""

import argparse

from my_library.commands import _flags
from my_library.sql.database.description import description
from my_library.sql.language import Sql


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("database", help=Sql.flags["database"].help)
    parser.add_argument("--definitions", help="a file to check, and to start from")
    parser.add_argument("--locale", default="en", help=_flags.LOCALE_HELP)
    _flags.add_encoding(parser)


def run(args: argparse.Namespace) -> None:
    language = Sql(
        database=args.database,
        definitions=args.definitions,
        locale=args.locale,
        encoding=args.encoding,
    )
    print(description(language.source), end="")
