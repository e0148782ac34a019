"""SQL over a user's own SQLite database."""
