"""Takes a sentence as someone else's tokens, and says which of them each span has."""

import bisect
import re
from collections.abc import Sequence
from typing import Any

from my_library.data.lines import text_field
from my_library.errors import InputError
from my_library.gapping.annotation import Span

_CLOSING, _OPENING = re.compile(r"[,.;:!?…%»)\]]+"), re.compile(r"[«(\[]+")


def read_tokens(inputs: dict[str, Any]) -> tuple[str, list[Span]]:
    """The `text`, which by default is the `tokens` spaced as in print, and each one's place."""
    tokens = inputs["tokens"]
    if not isinstance(tokens, list) or not all(isinstance(e, str) and e for e in tokens):
        raise InputError('"tokens" must be a list of strings, none of them empty')
    spaced = [
        token
        if not before or _CLOSING.fullmatch(token) or _OPENING.fullmatch(before)
        else f" {token}"
        for before, token in zip(["", *tokens], tokens, strict=False)
    ]
    text, spans, end = text_field({"text": "".join(spaced)} | inputs, "text"), [], 0
    for number, token in enumerate(tokens):
        if (start := text.find(token, end)) < 0:
            raise InputError(f"token {number}, {token!r}, is not next in the text")
        spans.append(Span(start, end := start + len(token)))
    return text, spans


def with_indices(value: Any, tokens: Sequence[Span]) -> Any:
    """Part of a record, with `token_start` and `token_end`, or `token`, beside its offsets."""
    if isinstance(value, list):
        return [with_indices(each, tokens) for each in value]
    if not isinstance(value, dict):
        return value
    # What is inserted has offsets into the restored text.
    found = {k: v if k == "inserted" else with_indices(v, tokens) for k, v in value.items()}
    if "offset" in value:
        found["token"] = bisect.bisect(tokens, value["offset"], key=lambda each: each.end)
    if "start" in value:
        first = bisect.bisect(tokens, value["start"], key=lambda each: each.end)
        last = bisect.bisect_left(tokens, value["end"], key=lambda each: each.start)
        found |= {
            "token_start": first,
            "token_end": last if value["start"] < value["end"] else first,
        }
    return found
