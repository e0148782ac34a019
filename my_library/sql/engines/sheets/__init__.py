"""Spreadsheets and other files of rows, as the tables of a database."""
