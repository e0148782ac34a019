"""Loads a pretrained model's parts, from the run's own assets where it has them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Optional

import safetensors
import transformers
from allennlp.common.checks import ConfigurationError
from transformers.initialization import no_init_weights

from my_library.data.assets import INITIAL_FOLDER, asset_path, is_trained, keep
from my_library.data.shipped import revision_of
from my_library.errors import UserError


def _refusal(model_name: str, cause: str) -> UserError:
    return UserError(f"can't use the pretrained model {model_name}: {cause}")


def _without_bar_for_weights(bar: Any, arguments: Any, options: dict[str, Any]) -> Any:
    return bar(*arguments, **options | {"disable": True})


@contextmanager
def _loading(model_name: str) -> Iterator[None]:
    # transformers reports at length on the heads and layers that we leave out on purpose.
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()
    hook = transformers.logging.set_tqdm_hook(_without_bar_for_weights)
    try:
        yield
    except (OSError, ValueError, RuntimeError, safetensors.SafetensorError) as error:
        is_empty = Path(model_name).is_dir() and not Path(model_name, "config.json").exists()
        cause = (
            "its folder has no config.json" if is_empty else str(error).strip().partition("\n")[0]
        )
        raise _refusal(model_name, cause) from None
    finally:
        transformers.logging.set_verbosity(verbosity)
        transformers.logging.set_tqdm_hook(hook)


def load_kept(auto_class: Any, kind: str, model_name: str, folder: Optional[str]) -> Any:
    kept = asset_path(folder, kind, model_name) if folder else None
    with _loading(model_name):
        source = kept if kept and kept.exists() else model_name
        part = auto_class.from_pretrained(
            source, revision=revision_of(model_name), trust_remote_code=False
        )
    if kept:
        keep(kept, part.save_pretrained)
    return part


def load_tokenizer(model_name: str, serialization_dir: Optional[str]) -> Any:
    tokenizer = load_kept(transformers.AutoTokenizer, "tokenizers", model_name, serialization_dir)
    # Given no files, transformers makes a tokenizer of the markers alone.
    if len(tokenizer) <= len(tokenizer.all_special_ids) + 1 and not is_trained(serialization_dir):
        raise _refusal(model_name, "it has no tokenizer files, such as tokenizer.json")
    return tokenizer


def _check_family(model_name: str, config: Any) -> None:
    is_encoder = type(config) in transformers.MODEL_FOR_MASKED_LM_MAPPING
    if getattr(config, "is_encoder_decoder", False) or not is_encoder:
        raise _refusal(
            model_name, f"it is a {config.model_type} model, not an encoder of BERT's family"
        )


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
    config = load_kept(transformers.AutoConfig, "encoders", model_name, serialization_dir)
    if not is_trained(serialization_dir):
        _check_family(model_name, config)
    if num_layers is not None:
        config.num_hidden_layers = min(num_layers, config.num_hidden_layers)
    # In both cases every weight is about to be replaced.
    if is_trained(serialization_dir) or (
        serialization_dir and Path(serialization_dir, INITIAL_FOLDER).exists()
    ):
        with no_init_weights():
            model = transformers.AutoModel.from_config(config, trust_remote_code=False)
    else:
        with _loading(model_name):
            model, found = transformers.AutoModel.from_pretrained(
                model_name,
                revision=revision_of(model_name),
                config=config,
                output_loading_info=True,
            )
        if missing := sorted(key for key in found["missing_keys"] if "pooler" not in key):
            cause = f"its files lack {len(missing)} of its weights, such as {missing[0]}"
            raise _refusal(model_name, cause)
    # Its parameters would get no gradient, which distributed training rejects.
    if hasattr(model, "pooler"):
        model.pooler = None
    return model.float()


def load_masked_model(model_name: str) -> tuple[Any, Any]:
    """A tokenizer, and its model with the head that guesses masked words."""
    with _loading(model_name):
        model, found = transformers.AutoModelForMaskedLM.from_pretrained(
            model_name,
            revision=revision_of(model_name),
            attn_implementation="eager",
            output_loading_info=True,
        )
    if found["missing_keys"] or len(list(model.children())) != 2:
        raise _refusal(model_name, "it is no BERT or RoBERTa with a head for masked words")
    return load_tokenizer(model_name, None), model.float().eval()
