"""The least that must be deleted and inserted to make a change, for text that has formatting."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from my_library.gapping.corpora.tricky import ELLIPSIS


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def _length_in_common(old: str, new: str) -> int:
    """At their start. Any space is as good as another."""
    return len(os.path.commonprefix([re.sub(r"\s", " ", each) for each in (old, new)]))


def edits_for(text: str, change: Mapping[str, Any]) -> Iterator[Edit]:
    """Given one of a record's `changes`, whose offsets are into `text`."""
    start, end, new = change["start"], change["end"], change["text"]
    lead, has_lead, _ = change["words"].partition(ELLIPSIS)
    if has_lead:
        yield Edit(start, start, new[: len(lead) + 1])
        new = new[len(lead) + 1 :]
    same = _length_in_common(text[start:end], new)
    start, new = start + same, new[same:]
    same = _length_in_common(text[start:end][::-1], new[::-1])
    yield Edit(start, end - same, new[: len(new) - same])
