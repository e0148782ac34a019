"""The query form: a tree that a decoder writes, and its ways from and to SQL."""
