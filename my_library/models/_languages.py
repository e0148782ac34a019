"""What the parser needs to know about the language that it writes."""

import functools
from collections.abc import Sequence
from typing import Any, Optional

from my_library.errors import InputError
from my_library.geoquery._targets import query_from_tokens
from my_library.geoquery.executor import execute, plain_answer, unknown_names
from my_library.geoquery.facts import Facts
from my_library.geoquery.terms import parse_query
from my_library.text_pairs._tokens import target_from_tokens


class Text:
    def spell(self, tokens: Sequence[str], question: Sequence[str]) -> str:
        return target_from_tokens(tokens, question)

    def run(self, query: str) -> dict[str, Any]:
        return {}


class GeoQuery(Text):
    def __init__(self, facts: Optional[Facts]) -> None:
        self._facts = facts

    def spell(self, tokens: Sequence[str], question: Sequence[str]) -> str:
        return query_from_tokens(tokens, self._facts)

    def run(self, query: str) -> dict[str, Any]:
        """The query's `answer` and any `unknown_names`, or its `error`."""
        result = _run(query, self._facts)
        return {key: list(value) if key != "error" else value for key, value in result.items()}


# A hypothesis is run when the beam is ranked, and again when it is shown.
@functools.lru_cache(maxsize=1000)
def _run(query: str, facts: Optional[Facts]) -> dict[str, Any]:
    try:
        parsed = parse_query(query)
        if facts is None:
            return {}
        result: dict[str, Any] = {"answer": plain_answer(execute(parsed, facts))}
    except InputError as error:
        return {"error": str(error)}
    if unknown := unknown_names(parsed, facts):
        result["unknown_names"] = unknown
    return result


def choose(beam: Sequence[tuple[str, float]], language: Text) -> str:
    """The first query that executes, or else the first."""
    return next((query for query, _ in beam if "error" not in language.run(query)), beam[0][0])
