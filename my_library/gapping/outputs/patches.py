"""Writes a document's changes as a unified diff, for an editor to review and apply."""

import bisect
import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Optional

from my_library.common.records import JsonDict

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_SHOWN_BESIDE = 30  # characters


class Note(NamedTuple):
    offset: int
    text: str
    is_change: bool  # or else it is on a gap that is left alone


def described(change: JsonDict) -> str:
    guess = ", the gender is a guess" if change.get("guess") else ""
    return f"«{' '.join(change['words'].split())}», confidence {change['confidence']:.2f}{guess}"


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


def _left_alone(text: str, sentence: JsonDict, gap: JsonDict) -> str:
    offset = gap["offset"]
    before = text[max(offset - _SHOWN_BESIDE, sentence["start"]) : offset]
    after = text[offset : min(offset + _SHOWN_BESIDE, sentence["end"])]
    note = f"«{' '.join(f'{before}∅ {after}'.split())}»: {gap['reason']}."
    return f"{note} Perhaps {described(gap['suggestion'])}." if "suggestion" in gap else note


def notes_on(
    text: str, sentences: Sequence[JsonDict], in_file: Callable[[int], int] = int
) -> list[Note]:
    """`in_file` turns an offset into the text as it was read into one into its file."""
    notes = []
    for each in sentences:
        notes += [Note(in_file(e["end"]), described(e), True) for e in each["changes"]]
        notes += [
            Note(in_file(gap["offset"]), _left_alone(text, each, gap), False)
            for gap in each["left_alone"]
        ]
    return notes


def relative_name(name: str) -> tuple[str, Optional[Path]]:
    """A file's name in a patch, and the folder in which to apply that, unless it is this one.

    git takes no absolute path, no `.` or `..`, and nothing that is reached through a link.
    """
    path, here = Path(name).resolve(), Path.cwd().resolve()
    if path.is_relative_to(here):
        return path.relative_to(here).as_posix(), None
    return path.name, path.parent


def patch(name: str, text: str, restored: str, notes: Sequence[Note], mark: str) -> str:
    """What is left alone is listed above it. `mark` is any byte-order mark before the text."""
    old, new = _LINE.findall(mark + text), _LINE.findall(mark + restored)
    ends = [end - len(mark) for end in itertools.accumulate(map(len, old))]
    changes, left_alone = defaultdict(list), []
    for note in notes:
        at = bisect.bisect(ends, note.offset)
        if note.is_change:
            changes[at].append(f"line {at + 1}: {note.text}")
        else:
            left_alone.append(f"# Left alone on line {at + 1}, at {note.text}\n")
    hunks = "".join(_hunks(old, new, changes))
    return "".join(left_alone) + (hunks and f"--- a/{name}\t\n+++ b/{name}\t\n{hunks}")
