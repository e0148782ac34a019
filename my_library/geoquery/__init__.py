"""GeoQuery in plain Python: logical forms, facts, execution, recombination and scores."""
