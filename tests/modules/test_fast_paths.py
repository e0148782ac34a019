"""Each fast path against the plain one."""

import copy

import pytest
import torch
from allennlp.modules.seq2seq_encoders import LstmSeq2SeqEncoder
from torch.nn.functional import scaled_dot_product_attention

from my_library.errors import UserError
from my_library.modules import linear
from my_library.modules._attention import attend
from my_library.modules.dropout import dropout
from my_library.modules.linear import use_quick_linear_layers
from my_library.modules.padded_bilstm import PaddedBiLstm
from my_library.modules.windowed_transformer import WindowedTransformerEmbedder


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def test_dropout_drops_each_place_at_its_rate_and_keeps_the_mean():
    inputs = torch.ones(50_000, 4, requires_grad=True)
    outputs = dropout(inputs, 0.3)
    assert (outputs == 0).float().mean(0).tolist() == pytest.approx([0.3] * 4, abs=0.01)
    assert outputs.unique().tolist() == pytest.approx([0, 1 / 0.7], rel=1e-4)
    outputs.sum().backward()
    assert torch.equal(inputs.grad, outputs)
    assert dropout(torch.ones(3), 0.5).shape == (3,)


@pytest.mark.parametrize(
    ("dtype", "rate", "tolerance"), [("float", 1e-9, 1e-5), ("bfloat16", 0, 0.03)]
)
def test_attention_equals_torchs(dtype, rate, tolerance):
    parts = torch.randn(3, 2, 2, 5, 8)
    mask = (torch.arange(5) < torch.tensor([[5], [2]]))[:, None, None]
    found = attend(*getattr(parts, dtype)(), mask, rate).float()
    torch.testing.assert_close(
        found, scaled_dot_product_attention(*parts, mask), atol=tolerance, rtol=0
    )


@pytest.mark.parametrize(
    ("precision", "error"), [("float32", 1e-5), ("bfloat16", 0.02), ("int8", 0.08)]
)
def test_linear_layers_equal_torchs_and_follow_their_weights(precision, error, monkeypatch):
    monkeypatch.setattr(linear, "_ONEDNN_IS_QUICKER", linear._HAS_ONEDNN)
    plain, inputs = (
        torch.nn.Sequential(torch.nn.Linear(256, 256)).eval(),
        torch.randn(4, 256, 40).mT,
    )
    quick = copy.deepcopy(plain)
    use_quick_linear_layers(quick, precision)
    for _ in range(2):
        with torch.no_grad():
            difference = (quick(inputs) - plain(inputs)).abs().max()
        assert difference < error and (precision == "float32" or difference > 1e-4)
        plain[0].reset_parameters()
        quick.load_state_dict(plain.state_dict())


@torch.no_grad()
def test_in_int8_a_large_token_leaves_the_others_accurate():
    layer, inputs = torch.nn.Sequential(torch.nn.Linear(256, 256)).eval(), torch.randn(8, 256)
    inputs[0] *= 1000
    inputs[1] = 0
    expected = layer(inputs)
    use_quick_linear_layers(layer, "int8")
    torch.testing.assert_close(layer(inputs)[1:], expected[1:], atol=0.08, rtol=0)


@pytest.mark.parametrize("last_layer_only", [True, False])
@pytest.mark.parametrize(("gigabytes", "passes"), [(1, 1), (0, 2)])
def test_cached_features_equal_fresh_ones(toy_bert, last_layer_only, gigabytes, passes):
    plain = WindowedTransformerEmbedder(toy_bert, last_layer_only).eval()
    cached = WindowedTransformerEmbedder(
        toy_bert, last_layer_only, False, cache_gigabytes=gigabytes
    )
    calls = []
    cached.transformer.register_forward_hook(lambda *_: calls.append(1))
    ids = torch.tensor([[2, 40, 41, 42, 3], [2, 50, 3, 0, 0]])
    for batch in (ids, ids.flip(0)):
        outputs = [each(batch, batch != 0)[batch != 0] for each in (plain, cached)]
        torch.testing.assert_close(*outputs)
    assert len(calls) == passes
    if not last_layer_only:
        for output in outputs:
            output[:, 0].sum().backward()
        torch.testing.assert_close(
            *([p.grad for p in e.scalar_mix.parameters()] for e in (plain, cached))
        )


@pytest.mark.parametrize("last_layer_only", [True, False])
@pytest.mark.parametrize("frozen_layers", [1, 2])
def test_layers_above_cached_ones_train_alike(toy_bert, last_layer_only, frozen_layers):
    plain, cached = pair = [
        WindowedTransformerEmbedder(
            toy_bert, last_layer_only, frozen_layers=frozen_layers, cache_frozen_layers=caches
        )
        for caches in (False, True)
    ]
    calls = []
    cached.transformer.encoder.layer[0].register_forward_hook(lambda *_: calls.append(1))
    for each in pair:
        each.transformer.eval()  # no dropout
        for place, weight in enumerate([] if last_layer_only else each.scalar_mix.parameters()):
            weight.data.fill_(place + 2)
    ids = torch.tensor([[2, 40, 41, 42, 3], [2, 50, 3, 0, 0]])
    for batch in (ids, ids.flip(0), ids[1:, :3]):
        outputs = [each(batch, batch != 0)[batch != 0] for each in pair]
        torch.testing.assert_close(*outputs)
        for output in outputs:
            if output.requires_grad:
                output[:, 0].sum().backward()
    assert len(calls) == 1
    torch.testing.assert_close(
        *([p.grad for p in e.parameters() if p.requires_grad] for e in (cached, plain)),
        atol=1e-4,
        rtol=1e-4,
    )


def test_runs_share_frozen_layers_whatever_is_above_them(toy_bert, tmp_path, monkeypatch):
    monkeypatch.setenv("MY_LIBRARY_FEATURE_CACHE", str(tmp_path))
    ids = torch.tensor([[2, 40, 41, 42, 3], [2, 50, 3, 0, 0]])

    def passes(changed_layer=None, **options):
        options = {"frozen_layers": 1} | options
        pair = [
            WindowedTransformerEmbedder(toy_bert, cache_frozen_layers=caches, **options).eval()
            for caches in (False, True)
        ]
        calls = []
        pair[1].transformer.embeddings.register_forward_hook(lambda *_: calls.append(1))
        for each in pair if changed_layer is not None else ():
            each.transformer.encoder.layer[changed_layer].output.dense.bias.data[0] += 1
        torch.testing.assert_close(*(each(ids, ids != 0)[ids != 0] for each in pair))
        return len(calls)

    assert [passes(), passes(), passes(changed_layer=1), passes(changed_layer=0)] == [1, 0, 0, 1]
    assert [passes(frozen_layers=2), passes(frozen_layers=2, last_layer_only=False)] == [1, 1]


def test_runs_share_features_only_with_the_same_encoder(toy_bert, tmp_path, monkeypatch):
    monkeypatch.setenv("MY_LIBRARY_FEATURE_CACHE", str(tmp_path))
    ids = torch.tensor([[2, 40, 41, 42, 3], [2, 50, 3, 0, 0]])

    def passes(last_layer_only=True, precision="float32", change=lambda _: None):
        pair = [WindowedTransformerEmbedder(toy_bert, last_layer_only, x) for x in (True, False)]
        calls = []
        pair[1].transformer.register_forward_hook(lambda *_: calls.append(1))
        for each in pair:
            use_quick_linear_layers(each.eval(), precision)
        for _ in range(2):
            with torch.no_grad():
                torch.testing.assert_close(*(each(ids, ids != 0)[ids != 0] for each in pair))
                for each in pair:
                    change(each.transformer.embeddings.LayerNorm.bias)
        return len(calls)

    assert [passes(), passes(), passes(last_layer_only=False)] == [1, 0, 0]
    for path in tmp_path.iterdir():
        path.write_bytes(path.read_bytes()[:-1])
    assert [passes(), passes()] == [1, 0]
    assert passes(precision="int8") == 1
    assert passes(change=lambda bias: bias.add_(1)) == 1
    monkeypatch.setenv("MY_LIBRARY_FEATURE_CACHE", str(path))
    with pytest.raises(UserError, match="MY_LIBRARY_FEATURE_CACHE: can't use"):
        passes()


@pytest.mark.parametrize("training", [True, False])
def test_the_padded_bilstm_equals_the_stock_one(training):
    stock, ours = LstmSeq2SeqEncoder(6, 4, bidirectional=True), PaddedBiLstm(6, 4)
    ours.load_state_dict(stock.state_dict())
    inputs, weights = torch.randn(4, 7, 6, requires_grad=True), torch.randn(4, 7, 8)
    mask = torch.arange(7) < torch.tensor([[3], [7], [0], [1]])
    results = []
    for encoder in (stock, ours):
        output = encoder.train(training)(inputs, mask)
        gradients = torch.autograd.grad(output, [inputs, *encoder.parameters()], weights)
        results.append((output, *gradients))
    torch.testing.assert_close(*results)


@pytest.mark.parametrize("precision", ["bfloat16", "int8"])
def test_a_fused_step_changes_a_quick_layers_output_and_it_can_be_traced(precision):
    model, inputs = torch.nn.Sequential(torch.nn.Linear(32, 32)), torch.randn(4, 32)
    use_quick_linear_layers(model, precision)
    optimizer = torch.optim.AdamW(model.parameters(), lr=0.5, fused=True)
    for _ in range(2):
        with torch.no_grad():
            exact = torch.nn.functional.linear(inputs, *model[0].parameters())
            torch.testing.assert_close(model.eval()(inputs), exact, atol=0.2, rtol=0)
            torch.testing.assert_close(
                torch.export.export(model, (inputs,)).module()(inputs), exact
            )
        model.train()(inputs).sum().backward()
        optimizer.step()
