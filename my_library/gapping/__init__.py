"""Gapping in plain Python: annotations, file formats, words, documents, restoration and scores."""
