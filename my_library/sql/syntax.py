"""Parses SQL as SQLite does. sqlglot is slow to import, so asking a question doesn't need this."""

import functools
import logging
from typing import Any, Optional

from sqlglot import exp
from sqlglot.dialects.sqlite import SQLite
from sqlglot.errors import ErrorLevel, ParseError, SqlglotError

from my_library.errors import InputError

logging.getLogger("sqlglot").setLevel(logging.ERROR)

# Other databases' keywords, which in SQLite are ordinary names.
_NAMES = """ANTI ANY APPLY ASOF CUBE DESCRIBE DIV FETCH GRANT ILIKE INTERVAL KEEP LATERAL LOCALTIME
LOCALTIMESTAMP LOCK OVERLAPS PERCENT PIVOT QUALIFY REVOKE RLIKE ROLLUP SEMI SOME TABLESAMPLE UNCACHE
UNNEST UNPIVOT XOR CURRENT_USER CURRENT_ROLE CURRENT_DATETIME"""


class _AsWritten(SQLite):
    """Leaves functions and casts alone, which sqlglot would translate for other databases."""

    class Tokenizer(SQLite.tokenizer_class):  # type: ignore[misc, valid-type]
        KEYWORDS = {
            word: kind
            for word, kind in SQLite.tokenizer_class.KEYWORDS.items()
            if word not in _NAMES.split()
        }

    class Parser(SQLite.parser_class):  # type: ignore[misc, valid-type]
        FUNCTIONS: dict[str, Any] = {}
        FUNCTION_PARSERS = {"CAST": SQLite.parser_class.FUNCTION_PARSERS["CAST"]}
        NO_PAREN_FUNCTION_PARSERS = {"CASE": SQLite.parser_class.NO_PAREN_FUNCTION_PARSERS["CASE"]}

    class Generator(SQLite.generator_class):  # type: ignore[misc, valid-type]
        def cast_sql(self, expression: exp.Cast, safe_prefix: Optional[str] = None) -> str:
            is_numeric = expression.to.is_type("decimal", "date", "datetime", "timestamp")
            kind = "NUMERIC" if is_numeric else self.sql(expression, "to")
            return f"CAST({self.sql(expression, 'this')} AS {kind})"

        def hexstring_sql(self, expression: exp.HexString, *_: Any, **__: Any) -> str:
            raise InputError("hexadecimal literals can't be learnt: write the number in decimal")


_DIALECT = _AsWritten()


def text_of(expression: exp.Expr, pretty: bool = False) -> str:
    return _DIALECT.generate(
        expression, copy=False, comments=False, unsupported_level=ErrorLevel.IGNORE, pretty=pretty
    )


def parse(sql: str) -> exp.Query:
    try:
        statements = [each for each in _DIALECT.parse(sql) if each and each.key != "semicolon"]
    except ParseError as error:
        near = error.errors[0]["highlight"] if error.errors else sql[:20]
        raise InputError(f"the SQL is malformed near {near!r}") from None
    except SqlglotError:
        raise InputError("the SQL is malformed: a quote or a comment isn't closed") from None
    except RecursionError:
        raise InputError("the query is nested too deeply") from None
    if len(statements) != 1 or not isinstance(statements[0], exp.Query):
        raise InputError("the query must be a single SELECT")
    return statements[0]


@functools.lru_cache(maxsize=2000)
def is_ordered(sql: str) -> bool:
    try:
        return bool(parse(sql).args.get("order"))
    except InputError:
        return False


def formatted(sql: str) -> str:
    """With a line for each clause."""
    try:
        return text_of(parse(sql), pretty=True)
    except InputError:
        return sql
