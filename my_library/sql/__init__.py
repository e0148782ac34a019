"""SQL over a user's own database."""
