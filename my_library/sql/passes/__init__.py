"""The corrections that turn what a question means into SQL that is right for the stored data."""
