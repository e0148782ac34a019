"""What the checks on a question's wording know of words."""

import functools
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

_FILE = tomllib.loads(Path(__file__).with_name("english.toml").read_text("utf-8"))
_FILLERS = set(_FILE["fillers"].split())
COMMANDS = set(_FILE["commands"].split())
_KIND = re.compile(r"<[^<>]+>$")


def as_typed(word: str) -> str:
    return _KIND.sub("", word)


@functools.lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """Archives hold these stems, so a library's stemmer can't take its place."""
    if kind := _KIND.search(word):
        return kind[0]
    word = re.sub(r"(?<=\w\w)(ies|ied)$", "y", re.sub(r"['’]s$", "", word))
    return re.sub(r"(?<=\w{3})(ings?|ed|es|e|(?<!s)s)$", "", word)


def content(words: Iterable[str]) -> list[str]:
    """Those that aren't fillers or punctuation."""
    return [word for word in words if word not in _FILLERS and re.search(r"\w", word)]
