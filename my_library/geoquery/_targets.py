"""Turns queries into the tokens that a decoder writes, and those back into queries."""

import re
from collections.abc import Sequence
from typing import Optional

from my_library.geoquery._mentions import find_phrase, is_constant
from my_library.geoquery._values import as_words
from my_library.geoquery.examples import SEPARATOR, Example
from my_library.geoquery.facts import Facts
from my_library.geoquery.spelling import quote, respell
from my_library.geoquery.terms import Compound, Term, format_query, rewrite

# Marks a word piece that continues a token.
JOINER = "##"

_CONSTANT = re.compile(r"(_\w+id) \( (?!(?:NV|V\d+|[A-Z]|_) [,)])([^(),]+?) (?:, ([^(),]+?) )?\)")


def target_tokens(
    example: Example, variables: str, bare_names: bool, facts: Optional[Facts]
) -> list[str]:
    """With `bare_names`, a name is written as the question has it, so that it can be copied.

    That is without quotes, and with the state of a city in full where the question has it so.
    """

    def as_asked(term: Term) -> Term:
        if not is_constant(term):
            return term
        name, *rest = term.args
        in_full = facts._qualifier_names.get(str(rest[0])) if facts and rest else None
        if in_full and find_phrase(example.words, in_full.split()):
            rest = [in_full]
        # Without the facts, there would be no way back to the name's own spelling.
        return Compound(term.functor, (as_words(str(name)) if facts else name, *rest))

    queries = [rewrite(query, as_asked) if bare_names else query for query in example.queries]
    text = f" {SEPARATOR} ".join(format_query(query, variables) for query in queries)
    return (
        [token.replace("''", "'") for token in text.split() if token != "'"]
        if bare_names
        else text.split()
    )


def query_from_tokens(tokens: Sequence[str], facts: Optional[Facts]) -> str:
    """The way back from any kind of target, to the corpus's spelling with named variables."""
    codes = {name: code for code, name in facts._qualifier_names.items()} if facts else {}

    def restore(match: re.Match[str]) -> str:
        functor, name, state = match.groups()
        if facts and (known := [e.name for e in facts.named(name) if f"_{e.kind}id" == functor]):
            name = min(known)
        names = [name] if state is None else [name, codes.get(state, state)]
        spelt = (each if each == "_" or each[0] == "'" else quote(each) for each in names)
        return f"{functor} ( {' , '.join(spelt)} )"

    text = _CONSTANT.sub(restore, " ".join(tokens).replace(f" {JOINER}", ""))
    return f" {SEPARATOR} ".join(respell(query) for query in text.split(SEPARATOR))
