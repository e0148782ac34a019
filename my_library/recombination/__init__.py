"""What recombination shares among languages and tasks."""
