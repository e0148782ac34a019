"""The tasks' predictors."""
