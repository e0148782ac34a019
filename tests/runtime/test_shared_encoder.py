"""The encoder in 8 bits gives what transformers does, with its adapters and without."""

import numpy as np
import onnx
import pytest
import torch
import transformers

from my_library.modules.adapters import add_adapters
from my_library.runtime import encoder_weights, folders, shared_encoder
from my_library.runtime.writing import encoder_graphs

IDS = np.array([[0, 7, 9, 12, 30, 5, 2], [0, 11, 8, 2, 1, 1, 1]])
MIX, GUESSED = [0.25, 0.75], list(range(20))


@pytest.fixture(scope="module")
@torch.no_grad()
def encoders(tmp_path_factory):
    """Ours, and transformers' outputs: the guesses before it is adapted, and the mix after."""
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 4}
    config = transformers.XLMRobertaConfig(
        vocab_size=40, num_hidden_layers=4, initializer_range=0.1, **sizes
    )
    model = transformers.XLMRobertaForMaskedLM(config).eval()
    for name, parameter in model.named_parameters():
        if name.endswith("bias"):
            parameter.normal_(0, 0.2)
    theirs = {name: each.numpy() for name, each in model.state_dict().items()}
    ours = encoder_graphs.input_statistics(model, torch.randint(3, 40, (20, 9)).tolist())
    guesses = model(torch.tensor(IDS[:1])).logits[0, [2, 4]][:, GUESSED].log_softmax(1)
    add_adapters(model.roberta.encoder.layer[1], rank=4)
    for name, parameter in model.named_parameters():
        if "adapter" in name:
            ours[name] = parameter.normal_(0, 0.2).numpy().T
    mask = torch.tensor(IDS != 1)
    layers = model.roberta(torch.tensor(IDS), mask, output_hidden_states=True).hidden_states
    tensors = theirs | ours | encoder_weights.quantised(theirs.get, ours, GUESSED)
    folder = tmp_path_factory.mktemp("shared")
    onnx.save(encoder_graphs.lower_graph(tensors, config, MIX), folder / shared_encoder.LOWER)
    onnx.save(encoder_graphs.upper_graph(tensors, config, len(MIX)), folder / shared_encoder.UPPER)
    np.save(folder / folders.EMBEDDINGS, theirs[encoder_weights.TABLE].astype(np.float16))
    np.save(folder / shared_encoder.POSITIONS, encoder_weights.positions(theirs.get))
    mixed = MIX[0] * layers[1] + MIX[1] * layers[2]
    return shared_encoder.SharedEncoder(folder, 1), guesses.numpy(), mixed.numpy()


def test_the_tagger_reads_with_the_adapters(encoders):
    ours, _, expected = encoders
    found = ours.embed({"ids": IDS, "mask": IDS != 1})["vectors"]
    assert found[IDS != 1] == pytest.approx(expected[IDS != 1], abs=0.1)


def test_the_judge_guesses_without_them(encoders):
    ours, expected, _ = encoders
    found = ours.guess({"ids": IDS[:1], "places": np.array([2, 4])})["log_probabilities"]
    assert found == pytest.approx(expected, abs=0.1)


def test_a_text_is_not_swayed_by_its_batch(encoders):
    ours, short = encoders[0], IDS[1:, :4]
    together = ours.embed({"ids": IDS, "mask": IDS != 1})["vectors"][1, :4]
    alone = ours.embed({"ids": short, "mask": short != 1})["vectors"][0]
    assert together == pytest.approx(alone, abs=1e-4)
