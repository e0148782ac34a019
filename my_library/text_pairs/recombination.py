"""Makes new pairs out of old ones."""

from my_library.languages.text.recombination import Recombiner

__all__ = ["Recombiner"]
