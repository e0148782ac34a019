"""What the page does with a query besides asking: runs it, downloads its rows, and teaches it."""

import tempfile
from typing import IO, Any

from my_library.common.records import JsonDict
from my_library.data.lines import text_field
from my_library.errors import InputError
from my_library.languages import Pair

_NO_TEACHING = "start the server with --examples FILE to save a query, or to run your own"


def _pair(parser: Any, body: Any) -> Pair:
    """Unless the user may teach, the query must be one that the parser offers for the question."""
    fields = body if isinstance(body, dict) else {}
    pair = Pair(text_field(fields, "question"), text_field(fields, "query"))
    offered = [each["query"] for each in parser.predict(pair.question)["alternatives"]]
    if pair.target not in offered and not parser.language.workbench.can_teach:
        raise PermissionError(_NO_TEACHING)
    return pair


def run(parser: Any, body: Any) -> JsonDict:
    (question, query), language = _pair(parser, body), parser.language
    if "error" in (result := language.run(query)):
        raise InputError(result["error"])
    explained = language.explain(query, language.question(question))
    return (
        {"question": question, "query": query, "display": language.display(query)}
        | result
        | explained
    )


def download(parser: Any, body: Any) -> IO[str]:
    query = _pair(parser, body).target
    # With the mark, Excel reads it as UTF-8.
    file = tempfile.TemporaryFile("w+", encoding="utf-8", newline="")  # noqa: SIM115
    file.write("\ufeff")
    parser.language.workbench.write_csv(query, file)
    file.seek(0)
    return file


def teach(parser: Any, body: Any) -> JsonDict:
    if not parser.language.workbench.can_teach:
        raise PermissionError(_NO_TEACHING)
    parser.language.workbench.teach(_pair(parser, body))
    return {"saved": True}
