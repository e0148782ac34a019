"""The subcommands that we add to `allennlp`, and the stock ones that we extend."""
