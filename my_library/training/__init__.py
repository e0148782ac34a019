"""The trainer, and its schedule, optimizer and recombination."""
