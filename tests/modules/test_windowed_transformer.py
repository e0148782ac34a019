import pytest
import torch
from allennlp.modules.token_embedders import PretrainedTransformerEmbedder

from my_library.modules.windowed_transformer import WindowedTransformerEmbedder


def embed(embedder, ids):
    return embedder(torch.tensor([ids]), torch.ones(1, len(ids)).bool())[0]


@pytest.mark.parametrize("last_layer_only", [True, False])
def test_short_texts_equal_the_stock_embedder(toy_bert, last_layer_only):
    ids = torch.tensor([[2, 40, 41, 42, 3], [2, 50, 3, 0, 0]])
    ours = WindowedTransformerEmbedder(toy_bert, last_layer_only).eval()
    stock = PretrainedTransformerEmbedder(toy_bert, last_layer_only=last_layer_only).eval()
    torch.testing.assert_close(ours(ids, ids != 0), stock(ids, ids != 0))


def test_each_piece_comes_from_the_window_where_it_is_most_central(toy_bert):
    embedder = WindowedTransformerEmbedder(toy_bert, max_length=10).eval()
    pieces = list(range(40, 58))
    vectors = embed(embedder, [2, *pieces, 3])
    assert len(vectors) == 20
    for index in range(18):
        start = min((0, 4, 8, 10), key=lambda each: abs(each + 3.5 - index))
        window = embed(embedder, [2, *pieces[start : start + 8], 3])
        torch.testing.assert_close(vectors[index + 1], window[index - start + 1])


def test_frozen_layers_get_no_gradient_and_no_dropout(toy_bert):
    embedder = WindowedTransformerEmbedder(toy_bert, frozen_layers=1).train()
    embed(embedder, [2, 40, 3]).sum().backward()
    for name, parameter in embedder.named_parameters():
        assert (parameter.grad is not None) == (".layer.1." in name)
    frozen = WindowedTransformerEmbedder(toy_bert, train_parameters=False).train()
    assert torch.equal(embed(frozen, [2, 40, 3]), embed(frozen, [2, 40, 3]))
