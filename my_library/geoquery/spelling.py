"""Queries as text: Prolog or tokenised, with named or relative variables.

Everything here works on tokens, so it also takes a malformed query as far as it goes.
"""

import re
import string
from collections.abc import Iterable, Sequence

from my_library.errors import InputError

__all__ = ["respell"]

NEGATION = "\\+"
ANONYMOUS = "_"
NEW_VARIABLE = "NV"

# A quote inside a name is doubled or escaped.
QUOTED = r"""'(?:''|\\['\\]|[^'])*'|"(?:""|\\["\\]|[^"])*\""""
_TOKEN = re.compile(QUOTED + r"|\\\+|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?(?!\w)|\w+|\S")
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_RELATIVE = re.compile(r"V([0-9]{1,4})")
_PLAIN_NAME = re.compile(r"[a-z][a-z0-9_]*")


def is_number(token: str) -> bool:
    return _NUMBER.fullmatch(token) is not None


def is_variable(token: str) -> bool:
    return token[0].isupper()


def quote(name: str) -> str:
    """A name as one token, in quotes only if it needs them."""
    if _PLAIN_NAME.fullmatch(name):
        return name
    return "'" + re.sub(r"\\(?=['\\]|$)", r"\\\\", name).replace("'", "''") + "'"


def _is_quoted(token: str) -> bool:
    return len(token) > 1 and token[0] in "'\""


def unquote(token: str) -> str:
    if not _is_quoted(token):
        return token
    escapes = rf"{token[0]}({token[0]})|\\([{token[0]}\\])"
    return " ".join(re.sub(escapes, r"\1\2", token[1:-1]).split())


def _with_negation_signs(tokens: list[str]) -> list[str]:
    """`not(Goal)` becomes `\\+ Goal`."""
    result: list[str] = []
    # For each open bracket, its place in `result` if it is that of a `not` with one argument.
    opened: list[int] = []
    for token in tokens:
        if token == "(":
            opened.append(len(result) if result[-1:] == ["not"] else -1)
            result[-1:] = [NEGATION] if opened[-1] >= 0 else result[-1:]
        elif token == "," and opened:
            opened[-1] = -1
        elif token == ")" and opened and (place := opened.pop()) >= 0:
            del result[place]
            continue
        result.append(token)
    return result


def lex(text: str) -> list[str]:
    """Prolog tokens: predicates have no `_` before them, and a quoted name is one token."""
    tokens = _TOKEN.findall(text)
    if tokens[-1:] == ["."]:
        tokens.pop()
    for index, token in enumerate(tokens):
        if _is_quoted(token):
            tokens[index] = quote(unquote(token))
        elif len(token) > 1 and token[0] == "_" and tokens[index + 1 : index + 2] == ["("]:
            tokens[index] = token[1:]
    return _with_negation_signs(tokens) if "not" in tokens else tokens


def _variable_name(index: int) -> str:
    cycle, letter = divmod(index, 26)
    return string.ascii_uppercase[letter] + "x" * cycle


def name_variables(tokens: Sequence[str], strict: bool = True) -> list[str]:
    """Calls the variables A, B, ... in order of appearance, whichever way they were written."""
    relative = NEW_VARIABLE in tokens
    indices: dict[str, int] = {}
    count = 0
    named = []
    for token in tokens:
        if relative and (match := _RELATIVE.fullmatch(token)):
            if int(match[1]) < count:
                token = _variable_name(count - 1 - int(match[1]))
            elif strict:
                raise InputError(f"{token} refers to a variable that NV hasn't introduced")
        elif is_variable(token):
            if token == NEW_VARIABLE or token not in indices:
                indices[token] = count
                count += 1
            token = _variable_name(indices[token])
        named.append(token)
    return named


def _make_relative(tokens: Iterable[str]) -> list[str]:
    seen: list[str] = []
    relative = []
    for token in tokens:
        if token in seen:
            token = f"V{len(seen) - 1 - seen.index(token)}"
        elif is_variable(token) and not _RELATIVE.fullmatch(token):
            seen.append(token)
            token = NEW_VARIABLE
        relative.append(token)
    return relative


def spell(tokens: Sequence[str], variables: str = "named") -> str:
    """Prolog tokens in the corpus's tokenised spelling."""
    if variables not in ("named", "relative"):
        raise ValueError(f'variables must be "named" or "relative", not {variables!r}')
    tokens = name_variables(tokens, strict=False)
    if variables == "relative":
        tokens = _make_relative(tokens)
    spelt = []
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        if len(token) > 1 and token[0] == "'":
            token = f"' {token[1:-1]} '"
        elif following == "(" and token[0].islower():
            token = f"_{token}"
        spelt.append(token)
    return " ".join(spelt)


def respell(query: str, variables: str = "named") -> str:
    """A query in any spelling, as the corpus spells it, with `named` or `relative` variables."""
    return spell(lex(query), variables)
