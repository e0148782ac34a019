"""Questions with targets in any language, such as SQL, in plain Python."""
