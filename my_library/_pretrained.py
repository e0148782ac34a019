"""Loads a pretrained model's parts, from the run's own assets where it has them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Optional

import transformers
from allennlp.common.checks import ConfigurationError
from transformers.initialization import no_init_weights

from my_library._assets import INITIAL_FOLDER, asset_path, keep
from my_library.errors import UserError


@contextmanager
def _loading(model_name: str) -> Iterator[None]:
    # transformers reports at length on the heads and layers that we leave out on purpose.
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()
    try:
        yield
    except OSError as error:
        cause = str(error).partition("\n")[0]
        raise UserError(f"can't load the pretrained model {model_name}: {cause}") from None
    finally:
        transformers.logging.set_verbosity(verbosity)


def _load_kept(auto_class: Any, kind: str, model_name: str, folder: Optional[str]) -> Any:
    kept = asset_path(folder, kind, model_name) if folder else None
    with _loading(model_name):
        source = kept if kept and kept.exists() else model_name
        part = auto_class.from_pretrained(source, trust_remote_code=False)
    if kept:
        keep(kept, part.save_pretrained)
    return part


def load_tokenizer(model_name: str, serialization_dir: Optional[str]) -> Any:
    return _load_kept(transformers.AutoTokenizer, "tokenizers", model_name, serialization_dir)


def load_encoder(
    model_name: str, serialization_dir: Optional[str], num_layers: Optional[int]
) -> Any:
    """The model without its pooler, cut to its lowest `num_layers`."""
    if serialization_dir:
        # Readers are built first, so their tokenizers are there by now.
        tokenizer = asset_path(serialization_dir, "tokenizers", model_name)
        if tokenizer.parent.exists() and not tokenizer.exists():
            raise ConfigurationError(
                f"the encoder is {model_name}, but the reader has another model's tokenizer: "
                'override "pretrained_model", which sets both'
            )
    config = _load_kept(transformers.AutoConfig, "encoders", model_name, serialization_dir)
    if num_layers is not None:
        config.num_hidden_layers = min(num_layers, config.num_hidden_layers)
    # Only an unpacked archive has this file, and it is about to replace every weight.
    places = [Path(serialization_dir, each) for each in ("", INITIAL_FOLDER) if serialization_dir]
    if any((place / "weights.th").exists() for place in places):
        with no_init_weights():
            model = transformers.AutoModel.from_config(config, trust_remote_code=False)
    else:
        with _loading(model_name):
            model = transformers.AutoModel.from_pretrained(model_name, config=config)
    # Its parameters would get no gradient, which distributed training rejects.
    if hasattr(model, "pooler"):
        model.pooler = None
    return model.float()
