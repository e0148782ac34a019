"""Pairs that people give: their files, their scores, and those that are saved."""
