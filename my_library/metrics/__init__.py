"""The tasks' scores as AllenNLP metrics."""
