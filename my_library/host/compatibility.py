"""Closes the gaps between AllenNLP 2.10.1 and today's libraries."""

import functools
import importlib
import importlib.util
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import ModuleType, SimpleNamespace
from typing import Any

from my_library.errors import UserError
from my_library.host import deferred

_FAIRSCALE = ("", ".nn", ".nn.wrap", ".nn.misc", ".nn.checkpoint", ".optim", ".optim.grad_scaler")
_TORCHVISION = ("", ".ops", ".ops.boxes")
# Stock modules that import an extra at their top, though few programs go on to use it.
_EXTRAS = {
    "allennlp.data.image_loader": ("torchvision", _TORCHVISION),
    "allennlp.modules.vision.grid_embedder": ("torchvision", _TORCHVISION),
    "allennlp.modules.vision.region_detector": ("torchvision", _TORCHVISION),
    "allennlp.nn.parallel.fairscale_fsdp_accelerator": ("fairscale", _FAIRSCALE),
    "allennlp.nn.checkpoint.fairscale_checkpoint_wrapper": ("fairscale", _FAIRSCALE),
}


def describe_missing_extra(package: str) -> str:
    return f"this needs {package}, an extra that my_library doesn't install: pip install {package}"


class _Unavailable(type):
    """A class that can be named and subclassed, and that explains itself when called."""

    _reason: str

    def __getattr__(cls, name: str) -> "_Unavailable":
        if name.startswith("_"):
            raise AttributeError(name)
        return cls

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        raise UserError(cls._reason)


def _unavailable(reason: str) -> _Unavailable:
    return _Unavailable("Unavailable", (), {"_reason": reason})


class _MissingModule(ModuleType):
    def __getattr__(self, name: str) -> _Unavailable:
        if name.startswith("_"):
            raise AttributeError(name)
        return _unavailable(describe_missing_extra(self.__name__.partition(".")[0]))


def _placeholder_package(package: str, submodules: tuple[str, ...]) -> dict[str, Any]:
    names = [] if importlib.util.find_spec(package) else [package + name for name in submodules]
    return {name: _MissingModule(name) for name in names}


@contextmanager
def _borrowed_modules(modules: dict[str, Any]) -> Iterator[None]:
    # Removed afterwards, or transformers and users' code would take them for the real thing.
    sys.modules.update(modules)
    try:
        yield
    finally:
        for name in modules:
            del sys.modules[name]


@contextmanager
def _borrowed_attribute(module_name: str, name: str, value: Any) -> Iterator[None]:
    module = importlib.import_module(module_name)
    missing = not hasattr(module, name)
    if missing:
        setattr(module, name, value)
    try:
        yield
    finally:
        if missing:
            delattr(module, name)


def _transformers_adamw() -> type:
    import torch

    class AdamW(torch.optim.AdamW):
        def __init__(self, params: Any, correct_bias: bool = True, **kwargs: Any) -> None:
            if not correct_bias:
                warnings.warn("correct_bias=false is ignored by torch's AdamW", stacklevel=2)
            super().__init__(params, **kwargs)

    return AdamW


@contextmanager
def stand_ins_for(module_name: str) -> Iterator[None]:
    """Supplies what one stock module expects to find while it is being imported."""
    with ExitStack() as stack:
        stack.enter_context(_borrowed_modules(deferred.modules_for(module_name)))
        if module_name in _EXTRAS:
            stack.enter_context(_borrowed_modules(_placeholder_package(*_EXTRAS[module_name])))
        elif module_name == "allennlp.training.optimizers":
            # transformers swaps its own module object on some lazy imports, so settle it first.
            importlib.import_module("transformers.modeling_utils")
            stack.enter_context(_borrowed_attribute("transformers", "AdamW", _transformers_adamw()))
        elif module_name == "allennlp.common.push_to_hf":
            gone = _unavailable(
                "push-to-hf needs an API that huggingface_hub dropped: use `hf upload`"
            )
            for name in ("HfFolder", "Repository"):
                stack.enter_context(_borrowed_attribute("huggingface_hub", name, gone))
        yield


def _drop_position_ids(model: Any, state: dict[str, Any], prefix: str, *_: Any) -> None:
    """transformers used to save this constant among the weights."""
    for name in [
        name for name in state if name.startswith(prefix) and name.endswith("position_ids")
    ]:
        if name.removeprefix(prefix) not in model.state_dict():
            del state[name]


def _adapt_transformers(cached_transformers: ModuleType) -> None:
    from transformers import PreTrainedTokenizerBase

    stock_get_tokenizer = cached_transformers.get_tokenizer

    @functools.wraps(stock_get_tokenizer)
    def get_tokenizer(model_name: str, **kwargs: Any) -> Any:
        kwargs.pop("add_special_tokens", None)
        return stock_get_tokenizer(model_name, **kwargs)

    stock_get = cached_transformers.get

    @functools.wraps(stock_get)
    def get(*arguments: Any, **options: Any) -> Any:
        model = stock_get(*arguments, **options)
        model.register_load_state_dict_pre_hook(_drop_position_ids)
        return model

    vars(cached_transformers).update(get_tokenizer=get_tokenizer, get=get)
    for name in ("encode_plus", "batch_encode_plus"):
        if not hasattr(PreTrainedTokenizerBase, name):
            setattr(PreTrainedTokenizerBase, name, PreTrainedTokenizerBase.__call__)

    # The stock indexer calls this on each segment, when it has a `max_length`.
    def build_inputs_with_special_tokens(self: Any, ids: list[int]) -> list[int]:
        probe = self("a", return_special_tokens_mask=True)
        marked, special = probe["input_ids"], probe["special_tokens_mask"]
        return marked[: special.index(0)] + ids + marked[len(marked) - special[::-1].index(0) :]

    if not hasattr(PreTrainedTokenizerBase, "build_inputs_with_special_tokens"):
        PreTrainedTokenizerBase.build_inputs_with_special_tokens = build_inputs_with_special_tokens


def _allow_bfloat16(util: ModuleType) -> None:
    import torch

    stock_tiny_value = util.tiny_value_of_dtype

    # The stock one refuses bfloat16, though it has the range of float32.
    @functools.wraps(stock_tiny_value)
    def tiny_value_of_dtype(dtype: torch.dtype) -> float:
        return stock_tiny_value(torch.float32 if dtype == torch.bfloat16 else dtype)

    vars(util)["tiny_value_of_dtype"] = tiny_value_of_dtype


def _drop_verbose(schedulers: ModuleType) -> None:
    """torch no longer takes this argument, which only printed the new rate."""
    import torch

    def reduce_on_plateau(verbose: bool, **options: Any) -> Any:
        return torch.optim.lr_scheduler.ReduceLROnPlateau(**options)

    ours = {**vars(torch.optim.lr_scheduler), "ReduceLROnPlateau": reduce_on_plateau}
    optim = SimpleNamespace(lr_scheduler=SimpleNamespace(**ours))
    vars(schedulers)["torch"] = SimpleNamespace(optim=optim)


def _allow_numpy_numbers(_: ModuleType) -> None:
    """Some stock schedulers put these into a checkpoint, and torch would refuse to read it."""
    import numpy
    import torch

    scalar = numpy.float64(0).__reduce__()[0]
    torch.serialization.add_safe_globals([scalar, numpy.dtype, numpy.dtypes.Float64DType])  # type: ignore[list-item]


def _silence_stock_warnings(_: ModuleType) -> None:
    warnings.filterwarnings("ignore", r"`torch\.cuda\.amp\.", FutureWarning)
    warnings.filterwarnings("ignore", "enable_nested_tensor is True", UserWarning)


AFTER_IMPORT: dict[str, Callable[[ModuleType], None]] = {
    "allennlp.common.cached_transformers": _adapt_transformers,
    "allennlp.nn.util": _allow_bfloat16,
    "allennlp.training.checkpointer": _allow_numpy_numbers,
    "allennlp.training.learning_rate_schedulers.pytorch_lr_schedulers": _drop_verbose,
    "allennlp.training.gradient_descent_trainer": _silence_stock_warnings,
}
