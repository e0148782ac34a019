"""What a dictionary and Russian grammar tell of words and phrases."""
