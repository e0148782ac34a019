"""The words of `english.toml`."""

import functools
import tomllib
from pathlib import Path

from snowballstemmer.english_stemmer import EnglishStemmer

_STEMMER = EnglishStemmer()
_FILE = tomllib.loads(Path(__file__).with_name("english.toml").read_text("utf-8"))

COMMON_WORDS = set(_FILE["common_words"].split())
NOT_NAMES = COMMON_WORDS | set(_FILE["titles"].split())
NAME_PARTICLES = set(_FILE["name_particles"])
SEXES = {word: sex for sex, words in _FILE["sexes"].items() for word in words.split()}
PREPOSITIONS = set(_FILE["prepositions"].split())


def base_forms(words: str) -> list[str]:
    """What a cell may be that is asked for in these words."""
    return [
        words.removesuffix(ending) + other
        for ending, others in _FILE["endings"].items()
        if words.endswith(ending) and len(words) > len(ending) + 2
        for other in others
    ]


@functools.lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    return _STEMMER.stemWord(word.lower())
