"""Turns queries into the tokens that a decoder writes, and those back into queries."""

import re
import urllib.parse
from collections.abc import Sequence
from typing import Optional

from my_library.geoquery import _words
from my_library.geoquery._mentions import is_constant, is_constant_functor
from my_library.geoquery.examples import Example, format_queries
from my_library.geoquery.facts import Facts
from my_library.geoquery.spelling import ANONYMOUS, quote, respell
from my_library.geoquery.terms import Compound, Term, rewrite
from my_library.languages.words import SEPARATOR, join_words

_VARIABLE = re.compile(r"NV|V\d+|[A-Z]x*|_")
_PLACE = re.compile(r"place_(\d+)_")
# For a name that no words can say, such as '?!'.
_WHOLE_NAME = re.compile(r"<name:(.*)>")


def name_tokens(name: str, question: Sequence[str]) -> tuple[str, ...]:
    """The question's own words for a name, if it has any."""
    words = _words.name_words(name)
    key = _words.name_key(words)
    if not key:
        return (f"<name:{urllib.parse.quote(name)}>",)
    spans = _words.spans_by_key(question, len(key)).get(key)
    return _words.as_tokens(question[slice(*spans[0])] if spans else words)


def target_tokens(
    example: Example, variables: str, bare_names: bool, facts: Optional[Facts]
) -> list[str]:
    """With `bare_names`, a name is written as the question has it, so that it can be copied.

    That is without quotes, and with a qualifier in full where the question has it so.
    """
    if not bare_names:
        return format_queries(example.queries, variables).split()
    return bare_tokens(example.queries, example.words, variables, facts)


def bare_tokens(
    queries: Sequence[Compound], words: Sequence[str], variables: str, facts: Optional[Facts]
) -> list[str]:
    names: list[Sequence[str]] = []

    def place(tokens: Sequence[str]) -> str:
        names.append(tokens)
        return f"place_{len(names) - 1}_"

    def as_written(name: str) -> list[str]:
        return [_words.escape(word) for word in name.split()]

    def as_asked(term: Term) -> Term:
        if not is_constant(term, facts):
            return term
        name, *rest = term.args
        if rest and isinstance(code := rest[0], str):
            in_full = name_tokens(facts.qualifier_names.get(code, code), words) if facts else ()
            is_asked = facts and code in facts.qualifier_names and _has(words, in_full)
            rest[0] = place(in_full if is_asked else as_written(code))
        # Without the facts, there would be no way back to the name's own spelling.
        tokens = name_tokens(str(name), words) if facts else as_written(str(name))
        return Compound(term.functor, (place(tokens), *rest))

    asked = tuple(rewrite(query, as_asked) for query in queries)
    tokens: list[str] = []
    for token in format_queries(asked, variables).split():  # type: ignore[arg-type]
        tokens += names[int(match[1])] if (match := _PLACE.fullmatch(token)) else [token]
    return tokens


def _has(question: Sequence[str], tokens: Sequence[str]) -> bool:
    key = _words.name_key([_words.unescape(token) for token in tokens])
    return key in _words.spans_by_key(question, len(key))


def _name(tokens: Sequence[str], functor: str, facts: Optional[Facts], question: str) -> str:
    if len(tokens) == 1 and (whole := _WHOLE_NAME.fullmatch(tokens[0])):
        return urllib.parse.unquote(whole[1])
    words = [_words.unescape(token) for token in tokens]
    if facts is None:
        return " ".join(words)
    entities = facts.worded(_words.name_key(words))
    known = {each.name for each in entities if f"_{each.kind}id" == functor}
    known = known or {each.name for each in entities if each.kind in facts.kinds_of(functor[1:])}
    # 'Up' and 'Up!' have the same words.
    asked = [name for name in known if name.lower() in question.lower()]
    return (
        min(asked, key=lambda name: (-len(name), name))
        if asked
        else min(known or {join_words(words)})
    )


def constant_inside(
    functor: str, inside: Sequence[str], facts: Optional[Facts], question: str
) -> Optional[str]:
    """The arguments, unless they aren't bare names."""
    comma = inside.index(",") if "," in inside else len(inside)
    name, qualifier = inside[:comma], inside[comma + 1 :]
    if not name or "(" in inside or "," in qualifier or name[0] == "'":
        return None
    if len(name) == 1 and _VARIABLE.fullmatch(name[0]):
        return None
    spelt = quote(_name(name, functor, facts, question))
    if comma == len(inside):
        return spelt
    if list(qualifier) == [ANONYMOUS] or qualifier[:1] == ["'"] or not qualifier:
        return f"{spelt} , {' '.join(qualifier)}"
    words = [_words.unescape(token) for token in qualifier]
    code = facts.qualifier_codes.get(_words.name_key(words)) if facts else None
    return f"{spelt} , {quote(code or ' '.join(words))}"


def query_from_tokens(tokens: Sequence[str], facts: Optional[Facts], question: str = "") -> str:
    """The way back from any kind of target, to the tokenised spelling with named variables."""
    queries: list[list[str]] = [[]]
    tokens, position = list(tokens), 0
    while position < len(tokens):
        token, rest = tokens[position], tokens[position + 1 :]
        position += 1
        if token == SEPARATOR:
            queries.append([])
            continue
        queries[-1].append(token)
        opens = token[:1] == "_" and rest[:1] == ["("] and ")" in rest
        if opens and is_constant_functor(token[1:], facts):
            inside = rest[1 : rest.index(")")]
            if (arguments := constant_inside(token, inside, facts, question)) is not None:
                queries[-1].append(f"( {arguments} )")
                position += len(inside) + 2
    return f" {SEPARATOR} ".join(respell(" ".join(query)) for query in queries)
