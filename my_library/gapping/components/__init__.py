"""The gapping model, with its readers, metric, recombination and predictors."""
