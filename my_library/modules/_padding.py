"""Keeps a batch's padding out of the layers that treat each position alone."""

from collections.abc import Callable

from torch import Tensor, nn

# Applies such a layer to (batch, length, dim).
Apply = Callable[[nn.Module, Tensor], Tensor]


def everywhere(layer: nn.Module, inputs: Tensor) -> Tensor:
    return layer(inputs)


def skipping_padding(mask: Tensor) -> Apply:
    """Gives zeros where `mask`, (batch, length), is false."""
    rows = mask.flatten().nonzero().squeeze(1)

    def apply(layer: nn.Module, inputs: Tensor) -> Tensor:
        outputs = layer(inputs.flatten(0, 1).index_select(0, rows))
        padded = outputs.new_zeros(mask.numel(), outputs.size(1))
        return padded.index_copy_(0, rows, outputs).unflatten(0, mask.shape)

    return apply
