"""Measures our speed beside the peers'. `make bench` runs it."""
