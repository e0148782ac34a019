"""What `allennlp reproduce` and `allennlp report` do. Everything in here is private."""
