"""Offer a database to an assistant, by the Model Context Protocol on standard input and output."""

import argparse
import functools
from collections.abc import Callable
from typing import Any, Optional

from my_library import load
from my_library.commands import _flags
from my_library.commands.ask import DEFAULT_MODEL
from my_library.common.records import JsonDict
from my_library.errors import UserError
from my_library.parsing.parser import Parser
from my_library.version import VERSION

_MOST_ROWS = 200  # more would crowd out all else that an assistant has read
_LEFT_OUT = ("alternatives", "log_probability", "calibrated", "history", "amounts")

History = Optional[list[dict[str, Any]]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", default=DEFAULT_MODEL, help="another parser, or its export")
    parser.add_argument(
        "--allow-sql",
        action="store_true",
        help="let the assistant run its own SELECT queries, within the limits and what is hidden",
    )
    _flags.add_model_options(parser)


def _brief(record: JsonDict) -> JsonDict:
    if len(record.get("answer", ())) > _MOST_ROWS:
        record = record | {"answer": record["answer"][:_MOST_ROWS], "more_rows": True}
    return {name: value for name, value in record.items() if name not in _LEFT_OUT}


class _Tools:
    """Each method's name, signature and docstring are what the assistant is told of a tool."""

    def __init__(self, parser: Parser) -> None:
        self._parser = parser

    def ask(self, question: str, history: History = None) -> dict[str, Any]:
        """Answers one plain English question about the database.

        Check `reading`, which says what was answered, and `words`, which says what each word
        became. If `abstained` is true, there is no answer, and `reason` says why. Where there are
        `choices`, put `clarification` to the user or decide it yourself, and call `choose`.

        For a follow-up such as "and by month?", give the earlier turns as `history`, each with
        its `question` and `query`. `kept` then says what was kept. Leave it out to start afresh.
        """
        return _brief(self._parser.predict(question, history or ()))

    def choose(self, question: str, query: str, history: History = None) -> dict[str, Any]:
        """Answers with one of the `choices` that `ask` gave.

        Give the same `question` and `history` as to `ask`, and the choice's `query`.
        """
        inputs = {"question": question, "history": history, "choice": query}
        return _brief(self._parser.predict_json(inputs))

    def describe(self) -> dict[str, Any]:
        """Lists the tables, their columns with a few values, the keys, and the business's terms.

        The database doesn't declare the `inferred_keys`, so they may be wrong.
        """
        with self._parser.lock:
            return self._parser.workbench.overview()

    def find_values(self, text: str, column: Optional[str] = None) -> dict[str, Any]:
        """Finds how a name is stored, and in which columns, though it is misspelt or only a part.

        `column`, as `table.column`, narrows the search.
        """
        with self._parser.lock:
            return {"values": self._parser.workbench.find_values(text, column)}

    def run_sql(self, query: str) -> dict[str, Any]:
        """Runs one SELECT of your own, in the `dialect` that `describe` gives. It can only read.

        Heed `warnings`, which tell of traps such as a sum that a join inflates, and check that
        `reading` is what you meant. A query that can't be put into English has none.
        """
        return _brief(self._parser.run_query(query))

    def remember(self, question: str, query: str) -> dict[str, Any]:
        """Saves, for all users, that `ask` is to answer this question with this offered query.

        Use it only when the user has said that the answer is right.
        """
        self._parser.remember(self.choose(question, query))
        return {"saved": True}

    def define(self, words: str, meaning: str) -> dict[str, Any]:
        """Saves, for all users, what some words mean. Use it only when the user has said so.

        `meaning` is a table, `table.column`, a condition such as `table.column >= 65`, or a total
        such as `sum(table.price * table.quantity)`.
        """
        self._parser.define(words, meaning)
        return {"saved": True}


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
    server, tools = MCPServer("my_library", version=VERSION, log_level="WARNING"), _Tools(parser)

    def offer(tool: Callable[..., JsonDict], only_reads: bool = True) -> None:
        @functools.wraps(tool)
        def explaining(**arguments: Any) -> JsonDict:
            try:
                return tool(**arguments)
            except (UserError, OSError) as error:
                raise ToolError(str(error)) from None  # the SDK hides any other error's cause

        hints = ToolAnnotations(read_only_hint=only_reads, open_world_hint=False)
        server.tool(annotations=hints)(explaining)

    for tool in (tools.ask, tools.choose, tools.describe, tools.find_values):
        offer(tool)
    if args.allow_sql:
        offer(tools.run_sql)
    if parser.workbench.can_teach:
        offer(tools.remember, only_reads=False)
        offer(tools.define, only_reads=False)
    server.run()
