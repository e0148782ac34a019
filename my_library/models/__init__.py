"""The semantic parser and the gapping tagger."""
