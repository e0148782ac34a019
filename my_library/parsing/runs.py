"""Runs one question's queries, each at most once, and all within one budget of time."""

import time
from typing import Any

from my_library.languages import Candidate, Language


class Runs:
    def __init__(self, language: Language, max_steps: int) -> None:
        self._language = language
        self._max_steps = max_steps
        self._seconds_left = language.max_seconds
        self._results: dict[str, dict[str, Any]] = {}
        self._out_of_time: set[str] = set()

    def of(self, parse: Any) -> dict[str, Any]:
        if parse.truncated:
            return {
                "truncated": True,
                "error": f"the query was cut off at {self._max_steps} tokens",
            }
        if parse.query not in self._results:
            result = self._run(parse.candidate)  # which may widen its query to all that tie
            self._results[parse.query] = result
        return self._results[parse.query]

    def _run(self, candidate: Candidate) -> dict[str, Any]:
        if self._seconds_left is None:
            return candidate.run()
        start = time.monotonic()
        result = candidate.run(self._seconds_left) if self._has_time else {}
        self._seconds_left -= time.monotonic() - start
        if not self._has_time:
            self._out_of_time.add(candidate.query)
        return result

    @property
    def _has_time(self) -> bool:
        return self._seconds_left is None or self._seconds_left > 0

    def if_free(self, parse: Any) -> dict[str, Any]:
        """Its result, unless that would take time that nothing has asked for."""
        is_free = self._seconds_left is None or parse.truncated or parse.query in self._results
        return self.of(parse) if is_free else {}

    def is_unsound(self, parse: Any) -> bool:
        """One that only ran out of time is still a rival."""
        return "error" in self.of(parse) and parse.query not in self._out_of_time

    def agree(self, first: Any, second: Any) -> bool:
        a, b = self.of(first), self.of(second)
        if "answer" in a and "answer" in b:
            return self._language.agree(a, b)
        return self._language.canonical(first.query) == self._language.canonical(second.query)
