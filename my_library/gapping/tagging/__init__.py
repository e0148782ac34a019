"""From a sentence to a model's input, and from its scores to spans."""
