"""Puts one kind of layer in the place of another, throughout a model."""

from collections.abc import Callable
from typing import Any

from torch import nn


def replace_layers(
    model: nn.Module, kinds: tuple[type, ...], make: Callable[[Any], nn.Module]
) -> None:
    """Subclasses of `kinds` are left alone, since they may do more."""
    for parent in list(model.modules()):
        for name, child in list(parent._modules.items()):
            if child is not None and type(child) in kinds:
                parent.register_module(name, make(child).train(child.training))
