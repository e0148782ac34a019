"""Treebanks and other sentences to learn from, besides those of AGRR-2019."""
