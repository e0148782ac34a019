"""Reads stored values for what they mean."""
