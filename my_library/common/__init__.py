"""What parsing and gapping share, in plain Python."""
