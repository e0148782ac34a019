"""The words of `english.toml`."""

import tomllib
from pathlib import Path

_FILE = tomllib.loads(Path(__file__).with_name("english.toml").read_text("utf-8"))

COMMON_WORDS = set(_FILE["common_words"].split())
NOT_NAMES = COMMON_WORDS | set(_FILE["titles"].split())
NAME_PARTICLES = set(_FILE["name_particles"])
PREPOSITIONS = set(_FILE["prepositions"].split())
REWORDINGS: list[list[str]] = _FILE["rewordings"]
OPENINGS: list[str] = _FILE["openings"]
OPPOSITES: list[list[str]] = _FILE["opposites"]
ADJECTIVES: dict[str, list[str]] = {
    word: forms for words, forms in _FILE["adjectives"].items() for word in words.split()
}
HOW: list[str] = _FILE["how"]
CONDITIONS: dict[str, list[str]] = _FILE["conditions"]
QUESTIONS: dict[str, list[str]] = _FILE["questions"]


def base_forms(words: str) -> list[str]:
    """What a cell may be that is asked for in these words."""
    return [
        words.removesuffix(ending) + other
        for ending, others in _FILE["endings"].items()
        if words.endswith(ending) and len(words) > len(ending) + 2
        for other in others
    ]
