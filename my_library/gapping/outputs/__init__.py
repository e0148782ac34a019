"""Records, and the formats in which a file's results are written."""

from my_library.gapping.outputs.files import annotation_in

__all__ = ["annotation_in"]
