"""Whatever the pointing grammar lets a parser write gets through the corrections, and runs."""

import random
import re

import pytest

from my_library.sql.decoding import pointers
from my_library.sql.form import joins, operators
from my_library.sql.form import tree as t

from . import wholesaler
from .wholesaler import SCRIPT, comparable, pointing_grammar, true_rows

ASKED = ["top 3 in the East or Legal, over 20, on a Monday in March 2024", "so?", "O'Brien's 1.5%"]
MOST_TOKENS = 90
RARE = ("AGAIN", "OUTER", "FROM", *t.SET_OPERATIONS)


@pytest.fixture(scope="module")
def sql(loaded, tmp_path_factory):
    return wholesaler.language(loaded("sqlite", SCRIPT), tmp_path_factory.mktemp("keys"))


def drawn(sql, grammar, generator):
    """Like a parser's, it keeps mostly to two tables, and to few operators."""
    schema = sql.source.schema
    tables = {token.partition(".")[0] for token in generator.choice(schema.keys)}

    def weight(token):
        if pointers.is_pointer(schema, token):
            return 8 if token.partition(".")[0] in tables else 0.001
        if token in (t.END, t.GROUP, t.DESCENDING, t.TOP, t.NTH, t.PER, t.EVERY, t.HAVING):
            return 3
        if operators.of(token).role == operators.AGGREGATE or t.slot_index(token) is not None:
            return 4
        return 0.04 if token == t.DERIVED else 0.3 if token in (*RARE, t.QUERY) else 1

    state, tokens = grammar.start, []
    while allowed := sorted(grammar.allowed(state, MOST_TOKENS - len(tokens))):
        (token,) = generator.choices(allowed, list(map(weight, allowed)))
        state = grammar.advance(state, token, MOST_TOKENS - len(tokens))
        tokens.append(token)
    assert not state.inner and len(tokens) < MOST_TOKENS, tokens
    return tokens


def candidates(sql, seed, count):
    asked, generator = ASKED[seed % len(ASKED)], random.Random(seed)
    grammar = pointing_grammar(sql, asked)
    for _ in range(count):
        yield sql.candidate(drawn(sql, grammar, generator), sql.question(asked))


@pytest.mark.parametrize("seed", range(6))
def test_a_drawn_query_runs_once_corrected_and_has_a_reading(sql, seed):
    answered = 0
    for found in candidates(sql, seed, 80):
        assert not re.search(r"[‹›{}]|<\d+>| @|OUTPUT|None", found.reading), found.tokens
        if found.written.fault:
            assert found.written.fault.startswith(("no key joins", "a percentile is")), found.tokens
            continue
        result = found.run()
        assert "answer" in result, (found.tokens, found.query, result)
        assert len(set(result["columns"])) == len(result["columns"]) or "*" in found.query
        if (shown := found.written.context.shown).head == t.QUERY:
            items = joins.without_stars(sql.source.schema, shown).under(t.ITEM)
            assert len(result["columns"]) == len(items), found.query
        answered += bool(result["answer"])
    assert answered > 30


@pytest.mark.parametrize("seed", range(6, 9))
def test_a_drawn_query_keeps_its_rows_when_its_sql_is_read_again(sql, seed):
    for found in candidates(sql, seed, 60):
        if not found.written.fault:
            first = found.plain_query
            again = sql.spell(sql.tokens(first, found.question), found.question)
            assert comparable(true_rows(again)) == comparable(true_rows(first)), (first, again)
