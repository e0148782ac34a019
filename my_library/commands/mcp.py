"""Offer a database to an assistant, by the Model Context Protocol on standard input and output."""

import argparse
from typing import Any

from my_library import load
from my_library.commands import _flags
from my_library.commands.ask import DEFAULT_MODEL
from my_library.errors import UserError
from my_library.version import VERSION

_MOST_ROWS = 200  # more would crowd out all else that an assistant has read
_LEFT_OUT = ("alternatives", "log_probability", "calibrated")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", default=DEFAULT_MODEL, help="another parser, or its export")
    _flags.add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    try:
        from mcp.server import MCPServer
        from mcp.server.mcpserver.exceptions import ToolError
        from mcp.types import ToolAnnotations
    except ImportError:
        raise UserError("this needs the MCP SDK: run pip install 'my_library[mcp]'") from None
    if not args.database:
        raise UserError("give --database")
    parser = load(args.model, **_flags.settings(args))
    server = MCPServer("my_library", version=VERSION, log_level="WARNING")
    only_reads = ToolAnnotations(read_only_hint=True, open_world_hint=False)

    @server.tool(annotations=only_reads)
    def ask(question: str) -> dict[str, Any]:
        """Answers one plain English question about the database.

        Check `reading`, which says what was answered. If `abstained` is true, there is no answer:
        `reason` says why, and the names that `describe` gives may help to ask again.
        """
        try:
            record = parser.predict(question)
        except UserError as error:
            raise ToolError(str(error)) from None
        if len(record.get("answer", ())) > _MOST_ROWS:
            record |= {"answer": record["answer"][:_MOST_ROWS], "more_rows": True}
        return {name: value for name, value in record.items() if name not in _LEFT_OUT}

    @server.tool(annotations=only_reads)
    def describe() -> dict[str, Any]:
        """Lists the tables, their columns with a few values, the keys, and the business's terms."""
        with parser.lock:
            return parser.language.workbench.overview()

    server.run()
