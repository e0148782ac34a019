"""Makes new examples out of old ones."""

from my_library.languages.prolog.recombination import Recombiner

__all__ = ["Recombiner"]
