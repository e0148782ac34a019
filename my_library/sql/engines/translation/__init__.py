"""The passes that turn a query of SQLite's into one that another engine reads alike."""
