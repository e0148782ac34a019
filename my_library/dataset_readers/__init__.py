"""Readers, and the tokenizer and indexer that they share."""
