"""Makes new labelled sentences out of old ones."""

from my_library.gapping.recombination.recombiner import Recombiner

__all__ = ["Recombiner"]
