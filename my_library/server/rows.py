"""What the page does besides asking: runs a query, downloads its rows, completes and teaches."""

from typing import IO, Any, Optional

from my_library.common.records import JsonDict
from my_library.data.lines import text_field
from my_library.errors import InputError
from my_library.languages.workbench import Sort, Workbench
from my_library.parsing.parser import Parser

_NO_TEACHING = "start the server with --examples FILE to teach it, or to run your own query"
_PAIRS_LISTED = 50


def _sort(body: JsonDict) -> Optional[Sort]:
    if (sort := body.get("sort")) is None:
        return None
    if not isinstance(sort, dict) or type(sort.get("column")) is not int or sort["column"] < 0:
        raise InputError('"sort" must be an object whose "column" is a place, counted from 0')
    return Sort(sort["column"], sort.get("descending") is True)


def _teachable(parser: Parser) -> Workbench:
    if not parser.workbench.can_teach:
        raise PermissionError(_NO_TEACHING)
    return parser.workbench


def allowed_query(parser: Parser, body: JsonDict) -> str:
    """Unless the user may teach, the query must be one that the parser offers for the question."""
    question, query = text_field(body, "question"), text_field(body, "query")
    if not parser.workbench.can_teach:
        inputs = {"question": question, "history": body.get("history"), "choices": True}
        record = parser.predict_json(inputs)
        if all(each["query"] != query for each in record["alternatives"] + record["choices"]):
            raise PermissionError(_NO_TEACHING)
    if refusal := parser.workbench.refusal(query):
        raise InputError(refusal)
    return query


def run(parser: Parser, body: JsonDict) -> JsonDict:
    query, sort = allowed_query(parser, body), _sort(body)
    record = parser.run_query(query, body["question"])
    record["display"] = parser.language.display(query)
    return record | parser.workbench.sorted_rows(query, sort) if sort else record


def download(parser: Parser, query: str, body: JsonDict, file: IO[str]) -> None:
    """It takes none of the parser's locks, so that others are answered meanwhile."""
    # With the mark, Excel reads it as UTF-8.
    file.write("\ufeff")
    parser.workbench.write_csv(query, file, _sort(body))
    file.seek(0)


def complete(parser: Parser, body: JsonDict) -> JsonDict:
    column = text_field(body, "column") if body.get("column") else None
    return {"completions": parser.complete(text_field(body, "text"), column)}


def teach(parser: Parser, body: JsonDict) -> JsonDict:
    _teachable(parser)
    parser.remember({name: text_field(body, name) for name in ("question", "query")})
    return {"saved": True}


def define(parser: Parser, body: JsonDict) -> JsonDict:
    _teachable(parser)
    parser.define(text_field(body, "words"), text_field(body, "meaning"))
    return {"saved": True}


def forget(parser: Parser, body: JsonDict) -> JsonDict:
    if "words" in body:
        _teachable(parser).undefine(text_field(body, "words"))
    else:
        _teachable(parser).forget(text_field(body, "question"))
    return {"removed": True}


def taught(parser: Parser, body: JsonDict) -> JsonDict:
    search = text_field({"search": ""} | body, "search").casefold()

    def found(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [e for e in reversed(entries) if search in " ".join(e.values()).casefold()]

    lessons = _teachable(parser).taught()
    pairs = found(lessons["pairs"])
    return {
        "definitions": found(lessons["definitions"]),
        "pairs": pairs[:_PAIRS_LISTED],
        "count": len(pairs),
    }
