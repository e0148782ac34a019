"""Writes a document's changes as a unified diff, for an editor to review and apply."""

import bisect
import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from my_library.common.records import JsonDict

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_SHOWN_BESIDE = 30  # characters


def described(change: JsonDict) -> str:
    guess = ", the gender is a guess" * change.get("guess", False)
    return f"«{' '.join(change['text'].split())}», confidence {change['confidence']:.2f}{guess}"


def _marked(mark: str, line: str) -> str:
    return mark + (line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n")


def _hunks(old: Sequence[str], new: Sequence[str], notes: dict[int, list[str]]) -> Iterator[str]:
    """A change adds and drops no line. difflib would put several in a hunk where it needn't."""
    groups: list[list[int]] = []
    for at in (at for at, pair in enumerate(zip(old, new, strict=True)) if len(set(pair)) > 1):
        if not groups or at - groups[-1][-1] > 2:  # two hunks can't share a line of context
            groups.append([])
        groups[-1].append(at)
    for group in groups:
        shown = range(max(group[0] - 1, 0), min(group[-1] + 2, len(old)))
        extent = f"{shown[0] + 1},{len(shown)}"
        yield f"@@ -{extent} +{extent} @@ {'; '.join(n for at in shown for n in notes[at])}\n"
        for at in shown:
            yield (
                _marked("-", old[at]) + _marked("+", new[at])
                if at in group
                else _marked(" ", old[at])
            )


def patch(name: str, text: str, restored: str, sentences: Sequence[JsonDict], mark: str) -> str:
    """What is left alone is listed above it. `mark` is any byte-order mark before the text."""
    old, new = _LINE.findall(mark + text), _LINE.findall(mark + restored)
    ends = [end - len(mark) for end in itertools.accumulate(map(len, old))]
    notes, left_alone = defaultdict(list), []
    for sentence in sentences:
        for change in sentence.get("changes", ()):
            at = bisect.bisect(ends, change["end"])
            notes[at].append(f"line {at + 1}: {described(change)}")
        for gap in sentence.get("left_alone", ()):
            offset = gap["offset"]
            before = text[max(offset - _SHOWN_BESIDE, sentence["start"]) : offset]
            after = text[offset : min(offset + _SHOWN_BESIDE, sentence["end"])]
            left_alone.append(
                f"# Left alone on line {bisect.bisect(ends, offset) + 1}, at "
                f"«{' '.join(f'{before}∅ {after}'.split())}»: {gap['reason']}.\n"
            )
    hunks = "".join(_hunks(old, new, notes))
    return "".join(left_alone) + (hunks and f"--- a/{name}\t\n+++ b/{name}\t\n{hunks}")
