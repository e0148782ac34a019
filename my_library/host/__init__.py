"""Runs the released AllenNLP on current libraries. Everything in here is private."""
