"""Cuts a target into tokens that can be copied from its question, and puts it together again.

A word is in lower case, after a token for its real case. Punctuation says where it has no space.
"""

import re
import unicodedata
from collections.abc import Sequence

from my_library.errors import InputError
from my_library.languages.scores import squeezed
from my_library.languages.words import SEPARATOR, WORD, compile_words, is_unspaced

_MAX_TOKENS = 2000
_GLUE = "<~>"
_AS_ASKED = "<as-asked>"
_CASES = {"<Title>": str.capitalize, "<UPPER>": str.upper}
_GLUED = re.compile(rf"({_GLUE})?(.+?)({_GLUE})?")
_SPACE = re.compile(r"<space((?:-[0-9a-f]+)+)>")


def _is_word(token: str) -> bool:
    return token == SEPARATOR or bool(re.match(r"\w", token))


def _spellings(question: Sequence[str]) -> dict[str, str]:
    return {word.lower(): word for word in question}


def _spacing(before: str, gap: str, token: str, by_script: bool) -> list[str]:
    """The tokens for a gap that isn't the one that its neighbours imply."""
    are_words = bool(before) and _is_word(before) and _is_word(token)
    implied = "" if is_unspaced(before) and is_unspaced(token) and by_script else " "
    if gap.strip(" ") or len(gap) > 1 or (gap and not implied):
        return ["<space" + "".join(f"-{ord(each):x}" for each in gap) + ">"]
    return [_GLUE] if are_words and implied and not gap else []


def target_tokens(target: str, question: Sequence[str], by_script: bool = True) -> list[str]:
    target, spellings = squeezed(unicodedata.normalize("NFC", target), " "), _spellings(question)
    tokens: list[str] = []
    last, position = "", 0
    for match in compile_words(WORD, by_script).finditer(target):
        token, lower = match[0], match[0].lower()
        tokens += _spacing(last, target[position : match.start()], token, by_script)
        last, position = token, match.end()
        if not _is_word(token):
            before, after = target[: match.start()][-1:], target[match.end() :][:1]
            left, right = (_GLUE if each.strip() else "" for each in (before, after))
            tokens.append(f"{left}{token}{right}")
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


def target_from_tokens(
    tokens: Sequence[str], question: Sequence[str], by_script: bool = True
) -> str:
    """The target as it was, but for runs of white space outside its literals."""
    spellings = _spellings(question)
    text, last, mark, glued = "", "", "", True
    for token in tokens:
        if token in _CASES or token == _AS_ASKED:
            mark = token
        elif token == _GLUE:
            glued = True
        elif space := _SPACE.fullmatch(token):
            text += "".join(chr(int(code, 16)) for code in space[1].split("-")[1:])
            glued = True
        elif match := _GLUED.fullmatch(token):
            word = match[2]
            if mark and _is_word(word):
                word = _CASES[mark](word) if mark in _CASES else spellings.get(word, word)
            runs_on = is_unspaced(last) and is_unspaced(word) and by_script
            text += word if glued or match[1] or runs_on else f" {word}"
            last, mark, glued = word, "", bool(match[3])
    return text
