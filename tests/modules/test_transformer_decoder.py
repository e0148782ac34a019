import itertools

import numpy as np
import pytest
import torch
from allennlp.nn.beam_search import BeamSearch

from my_library.modules import transformer_decoder
from my_library.modules._decoder_layer import DecoderLayer
from my_library.modules._padding import everywhere
from my_library.modules.transformer_decoder import Source, TransformerDecoder
from my_library.parsing.search import search

START, END, SIZE = 2, 3, 6


def build(copy, norm_first=True):
    torch.manual_seed(1)
    return TransformerDecoder(SIZE, 16, 2, 2, 24, norm_first=norm_first, copy=copy).eval()


@pytest.fixture
def source():
    torch.manual_seed(2)
    copy_ids = torch.tensor([[SIZE, 4, SIZE], [SIZE, 0, 0], [5, SIZE + 1, 0]])
    return Source(torch.randn(3, 3, 16), copy_ids != 0, copy_ids, torch.arange(3).expand(3, 3))


def beams(decoder, source, beam_size, max_steps):
    steps = transformer_decoder.CachedSteps(decoder, source, START, max_steps)
    return search(steps, np.full(3, START), END, beam_size, max_steps)


def score(decoder, source, row, ids):
    """By the uncached path, with the sentence alone and unpadded."""
    length = int(source.mask[row].sum())
    alone = Source(*(each[row : row + 1, :length] for each in source))
    return decoder(alone, torch.tensor([ids]), START).sum().item()


@pytest.mark.parametrize("norm_first", [True, False])
def test_a_layer_equals_torchs(source, norm_first):
    ours = DecoderLayer(16, 2, 24, 0.0, norm_first)
    stock = torch.nn.TransformerDecoderLayer(
        16, 2, 24, 0.0, batch_first=True, norm_first=norm_first
    )
    stock.linear1, _, stock.linear2 = ours.feedforward
    for theirs, mine in (
        (stock.self_attn, ours.self_attention),
        (stock.multihead_attn, ours.source_attention),
    ):
        theirs.in_proj_weight.data = torch.cat([mine.query.weight, mine.key_value.weight])
        theirs.in_proj_bias.data = torch.cat([mine.query.bias, mine.key_value.bias])
        theirs.out_proj = mine.output
    inputs = torch.randn(3, 4, 16)
    future = torch.ones(4, 4).triu(1).bool()
    projected = ours.source_attention.project(source.vectors)
    torch.testing.assert_close(
        ours(inputs, ~future, projected, source.mask[:, None, None]),
        stock(inputs, source.vectors, future, memory_key_padding_mask=~source.mask),
    )


@pytest.mark.parametrize("copy", [True, False])
def test_a_wide_beam_finds_every_output_with_its_uncached_score(source, copy):
    decoder = build(copy)
    for row, beam in enumerate(beams(decoder, source, beam_size=60, max_steps=3)):
        tokens = {4, 5} | ({i for i in source.copy_ids[row].tolist() if i} if copy else set())
        expected = {
            ids: score(decoder, source, row, [*ids, END][:3])
            for length in range(4)
            for ids in itertools.product(tokens, repeat=length)
        }
        assert {tuple(ids): value for ids, value, *_ in beam} == pytest.approx(expected, abs=1e-4)
        assert beam == sorted(beam, key=lambda each: (each.truncated, -each.log_probability))
        assert all(each.truncated == (len(each.ids) == 3) for each in beam)


@pytest.mark.parametrize("copy", [True, False])
@pytest.mark.parametrize("norm_first", [True, False])
def test_training_skips_padding_and_keeps_every_gradient(source, copy, norm_first, monkeypatch):
    targets = torch.tensor([[4, SIZE, 5, 4, END], [END, 0, 0, 0, 0], [5, 4, END, 0, 0]])

    def step():
        decoder, sizes = build(copy, norm_first).train(), set()
        for name, layer in decoder.layers.named_modules():
            if isinstance(layer, torch.nn.Linear) and "source_attention.key_value" not in name:
                layer.register_forward_hook(lambda _, __, out: sizes.add(out[..., 0].numel()))
        scores = decoder(source, targets, START)
        scores.sum().backward()
        return sizes, scores, [each.grad for each in decoder.parameters()]

    sizes, *skipped = step()
    monkeypatch.setattr(transformer_decoder, "skipping_padding", lambda _: everywhere)
    all_sizes, *padded = step()
    assert (sizes, all_sizes) == ({9}, {15})
    torch.testing.assert_close(skipped, padded)


def test_scores_stay_right_when_the_cache_outgrows_its_first_store(source):
    decoder = build(copy=True)
    decoder.output.bias.data[END] = -50
    for row, beam in enumerate(beams(decoder, source, beam_size=20, max_steps=30)):
        for ids, value, *_ in beam:
            assert len(ids) == 30
            assert value == pytest.approx(score(decoder, source, row, ids), abs=1e-3)


def test_copied_and_generated_probabilities_sum_to_one(source):
    decoder = build(copy=True)
    ids, visible = torch.full((3, 2), START), torch.ones(2, 2).tril().bool()
    memory = decoder._remember(source)
    log_probs = decoder._next_log_probs(ids, decoder._positions(2), visible, memory, [None, None])
    torch.testing.assert_close(log_probs.exp().sum(2), torch.ones(3, 2))


@pytest.mark.parametrize("beam_size", [1, 3])
def test_search_equals_the_stock_beam_search(source, beam_size):
    decoder = build(copy=False, norm_first=False)

    def step(last, state):
        prefixes = torch.cat([state["prefixes"], last[:, None]], 1)
        log_probs = torch.full((len(last), SIZE), -1e9)
        for index, (row, (_, *ids)) in enumerate(
            zip(state["rows"], prefixes.tolist(), strict=True)
        ):
            before = score(decoder, source, row, ids) if ids else 0
            for token in (END, 4, 5):
                log_probs[index, token] = score(decoder, source, row, [*ids, token]) - before
        return log_probs, {**state, "prefixes": prefixes}

    state = {"rows": torch.arange(3), "prefixes": torch.zeros(3, 0).long()}
    expected, _ = BeamSearch(END, 7, beam_size).search(torch.full((3,), START), state, step)
    assert [[each.ids for each in beam] for beam in beams(decoder, source, beam_size, 7)] == [
        [[token for token in ids if token != END] for ids in beam] for beam in expected.tolist()
    ]
