"""How sure a prediction is, and when to decline. Plain numbers and words, with no tensors."""
