"""Queries with no variables, over the same facts as Prolog."""
