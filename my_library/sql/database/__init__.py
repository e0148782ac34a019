"""What is known of one database: its tables, keys, values and the user's definitions."""
