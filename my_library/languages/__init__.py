"""What a parser can write. The protocol, and what works for any language."""

from my_library.languages.base import Candidate, Flag, Grammar, Language, Pair, Question, Tree
from my_library.languages.registry import create_language, language_names, register

__all__ = [
    "Candidate",
    "Flag",
    "Grammar",
    "Language",
    "Pair",
    "Question",
    "Tree",
    "create_language",
    "language_names",
    "register",
]
