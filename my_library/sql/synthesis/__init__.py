"""Makes pairs to train on: from a user's pairs, from any schema, and from invented businesses."""
