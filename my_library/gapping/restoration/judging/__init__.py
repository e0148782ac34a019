"""Chooses what to put into a gap, and says how likely the sentence then is to be right."""
