"""What a decoder reads and may write, and how its queries are ranked."""
