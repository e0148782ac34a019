"""A domain's facts."""

from my_library.languages.prolog.facts import Entity, Facts, Value

__all__ = ["Entity", "Facts", "Value"]
