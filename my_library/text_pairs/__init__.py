"""Targets that are plain text to us."""
