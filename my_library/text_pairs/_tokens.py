"""Cuts a target into tokens that can be copied from its question, and puts it together again.

A word is in lower case, after a token for its real case. Punctuation says where it has no space.
"""

import re
import unicodedata
from collections.abc import Sequence

from my_library.errors import InputError

# Joins concatenated examples, on both sides.
SEPARATOR = "</s>"
MAX_WORDS = 500
_MAX_TOKENS = 2000
_TOKEN = re.compile(rf"{SEPARATOR}|\d+(?:\.\d+)+(?!\w)|\w+|\S")
_GLUE = "<~>"
_AS_ASKED = "<as-asked>"
_CASES = {"<Title>": str.capitalize, "<UPPER>": str.upper}


def _is_word(token: str) -> bool:
    return token == SEPARATOR or bool(re.match(r"\w", token))


def question_words(question: str) -> list[str]:
    text = unicodedata.normalize("NFC", question)
    words = _TOKEN.findall("".join(each for each in text if unicodedata.category(each) != "Cf"))
    if not words:
        raise InputError("the question is empty")
    if len(words) > MAX_WORDS:
        raise InputError(f"the question has {len(words)} words, and the limit is {MAX_WORDS}")
    return words


def _spellings(question: Sequence[str]) -> dict[str, str]:
    return {word.lower(): word for word in question}


def target_tokens(target: str, question: Sequence[str]) -> list[str]:
    target, spellings = unicodedata.normalize("NFC", target), _spellings(question)
    tokens = []
    for match in _TOKEN.finditer(target):
        token, lower = match[0], match[0].lower()
        if not _is_word(token):
            before, after = target[: match.start()][-1:], target[match.end() :][:1]
            tokens.append(f"{_GLUE * bool(before.strip())}{token}{_GLUE * bool(after.strip())}")
        elif token == lower:
            tokens.append(token)
        else:
            marks = [mark for mark, recase in _CASES.items() if recase(lower) == token]
            marks += [_AS_ASKED] if spellings.get(lower) == token else []
            tokens += [marks[0], lower] if marks else [token]
        if len(tokens) > _MAX_TOKENS:
            raise InputError(f"the target has over {_MAX_TOKENS} tokens, which is the limit")
    if not tokens:
        raise InputError("the target is empty")
    return tokens


def target_from_tokens(tokens: Sequence[str], question: Sequence[str]) -> str:
    """The target as it was, but for runs of white space."""
    spellings = _spellings(question)
    text, mark, glued = "", "", True
    for token in tokens:
        if token in _CASES or token == _AS_ASKED:
            mark = token
            continue
        match = re.fullmatch(rf"({_GLUE})?(\W)({_GLUE})?", token)
        if match:
            token, glued = match[2], glued or bool(match[1])
        elif mark:
            token = _CASES[mark](token) if mark in _CASES else spellings.get(token, token)
        text += token if glued else f" {token}"
        mark, glued = "", bool(match and match[3])
    return text
