"""Executes queries."""

from my_library.languages.prolog.executor import execute, plain_answer, unknown_names

__all__ = ["execute", "plain_answer", "unknown_names"]
