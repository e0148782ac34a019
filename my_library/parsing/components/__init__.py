"""The parser's readers, model, metrics, recombination and predictors."""
