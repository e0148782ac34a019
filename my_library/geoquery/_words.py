"""A question's words, and how the names of the facts are found among them."""

import functools
import re
import unicodedata
from collections.abc import Sequence

from my_library.languages.words import SEPARATOR, check_length, compile_words, visible

Words = tuple[str, ...]

# A full stop stays on an abbreviation, as in "st. louis".
_WORD = rf"{SEPARATOR}|\w+(?:[-'.]\w+)*(?:\.(?=\s+\w))?|\S"
_CONTRACTION = re.compile(r"\b(what|where|which|how|that|who)'s\b")
_CLOSING = ("?", ".", "!")
# Inside a name, these must differ from the query's own brackets and quotes.
_ESCAPED = {"(": "<(>", ")": "<)>", "'": "<'>", ",": "<,>", "_": "<_>"}
_UNESCAPED = {token: word for word, token in _ESCAPED.items()}


def _split(text: str, by_script: bool) -> list[str]:
    text = visible(unicodedata.normalize("NFKC", text).lower().replace("’", "'"))
    words = compile_words(_WORD, by_script).findall(_CONTRACTION.sub(r"\1 is", text))
    return [word for word in words if word not in ',"“”']


def question_words(question: str, by_script: bool = True) -> Words:
    words = _split(question, by_script)
    while words and words[-1] in _CLOSING:
        words.pop()
    check_length(words)
    return (*words, "?")


def escape(word: str) -> str:
    return _ESCAPED.get(word, word)


def unescape(token: str) -> str:
    return _UNESCAPED.get(token, token)


@functools.lru_cache(maxsize=100_000)
def name_words(name: str) -> Words:
    """A name as a question has it: `ridley_scott` and `'Ridley Scott'` are "ridley scott"."""
    return tuple(word for word in _split(name.replace("_", " "), True) if word not in _CLOSING)


def name_key(words: Sequence[str]) -> Words:
    """What is the same wherever in a question a name stands."""
    return tuple(part.rstrip(".") for word in words for part in name_words(word))


def spans_by_key(words: Sequence[str], longest: int) -> dict[Words, list[tuple[int, int]]]:
    """Each stretch of the words that could be a name of up to `longest` words."""
    keys = [name_key([word]) for word in words]
    spans: dict[Words, list[tuple[int, int]]] = {}
    for start in range(len(words)):
        key: Words = ()
        for end in range(start, len(words) if keys[start] else 0):
            key += keys[end]
            if len(key) > longest:
                break
            if keys[end]:
                spans.setdefault(key, []).append((start, end + 1))
    return spans


def as_tokens(words: Sequence[str]) -> Words:
    return tuple(escape(word) for word in words if name_words(word))
