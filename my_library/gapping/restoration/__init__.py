"""From a sentence's spans to the words that go into its gaps."""

from my_library.gapping.restoration.changes import restore

__all__ = ["restore"]
