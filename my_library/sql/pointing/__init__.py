"""SQL for a parser that reads a question with a schema, and points at its tables and columns."""

from my_library.sql.pointing.reading import SqlPointing

__all__ = ["SqlPointing"]
