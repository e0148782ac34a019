import shutil

import pytest
import torch
import transformers
from allennlp.common.checks import ConfigurationError
from allennlp.modules.token_embedders import PretrainedTransformerEmbedder

from my_library.errors import UserError
from my_library.modules.pretrained import load_tokenizer
from my_library.modules.windowed_transformer import WindowedTransformerEmbedder

IDS = torch.tensor([[2, 9, 8, 7, 3], [2, 6, 3, 0, 0]])
MASK = IDS != 0


def tiny(family, folder):
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = transformers.AutoConfig.for_model(family, vocab_size=20, intermediate_size=16, **sizes)
    model = transformers.AutoModel.from_config(config).eval()
    model.save_pretrained(folder)
    return model


@pytest.mark.parametrize(
    "family",
    ["bert", "roberta", "distilbert", "electra", "mpnet", "albert", "deberta", "deberta-v2"],
)
def test_features_equal_the_models_own(tmp_path, family):
    layers = tiny(family, tmp_path)(IDS, MASK.long(), output_hidden_states=True).hidden_states
    for last_layer_only, expected in ((True, layers[2]), (False, (layers[1] + layers[2]) / 2)):
        embedder = WindowedTransformerEmbedder(str(tmp_path), last_layer_only).eval()
        torch.testing.assert_close(embedder(IDS, MASK)[MASK], expected[MASK], atol=1e-5, rtol=0)
    with torch.autocast("cpu", torch.bfloat16):
        assert embedder.train()(IDS, MASK).isfinite().all()


@pytest.mark.parametrize("family", ["t5", "gpt2", "bart"])
def test_other_families_are_refused_by_name(tmp_path, family):
    transformers.AutoConfig.for_model(family).save_pretrained(tmp_path)
    with pytest.raises(UserError, match=f"a {family} model, not an encoder"):
        WindowedTransformerEmbedder(str(tmp_path))


def test_shared_layers_are_not_frozen_unasked(tmp_path):
    tiny("albert", tmp_path)
    with pytest.raises(ConfigurationError, match="share their weights"):
        WindowedTransformerEmbedder(str(tmp_path), frozen_layers=1)


def test_an_incomplete_folder_is_refused(tmp_path):
    with pytest.raises(UserError, match="no config.json"):
        WindowedTransformerEmbedder(str(tmp_path))
    model = tiny("bert", tmp_path)
    with pytest.raises(UserError, match="no tokenizer files"):
        load_tokenizer(str(tmp_path), None)
    (tmp_path / "model.safetensors").unlink()
    renamed = {f"other.{name}": value for name, value in model.state_dict().items()}
    torch.save(renamed, tmp_path / "pytorch_model.bin")
    with pytest.raises(UserError, match="lack .* of its weights"):
        WindowedTransformerEmbedder(str(tmp_path))


def test_the_mix_equals_the_stock_embedders(toy_bert, tmp_path):
    folder = str(shutil.copytree(toy_bert, tmp_path / "bert"))
    ours = WindowedTransformerEmbedder(folder, last_layer_only=False).eval()
    stock = PretrainedTransformerEmbedder(folder, last_layer_only=False).eval()
    for parameter in ours.scalar_mix.parameters():
        torch.nn.init.normal_(parameter)
    stock._scalar_mix.load_state_dict(ours.scalar_mix.state_dict())
    torch.testing.assert_close(ours(IDS, MASK)[MASK], stock(IDS, MASK)[MASK], atol=1e-5, rtol=0)
