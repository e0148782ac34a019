"""Queries as Prolog terms."""

from my_library.languages.prolog.terms import Compound, Term, Variable, format_query, parse_query

__all__ = ["Compound", "Term", "Variable", "format_query", "parse_query"]
