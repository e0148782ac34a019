"""Gapping in plain Python: annotations, file formats, words, restoration and scores."""
