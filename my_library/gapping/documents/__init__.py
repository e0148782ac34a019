"""From running text to the passages that a model reads."""

from my_library.gapping.documents.passages import Passage, split_document

__all__ = ["Passage", "split_document"]
