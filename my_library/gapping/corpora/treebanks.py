"""Reads CoNLL-U."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Optional

import conllu
from conllu.exceptions import ParseException

from my_library.data.lines import Line, read_lines
from my_library.data.sources import FilePath, locate
from my_library.errors import InputError

_COLUMNS = 10


class Tree(NamedTuple):
    lines: list[Line]  # as they were read, with the blank ones that follow
    text: str = ""
    tokens: dict[int, conllu.Token] = {}  # by their offsets in the text
    fault: Optional[str] = None


def _token(line: Line) -> conllu.Token:
    with line.blamed():
        cells = line.text.rstrip("\r\n").split("\t")
        if len(cells) != _COLUMNS or not all(cells):
            raise InputError(f"expected CoNLL-U's {_COLUMNS} tab-separated cells, none empty")
        try:
            # The library takes two spaces for a tab.
            return conllu.parse(re.sub(" +", " ", line.text))[0][0]
        except (ParseException, ValueError) as error:
            raise InputError(f"bad CoNLL-U: {error}") from None


def _tree(lines: list[Line]) -> Tree:
    try:
        found = [_token(line) for line in lines if line.text.strip()[:1] not in ("#", "")]
    except InputError as error:
        return Tree(lines, fault=str(error))
    words = {each["id"]: each for each in found if isinstance(each["id"], int)}
    text = ""
    tokens: dict[int, conllu.Token] = {}
    for token in found:
        first, mark, last = token["id"] if isinstance(token["id"], tuple) else (token["id"], "", 0)
        if mark == "." or first not in words:
            continue
        # A multiword token has the spelling and the spacing of its words.
        parts = [words.pop(each) for each in range(first, max(first, last) + 1) if each in words]
        start = len(text)
        for left, part in zip(range(len(parts), 0, -1), parts, strict=True):
            earliest = next(reversed(tokens), -1) + 1
            start = max(min(start, len(text + token["form"]) - left), earliest)
            tokens[start] = part
            start += len(part["form"])
        text += token["form"]
        if (token["misc"] or {}).get("SpaceAfter") != "No":
            text += " "
    return Tree(lines, text.rstrip(), tokens)


def read_trees(lines: Iterable[Line]) -> Iterator[Tree]:
    """Given lines that keep their line breaks. A bad sentence comes with a `fault`."""
    held: list[Line] = []
    for line in lines:
        if held and line.text.strip() and not held[-1].text.strip():
            yield _tree(held)
            held = []
        held.append(line)
    if held:
        yield _tree(held)


def read_treebank(name: FilePath) -> list[Tree]:
    """A file or a corpus, all of whose sentences must be well formed."""
    trees = list(read_trees(read_lines(locate(name), keep_ends=True)))
    if fault := next((tree.fault for tree in trees if tree.fault), None):
        raise InputError(fault)
    return trees
