from allennlp.common.checks import ConfigurationError
from allennlp.data import Token, TokenIndexer, Vocabulary
from allennlp.data.token_indexers.token_indexer import IndexedTokenList


@TokenIndexer.register("piece_ids")
class PieceIdsIndexer(TokenIndexer):
    """
    Passes on the ids that a reader's pretrained tokenizer gave. Unlike the stock indexer, it needs
    no model name and writes nothing into the vocabulary.

    Registered as a `TokenIndexer` with name "piece_ids".
    """

    def count_vocab_items(self, token: Token, counter: dict[str, dict[str, int]]) -> None:
        pass

    def tokens_to_indices(self, tokens: list[Token], vocabulary: Vocabulary) -> IndexedTokenList:
        if any(token.text_id is None for token in tokens):
            raise ConfigurationError(
                'the "piece_ids" indexer needs a reader with a pretrained_model'
            )
        return {"token_ids": [token.text_id for token in tokens], "mask": [True] * len(tokens)}

    def get_empty_token_list(self) -> IndexedTokenList:
        return {"token_ids": [], "mask": []}
