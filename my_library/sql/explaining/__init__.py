"""Tells a user what a query asks, and which words it used."""
