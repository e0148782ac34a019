"""The page and routes behind `allennlp serve`. Everything in here is private."""
