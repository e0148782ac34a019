"""Tells whether a query reads anything that the user has hidden."""

import re
from typing import Optional

from sqlglot import Dialect, exp
from sqlglot.tokens import TokenType

from my_library.errors import InputError
from my_library.sql.database.exposure import Exposure
from my_library.sql.database.source import Source
from my_library.sql.database.tracing import tree_of

_REFUSAL = "the query reads a table or a column that is hidden, or that isn't there"
_ODD_COMMENT = "since something is hidden, a query's comments must be lines that start with --"
_BETWEEN_TOKENS = re.compile(r"(?:\s|--[ \t][^\r\n]*(?:\r?\n|$)|--(?:\r?\n|$))*+")


def _misread(query: str, tree: exp.Expr, exposure: Exposure) -> Optional[str]:
    """The engine reads the text itself, and may find a name where sqlglot took it for none."""
    tokens = Dialect.get_or_raise(exposure.dialect).tokenize(query)
    starts, ends = [*(e.start for e in tokens), len(query)], [0, *(e.end + 1 for e in tokens)]
    # MySQL runs what some comments hold, and engines disagree on where others end.
    if not all(_BETWEEN_TOKENS.fullmatch(query[a:b]) for a, b in zip(ends, starts, strict=True)):
        return _ODD_COMMENT
    read = {name for e in tree.find_all(exp.Table) for name in exposure.names_of(e, False) or ()}
    hidden = {column for name in read for column in exposure.hidden_columns(exposure.tables[name])}
    columns = {field.name.lower() for name in read for field in exposure.tables[name].fields}
    checked = {each.meta.get("start") for each in tree.find_all(exp.Identifier)}
    kinds = [None, *(each.token_type for each in tokens), None]
    for before, token, after in zip(kinds, tokens, kinds[2:], strict=False):
        word = token.text.lower()
        if token.token_type == TokenType.STRING and before != TokenType.DOT:
            continue
        is_no_column = before in (TokenType.ALIAS, TokenType.DCOLON) or after == TokenType.L_PAREN
        if word in hidden and token.start not in checked and not is_no_column:
            return _REFUSAL
        # PostgreSQL takes `x.f` for `f(x)`, and `TABLE t` for `SELECT * FROM t`.
        is_call = after == TokenType.L_PAREN or (before == TokenType.DOT and word not in columns)
        if (is_call and word in exposure.routines) or token.token_type == TokenType.TABLE:
            return _REFUSAL
    return None


def hidden_in(source: Source, query: str) -> Optional[str]:
    """Why the query, which is in the engine's own dialect, isn't to be run."""
    assert source.engine is not None
    if Exposure not in source.caches:
        source.caches[Exposure] = Exposure(source.engine, source.found.tables, source.hidden)
    exposure = source.caches[Exposure]
    try:
        tree = tree_of(query, exposure.dialect)
    except InputError as error:
        return str(error)
    return _REFUSAL if exposure.exposes(tree) else _misread(query, tree, exposure)
