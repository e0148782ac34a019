"""Finds a question's words, quantities, periods and stored values."""
