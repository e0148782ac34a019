"""Queries as text."""

from my_library.languages.prolog.spelling import respell

__all__ = ["respell"]
