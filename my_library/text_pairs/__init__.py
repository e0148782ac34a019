"""The text language under the names of the first release."""
