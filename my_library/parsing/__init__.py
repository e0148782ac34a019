"""Semantic parsing: search, ranking, confidence and the record."""
